// Draws a game or puzzle that is being played: the table, what the player is asked, and the story.
import { goita } from 'goraku';
import { drawPuzzleMenu, puzzleNote, puzzleTurn } from '../goita/puzzle.js';
import { YOU, turnsTaken } from '../model/play.js';
import { Puzzle } from '../model/puzzle.js';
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
 * @param {Session | Puzzle} play
 * @param {Afterwards} afterwards
 */
export function drawPlay(play, afterwards) {
  const { position, view, hint, picked } = play;
  const isPuzzle = play instanceof Puzzle;
  const events = view.events(0, language);
  const lastTurn = turnsTaken(view).at(-1) ?? 0;
  const turn = describeTurn(play, events, afterwards);
  const note = turn.note || (isPuzzle ? puzzleNote(play) : '');

  find('main').dataset.status = view.toMove === YOU ? 'yours' : view.status;
  const moved = drawTable(isPuzzle ? play.shown : view, events, play);
  drawNews(events, lastTurn);
  say('#prompt', turn.prompt);
  say('#advice', hint === undefined ? note : advice(view, hint));
  find('#detail').replaceChildren(turn.detail ?? '');
  find('#choices').replaceChildren(...turn.choices);
  find('#more').replaceChildren(...(turn.more ?? []));
  find('#hint', HTMLButtonElement).disabled = view.toMove !== YOU;
  find('#undo', HTMLButtonElement).disabled = (picked ?? play.lastChoice()) === undefined;
  find('#redo', HTMLButtonElement).disabled = position.steps === position.lastStep;
  if (isPuzzle) drawPuzzleMenu(play);
  else drawScoreSheet(view, events);
  drawLog(view.game, events, lastTurn);

  // The player may have scrolled far to make a move, and its results are at the top.
  if (moved) for (const pane of findAll('#scroller, #table, #more')) pane.scrollTo(0, 0);
  for (const hinted of findAll('.card:has([data-hinted]), :is(.piece, #more *)[data-hinted]')) {
    hinted.scrollIntoView({ block: 'nearest' });
  }
}

/**
 * @param {import('goraku').View} view
 * @param {number} hint
 */
function advice(view, hint) {
  const forgone = view.game === 'goita' && !goita.surePoints(view, hint) && goita.surePoints(view);
  const sentences = [
    // A show's words end with its card's text, which has a full stop already.
    words.advice(view.moveText(hint, language).replace(/[.。]$/, '')),
    view.hintText(hint, language),
    forgone && words.forgoes(forgone),
  ];
  return sentences.filter(Boolean).join(words.space);
}

/**
 * @param {Session | Puzzle} play
 * @param {GameEvent[]} events
 * @param {Afterwards} afterwards
 * @returns {Turn}
 */
function describeTurn(play, events, { lookBack, playAgain }) {
  const { view } = play;
  const { result, scores, steps, toMove, game } = view;
  if (toMove > YOU) return { prompt: words.thinking(view.seatName(toMove, language)), choices: [] };
  if (play instanceof Puzzle) return puzzleTurn(play);
  if (!result) return GAMES[game].turn(play, events);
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
