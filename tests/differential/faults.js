// Where goita-core 0.2.3 departs from the rules, each stepped around by name.
import goita from 'goita-core';

const { Yaku } = goita;

const hasYaku = (board, wanted) => board.yakuInfo.some(({ yaku }) => yaku === wanted);

// It scores the piece beside seven pawns once, not twice.
export const isSevenPawns = (board) => hasYaku(board, Yaku.nanashi);

// It ends the match by giving 150 points for ten pawns. We leave the scores as they are.
export const isTenPawns = (board) => hasYaku(board, Yaku.goshigoshi_win);

export function pointsOf(board) {
  const points = board.getFinishState().wonScore;
  return isTenPawns(board) ? 0 : points * (isSevenPawns(board) ? 2 : 1);
}

// Its hidden strings show only the pawns of a hand that won on them. Nobody could work out the score
// from that, so we refuse those.
export const hidesWinningHand = (board, hidden) =>
  board.yakuInfo.some(
    (won) => won.isFinishingPlay && hidden.split(',')[won.playerNo].includes('x'),
  );

// Its canPlay refuses a lone king as the last piece, though its move list has that move.
export function refusesLoneLastKing(board, first, attack) {
  const { turnPlayer: mover, history } = board;
  const firstFits =
    mover.no === history.lastAttacker || first.canBlock(history.lastAttackMove.attack);
  const holdsJustThese = mover.handCounter === 2 && mover.hasKoma(first) && mover.hasKoma(attack);
  return attack.isKing && !first.isKing && holdsJustThese && firstFits;
}

// Its move list has a move twice if either of two kings can make it. No other move may repeat.
export const withoutTwoKingTwins = (texts) =>
  texts.filter((text, i) => !text.includes('8') || texts.indexOf(text) === i);

// Its move list doubles a finish made by receiving. Playing the two pieces scores it afresh.
export function play(board, move) {
  if (move.pass) {
    board.pass();
  } else {
    board.play(move.block, move.attack);
  }
}
