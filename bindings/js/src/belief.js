import { generator } from './random.js';
import { State } from './state.js';
import { Handle, adopt, allocate, assertAlive, call } from './wasm.js';

/** @import { Rng } from './random.js' */
/** @import { View } from './state.js' */

/**
 * A parked belief is worked out again from its view. This is made out here since a closure in a
 * constructor could keep `this` from the collector.
 * @param {View} view
 */
function savedAs(view) {
  return () => () => allocate('goita_belief', 'goita_belief_new', view);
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
    adopt(this, belief, savedAs(this.#view));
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
