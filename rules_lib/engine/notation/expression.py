"""Typed dice as a rule."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from ..rules.odds import Odds, odds_html
from ..rules.rule import Rule
from ..rules.source import Dice
from ..solvers.work import finish
from ..text.checks import Limits, RulesError
from ..text.html import join, tag
from ..text.notebook import for_a_notebook
from ..text.words import decimal, when
from .cursor import LARGEST
from .pools import Pool
from .rolled_count import RolledCount
from .tails import EndlessOdds
from .terms import FAR_TOO_MANY, Cost, Term
from .ways import Counting, Ways, stopped

MOST_WORK = 12_000_000  # steps of counting, each about a tenth of a microsecond


@dataclass(frozen=True, repr=False)
class Expression(Rule[int]):
    """Made by `parse`. Its outcome is the total, and `str()` writes it tidily.

    `notes` say how a spelling was read where rollers disagree, and which words were passed over.
    """

    _term: Term
    _stop: int | None = None
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.cost.work > MOST_WORK:
            times = max(1.1, self.cost.work / MOST_WORK)
            over = f"{times:,.1f}" if times < 10**6 else "over a million"
            advice = "Use fewer dice or sides" if self._stop is None else "Ask about a nearer total"
            raise RulesError(
                "dice", f"would take {over} times the most counting allowed. {advice}."
            )

    def __str__(self) -> str:
        return str(self._term)

    def __repr__(self) -> str:
        stop = when(self._stop is not None, f".stopping_at({self._stop})")
        return f"parse({str(self)!r}){stop}"

    @property
    def _reach(self) -> int:
        term = self._term
        far = term.high - term.low + 1
        if self._stop is not None:
            far = (self._stop - term.edge(0)) * term.tail
        return min(max(far, 1), FAR_TOO_MANY)

    @cached_property
    def cost(self) -> Cost:
        """What counting its odds would take, foreseen without doing it."""
        return self._term.cost(self._reach)

    @property
    def _is_endless(self) -> bool:
        return bool(self._term.tail) and self._stop is None

    def stopping_at(self, total: int) -> "Expression":
        """The same roll, with every total past that one counted as that one.

        Past means above, unless exploding dice are taken away. This gives exact odds as far out as
        you need, and lets another rule `follow` dice that explode.

        >>> from rules_lib.dice import parse
        >>> parse("1d6!").stopping_at(8).odds()[8]
        Fraction(5, 36)
        """
        return replace(self, _stop=Limits(-LARGEST, LARGEST).check("total", total))

    def _held(self, total: int) -> int:
        if self._stop is None:
            return total
        return max(total, self._stop) if self._term.tail < 0 else min(total, self._stop)

    @property
    def span(self) -> tuple[int, int]:
        """No total lies outside these two, which need no counting."""
        term = self._term
        if self._is_endless:
            end = "highest" if term.tail > 0 else "lowest"
            raise RulesError("dice", f"must have a {end} total, and dice that explode have none.")
        if term.tail and self._stop is not None:
            near = self._held(term.edge(0))
            return min(near, self._stop), max(near, self._stop)
        return self._held(term.low), self._held(term.high)

    def _play(self, dice: Dice) -> int:
        total, working = self._term.roll(dice)
        if not isinstance(self._term, Pool | RolledCount):
            dice.tell(f"{working} = {decimal(total)}.")
        if (held := self._held(total)) != total:
            dice.tell(f"The total stops at {decimal(held)}.")
        return held

    @cached_property
    def _odds(self) -> Odds[int]:
        # Kept here and not in the shared cache, because one may be megabytes.
        ways = finish(self._counting())
        return EndlessOdds(ways, self._term) if self._is_endless else Odds(ways)

    def _counting(self) -> Counting[Ways]:
        ways = yield from self._term.ways(self._reach)
        if self._stop is None:
            return ways
        return (yield from stopped(ways, self._term.tail or 1, self._stop))

    def odds(self) -> Odds[int]:
        """If dice explode, the last outcome is such as "68 or more", and holds the whole tail."""
        return self._odds

    def _shortcut(self) -> Odds[int]:
        if self._is_endless:
            raise RulesError(
                "dice", f"explode, so say which total is enough, as in {self!r}.stopping_at(30)."
            )
        return self._odds

    def chance(self, *outcomes: object) -> Fraction:
        if not (outcomes and isinstance(odds := self.odds(), EndlessOdds)):
            return super().chance(*outcomes)
        wanted = (Limits(-LARGEST, LARGEST - 1).check("outcome", each) for each in outcomes)
        furthest = max(each * odds.tail for each in wanted)
        if furthest < odds.edge * odds.tail:
            return super().chance(*outcomes)
        return self.stopping_at((furthest + 1) * odds.tail).chance(*outcomes)

    def succeeds(self, outcome: int) -> bool:
        return True

    def _headline(self, outcome: int) -> str:
        return f"Total {decimal(outcome)}"

    def _caption(self) -> str:
        odds = self.odds()
        return f"{self}: {odds.remark}" if isinstance(odds, EndlessOdds) else str(self)

    @for_a_notebook
    def _repr_html_(self) -> str:
        notes = join(tag("p", each) for each in self.notes)
        return odds_html(self.odds(), self._caption()) + notes
