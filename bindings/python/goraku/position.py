"""What can be read from a state and from a view alike."""

from __future__ import annotations

import ctypes
import dataclasses
import json
from collections.abc import Callable, Iterator, MutableMapping
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from . import _abi
from ._abi_bases import Handle
from ._calls import (
    Source,
    bad_argument,
    bounded,
    check,
    check_text,
    contents,
    decode,
    encode,
    encode_optional,
    failure,
    get_bytes,
    get_ints,
    get_structs,
    get_text,
    names,
)
from ._library import lib, unconverted
from .errors import IllegalMoveError
from .games import LegalMoves, Move, MoveLike, Rules, check_options, option_lines

if TYPE_CHECKING:
    from typing_extensions import Self

_MoveList = ctypes.c_int32 * _abi.MAX_MOVES
_MOVE_LIST_SIZE = ctypes.c_size_t(_abi.MAX_MOVES)
_STATUSES: dict[int, Literal["playing", "chance", "over"]] = {
    _abi.STATUS_PLAYING: "playing",
    _abi.STATUS_CHANCE: "chance",
    _abi.STATUS_OVER: "over",
}


@dataclasses.dataclass(frozen=True)
class Outcome:
    """The side that won, or None for a draw, and why: "target", "lead", "forfeit" and so on."""

    winner: int | None
    reason: str


@dataclasses.dataclass(frozen=True)
class Refusal:
    """Why a move would be refused: the rule's name, as an Error has it, and words for a player."""

    name: str
    text: str

    def __str__(self) -> str:
        return self.text


@dataclasses.dataclass(frozen=True)
class Event:
    """One thing that a step caused. goita.h and yose.h say which fields each type sets."""

    type: str
    step: int
    move: Move | None
    seat: int | None
    side: int | None
    item: int | None
    other_item: int | None
    amount: int
    reason: str | None
    to_move: int | None
    text: str

    def __str__(self) -> str:
        return self.text


class _Headers(MutableMapping[str, str]):
    def __init__(self, position: Position) -> None:
        self._position = position

    def __getitem__(self, key: str) -> str:
        value = self._position._header(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: str) -> None:
        result = self._position._set_header(encode(key), encode(value))
        if result == _abi.ERROR_SYNTAX:
            message = "a header is player.N or meta.*, and its value one line of text"
            raise failure(result, message, about=repr(key))
        check(result, repr(key))

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        check(self._position._set_header(encode(key), None))

    def __iter__(self) -> Iterator[str]:
        return iter(self._position._header_keys())

    def __len__(self) -> int:
        return len(self._position._header_keys())

    def __repr__(self) -> str:
        return repr(dict(self))


class Position:
    """A game or match with its history, as a State holds it or as a View knows it."""

    # Each of State and View has its own table, of its class for each game.
    _classes: ClassVar[dict[str, Any]]
    _game: ClassVar[str | None] = None
    _rules: Rules
    _view: _abi.View

    def __init_subclass__(cls, game: str | None = None) -> None:
        if game is not None:
            cls._game = game
            cls._classes[game] = cls

    @classmethod
    def _class_for(cls, rules: Rules) -> type[Self]:
        if cls._game not in (None, rules.game):
            raise failure(_abi.ERROR_WRONG_GAME, f"expected {cls._game}, not {rules.game}")
        return cls if cls._game else cls._classes[rules.game]

    @staticmethod
    def _parse(
        readers: tuple[Callable[..., int], Callable[..., int]],
        source: Source,
        rules: Rules | None,
        options: dict[str, Any],
        into: Handle,
    ) -> None:
        """`readers` are C's plain one, and the one that takes rules."""
        text, fault = contents(source), _abi.Error()
        if rules is None:
            result = readers[0](text, len(text), option_lines(options), None, into, fault)
        elif not isinstance(rules, Rules):
            raise TypeError(f"expected Rules, not {type(rules).__name__}")
        elif options:
            raise bad_argument("give rules or options, not both")
        else:
            result = readers[1](rules._handle, text, len(text), None, into, fault)
        if options:
            check_options(result, fault)
        check_text(result, fault)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def status(self) -> Literal["playing", "chance", "over"]:
        """Whether a seat is to move, a deal or shuffle is due, or the game has ended."""
        return _STATUSES[check(unconverted.view_status(self._view))]

    def is_game_over(self) -> bool:
        return check(unconverted.view_status(self._view)) == _abi.STATUS_OVER

    def is_chance_due(self) -> bool:
        return check(unconverted.view_status(self._view)) == _abi.STATUS_CHANCE

    @property
    def turn(self) -> int | None:
        """The seat to move, if one is."""
        return check(unconverted.view_to_move(self._view)) or None

    @property
    def steps(self) -> int:
        """How many moves, deals, draws and forfeits there have been. It is alike in every view."""
        return check(lib.view_steps(self._view))

    @property
    def last_step(self) -> int:
        """As `steps`, counting those that were undone and can be made again."""
        return check(lib.view_last_step(self._view))

    @property
    def scores(self) -> tuple[int, int]:
        """The points of side 1 and of side 2."""
        return check(lib.view_score(self._view, 1)), check(lib.view_score(self._view, 2))

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if not self.is_game_over():
            return None
        reason = lib.reason_name(check(lib.view_end_reason(self._view)))
        return Outcome(check(lib.view_winner(self._view)) or None, decode(reason, "reason"))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """In rising order. A view has none unless its viewer is to move."""
        numbers = _MoveList()
        count = unconverted.view_legal_moves(self._view, numbers, _MOVE_LIST_SIZE)
        if count == 1:
            return self._rules._only_moves[numbers[0]]
        if count > 1:
            return LegalMoves(itemgetter(*numbers[:count])(self._rules._moves))
        check(count)
        return LegalMoves()

    @property
    def possible_moves(self) -> tuple[Move, ...]:
        """All that `push` would take: in a view, what the mover may do as far as it can tell."""
        numbers = get_ints(lib.view_possible_moves, self._view)
        return LegalMoves([self._rules._moves[number] for number in numbers])

    @property
    def legal_mask(self) -> bytes:
        """1 or 0 for each of MAX_MOVES numbers."""
        return get_bytes(lib.view_legal_mask, self._view)

    def is_legal(self, move: MoveLike) -> bool:
        """Malformed text still raises InvalidMoveError."""
        try:
            number, seat = self._rules._read(move, self._view)
        except IllegalMoveError:
            return False
        return number in self.legal_moves and seat in (0, self.turn)

    def describe(self, move: MoveLike, language: str | None = None) -> str:
        """What a move would do here, in words for a menu."""
        number = self._rules._read(move, self._view)[0]
        return get_text(lib.view_move_text, self._view, number, encode_optional(language))

    def refusal(
        self, move: MoveLike, seat: int | None = None, language: str | None = None
    ) -> Refusal | None:
        """Why `push` would refuse a move, or None. Malformed text still raises InvalidMoveError."""
        try:
            number, seat = self._move_and_seat(move, seat)
        except IllegalMoveError as error:
            return Refusal(error.name, error.detail(language))
        code = lib.view_check_move(self._view, seat, number)
        if code >= 0:
            return None
        why = get_text(lib.view_refusal_text, self._view, seat, number, encode_optional(language))
        return Refusal(lib.error_name(code).decode(), why)

    def _move_and_seat(self, move: MoveLike, seat: int | None) -> tuple[int, int]:
        number, named = self._rules._read(move, self._view)
        if seat is None:
            # With nobody to move, any seat gets the library's reason.
            return number, named or unconverted.view_to_move(self._view) or 1
        if (seat := self._rules._seat(seat)) != named and named:
            raise failure(_abi.ERROR_NOT_YOUR_TURN, f"{move} is not seat {seat}'s move", move=True)
        return number, seat

    def _apply(
        self, apply: Callable[..., int], handle: Handle, move: MoveLike, seat: int | None
    ) -> None:
        number, seat = self._move_and_seat(move, seat)
        self._check_move(apply(handle, seat, number), number)

    def _legal_number(self, move: MoveLike) -> int:
        """The number of a move that `push` would take. Otherwise it raises as `push` would."""
        number, seat = self._move_and_seat(move, None)
        self._check_move(lib.view_check_move(self._view, seat, number), number)
        return number

    def _check_move(self, result: int, number: int) -> None:
        if result < 0:
            raise failure(result, about=str(self._rules._moves[number]), move=True)

    def seek(self, step: int) -> int:
        """Undoes or redoes until `step` steps are made, from 0 to `last_step`. Returns `steps`."""
        raise NotImplementedError

    def undo(self) -> None:
        """Takes back the last move, deal, draw or forfeit."""
        raise NotImplementedError

    def pop(self) -> Move | None:
        """As `undo`, and returns the move, or None if it was not one."""
        # A Refill that an earlier shuffle decided goes back with the step before it.
        recent = self._raw_events(max(self.steps - 2, 0))
        self.undo()
        steps = self.steps
        return next((self._move_of(event) for event in recent if event.step > steps), None)

    @property
    def move_stack(self) -> list[Move]:
        """The moves so far, as this viewer knows them."""
        by_step = {event.step: self._move_of(event) for event in self._raw_events(0)}
        return [move for move in by_step.values() if move is not None]

    def _raw_events(self, since: int) -> list[_abi.Event]:
        return get_structs(_abi.Event, lib.view_events, self._view, since)

    def _move_of(self, event: _abi.Event) -> Move | None:
        number: int = event.move
        return self._rules._moves[number] if number >= 0 else None

    def events(self, since: int = 0, language: str | None = None) -> list[Event]:
        """What the steps after the first `since` caused, in order."""
        tag = encode_optional(language)
        return [
            Event(
                type=decode(lib.event_name(event.type), "event"),
                step=event.step,
                move=self._move_of(event),
                seat=event.seat or None,
                side=event.side or None,
                item=event.item or None,
                other_item=event.other_item or None,
                amount=event.amount,
                reason=decode(lib.reason_name(event.reason), "reason") if event.reason else None,
                to_move=event.to_move or None,
                text=get_text(lib.view_event_text, self._view, event, tag),
            )
            for event in self._raw_events(bounded(since, "since", 0, self.steps))
        ]

    @property
    def headers(self) -> MutableMapping[str, str]:
        """The record's `player.N` and `meta.*` keys. A state gives its views only the first."""
        return _Headers(self)

    def seat_name(self, seat: int, language: str | None = None) -> str:
        """What to call a seat on a screen: its player's name made safe to show, or as "Seat 2"."""
        tag = encode_optional(language)
        return get_text(lib.view_seat_name, self._view, self._rules._seat(seat), tag)

    def _set_header(self, key: bytes, value: bytes | None) -> int:
        raise NotImplementedError

    def _header_keys(self) -> list[str]:
        return list(names(lib.view_header_key, self._view))

    def _header(self, key: str) -> str | None:
        value: bytes | None = lib.view_header(self._view, encode(key))
        return None if value is None else value.decode()

    def position_hash(self) -> int:
        """A 64-bit hash of the position as known here. A state's is as secret as the hands."""
        value = ctypes.c_uint64()
        check(lib.view_hash(self._view, value))
        return value.value

    def record(self) -> str:
        """The whole game as text, which `from_record` reads back. A state's holds its secrets."""
        return get_text(lib.view_write, self._view)

    def text(self, language: str | None = None) -> str:
        """The position as lines of plain text."""
        return get_text(lib.view_text, self._view, encode_optional(language))

    def to_dict(self, language: str | None = None) -> dict[str, Any]:
        """All that a front end draws, ready for JSON."""
        return dict(json.loads(get_text(lib.view_json, self._view, encode_optional(language))))

    def svg(self, language: str | None = None) -> str:
        """A picture of the position."""
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self.svg()

    def copy(self) -> Self:
        raise NotImplementedError

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        """Equal positions have the same record: rules, headers and history."""
        if not isinstance(other, Position):
            return NotImplemented
        return self.steps == other.steps and self.record() == other.record()

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def _summary(self) -> str:
        outcome = self.outcome()
        if outcome is not None:
            now = f"won by side {outcome.winner}" if outcome.winner else "drawn"
        else:
            now = f"seat {self.turn} to move" if self.turn else "chance due"
        return "step {}, score {}-{}, {}".format(self.steps, *self.scores, now)
