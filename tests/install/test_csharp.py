"""The C# binding under Mono. tests/platforms runs the same checks under .NET."""

import json

from conftest import ROOT, blocks_of, needs, run


def test_the_csharp_example_plays_both_games_in_japanese(follow):
    needs("cmake", "mcs", "mono")
    told = follow(blocks_of((ROOT / "docs/csharp.md").read_text("utf-8")), ["meson", "python3"])
    assert "攻めました" in told
    assert told.endswith(("勝ちです。\n", "引き分けです。\n"))


def test_the_binding_keeps_its_promises_and_lays_out_structs_as_c_does(prefix, tmp_path):
    needs("mcs", "mono")
    sources = [*(ROOT / "bindings/csharp").glob("*.cs"), ROOT / "tests/install/Checks.cs"]
    run("mcs", "-langversion:7", "-warnaserror", f"-out:{tmp_path}/checks.exe", *sources)
    printed = run("mono", tmp_path / "checks.exe", LD_LIBRARY_PATH=prefix / "lib")

    structs = json.loads((ROOT / "bindings/api.json").read_text("utf-8"))["structs"]
    layouts = [
        [
            struct["name"],
            struct["size"]["64-bit"],
            *(f["offset"]["64-bit"] for f in struct["fields"]),
        ]
        for struct in structs
        if struct["name"] != "goraku_allocator"
    ]
    assert sorted(printed.splitlines()) == sorted(" ".join(map(str, each)) for each in layouts)
