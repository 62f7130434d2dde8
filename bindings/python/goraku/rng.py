"""Random numbers for deals, shuffles and samples."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from . import _abi
from ._callbacks import with_source
from ._calls import bad_argument, bounded, check, seed_or_entropy
from ._library import lib

_Item = TypeVar("_Item")


class Rng:
    """A generator. A seed deals the same games here as in C, on every platform.

    With no seed it takes one from the system. A player who sees many deals can work out a seed, so
    a server gives `source=secrets.token_bytes`, which then supplies every bit.
    """

    def __init__(
        self, seed: int | None = None, *, source: Callable[[int], bytes] | None = None
    ) -> None:
        if seed is not None and source is not None:
            raise bad_argument("give a seed or a source, not both")
        self._source = source
        self._seeded = _abi.Rng()
        check(lib.rng_seed(self._seeded, seed_or_entropy(seed)))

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
        return f"Rng(source={self._source!r})" if self._source else f"Rng({self._seeded.state})"


def as_rng(rng: Rng | int | None) -> Rng:
    """Wherever a generator is taken, a seed or None stands for a new one."""
    return rng if isinstance(rng, Rng) else Rng(rng)
