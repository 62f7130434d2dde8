// Goita's board and the player's hand. What may be clicked comes from the legal moves alone.
import { goita } from 'goraku';
import { YOU } from '../model/play.js';
import { Puzzle } from '../model/puzzle.js';
import { h } from '../page/dom.js';
import { chapters } from '../page/log.js';
import { language, words } from '../words/language.js';
import { drawLabelledPiece, drawNamedPiece, drawPiece } from './pieces.js';

/** @import { GameEvent, Position } from 'goraku' */
/** @import { Play } from '../model/play.js' */
/** @typedef {ReturnType<typeof goita.table>} Table */
/** @typedef {Table['seats'][0]} Seat */

const SLOTS = 8;

/**
 * @param {Position} position
 * @param {GameEvent[]} events
 * @param {Play} [play]
 */
export function drawGoita(position, events, play) {
  const table = goita.table(position);
  const thisDeal = chapters(events).at(-1) ?? [];
  // The player's hand lies apart from the board only while it can be played.
  const apart = play && table.phase !== 'idle' ? YOU : 0;
  const seats = table.seats.map((seat) =>
    drawSeat(position, table, seat.seat === apart ? { ...seat, hand: [] } : seat, thisDeal),
  );
  return h(
    'div.goita',
    { 'data-phase': table.phase },
    h('div.board', {}, drawCorners(position, play), seats, drawCentre(table, thisDeal)),
    play && apart > 0 && drawHand(play, table.seats[YOU - 1].hand),
  );
}

/**
 * The scores, or what a puzzle asks for.
 * @param {Position} position
 * @param {Play} [play]
 */
function drawCorners({ scores, rules }, play) {
  /** @type {(side: number, label: string, points: number, rest: string) => HTMLElement} */
  const corner = (side, label, points, rest) =>
    h('p.score', { 'data-side': side }, h('span', {}, label), h('b', {}, points), rest);
  if (play instanceof Puzzle) return [corner(YOU, words.goal, play.goal, '')];
  return scores.map((score, at) =>
    corner(at + 1, words.sides[at], score, ` / ${rules.options.target}`),
  );
}

/**
 * @param {Play} play
 * @param {number[]} hand
 */
function drawHand(play, hand) {
  const pieces = hand.map((piece, at) => drawLabelledPiece(piece, handButton(play, hand, at)));
  return h('div.hand', { role: 'group', 'aria-label': words.yourHand }, pieces);
}

/**
 * @param {Position} position
 * @param {Table} table
 * @param {Seat} seat
 * @param {GameEvent[]} events
 */
function drawSeat(position, table, seat, events) {
  const number = seat.seat;
  const name = position.seatName(number, language);
  const side = position.rules.side(number);
  const sinceAttack = events.slice(
    events.map(({ type }) => type !== 'passed').lastIndexOf(true) + 1,
  );
  const hidden = seat.hand.filter((piece) => piece === goita.HIDDEN);
  return h(
    'section.seat',
    {
      'data-seat': number,
      'data-side': side,
      'data-moving': number === position.toMove,
      'aria-label': name,
    },
    h(
      'h3',
      {},
      h('bdi', {}, name),
      side === YOU && number !== YOU && h('small.partner', {}, words.partner),
      number === events[0]?.seat && events[0].type === 'dealt' && h('small', {}, words.dealer),
      seat.declaredPawns && h('small', {}, words.declared),
    ),
    h('div.played', {}, drawSlots(table, seat, events)),
    number !== YOU &&
      h(
        'div.held',
        {},
        hidden.map((piece) => drawPiece(piece)),
      ),
    sinceAttack.some((event) => event.seat === number) && h('p.passed', {}, words.pass),
  );
}

/**
 * The pieces played. A hand that is open lies in the slots that are left, which it just fills.
 * @param {Table} table
 * @param {Seat} seat
 * @param {GameEvent[]} events
 */
function drawSlots({ attacker, phase }, { seat, hand, played, declaredPawns }, events) {
  const latest = events.at(-1);
  const justPlayed = latest?.seat === seat && ['led', 'received'].includes(latest.type);
  const won = events.some((event) => event.type === 'deal-won' && event.seat === seat);
  const endedDeal = phase === 'idle' && (won || (declaredPawns && latest?.type === 'game-over'));
  const open = hand.filter((piece) => piece !== goita.HIDDEN);
  const pieces = [
    ...played.map(({ piece, faceDown }, index) =>
      drawPiece(piece, {
        'data-down': faceDown,
        'data-attack': seat === attacker && index === played.length - 1,
        'data-new': justPlayed && index >= played.length - 2,
      }),
    ),
    ...open.map((piece) => drawPiece(piece, { 'data-held': endedDeal ? 'won' : 'open' })),
  ];
  return Array.from({ length: SLOTS }, (_, index) => pieces[index] ?? h('span.slot'));
}

/**
 * The attack that stands, or what the deal scored.
 * @param {Table} table
 * @param {GameEvent[]} events
 */
function drawCentre({ attack }, events) {
  const won = events.find(({ type }) => type === 'deal-won');
  if (won) return h('p.centre.won', { 'data-side': won.side }, h('b', {}, `+${won.amount}`));
  return h('div.centre', {}, attack ? [words.attack, drawNamedPiece(attack)] : []);
}

/**
 * A play takes two clicks: the first piece, whose place in the hand is `picked`, then the attack.
 * @param {Play} play
 * @param {number[]} hand
 * @param {number} index
 */
function handButton(play, hand, index) {
  const { picked, hint, view } = play;
  const piece = hand[index];
  if (picked === undefined) {
    const hinted = hint === undefined ? null : goita.moveParts(hint);
    return {
      disabled: !view.legalMoves.some((move) => goita.moveParts(move)?.first === piece),
      'data-hinted': index === hand.indexOf(hinted?.first ?? goita.HIDDEN),
      click: () => play.pick(index),
    };
  }
  if (index === picked) return { 'aria-pressed': true, click: () => play.pick(undefined) };
  const move = goita.move(hand[picked], piece);
  return {
    disabled: !view.legalMoves.includes(move),
    'data-hinted': move === hint,
    click: () => play.make(move),
  };
}
