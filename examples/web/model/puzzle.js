// A Goita puzzle, played out against the toughest defence. There are no hidden hands to begin with:
// the other seats play whatever the player's view still allows. Nothing here is stored.
import { Rng, goita } from 'goraku';
import { Play, YOU } from './play.js';

/** @typedef {{ level: number, seed: number }} PuzzleName The library makes it from these. */

export const LEVELS = [1, 2, 3];

/** The day is Japan's, so that everyone has the same puzzle at any moment. */
export function todaysPuzzle() {
  const inJapan = new Date(Date.now() + 9 * 60 * 60 * 1000);
  return { level: 2, seed: Number(inJapan.toISOString().slice(0, 10).replaceAll('-', '')) };
}

/** @param {number} level */
export function anyPuzzle(level) {
  return { level, seed: new Rng().below(1_000_000) };
}

/** @param {PuzzleName} name */
export function linkTo({ level, seed }) {
  return `#puzzle-${level}-${seed}`;
}

/**
 * @param {string} hash
 * @returns {PuzzleName | undefined}
 */
export function linkedPuzzle(hash) {
  const [, level, seed] = hash.match(/^#puzzle-(\d)-(\d{1,15})$/)?.map(Number) ?? [];
  return LEVELS.includes(level) ? { level, seed } : undefined;
}

export class Puzzle extends Play {
  /**
   * @param {PuzzleName} name
   * @param {import('./play.js').Settings} settings
   * @param {() => void} changed
   */
  constructor(name, settings, changed) {
    const view = goita.puzzle(name.level, name.seed);
    super(view, view, changed);
    this.name = name;
    this.settings = settings;
    this.firstStep = view.steps;
    /** The points to be won. */
    this.goal = goita.surePoints(view);
  }

  /** The points that the player is still sure of, or has won. Below the goal, a move was wrong. */
  get points() {
    return this.isOver ? this.view.scores[YOU - 1] : goita.surePoints(this.view);
  }

  get isOver() {
    return this.view.status !== 'playing';
  }

  /** What to show: once the player has been refuted, four hands that fit all that was played. */
  get shown() {
    const isRefuted = this.isOver && this.points < this.goal;
    return isRefuted ? this.view.sample(new Rng(this.name.seed)) : this.view;
  }

  /** Shows the view as it now is, and makes each move that is not the player's to choose. */
  resume() {
    super.resume();
    const { toMove, legalMoves } = this.view;
    if (this.isOver || legalMoves.some(goita.moveParts)) return;
    void this.consider(
      () => this.#bestMove(),
      Number(this.settings.pace),
      (move) => this.make(move, toMove),
    );
  }

  suggest() {
    this.advise(this.#bestMove());
  }

  /**
   * The player's move that is sure of the most, or another seat's that leaves the least. Among
   * equals, an opponent plays and the partner passes.
   */
  #bestMove() {
    const { view } = this;
    const { toMove, rules, possibleMoves } = view;
    const worth = possibleMoves.map((move) => {
      const points = goita.surePoints(view, move);
      const isNatural = (move === goita.PASS) === (toMove !== YOU && rules.side(toMove) === YOU);
      return (toMove === YOU ? points : -points) + Number(isNatural);
    });
    return possibleMoves[worth.indexOf(Math.max(...worth))];
  }
}
