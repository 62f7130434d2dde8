"""The whole truth of a game, and what one viewer knows of it."""

from __future__ import annotations

import ctypes
import dataclasses
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from . import _abi
from ._calls import (
    FULL_CHANCE,
    Source,
    Span,
    bad_argument,
    bounded,
    check,
    encode,
    encode_optional,
    failure,
    get_bytes,
    get_text,
    new_handle,
    span_number,
    uint64,
)
from ._library import lib, unconverted, without_gil
from .games import Move, MoveLike, OptionValue, Rules, as_rules
from .layout import Layout
from .position import Position
from .rng import Rng, as_rng, for_simulation

if TYPE_CHECKING:
    from typing_extensions import Self

SPECTATOR = _abi.SPECTATOR
# Few enough that Ctrl-C is answered at once.
_PLAYOUTS_A_CALL = 2000
_SECONDS_A_CALL = 0.05


@dataclasses.dataclass(frozen=True)
class Totals:
    """Of some playouts: the moves made, and each side's wins and points."""

    moves: int
    wins: tuple[int, int]
    points: tuple[int, int]


class State(Position):
    """A game with nothing hidden: `State("goita")` is `Goita()`. Keep it from the players."""

    _classes: ClassVar[dict[str, Any]] = {}
    _state: _abi.State

    def __new__(cls, game: str | Rules | None = None, /, **options: OptionValue) -> Self:
        chosen = game or cls._game
        if chosen is None:
            raise TypeError("State() needs a game's name or its Rules")
        rules = as_rules(chosen, options)
        handle = new_handle(_abi.State, lib.state_free)
        check(lib.state_new(rules._handle, None, handle))
        return cls._from_handle(handle, rules)

    @classmethod
    def _from_handle(cls, handle: _abi.State, rules: Rules | None = None) -> Self:
        view = lib.state_open_view(handle)
        handle.lend(view)
        rules = rules or Rules._of(view)
        state = object.__new__(cls._class_for(rules))
        state._state, state._view, state._rules = handle, view, rules
        return state

    @classmethod
    def from_record(
        cls, record: Source, /, rules: Rules | None = None, **options: OptionValue
    ) -> Self:
        """Replays a record or history strings, from text or a `Path`. Keywords override options.

        Give the record's own `rules` to have many saved games share them, which saves memory.
        """
        handle = new_handle(_abi.State, lib.state_free)
        readers = without_gil.state_read, without_gil.state_read_with
        cls._parse(readers, record, rules, options, handle)
        return cls._from_handle(handle, rules)

    def _set_header(self, key: bytes, value: bytes | None) -> int:
        return int(lib.state_set_header(self._state, key, value))

    def push(self, move: MoveLike, seat: int | None = None) -> None:
        """Makes a move. Give the `seat` that sent it to have a move out of turn refused."""
        # The usual case, which is worth a short way. The long one explains any refusal.
        if seat is None and isinstance(move, Move) and move._rules is self._rules:
            state = self._state
            if unconverted.state_apply(state, unconverted.state_to_move(state), move) >= 0:
                return
        self._apply(unconverted.state_apply, self._state, move, seat)

    def roll(self, rng: Rng | None = None) -> None:
        """Deals or shuffles, from a generator, or else with every bit from the system."""
        self._give_chance(rng, lib.state_roll)

    def _give_chance(self, rng: Rng | None, call: Callable[[_abi.State, _abi.Rng], int]) -> None:
        if not isinstance(rng, Rng | None):
            # A bare seed would deal the same hands every time, and a redeal for ever.
            raise TypeError("a roll takes an Rng: keep one Rng(seed) for the whole game")
        generator = as_rng(rng)
        # A source of bytes is Python code, which could change this state under the call.
        rolled = self.copy() if generator._source else self
        generator._pass_to(lambda raw: call(rolled._state, raw))
        if rolled is not self:
            check(lib.state_copy(self._state, rolled._state))

    def forfeit(self, side: int) -> None:
        """Ends the game, won by the other side."""
        check(lib.state_forfeit(self._state, bounded(side, "side", 1, 2)))

    def undo(self) -> None:
        """Takes back the last move, deal, shuffle, draw or forfeit."""
        check(lib.state_undo(self._state))

    def redo(self) -> None:
        """Makes again what was last taken back."""
        check(lib.state_redo(self._state))

    def seek(self, step: int) -> int:
        """Undoes or redoes until `step` steps are made, from 0 to `last_step`. Returns `steps`.

        That is one more than was asked for if `step` would part a move from its Refill.
        """
        return check(lib.state_seek(self._state, bounded(step, "step", 0, self.last_step)))

    def reset(self) -> None:
        """Goes back to the start, keeping the headers."""
        check(lib.state_restart(self._state))

    def view(self, viewer: int | None = None) -> View:
        """What a seat knows now, by default the seat to move; or SPECTATOR. It is a snapshot."""
        if viewer is None:
            viewer = self.turn
            if viewer is None:
                raise bad_argument("nobody is to move, so say whose view this is")
        view = View(self._rules, viewer)
        check(lib.view_update(view._view, self._state))
        return view

    def mask_move(self, move: MoveLike, viewer: int) -> Move:
        """What a viewer may be told of a move that is about to be made, for `View.push`."""
        number = self._rules._read(move, self._view)[0]
        masked = lib.state_mask_move(self._state, number, self._rules._seat(viewer, SPECTATOR))
        if masked < 0:
            raise failure(masked, about=str(move), move=True)
        return self._rules.move(masked)

    def observation(self, seat: int, layout: str = "seat") -> bytes:
        """The position from a seat as bytes for a network. See `Layout`."""
        name = encode(Layout(self._rules, layout).name)
        return get_bytes(lib.state_observe, self._state, name, self._rules._seat(seat))

    def perft(self, depth: int) -> int:
        """How many sequences of exactly `depth` moves there are, stopping where chance is due."""
        state, count = self.copy(), ctypes.c_uint64()
        reach = 3  # the deepest count left to one call, kept so that each is short

        def walk(left: int) -> int:
            nonlocal reach
            if left > reach:
                total = 0
                for move in state.legal_moves:
                    state.push(move)
                    total += walk(left - 1)
                    state.undo()
                return total
            began = time.monotonic()
            check(without_gil.state_perft(state._state, left, count))
            seconds = time.monotonic() - began
            if seconds > _SECONDS_A_CALL:
                reach = max(left - 1, 1)
            elif left == reach < 12 and count.value and seconds < _SECONDS_A_CALL / 100:
                reach += 1
            return count.value

        return walk(bounded(depth, "depth", 0, 100))

    def playouts(self, count: int, rng: Rng | int | None = None, *, span: Span = "game") -> Totals:
        """Plays on `count` times with random moves, each to the end of the "deal" or "game"."""
        state, generator, part = self.copy(), for_simulation(rng), _abi.Totals()
        until, left = span_number(span), uint64(count, "count")

        def play(raw: _abi.Rng) -> int:
            some = min(left, _PLAYOUTS_A_CALL)
            return int(without_gil.state_playouts(state._state, until, some, raw, part))

        sums = [0] * 5
        while True:
            generator._pass_to(play)
            sums = [
                a + b for a, b in zip(sums, (part.moves, *part.wins, *part.points), strict=True)
            ]
            left -= _PLAYOUTS_A_CALL
            if left <= 0:
                return Totals(sums[0], (sums[1], sums[2]), (sums[3], sums[4]))

    def copy(self) -> Self:
        """An independent copy, with what can be redone."""
        copy = State.__new__(type(self), self._rules)
        check(lib.state_copy(copy._state, self._state))
        return copy

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self).from_record, (self.record(),)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"


class View(Position):
    """What one seat, or a SPECTATOR, knows. Get one from `State.view`, or follow a game with it."""

    _classes: ClassVar[dict[str, Any]] = {}

    def __new__(cls, game: str | Rules, viewer: int, /, **options: OptionValue) -> Self:
        rules = as_rules(game, options)
        handle = new_handle(_abi.View, lib.view_free)
        check(lib.view_new(rules._handle, rules._seat(viewer, SPECTATOR), None, handle))
        return cls._from_handle(handle, rules)

    @classmethod
    def _from_handle(cls, handle: _abi.View, rules: Rules) -> Self:
        view = object.__new__(cls._class_for(rules))
        view._view, view._rules = handle, rules
        return view

    @classmethod
    def from_record(
        cls, record: Source, /, rules: Rules | None = None, **options: OptionValue
    ) -> Self:
        """Replays a view's text, or a `Path` to it. The rest is as for a State."""
        handle = new_handle(_abi.View, lib.view_free)
        readers = without_gil.view_read, without_gil.view_read_with
        cls._parse(readers, record, rules, options, handle)
        return cls._from_handle(handle, rules or Rules._of(handle))

    @property
    def viewer(self) -> int:
        return check(lib.view_viewer(self._view))

    def _set_header(self, key: bytes, value: bytes | None) -> int:
        return int(lib.view_set_header(self._view, key, value))

    def update(self, state: State) -> None:
        """Becomes all that its viewer knows of a state. It takes only the steps that are new."""
        if not isinstance(state, State):
            raise TypeError(f"expected a State, not {type(state).__name__}")
        if state._game != self._game:
            raise failure(_abi.ERROR_WRONG_GAME, f"expected {self._game}, not {state._game}")
        check(lib.view_update(self._view, state._state))
        self._rules = state._rules

    def push(self, move: MoveLike, seat: int | None = None) -> None:
        """Follows a move, masked as this viewer sees it: "1x3"."""
        self._apply(unconverted.view_apply, self._view, move, seat)

    def forfeit(self, side: int) -> None:
        """Follows a forfeit."""
        check(lib.view_forfeit(self._view, bounded(side, "side", 1, 2)))

    def undo(self) -> None:
        """Takes back the last move, deal, draw or forfeit."""
        check(lib.view_undo(self._view))

    def seek(self, step: int) -> int:
        """Undoes or redoes until `step` steps are made, from 0 to `last_step`. Returns `steps`."""
        return check(lib.view_seek(self._view, bounded(step, "step", 0, self.last_step)))

    def win_chance(self, side: int, iterations: int = 0) -> float:
        """The chance that a side wins the match, by what the viewer knows. A draw counts half.

        It is 0 or 1 only where that is proved. 0 iterations is the usual budget, of a few
        milliseconds.
        """
        view, budget = self.copy(), bounded(iterations, "iterations")
        chance = without_gil.view_win_chance(view._view, bounded(side, "side", 1, 2), budget)
        return check(chance) / FULL_CHANCE

    def hint_text(self, move: MoveLike, language: str | None = None) -> str:
        """What the mover's view shows of a legal move, in sentences. It may be empty."""
        tag = encode_optional(language)
        return get_text(lib.view_hint_text, self._view, self._legal_number(move), tag)

    def sample(self, rng: Rng | int | None = None) -> State:
        """A whole game that gives this view, drawn with the odds of a fair shuffle."""
        view, state = self.copy(), State(self._rules)
        generator = for_simulation(rng)
        generator._pass_to(lambda raw: without_gil.view_sample(view._view, raw, state._state))
        return state

    def observation(self, layout: str = "seat") -> bytes:
        """The view as bytes for a network. See `Layout`."""
        if self.viewer == SPECTATOR:
            raise bad_argument("an observation is from a seat, and this view is a spectator's")
        return get_bytes(lib.view_observe, self._view, encode(Layout(self._rules, layout).name))

    def copy(self) -> Self:
        """An independent copy."""
        copy = View.__new__(type(self), self._rules, SPECTATOR)
        check(lib.view_copy(copy._view, self._view))
        return copy

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self).from_record, (self.record(),)

    def __repr__(self) -> str:
        viewer = f"seat {self.viewer}" if self.viewer else "a spectator"
        return f"<{type(self).__name__} of {viewer}: {self._summary()}>"
