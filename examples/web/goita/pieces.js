// Goita's pieces.
import { goita } from 'goraku';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

export const KINDS = Array.from({ length: goita.KING }, (_, index) => index + 1);

/**
 * @param {number} piece
 * @param {Record<string, unknown>} [attributes] With `click`, it is a button.
 */
export function drawPiece(piece, attributes = {}) {
  const hidden = piece === goita.HIDDEN;
  const { name, text } = hidden
    ? { name: words.faceDown, text: undefined }
    : goita.piece(piece, language);
  const face = !hidden && [
    h('b', { lang: 'ja' }, goita.piece(piece, 'ja').name),
    language !== 'ja' && h('small', {}, name),
  ];
  const [tag, role] = attributes.click ? ['button', undefined] : ['span', 'img'];
  const label = { role, 'aria-label': name, title: text, 'data-piece': piece };
  return h(`${tag}.piece`, { ...label, ...attributes }, h('span', {}, face));
}

/**
 * A piece with its English name beneath, for when it is too small to bear that.
 * @param {number} piece
 * @param {Record<string, unknown>} [attributes]
 */
export function drawNamedPiece(piece, attributes) {
  const name = language !== 'ja' && h('small.name', {}, goita.piece(piece, language).name);
  return h('div.named', {}, drawPiece(piece, attributes), name);
}

/**
 * The same, with its worth too.
 * @param {number} piece
 * @param {Record<string, unknown>} [attributes]
 */
export function drawLabelledPiece(piece, attributes) {
  const named = drawNamedPiece(piece, attributes);
  named.append(h('small', {}, words.points(goita.finishPoints(0, piece))));
  return named;
}

export function pieceLegend() {
  const entries = KINDS.map((piece) => {
    const entry = drawLabelledPiece(piece);
    entry.append(h('small', {}, `×${goita.piece(piece).count}`));
    return entry;
  });
  return h('div.legend', {}, entries);
}
