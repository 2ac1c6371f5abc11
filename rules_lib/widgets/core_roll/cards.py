"""A trainer's or a Pokémon's card."""

from rules_lib.core_roll import Rulings
from rules_lib.core_roll.ready_made import partners
from rules_lib.core_roll.rules.pools import pool_name
from rules_lib.core_roll.sheets.characters import (
    Character,
    Pokemon,
    Trainer,
    called,
    is_own_type,
    newly_met,
)
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Species

from ..kit.looks import member_look, portrait
from ..kit.picker import badges
from ..kit.sheets import facts
from ..kit.tokens import Look


def _trainer(trainer: Trainer) -> Html:
    stats = {name: pool_name(dice) for name, dice in trainer.stats.items()}
    return facts(stats | {"Special moves": ", ".join(trainer.moves)})


def _pokemon(pokemon: Pokemon) -> Html:
    moves = (each + when(is_own_type(pokemon, each), " (own type)") for each in pokemon.moves)
    return facts(
        {
            "Species": pokemon.name and pokemon.entry.name,
            "Moves": ", ".join(moves) or "None yet",
            "Traits": ", ".join(pokemon.traits) or "None yet",
            "Ability": pokemon.ability,
        }
    )


def card(who: Character, look: Look | None = None) -> Html:
    types = badges(who.entry.types) if isinstance(who, Pokemon) else Html()
    lines = _pokemon(who) if isinstance(who, Pokemon) else _trainer(who)
    name = tag("p.rules-sheet-name", portrait(who, look), called(who), " ", types)
    return tag("div.rules-sheet", stack(name, lines))


def ready_sheets() -> list[Character]:
    return [each for pair in partners() for each in pair]


def sheet_for(species: Species, _rulings: Rulings) -> Pokemon:
    return newly_met(species)


def printed(party: Party[Character], member: Member[Character]) -> Html:
    return card(member.sheet, member_look(member, party.members))
