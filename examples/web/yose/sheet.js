// Yose's score sheet: the points of each round.
import { chapters } from '../page/log.js';
import { language } from '../words/language.js';

/**
 * @param {import('goraku').Position} position
 * @param {import('goraku').GameEvent[]} events
 * @returns {import('../page/score-sheet.js').Sheet}
 */
export function yoseSheet(position, events) {
  let scores = [0, 0];
  const rows = chapters(events).map((round) => {
    const points = [0, 0];
    for (const { type, seat, amount } of round) if (type === 'points') points[seat - 1] += amount;
    scores = scores.map((score, side) => score + points[side]);
    return { firstStep: round[0].step, how: [], points, scores };
  });
  return { names: [1, 2].map((seat) => position.seatName(seat, language)), rows };
}
