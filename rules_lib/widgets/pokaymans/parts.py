"""Controls that several Po kay mans panels share, and the characters that they describe."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_lib import pokedex
from rules_lib.engine.rules.cards import Suit, from_one_deck
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Attributes, Html
from rules_lib.games import GAMES
from rules_lib.pokaymans import Trainer, TrainerClass
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokaymans.rules.moves import suited
from rules_lib.pokaymans.rules.natures import NATURES
from rules_lib.pokaymans.sheets.fighter import STATS
from rules_lib.pokaymans.sheets.pokemon import BOOST
from rules_lib.pokaymans.sheets.records import trainer_record
from rules_lib.pokaymans.sheets.trainer import AREAS, BADGES, LEVEL

from ..kit.composites import CharacterSheet, Record
from ..kit.controls import Choice, Group, Layout, Name, Nickname, Number, Select, Text
from ..kit.layouts import on_one_page
from ..kit.picker import SpeciesPicker

GAME = GAMES["pokaymans"]
STAT_VALUES = ("hp_formula", "health_divisor", "stat_divisor")
CLASSES = {each: each.title() for each in TrainerClass}


@dataclass(frozen=True)
class Cards(Text):
    """Cards from one deck, typed in any way. Its value is a list of their names."""

    def read(self, entry: object) -> list[str]:
        given = super().read(entry) if isinstance(entry, str) else entry
        return [str(card) for card in from_one_deck(self.name, given)]

    def _inner(self, shown: object, attributes: Attributes) -> Html:
        return super()._inner(" ".join(shown) if isinstance(shown, list) else shown, attributes)


@dataclass(frozen=True)
class SuitMove(Text):
    """A move's name, or nothing for the natural one."""

    _style = ""

    def read(self, entry: object) -> str:
        if not (name := super().read(entry).strip()):
            return ""
        try:
            suited(Suit(self.label.lower()), name)
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None
        return pokedex.move(name).name


_JUNO = TRAINERS["Juno"]
_BADGES = Group("What it has won", [Number("badges", "Badges", 0, BADGES)])
TRAINER_STEPS = (
    Group("A name", [Name("name", "Name", _JUNO.name)]),
    Group("A class", [Choice("trainer_class", "Class", _JUNO.trainer_class, CLASSES)]),
    *(
        Group(f"{area} skills", [Number(s, s.title(), LEVEL.low, LEVEL) for s in skills])
        for area, skills in AREAS.items()
    ),
    _BADGES,
)
_TRAINER = on_one_page(TRAINER_STEPS, **trainer_record(_JUNO))


@dataclass(frozen=True)
class TrainerSheet(CharacterSheet):
    layout: Layout = _TRAINER
    character: str = "trainer"

    _kind = GAME.kinds["trainer"]

    def _ready_made(self) -> Mapping[str, Trainer]:
        return TRAINERS


SPECIES = SpeciesPicker("species", "Species", "Eevee")
NATURE = Select("nature", "Nature", "Hardy", {name: name for name in sorted(NATURES)})
NICKNAME = Nickname("name", "Nickname", "")
BOOSTS = Record("boosts", "Boosts", {}, [Number(s, label, 0, BOOST) for s, label in STATS.items()])
SUIT_MOVES = [SuitMove(suit.value, suit.title(), "") for suit in Suit]
_EXTRAS = (
    Group("Add to its stats", [BOOSTS], folded=True),
    Group("Give it other moves", SUIT_MOVES, folded=True),
)
POKEMON_STEPS = (
    Group("Its species", [SPECIES]),
    Group("Its nature", [NATURE]),
    Group("A nickname", [NICKNAME]),
    *_EXTRAS,
    _BADGES,
)
FOLDED_POKEMON = SPECIES, Group("Nature and nickname", [NATURE, NICKNAME], folded=True), *_EXTRAS
