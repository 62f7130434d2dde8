"""bindings/generate, on a copy of the headers that gains some declarations."""

import json
import shutil
import subprocess

import pytest
from support import ROOT

pytest.importorskip("clang.cindex")

GENERATED = [
    line.split()[0][1:]
    for line in (ROOT / ".gitattributes").read_text().splitlines()
    if line.endswith("linguist-generated")
]
NEW = """#include "goraku.h"
/* A thing
 * of two lines. */
typedef struct goraku_thing goraku_thing;
enum { GORAKU_THING_SIDES = 2 * 3 };
/* Makes one. */
GORAKU_API int32_t goraku_thing_new(const char *text, size_t length, goraku_thing **thing);
GORAKU_API int32_t goraku_thing_fill(const goraku_thing *thing, const int32_t hand[8]);
"""


@pytest.fixture
def tree(tmp_path):
    for folder in ("include", "tests/frozen"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in GENERATED:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def generate(tree, *flags):
    command = [ROOT / "bindings/generate", "--root", tree, *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_declaration_alone_reaches_every_generated_file(tree):
    (tree / "include/goraku/thing.h").write_text(NEW)
    header = tree / "include/goraku/goraku.h"
    header.write_text(
        header.read_text().replace("} goraku_totals;", "int32_t more;\n} goraku_totals;")
    )
    (tree / "lib/goraku.map").write_text("<<<<<<< a conflict")
    stale = generate(tree, "--check")
    assert stale.returncode == 1
    assert all(name in stale.stderr for name in GENERATED)
    assert generate(tree).returncode == 0
    assert generate(tree, "--check").returncode == 0

    api = json.loads((tree / "bindings/api.json").read_text("utf-8"))
    kinds = ("constants", "handles", "structs", "functions")
    found = {item["name"]: item for kind in kinds for item in api[kind]}
    release = found["goraku_thing_new"]["since"]
    assert release != "1.0" == found["goraku_state_apply"]["since"]
    assert found["goraku_thing"]["comment"] == "A thing of two lines."
    assert found["GORAKU_THING_SIDES"]["value"] == 6
    assert found["goraku_thing_fill"]["follows"] == "goraku_thing_new"
    hand = {"name": "hand", "type": "const int32_t *", "length": 8, "direction": "in"}
    assert found["goraku_thing_fill"]["parameters"][1] == hand
    fields = {field["name"]: field for field in found["goraku_totals"]["fields"]}
    assert (fields["wins"]["since"], fields["more"]["since"]) == ("1.0", release)
    assert fields["wins"]["offset"] == {"64-bit": 16, "wasm32": 16}

    old, new = (tree / "lib/goraku.map").read_text().split(f"GORAKU_{release} {{")
    assert "goraku_state_apply;" in old
    assert "goraku_thing_new;" in new
    python = (tree / "bindings/python/goraku/_abi.py").read_text()
    assert '"thing_fill": [ctypes.c_int32, Thing, POINTER(ctypes.c_int32)]' in python
    assert "thing_new: ['buffer', 'size', 'new']" in (tree / "bindings/js/src/abi.js").read_text()


@pytest.mark.parametrize(
    ("declaration", "reason"),
    [
        ("int32_t goraku_thing(void);", "marked GORAKU_API"),
        ("GORAKU_API int goraku_thing(void);", "no binding takes `int`"),
        ("GORAKU_API void goraku_thing(goraku_event event);", "no binding takes `goraku_event`"),
        ("typedef struct goraku_thing { int32_t count; } goraku_thing;", "`uint32_t size`"),
        ("GORAKU_API oops goraku_thing(void);", "unknown type name"),
    ],
)
def test_what_a_binding_could_not_call_is_refused_with_its_place(tree, declaration, reason):
    (tree / "include/goraku/thing.h").write_text(f'#include "goraku.h"\n{declaration}\n')
    refusal = generate(tree).stderr
    assert "thing.h:2" in refusal
    assert reason in refusal
