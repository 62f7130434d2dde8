// The form for a new game. Its options come from the library, and nothing changes until Start.
import { State, gameOptions, optionLabel, yose } from 'goraku';
import { nextOptions, nextRules } from '../model/rules.js';
import { language, words } from '../words/language.js';
import { explain, openDialog } from './dialog.js';
import { find, h } from './dom.js';
import { choose, fillSetting } from './settings.js';

/** @import { GorakuError, Rules } from 'goraku' */

/**
 * @param {Rules} last
 * @param {(state: State) => void} begin
 */
export function openNewGame(last, begin) {
  const form = find('#new-dialog form', HTMLFormElement);
  const options = gameOptions(last.game, language);
  const level = fillSetting('#new-bot', 'bot');
  find('#options').replaceChildren(...options.map((option) => drawOption(option, last)));

  const start = () => {
    const values = options.map(({ name }) => [name, new FormData(form).getAll(name).join(' ')]);
    const state = new State(nextRules(last, Object.fromEntries(values)));
    choose('bot', level.value);
    begin(state);
  };
  /** @param {GorakuError} error Its line is the place of the option in the form. */
  const describe = (error) => {
    if (error.code !== 'option') return `${words.oldDeck} ${explain(error)}`;
    const { name, text } = options[error.line - 1];
    find('#new-dialog details', HTMLDetailsElement).open = true;
    find(`#options [name=${name}]`).focus();
    return words.checkOption(optionLabel(last.game, name, null, language), text);
  };
  openDialog('#new-dialog', start, describe);
}

/**
 * Starts a game like the last. The form stays open only if the library has something against it.
 * @param {Parameters<typeof openNewGame>} args
 */
export function playAgain(...args) {
  openNewGame(...args);
  find('#new-dialog form', HTMLFormElement).requestSubmit();
}

/**
 * @param {ReturnType<typeof gameOptions>[0]} option
 * @param {Rules} rules
 */
function drawOption({ name, text, choices }, rules) {
  const value = nextOptions(rules)[name];
  const title = h('b', {}, optionLabel(rules.game, name, null, language));
  // The library knows the players only by their seats.
  const label = (/** @type {string} */ choice, /** @type {number} */ index) =>
    name === 'first' ? words.firstPlayers[index] : optionLabel(rules.game, name, choice, language);
  const field = () => {
    if (choices.length === 1) return drawNumbers(name, value.split(' '));
    const options = choices.map((choice, index) =>
      h('option', { value: choice, selected: choice === value }, label(choice, index)),
    );
    // A deck that came from a file is no option's value. The empty choice keeps it.
    const own = !value && h('option', { value: '' }, yose.deck(rules, language).name);
    return h('select', { name }, own, options);
  };
  return h('label', {}, title, field(), h('small', {}, text));
}

/**
 * @param {string} name
 * @param {string[]} numbers One, or one for each side.
 */
function drawNumbers(name, numbers) {
  const fields = numbers.map((value, index) => {
    const side = numbers.length > 1 && words.sides[index];
    return [side, h('input', { name, value, inputmode: 'numeric', 'aria-label': side })];
  });
  return h('span.numbers', {}, ...fields);
}
