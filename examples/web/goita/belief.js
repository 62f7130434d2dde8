// What the others probably hold, judged from how they have played.
import { GoitaBelief } from 'goraku';
import { h } from '../page/dom.js';
import { CERTAIN, language, percent, words } from '../words/language.js';
import { KINDS, drawNamedPiece } from './pieces.js';

/** @param {import('goraku').View} view */
export function drawBelief(view) {
  const belief = new GoitaBelief(view);
  const rows = [2, 3, 4].map((seat) => {
    const name = h('th', {}, h('bdi', {}, view.seatName(seat, language)));
    const cells = KINDS.map((piece) => drawChance(belief.holds(seat, piece)));
    return h('tr', { 'data-side': view.rules.side(seat) }, name, cells);
  });
  const heads = KINDS.map((piece) => h('th', {}, drawNamedPiece(piece)));
  return h(
    'table',
    { id: 'belief' },
    h('caption', {}, words.belief),
    h('thead', {}, h('tr', {}, h('td'), heads)),
    h('tbody', {}, rows),
  );
}

/** @param {number} chance */
function drawChance(chance) {
  return h('td', { style: `--chance: ${chance / CERTAIN}` }, percent(chance) || '–');
}
