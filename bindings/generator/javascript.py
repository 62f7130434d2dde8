"""The JavaScript module's constants, struct layouts and signatures."""

from __future__ import annotations

import re

from .model import NOTICE, Api, Field, Parameter, Struct, Type, is_in, short

# Batches serve NumPy. What is not listed is not exported, so the linker drops it.
_LEFT_OUT = "goraku_batch"
_NUMBERS = {"int32_t": "int", "size_t": "size", "uint32_t": "size", "uint64_t": "uint64"}
_SUPPLIED = {"goraku_allocator": "allocator", "goraku_error": "error"}
_FIELD_TYPES = {"char", "uint8_t", "int32_t", "uint32_t", "uint64_t"}


def _is_kept(name: str) -> bool:
    return not name.startswith(_LEFT_OUT)


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def _parameter(api: Api, parameter: Parameter) -> str:
    base, _, pointers = Type.of(parameter["type"])
    is_read = parameter.get("direction") == "in"
    if "free" in parameter:
        return "new"
    if is_in(api["handles"], base):
        return "position" if base == "goraku_view" and is_read else short(base)
    if not pointers:
        return _NUMBERS.get(base, "callback")
    if base == "char" and is_read and not parameter["length_parameter"]:
        return "string"
    return _SUPPLIED.get(base, "buffer") if parameter["optional"] else "buffer"


def _data_fields(struct: Struct) -> list[Field]:
    """Not its size, nor any pointer, which must never reach JavaScript."""
    return [field for field in struct["fields"][1:] if field["type"] in _FIELD_TYPES]


def _layout(struct: Struct) -> list[str]:
    lines = [f"  {short(struct['name'])}: {{ size: {struct['size']['wasm32']}, fields: {{"]
    for field in _data_fields(struct):
        length = f", length: {field['length']}" if field["length"] else ""
        place = f"type: '{field['type'].removesuffix('_t')}', offset: {field['offset']['wasm32']}"
        lines += [f"    {_camel_case(field['name'])}: {{ {place}{length} }},"]
    return [*lines, "  } },"]


def _value_type(field: Field) -> str:
    if field["type"] == "char":
        return "string"
    return ("bigint" if field["type"] == "uint64_t" else "number") + "[]" * bool(field["length"])


def _typedef(struct: Struct) -> str:
    fields = [f"{_camel_case(each['name'])}: {_value_type(each)}" for each in _data_fields(struct)]
    return f" * @property {{{{ {', '.join(fields)} }}}} {short(struct['name'])}"


def write(api: Api) -> str:
    structs = [each for each in api["structs"] if _is_kept(each["name"]) and _data_fields(each)]
    handles = [f"'{short(each['name'])}'" for each in api["handles"] if _is_kept(each["name"])]
    lines = [f"// {NOTICE}", "// Every name is that of the headers, less its prefix.", ""]
    lines += [f"export const {short(each['name'])} = {each['value']};" for each in api["constants"]]
    lines += ["", f"/** @typedef {{{' | '.join(handles)}}} HandleKind */"]
    lines += ["", "/**", " * @typedef {object} Structs", *map(_typedef, structs), " */", ""]
    lines += ["// prettier-ignore", "export const STRUCTS = {"]
    lines += [line for struct in structs for line in _layout(struct)]
    lines += [
        "};",
        "",
        "// Each function's parameters. A \"position\" is a view or a state's open view.",
        '// wasm.js supplies "allocator", "new" (a ** parameter) and "error" itself.',
        "// prettier-ignore",
        "export const SIGNATURES = {",
    ]
    for function in api["functions"]:
        if not _is_kept(function["name"]):
            continue
        kinds = ", ".join(f"'{_parameter(api, each)}'" for each in function["parameters"])
        lines += [f"  {short(function['name'])}: [{kinds}],"]
    return "\n".join([*lines, "};", ""])
