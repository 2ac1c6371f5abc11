"""Picking the built-in thing that a new one begins as."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal

from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.names import LONGEST_QUERY, folded
from rules_lib.engine.text.words import when
from rules_lib.games import SUGGESTED, game_called
from rules_lib.games.registry import GameNames
from rules_lib.play.commands import Command
from rules_lib.pokedex import Species, move, species
from rules_lib.pokedex.creatures import candidates
from rules_lib.pokedex.moves import moves_like
from rules_lib.pokedex.packs import Thing

from ..kit.buttons import tab_panel, tab_row
from ..kit.controls import Choice, Scope, Text
from ..kit.sentences import sentence
from .editor import holder_of
from .showing import picture

Kind = Literal["species", "move", "item"]
_TABS: dict[Kind, str] = {"species": "A Pokémon", "move": "A move", "item": "An item or ball"}
_IDEAS = {
    "species": ("Pikachu", "Eevee", "Charmander", "Squirtle", "Bulbasaur", "Snorlax"),
    "move": ("Quick Attack", "Ember", "Water Gun", "Thunder Shock", "Bite", "Sing"),
}
_MOST_SHOWN = 12
_SEARCH, _GAME = "like", "like-game"


class ChooseKind(Command):
    kind: Kind


class MakeLike(Command):
    """With no name, it is the first that is on offer."""

    name: str


def _new_names(old: str) -> Iterator[str]:
    stem = " ".join(["My", *re.findall(r"[\w’'.-]+", old)])[: LONGEST_NAME - 4]
    yield stem
    yield from (f"{stem} {number}" for number in count(2))


class Starting:
    def __init__(self) -> None:
        self.kind: Kind = "species"
        self._typed, self._game = "", SUGGESTED.slug
        self._games = Choice(_GAME, "For the game", self._game, GameNames("items"))

    def enter(self, path: str, entry: object) -> None:
        if path == _SEARCH:
            self._typed = str(entry)[:LONGEST_QUERY]
        elif path == _GAME:
            self._game = self._games.read(entry)

    def choose(self, kind: Kind) -> None:
        self.kind, self._typed = kind, ""

    def _names(self) -> list[str]:
        typed = self._typed.strip()
        if self.kind == "item":
            items = game_called(self._game).items
            every = items.built_in(items.book)
            found = [each for each in every if folded(typed) in folded(each)]
            return found or items.names.misspelt_as(typed)
        search = candidates if self.kind == "species" else moves_like
        return search(typed) if typed else list(_IDEAS[self.kind])

    def _built_in(self, name: str) -> Thing:
        if self.kind == "item":
            return game_called(self._game).items.item(name)
        return species(name) if self.kind == "species" else move(name)

    def made_like(self, name: str) -> Thing:
        """It has a name that nothing else has, and an id of its own."""
        if not (name := name or next(iter(self._names()), "")):
            raise RulesError("that name", "is nothing that the book knows. Check its spelling.")
        old, self._typed = self._built_in(name), ""
        own = {} if self.kind == "item" else {"id": new_id()}
        # A copy of an evolved form would be one more thing for its young to become.
        own |= {"evolves_from": ""} if isinstance(old, Species) else {}
        made = (old.changed(name=each, **own) for each in _new_names(old.name))
        return next(each for each in made if not holder_of(each))

    def _offer(self, name: str) -> Html:
        inside = picture(self._built_in(name), "medium"), tag("span", tag("strong", name))
        return tag("button.rules-ready-made", inside, data_press=MakeLike(name))

    def html(self, scope: Scope) -> Html:
        names = self._names()
        more = when(names[_MOST_SHOWN:], f"There are {len(names) - _MOST_SHOWN} more. Type a name.")
        box = Text(_SEARCH, "Look for one by name", "", enter=MakeLike(""))
        inside = join(
            when(self.kind == "item", self._games.html(scope, self._game, {})),
            tag("p.rules-question", "Tap the one that yours is most like."),
            tag("div.rules-ideas", map(self._offer, names[:_MOST_SHOWN]), data_key="ideas"),
            sentence(more if names else "Nothing has that name.", "rules-hint"),
        )
        search = box.html(scope, self._typed, {})
        tabs: dict[Command, str] = {ChooseKind(kind): label for kind, label in _TABS.items()}
        return tab_row("What to make", tabs, ChooseKind(self.kind)) + tab_panel(
            _TABS[self.kind], join(search, inside), has_tabs=True
        )
