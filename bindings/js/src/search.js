// Solvers, bots and beliefs.
import { ERROR_UNKNOWN_NAME } from './abi.js';
import { int32, uint64 } from './values.js';
import { identityOfRules } from './parking.js';
import { moveNumber, verdictOf } from './position.js';
import { generator, nextSeed } from './random.js';
import { State } from './state.js';
import {
  GorakuError,
  Handle,
  adopt,
  allocate,
  assertAlive,
  bigNumber,
  bytes,
  call,
  filledStruct,
  numbers,
  optionalString,
  randomSeed,
  setTimeLimit,
  strings,
} from './wasm.js';

/** @import { Move } from './rules.js' */
/** @import { Rng } from './random.js' */
/** @import { View } from './state.js' */

const SLICE_MILLISECONDS = 8;

/**
 * How to make a solver, and how to park one with its proofs, on which a limited call depends.
 * @param {number} size
 * @param {bigint} nodeLimit
 */
function solverMaker(size, nodeLimit) {
  const make = () => {
    const solver = allocate('solver', 'solver_new', size);
    call('solver_set_node_limit', solver, nodeLimit);
    call('js_solver_watch_clock', solver);
    return solver;
  };
  /** @type {import('./allocations.js').Save} */
  const save = (solver) => {
    const proofs = bytes('js_solver_save', solver);
    return () => {
      const again = make();
      try {
        call('js_solver_restore', again, proofs);
        return again;
      } catch (error) {
        again.free();
        throw error;
      }
    };
  };
  return { make, save };
}

/**
 * The Save of an object that `make` alone makes again. It is made out here since a closure in a
 * constructor could keep `this` from the collector.
 * @param {() => import('./allocations.js').Allocation} make
 */
function remadeBy(make) {
  return () => make;
}

/**
 * Finds values with nothing hidden and best play, to the side of the seat to move. Goita: this
 * deal's points, plus or minus. Yose: 1, 0 or -1.
 */
export class Solver extends Handle {
  #timeLimit;
  /** @type {symbol | undefined} The identity of those of its last call. */
  #rules;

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
    const { make, save } = solverMaker(bytes, uint64(nodeLimit));
    adopt(this, make(), save);
  }

  /**
   * @template T
   * @param {State} state
   * @param {() => T} search
   */
  #run(state, search) {
    const rules = identityOfRules(state);
    call('js_solver_take_rules', this, state, Number(rules === this.#rules));
    this.#rules = rules;
    setTimeLimit(this.#timeLimit);
    return search();
  }

  /**
   * The value of the position, or of one move in it.
   * @param {State} state
   * @param {Move} [move]
   */
  value(state, move) {
    const value = new Int32Array(1);
    const number = move === undefined ? move : moveNumber(state, state.toMove, move);
    if (number === undefined) this.#run(state, () => call('solver_value', this, state, value));
    else this.#run(state, () => call('solver_move_value', this, state, number, value));
    return value[0];
  }

  /**
   * A best line of moves to the end of the deal or game.
   * @param {State} state
   */
  line(state) {
    return this.#run(state, () => numbers('solver_line', this, state));
  }

  /**
   * Judges a move that is about to be made, with nothing hidden.
   * @param {State} state
   * @param {Move} move
   */
  review(state, move) {
    const number = moveNumber(state, state.toMove, move);
    return verdictOf(
      this.#run(state, () => filledStruct('verdict', 'solver_verdict', this, state, number)),
    );
  }

  /** How many nodes the last call searched. */
  get nodes() {
    return Number(bigNumber('solver_nodes', this));
  }
}

/** "random", "quick", "strong", "easy" and "medium". The last two lie between the first two. */
export function botNames() {
  return strings('bot_name');
}

/**
 * A word for a bot's level, for a menu.
 * @param {string} name
 * @param {string} [language]
 */
export function botLabel(name, language) {
  const label = optionalString('bot_label', name, language);
  if (label === null) throw new GorakuError(ERROR_UNKNOWN_NAME);
  return label;
}

/**
 * All that a search depends on. One that was parked is thought through again from this.
 * @typedef {object} Task
 * @property {string} name
 * @property {bigint} seed
 * @property {View} [view] None before a bot's first search.
 * @property {number} [reviewed] The move to be judged.
 * @property {number} iterations
 * @property {number} spent
 */

/** @param {Task} task */
function searchMaker(task) {
  return () => {
    const { name, seed, view, reviewed, iterations, spent } = task;
    const bot = allocate('bot', 'bot_new', name, seed);
    if (!view) return bot;
    try {
      if (reviewed === undefined) call('bot_start', bot, view, iterations);
      else call('bot_start_review', bot, view, reviewed, iterations);
      call('bot_think', bot, spent);
      return bot;
    } catch (error) {
      bot.free();
      throw error;
    }
  };
}

/** A computer player for either game. It sees only the view that it is given. */
export class Bot extends Handle {
  /** @type {Task} */
  #task;

  /**
   * @param {string} [name]
   * @param {number | bigint} [seed] With one, its moves repeat.
   */
  constructor(name = 'strong', seed = randomSeed()) {
    super();
    this.#task = { name, seed: uint64(seed), iterations: 0, spent: 0 };
    const make = searchMaker(this.#task);
    adopt(this, make(), remadeBy(make));
  }

  /**
   * @param {View} view
   * @param {number} iterations
   * @param {number} [reviewed]
   */
  #begin(view, iterations, reviewed) {
    assertAlive(this);
    const last = this.#task;
    const seed = last.view ? nextSeed(last.seed) : last.seed;
    const task = { name: last.name, seed, view, reviewed, iterations, spent: 0 };
    const make = searchMaker(task);
    const search = make();
    task.view = view.copy();
    this.free();
    this.#task = task;
    adopt(this, search, remadeBy(make));
  }

  free() {
    super.free();
    this.#task.view?.free();
  }

  /**
   * The mover's move.
   * @param {View} view
   * @param {number} [iterations] 0 is its usual budget.
   */
  choose(view, iterations = 0) {
    this.start(view, iterations);
    this.think(this.think(0));
    return this.move;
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
    return this.#thinkInSlices(() => this.move, signal);
  }

  /**
   * Judges a move by what its seat knew before making it. Whatever its level, it judges as "strong".
   * @param {View} view
   * @param {Move} move
   * @param {number} [iterations]
   */
  review(view, move, iterations = 0) {
    this.startReview(view, move, iterations);
    this.think(this.think(0));
    return this.verdict;
  }

  /**
   * The same verdict as `review`, found as `chooseAsync` finds a move. What `startReview` refuses
   * is thrown at once.
   * @param {View} view
   * @param {Move} move
   * @param {{ iterations?: number, signal?: AbortSignal }} [options]
   */
  reviewAsync(view, move, { iterations = 0, signal } = {}) {
    signal?.throwIfAborted();
    this.startReview(view, move, iterations);
    return this.#thinkInSlices(() => this.verdict, signal);
  }

  /**
   * @template T
   * @param {() => T} result
   * @param {AbortSignal} [signal]
   */
  async #thinkInSlices(result, signal) {
    const task = this.#task;
    // An iteration's cost varies widely, so each slice is sized by how long the last one took.
    for (let slice = 1; ;) {
      const began = performance.now();
      if (this.think(slice) === 0) return result();
      const took = performance.now() - began;
      if (took < SLICE_MILLISECONDS / 2) {
        slice = Math.min(slice * 2, 2 ** 30);
        continue;
      }
      slice = Math.ceil((slice * SLICE_MILLISECONDS) / took);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      if (task !== this.#task) throw new Error('the bot was started on another view');
    }
  }

  /**
   * Begins a search that `think` carries on.
   * @param {View} view
   * @param {number} [iterations]
   */
  start(view, iterations = 0) {
    this.#begin(view, iterations);
  }

  /**
   * Begins a review that `think` carries on.
   * @param {View} view
   * @param {Move} move
   * @param {number} [iterations]
   */
  startReview(view, move, iterations = 0) {
    this.#begin(view, iterations, int32(moveNumber(view, view.toMove, move)));
  }

  /**
   * Spends some of the budget, and returns how much is left.
   * @param {number} iterations
   */
  think(iterations) {
    const left = call('bot_think', this, iterations);
    this.#task.spent = Math.min(this.#task.spent + iterations, 2 ** 31 - 1);
    return left;
  }

  /** Its choice so far. */
  get move() {
    return call('bot_move', this);
  }

  /** Its verdict so far on the move under review. */
  get verdict() {
    return verdictOf(filledStruct('verdict', 'bot_verdict', this));
  }

  /**
   * A legal move's value so far, from 0 to 10000. For "strong" it is the chance of winning.
   * @param {Move} move
   */
  value(move) {
    const { view } = this.#task;
    return call('bot_move_value', this, view ? moveNumber(view, view.toMove, move) : 0);
  }
}

/** @param {View} view */
function beliefMaker(view) {
  return () => allocate('goita_belief', 'goita_belief_new', view);
}

/**
 * The odds of Goita's hidden pieces, given a fair shuffle and how each seat has played. Chances run
 * from 0 to 10000.
 */
export class GoitaBelief extends Handle {
  #view;

  /** @param {View} view Any seat's or a spectator's, on turn or off. */
  constructor(view) {
    super();
    const belief = allocate('goita_belief', 'goita_belief_new', view);
    this.#view = view.copy();
    adopt(this, belief, remadeBy(beliefMaker(this.#view)));
  }

  free() {
    super.free();
    this.#view.free();
  }

  /**
   * The chance that a seat now holds so many of a piece.
   * @param {number} seat
   * @param {number} piece
   * @param {number} [atLeast]
   */
  holds(seat, piece, atLeast = 1) {
    return call('goita_belief_holds', this, seat, piece, atLeast);
  }

  /**
   * The chance that `piece` is the one at `index` of the seat's `played` in `goita.table`.
   * @param {number} seat
   * @param {number} index
   * @param {number} piece
   */
  played(seat, index, piece) {
    return call('goita_belief_played', this, seat, index, piece);
  }

  /**
   * A whole match that gives the view, with this deal drawn by these odds.
   * @param {Rng} [rng]
   */
  sample(rng) {
    assertAlive(this);
    const bytes = generator(rng);
    const state = new State(this.#view.rules);
    call('goita_belief_sample', this, bytes, state);
    return state;
  }
}
