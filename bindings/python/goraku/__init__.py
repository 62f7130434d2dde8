"""Goita and Yose: rules, views, records, solvers and computer players, over libgoraku.

>>> import goraku
>>> match = goraku.Goita()
>>> match.deal(["12345678", "12345678", "11112345", "11112345"], dealer=1)
>>> match.push("13")
>>> match.turn, match.attack
(2, <Piece.KNIGHT: 3>)

Import these by name: `goraku.arena`; `goraku.vector`, which needs NumPy; and `goraku.gymnasium`
and `goraku.pettingzoo`, which need those packages.
"""

from . import _abi, _library, goita, yose
from .belief import GoitaBelief
from .errors import (
    ArgumentError,
    Error,
    HistoryError,
    IllegalMoveError,
    InvalidMoveError,
    ParseError,
    RuleError,
    SearchStoppedError,
)
from .games import GAMES, Move, Option, Rules, guide, options
from .goita import Goita, GoitaView, Piece
from .layout import Field, Layout
from .position import Event, Outcome, Position, Refusal
from .rng import Rng
from .search import BOTS, Analysis, Bot, Solver
from .state import SPECTATOR, State, Totals, View
from .verdict import Verdict
from .yose import Card, Yose, YoseView

__version__ = _library.dotted(_abi.VERSION)
LIBRARY_VERSION = _library.dotted(_library.lib.version())
LIBRARY_PATH = _library.PATH
MAX_MOVES = _abi.MAX_MOVES

__all__ = [
    "BOTS",
    "GAMES",
    "LIBRARY_PATH",
    "LIBRARY_VERSION",
    "MAX_MOVES",
    "SPECTATOR",
    "Analysis",
    "ArgumentError",
    "Bot",
    "Card",
    "Error",
    "Event",
    "Field",
    "Goita",
    "GoitaBelief",
    "GoitaView",
    "HistoryError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Layout",
    "Move",
    "Option",
    "Outcome",
    "ParseError",
    "Piece",
    "Position",
    "Refusal",
    "Rng",
    "RuleError",
    "Rules",
    "SearchStoppedError",
    "Solver",
    "State",
    "Totals",
    "Verdict",
    "View",
    "Yose",
    "YoseView",
    "goita",
    "guide",
    "options",
    "yose",
]
