"""Each game's table as SVG, drawn from a position's JSON."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from html import escape
from typing import Protocol

from ._calls import decode
from ._library import lib
from .position import Position

_INK, _FAINT, _RED = "#2b2118", "#7d6f5e", "#b3261e"
_PAPER, _LIT = "#faf4e6", "#f3e4bd"
_WOOD, _BACK, _GOLD = "#f2d49b", "#bf9a62", "#e9bd48"
_WIDTH = 700


def _translated(language: str | None, english: str, japanese: str) -> str:
    return japanese if re.match(r"(?i)ja(?![a-z])", language or "") else english


def _shortened(text: str, columns: int) -> str:
    """Cuts text to a width in which an East Asian character counts twice."""
    for length, character in enumerate(text):
        columns -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if columns < 0:
            return text[: length - 1] + "…"
    return text


def _escaped(text: str) -> str:
    """XML has no way to write these two."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _text(x: int, y: int, words: str, size: int = 13, fill: str = _INK, at: str = "start") -> str:
    style = f'font-size="{size}" fill="{fill}" text-anchor="{at}"'
    return f'<text x="{x}" y="{y}" {style}>{_escaped(words)}</text>'


def _box(x: int, y: int, width: int, height: int, fill: str, stroke: str = "none") -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="{stroke}"/>'


def _page(height: int, parts: list[str]) -> str:
    size = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "".join([head, _box(0, 0, _WIDTH, height, _PAPER), *parts, "</svg>"])


def _seat_band(table: Position, seat: int, y: int, height: int, language: str | None) -> str:
    name = table.seat_name(seat, language)
    band = _box(6, y, _WIDTH - 12, height, _LIT) if table.turn == seat else ""
    return band + _text(14, y + 22, _shortened(name, 13), 14)


def _heading(table: Position, language: str | None, status: str = "") -> str:
    outcome = table.outcome()
    if outcome is not None and outcome.winner:
        status = _translated(
            language, f"Side {outcome.winner} wins", f"チーム{outcome.winner}の勝ち"
        )
    elif outcome is not None:
        status = _translated(language, "Drawn", "引き分け")
    score = _text(14, 26, "{} : {}".format(*table.scores), 18)
    return score + _text(_WIDTH - 14, 26, status, 13, _FAINT, "end")


def _piece(x: int, y: int, piece: int | None, *, down: bool = False, lit: bool = False) -> str:
    fill = _BACK if down or piece is None else _WOOD
    stroke = f'stroke="{_RED}" stroke-width="2"' if lit else f'stroke="{_FAINT}"'
    shape = f'<path d="M{x + 15} {y}l11 6l4 30h-30l4-30z" fill="{fill}" {stroke}/>'
    if piece is None:
        return shape
    name, face = (decode(lib.goita_piece_name(piece, tag), "piece") for tag in (None, b"ja"))
    label = _text(x + 15, y + 23, face, 16, _RED if lit else _INK, "middle")
    digit = _text(x + 15, y + 33, str(piece), 8, _INK, "middle")
    return f"<g><title>{name}</title>{shape}{label}{digit}</g>"


def goita_table(position: Position, language: str | None) -> str:
    table = position.to_dict()
    target = table["options"]["target"]
    parts = [
        _heading(position, language, _translated(language, f"to {target}", f"{target}点先取")),
        _text(130, 48, _translated(language, "in hand", "手駒"), 11, _FAINT),
        _text(414, 48, _translated(language, "played", "場"), 11, _FAINT),
    ]
    for seat, pieces in enumerate(table["seats"], 1):
        y = 4 + 50 * seat
        notes = [_translated(language, "dealer", "親")] * (table["dealer"] == seat)
        notes += [_translated(language, "5 pawns", "五し")] * pieces["five_pawns"]
        parts += [_seat_band(position, seat, y, 48, language)]
        parts += [_text(14, y + 38, ", ".join(notes), 11, _FAINT)]
        parts += [_piece(130 + 33 * i, y + 6, piece) for i, piece in enumerate(pieces["hand"])]
        for i, play in enumerate(pieces["played"]):
            attacks = table["attacker"] == seat and i == len(pieces["played"]) - 1
            parts += [_piece(414 + 70 * i, y + 6, play["first"], down=play["face_down"])]
            parts += [_piece(446 + 70 * i, y + 6, play["attack"], lit=attacks)]
    return _page(260, parts)


class CardFace(Protocol):
    @property
    def cost(self) -> int: ...
    @property
    def has_show(self) -> bool: ...
    @property
    def has_ability(self) -> bool: ...
    @property
    def has_passive(self) -> bool: ...
    @property
    def has_fan(self) -> bool: ...
    def name(self, language: str | None) -> str: ...
    def text(self, language: str | None) -> str: ...


def _card(x: int, y: int, card: CardFace, language: str | None, *, lit: bool = False) -> str:
    badges = [_translated(language, "show", "興行")] * card.has_show
    badges += [_translated(language, "ability", "演目")] * (card.has_ability or card.has_passive)
    badges += [_translated(language, "fan", "去扇")] * card.has_fan
    cost = _translated(language, f"cost {card.cost}", f"雇用{card.cost}銭")
    parts = [
        f"<title>{_escaped(card.name(language))}: {_escaped(card.text(language))}</title>",
        _box(x, y, 106, 54, "#fff", _RED if lit else _FAINT),
        _text(x + 6, y + 17, _shortened(card.name(language), 16), 11),
        _text(x + 6, y + 32, cost, 10, _FAINT),
        _text(x + 6, y + 46, " ".join(badges), 10, _FAINT),
    ]
    return f"<g>{''.join(parts)}</g>"


def _coins(x: int, y: int, count: int) -> str:
    coin = f'<circle cx="{x}" cy="{y}" r="11" fill="{_GOLD}" stroke="{_FAINT}"/>'
    return coin + _text(x, y + 4, str(count), 12, _INK, "middle")


def yose_table(
    position: Position, card_by_id: Callable[[str], CardFace], language: str | None
) -> str:
    table = position.to_dict()
    number, left = table["round"], len(table["deck"])
    progress = f"round {number}, {left} to draw", f"第{number}ラウンド 残り{left}枚"
    row = ("Main Show", "本席") if table["phase"] == "main-show" else ("Row", "場")
    parts = [_heading(position, language, _translated(language, *progress))]
    parts += [_text(14, 62, _translated(language, *row), 14)]
    for i, offer in enumerate(table["row"]):
        x = 130 + 112 * i
        parts += [_card(x, 44, card_by_id(offer["card"]), language, lit=i == 0)]
        parts += [_coins(x + 91, 83, offer["coins"])]
    y = 108
    for seat, troupe in enumerate(table["troupes"], 1):
        height = 6 + 60 * max((len(troupe) + 4) // 5, 1)
        parts += [_seat_band(position, seat, y, height, language)]
        parts += [_coins(26, y + 44, table["coins"][seat - 1])]
        for i, card in enumerate(map(card_by_id, troupe)):
            parts += [_card(130 + 112 * (i % 5), y + 6 + 60 * (i // 5), card, language)]
        y += height + 2
    return _page(y + 4, parts)
