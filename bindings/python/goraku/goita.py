"""Goita: pieces, deals, the table, and scoring without a state."""

from __future__ import annotations

import ctypes
import enum
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from . import _abi, _picture
from ._calls import (
    bad_argument,
    bounded,
    check,
    decode,
    encode_optional,
    failure,
    get_ints,
    get_structs,
    get_text,
    int_array,
    new_handle,
    seed_or_entropy,
)
from ._library import lib, without_gil
from .errors import InvalidMoveError
from .games import Move, MoveLike, OptionValue, Rules, as_rules
from .position import Position
from .rng import Rng, as_rng
from .state import SPECTATOR, State, View

__all__ = [
    "TEN_PAWNS",
    "DealResult",
    "Draw",
    "Goita",
    "GoitaMove",
    "GoitaRules",
    "GoitaTable",
    "GoitaView",
    "Piece",
    "Played",
    "draw_partners",
    "finish_points",
    "hand_points",
    "puzzle",
    "shuffle_ring",
]

# In place of points for `won`: partners had five pawns each, and so win the match.
TEN_PAWNS = _abi.GOITA_TEN_PAWNS

Phase: TypeAlias = Literal["idle", "five-pawns", "lead", "answer"]
_PHASES: tuple[Phase, ...] = ("idle", "five-pawns", "lead", "answer")


class Piece(enum.IntEnum):
    """A piece, as its digit in the notation. Where one is hidden there is None."""

    PAWN = 1
    LANCE = 2
    KNIGHT = 3
    SILVER = 4
    GOLD = 5
    BISHOP = 6
    ROOK = 7
    KING = 8

    @property
    def count(self) -> int:
        """How many of it a set has."""
        return check(lib.goita_piece_count(self))

    @property
    def points(self) -> int:
        return finish_points(self)

    def label(self, language: str | None = None) -> str:
        """Its name; in Japanese, the character on the piece."""
        return decode(lib.goita_piece_name(self, encode_optional(language)), "piece")

    def text(self, language: str | None = None) -> str:
        """What it is worth and what it receives, in a sentence."""
        return decode(lib.goita_piece_text(self, encode_optional(language)), "piece")


# Pieces or their numbers, with None for a hidden one; or digits, with x: "1111xxxx".
Pieces: TypeAlias = str | Iterable[int | None]
_PIECES: tuple[Piece | None, ...] = (None, *Piece)


def _piece_number(piece: int | None) -> int:
    return 0 if piece is None else bounded(piece, "piece", Piece.PAWN, Piece.KING)


def _read_piece(symbol: str) -> Piece | None:
    """The library reads it, so that every spelling of a record holds here."""
    return GoitaRules("goita").move(f"1{symbol}1").first


def _numbers(pieces: Pieces, count: int, *, fill: bool = False) -> list[int]:
    if isinstance(pieces, str):
        try:
            pieces = [_read_piece(symbol) for symbol in "".join(pieces.split())]
        except InvalidMoveError as error:
            raise failure(error.code, f"expected pieces, found {pieces!r}") from None
    numbers = [_piece_number(piece) for piece in pieces]
    if fill:
        numbers += [_abi.GOITA_HIDDEN] * (count - len(numbers))
    if len(numbers) != count:
        raise failure(_abi.ERROR_NOT_THE_PIECES, f"expected {count} pieces, found {len(numbers)}")
    return numbers


def _hands(hands: Sequence[Pieces], *, fill: bool = False) -> ctypes.Array[ctypes.c_int32]:
    parts = [_numbers(hand, _abi.GOITA_HAND, fill=fill) for hand in hands]
    if len(parts) != _abi.GOITA_SEATS:
        raise bad_argument(f"expected {_abi.GOITA_SEATS} hands, found {len(parts)}")
    return int_array(number for part in parts for number in part)


class GoitaMove(Move):
    """Its text leaves out the seat: "13", "x3" for a masked lead, "p", "c" and "r"."""

    game = "goita"

    @property
    def first(self) -> Piece | None:
        """The piece led face down, or that receives. None if it is masked, or this is no play."""
        return _PIECES[max(int(lib.goita_move_first(self)), 0)]

    @property
    def attack(self) -> Piece | None:
        """None if this is no play."""
        return _PIECES[max(int(lib.goita_move_attack(self)), 0)]


class GoitaRules(Rules, game="goita"):
    """What `Rules("goita")` gives."""

    _move_class = GoitaMove

    def _without_seat(self, notation: str) -> str:
        return notation[1:]

    def play(self, first: int | None, attack: int) -> GoitaMove:
        """The play of two pieces. With `first` None it is a masked lead."""
        return self.move(check(lib.goita_move(_piece_number(first), _piece_number(attack))))

    if TYPE_CHECKING:

        def move(self, move: MoveLike) -> GoitaMove: ...


class Played(NamedTuple):
    """A piece on the table."""

    piece: Piece | None
    face_down: bool


class DealResult(NamedTuple):
    """A row of the score sheet. If the deal was thrown in, nobody won it and it has no reason."""

    first_step: int
    last_step: int
    dealer: int | None
    """None if only its result is known."""
    seat: int | None
    side: int | None
    piece: Piece | None
    """That scored, if one did."""
    points: int
    reason: str | None
    scores: tuple[int, int]
    """Of side 1 and side 2, after it."""


class GoitaTable(Position):
    """The getters of both Goita and GoitaView. Between deals they show the one just ended."""

    @property
    def phase(self) -> Phase:
        return _PHASES[check(lib.goita_phase(self._view))]

    @property
    def dealer(self) -> int | None:
        """The dealer of this deal or of the one due; None before the first and after the last."""
        return check(lib.goita_dealer(self._view)) or None

    @property
    def attack(self) -> Piece | None:
        """The piece to be received, if one is."""
        return _PIECES[check(lib.goita_attack(self._view))]

    @property
    def attacker(self) -> int | None:
        """The seat that played it."""
        return check(lib.goita_attacker(self._view)) or None

    def hand(self, seat: int) -> list[Piece | None]:
        """The pieces that a seat holds, in rising order, with None for each that is hidden."""
        return [_PIECES[n] for n in get_ints(lib.goita_hand, self._view, self._rules._seat(seat))]

    def played(self, seat: int) -> list[Played]:
        """The pieces that a seat has played, in order: first piece, attack, and so on."""
        place = self._view, self._rules._seat(seat)
        return [
            Played(_PIECES[number], bool(check(lib.goita_is_face_down(*place, index))))
            for index, number in enumerate(get_ints(lib.goita_played, *place))
        ]

    def dealt(self, step: int) -> tuple[list[list[Piece | None]], int]:
        """The hands and dealer at a "dealt" event's step, as known here, ready for `deal`."""
        pieces = int_array([0] * _abi.GOITA_PIECES)
        dealer = lib.goita_dealt(self._view, bounded(step, "step"), pieces)
        if dealer == _abi.ERROR_NOT_DEALT:
            raise failure(dealer)
        if dealer < 0:
            raise failure(dealer, f"step {step} is not a deal")
        starts = range(0, _abi.GOITA_PIECES, _abi.GOITA_HAND)
        return [[_PIECES[n] for n in pieces[i : i + _abi.GOITA_HAND]] for i in starts], dealer

    def has_declared_pawns(self, seat: int) -> bool:
        """Whether the seat declared five pawns in this deal."""
        return bool(check(lib.goita_declared_pawns(self._view, self._rules._seat(seat))))

    def score_sheet(self) -> list[DealResult]:
        """A row for each deal that has ended."""
        return [
            DealResult(
                first_step=row.first_step,
                last_step=row.last_step,
                dealer=row.dealer or None,
                seat=row.seat or None,
                side=row.side or None,
                piece=_PIECES[row.piece],
                points=row.points,
                reason=decode(lib.reason_name(row.reason), "reason") if row.reason else None,
                scores=(row.scores[0], row.scores[1]),
            )
            for row in get_structs(_abi.GoitaResult, lib.goita_score_sheet, self._view)
        ]

    def history(self) -> str:
        """One history string a line, as goita-core reads them.

        The options are not written, not even `start`, so a reader with other rules may reach
        another score. `record()` keeps them, and the headers and a forfeit too.
        """
        return get_text(lib.goita_write_history, self._view)

    def svg(self, language: str | None = None) -> str:
        """A picture of the position."""
        return _picture.goita_table(self, language)

    def _dealer_number(self, dealer: int | None) -> int:
        if dealer is None and self.steps == 0:
            raise bad_argument("the first deal needs a dealer")
        return 0 if dealer is None else self._rules._seat(dealer)

    if TYPE_CHECKING:

        @property
        def rules(self) -> GoitaRules: ...
        @property
        def legal_moves(self) -> tuple[GoitaMove, ...]: ...


class Goita(GoitaTable, State, game="goita"):
    """A match of Goita: `Goita(target=200)`. It begins by waiting for a deal."""

    def deal(self, hands: Sequence[Pieces], dealer: int | None = None) -> None:
        """Deals chosen hands, seat 1's first. After the first deal the dealer is the one due."""
        check(lib.goita_deal(self._state, self._dealer_number(dealer), _hands(hands)))

    def deal_ring(self, ring: Pieces, index: int, dealer: int | None = None) -> None:
        """Deals from `ring[index]` on, a piece each in turn, dealer first."""
        pieces = int_array(_numbers(ring, _abi.GOITA_PIECES))
        place = bounded(index, "index", 0, _abi.GOITA_PIECES - 1)
        check(lib.goita_deal_ring(self._state, self._dealer_number(dealer), pieces, place))

    def deal_rest(
        self, hands: Sequence[Pieces], dealer: int | None = None, rng: Rng | None = None
    ) -> None:
        """Deals hands of which only some pieces are chosen, and shuffles the rest fairly.

        `["88", "", "", "111"]` gives seat 1 both kings. The first dealer is by default any seat.
        """
        pieces, seat = _hands(hands, fill=True), 0 if dealer is None else self._rules._seat(dealer)
        self._give_chance(rng, lambda state, raw: lib.goita_deal_rest(state, seat, pieces, raw))

    def won(self, seat: int, points: int) -> None:
        """Gives the deal that is due by its result alone. `points` may be TEN_PAWNS."""
        check(lib.goita_won(self._state, self._rules._seat(seat), bounded(points, "points")))

    def finished_record(self) -> str:
        """The record less any unfinished deal and `meta.*`: safe to give the players."""
        return get_text(lib.goita_write_finished, self._state)

    if TYPE_CHECKING:

        def view(self, viewer: int | None = None) -> GoitaView: ...


class GoitaView(GoitaTable, View, game="goita"):
    """What one viewer knows of a match."""

    def deal(self, hands: Sequence[Pieces], dealer: int | None = None) -> None:
        """Follows a deal, hidden but for the viewer's hand, declared pawns and winning hands."""
        check(lib.goita_view_deal(self._view, self._dealer_number(dealer), _hands(hands)))

    def won(self, seat: int, points: int) -> None:
        """Follows a deal that is known only by its result."""
        check(lib.goita_view_won(self._view, self._rules._seat(seat), bounded(points, "points")))

    def sure_points(self, move: MoveLike) -> int:
        """The points that the viewer can be sure of in this deal, once the mover has made `move`.

        They hold wherever the hidden pieces lie, and whatever the other three seats do. The move is
        any of `possible_moves`, whoever is to move.
        """
        if self.viewer == SPECTATOR:
            raise bad_argument("sure points are a seat's, and this view is a spectator's")
        return check(lib.goita_sure_points(self._view, self._legal_number(move)))

    if TYPE_CHECKING:

        def sample(self, rng: Rng | int | None = None) -> Goita: ...


def puzzle(
    level: int = 1, seed: int | None = None, rules: Rules | None = None, **options: OptionValue
) -> GoitaView:
    """Seat 1's view on its turn, in which one move alone has the most sure points.

    At `level` 1, 2 and 3 it holds 4, 6 and 8 pieces. The same seed gives the same puzzle.
    """
    chosen, view = as_rules(rules or "goita", options), new_handle(_abi.View, lib.view_free)
    which = bounded(level, "level", 1, 3), seed_or_entropy(seed)
    check(without_gil.goita_puzzle(chosen._handle, *which, None, view))
    return GoitaView._from_handle(view, chosen)


class Draw(NamedTuple):
    """For each of four people the piece drawn and the seat taken, and the seat that deals first."""

    pieces: list[Piece]
    seats: list[int]
    dealer: int


def draw_partners(rng: Rng | int | None = None) -> Draw:
    """The draw for partners."""
    pieces, seats = int_array([0] * _abi.GOITA_SEATS), int_array([0] * _abi.GOITA_SEATS)
    dealer = as_rng(rng)._pass_to(lambda raw: lib.goita_draw_partners(raw, pieces, seats))
    return Draw([Piece(number) for number in pieces], list(seats), dealer)


def shuffle_ring(rng: Rng | int | None = None) -> list[Piece]:
    """The 32 pieces in random order, for `Goita.deal_ring`."""
    ring = int_array([0] * _abi.GOITA_PIECES)
    as_rng(rng)._pass_to(lambda raw: lib.goita_shuffle_ring(raw, ring))
    return [Piece(number) for number in ring]


def finish_points(last: int, face_down: int | None = None) -> int:
    """The points for going out on `last`, led with `face_down` or else after receiving."""
    return check(lib.goita_finish_points(_piece_number(face_down), _piece_number(last)))


def hand_points(hand: Pieces, rules: Rules | None = None, **options: OptionValue) -> int:
    """The points that a dealt hand wins at once: 0 with fewer than six pawns."""
    handle = as_rules(rules or "goita", options)._handle
    return check(lib.goita_hand_points(handle, int_array(_numbers(hand, _abi.GOITA_HAND))))
