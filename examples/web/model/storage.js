// What the browser keeps between visits.

const PREFIX = 'goraku.';
/** What the browser would not store lasts here until the page is closed. */
const unstored = /** @type {Map<string, string>} */ (new Map());

/** @param {string} key */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser stored it.
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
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

/** @param {(key: string) => void} listener Told what another tab has stored. */
export function onChangeElsewhere(listener) {
  window.onstorage = ({ key, newValue }) => {
    if (newValue && key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
}
