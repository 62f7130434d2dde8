// Messages for the player. They have a place of their own in the layout, and cover nothing.
import { words } from '../words/language.js';
import { find, findAll, h } from './dom.js';

/** @typedef {'game' | 'deck' | 'storage' | 'page'} Topic */

const BRIEF_MILLISECONDS = 8000;

/**
 * A notice takes the place of the last one on its topic.
 * @param {Topic} topic
 * @param {string} text
 * @param {{ brief?: boolean, action?: { label: string, click: () => void } }} [options] A brief one
 *   goes by itself.
 */
export function notify(topic, text, { brief, action } = {}) {
  const notice = h(
    'div',
    { 'data-topic': topic },
    h('p', {}, text),
    action && h('button.primary', { click: action.click }, action.label),
    !brief && h('button', { click: () => notice.remove() }, words.close),
  );
  dismiss(topic);
  find('#notice').append(notice);
  if (brief) setTimeout(() => notice.remove(), BRIEF_MILLISECONDS);
}

/** @param {Topic[]} topics */
export function dismiss(...topics) {
  for (const topic of topics) findAll(`[data-topic=${topic}]`)[0]?.remove();
}
