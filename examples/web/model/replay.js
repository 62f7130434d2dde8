// A game looked over step by step, with open hands, and what the library makes of it.
import { Bot, goita } from 'goraku';
import { YOU } from './session.js';

/** @import { State, Verdict } from 'goraku' */

/**
 * How many steps of a game can be replayed without spoiling what is still to be played.
 * @param {State} state
 */
export function stepsWithoutSecrets(state) {
  if (state.game === 'yose' || state.status === 'over') return state.steps;
  return goita.scoreSheet(state).at(-1)?.lastStep ?? 0;
}

export class Replay {
  /**
   * The player's chance of winning after each step, from 0 to 1, by what they knew then.
   * @type {number[]}
   */
  odds = [];
  /**
   * The verdict on each move of the player's, by its step. Both fill in as they are worked out.
   * @type {Map<number, Verdict>}
   */
  verdicts = new Map();
  #analysing = new AbortController();

  /**
   * @param {State} state
   * @param {number} length How many of its steps to show.
   * @param {{ moved: () => void, learnt: () => void }} listeners
   */
  constructor(state, length, listeners) {
    this.state = state;
    this.length = length;
    this.listeners = listeners;
    /** The game as far as the step that is shown. Yose's one secret is the order of its deck. */
    this.shown = state.game === 'goita' ? state.copy() : state.view(YOU);
    this.seen = state.view(YOU);
  }

  get step() {
    return this.shown.steps;
  }

  get isAnalysed() {
    return this.odds.length > this.length;
  }

  start() {
    this.seek(1);
    void this.#analyse();
  }

  stop() {
    this.#analysing.abort();
  }

  /** @param {number} step */
  seek(step) {
    this.shown.seek(Math.min(Math.max(step, 1), this.length));
    this.listeners.moved();
  }

  /** The player's moves that a better one would have beaten, by their steps. */
  slips() {
    return [...this.verdicts].filter(([, { grade }]) => grade === 'mistake' || grade === 'blunder');
  }

  /** @param {string} language */
  verdictText(language) {
    const verdict = this.verdicts.get(this.step);
    if (!verdict) return '';
    this.seen.seek(this.step - 1);
    return this.seen.verdictText(verdict, language);
  }

  async #analyse() {
    const { signal } = this.#analysing;
    const [view, reviewer] = [this.state.view(YOU), new Bot()];
    const moves = new Map(view.events().map(({ step, move }) => [step, move]));
    try {
      for (let step = 0; step <= this.length; step++) {
        view.seek(step);
        this.odds.push(view.winChance(YOU) / 10000);
        const move = moves.get(step + 1) ?? null;
        if (step < this.length && view.toMove === YOU && move !== null) {
          this.verdicts.set(step + 1, await reviewer.reviewAsync(view, move, { signal }));
        }
        signal.throwIfAborted();
        this.listeners.learnt();
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
