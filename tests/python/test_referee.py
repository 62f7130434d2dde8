"""examples/python/referee.py, on goita-core and on a toy with planted bugs."""

import shutil
import subprocess
import sys

import pytest
from support import ROOT

import goraku

ENGINES = ROOT / "tests" / "differential"
TOY = sys.executable, ENGINES / "toy_engine.py"


def referee(*arguments):
    command = [sys.executable, ROOT / "examples/python/referee.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


@pytest.mark.parametrize("separator", [[], ["--"]])
def test_a_right_engine_passes(separator):
    done = referee("--deals", 50, *separator, *TOY)
    assert (done.returncode, done.stdout) == (0, "No difference in 50 deals.\n")


@pytest.mark.parametrize(
    ("bug", "fault"),
    [
        ("king-receives-lance", "breaks king-cannot-receive"),
        ("any-buried-king-frees", "breaks king-cannot-attack"),
        ("no-pass-on-partner", "leaves out"),
        ("crash", "stopped without an answer"),
    ],
)
def test_a_planted_bug_is_found_in_at_most_twelve_moves(bug, fault):
    done = referee("--deals", 50, *TOY, bug)
    history, first_fault, *_ = done.stdout.splitlines()
    assert done.returncode == 1
    assert fault in first_fault
    assert len(goraku.Goita.from_record(history).move_stack) <= 12


@pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "tests/node_modules/goita-core").exists()),
    reason="it needs Node and goita-core",
)
def test_goita_core_passes_under_its_own_rule_for_a_buried_king():
    done = referee("--deals", 50, "--set", "buried-king=ignored", "node", ENGINES / "engine.js")
    assert (done.returncode, done.stdout) == (0, "No difference in 50 deals.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["no-such-engine"], 2, "no-such-engine"),
        (["--set", "buried-king", *TOY], 2, "needs a value"),
        (["--seconds", 0.1, sys.executable, "-c", "input(); input()"], 2, "flush"),
        ([sys.executable, "-uc", "while input(): print('hello')"], 1, "'hello', which is no move"),
    ],
)
def test_an_engine_that_cannot_be_compared_is_explained(arguments, status, message):
    done = referee(*arguments)
    assert done.returncode == status
    assert message in done.stdout + done.stderr
    assert "Traceback" not in done.stderr
