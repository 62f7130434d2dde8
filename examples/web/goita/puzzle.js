// What is said of a puzzle, and the way to the others.
import { LEVELS, anyPuzzle, linkTo, todaysPuzzle } from '../model/puzzle.js';
import { find, h } from '../page/dom.js';
import { words } from '../words/language.js';
import { playTurn } from './turn.js';

/** @import { Puzzle, PuzzleName } from '../model/puzzle.js' */

/** @param {PuzzleName} name */
export function goToPuzzle(name) {
  location.hash = linkTo(name);
}

/** @param {Puzzle} puzzle */
export function drawPuzzleMenu({ name }) {
  const isTodays = linkTo(name) === linkTo(todaysPuzzle());
  const levels = LEVELS.map((level) => {
    const click = () => goToPuzzle(anyPuzzle(level));
    return h(
      'button',
      { 'aria-current': !isTodays && level === name.level, click },
      words.level(level),
    );
  });
  const click = () => goToPuzzle(todaysPuzzle());
  find('#puzzles').replaceChildren(
    h('button', { 'aria-current': isTodays, click }, words.today),
    ...levels,
  );
}

/**
 * @param {Puzzle} puzzle
 * @returns {import('../page/games.js').Turn}
 */
export function puzzleTurn(puzzle) {
  const { goal, points, isOver, name, firstStep, view } = puzzle;
  const failed = points < goal;
  if (!isOver) {
    const turn = playTurn(puzzle);
    const task = view.steps === firstStep ? words.task(goal) : '';
    return { ...turn, note: turn.note || (failed ? words.wrongMove(goal) : task) };
  }
  const again = () => puzzle.goBack(firstStep);
  const another = () => goToPuzzle(anyPuzzle(name.level));
  return {
    prompt: failed ? words.refuted(points, goal) : words.solved(points),
    note: failed ? words.handsThatFit : '',
    choices: [
      failed
        ? h('button.primary', { click: again }, words.tryAgain)
        : h('button.primary', { click: another }, words.nextPuzzle),
    ],
  };
}
