"""A game survives a second program, missing streams and pipes that fail."""

import fcntl
import os
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import DEAL, OPENING, PROGRAM, environment, goita, output, position, record, run
from test_play import PROMPT, finish, saved_games, terminal

LONG_WATCH = ["play", "goita", "--watch", "--bot=random", "--seed=1", "--set=target=10000"]


def new_save():
    output("play", DEAL, "--bot=random", "--save=saved")
    return Path("saved").read_text()


def waiting(*args):
    child = terminal(*args)
    child.expect(PROMPT)
    return child


@pytest.mark.parametrize("args", [[], ["--save=saved"]], ids=["on leaving", "each turn"])
@pytest.mark.parametrize("stale_line", ["114", "save", "save saved"])
def test_two_plays_of_one_save_both_survive(args, stale_line):
    new_save()
    ahead, stale = waiting("saved", *args), waiting("saved", *args)
    ahead.sendline("113\nquit")
    finish(ahead)
    newer = Path("saved").read_text()
    stale.sendline(stale_line + "\nquit")
    farewell = finish(stale)

    (copy,) = saved_games()
    assert ",s1,113" in newer
    assert Path("saved").read_text() == newer
    assert (",s1,114" if stale_line == "114" else ",s1\n") in copy.read_text()
    assert "saved was changed by another program" in farewell
    assert f"goraku play {copy}" in farewell


def test_a_save_that_another_program_is_writing_is_left_to_it():
    before = new_save()
    with open("saved", "r+") as other:
        fcntl.lockf(other, fcntl.LOCK_EX)
        output("play", "saved", stdin="113\n")
    assert Path("saved").read_text() == before
    assert ",113" in saved_games()[0].read_text()


def test_a_save_that_was_deleted_is_written_again():
    new_save()
    child = waiting("saved")
    Path("saved").unlink()
    child.sendline("113\nquit")
    finish(child)
    assert ",s1,113" in Path("saved").read_text()


USERS_OWN = goita("player.1 = Aki", "meta.players = Aki Sato, Ben Ito, Chie, Dan")


@pytest.mark.parametrize("args", [[], ["--players=Zed"], ["--save=saved", "--bot=easy"]], ids=str)
@pytest.mark.parametrize("moves", [DEAL, DEAL + "\nforfeit 1"], ids=["unfinished", "finished"])
@pytest.mark.parametrize("head", [USERS_OWN, goita()], ids=["headers", "none"])
def test_no_file_is_written_unless_the_game_went_on(head, moves, args):
    Path("saved").write_text(record(head + moves))
    before = os.stat("saved")
    assert "Saved" not in output("play", "saved", *args, stdin="quit\n")
    assert os.listdir() == ["saved"]
    assert (os.stat("saved").st_ino, os.stat("saved").st_mtime_ns) == (
        before.st_ino,
        before.st_mtime_ns,
    )


def test_a_game_in_another_format_is_not_copied_unless_it_went_on():
    Path("deal").write_text(DEAL)
    assert "nothing was saved" in output("play", "deal", stdin="quit\n")
    assert os.listdir() == ["deal"]


def test_playing_on_overwrites_none_of_the_users_headers():
    Path("saved").write_text(record(USERS_OWN + DEAL))
    result = run("play", "saved", "--players=Zed", "--bot=random", stdin="113\n")
    assert Path("saved").read_text().startswith(record(USERS_OWN + DEAL + ",113").rstrip())
    assert "seat 1 keeps the name that the record gives it, Aki" in result.err
    assert "keeps its own meta.players" in result.err


@pytest.mark.parametrize("closing", ["<&-", "<&- >&-", "<&- >&- 2>&-"])
def test_closed_input_is_the_end_of_input(closing):
    before = new_save()
    done = subprocess.run(
        ["sh", "-c", f'"$0" play saved {closing}', PROGRAM],
        env=environment(),
        capture_output=True,
        timeout=60,
        check=False,
    )
    assert done.returncode == (closing != "<&-")
    assert Path("saved").read_text() == before
    assert os.listdir() == ["saved"]


def start(args, **streams):
    return subprocess.Popen([PROGRAM, *args], env=environment(), **streams)


@pytest.mark.parametrize("args", [LONG_WATCH, ["play", "goita", "--bot=random"]], ids=" ".join)
def test_a_pipe_that_closes_saves_the_game_and_says_where(args):
    with start(args, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as play:
        play.stdout.read(10)
        play.stdout.close()
        play.stdin.close()
        told = play.stderr.read().decode()
    (path,) = saved_games()
    assert f"Saved to {path}" in told
    assert position(path.read_text())["status"] != "over"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("watching", [True, False])
def test_a_signal_ends_a_game_whose_output_nobody_reads(stop, watching):
    Path("typed").write_text("113\n" + "rules\n" * 1000)
    unread, pipe = os.pipe()
    with open("typed") as typed:
        play = start(
            LONG_WATCH if watching else ["play", DEAL], stdin=typed, stdout=pipe, stderr=pipe
        )
    try:
        while select.select([], [pipe], [], 0)[1] and play.poll() is None:
            time.sleep(0.01)
        assert play.poll() is None
        play.send_signal(stop)
        play.wait(timeout=30)
    finally:
        play.kill()
        os.close(unread)
        os.close(pipe)
    assert position(saved_games()[0].read_text())["game"] == "goita"


@pytest.mark.parametrize("character", ["\u202e", "\u2067", "\u2028"])
@pytest.mark.parametrize(
    "command",
    [
        ["show"],
        ["show", "--json"],
        ["play", "--bot=random"],
        ["review", "--bot=strong:5", "--seat=1"],
        ["review", "--bot=strong:5", "--seat=1", "--json"],
        ["solve", "--words"],
    ],
    ids=" ".join,
)
def test_a_name_cannot_reorder_or_break_the_text_around_it(command, character):
    text = goita(f"player.1 = Aki{character}ko", OPENING)
    result = run(*command, "-", stdin=text)
    assert "Aki" in result.out
    assert character not in result.out + result.err
    assert f"Aki{character}ko" in record(text)
