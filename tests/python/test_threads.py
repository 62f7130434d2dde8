"""Sharing objects. `tests/platforms free-threaded` runs these in a Python that has no GIL."""

import contextlib
import multiprocessing
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import played

import goraku

can_fork = pytest.mark.skipif(sys.platform != "linux", reason="it forks")
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded")


def test_threads_may_share_a_state_a_view_a_generator_and_a_solver(game):
    state, solver = played(game, 1, 15), goraku.Solver(1 << 16, node_limit=200)
    view, rng, other = state.view(1), goraku.Rng(1), played(game, 2)

    def meddle(seed):
        own = goraku.Rng(seed)
        calls = [state.pop, state.events, state.record, state.view, lambda: solver.value(state)]
        calls += [lambda: state.push(own.below(67)), lambda: state.roll(rng), state.redo] * 2
        calls += [lambda: view.update(own.choice([state, other])), view.undo, view.to_dict]
        calls += [lambda: state.headers.update({"meta.note": "x" * own.below(200)}), state.roll]
        calls += [lambda: state.headers.get("meta.note"), state.copy, view.copy]
        for _ in range(3000 if "free-threading" in sys.version else 300):
            with contextlib.suppress(goraku.Error):
                own.choice(calls)()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(meddle, range(3)))
    finally:
        sys.setswitchinterval(interval)
    assert goraku.State.from_record(state.record()) == state


def deal_in_a_fork(rng):
    def deal():
        match = goraku.Goita()
        match.roll(rng)
        return match.record()

    forking = multiprocessing.get_context("fork")
    records = forking.Queue()
    child = forking.Process(target=lambda: records.put(deal()), daemon=True)
    child.start()
    theirs = records.get(timeout=60)
    child.join()
    return deal(), theirs


@can_fork
def test_an_unseeded_generator_deals_other_hands_after_a_fork_and_shows_no_state():
    assert len(set(deal_in_a_fork(goraku.Rng()))) == 2
    assert len(set(deal_in_a_fork(goraku.Rng(1)))) == 1
    assert repr(goraku.Rng()) == "Rng()"


@can_fork
def test_a_fork_can_play_though_another_thread_was_in_a_call():
    state, done = played("goita", 1), threading.Event()

    def keep_busy():
        while not done.is_set():
            state.record()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(keep_busy)
        try:
            for seed in range(5):
                ours, theirs = deal_in_a_fork(goraku.Rng(seed))
                assert ours == theirs
        finally:
            done.set()
