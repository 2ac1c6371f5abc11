"""Dice, cards and coins as small SVG pictures. Colour is only a help to shape and marks."""

from ..text.html import Html, tag
from .cards import Card, Suit
from .source import FATE
from .steps import Die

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
# Drawn, because some phones turn the suits' characters into emoji.
_SUITS = {
    Suit.CLUBS: "M0-10a5 5 0 0 1 4 8a5 5 0 1 1-3 7l2 5h-6l2-5a5 5 0 1 1-3-7a5 5 0 0 1 4-8z",
    Suit.HEARTS: "M0 10C-18-3-5-15 0-5C5-15 18-3 0 10z",
    Suit.DIAMONDS: "M0-11L8 0L0 11L-8 0z",
    Suit.SPADES: "M0-11C18 2 6 10 1 4l2 6h-6l2-6C-6 10-18 2 0-11z",
    None: "M0-11l3 8h8l-6 5l2 8l-7-5l-7 5l2-8l-6-5h8z",
}
_CENTRED = {"text_anchor": "middle", "fill": "currentColor"}
_UNFILLED = {"fill": "none", "stroke": "currentColor"}
_FATE_SIDES = ("minus", "M14 24h20"), ("blank", ""), ("plus", "M14 24h20M24 14v20")
_PAIRS = ((15, 33), (33, 15)), ((15, 15), (33, 33)), ((15, 24), (33, 24))


def _pips(face: int) -> Html:
    spots = [spot for pair in _PAIRS[: face // 2] for spot in pair] + [(24, 24)] * (face % 2)
    dots = "".join(f"M{x} {y}h0" for x, y in spots)
    return tag("path", d=dots, stroke="currentColor", stroke_width="7.5", stroke_linecap="round")


def _number(text: str, sides: int) -> Html:
    size, baseline = (18, 37) if sides == 4 else (20 if len(text) < 3 else 16, 31)
    return tag("text", text, x=24, y=baseline, font_size=size, **_CENTRED)


def _svg(sides: int, inside: str, label: str, use: str) -> Html:
    width = 4 if use == "kept" else 2
    dashes = "4 4" if use == "dropped" else None
    pen = {"stroke_width": width, "stroke_linejoin": "round", "stroke_dasharray": dashes}
    outline = tag("path", d=_OUTLINES.get(sides, _BALL), **_UNFILLED, **pen)
    size = {"viewBox": "0 0 48 48", "width": 44, "height": 44}
    return tag(f"svg.rules-die rules-{use}", outline, inside, **size, role="img", aria_label=label)


def card_svg(card: Card | None, use: str = "counted") -> Html:
    """A card, or the back of one."""
    if card:
        index, size = (card[:-1], 20) if card.suit else ("JOKER", 10)
        face = tag("text", index, x=20, y=23, font_size=size, **_CENTRED)
        face += tag("path", transform="translate(20 39)", d=_SUITS[card.suit], fill="currentColor")
        look, label = ("red" if card.is_red else "black"), card.spoken
    else:
        face = tag("path", d="M20 18a10 10 0 1 0 .01 0zM10 28h20", **_UNFILLED)
        look, label = "back", "a face-down card"
    label += "" if use == "counted" else f", {use}"
    face = tag("rect", x=1, y=1, width=38, height=54, rx=6, **_UNFILLED) + face
    box = {"viewBox": "0 0 40 56", "width": 40, "height": 56}
    return tag(
        f"svg.rules-card rules-{look} rules-{use}", face, **box, role="img", aria_label=label
    )


def die_svg(die: Die) -> Html:
    """A die that has been rolled, a card that has been drawn, or a coin."""
    if isinstance(die.drawn, Card):
        return card_svg(die.drawn, die.use)
    use = "" if die.use == "counted" else f", {die.use}"
    if die.drawn in FATE:
        side, strokes = _FATE_SIDES[die.face - 1]
        mark = tag("path", d=strokes, stroke="currentColor", stroke_width=5, stroke_linecap="round")
        return _svg(6, mark if strokes else Html(), f"a Fate die showing {side}{use}", die.use)
    if die.drawn:
        return _svg(2, _number(die.drawn[0].upper(), 2), f"a coin showing {die.drawn}", die.use)
    inside = _pips(die.face) if die.sides == 6 else _number(str(die.face), die.sides)
    return _svg(die.sides, inside, f"d{die.sides} showing {die.face}{use}", die.use)


def shape_svg(sides: int) -> Html:
    """A kind of die, for a reader who has to find it in a bag."""
    return _svg(sides, _number(str(sides), sides), f"a die with {sides} sides", "counted")
