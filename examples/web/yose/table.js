// Yose's table: the stage, between the two theatres.
import { yose } from 'goraku';
import { YOU } from '../model/play.js';
import { h } from '../page/dom.js';
import { chapters } from '../page/log.js';
import { ja } from '../words/ja.js';
import { language, words } from '../words/language.js';
import { describeCards, drawCard, drawCoins } from './cards.js';
import { answerButton, cardMoves, moveButton, whyNoShow } from './turn.js';

/** @import { GameEvent, Position } from 'goraku' */
/** @import { Play } from '../model/play.js' */
/** @import { Card } from './cards.js' */
/** @typedef {ReturnType<typeof yose.table>} Table */
/** @typedef {{ card: Card, copies: number, coins: number }} Stack A troupe's copies of a card. */

/**
 * @param {Position} position
 * @param {GameEvent[]} events
 * @param {Play} [play]
 */
export function drawYose(position, events, play) {
  const table = yose.table(position);
  /** @type {{ choice?: { card: string | null }, cards: { would_copy?: string | null }[] }} */
  const facts = JSON.parse(position.json(language));
  const cards = describeCards(position.rules);
  const byId = (/** @type {unknown} */ id) => cards.find((card) => card.id === id);
  for (const card of cards) {
    const copied = byId(facts.cards[card.number - 1].would_copy);
    card.now = copied ? words.wouldCopy(copied.name, copied.show ?? '') : '';
  }
  const [yours, theirs] = table.seats.map(({ seat, coins, troupe }) => {
    const name = h('h3', {}, h('bdi', {}, position.seatName(seat, language)));
    const points = h('p.points', {}, words.points(position.scores[seat - 1]));
    const owned = [...new Set(troupe)].map((card) => ({
      card: cards[card - 1],
      copies: troupe.filter((other) => other === card).length,
      coins: yose.cardCoins(position, seat, card),
    }));
    return h(
      'section.theatre',
      { 'data-side': seat, 'data-moving': seat === position.toMove },
      h('header', {}, name, drawCoins(coins), points),
      seat === YOU ? drawTroupe(owned, play) : drawRivalTroupe(owned),
    );
  });
  const thisRound = chapters(events).at(-1) ?? [];
  const mainShow = thisRound.some(({ type }) => type === 'main-show-began');
  const sign = position.status === 'over' ? 'curtain' : 'mainShow';
  const stage = drawStage(table, cards, mainShow ? drawBanner(sign) : undefined);
  const isAsked = play && position.toMove === YOU && table.phase === 'choice';
  const question =
    isAsked &&
    (table.choicePlace ? drawCandidates(play, cards) : drawAsker(byId(facts.choice?.card)));
  return h('div.yose', { 'data-phase': table.phase }, theirs, question, stage, yours);
}

/**
 * The card that asks the player a question, which may lie out of sight.
 * @param {Card} [card]
 */
function drawAsker(card) {
  return card && h('section.asker', {}, drawCard(card));
}

/**
 * The cards that the player is asked to choose from, which may lie in a pile that is folded away.
 * @param {Play} play
 * @param {Card[]} cards
 */
function drawCandidates(play, cards) {
  const { legalMoves, rules } = play.view;
  const drawn = legalMoves.flatMap((move) => {
    const choice = yose.moveChoice(rules, move);
    if (choice === yose.DECLINED) return [];
    return drawCard(cards[choice - 1], { buttons: [answerButton(play, move)] });
  });
  const title = h('h3', {}, words.candidates);
  return h('section.candidates', {}, title, h('div.troupe', {}, drawn));
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 * @param {HTMLElement} [banner] It takes the place of the row.
 */
function drawStage(table, cards, banner) {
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
  const deck = pile('deck', table.deckOrderKnown ? words.deckInOrder : words.deck);
  return h(
    'section.stage',
    {},
    h('h3', {}, words.chapter.yose(table.round)),
    banner ?? h('ol.row', {}, row),
    h('div.piles', {}, deck, pile('discards', words.discards)),
  );
}

/** @param {'mainShow' | 'curtain'} sign */
function drawBanner(sign) {
  return h('p.banner', {}, h('b', { lang: 'ja' }, ja[sign]), language !== 'ja' && words[sign]);
}

/**
 * The cards that can be played come first.
 * @param {Stack[]} troupe
 * @param {Play} [play]
 */
function drawTroupe(troupe, play) {
  if (troupe.length === 0) return h('p.small', {}, words.noTroupe);
  const stacks = troupe.map((stack) => {
    if (!play) return { ...stack, buttons: [] };
    const buttons = cardMoves(play)
      .filter(({ card }) => card === stack.card.number)
      .map(({ move, kind }) => moveButton(play, move, words.moves[kind]));
    return { ...stack, buttons, why: whyNoShow(play, stack.card) };
  });
  stacks.sort((a, b) => Math.sign(b.buttons.length) - Math.sign(a.buttons.length));
  const drawn = stacks.map((stack) => drawCard(stack.card, stack));
  return h('div.troupe', {}, drawn);
}

/**
 * The rival's cards fold down to their names, which keeps the row in sight.
 * @param {Stack[]} troupe
 */
function drawRivalTroupe(troupe) {
  if (troupe.length === 0) return drawTroupe(troupe);
  const names = troupe.map(({ card: { name, tints }, copies }) =>
    h('span.nameplate', { style: tints[0] }, h('bdi', {}, name), copies > 1 && `×${copies}`),
  );
  return h('details', { id: 'rival' }, h('summary', {}, names), drawTroupe(troupe));
}
