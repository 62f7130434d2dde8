"""One seat against our bots, as a Gymnasium environment.

Importing this registers "goraku/Goita-v1" and "goraku/Yose-v1" for `gymnasium.make`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("goraku.gymnasium needs Gymnasium: pip install gymnasium") from error

from . import _abi
from ._calls import Span, bad_argument, failure
from ._episode import RENDER_MODES, Episode, check_render_mode
from .errors import IllegalMoveError
from .games import GAMES, MoveLike, OptionValue, Rules, as_rules
from .goita import Piece, finish_points
from .layout import Layout
from .rng import Rng
from .search import Bot, as_bot, bots_by_seat
from .state import State

__all__ = ["SeatEnv"]

Observation: TypeAlias = NDArray[np.uint8]
Info: TypeAlias = dict[str, Any]
_MOST_TRIES = 100


class SeatEnv(gymnasium.Env):  # type: ignore[misc,type-arg,unused-ignore]
    """You play `seat`, and actions are move numbers. `info["action_mask"]` marks the legal ones.

    `bots` is one bot for every other seat, or a bot for each; their own seeds go unused. `episode`
    is a Goita "deal", rewarded with its points, or the whole "game", with 1, 0 or -1. An illegal
    action ends the episode with the worst reward, or with `strict` raises IllegalMoveError and
    changes nothing. Other keywords are options.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012 (Gymnasium's form)

    def __init__(
        self,
        game: str | Rules,
        *,
        seat: int = 1,
        bots: str | Bot | Mapping[Any, str | Bot] = "quick",
        episode: Span = "game",
        strict: bool = False,
        render_mode: Literal["ansi", "human"] | None = None,
        **options: OptionValue,
    ) -> None:
        rules = as_rules(game, options)
        self.seat = rules._seat(seat)
        others = [each for each in rules.seats if each != self.seat]
        given = bots if isinstance(bots, Mapping) else dict.fromkeys(others, bots)
        chosen = bots_by_seat(given, rules)
        if set(chosen) != set(others):
            raise bad_argument(f"bots must have the seats {others}, not {list(chosen)}")
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self.layout = Layout(rules)
        high = np.frombuffer(self.layout.high, np.uint8).copy()
        self.observation_space = spaces.Box(0, high, dtype=np.uint8)
        self.action_space = spaces.Discrete(_abi.MAX_MOVES)
        self._bots = {each: as_bot(chosen[each], 0) for each in others}
        self._episode, self._strict, self._playing = Episode(rules, episode), strict, False

    @property
    def game(self) -> State:
        """The State being played, secrets and all."""
        return self._episode.state

    def _new_seed(self) -> int:
        return int(self.np_random.integers(2**64, dtype=np.uint64))

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """An episode that ends before you have a move is dropped, and another begun."""
        super().reset(seed=seed)
        rng = Rng(self._new_seed())
        for bot in self._bots.values():
            bot.seed = self._new_seed()
        for _ in range(_MOST_TRIES):
            self._episode.begin(rng)
            self._let_bots_move()
            if self._playing:
                return self._observe()
        raise failure(_abi.ERROR_NOT_YOUR_TURN, f"every episode ends before seat {self.seat} moves")

    def _let_bots_move(self) -> None:
        self._playing = False  # and so it stays if Ctrl-C stops a bot
        while (seat := self.game.turn) is not None and seat != self.seat:
            self._episode.push(self._bots[seat].choose(self._episode.view(seat)))
        self._playing = seat is not None

    def step(self, action: MoveLike) -> tuple[Observation, float, bool, bool, Info]:
        if not self._playing:
            raise failure(_abi.ERROR_NOT_STARTED, "no episode is being played: call reset() first")
        try:
            self._episode.push(action)
        except IllegalMoveError as error:
            if self._strict:
                raise
            return self._lose(error)
        self._let_bots_move()
        reward = 0 if self._playing else self._episode.reward(self.seat)
        observation, info = self._observe()
        return observation, float(reward), not self._playing, False, info

    def _lose(self, error: IllegalMoveError) -> tuple[Observation, float, bool, bool, Info]:
        self.game.forfeit(self.game.rules.side(self.seat))
        self._playing = False
        worst = finish_points(Piece.KING, Piece.KING) if self._episode.ends_with_deal else 1
        observation, info = self._observe()
        return observation, -float(worst), True, False, {**info, "illegal_action": error.name}

    def _observe(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        observation = np.frombuffer(self._episode.view(self.seat).observation(), np.uint8).copy()
        return observation, {"action_mask": self.action_masks().astype(np.int8)}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Stable-Baselines3's MaskablePPO asks for it by this name."""
        return np.frombuffer(self._episode.view(self.seat).legal_mask, np.bool_).copy()

    def render(self) -> str | None:
        """The table as your seat sees it."""
        text = str(self._episode.view(self.seat))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None


for _game in GAMES:
    gymnasium.register(f"goraku/{_game.title()}-v1", f"{__name__}:SeatEnv", kwargs={"game": _game})
