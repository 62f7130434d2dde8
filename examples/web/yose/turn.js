// What the player of Yose is asked. Every price and every legal move comes from the library.
import { yose } from 'goraku';
import { YOU } from '../model/play.js';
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
  const { phase, row, choicePlace } = yose.table(view);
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
  const prompt = yose.prompt(view, language);
  if (phase !== 'choice')
    return { prompt, choices: [moveButton(session, yose.DONE, words.done)], more };
  // A card is chosen by a button on it: a list of them here would leave no room to see the cards.
  const answers = view.legalMoves.filter(
    (move) => !choicePlace || yose.moveChoice(view.rules, move) === yose.DECLINED,
  );
  return { prompt, choices: answers.map((move) => answerButton(session, move)) };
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
    const isAnswer = yose.moveChoice(view.rules, move) > 0;
    return !isAnswer && (kind === 'show' || kind === 'use') ? { move, kind, card } : [];
  });
}

/**
 * What a card's show lacks, at a time when shows are put on.
 * @param {Session} session
 * @param {import('./cards.js').Card} card
 */
export function whyNoShow({ view }, { show, number }) {
  const isTime = view.toMove === YOU && ['action', 'main-show'].includes(yose.table(view).phase);
  return show && isTime ? view.refusal(YOU, yose.move('show', number), language)?.text : undefined;
}

/**
 * An answer's words begin with the card that asks, which the prompt has named already.
 * @param {Session} session
 * @param {number} move
 */
export function answerButton(session, move) {
  return moveButton(
    session,
    move,
    session.view.moveText(move, language).replace(/^.*?[:：] ?/, ''),
  );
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
  const declines = yose.moveChoice(session.view.rules, move) === yose.DECLINED;
  return h(declines && move !== session.hint ? 'button' : 'button.primary', attributes, label);
}
