"""Learns to play Goita deals against random opponents, by REINFORCE on a small NumPy network."""

import argparse
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import goraku
from goraku.arena import compare
from goraku.vector import VectorEnv

Floats = NDArray[np.floating[Any]]
GAMES, STEPS, HIDDEN, RATE = 256, 16, 32, 0.003


class Policy:
    """One hidden layer, trained by Adam."""

    def __init__(self, layout: goraku.Layout, rng: np.random.Generator) -> None:
        self.rng = rng
        # The fields before the list of plays sum the deal up, which is enough for a small network.
        self.inputs = layout.fields["plays"].offset
        self.scale = 1 / np.sqrt(np.frombuffer(layout.high, np.uint8)[: self.inputs], dtype="f")
        shapes = (self.inputs, HIDDEN), (HIDDEN, goraku.MAX_MOVES)
        self.weights = [rng.normal(0, 0.1, shape).astype("f") for shape in shapes]
        self.means = [np.zeros_like(w) for w in self.weights]
        self.squares = [np.zeros_like(w) for w in self.weights]

    def act(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]
    ) -> tuple[NDArray[np.intp], tuple[Floats, Floats, Floats]]:
        """Draws a move in each game. Also returns what `learn` needs to make those more likely."""
        inputs = observations[:, : self.inputs].astype(np.float32) * self.scale
        hidden = np.maximum(inputs @ self.weights[0], 0)
        logits = np.where(masks, hidden @ self.weights[1], np.float32("-inf"))
        odds = np.exp(logits - logits.max(1, keepdims=True))
        running = odds.cumsum(1, dtype=float)
        moves = (running > self.rng.random((len(odds), 1)) * running[:, -1:]).argmax(1)
        slopes = -odds / odds.sum(1, keepdims=True)
        slopes[np.arange(len(moves)), moves] += 1
        return moves, (inputs, hidden, slopes)

    def learn(self, inputs: Floats, hidden: Floats, slopes: Floats, advantages: Floats) -> None:
        outer = slopes * advantages[:, None]
        inner = (outer @ self.weights[1].T) * (hidden > 0)
        for i, gradient in enumerate((inputs.T @ inner, hidden.T @ outer)):
            self.means[i] += 0.1 * (gradient - self.means[i])
            self.squares[i] += 0.01 * (gradient**2 - self.squares[i])
            self.weights[i] += RATE * self.means[i] / (np.sqrt(self.squares[i]) + 1e-8)


def train(env: VectorEnv, policy: Policy, updates: int, seed: int) -> None:
    step = env.reset(seed)
    for _ in range(updates):
        traces, endings = [], []
        for _ in range(STEPS):
            moves, trace = policy.act(step.observations, step.masks)
            step = env.step(moves)
            traces.append(trace)
            endings.append(np.where(step.dones, step.rewards[:, 0], np.nan))
        # Each move is credited with the points of its deal, if that has ended by now.
        points = np.array(endings, "f")
        for t in reversed(range(STEPS - 1)):
            points[t] = np.where(np.isnan(points[t]), points[t + 1], points[t])
        advantages = np.nan_to_num(points - np.nanmean(points)).ravel()
        inputs, hidden, slopes = (np.concatenate(part) for part in zip(*traces, strict=True))
        policy.learn(inputs, hidden, slopes, advantages)


def evaluate(policy: Policy, pairs: int, seed: int) -> str:
    def agent(view: goraku.View) -> int:
        observation = np.frombuffer(view.observation(), np.uint8)
        mask = np.frombuffer(view.legal_mask, np.bool_)
        return int(policy.act(observation[None], mask[None])[0][0])

    result = compare("goita", agent, "random", pairs=pairs, episode="deal", seed=seed)
    won, points = result.wins / (2 * pairs), "{:+.1f} ({:+.1f} to {:+.1f})".format(*result.points)
    return f"wins {won:.1%} of {2 * pairs} deals, {points} points a deal"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=200)
    parser.add_argument("--pairs", type=int, default=1000, help="of deals, to judge it by")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    env = VectorEnv(
        "goita", GAMES, episode="deal", bots={2: "random", 4: "random"}, skip_passes=True
    )
    policy = Policy(env.layout, np.random.default_rng(arguments.seed))
    print("before:", evaluate(policy, arguments.pairs, arguments.seed))
    began = time.monotonic()
    train(env, policy, arguments.updates, arguments.seed)
    print(
        f"after {time.monotonic() - began:.0f} s:",
        evaluate(policy, arguments.pairs, arguments.seed),
    )


if __name__ == "__main__":
    main()
