import re
from pathlib import Path

import pexpect
import pytest
from program import PROGRAM, environment, output, refusal, run

# Nobody can ever afford the star, and nobody can score.
DULL_DECK = """\
[deck]
format = 1
name = Dull
[card extra]
copies = 5
cost = 0
[card star]
cost = 20
show.gives = 1 point
"""


def figure(report, label):
    """A line's value, and the two ends of its interval."""
    match = re.search(rf"^{label}.*? ([-+\d.]+)%? +\((\S+) to (\S+)\)", report, re.MULTILINE)
    return tuple(map(float, match.groups()))


@pytest.mark.parametrize("game", [["goita"], ["goita", "--matches"], ["yose"]], ids=" ".join)
def test_results_depend_on_the_seed_and_not_on_the_threads(game):
    arena = ["arena", *game, "quick", "random", "--games", 40]
    report = output(*arena, "--threads", 1)
    assert report == output(*arena, "--threads", 5) == output(*arena)
    assert report.splitlines()[1:] != output(*arena, "--seed", 1).splitlines()[1:]


@pytest.mark.parametrize("game", ["goita", "yose"])
def test_the_better_bot_wins_from_either_place(game):
    first = output("arena", game, "quick", "random", "--games", 400)
    second = output("arena", game, "random", "quick", "--games", 400)
    assert figure(first, "A: quick wins")[1] > 50
    assert figure(second, "B: quick wins")[1] > 50
    assert figure(first, "points")[1] > 0 > figure(second, "points")[2]


def test_each_deal_is_won_lost_or_redealt():
    report = output("arena", "goita", "random", "--games", 999, "--set", "start=100 0")
    assert report.startswith("goita: 1000 deals")
    shares = [figure(report, label)[0] for label in ("A:", "B:", "redealt")]
    assert sum(shares) == pytest.approx(100)


def test_intervals_hold_the_truth_about_19_times_in_20():
    reports = [output("arena", "goita", "random", "--games=60", "--seed", n) for n in range(200)]
    covered = [
        figure(report, "points")[1] <= 0 <= figure(report, "points")[2] for report in reports
    ]
    assert 180 <= sum(covered) <= 198


def test_a_share_of_nothing_has_wilsons_interval_for_its_pairs():
    Path("dull.ini").write_text(DULL_DECK)
    report = output("arena", "yose", "random", "--deck", "dull.ini", "--games", 200)
    assert figure(report, "ends early on a lead") == (0, 0, 3.7)


def test_the_deck_report_names_what_is_wrong_with_a_deck():
    Path("dull.ini").write_text(DULL_DECK)
    report = output("arena", "yose", "strong:5", "--deck", "dull.ini", "--games", 20)
    assert "Deck: Dull" in report
    assert re.search(r"ends early on a lead .* too low", report)
    assert re.search(r"^star +0\.0% +100\.0% +0\.0% +-$", report, re.MULTILINE)
    assert "\nstar was never hired.\nstar never showed.\n" in report


def test_a_bad_deck_is_refused_at_its_place():
    Path("bad.ini").write_text(DULL_DECK.replace("cost = 0", "cots = 0"))
    assert "bad.ini: line 6, column 1: " in refusal("arena", "yose", "--deck", "bad.ini")


def test_progress_is_drawn_on_a_terminal_only():
    arena = ["arena", "goita", "random", "--games", "10"]
    assert run(*arena).err == ""
    screen = pexpect.spawn(PROGRAM, arena, env=environment(TERM="xterm")).read()
    assert b"] 8/10\r\033[K" in screen


def verdict(*args):
    return output("arena", *args).splitlines()[-1]


@pytest.mark.parametrize("game", [["goita"], ["goita", "--matches"], ["yose"]], ids=" ".join)
def test_the_verdict_names_the_better_bot_only_if_the_interval_does(game):
    assert verdict(*game, "quick", "random").startswith("Verdict: A (quick) is the better")
    assert verdict(*game, "random", "quick").startswith("Verdict: B (quick) is the better")
    assert "too close to call" in verdict(*game, "quick", "random", "--games=2")
    assert "the same bot" in verdict(*game, "random", "--games=2")


def test_the_verdict_on_deals_agrees_with_the_interval_of_points():
    called = set()
    for seed in range(30):
        report = output("arena", "goita", "medium", "random", "--games=6", "--seed", seed)
        _, low, high = figure(report, "points")
        called.add("better" in report)
        assert ("better" in report) == (not low <= 0 <= high)
    assert called == {True, False}


def test_cards_shows_what_each_hire_was_worth():
    Path("deck.ini").write_text(DULL_DECK + "[card ace]\ncost = 1\nshow.gives = 5 points\n")
    report = output("arena", "yose", "quick", "--deck=deck.ini", "--cards")
    rows = {row[0]: row[1:] for row in map(str.split, report.split("worth")[1].splitlines()) if row}
    assert rows["star"] == ["0.0%", "-", "-", "-"]
    assert rows["extra"][2:] == ["0.00", "0.00"]
    _, wins, price, points = rows["ace"]
    assert (wins, price) == ("100.0%", "1.00")
    assert float(points) >= 5
