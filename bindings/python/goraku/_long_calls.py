"""What a call needs to run without the GIL, and still answer Ctrl-C."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Generator, Iterator

from . import _abi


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


@contextlib.contextmanager
def interruptible(stop: Callable[[], bool] | None = None) -> Iterator[object]:
    """Gives a goraku_should_stop, and afterwards raises whatever interrupted it.

    Signal handlers run as soon as any Python code does, and ctypes swallows what a callback raises.
    A function could be interrupted before reaching its `try`; a generator resumes inside one.
    """
    if stop is None and threading.current_thread() is not threading.main_thread():
        yield _abi.ShouldStop()
        return
    raised: list[BaseException] = []

    def answers() -> Generator[int, object, None]:
        try:
            yield 0
            while True:
                yield int(stop is not None and bool(stop()))
        except GeneratorExit:
            raise
        except BaseException as error:
            raised.append(error)
        while True:
            yield 1

    generator = answers()
    next(generator)
    try:
        yield _abi.ShouldStop(generator.send)
    finally:
        if raised:
            raise raised.pop()
