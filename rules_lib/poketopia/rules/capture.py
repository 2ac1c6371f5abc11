"""Throwing a ball at a wild Pokémon."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import Any, cast

from rules_lib import pokedex
from rules_lib.engine.parties.items import Item
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import RulesError, one_of
from rules_lib.engine.text.words import capitalised, decimal, some
from rules_lib.pokedex import Species

from ..rulings import BOOK, Rulings
from .ranks import RANK, DieRoll, Score, base_rank, sides
from .statuses import Status

HP_LIMIT = 6
STATUS_PENALTY = 4
_UNSAID: Any = None


class Ball(StrEnum):
    """The kinds of ball."""

    POKE = "poke"
    HEAL = "heal"
    GREAT = "great"
    ULTRA = "ultra"
    DUSK = "dusk"
    MASTER = "master"


class Catch(StrEnum):
    """How a throw ends."""

    ESCAPED = "escaped"
    CAUGHT = "caught"


BALL_NAMES = {ball: f"{ball.title()} Ball" for ball in Ball} | {Ball.POKE: "Poké Ball"}
_BALL_DICE = {Ball.POKE: 4, Ball.HEAL: 4, Ball.GREAT: 6, Ball.ULTRA: 8, Ball.DUSK: 4}


BALLS_BY_NAME = {name: ball for ball, name in BALL_NAMES.items()}
AnyBall = Ball | Item  # an Item is a made-up one


def checked_ball(given: object) -> AnyBall:
    """A built-in ball is always a `Ball`, however it is given."""
    if not isinstance(given, Item):
        return one_of("ball", given, Ball)
    if given.game != "poketopia" or given.like not in BALLS_BY_NAME:
        raise RulesError("ball", f"must be one of PokeTopia's balls, and {given} is not.")
    return BALLS_BY_NAME.get(given.name, given)


def ball_kind(ball: AnyBall) -> Ball:
    return ball if isinstance(ball, Ball) else BALLS_BY_NAME[ball.like]


def ball_name(ball: AnyBall) -> str:
    return BALL_NAMES[ball] if isinstance(ball, Ball) else ball.name


def ball_key(ball: AnyBall) -> str:
    """Its word in a battle's options and events."""
    return ball if isinstance(ball, Ball) else ball.key


def a_ball(ball: AnyBall) -> str:
    return some(ball_name(ball))


def ball_sides(ball: AnyBall, *, dark: bool) -> int:
    """The die of any ball but the Master Ball, which needs none.

    A made-up ball's own die serves in the dark too, unless its kind has a better one for that.
    """
    if isinstance(ball, Ball):
        return 10 if ball is Ball.DUSK and dark else _BALL_DICE[ball]
    kind = ball_kind(ball)
    die = ball.changes.get("die", _BALL_DICE[kind])
    at_night = max(die, ball_sides(kind, dark=True)) if kind is Ball.DUSK else die
    return ball.changes.get("dark_die", at_night) if dark else die


def ball_strength(ball: AnyBall, *, dark: bool) -> float:
    return inf if ball_kind(ball) is Ball.MASTER else ball_sides(ball, dark=dark)


def ball_heals(ball: AnyBall) -> bool:
    usual = ball_kind(ball) is Ball.HEAL
    return usual if isinstance(ball, Ball) else bool(ball.changes.get("heals", usual))


@dataclass(frozen=True)
class Struggle(Rule[Score]):
    """The wild Pokémon's side of a throw. It is the same for every ball."""

    hp: int
    defense: int
    status: Status | None
    rulings: Rulings

    @cached_property
    def dice(self) -> tuple[DieRoll, DieRoll]:
        paralysed = self.status is Status.PARALYSIS
        hp = DieRoll("HP", sides(self.hp), paralysed)
        return hp, DieRoll("Defense", sides(self.defense), paralysed)

    def _play(self, dice: Dice) -> Score:
        hp_die, defense_die = self.dice
        rolled = self.rulings.capture_dice
        hp = dice.follow(hp_die) if rolled == "both" else Score(self.hp)
        defense = dice.follow(defense_die) if rolled != "none" else Score(self.defense)
        if self._fumbles(hp, defense):
            return Score(0, fumbled=True)
        total, working = (
            hp.total + defense.total,
            f"{hp.total} for HP + {defense.total} for Defense",
        )
        if self.status:
            total -= STATUS_PENALTY
            working += f" − {STATUS_PENALTY} for {self.status}"
        dice.tell(f"The Pokémon struggles: {working} = {decimal(total)}.")
        return Score(total)

    def _shortcut(self) -> Odds[Score] | None:
        if (self.rulings.capture_dice, self.rulings.capture_fumble) != ("both", "either"):
            return None
        hp, defense = (die.odds() for die in self.dice)
        mine, theirs = (
            [(score.total, ways) for score, ways in odds.weights.items() if not score.fumbled]
            for odds in (hp, defense)
        )
        sums = [0] * (mine[-1][0] + theirs[-1][0] + 1)
        for first, ways in mine:
            for second, others in theirs:
                sums[first + second] += ways * others
        lowest = -STATUS_PENALTY * bool(self.status)
        weights = {Score(total): ways for total, ways in enumerate(sums, lowest)}
        return Odds(
            weights | {Score(0, fumbled=True): hp.denominator * defense.denominator - sum(sums)}
        )

    def _fumbles(self, hp: Score, defense: Score) -> bool:
        if self.rulings.capture_dice != "both" or self.rulings.capture_fumble == "defense":
            return defense.fumbled
        if self.rulings.capture_fumble == "both":
            return hp.fumbled and defense.fumbled
        return hp.fumbled or defense.fumbled


@dataclass(frozen=True)
class Throw(Rule[Catch | None]):
    """The ball's roll against the Pokémon's. None is a tie that the table rolls again."""

    ball: DieRoll
    struggle: Struggle

    def _play(self, dice: Dice) -> Catch | None:
        ball, pokemon = dice.follow(self.ball), dice.follow(self.struggle)
        if ball.fumbled:
            dice.tell("The ball's natural 1 misses, whatever the Pokémon rolled.")
            return Catch.ESCAPED
        if pokemon.fumbled:
            dice.tell("A natural 1 ruins the Pokémon's whole struggle.")
            return Catch.CAUGHT
        thrown, held = dice.tally("ball", ball.total), dice.tally("pokemon", pokemon.total)
        if thrown > held:
            dice.tell(f"The ball's {thrown} beats {decimal(held)}.")
            return Catch.CAUGHT
        if thrown < held:
            dice.tell(f"The ball's {thrown} does not beat {held}.")
            return Catch.ESCAPED
        ties = self.struggle.rulings.ties
        if ties == "reroll":
            dice.tell(f"Both have {thrown}, so both roll again.")
            return None
        dice.tell(f"Both have {thrown}, and a tie goes to the {ties}.")
        return Catch.CAUGHT if ties == "attacker" else Catch.ESCAPED

    def _shortcut(self) -> Odds[Catch | None]:
        ball, struggle = self.ball.odds(), self.struggle.odds()
        held = {score.total: n for score, n in struggle.weights.items() if not score.fumbled}
        totals = sorted(held)
        beaten = list(accumulate(map(held.__getitem__, totals), initial=0))
        caught = tied = 0
        for score, ways in ball.weights.items():
            if not score.fumbled:
                ruined = struggle.denominator - beaten[-1]
                caught += ways * (ruined + beaten[bisect_left(totals, score.total)])
                tied += ways * held.get(score.total, 0)
        weights = {Catch.CAUGHT: caught, None: 0}
        weights[Catch.ESCAPED] = ball.denominator * struggle.denominator - caught - tied
        ties = {"attacker": Catch.CAUGHT, "defender": Catch.ESCAPED}
        weights[ties.get(self.struggle.rulings.ties)] += tied
        return Odds(weights)


@dataclass(frozen=True, kw_only=True)
class Capture(Rule[Catch]):
    """One throw. `hp` is what the Pokémon has left, and `defense` its higher defence rank.

    A `species` supplies whichever of the two is left out, for an unhurt wild one.
    The `ball` may be a made-up one.

    `replay` takes the ball's die, the HP die and the Defense die. A critical's d6 comes straight
    after the die that earned it.

    >>> throw = Capture(ball="great", hp=2, defense=3)
    >>> throw.replay(5, 2, 3).outcome
    <Catch.ESCAPED: 'escaped'>
    >>> throw.replay(6, 4, 2, 3).totals
    {'ball': 10, 'pokemon': 5}
    >>> Capture(ball="great", species="Onix", hp=1).defense
    5
    """

    ball: Ball | Item | str
    hp: int = _UNSAID
    defense: int = _UNSAID
    species: Species | str | int | None = None
    status: Status | str | None = None
    dark: bool = False
    thrower_paralysed: bool = False
    rulings: Rulings = BOOK

    _named_outcomes = Catch

    def __post_init__(self) -> None:
        self._set("ball", checked_ball(self.ball))
        for name, rank in self._own_ranks().items():
            if getattr(self, name) is _UNSAID:
                self._set(name, rank)
        if unsaid := [name for name in ("hp", "defense") if getattr(self, name) is _UNSAID]:
            raise RulesError(unsaid[0], "must be given, or else a species to take it from.")
        self._whole(RANK, "hp", "defense")
        self._member(Status, "status", optional=True)
        self._flags("dark", "thrower_paralysed")
        self._instance(Rulings, "rulings")

    def _own_ranks(self) -> dict[str, int]:
        if self.species is None:
            return {}
        stats = pokedex.species(self.species).base_stats
        best = max(stats.defense, stats.special_defense)
        return {"hp": base_rank(stats.hp), "defense": base_rank(best)}

    def _with(self, name: str, value: Any) -> Rule[Catch]:
        if name != "species":
            return super()._with(name, value)
        own = self._own_ranks()
        kept = {n: getattr(self, n) for n in own if getattr(self, n) != own[n]}
        return replace(self, species=value, **{"hp": _UNSAID, "defense": _UNSAID} | kept)

    @property
    def thrown(self) -> AnyBall:
        return cast(AnyBall, self.ball)

    def _play(self, dice: Dice) -> Catch:
        ball = self.thrown
        if foregone := self.foregone():
            catch, reason = foregone
            dice.tell(reason)
        else:
            size = ball_sides(ball, dark=self.dark)
            ball_die = DieRoll(f"the {ball_name(ball)}", size, self.thrower_paralysed)
            status = Status(self.status) if self.status else None
            catch = dice.settle(
                Throw(ball_die, Struggle(self.hp, self.defense, status, self.rulings))
            )
        if catch is Catch.CAUGHT and ball_heals(ball):
            dice.tell(f"The {ball_name(ball)} gives it back all of its HP.")
        return catch

    def foregone(self) -> tuple[Catch, str] | None:
        """The outcome and its reason, when no dice are needed."""
        master = ball_kind(self.thrown) is Ball.MASTER
        if self.hp > HP_LIMIT and not (master and self.rulings.master_ball == "always"):
            return Catch.ESCAPED, f"It has more than {HP_LIMIT} HP, so weaken it first."
        if master:
            return Catch.CAUGHT, f"{capitalised(a_ball(self.thrown))} needs no roll."
        if self.hp == 0:
            return Catch.CAUGHT, "It has fainted, so it cannot struggle."
        if self.defense == 0:
            return Catch.CAUGHT, "A Defense of rank 0 cannot be rolled, so it cannot struggle."
        return None

    def succeeds(self, outcome: Catch) -> bool:
        return outcome is Catch.CAUGHT

    def _headline(self, outcome: Catch) -> str:
        return "Caught!" if outcome is Catch.CAUGHT else "It broke free"

    def expected_throws(self) -> Fraction | None:
        """The average number of such throws until one catches, or None if none ever will.

        >>> Capture(ball="poke", hp=6, defense=6, status="paralysis").expected_throws()
        Fraction(16, 9)
        """
        chance = self.chance()
        return 1 / chance if chance else None
