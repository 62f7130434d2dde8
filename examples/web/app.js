// What is shown, be it a game, a puzzle or a replay, and what each control of the page does.
import { GorakuError, State, games } from 'goraku';
import { goToPuzzle } from './goita/puzzle.js';
import { keepEarlier, stateIfReadable, takeEarlier } from './model/earlier.js';
import { Puzzle, linkedPuzzle, todaysPuzzle } from './model/puzzle.js';
import { Replay, stepsWithoutSecrets } from './model/replay.js';
import { firstRules } from './model/rules.js';
import { Session } from './model/session.js';
import { onChangeElsewhere, onTrouble, recall, remember, setting } from './model/storage.js';
import { explain, openDialog } from './page/dialog.js';
import { find, findAll } from './page/dom.js';
import { openHelp } from './page/help.js';
import { keepFocus, watchInput } from './page/input.js';
import { openLoad } from './page/load.js';
import { openNewGame, playAgain } from './page/new-game.js';
import { dismiss, notify } from './page/notice.js';
import { drawPlay } from './page/play.js';
import { drawAnalysis, drawReplay } from './page/replay.js';
import { drawSettings, settings } from './page/settings.js';
import { namePlayers, switchLanguage, words } from './words/language.js';
import { deckWarnings } from './yose/cards.js';

/** @import { Game } from 'goraku' */

/** @type {Session | Puzzle} */
let play;
/**
 * While there is one, it is shown and the play waits.
 * @type {Replay | undefined}
 */
let replay;

/** The game that is shown, or the player's view of the puzzle. */
const position = () => replay?.state ?? play.position;
const subject = () => (play instanceof Puzzle ? 'puzzle' : position().game);

function draw() {
  const shown = (document.body.dataset.shown = subject());
  for (const tab of findAll('[data-game]')) tab.ariaPressed = String(tab.dataset.game === shown);
  find('main').dataset.mode = replay ? 'replay' : 'play';
  if (replay) drawReplay(replay);
  else drawPlay(play, { lookBack, playAgain: () => playAgain(play.view.rules, begin) });
  keepFocus();
}

/** Lets the other seats go on, unless a dialog or a replay has the player's attention. */
function goOn() {
  if (!replay && !document.querySelector('dialog[open]')) play.resume();
}

/** Stops whatever is shown, for something else to take its place. */
function leave() {
  play?.stop();
  replay?.stop();
  replay = undefined;
  dismiss('game', 'deck');
}

/**
 * @param {State} state
 * @param {Session['undone']} [undone]
 */
function showGame(state, undone = {}) {
  leave();
  if (location.hash) history.pushState(null, '', location.pathname + location.search);
  remember('game', state.game);
  namePlayers(state);
  play = new Session(state, undone, settings, { changed: draw, moved: () => save(state, undone) });
  play.resume();
}

/**
 * @param {State} state
 * @param {Session['undone']} undone
 */
function save(state, undone) {
  remember(state.game, state.write());
  remember(`${state.game}.undone`, JSON.stringify(undone));
}

/** Shows the puzzle that the page's address names, or else the game that was left. */
function followLink() {
  for (const dialog of findAll('dialog[open]')) /** @type {HTMLDialogElement} */ (dialog).close();
  const { hash } = location;
  const name = linkedPuzzle(hash);
  if (name) {
    leave();
    play = new Puzzle(name, settings, draw);
    namePlayers(play.view);
    play.resume();
    return;
  }
  history.replaceState(null, '', location.pathname + location.search);
  open(setting('game', games()));
  if (hash) notify('game', words.noSuchPuzzle);
}

/**
 * Goes back to the game that was left, or starts the first.
 * @param {Game} game
 */
function open(game) {
  const record = recall(game);
  if (!record) {
    showGame(new State(firstRules(game)));
    pauseFor(() => openHelp(play.view.rules));
    return;
  }
  try {
    showGame(State.read(record), JSON.parse(recall(`${game}.undone`) ?? '{}'));
  } catch (error) {
    if (!(error instanceof GorakuError)) throw error;
    remember(`${game}.unreadable`, record);
    showGame(new State(firstRules(game)));
    notify('game', `${words.cannotResume} ${explain(error)}`);
  }
}

/**
 * Plays a new or loaded game. The one that it replaces joins the earlier games.
 * @param {State} state
 */
function begin(state) {
  const [replaced, undone] = [keepEarlier(state.game), {}];
  showGame(state, undone);
  save(state, undone);
  const warnings = state.game === 'yose' ? deckWarnings(state.rules) : [];
  if (warnings.length > 0) notify('deck', warnings.join('\n'));
  if (!replaced || stateIfReadable(replaced.record)?.result) return;
  const click = () => begin(takeEarlier(replaced));
  notify('game', words.replaced, { brief: true, action: { label: words.bringBack, click } });
}

/**
 * @param {State} state
 * @param {number} [length]
 */
function watch(state, length = state.steps) {
  leave();
  namePlayers(state);
  replay = new Replay(state, length, { moved: draw, learnt: () => replay && drawAnalysis(replay) });
  replay.start();
}

function lookBack() {
  if (!(play instanceof Session)) return;
  const length = stepsWithoutSecrets(play.state);
  if (length > 0) watch(play.state, length);
  else notify('game', words.nothingFinished, { brief: true });
}

function leaveReplay() {
  leave();
  goOn();
}

/** @param {() => void} openOne Opens a dialog. */
function pauseFor(openOne) {
  play.stop();
  openOne();
}

function download() {
  const href = URL.createObjectURL(new Blob([position().write()], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `${subject()}.txt` }).click();
  URL.revokeObjectURL(href);
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    notify('game', words.copied, { brief: true });
  } catch {
    notify('game', `${words.copyThis}\n${location.href}`);
  }
}

function changeLanguage() {
  switchLanguage();
  drawSettings();
  dismiss('game', 'deck');
  namePlayers(play.position);
  if (replay) {
    const { state, length, step } = replay;
    watch(state, length);
    replay.seek(step);
  }
  goOn();
}

const CLICKS = {
  '[data-game=goita]': () => open('goita'),
  '[data-game=yose]': () => open('yose'),
  '[data-game=puzzle]': () => goToPuzzle(todaysPuzzle()),
  '#help': () => pauseFor(() => openHelp(position().rules, subject())),
  '#new': () => pauseFor(() => openNewGame(position().rules, begin)),
  '#load': () => pauseFor(() => openLoad({ play: begin, watch })),
  '#save': download,
  '#copy-link': copyLink,
  '#look-back': lookBack,
  '#language': changeLanguage,
  '#hint': () => play.suggest(),
  '#undo': () => play.undo(),
  '#redo': () => play.redo(),
  '#first': () => replay?.seek(0),
  '#back': () => replay?.seek(replay.step - 1),
  '#forward': () => replay?.seek(replay.step + 1),
  '#last': () => replay?.seek(replay.length),
  '#leave': leaveReplay,
};
for (const [selector, click] of Object.entries(CLICKS)) find(selector).onclick = click;
for (const dialog of findAll('dialog')) dialog.onclose = goOn;

// Two tabs must never play one game, or the stale one would save over the newer.
find('#elsewhere-dialog').onclose = () => play instanceof Session && open(play.state.game);
onChangeElsewhere((key) => {
  if (play instanceof Session && key === play.state.game) {
    pauseFor(() => openDialog('#elsewhere-dialog'));
  }
});
onTrouble((failing) => (failing ? notify('storage', words.cannotStore) : dismiss('storage')));
window.onhashchange = followLink;

watchInput();
drawSettings();
followLink();
