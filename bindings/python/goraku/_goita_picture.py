"""Goita's table as SVG, drawn from a position's JSON."""

from __future__ import annotations

from . import _svg as svg
from ._calls import decode
from ._library import lib
from ._svg import FAINT, INK, RED, translated
from .position import Position

_WOOD, _BACK = "#f2d49b", "#bf9a62"


def _piece(x: int, y: int, piece: int | None, *, down: bool = False, lit: bool = False) -> str:
    fill = _BACK if down or piece is None else _WOOD
    stroke = f'stroke="{RED}" stroke-width="2"' if lit else f'stroke="{FAINT}"'
    shape = f'<path d="M{x + 15} {y}l11 6l4 30h-30l4-30z" fill="{fill}" {stroke}/>'
    if piece is None:
        return shape
    name, face = (decode(lib.goita_piece_name(piece, tag), "piece") for tag in (None, b"ja"))
    label = svg.text(x + 15, y + 23, face, 16, RED if lit else INK, "middle")
    digit = svg.text(x + 15, y + 33, str(piece), 8, INK, "middle")
    return f"<g><title>{name}</title>{shape}{label}{digit}</g>"


def render(position: Position, language: str | None) -> str:
    table = position.to_dict()
    target = table["options"]["target"]
    parts = [
        svg.heading(position, language, translated(language, f"to {target}", f"{target}点先取")),
        svg.text(130, 48, translated(language, "in hand", "手駒"), 11, FAINT),
        svg.text(414, 48, translated(language, "played", "場"), 11, FAINT),
    ]
    for seat, pieces in enumerate(table["seats"], 1):
        y = 4 + 50 * seat
        notes = [translated(language, "dealer", "親")] * (table["dealer"] == seat)
        notes += [translated(language, "5 pawns", "五し")] * pieces["five_pawns"]
        parts += [svg.seat_band(position, seat, y, 48, language)]
        parts += [svg.text(14, y + 38, ", ".join(notes), 11, FAINT)]
        parts += [_piece(130 + 33 * i, y + 6, piece) for i, piece in enumerate(pieces["hand"])]
        for i, play in enumerate(pieces["played"]):
            attacks = table["attacker"] == seat and i == len(pieces["played"]) - 1
            parts += [_piece(414 + 70 * i, y + 6, play["first"], down=play["face_down"])]
            parts += [_piece(446 + 70 * i, y + 6, play["attack"], lit=attacks)]
    return svg.page(260, parts)
