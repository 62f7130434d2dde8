// What every dialog does.
import { GorakuError } from 'goraku';
import { language, words } from '../words/language.js';
import { find, findAll } from './dom.js';

/**
 * A refusal in the player's language, with its place if it has one.
 * @param {GorakuError} error
 */
export function explain(error) {
  return (error.line ? words.place(error.line, error.column) : '') + error.detail(language);
}

/**
 * Says in the open dialog what is wrong.
 * @param {string} text
 */
export function complain(text) {
  for (const place of findAll('dialog[open] .error')) place.textContent = text;
}

/**
 * @param {string} selector
 * @param {(button: string) => boolean | void} [submit] Gets the value of the button that was pressed.
 *   The dialog stays open if it returns false, or if the library refuses what it does.
 * @param {(error: GorakuError) => string} [describe]
 */
export function openDialog(selector, submit, describe = explain) {
  const dialog = find(selector, HTMLDialogElement);
  for (const cancel of findAll(`${selector} .cancel`)) cancel.onclick = () => dialog.close();
  dialog.onsubmit = (event) => {
    try {
      return submit?.(event.submitter?.getAttribute('value') ?? '');
    } catch (error) {
      if (!(error instanceof GorakuError)) throw error;
      complain(describe(error));
      return false;
    }
  };
  if (!dialog.open) dialog.showModal();
  complain('');
}
