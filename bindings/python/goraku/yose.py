"""Yose: cards, chance and the table."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from . import _abi, _picture
from ._abi_bases import Handle
from ._calls import (
    bad_argument,
    bounded,
    check,
    decode,
    encode,
    encode_optional,
    failure,
    get_ints,
    get_structs,
    get_text,
    int_array,
    names,
)
from ._library import lib
from .games import Move, MoveLike, Rules
from .position import Position
from .rng import Rng
from .state import State, View

__all__ = ["Card", "Offer", "Yose", "YoseMove", "YoseRules", "YoseTable", "YoseView"]

Phase: TypeAlias = Literal["idle", "action", "after-action", "main-show", "choice"]
Kind: TypeAlias = Literal["hire", "raise", "done", "show", "use", "choose", "decline"]
Part: TypeAlias = Literal["printed", "show", "passive", "ability", "fan", "generated", "warnings"]
Place: TypeAlias = Literal["troupe-1", "troupe-2", "deck", "discards", "row"]
_PHASES: tuple[Phase, ...] = ("idle", "action", "after-action", "main-show", "choice")
_KINDS: tuple[Kind, ...] = ("hire", "raise", "done", "show", "use")
_PARTS: tuple[Part, ...] = ("printed", "show", "passive", "ability", "fan", "generated", "warnings")
_PLACES: tuple[Place | None, ...] = (None, "troupe-1", "troupe-2", "deck", "discards", "row")


@dataclasses.dataclass(frozen=True, repr=False)
class Card:
    """A kind of card. `number` is its place in the deck file, from 1."""

    rules: YoseRules = dataclasses.field(compare=False)
    number: int
    id: str
    tags: tuple[str, ...]
    copies: int
    cost: int
    has_show: bool
    has_ability: bool
    has_passive: bool
    has_fan: bool
    parting_coins: int
    has_trigger: bool = False

    def name(self, language: str | None = None) -> str:
        return decode(
            lib.yose_card_name(*self._rules_and_number(), encode_optional(language)), "card"
        )

    def tag_names(self, language: str | None = None) -> list[str]:
        """Its tags, for people."""
        tag = encode_optional(language)
        return list(
            names(lambda index: lib.yose_card_tag_name(*self._rules_and_number(), index, tag))
        )

    def text(self, language: str | None = None, *, part: Part = "printed") -> str:
        """Its rules in words: all of them, or one part, which is empty if the card lacks it.

        "generated" is all of them whatever the deck's `text` says, and "warnings" has a line for
        each thing that can never happen.
        """
        if part not in _PARTS:
            raise bad_argument(f"part must be one of {_PARTS}, not {part!r}")
        tag = encode_optional(language)
        return get_text(lib.yose_card_text, *self._rules_and_number(), _PARTS.index(part), tag)

    def _rules_and_number(self) -> tuple[_abi.Rules, int]:
        return self.rules._handle, bounded(self.number, "card")

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Card {self.id}>"


# A card as an object, as its id, or as its number.
CardLike: TypeAlias = Card | str | int


class YoseMove(Move):
    """Its text is as in a record: "hire", "raise", "done", "show:ID", "use:ID", or an answer to a
    card: "choose:ID", "choose:N" or "decline".
    """

    game = "yose"
    _rules: YoseRules

    @property
    def kind(self) -> Kind:
        answer = self._answer()
        if answer:
            return "decline" if answer == _abi.YOSE_DECLINED else "choose"
        return _KINDS[check(lib.yose_move_kind(self))]

    @property
    def card(self) -> Card | None:
        """The card that shows or is used."""
        number = 0 if self._answer() else check(lib.yose_move_card(self))
        return self._rules.card(number) if number else None

    @property
    def choice(self) -> int | None:
        """What it chooses, from 1: a card's number, an option, an amount, or 1 for yes."""
        return self._answer() if self.kind == "choose" else None

    def _answer(self) -> int:
        return check(lib.yose_move_choice(self._rules._handle, self))


class YoseRules(Rules, game="yose"):
    """What `Rules("yose")` gives: the options, and the deck."""

    _move_class = YoseMove

    @property
    def options(self) -> dict[str, str]:
        """Every option's value, as keywords that make these rules again."""
        options = super().options
        return options | {"deck": options["deck"] or self.deck_file}

    def deck_name(self, language: str | None = None) -> str:
        return decode(lib.yose_deck_name(self._handle, encode_optional(language)), "deck")

    @property
    def deck_file(self) -> str:
        """The deck's text, whether built in or given."""
        return decode(lib.yose_deck_file(self._handle), "deck")

    @functools.cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each kind of card, in the order of the deck file."""
        return tuple(self._load(n + 1) for n in range(check(lib.yose_kinds(self._handle))))

    def _load(self, number: int) -> Card:
        facts = _abi.YoseCard()
        check(lib.yose_card_facts(self._handle, number, facts))
        return Card(
            rules=self,
            number=number,
            id=decode(lib.yose_card_id(self._handle, number), "card"),
            tags=tuple(names(lib.yose_card_tag, self._handle, number)),
            copies=facts.copies,
            cost=facts.cost,
            has_show=bool(facts.has_show),
            has_ability=bool(facts.has_ability),
            has_passive=bool(facts.has_passive),
            has_fan=bool(facts.has_fan),
            parting_coins=facts.parting_coins,
            has_trigger=bool(facts.has_trigger),
        )

    def card(self, card: CardLike) -> Card:
        """The card with this id or number."""
        if isinstance(card, Card | str):
            number = lib.yose_card_find(self._handle, encode(str(card)))
            if number < 0:
                raise failure(number, f"the deck has no card {str(card)!r}")
            card = int(number)
        return self.cards[bounded(card, "card", 1, len(self.cards)) - 1]

    def show(self, card: CardLike) -> YoseMove:
        """The move that performs a card's show."""
        return self.move(check(lib.yose_move(_KINDS.index("show"), self.card(card).number)))

    def use(self, card: CardLike) -> YoseMove:
        """The move that uses a card's declared ability."""
        return self.move(check(lib.yose_move(_KINDS.index("use"), self.card(card).number)))

    if TYPE_CHECKING:

        def move(self, move: MoveLike) -> YoseMove: ...


class Offer(NamedTuple):
    """A card in the row, and the coins that lie on it."""

    card: Card
    coins: int


class YoseTable(Position):
    """The getters of both Yose and YoseView."""

    _rules: YoseRules

    def _cards(self, function: Callable[..., int], *arguments: int) -> list[Card]:
        return [self._rules.card(n) for n in get_ints(function, self._view, *arguments)]

    def _give_cards(
        self, function: Callable[..., int], handle: Handle, cards: Iterable[CardLike]
    ) -> None:
        listed = cards.split() if isinstance(cards, str) else cards
        numbers = int_array(self._rules.card(card).number for card in listed)
        check(function(handle, numbers, len(numbers)))

    @property
    def phase(self) -> Phase:
        return _PHASES[check(lib.yose_phase(self._view))]

    def prompt(self, language: str | None = None) -> str:
        """What the seat to move is asked for, to show above its moves. Empty if nobody is."""
        return get_text(lib.yose_prompt, self._view, encode_optional(language))

    @property
    def choice_place(self) -> Place | None:
        """If a choice of a card is due, where the cards on offer lie."""
        return _PLACES[check(lib.yose_choice_place(self._view))]

    @property
    def round(self) -> int:
        return check(lib.yose_round(self._view))

    def coins(self, seat: int) -> int:
        return check(lib.yose_coins(self._view, self._rules._seat(seat)))

    def card_coins(self, seat: int, card: CardLike) -> int:
        """The coins that the seat keeps on this card of its troupe. Copies share them."""
        number = self._rules.card(card).number
        return check(lib.yose_card_coins(self._view, self._rules._seat(seat), number))

    def price(self, seat: int, card: CardLike) -> int:
        """What the seat would pay to hire this card now, after discounts."""
        number = self._rules.card(card).number
        return check(lib.yose_price(self._view, self._rules._seat(seat), number))

    @property
    def row(self) -> list[Offer]:
        """From the outermost card in."""
        return [
            Offer(card, check(lib.yose_row_coins(self._view, index)))
            for index, card in enumerate(self._cards(lib.yose_row))
        ]

    def troupe(self, seat: int) -> list[Card]:
        """In the order hired."""
        return self._cards(lib.yose_troupe, self._rules._seat(seat))

    @property
    def discards(self) -> list[Card]:
        """From the earliest."""
        return self._cards(lib.yose_discards)

    @property
    def deck(self) -> list[Card]:
        """The cards still to be drawn this round: the next first, if their order is known."""
        return self._cards(lib.yose_deck)

    def is_deck_order_known(self) -> bool:
        return bool(check(lib.yose_deck_order_known(self._view)))

    def possible_draws(self) -> dict[tuple[Card, ...], Fraction]:
        """Every distinct draw for the Refill that is due, with its chance."""
        return {
            tuple(map(self._rules.card, odds.cards[: odds.count])): Fraction(odds.ways, odds.of)
            for odds in get_structs(_abi.YoseOdds, lib.yose_possible_draws, self._view)
        }

    def svg(self, language: str | None = None) -> str:
        """A picture of the position."""
        return _picture.yose_table(self, self._rules.card, language)

    if TYPE_CHECKING:

        @property
        def rules(self) -> YoseRules: ...
        @property
        def legal_moves(self) -> tuple[YoseMove, ...]: ...


class Yose(YoseTable, State, game="yose"):
    """A game of Yose: `Yose(deck=Path("mine.ini"))`. It begins by waiting for a shuffle."""

    def order(self, cards: Iterable[CardLike]) -> None:
        """Settles the shuffle with all the cards left, the first drawn first."""
        self._give_cards(lib.yose_order, self._state, cards)

    def draw(self, cards: Iterable[CardLike]) -> None:
        """Gives just the cards of the Refill that is due."""
        self._give_cards(lib.yose_draw, self._state, cards)

    if TYPE_CHECKING:

        def view(self, viewer: int | None = None) -> YoseView: ...


class YoseView(YoseTable, View, game="yose"):
    """What one viewer knows of a game: all but the order of a shuffled deck."""

    def draw(self, cards: Iterable[CardLike]) -> None:
        """Follows the Refill that is due."""
        self._give_cards(lib.yose_view_draw, self._view, cards)

    if TYPE_CHECKING:

        def sample(self, rng: Rng | int | None = None) -> Yose: ...
