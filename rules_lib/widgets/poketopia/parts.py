"""Controls that several PokeTopia panels share, and the characters that they describe."""

from rules_lib.games import GAMES
from rules_lib.pokedex import Stat, Stats
from rules_lib.poketopia import Status
from rules_lib.poketopia.ready_made import NIA
from rules_lib.poketopia.rules.social import SOCIAL_RANK, SOCIAL_STATS
from rules_lib.poketopia.sheets.experience import BOUGHT, XP
from rules_lib.poketopia.sheets.trainer import HP_POINTS, POINTS, WEAPON

from ..kit.composites import Record
from ..kit.controls import Choice, Group, Name, Nickname, Number
from ..kit.layouts import on_one_page, without
from ..kit.picker import TYPE_CONTROLS, NaturePicker, SpeciesPicker

GAME = GAMES["poketopia"]
CRITICAL_DICE = "After a top face, type its extra d6 next."
STATUSES = {None: "None"} | {status: status.title() for status in Status}


SPECIES = SpeciesPicker("species", "Species", "Eevee")
NATURE = NaturePicker("nature", "Nature", "Hardy")
_NICKNAME = Nickname("name", "Nickname", "")
BOUGHT_RANKS = Record("bought", "Bought", {}, [Number(s.value, s.label, 0, BOUGHT) for s in Stat])
BOUGHT_FOLD = Group("Ranks bought with experience", [BOUGHT_RANKS], folded=True)
_EARNED = Group("What it has earned", [Number("xp", "Experience", 0, XP)]), BOUGHT_FOLD
POKEMON_STEPS = (
    Group("Its species", [SPECIES]),
    Group("Its nature", [NATURE]),
    Group("A nickname", [_NICKNAME]),
    *_EARNED,
)
FOLDED_POKEMON = SPECIES, Group("Nature and ranks", [NATURE, _NICKNAME, BOUGHT_RANKS], folded=True)

_POINTS = [
    Number(stat.value, stat.label, points, HP_POINTS if stat is Stat.HP else POINTS)
    for stat, points in zip(Stat, Stats.of(2, 1, 2, 0, 1, 2), strict=True)
]
_SOCIAL = (
    Choice("social", "They are", "bought", {"bought": "Bought", "rolled": "Rolled"}),
    *(Number(s, s.title(), getattr(NIA.social, s), SOCIAL_RANK) for s in SOCIAL_STATS),
)
TRAINER_STEPS = (
    Group("A name", [Name("name", "Name", "Nia")]),
    Group("Points on each stat", _POINTS),
    Group("Social stats", _SOCIAL, folded=True),
    Group("Types and a weapon", [*TYPE_CONTROLS, Number("weapon", "Weapon bonus", 0, WEAPON)]),
    *_EARNED,
)
FIGHTING_TRAINER = without(on_one_page(TRAINER_STEPS), "xp", "social", *SOCIAL_STATS)
