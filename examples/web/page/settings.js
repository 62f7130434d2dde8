// The bots' level and pace.
import { botLabel } from 'goraku';
import { remember, setting } from '../model/storage.js';
import { language, words } from '../words/language.js';
import { find, h } from './dom.js';

/** The default first. A pace is the milliseconds that a bot takes at least. */
const CHOICES = { bot: ['easy', 'medium', 'quick', 'strong'], pace: ['800', '1600', '0'] };

export const settings = { bot: setting('bot', CHOICES.bot), pace: setting('pace', CHOICES.pace) };

export function drawSettings() {
  for (const key of /** @type {const} */ (['bot', 'pace'])) {
    const select = fillSetting(`#${key}`, key);
    select.onchange = () => choose(key, select.value);
  }
}

/**
 * Gives a menu the choices of a setting, with the one in force selected.
 * @param {string} selector
 * @param {keyof typeof settings} key
 */
export function fillSetting(selector, key) {
  const select = find(selector, HTMLSelectElement);
  const options = CHOICES[key].map((value, index) =>
    h('option', { value }, key === 'bot' ? botLabel(value, language) : words.paces[index]),
  );
  select.replaceChildren(...options);
  select.value = settings[key];
  return select;
}

/**
 * @param {keyof typeof settings} key
 * @param {string} value
 */
export function choose(key, value) {
  settings[key] = find(`#${key}`, HTMLSelectElement).value = value;
  remember(key, value);
}
