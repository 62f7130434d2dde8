// The language that is shown. Importers see `language` and `words` change.
import { remember, setting } from '../model/storage.js';
import { findAll } from '../page/dom.js';
import { en } from './en.js';
import { ja } from './ja.js';

const WORDS = { en, ja };
/** The library's chances are out of this. */
export const CERTAIN = 10000;

/** @type {keyof typeof WORDS} */
export let language = setting(
  'language',
  navigator.language.startsWith('ja') ? ['ja', 'en'] : ['en', 'ja'],
);
export let words = WORDS[language];
translate();

export function switchLanguage() {
  language = language === 'en' ? 'ja' : 'en';
  words = WORDS[language];
  remember('language', language);
  translate();
}

/** Fills in each element that names its word in `data-word` or `data-aria`. */
function translate() {
  const word = (key = '') => String(Reflect.get(words, key));
  document.documentElement.lang = language;
  for (const each of findAll('[data-word]')) each.textContent = word(each.dataset.word);
  for (const each of findAll('[data-aria]')) each.ariaLabel = word(each.dataset.aria);
}

/**
 * A chance as a whole percentage. Rounding never makes a doubt look like a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round((100 * chance) / CERTAIN);
  return chance > 0 && chance < CERTAIN ? Math.min(Math.max(rounded, 1), 99) : rounded;
}

/**
 * The page's own names for the players follow the language; those that a record brought stay.
 * @param {import('goraku').State | import('goraku').View} position
 */
export function namePlayers(position) {
  const { game, headers } = position;
  words.names[game].forEach((name, index) => {
    const key = `player.${index + 1}`;
    const ours = Object.values(WORDS).some(({ names }) => names[game][index] === headers[key]);
    if (ours || !headers[key]) position.setHeader(key, name);
  });
}
