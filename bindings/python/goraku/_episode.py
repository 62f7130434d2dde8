"""What the arena and the single environments share: a deal or game from start to rewards."""

from __future__ import annotations

from . import _abi
from ._calls import Span, span_number
from .errors import ArgumentError
from .games import MoveLike, Rules
from .goita import Goita
from .rng import Rng
from .state import State, View

RENDER_MODES = ("ansi", "human")


class _RenderModeError(ArgumentError, TypeError):
    """Stable-Baselines3 first asks for "rgb_array", and does without only after a TypeError."""

    name, code = "argument", _abi.ERROR_ARGUMENT


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise _RenderModeError(f"render_mode must be 'ansi', 'human' or None, not {mode!r}")


class Episode:
    """It settles chance by itself, so either a seat is to move or the episode is over."""

    def __init__(self, rules: Rules, span: Span) -> None:
        self.state = State(rules)
        self.ends_with_deal = span_number(span) == _abi.SPAN_DEAL and isinstance(self.state, Goita)
        self._head_start = self.state.scores
        self._views = {seat: View(rules, seat) for seat in rules.seats}
        self._rng = Rng()

    def begin(self, rng: Rng) -> None:
        self._rng = rng
        self.state.reset()
        self._roll()
        self._play_on()

    def push(self, move: MoveLike) -> None:
        self.state.push(move)
        self._play_on()

    def _roll(self) -> None:
        self.state.roll(self._rng)

    def _play_on(self) -> None:
        while self.state.is_chance_due() and not self.ends_with_deal:
            self._roll()

    def view(self, seat: int) -> View:
        """The seat's one view, brought up to date."""
        self._views[seat].update(self.state)
        return self._views[seat]

    def points(self, side: int) -> int:
        """What the side has scored in this episode, less what the other has."""
        gained = [now - then for now, then in zip(self.state.scores, self._head_start, strict=True)]
        return gained[side - 1] - gained[2 - side]

    def reward(self, seat: int) -> int:
        """Once it is over: a deal's points, plus or minus, or for a game 1, 0 or -1."""
        side, outcome = self.state.rules.side(seat), self.state.outcome()
        if self.ends_with_deal:
            return self.points(side)
        if outcome is None or outcome.winner is None:
            return 0
        return 1 if outcome.winner == side else -1
