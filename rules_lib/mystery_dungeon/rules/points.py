"""Attributes and combat stats, and the sums that lead from one to the other."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import listed

ATTRIBUTES = ("strength", "constitution", "intelligence", "charisma", "dexterity", "will")
COMBAT_STATS = ("hp", "attack", "special_attack", "defense", "special_defense", "save")
_LONGEST_FORMULA = 100


def label(name: str) -> str:
    return "HP max" if name == "hp" else name.replace("_", " ").title()


def known(field: str, name: object, names: tuple[str, ...]) -> str:
    """One of `names`, given in full or by its first three letters or more."""
    typed = re.sub(r"[\s_]+", "_", name.strip().casefold()) if isinstance(name, str) else ""
    found = [n for n in names if n == typed] or [
        n for n in names if typed[2:] and n.startswith(typed)
    ]
    if len(found) != 1:
        raise RulesError(
            field, f"must name {listed([*map(label, names)], 'or')}, not {quoted(name)}."
        )
    return found[0]


class Points(Mapping[str, int]):
    """A number for each attribute, or each combat stat. It never changes."""

    def __init__(self, field: str, names: tuple[str, ...], given: object, limits: Limits) -> None:
        if not isinstance(given, Mapping):
            raise RulesError(field, f"must be like {{{names[0]!r}: 1}}, not {quoted(given)}.")
        numbers = {known(field, name, names): limits.check(field, n) for name, n in given.items()}
        self._numbers = dict.fromkeys(names, 0) | numbers

    def __getitem__(self, name: str) -> int:
        return self._numbers[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def __hash__(self) -> int:
        return hash(tuple(self._numbers.values()))

    def __repr__(self) -> str:
        return repr(self._numbers)


def raised(points: Mapping[str, int], *names: str, by: int = 1) -> dict[str, int]:
    return {name: number + by * (name in names) for name, number in points.items()}


def formula(field: str, text: object) -> tuple[tuple[int, str | None], ...]:
    """The terms of a sum of attributes: how many of each, or a plain number.

    >>> formula("hp", "2 × Con + will + 5")
    ((2, 'constitution'), (1, 'will'), (5, None))
    """
    if not isinstance(text, str) or len(text) > _LONGEST_FORMULA:
        raise RulesError(field, f"must be a sum such as '2 Con + Will', not {quoted(text)}.")
    return _terms(field, text)


@lru_cache(64)
def _terms(field: str, text: str) -> tuple[tuple[int, str | None], ...]:
    terms = []
    for term in text.split("+"):
        parts = re.fullmatch(r"\s*([0-9]{1,2})?\s*(?:[x×*]\s*)?([A-Za-z]+)?\s*", term)
        if not parts or not any(parts.groups()):
            raise RulesError(field, f"must be a sum such as '2 Con + Will', not {quoted(text)}.")
        terms.append((int(parts[1] or 1), parts[2] and known(field, parts[2], ATTRIBUTES)))
    return tuple(terms)


def worked_out(text: str, attributes: Mapping[str, int]) -> int:
    return sum(n * (attributes[name] if name else 1) for n, name in formula("formula", text))
