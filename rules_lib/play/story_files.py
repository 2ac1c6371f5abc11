"""Story files as people write them, checked against the Pokédex and the game."""

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.story_file import Names, read_story, write_story
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.games import Game
from rules_lib.pokedex.creatures import species
from rules_lib.pokedex.habitats import PLACES


class _Names(Names):
    def __init__(self, game: Game) -> None:
        self._game = game

    def species(self, text: str) -> str:
        return species(text).name

    def place(self, text: str) -> str:
        if text not in PLACES:
            raise RulesError(
                "the place", f"must be {listed(list(PLACES), 'or')}, not {quoted(text)}."
            )
        return text

    def tip(self, text: str) -> str:
        if not (self._game.has("stories") and text in self._game.stories.tips):
            raise RulesError(quoted(text), "is not the id of one of this game's tips.")
        return text


def story_from(game: Game, text: str) -> Adventure:
    """A faulty one raises RulesError, which names the line and the cause."""
    return read_story(text, game.guide, _Names(game))


def story_text(game: Game, adventure: Adventure) -> str:
    return write_story(adventure, _Names(game))
