"""The eighteen types, and how well each attacks the others."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import cache

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.details import MATCHUP, Phrase
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.words import decimal, listed

from .data import tables

MOST_TYPES = 2
MATCHUPS = {
    Fraction(4): "4×",
    Fraction(2): "2×",
    Fraction(1): "1×",
    Fraction(1, 2): "½×",
    Fraction(1, 4): "¼×",
    Fraction(0): "0×",
}

_STRENGTHS = {4: "very strong", 2: "strong", 1.5: "strong", 0.5: "weak", 0.25: "very weak"}


class Type(StrEnum):
    """The types of Pokémon and of moves."""

    NORMAL = "normal"
    FIRE = "fire"
    WATER = "water"
    ELECTRIC = "electric"
    GRASS = "grass"
    ICE = "ice"
    FIGHTING = "fighting"
    POISON = "poison"
    GROUND = "ground"
    FLYING = "flying"
    PSYCHIC = "psychic"
    BUG = "bug"
    ROCK = "rock"
    GHOST = "ghost"
    DRAGON = "dragon"
    DARK = "dark"
    STEEL = "steel"
    FAIRY = "fairy"


_NAMES = Names("a type", (each.title() for each in Type), lambda name: [f"{name} type"])


def one_type(field: str, name: object) -> Type:
    return name if isinstance(name, Type) else Type(_NAMES.find(field, name).lower())


def own_types(field: str, names: object) -> tuple[Type, ...]:
    """The types of one creature, from a list, one name, or "Grass/Poison"."""
    if isinstance(names, str):
        names = names.replace(",", "/").split("/", MOST_TYPES)
    if not isinstance(names, Iterable):
        raise RulesError(field, f"must be a list of types, not {quoted(names)}.")
    types = tuple(dict.fromkeys(one_type(field, name) for name in names))
    if len(types) > MOST_TYPES:
        raise RulesError(field, f"must be at most {MOST_TYPES} types, not {len(types)}.")
    return types


def matchup(given: object, known: Iterable[Fraction]) -> Fraction:
    """An effectiveness that someone gave as any kind of number."""
    if isinstance(given, int | float | Fraction) and not isinstance(given, bool):
        for each in known:
            if each == given:
                return each
    wanted = listed(sorted(known), "or")
    raise RulesError("effectiveness", f"must be {wanted}, not {quoted(given)}.")


def against(
    times: Fraction, foe: str, attacking: Type | str | None = None, types: Iterable[Type | str] = ()
) -> Phrase:
    """A matchup, for a button. An even one goes without saying.

    With the `attacking` type and the foe's `types`, it also notes which of those are the cause.

    >>> against(Fraction(1, 2), "Budew")[:2]
    ('weak against Budew', '½×')
    """
    if times == 1:
        return Phrase("", "", fact=MATCHUP, amount=1)
    alone = 2 if times > 1 else Fraction(1, 2) if times else 0
    cause = (t.title() for t in types if attacking and effectiveness(attacking, t) == alone)
    words = f"{_STRENGTHS[float(times)]} against {foe}" if times else f"does nothing to {foe}"
    figures = MATCHUPS.get(times) or f"{decimal(times)}×"
    return Phrase(words, figures, fact=MATCHUP, amount=float(times), types=tuple(cause))


@cache
def _quarters() -> dict[str, dict[Type, int]]:
    return {name: dict(zip(Type, row, strict=True)) for name, row in tables()["chart"]}


def effectiveness(
    attacking: Type | str, defending_types: Iterable[Type | str] | Type | str
) -> Fraction:
    """How many times as hard an attack of one type hits a defender of up to two.

    >>> effectiveness("ice", ["Dragon", "Flying"]), effectiveness("Normal", "ghost")
    (Fraction(4, 1), Fraction(0, 1))
    """
    row = _quarters()[one_type("attacking", attacking)]
    top = bottom = 1
    for defending in own_types("defending_types", defending_types):
        top, bottom = top * row[defending], bottom * 4
    return Fraction(top, bottom)
