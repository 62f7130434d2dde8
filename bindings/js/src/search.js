// Solvers, bots and beliefs.
import { ERROR_UNKNOWN_NAME } from './abi.js';
import { int32, uint64 } from './values.js';
import { saveSteps } from './parking.js';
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
  call,
  filledStruct,
  inside,
  newInstance,
  numbers,
  optionalString,
  pin,
  randomSeed,
  setTimeLimit,
  strings,
} from './wasm.js';

/** @import { Allocation } from './allocations.js' */
/** @import { Move } from './rules.js' */
/** @import { Rng } from './random.js' */
/** @import { View } from './state.js' */
/** @import { Instance } from './wasm.js' */

const SLICE_MILLISECONDS = 8;

/**
 * The Save of an object that `make` alone makes again. It is made out here since a closure in a
 * constructor could keep `this` from the collector.
 * @param {() => Allocation} make
 */
function remadeBy(make) {
  return () => make;
}

/** @type {Instance | undefined} That of the solver freed last, since a new one takes milliseconds. */
let spareInstance;

/**
 * Finds values with nothing hidden and best play, to the side of the seat to move. Goita: this
 * deal's points, plus or minus. Yose: 1, 0 or -1.
 */
export class Solver extends Handle {
  #timeLimit;
  /**
   * Its proofs decide whether a call with a limit finishes, and could not be parked. So it lives in
   * an instance of its own, which the collector frees without our help.
   * @type {Instance | undefined}
   */
  #instance;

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
    [this.#instance, spareInstance] = [spareInstance ?? newInstance(), undefined];
    this.#inside(() => {
      adopt(this, allocate('solver', 'solver_new', bytes));
      call('solver_set_node_limit', this, nodeLimit);
      call('js_solver_watch_clock', this);
    });
  }

  free() {
    super.free();
    spareInstance = this.#instance ?? spareInstance;
    this.#instance = undefined;
  }

  /**
   * @template T
   * @param {() => T} act
   */
  #inside(act) {
    if (!this.#instance) throw new TypeError('this object has been freed');
    return inside(this.#instance, act);
  }

  /**
   * @template T
   * @param {State} state
   * @param {(copy: Allocation) => T} search
   */
  #run(state, search) {
    if (!(state instanceof State)) throw new TypeError('expected a state object');
    const makeCopy = saveSteps('state', state);
    return this.#inside(() => {
      const copy = makeCopy();
      try {
        setTimeLimit(this.#timeLimit);
        return search(copy);
      } finally {
        copy.free();
      }
    });
  }

  /**
   * The value of the position, or of one move in it.
   * @param {State} state
   * @param {Move} [move]
   */
  value(state, move) {
    const value = new Int32Array(1);
    const number = move === undefined ? move : moveNumber(state, state.toMove, move);
    if (number === undefined) this.#run(state, (copy) => call('solver_value', this, copy, value));
    else this.#run(state, (copy) => call('solver_move_value', this, copy, number, value));
    return value[0];
  }

  /**
   * A best line of moves to the end of the deal or game.
   * @param {State} state
   */
  line(state) {
    return this.#run(state, (copy) => numbers('solver_line', this, copy));
  }

  /**
   * Judges a move that is about to be made, with nothing hidden.
   * @param {State} state
   * @param {Move} move
   */
  review(state, move) {
    const number = moveNumber(state, state.toMove, move);
    return verdictOf(
      this.#run(state, (copy) => filledStruct('verdict', 'solver_verdict', this, copy, number)),
    );
  }

  /** How many nodes the last call searched. */
  get nodes() {
    return Number(this.#inside(() => bigNumber('solver_nodes', this)));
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
    // Parked between slices, it would think all the earlier ones through again for each.
    const unpin = pin(this);
    try {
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
    } finally {
      unpin();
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
