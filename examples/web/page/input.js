// The keyboard, its focus, and double clicks.
import { find, findAll } from './dom.js';

/** The control that each key presses. */
const KEYS = /** @type {Record<string, Record<string, string>>} */ ({
  play: { h: '#hint', u: '#undo', r: '#redo', '?': '#help', escape: '.hand [aria-pressed]' },
  replay: { arrowleft: '#back', arrowright: '#forward', escape: '#leave', '?': '#help' },
});
/** Pressing these many times in a row is what the player means. */
const REPEATABLE = '#undo, #redo, #back, #forward, #next-slip, summary, input, textarea, select';

let usingKeys = false;
/** @type {Element | null} The repeatable control, if any, on which a run of clicks began. */
let repeating = null;

const mode = () => find('main').dataset.mode ?? 'play';
const legalChoices = () => findAll(':is(.hand, .candidates, #turn .moves) button:enabled');

export function watchInput() {
  document.onkeydown = pressKey;
  document.onpointerdown = () => void (usingKeys = false);
  document.addEventListener('click', guardRunOfClicks, { capture: true });
  find('#menu').onclick = () => find('#menu').hidePopover();
  for (const dialog of findAll('dialog')) dialog.addEventListener('close', leaveDialog);
}

/**
 * The first click of a run may change what lies under the pointer, so the rest go where it went, or
 * nowhere.
 * @param {MouseEvent} event
 */
function guardRunOfClicks(event) {
  const control = /** @type {Element} */ (event.target).closest(REPEATABLE);
  if (event.detail < 2) repeating = control;
  if (event.detail < 2 || (control && control === repeating)) return;
  event.stopPropagation();
  event.preventDefault();
  if (repeating instanceof HTMLButtonElement) repeating.click();
}

/** After a dialog, the player wants the game and not the menu. */
function leaveDialog() {
  find(mode() === 'replay' ? '#step' : '#prompt').focus({ preventScroll: true });
  keepFocus();
}

/** Drawing replaces the buttons, so the keyboard is put back on one. */
export function keepFocus() {
  const focused = document.activeElement ?? document.body;
  if (!focused.matches('body, #prompt, :disabled') && focused.checkVisibility()) return;
  if (!usingKeys) return;
  const choices = mode() === 'replay' ? [find('#step')] : legalChoices();
  const marked = (/** @type {string} */ mark) =>
    choices.find((choice) => choice.hasAttribute(mark));
  (marked('data-hinted') ?? marked('aria-pressed') ?? choices[0] ?? find('#prompt')).focus();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  usingKeys = true;
  const elsewhere = document.querySelector('dialog[open], :popover-open, select:focus');
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = KEYS[mode()][event.key.toLowerCase()];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (control) findAll(control)[0]?.click();
  else if (step) moveFocus(step);
  // A held Enter would play move after move.
  else if (!(event.key === 'Enter' && event.repeat)) return;
  event.preventDefault();
}

/** @param {number} step */
function moveFocus(step) {
  const choices = legalChoices();
  const at = choices.findIndex((choice) => choice === document.activeElement);
  choices.at(at < 0 ? 0 : (at + step) % choices.length)?.focus();
}
