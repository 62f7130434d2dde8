// What the player of Yose is asked. Every price and every legal move comes from the library.
import { yose } from 'goraku';
import { YOU } from '../model/session.js';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

/** @import { Session } from '../model/session.js' */
/** @import { Turn } from '../page/games.js' */

/**
 * @param {Session} session
 * @returns {Turn}
 */
export function yoseTurn(session) {
  const { view } = session;
  const { phase, row } = yose.table(view);
  const name = (/** @type {number} */ card) => yose.card(view.rules, card, language).name;
  // These are on the cards too, but a small screen cannot keep every card in sight.
  const more = cardMoves(session).map(({ move, kind, card }) =>
    moveButton(session, move, words.cardMoves[kind](name(card))),
  );
  if (phase === 'action') {
    const [{ card }] = row;
    const choices = [
      moveButton(session, yose.HIRE, words.hire(yose.price(view, YOU, card))),
      moveButton(session, yose.RAISE, words.raise(amountRaised(view))),
    ];
    const refusal = view.refusal(YOU, yose.HIRE, language);
    const prompt = (refusal ? words.cannotHire : words.action)(name(card));
    return { prompt, choices, more, note: refusal?.text };
  }
  const choices = [moveButton(session, yose.DONE, words.done)];
  if (phase === 'after-action') return { prompt: words.afterAction, choices, more };
  if (!view.legalMoves.includes(yose.DONE)) return { prompt: words.mustShow, choices, more };
  return { prompt: more.length > 0 ? words.mayShow : words.nothingToShow, choices, more };
}

/**
 * Cards may add to a raise, and a purse has its limit, so the move is tried on a copy.
 * @param {import('goraku').View} view
 */
function amountRaised(view) {
  const after = view.copy();
  after.apply(YOU, yose.RAISE);
  const gains = after
    .events(view.steps)
    .filter(({ type, reason }) => type === 'coins' && reason === 'raise');
  return gains.reduce((sum, { amount }) => sum + amount, 0);
}

/**
 * The shows and abilities that the player may play now.
 * @param {Session} session
 */
export function cardMoves({ view }) {
  return view.legalMoves.flatMap((move) => {
    const { kind, card } = yose.moveParts(move);
    return kind === 'show' || kind === 'use' ? { move, kind, card } : [];
  });
}

/**
 * @param {Session} session
 * @param {number} move
 * @param {string} label
 */
export function moveButton(session, move, label) {
  const objection = session.view.refusal(YOU, move, language)?.text;
  const attributes = {
    disabled: Boolean(objection),
    title: objection || session.view.moveText(move, language),
    'data-hinted': move === session.hint,
    click: () => session.play(move),
  };
  return h('button.primary', attributes, label);
}
