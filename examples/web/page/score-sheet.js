// A row for each deal or round, with what each side made and its running total.
import { goita } from 'goraku';
import { language, words } from '../words/language.js';
import { find, h } from './dom.js';
import { chapters } from './log.js';

/** @import { GameEvent, Position } from 'goraku' */

/**
 * @param {Position} position
 * @param {GameEvent[]} events
 * @param {(step: number) => void} [seek] With this, each row leads to its first step.
 */
export function drawScoreSheet(position, events, seek) {
  const { names, rows } =
    position.game === 'goita' ? goitaSheet(position) : yoseSheet(position, events);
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

/** @param {Position} position */
function goitaSheet(position) {
  const rows = goita.scoreSheet(position).map(({ seat, side, piece, points, reason, ...row }) => {
    const winner = seat ? h('bdi', {}, position.seatName(seat, language)) : words.thrownIn;
    const way = words.waysToWin[reason ?? '']?.(piece ? goita.piece(piece, language).name : '');
    const how = way ? [winner, ' ', h('small', {}, way)] : [winner];
    return { ...row, how, points: [1, 2].map((each) => (each === side ? points : 0)) };
  });
  return { names: words.sides, rows };
}

/**
 * @param {Position} position
 * @param {GameEvent[]} events
 */
function yoseSheet(position, events) {
  let scores = [0, 0];
  const rows = chapters(events).map((round) => {
    const points = [0, 0];
    for (const { type, seat, amount } of round) if (type === 'points') points[seat - 1] += amount;
    scores = scores.map((score, side) => score + points[side]);
    return { firstStep: round[0].step, how: [], points, scores };
  });
  return { names: [1, 2].map((seat) => position.seatName(seat, language)), rows };
}
