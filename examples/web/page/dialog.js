// What every dialog does.
import { GorakuError } from 'goraku';
import { language, words } from '../words/language.js';
import { find } from './dom.js';

/**
 * A refusal in the player's language, with its place if it has one.
 * @param {GorakuError} error
 */
export function explain(error) {
  return (error.line ? words.place(error.line, error.column) : '') + error.detail(language);
}

/**
 * @param {string} selector
 * @param {(button: string) => void} [submit] Gets the value of the button that was pressed. If the
 *   library refuses what it does, the dialog stays open and says why.
 * @param {(error: GorakuError) => string} [describe]
 */
export function openDialog(selector, submit, describe = explain) {
  const dialog = find(selector, HTMLDialogElement);
  dialog.querySelector('.error')?.replaceChildren();
  for (const cancel of dialog.querySelectorAll('.cancel')) {
    /** @type {HTMLElement} */ (cancel).onclick = () => dialog.close();
  }
  dialog.onsubmit = (event) => {
    try {
      submit?.(event.submitter?.getAttribute('value') ?? '');
    } catch (error) {
      if (!(error instanceof GorakuError)) throw error;
      event.preventDefault();
      find(`${selector} .error`).textContent = describe(error);
    }
  };
  if (!dialog.open) dialog.showModal();
}
