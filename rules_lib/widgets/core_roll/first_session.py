"""Figures for the page on running a first session of Core Roll."""

from rules_lib import core_roll
from rules_lib.core_roll.ready_made import partners
from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import percent


def trainers() -> Html:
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
    return table("Six trainers of our own", ["Name", "Dice", "Pokémon"], rows)


def scene() -> Html:
    rolls = (core_roll.TrainerRoll(stat=stat) for stat in (3, 2, 1))
    rows = ((r.stat, percent(r.chance()), percent(r.chance("success", "critical"))) for r in rolls)
    return table("Each roll in the scene", ["Dice", "4 or better", "A 6"], rows)
