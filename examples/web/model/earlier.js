// The games that newer ones replaced, so that any of them can be got back.
import { State } from 'goraku';
import { recall, remember } from './storage.js';

/** @import { Game } from 'goraku' */
/** @typedef {{ game: Game, record: string, scores: number[], over: boolean, time: number }} Earlier */

const KEPT = 20;

/** @returns {Earlier[]} The latest first. */
export function earlierGames() {
  return JSON.parse(recall('earlier') ?? '[]');
}

/**
 * Keeps the stored game of this kind, which is about to be replaced.
 * @param {Game} game
 */
export function keepEarlier(game) {
  const record = recall(game);
  if (!record) return undefined;
  const kept = { game, record, time: Date.now(), ...standing(record) };
  remember('earlier', JSON.stringify([kept, ...allBut(kept)].slice(0, KEPT)));
  return kept;
}

/** @param {Earlier} earlier */
export function takeEarlier(earlier) {
  const state = State.read(earlier.record);
  remember('earlier', JSON.stringify(allBut(earlier)));
  return state;
}

/** @param {Earlier} earlier */
function allBut({ record }) {
  return earlierGames().filter((other) => other.record !== record);
}

/** @param {string} record */
function standing(record) {
  try {
    const { scores, status } = State.read(record);
    return { scores, over: status === 'over' };
  } catch {
    // A record from a later version is worth keeping too.
    return { scores: [0, 0], over: false };
  }
}
