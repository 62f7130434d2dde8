/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element, as in `h('p.small', { title }, 'text')`. Strings only ever become text, so a
 * name in a record or deck cannot become markup.
 * @param {string} selector A tag and its classes.
 * @param {Record<string, unknown>} [attributes] A function is a listener; false is left out.
 * @param {(Child | Child[])[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, () => value());
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page lacks ${selector}`);
  return /** @type {T} */ (element);
}

/** @param {string} selector */
export function findAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Sets an element's text. A screen reader reads out each change, so the same words are left alone.
 * @param {string} selector
 * @param {string} text
 */
export function say(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}
