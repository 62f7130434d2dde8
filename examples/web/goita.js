// Goita's board. What may be clicked comes from the legal moves alone.
import { goita } from 'goraku';
import { h } from './dom.js';
import { YOU } from './session.js';
import { WORDS } from './words.js';

/** @import { GameEvent } from 'goraku' */
/** @import { Session } from './session.js' */
/** @import { Language } from './words.js' */
/** @typedef {ReturnType<typeof goita.table>} Table */

const SLOTS = 8;

/**
 * @param {Session} session
 * @param {GameEvent[]} events
 * @param {Language} language
 */
export function drawGoita(session, events, language) {
  const { view } = session;
  const words = WORDS[language];
  const table = goita.table(view);
  const thisDeal = events.slice(events.map(({ type }) => type).lastIndexOf('dealt'));
  const plays = view.legalMoves.flatMap((move) => goita.moveParts(move) ?? []);
  const { target } = view.rules.options;

  const board = h(
    'div.board',
    {},
    view.scores.map((score, index) =>
      h(
        'p.score',
        { 'data-side': index + 1 },
        words.sides[index],
        h('b', {}, score),
        `/ ${target}`,
      ),
    ),
    table.seats.map((seat) => drawSeat(session, table, seat, thisDeal, language)),
    drawCentre(table, thisDeal, language),
  );

  const labels = {
    [goita.PASS]: words.pass,
    [goita.PLAY_ON]: words.playOn,
    [goita.REDEAL]: words.redeal,
  };
  const choices = view.legalMoves
    .filter((move) => move in labels)
    .map((move) => {
      const attributes = { 'data-hinted': move === session.hint, click: () => session.play(move) };
      return h('button.primary', attributes, Reflect.get(labels, move));
    });
  if (view.status === 'chance') {
    choices.push(h('button.primary', { click: () => session.deal() }, words.nextDeal));
  }

  return {
    table: h(
      'div.goita',
      { 'data-phase': table.phase },
      board,
      drawHand(session, table.seats[YOU - 1].hand, plays, language),
    ),
    prompt:
      table.phase === 'idle'
        ? events[events.length - 1].text
        : prompt(session, table, plays.length > 0, language),
    choices,
    note: whyNot(session, table.seats[YOU - 1].hand, language),
  };
}

/**
 * Why a piece cannot follow the one that is picked.
 * @param {Session} session
 * @param {number[]} hand
 * @param {Language} language
 */
function whyNot(session, hand, language) {
  if (session.picked === undefined) return '';
  const rest = [...hand];
  const [first] = rest.splice(session.picked, 1);
  return (
    rest.map((piece) => session.objection(goita.move(first, piece), language)).find(Boolean) ?? ''
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {boolean} canPlay
 * @param {Language} language
 */
function prompt({ view, picked }, { phase, attack, attacker }, canPlay, language) {
  const words = WORDS[language];

  if (phase === 'five-pawns') return words.fivePawns;
  if (picked !== undefined) return words.chooseAttack;
  if (phase === 'lead') return words.lead;
  const { name } = goita.piece(attack, language);
  if (!canPlay) return words.mustPass(name);
  return view.rules.side(attacker) === YOU ? words.receivePartner(name) : words.receive(name);
}

/**
 * @param {number} piece
 * @param {Language} language
 * @param {Record<string, unknown>} [attributes] With `click`, it is a button.
 */
function drawPiece(piece, language, attributes = {}) {
  const hidden = piece === goita.HIDDEN;
  const { name, text } = hidden
    ? { name: WORDS[language].faceDown, text: undefined }
    : goita.piece(piece, language);
  const face = hidden
    ? []
    : [
        h('b', { lang: 'ja' }, goita.piece(piece, 'ja').name),
        language !== 'ja' && h('small', {}, name),
      ];
  const [tag, role] = attributes.click ? ['button', undefined] : ['span', 'img'];
  const label = { role, 'aria-label': name, title: text, 'data-piece': piece };
  return h(`${tag}.piece`, { ...label, ...attributes }, h('span', {}, face));
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Table['seats'][0]} seat
 * @param {GameEvent[]} events
 * @param {Language} language
 */
function drawSeat({ view }, table, { seat, hand, played, declaredPawns }, events, language) {
  const words = WORDS[language];
  const latest = events.at(-1);
  const justPlayed = latest?.seat === seat && ['led', 'received'].includes(latest.type);
  const slots = Array.from({ length: SLOTS }, (_, index) => {
    if (index >= played.length) return h('span.slot');
    const fromEnd = played.length - index;
    return drawPiece(played[index].piece, language, {
      'data-down': played[index].faceDown,
      'data-attack': seat === table.attacker && fromEnd === 1,
      'data-new': justPlayed && fromEnd <= 2,
    });
  });
  const sinceAttack = events.slice(
    events.map(({ type }) => type !== 'passed').lastIndexOf(true) + 1,
  );
  const name = view.headers[`player.${seat}`];
  const side = view.rules.side(seat);
  return h(
    'section.seat',
    {
      'data-seat': seat,
      'data-side': side,
      'data-moving': seat === view.toMove,
      'aria-label': name,
    },
    h(
      'h3',
      {},
      h('bdi', {}, name),
      side === YOU && h('small', {}, seat === YOU ? words.you : words.partner),
      seat === table.dealer && view.status === 'playing' && h('small', {}, words.dealer),
      declaredPawns && h('small', {}, words.declared),
    ),
    h('div.played', {}, slots),
    seat !== YOU &&
      h(
        'div.held',
        {},
        hand.map((piece) => drawPiece(piece, language)),
      ),
    sinceAttack.some((event) => event.seat === seat) && h('p.passed', {}, words.pass),
  );
}

/**
 * The attack that stands, or how the deal ended.
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {Language} language
 */
function drawCentre({ attack }, events, language) {
  const won = events.find(({ type }) => type === 'deal-won');
  if (won) return h('p.centre.won', { 'data-side': won.side }, h('b', {}, `+${won.amount}`));
  return h('p.centre', {}, attack ? [WORDS[language].attack, drawPiece(attack, language)] : []);
}

/**
 * A play takes two clicks: the first piece, whose place in the hand is `picked`, then the attack.
 * @param {Session} session
 * @param {number[]} hand
 * @param {{ first: number, attack: number }[]} plays
 * @param {Language} language
 */
function drawHand(session, hand, plays, language) {
  const { picked, hint } = session;
  const words = WORDS[language];
  const hinted = hint === undefined ? null : goita.moveParts(hint);
  const pieces = hand.map((piece, index) => {
    if (picked === undefined) {
      return drawPiece(piece, language, {
        disabled: !plays.some(({ first }) => first === piece),
        'data-hinted': index === hand.indexOf(hinted?.first ?? -1),
        click: () => session.pick(index),
      });
    }
    if (index === picked) {
      return drawPiece(piece, language, {
        'aria-pressed': true,
        click: () => session.pick(undefined),
      });
    }
    return drawPiece(piece, language, {
      disabled: !plays.some(({ first, attack }) => first === hand[picked] && attack === piece),
      'data-hinted': hinted?.first === hand[picked] && hinted.attack === piece,
      click: () => session.play(goita.move(hand[picked], piece)),
    });
  });
  const attributes = { role: 'group', 'aria-label': words.yourHand };
  return h(
    'div.hand',
    attributes,
    pieces.map((piece, at) => h('div', {}, piece, worth(hand[at], language))),
  );
}

/**
 * @param {number} piece
 * @param {Language} language
 */
function worth(piece, language) {
  return h('small', {}, WORDS[language].points(goita.finishPoints(0, piece)));
}

/** @param {Language} language */
export function pieceLegend(language) {
  const pieces = Array.from({ length: goita.KING }, (_, index) => index + 1);
  const entries = pieces.map((piece) =>
    h(
      'div',
      {},
      drawPiece(piece, language),
      worth(piece, language),
      h('small', {}, `×${goita.piece(piece).count}`),
    ),
  );
  return h('div.legend', {}, entries);
}
