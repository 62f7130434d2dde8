// The rules that a new game is played by.
import { Rules, yose } from 'goraku';

/** @import { Game, Options } from 'goraku' */

/** @param {Game} game */
export function firstRules(game) {
  return new Rules(game, game === 'yose' ? { deck: 'edo-2' } : {});
}

/**
 * The same house rules and deck, but for `changes`. Starting scores belong to one match, and are
 * not carried on.
 * @param {Rules} rules
 * @param {Options} [changes]
 */
export function nextRules(rules, changes = {}) {
  const options = /** @type {Options} */ ({ ...rules.options, start: undefined, ...changes });
  if (rules.game === 'goita' || options.deck) return new Rules(rules.game, options);
  return Rules.fromDeck(yose.deck(rules).file, { ...options, deck: undefined });
}
