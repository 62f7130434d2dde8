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
  /** @type {(label: string, isCurrent: boolean, choose: () => PuzzleName) => HTMLElement} */
  const button = (label, isCurrent, choose) =>
    h('button', { 'aria-current': isCurrent, click: () => goToPuzzle(choose()) }, label);
  const levels = LEVELS.map((level) =>
    button(words.level(level), !isTodays && level === name.level, () => anyPuzzle(level)),
  );
  find('#puzzles').replaceChildren(button(words.today, isTodays, todaysPuzzle), ...levels);
}

/**
 * How the puzzle stands, whoever is to move.
 * @param {Puzzle} puzzle
 */
export function puzzleNote({ goal, points, isOver, firstStep, view }) {
  if (points < goal) return isOver ? words.handsThatFit : words.wrongMove(goal);
  return view.steps === firstStep ? words.task(goal) : '';
}

/** @param {Puzzle} puzzle */
export function puzzleTurn(puzzle) {
  if (!puzzle.isOver) return playTurn(puzzle);
  const { goal, points, name, firstStep } = puzzle;
  const [prompt, label, click] =
    points < goal
      ? [words.refuted(points, goal), words.tryAgain, () => puzzle.goBack(firstStep)]
      : [words.solved(points), words.nextPuzzle, () => goToPuzzle(anyPuzzle(name.level))];
  return { prompt, choices: [h('button.primary', { click }, label)] };
}
