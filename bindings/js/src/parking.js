// How states, views and rules are saved as text and made again. allocations.js says when.
import { SPECTATOR } from './abi.js';
import { file } from './values.js';
import {
  allocate,
  borrowRules,
  call,
  optionalString,
  shareRules,
  string,
  strings,
  text,
} from './wasm.js';

/** @import { Allocation, Save } from './allocations.js' */
/** @import { Handle } from './wasm.js' */

const MOST_SHARED_RULES = 8;

/**
 * What tells each set of rules from the others, by its address. Unlike the address it survives
 * parking, so that games go on sharing their rules, and solvers keep their proofs.
 * @type {Map<number, symbol>}
 */
const identities = new Map();

/**
 * The rules that were made again lately.
 * @type {Map<symbol, Allocation>}
 */
const sharedRules = new Map();

/**
 * Passes on rules that have just been made, or a position that was read with rules of its own.
 * @param {Allocation} made
 */
export function identified(made, identity = Symbol()) {
  identities.set(
    made.kind === 'rules' ? made.pointerFor(made) : call('view_rules', made),
    identity,
  );
  return made;
}

/** @param {Handle | Allocation} position */
export function identityOfRules(position) {
  return /** @type {symbol} */ (identities.get(call('view_rules', position)));
}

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
 * @param {'state' | 'view'} kind
 * @param {string} record
 * @param {string} deck
 */
function rulesOfRecord(kind, record, deck) {
  const position = allocate(kind, `${kind}_read`, ...file(record), null);
  try {
    if (!deck) return shareRules(position);
    const options = strings('option_name', 'yose')
      .filter((name) => name !== 'deck')
      .map((name) => `${name} = ${string('rules_option', borrowRules(position), name)}\n`);
    return allocate('rules', 'yose_rules_restore', ...file(deck), options.join(''));
  } finally {
    position.free();
  }
}

/**
 * Lends the rules of that identity until the next call.
 * @param {symbol} identity
 * @param {() => Allocation} make
 */
function sharedRulesOf(identity, make) {
  const rules = sharedRules.get(identity) ?? identified(make(), identity);
  sharedRules.delete(identity);
  if (sharedRules.set(identity, rules).size > MOST_SHARED_RULES) {
    const [[oldestIdentity, oldest]] = sharedRules;
    sharedRules.delete(oldestIdentity);
    oldest.free();
  }
  return rules;
}

/**
 * A state or a view, with all that it could redo.
 * @type {Save}
 */
export function savePosition(position) {
  const kind = position.kind === 'state' ? 'state' : 'view';
  const steps = call('view_steps', position);
  const seek = kind === 'state' ? 'state_seek' : 'view_seek';
  call(seek, position, call('view_last_step', position));
  try {
    const [record, deck] = [text('view_write', position), ownDeck(borrowRules(position))];
    const identity = identityOfRules(position);
    return () => {
      const rules = sharedRulesOf(identity, () => rulesOfRecord(kind, record, deck));
      const again = allocate(kind, `${kind}_read_with`, rules, ...file(record));
      call(seek, again, steps);
      return again;
    };
  } finally {
    call(seek, position, steps);
  }
}

/**
 * Rules, as the view of a game that has not begun.
 * @type {Save}
 */
export function saveRules(rules) {
  const blank = allocate('view', 'view_new', rules, SPECTATOR);
  try {
    const remakeBlank = savePosition(blank);
    return () => {
      const again = remakeBlank();
      try {
        return shareRules(again);
      } finally {
        again.free();
      }
    };
  } finally {
    blank.free();
  }
}
