"""The ctypes declarations."""

from __future__ import annotations

from .model import NOTICE, Api, Field, Signature, Type, is_in, short

_OPENING = f'''\
# {NOTICE}
# ruff: noqa: E501
# fmt: off
"""The C headers in ctypes' terms, with every name less its prefix."""

import ctypes
from ctypes import CFUNCTYPE, POINTER
from typing import Any

from ._abi_bases import Handle, Sized
'''


def _class_name(name: str) -> str:
    return short(name).title().replace("_", "")


def _type(api: Api, spelling: str) -> str:
    base, const, pointers = Type.of(spelling)
    if is_in(api["handles"], base):
        name, pointers = _class_name(base), pointers - 1
    elif base.startswith("goraku_"):
        name = _class_name(base)
    elif pointers and (base == "void" or (base == "char" and const)):
        name, pointers = f"ctypes.c_{base}_p", pointers - 1
    elif base == "void":
        name = "None"
    else:
        name = "ctypes.c_" + (base if base == "size_t" else base.removesuffix("_t"))
    return "POINTER(" * pointers + name + ")" * pointers


def _types(api: Api, signature: Signature) -> list[str]:
    spellings = [signature["result"], *(each["type"] for each in signature["parameters"])]
    return [_type(api, spelling) for spelling in spellings]


def _callback(api: Api, signature: Signature) -> str:
    return f"CFUNCTYPE({', '.join(_types(api, signature))})"


def _field(api: Api, field: Field) -> str:
    kind = _callback(api, field["callback"]) if field["callback"] else _type(api, field["type"])
    times = f" * {field['length']}" if field["length"] else ""
    return f'        ("{field["name"]}", {kind}{times}),'


def write(api: Api) -> str:
    lines = [_OPENING, f"VERSION = {api['version']}"]
    lines += [f"{short(each['name'])} = {each['value']}" for each in api["constants"]]
    lines += [""]
    lines += [f"{_class_name(each['name'])} = {_callback(api, each)}" for each in api["callbacks"]]
    for handle in api["handles"]:
        lines += ["", "", f"class {_class_name(handle['name'])}(Handle):", "    pass"]
    for struct in api["structs"]:
        lines += ["", "", f"class {_class_name(struct['name'])}(Sized):", "    _fields_ = ("]
        lines += [*(_field(api, field) for field in struct["fields"]), "    )"]
    lines += ["", "", "# Each function's result, then its parameters."]
    lines += ["SIGNATURES: dict[str, list[Any]] = {"]
    for function in api["functions"]:
        lines += [f'    "{short(function["name"])}": [{", ".join(_types(api, function))}],']
    return "\n".join([*lines, "}", ""])
