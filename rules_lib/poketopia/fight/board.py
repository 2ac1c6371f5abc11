"""Everything about a battle at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rules_lib.engine.fights.copying import copier
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.parties.items import Item
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.showing import Shown

from ..rules.capture import BALLS_BY_NAME, AnyBall, Ball, ball_key, ball_strength, checked_ball
from ..rulings import Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from ..sheets.pokemon import Pokemon
from ..sheets.things import ITEMS, Dose, dose_of
from .combatant import Combatant
from .facing import capture, facing

MOST_FIGHTERS = 30
SUPPLY = Limits(0, 999)
PATIENCE = 100  # rounds
_BALLS: dict[str, Ball] = {each: each for each in Ball}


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

    `potions` are a house rule, and None for a side that brings none. `balls` may count made-up
    ones, and `doses` counts made-up Potions and antidotes. Both are then kept by their keys, with
    a copy of each in `made_up`.
    """

    members: Sequence[Character | Fighter | str]
    name: str | None = None
    wild: bool = False
    balls: Mapping[str, int] | Mapping[Any, int] = field(default_factory=dict, hash=False)
    antidotes: int = 0
    potions: int | None = None
    doses: Mapping[str, int] | Mapping[Any, int] = field(default_factory=dict, hash=False)
    made_up: Sequence[Item] = ()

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
        if not isinstance(self.doses, Mapping):
            raise RulesError("doses", f"must count made-up items, not {quoted(self.doses)}.")
        self._pack()

    def _pack(self) -> None:
        """The balls go from the weakest to the strongest."""
        self._each("made_up", Item.of)
        new = (e for e in (*self.balls, *self.doses) if isinstance(e, Item) and e.name != e.like)
        self._set("made_up", ITEMS.all_checked((*self.made_up, *new)))
        own: dict[object, Item] = {each.key: each for each in self.made_up}
        balls = {
            checked_ball(own.get(k, k)): SUPPLY.check("balls", n) for k, n in self.balls.items()
        }
        held: list[AnyBall] = [each for each in (*Ball, *self.made_up) if balls.get(each)]
        held.sort(key=lambda each: ball_strength(each, dark=True))
        self._set("balls", {ball_key(each): balls[each] for each in held})
        doses = {Item.of(own.get(k, k)): SUPPLY.check("doses", n) for k, n in self.doses.items()}
        for ball in (each for each in doses if each.like in BALLS_BY_NAME):
            raise RulesError("doses", f"must be Potions or antidotes, and {ball} is a ball.")
        self._set("doses", {each.key: number for each, number in doses.items() if number})

    def item(self, key: str) -> Item:
        return next(each for each in self.made_up if each.key == key)

    def ball(self, key: str) -> AnyBall:
        return _BALLS.get(key) or self.item(key)

    def counted_balls(self) -> dict[AnyBall, int]:
        return {self.ball(key): number for key, number in self.balls.items()}


@dataclass
class Board:
    """A beat changes a copy, so earlier moments stay as they were.

    `order` is empty until initiative is rolled. `begun` is set once a turn's upkeep is done.
    """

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
        side = None
        for each in self.fighters:
            if each.standing and each.side != side:
                if side is not None:
                    return False
                side = each.side
        return True

    def copy(self) -> "Board":
        return _copy(self)

    def change(self, name: str, **changes: object) -> None:
        fighters = [*self.fighters]
        for place, each in enumerate(fighters):
            if each.name == name:
                fighters[place] = each.changed(**changes)
                break
        self.fighters = tuple(fighters)

    def changed(self, name: str, **changes: object) -> "Board":
        (board := self.copy()).change(name, **changes)
        return board

    def restock(self, side: int, **changes: object) -> None:
        """Change what is in that side's bag. The rules do this, so it needs no checking."""
        team = object.__new__(Team)
        vars(team).update(vars(self.teams[side]), **changes)
        self.teams = (*self.teams[:side], team, *self.teams[side + 1 :])

    def trainers(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and each.sheet.is_trainer]

    def has_the_bag(self, fighter: Combatant) -> bool:
        """A trainer does. With none in the battle, one is on the sidelines."""
        return fighter.sheet.is_trainer or not self.trainers(fighter.side)

    def potion_heals(self, fighter: Combatant, patient: Combatant, rulings: Rulings) -> int:
        """The HP that the fighter could give back with one, which may be none."""
        can_give = self.teams[fighter.side].potions and self.has_the_bag(fighter)
        return min(rulings.potion, patient.sheet.hp - patient.hp) if can_give else 0

    def doses(self, side: int, rulings: Rulings) -> dict[Item, Dose]:
        """The made-up Potions and antidotes that are left."""
        team = self.teams[side]
        return {each: dose_of(each, rulings) for each in map(team.item, team.doses)}

    def balls(self, side: int) -> list[AnyBall]:
        team = self.teams[side]
        return list(map(team.ball, team.balls))

    def catchable(self, foe: Combatant) -> bool:
        return self.teams[foe.side].wild and foe.can_be_caught

    def throws(
        self, fighter: Combatant, foe: Combatant, rulings: Rulings
    ) -> dict[AnyBall, Fraction]:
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


_copy = copier(Board)


def opening(teams: Sequence[Team], *, dark: bool) -> Board:
    sheets = [(side, fighter_of(each)) for side, team in enumerate(teams) for each in team.members]
    names = told_apart([sheet.name for _, sheet in sheets])
    fighters = (
        Combatant(sheet, name, sheet.hp, side)
        for name, (side, sheet) in zip(names, sheets, strict=True)
    )
    return Board(tuple(teams), tuple(fighters), dark)
