// All that has happened, in the library's sentences.
import { words } from '../words/language.js';
import { find, h } from './dom.js';

/** @import { Game, GameEvent } from 'goraku' */

/**
 * A game's events, split into Goita's deals or Yose's rounds.
 * @param {GameEvent[]} events
 */
export function chapters(events) {
  const all = /** @type {GameEvent[][]} */ ([]);
  for (const event of events) {
    const opens = ['dealt', 'round-began'].includes(event.type) || event.reason === 'result-given';
    if (opens || all.length === 0) all.push([]);
    all[all.length - 1].push(event);
  }
  return all;
}

/**
 * What follows from every move of its kind, the log says quietly.
 * @param {GameEvent} event
 */
function isDetail({ type, reason }) {
  if (type === 'discarded') return reason === 'raise' || reason === 'show';
  return type === 'refilled' || type === 'row-coins-moved';
}

/**
 * The details are told only where there is nothing else, as in a Refill.
 * @param {GameEvent[]} events
 */
export function headlines(events) {
  const main = events.filter((event) => !isDetail(event));
  return (main.length > 0 ? main : events).map(({ text }) => text).join(words.space);
}

/**
 * What has happened since the player's last move, or else what that move did. Each sentence is a
 * piece of its own, so that a small screen drops it whole.
 * @param {GameEvent[]} events
 * @param {number} seen How many steps came before that move.
 */
export function drawNews(events, seen) {
  const fresh = events.filter((event) => event.step > seen && !isDetail(event));
  const replies = fresh.filter(({ step }) => step > seen + 1);
  const news = h('p', {}, (replies.length > 0 ? replies : fresh).map(drawSentence));
  // A screen reader reads out each change.
  if (find('#news').textContent !== news.textContent) find('#news').replaceChildren(news);
}

/**
 * A line for each step, the latest first.
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {number} seen The steps after this many stand out.
 */
export function drawLog(game, events, seen) {
  const sections = chapters(events).map((events, index) => {
    const lines = [...new Set(events.map(({ step }) => step))].map((step) => {
      const sentences = events.filter((event) => event.step === step).map(drawSentence);
      return h('li', { 'data-fresh': step > seen }, sentences);
    });
    return h(
      'section',
      {},
      h('h3', {}, words.chapter[game](index + 1)),
      h('ol', {}, lines.reverse()),
    );
  });
  find('#log').replaceChildren(...sections.reverse());
}

/** @param {GameEvent} event */
function drawSentence(event) {
  const attributes = { 'data-type': event.type, 'data-quiet': isDetail(event) };
  return h('span', attributes, event.text + words.space);
}
