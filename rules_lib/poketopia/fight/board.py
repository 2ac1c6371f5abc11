"""Everything about a battle at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.text.checks import Checked, Limits, RulesError, one_of, quoted
from rules_lib.engine.text.showing import Shown

from ..rules.capture import Ball
from ..rulings import Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from ..sheets.pokemon import Pokemon
from .combatant import Combatant
from .facing import capture, facing

MOST_FIGHTERS = 30
SUPPLY = Limits(0, 999)
PATIENCE = 100  # rounds
_Value = TypeVar("_Value")


def fighter_of(member: object) -> Fighter:
    if isinstance(member, str):
        member = Pokemon(species=member)
    if isinstance(member, Character):
        return member.fighter
    if not isinstance(member, Fighter):
        wanted = "a Pokemon, a Trainer or a Fighter"
        raise RulesError("members", f"must each be {wanted}, not {quoted(member)}.")
    return member


@dataclass(frozen=True, kw_only=True)
class Team(Checked, Shown):
    """One side of a battle, and what is in its bag. Only a `wild` team's Pokémon can be caught.

    `potions` are a house rule, and None for a side that brings none.
    """

    members: Sequence[Character | Fighter | str]
    name: str | None = None
    wild: bool = False
    balls: Mapping[Ball, int] | Mapping[str, int] = field(default_factory=dict, hash=False)
    antidotes: int = 0
    potions: int | None = None

    def __post_init__(self) -> None:
        self._each("members", fighter_of, MOST_FIGHTERS)
        if not self.members:
            raise RulesError("members", "must include at least one fighter.")
        if self.name is not None:
            self._text("name")
        self._flags("wild")
        self._whole(SUPPLY, "antidotes", *["potions"] * (self.potions is not None))
        if not isinstance(self.balls, Mapping):
            raise RulesError("balls", f"must be like {{'poke': 5}}, not {quoted(self.balls)}.")
        balls = {one_of("ball", k, Ball): SUPPLY.check("balls", n) for k, n in self.balls.items()}
        self._set("balls", {ball: balls[ball] for ball in Ball if balls.get(ball)})


@dataclass(frozen=True)
class Board:
    """`order` is empty until initiative is rolled. `begun` is set once a turn's upkeep is done."""

    teams: tuple[Team, ...]
    fighters: tuple[Combatant, ...]
    dark: bool
    order: tuple[str, ...] = ()
    round: int = 0
    place: int = 0
    begun: bool = False
    last_hurt: int = 0  # the round
    ending: Ending | None = None

    def __getitem__(self, name: str) -> Combatant:
        for each in self.fighters:
            if each.name == name:
                return each
        raise KeyError(name)

    def by_id(self, id: str) -> Combatant:
        return next(each for each in self.fighters if each.id == id)

    @property
    def acting(self) -> Combatant:
        return self[self.order[self.place]]

    def standing(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and each.standing]

    @property
    def is_decided(self) -> bool:
        """Whether a side has nobody standing."""
        return len({each.side for each in self.fighters if each.standing}) < 2

    def but(self, **changes: object) -> "Board":
        return _unchecked(self, changes)

    def changed(self, name: str, **changes: object) -> "Board":
        fighters = [f.changed(**changes) if f.name == name else f for f in self.fighters]
        return _unchecked(self, {"fighters": tuple(fighters)})

    def spent(self, side: int, **changes: object) -> "Board":
        teams = (_unchecked(t, changes) if n == side else t for n, t in enumerate(self.teams))
        return self.but(teams=tuple(teams))

    def trainers(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and each.sheet.is_trainer]

    def has_the_bag(self, fighter: Combatant) -> bool:
        """A trainer does. With none in the battle, one is on the sidelines."""
        return fighter.sheet.is_trainer or not self.trainers(fighter.side)

    def potion_heals(self, fighter: Combatant, patient: Combatant, rulings: Rulings) -> int:
        """The HP that the fighter could give back with one, which may be none."""
        can_give = self.teams[fighter.side].potions and self.has_the_bag(fighter)
        return min(rulings.potion, patient.sheet.hp - patient.hp) if can_give else 0

    def balls(self, side: int) -> list[Ball]:
        return [Ball(ball) for ball in self.teams[side].balls]

    def catchable(self, foe: Combatant) -> bool:
        return self.teams[foe.side].wild and foe.can_be_caught

    def throws(self, fighter: Combatant, foe: Combatant, rulings: Rulings) -> dict[Ball, Fraction]:
        """The balls that could catch that foe, and the chance of each."""
        if not (self.has_the_bag(fighter) and self.catchable(foe)):
            return {}
        pair, balls = facing(fighter, foe, rulings), self.balls(fighter.side)
        chances = {ball: capture(pair, foe.hp, ball, dark=self.dark)[1] for ball in balls}
        return {ball: chance for ball, chance in chances.items() if chance}

    def is_stalemate(self, rulings: Rulings) -> bool:
        if self.round - self.last_hurt > PATIENCE:
            return True
        for one in self.fighters:
            for foe in self.fighters if one.standing else ():
                if (
                    foe.side != one.side
                    and foe.standing
                    and (facing(one, foe, rulings).threatens or self.throws(one, foe, rulings))
                ):
                    return False
        return True


def _unchecked(value: _Value, changes: Mapping[str, object]) -> _Value:
    """Like `replace`, but many times quicker, for changes that the rules themselves make."""
    twin = object.__new__(type(value))
    twin.__dict__.update(value.__dict__, **changes)
    return twin


def opening(teams: Sequence[Team], *, dark: bool) -> Board:
    sheets = [(side, fighter_of(each)) for side, team in enumerate(teams) for each in team.members]
    names = told_apart([sheet.name for _, sheet in sheets])
    fighters = (
        Combatant(sheet, name, sheet.hp, side)
        for name, (side, sheet) in zip(names, sheets, strict=True)
    )
    return Board(tuple(teams), tuple(fighters), dark)
