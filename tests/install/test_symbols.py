"""What the installed libraries give to an app, and what they take from the system."""

import re

from conftest import ROOT, run

C_LIBRARY = {
    *("malloc", "free"),
    *("memchr", "memcmp", "memcpy", "memmove", "memset"),
    *("strchr", "strcmp", "strcspn", "strlen", "strncmp", "strrchr", "strspn", "strstr"),
}
# Compilers that harden by default add the second.
TOOLCHAIN = {"_GLOBAL_OFFSET_TABLE_", "__stack_chk_fail"}


def symbols(library, *options):
    names = run("nm", "--format=just-symbols", *options, library).split()
    return {name.split("@")[0] for name in names if not name.endswith(":")}


def declared_functions(prefix):
    text = "".join(header.read_text() for header in (prefix / "include/goraku").iterdir())
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    return set(re.findall(r"\b(goraku_\w+)\(", code))


def test_the_shared_library_exports_exactly_the_functions_of_the_headers(prefix):
    exported = symbols(prefix / "lib/libgoraku.so", "--dynamic", "--defined-only")
    versions = {name for name in exported if re.fullmatch(r"GORAKU_[\d.]+", name)}
    assert exported - versions == declared_functions(prefix)


def test_every_global_name_of_the_static_library_is_public_or_starts_with_grk(prefix):
    defined = symbols(prefix / "lib/libgoraku.a", "--extern-only", "--defined-only")
    assert {name for name in defined if not name.startswith("grk_")} == declared_functions(prefix)


def test_the_library_imports_only_memory_and_string_functions(prefix):
    archive = prefix / "lib/libgoraku.a"
    imported = symbols(archive, "--undefined-only") - symbols(archive, "--defined-only")
    assert "malloc" in imported
    assert imported - C_LIBRARY - TOOLCHAIN == set()


def test_the_shared_library_needs_only_the_c_library(prefix):
    dynamic = run("readelf", "--dynamic", prefix / "lib/libgoraku.so")
    assert [name.split(".")[0] for name in re.findall(r"NEEDED.*\[(.*)\]", dynamic)] == ["libc"]


def test_the_library_has_no_writable_data(prefix):
    """Constant tables of pointers lie in .data.rel.ro, which only the loader writes."""
    table = run("size", "-A", prefix / "lib/libgoraku.a")
    filled = set(re.findall(r"^(\.\S+) +[1-9]", table, flags=re.MULTILINE))
    assert ".text" in filled
    assert {name for name in filled if re.match(r"\.t?(bss|data(?!\.rel\.ro))", name)} == set()


def test_a_program_that_only_plays_links_no_bot_solver_or_weights(prefix, tmp_path):
    program, archive = tmp_path / "game", prefix / "lib/libgoraku.a"
    source = ROOT / "examples/game.c"
    linker = "-Wl,--gc-sections,--trace,--trace"
    trace = run("cc", f"-I{prefix}/include", source, archive, linker, "-o", program)
    linked = set(re.findall(r"libgoraku\.a\)(\w+)\.c\.o", trace))
    unit = (ROOT / "lib/goraku.c").read_text()
    ai = re.findall(r'"(.+)\.c"', unit.partition("#ifndef GORAKU_NO_AI")[2])
    assert "goita_game" in linked
    assert "goita/ai/weights" in ai
    assert linked & {name.replace("/", "_") for name in ai} == set()
