"""The linker's list of exports, with a node for each release."""

from __future__ import annotations

from .model import NOTICE, Api, release_order


def write(api: Api) -> str:
    lines, previous = [f"/* {NOTICE} */"], ""
    for release in sorted({each["since"] for each in api["functions"]}, key=release_order):
        node = f"GORAKU_{release.removesuffix('.0')}"
        names = sorted(each["name"] for each in api["functions"] if each["since"] == release)
        lines += [f"{node} {{", "  global:", *(f"    {name};" for name in names)]
        lines += [f"}} {previous};"] if previous else ["  local:", "    *;", "};"]
        previous = node
    return "\n".join(lines) + "\n"
