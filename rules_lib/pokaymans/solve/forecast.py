"""The odds of a whole battle, from letting the computer play it many times."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from rules_lib.engine.solvers.solution import Forecasting, Run, Solution, estimate
from rules_lib.engine.solvers.work import Work

from ..fight.battle import Battle
from ..fight.team import Team, teams
from ..rulings import BOOK, Rulings

_POKEMON_PLAYED = 640  # so a big battle gets fewer runs, and takes about as long as a small one
_FEWEST_RUNS = 40


@dataclass(frozen=True)
class Forecast(Forecasting):
    """Both sides play as the computer does in a `Battle`. It is always an estimate."""

    party: Team | Sequence[Team]
    foes: Team | Sequence[Team]
    _: KW_ONLY
    combined: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        for field in ("party", "foes"):
            self._set(field, teams(field, getattr(self, field)))
        self._flags("combined")
        self._instance(Rulings, "rulings")

    @property
    def usual_runs(self) -> int:  # type: ignore[override]
        sides = teams("party", self.party) + teams("foes", self.foes)
        return max(_FEWEST_RUNS, _POKEMON_PLAYED // sum(len(team.pokemon) for team in sides))

    def work(self, runs: int, seed: int) -> Work[Solution]:
        battle = Battle(self.party, self.foes, combined=self.combined, rulings=self.rulings)

        def play(chance: Random) -> Run:
            end = battle.rehearse(chance)
            winner = end.ending.winner if end.ending else None
            party = (each for seat in end.seats if not seat.side for each in seat.team)
            return Run(winner, end.round, not all(each.hp for each in party), winner is None)

        return estimate(play, runs, seed)
