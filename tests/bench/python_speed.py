"""The Python package's speed beside goita-core's in the same run, and its memory."""

import argparse
import json
import os
import random
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np

import goraku
from goraku.vector import VectorEnv

GAMES = 4096
ROUNDS = 7


def one_at_a_time(game: str) -> Iterator[tuple[int, int]]:
    """Lists, picks and pushes random moves. Yields the moves of each Goita deal or Yose game."""
    state, rng, choose = goraku.State(game), goraku.Rng(1), random.Random(1).choice
    while True:
        state.reset()
        moves = 0
        while state.is_chance_due():
            state.roll(rng)
            while legal := state.legal_moves:
                state.push(choose(legal))
                moves += 1
            if game == "goita":
                break
        yield moves, 1


def batches(game: str, *, in_numpy: bool = False) -> Iterator[tuple[int, int]]:
    """Picks a random move in every game, checks and makes it, and has every array written."""
    env, rng = VectorEnv(game, GAMES, episode="deal"), np.random.default_rng(1)
    step = env.reset(1)
    while True:
        if in_numpy:
            noise = rng.integers(1, 256, step.masks.shape, np.uint8)
            step = env.step((noise * step.masks).argmax(1))
        else:
            step = env.step(env.suggest("random"))
        yield GAMES, int(np.count_nonzero(step.dones))


def rate(work: Iterator[tuple[int, int]], seconds: float) -> float:
    next(work)
    began, moves = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        moves += next(work)[0]
    return moves / elapsed


def rival_rate(seconds: float) -> float:
    command = ["node", str(Path(__file__).with_name("goita-core.mjs")), str(seconds)]
    return float(json.loads(subprocess.check_output(command))["moves_per_second"])


def spread(figures: list[float], style: str) -> str:
    return f"{median(figures):{style}} ({min(figures):{style}} to {max(figures):{style}})"


def report_speed(seconds: float) -> None:
    """Takes turns with goita-core, since a machine's speed drifts."""
    works = {}
    for game in goraku.GAMES:
        works[f"{game}, one move at a time"] = one_at_a_time(game)
        works[f"{game}, batches"] = batches(game)
        works[f"{game}, batches, moves picked in NumPy"] = batches(game, in_numpy=True)
    rounds = [
        {"goita-core": rival_rate(seconds)}
        | {name: rate(work, seconds) for name, work in works.items()}
        for _ in range(ROUNDS)
    ]
    for name in rounds[0]:
        moves = median(rates[name] for rates in rounds)
        times = spread([rates[name] / rates["goita-core"] for rates in rounds], ".1f")
        print(f"{name:44} {moves:12,.0f} moves a second, {times} times")


def resident_kib() -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))


def new_objects(game: str) -> Iterator[tuple[int, int]]:
    """Makes and drops a state, a copy, a view and a bot's analysis for each game."""
    rng, bot = goraku.Rng(1), goraku.Bot("random", 1)
    while True:
        state = goraku.State(game)
        state.roll(rng)
        if state.turn:
            state.copy().push(bot.choose(state))
        yield 1, 1


def report_memory(name: str, work: Iterator[tuple[int, int]], games: int) -> None:
    sizes, finished = [], 0
    for goal in (games // 10, games):
        while finished < goal:
            finished += next(work)[1]
        sizes.append(resident_kib())
    print(f"{name:44} {sizes[0]:,} KiB after {games // 10:,}, {sizes[1]:,} after {games:,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each measurement")
    parser.add_argument("--memory", type=int, metavar="GAMES", help="measure memory instead")
    arguments = parser.parse_args()

    if arguments.memory:
        report_memory("goita, new objects", new_objects("goita"), arguments.memory)
        report_memory("goita, one move at a time", one_at_a_time("goita"), arguments.memory)
        for game in goraku.GAMES:
            report_memory(f"{game}, batches", batches(game), arguments.memory)
        return

    report_speed(arguments.seconds)


if __name__ == "__main__":
    main()
