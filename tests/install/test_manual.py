"""The manual's C programs and the small examples, built against the installed library."""

import json
import re
import subprocess

import pytest
from conftest import ROOT, run

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
PROGRAM = re.compile(r"^```c\n(#include.*?)^```\n(?:\nOutput ends: `(.*?)`)?", re.M | re.S)
PROGRAMS = [
    pytest.param(*found, id=f"{page.name}-{number}")
    for page in PAGES
    for number, found in enumerate(PROGRAM.findall(page.read_text("utf-8")), 1)
]
RECORDS = re.findall(r"^```record\n(.*?)^```", (ROOT / "docs/formats.md").read_text(), re.M | re.S)

ECHO = """
#include <goraku/goraku.h>
#include <stdio.h>
int main(void) {
    static char text[4096];
    size_t length = fread(text, 1, sizeof text, stdin);
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    if (goraku_state_read(text, length, NULL, NULL, &state, NULL))
        goraku_view_read(text, length, NULL, NULL, &view, NULL);
    goraku_view_write(state ? goraku_state_open_view(state) : view, text, sizeof text);
    return !(state || view) || fputs(text, stdout) < 0;
}
"""


@pytest.fixture
def build(prefix, tmp_path):
    """Compiles a program, and returns a function that runs it."""

    def compile_source(source):
        (tmp_path / "main.c").write_text(source, "utf-8")
        flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{prefix}/include"]
        run("cc", *flags, tmp_path / "main.c", prefix / "lib/libgoraku.a", "-o", tmp_path / "main")
        return lambda *arguments, text="": (
            subprocess.run(
                [tmp_path / "main", *arguments],
                input=text,
                capture_output=True,
                text=True,
                check=True,
            ).stdout
        )

    return compile_source


def example(name):
    return (ROOT / "examples" / name).read_text()


@pytest.mark.parametrize(("source", "ending"), PROGRAMS)
def test_a_program_in_the_manual_runs(build, source, ending):
    output = build(source)().rstrip()
    assert output
    assert output.endswith(ending)


def test_the_manuals_records_are_written_back_as_they_stand(build):
    echo = build(ECHO)
    assert RECORDS
    assert [echo(text=record) for record in RECORDS] == RECORDS


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for path, anchor in links:
        target = page.parent / (path or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_short_game_plays_either_game_to_its_end(build):
    game = build(example("game.c"))
    assert "win the match" in game("goita").splitlines()[-1]
    assert re.search("wins|draw", game("yose").splitlines()[-1])


def test_the_score_keeper_scores_finishes_and_pawn_hands(build):
    keeper = build(example("score_keeper.c"))
    lines = "1 last 8\n2 last 44\n3 70\n4 ten-shi\nundo\n3 hand 11111119\n2 10\n"
    assert keeper("target=140", text=lines).splitlines() == [
        "50 to 0. Seat 1 deals.",
        "50 to 60. Seat 2 deals.",
        "Not scored: a deal scores 10, 20, 30, 40, 50, 60, 80 or 100 points",
        "50 to 60. Side 2 wins.",
        "50 to 60. Seat 2 deals.",
        "150 to 60. Side 1 wins.",
        "Not scored: the game is over",
        "",
        "goraku 1 goita",
        "target = 140",
        "won 1 50",
        "won 2 60",
        "won 3 100",
    ]


def test_the_server_sends_a_seat_its_own_view_alone(build):
    server = build(example("server.c"))
    view = json.loads(server("goita", text="2 join 0\n").splitlines()[-1].removeprefix("2 view "))
    assert view["viewer"] == 2
    assert None not in view["seats"][1]["hand"]
    if view["status"] == "playing":
        assert view["seats"][0]["hand"] == [None] * 8


def test_the_server_shows_every_seat_how_each_deal_ended(build, tmp_path):
    build(example("server.c"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    views = {seat: [] for seat in "1234"}
    with subprocess.Popen([tmp_path / "main", "goita"], **pipes) as server:

        def send(request):
            """A refusal marks the end of the answer."""
            server.stdin.write(f"{request}\n?\n")
            while not (line := server.stdout.readline()).startswith("?"):
                seat, kind, text = line.split(" ", 2)
                assert kind != "refused"
                if kind == "view":
                    views[seat].append(json.loads(text))

        send("\n".join(f"{seat} join 0" for seat in views))
        while (now := views["1"][-1])["status"] != "over":
            mover = str(now["to_move"])
            send(f"{mover} move {now['steps']} {views[mover][-1]['legal'][0]}")
    for seen in views.values():
        results = {view["steps"]: view["result"] for view in seen if view["result"]}
        assert sum(result["points"] for result in results.values()) == sum(now["scores"])


def test_the_server_refuses_a_move_sent_twice_and_tells_a_returning_player_the_rest(build):
    server = build(example("server.c"))
    lines = server("yose", text="1 move 1 raise\n1 move 1 raise\n2 join 1\n9 join 0\n").splitlines()
    twice = next(number for number, line in enumerate(lines) if "sent twice" in line)
    assert [line for line in lines[:twice] if line.startswith("2 ")] == lines[twice + 1 : -1]
    assert lines[-1].startswith("9 refused expected")
