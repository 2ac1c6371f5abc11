"""The encounter checker, and the odds of the starter dungeon."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import listed
from rules_lib.mystery_dungeon import Bag, Encounter, Explorer, Party
from rules_lib.mystery_dungeon.ready_made import explorers, foes
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings

from ..fights.fight_panel import PLAYERS_AND_DICE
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


def _first(size: int, rulings: Rulings) -> list[Explorer]:
    return list(explorers(rulings).values())[:size]


def _party(sheets: Sequence[Any], rulings: Rulings) -> Party:
    return Party(sheets, rulings=rulings)


def _fight(party: Party, names: Sequence[str]) -> Encounter:
    return party.fight([foes()[name] for name in names])


def dungeon(rulings: Rulings = BOOK) -> Html:
    fights = {
        f"{room}, {size} explorers": _fight(
            _party(_first(size, rulings=rulings), rulings=rulings), names
        )
        for room, names in _ROOMS.items()
        for size in (2, 3)
    }
    return fairness("If it comes to blows, at full HP", fights, RUNS)


def worn_down(rulings: Rulings = BOOK) -> Html:
    pair = _first(2, rulings=rulings)
    hurt = _party(pair, rulings=rulings)
    for member, sheet in zip(hurt.members, pair, strict=True):
        hurt = hurt.changed(member, wounds=sheet.stats["hp"] // 2)
    parties = {
        "Fresh": _party(pair, rulings=rulings),
        "On half HP": hurt,
        "With no story points": _party(
            [replace(each, story_points=0) for each in pair], rulings=rulings
        ),
        "With empty bags": _party([replace(each, bag=Bag()) for each in pair], rulings=rulings),
    }
    fights = {name: _fight(party, _HOARD).forecast(runs=RUNS) for name, party in parties.items()}
    return forecasts("Puddle and Cinder v Sableye and two Zubat", fights)


def ready_made(rulings: Rulings = BOOK) -> Html:
    hard = "Geodude", "Paras", "Sableye"
    casts = {"two Geodude and a Zubat": FIRST_FOES, listed(hard): hard}
    fights = {
        f"Against {name}": _fight(_party(_first(2, rulings=rulings), rulings=rulings), cast)
        for name, cast in casts.items()
    }
    return fairness("Puddle and Cinder, in a fair fight and a hard one", fights, RUNS)


class CheckerPanel(ForecastPanel[Encounter], AnyEncounterPanel):
    """A party against any foes."""

    _tactics = (
        "It goes for the foe that is most dangerous and soonest beaten, and uses links, effects, "
        "the bag and story points when they are worth their cost. It never tries to talk."
    )
    _set_up = sides(["Cinder"], ["Geodude"])
    _layout = (*_set_up, *PLAYERS_AND_DICE)
