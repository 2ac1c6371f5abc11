"""What "Is it balanced?" ranks. There are no fights, so it is dice, by the races that they win."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.balance.contenders import Contenders
from rules_lib.balance.estimates import Estimate
from rules_lib.balance.question import Question, Subject, Version
from rules_lib.balance.ranking import Ranking
from rules_lib.engine.adventures.attempts import race_chance
from rules_lib.engine.rules.house import Amended
from rules_lib.engine.solvers.work import Work

from ..party import Party
from ..rules.clocks import danger_from, progress_from
from ..rules.pools import STAT, PokemonRoll, TrainerRoll
from ..rules.roll import PoolRoll
from ..rulings import Rulings

GOAL, DANGER = 8, 6  # slices
_POKEMON = {
    "Own-type move": PokemonRoll(same_type_move=True),
    "A pair of traits": PokemonRoll(helpful_traits=2),
    "Trait plus Ability": PokemonRoll(helpful_traits=1, ability_helps=True),
}
_METHOD = (
    f"Each makes the same roll again and again, to fill a clock of {GOAL} slices before a danger "
    f"clock of {DANGER}. Clocks are a house rule."
)


def _chance(version: Version, name: str) -> float:
    roll = replace(version.contenders[name], rulings=version.rulings)
    odds = Amended(tuple(version.house_rules), roll).odds().items()
    ticks = tuple(
        (progress_from(roll, each), danger_from(roll, each), float(p)) for each, p in odds
    )
    # A roll with no impact that never goes wrong would race for ever.
    return race_chance(ticks, GOAL, DANGER) if any(goal for goal, _, _ in ticks) else 0.0


def _ranked(question: Question) -> Work[Ranking]:
    found = {}
    for name in question.names:
        after, *before = (_chance(version, name) for version in question.versions[::-1])
        gain = [round(after - each, 12) for each in before]
        found[name] = list(map(Estimate.exact, [round(after, 12), *before, *gain]))
        yield len(found) / len(question.names)
    return Ranking.of(found, "dice", _METHOD)


class _Contenders(Contenders):
    rulings, party = Rulings, Party
    usual: ClassVar = {Subject.STATS: (*range(STAT.low, STAT.high + 1), *_POKEMON)}
    lacks: ClassVar = {
        Subject.SPECIES: "in Core Roll, no species has better dice than another.",
        Subject.MOVES: "in Core Roll, every move that helps is worth the same dice.",
    }

    def read(self, subject: Subject, given: Any) -> tuple[str, Any]:
        """A Stat's dice, or any roll."""
        if isinstance(given, PoolRoll):
            return f"{given.position}, {given.impact}".capitalize(), given
        if isinstance(given, str) and given in _POKEMON:
            return given, _POKEMON[given]
        return f"Stat {STAT.check('stats', given)}", TrainerRoll(stat=given)

    def ranking(self, question: Question, meanwhile: Callable[[Ranking], object]) -> Work[Ranking]:
        return _ranked(question)


CONTENDERS = _Contenders()
balance = CONTENDERS.balance
