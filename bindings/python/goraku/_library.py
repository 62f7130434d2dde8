"""Finds the shared library, checks its version, and binds its functions."""

from __future__ import annotations

import ctypes
import ctypes.util
import importlib.resources
import os
import sys
from collections.abc import Callable
from typing import Any

from . import _abi

_BUNDLED = {"win32": "libgoraku.dll", "darwin": "libgoraku.dylib"}.get(sys.platform, "libgoraku.so")
# As Meson names it with MinGW and with MSVC, and as CMake does.
_DLL_NAMES = ("libgoraku-1.dll", "goraku-1.dll", "goraku.dll")


def dotted(version: int) -> str:
    return f"{version // 10000}.{version // 100 % 100}.{version % 100}"


def _installed() -> str:
    if sys.platform == "win32":
        # ctypes itself does not search PATH, where Windows keeps libraries.
        return next(filter(None, map(ctypes.util.find_library, _DLL_NAMES)), _DLL_NAMES[0])
    return "libgoraku.1.dylib" if sys.platform == "darwin" else "libgoraku.so.1"


def _locate() -> str:
    # After `pip install -e` it lies in the build folder, not beside this file.
    files = importlib.resources.files(__package__).iterdir()
    return next((str(file) for file in files if file.name == _BUNDLED), None) or _installed()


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


PATH = os.environ.get("GORAKU_LIBRARY") or _locate()
# These calls release the GIL, so they get only what no other thread can change meanwhile.
without_gil = _Functions(_open(PATH))
# These hold it, which is faster, and makes each atomic for threads that share an object.
lib = _Functions(ctypes.PyDLL(PATH))
# As `lib` in half the time, for the calls of every move. They convert nothing, so each argument
# must be a ctypes object of the parameter's type, or an int that fits an int32_t parameter.
unconverted = _Functions(ctypes.PyDLL(PATH), converts=False)
