"""What a viewer can guess about Goita's hidden pieces."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from . import _abi
from ._calls import FULL_CHANCE, bad_argument, bounded, check, new_handle
from ._library import lib, without_gil
from .goita import Goita, GoitaView, Piece
from .rng import Rng, for_simulation
from .state import View


class GoitaBelief:
    """The odds of the hidden pieces, given a fair shuffle and how each seat has played.

    The view is any seat's or a spectator's, on turn or off. Chances run from 0 to 1.
    """

    def __init__(self, view: View) -> None:
        self._view = view.copy()
        self._belief = new_handle(_abi.GoitaBelief, lib.goita_belief_free)
        check(without_gil.goita_belief_new(self._view._view, None, self._belief))

    def holds(self, seat: int, piece: int, at_least: int = 1) -> float:
        """The chance that a seat now holds so many of a piece."""
        number = bounded(piece, "piece", Piece.PAWN, Piece.KING)
        count = bounded(at_least, "at_least", 0, _abi.GOITA_HAND)
        chance = lib.goita_belief_holds(self._belief, self._view.rules._seat(seat), number, count)
        return check(chance) / FULL_CHANCE

    def played(self, seat: int, index: int) -> dict[Piece, float]:
        """The chance that each piece is the one at `view.played(seat)[index]`."""
        count = len(cast("GoitaView", self._view).played(seat))
        if not 0 <= index < count:
            raise bad_argument(f"seat {seat} has played {count} pieces, so has none at {index}")
        place = self._belief, seat, index
        return {p: check(lib.goita_belief_played(*place, p)) / FULL_CHANCE for p in Piece}

    def sample(self, rng: Rng | int | None = None) -> Goita:
        """A whole match that gives the view, with this deal drawn by these odds."""
        state, generator = Goita(self._view.rules), for_simulation(rng)
        generator._pass_to(lambda raw: lib.goita_belief_sample(self._belief, raw, state._state))
        return state

    def __reduce__(self) -> tuple[Callable[[View], GoitaBelief], tuple[View]]:
        return GoitaBelief, (self._view,)
