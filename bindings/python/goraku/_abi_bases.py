"""What the generated handles and structs have in common."""

from __future__ import annotations

import ctypes
from collections.abc import Callable


class Handle(ctypes.c_void_p):
    """A pointer that frees what it owns. Once freed it is NULL, which every call refuses."""

    free: Callable[[Handle], None] | None = None
    # A pointer into this one's object, which must not outlive it.
    borrower: Handle | None = None

    def __del__(self) -> None:
        if self.borrower is not None:
            self.borrower.value = None
        if self.free is not None:
            self.free(self)
            self.value = None


class Sized(ctypes.Structure):
    """Every public struct starts with its own size."""

    def __init__(self, **fields: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)
