// What the player of Yose is asked. Every price and every legal move comes from the library.
import { yose } from 'goraku';
import { YOU } from '../model/play.js';
import { h } from '../page/dom.js';
import { language, words } from '../words/language.js';

/** @import { Play } from '../model/play.js' */
/** @import { Turn } from '../page/games.js' */

/**
 * @param {Play} play
 * @returns {Turn}
 */
export function yoseTurn(play) {
  const { view } = play;
  const { phase, row, choicePlace } = yose.table(view);
  const name = (/** @type {number} */ card) => yose.card(view.rules, card, language).name;
  // These are on the cards too, but a small screen cannot keep every card in sight.
  const more = cardMoves(play).map(({ move, kind, card }) =>
    moveButton(play, move, words.cardMoves[kind](name(card))),
  );
  if (phase === 'action') {
    const [{ card }] = row;
    const choices = [
      moveButton(play, yose.HIRE, words.hire(yose.price(view, YOU, card))),
      moveButton(play, yose.RAISE, words.raise(amountRaised(view))),
    ];
    const refusal = view.refusal(YOU, yose.HIRE, language);
    const prompt = (refusal ? words.cannotHire : words.action)(name(card));
    return { prompt, choices, more, note: refusal?.text };
  }
  const prompt = yose.prompt(view, language);
  if (phase !== 'choice')
    return { prompt, choices: [moveButton(play, yose.DONE, words.done)], more };
  // A card is chosen by a button on it: a list of them here would leave no room to see the cards.
  const answers = view.legalMoves.filter(
    (move) => !choicePlace || yose.moveChoice(view.rules, move) === yose.DECLINED,
  );
  return { prompt, choices: answers.map((move) => answerButton(play, move)) };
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
 * @param {Play} play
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
 * @param {Play} play
 * @param {import('./cards.js').Card} card
 */
export function whyNoShow({ view }, { show, number }) {
  const isTime = view.toMove === YOU && ['action', 'main-show'].includes(yose.table(view).phase);
  return show && isTime ? view.refusal(YOU, yose.move('show', number), language)?.text : undefined;
}

/**
 * An answer's words begin with the card that asks, which the prompt has named already.
 * @param {Play} play
 * @param {number} move
 */
export function answerButton(play, move) {
  return moveButton(play, move, play.view.moveText(move, language).replace(/^.*?[:：] ?/, ''));
}

/**
 * @param {Play} play
 * @param {number} move
 * @param {string} label
 */
export function moveButton(play, move, label) {
  const objection = play.view.refusal(YOU, move, language)?.text;
  const attributes = {
    disabled: Boolean(objection),
    title: objection || play.view.moveText(move, language),
    'data-hinted': move === play.hint,
    click: () => play.make(move),
  };
  const declines = yose.moveChoice(play.view.rules, move) === yose.DECLINED;
  return h(declines && move !== play.hint ? 'button' : 'button.primary', attributes, label);
}
