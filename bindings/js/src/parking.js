// How states, views and rules are saved as text and made again. allocations.js says when.
import { SPECTATOR } from './abi.js';
import { file } from './values.js';
import {
  allocate,
  borrowRules,
  call,
  library,
  optionalString,
  shareRules,
  string,
  strings,
  text,
} from './wasm.js';

/** @import { Allocation, Save } from './allocations.js' */
/** @import { Handle, Instance } from './wasm.js' */

const MOST_SHARED_RULES = 8;

/**
 * In each instance, the rules that were made again lately, by their text. Games that shared their
 * rules go on doing so, and a solver, which tells rules by their address, keeps its proofs.
 * @type {WeakMap<Instance, Map<string, Allocation>>}
 */
const sharedRules = new WeakMap();

/** @typedef {{ blankView: string, deck: string }} RulesText */

/**
 * The file of a deck that is not built in. A record holds it too, but without its comments.
 * @param {Handle | Allocation} rules
 */
export function ownDeck(rules) {
  if (string('rules_game', rules) !== 'yose') return '';
  return optionalString('rules_option', rules, 'deck') === ''
    ? string('yose_deck_file', rules)
    : '';
}

/**
 * Rules, as the view of a game that has not begun.
 * @param {Allocation} rules
 * @returns {RulesText}
 */
function writeRules(rules) {
  const blank = allocate('view', 'view_new', rules, SPECTATOR);
  try {
    return { blankView: text('view_write', blank), deck: ownDeck(rules) };
  } finally {
    blank.free();
  }
}

/** @param {RulesText} written */
function readRules({ blankView, deck }) {
  const blank = allocate('view', 'view_read', ...file(blankView), null);
  try {
    if (!deck) return shareRules(blank);
    const options = strings('option_name', 'yose')
      .filter((name) => name !== 'deck')
      .map((name) => `${name} = ${string('rules_option', borrowRules(blank), name)}\n`);
    return allocate('rules', 'yose_rules_restore', ...file(deck), options.join(''));
  } finally {
    blank.free();
  }
}

/**
 * The same, lent until the next call.
 * @param {RulesText} written
 */
function readSharedRules(written) {
  const shared = sharedRules.get(library()) ?? new Map();
  sharedRules.set(library(), shared);
  const key = written.blankView + written.deck;
  const rules = shared.get(key) ?? readRules(written);
  shared.delete(key);
  if (shared.set(key, rules).size > MOST_SHARED_RULES) {
    const [[oldestKey, oldest]] = shared;
    shared.delete(oldestKey);
    oldest.free();
  }
  return rules;
}

/** @type {Save} */
export function saveRules(rules) {
  const written = writeRules(rules);
  return () => readRules(written);
}

/**
 * Gives a way to make, in any instance, a position with the steps that this one has made.
 * @param {'state' | 'view'} kind
 * @param {Handle | Allocation} position
 */
export function saveSteps(kind, position) {
  const [record, rules] = [text('view_write', position), writeRules(borrowRules(position))];
  return () => allocate(kind, `${kind}_read_with`, readSharedRules(rules), ...file(record));
}

/**
 * A state or a view, with all that it could redo.
 * @type {Save}
 */
export function savePosition(position) {
  const kind = position.kind === 'state' ? 'state' : 'view';
  const steps = call('view_steps', position);
  call(`${kind}_seek`, position, call('view_last_step', position));
  try {
    const remake = saveSteps(kind, position);
    return () => {
      const again = remake();
      call(`${kind}_seek`, again, steps);
      return again;
    };
  } finally {
    call(`${kind}_seek`, position, steps);
  }
}
