"""Figures for the pages on running a first session."""

from rules_lib import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.core_roll.ready_made import partners
from rules_lib.engine.text.html import Html, stack, table, tag
from rules_lib.engine.text.words import percent
from rules_lib.mystery_dungeon.ready_made import explorers, foes
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.pokaymans.ready_made import TRAINERS

from ..fights.prospects import fairness
from ..kit.buttons import fold
from ..kit.sheets import print_button
from ..opkrpg.forecast import between
from ..opkrpg.sheet import card as fighter_card
from ..pokaymans.cards import pokemon_sheet, trainer_sheet
from ..poketopia.trials import picnic

_CARD_PARTNERS = {"Juno": "Eevee", "Kit": "Pikachu", "Wren": "Totodile"}


def _printable(title: str, sheets: str) -> Html:
    return fold(title, tag("div", tag("div.rules-printout", sheets), print_button()), key=title)


def core_trainers() -> Html:
    rows = (
        (
            trainer.name,
            ", ".join(
                f"{stat} {n}" for stat, n in sorted(trainer.stats.items(), key=lambda s: -s[1])
            ),
            f"{pokemon.entry.name}: {', but '.join(pokemon.traits).lower()}",
        )
        for trainer, pokemon in partners()
    )
    return table("Three trainers of our own", ["Name", "Dice", "Pokémon"], rows)


def core_scene() -> Html:
    rolls = (core_roll.TrainerRoll(stat=stat) for stat in (3, 2, 1))
    rows = ((r.stat, percent(r.chance()), percent(r.chance("success", "critical"))) for r in rolls)
    return table("Each roll in the scene", ["Dice", "4 or better", "A 6"], rows)


def opkrpg_fighters(rulings: opkrpg.Rulings) -> Html:
    return stack(
        _printable(n, fighter_card(READY_MADE[n], rulings))
        for n in ("Juniper", "Bo", "Vex", "Chansey", "Moss")
    )


def opkrpg_fight(rulings: opkrpg.Rulings) -> Html:
    fights = "Bo v Moss", "Juniper and Bo v Moss and Shuckle", "Juniper and Bo v Vex and Moss"
    return between("For one player or two", *fights, street_fight=True, rulings=rulings)


def poketopia_fight(rulings: poketopia.Rulings) -> Html:
    return picnic(rulings)


def dungeon_fight(rulings: mystery_dungeon.Rulings) -> Html:
    party, paras = list(explorers(rulings).values()), foes()["Paras"]
    fights = {
        f"{size} v {size} Paras": mystery_dungeon.Encounter(
            party[:size], [paras] * size, rulings=rulings
        )
        for size in (1, 2, 3)
    }
    return fairness("One Paras for each explorer", fights, 500)


def card_trainers(rulings: pokaymans.Rulings) -> Html:
    return stack(
        _printable(
            f"{name} and {species}",
            trainer_sheet(TRAINERS[name])
            + pokemon_sheet(pokaymans.Pokemon(species=species), rulings),
        )
        for name, species in _CARD_PARTNERS.items()
    ) + _printable("The wild Weedle", pokemon_sheet(pokaymans.Pokemon(species="Weedle"), rulings))


def card_fight(rulings: pokaymans.Rulings) -> Html:
    wild = pokaymans.Team(pokemon=["Weedle"])
    fights = {
        f"{name} and {species}": pokaymans.Battle(
            pokaymans.Team(trainer=TRAINERS[name], pokemon=[species]), wild, rulings=rulings
        )
        for name, species in _CARD_PARTNERS.items()
    }
    return fairness("Against a wild Weedle", fights)
