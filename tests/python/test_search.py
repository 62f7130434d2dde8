import copy
import pickle

import pytest
from support import dealt, played

import goraku
from goraku import _abi
from goraku._calls import new_handle
from goraku._library import lib


def ending(game):
    """A position with a real choice, which is quick to solve."""
    state = played(game, 4)
    while len(state.legal_moves) < 3:
        state.undo()
    return state


def test_a_best_line_is_legal_and_keeps_the_value(game):
    state, solver = ending(game), goraku.Solver(1 << 20)
    line = solver.best_line(state)
    assert solver.value(state, str(line[0])) == solver.value(state)
    assert max(solver.values(state).values()) == solver.value(state)
    for move in line:
        state.push(move)
    assert state.turn is None


def test_a_search_stops_at_its_limit_or_when_told():
    solver = goraku.Solver(4096, node_limit=10)
    with pytest.raises(goraku.SearchStoppedError) as caught:
        pickle.loads(pickle.dumps(solver)).value(dealt())
    assert caught.value.name == "node-limit"
    with pytest.raises(goraku.SearchStoppedError) as caught:
        goraku.Solver(4096, stop=lambda: True).value(dealt())
    assert caught.value.name == "cancelled"
    with pytest.raises(ZeroDivisionError):
        goraku.Solver(4096, stop=lambda: 1 / 0).value(dealt())


def test_a_solver_refuses_views_illegal_moves_and_no_mover():
    solver = goraku.Solver(4096)
    for call in (solver.value, solver.values, solver.best_line):
        with pytest.raises(TypeError, match="needs a State"):
            call(dealt().view(2))
        with pytest.raises(goraku.RuleError):
            call(goraku.Goita())
    with pytest.raises(goraku.IllegalMoveError):
        solver.value(dealt(), "p")


@pytest.mark.parametrize("name", goraku.BOTS)
def test_a_bot_repeats_from_its_seed_however_its_thinking_is_sliced(game, name):
    state, bot = played(game, 1, 1), goraku.Bot(name, seed=3, iterations=40)
    for _ in range(3):
        analysis = copy.copy(bot).analyse(state.view())
        while analysis.think(7):
            pass
        assert set(analysis.values) == set(state.legal_moves)
        assert all(0 <= value <= 1 for value in analysis.values.values())
        assert bot.choose(state) is analysis.best_move
        state.push(analysis.best_move)


def test_a_bot_plays_as_one_of_the_same_seed_does_in_c():
    in_c, bot = new_handle(_abi.Bot, lib.bot_free), goraku.Bot("random", 2**64 - 1)
    assert lib.bot_new(b"random", bot.seed, None, in_c) == 0
    view = dealt().view()
    moves = [lib.bot_choose(in_c, view._view, 0) for _ in range(20)]
    assert [bot.choose(view) for _ in moves] == moves


def test_a_clock_cuts_thinking_short():
    analysis = goraku.Bot("strong", 1, iterations=10**9).analyse(dealt())
    assert analysis.think(seconds=0) > 0
    assert analysis.best_move in dealt().legal_moves


def test_a_bot_refuses_what_it_cannot_play():
    with pytest.raises(goraku.ArgumentError, match="random, quick, strong"):
        goraku.Bot("best")
    for position, rule in (dealt().view(2), "not-your-turn"), (goraku.Goita(), "chance-due"):
        with pytest.raises(goraku.RuleError) as caught:
            goraku.Bot("quick").choose(position)
        assert caught.value.name == rule
