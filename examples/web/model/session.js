// One game of the player against bots. It knows no rule, and nothing of the page.
import { Bot } from 'goraku';
import { roll, takeBack } from './chance.js';

/** @import { State } from 'goraku' */
/** @import { Undone } from './chance.js' */

/** The player's seat, and so their side. */
export const YOU = 1;

export class Session {
  /**
   * The move that a bot suggests.
   * @type {number | undefined}
   */
  hint;
  /**
   * The first half of a move that takes two clicks.
   * @type {number | undefined}
   */
  picked;
  #thinking = new AbortController();

  /**
   * @param {State} state
   * @param {Undone} undone
   * @param {{ bot: string, pace: string }} settings
   * @param {() => void} changed
   */
  constructor(state, undone, settings, changed) {
    this.state = state;
    /** What each seat knows. They are kept, since a view takes only the steps that are new. */
    this.views = Array.from({ length: state.rules.seats }, (_, index) => state.view(index + 1));
    /** All that is drawn comes from this, so the page cannot show a secret. */
    this.view = this.views[YOU - 1];
    this.undone = undone;
    this.settings = settings;
    this.changed = changed;
  }

  /** Shows the state as it now is, and lets the bots go on from there. */
  resume() {
    this.stop();
    const { state } = this;
    // A finished Goita deal stays on the board until the player asks for the next.
    while (state.status === 'chance' && (state.game === 'yose' || state.steps === 0)) {
      roll(state, this.undone);
    }
    this.hint = this.picked = undefined;
    for (const view of this.views) view.update(state);
    this.changed();
    if (state.status === 'playing' && state.toMove !== YOU) void this.#moveBot();
  }

  stop() {
    this.#thinking.abort();
    this.#thinking = new AbortController();
  }

  /** @param {number} move */
  play(move) {
    this.state.apply(YOU, move);
    this.resume();
  }

  /** @param {number | undefined} half */
  pick(half) {
    this.picked = half;
    this.changed();
  }

  deal() {
    roll(this.state, this.undone);
    this.resume();
  }

  /** How many steps had been made before the player's last move; 0 if they have made none. */
  lastTurn() {
    const { steps } = this.view;
    const turns = this.view.events().filter(({ toMove, step }) => toMove === YOU && step < steps);
    return turns.at(-1)?.step ?? 0;
  }

  undo() {
    const steps = this.lastTurn();
    while (this.state.steps > steps) takeBack(this.state, this.undone);
    this.resume();
  }

  async suggest() {
    if (this.hint !== undefined) return;
    this.stop();
    const move = await this.#think('strong', YOU, 0);
    if (move === undefined) return;
    this.hint = move;
    this.picked = undefined;
    this.changed();
  }

  async #moveBot() {
    const seat = this.state.toMove;
    const move = await this.#think(this.settings.bot, seat, Number(this.settings.pace));
    if (move === undefined) return;
    this.state.apply(seat, move);
    this.resume();
  }

  /**
   * A bot's move, no sooner than `pace` milliseconds; undefined if the game has moved on meanwhile.
   * @param {string} name
   * @param {number} seat
   * @param {number} pace
   */
  async #think(name, seat, pace) {
    const { signal } = this.#thinking;
    const [bot, view] = [new Bot(name), this.views[seat - 1]];
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, pace));
      const [move] = await Promise.all([bot.chooseAsync(view, { signal }), pause]);
      return signal.aborted ? undefined : move;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
