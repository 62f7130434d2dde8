"""What the bots know: odds, and the review of a move."""

import pickle

import pytest
from support import dealt, played

import goraku

ENDING = "12345678,12345679,11112345,11112345,s1,113,231,311,414,145,256,3p,4p"


def test_the_two_sides_chances_add_up_for_any_viewer():
    state = played("yose", 1, 9)
    for viewer in (goraku.SPECTATOR, *state.rules.seats):
        view = state.view(viewer)
        assert view.win_chance(1, 20) + view.win_chance(2, 20) == pytest.approx(1)
    state.forfeit(2)
    assert state.view(1).win_chance(1) == 1


def test_a_solvers_verdict_agrees_with_its_values():
    state, solver = goraku.State.from_record(ENDING), goraku.Solver(1 << 20)
    values = solver.values(state)
    best = max(values.values())
    assert min(values.values()) < best
    for move, value in values.items():
        verdict = solver.review(state, str(move))
        assert (verdict.exact, verdict.move, verdict.value) == (True, move, value)
        assert (values[verdict.best_move], verdict.loss) == (best, best - value)
        assert (verdict.grade == "good") == (value == best)


def test_a_review_in_slices_is_the_same_and_keeps_its_words(game):
    state = played(game, 2, 1)
    move = state.legal_moves[-1]
    verdict = goraku.Bot("easy", 1, 60).review(state, move)
    analysis = goraku.Bot("easy", 1, 60).analyse(state.view(), move)
    while analysis.think(7):
        pass
    assert analysis.verdict == verdict
    assert verdict.move == move
    assert 0 <= verdict.value <= verdict.best_value <= 1
    words = verdict.text("ja")
    state.push(move)
    assert pickle.loads(pickle.dumps(verdict)).text("ja") == words != str(verdict)


def test_an_illegal_move_is_not_reviewed():
    for judge in (goraku.Bot(), goraku.Solver(4096)):
        with pytest.raises(goraku.IllegalMoveError, match="king"):
            judge.review(dealt(), "18")
    with pytest.raises(goraku.Error, match="give analyse"):
        _ = goraku.Bot().analyse(dealt()).verdict


OPENING = "12345678,12345679,11112345,11112345,s1,113"


def test_a_belief_places_every_hidden_piece_somewhere():
    belief = goraku.GoitaBelief(goraku.Goita.from_record(OPENING).view(2))
    rook = goraku.Piece.ROOK
    assert (belief.holds(2, rook), belief.holds(2, rook, at_least=2)) == (1, 0)
    face_down = belief.played(1, 0)
    assert sum(face_down.values()) == pytest.approx(1, abs=0.001)
    in_hand = sum(belief.holds(seat, rook) for seat in (1, 3, 4))
    assert in_hand + face_down[rook] == pytest.approx(1, abs=0.001)
    assert belief.played(1, 1)[goraku.Piece.KNIGHT] == 1


def test_a_belief_outlives_its_view_and_its_samples_give_that_view():
    view = goraku.Goita.from_record(OPENING).view(2)
    belief, before = goraku.GoitaBelief(view), view.copy()
    view.push("p")
    assert belief.sample(1).view(2) == before
    assert belief.sample(1) == pickle.loads(pickle.dumps(belief)).sample(1) != belief.sample(2)


def test_a_belief_refuses_what_it_cannot_judge():
    state = goraku.Goita.from_record(OPENING)
    for position, name in [(goraku.Yose().view(1), "wrong-game"), (state, "open-view")]:
        with pytest.raises(goraku.Error) as refusal:
            goraku.GoitaBelief(position)
        assert refusal.value.name == name
    with pytest.raises(goraku.ArgumentError):
        goraku.GoitaBelief(state.view(2)).played(1, 2)
