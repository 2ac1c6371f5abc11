"""A group of foes at a glance."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when

from ..kit.looks import look_from
from ..kit.tokens import token

_MOST_TOKENS = 8


def in_runs(foes: Sequence[object]) -> list[tuple[object, int]]:
    """Each sheet, and how many like it stand together."""
    return [(sheet, len(list(run))) for sheet, run in groupby(foes)]


def called(party: Party[Any], sheet: object, number: int = 1) -> str:
    return party.called(sheet) + when(number > 1, f" ×\N{NO-BREAK SPACE}{number}")


def foes_text(party: Party[Any], foes: Sequence[object]) -> str:
    runs = [(name, len(list(run))) for name, run in groupby(map(party.called, foes))]
    return listed([f"{when(n > 1, f'{n} ')}{name}" for name, n in runs] or ["No foes yet"])


def foe_token(sheet: object, size: str = "small") -> Html:
    return token(look_from(vars(sheet)), size)


def tokens(foes: Sequence[object], size: str = "small") -> Html:
    drawn = join(foe_token(each, size) for each in foes[:_MOST_TOKENS])
    return when(drawn, tag("span.rules-band", drawn))
