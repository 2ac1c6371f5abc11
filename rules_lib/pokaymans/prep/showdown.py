"""Foes from a Showdown team."""

from collections.abc import Sequence

from rules_lib.engine.fights.order import told_apart
from rules_lib.pokedex.teams.sets import TeamImporter

from ..fight.team import MOST_POKEMON, MOST_TEAMS
from ..rulings import Rulings
from ..sheets.pokemon import Pokemon
from ..sheets.showdown import from_set
from ..sheets.trainer import Trainer, TrainerClass


def as_foes(team: Sequence[Pokemon], rulings: Rulings) -> list[Pokemon | Trainer]:
    """A rival leads each six, so that they come out one at a time. One by itself is wild."""
    if len(team) == 1:
        return [*team]
    starts = range(0, len(team), MOST_POKEMON)
    foes: list[Pokemon | Trainer] = []
    for name, start in zip(told_apart(["Rival"] * len(starts)), starts, strict=True):
        # This class has no ability in a battle.
        foes.append(Trainer(name=name, trainer_class=TrainerClass.BREEDER, rulings=rulings))
        foes += team[start : start + MOST_POKEMON]
    return foes


IMPORTER = TeamImporter(from_set, as_foes=as_foes, most_foes=MOST_TEAMS * MOST_POKEMON)
