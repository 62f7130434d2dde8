// A game looked over step by step, with open hands, and what the library makes of it.
import { goita } from 'goraku';
import { YOU } from './play.js';
import { adviser } from './session.js';

/** @import { State, Verdict, View } from 'goraku' */

/** A graph of a whole match needs each point sooner than it needs it exact. 0 is the usual. */
const ODDS_ITERATIONS = { goita: 100, yose: 0 };

/**
 * How many steps of a game can be replayed without spoiling what is still to be played.
 * @param {State} state
 */
export function stepsWithoutSecrets(state) {
  if (state.game === 'yose' || state.status === 'over') return state.steps;
  return goita.scoreSheet(state).at(-1)?.lastStep ?? 0;
}

/** @param {Verdict} verdict */
function isSlip({ grade }) {
  return grade === 'mistake' || grade === 'blunder';
}

export class Replay {
  /**
   * The player's chance of winning after each step, out of 10000, by what they knew then.
   * @type {number[]}
   */
  odds = [];
  /**
   * The verdict on each move of the player's, by its step. Both fill in as they are worked out.
   * @type {Map<number, Verdict>}
   */
  verdicts = new Map();
  isAnalysed = false;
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
    return [...this.verdicts].filter(([, verdict]) => isSlip(verdict));
  }

  /**
   * The verdict on the move that is shown, with the reasons for it or for a better one.
   * @param {string} language
   */
  verdictTexts(language) {
    const verdict = this.verdicts.get(this.step);
    if (!verdict) return [];
    this.seen.seek(this.step - 1);
    const text = this.seen.verdictText(verdict, language);
    // That tells of a sure win, which is reason enough.
    if (verdict.mostSurePoints > 0 || verdict.grade === 'forced') return [text];
    return [text, this.seen.hintText(isSlip(verdict) ? verdict.bestMove : verdict.move, language)];
  }

  async #analyse() {
    const { signal } = this.#analysing;
    const view = this.state.view(YOU);
    try {
      await this.#findOdds(view, signal);
      await this.#review(view, signal);
      this.isAnalysed = true;
      this.listeners.learnt();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #findOdds(view, signal) {
    for (let step = 0; step <= this.length; step++) {
      view.seek(step);
      this.odds.push(view.winChance(YOU, ODDS_ITERATIONS[view.game]));
      this.listeners.learnt();
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
  }

  /**
   * @param {View} view At the replay's last step.
   * @param {AbortSignal} signal
   */
  async #review(view, signal) {
    for (const [step, move] of new Map(view.events().map(({ step, move }) => [step, move]))) {
      view.seek(step - 1);
      if (move === null || view.toMove !== YOU) continue;
      const verdict = await adviser().reviewAsync(view, move, { signal });
      this.verdicts.set(step, verdict);
      // The review has looked deeper, and the page should not give two figures for one move.
      this.odds[step] = verdict.value;
      this.listeners.learnt();
    }
  }
}
