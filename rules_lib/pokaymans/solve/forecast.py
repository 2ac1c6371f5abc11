"""The odds of a whole battle, from letting the computer play it many times."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from rules_lib.engine.fights.forecast import USUAL_RUNS
from rules_lib.engine.solvers.solution import Forecasting, Solution
from rules_lib.engine.solvers.work import Work

from ..fight.battle import Battle
from ..fight.team import Team, teams
from ..rulings import BOOK, Rulings


@dataclass(frozen=True)
class Forecast(Forecasting):
    """The same as `Battle(party, foes).forecast()`. It is always an estimate."""

    party: Team | Sequence[Team]
    foes: Team | Sequence[Team]
    _: KW_ONLY
    combined: bool = False
    rulings: Rulings = BOOK

    usual_runs = USUAL_RUNS

    def __post_init__(self) -> None:
        for field in ("party", "foes"):
            self._set(field, teams(field, getattr(self, field)))
        self._flags("combined")
        self._instance(Rulings, "rulings")

    def work(self, runs: int, seed: int) -> Work[Solution]:
        battle = Battle(self.party, self.foes, combined=self.combined, rulings=self.rulings)
        return battle.forecasting(runs, seed)
