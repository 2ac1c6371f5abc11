"""Story files as people write and save them, checked against the Pokédex and the game."""

import json
import re
from contextlib import suppress
from functools import cached_property

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.loose_ends import LooseEnd, loose_ends, remembered_in
from rules_lib.engine.adventures.story_file import LONGEST_STORY, read_story
from rules_lib.engine.adventures.story_keys import Names
from rules_lib.engine.adventures.story_writing import write_story
from rules_lib.engine.journeys.stories import CHAPTERS, chapter_number
from rules_lib.engine.parties.bestiary import nearest
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.typed import whole
from rules_lib.engine.text.words import listed
from rules_lib.games import Game
from rules_lib.pokedex.creatures import species
from rules_lib.pokedex.habitats import PLACES
from rules_lib.store.members import read_sheet, write_sheet
from rules_lib.store.nesting import is_too_deep

LARGEST_FILE = 2 * LONGEST_STORY  # bytes, as UTF-16 takes two for each character
_LEVEL = re.compile(r"(?:,|\bat\b)?\s?\blevel\b", re.IGNORECASE)
_FEW, _NEAR = 40, 8  # levels
_NOT_PLAIN = "Save it as plain text in UTF-8, or copy its words and paste them."


class GameNames(Names):
    """A fixed foe that is only a species and a level is made by those `rulings`."""

    def __init__(self, game: Game, rulings: Switches | None = None) -> None:
        self._game, self._rulings = game, rulings or game.rulings()

    def species(self, text: str) -> str:
        return species(text).name

    def place(self, text: str) -> str:
        if text not in PLACES:
            wanted = listed(list(PLACES), "or")
            raise RulesError("the place", f"must be {wanted}, not {quoted(text)}.")
        return text

    def tip(self, text: str) -> str:
        if not (self._game.has("stories") and text in self._game.stories.tips):
            raise RulesError(quoted(text), "is not the id of one of this game's tips.")
        return text

    @cached_property
    def _the_books_words(self) -> set[str]:
        chapters = map(self._game.stories.chapter, CHAPTERS) if self._game.has("stories") else ()
        return {word for each in chapters for word in remembered_in(each)}

    def may_come_from_before(self, word: str, adventure: Adventure) -> bool:
        """A chapter may follow one that the game master has changed."""
        return chapter_number(adventure.id) > 1 or word in self._the_books_words

    def _whole_sheet(self, text: str) -> object:
        try:
            return read_sheet(
                self._game, None if is_too_deep(text) else json.loads(text), "the foe"
            )
        except RulesError:
            raise
        except (LookupError, TypeError, ValueError, ArithmeticError):
            advice = "Its brackets and straight quotes must be just as they were saved."
            raise RulesError("the foe's sheet", f"is damaged. {advice}") from None

    def read_foe(self, text: str) -> object:
        if not self._game.has("bestiary"):
            raise RulesError("this game", "has no fights. Make it a test.")
        if text.startswith("{"):
            return self._whole_sheet(text)
        bestiary, (name, *given) = self._game.bestiary, _LEVEL.split(text, maxsplit=1)
        levels = bestiary.levels
        level = levels.check("its level", whole(given[0])) if given else levels.low
        return bestiary.foe(self.species(name.strip().rstrip(",")), level, self._rulings)

    def _likely_levels(self, name: str, sheet: object) -> range:
        """Making a foe at every level would hold up the page."""
        bestiary, rulings = self._game.bestiary, self._rulings
        levels = range(bestiary.levels.low, bestiary.levels.high + 1)
        if len(levels) <= _FEW:
            return levels

        def might(level: int) -> float:
            return bestiary.might(bestiary.foe(name, level, rulings), rulings) or 0

        place = nearest(levels, might, bestiary.might(sheet, rulings) or 0) - levels.start
        return levels[max(0, place - _NEAR) : place + _NEAR + 1]

    def write_foe(self, sheet: object) -> str:
        with suppress(RulesError):  # it may have a name of its own
            name = self.species(self._game.party().called(sheet))
            for level in self._likely_levels(name, sheet):
                if self._game.bestiary.foe(name, level, self._rulings) == sheet:
                    return f"{name}, level {level}"
        return json.dumps(write_sheet(self._game, sheet), ensure_ascii=False)


def text_in(data: bytes, size: int = 0) -> str:
    """A page does not read a file that is too big, and gives only its `size`."""
    if max(size, len(data)) > LARGEST_FILE:
        raise RulesError("that file", f"is over {LARGEST_FILE // 10**6} MB, which no story is.")
    if data.startswith((rb"{\rtf", b"PK\x03\x04", b"%PDF")):
        raise RulesError("that file", f"is a word processor's own kind. {_NOT_PLAIN}")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RulesError("that file", f"has letters that cannot be read. {_NOT_PLAIN}") from None


def story_from(game: Game, text: str, rulings: Switches | None = None) -> Adventure:
    """A faulty one raises RulesError, which names the line and the cause."""
    return read_story(text, game.guide, GameNames(game, rulings))


def story_text(game: Game, adventure: Adventure, rulings: Switches | None = None) -> str:
    return write_story(adventure, game.guide, GameNames(game, rulings))


def to_mend(game: Game, adventure: Adventure) -> list[LooseEnd]:
    return list(dict.fromkeys(loose_ends(adventure, GameNames(game))))
