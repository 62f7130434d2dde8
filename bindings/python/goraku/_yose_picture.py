"""Yose's table as SVG, drawn from a position's JSON."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from . import _svg as svg
from ._svg import FAINT, INK, RED, translated
from .position import Position

_GOLD = "#e9bd48"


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
    badges = [translated(language, "show", "興行")] * card.has_show
    badges += [translated(language, "ability", "演目")] * (card.has_ability or card.has_passive)
    badges += [translated(language, "fan", "去扇")] * card.has_fan
    cost = translated(language, f"cost {card.cost}", f"雇用{card.cost}銭")
    parts = [
        f"<title>{svg.escaped(card.name(language))}: {svg.escaped(card.text(language))}</title>",
        svg.box(x, y, 106, 54, "#fff", RED if lit else FAINT),
        svg.text(x + 6, y + 17, svg.shortened(card.name(language), 16), 11),
        svg.text(x + 6, y + 32, cost, 10, FAINT),
        svg.text(x + 6, y + 46, " ".join(badges), 10, FAINT),
    ]
    return f"<g>{''.join(parts)}</g>"


def _coins(x: int, y: int, count: int) -> str:
    coin = f'<circle cx="{x}" cy="{y}" r="11" fill="{_GOLD}" stroke="{FAINT}"/>'
    return coin + svg.text(x, y + 4, str(count), 12, INK, "middle")


def render(position: Position, card_by_id: Callable[[str], CardFace], language: str | None) -> str:
    table = position.to_dict()
    number, left = table["round"], len(table["deck"])
    progress = f"round {number}, {left} to draw", f"第{number}ラウンド 残り{left}枚"
    row = ("Main Show", "本席") if table["phase"] == "main-show" else ("Row", "場")
    parts = [svg.heading(position, language, translated(language, *progress))]
    parts += [svg.text(14, 62, translated(language, *row), 14)]
    for i, offer in enumerate(table["row"]):
        x = 130 + 112 * i
        parts += [_card(x, 44, card_by_id(offer["card"]), language, lit=i == 0)]
        parts += [_coins(x + 91, 83, offer["coins"])]
    y = 108
    for seat, troupe in enumerate(table["troupes"], 1):
        height = 6 + 60 * max((len(troupe) + 4) // 5, 1)
        parts += [svg.seat_band(position, seat, y, height, language)]
        parts += [_coins(26, y + 44, table["coins"][seat - 1])]
        for i, card in enumerate(map(card_by_id, troupe)):
            parts += [_card(130 + 112 * (i % 5), y + 6 + 60 * (i // 5), card, language)]
        y += height + 2
    return svg.page(y + 4, parts)
