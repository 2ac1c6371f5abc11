"""What experience buys."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Self

from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import Checked, Limits, RulesError, one_of
from rules_lib.engine.text.showing import Shown
from rules_lib.pokedex import Stat, Stats

from ..rules.ranks import RANK, RANK_DICE
from .fighter import Fighter

XP = Limits(0, 100_000)
BOUGHT = Limits(0, 50)
EVOLUTION_COST = 10
_FIRST_COSTS = (1, 2, 4, 8)


def rank_cost(rank: int) -> int:
    """The experience that lifts a stat to `rank` from the one below.

    >>> [rank_cost(rank) for rank in range(1, 9)]
    [1, 2, 4, 8, 10, 12, 14, 16]
    """
    rank = Limits(1, RANK.high).check("rank", rank)
    return _FIRST_COSTS[rank - 1] if rank <= len(_FIRST_COSTS) else 2 * rank


def worth(before: Stats, after: Stats) -> int:
    """The experience that it would cost to buy every rank that `after` has gained."""
    pairs = zip(before, after, strict=True)
    return sum(rank_cost(rank) for old, new in pairs for rank in range(old + 1, new + 1))


@dataclass(frozen=True, kw_only=True)
class Character(Checked, Shown, ABC):
    """A Pokémon or a trainer. `bought` counts the ranks that experience has added."""

    xp: int = field(default=0, metadata=TALLY)
    bought: Stats = Stats()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        self._whole(XP, "xp")
        self._instance(Stats, "bought")
        for stat in Stat:
            BOUGHT.check("bought", self.bought[stat])

    @property
    @abstractmethod
    def first_ranks(self) -> Stats: ...

    @property
    @abstractmethod
    def fighter(self) -> Fighter:
        """This character, ready for a battle."""

    @property
    def ranks(self) -> Stats:
        return Stats.of(*map(sum, zip(self.first_ranks, self.bought, strict=True)))

    @property
    def warnings(self) -> tuple[str, ...]:
        """What its player should know about the ends of the rank table."""
        notes = []
        for stat, rank in zip(Stat, self.ranks, strict=True):
            if rank == 0:
                cost = "Every such attack hits." if "defense" in stat else "It loses any contest."
                notes.append(f"{stat.label} is rank 0, which has no die. {cost}")
            elif rank > max(RANK_DICE):
                odd = (
                    "It cannot be caught until hurt."
                    if stat is Stat.HP
                    else "It still rolls a d20."
                )
                notes.append(f"{stat.label} is above rank 6. {odd}")
        return tuple(notes)

    def _worked_out(self) -> Fighter:
        return self.fighter

    def _pay(self, cost: int, what: str) -> int:
        if cost > self.xp:
            raise RulesError("xp", f"is too low: {what} costs {cost}, and there is {self.xp}.")
        return self.xp - cost

    def buy(self, stat: Stat | str) -> Self:
        """The character after spending experience on one more rank."""
        stat = one_of("stat", stat, Stat)
        rank = self.ranks[stat] + 1
        left = self._pay(rank_cost(rank), f"{stat.label} rank {rank}")
        return replace(self, xp=left, bought=self.bought.plus(stat, 1))
