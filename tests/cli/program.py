"""Running the goraku program, and samples that several test files share."""

import json
import os
import subprocess
import unicodedata
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
PROGRAM = str(Path(os.environ.get("GORAKU", ROOT / "build/examples/cli/goraku")).resolve())

DEAL = "12345678,12345679,11112345,11112345,s1"
OPENING = DEAL + ",113,2p,3p,431"
# Seat 1 goes out on a silver, for 30 points.
FINISHED = "12446677,12334589,11112355,11112345,s1,116,2p,3p,4p,126,2p,3p,4p,177,284,3p,4p,144"
SIX_PAWNS_AND_A_PAIR = "11111144,22335589,11234567,11234567,s1"
FIVE_PAWNS = "11111234,11112345,12335567,24456789,s1"
TRIAL_DECK = (CASES / "trial.ini").read_text(encoding="utf-8")
YOSE = "goraku 1 yose\ndraw zenza 旦那 geza\n" + TRIAL_DECK


@dataclass
class Result:
    status: int
    out: str
    err: str


def environment(**variables):
    return {"PATH": os.environ["PATH"], "LANG": "C", "HOME": os.getcwd(), **variables}


def run(*args, stdin="", program=PROGRAM, **variables):
    done = subprocess.run(
        [program, *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        env=environment(**variables),
        capture_output=True,
        timeout=300,
        check=False,
    )
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())


def output(*args, **keywords):
    result = run(*args, **keywords)
    assert result.status == 0, result.err
    return result.out


def refusal(*args, **keywords):
    """The message of a refusal, which must be one line and all that is printed."""
    result = run(*args, **keywords)
    assert (result.status, result.out) == (1, ""), result
    assert result.err.startswith("goraku: ")
    assert result.err.count("\n") == 1
    return result.err


def position(text, *args):
    return json.loads(output("show", "--json", *args, "-", stdin=text))


def record(text, *args):
    return output("convert", "--to", "record", *args, "-", stdin=text)


def goita(*lines):
    return "\n".join(["goraku 1 goita", *lines, ""])


def watched_game(game, seed, *args):
    """The record of a whole game between random bots."""
    path = Path(f"watched-{game}-{seed}")
    output("play", game, "--watch", "--bot", "random", "--seed", seed, "--save", path, *args)
    text = path.read_text(encoding="utf-8")
    path.unlink()
    return text


def width(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
