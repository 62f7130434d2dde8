"""Computer players and exact solvers."""

from __future__ import annotations

import ctypes
import dataclasses
import math
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from . import _abi
from ._callbacks import with_stop
from ._calls import (
    FULL_CHANCE,
    bad_argument,
    bounded,
    check,
    decode,
    encode,
    encode_optional,
    failure,
    get_ints,
    names,
    new_handle,
    seed_or_entropy,
    uint64,
)
from ._library import Exclusive, lib, without_gil
from .games import Move, MoveLike, Rules
from .rng import next_seed
from .state import State, View
from .verdict import Verdict

BOTS = tuple(names(lib.bot_name))

# Short enough for Ctrl-C and for a clock, and long enough that the calls cost nothing.
_SECONDS_A_SLICE = 0.005


def bot_name(name: str) -> bytes:
    if name not in BOTS:
        raise failure(_abi.ERROR_UNKNOWN_NAME, f"unknown bot {name!r}: there are {', '.join(BOTS)}")
    return encode(name)


class Analysis:
    """A bot's thinking about one move, which `Bot.analyse` starts."""

    def __init__(
        self, name: str, seed: int, view: View, iterations: int, move: MoveLike | None = None
    ) -> None:
        self._bot = new_handle(_abi.Bot, lib.bot_free)
        self._exclusive = Exclusive()
        self._moves = view.legal_moves
        self._rules = view.rules
        check(lib.bot_new(bot_name(name), uint64(seed, "seed"), None, self._bot))
        budget = bounded(iterations, "iterations")
        self._reviewed = None if move is None else view.copy()
        if move is None:
            check(lib.bot_start(self._bot, view._view, budget))
            return
        check(lib.bot_start_review(self._bot, view._view, view._legal_number(move), budget))

    def think(self, iterations: int | None = None, *, seconds: float = math.inf) -> int:
        """Spends the rest of the budget, or only so much of it. Returns the iterations left."""
        allowed = 2**31 - 1 if iterations is None else bounded(iterations, "iterations")
        deadline, at_once = time.monotonic() + seconds, 16
        while True:
            began, spent = time.monotonic(), min(at_once, allowed)
            left = check(self._exclusive.run(without_gil.bot_think, self._bot, spent))
            now, allowed = time.monotonic(), allowed - spent
            if left == 0 or allowed == 0 or now >= deadline:
                return left
            if now - began < _SECONDS_A_SLICE:
                at_once *= 2

    @property
    def best_move(self) -> Move:
        """Its choice so far."""
        return self._rules.move(check(self._exclusive.run(lib.bot_move, self._bot)))

    @property
    def values(self) -> dict[Move, float]:
        """Each legal move's value, 0 to 1.

        For "strong" it is the chance of winning the match, and for the others how much they favour
        the move.
        """
        return self._exclusive.run(
            lambda: {m: check(lib.bot_move_value(self._bot, m)) / FULL_CHANCE for m in self._moves}
        )

    @property
    def verdict(self) -> Verdict:
        """Its verdict so far on the move that `Bot.analyse` was given."""
        if self._reviewed is None:
            raise failure(_abi.ERROR_NOT_STARTED, "for a verdict, give analyse() the move to judge")
        raw = _abi.Verdict()
        check(self._exclusive.run(lib.bot_verdict, self._bot, raw))
        return Verdict._of(raw, self._reviewed)

    def __reduce__(self) -> NoReturn:
        raise TypeError("an Analysis cannot be copied or pickled; its Bot can")

    def __repr__(self) -> str:
        return f"<Analysis: {self.best_move}, {self.think(0)} iterations left>"


@dataclasses.dataclass(init=False)
class Bot:
    """A computer player for either game: "random", "easy", "medium", "quick" or "strong".

    `iterations` is its budget for a move, with 0 for the usual one. The same seed and positions
    give the same moves. `seed` moves on with each move, so a copy goes on as the original would.
    """

    name: str
    seed: int
    iterations: int

    def __init__(self, name: str = "strong", seed: int | None = None, iterations: int = 0) -> None:
        bot_name(name)
        self.name = name
        self.seed = seed_or_entropy(seed)
        self.iterations = bounded(iterations, "iterations")

    def label(self, language: str | None = None) -> str:
        """A word for its level, for a menu."""
        return decode(lib.bot_label(bot_name(self.name), encode_optional(language)), "bot")

    def analyse(self, position: State | View, move: MoveLike | None = None) -> Analysis:
        """Starts on a move, to be thought about in slices. Of a state it sees the mover's view.

        Given a `move`, it reviews that one, and the Analysis has a `verdict`.
        """
        if isinstance(position, State):
            # With nobody to move, any seat gets the library's reason.
            position = position.view(position.turn or 1)
        if not isinstance(position, View):
            raise TypeError(f"expected a State or a View, not {type(position).__name__}")
        analysis = Analysis(self.name, self.seed, position, self.iterations, move)
        self.seed = next_seed(self.seed)
        return analysis

    def choose(self, position: State | View, *, seconds: float = math.inf) -> Move:
        """Its move, once the budget or the `seconds` are spent."""
        analysis = self.analyse(position)
        analysis.think(seconds=seconds)
        return analysis.best_move

    def review(
        self, position: State | View, move: MoveLike, *, seconds: float = math.inf
    ) -> Verdict:
        """Judges a move by what its seat knew. Whatever its level, it judges as "strong"."""
        if move is None:
            raise TypeError("review needs a move to judge")
        analysis = self.analyse(position, move)
        analysis.think(seconds=seconds)
        return analysis.verdict


def as_bot(bot: str | Bot, seed: int) -> Bot:
    """A bot of our own with that seed, from a name or like another."""
    if isinstance(bot, Bot):
        return Bot(bot.name, seed, bot.iterations)
    if not isinstance(bot, str):
        raise TypeError(f"expected a Bot or a bot's name, not {type(bot).__name__}")
    return Bot(bot, seed)


def bots_by_seat(bots: Mapping[Any, str | Bot], rules: Rules) -> dict[int, str | Bot]:
    """A seat may be a string of digits, since JSON makes that of every key."""
    by_seat = {
        rules._seat(int(seat) if isinstance(seat, str) and seat.isdecimal() else seat): bot
        for seat, bot in bots.items()
    }
    if len(by_seat) < len(bots):
        raise bad_argument(f"bots names a seat twice: {list(bots)}")
    return by_seat


def _own_copy(state: State) -> State:
    if not isinstance(state, State):
        raise TypeError(f"a solver needs a State, not {type(state).__name__}")
    return state.copy()


class Solver:
    """Finds values with nothing hidden and best play, to the side of the seat to move.

    Goita's are this deal's points, plus or minus; Yose's are 1, 0 or -1. Its table takes at most
    `memory` bytes, or with 0 the library's default. A search raises SearchStoppedError after
    `node_limit` nodes, if that is not 0, or once `stop()` is true.
    """

    def __init__(
        self, memory: int = 0, *, node_limit: int = 0, stop: Callable[[], bool] | None = None
    ) -> None:
        self._memory = bounded(memory, "memory", 4096 if memory else 0, sys.maxsize)
        self.node_limit = uint64(node_limit, "node_limit")
        self.stop = stop
        self.nodes = 0
        self._exclusive = Exclusive()
        self._solver = new_handle(_abi.Solver, lib.solver_free)
        check(without_gil.solver_new(self._memory, None, self._solver))

    def _search(self, function: Callable[..., int], state: State, *arguments: object) -> int:
        """Returns the call's own result, and sets `nodes` to how many it searched."""
        own, solver, nodes = _own_copy(state), self._solver, ctypes.c_uint64()

        def search(should_stop: object) -> int:
            check(lib.solver_set_node_limit(solver, uint64(self.node_limit, "node_limit")))
            check(lib.solver_set_stop(solver, should_stop, None))
            result = function(solver, own._state, *arguments)
            check(lib.solver_nodes(solver, nodes))
            self.nodes = nodes.value
            return result

        return self._exclusive.run(with_stop, self.stop, search)

    def value(self, state: State, move: MoveLike | None = None) -> int:
        """The value of the position, or of one move in it."""
        value = ctypes.c_int32()
        if move is None:
            check(self._search(without_gil.solver_value, state, value))
        else:
            _own_copy(state).push(move)  # raises as a move should
            check(self._search(without_gil.solver_move_value, state, state.rules.move(move), value))
        return value.value

    def values(self, state: State) -> dict[Move, int]:
        """The value of each legal move. The node limit holds for each."""
        if not (isinstance(state, State) and state.turn):
            self.value(state)  # raises the reason
        return {move: self.value(state, move) for move in state.legal_moves}

    def review(self, state: State, move: MoveLike) -> Verdict:
        """Judges a move that is about to be made, with nothing hidden."""
        before, raw = _own_copy(state), _abi.Verdict()
        before.copy().push(move)  # raises as a move should
        check(self._search(without_gil.solver_verdict, before, before.rules.move(move), raw))
        return Verdict._of(raw, before)

    def best_line(self, state: State) -> list[Move]:
        """Best moves for both sides, to the end of the deal or game."""
        line = get_ints(lambda *buffer: self._search(without_gil.solver_line, state, *buffer))
        return [state.rules.move(number) for number in line]

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the same settings, and an empty table."""
        return type(self), (self._memory,), {"node_limit": self.node_limit, "stop": self.stop}

    def __repr__(self) -> str:
        return f"Solver({self._memory}, node_limit={self.node_limit})"
