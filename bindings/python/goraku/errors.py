"""The exceptions. Running out of memory is Python's own MemoryError."""

from __future__ import annotations


class Error(Exception):
    """A call that failed, and changed nothing.

    `name` is the rule or fault, such as "king-cannot-attack", and `code` its number in C. `line`
    and `column` count from 1, and are 0 unless the fault is at one place in a text.
    """

    name = ""
    code = 0
    line = 0
    column = 0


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
