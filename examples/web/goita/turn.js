// What the player of Goita is asked, and shown to help with it.
import { GoitaBelief, goita } from 'goraku';
import { YOU } from '../model/play.js';
import { h } from '../page/dom.js';
import { CERTAIN, language, percent, words } from '../words/language.js';
import { KINDS, drawNamedPiece } from './pieces.js';

/** @import { GameEvent, Position, View } from 'goraku' */
/** @import { Play } from '../model/play.js' */
/** @import { Session } from '../model/session.js' */
/** @import { Turn } from '../page/games.js' */

/**
 * @param {Session} session
 * @param {GameEvent[]} events
 * @returns {Turn}
 */
export function goitaTurn(session, events) {
  const { view, hint } = session;
  if (view.status === 'chance') return betweenDeals(session, events[events.length - 1]);
  return { ...playTurn(session), detail: hint === undefined ? undefined : drawBelief(view) };
}

/**
 * While a deal is in play.
 * @param {Play} play
 * @returns {Turn}
 */
export function playTurn(play) {
  const { view, hint } = play;
  const labels = new Map([
    [goita.PASS, words.pass],
    [goita.PLAY_ON, words.playOn],
    [goita.REDEAL, words.redeal],
  ]);
  const choices = view.legalMoves
    .filter((move) => labels.has(move))
    .map((move) => {
      const attributes = { 'data-hinted': move === hint, click: () => play.make(move) };
      return h('button.primary', attributes, labels.get(move));
    });
  return { prompt: prompt(play), choices, note: whyNot(play) };
}

/**
 * @param {Session} session
 * @param {GameEvent} ending
 */
function betweenDeals(session, { type, side, amount, text }) {
  const detail = explainPawns(session.view);
  return {
    prompt: type === 'deal-won' ? words.dealWon(side === YOU, amount) : words.nobodyScores,
    note: detail ? '' : text,
    detail,
    choices: [h('button.primary', { click: () => session.deal() }, words.nextDeal)],
  };
}

/**
 * If the deal ended on pawns: the hands that did it, the rule, and how it comes to its points.
 * @param {Position} position
 */
export function explainPawns(position) {
  /** @type {{ result: { shown: number[], rule: string, sum: string } | null }} */
  const { result } = JSON.parse(position.json(language));
  if (!result?.shown.length) return undefined;
  const { seats } = goita.table(position);
  const hands = result.shown.map((seat) =>
    h('div.shown', {}, ...seats[seat - 1].hand.map((piece) => drawNamedPiece(piece))),
  );
  return h('div', { id: 'pawns' }, hands, h('p.rule', {}, result.rule), h('b.sum', {}, result.sum));
}

/** @param {Play} play */
function prompt({ view, picked }) {
  const { phase, attack, attacker } = goita.table(view);
  if (phase === 'five-pawns') return words.fivePawns;
  if (picked !== undefined) return words.chooseAttack;
  if (phase === 'lead') return words.lead;
  const { name } = goita.piece(attack, language);
  if (!view.legalMoves.some(goita.moveParts)) return words.mustPass(name);
  return view.rules.side(attacker) === YOU ? words.receivePartner(name) : words.receive(name);
}

/**
 * Why a piece cannot follow the one that is picked.
 * @param {Play} play
 */
function whyNot({ view, picked }) {
  if (picked === undefined) return '';
  const { hand } = goita.table(view).seats[YOU - 1];
  const [first] = hand.splice(picked, 1);
  const refusals = hand.map((piece) => view.refusal(YOU, goita.move(first, piece), language));
  return refusals.find(Boolean)?.text;
}

/**
 * What the others probably hold, judged from how they have played.
 * @param {View} view
 */
function drawBelief(view) {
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
