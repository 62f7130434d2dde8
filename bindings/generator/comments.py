"""A header's comments, by the declaration that each belongs to."""

from __future__ import annotations

import re

from clang.cindex import Cursor, TokenKind, TranslationUnit


def _prose(comment: str) -> str:
    """Without its stars, and with a line for each paragraph."""
    lines = [re.sub(r"^\s*\*(?: |$)", "", line) for line in comment[2:-2].splitlines()]
    return "\n".join(" ".join(part.split()) for part in "\n".join(lines).split("\n\n"))


class Comments:
    def __init__(self, unit: TranslationUnit, path: str, length: int) -> None:
        self._ending_on: dict[int, str] = {}
        self._trailing_on: dict[int, str] = {}
        last_line = 0
        for token in unit.get_tokens(extent=unit.get_extent(path, (0, length))):
            start, end = token.extent.start.line, token.extent.end.line
            if token.kind == TokenKind.COMMENT:
                if start == last_line:
                    self._trailing_on[start] = _prose(token.spelling)
                else:
                    self._ending_on[end] = _prose(token.spelling)
            last_line = end

    @property
    def opening(self) -> str:
        return next(iter(self._ending_on.values()), "")

    def of(self, cursor: Cursor) -> str:
        """What stands right above a declaration, and after it on its line."""
        above = self._ending_on.get(cursor.extent.start.line - 1)
        return " ".join(filter(None, [above, self._trailing_on.get(cursor.extent.end.line)]))
