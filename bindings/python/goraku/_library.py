"""Finds the shared library, checks its version, and binds its functions."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import _abi

# The file that a wheel carries, and the name of an installed library.
_BUNDLED, _INSTALLED = {
    "win32": ("libgoraku.dll", "goraku-1.dll"),
    "darwin": ("libgoraku.dylib", "libgoraku.1.dylib"),
}.get(sys.platform, ("libgoraku.so", "libgoraku.so.1"))


def dotted(version: int) -> str:
    return f"{version // 10000}.{version // 100 % 100}.{version % 100}"


def _locate() -> str:
    bundled = Path(__file__).with_name(_BUNDLED)
    return os.environ.get("GORAKU_LIBRARY") or (str(bundled) if bundled.exists() else _INSTALLED)


def _open(path: str) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(path)
        version = library.goraku_version()
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"cannot load libgoraku: {error}. Install this package with pip, which builds the "
            "library into it, or set GORAKU_LIBRARY to the library's path."
        ) from error
    if version // 10000 != _abi.VERSION // 10000 or version // 100 < _abi.VERSION // 100:
        raise ImportError(
            f"{path} is libgoraku {dotted(version)}; this package needs {dotted(_abi.VERSION)} "
            "or a later one of the same major version"
        )
    return library


class _Functions:
    """`functions.state_apply` is `goraku_state_apply`, bound when it is first used."""

    def __init__(self, library: ctypes.CDLL, *, converts: bool = True) -> None:
        self._library, self._converts = library, converts

    def __getattr__(self, name: str) -> Callable[..., Any]:
        function = getattr(self._library, f"goraku_{name}")
        function.restype, *parameters = _abi.SIGNATURES[name]
        function.argtypes = parameters if self._converts else None
        setattr(self, name, function)
        return function  # type: ignore[no-any-return]


PATH = _locate()
# These calls release the GIL, so they get only what no other thread can change meanwhile.
without_gil = _Functions(_open(PATH))
# These hold it, which is faster, and makes each atomic for threads that share an object.
lib = _Functions(ctypes.PyDLL(PATH))
# As `lib` in half the time, for the calls of every move. They convert nothing, so each argument
# must be a ctypes object of the parameter's type, or an int that fits an int32_t parameter.
unconverted = _Functions(ctypes.PyDLL(PATH), converts=False)
