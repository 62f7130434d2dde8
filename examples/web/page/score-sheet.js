// A row for each deal or round, with what each side made and its running total.
import { words } from '../words/language.js';
import { find, h } from './dom.js';
import { GAMES } from './games.js';

/** @import { GameEvent, Position } from 'goraku' */

/**
 * @typedef {object} Sheet
 * @property {string[]} names Of the two sides.
 * @property {{ firstStep: number, how: (Node | string)[], points: number[], scores: number[] }[]} rows
 */

/**
 * @param {Position} position
 * @param {GameEvent[]} events
 * @param {(step: number) => void} [seek] With this, each row leads to its first step.
 */
export function drawScoreSheet(position, events, seek) {
  const { names, rows } = GAMES[position.game].sheet(position, events);
  const heads = names.map((name, side) => h('th', { 'data-side': side + 1 }, h('bdi', {}, name)));
  const lines = rows.map(({ firstStep, how, points, scores }, index) => {
    const title = words.chapter[position.game](index + 1);
    const label = seek ? h('button', { click: () => seek(firstStep) }, title) : title;
    const cells = scores.map((score, side) => {
      const gain = points[side] !== 0 && h('small', {}, words.signed(points[side]));
      return h('td', { 'data-side': side + 1 }, gain, h('b', {}, score));
    });
    return h('tr', {}, h('th', {}, label), h('td', {}, how), cells);
  });
  const head = h('thead', {}, h('tr', {}, h('td'), h('td'), heads));
  find('#sheet').replaceChildren(head, h('tbody', {}, lines));
}
