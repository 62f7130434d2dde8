import re
import subprocess
from pathlib import Path

import pytest
from program import (
    DEAL,
    OPENING,
    PROGRAM,
    ROOT,
    SIX_PAWNS_AND_A_PAIR,
    goita,
    output,
    position,
    record,
    refusal,
    run,
)

COMMANDS = [
    "play",
    "show",
    "convert",
    "hint",
    "solve",
    "review",
    "puzzle",
    "arena",
    "deck",
    "perft",
    "bench",
]


def test_the_version_is_the_projects():
    version = re.search(r"version: '(.*)'", (ROOT / "meson.build").read_text())[1]
    assert output("--version") == f"goraku {version}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_that_fits_a_terminal(command):
    page = output(command, "--help")
    assert page.startswith(f"Usage: goraku {command} ")
    assert page == output("help", command)
    assert max(map(len, page.splitlines())) <= 80
    assert f"\n  {command} " in output("--help")


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_has_every_flag(command):
    manual = (ROOT / "docs" / "cli.md").read_text(encoding="utf-8")
    for flag in re.findall(r"^  (--[a-z]+)", output(command, "--help"), re.MULTILINE):
        assert flag in manual


@pytest.mark.parametrize(("game", "option"), [("goita", "last-king"), ("yose", "reshuffle")])
def test_help_on_a_game_lists_its_options(game, option):
    assert f"\n  {option} = " in output("help", game)
    assert "オプション" in output("help", game, "--lang=ja")


@pytest.mark.parametrize(
    ("args", "culprit"),
    [
        ([], "command"),
        (["shwo"], "shwo"),
        (["--verbose"], "--verbose"),
        (["help", "chess"], "chess"),
        (["show"], "RECORD"),
        (["hint", "--hand=11122228", DEAL], "--hand"),
        (["solve", "--hand=11122228"], "--sure"),
        (["hint", "--hand="], "--hand"),
        (["puzzle", "--level=4"], "--level"),
        (["show", DEAL, "extra"], "extra"),
        (["show", "--watch", DEAL], "--watch"),
        (["show", "-x", DEAL], "-x"),
        (["show", DEAL, "--seat"], "--seat needs a value"),
        (["show", "--json=yes", DEAL], "--json takes no value"),
        (["show", "--seat", "5", DEAL], '"5"'),
        (["show", "--seat", "-1", DEAL], '"-1"'),
        (["show", "--seat", "3", "goraku 1 yose\n"], '"3"'),
        (["show", "--set", "target", DEAL], "KEY=VALUE"),
        (["show", "--lang", "fr", DEAL], '"fr"'),
        (["show", "--encoding", "klingon", DEAL], '"klingon"'),
        (["show", "--encoding=", DEAL], "--encoding"),
        (["arena", "goita", "--cards"], "--cards"),
        (["show", "--odds", DEAL], "--seat"),
        (["show", "--odds", "--json", DEAL], "--json"),
        (["perft", "two", DEAL], '"two"'),
        (["perft", "101", DEAL], "0 to 100"),
        (["convert", DEAL], "--to"),
        (["convert", "--to", "pgn", DEAL], "pgn"),
        (["hint", "--bot", "clever", DEAL], "clever"),
        (["hint", "--bot", "strong:0", DEAL], "strong:0"),
        (["hint", "--seed", str(2**64), DEAL], str(2**64)),
        (["review", "--bot", "random", DEAL], "random"),
        (["arena", "chess"], "chess"),
        (["arena", "goita", "--games", "0"], "--games"),
        (["arena", "goita", "--deck", "x.ini"], "--deck"),
        (["play", "chess"], "chess"),
        (["play", "yose", "--players", "a,b,c"], "2 seats"),
        (["play", "goita", "--players", "a,,c"], "name"),
        (["play", "goita", "--players", "strong:x"], "strong:x"),
        (["play", "goita", "--watch", "--players", "Aki"], "Aki"),
    ],
)
def test_wrong_usage_exits_with_2_and_names_the_culprit(args, culprit):
    result = run(*args)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("goraku: ")
    assert culprit in result.err.splitlines()[0]


def test_a_record_is_a_path_standard_input_or_the_string_itself():
    Path("a,b").write_text(OPENING)
    assert output("show", "a,b") == output("show", OPENING) == output("show", "-", stdin=OPENING)


def test_flags_may_follow_the_record():
    assert output("show", OPENING, "--seat=2") == output("show", "--seat", "2", "--", OPENING)


@pytest.mark.parametrize("command", [["show"], ["play"], ["arena", "yose", "--deck"]], ids=" ".join)
@pytest.mark.parametrize("path", ["mis-sing", "no,such", "春、秋.ini", "a,b,c,d,e.txt"])
def test_a_mistyped_path_is_no_such_file(command, path):
    assert f"cannot read {path}: No such file" in refusal(*command, path)


def test_a_folder_is_not_a_file():
    assert "cannot read .: " in refusal("show", ".")


def test_a_short_history_string_is_still_told_its_fault():
    assert "history string: line 1, column " in refusal("show", DEAL.removesuffix(",s1"))


def test_closed_standard_input_cannot_be_read():
    done = subprocess.run(
        ["sh", "-c", '"$0" show - <&-', PROGRAM], capture_output=True, check=False
    )
    assert done.returncode == 1
    assert b"cannot read standard input" in done.stderr


def test_a_refusal_names_the_file_and_the_place():
    Path("game").write_text(goita(DEAL + ",213"))
    assert refusal("show", "game").startswith("goraku: game: line 2, column 40: ")


@pytest.mark.parametrize("character", ["\033", "\u202e", "\u2028"])
def test_a_message_cannot_carry_a_character_that_upsets_a_terminal(character):
    assert character not in refusal("show", f"{character}[2Jmissing")


def test_a_bad_option_is_refused_by_name():
    assert "tarjet" in refusal("show", "--set", "tarjet=200", DEAL)


def test_set_may_be_repeated():
    state = position(DEAL, "--set", "target=200", "--set", "start=160 10")
    assert state["scores"] == [160, 10]


def test_input_past_the_limit_is_refused():
    assert "16 MiB" in refusal("show", "-", stdin=DEAL + "\n" * 2**24)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_a_failure():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [PROGRAM, "show", DEAL], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert done.returncode == 1
    assert b"cannot write" in done.stderr


def test_the_language_comes_from_the_flag_or_else_the_locale():
    japanese = output("show", "--lang", "ja", DEAL)
    assert japanese != output("show", DEAL)
    assert japanese == output("show", DEAL, LANG="ja_JP.UTF-8")
    assert japanese != output("show", DEAL, LANG="ja_JP.UTF-8", LC_ALL="en_GB.UTF-8")
    assert japanese != output("show", "--lang", "en", DEAL, LANG="ja_JP.UTF-8")


def test_a_view_cannot_become_another_seats():
    view = record(OPENING, "--seat", "2")
    assert position(view, "--seat", "2") == position(OPENING, "--seat", "2")
    assert "viewer = 2" in refusal("show", "--seat", "3", "-", stdin=view)


@pytest.mark.parametrize(
    ("text", "args", "noted"),
    [
        (SIX_PAWNS_AND_A_PAIR, [], True),
        (SIX_PAWNS_AND_A_PAIR, ["--seat", "2"], True),
        ("11111144,22335589,xxxxxxxx,xxxxxxxx,s1", [], True),
        ("\n".join([SIX_PAWNS_AND_A_PAIR] * 4), [], True),
        (SIX_PAWNS_AND_A_PAIR, ["--set", "target=200"], True),
        (SIX_PAWNS_AND_A_PAIR, ["--set", "six-shi-pair=single"], False),
        (SIX_PAWNS_AND_A_PAIR, ["--set", "six-shi-pair=double"], False),
        (goita(SIX_PAWNS_AND_A_PAIR), [], False),
        ("22235567,12345679,11133448,11111145,s1", [], False),
    ],
)
def test_a_pair_beside_six_pawns_is_noted_unless_its_scoring_was_chosen(text, args, noted):
    result = run("show", *args, "-", stdin=text)
    assert result.status == 0
    assert ("goita-core doubles" in result.err) == noted


def test_a_refusal_comes_without_the_notes_before_it():
    assert "note" not in refusal("solve", SIX_PAWNS_AND_A_PAIR)
