"""The parts of a picture that every game has."""

from __future__ import annotations

import re
import unicodedata
from html import escape

from .position import Position

INK, FAINT, RED = "#2b2118", "#7d6f5e", "#b3261e"
_PAPER, _LIT = "#faf4e6", "#f3e4bd"
_WIDTH = 700


def translated(language: str | None, english: str, japanese: str) -> str:
    return japanese if re.match(r"(?i)ja(?![a-z])", language or "") else english


def shortened(text: str, columns: int) -> str:
    """Cuts text to a width in which an East Asian character counts twice."""
    for length, character in enumerate(text):
        columns -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if columns < 0:
            return text[: length - 1] + "…"
    return text


def escaped(text: str) -> str:
    """XML has no way to write these two."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def text(x: int, y: int, words: str, size: int = 13, fill: str = INK, at: str = "start") -> str:
    style = f'font-size="{size}" fill="{fill}" text-anchor="{at}"'
    return f'<text x="{x}" y="{y}" {style}>{escaped(words)}</text>'


def box(x: int, y: int, width: int, height: int, fill: str, stroke: str = "none") -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="{stroke}"/>'


def page(height: int, parts: list[str]) -> str:
    size = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "".join([head, box(0, 0, _WIDTH, height, _PAPER), *parts, "</svg>"])


def seat_band(table: Position, seat: int, y: int, height: int, language: str | None) -> str:
    name = table.seat_name(seat, language)
    band = box(6, y, _WIDTH - 12, height, _LIT) if table.turn == seat else ""
    return band + text(14, y + 22, shortened(name, 13), 14)


def heading(table: Position, language: str | None, status: str = "") -> str:
    outcome = table.outcome()
    if outcome is not None and outcome.winner:
        status = translated(
            language, f"Side {outcome.winner} wins", f"チーム{outcome.winner}の勝ち"
        )
    elif outcome is not None:
        status = translated(language, "Drawn", "引き分け")
    score = text(14, 26, "{} : {}".format(*table.scores), 18)
    return score + text(_WIDTH - 14, 26, status, 13, FAINT, "end")
