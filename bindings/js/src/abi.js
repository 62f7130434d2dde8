// Written by bindings/generate from the public headers. Do not edit it: run that again.
// Every name is that of the headers, less its prefix.

export const OK = 0;
export const ERROR_ARGUMENT = -1;
export const ERROR_NO_MEMORY = -2;
export const ERROR_BUFFER_TOO_SMALL = -3;
export const ERROR_WRONG_GAME = -4;
export const ERROR_UNKNOWN_NAME = -5;
export const ERROR_RANDOM_SOURCE = -6;
export const ERROR_NOTHING_TO_UNDO = -7;
export const ERROR_NOTHING_TO_REDO = -8;
export const ERROR_NOT_OVER = -9;
export const ERROR_OPEN_VIEW = -10;
export const ERROR_CHANCE_REMAINS = -11;
export const ERROR_NODE_LIMIT = -12;
export const ERROR_CANCELLED = -13;
export const ERROR_NOT_STARTED = -14;
export const ERROR_GAME_TOO_LONG = -15;
export const ERROR_LAYOUT_TOO_OLD = -16;
export const ERROR_SYNTAX = -100;
export const ERROR_ENCODING = -101;
export const ERROR_LIMIT = -102;
export const ERROR_LATER_FORMAT = -103;
export const ERROR_OPTION = -104;
export const ERROR_DECK = -105;
export const ERROR_IS_A_VIEW = -106;
export const ERROR_IS_A_RECORD = -107;
export const ERROR_GAME_OVER = -200;
export const ERROR_CHANCE_DUE = -201;
export const ERROR_NO_CHANCE_DUE = -202;
export const ERROR_NOT_YOUR_TURN = -203;
export const ERROR_NO_SUCH_MOVE = -204;
export const ERROR_VIEWER_CANNOT_KNOW = -205;
export const ERROR_VIEWER_MUST_KNOW = -206;
export const ERROR_NO_DEAL_FITS = -207;
export const ERROR_NOT_THE_PIECES = -300;
export const ERROR_WRONG_DEALER = -301;
export const ERROR_PIECE_NOT_HELD = -302;
export const ERROR_LEADER_CANNOT_PASS = -303;
export const ERROR_CANNOT_RECEIVE = -304;
export const ERROR_KING_CANNOT_RECEIVE = -305;
export const ERROR_KING_CANNOT_ATTACK = -306;
export const ERROR_ANSWER_DUE = -307;
export const ERROR_NO_ANSWER_DUE = -308;
export const ERROR_PAWN_HAND = -309;
export const ERROR_NO_SUCH_SCORE = -310;
export const ERROR_NOT_DEALT = -311;
export const ERROR_NOT_IN_DECK = -400;
export const ERROR_WRONG_CARD_COUNT = -401;
export const ERROR_TOO_FEW_COINS = -402;
export const ERROR_CARD_NOT_OWNED = -403;
export const ERROR_NO_SHOW = -404;
export const ERROR_NO_ABILITY = -405;
export const ERROR_NEEDS_NOT_MET = -406;
export const ERROR_WRONG_TIME = -407;
export const ERROR_ALREADY_USED = -408;
export const ERROR_NOTHING_TO_SWAP = -409;
export const ERROR_ACTION_DUE = -410;
export const ERROR_ACTION_TAKEN = -411;
export const ERROR_BUSINESS_CLOSED = -412;
export const ERROR_SHOW_DUE = -413;
export const ERROR_CANNOT_PAY = -414;
export const ERROR_SHOW_BARRED = -415;
export const ERROR_TOO_MANY_ACTS = -416;
export const ERROR_CHOICE_DUE = -417;
export const ERROR_NOT_OFFERED = -418;
export const KIND_CALL = 1;
export const KIND_TEXT = 2;
export const KIND_RULE = 3;
export const MAX_MOVES = 67;
export const STATUS_PLAYING = 0;
export const STATUS_CHANCE = 1;
export const STATUS_OVER = 2;
export const SPAN_DEAL = 0;
export const SPAN_GAME = 1;
export const SPECTATOR = 0;
export const ALL_SEEING = 255;
export const REASON_NONE = 0;
export const REASON_FORFEIT = 1;
export const REASON_TARGET = 100;
export const REASON_TEN_PAWNS = 101;
export const REASON_WENT_OUT = 110;
export const REASON_WENT_OUT_DOUBLE = 111;
export const REASON_SIX_PAWNS = 112;
export const REASON_SEVEN_PAWNS = 113;
export const REASON_EIGHT_PAWNS = 114;
export const REASON_RESULT_GIVEN = 115;
export const REASON_LEAD = 200;
export const REASON_MORE_POINTS = 201;
export const REASON_FEWER_COINS = 202;
export const REASON_LEVEL = 203;
export const REASON_HIRE = 210;
export const REASON_RAISE = 211;
export const REASON_SHOW = 212;
export const REASON_ABILITY = 213;
export const REASON_BONUS = 214;
export const REASON_TAKE = 215;
export const REASON_PARTING = 216;
export const REASON_TRIGGER = 217;
export const REASON_LOSS = 218;
export const REASON_OFFER = 219;
export const EVENT_GAME_OVER = 1;
export const GRADE_FORCED = 0;
export const GRADE_GOOD = 1;
export const GRADE_MISTAKE = 2;
export const GRADE_BLUNDER = 3;
export const BATCH_MAX_GAMES = 1048576;
export const GOITA_HIDDEN = 0;
export const GOITA_PAWN = 1;
export const GOITA_LANCE = 2;
export const GOITA_KNIGHT = 3;
export const GOITA_SILVER = 4;
export const GOITA_GOLD = 5;
export const GOITA_BISHOP = 6;
export const GOITA_ROOK = 7;
export const GOITA_KING = 8;
export const GOITA_SEATS = 4;
export const GOITA_HAND = 8;
export const GOITA_PIECES = 32;
export const GOITA_PASS = 64;
export const GOITA_PLAY_ON = 65;
export const GOITA_REDEAL = 66;
export const GOITA_TEN_PAWNS = 65536;
export const GOITA_PHASE_IDLE = 0;
export const GOITA_PHASE_FIVE_PAWNS = 1;
export const GOITA_PHASE_LEAD = 2;
export const GOITA_PHASE_ANSWER = 3;
export const GOITA_EVENT_DEALT = 100;
export const GOITA_EVENT_FIVE_PAWNS = 101;
export const GOITA_EVENT_PLAYED_ON = 102;
export const GOITA_EVENT_ASKED_REDEAL = 103;
export const GOITA_EVENT_THROWN_IN = 104;
export const GOITA_EVENT_LED = 105;
export const GOITA_EVENT_RECEIVED = 106;
export const GOITA_EVENT_PASSED = 107;
export const GOITA_EVENT_DEAL_WON = 108;
export const YOSE_MAX_KINDS = 32;
export const YOSE_MAX_CARDS = 64;
export const YOSE_ROW = 3;
export const YOSE_TEXT_PRINTED = 0;
export const YOSE_TEXT_SHOW = 1;
export const YOSE_TEXT_PASSIVE = 2;
export const YOSE_TEXT_ABILITY = 3;
export const YOSE_TEXT_FAN = 4;
export const YOSE_TEXT_GENERATED = 5;
export const YOSE_TEXT_WARNINGS = 6;
export const YOSE_HIRE = 0;
export const YOSE_RAISE = 1;
export const YOSE_DONE = 2;
export const YOSE_SHOW = 3;
export const YOSE_USE = 4;
export const YOSE_DECLINED = 100;
export const YOSE_PLACE_TROUPE_1 = 1;
export const YOSE_PLACE_TROUPE_2 = 2;
export const YOSE_PLACE_DECK = 3;
export const YOSE_PLACE_DISCARDS = 4;
export const YOSE_PLACE_ROW = 5;
export const YOSE_PHASE_IDLE = 0;
export const YOSE_PHASE_ACTION = 1;
export const YOSE_PHASE_AFTER_ACTION = 2;
export const YOSE_PHASE_MAIN_SHOW = 3;
export const YOSE_PHASE_CHOICE = 4;
export const YOSE_EVENT_ROUND_BEGAN = 200;
export const YOSE_EVENT_REFILLED = 201;
export const YOSE_EVENT_HIRED = 202;
export const YOSE_EVENT_RAISED = 203;
export const YOSE_EVENT_SHOWED = 204;
export const YOSE_EVENT_USED = 205;
export const YOSE_EVENT_DONE = 206;
export const YOSE_EVENT_COINS = 207;
export const YOSE_EVENT_POINTS = 208;
export const YOSE_EVENT_DISCARDED = 209;
export const YOSE_EVENT_ROW_COINS_MOVED = 210;
export const YOSE_EVENT_SWAPPED = 211;
export const YOSE_EVENT_MAIN_SHOW_BEGAN = 212;
export const YOSE_EVENT_COINS_OVER_LIMIT = 221;
export const YOSE_EVENT_TRIGGERED = 213;
export const YOSE_EVENT_CHOSE = 214;
export const YOSE_EVENT_MOVED = 215;
export const YOSE_EVENT_CARD_COINS = 216;
export const YOSE_EVENT_COPIED = 217;
export const YOSE_EVENT_RESTED = 218;
export const YOSE_EVENT_EXTRA_ACTION = 219;
export const YOSE_EVENT_CANCELLED = 220;

/** @typedef {'rules' | 'state' | 'view' | 'solver' | 'goita_belief' | 'bot'} HandleKind */

/**
 * @typedef {object} Structs
 * @property {{ code: number, line: number, column: number, message: string, messageJa: string }} error
 * @property {{ state: bigint }} rng
 * @property {{ moves: bigint, wins: bigint[], points: bigint[] }} totals
 * @property {{ type: number, step: number, move: number, seat: number, side: number, item: number, otherItem: number, amount: number, reason: number, toMove: number }} event
 * @property {{ grade: number, exact: number, move: number, value: number, bestMove: number, bestValue: number, loss: number, surePoints: number, mostSurePoints: number }} verdict
 * @property {{ offset: number, rows: number, columns: number, high: number }} field
 * @property {{ firstStep: number, lastStep: number, dealer: number, seat: number, side: number, piece: number, points: number, reason: number, scores: number[] }} goita_result
 * @property {{ copies: number, cost: number, hasShow: number, hasAbility: number, hasPassive: number, hasFan: number, partingCoins: number, hasTrigger: number }} yose_card
 * @property {{ count: number, cards: number[], ways: number, of: number }} yose_odds
 */

// prettier-ignore
export const STRUCTS = {
  error: { size: 784, fields: {
    code: { type: 'int32', offset: 4 },
    line: { type: 'int32', offset: 8 },
    column: { type: 'int32', offset: 12 },
    message: { type: 'char', offset: 16, length: 256 },
    messageJa: { type: 'char', offset: 272, length: 512 },
  } },
  rng: { size: 24, fields: {
    state: { type: 'uint64', offset: 8 },
  } },
  totals: { size: 48, fields: {
    moves: { type: 'uint64', offset: 8 },
    wins: { type: 'uint64', offset: 16, length: 2 },
    points: { type: 'uint64', offset: 32, length: 2 },
  } },
  event: { size: 44, fields: {
    type: { type: 'int32', offset: 4 },
    step: { type: 'int32', offset: 8 },
    move: { type: 'int32', offset: 12 },
    seat: { type: 'int32', offset: 16 },
    side: { type: 'int32', offset: 20 },
    item: { type: 'int32', offset: 24 },
    otherItem: { type: 'int32', offset: 28 },
    amount: { type: 'int32', offset: 32 },
    reason: { type: 'int32', offset: 36 },
    toMove: { type: 'int32', offset: 40 },
  } },
  verdict: { size: 40, fields: {
    grade: { type: 'int32', offset: 4 },
    exact: { type: 'int32', offset: 8 },
    move: { type: 'int32', offset: 12 },
    value: { type: 'int32', offset: 16 },
    bestMove: { type: 'int32', offset: 20 },
    bestValue: { type: 'int32', offset: 24 },
    loss: { type: 'int32', offset: 28 },
    surePoints: { type: 'int32', offset: 32 },
    mostSurePoints: { type: 'int32', offset: 36 },
  } },
  field: { size: 20, fields: {
    offset: { type: 'int32', offset: 4 },
    rows: { type: 'int32', offset: 8 },
    columns: { type: 'int32', offset: 12 },
    high: { type: 'int32', offset: 16 },
  } },
  goita_result: { size: 44, fields: {
    firstStep: { type: 'int32', offset: 4 },
    lastStep: { type: 'int32', offset: 8 },
    dealer: { type: 'int32', offset: 12 },
    seat: { type: 'int32', offset: 16 },
    side: { type: 'int32', offset: 20 },
    piece: { type: 'int32', offset: 24 },
    points: { type: 'int32', offset: 28 },
    reason: { type: 'int32', offset: 32 },
    scores: { type: 'int32', offset: 36, length: 2 },
  } },
  yose_card: { size: 36, fields: {
    copies: { type: 'int32', offset: 4 },
    cost: { type: 'int32', offset: 8 },
    hasShow: { type: 'int32', offset: 12 },
    hasAbility: { type: 'int32', offset: 16 },
    hasPassive: { type: 'int32', offset: 20 },
    hasFan: { type: 'int32', offset: 24 },
    partingCoins: { type: 'int32', offset: 28 },
    hasTrigger: { type: 'int32', offset: 32 },
  } },
  yose_odds: { size: 28, fields: {
    count: { type: 'int32', offset: 4 },
    cards: { type: 'int32', offset: 8, length: 3 },
    ways: { type: 'int32', offset: 20 },
    of: { type: 'int32', offset: 24 },
  } },
};

// Each function's parameters. A "position" is a view or a state's open view.
// wasm.js supplies "allocator", "new" (a ** parameter) and "error" itself.
// prettier-ignore
export const SIGNATURES = {
  version: [],
  error_kind: ['int'],
  error_name: ['int'],
  error_text: ['int', 'string'],
  error_message: ['buffer', 'string'],
  rng_seed: ['buffer', 'uint64'],
  rng_use_source: ['buffer', 'callback', 'buffer'],
  rng_below: ['buffer', 'int'],
  game_name: ['int'],
  game_guide: ['string', 'string'],
  option_name: ['string', 'int'],
  option_text: ['string', 'string', 'string'],
  option_choice: ['string', 'string', 'int'],
  option_label: ['string', 'string', 'string', 'string'],
  rules_new: ['string', 'string', 'allocator', 'new', 'error'],
  rules_free: ['rules'],
  rules_game: ['rules'],
  rules_seats: ['rules'],
  rules_side: ['rules', 'int'],
  rules_option: ['rules', 'string'],
  move_write: ['rules', 'int', 'int', 'buffer', 'size'],
  move_read: ['rules', 'string', 'buffer', 'error'],
  state_new: ['rules', 'allocator', 'new'],
  state_free: ['state'],
  state_copy: ['state', 'state'],
  state_restart: ['state'],
  state_reserve: ['state', 'int'],
  state_open_view: ['state'],
  state_status: ['state'],
  state_to_move: ['state'],
  state_legal_moves: ['state', 'buffer', 'size'],
  state_apply: ['state', 'int', 'int'],
  state_roll: ['state', 'buffer'],
  state_forfeit: ['state', 'int'],
  state_undo: ['state'],
  state_redo: ['state'],
  state_seek: ['state', 'int'],
  state_mask_move: ['state', 'int', 'int'],
  state_set_header: ['state', 'string', 'string'],
  state_read: ['buffer', 'size', 'string', 'allocator', 'new', 'error'],
  state_read_with: ['rules', 'buffer', 'size', 'allocator', 'new', 'error'],
  state_write: ['state', 'buffer', 'size'],
  state_perft: ['state', 'int', 'buffer'],
  state_playouts: ['state', 'int', 'uint64', 'buffer', 'buffer'],
  view_new: ['rules', 'int', 'allocator', 'new'],
  view_free: ['view'],
  view_update: ['view', 'state'],
  view_copy: ['view', 'position'],
  view_apply: ['view', 'int', 'int'],
  view_forfeit: ['view', 'int'],
  view_undo: ['view'],
  view_seek: ['view', 'int'],
  view_check_move: ['position', 'int', 'int'],
  view_refusal_text: ['position', 'int', 'int', 'string', 'buffer', 'size'],
  view_possible_moves: ['position', 'buffer', 'size'],
  view_set_header: ['view', 'string', 'string'],
  view_read: ['buffer', 'size', 'string', 'allocator', 'new', 'error'],
  view_read_with: ['rules', 'buffer', 'size', 'allocator', 'new', 'error'],
  view_write: ['position', 'buffer', 'size'],
  view_rules: ['position'],
  view_viewer: ['position'],
  view_status: ['position'],
  view_to_move: ['position'],
  view_steps: ['position'],
  view_last_step: ['position'],
  view_score: ['position', 'int'],
  view_legal_moves: ['position', 'buffer', 'size'],
  view_legal_mask: ['position', 'buffer', 'size'],
  view_winner: ['position'],
  view_end_reason: ['position'],
  reason_name: ['int'],
  view_hash: ['position', 'buffer'],
  view_header: ['position', 'string'],
  view_header_key: ['position', 'int'],
  view_seat_name: ['position', 'int', 'string', 'buffer', 'size'],
  view_text: ['position', 'string', 'buffer', 'size'],
  view_json: ['position', 'string', 'buffer', 'size'],
  view_move_read: ['position', 'string', 'buffer', 'error'],
  view_move_text: ['position', 'int', 'string', 'buffer', 'size'],
  view_events: ['position', 'int', 'buffer', 'size'],
  event_name: ['int'],
  view_event_text: ['position', 'buffer', 'string', 'buffer', 'size'],
  solver_new: ['size', 'allocator', 'new'],
  solver_free: ['solver'],
  solver_set_node_limit: ['solver', 'uint64'],
  solver_set_stop: ['solver', 'callback', 'buffer'],
  solver_nodes: ['solver', 'buffer'],
  solver_value: ['solver', 'state', 'buffer'],
  solver_move_value: ['solver', 'state', 'int', 'buffer'],
  solver_line: ['solver', 'state', 'buffer', 'size'],
  goita_sure_points: ['position', 'int'],
  goita_puzzle: ['rules', 'int', 'uint64', 'allocator', 'new'],
  view_sample: ['position', 'buffer', 'state'],
  goita_belief_new: ['position', 'allocator', 'new'],
  goita_belief_free: ['goita_belief'],
  goita_belief_holds: ['goita_belief', 'int', 'int', 'int'],
  goita_belief_played: ['goita_belief', 'int', 'int', 'int'],
  goita_belief_sample: ['goita_belief', 'buffer', 'state'],
  bot_name: ['int'],
  bot_label: ['string', 'string'],
  bot_new: ['string', 'uint64', 'allocator', 'new'],
  bot_free: ['bot'],
  bot_choose: ['bot', 'position', 'int'],
  bot_start: ['bot', 'position', 'int'],
  bot_think: ['bot', 'int'],
  bot_move: ['bot'],
  bot_move_value: ['bot', 'int'],
  view_hint_text: ['position', 'int', 'string', 'buffer', 'size'],
  view_win_chance: ['position', 'int', 'int'],
  bot_start_review: ['bot', 'position', 'int', 'int'],
  bot_verdict: ['bot', 'buffer'],
  solver_verdict: ['solver', 'state', 'int', 'buffer'],
  view_verdict_text: ['position', 'buffer', 'string', 'buffer', 'size'],
  layout_name: ['string', 'int'],
  layout_size: ['rules', 'string'],
  layout_field_name: ['rules', 'string', 'int'],
  layout_field: ['rules', 'string', 'int', 'buffer'],
  view_observe: ['position', 'string', 'buffer', 'size'],
  state_observe: ['state', 'string', 'int', 'buffer', 'size'],
  goita_piece_name: ['int', 'string'],
  goita_piece_text: ['int', 'string'],
  goita_piece_count: ['int'],
  goita_move: ['int', 'int'],
  goita_move_first: ['int'],
  goita_move_attack: ['int'],
  goita_draw_partners: ['buffer', 'buffer', 'buffer'],
  goita_shuffle_ring: ['buffer', 'buffer'],
  goita_deal_ring: ['state', 'int', 'buffer', 'int'],
  goita_deal: ['state', 'int', 'buffer'],
  goita_deal_rest: ['state', 'int', 'buffer', 'buffer'],
  goita_view_deal: ['view', 'int', 'buffer'],
  goita_dealt: ['position', 'int', 'buffer'],
  goita_won: ['state', 'int', 'int'],
  goita_view_won: ['view', 'int', 'int'],
  goita_score_sheet: ['position', 'buffer', 'size'],
  goita_finish_points: ['int', 'int'],
  goita_hand_points: ['rules', 'buffer'],
  goita_phase: ['position'],
  goita_dealer: ['position'],
  goita_attack: ['position'],
  goita_attacker: ['position'],
  goita_hand: ['position', 'int', 'buffer', 'size'],
  goita_played: ['position', 'int', 'buffer', 'size'],
  goita_is_face_down: ['position', 'int', 'int'],
  goita_declared_pawns: ['position', 'int'],
  goita_write_history: ['position', 'buffer', 'size'],
  goita_write_finished: ['state', 'buffer', 'size'],
  yose_rules_new: ['buffer', 'size', 'string', 'allocator', 'new', 'error'],
  yose_rules_restore: ['buffer', 'size', 'string', 'allocator', 'new', 'error'],
  yose_deck_name: ['rules', 'string'],
  yose_deck_file: ['rules'],
  yose_kinds: ['rules'],
  yose_card_find: ['rules', 'string'],
  yose_card_id: ['rules', 'int'],
  yose_card_name: ['rules', 'int', 'string'],
  yose_card_tag: ['rules', 'int', 'int'],
  yose_card_tag_name: ['rules', 'int', 'int', 'string'],
  yose_card_facts: ['rules', 'int', 'buffer'],
  yose_card_text: ['rules', 'int', 'int', 'string', 'buffer', 'size'],
  yose_move: ['int', 'int'],
  yose_move_kind: ['int'],
  yose_move_card: ['int'],
  yose_move_choice: ['rules', 'int'],
  yose_prompt: ['position', 'string', 'buffer', 'size'],
  yose_choice_place: ['position'],
  yose_order: ['state', 'buffer', 'size'],
  yose_draw: ['state', 'buffer', 'size'],
  yose_view_draw: ['view', 'buffer', 'size'],
  yose_possible_draws: ['position', 'buffer', 'size'],
  yose_phase: ['position'],
  yose_round: ['position'],
  yose_coins: ['position', 'int'],
  yose_price: ['position', 'int', 'int'],
  yose_row: ['position', 'buffer', 'size'],
  yose_row_coins: ['position', 'int'],
  yose_card_coins: ['position', 'int', 'int'],
  yose_troupe: ['position', 'int', 'buffer', 'size'],
  yose_discards: ['position', 'buffer', 'size'],
  yose_deck: ['position', 'buffer', 'size'],
  yose_deck_order_known: ['position'],
};
