"""The call, `balance`, and what it needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib import pokedex
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.house import HouseRule, checked
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.solution import RUNS
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import SEED, Limits, RulesError, one_of, public_name, quoted
from rules_lib.engine.text.words import listed, when

from .progress import watched
from .question import Question, Subject, Version
from .ranking import Ranking

USUAL_RUNS = 1200
MOST_CONTENDERS, MOST_OPPONENTS = 2000, 200
CORES = Limits(1, 1024)


def _several(field: str, given: object, most: int) -> list[Any]:
    """One thing stands for a list of one."""
    is_one = isinstance(given, str) or not isinstance(given, Iterable)
    things = [given] if is_one else list(given)  # type: ignore[call-overload]
    if not 1 <= len(things) <= most:
        raise RulesError(field, f"must list 1 to {most:,}, not {len(things):,}.")
    return things


def arrow(old: str, new: str) -> str:
    """The name of a contender that is one thing before a change, and another after it."""
    return f"{old} → {new}"


class Contenders(ABC):
    """What a game has to rank. A game with fights subclasses `Fighters`.

    `usual` has the contenders to rank when none are named, for each subject that the game has.
    `lacks` ends a sentence for each that it has not.
    """

    rulings: ClassVar[type[Switches]] = Switches
    party: ClassVar[type[Party[Any]]]  # which knows the house rules that are always played by
    usual: ClassVar[Mapping[Subject, Sequence[Any]]]
    lacks: ClassVar[Mapping[Subject, str]] = {}
    opponents: ClassVar[Sequence[str]] = ()
    levels: ClassVar[Limits] = Limits(0, 0)
    level: ClassVar[int] = 0
    level_label: ClassVar[str] = "Level"

    @property
    def changeable(self) -> Sequence[type]:
        """The rules that a ranking rolls, and so that a house rule may name."""
        return self.party.CHANGEABLE

    @abstractmethod
    def read(self, subject: Subject, given: Any) -> tuple[str, Any]:
        """A contender's name, and the contender. Raises RulesError."""

    @abstractmethod
    def ranking(self, question: Question, meanwhile: Callable[[Ranking], object]) -> Work[Ranking]:
        """The answer, as work that can be paused. `meanwhile` is given ever sharper ones.

        A question that cannot be answered raises RulesError at once.
        """

    def is_long(self, question: Question) -> bool:
        """Whether it is worth workers and a progress bar."""
        return False

    def balance(
        self,
        *,
        species: object = None,
        moves: object = None,
        stats: object = None,
        against: object = None,
        level: int | None = None,
        runs: int = USUAL_RUNS,
        seed: int = 0,
        skill: Skill | str = Skill.EXPERT,
        rulings: Switches | Mapping[str, object] | None = None,
        house_rules: Sequence[HouseRule] = (),
        changed: Mapping[str, object] | None = None,
        baseline: Switches | None = None,
        cores: int | None = None,
    ) -> Ranking:
        """Rank `species`, `moves` or `stats` by how much they win.

        Give a list, a dict that names them, or True for the game's usual few. Each plays at least
        `runs` fights, one on one, `against` a few ordinary species. All are of one `level`, and
        both sides play with one `skill`.

        To see before and after a change, give other `rulings` (or a dict of those that differ),
        `house_rules`, or the contenders that have `changed`, by name. Before is by the book, or
        by the `baseline` rulings.

        A long job uses every core, unless told how many `cores`. The answer is the same.
        """
        question = self.question(
            {Subject.SPECIES: species, Subject.MOVES: moves, Subject.STATS: stats},
            against=against,
            level=level,
            runs=runs,
            seed=seed,
            skill=skill,
            rulings=rulings,
            house_rules=house_rules,
            changed=changed,
            baseline=baseline,
            cores=cores,
        )
        label = when(self.is_long(question), "Playing the fights…")
        return watched(self.ranking(question, lambda _rough: None), label)

    def question(
        self,
        asked: Mapping[Subject, object],
        *,
        against: object = None,
        level: int | None = None,
        runs: int = USUAL_RUNS,
        seed: int = 0,
        skill: Skill | str = Skill.EXPERT,
        rulings: Switches | Mapping[str, object] | None = None,
        house_rules: Sequence[HouseRule] = (),
        changed: Mapping[str, object] | None = None,
        baseline: Switches | None = None,
        cores: int | None = None,
    ) -> Question:
        """The arguments of `balance`, checked."""
        subject, given = self._subject(asked)
        before = Version(
            self._named(subject, self.usual[subject] if given is True else given),
            self._opponents(against),
            self._rulings("baseline", baseline, self.rulings()),
            tuple(each for each in self.party([]).house_rules if each.kind in self.changeable),
        )
        added = (each for each in self.house_rules(house_rules) if each not in before.house_rules)
        after = replace(
            before,
            contenders=self._changed(subject, before.contenders, changed or {}),
            rulings=self._rulings("rulings", rulings, before.rulings),
            house_rules=(*before.house_rules, *added),
        )
        is_a_change = rulings is not None or house_rules or changed
        return Question(
            subject,
            (before, after) if is_a_change else (before,),
            RUNS.check("runs", runs),
            SEED.check("seed", seed),
            one_of("skill", skill, Skill),
            self.level if level is None else self.levels.check("level", level),
            None if cores is None else CORES.check("cores", cores),
        )

    def _subject(self, asked: Mapping[Subject, object]) -> tuple[Subject, object]:
        given = {k: each for k, each in asked.items() if each is not None and each is not False}
        if len(given) > 1:
            raise RulesError(listed(list(given)), "cannot be ranked together. Give one of them.")
        subject, wanted = next(iter(given.items()), (next(iter(self.usual)), True))
        if subject not in self.usual:
            why = self.lacks.get(subject, "this game has none.")
            raise RulesError(subject.value, f"cannot be ranked: {why}")
        return subject, wanted

    def _named(self, subject: Subject, given: object) -> dict[str, Any]:
        things = given.values() if isinstance(given, Mapping) else given
        read = [self.read(subject, e) for e in _several(subject.value, things, MOST_CONTENDERS)]
        names = list(map(str, given)) if isinstance(given, Mapping) else [n for n, _ in read]
        if not all(name.strip() for name in names):
            raise RulesError(subject.value, "must each have a name.")
        return dict(zip(told_apart(names), (each for _, each in read), strict=True))

    def _opponents(self, against: object) -> Sequence[Any]:
        if against is None:
            return tuple(map(pokedex.species, self.opponents))
        if not self.opponents:
            raise RulesError("against", "is for a game with fights.")
        given = _several("against", against, MOST_OPPONENTS)
        return tuple(self.read(Subject.SPECIES, each)[1] for each in given)

    def _changed(
        self, subject: Subject, before: Mapping[str, Any], changed: object
    ) -> dict[str, Any]:
        if not isinstance(changed, Mapping):
            wanted = "a dict from a contender's name to what it becomes"
            raise RulesError("changed", f"must be {wanted}, not {quoted(changed)}.")
        after, names = dict(before), {name.casefold(): name for name in before}
        for name, given in changed.items():
            if not (known := names.get(str(name).casefold())):
                raise RulesError("changed", f"must name a contender, and {quoted(name)} is none.")
            after[known] = self.read(subject, given)[1]
        return after

    def _rulings(self, field: str, given: object, usual: Switches) -> Switches:
        if isinstance(given, Mapping):
            known = [*usual.switches(), *usual.house_values()]
            for name in given.keys() - set(known):
                raise RulesError(field, f"must be among {listed(known)}, not {quoted(name)}.")
            return replace(usual, **given)
        if given is not None and not isinstance(given, self.rulings):
            wanted = f"made with {public_name(self.rulings)}(…), or a dict"
            raise RulesError(field, f"must be {wanted}, not {quoted(given)}.")
        return given or usual

    def house_rules(self, given: object) -> Sequence[HouseRule]:
        rules = [given] if isinstance(given, HouseRule) else given
        return checked("house_rules", rules, self.changeable, "in these rankings")
