"""The ctypes declarations, held against the C headers by the C compiler itself."""

import ast
import ctypes
import graphlib
import os
import re
import shlex
import subprocess
import sys
import typing

import pytest
from support import ROOT

import goraku
from goraku import _abi

HEADERS = sorted((ROOT / "include" / "goraku").glob("*.h"))
SOURCE = re.sub(r"/\*.*?\*/", "", "".join(h.read_text("utf-8") for h in HEADERS), flags=re.S)
PACKAGE = ROOT / "bindings" / "python" / "goraku"
COMPILER = shlex.split(os.environ.get("CC", "cc"))
SCALARS = {
    None: "void",
    ctypes.c_char: "char",
    ctypes.c_char_p: "char *",
    ctypes.c_void_p: "void *",
    ctypes.c_uint8: "uint8_t",
    ctypes.c_int32: "int32_t",
    ctypes.c_size_t: "size_t",
    # One of these is the very class of size_t. The compiler, too, sees through such a name.
    ctypes.c_uint32: "uint32_t",
    ctypes.c_uint64: "uint64_t",
}
STRUCTS = _abi.Sized.__subclasses__()


def in_c(kind):
    if kind in SCALARS:
        return SCALARS[kind]
    if issubclass(kind, ctypes._CFuncPtr):
        return function_in_c(kind._restype_, *kind._argtypes_)
    if issubclass(kind, ctypes.Array):
        return f"__typeof__({in_c(kind._type_)}[{kind._length_}])"
    if issubclass(kind, ctypes._Pointer):
        return f"{in_c(kind._type_)} *"
    name = "goraku" + re.sub("[A-Z]", lambda m: "_" + m[0].lower(), kind.__name__)
    return f"{name} *" if issubclass(kind, _abi.Handle) else name


def function_in_c(result, *parameters):
    return f"__typeof__({in_c(result)} (*)({', '.join(map(in_c, parameters)) or 'void'}))"


def compile_claims(claims):
    lines = ["#include <stddef.h>", "#include <stdint.h>", "#define const"]
    lines += [f'#include "{header}"' for header in HEADERS]
    lines += [f'_Static_assert({claim}, "{claim}");' for claim in claims]
    command = [*COMPILER, "-std=gnu11", "-fsyntax-only", "-xc", "-"]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)


def assert_in_c(claims):
    done = compile_claims(claims)
    assert done.returncode == 0, done.stderr


def has_type(value, kind):
    return f"__builtin_types_compatible_p(__typeof__({value}), {kind})"


def test_every_function_is_declared_with_its_signature():
    assert set(_abi.SIGNATURES) == set(re.findall(r"GORAKU_API [\w *]+?goraku_(\w+)\(", SOURCE))
    assert_in_c(has_type(f"&goraku_{n}", function_in_c(*s)) for n, s in _abi.SIGNATURES.items())


def test_a_wrong_signature_would_be_noticed():
    wrong = function_in_c(ctypes.c_int32, _abi.View, ctypes.c_int32, ctypes.c_int32)
    assert "goraku_state_apply" in compile_claims([has_type("&goraku_state_apply", wrong)]).stderr


def test_every_struct_is_declared_with_its_layout():
    bodies = dict(re.findall(r"typedef struct (\w+) \{(.*?)\}", SOURCE, re.S))
    assert {in_c(s): len(s._fields_) for s in STRUCTS} == {
        n: b.count(";") for n, b in bodies.items()
    }
    claims = []
    for struct in STRUCTS:
        name = in_c(struct)
        claims.append(f"sizeof({name}) == {ctypes.sizeof(struct)}")
        for field, kind in struct._fields_:
            claims.append(f"offsetof({name}, {field}) == {getattr(struct, field).offset}")
            claims.append(has_type(f"(({name} *)0)->{field}", in_c(kind)))
    assert_in_c(claims)


def test_every_constant_has_its_value():
    values = {n: v for n, v in vars(_abi).items() if n.isupper() and isinstance(v, int)}
    values |= {f"GOITA_{piece.name}": piece.value for piece in goraku.Piece}
    values["SPECTATOR"] = goraku.SPECTATOR
    for prefix, words in {
        "GOITA_PHASE": goraku.goita.Phase,
        "YOSE_PHASE": goraku.yose.Phase,
        "YOSE_TEXT": goraku.yose.Part,
        "YOSE": goraku.yose.Kind,
    }.items():
        for number, word in enumerate(typing.get_args(words)):
            if word in ("choose", "decline"):  # C tells these by goraku_yose_move_choice
                continue
            values[f"{prefix}_{word.upper().replace('-', '_')}"] = number
    assert_in_c(f"GORAKU_{name} == {value}" for name, value in values.items())


def test_the_package_reaches_all_that_c_offers():
    text = "".join(path.read_text("utf-8") for path in PACKAGE.glob("*.py"))
    used = set(re.findall(r"\b(?:lib|without_gil|unconverted)\.(\w+)", text))
    # Short forms of calls that it does use, and control over allocation.
    spare = {"state_status", "state_legal_moves", "state_write", "bot_choose"}
    spare.add("state_reserve")
    assert set(_abi.SIGNATURES) - used == spare


def imported_by(path):
    """The package's own modules, even those imported for their types alone."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            yield from [node.module] if node.module else [name.name for name in node.names]


def test_no_modules_import_each_other_in_a_circle():
    graph = {path.stem: set(imported_by(path)) for path in PACKAGE.glob("*.py")}
    assert "_picture" in graph["goita"]
    graphlib.TopologicalSorter(graph).prepare()


def test_a_wheel_lists_every_file_of_the_package():
    listed = re.findall(r"'goraku/(.+)'", (PACKAGE.parent / "meson.build").read_text())
    assert set(listed) == {path.name for path in PACKAGE.iterdir() if path.is_file()}


def test_the_package_has_the_version_of_the_project():
    assert f"version: '{goraku.__version__}'" in (ROOT / "meson.build").read_text()


def import_with(**environment):
    command = [sys.executable, "-c", "import goraku; print(goraku.LIBRARY_PATH)"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize("version", [900, 20000])
def test_a_library_of_another_major_version_is_refused(tmp_path, version):
    source = f"int goraku_version(void) {{ return {version}; }}"
    command = [*COMPILER, "-shared", "-xc", "-", "-o", tmp_path / "other.so"]
    subprocess.run(command, input=source, text=True, check=True)
    refusal = import_with(GORAKU_LIBRARY=str(tmp_path / "other.so")).stderr
    assert re.search(r"ImportError: .* is libgoraku (0\.9|2\.0)\.0; this package needs 1", refusal)


def test_a_missing_library_is_an_import_error_that_says_what_to_do(tmp_path):
    refusal = import_with(GORAKU_LIBRARY=str(tmp_path / "none.so")).stderr
    assert re.search("ImportError: cannot load libgoraku.*GORAKU_LIBRARY", refusal)


@pytest.mark.skipif(sys.platform != "linux", reason="it uses the Linux loader's path")
def test_without_its_own_library_it_loads_the_system_one(tmp_path):
    (tmp_path / "libgoraku.so.1").symlink_to(os.path.abspath(goraku.LIBRARY_PATH))
    assert (
        import_with(GORAKU_LIBRARY="", LD_LIBRARY_PATH=str(tmp_path)).stdout == "libgoraku.so.1\n"
    )


@pytest.mark.parametrize("name", ["libgoraku-1.dll", "goraku-1.dll", "goraku.dll"])
def test_on_windows_it_looks_for_the_name_that_each_compiler_gives(monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("ctypes.util.find_library", {name: f"C:/bin/{name}"}.get)
    assert goraku._library._locate() == f"C:/bin/{name}"
