"""Keeping back the options that a player has yet to be taught."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import translate
from functools import lru_cache

from .decisions import Decision


@lru_cache(maxsize=512)
def _pattern(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)", re.IGNORECASE)


def matches(patterns: tuple[str, ...], texts: Iterable[str]) -> bool:
    """In a pattern, * stands for anything.

    >>> matches(("split *",), ["split Tackle"]), matches((), ["prep"])
    (True, False)
    """
    return any(map(_pattern(patterns).match, texts))


def without_tricks(decision: Decision, hidden: tuple[str, ...]) -> Decision:
    """Less the options whose keys match. A newcomer's own answer stays, as the odds suppose it."""
    plain = decision.plain or decision.advice
    if decision.side != 0 or not hidden:
        return decision
    options = tuple(o for o in decision.options if o.key == plain or not matches(hidden, [o.key]))
    advice = decision.advice if any(each.key == decision.advice for each in options) else plain
    return replace(decision, options=options, advice=advice)
