"""Random numbers for deals, shuffles and samples."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from typing import TypeVar

from . import _abi
from ._callbacks import with_source
from ._calls import bad_argument, bounded, check, seed_or_entropy, uint64
from ._library import lib

_Item = TypeVar("_Item")


class Rng:
    """A generator. A seed deals the same games here as in C, on every platform.

    A player who sees a few deals can work out a seed. With none, every bit comes from the system,
    as a server needs, or from `source`, which gives as many bytes as it is asked for.
    """

    def __init__(
        self, seed: int | None = None, *, source: Callable[[int], bytes] | None = None
    ) -> None:
        if seed is not None and source is not None:
            raise bad_argument("give a seed or a source, not both")
        self._source = secrets.token_bytes if seed is None and source is None else source
        self._seeded = _abi.Rng()
        check(lib.rng_seed(self._seeded, 0 if seed is None else uint64(seed, "seed")))

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, without bias."""
        limit = bounded(bound, "bound", 1)
        return self._pass_to(lambda rng: lib.rng_below(rng, limit))

    def choice(self, items: Sequence[_Item]) -> _Item:
        """One of the items, each as likely."""
        if len(items) == 0:
            raise bad_argument("there is nothing to choose from")
        return items[self.below(len(items))]

    def _pass_to(self, call: Callable[[_abi.Rng], int]) -> int:
        """Checks a call that takes this generator. A source may run any code in the midst of it."""
        if self._source is None:
            return check(call(self._seeded))

        def with_callback(callback: object) -> int:
            rng = _abi.Rng()
            check(lib.rng_use_source(rng, callback, None))
            return call(rng)

        return check(with_source(self._source, with_callback))

    def __getstate__(self) -> tuple[int, Callable[[int], bytes] | None]:
        return self._seeded.state, self._source

    def __setstate__(self, saved: tuple[int, Callable[[int], bytes] | None]) -> None:
        self._seeded, self._source = _abi.Rng(state=saved[0]), saved[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rng) and self.__getstate__() == other.__getstate__()

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        if self._source is None:
            return f"Rng({self._seeded.state})"
        return "Rng()" if self._source is secrets.token_bytes else f"Rng(source={self._source!r})"


def as_rng(rng: Rng | int | None) -> Rng:
    """Wherever a generator is taken, a seed or None stands for a new one."""
    return rng if isinstance(rng, Rng) else Rng(rng)


def for_simulation(rng: Rng | int | None) -> Rng:
    """As `as_rng`, where many numbers are drawn and none is a secret: the system gives a seed."""
    generator = as_rng(rng)
    return Rng(seed_or_entropy(None)) if generator._source is secrets.token_bytes else generator


def next_seed(seed: int) -> int:
    """Where a seed's stream stands after one number. A bot's seed moves on so with each move."""
    rng = Rng(seed)
    rng.below(1)
    return int(rng._seeded.state)
