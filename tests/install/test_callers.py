"""Each way in which an app can build against the library."""

import json
import shlex
import shutil

import pytest
from conftest import ROOT, needs, run

CALLER = ROOT / "tests/install/caller"
PRINTED = "knight -10\n"
HEADERS = sorted(path.name for path in (ROOT / "include/goraku").glob("*.h"))
STRICT = ["-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
LANGUAGES = pytest.mark.parametrize(
    "compiler",
    [["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]],
    ids=["C99", "C++11"],
)


def pkg_config(prefix, *options):
    return shlex.split(
        run("pkg-config", *options, "goraku", PKG_CONFIG_LIBDIR=prefix / "lib/pkgconfig")
    )


def test_the_install_holds_the_headers_both_libraries_and_no_more(prefix):
    (version,) = pkg_config(prefix, "--modversion")
    installed = {str(path.relative_to(prefix)) for path in prefix.rglob("*") if not path.is_dir()}
    libraries = {f"lib/libgoraku.{end}" for end in ["a", "so", "so.1", f"so.{version}"]}
    headers = {f"include/goraku/{name}" for name in HEADERS}
    cmake = {f"lib/cmake/goraku/goraku-config{end}.cmake" for end in ["", "-version"]}
    others = {"lib/pkgconfig/goraku.pc", "share/goraku/api.json"}
    assert installed == libraries | headers | cmake | others


def test_pkg_config_gives_the_version_of_the_headers(prefix):
    major, minor, patch = map(int, pkg_config(prefix, "--modversion")[0].split("."))
    header = (prefix / "include/goraku/goraku.h").read_text()
    assert f"#define GORAKU_VERSION {major * 10000 + minor * 100 + patch}\n" in header


@LANGUAGES
@pytest.mark.parametrize("header", HEADERS)
def test_a_header_compiles_alone_and_twice(prefix, tmp_path, compiler, header):
    source = tmp_path / "alone.c"
    source.write_text(f"#include <goraku/{header}>\n" * 2)
    run(*compiler, *STRICT, "-fsyntax-only", source, *pkg_config(prefix, "--cflags"))


@LANGUAGES
def test_pkg_config_alone_links_the_shared_library(prefix, tmp_path, compiler):
    program = tmp_path / "caller"
    flags = pkg_config(prefix, "--cflags", "--libs")
    run(*compiler, *STRICT, CALLER / "main.c", "-o", program, *flags)
    assert "[libgoraku.so.1]" in run("readelf", "--dynamic", program)
    assert run(program, LD_LIBRARY_PATH=prefix / "lib") == PRINTED


@LANGUAGES
def test_pkg_config_alone_links_the_static_library(prefix, tmp_path, compiler):
    program = tmp_path / "caller"
    flags = pkg_config(prefix, "--static", "--cflags", "--libs")
    run(*compiler, *STRICT, CALLER / "main.c", "-static", "-o", program, *flags)
    assert run(program) == PRINTED


def test_cmake_finds_it_through_pkg_config(prefix, tmp_path):
    needs("cmake")
    run("cmake", "-G", "Ninja", "-S", CALLER, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "caller") == PRINTED


def find_package(prefix, folder, version, *options, rules=""):
    (folder / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.19)
        project(caller C)
        find_package(goraku {version} CONFIG REQUIRED)
        add_executable(caller {CALLER}/main.c)
        target_link_libraries(caller goraku::goraku)
        {rules}
    """)
    run("cmake", "-G", "Ninja", ".", f"-DCMAKE_PREFIX_PATH={prefix}", *options, cwd=folder)


@pytest.mark.parametrize("shared", [True, False])
def test_find_package_gives_either_library_of_a_moved_install(prefix, tmp_path, shared):
    needs("cmake")
    moved = shutil.copytree(prefix, tmp_path / "moved", symlinks=True)
    find_package(moved, tmp_path, "1.0", f"-DGORAKU_SHARED={shared}")
    assert str(prefix) not in run("cmake", "--build", tmp_path, "--verbose")
    assert ("[libgoraku.so.1]" in run("readelf", "--dynamic", tmp_path / "caller")) == shared
    assert run(tmp_path / "caller") == PRINTED


def test_an_app_ships_the_shared_library_that_it_found(prefix, tmp_path):
    needs("cmake")
    rules = "install(TARGETS caller)\ninstall(IMPORTED_RUNTIME_ARTIFACTS goraku::goraku)"
    find_package(prefix, tmp_path, "1.0", "-DCMAKE_INSTALL_LIBDIR=lib", rules=rules)
    run("cmake", "--build", tmp_path)
    shipped = tmp_path / "shipped"
    run("cmake", "--install", tmp_path, "--prefix", shipped)
    assert run(shipped / "bin/caller", LD_LIBRARY_PATH=shipped / "lib") == PRINTED


def test_a_static_library_that_vendors_goita_alone_is_exported_and_installed(tmp_path):
    needs("cmake")
    vendor, app, installed = tmp_path / "vendor", tmp_path / "app", tmp_path / "installed"
    vendor.mkdir()
    app.mkdir()
    (vendor / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.14)
        project(table C)
        add_subdirectory({ROOT}/bindings/cmake goraku)
        add_library(table STATIC {ROOT}/examples/game.c)
        target_link_libraries(table PUBLIC goraku::goraku)
        install(TARGETS table EXPORT table)
        install(EXPORT table DESTINATION share)
        export(EXPORT table)
    """)
    run("cmake", "-G", "Ninja", ".", "-DGORAKU_NO_YOSE=ON", cwd=vendor)
    run("cmake", "--build", vendor)
    run("cmake", "--install", vendor, "--prefix", installed)
    shutil.rmtree(vendor)
    rules = f"""
        include({installed}/share/table.cmake)
        file(TOUCH empty.c)
        add_executable(game empty.c)
        target_link_libraries(game table)
    """
    find_package(installed, app, "1.0", rules=rules)
    run("cmake", "--build", app)
    assert run(app / "caller") == PRINTED
    assert "win the match" in run(app / "game")
    assert "yose" not in run("nm", "--format=just-symbols", app / "game")


@pytest.mark.parametrize("version", ["0.9", "1.99", "2.0"])
def test_find_package_refuses_a_version_that_it_is_not(prefix, tmp_path, version):
    needs("cmake")
    with pytest.raises(AssertionError, match="considered but not accepted"):
        find_package(prefix, tmp_path, version)


def test_a_meson_subproject_builds_the_library_alone(tmp_path):
    source, build = shutil.copytree(CALLER, tmp_path / "source"), tmp_path / "build"
    (source / "subprojects").mkdir()
    (source / "subprojects/goraku").symlink_to(ROOT)
    run("meson", "setup", build, source, "--force-fallback-for=goraku")
    targets = json.loads(run("meson", "introspect", "--targets", build))
    assert [target["name"] for target in targets if target["type"] == "executable"] == ["caller"]
