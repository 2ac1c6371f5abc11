"""Attacks, whole or split, and the counters that answer them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from rules_lib.engine.rules.house import under
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.words import plus, when
from rules_lib.pokedex import types

from ..rulings import BOOK, Rulings
from .clash import Blows, Clash, Defence
from .contests import Verdict, WonOrLost
from .ranks import RANK, die_name
from .statuses import Status

ACTIONS = Limits(1, 12)
MATCHUPS = dict(sorted((types.MATCHUPS | {Fraction(3, 2): "1.5×"}).items(), reverse=True))
_MODIFIERS = {4: -4, 2: -2, 1.5: -1, 1: 0, 0.5: 1}
_QUARTER = {"two": 2, "one": 1, "four": 4}


def defence_modifier(effectiveness: Fraction | float, rulings: Rulings = BOOK) -> int | None:
    """What a type matchup adds to the defence roll. None means immune."""
    if effectiveness == 0.25:
        return _QUARTER[rulings.quarter]
    return _MODIFIERS.get(float(effectiveness))


def split_cost(actions: int, rulings: Rulings) -> int:
    return 0 if actions == 1 else actions - (rulings.split_cost == "cheap")


def most_actions(rank: int, rulings: Rulings) -> int:
    """You cannot split below rank 1.

    >>> [most_actions(rank, BOOK) for rank in (0, 2, 3, 5)]
    [1, 1, 2, 4]
    """
    return max((n for n in range(2, ACTIONS.high + 1) if rank > split_cost(n, rulings)), default=1)


def counter_cost(rulings: Rulings) -> int:
    return 2 if rulings.split_cost == "dear" else 1


def whose(owner: str, stat: str) -> str:
    return f"{owner}'s {stat}" if owner else stat


class Grip(StrEnum):
    HOLDING = "holding"
    HELD = "held"


@dataclass(frozen=True, kw_only=True)
class Attack(Rule[int]):
    """One turn's attack. Its outcome is the HP that the target loses.

    `attack` and `defense` are ranks, and `actions` above 1 is a split. `status`, `prepped`,
    `total_attack` and `grip` are the attacker's. A foe in total attack is `undefended`.
    `replay` takes the attacker's dice and then the defender's, with each critical's d6 next.

    >>> Attack(attack=3, defense=3).chance()
    Fraction(341, 768)
    >>> Attack(attack=5, defense=3, actions=3).replay(5, 6, 6, 2, 4).outcome
    3
    """

    attack: int
    defense: int
    effectiveness: Fraction | float = 1
    actions: int = 1
    special: bool = False
    status: Status | str | None = None
    prepped: bool = False
    total_attack: bool = False
    grip: Grip | str | None = None
    foe_status: Status | str | None = None
    total_defense: bool = False
    undefended: bool = False
    rulings: Rulings = BOOK

    _is_damage = True

    def __post_init__(self) -> None:
        self._whole(RANK, "attack", "defense")
        self._whole(ACTIONS, "actions")
        self._set("effectiveness", types.matchup(self.effectiveness, MATCHUPS))
        self._flags("special", "prepped", "total_attack", "total_defense", "undefended")
        self._member(Status, "status", "foe_status", optional=True)
        self._member(Grip, "grip", optional=True)
        self._instance(Rulings, "rulings")
        if self.actions > 1 and self.rank < 1:
            cost = split_cost(self.actions, self.rulings)
            raise RulesError(
                "actions",
                f"cannot be {self.actions}: that split costs {cost} ranks, and this attack has "
                f"{replace(self, actions=1).rank}. You cannot split below rank 1.",
            )

    @cached_property
    def _changes(self) -> dict[str, int]:
        changes = {
            "prepping": int(self.prepped),
            "total attack": int(self.total_attack),
            "holding the foe": int(self.grip is Grip.HOLDING),
            "being held": -(self.grip is Grip.HELD),
            "splitting": -split_cost(self.actions, self.rulings),
        }
        return {reason: change for reason, change in changes.items() if change}

    @cached_property
    def rank(self) -> int:
        """The rank that each of the attacker's dice rolls at."""
        return max(0, self.attack + sum(self._changes.values()))

    @property
    def dice(self) -> str:
        return f"{self.actions if self.actions > 1 else ''}{die_name(self.rank)}"

    @cached_property
    def _clashes(self) -> dict[tuple[str, str, bool], Clash]:
        return {}

    def clash(self, attacker: str = "", foe: str = "", *, damaging: bool = True) -> Clash:
        if not (made := self._clashes.get(key := (attacker, foe, damaging))):
            made = self._clashes[key] = self._clash(*key)
        return made

    def _clash(self, attacker: str, foe: str, damaging: bool) -> Clash:
        kind = when(self.special, "Special ")
        defence = Defence(
            whose(foe, f"{kind}Defense"),
            self.defense + self.total_defense,
            Status(self.foe_status) if self.foe_status else None,
            defence_modifier(self.effectiveness, self.rulings) or 0,
            self.undefended,
        )
        status = Status(self.status) if self.status else None
        name = whose(attacker, f"{kind}Attack")
        return Clash(name, self.rank, status, defence, self.rulings.ties, self.actions, damaging)

    def strike(
        self, dice: Dice, attacker: str = "", foe: str = "", *, damaging: bool = True
    ) -> Blows:
        """The whole attack, with the fighters' names in the working when there are any."""
        if not self.effectiveness:
            dice.tell(f"{foe or 'The foe'} is immune to this type, so nobody rolls.")
            return Blows()
        if dice.listening and (changes := self._changes):
            terms = " ".join(f"{plus(change)} for {reason}" for reason, change in changes.items())
            dice.tell(f"Rank {self.attack} {terms} is rank {self.rank}: {self.dice}.")
        if self.total_defense:
            dice.tell(f"Total defense lifts the foe to rank {self.defense + 1}.")
        return dice.follow(self.clash(attacker, foe, damaging=damaging))

    def _play(self, dice: Dice) -> int:
        blows = self.strike(dice)
        if blows.backfires:
            dice.tell(f"The attacker loses {dice.tally('backfires', blows.backfires)} HP.")
        if blows.criticals:
            dice.tell("The critical ends the attacker's confusion.")
        return blows.damage

    def _shortcut(self) -> Odds[int] | None:
        return self.clash().odds().map(lambda blows: blows.damage) if self.effectiveness else None

    def _headline(self, outcome: int) -> str:
        return f"Hit for {outcome} HP" if outcome else "No hit"

    @cached_property
    def as_played(self) -> Rule[int]:
        """Under the house rules of the fight that it is made in."""
        return under(self, self.rulings.house_rules)

    def backfire_chance(self) -> Fraction:
        """The chance that a confused attacker hurts itself."""
        if self.effectiveness == 0:
            return Fraction(0)
        return self.clash().odds().where(lambda blows: blows.backfires > 0)


@dataclass(frozen=True, kw_only=True)
class StatusAttack(WonOrLost):
    """An `attack` that causes a `status` if it hits, and does no damage.

    >>> StatusAttack(attack=Attack(attack=3, defense=3), status="sleep").replay(5, 2).outcome
    <Verdict.WON: 'won'>
    """

    attack: Attack
    status: Status | str

    def __post_init__(self) -> None:
        self._instance(Attack, "attack")
        self._member(Status, "status")

    def _play(self, dice: Dice) -> Verdict:
        return Verdict.of(self.attack.strike(dice, damaging=False).damage)


def chance_to_cause(attack: Attack, status: Status) -> Fraction:
    """Under the house rules of the fight that it is made in."""
    if (house_rules := attack.rulings.house_rules) and attack.effectiveness:
        return under(StatusAttack(attack=attack, status=status), house_rules).chance()
    return attack.chance()


class Countered(StrEnum):
    """How a counter ends, for the one who tried it."""

    HIT = "hit"
    BLOCKED = "blocked"
    STRUCK_BACK = "struck back"


@dataclass(frozen=True, kw_only=True)
class Counter(Rule[Countered]):
    """Defending against `attack`, and making `reply` if nothing gets through.

    Give both at their full ranks: the counter's cost is taken off here.

    >>> counter = Counter(attack=Attack(attack=5, defense=5), reply=Attack(attack=4, defense=3))
    >>> [die.sides for step in counter.replay(4, 7, 6, 2).steps for die in step.dice]
    [12, 10, 8, 8]
    """

    attack: Attack
    reply: Attack

    _named_outcomes = Countered

    def __post_init__(self) -> None:
        self._instance(Attack, "attack", "reply")
        cost = counter_cost(self.attack.rulings)
        for field, rank in (("defense", self.attack.defense), ("attack", self.reply.attack)):
            if rank <= cost:
                raise RulesError(
                    field,
                    f"must be at least {cost + 1} to counter, not {rank}: a counter takes {cost} "
                    "off, and you cannot split below rank 1.",
                )

    def paid_for(self) -> tuple[Attack, Attack]:
        cost = counter_cost(self.attack.rulings)
        return (
            replace(self.attack, defense=self.attack.defense - cost),
            replace(self.reply, attack=self.reply.attack - cost),
        )

    def _play(self, dice: Dice) -> Countered:
        attack, reply = self.paid_for()
        dice.tell(f"To counter, defend at rank {attack.defense} and attack at rank {reply.rank}.")
        if dice.follow(attack.as_played):
            return Countered.HIT
        dice.tell("The defence holds, so the counter goes ahead.")
        return Countered.STRUCK_BACK if dice.follow(reply.as_played) else Countered.BLOCKED

    def succeeds(self, outcome: Countered) -> bool:
        return outcome is Countered.STRUCK_BACK

    def _headline(self, outcome: Countered) -> str:
        return {
            Countered.HIT: "Hit, so no counter",
            Countered.BLOCKED: "Safe, but the counter misses",
            Countered.STRUCK_BACK: "The counter lands!",
        }[outcome]
