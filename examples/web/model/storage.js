// What the browser keeps between visits.

const PREFIX = 'goraku.';
/** What the browser would not store lasts here until it does, or the page is closed. */
const unstored = /** @type {Map<string, string>} */ (new Map());
/** @type {((failing: boolean) => void) | undefined} */
let troubleListener;

/** @param {string} key */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  const wasFailing = unstored.size > 0;
  unstored.set(key, value);
  for (const [key, value] of unstored) {
    try {
      localStorage.setItem(PREFIX + key, value);
      unstored.delete(key);
    } catch {
      // It is tried again with the next thing to be stored.
    }
  }
  const failing = unstored.size > 0;
  if (failing !== wasFailing) troubleListener?.(failing);
}

/**
 * What was chosen last time, if it is still on offer.
 * @template {string} T
 * @param {string} key
 * @param {T[]} choices The default first.
 */
export function setting(key, choices) {
  return choices.find((choice) => choice === recall(key)) ?? choices[0];
}

/** @param {(failing: boolean) => void} listener Told when storing begins to fail, or works again. */
export function onTrouble(listener) {
  troubleListener = listener;
}

/** @param {(key: string) => void} listener Told what another tab has stored. */
export function onChangeElsewhere(listener) {
  window.onstorage = ({ key, newValue }) => {
    if (!newValue || !key?.startsWith(PREFIX)) return;
    unstored.delete(key.slice(PREFIX.length));
    listener(key.slice(PREFIX.length));
  };
}
