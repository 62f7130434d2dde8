// Yose's cards and coins. Every word on a card comes from the library.
import { yose } from 'goraku';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

/** @import { Rules } from 'goraku' */
/** @typedef {ReturnType<typeof describeCards>[0]} Card */

const HUES = [350, 275, 185, 35, 110, 225];

/**
 * Each tag gets a colour, so that what a show needs is seen at a glance.
 * @param {Rules} rules
 */
export function describeCards(rules) {
  const { cards } = yose.deck(rules, language);
  const ids = [...new Set(cards.flatMap(({ tags }) => tags.map(({ id }) => id)))];
  return cards.map((card) => ({
    ...card,
    japanese: yose.card(rules, card.number, 'ja').name,
    /** What it would do as the table stands, if its text cannot say. */
    now: '',
    tints: card.tags.map(({ id }) => `--tint: hsl(${HUES[ids.indexOf(id) % HUES.length]} 55% 34%)`),
  }));
}

/** @param {number} count */
export function drawCoins(count) {
  const coins = count ? Array.from({ length: count }, () => h('i.coin')) : h('i.coin.none');
  const attributes = { role: 'img', 'aria-label': words.coins(count) };
  return h('span.coins', attributes, h('span', {}, coins), h('b', {}, count));
}

/**
 * @param {Card} card
 * @param {{ copies?: number, coins?: number, buttons?: HTMLElement[], why?: string }} [extras]
 */
export function drawCard(card, { copies = 1, coins = 0, buttons = [], why } = {}) {
  const parts = /** @type {const} */ ([
    ['show', card.show],
    ['repertoire', card.passive],
    ['repertoire', card.ability],
    ['fan', card.fan],
  ]).filter(([, text]) => text);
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
    coins > 0 && drawCoins(coins),
    tags.length > 0 && h('p.tags', {}, tags),
    parts.map(([kind, text]) => h(`p.${kind}`, {}, h('b', {}, words.parts[kind]), text)),
    card.now && h('p.now', {}, card.now),
    card.text !== card.generated && h('p.printed', {}, card.text),
    [...card.warnings, why].map((text) => text && h('p.why', {}, text)),
  );
}

/**
 * What the library finds on a deck's cards that can never happen.
 * @param {Rules} rules
 */
export function deckWarnings(rules) {
  const { cards } = yose.deck(rules, language);
  return cards.flatMap(({ name, warnings }) => warnings.map((text) => words.about(name, text)));
}

/** @param {Rules} rules */
export function deckLegend(rules) {
  const cards = describeCards(rules).map((card) => drawCard(card, { copies: card.copies }));
  const summary = h('summary', {}, words.cardsOf(yose.deck(rules, language).name));
  return h('details', {}, summary, h('div.troupe', {}, cards));
}
