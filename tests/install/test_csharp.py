"""The C# binding under Mono, and under .NET where that is installed, as by tests/platforms."""

import shutil

import pytest
from conftest import ROOT, blocks_of, needs, run
from every_call import STRUCTS, Scene, base_of, good_calls, sample

BINDING = sorted((ROOT / "bindings/csharp").glob("*.cs"))
PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <OutputType>Exe</OutputType><UseAppHost>false</UseAppHost>
  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
  <Nullable>{}</Nullable><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
</PropertyGroup></Project>"""


def build_with_mono(folder, source):
    needs("mcs", "mono")
    run("mcs", "-langversion:7", "-warnaserror", f"-out:{folder}/app.exe", *BINDING, source)
    return "mono", folder / "app.exe"


def build_with_dotnet(folder, source, nullable="disable"):
    needs("dotnet")
    for path in (*BINDING, source):
        shutil.copy(path, folder)
    (folder / "app.csproj").write_text(PROJECT.format(nullable))
    # It needs no package, so its own folder is the only source.
    flags = "--source", folder, "--output", folder / "bin", "--disable-build-servers"
    run("dotnet", "build", folder, *flags)
    return "dotnet", folder / "bin/app.dll"


@pytest.fixture(scope="module", params=[build_with_mono, build_with_dotnet], ids=["mono", "dotnet"])
def checks(request, prefix, tmp_path_factory):
    command = request.param(tmp_path_factory.mktemp("checks"), ROOT / "tests/install/Checks.cs")
    return lambda *arguments: run(*command, *arguments, LD_LIBRARY_PATH=prefix / "lib")


def test_the_example_plays_both_games_in_japanese_as_the_manual_builds_it(follow):
    needs("cmake", "mcs", "mono")
    told = follow(blocks_of((ROOT / "docs/csharp.md").read_text("utf-8")), ["meson", "python3"])
    assert "攻めました" in told
    assert told.endswith(("勝ちです。\n", "引き分けです。\n"))


def test_the_example_gives_no_warning_in_a_dotnet_project_with_nullable_on(prefix, tmp_path):
    command = build_with_dotnet(tmp_path, ROOT / "examples/csharp/Game.cs", nullable="enable")
    assert "攻めました" in run(*command, LD_LIBRARY_PATH=prefix / "lib")


def test_the_binding_keeps_its_promises_and_lays_out_structs_as_c_does(checks):
    layouts = [
        [name, struct["size"]["64-bit"], *(f["offset"]["64-bit"] for f in struct["fields"])]
        for name, struct in STRUCTS.items()
    ]
    assert sorted(checks().splitlines()) == sorted(" ".join(map(str, each)) for each in layouts)


def test_objects_that_are_left_to_the_collector_do_not_pile_up(checks):
    assert int(checks("litter")) < 200


def shown(value, base=None):
    """As Checks.cs shows it."""
    if isinstance(value, bytes):
        value = value.decode()
    if isinstance(value, str):
        return value.replace("\n", "\\n")
    if base in STRUCTS:
        fields = [f["name"] for f in STRUCTS[base]["fields"] if f["type"] == "int32_t"]
        numbers = (getattr(value[0], name) for name in fields)
        return " ".join(str(each) for each in numbers if isinstance(each, int))
    if base == "char":
        return shown(value.value)
    return " ".join(map(str, value[:40] if isinstance(value, list) or base else [value]))


def test_every_wrapper_gives_what_the_c_call_does(checks, prefix, tmp_path):
    cases, expected = [], []
    for function, library, record in good_calls(prefix):
        with Scene(library, record) as scene:
            result, given = scene.call(function)
        lends_handle = "goraku_" in function["result"]
        outcome, inputs = [function["name"], "handle" if lends_handle else shown(result)], []
        for each in function["parameters"]:
            if "free" in each:
                outcome.append("handle")
            elif each.get("direction") == "out":
                outcome.append(shown(given[each["name"]], base_of(each)))
                inputs += [f"#{each['name']}={len(given[each['name']])}"]
            else:
                inputs += [f"{each['name']}={shown(sample(function, each))}"]
        cases.append("\t".join([function["name"], shown(record), *inputs]))
        expected.append("\t".join(outcome))
    (tmp_path / "cases").write_text("\n".join(cases), "utf-8")
    assert checks("call", tmp_path / "cases").splitlines() == expected
