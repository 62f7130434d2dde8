"""Games, their options, and their moves."""

from __future__ import annotations

import ctypes
import dataclasses
import functools
import operator
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex, TypeAlias

from . import _abi
from ._abi_bases import Handle
from ._calls import (
    Source,
    bounded,
    check,
    check_text,
    contents,
    decode,
    encode,
    encode_optional,
    failure,
    get_text,
    names,
    new_handle,
)
from ._library import lib

if TYPE_CHECKING:
    from typing_extensions import Self

OptionValue: TypeAlias = Source | int | Sequence[int]
# A move as an object, as its number, or as text.
MoveLike: TypeAlias = SupportsIndex | str

GAMES = tuple(names(lib.game_name))


def _game_name(game: str) -> bytes:
    name = encode(game)
    if game not in GAMES:
        raise failure(
            _abi.ERROR_UNKNOWN_NAME, f"unknown game {game!r}: there are {', '.join(GAMES)}"
        )
    return name


def guide(game: str, language: str | None = None) -> str:
    """A game's rules in a page of plain text."""
    return decode(lib.game_guide(_game_name(game), encode_optional(language)), "game")


@dataclasses.dataclass(frozen=True)
class Option:
    """`choices` has the default first. An option that takes numbers lists its default alone.

    `label` is a few words for a menu, and `choice_labels` has the same for each choice.
    """

    text: str
    choices: tuple[str, ...]
    label: str = dataclasses.field(default="", compare=False)
    choice_labels: Mapping[str, str] = dataclasses.field(default_factory=dict, compare=False)


def _option(game: bytes, name: bytes, tag: bytes | None) -> Option:
    def label(choice: bytes | None) -> str:
        """A number has no label but itself."""
        return str(lib.option_label(game, name, choice, tag) or choice or name, "utf-8")

    choices = tuple(names(lib.option_choice, game, name))
    labels = {each: label(encode(each)) for each in choices}
    return Option(lib.option_text(game, name, tag).decode(), choices, label(None), labels)


def options(game: str, language: str | None = None) -> dict[str, Option]:
    """A game's options, by their keywords."""
    key, tag = _game_name(game), encode_optional(language)
    return {
        name.replace("-", "_"): _option(key, encode(name), tag)
        for name in names(lib.option_name, key)
    }


def _option_line(keyword: str, value: object) -> str:
    if isinstance(value, bool):
        words = "yes" if value else "no"
    elif isinstance(value, str):
        words = value
    else:
        numbers: Any = value if isinstance(value, list | tuple) else [value]
        try:
            words = " ".join(str(operator.index(number)) for number in numbers)
        except TypeError:
            raise TypeError(f"{keyword} takes a word or whole numbers, not {value!r}") from None
    if not keyword.replace("-", "_").isidentifier() or len(f"{words}.".splitlines()) > 1:
        raise failure(_abi.ERROR_OPTION, f"{keyword!r} is not one option with one value")
    return f"{keyword.replace('_', '-')} = {words}\n"


def option_lines(keywords: Mapping[str, object]) -> bytes:
    return encode("".join(_option_line(*item) for item in keywords.items()))


def check_options(result: int, fault: _abi.Error) -> None:
    """As `check_text`, without a place among keywords, which were never lines to the caller."""
    if result == _abi.ERROR_OPTION:
        fault.line = fault.column = 0
    check_text(result, fault)


class Move(int):
    """A move. It is also its own number, so it indexes masks and serves as an action."""

    game: ClassVar[str]
    _rules: Rules
    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._text}>"

    def __format__(self, spec: str) -> str:
        """As its text, unless the format is one for numbers."""
        return format(int(self) if spec[-1:] in tuple("bdnoxX") else self._text, spec)

    def __bool__(self) -> bool:
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return self._rules.move, (int(self),)


class LegalMoves(tuple[Move, ...]):
    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        # A plain tuple would answer False for text, however legal.
        if isinstance(move, str):
            raise TypeError("for a move as text, ask is_legal()")
        return super().__contains__(move)


class Rules:
    """A game with its options and deck: `Rules("goita", target=200)`. It never changes.

    Keywords are the options' names with `_` for `-`. Yose's `deck` is the name of a built-in deck,
    or a deck file's path (as a `pathlib.Path`) or text.
    """

    _classes: ClassVar[dict[str, type[Rules]]] = {}
    _move_class: ClassVar[type[Move]]
    _handle: _abi.Rules

    def __init_subclass__(cls, game: str | None = None) -> None:
        if game is not None:
            Rules._classes[game] = cls

    def __new__(cls, game: str, /, **options: OptionValue) -> Self:
        rules = _make_rules(game, *_lines_and_deck(game, options), False)
        if not isinstance(rules, cls):
            raise failure(_abi.ERROR_WRONG_GAME, f"expected {cls.__name__}, not {game}")
        return rules

    @staticmethod
    def _around(handle: _abi.Rules) -> Rules:
        rules = object.__new__(Rules._classes[lib.rules_game(handle).decode()])
        rules._handle = handle
        return rules

    @staticmethod
    def _of(view: _abi.View) -> Rules:
        """Rules of our own, equal to those that a view lends."""
        lent = Rules._around(lib.view_rules(view))
        return stored_rules(lent.game, **lent.options)

    @property
    def game(self) -> str:
        """Either "goita" or "yose"."""
        return decode(lib.rules_game(self._handle), "game")

    @property
    def options(self) -> dict[str, str]:
        """Every option's value, as keywords that make these rules again."""
        return {
            name.replace("-", "_"): (lib.rules_option(self._handle, encode(name)) or b"").decode()
            for name in names(lib.option_name, lib.rules_game(self._handle))
        }

    @property
    def seats(self) -> range:
        """The seats, from 1."""
        return range(1, check(lib.rules_seats(self._handle)) + 1)

    def side(self, seat: int) -> int:
        """The side, 1 or 2, that a seat plays for."""
        return check(lib.rules_side(self._handle, self._seat(seat)))

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move, each at its own number."""
        return self._moves[: _abi.MAX_MOVES]

    def move(self, move: MoveLike) -> Move:
        """The move that a number or text stands for, legal or not."""
        return self._moves[self._read(move)[0]]

    def notation(self, move: MoveLike, seat: int) -> str:
        """A seat's move as records write it: "113", "2p", "show:zenza"."""
        return get_text(lib.move_write, self._handle, self._seat(seat), self._read(move)[0])

    def _seat(self, seat: int, low: int = 1) -> int:
        return bounded(seat, "seat", low, lib.rules_seats(self._handle))

    def _read(self, move: MoveLike, view: Handle | None = None) -> tuple[int, int]:
        """A move's number, and the seat that it names or 0. `view` is where it is to be made."""
        if isinstance(move, str):
            seat, fault = ctypes.c_int32(), _abi.Error()
            if "\0" in move:
                raise failure(_abi.ERROR_SYNTAX, "a move may not hold a NUL character", move=True)
            if view is None:
                result = lib.move_read(self._handle, encode(move), seat, fault)
            else:
                result = lib.view_move_read(view, encode(move), seat, fault)
            return check_text(result, fault, move=True), seat.value
        number = operator.index(move)
        if isinstance(move, Move) and move._rules is not self:
            if move.game != self.game:
                raise failure(_abi.ERROR_WRONG_GAME, f"{move} is a move of {move.game}")
            return self._read(str(move))  # another deck numbers its cards otherwise
        if not 0 <= number < len(self._moves):
            raise failure(_abi.ERROR_NO_SUCH_MOVE, move=True)
        return number, 0

    def _without_seat(self, notation: str) -> str:
        return notation

    @functools.cached_property
    def _moves(self) -> tuple[Move, ...]:
        """Masked forms too. Numbers that this deck leaves unused are moves that are never legal."""
        moves: list[Move] = []
        while True:
            move = self._move_class(len(moves))
            move._rules = self
            if lib.move_write(self._handle, 1, move, None, 0) >= 0:
                move._text = self._without_seat(get_text(lib.move_write, self._handle, 1, move))
            elif move < _abi.MAX_MOVES:
                move._text = f"#{int(move)}"
            else:
                return tuple(moves)
            moves.append(move)

    @functools.cached_property
    def _only_moves(self) -> tuple[LegalMoves, ...]:
        """Each move as the only legal one, which is the commonest list."""
        return tuple(LegalMoves([move]) for move in self._moves)

    @functools.cached_property
    def _identity(self) -> str:
        """The text of a game that has not begun, which is all that a record keeps of its rules."""
        view = new_handle(_abi.View, lib.view_free)
        check(lib.view_new(self._handle, 0, None, view))
        return get_text(lib.view_write, view)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(stored_rules, self.game, **self.options), ()

    def __repr__(self) -> str:
        defaults = options(self.game)
        changed = "".join(
            f", {name}={value if len(value) < 40 else value[:37] + '...'!r}"
            for name, value in self.options.items()
            if value != defaults[name].choices[0]
        )
        return f"Rules({self.game!r}{changed})"


def _lines_and_deck(game: str, options: dict[str, OptionValue]) -> tuple[bytes, bytes | None]:
    """The options as C takes them: a deck that is not built in goes apart from the rest."""
    _game_name(game)
    deck: Any = options.get("deck") if game == "yose" else None
    if deck is None or (isinstance(deck, str) and "[" not in deck):
        if deck is not None and ("." in deck or "/" in deck):
            message = f"no deck is named {deck!r}; give a file as a pathlib.Path"
            raise failure(_abi.ERROR_OPTION, message)
        return option_lines(options), None
    del options["deck"]
    return option_lines(options), contents(deck)


@functools.lru_cache(maxsize=64)
def _make_rules(game: str, lines: bytes, deck: bytes | None, is_stored: bool) -> Rules:
    handle, fault = new_handle(_abi.Rules, lib.rules_free), _abi.Error()
    if deck is None:
        result = lib.rules_new(encode(game), lines, None, handle, fault)
    else:
        read = lib.yose_rules_restore if is_stored else lib.yose_rules_new
        result = read(deck, len(deck), lines, None, handle, fault)
    check_options(result, fault)
    return Rules._around(handle)


def stored_rules(game: str, /, **options: OptionValue) -> Rules:
    """As `Rules`, for a game that exists. Its deck may be one that a new game refuses."""
    lines, deck = _lines_and_deck(game, options)
    return _make_rules(game, lines, deck, deck is not None)


def as_rules(game: str | Rules, options: Mapping[str, OptionValue]) -> Rules:
    """Wherever rules are taken, so is a game's name, and keywords change the options of either."""
    if not isinstance(game, Rules):
        return Rules(game, **options)
    if not options:
        return game
    make = Rules if "deck" in options else stored_rules
    return make(game.game, **{**game.options, **options})
