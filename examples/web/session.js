// One game of the player against bots. It knows no rule, and nothing of the page.
import { Bot, GorakuError } from 'goraku';

/** @import { State } from 'goraku' */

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
   * @param {{ bot: string, pace: number }} settings
   * @param {() => void} changed
   */
  constructor(state, settings, changed) {
    this.state = state;
    /** All that is drawn comes from this, so the page cannot show a secret. */
    this.view = state.view(YOU);
    this.settings = settings;
    this.changed = changed;
  }

  /** Shows the state as it now is, and lets the bots go on from there. */
  resume() {
    this.stop();
    const { state } = this;
    // A finished Goita deal stays on the board until the player asks for the next.
    if (state.status === 'chance' && (state.game === 'yose' || state.steps === 0)) state.roll();
    this.hint = this.picked = undefined;
    this.view.update(state);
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

  /**
   * The rule that a move would break, or '' if it is legal.
   * @param {number} move
   * @param {string} language
   */
  objection(move, language) {
    const trial = this.view.copy();
    try {
      trial.apply(YOU, move);
      return '';
    } catch (error) {
      if (error instanceof GorakuError) return error.text(language);
      throw error;
    } finally {
      trial.free();
    }
  }

  /** @param {number | undefined} half */
  pick(half) {
    this.picked = half;
    this.changed();
  }

  deal() {
    this.state.roll();
    this.resume();
  }

  /** How many steps had been made before the player's last move; 0 if they have made none. */
  lastTurn() {
    const earlier = this.state.copy();
    while (earlier.steps > 0) {
      earlier.undo();
      if (earlier.toMove === YOU) break;
    }
    const { steps } = earlier;
    earlier.free();
    return steps;
  }

  undo() {
    const steps = this.lastTurn();
    while (this.state.steps > steps) this.state.undo();
    this.resume();
  }

  async suggest() {
    const move = await this.#think('strong', YOU, 0);
    if (move === undefined) return;
    this.hint = move;
    this.picked = undefined;
    this.changed();
  }

  async #moveBot() {
    const seat = this.state.toMove;
    const move = await this.#think(this.settings.bot, seat, this.settings.pace);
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
    const [bot, view] = [new Bot(name), this.state.view(seat)];
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, pace));
      const [move] = await Promise.all([bot.chooseAsync(view, { signal }), pause]);
      return signal.aborted ? undefined : move;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      bot.free();
      view.free();
    }
  }
}
