"""Every bot against every other, spread over Dask. The table is the same on any cluster."""

import argparse
import itertools
from concurrent.futures import Executor

from distributed import Client, LocalCluster

import goraku
from goraku.arena import compare


def tournament(executor: Executor, game: str, seeds: int, iterations: int) -> None:
    """Each two bots play each seed twice, with the sides swapped."""
    bots = [goraku.Bot(name, iterations=iterations) for name in goraku.BOTS]
    for one, other in itertools.combinations(bots, 2):
        names = one.name, other.name
        result = compare(game, one, other, pairs=seeds, executor=executor, names=names)
        wins = f"{one.name} {result.wins} - {result.losses} {other.name}, {result.draws} drawn"
        print(f"{wins}. {result.verdict}")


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
        tournament(client.get_executor(), arguments.game, arguments.seeds, arguments.iterations)
    if not arguments.scheduler:
        cluster.close()


if __name__ == "__main__":
    main()
