// Goita's score sheet: who won each deal, and how.
import { goita } from 'goraku';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

/**
 * @param {import('goraku').Position} position
 * @returns {import('../page/score-sheet.js').Sheet}
 */
export function goitaSheet(position) {
  const rows = goita.scoreSheet(position).map(({ seat, side, piece, points, reason, ...row }) => {
    const winner = seat ? h('bdi', {}, position.seatName(seat, language)) : words.thrownIn;
    const way = words.waysToWin[reason ?? '']?.(piece ? goita.piece(piece, language).name : '');
    const how = way ? [winner, ' ', h('small', {}, way)] : [winner];
    return { ...row, how, points: [1, 2].map((each) => (each === side ? points : 0)) };
  });
  return { names: words.sides, rows };
}
