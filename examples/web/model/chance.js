// Deals and shuffles. One that is undone comes again the same, so undo is no way to re-roll.
import { goita, yose } from 'goraku';

/** @import { State } from 'goraku' */
/** @typedef {Record<string, number[][]>} Undone Each outcome, by the occasion that it settled. */

/**
 * @typedef {object} Chance
 * @property {(due: State) => string} occasion
 * @property {(settled: State) => number[][] | undefined} outcome Of the last step.
 * @property {(due: State, outcome: number[][]) => void} settle
 */

/** @type {Record<string, Chance>} */
const CHANCE = {
  goita: {
    occasion: (due) => `deal ${due.events().filter(({ type }) => type === 'dealt').length}`,
    outcome: (settled) =>
      lastEvents(settled, 'dealt').map(({ step }) => goita.dealt(settled, step).hands)[0],
    settle: (due, hands) => goita.deal(due, 0, hands),
  },
  yose: {
    occasion(due) {
      const { round, deck } = yose.table(due);
      return `round ${round} of ${deck}`;
    },
    outcome(settled) {
      const refilled = lastEvents(settled, 'refilled').sort((a, b) => a.otherItem - b.otherItem);
      const revealed = lastEvents(settled, 'moved').filter(
        ({ otherItem }) => otherItem === yose.PLACE_DECK,
      );
      const drawn = [...revealed, ...refilled];
      const { deck, deckOrderKnown } = yose.table(settled);
      if (drawn.length === 0) return undefined;
      return [drawn.map(({ item }) => item), deckOrderKnown ? deck : []];
    },
    settle(due, [drawn, rest]) {
      if (rest.length > 0) yose.order(due, [...drawn, ...rest]);
      else if (drawn.length === yose.possibleDraws(due)[0].cards.length) yose.draw(due, drawn);
      else due.roll();
    },
  },
};

/**
 * @param {State} state
 * @param {string} type
 */
function lastEvents(state, type) {
  return state.events(state.steps - 1).filter((event) => event.type === type);
}

/**
 * Deals or shuffles: as before if this occasion was undone, and else afresh.
 * @param {State} state
 * @param {Undone} undone
 */
export function roll(state, undone) {
  const { occasion, settle } = CHANCE[state.game];
  const outcome = undone[occasion(state)];
  if (outcome) settle(state, outcome);
  else state.roll();
}

/**
 * Takes back a step, and notes its outcome if it was chance.
 * @param {State} state
 * @param {Undone} undone
 */
export function takeBack(state, undone) {
  const chance = CHANCE[state.game];
  const outcome = chance.outcome(state);
  state.undo();
  if (outcome && state.status === 'chance') undone[chance.occasion(state)] = outcome;
}
