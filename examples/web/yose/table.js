// Yose's table: the stage, between the two theatres.
import { yose } from 'goraku';
import { YOU } from '../model/session.js';
import { h } from '../page/dom.js';
import { ja } from '../words/ja.js';
import { language, words } from '../words/language.js';
import { describeCards, drawCard, drawCoins } from './cards.js';
import { cardMoves, moveButton } from './turn.js';

/** @import { GameEvent, Position } from 'goraku' */
/** @import { Session } from '../model/session.js' */
/** @import { Card } from './cards.js' */
/** @typedef {ReturnType<typeof yose.table>} Table */

/**
 * @param {Position} position
 * @param {GameEvent[]} _events
 * @param {Session} [session]
 */
export function drawYose(position, _events, session) {
  const table = yose.table(position);
  const cards = describeCards(position.rules);
  const [yours, theirs] = table.seats.map(({ seat, coins, troupe }) => {
    const name = h('h3', {}, h('bdi', {}, position.seatName(seat, language)));
    const points = h('p.points', {}, words.points(position.scores[seat - 1]));
    const owned = troupe.map((card) => cards[card - 1]);
    return h(
      'section.theatre',
      { 'data-side': seat, 'data-moving': seat === position.toMove },
      h('header', {}, name, drawCoins(coins), points),
      seat === YOU ? drawTroupe(owned, session) : drawRivalTroupe(owned),
    );
  });
  return h('div.yose', {}, theirs, drawStage(table, cards, position.status === 'over'), yours);
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 * @param {boolean} over
 */
function drawStage(table, cards, over) {
  const row = table.row.map(({ card, coins }, index) => {
    const label = { 'data-label': index === 0 ? words.onOffer : words.later };
    return h('li', label, drawCard(cards[card - 1]), drawCoins(coins));
  });
  /**
   * @param {'deck' | 'discards'} id
   * @param {string} label
   */
  const pile = (id, label) => {
    const names = table[id].map((card) => cards[card - 1].name).join(words.comma);
    return h('details', { id }, h('summary', {}, words.pile(label, table[id].length)), names);
  };
  const sign = over ? 'curtain' : 'mainShow';
  const banner = h(
    'p.banner',
    {},
    h('b', { lang: 'ja' }, ja[sign]),
    language !== 'ja' && words[sign],
  );
  const deck = pile('deck', table.deckOrderKnown ? words.deckInOrder : words.deck);
  return h(
    'section.stage',
    {},
    h('h3', {}, words.chapter.yose(table.round)),
    table.phase === 'main-show' || (over && row.length === 0) ? banner : h('ol.row', {}, row),
    h('div.piles', {}, deck, pile('discards', words.discards)),
  );
}

/**
 * The cards that can be played come first.
 * @param {Card[]} troupe
 * @param {Session} [session]
 */
function drawTroupe(troupe, session) {
  if (troupe.length === 0) return h('p.small', {}, words.noTroupe);
  const moves = session ? cardMoves(session) : [];
  const kinds = [...new Set(troupe)].map((card) => ({
    card,
    copies: countIn(troupe, card),
    buttons: moves
      .filter((move) => move.card === card.number)
      .flatMap(({ move, kind }) => (session ? moveButton(session, move, words.moves[kind]) : [])),
  }));
  kinds.sort((a, b) => Math.sign(b.buttons.length) - Math.sign(a.buttons.length));
  const drawn = kinds.map(({ card, copies, buttons }) => drawCard(card, copies, buttons));
  return h('div.troupe', {}, drawn);
}

/**
 * The rival's cards fold down to their names, which keeps the row in sight.
 * @param {Card[]} troupe
 */
function drawRivalTroupe(troupe) {
  if (troupe.length === 0) return drawTroupe(troupe);
  const names = [...new Set(troupe)].map((card) => {
    const copies = countIn(troupe, card);
    const name = h('bdi', {}, card.name);
    return h('span.nameplate', { style: card.tints[0] }, name, copies > 1 && `×${copies}`);
  });
  return h('details', { id: 'rival' }, h('summary', {}, names), drawTroupe(troupe));
}

/**
 * @param {Card[]} troupe
 * @param {Card} card
 */
function countIn(troupe, card) {
  return troupe.filter((other) => other === card).length;
}
