// The form for a new game. Its options come from the library.
import { State, gameOptions, optionLabel, yose } from 'goraku';
import { nextRules } from '../model/rules.js';
import { language } from '../words/language.js';
import { openDialog } from './dialog.js';
import { find, h } from './dom.js';

/** @import { Rules } from 'goraku' */

/**
 * @param {Rules} current
 * @param {(state: State) => void} begin
 */
export function openNewGame(current, begin) {
  const rules = nextRules(current);
  const fields = gameOptions(rules.game, language).map((option) => drawOption(option, rules));
  find('#options').replaceChildren(...fields);
  const start = () => {
    const entries = [...new FormData(find('#new-dialog form', HTMLFormElement))];
    const options = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    begin(new State(nextRules(rules, options)));
  };
  openDialog('#new-dialog', start, (error) => error.detail(language));
}

/**
 * @param {ReturnType<typeof gameOptions>[0]} option
 * @param {Rules} rules
 */
function drawOption({ name, text, choices }, rules) {
  const label = (/** @type {string | null} */ choice) =>
    optionLabel(rules.game, name, choice, language);
  const value = rules.options[name];
  const field = () => {
    if (choices.length === 1 && /^\d/.test(value)) return h('input', { name, value });
    const options = choices.map((choice) =>
      h('option', { value: choice, selected: choice === value }, label(choice)),
    );
    // A deck that came from a file is no option's value. The empty choice keeps it.
    const own = !value && h('option', { value: '' }, yose.deck(rules, language).name);
    return h('select', { name }, own, options);
  };
  return h('label', {}, h('b', {}, label(null)), field(), h('small', {}, text));
}
