// Goita's own calls. A piece is its digit in the notation.
import * as abi from './abi.js';
import { savePosition } from './parking.js';
import { moveNumber } from './position.js';
import { generator } from './random.js';
import { Rules } from './rules.js';
import { View } from './state.js';
import { integers, readStruct } from './values.js';
import {
  adopt,
  allocate,
  call,
  numbers,
  optionalString,
  randomSeed,
  string,
  structs,
  text,
} from './wasm.js';

/** @import { Position } from './position.js' */
/** @import { Rng } from './random.js' */
/** @import { Move } from './rules.js' */
/** @import { State } from './state.js' */

export const HIDDEN = abi.GOITA_HIDDEN;
export const PAWN = abi.GOITA_PAWN;
export const LANCE = abi.GOITA_LANCE;
export const KNIGHT = abi.GOITA_KNIGHT;
export const SILVER = abi.GOITA_SILVER;
export const GOLD = abi.GOITA_GOLD;
export const BISHOP = abi.GOITA_BISHOP;
export const ROOK = abi.GOITA_ROOK;
export const KING = abi.GOITA_KING;

export const PASS = abi.GOITA_PASS;
export const PLAY_ON = abi.GOITA_PLAY_ON;
export const REDEAL = abi.GOITA_REDEAL;

/** In place of points for `won`: partners had five pawns each, and so win the match. */
export const TEN_PAWNS = abi.GOITA_TEN_PAWNS;

const SEATS = [1, 2, 3, 4];
const HAND = abi.GOITA_HAND;
const PIECES = abi.GOITA_PIECES;
const PHASES = /** @type {const} */ (['idle', 'five-pawns', 'lead', 'answer']);

/**
 * A piece's name, what it does, and how many a set has.
 * @param {number} piece
 * @param {string} [language]
 */
export function piece(piece, language) {
  return {
    name: string('goita_piece_name', piece, language),
    text: string('goita_piece_text', piece, language),
    count: call('goita_piece_count', piece),
  };
}

/**
 * The play of `first`, face down or receiving, and `attack`.
 * @param {number} first
 * @param {number} attack
 */
export function move(first, attack) {
  return call('goita_move', first, attack);
}

/**
 * The two pieces of a play; null for a pass or an answer to five pawns.
 * @param {Move} move
 */
export function moveParts(move) {
  if (typeof move === 'string') move = new Rules('goita').readMove(move).move;
  if ([PASS, PLAY_ON, REDEAL].includes(move)) return null;
  return { first: call('goita_move_first', move), attack: call('goita_move_attack', move) };
}

/**
 * All that lies on the table. Between deals, it is the deal that has just ended.
 * @param {Position} position
 */
export function table(position) {
  return {
    phase: PHASES[call('goita_phase', position)],
    dealer: call('goita_dealer', position),
    /** The piece to be received and the seat that played it; 0 unless the phase is "answer". */
    attack: call('goita_attack', position),
    attacker: call('goita_attacker', position),
    seats: SEATS.map((seat) => ({
      seat,
      hand: numbers('goita_hand', position, seat),
      /** In order: first piece, attack, first piece, and so on. */
      played: numbers('goita_played', position, seat).map((piece, index) => ({
        piece,
        faceDown: call('goita_is_face_down', position, seat, index) === 1,
      })),
      declaredPawns: call('goita_declared_pawns', position, seat) === 1,
    })),
  };
}

/**
 * The draw for partners: each person's piece and seat, and the first dealer.
 * @param {Rng} [rng]
 */
export function drawPartners(rng) {
  const [pieces, seats] = [new Int32Array(SEATS.length), new Int32Array(SEATS.length)];
  const dealer = call('goita_draw_partners', generator(rng), pieces, seats);
  return { pieces: [...pieces], seats: [...seats], dealer };
}

/**
 * The 32 pieces in random order.
 * @param {Rng} [rng]
 */
export function shuffleRing(rng) {
  const ring = new Int32Array(PIECES);
  call('goita_shuffle_ring', generator(rng), ring);
  return [...ring];
}

/**
 * Deals from `ring[index]` on. The dealer may be 0 for the one that is due.
 * @param {State} state
 * @param {number} dealer
 * @param {number[]} ring
 * @param {number} index
 */
export function dealRing(state, dealer, ring, index) {
  call('goita_deal_ring', state, dealer, integers(ring, PIECES), index);
}

/**
 * Deals four chosen hands. For a view, each piece that the viewer does not know is HIDDEN.
 * @param {State | View} position
 * @param {number} dealer
 * @param {number[][]} hands
 */
export function deal(position, dealer, hands) {
  const pieces = [...hands].flatMap((hand) => [...integers(hand, HAND)]);
  const name = position instanceof View ? 'goita_view_deal' : 'goita_deal';
  call(name, position, dealer, integers(pieces, PIECES));
}

/**
 * Deals hands of which only some pieces are chosen, for a lesson or a puzzle. The rest are shuffled
 * fairly. A dealer of 0 is the one that is due, or for the first deal any at random.
 * @param {State} state
 * @param {number} dealer
 * @param {number[][]} hands Four lists of up to eight pieces.
 * @param {Rng} [rng]
 */
export function dealRest(state, dealer, hands, rng) {
  const pieces = [...hands].flatMap((hand) => {
    const chosen = [...hand];
    const rest = Array(Math.max(HAND - chosen.length, 0)).fill(HIDDEN);
    return [...integers([...chosen, ...rest], HAND)];
  });
  call('goita_deal_rest', state, dealer, integers(pieces, PIECES), generator(rng));
}

/**
 * Gives the deal that is due by its result alone, as a score keeper knows it.
 * @param {State | View} position
 * @param {number} seat
 * @param {number} points Or TEN_PAWNS.
 */
export function won(position, seat, points) {
  call(position instanceof View ? 'goita_view_won' : 'goita_won', position, seat, points);
}

/**
 * A row for each deal that has ended. For one that was thrown in, `seat` is 0 and `reason` null.
 * @param {Position} position
 */
export function scoreSheet(position) {
  return structs('goita_result', 'goita_score_sheet', position).map((bytes) => {
    const row = readStruct('goita_result', bytes);
    return { ...row, reason: row.reason ? optionalString('reason_name', row.reason) : null };
  });
}

/**
 * What the viewer learnt of the deal made at a step, as `deal` takes it.
 * @param {Position} position
 * @param {number} step That of a "dealt" event.
 */
export function dealt(position, step) {
  const pieces = new Int32Array(PIECES);
  const dealer = call('goita_dealt', position, step, pieces);
  return {
    dealer,
    hands: SEATS.map((seat) => [...pieces.subarray((seat - 1) * HAND, seat * HAND)]),
  };
}

/**
 * The points for going out on `last`.
 * @param {number} faceDown The piece led with it, or 0 if the seat received.
 * @param {number} last
 */
export function finishPoints(faceDown, last) {
  return call('goita_finish_points', faceDown, last);
}

/**
 * The points that a dealt hand wins at once.
 * @param {Rules} rules
 * @param {number[]} hand
 */
export function handPoints(rules, hand) {
  return call('goita_hand_points', rules, integers(hand, HAND));
}

/**
 * The points that the viewer's side is sure to win in this deal, wherever the hidden pieces lie and
 * whatever the other three seats do; or 0.
 * @param {View} view
 * @param {Move} [move] One of `possibleMoves`, to ask how it would stand after that.
 * @returns {number}
 */
export function surePoints(view, move) {
  if (!(view instanceof View)) throw new TypeError('expected a view object');
  if (move !== undefined)
    return call('goita_sure_points', view, moveNumber(view, view.toMove, move));
  // If nobody is to move, asking about any move throws the reason.
  const points = (view.toMove ? view.possibleMoves : [PASS]).map((each) => surePoints(view, each));
  return view.toMove === view.viewer ? Math.max(...points) : Math.min(...points);
}

/**
 * Seat 1's view on its turn, where one move alone is sure of the most points.
 * @param {number} level At 1, 2 and 3 the seat holds 4, 6 and 8 pieces.
 * @param {number | bigint} [seed] With one, it is the same puzzle as in C and Python.
 * @param {Rules} [rules]
 * @returns {View}
 */
export function puzzle(level, seed = randomSeed(), rules = new Rules('goita')) {
  const made = allocate('view', 'goita_puzzle', rules, level, seed);
  return adopt(Object.create(View.prototype), made, savePosition);
}

/**
 * One history string a line, as goita-core reads them. Options are not written, so under any but the
 * usual ones they may read back with another score. `write()` keeps the options.
 * @param {Position} position
 */
export function writeHistory(position) {
  return text('goita_write_history', position);
}

/**
 * The record of the finished deals, which is safe to give the players.
 * @param {State} state
 */
export function writeFinished(state) {
  return text('goita_write_finished', state);
}
