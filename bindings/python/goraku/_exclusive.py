"""The lock of a handle that calls use without the GIL."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator


class Exclusive:
    """Lets one call at a time use a handle. Other threads wait; the same thread is refused."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._busy = False

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:
            if self._busy:
                raise RuntimeError("this object is in the middle of another call")
            try:
                self._busy = True
                yield
            finally:
                self._busy = False
