// One game of the player against bots. It knows no rule, and nothing of the page.
import { Bot } from 'goraku';
import { roll, takeBack } from './chance.js';
import { Play, YOU } from './play.js';

/** @import { State } from 'goraku' */
/** @import { Undone } from './chance.js' */

/** A new one for each hint and verdict, and seeded, so that one position always gets one answer. */
export function adviser() {
  return new Bot('strong', 1);
}

export class Session extends Play {
  /**
   * @param {State} state
   * @param {Undone} undone
   * @param {import('./play.js').Settings} settings
   * @param {{ changed: () => void, moved: () => void }} listeners The first hears of all that is to
   *   be drawn, and the second only of steps made or undone.
   */
  constructor(state, undone, settings, { changed, moved }) {
    const views = Array.from({ length: state.rules.seats }, (_, index) => state.view(index + 1));
    super(state, views[YOU - 1], changed);
    this.state = state;
    /** What each seat knows. They are kept, since a view takes only the steps that are new. */
    this.views = views;
    this.undone = undone;
    this.settings = settings;
    this.moved = moved;
  }

  /** Shows the state as it now is, and lets the bots go on from there. */
  resume() {
    const { state, settings } = this;
    // A finished Goita deal stays on the board until the player asks for the next.
    while (state.status === 'chance' && (state.game === 'yose' || state.steps === 0)) {
      roll(state, this.undone);
    }
    if (state.steps !== this.view.steps) this.moved();
    for (const view of this.views) view.update(state);
    super.resume();

    const seat = state.toMove;
    if (state.status !== 'playing' || seat === YOU) return;
    void this.consider(
      (signal) => new Bot(settings.bot).chooseAsync(this.views[seat - 1], { signal }),
      Number(settings.pace),
      (move) => this.make(move, seat),
    );
  }

  deal() {
    roll(this.state, this.undone);
    this.resume();
  }

  /** @param {number} step */
  goBack(step) {
    while (this.state.steps > step) takeBack(this.state, this.undone);
    this.resume();
  }

  suggest() {
    this.stop();
    void this.consider(
      (signal) => adviser().chooseAsync(this.view, { signal }),
      0,
      (move) => this.advise(move),
    );
  }
}
