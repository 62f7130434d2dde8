# Written by bindings/generate from the public headers. Do not edit it: run that again.
# ruff: noqa: E501
# fmt: off
"""The C headers in ctypes' terms, with every name less its prefix."""

import ctypes
from ctypes import CFUNCTYPE, POINTER
from typing import Any

from ._abi_bases import Handle, Sized

VERSION = 10200
OK = 0
ERROR_ARGUMENT = -1
ERROR_NO_MEMORY = -2
ERROR_BUFFER_TOO_SMALL = -3
ERROR_WRONG_GAME = -4
ERROR_UNKNOWN_NAME = -5
ERROR_RANDOM_SOURCE = -6
ERROR_NOTHING_TO_UNDO = -7
ERROR_NOTHING_TO_REDO = -8
ERROR_NOT_OVER = -9
ERROR_OPEN_VIEW = -10
ERROR_CHANCE_REMAINS = -11
ERROR_NODE_LIMIT = -12
ERROR_CANCELLED = -13
ERROR_NOT_STARTED = -14
ERROR_GAME_TOO_LONG = -15
ERROR_LAYOUT_TOO_OLD = -16
ERROR_SYNTAX = -100
ERROR_ENCODING = -101
ERROR_LIMIT = -102
ERROR_LATER_FORMAT = -103
ERROR_OPTION = -104
ERROR_DECK = -105
ERROR_IS_A_VIEW = -106
ERROR_IS_A_RECORD = -107
ERROR_GAME_OVER = -200
ERROR_CHANCE_DUE = -201
ERROR_NO_CHANCE_DUE = -202
ERROR_NOT_YOUR_TURN = -203
ERROR_NO_SUCH_MOVE = -204
ERROR_VIEWER_CANNOT_KNOW = -205
ERROR_VIEWER_MUST_KNOW = -206
ERROR_NO_DEAL_FITS = -207
ERROR_NOT_THE_PIECES = -300
ERROR_WRONG_DEALER = -301
ERROR_PIECE_NOT_HELD = -302
ERROR_LEADER_CANNOT_PASS = -303
ERROR_CANNOT_RECEIVE = -304
ERROR_KING_CANNOT_RECEIVE = -305
ERROR_KING_CANNOT_ATTACK = -306
ERROR_ANSWER_DUE = -307
ERROR_NO_ANSWER_DUE = -308
ERROR_PAWN_HAND = -309
ERROR_NO_SUCH_SCORE = -310
ERROR_NOT_DEALT = -311
ERROR_NOT_IN_DECK = -400
ERROR_WRONG_CARD_COUNT = -401
ERROR_TOO_FEW_COINS = -402
ERROR_CARD_NOT_OWNED = -403
ERROR_NO_SHOW = -404
ERROR_NO_ABILITY = -405
ERROR_NEEDS_NOT_MET = -406
ERROR_WRONG_TIME = -407
ERROR_ALREADY_USED = -408
ERROR_NOTHING_TO_SWAP = -409
ERROR_ACTION_DUE = -410
ERROR_ACTION_TAKEN = -411
ERROR_BUSINESS_CLOSED = -412
ERROR_SHOW_DUE = -413
ERROR_CANNOT_PAY = -414
ERROR_SHOW_BARRED = -415
ERROR_TOO_MANY_ACTS = -416
ERROR_CHOICE_DUE = -417
ERROR_NOT_OFFERED = -418
KIND_CALL = 1
KIND_TEXT = 2
KIND_RULE = 3
MAX_MOVES = 67
STATUS_PLAYING = 0
STATUS_CHANCE = 1
STATUS_OVER = 2
SPAN_DEAL = 0
SPAN_GAME = 1
SPECTATOR = 0
ALL_SEEING = 255
REASON_NONE = 0
REASON_FORFEIT = 1
REASON_TARGET = 100
REASON_TEN_PAWNS = 101
REASON_WENT_OUT = 110
REASON_WENT_OUT_DOUBLE = 111
REASON_SIX_PAWNS = 112
REASON_SEVEN_PAWNS = 113
REASON_EIGHT_PAWNS = 114
REASON_RESULT_GIVEN = 115
REASON_LEAD = 200
REASON_MORE_POINTS = 201
REASON_FEWER_COINS = 202
REASON_LEVEL = 203
REASON_HIRE = 210
REASON_RAISE = 211
REASON_SHOW = 212
REASON_ABILITY = 213
REASON_BONUS = 214
REASON_TAKE = 215
REASON_PARTING = 216
REASON_TRIGGER = 217
REASON_LOSS = 218
REASON_OFFER = 219
EVENT_GAME_OVER = 1
GRADE_FORCED = 0
GRADE_GOOD = 1
GRADE_MISTAKE = 2
GRADE_BLUNDER = 3
BATCH_MAX_GAMES = 1048576
GOITA_HIDDEN = 0
GOITA_PAWN = 1
GOITA_LANCE = 2
GOITA_KNIGHT = 3
GOITA_SILVER = 4
GOITA_GOLD = 5
GOITA_BISHOP = 6
GOITA_ROOK = 7
GOITA_KING = 8
GOITA_SEATS = 4
GOITA_HAND = 8
GOITA_PIECES = 32
GOITA_PASS = 64
GOITA_PLAY_ON = 65
GOITA_REDEAL = 66
GOITA_TEN_PAWNS = 65536
GOITA_PHASE_IDLE = 0
GOITA_PHASE_FIVE_PAWNS = 1
GOITA_PHASE_LEAD = 2
GOITA_PHASE_ANSWER = 3
GOITA_EVENT_DEALT = 100
GOITA_EVENT_FIVE_PAWNS = 101
GOITA_EVENT_PLAYED_ON = 102
GOITA_EVENT_ASKED_REDEAL = 103
GOITA_EVENT_THROWN_IN = 104
GOITA_EVENT_LED = 105
GOITA_EVENT_RECEIVED = 106
GOITA_EVENT_PASSED = 107
GOITA_EVENT_DEAL_WON = 108
YOSE_MAX_KINDS = 32
YOSE_MAX_CARDS = 64
YOSE_ROW = 3
YOSE_TEXT_PRINTED = 0
YOSE_TEXT_SHOW = 1
YOSE_TEXT_PASSIVE = 2
YOSE_TEXT_ABILITY = 3
YOSE_TEXT_FAN = 4
YOSE_TEXT_GENERATED = 5
YOSE_TEXT_WARNINGS = 6
YOSE_HIRE = 0
YOSE_RAISE = 1
YOSE_DONE = 2
YOSE_SHOW = 3
YOSE_USE = 4
YOSE_DECLINED = 100
YOSE_PLACE_TROUPE_1 = 1
YOSE_PLACE_TROUPE_2 = 2
YOSE_PLACE_DECK = 3
YOSE_PLACE_DISCARDS = 4
YOSE_PLACE_ROW = 5
YOSE_PHASE_IDLE = 0
YOSE_PHASE_ACTION = 1
YOSE_PHASE_AFTER_ACTION = 2
YOSE_PHASE_MAIN_SHOW = 3
YOSE_PHASE_CHOICE = 4
YOSE_EVENT_ROUND_BEGAN = 200
YOSE_EVENT_REFILLED = 201
YOSE_EVENT_HIRED = 202
YOSE_EVENT_RAISED = 203
YOSE_EVENT_SHOWED = 204
YOSE_EVENT_USED = 205
YOSE_EVENT_DONE = 206
YOSE_EVENT_COINS = 207
YOSE_EVENT_POINTS = 208
YOSE_EVENT_DISCARDED = 209
YOSE_EVENT_ROW_COINS_MOVED = 210
YOSE_EVENT_SWAPPED = 211
YOSE_EVENT_MAIN_SHOW_BEGAN = 212
YOSE_EVENT_COINS_OVER_LIMIT = 221
YOSE_EVENT_TRIGGERED = 213
YOSE_EVENT_CHOSE = 214
YOSE_EVENT_MOVED = 215
YOSE_EVENT_CARD_COINS = 216
YOSE_EVENT_COPIED = 217
YOSE_EVENT_RESTED = 218
YOSE_EVENT_EXTRA_ACTION = 219
YOSE_EVENT_CANCELLED = 220

RandomSource = CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, POINTER(ctypes.c_uint8), ctypes.c_size_t)
ShouldStop = CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)


class Rules(Handle):
    pass


class State(Handle):
    pass


class View(Handle):
    pass


class Solver(Handle):
    pass


class GoitaBelief(Handle):
    pass


class Bot(Handle):
    pass


class Batch(Handle):
    pass


class Error(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("code", ctypes.c_int32),
        ("line", ctypes.c_int32),
        ("column", ctypes.c_int32),
        ("message", ctypes.c_char * 256),
        ("message_ja", ctypes.c_char * 512),
    )


class Allocator(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("allocate", CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)),
        ("release", CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)),
        ("context", ctypes.c_void_p),
    )


class Rng(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("state", ctypes.c_uint64),
        ("source", RandomSource),
        ("context", ctypes.c_void_p),
    )


class Totals(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("moves", ctypes.c_uint64),
        ("wins", ctypes.c_uint64 * 2),
        ("points", ctypes.c_uint64 * 2),
    )


class Event(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("type", ctypes.c_int32),
        ("step", ctypes.c_int32),
        ("move", ctypes.c_int32),
        ("seat", ctypes.c_int32),
        ("side", ctypes.c_int32),
        ("item", ctypes.c_int32),
        ("other_item", ctypes.c_int32),
        ("amount", ctypes.c_int32),
        ("reason", ctypes.c_int32),
        ("to_move", ctypes.c_int32),
    )


class Verdict(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("grade", ctypes.c_int32),
        ("exact", ctypes.c_int32),
        ("move", ctypes.c_int32),
        ("value", ctypes.c_int32),
        ("best_move", ctypes.c_int32),
        ("best_value", ctypes.c_int32),
        ("loss", ctypes.c_int32),
        ("sure_points", ctypes.c_int32),
        ("most_sure_points", ctypes.c_int32),
    )


class Field(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("offset", ctypes.c_int32),
        ("rows", ctypes.c_int32),
        ("columns", ctypes.c_int32),
        ("high", ctypes.c_int32),
    )


class BatchSetup(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("games", ctypes.c_int32),
        ("span", ctypes.c_int32),
        ("skip_passes", ctypes.c_int32),
        ("layout", ctypes.c_char_p),
        ("bots", ctypes.c_char_p * 4),
        ("iterations", ctypes.c_int32 * 4),
    )


class BatchArrays(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("to_move", POINTER(ctypes.c_int32)),
        ("observations", POINTER(ctypes.c_uint8)),
        ("masks", POINTER(ctypes.c_uint8)),
        ("rewards", POINTER(ctypes.c_int32)),
        ("dones", POINTER(ctypes.c_uint8)),
        ("last_observations", POINTER(ctypes.c_uint8)),
        ("statuses", POINTER(ctypes.c_int32)),
    )


class GoitaResult(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("first_step", ctypes.c_int32),
        ("last_step", ctypes.c_int32),
        ("dealer", ctypes.c_int32),
        ("seat", ctypes.c_int32),
        ("side", ctypes.c_int32),
        ("piece", ctypes.c_int32),
        ("points", ctypes.c_int32),
        ("reason", ctypes.c_int32),
        ("scores", ctypes.c_int32 * 2),
    )


class YoseCard(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("copies", ctypes.c_int32),
        ("cost", ctypes.c_int32),
        ("has_show", ctypes.c_int32),
        ("has_ability", ctypes.c_int32),
        ("has_passive", ctypes.c_int32),
        ("has_fan", ctypes.c_int32),
        ("parting_coins", ctypes.c_int32),
        ("has_trigger", ctypes.c_int32),
    )


class YoseOdds(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("count", ctypes.c_int32),
        ("cards", ctypes.c_int32 * 3),
        ("ways", ctypes.c_int32),
        ("of", ctypes.c_int32),
    )


# Each function's result, then its parameters.
SIGNATURES: dict[str, list[Any]] = {
    "version": [ctypes.c_int32],
    "error_kind": [ctypes.c_int32, ctypes.c_int32],
    "error_name": [ctypes.c_char_p, ctypes.c_int32],
    "error_text": [ctypes.c_char_p, ctypes.c_int32, ctypes.c_char_p],
    "error_message": [ctypes.c_char_p, POINTER(Error), ctypes.c_char_p],
    "rng_seed": [ctypes.c_int32, POINTER(Rng), ctypes.c_uint64],
    "rng_use_source": [ctypes.c_int32, POINTER(Rng), RandomSource, ctypes.c_void_p],
    "rng_below": [ctypes.c_int32, POINTER(Rng), ctypes.c_int32],
    "game_name": [ctypes.c_char_p, ctypes.c_int32],
    "game_guide": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p],
    "option_name": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int32],
    "option_text": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p],
    "option_choice": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int32],
    "option_label": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p],
    "rules_new": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_char_p, POINTER(Allocator), POINTER(Rules), POINTER(Error)],
    "rules_free": [None, Rules],
    "rules_game": [ctypes.c_char_p, Rules],
    "rules_seats": [ctypes.c_int32, Rules],
    "rules_side": [ctypes.c_int32, Rules, ctypes.c_int32],
    "rules_option": [ctypes.c_char_p, Rules, ctypes.c_char_p],
    "move_write": [ctypes.c_int32, Rules, ctypes.c_int32, ctypes.c_int32, POINTER(ctypes.c_char), ctypes.c_size_t],
    "move_read": [ctypes.c_int32, Rules, ctypes.c_char_p, POINTER(ctypes.c_int32), POINTER(Error)],
    "state_new": [ctypes.c_int32, Rules, POINTER(Allocator), POINTER(State)],
    "state_free": [None, State],
    "state_copy": [ctypes.c_int32, State, State],
    "state_restart": [ctypes.c_int32, State],
    "state_reserve": [ctypes.c_int32, State, ctypes.c_int32],
    "state_open_view": [View, State],
    "state_status": [ctypes.c_int32, State],
    "state_to_move": [ctypes.c_int32, State],
    "state_legal_moves": [ctypes.c_int32, State, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "state_apply": [ctypes.c_int32, State, ctypes.c_int32, ctypes.c_int32],
    "state_roll": [ctypes.c_int32, State, POINTER(Rng)],
    "state_forfeit": [ctypes.c_int32, State, ctypes.c_int32],
    "state_undo": [ctypes.c_int32, State],
    "state_redo": [ctypes.c_int32, State],
    "state_seek": [ctypes.c_int32, State, ctypes.c_int32],
    "state_mask_move": [ctypes.c_int32, State, ctypes.c_int32, ctypes.c_int32],
    "state_set_header": [ctypes.c_int32, State, ctypes.c_char_p, ctypes.c_char_p],
    "state_read": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, POINTER(Allocator), POINTER(State), POINTER(Error)],
    "state_read_with": [ctypes.c_int32, Rules, ctypes.c_char_p, ctypes.c_size_t, POINTER(Allocator), POINTER(State), POINTER(Error)],
    "state_write": [ctypes.c_int32, State, POINTER(ctypes.c_char), ctypes.c_size_t],
    "state_perft": [ctypes.c_int32, State, ctypes.c_int32, POINTER(ctypes.c_uint64)],
    "state_playouts": [ctypes.c_int32, State, ctypes.c_int32, ctypes.c_uint64, POINTER(Rng), POINTER(Totals)],
    "view_new": [ctypes.c_int32, Rules, ctypes.c_int32, POINTER(Allocator), POINTER(View)],
    "view_free": [None, View],
    "view_update": [ctypes.c_int32, View, State],
    "view_copy": [ctypes.c_int32, View, View],
    "view_apply": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "view_forfeit": [ctypes.c_int32, View, ctypes.c_int32],
    "view_undo": [ctypes.c_int32, View],
    "view_seek": [ctypes.c_int32, View, ctypes.c_int32],
    "view_check_move": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "view_refusal_text": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_possible_moves": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "view_set_header": [ctypes.c_int32, View, ctypes.c_char_p, ctypes.c_char_p],
    "view_read": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, POINTER(Allocator), POINTER(View), POINTER(Error)],
    "view_read_with": [ctypes.c_int32, Rules, ctypes.c_char_p, ctypes.c_size_t, POINTER(Allocator), POINTER(View), POINTER(Error)],
    "view_write": [ctypes.c_int32, View, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_rules": [Rules, View],
    "view_viewer": [ctypes.c_int32, View],
    "view_status": [ctypes.c_int32, View],
    "view_to_move": [ctypes.c_int32, View],
    "view_steps": [ctypes.c_int32, View],
    "view_last_step": [ctypes.c_int32, View],
    "view_score": [ctypes.c_int32, View, ctypes.c_int32],
    "view_legal_moves": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "view_legal_mask": [ctypes.c_int32, View, POINTER(ctypes.c_uint8), ctypes.c_size_t],
    "view_winner": [ctypes.c_int32, View],
    "view_end_reason": [ctypes.c_int32, View],
    "reason_name": [ctypes.c_char_p, ctypes.c_int32],
    "view_hash": [ctypes.c_int32, View, POINTER(ctypes.c_uint64)],
    "view_header": [ctypes.c_char_p, View, ctypes.c_char_p],
    "view_header_key": [ctypes.c_char_p, View, ctypes.c_int32],
    "view_seat_name": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_text": [ctypes.c_int32, View, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_json": [ctypes.c_int32, View, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_move_read": [ctypes.c_int32, View, ctypes.c_char_p, POINTER(ctypes.c_int32), POINTER(Error)],
    "view_move_text": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_events": [ctypes.c_int32, View, ctypes.c_int32, POINTER(Event), ctypes.c_size_t],
    "event_name": [ctypes.c_char_p, ctypes.c_int32],
    "view_event_text": [ctypes.c_int32, View, POINTER(Event), ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "solver_new": [ctypes.c_int32, ctypes.c_size_t, POINTER(Allocator), POINTER(Solver)],
    "solver_free": [None, Solver],
    "solver_set_node_limit": [ctypes.c_int32, Solver, ctypes.c_uint64],
    "solver_set_stop": [ctypes.c_int32, Solver, ShouldStop, ctypes.c_void_p],
    "solver_nodes": [ctypes.c_int32, Solver, POINTER(ctypes.c_uint64)],
    "solver_value": [ctypes.c_int32, Solver, State, POINTER(ctypes.c_int32)],
    "solver_move_value": [ctypes.c_int32, Solver, State, ctypes.c_int32, POINTER(ctypes.c_int32)],
    "solver_line": [ctypes.c_int32, Solver, State, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "goita_sure_points": [ctypes.c_int32, View, ctypes.c_int32],
    "goita_puzzle": [ctypes.c_int32, Rules, ctypes.c_int32, ctypes.c_uint64, POINTER(Allocator), POINTER(View)],
    "view_sample": [ctypes.c_int32, View, POINTER(Rng), State],
    "goita_belief_new": [ctypes.c_int32, View, POINTER(Allocator), POINTER(GoitaBelief)],
    "goita_belief_free": [None, GoitaBelief],
    "goita_belief_holds": [ctypes.c_int32, GoitaBelief, ctypes.c_int32, ctypes.c_int32, ctypes.c_int32],
    "goita_belief_played": [ctypes.c_int32, GoitaBelief, ctypes.c_int32, ctypes.c_int32, ctypes.c_int32],
    "goita_belief_sample": [ctypes.c_int32, GoitaBelief, POINTER(Rng), State],
    "bot_name": [ctypes.c_char_p, ctypes.c_int32],
    "bot_label": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p],
    "bot_new": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_uint64, POINTER(Allocator), POINTER(Bot)],
    "bot_free": [None, Bot],
    "bot_choose": [ctypes.c_int32, Bot, View, ctypes.c_int32],
    "bot_start": [ctypes.c_int32, Bot, View, ctypes.c_int32],
    "bot_think": [ctypes.c_int32, Bot, ctypes.c_int32],
    "bot_move": [ctypes.c_int32, Bot],
    "bot_move_value": [ctypes.c_int32, Bot, ctypes.c_int32],
    "view_hint_text": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "view_win_chance": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "bot_start_review": [ctypes.c_int32, Bot, View, ctypes.c_int32, ctypes.c_int32],
    "bot_verdict": [ctypes.c_int32, Bot, POINTER(Verdict)],
    "solver_verdict": [ctypes.c_int32, Solver, State, ctypes.c_int32, POINTER(Verdict)],
    "view_verdict_text": [ctypes.c_int32, View, POINTER(Verdict), ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "layout_name": [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int32],
    "layout_size": [ctypes.c_int32, Rules, ctypes.c_char_p],
    "layout_field_name": [ctypes.c_char_p, Rules, ctypes.c_char_p, ctypes.c_int32],
    "layout_field": [ctypes.c_int32, Rules, ctypes.c_char_p, ctypes.c_int32, POINTER(Field)],
    "view_observe": [ctypes.c_int32, View, ctypes.c_char_p, POINTER(ctypes.c_uint8), ctypes.c_size_t],
    "state_observe": [ctypes.c_int32, State, ctypes.c_char_p, ctypes.c_int32, POINTER(ctypes.c_uint8), ctypes.c_size_t],
    "batch_new": [ctypes.c_int32, Rules, POINTER(BatchSetup), POINTER(Allocator), POINTER(Batch)],
    "batch_free": [None, Batch],
    "batch_set_stop": [ctypes.c_int32, Batch, ShouldStop, ctypes.c_void_p],
    "batch_reset": [ctypes.c_int32, Batch, POINTER(ctypes.c_uint64), ctypes.c_size_t, POINTER(BatchArrays)],
    "batch_step": [ctypes.c_int32, Batch, POINTER(ctypes.c_int32), ctypes.c_size_t, POINTER(BatchArrays)],
    "batch_check": [ctypes.c_int32, Batch, POINTER(ctypes.c_int32), ctypes.c_size_t, POINTER(ctypes.c_int32)],
    "batch_observe": [ctypes.c_int32, Batch, ctypes.c_char_p, ctypes.c_int32, POINTER(ctypes.c_uint8), ctypes.c_size_t],
    "batch_suggest": [ctypes.c_int32, Batch, ctypes.c_char_p, ctypes.c_int32, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "goita_piece_name": [ctypes.c_char_p, ctypes.c_int32, ctypes.c_char_p],
    "goita_piece_text": [ctypes.c_char_p, ctypes.c_int32, ctypes.c_char_p],
    "goita_piece_count": [ctypes.c_int32, ctypes.c_int32],
    "goita_move": [ctypes.c_int32, ctypes.c_int32, ctypes.c_int32],
    "goita_move_first": [ctypes.c_int32, ctypes.c_int32],
    "goita_move_attack": [ctypes.c_int32, ctypes.c_int32],
    "goita_draw_partners": [ctypes.c_int32, POINTER(Rng), POINTER(ctypes.c_int32), POINTER(ctypes.c_int32)],
    "goita_shuffle_ring": [ctypes.c_int32, POINTER(Rng), POINTER(ctypes.c_int32)],
    "goita_deal_ring": [ctypes.c_int32, State, ctypes.c_int32, POINTER(ctypes.c_int32), ctypes.c_int32],
    "goita_deal": [ctypes.c_int32, State, ctypes.c_int32, POINTER(ctypes.c_int32)],
    "goita_deal_rest": [ctypes.c_int32, State, ctypes.c_int32, POINTER(ctypes.c_int32), POINTER(Rng)],
    "goita_view_deal": [ctypes.c_int32, View, ctypes.c_int32, POINTER(ctypes.c_int32)],
    "goita_dealt": [ctypes.c_int32, View, ctypes.c_int32, POINTER(ctypes.c_int32)],
    "goita_won": [ctypes.c_int32, State, ctypes.c_int32, ctypes.c_int32],
    "goita_view_won": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "goita_score_sheet": [ctypes.c_int32, View, POINTER(GoitaResult), ctypes.c_size_t],
    "goita_finish_points": [ctypes.c_int32, ctypes.c_int32, ctypes.c_int32],
    "goita_hand_points": [ctypes.c_int32, Rules, POINTER(ctypes.c_int32)],
    "goita_phase": [ctypes.c_int32, View],
    "goita_dealer": [ctypes.c_int32, View],
    "goita_attack": [ctypes.c_int32, View],
    "goita_attacker": [ctypes.c_int32, View],
    "goita_hand": [ctypes.c_int32, View, ctypes.c_int32, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "goita_played": [ctypes.c_int32, View, ctypes.c_int32, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "goita_is_face_down": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "goita_declared_pawns": [ctypes.c_int32, View, ctypes.c_int32],
    "goita_write_history": [ctypes.c_int32, View, POINTER(ctypes.c_char), ctypes.c_size_t],
    "goita_write_finished": [ctypes.c_int32, State, POINTER(ctypes.c_char), ctypes.c_size_t],
    "yose_rules_new": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, POINTER(Allocator), POINTER(Rules), POINTER(Error)],
    "yose_rules_restore": [ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, POINTER(Allocator), POINTER(Rules), POINTER(Error)],
    "yose_deck_name": [ctypes.c_char_p, Rules, ctypes.c_char_p],
    "yose_deck_file": [ctypes.c_char_p, Rules],
    "yose_kinds": [ctypes.c_int32, Rules],
    "yose_card_find": [ctypes.c_int32, Rules, ctypes.c_char_p],
    "yose_card_id": [ctypes.c_char_p, Rules, ctypes.c_int32],
    "yose_card_name": [ctypes.c_char_p, Rules, ctypes.c_int32, ctypes.c_char_p],
    "yose_card_tag": [ctypes.c_char_p, Rules, ctypes.c_int32, ctypes.c_int32],
    "yose_card_tag_name": [ctypes.c_char_p, Rules, ctypes.c_int32, ctypes.c_int32, ctypes.c_char_p],
    "yose_card_facts": [ctypes.c_int32, Rules, ctypes.c_int32, POINTER(YoseCard)],
    "yose_card_text": [ctypes.c_int32, Rules, ctypes.c_int32, ctypes.c_int32, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "yose_move": [ctypes.c_int32, ctypes.c_int32, ctypes.c_int32],
    "yose_move_kind": [ctypes.c_int32, ctypes.c_int32],
    "yose_move_card": [ctypes.c_int32, ctypes.c_int32],
    "yose_move_choice": [ctypes.c_int32, Rules, ctypes.c_int32],
    "yose_prompt": [ctypes.c_int32, View, ctypes.c_char_p, POINTER(ctypes.c_char), ctypes.c_size_t],
    "yose_choice_place": [ctypes.c_int32, View],
    "yose_order": [ctypes.c_int32, State, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_draw": [ctypes.c_int32, State, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_view_draw": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_possible_draws": [ctypes.c_int32, View, POINTER(YoseOdds), ctypes.c_size_t],
    "yose_phase": [ctypes.c_int32, View],
    "yose_round": [ctypes.c_int32, View],
    "yose_coins": [ctypes.c_int32, View, ctypes.c_int32],
    "yose_price": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "yose_row": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_row_coins": [ctypes.c_int32, View, ctypes.c_int32],
    "yose_card_coins": [ctypes.c_int32, View, ctypes.c_int32, ctypes.c_int32],
    "yose_troupe": [ctypes.c_int32, View, ctypes.c_int32, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_discards": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_deck": [ctypes.c_int32, View, POINTER(ctypes.c_int32), ctypes.c_size_t],
    "yose_deck_order_known": [ctypes.c_int32, View],
}
