"""Includes run one way: core <- goita, yose <- search <- api, and apps see only include/."""

import re

import pytest
from conftest import ROOT

MAY_INCLUDE = {
    "lib/core": {"core"},
    "lib/goita": {"core", "goita"},
    "lib/yose": {"core", "yose"},
    "lib/search": {"core", "goita", "yose", "search"},
    "lib/api": {"core", "goita", "yose", "search", "api"},
    "include": set(),
    "examples": set(),
    "bindings": set(),
}
LAYERS = {path.name for path in (ROOT / "lib").iterdir() if path.is_dir()}


def includes(folder):
    for path in (ROOT / folder).rglob("*.[ch]"):
        if "node_modules" not in path.parts:
            for name in re.findall(r'^# *include +["<](.+)[">]', path.read_text(), re.MULTILINE):
                yield path, name


def test_every_folder_of_the_library_has_its_place():
    assert {f"lib/{layer}" for layer in LAYERS} <= MAY_INCLUDE.keys()


@pytest.mark.parametrize("folder", MAY_INCLUDE)
def test_a_folder_includes_only_those_below_it(folder):
    barred = LAYERS - MAY_INCLUDE[folder]
    found = list(includes(folder))
    assert found
    assert [(path, name) for path, name in found if barred & set(name.split("/")[:-1])] == []
