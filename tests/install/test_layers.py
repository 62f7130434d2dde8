"""Includes run one way: core <- a game's rules <- its text <- its ai <- api <- apps."""

import graphlib
import re
import subprocess

import pytest
from conftest import ROOT

LIB = ROOT / "lib"
GAMES = sorted({path.name for path in LIB.iterdir() if path.is_dir()} - {"core", "api"})
TABLES = {"api/games.c", "api/ai_table.c"}


def sources(folder):
    return [path for path in folder.rglob("*.[ch]") if "node_modules" not in path.parts]


def includes(path):
    return re.findall(r'^# *include +["<](.+)[">]', path.read_text(), re.MULTILINE)


def private_includes(path):
    return [name for name in includes(path) if "/" in name and (LIB / name).is_file()]


def may_include(name):
    top, part = name.split("/")[:2]
    if top == "core":
        return ("core/",)
    if top == "api":
        return ("",) if name in TABLES else ("core/", "api/")
    if part == "rules":
        return ("core/", f"{top}/rules/")
    if part == "text":
        return ("core/", f"{top}/rules/", f"{top}/text/", f"{top}/game.h")
    if part == "ai":
        return ("core/", f"{top}/rules/", f"{top}/ai/", f"{top}/game.h")
    return ("core/", f"{top}/")


def library_files():
    return {path.relative_to(LIB).as_posix(): path for path in sources(LIB) if path.parent != LIB}


def test_a_file_of_the_library_includes_only_the_layers_below_it():
    barred = [
        (name, included)
        for name, path in library_files().items()
        for included in private_includes(path)
        if not included.startswith(may_include(name))
    ]
    assert barred == []


@pytest.mark.parametrize("folder", ["include", "examples", "bindings"])
def test_all_else_sees_only_the_public_headers(folder):
    found = sources(ROOT / folder)
    assert found
    assert [(path, name) for path in found for name in private_includes(path)] == []


def test_no_includes_run_in_a_circle():
    """A source file and its header count as one."""
    uses = {}
    for name, path in library_files().items():
        uses.setdefault(name[:-2], set()).update(other[:-2] for other in private_includes(path))
    graphlib.TopologicalSorter({unit: used - {unit} for unit, used in uses.items()}).prepare()


@pytest.mark.parametrize("game", GAMES)
def test_outside_its_folder_only_the_two_tables_name_a_game(game):
    def code(path):
        return re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL).lower()

    naming = {
        name
        for name, path in library_files().items()
        if not name.startswith(game + "/") and game in code(path)
    }
    assert naming <= TABLES


def test_the_single_unit_lists_every_source():
    listed = includes(LIB / "goraku.c")
    assert sorted(listed) == sorted(name for name in library_files() if name.endswith(".c"))


def test_the_built_in_decks_are_their_files():
    folder = LIB / "yose/text"
    fresh = subprocess.run([folder / "embed-decks"], capture_output=True, text=True, check=True)
    assert fresh.stdout == (folder / "built_in_decks.h").read_text()
