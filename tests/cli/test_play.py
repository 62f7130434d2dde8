import os
import re
import resource
import signal
import subprocess
from pathlib import Path

import pexpect
import pytest
from program import (
    DEAL,
    FINISHED,
    FIVE_PAWNS,
    OPENING,
    PROGRAM,
    TRIAL_DECK,
    YOSE,
    environment,
    goita,
    output,
    position,
    refusal,
    run,
    width,
)

PROMPT = r"\[(1-\d+|Enter)\]> "
WIPE = "\033[H\033[2J\033[3J"


def terminal(*args, **variables):
    child = pexpect.spawn(
        PROGRAM,
        ["play", "--bot", "random", *args],
        env=environment(**{"TERM": "xterm", "NO_COLOR": "1", **variables}),
        encoding="utf-8",
        timeout=60,
    )
    child.delaybeforesend = child.delayafterread = None
    child.ptyproc.delayafterclose = 0
    return child


def finish(child):
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    return child.before


def typed(start, *lines, args=()):
    """Plays from a record through a pipe. Returns what was printed, and what was saved."""
    Path("start").write_text(start, encoding="utf-8")
    Path("end").unlink(missing_ok=True)
    play = ["play", "start", "--bot=random", "--seed=1", "--save=end", *args]
    screen = output(*play, stdin="".join(line + "\n" for line in lines))
    return screen, Path("end").read_text(encoding="utf-8")


def saved_games():
    return sorted(Path().glob("*.goraku"))


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["goita", "yose"])
def test_a_person_plays_a_whole_game_by_numbers(game, language):
    child = terminal(game, "--seed", "2", "--save", "game", "--lang", language)
    screen = ""
    while child.expect([PROMPT, pexpect.EOF]) == 0:
        screen += child.before
        child.sendline("1")
    assert child.wait() == 0
    assert position(Path("game").read_bytes())["status"] == "over"
    assert "goraku review game" in child.before
    assert max(map(width, screen.splitlines())) <= 80
    assert ("Seat" in screen) == (language == "en")


@pytest.mark.parametrize("game", ["goita", "yose"])
def test_watching_asks_nothing_saves_nothing_and_repeats_with_its_seed(game):
    watch = ["play", game, "--watch", "--bot", "quick", "--seed"]
    screen = output(*watch, 1)
    assert re.search(r" wins? |A draw", screen)
    assert screen == output(*watch, 1) != output(*watch, 2)
    assert os.listdir() == []


def test_without_a_seed_every_game_is_new():
    assert len({output("play", "goita", "--watch", "--bot=random") for _ in range(3)}) == 3


@pytest.mark.parametrize(
    "move",
    [
        "2",
        "２",
        " 2 ",
        "113",
        "し馬",
        "し　馬",
        "1歩桂",
        "ひょう ばっこ",
        "pawn knight",
        "P KN",
        "pawn, knight",
    ],
)
def test_a_goita_move_is_picked_by_number_or_typed(move):
    assert ",s1,113" in typed(DEAL, move)[1]


@pytest.mark.parametrize("move", ["", "1", "p", "1p", "pass", "なし"])
def test_a_forced_pass_takes_just_enter(move):
    assert ",431,1p" in typed(OPENING, move)[1]


@pytest.mark.parametrize(("answer", "move"), [("play on", "3c"), ("r", "3r"), ("2", "3r")])
def test_the_partner_answers_five_pawns(answer, move):
    screen, saved = typed(FIVE_PAWNS, answer, args=["--players", "random,random,human"])
    assert "Your partner has five pawns" in screen
    assert f",s1,{move}" in saved


@pytest.mark.parametrize("move", ["show:zenza", "show zenza", "Show Novice", "興行　zenza"])
def test_a_yose_move_may_name_its_card_in_any_way(move):
    start = YOSE.replace(
        "旦那 geza\n", "zenza zenza\nhire raise hire\ndraw geza geza suri\nraise\n"
    )
    screen, saved = typed(start, move)
    assert "show:zenza" in saved
    assert "1 point" in screen


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pawn king", "Not allowed: a king"),
        ("p", "Not allowed: "),
        ("213", "turn"),
        ("50", "from 1 to 49"),
        ("0", "from 1 to 49"),
        ("", "from 1 to 49"),
        ("k k", "from 1 to 49"),
        ("x" * 9000, "from 1 to 49"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refused_move_gets_its_reason_and_changes_nothing(move, reason):
    screen, saved = typed(DEAL, move)
    assert reason in " ".join(screen.partition("]> ")[2].split())
    assert saved.endswith(",s1\n")


def test_a_score_comes_with_how_it_was_made():
    screen, _ = typed(FINISHED.removesuffix(",144"), "silver silver")
    assert "goes out on a silver: 30 points" in screen


@pytest.mark.parametrize("start", [DEAL, YOSE], ids=["goita", "yose"])
@pytest.mark.parametrize("request_", ["hint", "rules", "help", "?", "table", "cards", "ヒント"])
def test_a_request_is_answered_without_a_move(start, request_):
    screen, saved = typed(start, request_)
    assert len(screen.split("]> ")[1].splitlines()) > 3
    assert saved == typed(start)[1]


def test_a_hint_shows_what_the_others_probably_hold():
    assert re.search(r"\n  Seat 2( +\d+%){8}\n", typed(DEAL, "hint")[0])


def test_rules_names_the_options_that_were_changed():
    assert "target = 200" in typed(DEAL, "rules", args=["--set", "target=200"])[0]


def test_rules_names_a_deck_that_is_not_built_in():
    assert "with the deck Trial" in typed(YOSE, "rules")[0]


@pytest.mark.parametrize("game", ["goita", "yose"])
def test_the_levels_can_be_seated_and_are_saved(game):
    screen = output(
        "play", game, "--players=human,easy", "--bot=medium", "--save=game", stdin="1\n"
    )
    assert "(easy)" in screen
    assert "meta.players = human,easy" in Path("game").read_text(encoding="utf-8")


def test_a_match_goes_on_from_a_given_result():
    screen, saved = typed(goita("won 1 40"), "1")
    assert "Seat 1 and Seat 3: 40" in screen
    assert re.search(r"\nwon 1 40\n\d{8},.*,s1,", saved)


@pytest.mark.parametrize("start", [DEAL, YOSE], ids=["goita", "yose"])
def test_undo_takes_back_a_move_and_the_replies_to_it(start):
    screen, saved = typed(start, "1", "undo", "undo")
    assert saved == typed(start)[1]
    assert "no move to take back" in screen


def test_undo_with_nothing_to_take_back_keeps_the_bots_moves():
    args = ["--players", "random,human"]
    assert typed(DEAL, "undo", args=args)[1] == typed(DEAL, args=args)[1]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_table_lines_up_whatever_the_names(language):
    start = goita("player.1 = あき", "player.2 = Ben", "player.3 = ｱｷ子", OPENING)
    screen, _ = typed(start, args=["--lang", language])
    hands = re.findall(r"^([> ] .*?)[・香] [・馬銀]", screen, re.MULTILINE)
    assert len(hands) == 4
    assert len(set(map(width, hands))) == 1


def test_the_screen_shows_nothing_of_the_other_hands():
    other = "12345678,11112345,12345679,11112345,s1"
    assert typed(DEAL, "hint", "cards")[0] == typed(other, "hint", "cards")[0]


def test_two_people_at_one_screen_do_not_see_each_others_hands():
    hands = "12446677,12334589,11112355,11112345,s1"
    first, second = "し 香 銀 銀 角 角 飛 飛", "し 香 馬 馬 銀 金 王 王"
    child = terminal(hands, "--players", "Aki,Ben", "--seed", "1")
    child.expect("Press Enter")
    assert "Aki is next" in child.before
    assert first not in child.before
    child.sendline("")
    child.expect(PROMPT)
    assert first in child.before
    assert second not in child.before

    child.sendline("rook bishop")
    child.expect("Press Enter")
    visible = child.before.rpartition(WIPE)[2]
    assert "Ben is next" in visible
    assert not re.search("rook|飛|馬", visible)
    child.sendline("")
    child.expect(PROMPT)
    assert second in child.before
    assert "Aki puts a piece face down" in child.before

    child.sendline("undo")
    child.expect("Press Enter")
    assert "Aki is next" in child.before.rpartition(WIPE)[2]
    child.sendline("")
    child.expect(PROMPT)
    child.sendintr()
    assert WIPE in finish(child)


def test_saving_between_turns_shows_no_hand():
    screen = output("play", DEAL, "--players=A,B", stdin="save game\nquit\n")
    assert "in hand" not in screen
    assert os.listdir() == ["game"]


@pytest.mark.parametrize(
    ("variables", "coloured"),
    [
        ({"NO_COLOR": ""}, True),
        ({"NO_COLOR": "1"}, False),
        ({"NO_COLOR": "", "TERM": "dumb"}, False),
    ],
)
def test_a_terminal_gets_colour_unless_it_says_no(variables, coloured):
    assert ("\033[" in finish(terminal("yose", "--watch", "--seed=1", **variables))) == coloured


def test_a_pipe_gets_no_escape_sequences():
    assert "\033" not in output("play", DEAL, "--players=A,B", stdin="\n1\n\n", TERM="xterm")


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda child: child.sendline("quit"), id="quit"),
        pytest.param(lambda child: child.sendeof(), id="end of input"),
        pytest.param(lambda child: child.sendintr(), id="Ctrl-C"),
        pytest.param(lambda child: child.kill(signal.SIGTERM), id="terminated"),
        pytest.param(lambda child: child.kill(signal.SIGHUP), id="hung up"),
    ],
)
def test_leaving_loses_no_game(leave):
    child = terminal(DEAL)
    child.expect(PROMPT)
    child.sendline("113")
    child.expect(PROMPT)
    leave(child)
    farewell = finish(child)
    (path,) = saved_games()
    assert f"goraku play {path}" in farewell
    assert ",s1,113," in path.read_text()


def test_ctrl_c_stops_a_bot_that_is_thinking():
    child = terminal(DEAL, "--players", "human,strong:2000000000")
    child.expect(PROMPT)
    child.sendline("113")
    child.expect("attacks with a knight")
    child.sendintr()
    finish(child)
    assert saved_games()[0].read_text().endswith(",s1,113\n")


@pytest.mark.parametrize("game", ["goita", "yose"])
def test_a_resumed_game_keeps_its_players_and_its_file_and_goes_on_alike(game):
    start = ["play", game, "--seed=3", "--bot=random", "--players=quick,あき"]
    output(*start, "--save=whole", stdin="1\n" * 8)
    output(*start, stdin="1\n" * 3)
    (path,) = saved_games()
    output("play", path, "--seed=3", stdin="1\n" * 5)
    assert saved_games() == [path]
    assert path.read_bytes() == Path("whole").read_bytes()


@pytest.mark.parametrize("text", ["# Sunday\n" + goita(DEAL), DEAL], ids=["a comment", "a string"])
def test_a_file_that_saving_would_spoil_is_left_alone(text):
    Path("mine").write_text(text)
    assert "mine is left as it is" in output("play", "mine", "--bot=random", stdin="113\n")
    assert Path("mine").read_text() == text
    assert ",s1,113" in saved_games()[0].read_text()


def test_watching_a_saved_game_leaves_it_alone():
    _, saved = typed(DEAL)
    output("play", "end", "--watch", "--bot=random")
    assert Path("end").read_text() == saved


def test_games_left_in_the_same_second_get_a_file_each():
    for _ in range(3):
        output("play", "goita")
    assert len(saved_games()) == len(os.listdir()) == 3


def test_players_may_be_listed_with_a_japanese_comma_and_a_built_in_deck_named():
    output("play", "yose", "--players=あき、　べん", "--deck=edo-1", "--save=game")
    saved = position(Path("game").read_text(encoding="utf-8"))
    assert (saved["players"], saved["options"]["deck"]) == (["あき", "べん"], "edo-1")


def test_a_resumed_kifu_is_not_saved_over():
    kifu = output("convert", "--to=kifu", DEAL)
    Path("k.yaml").write_text(kifu, encoding="utf-8")
    assert "spoil" in refusal("play", "k.yaml", "--save=k.yaml")
    assert Path("k.yaml").read_text(encoding="utf-8") == kifu


def test_another_file_is_replaced_only_after_a_yes():
    Path("My Notes").write_text("keep")
    assert "My Notes" in refusal("play", DEAL, "--save", "My Notes")
    output("play", DEAL, stdin="save My Notes\n\n")
    assert Path("My Notes").read_text() == "keep"
    assert "goraku play 'My Notes'" in output("play", DEAL, stdin="save My Notes\ny\n")
    assert position(Path("My Notes").read_text())["to_move"] == 1


def test_a_save_keeps_a_link_and_the_files_mode():
    typed(DEAL)
    Path("end").chmod(0o640)
    Path("link").symlink_to("end")
    output("play", "link", stdin="113\n")
    assert Path("link").is_symlink()
    assert Path("end").stat().st_mode & 0o777 == 0o640
    assert ",113" in Path("end").read_text()


def test_a_save_that_fails_is_reported_and_the_game_goes_on():
    screen = output("play", DEAL, "--bot=random", stdin="save no/folder\n113\n")
    assert "Cannot save to no/folder" in screen
    assert ",113" in saved_games()[0].read_text()
    assert "no/folder" in refusal("play", DEAL, "--save", "no/folder")


def test_a_full_disk_spoils_no_file_and_the_record_is_printed():
    _, before = typed(DEAL)
    done = subprocess.run(
        [PROGRAM, "play", "end"],
        input=b"113\n",
        env=environment(),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        check=False,
    )
    assert done.returncode == 1
    assert b",s1,113" in done.stdout
    assert Path("end").read_text() == before
    assert sorted(os.listdir()) == ["end", "start"]


def test_a_game_with_its_own_deck_resumes_without_the_file():
    Path("deck.ini").write_text(TRIAL_DECK, encoding="utf-8")
    output("play", "yose", "--deck=deck.ini", "--set=reshuffle=yes", "--save=game")
    Path("deck.ini").unlink()
    assert "Trial" in run("play", "game", stdin="cards\n").out
    assert "reshuffle = yes" in Path("game").read_text(encoding="utf-8")
