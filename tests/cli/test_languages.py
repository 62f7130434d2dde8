"""Words for people follow --lang, or else the locale. What scripts read follows neither."""

import json
import re
from pathlib import Path

import pytest
from program import DEAL, FINISHED, OPENING, YOSE, goita, output, run, width
from test_analysis import MIDGAME
from test_kifu import edited
from test_usage import COMMANDS

JAPAN = {"LANG": "ja_JP.UTF-8"}
# What a user types stays as it is in any language.
BOTS = "random|easy|medium|quick|strong"
TYPED = f"goraku|goita|yose|{BOTS}|record|history|kifu|target|missing|won|note"


def assert_japanese(text):
    assert re.search("[ぁ-んァ-ン一-龯]", text)
    assert not re.findall("[a-z]{3,}", re.sub(rf"--[a-z]+|{TYPED}|{'|'.join(COMMANDS)}", "", text))


REPORTS = [
    ["solve", "--words", MIDGAME],
    ["show", OPENING],
    ["hint", "--hand=11122228", "--bot=quick"],
    ["review", "--bot=strong:20", MIDGAME + ",382"],
    ["arena", "goita", "quick", "random", "--games=20"],
    ["arena", "yose", "quick", "random", "--games=4", "--cards"],
]


@pytest.mark.parametrize("args", REPORTS, ids=lambda args: args[0])
def test_a_report_is_japanese_by_the_option_or_else_the_locale(args):
    japanese = output(*args, "--lang=ja")
    assert_japanese(japanese)
    assert max(map(width, japanese.splitlines())) <= 80
    assert output(*args, **JAPAN) == japanese
    assert output(*args, "--lang=en", **JAPAN) == output(*args)


@pytest.mark.parametrize(
    ("args", "text"),
    [
        (["show", "missing"], ""),
        (["show", "-"], DEAL + ",213"),
        (["show", "-"], b"\xe9"),
        (["show", "-"], goita("player.1 = 秋").encode("cp932")),
        (["show", "-"], edited("[40,20]", "[50,20]")),
        (["show", "-"], edited("[40,20]", "[70,20]")),
        (["show", "-"], edited("し香銀銀角角飛飛", "し香")),
        (["show", "--seat=9", "-"], DEAL),
        (["show", "--set=target=1", "-"], DEAL),
        (["show", "--watch", "-"], DEAL),
        (["show"], ""),
        (["hint", "-"], FINISHED),
        (["hint", "--hand=11111123"], ""),
        (["hint", "--bot=?", "-"], DEAL),
        (["perft", "1", "-"], goita("viewer = 0")),
        (["convert", "--to=history", "-"], goita("player.1 = 秋", OPENING)),
        (["convert", "--to=history", "-"], goita("won 1 40")),
        (["convert", "--to=kifu", "-"], YOSE),
        (["solve", "-"], YOSE),
        (["review", "--seat=0", "-"], DEAL),
        (["arena", "?"], ""),
        (["play", "yose", "--players=1,2,3"], ""),
        (["play", "goita", "--save=missing/missing"], ""),
        (["?"], ""),
    ],
    ids=range(24),
)
def test_a_message_is_japanese_by_the_option_or_else_the_locale(args, text):
    english, japanese = run(*args, stdin=text), run(*args, "--lang", "ja", stdin=text)
    assert japanese.status == english.status
    assert_japanese(japanese.err)
    assert run(*args, stdin=text, **JAPAN).err == japanese.err


def test_an_unknown_language_is_refused_in_the_locales():
    assert "--lang は en か ja です" in run("show", "--lang=fr", DEAL, **JAPAN).err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_japanese_too(command):
    page = output(command, "--help", "--lang=ja")
    assert page.startswith(f"使い方: goraku {command} ")
    assert page == output("help", command, "--lang", "ja") == output(command, "-h", **JAPAN)
    assert max(map(width, page.splitlines())) <= 80
    assert all(not line.isascii() for line in page.split("オプション:\n")[1].splitlines())
    assert re.search(rf"\n  {command} +\W*[^ -~]", output("--help", "--lang=ja"))


@pytest.mark.parametrize(
    "args",
    [
        ["convert", "--to=record", OPENING],
        ["perft", 2, OPENING],
        ["solve", MIDGAME],
        ["solve", "--sure", MIDGAME],
        ["puzzle"],
        ["bench", "--signature"],
    ],
    ids=lambda args: args[0],
)
def test_lines_for_scripts_are_the_same_in_every_language(args):
    assert output(*args) == output(*args, "--lang=ja") == output(*args, **JAPAN)


def test_a_hints_first_line_and_the_mark_of_a_note_are_the_same_in_every_language():
    assert output("hint", MIDGAME, **JAPAN).split("\n")[0] == output("hint", MIDGAME).split("\n")[0]
    noted = run("convert", "--to=history", goita("player.1 = 秋", OPENING), **JAPAN)
    assert noted.err.startswith("goraku: note: ")


@pytest.mark.parametrize("command", [["solve"], ["review", "--bot=strong:5"]], ids=" ".join)
def test_only_the_words_in_json_follow_the_language(command):
    def codes(fields):
        return {key: value for key, value in fields.items() if not key.endswith(("text", "name"))}

    english, japanese = (output(*command, "--json", MIDGAME, **place) for place in ({}, JAPAN))
    assert english != japanese
    assert json.loads(english, object_hook=codes) == json.loads(japanese, object_hook=codes)


def test_the_rules_name_a_changed_option_in_japanese():
    Path("game").write_text(goita("six-shi-pair = double", DEAL))
    screen = output("play", "game", "--lang=ja", stdin="rules\n")
    assert "この対局の「" in screen
    assert "six-shi-pair" not in screen


def test_a_name_with_nothing_to_show_is_as_no_name():
    assert "Seat 2 and Seat 4" in output("show", "-", stdin=goita("player.2 = \u202e", DEAL))
