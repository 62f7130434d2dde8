"""api.json itself, with a declaration to a line, so that changes merge."""

from __future__ import annotations

import json

from .model import NOTICE, Api


def _without_blanks(value: object) -> object:
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if isinstance(value, dict):
        said = {key: it for key, it in value.items() if it not in (None, "") and it is not False}
        return {key: _without_blanks(it) for key, it in said.items()}
    return value


def _lines(value: object) -> str:
    if not isinstance(value, list):
        return json.dumps(value)
    items = ",\n".join(f"    {json.dumps(_without_blanks(it), ensure_ascii=False)}" for it in value)
    return f"[\n{items}\n  ]"


def write(api: Api) -> str:
    members = {"notice": NOTICE, "format": 1, **api}
    return "{\n" + ",\n".join(f'  "{key}": {_lines(it)}' for key, it in members.items()) + "\n}\n"
