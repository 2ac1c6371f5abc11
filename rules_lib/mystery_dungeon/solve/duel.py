"""The odds of a whole fight between two, who only attack."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache
from typing import NamedTuple

from rules_lib.engine.rules.odds import Odds, mixture
from rules_lib.engine.solvers.duel import IDLE, Duellists, Swing, solve_duel
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.checks import Checked, RulesError, quoted

from ..fight.combatant import Combatant, Strike
from ..fight.matchups import counter_strikes
from ..prep.foes import foe
from ..rules.attack import LANDS, Attack, Harm, Landing, landings_at
from ..rulings import BOOK, Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import Fighter


class _Blow(NamedTuple):
    """One attack. It is `countered`, or else it `ends` the turn. Those two are weights."""

    countered: int
    ends: int
    swings: Odds[Swing]


def _sheet(field: str, given: object) -> Fighter:
    if isinstance(given, str):
        return foe(given)
    if not isinstance(given, Explorer | Fighter):
        raise RulesError(field, f"must be an Explorer or a Fighter, not {quoted(given)}.")
    return given.fighter if isinstance(given, Explorer) else given


def _blow(attack: Attack) -> _Blow:
    exchange, rulings = attack.unnamed, attack.rulings
    landings = landings_at(exchange.attacker.bonus - exchange.defender.bonus, rulings.ties)
    bare = replace(attack, attack=0, defense=0)  # so that attacks which hurt alike count once
    parts = [(landings[each], Harm(bare, each).odds().map(Swing)) for each in LANDS]
    parts.append((landings[Landing.FUMBLE], Odds({Swing(taken=rulings.fumble_damage): 1})))
    parts.append((landings[Landing.MISS], IDLE))
    countered = landings[Landing.COUNTERED]
    return _Blow(countered, landings.total() - countered, mixture(parts))


def _best(one: Combatant, foe: Combatant, rulings: Rulings, strikes: Sequence[Strike]) -> _Blow:
    def promise(blow: _Blow) -> float:
        dealt = sum(swing.dealt * weight for swing, weight in blow.swings.weights.items())
        return dealt / blow.swings.denominator * blow.ends / (blow.ends + blow.countered)

    return max((_blow(one.attack(strike, foe, rulings)) for strike in strikes), key=promise)


def _then(blow: _Blow, countered: Odds[Swing]) -> Odds[Swing]:
    return mixture([(blow.ends, blow.swings), (blow.countered, countered)])


def _duellists(sheets: Sequence[Fighter], rulings: Rulings) -> Duellists:
    fighters = [Combatant.fresh(each) for each in sheets]
    reading = rulings.counterattack

    @cache
    def blow(actor: int, *, basic: bool) -> _Blow:
        one, foe = fighters[actor], fighters[1 - actor]
        allowed = replace(rulings, counterattack="basic" if basic else "chain")
        return _best(one, foe, rulings, list(counter_strikes(one, foe, allowed).values()))

    def turn(actor: int, foe_spent: bool) -> Odds[Swing]:
        opening, basic = blow(actor, basic=False), reading == "basic"
        mine, theirs = blow(actor, basic=basic), blow(1 - actor, basic=basic)
        theirs = theirs._replace(swings=theirs.swings.map(lambda s: Swing(s.taken, s.dealt)))
        if foe_spent:
            counters = IDLE
        elif reading == "single":
            counters = _then(theirs, IDLE)
        elif reading == "costly":
            answer = _then(mine, IDLE).map(lambda swing: swing._replace(own_spent=True))
            counters = _then(theirs, answer).map(lambda swing: swing._replace(foe_spent=True))
        else:
            # Two counters in a row bring the chain back to where it began.
            either = theirs.ends * (mine.ends + mine.countered), theirs.countered * mine.ends
            counters = mixture(zip(either, (theirs.swings, mine.swings), strict=True))
        return _then(opening, counters)

    return Duellists(
        [sheet.hp for sheet in sheets],
        [Odds({(sheet.initiative, sheet.dexterity): 1}) for sheet in sheets],
        turn,
    )


@dataclass(frozen=True)
class Duel(Checked):
    """Each uses the attack that does the most damage, with fumbles and counterattacks.

    Types, weapons, shields and extra hits count. Other effects, links, the bag and story points do
    not. Nobody uses a move that has recoil, charges, recharges or makes its user faint.

    >>> from rules_lib.mystery_dungeon import Move
    >>> twin = Fighter(hp=12, moves=[Move(damage_dice=2)])
    >>> Duel(twin, twin).solve().win
    Fraction(1, 2)
    """

    first: Explorer | Fighter | str
    second: Explorer | Fighter | str
    _: KW_ONLY
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        for field in ("first", "second"):
            self._set(field, _sheet(field, getattr(self, field)))
        self._instance(Rulings, "rulings")

    def solve(self, *, exact: bool | None = None) -> Solution:
        """Exact while the fractions are short, and otherwise solved, unless `exact` says which."""
        sheets = _sheet("first", self.first), _sheet("second", self.second)
        return solve_duel(_duellists(sheets, self.rulings), exact)
