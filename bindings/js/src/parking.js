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
 * The rules of the games made again lately, by their text. Others with the same rules share them,
 * as the games of a server did before they were parked.
 * @type {Map<string, Allocation>}
 */
const sharedRules = new Map();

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
 * Text that is the same for two positions only if their rules are.
 * @param {Handle | Allocation} position
 */
export function rulesText(position) {
  const blank = allocate('view', 'view_new', borrowRules(position), SPECTATOR);
  try {
    return text('view_write', blank);
  } finally {
    blank.free();
  }
}

/**
 * Rules like those of a position, lent until the next call.
 * @param {Allocation} position
 * @param {string} deck
 */
function rulesLike(position, deck) {
  const own = borrowRules(position);
  const game = string('rules_game', own);
  const options = strings('option_name', game)
    .map((name) => `${name} = ${optionalString('rules_option', own, name) ?? ''}\n`)
    .filter((line) => !line.endsWith('= \n'))
    .join('');
  const key = game + options + deck;
  const rules =
    sharedRules.get(key) ??
    (deck ? allocate('rules', 'yose_rules_restore', ...file(deck), options) : shareRules(position));
  if (sharedRules.set(key, rules).size > MOST_SHARED_RULES) {
    const [[oldestKey, oldest]] = sharedRules;
    sharedRules.delete(oldestKey);
    oldest.free();
  }
  return rules;
}

/**
 * @param {'state' | 'view'} kind
 * @param {string} record
 * @param {string} deck
 */
function readAgain(kind, record, deck) {
  const alone = allocate(kind, `${kind}_read`, ...file(record), null);
  try {
    return allocate(kind, `${kind}_read_with`, rulesLike(alone, deck), ...file(record));
  } finally {
    alone.free();
  }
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
    return () => {
      const again = readAgain(kind, record, deck);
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
