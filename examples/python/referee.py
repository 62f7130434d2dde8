"""Tests another engine's Goita moves against the library's, and shrinks any difference.

The engine gets a history string on each line of its input. It answers each with one line, of the
legal moves: "113 114", or "2p". Exits with 1 after a difference, and 2 if it could not compare.
"""

import argparse
import contextlib
import functools
import subprocess
import sys
from collections.abc import Callable
from concurrent import futures
from typing import Any, NamedTuple

from hypothesis import errors, find, settings
from hypothesis import strategies as st

import goraku

Ask = Callable[[str], str | None]
LONGEST_DEAL = 64


class NoAnswer(BaseException):
    """Not an Exception, which Hypothesis would shrink with a long wait for each try."""


class Engine:
    def __init__(self, command: list[str], seconds: float) -> None:
        self.command, self.seconds, self.reader = command, seconds, futures.ThreadPoolExecutor(1)
        self.start()

    def start(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(self.command, bufsize=0, stdin=pipe, stdout=pipe)

    def answer(self, history: str) -> str | None:
        """None if it died, and it is then started again."""
        assert self.process.stdin
        assert self.process.stdout
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(f"{history}\n".encode())
        try:
            line: bytes = self.reader.submit(self.process.stdout.readline).result(self.seconds)
        except futures.TimeoutError:
            raise NoAnswer(f"no answer to {history}. Does the engine flush each line?") from None
        if line:
            return line.decode(errors="replace")
        self.process.kill()
        self.start()
        return None


def faults_in(answer: str | None, match: goraku.Goita) -> list[str]:
    if answer is None:
        return ["The engine stopped without an answer."]
    faults, listed = [], set()
    for word in sorted(set(answer.replace(",", " ").split())):
        try:
            if refusal := match.refusal(word):
                faults.append(f"It lists {word}, which breaks {refusal.name}: {refusal.text}")
            listed.add(match.rules.move(word))
        except goraku.Error:
            faults.append(f"It lists {word!r}, which is no move.")
    for move in match.legal_moves:
        if move not in listed:
            notation = match.rules.notation(move, match.turn or 0)
            faults.append(f"It leaves out {notation}, which is legal: {match.describe(move)}")
    return faults


class Difference(NamedTuple):
    moves: int
    history: str
    faults: list[str]


def play(dealt: goraku.Goita, ask: Ask, choose: Callable[[], int], most: int) -> Difference | None:
    """Makes at most so many moves, as far as the first difference."""
    match = dealt.copy()
    while match.phase == "five-pawns":
        match.push("c")
    for moves in range(most + 1):
        if match.turn is None:
            break
        history = match.history().strip()
        # Other programs write no answer to five pawns, and ours goes once a lead follows it.
        if not history.endswith("c") and (faults := faults_in(ask(history), match)):
            return Difference(moves, history, faults)
        match.push(match.legal_moves[choose() % len(match.legal_moves)])
    return None


def shrink(found: Difference, dealt: goraku.Goita, ask: Ask) -> Difference:
    """Hypothesis plays the same hands in other ways, and cuts down any that fails."""

    def replay(draw: Any) -> Difference | None:
        return play(dealt, ask, lambda: draw(st.integers(0, 63)), found.moves)

    tries = settings(max_examples=200, database=None, deadline=None, derandomize=True)
    with contextlib.suppress(errors.NoSuchExample):
        found = find(st.composite(replay)(), bool, settings=tries)
    return found


def shortest_difference(rules: goraku.Rules, ask: Ask, deals: int, seed: int) -> Difference | None:
    """Plays at random. After a difference, the deals that are left look for a shorter one."""
    rng, shortest, most = goraku.Rng(seed), None, LONGEST_DEAL
    for _ in range(deals):
        dealt = goraku.Goita(rules)
        dealt.roll(rng)
        if found := play(dealt, ask, lambda: rng.below(2**30), most):
            shortest = shrink(found, dealt, ask)
            most = shortest.moves - 1
    return shortest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--deals", type=int, default=1000, help="how many to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="to wait for each answer")
    parser.add_argument("command", nargs=argparse.PARSER, help="that starts the engine")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be at least 1")
    try:
        options = (each.partition("=") for each in arguments.set)
        rules = goraku.Rules("goita", **{name.strip(): value for name, _, value in options})
        command = arguments.command[arguments.command[0] == "--" :]  # argparse leaves it in
        engine = Engine(command, arguments.seconds)
    except (goraku.Error, OSError) as error:
        parser.error(str(error))
    try:
        ask = functools.lru_cache(maxsize=10000)(engine.answer)
        difference = shortest_difference(rules, ask, arguments.deals, arguments.seed)
    except (NoAnswer, goraku.Error) as error:
        parser.error(str(error))
    finally:
        engine.process.kill()
    if difference is None:
        print(f"No difference in {arguments.deals} deals.")
        return 0
    print(difference.history, *difference.faults, sep="\n")
    return 1


if __name__ == "__main__":
    sys.exit(main())
