"""Finds the shared library, binds its functions, and keeps threads from colliding in them."""

from __future__ import annotations

import ctypes
import ctypes.util
import functools
import importlib.resources
import os
import sys
import sysconfig
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from . import _abi

_Result = TypeVar("_Result")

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


# Stands in for the GIL in a free-threaded Python.
_lock = threading.RLock()
_IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
if _IS_FREE_THREADED and sys.platform != "win32":
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def _holding(
    lock: threading.RLock, function: Callable[..., _Result], *arguments: object
) -> _Result:
    """Not `with lock`, which in Python 3.14 stays held if Ctrl-C strikes just as it is taken."""
    try:
        lock.acquire()
        return function(*arguments)
    finally:
        try:  # noqa: SIM105 (Ctrl-C could strike in `suppress`)
            lock.release()
        except RuntimeError:
            pass  # Ctrl-C ended the wait for it


class _Functions:
    """`functions.state_apply` is `goraku_state_apply`, bound when it is first used."""

    def __init__(self, library: ctypes.CDLL, *, converts: bool = True) -> None:
        self._library, self._converts = library, converts
        self._locks = _IS_FREE_THREADED and isinstance(library, ctypes.PyDLL)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        function = self._library[f"goraku_{name}"]
        function.restype, *parameters = _abi.SIGNATURES[name]
        if self._converts:
            function.argtypes = parameters
        # What is being freed has no other user, and a finalizer must run no Python code.
        needs_lock = self._locks and not name.endswith("_free")
        bound = functools.partial(_holding, _lock, function) if needs_lock else function
        setattr(self, name, bound)
        return bound


PATH = os.environ.get("GORAKU_LIBRARY") or _locate()
# These calls release the GIL, so they get only what no other thread can change meanwhile.
without_gil = _Functions(_open(PATH))
# These hold it, which is faster, and makes each atomic for threads that share an object.
lib = _Functions(ctypes.PyDLL(PATH))
# As `lib` in half the time, for the calls of every move. They convert nothing, so each argument
# must be a ctypes object of the parameter's type, or an int that fits an int32_t parameter.
unconverted = _Functions(ctypes.PyDLL(PATH), converts=False)


class Exclusive:
    """Lets one call at a time use a handle without the GIL.

    Other threads wait, and the same thread is refused.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._busy = False

    def run(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        def alone() -> _Result:
            if self._busy:
                raise RuntimeError("this object is in the middle of another call")
            try:
                self._busy = True
                return function(*arguments)
            finally:
                self._busy = False

        return _holding(self._lock, alone)
