"""Which release each name came in. Nobody writes that down, so nobody can forget to."""

from __future__ import annotations

import json
from pathlib import Path
from xml.etree import ElementTree

from .model import release_order


def _names_in(release: Path) -> set[str]:
    """Functions, types and constants by their names, and fields as "struct.field"."""
    names = set(json.loads((release / "constants.json").read_text("utf-8")))
    abi = ElementTree.parse(release / "libgoraku.abi")
    for tag in ("elf-symbol", "typedef-decl"):
        names |= {element.attrib["name"] for element in abi.iter(tag)}
    for struct in abi.iter("class-decl"):
        names |= {f"{struct.get('name')}.{field.get('name')}" for field in struct.iter("var-decl")}
    return names


class Releases:
    """A name came in the first frozen release that has it, or else comes in the next release."""

    def __init__(self, frozen: Path, version: int) -> None:
        folders = {baseline.parent.name for baseline in frozen.glob("*/libgoraku.abi")}
        self._names = {
            release: _names_in(frozen / release) for release in sorted(folders, key=release_order)
        }
        major, minor = version // 10000, version // 100 % 100
        # GORAKU_VERSION may not have moved on yet, and a frozen release gains nothing.
        self._next = f"{major}.{minor + (f'{major}.{minor}' in self._names)}"

    def since(self, name: str) -> str:
        return next((each for each, names in self._names.items() if name in names), self._next)
