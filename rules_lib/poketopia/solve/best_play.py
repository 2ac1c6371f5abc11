"""The best action in each state of a duel, against a foe who attacks plainly."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import partial
from typing import Any

from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.solvers.work import Work, finish, part_of
from rules_lib.engine.text.checks import Checked, Limits, RulesError, one_of

from ..fight.board import Board, Team
from ..fight.combatant import Combatant
from ..fight.menu import CounterDecision, Menu, is_a_turn
from ..rules.statuses import Status
from ..rulings import BOOK, Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from .duel import sheet_of
from .planner import MOST_OPENED, MOST_THOROUGH, Advice, Moment, Planner
from .poses import Pose


@dataclass(frozen=True)
class Hint:
    """Every action for `fighter`, the best first, if it were alone with `foe`.

    When `catching`, the chances are of a catch and not of a win. A duel that is too big to be
    `thorough` gets the quicker search that `BestPlay` describes.
    """

    fighter: str
    foe: str
    catching: bool
    thorough: bool
    advice: tuple[Advice, ...]


def hints(
    planner: Callable[..., Planner],
    moments: Sequence[Moment],
    meanwhile: Callable[[list[Hint]], object],
) -> Work[list[Hint]]:
    """One for each moment. `meanwhile` is given the quick ones while the thorough are sought."""
    found: list[Hint] = []
    for thorough, start, share in ((False, 0, 0.1), (True, 0.1, 0.9)):
        search = planner(thorough=thorough)
        if advice := (yield from part_of(search.advise(moments), start, share)):
            about = *search.names, search.catching, thorough
            meanwhile(found := [Hint(*about, tuple(each)) for each in advice])
    return found


def has_a_hint(decision: Decision | None) -> bool:
    return isinstance(decision, CounterDecision) or bool(decision and is_a_turn(decision))


def question(
    battle: Board, decision: Decision | None, rulings: Rulings
) -> tuple[Callable[..., Planner], list[Moment]]:
    """What `hints` needs for the decision in hand."""
    if not has_a_hint(decision):
        raise RulesError(
            "hint", "is for a fighter's turn, or for its choice of whether to counter."
        )
    if isinstance(decision, CounterDecision):
        one, foe = battle[decision.fighter], battle.acting
    else:
        one, foe = battle.acting, Menu(battle, rulings).foe
    now = Moment(one.hp, foe.hp, Pose.of(one, foe), Pose.of(foe, one))
    if isinstance(decision, CounterDecision):
        now = now._replace(attack=decision.attack, cause=decision.cause)
    team, has_bag = battle.teams[one.side], battle.has_the_bag(one)
    # The planner counts on catching one that has fainted, which a shy one does not allow.
    balls = team.counted_balls() if has_bag and battle.catchable(foe) and not foe.shy else {}
    antidote = has_bag and team.antidotes > 0
    planner = partial(Planner, one, foe, rulings, balls=balls, dark=battle.dark, antidote=antidote)
    return planner, [now]


@dataclass(frozen=True)
class BestPlay(Checked):
    """What `first` should do against a foe who makes one plain attack a turn.

    It weighs attacks, splits, total attack, total defense, prepping and causing a status. With
    `balls`, the aim is a catch: the best ten are counted, and the best is thrown first.

    `thorough` adds lowering stats, grapples, counters and throwing the balls in any order. Those
    lead to states that `advise` does not describe, so follow such a plan with `Battle.hint`.

    >>> twin = Fighter(hp=3, attack=5, defense=3)
    >>> BestPlay(twin, twin).advise(foe_hp=1)[0].label
    'Total attack'
    >>> BestPlay(twin, Fighter(hp=9, attack=1, defense=6), thorough=True).advise()[0].label
    'Lower Attack'
    """

    first: Character | Fighter | str
    second: Character | Fighter | str
    _: KW_ONLY
    balls: Mapping[Any, int] = field(default_factory=dict, hash=False)
    dark: bool = False
    thorough: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._flags("dark", "thorough")
        self._instance(Rulings, "rulings")
        self._set("balls", Team(members=[self._sheets()[0]], balls=self.balls).counted_balls())
        self._set("_kept", self.planner(thorough=self.thorough))

    def _sheets(self) -> tuple[Fighter, Fighter]:
        return sheet_of("first", self.first), sheet_of("second", self.second)

    def __getstate__(self) -> dict[str, object]:
        """A copy searches afresh, since a search under way cannot be pickled."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.__post_init__()

    def planner(self, *, thorough: bool) -> Planner:
        one, foe = map(Combatant.fresh, self._sheets())
        foe = replace(foe, name=f"{one.name}'s foe")  # a grapple tells them apart by name
        return Planner(one, foe, self.rulings, balls=self.balls, dark=self.dark, thorough=thorough)

    def moment(
        self, hp: int | None, foe_hp: int | None, status: str | None, prepped: bool
    ) -> Moment:
        mine, theirs = (sheet.hp for sheet in self._sheets())
        if not isinstance(prepped, bool):
            raise RulesError("prepped", "must be True or False.")
        return Moment(
            mine if hp is None else Limits(1, mine).check("hp", hp),
            theirs if foe_hp is None else Limits(1, theirs).check("foe_hp", foe_hp),
            Pose(prepped=prepped),
            Pose(None if status is None else one_of("foe_status", status, Status)),
        )

    def advise(
        self,
        *,
        hp: int | None = None,
        foe_hp: int | None = None,
        foe_status: Status | str | None = None,
        prepped: bool = False,
    ) -> list[Advice]:
        """Every action on the first fighter's turn, the best first. HP is full unless told."""
        planner: Planner = vars(self)["_kept"]
        if found := finish(planner.advise([self.moment(hp, foe_hp, foe_status, prepped)])):
            return found[0]
        raise RulesError(
            "thorough",
            f"must be False for a duel this big. The limits are {MOST_THOROUGH} for HP times the "
            f"foe's, and {MOST_OPENED:,} states tried.",
        )
