"""Every bot against every other, spread over Dask. The table is the same on any cluster."""

import argparse
import itertools
from collections import Counter

from distributed import Client, LocalCluster

import goraku

Pair = tuple[str, str]


def play(rules: goraku.Rules, sides: Pair, seed: int, iterations: int) -> str | None:
    """Returns the winner. All chance comes from `seed`, so it does not matter who runs this."""
    game, deals = goraku.State(rules), goraku.Rng(seed)
    bots = {
        seat: goraku.Bot(sides[rules.side(seat) - 1], 1000 * seed + seat, iterations)
        for seat in rules.seats
    }
    while (outcome := game.outcome()) is None:
        if game.turn is None:
            game.roll(deals)
        else:
            game.push(bots[game.turn].choose(game.view()))
    return sides[outcome.winner - 1] if outcome.winner else None


def tournament(client: Client, rules: goraku.Rules, seeds: int, iterations: int) -> list[str]:
    """Each pair plays each seed twice, with the sides swapped."""
    futures = {
        pair: [
            client.submit(play, rules, sides, seed, iterations)
            for seed in range(seeds)
            for sides in (pair, pair[::-1])
        ]
        for pair in itertools.combinations(goraku.BOTS, 2)
    }
    lines = []
    for (one, other), games in futures.items():
        wins = Counter(client.gather(games))
        lines.append(f"{one} {wins[one]} - {wins[other]} {other}, {wins[None]} drawn")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=goraku.GAMES)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--iterations", type=int, default=200, help="the strong bot's budget")
    parser.add_argument("--workers", type=int, help="local processes; by default one for each core")
    parser.add_argument("--scheduler", help="the address of a cluster to use instead")
    arguments = parser.parse_args()

    cluster = arguments.scheduler or LocalCluster(
        n_workers=arguments.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with Client(cluster) as client:
        rules = goraku.Rules(arguments.game)
        print(*tournament(client, rules, arguments.seeds, arguments.iterations), sep="\n")
    if not arguments.scheduler:
        cluster.close()


if __name__ == "__main__":
    main()
