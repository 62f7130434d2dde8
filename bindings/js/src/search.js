import { moveNumber } from './position.js';
import {
  Handle,
  bigNumber,
  call,
  create,
  numbers,
  randomSeed,
  setTimeLimit,
  strings,
} from './wasm.js';

/** @import { Move } from './rules.js' */
/** @import { State, View } from './state.js' */

const SLICE_MILLISECONDS = 8;

/**
 * Finds values with nothing hidden and best play, to the side of the seat to move. Goita: this
 * deal's points, plus or minus. Yose: 1, 0 or -1.
 */
export class Solver extends Handle {
  #timeLimit;

  /**
   * @param {object} [options] The limits hold for each call.
   * @param {number} [options.bytes] The size of its table; 32 MiB by default.
   * @param {number | bigint} [options.nodeLimit] Past it, a call throws "node-limit".
   * @param {number} [options.timeLimit] In milliseconds. Past it, a call throws "cancelled".
   */
  constructor({ bytes = 0, nodeLimit = 0, timeLimit = Infinity } = {}) {
    super();
    if (typeof timeLimit !== 'number' || !(timeLimit >= 0)) {
      throw new RangeError('timeLimit must be a number from 0 up');
    }
    this.#timeLimit = timeLimit;
    create(this, 'solver', 'solver_new', bytes);
    call('solver_set_node_limit', this, nodeLimit);
    call('js_solver_watch_clock', this);
  }

  /**
   * The value of the position, or of one move in it.
   * @param {State} state
   * @param {Move} [move]
   */
  value(state, move) {
    const value = new Int32Array(1);
    setTimeLimit(this.#timeLimit);
    if (move === undefined) call('solver_value', this, state, value);
    else call('solver_move_value', this, state, moveNumber(state, state.toMove, move), value);
    return value[0];
  }

  /**
   * A best line of moves to the end of the deal or game.
   * @param {State} state
   */
  line(state) {
    setTimeLimit(this.#timeLimit);
    return numbers('solver_line', this, state);
  }

  /** How many nodes the last call searched. */
  get nodes() {
    return Number(bigNumber('solver_nodes', this));
  }
}

/** "random", "quick" and "strong". */
export function botNames() {
  return strings('bot_name');
}

/** A computer player for either game. It sees only the view that it is given. */
export class Bot extends Handle {
  #searches = 0;

  /**
   * @param {string} [name]
   * @param {number | bigint} [seed] With one, its moves repeat.
   */
  constructor(name = 'strong', seed = randomSeed()) {
    super();
    create(this, 'bot', 'bot_new', name, seed);
  }

  /**
   * The mover's move.
   * @param {View} view
   * @param {number} [iterations] 0 is its usual budget.
   */
  choose(view, iterations = 0) {
    const move = call('bot_choose', this, view, iterations);
    this.#searches++;
    return move;
  }

  /**
   * The same move as `choose`, found in slices between which the event loop runs. It rejects if the
   * signal aborts, or the bot is started again or freed meanwhile.
   * @param {View} view
   * @param {{ iterations?: number, signal?: AbortSignal }} [options]
   */
  async chooseAsync(view, { iterations = 0, signal } = {}) {
    signal?.throwIfAborted();
    this.start(view, iterations);
    const search = this.#searches;
    // An iteration's cost varies widely, so each slice is sized by how long the last one took.
    for (let slice = 1; ;) {
      const began = performance.now();
      if (this.think(slice) === 0) return this.move;
      const took = performance.now() - began;
      if (took < SLICE_MILLISECONDS / 2) {
        slice = Math.min(slice * 2, 2 ** 30);
        continue;
      }
      slice = Math.ceil((slice * SLICE_MILLISECONDS) / took);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      if (search !== this.#searches) throw new Error('the bot was started on another view');
    }
  }

  /**
   * Begins a search that `think` carries on.
   * @param {View} view
   * @param {number} [iterations]
   */
  start(view, iterations = 0) {
    call('bot_start', this, view, iterations);
    this.#searches++;
  }

  /**
   * Spends some of the budget, and returns how much is left.
   * @param {number} iterations
   */
  think(iterations) {
    return call('bot_think', this, iterations);
  }

  /** Its choice so far. */
  get move() {
    return call('bot_move', this);
  }

  /**
   * A legal move's value so far, from 0 to 10000. For "strong" it is the chance of winning.
   * @param {number} move
   */
  value(move) {
    return call('bot_move_value', this, move);
  }
}
