// How to play.
import { gameGuide } from 'goraku';
import { language, words } from '../words/language.js';
import { openDialog } from './dialog.js';
import { find, h } from './dom.js';
import { GAMES } from './games.js';

/**
 * @param {import('goraku').Rules} rules
 * @param {keyof typeof words.help} [subject]
 */
export function openHelp(rules, subject = rules.game) {
  const { game } = rules;
  const points = words.help[subject].map((line) => h('li', {}, line));
  const paragraphs = gameGuide(game, language).trim().split('\n\n');
  find('#help-title').textContent = words.helpTitle[subject];
  find('#help-text').replaceChildren(h('ul', {}, points), GAMES[game].legend(rules));
  find('#guide').replaceChildren(...paragraphs.map((text) => h('p', {}, text)));
  openDialog('#help-dialog');
}
