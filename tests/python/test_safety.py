"""No use of the package may crash the interpreter, wrap an integer or ignore Ctrl-C."""

import contextlib
import gc
import inspect
import signal
import threading
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import HANDS, ROOT, dealt, played

import goraku
from goraku import goita

INTEGER_CALLS = {
    "push": lambda n: dealt().push(n + 1),
    "push's seat": lambda n: dealt().push("13", n),
    "view": lambda n: dealt().view(n),
    "new view": lambda n: goraku.View("goita", n),
    "forfeit": lambda n: dealt().forfeit(n),
    "events": lambda n: dealt().events(n),
    "mask_move": lambda n: dealt().mask_move("13", n),
    "describe": lambda n: dealt().describe(n),
    "perft": lambda n: dealt().perft(n),
    "observation": lambda n: dealt().observation(n),
    "hand": lambda n: dealt().hand(n),
    "played": lambda n: dealt().played(n),
    "dealt": lambda n: dealt().dealt(n),
    "dealer": lambda n: goraku.Goita().deal(HANDS, n),
    "ring": lambda n: goraku.Goita().deal_ring(goita.shuffle_ring(1), n, 1),
    "side": lambda n: goraku.Rules("goita").side(n),
    "notation": lambda n: goraku.Rules("goita").notation(0, n),
    "play": lambda n: goraku.Rules("goita").play(n, 1),
    "finish_points": lambda n: goita.finish_points(n),
    "hand_points": lambda n: goita.hand_points([n] * 8),
    "sure_points": lambda n: dealt().view().sure_points(n),
    "hint_text": lambda n: dealt().view().hint_text(n),
    "level": lambda n: goita.puzzle(n, 1),
    "coins": lambda n: goraku.Yose().coins(n),
    "troupe": lambda n: goraku.Yose().troupe(n),
    "price": lambda n: goraku.Yose().price(1, n),
    "below": lambda n: goraku.Rng(1).below(n),
    "iterations": lambda n: goraku.Bot("quick", iterations=n),
    "think": lambda n: goraku.Bot("quick").analyse(dealt()).think(n),
}
LONG_INTEGER_CALLS = {
    "seed": goraku.Rng,
    "bot's seed": lambda n: goraku.Bot("quick", n),
    "playouts": lambda n: dealt().playouts(n),
    "node_limit": lambda n: goraku.Solver(4096, node_limit=n),
    "memory": lambda n: goraku.Solver(n + 4095),
}


@pytest.mark.parametrize("name", [*INTEGER_CALLS, *LONG_INTEGER_CALLS])
def test_an_integer_that_would_wrap_to_a_good_one_is_refused(name):
    call = (INTEGER_CALLS | LONG_INTEGER_CALLS)[name]
    wrap = 2**32 if name in INTEGER_CALLS else 2**64
    call(1)
    for number in (1 + wrap, 1 - wrap, 1 + wrap**500):
        with pytest.raises(goraku.Error):
            call(number)
    with pytest.raises(TypeError):
        call(1.0)


anything = st.one_of(
    st.integers(-1, 5),
    st.sampled_from([None, 2**31, 2**64 + 1, 1.5, b"\xff", "", "ja", "13", "hire", "open", HANDS]),
    st.text(max_size=5),
    st.lists(st.integers(-1, 9), max_size=8),
    st.builds(dealt),
    st.builds(lambda: goraku.Yose().view(1)),
)


@settings(max_examples=5)
@given(st.lists(st.lists(anything, max_size=3), min_size=8, max_size=8))
def test_any_method_given_anything_answers_or_raises_and_a_refusal_changes_nothing(tries):
    things = [played(game, 1, 5) for game in goraku.GAMES]
    things += [thing.view(1) for thing in things] + [thing.rules for thing in things]
    things += [goraku.Rng(1), goraku.Bot("quick"), goraku.Solver(4096, node_limit=100)]
    for thing in things:
        for name, method in inspect.getmembers(thing, inspect.ismethod):
            for arguments in tries if name[0] != "_" and name != "playouts" else ():
                before = thing.record() if isinstance(thing, goraku.Position) else None
                try:
                    method(*arguments)
                except (goraku.Error, TypeError):
                    assert before is None or thing.record() == before


def test_each_text_of_the_fuzzers_corpus_is_refused_or_reads_back_the_same():
    read = []
    for path in (ROOT / "tests/fuzz/corpus/records").iterdir():
        with contextlib.suppress(goraku.Error):
            read.append(goraku.State.from_record(path))
    assert read
    assert [goraku.State.from_record(state.record()) for state in read] == read


def test_parts_outlive_the_state_that_gave_them(game):
    state = goraku.State.from_record(played(game, 1, 5).record())
    view, headers, move, rules = state.view(), state.headers, state.legal_moves[0], state.rules
    analysis = goraku.Bot("strong", 1, 20).analyse(state)
    del state
    goraku.games._make_rules.cache_clear()
    gc.collect()
    headers["player.1"] = "Aki"
    assert analysis.think() == 0
    assert rules.move(str(move)) in view.legal_moves


def test_a_state_that_a_finaliser_brings_back_refuses_instead_of_crashing():
    saved = []

    class Keeper:
        def __del__(self):
            saved.append(self.state)

    keeper = Keeper()
    keeper.state, keeper.cycle = dealt(), keeper
    del keeper
    gc.collect()
    for call in (saved[0].record, saved[0].copy, saved[0].undo, lambda: saved[0].legal_moves):
        with pytest.raises(goraku.ArgumentError):
            call()


def test_a_stop_callback_cannot_enter_its_own_solver():
    solver = goraku.Solver(4096, stop=lambda: solver.value(dealt()))
    with pytest.raises(RuntimeError, match="middle of another call"):
        solver.value(dealt())


def step_with_slow_bots():
    vector = pytest.importorskip("goraku.vector")
    slow = goraku.Bot("strong", iterations=2**31 - 1)
    vector.VectorEnv("goita", 1000, bots={1: slow, 2: slow}).reset(1)


def solve_for_long():
    solver = goraku.Solver(4096)
    for seed in range(1000):
        with contextlib.suppress(goraku.RuleError):
            solver.value(played("goita", seed, 1))


ENDLESS = {
    "perft": lambda: dealt().perft(40),
    "playouts": lambda: dealt().playouts(2**60),
    "bot": lambda: goraku.Bot("strong", iterations=2**31 - 1).choose(dealt()),
    "solver": solve_for_long,
    "batch": step_with_slow_bots,
}


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", ENDLESS)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(name):
    # The timer needs the GIL to send its signal.
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt):
            ENDLESS[name]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


def test_dropped_objects_give_their_memory_back(game):
    def churn(times):
        for seed in range(times):
            state = played(game, seed, 3)
            state.copy().view(1).sample(1).events()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        settled = churn(20)
        assert churn(100) - settled < 2000
    finally:
        tracemalloc.stop()
