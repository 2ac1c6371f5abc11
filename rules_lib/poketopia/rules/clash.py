"""One die against another: the roll inside every attack and contest."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice, Marks
from rules_lib.engine.text.words import decimal, plus

from .ranks import DieRoll, Score, sides
from .statuses import ASLEEP, Status


class Blows(NamedTuple):
    """What the attacker's dice came to. Criticals are counted only in confusion, which they end."""

    damage: int = 0
    backfires: int = 0
    criticals: int = 0


@dataclass(frozen=True)
class Defence(Rule[Score | None]):
    """The defender's roll, or None from one who cannot defend."""

    name: str
    rank: int
    status: Status | None = None
    modifier: int = 0
    undefended: bool = False

    @cached_property
    def _die(self) -> DieRoll:
        return DieRoll(self.name, sides(self.rank), self.status is Status.PARALYSIS)

    def _play(self, dice: Dice) -> Score | None:
        if self.undefended or self.status is ASLEEP:
            dice.tell(f"There is no roll for {self.name}.")
            return None
        score = dice.follow(self._die)
        if not self.modifier:
            return score
        total = score.total + self.modifier
        if dice.listening and not score.fumbled:
            working = f"{score.total} {plus(self.modifier)} = {decimal(total)}"
            dice.tell(f"The type matchup changes it: {working}.")
        return Score(total, score.fumbled)


@dataclass(frozen=True)
class _Judge:
    """What one attacking die does. It is a value, so that counting can remember its verdicts."""

    ties: str
    damaging: bool
    confused: bool

    def __call__(self, dice: Dice, attack: Score, defence: Score | None) -> Marks | None:
        if attack.fumbled:
            return 0, int(attack.backfired), 0
        hit, words = self._beats(attack.total, defence)
        if dice.listening:
            against = decimal(defence.total) if defence else ""
            dice.tell(words.format(attack=attack.total, defence=against, ties=self.ties))
        if hit is None:
            return None
        doubled = hit and self.damaging and attack.extra == 6
        if doubled:
            dice.tell("A top face and then a 6 does double damage!")
        return hit + doubled, 0, int(attack.extra > 0 and self.confused)

    def _beats(self, total: int, defence: Score | None) -> tuple[bool | None, str]:
        if defence is None or defence.fumbled:
            return True, "Nothing stops the {attack}."
        if total > defence.total:
            return True, "{attack} beats {defence}."
        if total < defence.total:
            return False, "{attack} does not beat {defence}."
        if self.ties == "reroll":
            return None, "Both have {attack}, so both roll again."
        return self.ties == "attacker", "Both have {attack}, and a tie goes to the {ties}."


@dataclass(frozen=True)
class Clash(Rule[Blows]):
    """`times` dice of one rank, against one defence. Only a damaging hit can do double damage."""

    name: str
    rank: int
    status: Status | None
    defence: Defence
    ties: str
    times: int = 1
    damaging: bool = True

    def _play(self, dice: Dice) -> Blows:
        if self.status is ASLEEP:
            dice.tell("Nobody can do that while asleep.")
            return Blows()
        if self.rank == 0:
            dice.tell(f"At rank 0, {self.name} has no die to roll.")
            return Blows()
        if self.defence.rank == 0:
            dice.tell(f"At rank 0, {self.defence.name} is beaten without a roll.")
            return Blows(self.times)
        die, judge = self._roll
        return Blows(*dice.oppose(die, self.defence, judge, times=self.times))

    @cached_property
    def _roll(self) -> tuple[DieRoll, _Judge]:
        paralysed, confused = self.status is Status.PARALYSIS, self.status is Status.CONFUSION
        die = DieRoll(self.name, sides(self.rank), paralysed, confused)
        return die, _Judge(self.ties, self.damaging, confused)

    def _shortcut(self) -> Odds[Blows] | None:
        """For one plain blow, which every duel begins by asking for."""
        defence = self.defence
        odd = self.status or defence.status or defence.undefended or self.ties == "reroll"
        if odd or self.times > 1 or not (self.damaging and self.rank and defence.rank):
            return None
        mine, theirs = (DieRoll("", sides(rank)).odds() for rank in (self.rank, defence.rank))
        edge = (self.ties == "attacker") - defence.modifier
        (_, fumbles), *guards = theirs.weights.items()
        ways = [0, 0, 0]
        for attack, weight in list(mine.weights.items())[1:]:
            beaten = sum(n for guard, n in guards if guard.total < attack.total + edge)
            ways[1 + (attack.extra == 6)] += weight * (fumbles + beaten)
        ways[0] = mine.denominator * theirs.denominator - sum(ways)
        return Odds({Blows(damage): weight for damage, weight in enumerate(ways)})
