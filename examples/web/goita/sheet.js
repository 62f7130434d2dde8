// Goita's score sheet: who won each deal, and on which piece.
import { goita } from 'goraku';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

/**
 * @param {import('goraku').Position} position
 * @returns {import('../page/score-sheet.js').Sheet}
 */
export function goitaSheet(position) {
  const rows = goita.scoreSheet(position).map(({ seat, side, piece, points, ...row }) => {
    const winner = seat ? h('bdi', {}, position.seatName(seat, language)) : words.thrownIn;
    const how = piece ? [winner, ' ', h('small', {}, goita.piece(piece, language).name)] : [winner];
    return { ...row, how, points: [1, 2].map((each) => (each === side ? points : 0)) };
  });
  return { names: words.sides, rows };
}
