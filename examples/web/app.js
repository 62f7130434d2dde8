// The page around the table: which game is shown, the turn and the log, the keys, and saving.
import { Rules, State, init } from 'goraku';
import { openHelp, openLoad, openNewGame } from './dialogs.js';
import { find, findAll, h } from './dom.js';
import { drawGoita } from './goita.js';
import { Session, YOU } from './session.js';
import { WORDS } from './words.js';
import { drawYose } from './yose.js';

/** @import { Game, GameEvent } from 'goraku' */

const TABLES = { goita: drawGoita, yose: drawYose };
const LOG_STEPS = 100;
/** Events that the table shows well enough, and the log says quietly. */
const DETAILS = ['refilled', 'coins', 'discarded', 'row-coins-moved'];

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem(`goraku.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | number} value
 */
function remember(key, value) {
  try {
    localStorage.setItem(`goraku.${key}`, String(value));
  } catch {
    warn(words().cannotSave);
  }
}

/**
 * What was chosen last time, if it is still on offer.
 * @template {string} T
 * @param {string} key
 * @param {T[]} choices The default first.
 */
function setting(key, choices) {
  return choices.find((choice) => choice === recall(key)) ?? choices[0];
}

/** @type {Game} */
let game = setting('game', ['goita', 'yose']);
let language = setting(
  'language',
  navigator.language.startsWith('ja') ? ['ja', 'en'] : ['en', 'ja'],
);
const settings = {
  bot: setting('bot', ['strong', 'quick', 'random']),
  pace: Number(setting('pace', ['800', '1600', '0'])),
};
/** @type {Session} */
let session;
let usingKeys = false;
let stale = false;
/** Both games stay open, even where the browser will not store them. */
const states = /** @type {Map<Game, State>} */ (new Map());

const words = () => WORDS[language];

/** @param {string} text */
function warn(text) {
  find('#warning').textContent = text;
}

/** @param {State} state */
function begin(state) {
  session?.stop();
  stale = false;
  warn('');
  game = state.game;
  states.set(game, state);
  remember('game', game);
  session = new Session(state, settings, draw);
  translate();
}

/**
 * Goes back to the game that was left, or starts the first.
 * @param {Game} name
 */
function open(name) {
  const saved = recall(name);
  try {
    begin(states.get(name) ?? (saved ? State.read(saved) : new State(new Rules(name))));
    if (!saved) openHelp(session, language);
  } catch (error) {
    remember(`${name}.unreadable`, saved ?? '');
    begin(new State(new Rules(name)));
    warn(words().cannotResume(String(error)));
  }
}

function translate() {
  document.documentElement.lang = language;
  for (const element of findAll('[data-word]')) {
    element.textContent = String(Reflect.get(words(), element.dataset.word ?? ''));
  }
  for (const tab of findAll('[data-game]')) tab.ariaPressed = String(tab.dataset.game === game);
  // The page's own names follow the language; those that a record brought stay.
  const { headers } = session.state;
  words().names[game].forEach((name, index) => {
    const key = `player.${index + 1}`;
    const ours = Object.values(WORDS).some(({ names }) => names[game][index] === headers[key]);
    if (ours || !headers[key]) session.state.setHeader(key, name);
  });
  session.resume();
}

function draw() {
  const { view, hint } = session;
  const focused = document.activeElement;
  const events = view.events(Math.max(0, view.steps - LOG_STEPS), language);
  const { table, prompt, choices, note } = TABLES[game](session, events, language);
  const lastTurn = session.lastTurn();
  const outcome = verdict();

  find('main').dataset.status = view.toMove === YOU ? 'yours' : view.status;
  for (const { id } of findAll('#table [open]')) {
    table.querySelector(`#${id}`)?.toggleAttribute('open');
  }
  find('#table').replaceChildren(table);
  find('#choices').replaceChildren(...(outcome ? [playAgain()] : choices));
  find('#hint', HTMLButtonElement).disabled = view.toMove !== YOU;
  find('#undo', HTMLButtonElement).disabled = lastTurn === 0;
  const waiting = view.toMove > YOU && words().thinking(view.headers[`player.${view.toMove}`]);
  say('#prompt', outcome || waiting || prompt);
  const advice = hint === undefined ? note : words().advice(view.moveText(hint, language));
  say('#advice', outcome ? events[events.length - 1].text : advice);
  const news = events.filter(({ step, type }) => step > lastTurn && !DETAILS.includes(type));
  say('#news', news.map(({ text }) => text).join(' '));
  find('#log').replaceChildren(...logLines(events, lastTurn));

  keepFocus(focused);
  remember(game, session.state.write());
}

/**
 * A line for each step, the latest first.
 * @param {GameEvent[]} events
 * @param {number} lastTurn
 */
function logLines(events, lastTurn) {
  return [...new Set(events.map(({ step }) => step))].reverse().map((step) => {
    const sentences = events
      .filter((event) => event.step === step)
      .map(({ type, text }) =>
        h(DETAILS.includes(type) ? 'small' : 'span', { 'data-type': type }, `${text} `),
      );
    return h('li', { 'data-fresh': step > lastTurn }, sentences);
  });
}

/** A screen reader reads these out, so they change only when their words do. */
function say(/** @type {string} */ selector, /** @type {string} */ text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function verdict() {
  const { result, scores } = session.view;
  return result && words().verdict(result.winner, scores);
}

function playAgain() {
  const click = () => begin(new State(session.state.rules));
  return h('button.primary', { id: 'again', click }, words().playAgain);
}

const legalChoices = () => findAll('#table button:enabled, #choices button:enabled');

/**
 * Drawing replaces the buttons, so the keyboard is put back on one.
 * @param {Element | null} was
 */
function keepFocus(was) {
  const lost = was === document.body || !was?.isConnected || was.matches(':disabled');
  if (!usingKeys || !lost) return;
  const choices = legalChoices();
  const marked = (/** @type {string} */ mark) =>
    choices.find((choice) => choice.hasAttribute(mark));
  (marked('data-hinted') ?? marked('aria-pressed') ?? choices[0])?.focus();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  usingKeys = true;
  const elsewhere = event.target instanceof Element && event.target.closest('dialog, aside');
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const button = { h: '#hint', u: '#undo', '?': '#help' }[event.key.toLowerCase()];
  if (step) {
    const choices = legalChoices();
    const at = choices.findIndex((choice) => choice === document.activeElement);
    choices.at(at < 0 ? 0 : (at + step) % choices.length)?.focus();
  } else if (button) find(button).click();
  else if (event.key === 'Escape') session.pick(undefined);
  // A held Enter would play move after move.
  else if (!(event.key === 'Enter' && event.repeat)) return;
  event.preventDefault();
}

function download() {
  const href = URL.createObjectURL(new Blob([session.state.write()], { type: 'text/plain' }));
  h('a', { href, download: `${game}.txt` }).click();
  URL.revokeObjectURL(href);
}

window.onerror = (message) => warn(String(message));
window.onunhandledrejection = ({ reason }) => warn(String(reason));
await init();

for (const name of /** @type {const} */ (['goita', 'yose'])) {
  find(`[data-game=${name}]`).onclick = () => open(name);
}
for (const key of /** @type {const} */ (['bot', 'pace'])) {
  const select = find(`#${key}`, HTMLSelectElement);
  select.value = String(settings[key]);
  select.onchange = () => {
    Object.assign(settings, { [key]: key === 'pace' ? Number(select.value) : select.value });
    remember(key, select.value);
  };
}
find('#language').onclick = () => {
  language = language === 'en' ? 'ja' : 'en';
  remember('language', language);
  translate();
};
find('#help').onclick = () => openHelp(session, language);
find('#new').onclick = () => openNewGame(session, language, begin);
find('#load').onclick = () => openLoad(language, begin);
find('#save').onclick = download;
find('#hint').onclick = async () => {
  await session.suggest();
  findAll('#table [data-hinted]')[0]?.scrollIntoView({ block: 'nearest' });
};
find('#undo').onclick = () => session.undo();
// Another tab has played on. This one lets go of its stale game, lest it save that over the new.
window.onstorage = ({ key, newValue }) => {
  const name = /** @type {Game} */ (key?.replace('goraku.', ''));
  if (!newValue || !Object.hasOwn(TABLES, name)) return;
  states.delete(name);
  if (name !== game) return;
  session.stop();
  stale = true;
};
// It takes the game up again only when someone turns to it, so that two tabs never play at once.
for (const type of ['focus', 'click', 'keydown']) {
  window.addEventListener(type, () => stale && open(game), { capture: true });
}
document.onkeydown = pressKey;
document.onpointerdown = () => void (usingKeys = false);
open(game);
