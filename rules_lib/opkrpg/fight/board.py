"""Everything about a fight at one moment. A beat changes a copy, so earlier moments stay."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from rules_lib.engine.fights.copying import copier
from rules_lib.engine.fights.views import Ending

from ..rules.facedown import faded
from ..rules.manoeuvres import Manoeuvre, Stance, stance_of
from ..rulings import Rulings
from ..sheets.fighter import Fighter

MOST_FIGHTERS = 20
PARALYSED, PASSED_OUT = "paralysed", "passed out"
_faded = lru_cache(maxsize=1024)(faded)
# Hashing a sheet is slow, so these go by identity. Each entry holds what its ids refer to.
_stances: dict[tuple[object, ...], tuple[Stance, Fighter, Rulings]] = {}
_MOST_STANCES = 4096


class Phase(Enum):
    OPENING = auto()
    WAKING = auto()
    DECLARING = auto()
    INITIATIVE = auto()
    ACTING = auto()
    KNOCKBACK = auto()


@dataclass(slots=True)
class Combatant:
    """No two in a fight share a name. One who has `declared` no manoeuvre does something else."""

    name: str
    sheet: Fighter
    side: int
    margin: int = 0  # as it was in round 1
    total: int = 0
    damage: int = 0  # this round
    out_since: int | None = None  # the round
    declared: bool = False
    manoeuvre: Manoeuvre | None = None
    target: str = ""
    tripped: bool = False
    gone: bool = False  # taken out by the Narrator, unbeaten
    overwhelmed: bool = False  # last round, which everyone saw
    opponent: str = ""  # the only one that it fights, when several duels run side by side

    @property
    def id(self) -> str:
        """What events call it."""
        return self.name

    @property
    def standing(self) -> bool:
        return self.out_since is None and not self.gone

    @property
    def grit(self) -> int:
        return self.sheet.health + self.sheet.willpower

    def left(self, rulings: Rulings) -> int:
        """Its meter: the grit that its total damage has not used up, or none while it is out."""
        return max(0, self.grit - rulings.modifier(self.total)) * (self.out_since is None)


@dataclass(slots=True)
class Board:
    """`waiting` lists those who are yet to act this round, in order.

    `ahead` lists those whom the Narrator has put first, whatever the next initiative says.
    """

    fighters: tuple[Combatant, ...]
    street_fight: bool
    wild_die: bool
    flubs: bool
    phase: Phase = Phase.OPENING
    round: int = 0
    waiting: tuple[str, ...] = ()
    last_hurt: int = 0  # the round
    ending: Ending | None = None
    ahead: tuple[str, ...] = ()

    def copy(self) -> "Board":
        board = _copy_board(self)
        board.fighters = tuple(map(_copy_fighter, self.fighters))
        return board

    def __getitem__(self, name: str) -> Combatant:
        for each in self.fighters:
            if each.name == name:
                return each
        raise KeyError(name)

    def by_id(self, id: str) -> Combatant:
        return next(each for each in self.fighters if each.id == id)

    def standing(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and each.standing]

    def can_act(self, fighter: Combatant) -> bool:
        """The winner of one of several duels has nothing more to do."""
        return fighter.standing and (not fighter.opponent or self[fighter.opponent].standing)

    def active(self) -> list[Combatant]:
        return [each for each in self.fighters if self.can_act(each)]

    def foes_of(self, fighter: Combatant) -> list[Combatant]:
        """Those whom it may attack."""
        return [self[fighter.opponent]] if fighter.opponent else self.standing(1 - fighter.side)

    def duels(self) -> list[tuple[Combatant, Combatant]]:
        """Each side's fighters face each other in order."""
        sides = ([each for each in self.fighters if each.side == side] for side in (0, 1))
        return [] if self.street_fight else list(zip(*sides, strict=True))

    def declaring(self) -> Combatant | None:
        if self.phase is Phase.DECLARING:
            for each in self.fighters:
                if not each.declared and self.can_act(each):
                    return each
        return None

    def take_to_the_street(self) -> None:
        """A trainer's advice helps only in a Pokémon battle, which is a duel."""
        self.street_fight = True
        for each in self.fighters:
            each.sheet, each.opponent = replace(each.sheet, trainer_intelligence=0), ""

    def pair_off(self) -> None:
        """For duels that run side by side."""
        for first, second in self.duels():
            first.opponent, second.opponent = second.name, first.name

    def line_up(self, names: Sequence[str]) -> None:
        """Those still to act, if they can. After the last of them comes knockback."""
        self.waiting = tuple([name for name in names if self.can_act(self[name])])
        self.phase = Phase.ACTING if self.waiting else Phase.KNOCKBACK

    def margin(self, fighter: Combatant, rulings: Rulings) -> int:
        return fighter.margin and _faded(
            margin=fighter.margin, round=max(self.round, 1), rulings=rulings
        )

    def stance(self, fighter: Combatant, manoeuvre: Manoeuvre | None, rulings: Rulings) -> Stance:
        sheet, age = fighter.sheet, fighter.margin and self.round
        key = id(sheet), manoeuvre, fighter.margin, age, self.wild_die, id(rulings)
        if not (known := _stances.get(key)):
            if len(_stances) >= _MOST_STANCES:
                _stances.clear()
            stance = stance_of(
                sheet, manoeuvre, self.margin(fighter, rulings), self.wild_die, rulings
            )
            known = _stances[key] = stance, sheet, rulings
        return known[0]


_copy_fighter, _copy_board = copier(Combatant), copier(Board)
