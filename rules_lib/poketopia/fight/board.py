"""Everything about a battle at one moment."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.text.checks import Checked, Limits, RulesError, one_of, quoted

from ..rules.capture import Ball
from ..rules.statuses import HURTFUL, Status
from ..rulings import Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from .combatant import Combatant

MOST_FIGHTERS = 30
SUPPLY = Limits(0, 999)
PATIENCE = 100  # rounds


def fighter_of(member: object) -> Fighter:
    if isinstance(member, Character):
        return member.fighter
    if not isinstance(member, Fighter):
        wanted = "a Pokemon, a Trainer or a Fighter"
        raise RulesError("members", f"must each be {wanted}, not {quoted(member)}.")
    return member


@dataclass(frozen=True, kw_only=True)
class Team(Checked):
    """One side of a battle, and what is in its bag. Only a `wild` team's Pokémon can be caught."""

    members: Sequence[Character | Fighter]
    name: str | None = None
    wild: bool = False
    balls: Mapping[Ball, int] | Mapping[str, int] = field(default_factory=dict, hash=False)
    antidotes: int = 0

    def __post_init__(self) -> None:
        self._each("members", fighter_of, MOST_FIGHTERS)
        if not self.members:
            raise RulesError("members", "must include at least one fighter.")
        if self.name is not None:
            self._text("name")
        self._flags("wild")
        self._whole(SUPPLY, "antidotes")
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
        return next(each for each in self.fighters if each.name == name)

    def by_id(self, id: str) -> Combatant:
        return next(each for each in self.fighters if each.id == id)

    @property
    def acting(self) -> Combatant:
        return self[self.order[self.place]]

    def standing(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and each.standing]

    def changed(self, name: str, **changes: Any) -> "Board":
        fighters = (replace(f, **changes) if f.name == name else f for f in self.fighters)
        return replace(self, fighters=tuple(fighters))

    def spent(self, side: int, **changes: Any) -> "Board":
        teams = (replace(t, **changes) if n == side else t for n, t in enumerate(self.teams))
        return replace(self, teams=tuple(teams))

    def has_the_bag(self, fighter: Combatant) -> bool:
        """A trainer does. With none in the battle, one is on the sidelines."""
        allies = (each for each in self.fighters if each.side == fighter.side)
        return fighter.sheet.is_trainer or not any(each.sheet.is_trainer for each in allies)

    def balls(self, side: int) -> list[Ball]:
        return [Ball(ball) for ball in self.teams[side].balls]

    def catchable(self, foe: Combatant) -> bool:
        return self.teams[foe.side].wild and not (foe.sheet.is_trainer or foe.caught or foe.gone)

    def throws(self, fighter: Combatant, foe: Combatant, rulings: Rulings) -> list[Ball]:
        """The balls that could catch that foe."""
        allowed = self.has_the_bag(fighter) and self.catchable(foe)
        return [
            ball
            for ball in self.balls(fighter.side)
            if allowed and fighter.throw(foe, ball, rulings, dark=self.dark).chance()
        ]

    def _pairs(self) -> Iterator[tuple[Combatant, Combatant]]:
        return (
            (a, b) for side in (0, 1) for a in self.standing(side) for b in self.standing(1 - side)
        )

    def is_stalemate(self, rulings: Rulings) -> bool:
        if self.round - self.last_hurt > PATIENCE:
            return True
        return not any(_threatens(a, b) or self.throws(a, b, rulings) for a, b in self._pairs())


def _threatens(fighter: Combatant, foe: Combatant) -> bool:
    """Whether the foe can still lose HP. Ranks do not matter: total attack lifts a 0 to 1."""
    moves = list(fighter.sheet.attacks)
    if foe.status is not Status.PARALYSIS:  # which never ends, and so keeps out the others
        moves += [m for status in HURTFUL for m in fighter.sheet.status_moves.get(status, ())]
    return foe.status in HURTFUL or any(map(foe.sheet.matchup, moves))


def opening(teams: Sequence[Team], *, dark: bool) -> Board:
    sheets = [(side, fighter_of(each)) for side, team in enumerate(teams) for each in team.members]
    names = told_apart([sheet.name for _, sheet in sheets])
    fighters = (
        Combatant(sheet, name, sheet.hp, side)
        for name, (side, sheet) in zip(names, sheets, strict=True)
    )
    return Board(tuple(teams), tuple(fighters), dark)
