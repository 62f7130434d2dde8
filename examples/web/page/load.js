// Loading a record or a deck: from a file, from pasted text, or from the earlier games.
import { Rules, State } from 'goraku';
import { earlierGames, takeEarlier } from '../model/earlier.js';
import { language, words } from '../words/language.js';
import { openDialog } from './dialog.js';
import { find, h } from './dom.js';

/** @import { Earlier } from '../model/earlier.js' */

/** @param {Record<'play' | 'watch', (state: State) => void>} uses */
export function openLoad({ play, watch }) {
  const earlier = earlierGames();
  find('#load-dialog form', HTMLFormElement).reset();
  find('#file').onchange = find('#encoding').onchange = readFile;
  find('#choose-file').onclick = () => find('#file').click();
  find('#file-name').textContent = '';
  find('#earlier').replaceChildren(...earlier.map(drawEarlier));

  openDialog('#load-dialog', (button) => {
    const [use, index] = button.split(' ');
    const chosen = earlier[Number(index)];
    const text = chosen?.record ?? find('#pasted', HTMLTextAreaElement).value;
    const state = read(text);
    if (use === 'watch' && state.steps > 0) watch(state);
    else play(chosen ? takeEarlier(chosen) : state);
  });
}

/** Puts the file's text in the box, where a wrong encoding can be seen before it does harm. */
async function readFile() {
  const file = find('#file', HTMLInputElement).files?.[0];
  if (!file) return;
  const [box, complaint] = [find('#pasted', HTMLTextAreaElement), find('#load-dialog .error')];
  find('#file-name').textContent = file.name;
  box.value = complaint.textContent = '';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const { value, selectedOptions } = find('#encoding', HTMLSelectElement);
  if (!bytes) {
    complaint.textContent = words.cannotOpen;
    return;
  }
  try {
    box.value = new TextDecoder(value, { fatal: true }).decode(bytes);
  } catch {
    complaint.textContent = words.wrongEncoding(selectedOptions[0].text);
  }
}

/**
 * A deck is known by its sections, and not by its first line, which may be the one with a slip. A
 * record that carries a deck has them too, but names its game first.
 * @param {string} text
 */
function read(text) {
  const plain = text.normalize('NFKC').replace(/^\s*[#;].*/gm, '');
  const isDeck = /\[\s*(deck|card)/i.test(plain) && !/^.*(goraku|yose)/i.test(plain.trim());
  return isDeck ? new State(Rules.fromDeck(text)) : State.read(text);
}

/**
 * @param {Earlier} earlier
 * @param {number} index
 */
function drawEarlier({ game, scores, over, time }, index) {
  const when = new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return h(
    'li',
    {},
    h('p', {}, h('b', {}, `${words[game]} ${words.score(scores)}`), h('small', {}, when)),
    !over && h('button', { value: `play ${index}` }, words.playOnFrom),
    h('button', { value: `watch ${index}` }, words.watch),
  );
}
