"""How an observation's bytes are laid out."""

from __future__ import annotations

import dataclasses
import math

from . import _abi
from ._calls import check, encode, failure, names
from ._library import lib
from .games import Rules, as_rules

_SHORT_NAMES = ("seat", "open")


def _earliest_layout(rules: Rules, kind: str) -> str:
    """The first layout of that kind that can describe the rules, so the answer never changes."""
    layouts = list(names(lib.layout_name, encode(rules.game)))[_SHORT_NAMES.index(kind) :: 2]
    return next(name for name in layouts if lib.layout_size(rules._handle, encode(name)) >= 0)


@dataclasses.dataclass(frozen=True)
class Field:
    """A part of an observation. Its bytes run from 0 to `high`."""

    offset: int
    shape: tuple[int, ...]
    high: int

    @property
    def slice(self) -> slice:
        return slice(self.offset, self.offset + math.prod(self.shape))


@dataclasses.dataclass(frozen=True, init=False)
class Layout:
    """A layout by its name, such as "goita-seat-1", or by a short one.

    "seat" comes from one seat's view alone. "open" adds all that is hidden, for a critic.
    Both mean the earliest version that can describe the rules.
    """

    rules: Rules
    name: str
    size: int

    def __init__(self, game: str | Rules, name: str = "seat") -> None:
        rules = as_rules(game, {})
        if name in _SHORT_NAMES:
            name = _earliest_layout(rules, name)
        size = lib.layout_size(rules._handle, encode(name))
        if size == _abi.ERROR_LAYOUT_TOO_OLD:
            fitting = " or ".join(_earliest_layout(rules, kind) for kind in _SHORT_NAMES)
            raise failure(size, f"{name} cannot describe this deck: use {fitting}")
        if size < 0:
            known = ", ".join(names(lib.layout_name, encode(rules.game)))
            raise failure(size, f"unknown layout {name!r}: {rules.game} has {known}")
        vars(self).update(rules=rules, name=name, size=size)

    @property
    def fields(self) -> dict[str, Field]:
        """The fields by name, in order."""
        layout, raw = (self.rules._handle, encode(self.name)), _abi.Field()
        fields = {}
        for index, name in enumerate(names(lib.layout_field_name, *layout)):
            check(lib.layout_field(*layout, index, raw))
            shape = (raw.columns,) if raw.rows == 1 else (raw.rows, raw.columns)
            fields[name] = Field(raw.offset, shape, raw.high)
        return fields

    @property
    def high(self) -> bytes:
        """The most that each byte can be. Divide by it for a network's inputs."""
        return b"".join(bytes([f.high]) * math.prod(f.shape) for f in self.fields.values())
