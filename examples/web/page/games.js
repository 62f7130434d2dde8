// What each game draws for itself.
import { pieceLegend } from '../goita/pieces.js';
import { drawGoita } from '../goita/table.js';
import { explainPawns, goitaTurn } from '../goita/turn.js';
import { deckLegend } from '../yose/cards.js';
import { drawYose } from '../yose/table.js';
import { yoseTurn } from '../yose/turn.js';
import { find, findAll } from './dom.js';

/** @import { GameEvent, Position } from 'goraku' */
/** @import { Play } from '../model/play.js' */

/**
 * What the player is asked.
 * @typedef {object} Turn
 * @property {string} prompt
 * @property {HTMLElement[]} choices The two or three buttons that always have the same place.
 * @property {HTMLElement[]} [more] Any further buttons.
 * @property {string} [note]
 * @property {HTMLElement} [detail] What a hint or an ending has to show.
 */

export const GAMES = {
  goita: { table: drawGoita, turn: goitaTurn, ending: explainPawns, legend: pieceLegend },
  yose: { table: drawYose, turn: yoseTurn, ending: undefined, legend: deckLegend },
};

/** Tells the position that was drawn last from any other. */
let drawn = '';

/**
 * Draws the table afresh, leaving unfolded what the player had unfolded. Returns whether the
 * position is a new one.
 * @param {Position} position
 * @param {GameEvent[]} events Those that led to it.
 * @param {Play} [play] Without one, nothing can be played.
 */
export function drawTable(position, events, play) {
  const table = GAMES[position.game].table(position, events, play);
  for (const { id } of findAll('#table [open]')) {
    table.querySelector(`#${id}`)?.setAttribute('open', '');
  }
  const before = drawn;
  drawn = `${position.steps} ${position.hash}`;
  table.toggleAttribute('data-moved', drawn !== before);
  find('#table').replaceChildren(table);
  return drawn !== before;
}
