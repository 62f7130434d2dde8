import { file } from './values.js';
import { layoutName } from './layout.js';
import { savePosition } from './parking.js';
import { Position, moveNumber } from './position.js';
import { generator } from './random.js';
import { Rules, optionLines } from './rules.js';
import {
  adopt,
  allocate,
  bigNumber,
  borrowRules,
  bytes,
  call,
  filledStruct,
  text,
} from './wasm.js';

/** @import { Rng } from './random.js' */
/** @import { Move, Options } from './rules.js' */

const SPANS = ['deal', 'game'];
const READERS = /** @type {const} */ ({
  state: ['state_read', 'state_read_with'],
  view: ['view_read', 'view_read_with'],
});

/**
 * @param {'state' | 'view'} kind
 * @param {string | Uint8Array} text
 * @param {Options | Rules} [under]
 */
function read(kind, text, under) {
  const [plain, withRules] = READERS[kind];
  return under instanceof Rules
    ? allocate(kind, withRules, under, ...file(text))
    : allocate(kind, plain, ...file(text), optionLines(under));
}

/**
 * To be used at once, since they are only borrowed.
 * @param {Position} position
 */
function rulesOf(position) {
  return /** @type {Rules} */ (/** @type {unknown} */ (borrowRules(position)));
}

/** The whole truth of a game or match, with its history. Keep it from the players. */
export class State extends Position {
  /**
   * A new game, which waits for chance.
   * @param {Rules} rules
   */
  constructor(rules) {
    super();
    adopt(this, allocate('state', 'state_new', rules), savePosition);
  }

  /**
   * Reads a record or history strings by checked replay.
   * @param {string | Uint8Array} record
   * @param {Options | Rules} [options] Options override the record's own. Rules must be the same as
   *   the record's, and are shared with it, which saves memory.
   * @returns {State}
   */
  static read(record, options) {
    return adopt(Object.create(State.prototype), read('state', record, options), savePosition);
  }

  copy() {
    const copy = new State(rulesOf(this));
    call('state_copy', copy, this);
    return copy;
  }

  /**
   * What a seat knows now; 0 is a spectator.
   * @param {number} viewer
   */
  view(viewer) {
    const view = new View(rulesOf(this), viewer);
    call('view_update', view, this);
    return view;
  }

  /**
   * Makes a seat's move, or throws the rule that it breaks.
   * @param {number} seat
   * @param {Move} move
   */
  apply(seat, move) {
    call('state_apply', this, seat, moveNumber(this, seat, move));
  }

  /**
   * Deals or shuffles.
   * @param {Rng} [rng]
   */
  roll(rng) {
    call('state_roll', this, generator(rng));
  }

  /**
   * Ends the game, won by the other side.
   * @param {number} side
   */
  forfeit(side) {
    call('state_forfeit', this, side);
  }

  /**
   * Takes back the last move, with any Refill that it drew, or the last deal, shuffle or forfeit.
   */
  undo() {
    call('state_undo', this);
  }

  redo() {
    call('state_redo', this);
  }

  /**
   * Undoes or redoes until `step` steps are made, from 0 to `lastStep`, and returns how many are.
   * That is one more if `step` would part a move from its Refill.
   * @param {number} step
   */
  seek(step) {
    return call('state_seek', this, step);
  }

  /** Goes back to the start, keeping the headers. */
  restart() {
    call('state_restart', this);
  }

  /**
   * What a viewer may be told of a move that is about to be made, for View's `apply`.
   * @param {Move} move
   * @param {number} viewer
   */
  maskMove(move, viewer) {
    return call('state_mask_move', this, moveNumber(this, this.toMove, move), viewer);
  }

  /**
   * Sets `player.N` or `meta.*`; null removes it.
   * @param {string} key
   * @param {string | null} value
   */
  setHeader(key, value) {
    call('state_set_header', this, key, value);
  }

  /**
   * The position from a seat, as bytes for a network.
   * @param {number} seat
   * @param {string} [layout] As for Layout.
   */
  observation(seat, layout = 'seat') {
    return bytes('state_observe', this, layoutName(rulesOf(this), layout), seat);
  }

  /**
   * Counts the sequences of exactly `depth` moves, stopping at chance.
   * @param {number} depth
   */
  perft(depth) {
    return bigNumber('state_perft', this, depth);
  }

  /**
   * Plays on `count` times with random moves. Wins and points are those of sides 1 and 2.
   * @param {number} count
   * @param {{ span?: 'deal' | 'game', rng?: Rng }} [options]
   */
  playouts(count, { span = 'game', rng } = {}) {
    const args = [this, SPANS.indexOf(span), count, generator(rng)];
    const { moves, wins, points } = filledStruct('totals', 'state_playouts', ...args);
    return { moves: Number(moves), wins: wins.map(Number), points: points.map(Number) };
  }
}

/** What one viewer knows of a game. It is safe to send to that viewer. */
export class View extends Position {
  /**
   * The view of a game that has not begun.
   * @param {Rules} rules
   * @param {number} viewer
   */
  constructor(rules, viewer) {
    super();
    adopt(this, allocate('view', 'view_new', rules, viewer), savePosition);
  }

  /**
   * @param {string | Uint8Array} text
   * @param {Options | Rules} [options] As for State's.
   * @returns {View}
   */
  static read(text, options) {
    return adopt(Object.create(View.prototype), read('view', text, options), savePosition);
  }

  /** A seat, or 0 for a spectator. */
  get viewer() {
    return call('view_viewer', this);
  }

  copy() {
    const copy = new View(rulesOf(this), this.viewer);
    call('view_copy', copy, this);
    return copy;
  }

  /**
   * Becomes all that its viewer knows of a state. It takes only the steps that are new.
   * @param {State} state
   */
  update(state) {
    call('view_update', this, state);
  }

  /**
   * Advances by a move that is masked for this viewer.
   * @param {number} seat
   * @param {Move} move
   */
  apply(seat, move) {
    call('view_apply', this, seat, moveNumber(this, seat, move));
  }

  /** @param {number} side */
  forfeit(side) {
    call('view_forfeit', this, side);
  }

  undo() {
    call('view_undo', this);
  }

  /**
   * As State's, but a view can stop at any step.
   * @param {number} step
   */
  seek(step) {
    return call('view_seek', this, step);
  }

  /**
   * The chance that a side wins the match, from 0 to 10000, by what the viewer knows.
   * @param {number} side
   * @param {number} [iterations] 0 is the usual budget, of a few milliseconds.
   */
  winChance(side, iterations = 0) {
    return call('view_win_chance', this, side, iterations);
  }

  /**
   * As State's.
   * @param {string} key
   * @param {string | null} value
   */
  setHeader(key, value) {
    call('view_set_header', this, key, value);
  }

  /**
   * Facts that speak for a move of the viewer's, in whole sentences; empty if there are none.
   * @param {Move} move
   * @param {string} [language]
   */
  hintText(move, language) {
    return text('view_hint_text', this, moveNumber(this, this.toMove, move), language);
  }

  /**
   * A seat's view as bytes for a network.
   * @param {string} [layout] As for Layout.
   */
  observation(layout = 'seat') {
    return bytes('view_observe', this, layoutName(rulesOf(this), layout));
  }

  /**
   * What JSON.stringify gives: the same as `json()`.
   * @returns {Record<string, unknown>}
   */
  toJSON() {
    return JSON.parse(this.json());
  }

  /**
   * A whole match that gives this view, with the odds of a fair shuffle.
   * @param {Rng} [rng]
   */
  sample(rng) {
    const bytes = generator(rng);
    const state = new State(rulesOf(this));
    call('view_sample', this, bytes, state);
    return state;
  }
}
