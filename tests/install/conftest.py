import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
INSTALLING = "Installed, with pkg-config"


def run(*command, cwd=None, **environment):
    """Returns what a command prints, and fails the test with all of it if the command fails."""
    result = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def needs(*tools):
    for tool in tools:
        if not shutil.which(tool):
            pytest.skip(f"needs {tool}")


def blocks_of(text):
    return dict(re.findall(r"^```(\w+)\n(.*?)^```", text, re.M | re.S))


def ways_in():
    """The embedding page's first section, as each heading's blocks of code by their language."""
    section = (ROOT / "docs/embedding.md").read_text("utf-8").split("\n## ")[1]
    return {way.splitlines()[0]: blocks_of(way) for way in section.split("\n### ")[1:]}


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A repository of the sources as they stand, without anything that git ignores."""
    needs("git")
    folder = tmp_path_factory.mktemp("checkout")
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    run("git", "init", "--initial-branch=main", folder)
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "--message=all")
    return folder


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def follow(checkout, home, tmp_path_factory):
    """Follows a way in as the page gives it, in a new folder, and returns what it printed."""

    def follow_way(way, without=()):
        """`way` is a heading of the embedding page, or another page's blocks."""
        blocks = ways_in()[way] if isinstance(way, str) else way
        folder, tools = tmp_path_factory.mktemp("app"), tmp_path_factory.mktemp("tools")
        run("git", "clone", checkout, folder / "libgoraku")
        shutil.copy(ROOT / "examples/game.c", folder / "app.c")
        for language, name in {"cmake": "CMakeLists.txt", "meson": "meson.build"}.items():
            if language in blocks:
                (folder / name).write_text(blocks[language])
        # Optimising would take five times as long, and tests/platforms does it.
        scripts = {"cc": f'exec {shutil.which("cc")} "$@" -O0'} | dict.fromkeys(without, "exit 127")
        for name, script in scripts.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        path = f"{tools}:{os.environ['PATH']}"
        environment = {"PATH": path, "HOME": home, "CC": "cc", "CMAKE_GENERATOR": "Ninja"}
        return run("sh", "-ec", blocks["sh"], cwd=folder, **environment)

    return follow_way


@pytest.fixture(scope="session")
def installing(follow):
    return follow(INSTALLING)


@pytest.fixture(scope="session")
def prefix(installing, home):
    """The library, installed as the manual says."""
    return home / ".local"
