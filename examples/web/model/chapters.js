// A game's events, split into Goita's deals or Yose's rounds.

/** @import { GameEvent } from 'goraku' */

/** @param {GameEvent[]} events */
export function chapters(events) {
  const all = /** @type {GameEvent[][]} */ ([]);
  for (const event of events) {
    const opens = ['dealt', 'round-began'].includes(event.type) || event.reason === 'result-given';
    if (opens || all.length === 0) all.push([]);
    all[all.length - 1].push(event);
  }
  return all;
}
