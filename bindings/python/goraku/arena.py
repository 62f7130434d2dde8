"""Which of two players is the better: paired games, with intervals, on any executor."""

from __future__ import annotations

import dataclasses
import math
import random
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Literal, TypeAlias

from . import _statistics
from ._calls import Span, bad_argument, bounded, failure, uint64
from ._episode import Episode
from ._statistics import Estimate
from .errors import Error
from .games import MoveLike, OptionValue, Rules, as_rules
from .goita import Goita
from .rng import Rng
from .search import Bot, as_bot
from .state import View

__all__ = ["Agent", "Estimate", "Game", "Player", "Result", "compare"]

# A function from the mover's view to its move; or one of our bots, whose own seed goes unused.
Agent: TypeAlias = Callable[[View], MoveLike] | Bot | str
# One agent for a whole side, or an agent and its partner.
Player: TypeAlias = Agent | Sequence[Agent]

# Enough to keep many workers busy, and few enough that an agent is not pickled for every pair.
_MOST_TASKS = 256


@dataclasses.dataclass(frozen=True)
class Game:
    """One game or deal, from the first player's point of view."""

    side: int
    """The side that it played."""
    score: float
    """1 for a win, 0.5 for a draw or a redeal, and 0 for a loss."""
    points: int
    """Its points, less the other player's."""
    record: str | None
    """Only with `keep_records`."""


@dataclasses.dataclass(frozen=True)
class Result:
    """What `compare` found, from the first player's point of view. Print it for a summary."""

    names: tuple[str, str]
    unit: Span
    pairs: tuple[tuple[Game, Game], ...] = dataclasses.field(repr=False)

    def _count(self, score: float) -> int:
        return sum(game.score == score for pair in self.pairs for game in pair)

    @property
    def wins(self) -> int:
        return self._count(1)

    @property
    def draws(self) -> int:
        return self._count(0.5)

    @property
    def losses(self) -> int:
        return self._count(0)

    @property
    def score(self) -> Estimate:
        """The share that it won, from 0 to 1, with a draw counting half."""
        return _statistics.share([(one.score + other.score) / 2 for one, other in self.pairs])

    @property
    def points(self) -> Estimate:
        """Its mean lead in points."""
        return _statistics.mean([(one.points + other.points) / 2 for one, other in self.pairs])

    @property
    def better(self) -> Literal[0, 1] | None:
        """The index in `names` of the better player, or None if the interval allows either.

        Deals are judged by their points, and games by who won.
        """
        estimate, level = (self.points, 0) if self.unit == "deal" else (self.score, 0.5)
        # A few pairs that all came out alike give points an interval of no width.
        if estimate.low == estimate.high:
            estimate, level = self.score, 0.5
        return 0 if estimate.low > level else 1 if estimate.high < level else None

    @property
    def verdict(self) -> str:
        if self.better is None:
            return f"These {self.unit}s do not show which is better."
        return f"{self.names[self.better]} is better."

    def __str__(self) -> str:
        first, second = self.names
        return "\n".join(
            [
                f"{first} against {second}: {2 * len(self.pairs)} {self.unit}s, 95% intervals",
                f"won {self.wins}, drew {self.draws}, lost {self.losses}",
                "score {:.1%} ({:.1%} to {:.1%})".format(*self.score),
                "points a {} {:+.1f} ({:+.1f} to {:+.1f})".format(self.unit, *self.points),
                self.verdict,
            ]
        )


class _PairedEpisode(Episode):
    def _roll(self) -> None:
        # `roll` deals from the dealer on, and the two games of a pair may have different dealers.
        if isinstance(self.state, Goita):
            self.state.deal_rest([""] * len(self.state.rules.seats), rng=self._rng)
        else:
            super()._roll()


@dataclasses.dataclass(frozen=True)
class _Contest:
    rules: Rules
    span: Span
    teams: tuple[tuple[Agent, ...], ...]
    seed: int
    keep_records: bool

    def play_pairs(self, numbers: range) -> list[tuple[Game, Game]]:
        return [(self._play(number, 1), self._play(number, 2)) for number in numbers]

    def _play(self, pair: int, side: int) -> Game:
        """All chance comes from the seed and the pair's number, whoever runs it."""
        seeds = random.Random(self.seed << 32 | pair)
        episode = _PairedEpisode(self.rules, self.span)
        episode.begin(Rng(seeds.getrandbits(64)))
        agents = {seat: self._agent(pair, side, seat, seeds) for seat in self.rules.seats}
        while (seat := episode.state.turn) is not None:
            # A copy, which the agent may keep or play on.
            move = agents[seat](episode.view(seat).copy())
            try:
                episode.push(move)
            except (Error, TypeError) as error:
                place = f"pair {pair}, seat {seat}, step {episode.state.steps + 1}"
                if not isinstance(error, Error):
                    raise TypeError(f"{place}: the agent gave {move!r}, not a move") from None
                raise failure(error.code, str(error), about=place, move=True) from None
        reward = episode.reward(next(s for s in self.rules.seats if self.rules.side(s) == side))
        score = 1 if reward > 0 else 0 if reward < 0 else 0.5
        record = episode.state.record() if self.keep_records else None
        return Game(side, score, episode.points(side), record)

    def _agent(
        self, pair: int, side: int, seat: int, seeds: random.Random
    ) -> Callable[[View], MoveLike]:
        own_side = self.rules.side(seat)
        team = self.teams[own_side != side]
        place = [each for each in self.rules.seats if self.rules.side(each) == own_side].index(seat)
        # Partners change seats from one pair to the next.
        agent, seed = team[(place + pair) % len(team)], seeds.getrandbits(64)
        return agent if callable(agent) else as_bot(agent, seed).choose


def _team(player: Player, rules: Rules) -> tuple[Agent, ...]:
    is_team = isinstance(player, Sequence) and not isinstance(player, str)
    team: tuple[Agent, ...] = tuple(player) if is_team else (player,)  # type: ignore[arg-type,assignment]
    seats = len(rules.seats) // 2
    if len(team) not in (1, seats):
        raise bad_argument(f"a side of {rules.game} has {seats} seats, not {len(team)}")
    for agent in team:
        if not callable(agent):
            as_bot(agent, 0)
    return team


def _name(agent: Agent) -> str:
    if isinstance(agent, Bot):
        return agent.name + f":{agent.iterations}" * bool(agent.iterations)
    return agent if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__)


def compare(
    game: str | Rules,
    first: Player,
    second: Player,
    *,
    pairs: int = 100,
    episode: Span = "game",
    seed: int = 0,
    executor: Executor | None = None,
    names: tuple[str, str] | None = None,
    keep_records: bool = False,
    **options: OptionValue,
) -> Result:
    """Plays `pairs` pairs of games: the same cards twice, with the sides swapped.

    `episode` is the whole "game", or one Goita "deal". With no `executor` it all runs here; one
    that has other processes must be able to pickle the agents. Other keywords are options.
    """
    rules, count = as_rules(game, options), bounded(pairs, "pairs", 1)
    unit: Span = "deal" if Episode(rules, episode).ends_with_deal else "game"
    teams = _team(first, rules), _team(second, rules)
    contest = _Contest(rules, unit, teams, uint64(seed, "seed"), keep_records)
    one, other = names or (" with ".join(map(_name, team)) for team in teams)
    if one == other:
        one, other = f"{one} (first)", f"{other} (second)"
    if executor is None:
        return Result((one, other), unit, tuple(contest.play_pairs(range(count))))

    size = math.ceil(count / _MOST_TASKS)
    tasks = [
        executor.submit(contest.play_pairs, range(count)[start : start + size])
        for start in range(0, count, size)
    ]
    try:
        return Result((one, other), unit, tuple(pair for task in tasks for pair in task.result()))
    finally:
        for task in tasks:
            if not task.done():
                task.cancel()
