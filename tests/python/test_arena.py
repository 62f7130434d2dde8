import math
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import goraku
from goraku import _statistics
from goraku.arena import compare


def lowest(view):
    return view.legal_moves[0]


def test_the_result_is_the_same_on_any_executor(game):
    def result(executor):
        return compare(game, lowest, "easy", pairs=4, seed=7, executor=executor, keep_records=True)

    alone = result(None)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2) as processes:
        assert result(threads) == result(processes) == alone
    assert alone != compare(game, lowest, "easy", pairs=4, seed=8, keep_records=True)
    assert alone.wins + alone.draws + alone.losses == 8


def test_both_games_of_a_pair_get_the_same_hands_whoever_deals():
    def deals(record):
        match = goraku.State.from_record(record)
        return [match.dealt(event.step) for event in match.events() if event.type == "dealt"]

    dealers_differ = False
    for pair in compare("goita", lowest, "random", pairs=3, keep_records=True).pairs:
        assert [game.side for game in pair] == [1, 2]
        for one, other in zip(*(deals(game.record) for game in pair), strict=False):
            assert one[0] == other[0]
            dealers_differ |= one[1] != other[1]
    assert dealers_differ


def test_a_player_against_itself_comes_out_exactly_level(game):
    result = compare(game, lowest, lowest, pairs=5)
    assert (result.score.value, result.points.value, result.better) == (0.5, 0, None)
    assert str(result).endswith("These games do not show which is better.")


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_the_verdict_names_the_better_player_either_way_round(episode):
    settings = {"pairs": 40, "episode": episode, "target": 50}
    assert compare("goita", "quick", "random", **settings).verdict == "quick is better."
    result = compare("goita", "random", "quick", names=("old", "new"), **settings)
    assert (result.better, result.verdict) == (1, "new is better.")


@pytest.mark.parametrize("episode", ["deal", "game"])
def test_one_pair_shows_nothing(episode):
    assert compare("goita", "quick", "random", pairs=1, episode=episode).better is None


def test_an_agent_has_only_its_own_seats_view_and_may_spoil_it():
    seats = []

    def spoiler(view):
        assert isinstance(view, goraku.View)
        assert view.viewer == view.turn
        seats.append(view.viewer)
        move = lowest(view)
        view.undo()
        return str(move)

    partner = goraku.Bot("strong", iterations=2)
    result = compare("goita", (spoiler, partner), "random", pairs=2, episode="deal")
    assert list(dict.fromkeys(seats)) == [1, 2, 3, 4]
    assert result.names == ("spoiler with strong:2", "random")
    assert (
        result.pairs == compare("goita", (lowest, partner), "random", pairs=2, episode="deal").pairs
    )


def test_an_illegal_move_is_raised_with_its_place():
    with (
        ThreadPoolExecutor(1) as pool,
        pytest.raises(goraku.IllegalMoveError, match="pair 0, seat"),
    ):
        compare("yose", lambda view: 66, "random", executor=pool)
    with pytest.raises(TypeError, match=r"pair 0, seat .* gave None"):
        compare("yose", lambda view: None, "random")


@pytest.mark.parametrize(
    ("player", "message"),
    [("best", "unknown bot"), (("quick", "easy"), "1 seats, not 2"), (3, "expected a Bot")],
)
def test_a_mistaken_player_is_refused_at_once(player, message):
    with pytest.raises((goraku.ArgumentError, TypeError), match=message):
        compare("yose", player, "random")


def test_the_intervals_are_those_of_the_tables():
    assert _statistics.mean(range(11)) == pytest.approx((5, 5 - 2.228, 5 + 2.228), abs=1e-3)
    assert _statistics.mean([3]) == (3, -math.inf, math.inf)
    assert _statistics.share([1] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_an_interval_holds_the_truth_about_95_times_in_100():
    rng, held = random.Random(1), 0
    for _ in range(500):
        _, low, high = _statistics.share(rng.choices([0, 0.5, 1], [1, 6, 3], k=40))
        held += low <= 0.6 <= high
    assert 465 <= held <= 490
