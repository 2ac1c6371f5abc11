"""Blank character sheets, and Pokémon cards, to print."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...dice.checks import Limits
from ...dice.display import Html, markup
from ...dice.rulings import Switches
from ...dice.words import count, listed
from ...pokedex import Species, Stat
from ..composites import Rows
from ..controls import Choice, fold
from ..panel import Panel, sentence
from ..picker import SpeciesPicker, picked
from ..sheets import print_button
from ..table import Game, Table
from .games import NAMES

_WITH_SPECIES = ("poketopia", "mystery-dungeon", "pokaymans")
_MOST_CARDS = 12


def _blanks(game: str) -> tuple[Mapping[str, Iterable[str]], Iterable[str]]:
    """The boxes for numbers, by group, and the lines to write on."""
    match game:
        case "core-roll":
            boxes: dict[str, Iterable[str]] = {
                "Stats: name each, and give it 0 to 4 dice": [" "] * 6
            }
            return boxes, ("Your Pokémon", "Its types", "Its moves", "Its traits", "Its Ability")
        case "opkrpg":
            from ...opkrpg.fighter import ATTRIBUTES

            boxes = {
                "Attributes": [*ATTRIBUTES.values(), "Empathy", "Intelligence", "Level"],
                "In a fight": ["Facedown", "Initiative", "Hit", "Dodge", "DU", "Total damage"],
            }
            return boxes, ("Skills", "Things that you carry")
        case "poketopia":
            from ...poketopia.social import SOCIAL_STATS

            boxes = {"Ranks": [s.short for s in Stat], "Social stats": map(str.title, SOCIAL_STATS)}
            return boxes, ("Types and weapon", "Your Pokémon", "Balls", "Experience")
        case "mystery-dungeon":
            from ...mystery_dungeon.points import ATTRIBUTES as SCORES
            from ...mystery_dungeon.points import COMBAT_STATS, label

            boxes = {
                "Attributes": map(label, SCORES),
                "Combat": map(label, (*COMBAT_STATS, "initiative")),
                "So far": ["Level", "Experience", "Story points", "Money"],
            }
            return boxes, ("Species and types", "Moves", "Skills", "Qualities and defects", "Bag")
    from ...pokaymans.trainer import AREAS

    boxes = {f"{area} skills": map(str.title, skills) for area, skills in AREAS.items()}
    return boxes, ("Class and ability", "Badges", "Your Pokémon, the leader first")


def _blank_sheet(game: str) -> str:
    boxes, lines = _blanks(game)
    groups = "\n".join(
        f'<p class="rules-label">{title}</p><ul class="rules-boxes">'
        f"{''.join(f'<li>{markup(name)}</li>' for name in names)}</ul>"
        for title, names in boxes.items()
    )
    ruled = "\n".join(f'<p class="rules-ruled">{markup(line)}</p>' for line in (*lines, "Notes"))
    sheet = (
        f'<div class="rules-sheet game-{game}"><p class="rules-sheet-name">{NAMES[game]}</p>'
        f'<p class="rules-ruled">Name</p>\n{groups}\n{ruled}</div>'
    )
    return fold(NAMES[game], f"<div>{sheet}{print_button()}</div>", key=game)


def blank_sheets() -> Html:
    return Html("\n".join(map(_blank_sheet, NAMES)))


def _card(game: str, species: Species, table: Table) -> str:
    """By the table's rulings. Only the chosen game is loaded."""
    if game == "poketopia":
        from ... import poketopia
        from ..poketopia import cards, parts

        return cards.card(poketopia.Pokemon(species=species), table.store(parts.GAME).rulings)
    if game == "pokaymans":
        from ... import pokaymans
        from ..pokaymans.characters import pokemon_sheet
        from ..pokaymans.parts import GAME

        return pokemon_sheet(pokaymans.Pokemon(species=species), table.store(GAME).rulings)
    from ...mystery_dungeon import Explorer
    from ..mystery_dungeon.sheet import card

    return card(Explorer.quick(species))


class CardsPanel(Panel):
    """A card for each species, ready to print."""

    _game, _slug, _title = Game("reference", "Printouts", Switches), "cards", "Pokémon cards"
    _layout = (
        Choice("game", "Game", "poketopia", {game: NAMES[game] for game in _WITH_SPECIES}),
        Rows(
            "pokemon",
            "Pokémon",
            [{"species": "Bulbasaur"}, {"species": "Charmander"}],
            [SpeciesPicker("species", "Species", "Squirtle")],
            limits=Limits(1, _MOST_CARDS),
        ),
    )

    def _work_out(self, inputs: dict[str, Any]) -> None:
        species = [picked(row["species"]) for row in inputs["pokemon"]]
        self._cards = [_card(inputs["game"], each, self._table) for each in species]
        self._names = listed([each.name for each in species])

    def _lead(self) -> str:
        cards = count(len(self._cards), f"{NAMES[self._inputs['game']]} card")
        return sentence(f"{cards}: {self._names}.")

    def _body(self) -> str:
        return (
            f'<div class="rules-actions">{print_button("Print these cards")}</div>'
            f'<div class="rules-printout game-{self._inputs["game"]}">{"".join(self._cards)}</div>'
        )
