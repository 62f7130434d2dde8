"""The exceptions. Running out of memory is Python's own MemoryError."""

from __future__ import annotations

from . import _abi
from ._library import lib


class Error(Exception):
    """A call that failed, and changed nothing.

    `name` is the rule or fault, such as "king-cannot-attack", and `code` its number in C. `line`
    and `column` count from 1, and are 0 unless the fault is at one place in a text.
    """

    name = ""
    code = 0
    line = 0
    column = 0
    _filled: _abi.Error | None = None

    def detail(self, language: str | None = None) -> str:
        """The library's message for a person, without the place."""
        tag = None if language is None else str.encode(language)
        message = self._filled and lib.error_message(self._filled, tag)
        return str(message or lib.error_text(self.code, tag), "utf-8", "replace")


class ArgumentError(Error, ValueError):
    """A number out of range, an unknown name, or an object of the wrong game."""


class ParseError(Error, ValueError):
    """A malformed record, view, deck or option."""


class InvalidMoveError(ParseError):
    """Text that spells no move."""


class RuleError(Error, ValueError):
    """A well-formed deal, draw or record that breaks a rule."""


class IllegalMoveError(RuleError):
    """A well-formed move that breaks a rule."""


class HistoryError(Error, IndexError):
    """There is nothing to undo or redo."""


class SearchStoppedError(Error):
    """A search reached its node limit, or was told to stop."""
