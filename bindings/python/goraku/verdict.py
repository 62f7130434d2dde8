"""How a move compares with the best one."""

from __future__ import annotations

import dataclasses
import typing
from typing import Literal, TypeAlias

from . import _abi
from ._calls import FULL_CHANCE, encode_optional, get_text
from ._library import lib
from .games import Move
from .position import Position

Grade: TypeAlias = Literal["forced", "good", "mistake", "blunder"]
_GRADES: tuple[Grade, ...] = typing.get_args(Grade)


@dataclasses.dataclass(frozen=True)
class Verdict:
    """A review of one move. `best_move` is `move` itself, unless another has a higher value.

    A solver's values are `exact`. A bot's are chances of winning the match, from 0 to 1, and are
    at either end only where that is proved. `sure_points` are the move's, and `most_sure_points`
    the most of any legal move, as `GoitaView.sure_points` gives them. Both are 0 in Yose.
    """

    grade: Grade
    exact: bool
    move: Move
    value: float
    best_move: Move
    best_value: float
    loss: float
    _before: Position = dataclasses.field(repr=False, compare=False)
    _raw: _abi.Verdict = dataclasses.field(repr=False, compare=False)
    sure_points: int = 0
    most_sure_points: int = 0

    @staticmethod
    def _of(raw: _abi.Verdict, before: Position) -> Verdict:
        """It keeps `before`, which must be the caller's own copy."""
        value, best_value, loss = (
            each if raw.exact else each / FULL_CHANCE
            for each in (raw.value, raw.best_value, raw.loss)
        )
        move, best_move = before.rules.move(raw.move), before.rules.move(raw.best_move)
        grade = _GRADES[raw.grade]
        sure = raw.sure_points, raw.most_sure_points
        return Verdict(
            grade, bool(raw.exact), move, value, best_move, best_value, loss, before, raw, *sure
        )

    def text(self, language: str | None = None) -> str:
        """A few sentences, with the better move in words."""
        tag = encode_optional(language)
        return get_text(lib.view_verdict_text, self._before._view, self._raw, tag)

    def __str__(self) -> str:
        return self.text()
