"""The odds of a whole battle between two, who only attack."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.solvers.duel import IDLE, Duellists, Swing, solve_duel
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.checks import Checked, RulesError, quoted

from ..fight.combatant import Combatant
from ..rules.contests import SpeedRoll
from ..rulings import BOOK, Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from ..sheets.pokemon import Pokemon


def sheet_of(field: str, given: object) -> Fighter:
    if isinstance(given, str):
        given = Pokemon(species=given)
    if not isinstance(given, Character | Fighter):
        raise RulesError(field, f"must be a Pokemon, a Trainer or a Fighter, not {quoted(given)}.")
    return given.fighter if isinstance(given, Character) else given


def _initiative(speed: int) -> Odds[tuple[int, int]]:
    return SpeedRoll("Speed", speed).odds().map(lambda total: (total, speed))


def _duellists(sheets: Sequence[Fighter], rulings: Rulings, *, splits: bool) -> Duellists:
    fighters = [Combatant.fresh(sheet) for sheet in sheets]

    def turn(actor: int, _spent: bool) -> Odds[Swing]:
        one, foe = fighters[actor], fighters[1 - actor]
        if not (move := one.best_move(foe, rulings)):
            return IDLE
        attack = one.attack(foe, move, rulings)
        if splits:
            ways = one.attacks(foe, move, rulings)
            attack = max(ways, key=lambda each: each.odds().mean(), default=attack)
        return attack.odds().map(Swing)

    return Duellists(
        [sheet.hp for sheet in sheets],
        [_initiative(sheet.speed) for sheet in sheets],
        turn,
    )


@dataclass(frozen=True)
class Duel(Checked):
    """Initiative, and then one plain attack a turn, with the move that does the most on average.

    With `splits`, each splits its attack whenever that does more.

    >>> twin = Fighter(hp=3, attack=3, defense=3, speed=2)
    >>> Duel(twin, twin).solve().win
    Fraction(1, 2)
    """

    first: Character | Fighter | str
    second: Character | Fighter | str
    _: KW_ONLY
    splits: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        for field in ("first", "second"):
            self._set(field, sheet_of(field, getattr(self, field)))
        self._flags("splits")
        self._instance(Rulings, "rulings")

    def solve(self, *, exact: bool | None = None) -> Solution:
        """Exact while the fractions are short, and otherwise solved, unless `exact` says which."""
        sheets = sheet_of("first", self.first), sheet_of("second", self.second)
        return solve_duel(_duellists(sheets, self.rulings, splits=self.splits), exact)
