// Games for the page's tests to start from.
import { Bot, Rng, Rules, State } from '../../bindings/js/src/index.js';

/** Seat 3 has five pawns, so the player must answer. */
export const FIVE_PAWNS = '12345678,12345679,11111234,11123455,s1';
/** Seat 2 has six pawns and a rook. */
export const SIX_PAWNS = '12345678,11111137,12234455,11234569,s1';

/** A seeded game between quick bots, up to the first position that `isWanted`, or to its end. */
export function played(game, options = {}, isWanted = () => false, seed = 1) {
  const state = new State(new Rules(game, options));
  const [bot, rng] = [new Bot('quick', seed), new Rng(seed)];
  while (state.status !== 'over' && !isWanted(state)) {
    if (state.status === 'chance') state.roll(rng);
    else state.apply(state.toMove, bot.choose(state.view(state.toMove)));
  }
  return state;
}

/** The record of the first such position in any seeded game. */
export function reach(game, options, isWanted) {
  for (let seed = 1; seed <= 200; seed++) {
    const state = played(game, options, isWanted, seed);
    if (isWanted(state)) return state.write();
  }
  throw new Error('no game came to such a position');
}

/** A deck of twelve cards of one kind. */
export function deckOf(lines) {
  return `[deck]\nformat = 2\nname = 試し\n[card a]\ncopies = 12\n${lines}\n`;
}
