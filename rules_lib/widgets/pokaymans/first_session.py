"""Figures for the page on running a first session of Po kay mans."""

from rules_lib import pokaymans
from rules_lib.engine.text.html import Html, stack
from rules_lib.pokaymans.ready_made import TRAINERS

from ..fights.prospects import fairness
from ..learn.printouts import printable
from .cards import pokemon_sheet, trainer_sheet

_PARTNERS = {"Juno": "Eevee", "Kit": "Pikachu", "Wren": "Totodile"}


def trainers(rulings: pokaymans.Rulings) -> Html:
    return stack(
        printable(
            f"{name} and {species}",
            trainer_sheet(TRAINERS[name])
            + pokemon_sheet(pokaymans.Pokemon(species=species), rulings),
        )
        for name, species in _PARTNERS.items()
    ) + printable("The wild Weedle", pokemon_sheet(pokaymans.Pokemon(species="Weedle"), rulings))


def fight(rulings: pokaymans.Rulings) -> Html:
    wild = pokaymans.Team(pokemon=["Weedle"])
    fights = {
        f"{name} and {species}": pokaymans.Battle(
            pokaymans.Team(trainer=TRAINERS[name], pokemon=[species]), wild, rulings=rulings
        )
        for name, species in _PARTNERS.items()
    }
    return fairness("Against a wild Weedle", fights)
