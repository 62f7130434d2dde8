"""Public structs can gain fields, and callers of any release keep working."""

import re
import shutil

import pytest
from conftest import ROOT, run

FROZEN = ROOT / "tests/frozen"
RELEASES = sorted(FROZEN.glob("*/include"))
CALLER = ROOT / "tests/install/caller/structs.c"
PRINTED = (FROZEN / "1.0/structs.txt").read_text()
STRUCT = re.compile(r"typedef struct (\w+) \{(.*?)\} \1;", re.DOTALL)
SANITIZED = ["cc", "-std=c11", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def fields(include):
    text = "".join(path.read_text() for path in include.rglob("*.h"))
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    return {name: body.split() for name, body in STRUCT.findall(code)}


def grow(struct):
    name, body = struct.groups()
    if name == "goraku_rng":
        return struct[0]
    return f"typedef struct {name} {{{body}    int32_t grown;\n}} {name};"


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Headers whose structs each have one more field, and a library built from them."""
    folder = tmp_path_factory.mktemp("grown")
    include = shutil.copytree(ROOT / "include", folder / "include")
    for header in include.rglob("*.h"):
        header.write_text(STRUCT.sub(grow, header.read_text()))
    flags = ["-shared", "-fPIC", f"-I{include}", f"-I{ROOT / 'lib'}"]
    run(*SANITIZED, *flags, ROOT / "lib/goraku.c", "-o", folder / "libgoraku.so")
    return folder


def printed_by_caller(include, library, tmp_path):
    program = tmp_path / "caller"
    run(*SANITIZED, f"-I{include}", CALLER, f"-L{library}", "-lgoraku", "-o", program)
    return run(program, LD_LIBRARY_PATH=library)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_a_released_struct_has_changed_only_at_its_end(release):
    then, now = fields(release), fields(ROOT / "include")
    assert {name: now[name][: len(words)] for name, words in then.items()} == then
    assert now["goraku_rng"] == then["goraku_rng"]


def test_the_caller_passes_every_struct_of_its_release():
    assert [name for name in fields(RELEASES[0]) if f"{name} " not in CALLER.read_text()] == []


def test_an_old_binary_runs_on_a_library_whose_structs_have_grown(grown, tmp_path):
    assert printed_by_caller(RELEASES[0], grown, tmp_path) == PRINTED


def test_an_old_source_runs_when_compiled_with_grown_structs(grown, tmp_path):
    assert printed_by_caller(grown / "include", grown, tmp_path) == PRINTED


def test_an_old_binary_runs_on_this_library(prefix, tmp_path):
    assert printed_by_caller(RELEASES[0], prefix / "lib", tmp_path) == PRINTED
