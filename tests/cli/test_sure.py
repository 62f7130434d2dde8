"""Sure wins: solve --sure, --hand, puzzles, and what hints and reviews say of them."""

import json
import re

import pytest
from program import YOSE, output, position, refusal, run

FOUR_LANCES = "11122228,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1"
AT_140 = "--set=start=140 140"
# Seat 1 is sure of the match by 1p and 185. 182 nearly always wins, and can lose.
NEARLY = "11234588,11112335,11134467,12245567,s3,334,4p,141,215,3p,456,1p,2p,364,4p,1p,2p,317,474"


def sure_points(*args, **keywords):
    rows = [line.split() for line in output("solve", "--sure", *args, **keywords).splitlines()]
    return [(move, int(points)) for move, points in rows]


def test_sure_points_come_best_first_in_lines_json_and_words():
    proved = sure_points(FOUR_LANCES)
    assert proved == [("112", 50), ("122", 50), ("111", 40), ("121", 20), ("182", 20), ("181", 0)]
    found = json.loads(output("solve", "--sure", "--json", FOUR_LANCES))
    assert [(move["move"], move["value"]) for move in found["moves"]] == proved
    words = output("solve", "--sure", "--words", FOUR_LANCES)
    assert words.startswith("112  pawn face down, attack with lance\n  It is sure of 50 points.")
    assert words.endswith("attack with pawn\n  It is sure of no points.\n")


def test_sure_points_need_goita_and_the_movers_view():
    assert "Goita" in refusal("solve", "--sure", YOSE)
    assert "seat 2, which is to move" in refusal("solve", "--sure", FOUR_LANCES + ",112")


@pytest.mark.parametrize(
    "hand",
    [
        "ししし香香香香王",
        "82221211",
        "1-1-1-2-2-2-2-8",
        "歩 歩 歩　香、香、香,香・玉",
        "Pawn, pawn, p, lance l l l KING",
    ],
)
@pytest.mark.parametrize("command", [["solve", "--sure"], ["hint", "--bot=strong:20"]], ids=str)
def test_a_hand_alone_is_that_of_the_seat_that_leads(command, hand):
    assert output(*command, "--hand", hand) == output(*command, FOUR_LANCES)


def test_a_hand_of_five_pawns_is_played_on_with_a_note():
    result = run("solve", "--sure", "--hand=11111234")
    assert result.out.startswith("1")
    assert "note: the hand has five pawns" in result.err


@pytest.mark.parametrize(
    "hand",
    ["しし香", "111222289", "1112222x", "22222111", "1112222龍", "11122228#", "11111123"],
)
def test_a_hand_that_cannot_lead_is_refused(hand):
    assert refusal("hint", "--hand", hand).startswith("goraku: --hand: ")


@pytest.mark.parametrize("hand", ["し2香2馬金飛王", "し２香２馬金飛王", "p2 l2 kn g r ki", " "])
def test_a_count_in_a_hand_is_not_taken_for_a_piece(hand):
    assert "no counts" in refusal("hint", "--hand", hand)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzle_is_a_view_with_one_best_move(level):
    puzzle, other = (output("puzzle", "--level", level, "--seed", seed) for seed in (1, 2))
    assert other != puzzle == output("puzzle", "--level", level, "--seed", 1)
    assert len(position(puzzle)["seats"][0]["hand"]) == 2 + 2 * level
    best, second, *_ = points = [points for _, points in sure_points("-", stdin=puzzle)]
    assert best > second
    assert points[-1] == 0


def test_a_puzzle_keeps_its_options():
    assert "last-king = forbidden" in output("puzzle", "--set=last-king=forbidden")


def test_a_hint_says_why_and_gives_100_percent_only_to_what_is_proved():
    hint = output("hint", AT_140, NEARLY)
    assert hint.split()[0] in ("1p", "185")
    assert sorted(re.findall(r"100\.0% +(\w+).*\n +It is sure of", hint)) == ["185", "1p"]
    assert hint.count("100.0%") == 2


def test_a_hint_during_play_does_so_too():
    screen = output("play", "--seed=1", AT_140, NEARLY, stdin="hint\n")
    chances = re.findall(r"\((\d+)%\)\n *(It is sure of)?", screen)
    assert chances[:2] == [("100", "It is sure of")] * 2
    assert int(chances[2][0]) < 100


@pytest.mark.parametrize(("move", "points"), [("1p", 20), ("182", 0)])
def test_a_review_tells_of_a_sure_win_whether_it_is_taken_or_let_go(move, points):
    review = ["review", "--seat=1", "--bot=strong:50", AT_140, f"{NEARLY},{move}"]
    verdict = json.loads(output(*review, "--json"))["moves"][-1]["known"]
    assert (verdict["sure_points"], verdict["most_sure_points"]) == (points, 20)
    assert (verdict["grade"] == "good") == (points > 0)
    assert "sure" in verdict["text"]
    assert verdict["text"] in " ".join(output(*review).split())
