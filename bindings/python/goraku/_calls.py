"""The C interface's conventions: checked arguments in, exceptions and Python values out."""

from __future__ import annotations

import ctypes
import itertools
import operator
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar

from . import _abi, errors
from ._abi_bases import Handle, Sized
from ._library import lib

# Text itself, or the path of a file that holds it.
Source: TypeAlias = str | bytes | os.PathLike[str]
Span: TypeAlias = Literal["deal", "game"]

# What C counts a chance out of.
FULL_CHANCE = 10000

_Handle = TypeVar("_Handle", bound=Handle)
_Struct = TypeVar("_Struct", bound=Sized)

_BY_KIND = {_abi.KIND_TEXT: errors.ParseError, _abi.KIND_RULE: errors.RuleError}
_FOR_MOVES = {_abi.KIND_TEXT: errors.InvalidMoveError, _abi.KIND_RULE: errors.IllegalMoveError}
_BY_NAME = {
    "argument": errors.ArgumentError,
    "wrong-game": errors.ArgumentError,
    "unknown-name": errors.ArgumentError,
    "nothing-to-undo": errors.HistoryError,
    "nothing-to-redo": errors.HistoryError,
    "node-limit": errors.SearchStoppedError,
    "cancelled": errors.SearchStoppedError,
}


def failure(code: int, message: str = "", *, about: str = "", move: bool = False) -> Exception:
    """The exception for an error code, in the library's words unless `message` has others."""
    name = lib.error_name(code).decode()
    message = message or lib.error_text(code, None).decode()
    if name == "no-memory":
        return MemoryError(message)
    kinds = _FOR_MOVES if move else _BY_KIND
    kind = _BY_NAME.get(name) or kinds.get(lib.error_kind(code), errors.Error)
    error = kind(f"{about}: {message}" if about else message)
    error.name, error.code = name, code
    return error


def bad_argument(message: str) -> Exception:
    return failure(_abi.ERROR_ARGUMENT, message)


def check(result: int, about: str = "") -> int:
    if result < 0:
        raise failure(result, about=about)
    return result


def check_text(result: int, fault: _abi.Error, *, move: bool = False) -> int:
    """As `check`, for a reader that says where and why."""
    if result >= 0:
        return result
    place = f"line {fault.line}, column {fault.column}" if fault.line and not move else ""
    error = failure(result, fault.message.decode(errors="replace"), about=place, move=move)
    if isinstance(error, errors.Error):
        error.line, error.column, error._filled = fault.line, fault.column, fault
    raise error


def bounded(value: SupportsIndex, what: str, low: int = 0, high: int = 2**31 - 1) -> int:
    """Every integer on its way to C passes here, since ctypes would wrap it without a word."""
    number = operator.index(value)
    if not low <= number <= high:
        found = str(number) if number.bit_length() < 100 else "so large a number"
        raise bad_argument(f"{what} must be from {low} to {high}, not {found}")
    return number


def uint64(value: SupportsIndex, what: str) -> int:
    return bounded(value, what, 0, 2**64 - 1)


def seed_or_entropy(seed: SupportsIndex | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else uint64(seed, "seed")


def span_number(span: Span) -> int:
    if span not in ("deal", "game"):
        raise bad_argument(f"expected 'deal' or 'game', not {span!r}")
    return _abi.SPAN_DEAL if span == "deal" else _abi.SPAN_GAME


def int_array(values: Iterable[int]) -> ctypes.Array[ctypes.c_int32]:
    numbers = [bounded(value, "a piece or card") for value in values]
    return (ctypes.c_int32 * len(numbers))(*numbers)


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    if "\0" in text:
        raise failure(_abi.ERROR_SYNTAX, "text may not hold a NUL character")
    # A lone surrogate goes through, for the library to refuse as it does all bad UTF-8.
    return text.encode(errors="surrogatepass")


def encode_optional(text: str | None) -> bytes | None:
    return None if text is None else encode(text)


def contents(source: Source) -> bytes:
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes()
    if isinstance(source, str):
        return source.encode(errors="surrogatepass")
    if not isinstance(source, bytes | bytearray | memoryview):
        raise TypeError(f"expected text, bytes or a path, not {type(source).__name__}")
    return bytes(source)


def decode(result: bytes | None, about: str) -> str:
    """A returned string, where NULL means that the library does not know `about`."""
    if result is None:
        raise bad_argument(f"unknown {about}")
    return result.decode()


def names(function: Callable[..., bytes | None], *arguments: object) -> Iterator[str]:
    """A list that ends with NULL past the last index."""
    for index in itertools.count():
        name = function(*arguments, index)
        if name is None:
            return
        yield name.decode()


def new_handle(kind: type[_Handle], free: Callable[..., Any]) -> _Handle:
    """An empty handle for a call to fill in, which already knows how to free itself."""
    handle = kind()
    handle.own(free)
    return handle


def _call_with_buffer(
    function: Callable[..., int], arguments: tuple[object, ...], item: Any, capacity: int
) -> Any:
    while True:
        buffer = (item * capacity)()
        if issubclass(item, Sized):
            buffer[0] = item()
        count = function(*arguments, buffer, capacity)
        if count != _abi.ERROR_BUFFER_TOO_SMALL:
            return buffer[: check(count)]
        # A power of two, because ctypes makes a class for each length of array.
        capacity = 1 << check(function(*arguments, None, 0)).bit_length()


def get_text(function: Callable[..., int], *arguments: object) -> str:
    return str(_call_with_buffer(function, arguments, ctypes.c_char, 2048), "utf-8")


def get_ints(function: Callable[..., int], *arguments: object) -> list[int]:
    return list(_call_with_buffer(function, arguments, ctypes.c_int32, 128))


def get_bytes(function: Callable[..., int], *arguments: object) -> bytes:
    return bytes(_call_with_buffer(function, arguments, ctypes.c_uint8, 1024))


def get_structs(
    kind: type[_Struct], function: Callable[..., int], *arguments: object
) -> list[_Struct]:
    return list(_call_with_buffer(function, arguments, kind, 32))
