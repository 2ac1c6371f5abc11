"""The Facedown that opens a duel, and how its margin fades."""

from dataclasses import KW_ONLY, dataclass

from rules_lib.engine.rules.counting import total_odds
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import signed

from ..rulings import BOOK, Rulings
from ..sheets.fighter import STAT, Fighter
from .tests import halve

ROUND = Limits(1, 1000)
_WIDEST = 3 * STAT.high + 15
MARGIN = Limits(-_WIDEST, _WIDEST)


def faded(*, margin: int, round: int, rulings: Rulings = BOOK) -> int:
    """A fighter's bonus in one round of a duel. The loser's `margin` is negative.

    >>> [faded(margin=20, round=round) for round in range(1, 8)]
    [20, 10, 5, 3, 2, 1, 1]
    """
    margin = MARGIN.check("margin", margin)
    if not isinstance(rulings, Rulings):
        raise RulesError("rulings", f"must be made with opkrpg.Rulings(…), not {quoted(rulings)}.")
    for _ in range(1, ROUND.check("round", round)):
        by_size = margin < 0 and rulings.fading_penalty == "size"
        margin = -halve(-margin) if by_size else halve(margin)
    return margin


@dataclass(frozen=True)
class Facedown(Rule[int]):
    """Each fighter rolls 3D6 + Combat Score + Willpower + level. The outcome is the first's margin.

    `chance()` is the chance that the first fighter wins it.

    >>> Facedown(Fighter(level=5), Fighter()).replay(1, 2, 3, 4, 4, 4).outcome
    -1
    """

    first: Fighter
    second: Fighter
    _: KW_ONLY
    rulings: Rulings = BOOK

    _range = MARGIN

    def __post_init__(self) -> None:
        self._instance(Fighter, "first", "second")
        self._instance(Rulings, "rulings")

    def _play(self, dice: Dice) -> int:
        first = self._stare(dice, "first", self.first)
        second = self._stare(dice, "second", self.second)
        if not dice.listening:
            return first - second
        gap = abs(first - second)
        if gap:
            dice.tell(
                f"The margin is {max(first, second)} − {min(first, second)} = {gap}. In round 1 "
                f"the winner has {signed(gap)}, and the loser {signed(-gap)}."
            )
        else:
            dice.tell("The totals match, so nobody gets a bonus.")
        return first - second

    def _shortcut(self) -> Odds[int]:
        # Taking away a D6 is the same as adding one and taking away 7.
        first, second = (f.combat_score + f.willpower + f.level for f in (self.first, self.second))
        return total_odds(6, 6).map(lambda total: total - 21 + first - second)

    def _stare(self, dice: Dice, who: str, fighter: Fighter) -> int:
        rolled = dice.total(fighter.name or f"the {who} fighter", 3, 6)
        total = rolled + fighter.combat_score + fighter.willpower + fighter.level
        if not dice.listening:
            return total
        level = f" + {fighter.level} level" if fighter.level else ""
        dice.tell(
            f"{fighter.name or f'The {who} fighter'}: dice {rolled} + "
            f"{fighter.combat_score} Combat Score + {fighter.willpower} Willpower{level} = {total}."
        )
        return dice.tally(who, total)

    def succeeds(self, outcome: int) -> bool:
        return outcome > 0

    def _headline(self, outcome: int) -> str:
        if outcome == 0:
            return "A tie"
        return f"The first fighter {'wins' if outcome > 0 else 'loses'} by {abs(outcome)}"
