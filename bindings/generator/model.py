"""The interface as api.json describes it. Every writer starts from this, and reads nothing else."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

NOTICE = "Written by bindings/generate from the public headers. Do not edit it: run that again."


class InterfaceError(Exception):
    """The headers do not compile, or declare something that a binding could not call."""


class _Conventions(TypedDict, total=False):
    optional: bool  # whether it may be NULL
    direction: Literal["in", "out", "inout"]  # of what a pointer points to
    length_parameter: str | None  # the one that counts this array's items
    context_parameter: str  # the one that this callback is given; the library keeps both
    free: str  # of a new object, which is the caller's: the function that frees it


class Parameter(_Conventions):
    name: str
    type: str
    length: int | None  # of `int32_t hands[32]`, whose type is then a pointer


class Signature(TypedDict):
    result: str
    parameters: list[Parameter]


class Declaration(TypedDict):
    name: str
    since: str  # the release that it came in, such as "1.0"
    header: str
    comment: str


class Function(Declaration, Signature):
    follows: str | None  # with no comment of its own, the commented function that it stands under
    result_owner: str | None  # of a returned pointer: the parameter that lends it, or "library"


class Callback(Declaration, Signature):
    pass


class Field(TypedDict):
    name: str
    since: str
    comment: str
    type: str  # of one element, if it is an array
    length: int | None
    callback: Signature | None  # if it points to a function whose type has no name
    offset: dict[str, int]  # for each data model


class Struct(Declaration):
    size: dict[str, int]  # for each data model
    fields: list[Field]


class Constant(Declaration):
    value: int
    group: str  # the first constant of its enum, whose `group_comment` is about them all
    group_comment: str


class Header(TypedDict):
    name: str
    comment: str


class Api(TypedDict):
    version: int  # GORAKU_VERSION
    headers: list[Header]
    constants: list[Constant]
    handles: list[Declaration]
    callbacks: list[Callback]
    structs: list[Struct]
    functions: list[Function]


class Type(NamedTuple):
    """`const char *` is the base "char", const, with one pointer."""

    base: str
    const: bool
    pointers: int

    @staticmethod
    def of(spelling: str) -> Type:
        words = [word for word in re.findall(r"\w+", spelling) if word != "const"]
        return Type(" ".join(words), spelling.startswith("const "), spelling.count("*"))


def is_in(declarations: Iterable[Declaration], name: str) -> bool:
    return any(each["name"] == name for each in declarations)


def short(name: str) -> str:
    """A public name without its goraku_ or GORAKU_."""
    return name[len("goraku_") :]


def release_order(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))
