"""Each game as a PettingZoo AEC environment."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "goraku.pettingzoo needs PettingZoo: pip install pettingzoo"
    ) from error

from . import _abi
from ._calls import Span, bad_argument, failure
from ._episode import RENDER_MODES, Episode, check_render_mode
from .games import MoveLike, OptionValue, Rules, as_rules
from .layout import Layout
from .rng import Rng

__all__ = ["GorakuEnv", "env"]

Observation: TypeAlias = dict[str, NDArray[Any]]


def _box(layout: Layout) -> spaces.Box:
    return spaces.Box(0, np.frombuffer(layout.high, np.uint8).copy(), dtype=np.uint8)


class GorakuEnv(AECEnv):  # type: ignore[misc,type-arg,unused-ignore]
    """Agents are "seat_1", "seat_2" and so on, and actions are move numbers.

    `episode` is a Goita "deal", rewarded with its points, or the whole "game", with 1, 0 or -1.
    Other keywords are options. `game` is the State being played, secrets and all.
    """

    def __init__(
        self,
        game: str | Rules,
        *,
        episode: Span = "game",
        render_mode: Literal["ansi", "human"] | None = None,
        **options: OptionValue,
    ) -> None:
        super().__init__()
        rules = as_rules(game, options)
        self.metadata = {
            "name": f"{rules.game}_v1",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self._episode = Episode(rules, episode)
        self.game = self._episode.state
        self._rng = Rng()
        self._seats = {f"seat_{seat}": seat for seat in rules.seats}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_box(Layout(rules)),
                action_mask=spaces.Box(0, 1, (_abi.MAX_MOVES,), np.int8),
            )
            for agent in self._seats
        }
        self.action_spaces = {agent: spaces.Discrete(_abi.MAX_MOVES) for agent in self._seats}
        self.state_space = _box(Layout(rules, "open"))

    def __setstate__(self, stored: dict[str, Any]) -> None:
        self.__dict__.update(stored)
        if "_episode" not in stored:  # as release 1.0 pickled it
            self._episode = Episode(
                self.game.rules, "deal" if stored["_ends_with_deal"] else "game"
            )
            self._episode.state, self._episode._rng = self.game, self._rng

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """An episode that would end before anyone moves, on a hand of pawns, is dealt again."""
        if seed is not None:
            self._rng = Rng(seed)
        while True:
            self._episode.begin(self._rng)
            if self._select_agent():
                break
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def _select_agent(self) -> bool:
        """Returns whether the episode goes on."""
        if self.game.turn is None:
            return False
        self.agent_selection = f"seat_{self.game.turn}"
        return True

    def step(self, action: MoveLike | None) -> None:
        """An illegal action raises IllegalMoveError, and changes nothing."""
        if not self.agents:
            raise failure(_abi.ERROR_NOT_STARTED, "call reset() first")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise bad_argument(f"{self.agent_selection} is to move, so the action cannot be None")
        self._episode.push(action)
        if not self._select_agent():
            self.rewards = {
                agent: self._episode.reward(seat) for agent, seat in self._seats.items()
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """From that agent's view alone. Its mask is empty unless it is to move."""
        view = self._episode.view(self._seats[agent])
        return {
            "observation": np.frombuffer(view.observation(), np.uint8).copy(),
            "action_mask": np.frombuffer(view.legal_mask, np.int8).copy(),
        }

    def state(self) -> NDArray[np.uint8]:
        """The open layout from seat 1, for a critic."""
        return np.frombuffer(self.game.observation(1, "open"), np.uint8).copy()

    def render(self) -> str | None:
        """The table with nothing hidden."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


# The name by which PettingZoo's own games are made.
env = GorakuEnv
