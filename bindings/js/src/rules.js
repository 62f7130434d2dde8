import { ERROR_UNKNOWN_NAME } from './abi.js';
import { file } from './values.js';
import { ownDeck, saveRules } from './parking.js';
import {
  GorakuError,
  Handle,
  adopt,
  allocate,
  call,
  optionalString,
  string,
  strings,
  text,
} from './wasm.js';

/** @typedef {'goita' | 'yose'} Game */
/** @typedef {Record<string, string | number | boolean | undefined>} Options By their names in records. */
/** @typedef {number | string} Move A move's number, or its text, such as "113" or "show:zenza". */

/** The library's version, such as "1.2.0". */
export function version() {
  const number = call('version');
  return [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join('.');
}

export function games() {
  return /** @type {Game[]} */ (strings('game_name'));
}

/**
 * A game's rules in a page of plain text.
 * @param {Game} game
 * @param {string} [language]
 */
export function gameGuide(game, language) {
  const guide = optionalString('game_guide', game, language);
  if (guide === null) throw new GorakuError(ERROR_UNKNOWN_NAME);
  return guide;
}

/**
 * A game's options. The first choice is the default; one that takes numbers lists that alone.
 * @param {Game} game
 * @param {string} [language]
 */
export function gameOptions(game, language) {
  if (!games().includes(game)) throw new GorakuError(ERROR_UNKNOWN_NAME);
  return strings('option_name', game).map((name) => ({
    name,
    text: string('option_text', game, name, language),
    choices: strings('option_choice', game, name),
  }));
}

/**
 * A few words for a menu: for an option, or for one of its choices.
 * @param {Game} game
 * @param {string} name
 * @param {string | null} [choice]
 * @param {string} [language]
 */
export function optionLabel(game, name, choice, language) {
  const label = optionalString('option_label', game, name, choice, language);
  if (label === null) throw new GorakuError(ERROR_UNKNOWN_NAME);
  return label;
}

/** @param {Options} [options] */
export function optionLines(options = {}) {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw new TypeError('options must be a plain object');
  }
  const lines = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} = ${value === true ? 'yes' : value === false ? 'no' : value}`);
  if (lines.some((line) => /[\r\n]/.test(line))) throw new RangeError('an option is one line');
  return lines.join('\n');
}

/** A game with its options and deck. It never changes. */
export class Rules extends Handle {
  /**
   * @param {Game} game
   * @param {Options} [options]
   */
  constructor(game, options) {
    super();
    adopt(this, allocate('rules', 'rules_new', game, optionLines(options)), saveRules);
  }

  /**
   * Yose with the cards of a deck file.
   * @param {string | Uint8Array} deck
   * @param {Options} [options]
   * @returns {Rules}
   */
  static fromDeck(deck, options) {
    const made = allocate('rules', 'yose_rules_new', ...file(deck), optionLines(options));
    return adopt(Object.create(Rules.prototype), made, saveRules);
  }

  get game() {
    return /** @type {Game} */ (string('rules_game', this));
  }

  get seats() {
    return call('rules_seats', this);
  }

  /**
   * Each option's value as a record writes it.
   * @returns {Record<string, string>}
   */
  get options() {
    const pairs = strings('option_name', this.game).map((name) => [
      name,
      optionalString('rules_option', this, name),
    ]);
    return Object.fromEntries(pairs.filter(([, value]) => value));
  }

  /** What JSON.stringify gives: the game, its options, and the file of a deck that is not built in. */
  toJSON() {
    return { game: this.game, options: this.options, deck: ownDeck(this) || undefined };
  }

  /**
   * The side, 1 or 2, that a seat plays for.
   * @param {number} seat
   */
  side(seat) {
    return call('rules_side', this, seat);
  }

  /**
   * A seat's move as records write it.
   * @param {number} seat
   * @param {Move} move
   */
  writeMove(seat, move) {
    return text('move_write', this, seat, moveUnder(this, move));
  }

  /**
   * The move that a text spells, legal or not, and the seat if it names one.
   * @param {string} text
   */
  readMove(text) {
    const seat = new Int32Array(1);
    const move = call('move_read', this, text, seat);
    return { move, seat: seat[0] || null };
  }
}

/**
 * @param {Rules} rules
 * @param {Move} move
 */
export function moveUnder(rules, move) {
  return typeof move === 'string' ? call('move_read', rules, move, null) : move;
}
