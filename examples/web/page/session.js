// Draws a game that is being played: the table, what the player is asked, and the story so far.
import { YOU, turnsTaken } from '../model/play.js';
import { language, words } from '../words/language.js';
import { find, findAll, h, say } from './dom.js';
import { GAMES, drawTable } from './games.js';
import { drawLog, drawNews, headlines } from './log.js';
import { drawScoreSheet } from './score-sheet.js';

/** @import { GameEvent } from 'goraku' */
/** @import { Session } from '../model/session.js' */
/** @import { Turn } from './games.js' */
/** @typedef {{ lookBack: () => void, playAgain: () => void }} Afterwards */

/**
 * @param {Session} session
 * @param {Afterwards} afterwards
 */
export function drawSession(session, afterwards) {
  const { position, view, hint } = session;
  const events = view.events(0, language);
  const lastTurn = turnsTaken(view).at(-1) ?? 0;
  const turn = describeTurn(session, events, afterwards);

  find('main').dataset.status = view.toMove === YOU ? 'yours' : view.status;
  const moved = drawTable(view, events, session);
  drawNews(events, lastTurn);
  say('#prompt', turn.prompt);
  say(
    '#advice',
    hint === undefined ? (turn.note ?? '') : words.advice(view.moveText(hint, language)),
  );
  find('#detail').replaceChildren(turn.detail ?? '');
  find('#choices').replaceChildren(...turn.choices);
  find('#more').replaceChildren(...(turn.more ?? []));
  find('#hint', HTMLButtonElement).disabled = view.toMove !== YOU;
  find('#undo', HTMLButtonElement).disabled =
    (session.picked ?? session.lastChoice()) === undefined;
  find('#redo', HTMLButtonElement).disabled = position.steps === position.lastStep;
  drawScoreSheet(view, events);
  drawLog(view.game, events, lastTurn);
  // The player may have scrolled far to make a move, and its results are at the top.
  if (moved) for (const pane of findAll('#scroller, #table')) pane.scrollTop = 0;
  const [hinted] = findAll('.card:has([data-hinted]), .piece[data-hinted]');
  hinted?.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Session} session
 * @param {GameEvent[]} events
 * @param {Afterwards} afterwards
 * @returns {Turn}
 */
function describeTurn(session, events, { lookBack, playAgain }) {
  const { view } = session;
  const { result, scores, steps, toMove, game } = view;
  if (toMove > YOU) return { prompt: words.thinking(view.seatName(toMove, language)), choices: [] };
  if (!result) return GAMES[game].turn(session, events);
  return {
    prompt: words.outcome(result.winner, scores),
    note: headlines(events.filter(({ step }) => step === steps).slice(-2)),
    detail: GAMES[game].ending?.(view),
    choices: [
      h('button.primary', { click: lookBack }, words.lookBack),
      h('button', { id: 'again', click: playAgain }, words.playAgain),
    ],
  };
}
