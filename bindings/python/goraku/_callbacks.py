"""Python code that C calls, made so that whatever it raises fails the call and reaches the caller.

ctypes swallows a callback's exception, and gives C an unset result. A function cannot prevent
that, since Ctrl-C may strike as it is entered, before its `try`. A generator resumes inside one.
So every callback here is a generator's `send`, reached through C code alone.
"""

from __future__ import annotations

import ctypes
import functools
import itertools
import threading
from collections.abc import Callable, Generator
from typing import Any

from . import _abi
from ._calls import bad_argument

_Send = Callable[[Any], int]
# A goraku_random_source, with its arguments as plain numbers.
_NumbersSource = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_size_t] * 3)


def _shielded(answer: _Send, call: Callable[[_Send], int]) -> int:
    """Gives `call` a stand-in for `answer`. Once that has raised, it answers 1, 2, 3 and so on."""
    raised: BaseException | None = None
    closing = False

    def answers() -> Generator[int, Any, None]:
        nonlocal raised
        try:
            argument = yield 0
            while True:
                argument = yield answer(argument)
        except BaseException as error:
            if closing:
                raise
            raised = error
        for number in itertools.count(1):  # noqa: UP028 (`count` has no `send`)
            yield number

    generator = answers()
    try:
        next(generator)
        result = call(generator.send)
    finally:
        closing = True
        generator.close()
    if raised is not None:
        raise raised
    return result


def with_stop(stop: Callable[[], bool] | None, call: Callable[[object], int]) -> int:
    """Gives `call` a goraku_should_stop, which also lets Ctrl-C be answered."""
    if stop is None and threading.current_thread() is not threading.main_thread():
        return call(_abi.ShouldStop())
    return _shielded(
        lambda _: int(stop is not None and bool(stop())), lambda send: call(_abi.ShouldStop(send))
    )


def with_source(source: Callable[[int], bytes], call: Callable[[object], int]) -> int:
    """Gives `call` a goraku_random_source, whose context must be NULL."""
    arguments: list[int] = []

    def take(argument: int) -> int:
        arguments.append(argument)
        if len(arguments) == 3:
            _, into, count = arguments
            arguments.clear()
            data = bytes(memoryview(source(count)))
            if len(data) != count:
                raise bad_argument(f"the source gave {len(data)} bytes instead of {count}")
            ctypes.memmove(into, data, count)
        return 0

    def with_send(send: _Send) -> int:
        # `send` takes one argument, so `max` hands it the three in turn. While it answers 0, `max`
        # returns the first, which is the NULL context; after a failure the last, which is not 0.
        callback = _NumbersSource(functools.partial(max, key=send))
        return call(ctypes.cast(callback, _abi.RandomSource))

    return _shielded(take, with_send)
