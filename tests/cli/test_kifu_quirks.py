"""Kifu as their writers really save them."""

import json
import re

import pytest
import yaml
from program import FINISHED, OPENING, goita, output, position, record, refusal, run
from test_kifu import HEADER, KIFU, NAMES, ONE_DEAL, edited

FIRST, SECOND = yaml.safe_load(KIFU)["log"]
FIVE = yaml.safe_load("""
hand: {p0: ししししし香馬銀, p1: しししし香馬銀金, p2: し香馬馬金金角飛, p3: 香銀銀金角飛王玉}
uchidashi: 0
score: [40, 20]
game: []
""")


def kifu(*deals):
    return json.dumps({"log": deals})


def converted(text):
    return run("convert", "--to=record", "-", stdin=text)


@pytest.mark.parametrize("points", [20, 30, 40, 50, 60, 80, 100])
@pytest.mark.parametrize("dealer", range(4))
def test_a_jump_in_the_score_is_a_win_on_pawns_by_the_next_dealer(dealer, points):
    score = [40, 20]
    score[dealer % 2] += points
    result = converted(kifu(FIRST, {**SECOND, "uchidashi": dealer, "score": score, "game": []}))
    assert f",144\nwon {dealer + 1} {points}\n" in result.out
    assert f"by seat {dealer + 1} for {points} points" in result.err


@pytest.mark.parametrize(
    "score", [[50, 20], [110, 20], [65, 20], [40, 50], [70, 50], [20, 20], [65576, 20]], ids=str
)
def test_any_other_jump_is_refused(score):
    text = kifu(FIRST, {**SECOND, "score": score})
    assert "deal 2: the score is" in refusal("show", "-", stdin=text)


def test_a_win_on_pawns_may_follow_a_redeal_and_a_changed_start():
    text = kifu(FIRST, FIVE, {**SECOND, "score": [70, 20]})
    assert ",3r\nwon 1 30\n" in record(text)
    assert position(text, "--set=start=0 0")["scores"] == [60, 0]
    assert record(output("convert", "--to=kifu", "-", stdin=text)) == record(text)


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("between", [[], [FIVE]], ids=["next deal", "a later deal"])
@pytest.mark.parametrize("moves", [SECOND["game"], []], ids=["played", "just dealt"])
def test_stale_rows_are_dropped_with_a_note(count, between, moves):
    result = converted(kifu(FIRST, *between, {**SECOND, "game": FIRST["game"][-count:] + moves}))
    assert result.out == record(kifu(FIRST, *between, {**SECOND, "game": moves}))
    assert "left over from an earlier deal" in result.err


def test_stale_rows_do_not_turn_a_redeal_into_a_deal_that_was_played():
    five = {**FIVE, "hand": {**FIVE["hand"], "p0": "ししししし香銀銀", "p3": "香馬銀金角飛王玉"}}
    stale = {**five, "game": FIRST["game"][-1:]}
    assert record(kifu(FIRST, stale, SECOND)) == record(kifu(FIRST, five, SECOND))


def test_rows_that_only_look_stale_are_kept_if_the_deal_can_have_them():
    result = converted(kifu(FIRST, {**FIRST, "score": [40, 20], "game": FIRST["game"][-1:]}))
    assert (result.out.endswith(",s1,144\n"), result.err) == (True, "")


def test_an_illegal_row_that_ended_no_deal_is_refused():
    text = kifu(FIRST, {**SECOND, "game": [FIRST["game"][2], *SECOND["game"]]})
    assert 'deal 2, ["0","飛","飛"]' in refusal("show", "-", stdin=text)


def test_a_fault_after_stale_rows_is_the_one_that_is_named():
    text = kifu(FIRST, {**SECOND, "game": [FIRST["game"][-1], ["0", "金", "金"]]})
    assert 'deal 2, ["0","金","金"]' in refusal("show", "-", stdin=text)


def second_deal(*rows):
    return kifu(FIRST, {**SECOND, "game": [row.split("/") for row in rows]})


@pytest.mark.parametrize(
    ("rows", "more"),
    [
        (["0/し/馬", "1/パス/", "2/パス/", "3/馬/し"], ""),
        (["0/し/馬", "2/pass/", "3/馬/し", "0/パス/", "1/なし/"], ",1p,2p"),
        (["0/し/", "0//馬", "3/馬/", "3//し"], ""),
        (["0/ひょう/ばっこ", "1/パス/", "2/パス/", "3/馬/", "3//し", "0/パス/", "1/し/"], ",1p"),
    ],
)
def test_passes_may_be_written_and_plays_split(rows, more):
    assert record(second_deal(*rows)) == record(goita(*HEADER, FINISHED, OPENING + more))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["0/パス/"], '["0","パス",""]: '),
        (["0/し/馬", "1/パス/", "1/パス/"], '["1","パス",""]: '),
        (["0/し/馬", "1/パス/し"], "a pass's attack must be 0 pieces"),
        (["0/し/馬", "3//し"], "first part must be 1 piece"),
        (["0/し/馬", "3/馬/", "0//し"], "an attack must be 1 piece"),
        (["0/し/馬", "3/馬/", "3/パス/"], "an attack must be 1 piece"),
        (["0/し/馬", "3//"], "first part must be 1 piece"),
    ],
)
def test_a_pass_or_a_half_that_fits_nowhere_is_refused(rows, message):
    assert message in refusal("show", "-", stdin=second_deal(*rows))


def test_a_byte_order_mark_settles_that_a_lone_score_comes_before_its_deal():
    result = run("show", "--json", "-", stdin="\ufeff" + edited("[10,20]", "[50,20]", ONE_DEAL))
    assert (json.loads(result.out)["scores"], result.err) == ([80, 20], "")


@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize("name", ["😀", "𠮷田、“𠮷”", "\\ud83d\\ude00😀", 'it\'s "😀"'])
def test_json_may_write_a_name_in_surrogate_pairs(name, indent):
    text = json.dumps({**yaml.safe_load(KIFU), "p0": "😀", "p1": name}, indent=indent)
    assert position(text)["players"][:2] == ["😀", name]


def test_a_fault_after_surrogate_pairs_keeps_its_column():
    text = json.dumps({"p0": "😀😀", "log": 7})
    assert f"column {text.index('7') + 1}: " in refusal("show", "-", stdin=text)


def test_half_a_surrogate_pair_is_refused():
    assert "escape" in refusal("show", "-", stdin=json.dumps({"p0": "\ud83d", "log": []}))


def with_tabs(text, width):
    return re.sub("^ +", lambda margin: margin[0].replace(" " * width, "\t"), text, flags=re.M)


@pytest.mark.parametrize(
    "text",
    [
        *(with_tabs(KIFU, width) for width in range(1, 6)),
        with_tabs(KIFU.replace("\n ", "\n" + " " * 7), 8),
        KIFU.replace("     p1", "\tp1"),
        KIFU.replace("     p", "  \t p"),
        KIFU.replace("\n   ", "\n \t"),
    ],
)
def test_tabs_of_any_width_indent_a_kifu(text):
    result = converted(text)
    assert (result.out, result.err) == (record(goita(*HEADER, *NAMES, FINISHED, OPENING)), "")


def test_tabs_that_no_width_makes_sense_of_are_named():
    assert "indented with tabs" in refusal("show", "-", stdin=re.sub("\n +", "\n\t", KIFU))


def test_a_real_fault_among_tabs_is_named_too():
    message = refusal("show", "-", stdin=with_tabs(edited("[40,20]", "[50,20]"), 4))
    assert "line 26" in message
    assert "the score is [50,20]" in message
