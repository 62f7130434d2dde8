"""The C headers in ctypes' terms. A test holds every line of this against them."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from ctypes import POINTER, c_char, c_char_p, c_int32, c_size_t, c_uint8, c_uint32, c_uint64
from typing import Any

VERSION = 10000
MAX_MOVES = 67
KIND_TEXT = 2
KIND_RULE = 3
STATUS_PLAYING = 0
STATUS_CHANCE = 1
STATUS_OVER = 2
SPAN_DEAL = 0
SPAN_GAME = 1
ERROR_ARGUMENT = -1
ERROR_BUFFER_TOO_SMALL = -3
ERROR_WRONG_GAME = -4
ERROR_UNKNOWN_NAME = -5
ERROR_NOT_STARTED = -14
ERROR_SYNTAX = -100
ERROR_OPTION = -104
ERROR_NOT_YOUR_TURN = -203
ERROR_NO_SUCH_MOVE = -204
ERROR_NOT_THE_PIECES = -300
GOITA_SEATS = 4
GOITA_HAND = 8
GOITA_PIECES = 32
GOITA_PASS = 64
GOITA_PLAY_ON = 65
GOITA_REDEAL = 66
BATCH_MAX_GAMES = 1048576


class Handle(ctypes.c_void_p):
    """A pointer that frees what it owns. Once freed it is NULL, which every call refuses."""

    free: Callable[[Handle], None] | None = None
    lent: Handle | None = None

    def __del__(self) -> None:
        if self.lent is not None:
            self.lent.value = None
        if self.free is not None:
            self.free(self)
            self.value = None


class Rules(Handle):
    pass


class State(Handle):
    pass


class View(Handle):
    pass


class Solver(Handle):
    pass


class Bot(Handle):
    pass


class Batch(Handle):
    pass


class Sized(ctypes.Structure):
    """Every public struct starts with its own size."""

    def __init__(self, **fields: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)


def _numbers(names: str) -> list[tuple[str, Any]]:
    return [("size", c_uint32), *((name, c_int32) for name in names.split())]


Text, Int, Size, Long, Context = c_char_p, c_int32, c_size_t, c_uint64, ctypes.c_void_p
Ints, Longs, Bytes, Buffer = POINTER(Int), POINTER(Long), POINTER(c_uint8), POINTER(c_char)
RandomSource = ctypes.CFUNCTYPE(Int, Context, Bytes, Size)
ShouldStop = ctypes.CFUNCTYPE(Int, Context)


class Error(Sized):
    _fields_ = (*_numbers("code line column"), ("message", c_char * 256))


class Allocator(Sized):
    _fields_ = (
        ("size", c_uint32),
        ("allocate", ctypes.CFUNCTYPE(Context, Context, Size)),
        ("release", ctypes.CFUNCTYPE(None, Context, Context, Size)),
        ("context", Context),
    )


class Rng(Sized):
    _fields_ = (("size", c_uint32), ("state", Long), ("source", RandomSource), ("context", Context))


class Totals(Sized):
    _fields_ = (("size", c_uint32), ("moves", Long), ("wins", Long * 2), ("points", Long * 2))


class Event(Sized):
    _fields_ = _numbers("type step move seat side item other_item amount reason to_move")


class YoseCard(Sized):
    _fields_ = _numbers("copies cost has_show has_ability has_passive has_fan parting_coins")


class YoseOdds(Sized):
    _fields_ = (*_numbers("count"), ("cards", Int * 3), ("ways", Int), ("of", Int))


class Field(Sized):
    _fields_ = _numbers("offset rows columns high")


class BatchSetup(Sized):
    _fields_ = (
        *_numbers("games span skip_passes"),
        ("layout", Text),
        ("bots", Text * 4),
        ("iterations", Int * 4),
    )


class BatchArrays(Sized):
    _fields_ = (
        ("size", c_uint32),
        ("to_move", Ints),
        ("observations", Bytes),
        ("masks", Bytes),
        ("rewards", Ints),
        ("dones", Bytes),
        ("last_observations", Bytes),
        ("statuses", Ints),
    )


_Hooks, _Error, _Rng = POINTER(Allocator), POINTER(Error), POINTER(Rng)

# Each function's name after `goraku_`: its result, then its parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    # goraku.h
    "version": (Int,),
    "error_kind": (Int, Int),
    "error_name": (Text, Int),
    "error_text": (Text, Int, Text),
    "rng_seed": (Int, _Rng, Long),
    "rng_use_source": (Int, _Rng, RandomSource, Context),
    "rng_below": (Int, _Rng, Int),
    "game_name": (Text, Int),
    "game_guide": (Text, Text, Text),
    "option_name": (Text, Text, Int),
    "option_text": (Text, Text, Text, Text),
    "option_choice": (Text, Text, Text, Int),
    "rules_new": (Int, Text, Text, _Hooks, POINTER(Rules), _Error),
    "rules_free": (None, Rules),
    "rules_game": (Text, Rules),
    "rules_seats": (Int, Rules),
    "rules_side": (Int, Rules, Int),
    "rules_option": (Text, Rules, Text),
    "move_write": (Int, Rules, Int, Int, Buffer, Size),
    "move_read": (Int, Rules, Text, Ints, _Error),
    "state_new": (Int, Rules, _Hooks, POINTER(State)),
    "state_free": (None, State),
    "state_copy": (Int, State, State),
    "state_restart": (Int, State),
    "state_reserve": (Int, State, Int),
    "state_open_view": (View, State),
    "state_status": (Int, State),
    "state_to_move": (Int, State),
    "state_legal_moves": (Int, State, Ints, Size),
    "state_apply": (Int, State, Int, Int),
    "state_roll": (Int, State, _Rng),
    "state_forfeit": (Int, State, Int),
    "state_undo": (Int, State),
    "state_redo": (Int, State),
    "state_mask_move": (Int, State, Int, Int),
    "state_set_header": (Int, State, Text, Text),
    "state_read": (Int, Text, Size, Text, _Hooks, POINTER(State), _Error),
    "state_write": (Int, State, Buffer, Size),
    "state_perft": (Int, State, Int, Longs),
    "state_playouts": (Int, State, Int, Long, _Rng, POINTER(Totals)),
    "view_new": (Int, Rules, Int, _Hooks, POINTER(View)),
    "view_free": (None, View),
    "view_update": (Int, View, State),
    "view_copy": (Int, View, View),
    "view_apply": (Int, View, Int, Int),
    "view_possible_moves": (Int, View, Ints, Size),
    "view_set_header": (Int, View, Text, Text),
    "view_forfeit": (Int, View, Int),
    "view_undo": (Int, View),
    "view_read": (Int, Text, Size, Text, _Hooks, POINTER(View), _Error),
    "view_write": (Int, View, Buffer, Size),
    "view_rules": (Rules, View),
    "view_viewer": (Int, View),
    "view_status": (Int, View),
    "view_to_move": (Int, View),
    "view_steps": (Int, View),
    "view_score": (Int, View, Int),
    "view_legal_moves": (Int, View, Ints, Size),
    "view_legal_mask": (Int, View, Bytes, Size),
    "view_winner": (Int, View),
    "view_end_reason": (Int, View),
    "reason_name": (Text, Int),
    "view_hash": (Int, View, Longs),
    "view_header": (Text, View, Text),
    "view_header_key": (Text, View, Int),
    "view_text": (Int, View, Text, Buffer, Size),
    "view_json": (Int, View, Text, Buffer, Size),
    "view_move_text": (Int, View, Int, Text, Buffer, Size),
    "view_events": (Int, View, Int, POINTER(Event), Size),
    "event_name": (Text, Int),
    "view_event_text": (Int, View, POINTER(Event), Text, Buffer, Size),
    # goita.h
    "goita_piece_name": (Text, Int, Text),
    "goita_piece_text": (Text, Int, Text),
    "goita_piece_count": (Int, Int),
    "goita_move": (Int, Int, Int),
    "goita_move_first": (Int, Int),
    "goita_move_attack": (Int, Int),
    "goita_draw_partners": (Int, _Rng, Ints, Ints),
    "goita_shuffle_ring": (Int, _Rng, Ints),
    "goita_deal_ring": (Int, State, Int, Ints, Int),
    "goita_deal": (Int, State, Int, Ints),
    "goita_view_deal": (Int, View, Int, Ints),
    "goita_dealt": (Int, View, Int, Ints),
    "goita_finish_points": (Int, Int, Int),
    "goita_hand_points": (Int, Rules, Ints),
    "goita_phase": (Int, View),
    "goita_dealer": (Int, View),
    "goita_attack": (Int, View),
    "goita_attacker": (Int, View),
    "goita_hand": (Int, View, Int, Ints, Size),
    "goita_played": (Int, View, Int, Ints, Size),
    "goita_is_face_down": (Int, View, Int, Int),
    "goita_declared_pawns": (Int, View, Int),
    "goita_write_history": (Int, View, Buffer, Size),
    "goita_write_finished": (Int, State, Buffer, Size),
    # yose.h
    "yose_rules_new": (Int, Text, Size, Text, _Hooks, POINTER(Rules), _Error),
    "yose_deck_name": (Text, Rules, Text),
    "yose_deck_file": (Text, Rules),
    "yose_kinds": (Int, Rules),
    "yose_card_find": (Int, Rules, Text),
    "yose_card_id": (Text, Rules, Int),
    "yose_card_name": (Text, Rules, Int, Text),
    "yose_card_tag": (Text, Rules, Int, Int),
    "yose_card_tag_name": (Text, Rules, Int, Int, Text),
    "yose_card_facts": (Int, Rules, Int, POINTER(YoseCard)),
    "yose_card_text": (Int, Rules, Int, Int, Text, Buffer, Size),
    "yose_move": (Int, Int, Int),
    "yose_move_kind": (Int, Int),
    "yose_move_card": (Int, Int),
    "yose_order": (Int, State, Ints, Size),
    "yose_draw": (Int, State, Ints, Size),
    "yose_view_draw": (Int, View, Ints, Size),
    "yose_possible_draws": (Int, View, POINTER(YoseOdds), Size),
    "yose_phase": (Int, View),
    "yose_round": (Int, View),
    "yose_coins": (Int, View, Int),
    "yose_price": (Int, View, Int, Int),
    "yose_row": (Int, View, Ints, Size),
    "yose_row_coins": (Int, View, Int),
    "yose_troupe": (Int, View, Int, Ints, Size),
    "yose_discards": (Int, View, Ints, Size),
    "yose_deck": (Int, View, Ints, Size),
    "yose_deck_order_known": (Int, View),
    # search.h
    "solver_new": (Int, Size, _Hooks, POINTER(Solver)),
    "solver_free": (None, Solver),
    "solver_set_node_limit": (Int, Solver, Long),
    "solver_set_stop": (Int, Solver, ShouldStop, Context),
    "solver_nodes": (Int, Solver, Longs),
    "solver_value": (Int, Solver, State, Ints),
    "solver_move_value": (Int, Solver, State, Int, Ints),
    "solver_line": (Int, Solver, State, Ints, Size),
    "view_sample": (Int, View, _Rng, State),
    "bot_name": (Text, Int),
    "bot_new": (Int, Text, Long, _Hooks, POINTER(Bot)),
    "bot_free": (None, Bot),
    "bot_choose": (Int, Bot, View, Int),
    "bot_start": (Int, Bot, View, Int),
    "bot_think": (Int, Bot, Int),
    "bot_move": (Int, Bot),
    "bot_move_value": (Int, Bot, Int),
    # batch.h
    "layout_name": (Text, Text, Int),
    "layout_size": (Int, Rules, Text),
    "layout_field_name": (Text, Rules, Text, Int),
    "layout_field": (Int, Rules, Text, Int, POINTER(Field)),
    "view_observe": (Int, View, Text, Bytes, Size),
    "state_observe": (Int, State, Text, Int, Bytes, Size),
    "batch_new": (Int, Rules, POINTER(BatchSetup), _Hooks, POINTER(Batch)),
    "batch_free": (None, Batch),
    "batch_set_stop": (Int, Batch, ShouldStop, Context),
    "batch_reset": (Int, Batch, Longs, Size, POINTER(BatchArrays)),
    "batch_step": (Int, Batch, Ints, Size, POINTER(BatchArrays)),
    "batch_check": (Int, Batch, Ints, Size, Ints),
    "batch_observe": (Int, Batch, Text, Int, Bytes, Size),
    "batch_suggest": (Int, Batch, Text, Int, Ints, Size),
}
