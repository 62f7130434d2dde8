// How to play, a new game, and loading a record or deck.
import { GorakuError, Rules, State, gameGuide, gameOptions, yose } from 'goraku';
import { find, h } from './dom.js';
import { pieceLegend } from './goita.js';
import { WORDS } from './words.js';
import { deckLegend } from './yose.js';

/** @import { Session } from './session.js' */
/** @import { Language } from './words.js' */
/** @typedef {(state: State) => void} Begin */

/**
 * @param {Session} session
 * @param {Language} language
 */
export function openHelp(session, language) {
  const { view } = session;
  const { game } = view;
  const words = WORDS[language];
  find('#help-title').textContent = words.helpTitle[game];
  find('#help-text').replaceChildren(
    h(
      'ul',
      {},
      words.help[game].map((line) => h('li', {}, line)),
    ),
    game === 'goita' ? pieceLegend(language) : deckLegend(view.rules, language),
  );
  find('#guide').textContent = gameGuide(game, language);
  // The bots wait for the reader.
  const dialog = find('#help-dialog', HTMLDialogElement);
  session.stop();
  dialog.onclose = () => session.resume();
  dialog.showModal();
}

/**
 * The options come from the library, so the form knows none of them.
 * @param {Session} session
 * @param {Language} language
 * @param {Begin} begin
 */
export function openNewGame({ view: { game, rules } }, language, begin) {
  const current = rules.options;
  const fields = gameOptions(game, language).map(({ name, text, choices }) => {
    const value = current[name];
    const options = choices.map((choice) => h('option', { selected: choice === value }, choice));
    // A deck that came from a file is no option's value. The empty choice keeps it.
    if (!value) options.unshift(h('option', { value: '' }, yose.deck(rules, language).name));
    const takesNumbers = choices.length === 1 && /^\d/.test(value);
    const field = takesNumbers ? h('input', { name, value }) : h('select', { name }, options);
    return h('label', {}, h('span', {}, h('b', {}, name), ' ', text), field);
  });
  find('#options').replaceChildren(...fields);

  ask('#new-dialog', language, begin, () => {
    const entries = [...new FormData(find('#new-dialog form', HTMLFormElement))];
    const options = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    if (options.deck !== '') return new State(new Rules(game, options));
    delete options.deck;
    return new State(Rules.fromDeck(yose.deck(rules).file, options));
  });
}

/**
 * @param {Language} language
 * @param {Begin} begin
 */
export function openLoad(language, begin) {
  const [form, file] = [
    find('#load-dialog form', HTMLFormElement),
    find('#file', HTMLInputElement),
  ];
  const pasted = find('#pasted', HTMLTextAreaElement);
  form.reset();
  file.onchange = async () => {
    if (!file.files?.length) return;
    pasted.value = decode(new Uint8Array(await file.files[0].arrayBuffer()));
    file.value = '';
    form.requestSubmit();
  };
  ask('#load-dialog', language, begin, () => {
    const isDeck = /^(\s*[#;].*\n)*\s*[[「【]/.test(pasted.value.normalize('NFKC'));
    return isDeck ? new State(Rules.fromDeck(pasted.value)) : State.read(pasted.value);
  });
}

/**
 * Windows editors also save UTF-16 and Shift_JIS.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const marked = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('shift_jis').decode(bytes);
  }
}

/**
 * Shows a form that makes a game. A refusal keeps the form open and the old game going.
 * @param {string} selector
 * @param {Language} language
 * @param {Begin} begin
 * @param {() => State} make
 */
function ask(selector, language, begin, make) {
  const dialog = find(selector, HTMLDialogElement);
  const complaint = find(`${selector} .error`);
  complaint.textContent = '';
  find(`${selector} .cancel`).onclick = () => dialog.close();
  dialog.onsubmit = (event) => {
    try {
      begin(make());
    } catch (error) {
      event.preventDefault();
      // The details of a refusal are in English, so other languages lead with its gist.
      const gist =
        error instanceof GorakuError && language !== 'en' ? `${error.text(language)}\n` : '';
      complaint.textContent = gist + (error instanceof Error ? error.message : error);
    }
  };
  dialog.showModal();
}
