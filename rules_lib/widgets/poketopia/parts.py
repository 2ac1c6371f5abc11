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
from ..kit.picker import TYPE_CONTROLS, NaturePicker, SpeciesPicker

GAME = GAMES["poketopia"]
CRITICAL_DICE = "After a top face, type its extra d6 next."
STATUSES = {None: "None"} | {status: status.title() for status in Status}


SPECIES = SpeciesPicker("species", "Species", "Eevee")
NATURE = NaturePicker("nature", "Nature", "Hardy")
NICKNAME = Nickname("name", "Nickname", "")
BOUGHT_RANKS = Record("bought", "Bought", {}, [Number(s.value, s.label, 0, BOUGHT) for s in Stat])
BOUGHT_FOLD = Group("Ranks bought with experience", [BOUGHT_RANKS], folded=True)
FOLDED_POKEMON = (
    SPECIES,
    Group("Nature and ranks", [NATURE, NICKNAME, *BOUGHT_FOLD.controls], folded=True),
)
_FIRST_POINTS = Stats.of(2, 1, 2, 0, 1, 2)
STAT_POINTS = Group(
    "Points on each stat",
    [
        Number(stat.value, stat.label, points, HP_POINTS if stat is Stat.HP else POINTS)
        for stat, points in zip(Stat, _FIRST_POINTS, strict=True)
    ],
)
WEAPON_BONUS = Number("weapon", "Weapon bonus", 0, WEAPON)
TRAINER = (
    Name("name", "Name", "Nia"),
    *TYPE_CONTROLS,
    WEAPON_BONUS,
    STAT_POINTS,
    BOUGHT_FOLD,
)


WHOLE_POKEMON = (
    SpeciesPicker("species", "Species", "Magikarp"),
    NATURE,
    NICKNAME,
    Number("xp", "Experience", 14, XP),
    BOUGHT_FOLD,
)
SOCIAL = Group(
    "Social stats",
    [
        Choice("social", "They are", "bought", {"bought": "Bought", "rolled": "Rolled"}),
        *(Number(s, s.title(), getattr(NIA.social, s), SOCIAL_RANK) for s in SOCIAL_STATS),
    ],
    folded=True,
)
WHOLE_TRAINER = (
    *TRAINER,
    Number("xp", "Experience", 0, XP),
    SOCIAL,
)
