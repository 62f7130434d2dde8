"""perft, solve, hint, review and bench."""

import json
import re
from pathlib import Path

import pytest
from program import (
    CASES,
    DEAL,
    FINISHED,
    OPENING,
    PROGRAM,
    YOSE,
    goita,
    output,
    position,
    record,
    refusal,
    run,
    watched_game,
)

# Seat 3 can hold its loss to 40 points, but 382 loses 50.
MIDGAME = "11244556,12234569,11123378,11113457,s3,371,411,115,2p,3p,4p,145,252,3p,4p,124,2p"


def test_perft_to_depth_0_counts_the_position_itself():
    assert output("perft", 0, DEAL) == "1\n"


def test_perft_lists_each_first_move():
    replies = len(position(OPENING + ",1p")["legal"])
    assert output("perft", 2, OPENING) == f"1p {replies}\n{replies}\n"


def test_solve_lists_the_best_first_each_with_a_line_that_scores_its_value():
    rows = [line.split() for line in output("solve", MIDGAME).splitlines()]
    assert [int(row[1]) for row in rows] == [-40, -40, -40, -50]
    for move, value, *line in rows:
        ours, theirs = position(",".join([MIDGAME, move, *line]))["scores"]
        assert ours - theirs == int(value)


@pytest.mark.parametrize("command", [["solve"], ["perft", "1"], ["play"]])
def test_a_goita_view_is_refused_where_all_hands_are_needed(command):
    assert "view" in refusal(*command, "-", stdin=record(OPENING, "--seat", "1"))


def test_a_yose_view_hides_nothing_that_perft_needs():
    assert output("perft", 3, "-", stdin=record(YOSE, "--seat", "0")) == output("perft", 3, YOSE)


@pytest.mark.parametrize("deck", ["edo-1", "edo-2", CASES / "likely-cards-1.ini"], ids=str)
def test_a_yose_view_is_resumed_as_the_game_that_it_shows(deck):
    for seed in range(5):
        whole = watched_game("yose", seed, "--deck", deck)
        view = record(whole.replace("yose\n", "yose\nplayer.2 = Aki\n", 1), "--seat=1")
        output("play", "-", "--save", seed, stdin=view)
        assert record(Path(str(seed)).read_text(encoding="utf-8"), "--seat=1") == view


def test_a_yose_view_keeps_its_forfeit_and_gains_no_order_of_the_cards():
    view = record(YOSE.replace("[deck]", "forfeit 2\n[deck]"), "--seat=1")
    output("play", "-", "--save=saved", stdin=view)
    assert record(Path("saved").read_text(encoding="utf-8"), "--seat=1") == view
    assert "chance" in refusal("solve", "-", stdin=record(YOSE, "--seat=1"))


def test_solve_refuses_yose_while_chance_remains():
    assert "chance" in refusal("solve", YOSE)


@pytest.mark.parametrize("command", ["solve", "hint"])
@pytest.mark.parametrize(
    ("text", "cause"), [(FINISHED, "a deal"), (goita(DEAL, "forfeit 1"), "over")]
)
def test_a_position_with_no_mover_is_refused(command, text, cause):
    assert cause in refusal(command, "-", stdin=text)


@pytest.mark.parametrize("bot", ["random", "easy", "medium", "quick", "strong:50"])
@pytest.mark.parametrize("text", [MIDGAME, YOSE])
def test_a_hint_is_a_legal_move_that_the_movers_view_alone_decides(bot, text):
    state = position(text)
    view = record(text, "--seat", state["to_move"])
    hint = output("hint", "--bot", bot, "--seed", 3, "-", stdin=text)
    choice, *rest = hint.splitlines()
    ranking = [line for line in rest if re.match(r" +\d+\.\d", line)]
    assert choice == ranking[0].split()[1]
    assert sorted(line.split()[1] for line in ranking) == sorted(state["legal"])
    assert hint == output("hint", "--bot", bot, "--seed", 3, "-", stdin=view)


def test_the_seed_changes_a_random_hint():
    assert len({output("hint", "--bot=random", "--seed", n, DEAL)[:3] for n in range(5)}) > 1


def test_a_hint_needs_the_movers_view():
    assert "seat 1" in refusal("hint", "-", stdin=record(DEAL, "--seat", "2"))


def test_odds_follow_the_hint_and_add_up():
    plain, odds = (output("hint", "--bot=quick", *args, DEAL) for args in ([], ["--odds"]))
    assert odds.startswith(plain)
    ours, theirs = re.search(r"Seat 3 (\d+)%, Seat 2 and Seat 4 (\d+)%", odds).groups()
    assert int(ours) + int(theirs) == 100
    rows = re.findall(r"^  Seat (\d)((?: +\d+%){8})$", odds, re.MULTILINE)
    assert [seat for seat, _ in rows] == ["2", "3", "4"]
    # Seat 1 has one rook, so just one of them has the other.
    rooks = [int(row.split()[6].rstrip("%")) for _, row in rows]
    assert sum(rooks) == pytest.approx(100, abs=3)


def test_odds_are_shown_for_any_seat_and_depend_on_no_secret():
    other = OPENING.replace("12345679,11112345,11112345", "12345679,11112344,11112355")
    shown = output("show", "--odds", "--seat=2", OPENING)
    assert shown == output("show", "--odds", "--seat=2", other)
    assert re.search(r"Seat 1, play 1 \(with the knight\): \w+ \d+%", shown)
    assert "Chance of winning" in output("show", "--odds", YOSE)
    assert "Seat 3 0%" in output("show", "--odds", "--seat=0", goita(DEAL, "forfeit 1"))


def review(text, *args):
    """With each run of spaces and line ends as one space."""
    return " ".join(output("review", "--bot", "strong:100", *args, "-", stdin=text).split())


def test_review_marks_a_move_that_loses_points_with_open_hands():
    marked = review(goita("player.3 = Aki", MIDGAME + ",382")).split("deal 1, move 13, ")[1]
    assert marked.startswith("seat 3 (Aki): 382 ")
    assert re.search(r"nothing hidden: A mistake.*-50 points.*Better: .*king.*-40 points", marked)


def test_review_passes_a_best_move_with_open_hands():
    assert "nothing hidden:" not in review(MIDGAME + ",3p").partition("move 13, ")[2]


def test_review_marks_a_seat_that_passes_up_the_match():
    text = goita("start = 140 140", FINISHED.removesuffix(",144") + ",1p")
    assert re.search(
        r"move 13, seat 1: 1p pass by what it knew: A blunder.*Better: .*silver",
        review(text, "--seat", "1"),
    )


def test_a_review_of_a_view_keeps_to_the_viewer():
    text = review(MIDGAME + ",382", "--seat", "3")
    assert text == review(record(MIDGAME + ",382", "--seat", "3"))
    assert "hidden" not in text
    assert set(re.findall(r"seat (\d)", text)) == {"3"}
    assert "spectator" in refusal("review", "--seat", "0", MIDGAME)


def test_review_solves_the_end_of_a_game_of_yose():
    deck = "[deck]\nformat=1\nname=Tiny\n[card a]\ncopies=4\ncost=1\nshow.gives=1 point\n"
    with open("tiny.ini", "w") as file:
        file.write(deck)
    text = review(watched_game("yose", 2, "--deck", "tiny.ini"))
    assert re.search(r"nothing hidden: A (mistake|blunder).*Better: ", text)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_solve_gives_the_same_lines_as_json_and_in_words(language):
    solved = json.loads(output("solve", "--json", "--lang", language, MIDGAME))
    assert (solved["game"], solved["to_move"]) == ("goita", 3)
    assert [
        [move["move"], str(move["value"]), *(reply["move"] for reply in move["line"])]
        for move in solved["moves"]
    ] == [line.split() for line in output("solve", MIDGAME).splitlines()]
    paragraphs = output("solve", "--words", "--lang", language, MIDGAME).split("\n\n")
    for move, paragraph in zip(solved["moves"], paragraphs, strict=True):
        heading, value, *replies = paragraph.splitlines()
        assert heading == f"{move['move']}  {move['text']}"
        assert f"{move['value']:+}" in value
        assert [line.split(": ")[1] for line in replies] == [r["text"] for r in move["line"]]


def test_review_as_json_has_every_choice_with_both_verdicts():
    name = 'A"k\\i'
    found = json.loads(review(goita(f"player.3 = {name}", MIDGAME + ",382"), "--json"))
    last = found["moves"][-1]
    assert [last[key] for key in ("step", "deal", "number", "seat")] == [14, 1, 13, 3]
    assert (last["move"], last["known"]["grade"] != "forced") == ("382", True)
    exact = last["exact"]
    assert [exact[key] for key in ("value", "best_value", "loss")] == [-50, -40, 10]
    assert (exact["grade"], exact["best_move"]) == ("mistake", "381")
    assert exact["best_text"] in exact["text"]
    seat = found["seats"][2]
    own = [move["exact"]["grade"] for move in found["moves"] if move["seat"] == 3]
    assert seat["name"] == name
    assert seat["exact"] == {
        "judged": len(own),
        "mistakes": own.count("mistake"),
        "blunders": own.count("blunder"),
    }


def test_a_seats_review_has_the_verdicts_of_the_whole_review():
    whole, own = (json.loads(review(MIDGAME, "--json", *args)) for args in ([], ["--seat=1"]))
    assert own["moves"] == [{**move, "exact": None} for move in whole["moves"] if move["seat"] == 1]


def test_review_counts_a_deal_known_by_its_result():
    assert "deal 2, move 13, " in review(goita("won 3 40", MIDGAME + ",382"))


def test_bench_measures_both_games_both_ways_and_ends_with_the_signature():
    *rates, signature = output("bench").splitlines(keepends=True)
    assert re.fullmatch(r"signature [0-9a-f]{16}\n", signature)
    assert signature == output("bench", "--signature")
    pattern = r"(\w+) +(\w+) \w+ +[1-9]\d* \w+/s +[1-9]\d* moves/s\n"
    assert [re.fullmatch(pattern, line).groups() for line in rates] == [
        (game, way) for game in ("goita", "yose") for way in ("public", "bulk")
    ]


def test_a_game_of_thousands_of_moves_is_searched_on_a_small_stack() -> None:
    small = ("-c", 'ulimit -s 96 && exec "$0" "$@"', PROGRAM)
    game = CASES / "deep-yose.goraku"
    assert output(*small, "hint", "--bot", "strong:64", game, program="/bin/sh")
    solved = run(*small, "solve", game, program="/bin/sh")
    assert solved.status == 1
    assert "400 moves" in solved.err
