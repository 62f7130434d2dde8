import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **environment):
    """Returns what a command prints, and fails the test with all of it if the command fails."""
    result = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The library, installed from a build of its own. That is unoptimised, to be quick."""
    build, prefix = tmp_path_factory.mktemp("build"), tmp_path_factory.mktemp("prefix")
    options = ["-Dbuildtype=plain", "-Dlibdir=lib", "-Dtests=disabled", "-Dprograms=disabled"]
    run("meson", "setup", build, ROOT, f"--prefix={prefix}", *options)
    run("meson", "install", "-C", build)
    return prefix
