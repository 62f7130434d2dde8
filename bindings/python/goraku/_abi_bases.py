"""What the generated handles and structs have in common."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Callable
from functools import partial

_CALL = operator.methodcaller("__call__")


class Handle(ctypes.c_void_p):
    """A pointer that frees what it owns. Once freed it is NULL, which every call refuses."""

    # Python drops a Ctrl-C that strikes in a finalizer, so this one is put together from C code.
    __del__ = property(operator.attrgetter("_finalize"))
    _finalize: Callable[[], object] = tuple

    def own(self, free: Callable[[Handle], None]) -> None:
        # The same memory, without a reference that would keep this alive.
        alias = type(self).from_address(ctypes.addressof(self))
        self._last_steps = [partial(free, alias), partial(setattr, alias, "value", None)]
        self._finalize = partial(list, map(_CALL, self._last_steps))

    def lend(self, borrower: Handle) -> None:
        """`borrower` points into this one's object, and becomes NULL with it."""
        self._last_steps.append(partial(setattr, borrower, "value", None))


class Sized(ctypes.Structure):
    """Every public struct starts with its own size."""

    def __init__(self, **fields: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)
