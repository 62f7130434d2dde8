import { ERROR_NOT_YOUR_TURN } from './abi.js';
import { saveRules } from './parking.js';
import { Rules } from './rules.js';
import { readStruct, structOf } from './values.js';
import {
  GorakuError,
  Handle,
  adopt,
  attempt,
  bigNumber,
  borrowRules,
  call,
  numbers,
  optionalString,
  shareRules,
  string,
  strings,
  structs,
  text,
} from './wasm.js';

/** @import { Structs } from './abi.js' */
/** @import { Game, Move } from './rules.js' */

/**
 * One thing that a step caused. A number that its type does not use is 0.
 * @typedef {object} GameEvent
 * @property {string} type Such as "deal-won". Skip any that you do not know.
 * @property {number} step
 * @property {number | null} move That step's move, masked for the viewer.
 * @property {number} seat
 * @property {number} side
 * @property {number} item A piece or a card.
 * @property {number} otherItem
 * @property {number} amount
 * @property {string | null} reason Such as "six-pawns".
 * @property {number} toMove The seat to move once the whole step is made, or 0.
 * @property {string} text A sentence, with the players' names.
 */

const STATUSES = /** @type {const} */ (['playing', 'chance', 'over']);

/** What a State and a View can both tell. */
export class Position extends Handle {
  /**
   * A new handle on its rules.
   * @returns {Rules}
   */
  get rules() {
    return adopt(Object.create(Rules.prototype), shareRules(this), saveRules);
  }

  get game() {
    return /** @type {Game} */ (string('rules_game', borrowRules(this)));
  }

  /** "chance" means that a deal or a shuffle is due. */
  get status() {
    return STATUSES[call('view_status', this)];
  }

  /** The seat to move, or 0 if none is. */
  get toMove() {
    return call('view_to_move', this);
  }

  /** How many moves, deals and draws have been made; the same in every view. */
  get steps() {
    return call('view_steps', this);
  }

  /** The same, counting the steps that were undone and can be made again: how far `seek` goes. */
  get lastStep() {
    return call('view_last_step', this);
  }

  /**
   * The points of sides 1 and 2.
   * @returns {[number, number]}
   */
  get scores() {
    return [call('view_score', this, 1), call('view_score', this, 2)];
  }

  /** In rising order. A view has none unless its viewer is to move. */
  get legalMoves() {
    return numbers('view_legal_moves', this);
  }

  /**
   * What the seat to move may do, as far as the viewer can tell; masked as View's `apply` takes it.
   */
  get possibleMoves() {
    return numbers('view_possible_moves', this);
  }

  /** Null until the game is over. The winner is a side, or 0 for a draw. */
  get result() {
    if (this.status !== 'over') return null;
    const reason = string('reason_name', call('view_end_reason', this));
    return { winner: call('view_winner', this), reason };
  }

  /** That of a state is as secret as its hands. */
  get hash() {
    return bigNumber('view_hash', this);
  }

  /**
   * `player.N` and `meta.*`. A state gives its views only the names.
   * @returns {Record<string, string>}
   */
  get headers() {
    const keys = strings('view_header_key', this);
    return Object.fromEntries(keys.map((key) => [key, string('view_header', this, key)]));
  }

  /**
   * The events of the steps after the first `since`.
   * @param {number} [since]
   * @param {string} [language]
   * @returns {GameEvent[]}
   */
  events(since = 0, language) {
    return structs('event', 'view_events', this, since).map((bytes) => {
      const event = readStruct('event', bytes);
      return {
        ...event,
        type: string('event_name', event.type),
        move: event.move < 0 ? null : event.move,
        reason: event.reason ? optionalString('reason_name', event.reason) : null,
        text: text('view_event_text', this, bytes, language),
      };
    });
  }

  /**
   * What a move would do here, in words for a menu.
   * @param {Move} move
   * @param {string} [language]
   */
  moveText(move, language) {
    return text('view_move_text', this, readMove(this, move).move, language);
  }

  /**
   * Why `apply` would refuse a move, or null if it would take it. Text that spells no move throws.
   * @param {number} seat
   * @param {Move} move
   * @param {string} [language]
   * @returns {{ code: string, text: string } | null}
   */
  refusal(seat, move, language) {
    const read = readMove(this, move);
    const error = namesAnother(read, seat)
      ? new GorakuError(ERROR_NOT_YOUR_TURN)
      : attempt('view_check_move', this, seat, read.move);
    if (!error) return null;
    if (error.kind !== 'rule') throw error;
    const why = namesAnother(read, seat)
      ? error.text(language)
      : text('view_refusal_text', this, seat, read.move, language);
    return { code: error.code, text: why };
  }

  /**
   * A verdict in a few sentences. This is the position before the move, as its seat saw it or open.
   * @param {VerdictToWord} verdict
   * @param {string} [language]
   */
  verdictText(verdict, language) {
    return text('view_verdict_text', this, verdictBytes(verdict), language);
  }

  /**
   * What to call a seat on a screen: its player's name made safe to show, or else as "Seat 2".
   * @param {number} seat
   * @param {string} [language]
   */
  seatName(seat, language) {
    return text('view_seat_name', this, seat, language);
  }

  /**
   * The position as lines of plain text.
   * @param {string} [language]
   */
  text(language) {
    return text('view_text', this, language);
  }

  /**
   * The position as `goraku show --json` prints it.
   * @param {string} [language]
   */
  json(language) {
    return text('view_json', this, language);
  }

  /** A state's record, secrets and all, or a view in the same form. */
  write() {
    return text('view_write', this);
  }
}

/**
 * @param {Position} position
 * @param {Move} move
 */
function readMove(position, move) {
  if (typeof move !== 'string') return { move, seat: null };
  const seat = new Int32Array(1);
  return { move: call('view_move_read', position, move, seat), seat: seat[0] || null };
}

/**
 * @param {{ seat: number | null }} read
 * @param {number} seat
 */
function namesAnother(read, seat) {
  return read.seat !== null && read.seat !== seat;
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Move} move
 */
export function moveNumber(position, seat, move) {
  const read = readMove(position, move);
  if (namesAnother(read, seat)) throw new GorakuError(ERROR_NOT_YOUR_TURN);
  return read.move;
}

// ---- Verdicts, as JavaScript has them and as C does ----

const GRADES = /** @type {const} */ (['forced', 'good', 'mistake', 'blunder']);

/**
 * How a move compares with the best one.
 * @typedef {object} Verdict
 * @property {typeof GRADES[number]} grade
 * @property {boolean} exact Whether the values are a solver's, and not chances out of 10000.
 * @property {number} move The one judged.
 * @property {number} value
 * @property {number} bestMove `move` itself, unless another has a higher value.
 * @property {number} bestValue
 * @property {number} loss
 * @property {number} surePoints What the move is sure of, in Goita; else 0.
 * @property {number} mostSurePoints The most that any move is sure of.
 */

/**
 * @param {Structs['verdict']} fields
 * @returns {Verdict}
 */
export function verdictOf(fields) {
  return { ...fields, grade: GRADES[fields.grade], exact: fields.exact === 1 };
}

/** @typedef {Omit<Verdict, 'surePoints' | 'mostSurePoints'> & Partial<Verdict>} VerdictToWord */

/** @param {VerdictToWord} verdict */
function verdictBytes(verdict) {
  const { grade, exact, surePoints = 0, mostSurePoints = 0 } = verdict;
  const fields = { grade: GRADES.indexOf(grade), exact: Number(exact), surePoints, mostSurePoints };
  return structOf('verdict', { ...verdict, ...fields });
}
