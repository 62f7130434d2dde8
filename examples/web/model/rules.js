// The rules that a new game is played by.
import { Rules, yose } from 'goraku';
import { stateIfReadable } from './earlier.js';
import { recall } from './storage.js';

/** @import { Game, Options } from 'goraku' */

/** @param {Game} game */
export function firstRules(game) {
  return new Rules(game, game === 'yose' ? { deck: 'edo-2' } : {});
}

/**
 * The house rules and the built-in deck go on from game to game. Starting scores belong to one.
 * @param {Rules} rules
 */
export function nextOptions({ game, options }) {
  return game === 'goita' ? { ...options, start: firstRules(game).options.start } : options;
}

/**
 * The rules of these options, with the deck of `last` if they name none.
 * @param {Rules} last
 * @param {Options} options
 */
export function nextRules(last, options) {
  if (last.game === 'goita' || options.deck) return new Rules(last.game, options);
  return Rules.fromDeck(yose.deck(last).file, { ...options, deck: undefined });
}

/**
 * A deck, under the house rules that the player has set for Yose.
 * @param {string} file
 */
export function deckRules(file) {
  const options = stateIfReadable(recall('yose'))?.rules.options;
  return Rules.fromDeck(file, { ...options, deck: undefined });
}
