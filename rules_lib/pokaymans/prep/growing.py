"""How the book would have a party grow, when it is the game master."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError

from ..party import Party
from ..sheets.pokemon import Pokemon
from ..sheets.trainer import Trainer

FIRST_EVOLUTION, SECOND_EVOLUTION = 3, 5  # badges
_MOST_USEFUL = ("attack", "navigate", "defend", "explore", "track", "care", "affect", "resist")


def next_skill(trainer: Trainer) -> str:
    """The most useful one that it can raise, if there is any."""
    for skill in _MOST_USEFUL:
        raised: dict[str, Any] = {skill: trainer.level(skill) + 1}
        with suppress(RulesError):  # it is at its cap, or costs too much
            replace(trainer, **raised)
            return skill
    return ""


def _has_evolved(species: pokedex.Species) -> bool:
    """Growing out of a baby, as Pikachu does, takes no level and does not count."""
    parent = species.evolves_from or species.original.evolves_from
    return bool(parent and any(each.level for each in parent.evolutions))


def next_form(party: Party, member: Member[Any]) -> str:
    """What it is time for it to evolve into. Given a choice, it takes a type that is missing."""
    sheet: Pokemon = member.sheet
    if sheet.badges < (SECOND_EVOLUTION if _has_evolved(sheet.entry) else FIRST_EVOLUTION):
        return ""
    needs = sheet.ready_at(rulings=party.rulings)
    ready = [into for into, badges in needs.items() if badges <= sheet.badges]
    others = (m.sheet for m in party.members if m.player == member.player)
    had = {kind for each in others if isinstance(each, Pokemon) for kind in each.entry.types}
    return min(
        ready, key=lambda into: not had.isdisjoint(sheet.entry.relative(into).types), default=""
    )
