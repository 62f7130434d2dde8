// Loading a record or a deck: from a file, from pasted text, or from the earlier games.
import { State, yose } from 'goraku';
import { earlierGames, stateIfReadable, takeEarlier } from '../model/earlier.js';
import { turnsTaken } from '../model/play.js';
import { deckRules } from '../model/rules.js';
import { language, words } from '../words/language.js';
import { complain, openDialog } from './dialog.js';
import { find, h } from './dom.js';
import { chapters } from './log.js';

/** @import { Earlier } from '../model/earlier.js' */

const box = find('#pasted', HTMLTextAreaElement);
const chooser = find('#file', HTMLInputElement);
const encoding = find('#encoding', HTMLSelectElement);

/**
 * The file that was chosen last, until something is typed. It has no bytes if it would not open.
 * @type {{ bytes?: ArrayBuffer } | undefined}
 */
let chosen;

find('#choose-file').onclick = () => chooser.click();
chooser.onchange = openFile;
encoding.onchange = showFile;
box.oninput = forgetFile;

/**
 * The form keeps what it holds until that is loaded.
 * @param {Record<'play' | 'watch', (state: State) => void>} uses
 */
export function openLoad({ play, watch }) {
  const earlier = earlierGames();
  find('#earlier').replaceChildren(...earlier.map(drawEarlier));

  openDialog('#load-dialog', (button) => {
    const [use, index] = button.split(' ');
    const kept = earlier[Number(index)];
    if (!kept && !showFile()) return false;
    const state = read(kept?.record ?? box.value);
    if (use === 'watch' && state.steps > 0) watch(state);
    else play(kept ? takeEarlier(kept) : state);
    if (!kept) {
      find('#load-dialog form', HTMLFormElement).reset();
      forgetFile();
    }
    return true;
  });
  showFile();
}

async function openFile() {
  const file = chooser.files?.[0];
  if (!file) return;
  // A browser tells only of a change of file, and this one may be mended and chosen again.
  chooser.value = '';
  chosen = { bytes: await file.arrayBuffer().catch(() => undefined) };
  find('#file-name').textContent = file.name;
  showFile();
}

function forgetFile() {
  chosen = undefined;
  find('#file-name').textContent = '';
  complain('');
}

/**
 * Puts the file's text in the box, where a wrong encoding can be seen before it does harm. If it
 * cannot, it says why and returns false.
 */
function showFile() {
  if (!chosen) return true;
  box.value = '';
  let fault = chosen.bytes ? '' : words.cannotOpen;
  try {
    box.value = new TextDecoder(encoding.value, { fatal: true }).decode(chosen.bytes);
  } catch {
    fault = words.wrongEncoding(encoding.selectedOptions[0].text);
  }
  complain(fault);
  return !fault;
}

/**
 * A deck is known by its sections, and not by its first line, which may be the one with a slip. A
 * record that carries a deck has them too, but names its game first.
 * @param {string} text
 */
function read(text) {
  const plain = text.normalize('NFKC').replace(/^\s*[#;].*/gm, '');
  const isDeck = /\[\s*(deck|card)/i.test(plain) && !/^.*(goraku|yose)/i.test(plain.trim());
  return isDeck ? new State(deckRules(text)) : State.read(text);
}

/**
 * @param {Earlier} earlier
 * @param {number} index
 */
function drawEarlier({ game, record, time }, index) {
  const state = stateIfReadable(record);
  const title = `${words[game]} ${state ? words.score(state.scores) : ''}`;
  const facts = [
    state?.game === 'yose' && yose.deck(state.rules, language).name,
    state?.steps && words.chapter[game](chapters(state.events()).length),
    state && words.yourMoves(turnsTaken(state).length),
    new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'medium' }),
  ];
  return h(
    'li',
    {},
    h('p', {}, h('b', {}, title), h('small', {}, facts.filter(Boolean).join(words.comma))),
    state?.status !== 'over' && h('button', { value: `play ${index}` }, words.playOnFrom),
    h('button', { value: `watch ${index}` }, words.watch),
  );
}
