"""Thousands of games stepped in one call, on NumPy arrays."""

from __future__ import annotations

import ctypes
import dataclasses
import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("goraku.vector needs NumPy: pip install numpy") from error

from . import _abi
from ._callbacks import with_stop
from ._calls import (
    Span,
    bad_argument,
    bounded,
    check,
    encode,
    failure,
    new_handle,
    seed_or_entropy,
    span_number,
    uint64,
)
from ._library import Exclusive, lib, without_gil
from .games import OptionValue, Rules, as_rules
from .layout import Layout
from .search import Bot, bot_name, bots_by_seat

__all__ = ["Step", "VectorEnv"]


@dataclasses.dataclass(frozen=True, eq=False)
class Step:
    """The arrays that the library writes into, with a row for each game.

    Each step overwrites them, so copy what you keep.
    """

    to_move: NDArray[np.int32]
    """The seat, from 1."""
    observations: NDArray[np.uint8]
    """[game, byte], from the seat to move."""
    masks: NDArray[np.bool_]
    """[game, move], true for each legal move."""
    rewards: NDArray[np.int32]
    """[game, seat - 1], 0 until an episode ends."""
    dones: NDArray[np.bool_]
    """True where an episode ended. The first three arrays then show the next one."""
    last_observations: NDArray[np.uint8]
    """[game, seat - 1, byte], the end of that episode. Only rows that are done are current."""
    statuses: NDArray[np.int32]
    """0, or the code of an error, which only `strict=False` lets through."""


def _own_memory(shape: tuple[int, ...], dtype: type[np.generic]) -> NDArray[Any]:
    """Zeroes that nobody can resize, so that C's pointer to them stays good."""
    memory = memoryview(bytearray(math.prod(shape) * np.dtype(dtype).itemsize))
    return np.frombuffer(memory, dtype).reshape(shape)


class VectorEnv:
    """Many games that each wait for a move. Chance, bots and restarts happen inside `step`.

    `episode` is a Goita "deal", rewarded with its points, or the whole "game", with 1, 0 or -1.
    `bots` gives seats to bots, as names or as `Bot`s, whose own seeds go unused. `skip_passes`
    makes a pass, or Yose's `done`, when nothing else is legal. Other keywords are options.
    """

    def __init__(
        self,
        game: str | Rules,
        size: int,
        *,
        episode: Span = "game",
        bots: Mapping[Any, str | Bot] | None = None,
        skip_passes: bool = False,
        layout: str = "seat",
        strict: bool = True,
        **options: OptionValue,
    ) -> None:
        if hasattr(self, "_batch"):
            raise RuntimeError("a VectorEnv is set up only once")
        self._rules = rules = as_rules(game, options)
        self._size = games = bounded(size, "size", 1, _abi.BATCH_MAX_GAMES)
        self._layout = Layout(rules, layout)
        self._strict, self._has_bots = strict, bool(bots)
        self._exclusive = Exclusive()
        setup = _abi.BatchSetup(
            games=games,
            span=span_number(episode),
            skip_passes=bool(skip_passes),
            layout=encode(self._layout.name),
        )
        if bots and not isinstance(bots, Mapping):
            raise TypeError(f"bots must give each bot's seat, as in {{2: 'quick'}}, not {bots!r}")
        for seat, bot in bots_by_seat(bots or {}, rules).items():
            setup.bots[seat - 1], setup.iterations[seat - 1] = _name_and_budget(bot)
        if len(bots or {}) == len(rules.seats):
            raise bad_argument("leave a seat without a bot; `suggest` can still play it")
        self._batch = new_handle(_abi.Batch, lib.batch_free)
        check(lib.batch_new(rules._handle, setup, None, self._batch))

        seats, width = len(rules.seats), self._layout.size
        self._step = Step(
            to_move=_own_memory((games,), np.int32),
            observations=_own_memory((games, width), np.uint8),
            masks=_own_memory((games, _abi.MAX_MOVES), np.bool_),
            rewards=_own_memory((games, seats), np.int32),
            dones=_own_memory((games,), np.bool_),
            last_observations=_own_memory((games, seats, width), np.uint8),
            statuses=_own_memory((games,), np.int32),
        )
        # Each pointer keeps its array alive.
        self._pointers = {name: _pointer(array) for name, array in vars(self._step).items()}
        self._arrays = _abi.BatchArrays(**self._pointers)
        # For whichever call holds the batch, since making a pointer is slow.
        self._moves, self._codes = _own_memory((games,), np.int32), _own_memory((games,), np.int32)
        self._to_moves, self._to_codes = _pointer(self._moves), _pointer(self._codes)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def layout(self) -> Layout:
        return self._layout

    def __len__(self) -> int:
        return self._size

    def reset(self, seed: int | Iterable[int] | None = None) -> Step:
        """Starts every game afresh, from one seed for all or from a seed for each."""
        if isinstance(seed, Iterable):
            seeds = np.array([uint64(each, "seed") for each in seed], np.uint64)
            if len(seeds) != self._size:
                raise bad_argument(f"expected {self._size} seeds, found {len(seeds)}")
        else:
            sequence = np.random.SeedSequence(seed_or_entropy(seed))
            seeds = sequence.generate_state(self._size, np.uint64).astype(np.uint64)
        return self._exclusive.run(self._advance, without_gil.batch_reset, _pointer(seeds))

    def step(self, moves: ArrayLike) -> Step:
        """Makes a move in every game, and plays on to the caller's next.

        An illegal move raises IllegalMoveError and no game moves. With `strict=False` that game
        alone stays as it was, and its status says why.
        """
        given = np.asarray(moves)
        if given.dtype.kind not in "iu":
            raise TypeError(f"moves must be integers that fit 64 bits, not {given.dtype}")
        if given.shape != (self._size,):
            raise bad_argument(f"expected {self._size} moves, found shape {given.shape}")
        if given.dtype != np.int32:
            # A number too large must not wrap to a good one.
            given = np.where((given >= 0) & (given < _abi.MAX_MOVES), given.astype(np.int32), -1)
        return self._exclusive.run(self._make_moves, given)

    def _make_moves(self, moves: NDArray[Any]) -> Step:
        self._moves[:] = moves
        if self._strict:
            self._refuse_illegal()
        return self._advance(without_gil.batch_step, self._to_moves)

    def _refuse_illegal(self) -> None:
        if _started(
            without_gil.batch_check(self._batch, self._to_moves, self._size, self._to_codes)
        ):
            index = int(np.flatnonzero(self._codes)[0])
            raise failure(int(self._codes[index]), about=f"game {index}", move=True)

    def _run(self, function: Callable[..., int], *arguments: object, bots_think: bool) -> int:
        """Only a bot that thinks asks whether to stop, so no other call needs a callback."""
        if not bots_think:
            return function(self._batch, *arguments)

        def run(stop: object) -> int:
            check(lib.batch_set_stop(self._batch, stop, None))
            try:
                return function(self._batch, *arguments)
            finally:
                lib.batch_set_stop(self._batch, _abi.ShouldStop(), None)

        return with_stop(None, run)

    def _advance(self, function: Callable[..., int], inputs: object) -> Step:
        faults = self._run(function, inputs, self._size, self._arrays, bots_think=self._has_bots)
        if _started(faults) and self._strict:
            index = int(np.flatnonzero(self._step.statuses)[0])
            message = "every episode ends before the caller has a move"
            raise failure(int(self._step.statuses[index]), message, about=f"game {index}")
        return self._step

    def observe(
        self,
        seat: int | None = None,
        layout: str | None = None,
        *,
        out: NDArray[np.uint8] | None = None,
    ) -> NDArray[np.uint8]:
        """Every game from one seat, or from the seat to move, in this environment's layout.

        Another may be named: "open" is the one for a critic.
        """
        chosen = self._layout if layout is None else Layout(self._rules, layout)
        shape = (self._size, chosen.size)
        if out is None:
            out = np.empty(shape, np.uint8)
        elif not (isinstance(out, np.ndarray) and out.dtype == np.uint8 and out.shape == shape):
            raise bad_argument(f"out must be an array of uint8 with shape {shape}")
        elif not (out.flags.c_contiguous and out.flags.writeable):
            raise bad_argument("out must be contiguous and writable")
        number = 0 if seat is None else self._rules._seat(seat)
        arguments = self._batch, encode(chosen.name), number, _pointer(out), out.nbytes
        _started(self._exclusive.run(without_gil.batch_observe, *arguments))
        return out

    def suggest(self, bot: str | Bot = "random") -> NDArray[np.int32]:
        """The move that a bot would make in each game, to explore or to imitate."""
        name, budget = _name_and_budget(bot)
        arguments = name, budget, self._to_moves, self._size

        def ask() -> NDArray[np.int32]:
            _started(self._run(without_gil.batch_suggest, *arguments, bots_think=name != b"random"))
            return self._moves.copy()

        return self._exclusive.run(ask)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a VectorEnv cannot be copied or pickled: make one in each process")

    def __repr__(self) -> str:
        return f"VectorEnv({self._rules!r}, {self._size})"


def _name_and_budget(bot: str | Bot) -> tuple[bytes, int]:
    if isinstance(bot, Bot):
        return bot_name(bot.name), bounded(bot.iterations, "iterations")
    return bot_name(bot), 0


def _started(result: int) -> int:
    if result == _abi.ERROR_NOT_STARTED:
        raise failure(result, "this batch has never been reset: call reset() first")
    return check(result)


def _pointer(array: NDArray[Any]) -> Any:
    item = np.uint8 if array.dtype == np.bool_ else array.dtype
    return array.ctypes.data_as(ctypes.POINTER(np.ctypeslib.as_ctypes_type(item)))
