// What a match and a puzzle share: the player's view, the move being made, undo and redo.

/** @import { State, View } from 'goraku' */
/** @typedef {{ bot: string, pace: string }} Settings */

/** The player's seat, and so their side. */
export const YOU = 1;

/**
 * For each of the player's moves, how many steps came before it.
 * @param {State | View} position
 */
export function turnsTaken(position) {
  const turns = position.events().filter(({ toMove }) => toMove === YOU);
  return [...new Set(turns.map(({ step }) => step))].filter((step) => step < position.steps);
}

/** @param {State | View} position */
function offersChoice(position) {
  return position.toMove === YOU && position.legalMoves.length > 1;
}

export class Play {
  /**
   * The move that is suggested.
   * @type {number | undefined}
   */
  hint;
  /**
   * The first half of a move that takes two clicks.
   * @type {number | undefined}
   */
  picked;
  /** The steps before this one are not the player's to undo. */
  firstStep = 0;
  #waiting = new AbortController();

  /**
   * @param {State | View} position What moves are made on.
   * @param {View} view All that is drawn comes from this, so the page cannot show a secret.
   * @param {() => void} changed
   */
  constructor(position, view, changed) {
    this.position = position;
    this.view = view;
    this.changed = changed;
  }

  /** Shows the position as it now is. */
  resume() {
    this.stop();
    this.hint = this.picked = undefined;
    this.changed();
  }

  /** Gives up whatever is being thought about. */
  stop() {
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  /**
   * @param {number} move
   * @param {number} [seat]
   */
  make(move, seat = YOU) {
    this.position.apply(seat, move);
    this.resume();
  }

  /** @param {number | undefined} half */
  pick(half) {
    this.picked = half;
    this.changed();
  }

  /** @param {number} move */
  advise(move) {
    this.hint = move;
    this.pick(undefined);
  }

  /** How many steps came before the player's last move that was not forced, if there is one. */
  lastChoice() {
    const earlier = this.view.copy();
    return turnsTaken(this.view)
      .filter((step) => step >= this.firstStep)
      .reverse()
      .find((step) => {
        earlier.seek(step);
        return offersChoice(earlier);
      });
  }

  /** Puts back the piece that is picked up, or else goes back to the player's last choice. */
  undo() {
    if (this.picked !== undefined) this.pick(undefined);
    else this.goBack(this.lastChoice() ?? this.view.steps);
  }

  /** @param {number} step */
  goBack(step) {
    this.position.seek(step);
    this.resume();
  }

  /** Goes on to the player's next choice, as things went before they were undone. */
  redo() {
    const { position } = this;
    while (position.steps < position.lastStep) {
      position.seek(position.steps + 1);
      if (offersChoice(position)) break;
    }
    this.resume();
  }

  /**
   * Hands on the move that `think` finds, after `pace` milliseconds at least, unless stopped first.
   * @param {(signal: AbortSignal) => Promise<number> | number} think
   * @param {number} pace
   * @param {(move: number) => void} use
   */
  async consider(think, pace, use) {
    const { signal } = this.#waiting;
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, pace));
      const [move] = await Promise.all([think(signal), pause]);
      if (!signal.aborted) use(move);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}
