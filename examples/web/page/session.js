// Draws a game that is being played: the table, what the player is asked, and the story so far.
import { YOU } from '../model/session.js';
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
  const { view, hint } = session;
  const events = view.events(0, language);
  const lastTurn = session.lastTurn();
  const turn = describeTurn(session, events, afterwards);

  find('main').dataset.status = view.toMove === YOU ? 'yours' : view.status;
  drawTable(view, events, session);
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
  find('#undo', HTMLButtonElement).disabled = lastTurn === 0;
  drawScoreSheet(view, events);
  drawLog(view.game, events, lastTurn);
  const [due] = [...findAll('[data-hinted]'), ...findAll('[data-due]')];
  due?.scrollIntoView({ block: 'nearest' });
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
