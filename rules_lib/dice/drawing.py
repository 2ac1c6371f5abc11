"""Dice as small SVG pictures. Shape and marks carry the meaning, so colour is only a help."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .result import Die

_SQUARE = "M12 4h24a8 8 0 0 1 8 8v24a8 8 0 0 1-8 8H12a8 8 0 0 1-8-8V12a8 8 0 0 1 8-8z"
_BALL = "M24 2a22 22 0 1 0 .01 0z"
_OUTLINES = {
    4: "M24 3L46 43H2z",
    6: _SQUARE,
    8: "M24 2L46 24L24 46L2 24z",
    10: "M24 2L45 22V31L24 46L3 31V22z",
    12: "M24 2L46 19L38 45H10L2 19z",
    20: "M24 2L44 13V35L24 46L4 35V13z",
}
_PAIRS = ((15, 33), (33, 15)), ((15, 15), (33, 33)), ((15, 24), (33, 24))


def _pips(face: int) -> str:
    spots = [spot for pair in _PAIRS[: face // 2] for spot in pair] + [(24, 24)] * (face % 2)
    dots = "".join(f"M{x} {y}h0" for x, y in spots)
    return f'<path d="{dots}" stroke="currentColor" stroke-width="7.5" stroke-linecap="round"/>'


def _number(text: str, sides: int) -> str:
    size, baseline = (18, 37) if sides == 4 else (20 if len(text) < 3 else 16, 31)
    return (
        f'<text x="24" y="{baseline}" font-size="{size}" text-anchor="middle" '
        f'fill="currentColor">{text}</text>'
    )


def _svg(sides: int, inside: str, label: str, use: str) -> str:
    dashes = ' stroke-dasharray="4 4"' if use == "dropped" else ""
    width = 4 if use == "kept" else 2
    return (
        f'<svg class="rules-die rules-{use}" viewBox="0 0 48 48" width="44" height="44" '
        f'role="img" aria-label="{escape(label)}">'
        f'<path d="{_OUTLINES.get(sides, _BALL)}" fill="none" stroke="currentColor" '
        f'stroke-width="{width}" stroke-linejoin="round"{dashes}/>{inside}</svg>'
    )


def die_svg(die: Die) -> str:
    """A die that has been rolled."""
    inside = _pips(die.face) if die.sides == 6 else _number(str(die.face), die.sides)
    use = "" if die.use == "counted" else f", {die.use}"
    return _svg(die.sides, inside, f"d{die.sides} showing {die.face}{use}", die.use)


def shape_svg(sides: int) -> str:
    """A kind of die, for a reader who has to find it in a bag."""
    return _svg(sides, _number(str(sides), sides), f"a die with {sides} sides", "counted")
