// Which game is shown, and what each control of the page does.
import { GorakuError, State, games } from 'goraku';
import { keepEarlier, stateIfReadable, takeEarlier } from './model/earlier.js';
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
import { drawAnalysis, drawReplay } from './page/replay.js';
import { drawSettings, settings } from './page/settings.js';
import { drawSession } from './page/session.js';
import { namePlayers, switchLanguage, words } from './words/language.js';
import { deckWarnings } from './yose/cards.js';

/** @import { Game } from 'goraku' */

/** @type {Session} */
let session;
/**
 * While there is one, it is shown and the session waits.
 * @type {Replay | undefined}
 */
let replay;

function draw() {
  const { game } = (replay ?? session).state;
  for (const tab of findAll('[data-game]')) tab.ariaPressed = String(tab.dataset.game === game);
  find('main').dataset.mode = replay ? 'replay' : 'play';
  if (replay) drawReplay(replay);
  else drawSession(session, { lookBack, playAgain: () => playAgain(session.view.rules, begin) });
  keepFocus();
}

function save() {
  const { state, undone } = session;
  remember(state.game, state.write());
  remember(`${state.game}.undone`, JSON.stringify(undone));
}

/** Lets the bots go on, unless a dialog or a replay has the player's attention. */
function goOn() {
  if (!replay && !document.querySelector('dialog[open]')) session.resume();
}

/**
 * @param {State} state
 * @param {Session['undone']} [undone]
 */
function show(state, undone = {}) {
  session?.stop();
  replay?.stop();
  replay = undefined;
  dismiss('game', 'deck');
  namePlayers(state);
  remember('game', state.game);
  session = new Session(state, undone, settings, { changed: draw, moved: save });
  session.resume();
}

/**
 * Goes back to the game that was left, or starts the first.
 * @param {Game} game
 */
function open(game) {
  const record = recall(game);
  if (!record) {
    show(new State(firstRules(game)));
    pauseFor(() => openHelp(session.view.rules));
    return;
  }
  try {
    show(State.read(record), JSON.parse(recall(`${game}.undone`) ?? '{}'));
  } catch (error) {
    if (!(error instanceof GorakuError)) throw error;
    remember(`${game}.unreadable`, record);
    show(new State(firstRules(game)));
    notify('game', `${words.cannotResume} ${explain(error)}`);
  }
}

/**
 * Plays a new or loaded game. The one that it replaces joins the earlier games.
 * @param {State} state
 */
function begin(state) {
  const replaced = keepEarlier(state.game);
  show(state);
  save();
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
  session.stop();
  replay?.stop();
  dismiss('game', 'deck');
  namePlayers(state);
  replay = new Replay(state, length, { moved: draw, learnt: () => replay && drawAnalysis(replay) });
  replay.start();
}

function lookBack() {
  const length = stepsWithoutSecrets(session.state);
  if (length > 0) watch(session.state, length);
  else notify('game', words.nothingFinished, { brief: true });
}

function leaveReplay() {
  replay?.stop();
  replay = undefined;
  goOn();
}

/** @param {() => void} openOne Opens a dialog. */
function pauseFor(openOne) {
  session.stop();
  openOne();
}

function download() {
  const { state } = replay ?? session;
  const href = URL.createObjectURL(new Blob([state.write()], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: `${state.game}.txt` }).click();
  URL.revokeObjectURL(href);
}

function changeLanguage() {
  switchLanguage();
  drawSettings();
  dismiss('game', 'deck');
  namePlayers(session.state);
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
  '#help': () => pauseFor(() => openHelp((replay ?? session).state.rules)),
  '#new': () => pauseFor(() => openNewGame((replay ?? session).state.rules, begin)),
  '#load': () => pauseFor(() => openLoad({ play: begin, watch })),
  '#save': download,
  '#look-back': lookBack,
  '#language': changeLanguage,
  '#hint': () => session.suggest(),
  '#undo': () => session.undo(),
  '#redo': () => session.redo(),
  '#first': () => replay?.seek(0),
  '#back': () => replay?.seek(replay.step - 1),
  '#forward': () => replay?.seek(replay.step + 1),
  '#last': () => replay?.seek(replay.length),
  '#leave': leaveReplay,
};
for (const [selector, click] of Object.entries(CLICKS)) find(selector).onclick = click;
for (const dialog of findAll('dialog')) dialog.onclose = goOn;

// Two tabs must never play one game, or the stale one would save over the newer.
find('#elsewhere-dialog').onclose = () => open(session.state.game);
onChangeElsewhere((key) => {
  if (key === session.state.game) pauseFor(() => openDialog('#elsewhere-dialog'));
});
onTrouble((failing) => (failing ? notify('storage', words.cannotStore) : dismiss('storage')));

watchInput();
drawSettings();
open(setting('game', games()));
