// Yose's table. Every word on a card, every price and every legal move comes from the library.
import { yose } from 'goraku';
import { h } from './dom.js';
import { YOU } from './session.js';
import { WORDS } from './words.js';

/** @import { GameEvent, Rules } from 'goraku' */
/** @import { Session } from './session.js' */
/** @import { Language } from './words.js' */
/** @typedef {ReturnType<typeof yose.table>} Table */
/** @typedef {ReturnType<typeof describeCards>[0]} Card */

const HUES = [350, 275, 185, 35, 110, 225];

/**
 * @param {Session} session
 * @param {GameEvent[]} _events
 * @param {Language} language
 */
export function drawYose(session, _events, language) {
  const { view } = session;
  const words = WORDS[language];
  const table = yose.table(view);
  const cards = describeCards(view.rules, language);
  const legal = view.legalMoves;
  const onCards = legal.some((move) => yose.moveParts(move).card > 0);

  const choices = [];
  let prompt = onCards ? words.mainShowTurn : words.nothingToShow;
  if (table.phase === 'after-action') prompt = words.afterAction;
  if (table.phase === 'action' && view.toMove === YOU) {
    const [{ card }] = table.row;
    prompt = words.action(cards[card - 1].name, legal.includes(yose.HIRE), onCards);
    choices.push(moveButton(session, yose.HIRE, words.hire(yose.price(view, YOU, card)), language));
    choices.push(moveButton(session, yose.RAISE, words.raise, language));
  }
  if (legal.includes(yose.DONE)) choices.push(moveButton(session, yose.DONE, words.done, language));

  const [yours, theirs] = table.seats.map((seat) => drawTheatre(session, seat, cards, language));
  return {
    table: h('div.yose', {}, theirs, drawStage(table, cards, language), yours),
    prompt,
    choices,
    note: '',
  };
}

/**
 * Each tag gets a colour, so that what a show needs is seen at a glance.
 * @param {Rules} rules
 * @param {Language} language
 */
function describeCards(rules, language) {
  const { cards } = yose.deck(rules, language);
  const ids = [...new Set(cards.flatMap(({ tags }) => tags.map(({ id }) => id)))];
  return cards.map((card) => ({
    ...card,
    japanese: yose.card(rules, card.number, 'ja').name,
    tints: card.tags.map(({ id }) => `--tint: hsl(${HUES[ids.indexOf(id) % HUES.length]} 55% 34%)`),
  }));
}

/**
 * @param {Session} session
 * @param {number} move
 * @param {string} label
 * @param {Language} language
 */
function moveButton(session, move, label, language) {
  const legal = session.view.legalMoves.includes(move);
  const attributes = {
    disabled: !legal,
    title: legal && session.view.moveText(move, language),
    'data-hinted': move === session.hint,
    click: () => session.play(move),
  };
  return h('button.primary', attributes, label);
}

/**
 * @param {number} count
 * @param {Language} language
 */
function drawCoins(count, language) {
  const coins = count ? Array.from({ length: count }, () => h('i.coin')) : h('i.coin.none');
  const attributes = { role: 'img', 'aria-label': WORDS[language].coins(count) };
  return h('span.coins', attributes, h('span', {}, coins), h('b', {}, count));
}

/**
 * @param {Card} card
 * @param {Language} language
 * @param {number} [copies]
 * @param {HTMLElement[]} [buttons]
 */
function drawCard(card, language, copies = 1, buttons = []) {
  const words = WORDS[language];
  const parts = Object.entries({
    show: [card.show],
    repertoire: [card.passive, card.ability],
    fan: [card.fan],
  }).map(
    ([kind, texts]) =>
      texts.some(Boolean) &&
      h(`p.${kind}`, {}, h('b', {}, words.parts[kind]), texts.join(' ').trim()),
  );
  // A card's text repeats its parts, unless the deck file gave it words of its own.
  const part = card.show ?? card.passive ?? card.ability ?? card.fan;
  const ownWords = !part || !card.text.includes(part);
  const tags = card.tags.map(({ name }, index) => h('bdi', { style: card.tints[index] }, name));
  return h(
    'article.card',
    { style: card.tints[0] },
    h(
      'h4',
      {},
      h('span.cost', { role: 'img', 'aria-label': words.cost(card.cost) }, card.cost),
      h('bdi', {}, card.name),
      card.japanese !== card.name && h('bdi.kanji', { lang: 'ja' }, card.japanese),
    ),
    copies > 1 && h('span.copies', {}, `×${copies}`),
    buttons.length > 0 && h('div.buttons', {}, buttons),
    tags.length > 0 && h('p.tags', {}, tags),
    parts,
    ownWords && h('p.printed', {}, card.text),
  );
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 * @param {Language} language
 */
function drawStage(table, cards, language) {
  const words = WORDS[language];
  const row = table.row.map(({ card, coins }, index) => {
    const label = { 'data-label': index === 0 ? words.onOffer : words.later };
    return h('li', label, drawCard(cards[card - 1], language), drawCoins(coins, language));
  });
  /**
   * @param {'deck' | 'discards'} id
   * @param {string} label
   */
  const pile = (id, label) => {
    const names = table[id].map((card) => cards[card - 1].name).join(words.comma);
    return h('details', { id }, h('summary', {}, `${label} (${table[id].length})`), names);
  };
  const sign = table.phase === 'idle' ? 'curtain' : 'mainShow';
  const banner = h(
    'p.banner',
    {},
    h('b', { lang: 'ja' }, WORDS.ja[sign]),
    language !== 'ja' && words[sign],
  );
  const deck = pile('deck', table.deckOrderKnown ? words.deckInOrder : words.deck);
  return h(
    'section.stage',
    {},
    h('h3', {}, words.round(table.round)),
    row.length > 0 ? h('ol.row', {}, row) : banner,
    h('div.piles', {}, deck, pile('discards', words.discards)),
  );
}

/**
 * @param {Session} session
 * @param {Table['seats'][0]} seat
 * @param {Card[]} cards
 * @param {Language} language
 */
function drawTheatre(session, { seat, coins, troupe }, cards, language) {
  const { view } = session;
  const words = WORDS[language];
  const drawn = [...new Set(troupe)].map((card) => {
    const buttons = /** @type {const} */ (['show', 'use'])
      .filter((kind) => seat === YOU && view.legalMoves.includes(yose.move(kind, card)))
      .map((kind) => moveButton(session, yose.move(kind, card), words.moves[kind], language));
    const copies = troupe.filter((other) => other === card).length;
    return drawCard(cards[card - 1], language, copies, buttons);
  });
  let body = h('div.troupe', {}, drawn);
  if (troupe.length === 0) body = h('p.small', {}, words.noTroupe);
  else if (seat !== YOU) {
    // The rival's cards fold down to their names, which keeps the row in sight.
    const names = troupe
      .map((card) => cards[card - 1])
      .map(({ name, tints }) => h('bdi.nameplate', { style: tints[0] }, name));
    body = h('details', { id: 'rival' }, h('summary', {}, names), body);
  }
  const name = h('h3', {}, h('bdi', {}, view.headers[`player.${seat}`]));
  const points = h('p.points', {}, words.points(view.scores[seat - 1]));
  const header = h('header', {}, name, drawCoins(coins, language), points);
  return h(
    'section.theatre',
    { 'data-side': seat, 'data-moving': seat === view.toMove },
    header,
    body,
  );
}

/**
 * @param {Rules} rules
 * @param {Language} language
 */
export function deckLegend(rules, language) {
  const cards = describeCards(rules, language).map((card) => drawCard(card, language, card.copies));
  const summary = h('summary', {}, WORDS[language].cardsOf(yose.deck(rules, language).name));
  return h('details', {}, summary, h('div.troupe', {}, cards));
}
