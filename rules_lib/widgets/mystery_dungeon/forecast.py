"""The encounter checker, and the odds of the starter dungeon."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import listed
from rules_lib.mystery_dungeon import Bag, Encounter, Party
from rules_lib.mystery_dungeon.ready_made import explorers, foes
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import fairness, forecasts
from .encounter import FIRST_FOES, AnyEncounterPanel, sides

RUNS = 300  # for each row of a table
_HOARD = ("Sableye", "Zubat", "Zubat")
_ROOMS = {
    "Cap Garden": ("Paras", "Paras"),
    "Snoring Hall": ("Geodude", "Zubat", "Zubat", "Zubat"),
    "The Hoard": _HOARD,
}


def _first(size: int, rulings: Rulings, **changes: Any) -> Party:
    """A party of the first few ready-made explorers, with any `changes` to each one's sheet."""
    sheets: list[Any] = [replace(each, **changes) for each in explorers(rulings).values()]
    return Party(sheets[:size], rulings=rulings)


def _fight(party: Party, names: Sequence[str]) -> Encounter:
    return party.fight([foes()[name] for name in names])


def dungeon(rulings: Rulings = BOOK) -> Html:
    fights = {
        f"{room}, {size} explorers": _fight(_first(size, rulings), names)
        for room, names in _ROOMS.items()
        for size in (2, 3)
    }
    return fairness("If it comes to blows, at full HP", fights, RUNS)


def worn_down(rulings: Rulings = BOOK) -> Html:
    fresh = hurt = _first(2, rulings)
    for member, sheet in zip(fresh.members, explorers(rulings).values(), strict=False):
        hurt = hurt.changed(member, wounds=sheet.stats["hp"] // 2)
    parties = {
        "Fresh": fresh,
        "On half HP": hurt,
        "With no story points": _first(2, rulings, story_points=0),
        "With empty bags": _first(2, rulings, bag=Bag()),
    }
    fights = {name: _fight(party, _HOARD).forecast(runs=RUNS) for name, party in parties.items()}
    return forecasts("Puddle and Cinder v Sableye and two Zubat", fights)


def ready_made(rulings: Rulings = BOOK) -> Html:
    hard = "Geodude", "Paras", "Sableye"
    casts = {"two Geodude and a Zubat": FIRST_FOES, listed(hard): hard}
    fights = {f"Against {name}": _fight(_first(2, rulings), cast) for name, cast in casts.items()}
    return fairness("Puddle and Cinder, in a fair fight and a hard one", fights, RUNS)


class CheckerPanel(ForecastPanel[Encounter], AnyEncounterPanel):
    """A party against any foes."""

    _tactics = (
        "It goes for the foe that is most dangerous and soonest beaten, and uses links, effects, "
        "the bag and story points when they are worth their cost. It never tries to talk."
    )
    _set_up = sides(["Cinder"], ["Geodude"])
