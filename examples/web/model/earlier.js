// The games that newer ones replaced, so that any of them can be got back.
import { GorakuError, State } from 'goraku';
import { turnsTaken } from './play.js';
import { recall, remember } from './storage.js';

/** @import { Game } from 'goraku' */
/** @typedef {{ game: Game, record: string, time: number }} Earlier */

const KEPT = 20;

/** @returns {Earlier[]} The latest first. */
export function earlierGames() {
  return JSON.parse(recall('earlier') ?? '[]');
}

/**
 * Keeps the stored game of this kind, which is about to be replaced. One that the player never
 * began is kept only until the next, and takes the place of no other.
 * @param {Game} game
 */
export function keepEarlier(game) {
  const record = recall(game);
  if (!record) return undefined;
  const kept = { game, record, time: Date.now() };
  const others = allBut(kept).filter(wasPlayed);
  remember('earlier', JSON.stringify([kept, ...others].slice(0, KEPT + Number(!wasPlayed(kept)))));
  return kept;
}

/** @param {Earlier} earlier */
export function takeEarlier(earlier) {
  const state = State.read(earlier.record);
  remember('earlier', JSON.stringify(allBut(earlier)));
  return state;
}

/**
 * A record that cannot be read may be of a later version, and is worth keeping too.
 * @param {string | null} record
 */
export function stateIfReadable(record) {
  try {
    return record ? State.read(record) : undefined;
  } catch (error) {
    if (error instanceof GorakuError) return undefined;
    throw error;
  }
}

/** @param {Earlier} earlier */
function allBut({ record }) {
  return earlierGames().filter((other) => other.record !== record);
}

/** @param {Earlier} earlier */
function wasPlayed({ record }) {
  const state = stateIfReadable(record);
  if (!state || turnsTaken(state).length > 0) return true;
  return state.events().some(({ type }) => type === 'deal-won' || type === 'game-over');
}
