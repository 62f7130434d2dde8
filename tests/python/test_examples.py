"""The examples, and every block of Python in the manual."""

import importlib.util
import math
import re

import pytest
from support import ROOT, TRIAL_DECK, run_python

import goraku

EXAMPLES = ROOT / "examples" / "python"
BLOCK = re.compile(r"^```python\n(.*?)^```", re.M | re.S)
PAGES = [
    p
    for p in (*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"))
    if BLOCK.search(p.read_text("utf-8"))
]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_the_manual_runs_and_prints_what_it_says(page, tmp_path, monkeypatch, capsys):
    """A page's blocks share their names. In `print(...)  # → text`, the comment is the output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.ini").write_bytes(TRIAL_DECK.read_bytes())
    names = {}
    for block in BLOCK.findall(page.read_text("utf-8")):
        needed = [name for name in ("gymnasium", "pettingzoo") if f"goraku.{name}" in block]
        if not all(map(importlib.util.find_spec, needed)):
            continue
        if "goraku.vector" in block:
            pytest.importorskip("numpy")
        exec(compile(block, page.name, "exec"), names)
        printed = capsys.readouterr().out.splitlines()
        for promised in re.findall(r"^ *print\(.*\)  # → (.*)", block, re.M):
            assert promised in printed


def test_the_short_game_ends():
    assert "win the match" in run_python(EXAMPLES / "play.py")


def test_the_policy_learns_to_beat_random_players(monkeypatch):
    pytest.importorskip("numpy")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    output = run_python(EXAMPLES / "learn.py", "--updates", 20, "--pairs", 200)
    before, after = map(float, re.findall(r"wins ([\d.]+)%", output))
    assert before < 55 < 60 < after


def test_the_tournament_does_not_depend_on_the_number_of_workers():
    pytest.importorskip("distributed")
    arguments = EXAMPLES / "tournament.py", "yose", "--seeds", 3, "--iterations", 5, "--workers"
    table = run_python(*arguments, 1)
    assert table == run_python(*arguments, 2)
    games = [sum(map(int, re.findall(r"\d+", line))) for line in table.splitlines()]
    assert games == [6] * math.comb(len(goraku.BOTS), 2)
