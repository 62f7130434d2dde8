import pytest
from program import (
    DEAL,
    FINISHED,
    FIVE_PAWNS,
    OPENING,
    SIX_PAWNS_AND_A_PAIR,
    goita,
    output,
    position,
    record,
    refusal,
    run,
    watched_game,
)


def convert(to, text, *args):
    return run("convert", "--to", to, *args, "-", stdin=text)


def test_history_strings_tell_the_kings_apart():
    both_eights = "12345678,12345678,11112345,11112345,s1,113,284"
    assert convert("history", both_eights).out == DEAL + ",113,294\n"


@pytest.mark.parametrize("seed", range(12))
def test_a_match_survives_each_format(seed):
    match = watched_game("goita", seed, "--set", "six-shi-pair=double")
    kifu = output("convert", "--to", "kifu", "-", stdin=match)
    assert position(kifu)["scores"] == position(match)["scores"]
    assert convert("history", kifu).out == convert("history", match).out
    assert record(match) == match


@pytest.mark.parametrize(
    ("to", "text", "lost"),
    [
        ("history", goita("target = 200", OPENING), "the option target = 200"),
        ("history", goita("player.2 = Aki", OPENING), "the players' names"),
        ("history", goita("meta.date = today", OPENING), "the meta keys"),
        ("history", goita(OPENING, "forfeit 1"), "the forfeit"),
        (
            "history",
            goita("viewer = 0", "11111125,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1"),
            "whose view this is",
        ),
        ("history", goita(FIVE_PAWNS + ",3r", OPENING), "redealt deals"),
        ("kifu", goita("six-shi-pair = double", OPENING + ",1p"), "the last passes"),
        (
            "kifu",
            goita("six-shi-pair = double", FIVE_PAWNS + ",3c"),
            "the last answer to five pawns",
        ),
        ("kifu", goita("six-shi-pair = double", FIVE_PAWNS + ",3r", OPENING), "redealt deals"),
        ("kifu", OPENING, "the option six-shi-pair = single"),
    ],
)
def test_what_a_format_cannot_hold_is_noted(to, text, lost):
    result = convert(to, text)
    assert result.status == 0
    assert result.err.endswith(f" cannot hold {lost}\n")


@pytest.mark.parametrize(
    ("to", "text"),
    [
        ("record", goita("target = 200", "meta.a = b", OPENING, "forfeit 2")),
        ("history", FINISHED + "\n" + OPENING + ",1p"),
        ("kifu", goita("six-shi-pair = double", "start = 20 40", "player.1 = Aki", FINISHED, DEAL)),
    ],
)
def test_nothing_is_noted_when_nothing_is_lost(to, text):
    result = convert(to, text)
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    ("to", "text", "cause"),
    [
        ("history", goita("start = 10 0", DEAL), "start = 10 0"),
        ("history", goita("six-shi-pair = double", SIX_PAWNS_AND_A_PAIR), "six-shi-pair = double"),
        ("kifu", goita(SIX_PAWNS_AND_A_PAIR), "six-shi-pair = single"),
        ("history", goita("target = 200", *[FINISHED] * 6), "target = 200"),
        ("kifu", goita("target = 200", *[FINISHED] * 6), "target = 200"),
        ("kifu", goita("target = 200", "start = 140 0", FINISHED, DEAL), "target = 200"),
        ("kifu", goita("target = 200", "start = 160 0", FINISHED), "target = 200"),
        ("history", goita(), "no deal"),
        ("kifu", goita("viewer = 0"), "view"),
        ("history", "goraku 1 yose\n", "Goita"),
        ("kifu", "goraku 1 yose\n", "Goita"),
    ],
)
def test_what_would_read_back_differently_is_refused(to, text, cause):
    assert cause in refusal("convert", "--to", to, "-", stdin=text)


def test_a_seats_view_goes_into_a_history_string_and_back():
    string = convert("history", OPENING, "--seat", "2").out
    assert position(string) == position(OPENING, "--seat", "2")


def test_a_seat_is_not_told_of_meta_keys():
    with_meta = convert("history", goita("meta.seed = 7", OPENING), "--seat", "2")
    assert with_meta == convert("history", OPENING, "--seat", "2")


def match_with(*lines):
    return goita("six-shi-pair = double", *lines)


def test_a_kifu_holds_one_given_result_between_two_deals():
    match = record(match_with(FINISHED, "won 2 40", DEAL.replace("s1", "s2")))
    result = convert("kifu", match)
    assert result.err == ""
    assert record(result.out) == match


@pytest.mark.parametrize(
    ("to", "lines"),
    [
        ("history", [FINISHED, "won 1 40", DEAL]),
        ("kifu", ["won 1 40", DEAL]),
        ("kifu", [FINISHED, "won 1 40"]),
        ("kifu", [FINISHED, "won 1 10", DEAL]),
        ("kifu", [FINISHED, "won 1 20", "won 1 20", DEAL]),
        ("kifu", [FINISHED, "won 1 ten-shi"]),
    ],
)
def test_any_other_given_result_is_refused(to, lines):
    assert "`won` line" in refusal("convert", "--to", to, "-", stdin=match_with(*lines))


@pytest.mark.parametrize("option", ["ten-shi = 150", "pawn-hands = never"])
def test_a_house_rule_is_kept_by_a_record_and_noted_elsewhere(option):
    assert option in record(goita(option, OPENING))
    assert convert("history", goita(option, OPENING)).err.endswith(f"the option {option}\n")
