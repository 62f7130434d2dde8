// One message at a time, over the top of the table.
import { words } from '../words/language.js';
import { find, h } from './dom.js';

/**
 * @param {string} text
 * @param {{ label: string, click: () => void }} [action]
 */
export function notify(text, action) {
  find('#notice').replaceChildren(
    h('p', {}, text),
    action ? h('button.primary', { click: action.click }, action.label) : '',
    h('button', { click: dismiss }, words.close),
  );
}

export function dismiss() {
  find('#notice').replaceChildren();
}
