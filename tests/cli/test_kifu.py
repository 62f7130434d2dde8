import json
import os

import pytest
import yaml
from program import (
    DEAL,
    FINISHED,
    FIVE_PAWNS,
    OPENING,
    goita,
    output,
    position,
    record,
    refusal,
    run,
)

KIFU = """\
version: 1.0
p0: "あき"
p1: Ben
p2: ""
p3: 'D'
log:
 - hand:
     p0: "し香銀銀角角飛飛"
     p1: "し香馬馬銀金王玉"
     p2: "しししし香馬金金"
     p3: "しししし香馬銀金"
   uchidashi: 0
   score: [10,20]
   game:
    - ["0","し","角"]
    - ["0","香","角"]
    - ["0","飛","飛"]
    - ["1","王","銀"]
    - ["0","銀","銀"]
 - hand:
     p0: "し香馬銀金角飛王"
     p1: "し香馬銀金角飛玉"
     p2: "しししし香馬銀金"
     p3: "しししし香馬銀金"
   uchidashi: 0
   score: [40,20]
   game:
    - ["0","し","馬"]
    - ["3","馬","し"]
"""
ONE_DEAL = KIFU[: KIFU.rindex(" - hand:")]
HEADER = ["start = 10 20", "six-shi-pair = double"]
NAMES = ["player.1 = あき", "player.2 = Ben", "player.4 = D"]


def edited(old, new, kifu=KIFU):
    assert old in kifu
    return kifu.replace(old, new, 1)


def test_tidying_punctuation_spares_the_names():
    text = edited("p1: Ben", "p1：べん、“２”").replace('"あき"', '"あ\\"：き"')
    assert position(text)["players"] == ['あ"：き', "べん、“２”", None, "D"]


def test_moves_at_the_wrong_depth_are_refused_and_not_skipped():
    message = refusal("show", "-", stdin=edited("   game:", "game:", ONE_DEAL))
    assert 'line 14, column 1: the key "game" does not belong in the kifu' in message


def test_a_kifu_is_the_match_with_its_passes_put_back():
    assert record(KIFU) == record(goita(*HEADER, *NAMES, FINISHED, OPENING))


def test_a_written_kifu_is_what_another_yaml_reader_expects():
    assert yaml.safe_load(output("convert", "--to", "kifu", "-", stdin=KIFU)) == yaml.safe_load(
        KIFU
    )


@pytest.mark.parametrize(
    "command",
    [
        ["show"],
        ["perft", "2"],
        ["solve"],
        ["hint", "--bot=quick"],
        ["review", "--bot=strong:5", "--seat=1"],
    ],
    ids=lambda command: command[0],
)
def test_every_command_reads_a_kifu(command):
    assert output(*command, "-", stdin=KIFU) == output(*command, "-", stdin=record(KIFU))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("\ufeff" + KIFU.replace("\n", "\r\n"), id="from Windows"),
        pytest.param(KIFU.replace("\n", "\r"), id="carriage returns"),
        pytest.param("%YAML 1.1\n---\n# Sunday\n" + KIFU + "...\n", id="with markers"),
        pytest.param("---\n" + KIFU + "---\n", id="between dashes"),
        pytest.param(KIFU.replace('"', "").replace("p2: \n", "p2:\n"), id="without quotes"),
        pytest.param(edited("version: 1.0\n", ""), id="without a version"),
        pytest.param(KIFU.replace("log:", "LOG :").replace("p0", "P0"), id="in capitals"),
        pytest.param(edited("し香銀銀角角飛飛", "飛 歩　香銀銀角角飛"), id="a spaced hand"),
        pytest.param(edited("し香銀銀角角飛飛", "12446677"), id="digits for pieces"),
        pytest.param(edited("[10,20]", "[１０, ２０]"), id="full-width numbers"),
        pytest.param(edited('"1","王"', '"1","玉"'), id="the other king"),
        pytest.param(KIFU.replace(": ", "：").replace(":", "："), id="full-width colons"),
        pytest.param(KIFU.replace(",", "、").replace("[", "［"), id="Japanese punctuation"),
        pytest.param(edited('"し香銀銀角角飛飛"', "“し香銀銀角角飛飛”"), id="curly quotes"),
        pytest.param(KIFU.replace("uchidashi: 0", "uchidashi:\xa00　"), id="other spaces"),
        pytest.param(KIFU.replace("\n ", "\n\t"), id="indented by a tab"),
        pytest.param(json.dumps(yaml.safe_load(KIFU)), id="JSON"),
        pytest.param(json.dumps(yaml.safe_load(KIFU), indent="\t"), id="JSON with tabs"),
        pytest.param(json.dumps({"p1": "", **yaml.safe_load(KIFU)}), id="JSON in any order"),
        pytest.param(yaml.safe_dump(yaml.safe_load(KIFU)), id="keys sorted"),
        pytest.param(
            edited('p3: "しししし香馬銀金"', "p3: &h しししし香馬銀金").replace(
                '"しししし香馬銀金"', "*h"
            ),
            id="aliases",
        ),
    ],
)
def test_any_spelling_of_a_kifu_gives_the_same_match(text):
    result = run("convert", "--to", "record", "-", stdin=text)
    assert (result.out, result.err) == (record(KIFU), "")


@pytest.mark.parametrize(
    "name",
    ["null", "~", "true", "007", "1e3", "a: b", "- [x]", "*a &b !c", "# no", "\"'\\", "%s%n", "😀"],
)
def test_a_name_stays_text_whatever_it_holds(name):
    kifu = output("convert", "--to", "kifu", "-", stdin=goita(f"player.3 = {name}", DEAL))
    assert yaml.safe_load(kifu)["p2"] == name
    assert f"\nplayer.3 = {name}\n" in record(kifu)
    assert name in position(kifu)["players"]


@pytest.mark.parametrize("name", ["null", "007", "no", "1.10"])
def test_an_unquoted_name_is_text_too(name):
    assert f"\nplayer.2 = {name}\n" in record(edited("Ben", name))


@pytest.mark.parametrize("escape", [r"\n", r"\r", r"\e", r"\0", r"\x9b", r"\L"])
def test_a_control_character_in_a_name_becomes_a_space(escape):
    result = run("convert", "--to", "record", "-", stdin=edited("Ben", f'"B{escape}target = 10"'))
    assert "\nplayer.2 = B target = 10\n" in result.out
    assert "control characters" in result.err


def test_a_half_move_is_dropped_and_the_passes_before_it_stand():
    result = run("convert", "--to", "record", "-", stdin=edited('"3","馬","し"', '"3","馬",""'))
    assert result.out.endswith(",s1,113,2p,3p\n")
    assert "line 29: the kifu ends in a half move" in result.err


def test_the_note_on_a_half_move_keeps_its_piece_secret():
    kifu = KIFU[: KIFU.index('    - ["0","し","馬"]')]
    pawn, rook = (
        run("show", "--seat", "2", "-", stdin=f'{kifu}    - ["0","{piece}",""]\n')
        for piece in "し飛"
    )
    assert pawn == rook
    assert "half move" in pawn.err


def test_an_unknown_key_is_noted():
    result = run("show", "-", stdin=KIFU + "date: today\n")
    assert result.status == 0
    assert 'line 30: the unknown key "date"' in result.err


@pytest.mark.parametrize(
    ("score", "final", "noted"),
    [("[10,20]", [40, 20], False), ("[50,20]", [80, 20], True), ("[160,20]", [160, 20], False)],
)
def test_a_lone_deals_score_is_the_total_only_if_it_cannot_be_the_start(score, final, noted):
    result = run("show", "--json", "-", stdin=edited("[10,20]", score, ONE_DEAL))
    assert json.loads(result.out)["scores"] == final
    assert ("start=20 20" in result.err) == noted


def test_set_settles_a_lone_deals_score():
    result = run(
        "show", "--json", "--set=start=20 20", "-", stdin=edited("[10,20]", "[50,20]", ONE_DEAL)
    )
    assert (json.loads(result.out)["scores"], result.err) == ([50, 20], "")


def test_set_overrides_what_a_kifu_implies():
    longer = KIFU.replace("[10,20]", "[140,20]").replace("[40,20]", "[170,20]")
    assert "--set target=" in refusal("show", "-", stdin=longer)
    assert position(longer, "--set", "target=200")["scores"] == [170, 20]
    assert position(KIFU, "--set", "start=0 0")["scores"] == [30, 0]
    assert "tarjet" in refusal("show", "--set", "tarjet=200", "-", stdin=KIFU)


def test_what_follows_five_pawns_shows_the_answer():
    (deal,) = yaml.safe_load(output("convert", "--to", "kifu", FIVE_PAWNS))["log"]
    kifu = json.dumps({"log": [deal, {**deal, "game": [[0, "し", "香"]]}]})
    hands = "11111234,11112345,12335567,24456788,s1"
    assert record(kifu) == goita("six-shi-pair = double", hands + ",3r", hands + ",3c,112")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[40,20]", "[50,20]", "line 26, column 11: deal 2: the score is [50,20], but"),
        ("[10,20]", "[10,200]", "line 13, column 11: deal 1: a match cannot start from"),
        ("[10,20]", "[10]", 'line 13, column 11: "score" must be a list of 2'),
        ("[10,20]", "[10,-1]", "line 13, column 15: a score must be a number"),
        ("[10,20]", "\t\t[10，\u3000-1]", "line 13, column 18: a score must be a number"),
        ("score: [10,20]", "score：［10、-1］", "line 13, column 14: a score must be a number"),
        ("[10,20]", "[10,99999999999999999999]", "line 13, column 15: a score must be"),
        ("   score: [10,20]\n", "", 'line 7, column 4: a deal lacks the key "score"'),
        ("uchidashi: 0", r'uchidashi: "\e[2J"', 'from 0 to 3, not " [2J"'),
        ("uchidashi: 0", "uchidashi: 4", 'line 12, column 15: "uchidashi" must be a number'),
        ("0\n   score: [40", "1\n   score: [40", "line 25, column 15: deal 2, uchidashi: "),
        ("し香銀銀角角飛飛", "し香銀銀角角飛", "line 8, column 10: a hand must be 8 pieces"),
        ("し香銀銀角角飛飛", "し香銀銀角角飛龍", 'line 8, column 10: "龍" is not a piece'),
        ("し香銀銀角角飛飛", "し香銀銀角角飛x", 'line 8, column 10: "x" is not a piece'),
        ("し香銀銀角角飛飛", "し香銀銀角角飛王", "line 8, column 6: deal 1, hand: "),
        ('"0","し","角"', '"0","し","金"', 'line 15, column 7: deal 1, ["0","し","金"]: '),
        ('"0","し","角"', '"2","し","香"', 'line 15, column 7: deal 1, ["2","し","香"]: '),
        ('"0","し","角"', '"0","し",""', "line 15, column 16: an attack must be 1 piece"),
        ('"0","し","角"', '"0","し"', "line 15, column 7: a move (seat, first piece, attack)"),
        ('"3","馬","し"', '"3","金",""', 'line 29, column 7: deal 2, ["3","金",""]: '),
        ('    - ["0","銀","銀"]\n', "", "the deal before it is not finished"),
        ('"銀","銀"]\n', '"銀","銀"]\n    - [1,し,し]\n', "the deal has already ended"),
        ("version: 1.0", "version: 2.0", 'line 1, column 10: this is a kifu of version "2.0"'),
        ("p1: Ben", "p1: [Ben]", 'line 3, column 5: the name "p1" must be text'),
        ("p1: Ben", "p0: Ben", 'line 3, column 1: the key "p0" is repeated'),
        ("p1: Ben", "p1: *ben", "line 3, column 5: the kifu is not valid YAML"),
        ("p1: Ben", "p1: B\x01n", "line 3, column 6: the kifu is not plain UTF-8"),
        ("version: 1.0", "```\nversion: 1.0", "; take out the backquotes"),
        ("   game:", "   gmae:", 'line 7, column 4: a deal lacks the key "game"'),
        ("log:", "lag:", 'line 1, column 1: the kifu lacks the key "log"'),
        ("log:", "log: []\n---\nlog:", "line 8, column 1: a second YAML document"),
    ],
)
def test_a_fault_is_refused_at_its_place_in_the_kifu(old, new, message):
    assert message in refusal("show", "-", stdin=edited(old, new))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("log: " + "[" * 10**6, "depth limit of 32", id="depth"),
        pytest.param("log:\n" + "- " * 10**5, "depth limit of 32", id="block depth"),
        pytest.param("a: &a []\nlog: [" + "*a," * 2000 + "]", "1000 anchors", id="aliases"),
        pytest.param("log: [" + "0," * 10**6 + "]", "1000000 tokens", id="tokens"),
        pytest.param("log: []\n" + "".join(f"k{i}: 0\n" for i in range(99)), "64 keys", id="keys"),
        pytest.param("%TAG ! x\n---\nlog: []", "%TAG", id="tags"),
        pytest.param("log: &a [*a]", "a deal must be a mapping", id="a loop"),
    ],
)
def test_yaml_past_a_limit_is_refused(text, limit):
    assert limit in refusal("show", "-", stdin=text)


def test_nested_aliases_are_never_expanded():
    levels = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(30))
    assert position("a0: &a0 []\n" + levels + KIFU) == position(KIFU)


@pytest.mark.skipif("GORAKU_PLAIN" not in os.environ, reason="needs the build without libyaml")
@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        (["show"], KIFU, "libyaml"),
        (["convert", "--to", "kifu"], DEAL, "libyaml"),
        (["show"], DEAL.encode("utf-16"), "UTF-"),
    ],
    ids=["reading", "writing", "decoding"],
)
def test_a_build_without_libyaml_and_iconv_names_what_it_cannot_read(command, text, cause):
    assert cause in refusal(*command, "-", stdin=text, program=os.environ["GORAKU_PLAIN"])
