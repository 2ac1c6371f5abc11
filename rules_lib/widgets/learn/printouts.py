"""Blank character sheets, and Pokémon cards, to print."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...dice.checks import Limits, RulesError
from ...dice.display import Html, markup
from ...dice.rulings import Switches
from ...dice.words import count, listed
from ...pokedex import Species, Stat
from ..cast import Kind, read_character
from ..composites import Rows
from ..controls import Choice, Control, Group, Toggle, fold, laid_out
from ..panel import Panel, sentence
from ..picker import SpeciesPicker, picked
from ..roster import CHARACTERS, kind_and_name
from ..sheets import print_button
from ..table import Game, Table
from .games import NAMES

_WITH_SPECIES = ("poketopia", "mystery-dungeon", "pokaymans")
_CARDED = ("pokemon", "trainer", "explorer")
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


def _card(game: str, who: Species | str, table: Table) -> str:
    """For a species or a saved character's key. Only the chosen game is loaded."""

    def character(
        of: Game, kinds: Mapping[str, Kind], fresh: Callable[..., Any]
    ) -> tuple[Any, Any]:
        rulings = table.store(of).rulings
        if isinstance(who, Species):
            return fresh(species=who), rulings
        return read_character(table.storage, who, kinds, rulings), rulings

    if game == "poketopia":
        from ... import poketopia
        from ..poketopia import cards, parts, roles

        return cards.card(*character(parts.GAME, roles.ANYONE, poketopia.Pokemon))
    if game == "pokaymans":
        from ...pokaymans import Pokemon
        from ..pokaymans.characters import pokemon_sheet, trainer_sheet
        from ..pokaymans.parts import GAME
        from ..pokaymans.roles import ANYONE

        one, rulings = character(GAME, ANYONE, Pokemon)
        return pokemon_sheet(one, rulings) if isinstance(one, Pokemon) else trainer_sheet(one)
    from ...mystery_dungeon import Explorer
    from ..mystery_dungeon import parts as its_parts
    from ..mystery_dungeon import roles as its_roles
    from ..mystery_dungeon.sheet import card

    return card(character(its_parts.GAME, its_roles.ANYONE, Explorer.quick)[0])


class CardsPanel(Panel):
    """A card for each species, and for any saved characters, ready to print."""

    _game, _slug, _title = Game("reference", "Printouts", Switches), "cards", "Pokémon cards"
    _layout = (
        Choice("game", "Game", "poketopia", {game: NAMES[game] for game in _WITH_SPECIES}),
        Rows(
            "pokemon",
            "Pokémon",
            [{"species": "Bulbasaur"}, {"species": "Charmander"}],
            [SpeciesPicker("species", "Species", "Squirtle")],
            limits=Limits(0, _MOST_CARDS),
        ),
    )

    _ticked: frozenset[str] = frozenset()  # saved characters, by key

    def _saved(self, game: str) -> dict[str, str]:
        """The name under each key. A foe has no card."""
        keys = sorted(self._table.storage.under(f"{CHARACTERS}{game}/"))
        return {key: name for key in keys for kind, name in [kind_and_name(key)] if kind in _CARDED}

    def _work_out(self, inputs: dict[str, Any]) -> None:
        game, species = inputs["game"], [picked(row["species"]) for row in inputs["pokemon"]]
        cards = [(each.name, _card(game, each, self._table)) for each in species]
        self._unread = {}
        for key, name in self._saved(game).items():
            try:
                cards += [(name, _card(game, key, self._table))] if key in self._ticked else []
            except RulesError as error:
                self._unread[key] = error
        self._cards = cards

    def _enter(self, path: str, entry: object) -> None:
        if not path.startswith(CHARACTERS):
            return super()._enter(path, entry)
        self._ticked = self._ticked | {path} if entry else self._ticked - {path}
        return self._take({})

    def _follow_storage(self) -> None:
        self._take({})
        self._html = self._render()

    def _form(self) -> str:
        saved = self._saved(self._inputs["game"])
        boxes = Group(
            "Your saved characters", [Toggle(k, name, False) for k, name in saved.items()]
        )

        def draw(box: Control) -> str:
            return box.html(self._id, box.name in self._ticked, self._unread)

        return super()._form() + (laid_out([boxes], draw) if saved else "")

    def _lead(self) -> str:
        if not self._cards:
            return sentence("Add a Pokémon, and its card appears here.")
        cards = count(len(self._cards), f"{NAMES[self._inputs['game']]} card")
        return sentence(f"{cards}: {listed([name for name, _ in self._cards])}.")

    def _body(self) -> str:
        if not (cards := "".join(card for _, card in self._cards)):
            return ""
        return (
            f'<div class="rules-actions">{print_button("Print these cards")}</div>'
            f'<div class="rules-printout game-{self._inputs["game"]}">{cards}</div>'
        )
