"""The ways in with which the embedding page opens, each from a fresh clone."""

import re

import pytest
from conftest import INSTALLING, ROOT, needs, run, ways_in

WAYS = {
    "One command": ["meson", "python3"],
    "Two files": ["meson"],
    "CMake's FetchContent": ["meson", "python3"],
    "CMake's add_subdirectory": ["meson", "python3"],
    "A Meson subproject": [],
    "Installed, with find_package": ["meson", "python3", "pkg-config"],
}
STRICT = ["-std=c11", "-pedantic", "-Wall", "-Wextra", "-Werror"]
AS_ONE_UNIT = [f"-I{ROOT}/include", f"-I{ROOT}/lib", ROOT / "lib/goraku.c"]
GAME = ROOT / "examples/game.c"


@pytest.fixture(scope="module")
def whole_game(prefix, tmp_path_factory):
    """The short game, with the library that Meson built."""
    program = tmp_path_factory.mktemp("game") / "game"
    run("cc", f"-I{prefix}/include", GAME, prefix / "lib/libgoraku.a", "-o", program)
    return program


@pytest.fixture(scope="module")
def played(whole_game):
    assert "win the match" in run(whole_game)
    return run(whole_game)


@pytest.fixture(scope="module")
def two_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two") / "goraku"
    run(ROOT / "bindings/amalgamate", folder)
    return folder


def test_no_way_in_goes_untested():
    assert set(ways_in()) == {*WAYS, INSTALLING}


@pytest.mark.parametrize(("heading", "without"), WAYS.items(), ids=WAYS)
def test_a_way_in_plays_the_same_game_as_mesons_build(follow, played, heading, without):
    if "cmake" in ways_in()[heading]:
        needs("cmake")
    assert follow(heading, without).endswith(played)


def test_the_installed_library_plays_it_too(installing, played):
    assert installing.endswith(played)


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("part", ["NOTHING", "AI", "GOITA", "YOSE"])
def test_both_single_files_compile_without_a_warning(two_files, compiler, part):
    needs(compiler)
    run(compiler, *STRICT, f"-DGORAKU_NO_{part}", "-fsyntax-only", *AS_ONE_UNIT)
    run(compiler, *STRICT, f"-DGORAKU_NO_{part}", "-fsyntax-only", two_files / "goraku.c")


def test_the_joined_header_serves_cpp_and_declares_everything(two_files, tmp_path):
    assert sorted(path.name for path in two_files.iterdir()) == ["goraku.c", "goraku.h"]
    calls = ["goraku_goita_hand", "goraku_yose_row", "goraku_bot_new", "goraku_batch_new"]
    source = '#include "goraku.h"\n' + "".join(f"auto *my_{call} = {call};\n" for call in calls)
    (tmp_path / "app.cpp").write_text(source)
    run("c++", *STRICT[1:], f"-I{two_files}", "-fsyntax-only", tmp_path / "app.cpp")


@pytest.mark.parametrize(
    ("game", "defines", "absent"),
    [
        ("goita", ["-DGORAKU_NO_YOSE", "-DGORAKU_NO_AI"], "yose|solver|_bot_"),
        ("yose", ["-DGORAKU_NO_GOITA"], "goita"),
    ],
)
def test_defines_leave_out_a_game_or_the_bots(two_files, whole_game, game, defines, absent):
    program = two_files.parent / game
    run(
        "cc",
        *STRICT,
        *defines,
        f"-I{two_files.parent}",
        two_files / "goraku.c",
        GAME,
        "-o",
        program,
    )
    assert run(program, game) == run(whole_game, game)
    names = run("nm", "--format=just-symbols", program).split()
    assert "goraku_state_apply" in names
    assert [name for name in names if re.search(absent, name)] == []


def test_a_compiler_without_atomics_is_told_what_to_define(tmp_path):
    needs("tcc")
    with pytest.raises(AssertionError, match="Define GORAKU_SINGLE_THREADED"):
        run("tcc", "-c", *AS_ONE_UNIT, "-o", tmp_path / "goraku.o")


def test_tcc_plays_the_same_game(played, tmp_path):
    needs("tcc")
    run("tcc", "-Werror", "-DGORAKU_SINGLE_THREADED", *AS_ONE_UNIT, GAME, "-o", tmp_path / "game")
    assert run(tmp_path / "game") == played
