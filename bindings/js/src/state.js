import { file } from './arguments.js';
import { Position, moveNumber, withRules } from './position.js';
import { generator } from './random.js';
import { optionLines } from './rules.js';
import { bigNumber, call, create, filledStruct } from './wasm.js';

/** @import { Rng } from './random.js' */
/** @import { Move, Options, Rules } from './rules.js' */

const SPANS = ['deal', 'game'];

/** The whole truth of a game or match, with its history. Keep it from the players. */
export class State extends Position {
  /**
   * A new game, which waits for chance.
   * @param {Rules} rules
   */
  constructor(rules) {
    super();
    create(this, 'state', 'state_new', rules);
  }

  /**
   * Reads a record or history strings by checked replay.
   * @param {string | Uint8Array} record
   * @param {Options} [options] These override the record's own.
   * @returns {State}
   */
  static read(record, options) {
    const state = Object.create(State.prototype);
    return create(state, 'state', 'state_read', ...file(record), optionLines(options));
  }

  copy() {
    const copy = withRules(this, (rules) => new State(rules));
    call('state_copy', copy, this);
    return copy;
  }

  /**
   * What a seat knows now; 0 is a spectator.
   * @param {number} viewer
   */
  view(viewer) {
    const view = withRules(this, (rules) => new View(rules, viewer));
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

  /** Goes back to the start, keeping the headers. */
  restart() {
    call('state_restart', this);
  }

  /**
   * What a viewer may be told of a move that is about to be made, for View's `apply`.
   * @param {number} move
   * @param {number} viewer
   */
  maskMove(move, viewer) {
    return call('state_mask_move', this, move, viewer);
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
    create(this, 'view', 'view_new', rules, viewer);
  }

  /**
   * @param {string | Uint8Array} text
   * @param {Options} [options]
   * @returns {View}
   */
  static read(text, options) {
    const view = Object.create(View.prototype);
    return create(view, 'view', 'view_read', ...file(text), optionLines(options));
  }

  /** A seat, or 0 for a spectator. */
  get viewer() {
    return call('view_viewer', this);
  }

  copy() {
    const copy = withRules(this, (rules) => new View(rules, this.viewer));
    call('view_copy', copy, this);
    return copy;
  }

  /**
   * Becomes all that its viewer knows of a state.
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
   * As State's.
   * @param {string} key
   * @param {string | null} value
   */
  setHeader(key, value) {
    call('view_set_header', this, key, value);
  }

  /**
   * A whole match that gives this view, with the odds of a fair shuffle.
   * @param {Rng} [rng]
   */
  sample(rng) {
    const bytes = generator(rng);
    const state = withRules(this, (rules) => new State(rules));
    call('view_sample', this, bytes, state);
    return state;
  }
}
