"""Positions as SVG, drawn from the public getters alone."""

from __future__ import annotations

import re
import unicodedata
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .goita import GoitaTable, Piece
    from .position import Position
    from .yose import Card, YoseTable

_INK, _FAINT, _RED, _GOLD = "#2b2118", "#7d6f5e", "#b3261e", "#e9bd48"
_PAPER, _LIT, _WOOD, _BACK = "#faf4e6", "#f3e4bd", "#f2d49b", "#bf9a62"
_WIDTH = 700


def _say(language: str | None, english: str, japanese: str) -> str:
    return japanese if re.match(r"(?i)ja(?![a-z])", language or "") else english


def _fit(text: str, columns: int) -> str:
    """Cuts text to a width in which an East Asian character counts twice."""
    for length, character in enumerate(text):
        columns -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if columns < 0:
            return text[: length - 1] + "…"
    return text


def _plain(text: str) -> str:
    """XML has no way to write these two."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _text(x: int, y: int, text: str, size: int = 13, fill: str = _INK, at: str = "start") -> str:
    style = f'font-size="{size}" fill="{fill}" text-anchor="{at}"'
    return f'<text x="{x}" y="{y}" {style}>{_plain(text)}</text>'


def _box(x: int, y: int, width: int, height: int, fill: str, stroke: str = "none") -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="{stroke}"/>'


def _page(height: int, parts: list[str]) -> str:
    size = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "".join([head, _box(0, 0, _WIDTH, height, _PAPER), *parts, "</svg>"])


def _seat_band(table: Position, seat: int, y: int, height: int, language: str | None) -> str:
    name = table._header(f"player.{seat}") or _say(language, f"Seat {seat}", f"{seat}番")
    band = _box(6, y, _WIDTH - 12, height, _LIT) if table.turn == seat else ""
    return band + _text(14, y + 22, _fit(name, 13), 14)


def _heading(table: Position, language: str | None, more: str = "") -> str:
    outcome = table.outcome()
    if outcome is not None and outcome.winner:
        more = _say(language, f"Side {outcome.winner} wins", f"チーム{outcome.winner}の勝ち")
    elif outcome is not None:
        more = _say(language, "Drawn", "引き分け")
    score = _text(14, 26, "{} : {}".format(*table.scores), 18)
    return score + _text(_WIDTH - 14, 26, more, 13, _FAINT, "end")


def _piece(x: int, y: int, piece: Piece | None, *, down: bool = False, lit: bool = False) -> str:
    fill = _BACK if down or piece is None else _WOOD
    stroke = f'stroke="{_RED}" stroke-width="2"' if lit else f'stroke="{_FAINT}"'
    shape = f'<path d="M{x + 15} {y}l11 6l4 30h-30l4-30z" fill="{fill}" {stroke}/>'
    if piece is None:
        return shape
    label = _text(x + 15, y + 23, piece.label("ja"), 16, _RED if lit else _INK, "middle")
    digit = _text(x + 15, y + 33, str(piece.value), 8, _INK, "middle")
    return f"<g><title>{piece.label()}</title>{shape}{label}{digit}</g>"


def draw_goita(table: GoitaTable, language: str | None) -> str:
    target = table.rules.options["target"]
    parts = [
        _heading(table, language, _say(language, f"to {target}", f"{target}点先取")),
        _text(130, 48, _say(language, "in hand", "手駒"), 11, _FAINT),
        _text(414, 48, _say(language, "played", "場"), 11, _FAINT),
    ]
    for seat in table.rules.seats:
        y, played = 4 + 50 * seat, table.played(seat)
        notes = [_say(language, "dealer", "親")] * (table.dealer == seat)
        notes += [_say(language, "5 pawns", "五し")] * table.has_declared_pawns(seat)
        parts += [_seat_band(table, seat, y, 48, language)]
        parts += [_text(14, y + 38, ", ".join(notes), 11, _FAINT)]
        parts += [_piece(130 + 33 * i, y + 6, piece) for i, piece in enumerate(table.hand(seat))]
        for i, (piece, down) in enumerate(played):
            attacks = table.attacker == seat and i == len(played) - 1
            parts += [_piece(414 + 32 * i + 6 * (i // 2), y + 6, piece, down=down, lit=attacks)]
    return _page(260, parts)


def _card(x: int, y: int, card: Card, language: str | None, *, lit: bool = False) -> str:
    marks = [_say(language, "show", "興行")] * card.has_show
    marks += [_say(language, "ability", "演目")] * (card.has_ability or card.has_passive)
    marks += [_say(language, "fan", "去扇")] * card.has_fan
    parts = [
        f"<title>{_plain(card.name(language))}: {_plain(card.text(language))}</title>",
        _box(x, y, 106, 54, "#fff", _RED if lit else _FAINT),
        _text(x + 6, y + 17, _fit(card.name(language), 16), 11),
        _text(x + 6, y + 32, _say(language, f"cost {card.cost}", f"雇用{card.cost}文"), 10, _FAINT),
        _text(x + 6, y + 46, " ".join(marks), 10, _FAINT),
    ]
    return f"<g>{''.join(parts)}</g>"


def _coins(x: int, y: int, count: int) -> str:
    coin = f'<circle cx="{x}" cy="{y}" r="11" fill="{_GOLD}" stroke="{_FAINT}"/>'
    return coin + _text(x, y + 4, str(count), 12, _INK, "middle")


def draw_yose(table: YoseTable, language: str | None) -> str:
    number, left = table.round, len(table.deck)
    progress = _say(language, f"round {number}, {left} to draw", f"第{number}ラウンド 残り{left}枚")
    row = _say(language, *(("Main Show", "本席") if table.phase == "main-show" else ("Row", "場")))
    parts = [_heading(table, language, progress), _text(14, 62, row, 14)]
    for i, (card, coins) in enumerate(table.row):
        x = 130 + 112 * i
        parts += [_card(x, 44, card, language, lit=i == 0), _coins(x + 91, 83, coins)]
    y = 108
    for seat in table.rules.seats:
        troupe = table.troupe(seat)
        height = 6 + 60 * max((len(troupe) + 4) // 5, 1)
        parts += [_seat_band(table, seat, y, height, language)]
        parts += [_coins(26, y + 44, table.coins(seat))]
        for i, card in enumerate(troupe):
            parts += [_card(130 + 112 * (i % 5), y + 6 + 60 * (i // 5), card, language)]
        y += height + 2
    return _page(y + 4, parts)
