"""What the bots know: odds, sure wins, and the review of a move."""

import pickle

import pytest
from support import dealt, played

import goraku
from goraku import goita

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


LAST_LANCE = "xxxxxxxx,2344xxxx,12224678,xxxxxxxx,s2,2x4,342,4p,1p,224,3p,4p,1p,2x3,382,4p,1p,2p"


def test_a_sure_win_of_the_match_is_certain_and_the_verdict_says_when_it_is_let_go():
    view, bot = goraku.View.from_record(LAST_LANCE, start=(110, 100)), goraku.Bot("strong", 1, 50)
    best = bot.choose(view)
    points = view.sure_points(best)
    assert (points >= 40, view.sure_points("321"), view.win_chance(1)) == (True, 0, 1)
    assert "sure" in view.hint_text(best)
    assert not view.hint_text(best, "ja").isascii()
    kept, lost = bot.review(view, best), bot.review(view, "21")
    assert (kept.grade, kept.value, kept.sure_points) == ("good", 1, points)
    assert (lost.sure_points, lost.value < 1) == (0, True)
    assert lost.most_sure_points == max(map(view.sure_points, view.legal_moves))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzles_one_best_move_wins_against_the_toughest_defence(level):
    view = goita.puzzle(level, 1, target=200)
    assert view == goita.puzzle(level, 1, goraku.Rules("goita", target=200))
    assert len(view.hand(1)) == 2 + 2 * level
    *_, second, goal = sorted(map(view.sure_points, view.legal_moves))
    assert second < goal
    while view.turn:
        pick = max if view.turn == view.viewer else min
        view.push(pick(view.possible_moves, key=view.sure_points))
    assert view.scores[0] >= goal


def test_sure_points_and_hints_refuse_what_they_cannot_judge():
    for call in (dealt().view().sure_points, dealt().view().hint_text):
        with pytest.raises(goraku.IllegalMoveError, match="king"):
            call("18")
    with pytest.raises(goraku.ArgumentError, match="spectator"):
        dealt().view(0).sure_points("x3")
    with pytest.raises(goraku.ArgumentError, match="from 1 to 3"):
        goita.puzzle(4)
    with pytest.raises(goraku.ArgumentError):
        goita.puzzle(rules=goraku.Rules("yose"))
    assert played("yose", 1, 1).view().hint_text("raise") == ""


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
