// Yose's own calls. A card is its place in the deck file, from 1.
import * as abi from './abi.js';
import { moveUnder } from './rules.js';
import { View } from './state.js';
import { integers, readStruct } from './values.js';
import { call, filledStruct, numbers, string, strings, structs, text } from './wasm.js';

/** @import { Position } from './position.js' */
/** @import { Move, Rules } from './rules.js' */
/** @import { State } from './state.js' */

export const HIRE = abi.YOSE_HIRE;
export const RAISE = abi.YOSE_RAISE;
export const DONE = abi.YOSE_DONE;

/** What `moveChoice` gives for the answer that says no. */
export const DECLINED = abi.YOSE_DECLINED;

export const PLACE_TROUPE_1 = abi.YOSE_PLACE_TROUPE_1;
export const PLACE_TROUPE_2 = abi.YOSE_PLACE_TROUPE_2;
export const PLACE_DECK = abi.YOSE_PLACE_DECK;
export const PLACE_DISCARDS = abi.YOSE_PLACE_DISCARDS;
export const PLACE_ROW = abi.YOSE_PLACE_ROW;

const SEATS = [1, 2];
const KINDS = /** @type {const} */ (['hire', 'raise', 'done', 'show', 'use']);
const PHASES = /** @type {const} */ (['idle', 'action', 'after-action', 'main-show', 'choice']);

/**
 * A deck's name, its file, and each kind of card in it.
 * @param {Rules} rules
 * @param {string} [language]
 */
export function deck(rules, language) {
  const kinds = call('yose_kinds', rules);
  return {
    name: string('yose_deck_name', rules, language),
    file: string('yose_deck_file', rules),
    cards: Array.from({ length: kinds }, (_, index) => card(rules, index + 1, language)),
  };
}

/**
 * A card, by its number or id. Each part of its rules is in words, and null if it lacks that part.
 * @param {Rules} rules
 * @param {number | string} which
 * @param {string} [language]
 */
export function card(rules, which, language) {
  const number = typeof which === 'string' ? call('yose_card_find', rules, which) : which;
  const { copies, cost, hasFan, partingCoins, hasTrigger } = filledStruct(
    'yose_card',
    'yose_card_facts',
    rules,
    number,
  );
  const [printed, show, passive, ability, fan, generated, warnings] = [0, 1, 2, 3, 4, 5, 6].map(
    (part) => text('yose_card_text', rules, number, part, language) || null,
  );
  return {
    number,
    id: string('yose_card_id', rules, number),
    name: string('yose_card_name', rules, number, language),
    tags: strings('yose_card_tag', rules, number).map((id, index) => ({
      id,
      name: string('yose_card_tag_name', rules, number, index, language),
    })),
    copies,
    cost,
    partingCoins: hasFan ? partingCoins : null,
    /** Whether it acts by itself when something happens. `passive` has the words for that. */
    hasTrigger: Boolean(hasTrigger),
    /** The deck file's `text`, or else `generated`. */
    text: printed ?? '',
    /** The four parts below, with their headings. */
    generated: generated ?? '',
    show,
    passive,
    ability,
    fan,
    /** Each thing on the card that can never happen. */
    warnings: warnings?.trim().split('\n') ?? [],
  };
}

/**
 * @param {typeof KINDS[number]} kind
 * @param {number} [card] For "show" and "use".
 */
export function move(kind, card = 0) {
  return call('yose_move', KINDS.indexOf(kind), card);
}

/** @param {number} move */
export function moveParts(move) {
  return { kind: KINDS[call('yose_move_kind', move)], card: call('yose_move_card', move) };
}

/**
 * The card, option or amount that an answer to a card's question chooses, from 1, or DECLINED. It
 * is 0 for any other move. Ask this first, since `moveParts` takes answers for shows and uses.
 * @param {Rules} rules
 * @param {Move} move
 */
export function moveChoice(rules, move) {
  return call('yose_move_choice', rules, moveUnder(rules, move));
}

/**
 * What the seat to move is asked for, in any phase; empty if nobody is to move.
 * @param {Position} position
 * @param {string} [language]
 */
export function prompt(position, language) {
  return text('yose_prompt', position, language);
}

/**
 * All that lies on the table.
 * @param {Position} position
 */
export function table(position) {
  return {
    phase: PHASES[call('yose_phase', position)],
    /** If a card is to be chosen, the PLACE_ where those on offer lie; else 0. */
    choicePlace: call('yose_choice_place', position),
    round: call('yose_round', position),
    /** From the outermost card in. */
    row: numbers('yose_row', position).map((card, index) => ({
      card,
      coins: call('yose_row_coins', position, index),
    })),
    seats: SEATS.map((seat) => ({
      seat,
      coins: call('yose_coins', position, seat),
      troupe: numbers('yose_troupe', position, seat),
    })),
    /** From the earliest. */
    discards: numbers('yose_discards', position),
    /** Still to be drawn this round: the next first if their order is known, else rising. */
    deck: numbers('yose_deck', position),
    deckOrderKnown: call('yose_deck_order_known', position) === 1,
  };
}

/**
 * What a seat would pay to hire a card now.
 * @param {Position} position
 * @param {number} seat
 * @param {number} card
 */
export function price(position, seat, card) {
  return call('yose_price', position, seat, card);
}

/**
 * The coins that a seat keeps on a card of its troupe. Copies share them.
 * @param {Position} position
 * @param {number} seat
 * @param {number} card
 */
export function cardCoins(position, seat, card) {
  return call('yose_card_coins', position, seat, card);
}

/**
 * Settles a shuffle with all the cards left, first drawn first.
 * @param {State} state
 * @param {number[]} cards
 */
export function order(state, cards) {
  const list = integers(cards);
  call('yose_order', state, list, list.length);
}

/**
 * Gives just the cards of the Refill that is due.
 * @param {State | View} position
 * @param {number[]} cards
 */
export function draw(position, cards) {
  const list = integers(cards);
  call(position instanceof View ? 'yose_view_draw' : 'yose_draw', position, list, list.length);
}

/**
 * Every distinct draw for the Refill that is due, with its chance `ways` in `of`.
 * @param {Position} position
 */
export function possibleDraws(position) {
  return structs('yose_odds', 'yose_possible_draws', position).map((bytes) => {
    const { cards, count, ways, of } = readStruct('yose_odds', bytes);
    return { cards: cards.slice(0, count), ways, of };
  });
}
