"""What C's types leave unsaid about a call, by the conventions at the head of goraku.h.

tests/install/test_api_json.py holds the library to what is said here.
"""

from __future__ import annotations

from .model import Api, InterfaceError, Parameter, Type, is_in

# Names of a size_t that counts the items of the pointer before it.
_LENGTHS = {"capacity", "count", "length"}
# These may be NULL wherever they are taken, and so may a buffer that has a `capacity`.
_OPTIONAL = {
    ("const char *", "choice"),
    ("const char *", "language"),
    ("const char *", "options"),
    ("const char *", "value"),
    ("const goraku_allocator *", "allocator"),
    ("goraku_error *", "error"),
    ("goraku_should_stop", "should_stop"),
    ("int32_t *", "seat"),
    ("void *", "context"),
}
_STARTERS_OF_RNG = {"goraku_rng_seed", "goraku_rng_use_source"}


def _length_parameter(parameters: list[Parameter], index: int) -> str | None:
    """The length that follows an array, or else an earlier `count`, which holds for it too."""
    near = [*parameters[index + 1 : index + 2]]
    near += [each for each in parameters[:index] if each["name"] == "count"]
    return next((p["name"] for p in near if p["type"] == "size_t" and p["name"] in _LENGTHS), None)


def _describe_pointer(api: Api, call: str, parameters: list[Parameter], index: int) -> None:
    parameter = parameters[index]
    base, const, pointers = Type.of(parameter["type"])
    is_object = is_in(api["handles"], base) or base == "goraku_rng"
    is_changed = is_object and pointers == 1 and call not in _STARTERS_OF_RNG
    parameter["direction"] = "in" if const else "inout" if is_changed else "out"
    if pointers == 2:
        parameter["free"] = f"{base}_free"
    if not is_object and not parameter["length"]:
        length = _length_parameter(parameters, index)
        if is_in(api["structs"], base) and length != "capacity":
            return
        parameter["length_parameter"] = length
        if const and not length and base != "char":
            raise InterfaceError(f"{call}: nothing says how long `{parameter['name']}` is")


def describe(api: Api, call: str, parameters: list[Parameter]) -> None:
    for index, parameter in enumerate(parameters):
        kind = Type.of(parameter["type"])
        if is_in(api["callbacks"], kind.base):
            parameter["context_parameter"] = parameters[index + 1]["name"]
        elif kind.pointers and kind.base != "void":
            _describe_pointer(api, call, parameters, index)
        parameter["optional"] = (
            (parameter["type"], parameter["name"]) in _OPTIONAL
            or parameter.get("length_parameter") == "capacity"
            or call == f"{kind.base}_free"
        )


def result_owner(result: str, parameters: list[Parameter]) -> str | None:
    """A returned pointer is borrowed from the handle or struct passed in, or else for ever."""
    if not Type.of(result).pointers:
        return None
    lenders = (p["name"] for p in parameters if Type.of(p["type"]).base.startswith("goraku_"))
    return next(lenders, "library")
