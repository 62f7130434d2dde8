"""Parses the public headers with clang."""

from __future__ import annotations

import subprocess
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, TypeKind

from . import conventions
from .comments import Comments
from .model import Api, Declaration, Field, InterfaceError, Parameter, Signature, Struct, Type
from .releases import Releases

# The data models whose layouts are given. The first is that of every 64-bit system.
_TARGETS = {"64-bit": "x86_64-linux-gnu", "wasm32": "wasm32"}
_SCALARS = {"void", "char", "size_t", "uint8_t", "int32_t", "uint32_t", "uint64_t"}


def _parse(paths: list[Path], target: str) -> TranslationUnit:
    resources = subprocess.check_output(["clang", "-print-resource-dir"], text=True).strip()
    source = "".join(f'#include "{path}"\n' for path in paths)
    source += "enum { version = GORAKU_VERSION };\n"
    flags = ["-std=c11", "-ffreestanding", f"--target={target}", "-isystem", f"{resources}/include"]
    unit = Index.create().parse("headers.c", flags, [("headers.c", source)])
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            raise InterfaceError(diagnostic.format())
    return unit


def _children(cursor: Cursor, kind: CursorKind) -> list[Cursor]:
    return [child for child in cursor.get_children() if child.kind == kind]


def _refuse(cursor: Cursor, reason: str) -> InterfaceError:
    place = f"{Path(cursor.location.file.name).name}:{cursor.location.line}"
    return InterfaceError(f"{place}: {cursor.spelling}: {reason}")


class _Reader:
    def __init__(self, root: Path) -> None:
        paths = sorted((root / "include/goraku").resolve().glob("*.h"))
        # First the one that all others include.
        paths.sort(key=lambda path: path.name != "goraku.h")
        units = {model: _parse(paths, target) for model, target in _TARGETS.items()}
        self._types = {
            model: {
                each.spelling: each.type.get_canonical()
                for each in _children(unit.cursor, CursorKind.TYPEDEF_DECL)
            }
            for model, unit in units.items()
        }
        unit = units["64-bit"]
        *self._cursors, probe = unit.cursor.get_children()
        version = next(probe.get_children()).enum_value
        self._releases = Releases(root / "tests/frozen", version)
        self._comments = {
            path.name: Comments(unit, str(path), path.stat().st_size) for path in paths
        }
        self._api = Api(
            version=version,
            headers=[{"name": name, "comment": it.opening} for name, it in self._comments.items()],
            constants=[],
            handles=[],
            callbacks=[],
            structs=[],
            functions=[],
        )
        self._line_after_function = ("", 0)

    def read(self) -> Api:
        adders = {
            CursorKind.ENUM_DECL: self._add_constants,
            CursorKind.TYPEDEF_DECL: self._add_type,
            CursorKind.FUNCTION_DECL: self._add_function,
        }
        for cursor in self._cursors:
            if _header_of(cursor) in self._comments and cursor.kind in adders:
                adders[cursor.kind](cursor)
        return self._api

    def _comment(self, cursor: Cursor) -> str:
        return self._comments[_header_of(cursor)].of(cursor)

    def _declaration(self, cursor: Cursor) -> Declaration:
        if not cursor.spelling.startswith(("goraku_", "GORAKU_")):
            raise _refuse(cursor, "a public name starts with goraku_ or GORAKU_")
        return {
            "name": cursor.spelling,
            "since": self._releases.since(cursor.spelling),
            "header": _header_of(cursor),
            "comment": self._comment(cursor),
        }

    def _add_constants(self, enum: Cursor) -> None:
        constants = _children(enum, CursorKind.ENUM_CONSTANT_DECL)
        for constant in constants:
            declaration = self._declaration(constant)
            if enum.extent.start.line == enum.extent.end.line:
                declaration["comment"] = ""  # the line's comment is the whole enum's
            self._api["constants"].append(
                {
                    **declaration,
                    "value": constant.enum_value,
                    "group": constants[0].spelling,
                    "group_comment": self._comment(enum) if constant is constants[0] else "",
                }
            )

    def _add_type(self, cursor: Cursor) -> None:
        named = cursor.underlying_typedef_type.get_canonical()
        if named.get_pointee().kind == TypeKind.FUNCTIONPROTO:
            signature = self._signature(cursor, cursor.underlying_typedef_type.get_pointee())
            self._api["callbacks"].append({**self._declaration(cursor), **signature})
        elif named.get_declaration().kind != CursorKind.STRUCT_DECL:
            raise _refuse(cursor, "a public type is a handle, a struct or a callback")
        elif named.get_declaration().get_definition() is None:
            self._api["handles"].append(self._declaration(cursor))
        else:
            self._api["structs"].append(self._struct(cursor, list(named.get_fields())))

    def _struct(self, cursor: Cursor, fields: list[Cursor]) -> Struct:
        if [(field.type.spelling, field.spelling) for field in fields[:1]] != [
            ("uint32_t", "size")
        ]:
            raise _refuse(cursor, "a public struct starts with `uint32_t size`")
        name = cursor.spelling
        return {
            **self._declaration(cursor),
            "size": {model: types[name].get_size() for model, types in self._types.items()},
            "fields": [self._field(name, field) for field in fields],
        }

    def _field(self, struct: str, cursor: Cursor) -> Field:
        if cursor.is_bitfield():
            raise _refuse(cursor, "other languages cannot lay out a bit-field")
        is_array = cursor.type.kind == TypeKind.CONSTANTARRAY
        element = cursor.type.element_type if is_array else cursor.type
        is_callback = element.get_pointee().get_canonical().kind == TypeKind.FUNCTIONPROTO
        return {
            "name": cursor.spelling,
            "since": self._releases.since(f"{struct}.{cursor.spelling}"),
            "comment": self._comment(cursor),
            "type": element.spelling if is_callback else self._checked(cursor, element.spelling),
            "length": cursor.type.element_count if is_array else None,
            "callback": self._signature(cursor, element.get_pointee()) if is_callback else None,
            "offset": {
                model: types[struct].get_offset(cursor.spelling) // 8
                for model, types in self._types.items()
            },
        }

    def _add_function(self, cursor: Cursor) -> None:
        if not _children(cursor, CursorKind.VISIBILITY_ATTR):
            raise _refuse(cursor, "a public function is marked GORAKU_API")
        declaration, follows = self._declaration(cursor), None
        header, extent = declaration["header"], cursor.extent
        if not declaration["comment"] and self._line_after_function == (header, extent.start.line):
            above = self._api["functions"][-1]
            follows = above["name"] if above["comment"] else above["follows"]
        self._line_after_function = header, extent.end.line + 1
        signature = self._signature(cursor, cursor.type)
        owner = conventions.result_owner(signature["result"], signature["parameters"])
        self._api["functions"].append(
            {**declaration, **signature, "follows": follows, "result_owner": owner}
        )

    def _signature(self, cursor: Cursor, function: cindex.Type) -> Signature:
        if function.kind != TypeKind.FUNCTIONPROTO or function.is_function_variadic():
            raise _refuse(cursor, "a public function lists all its parameters, or `void`")
        result = self._checked(cursor, function.get_result().spelling)
        parameters = [self._parameter(it) for it in _children(cursor, CursorKind.PARM_DECL)]
        conventions.describe(self._api, cursor.spelling, parameters)
        return {"result": result, "parameters": parameters}

    def _parameter(self, cursor: Cursor) -> Parameter:
        spelling, length = cursor.type.spelling, None
        if cursor.type.kind == TypeKind.CONSTANTARRAY:
            element = cursor.type.element_type.spelling
            const = "const " if spelling.startswith("const ") else ""
            spelling = f"{const}{element.removeprefix('const ')} *"
            length = cursor.type.element_count
        return {"name": cursor.spelling, "type": self._checked(cursor, spelling), "length": length}

    def _checked(self, cursor: Cursor, spelling: str) -> str:
        """Only what every binding can pass: fixed-width integers, callbacks and pointers."""
        kind, api = Type.of(spelling), self._api
        known = _SCALARS | {callback["name"] for callback in api["callbacks"]}
        if kind.pointers:
            known |= {each["name"] for each in (*api["handles"], *api["structs"])}
        if kind.base not in known:
            scalars = ", ".join(sorted(_SCALARS))
            raise _refuse(cursor, f"no binding takes `{spelling}`: use {scalars} or a pointer")
        return spelling


def _header_of(cursor: Cursor) -> str:
    return Path(cursor.location.file.name).name


def read(root: Path) -> Api:
    return _Reader(root).read()
