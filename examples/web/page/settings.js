// The bots' level and pace. A setting may have a control in more than one place.
import { botLabel } from 'goraku';
import { remember, setting } from '../model/storage.js';
import { language, words } from '../words/language.js';
import { findAll, h } from './dom.js';

/** The gentlest is the default. */
const LEVELS = ['easy', 'medium', 'quick', 'strong'];
/** The milliseconds that a bot takes at least. */
const PACES = ['800', '1600', '0'];

export const settings = { bot: setting('bot', LEVELS), pace: setting('pace', PACES) };

export function drawSettings() {
  drawSetting('bot', LEVELS, (name) => botLabel(name, language));
  drawSetting('pace', PACES, (pace) => words.paces[PACES.indexOf(pace)]);
}

/**
 * @param {keyof typeof settings} key
 * @param {string[]} choices
 * @param {(choice: string) => string} label
 */
function drawSetting(key, choices, label) {
  const selects = /** @type {HTMLSelectElement[]} */ (findAll(`[data-setting=${key}]`));
  for (const select of selects) {
    select.replaceChildren(...choices.map((value) => h('option', { value }, label(value))));
    select.value = settings[key];
    select.onchange = () => {
      settings[key] = select.value;
      remember(key, select.value);
      for (const other of selects) other.value = select.value;
    };
  }
}
