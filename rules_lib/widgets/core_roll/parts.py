"""Controls and words that Core Roll's panels share."""

from rules_lib.core_roll.rules.pools import EXTRA_DICE, STAT
from rules_lib.core_roll.rules.stakes import Impact, impact_name
from rules_lib.core_roll.sheets.characters import MOST_OF_EACH, OTHER_STAT, Trainer
from rules_lib.core_roll.sheets.records import trainer_record
from rules_lib.engine.text.checks import Limits
from rules_lib.games import GAMES
from rules_lib.pokedex.moves import move

from ..kit.composites import Rows
from ..kit.controls import Group, Name, Nickname, Number, Several
from ..kit.picker import SpeciesPicker

GAME = GAMES["core-roll"]
IMPACTS = {each: impact_name(each) for each in Impact}
SITUATION = (
    Number("bonus", "Bonus dice", 0, EXTRA_DICE),
    Number("penalty", "Penalty dice", 0, EXTRA_DICE),
)
NAME = Name("name", "Name", "Trainer")
SPECIES = SpeciesPicker("species", "Species", "Eevee")
_COMMAS = "Put commas between them."
_STATS = Rows(
    "stats",
    "Stat",
    trainer_record(Trainer())["stats"],
    [Name("name", "Stat", "New Stat"), Number("dice", "Dice", OTHER_STAT, STAT)],
    limits=Limits(1, MOST_OF_EACH),
)
_SPECIAL = Several("moves", "Special moves", [], hint=f"Make them up with the GM. {_COMMAS}")
_TRAITS = Several(
    "traits",
    "Traits",
    [],
    hint=f"Pick some, or make up your own. {_COMMAS}",
    offers=("Brave", "Curious", "Mischievous", "Clumsy", "Noisy", "Shy"),
)
_MOVES = Several("moves", "Moves", ["Tackle"], hint=_COMMAS, tidy=lambda name: move(name).name)

TRAINER_STEPS = (
    Group("Stats", [_STATS]),
    Group("Special moves", [_SPECIAL]),
    Group("A name", [NAME]),
)
POKEMON_STEPS = (
    Group("Its species", [SPECIES]),
    Group("Its traits", [_TRAITS]),
    Group("Its moves and Ability", [_MOVES, Nickname("ability", "Ability", "Run Away")]),
    Group("A nickname", [Nickname("name", "Nickname", "")]),
)
