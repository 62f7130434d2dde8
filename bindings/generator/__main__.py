"""Writes every generated file, or checks that none is stale."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import api_json, csharp, headers, javascript, python, version_script
from .model import Api, InterfaceError

ROOT = Path(__file__).resolve().parents[2]

# A new binding adds a line here, and one in .gitattributes.
WRITERS: dict[str, Callable[[Api], str]] = {
    "bindings/api.json": api_json.write,
    "bindings/csharp/Native.cs": csharp.write,
    "bindings/js/src/abi.js": javascript.write,
    "bindings/python/goraku/_abi.py": python.write,
    "lib/goraku.map": version_script.write,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bindings/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    parser.add_argument("--root", type=Path, default=ROOT, help="another checkout to work on")
    arguments = parser.parse_args()
    try:
        api = headers.read(arguments.root)
        made = {arguments.root / name: write(api).encode() for name, write in WRITERS.items()}
    except InterfaceError as error:
        sys.exit(f"bindings/generate: {error}")

    stale = [path for path, text in made.items() if not path.exists() or path.read_bytes() != text]
    if arguments.check and stale:
        names = ", ".join(str(path.relative_to(arguments.root)) for path in stale)
        sys.exit(f"Stale: {names}. Run bindings/generate, and commit what it writes.")
    for path in stale:
        path.write_bytes(made[path])
        print(f"Wrote {path.relative_to(arguments.root)}")


main()
