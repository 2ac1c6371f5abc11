"""Ranking by real fights, one on one.

The opponents stand in a ring, and each two neighbours make a *pairing*. A pairing is fought twice
on the same dice, with the contender in the first one's place and then in the second's. So it meets
each opponent from each side, and a move or a point that does nothing comes to exactly a half.
A *lap* is every pairing once. All contenders get the same dice, before a change and after it.
"""

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import ceil
from random import Random
from typing import Any, ClassVar, NamedTuple

from rules_lib import pokedex
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.house import carrying, named
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count, listed, when
from rules_lib.pokedex import Species

from .contenders import Contenders
from .cores import results
from .estimates import Sample
from .question import Question, Subject, Version
from .ranking import Ranking

STARTERS = ("Bulbasaur", "Charmander", "Squirtle", "Pikachu", "Eevee", "Machop")
LONG = 5000  # fights. Fewer are over before workers would have paid for their start.
_FEWEST_LAPS = 2  # that give an interval
_A_TASK = 200  # fights, or one lap if that is more
_BEATS = 4  # between pauses
_NAMED_OPPONENTS = 8

Pairing = Sequence[Fight[Any, Any]]  # with the contender on the first side, and on the second
Lap = list[list[float]]  # for each version, the contender's score in each pairing


class Fighters(Contenders):
    """A game with fights. Its sheets are dataclasses, with a field for each of its `stats`.

    `stats` gives each one's label. A contender has `points` more of one, and `point` names those.
    """

    sheets: ClassVar[tuple[type, ...]] = ()  # that may stand in for a species
    stats: ClassVar[Mapping[str, str]]
    points: ClassVar[int] = 1
    point: ClassVar[str] = "point"
    opponents = ("Rattata", "Growlithe", "Psyduck", "Oddish", "Spearow", "Sandshrew")
    plain_moves: ClassVar[str] = "one plain attack"

    @abstractmethod
    def sheet(self, species: Any, level: int, rulings: Any) -> Any:
        """An ordinary fighter of that species, or else the fighter of one of its `sheets`."""

    @abstractmethod
    def fight(self, first: Any, second: Any, rulings: Any) -> Fight[Any, Any]:
        """One against one, with no items and nothing to catch."""

    @cached_property
    def changeable(self) -> Sequence[type]:
        plain = self.sheet(pokedex.species(self.opponents[0]), self.level, self.rulings())
        return self.fight(plain, plain, self.rulings()).CHANGEABLE

    def knowing(self, sheet: Any, move: Any, rulings: Any) -> Any:
        """That fighter with only its `plain_moves`, and the move unless it is None."""
        raise NotImplementedError

    def raised(self, sheet: Any, stat: str) -> Any:
        return replace(sheet, **{stat: getattr(sheet, stat) + self.points})

    def read(self, subject: Subject, given: Any) -> tuple[str, Any]:
        if subject is Subject.STATS:
            for stat, label in self.stats.items():
                if str(given).casefold() in (stat, label.casefold()):
                    return label, stat
            known = listed([repr(each) for each in self.stats], "or")
            raise RulesError("stats", f"must each be {known}, not {quoted(given)}.")
        if subject is Subject.SPECIES and isinstance(given, self.sheets):
            return self.sheet(given, self.level, self.rulings()).name or "Fighter", given
        found = pokedex.species(given) if subject is Subject.SPECIES else pokedex.move(given)
        return found.name, found

    def is_long(self, question: Question) -> bool:
        each = _laps(question) * _a_lap(question)
        return each * sum(len(version.contenders) for version in question.versions) >= LONG

    def ranking(self, question: Question, meanwhile: Callable[[Ranking], object]) -> Work[Ranking]:
        tournament = _Tournament(self, question)
        tournament.check()
        return tournament.played(meanwhile)


def _a_lap(question: Question) -> int:
    return 2 * len(question.versions[0].against)


def _laps(question: Question) -> int:
    return max(ceil(question.runs / _a_lap(question)), _FEWEST_LAPS)


class _Task(NamedTuple):
    name: str
    laps: range


class _Tournament:
    def __init__(self, game: Fighters, question: Question) -> None:
        self._game, self._question = game, question
        self._fields: dict[int, list[Any]] = {}
        self._made: tuple[str, list[list[Pairing]]] = ("", [])  # the last contender's

    def _plain(self, version: Version, species: object) -> Any:
        sheet = self._game.sheet(species, self._question.level, version.rulings)
        is_about_moves = self._question.subject is Subject.MOVES
        return self._game.knowing(sheet, None, version.rulings) if is_about_moves else sheet

    def _contender(self, version: Version, name: str, in_place_of: Any) -> Any:
        given = version.contenders[name]
        if self._question.subject is Subject.SPECIES:
            return self._plain(version, given)
        if self._question.subject is Subject.STATS:
            return self._game.raised(in_place_of, given)
        try:
            return self._game.knowing(in_place_of, given, version.rulings)
        except RulesError as error:
            raise RulesError("moves", f"cannot include {name}: {error}") from None

    def _fight(self, version: Version, first: Any, second: Any) -> Fight[Any, Any]:
        return self._game.fight(first, second, carrying(version.rulings, version.house_rules))

    def check(self) -> None:
        """Refuse now what would fail in the middle, as far as that is quick to see."""
        for version in self._question.versions:
            first = self._plain(version, version.against[0])
            self._fight(version, first, first)
            if self._question.subject is not Subject.SPECIES:
                for name in version.contenders:
                    self._contender(version, name, first)

    def _pairings(self, place: int, name: str) -> Generator[None, None, list[Pairing]]:
        version, field = self._question.versions[place], self._fields.setdefault(place, [])
        for species in version.against[len(field) :]:
            field.append(self._plain(version, species))
            yield
        is_species, ours = self._question.subject is Subject.SPECIES, list[Any]()
        for each in field:
            ours.append(ours[0] if is_species and ours else self._contender(version, name, each))
            yield
        pairings: list[Pairing] = []
        for a, b in pairwise([*range(len(field)), 0]):
            sides = (ours[a], field[b]), (field[a], ours[b])
            pairings.append([self._fight(version, *each) for each in sides])
            yield
        return pairings

    def _score(self, pairing: Pairing, dice: str) -> Generator[None, None, float]:
        score = 0.0
        for side, fight in enumerate(pairing):
            run, beats = fight.rehearsing_evenly(Random(dice), self._question.skill), 0
            try:
                while True:
                    next(run)
                    if (beats := beats + 1) % _BEATS == 0:
                        yield
            except StopIteration as end:
                score += 0.5 if end.value.winner is None else end.value.winner == side
            yield
        return score / 2

    def _do(self, task: _Task) -> Generator[None, None, tuple[str, list[Lap]]]:
        if self._made[0] != task.name:
            made: list[list[Pairing]] = []
            for place, version in enumerate(self._question.versions):
                if made and self._question.leaves_alone(task.name):
                    made.append(made[0])
                elif task.name in version.contenders:
                    made.append((yield from self._pairings(place, task.name)))
            self._made = task.name, made
        laps: list[Lap] = []
        for lap in task.laps:
            first, *others = self._made[1]
            laps.append([before := (yield from self._lap(first, lap))])
            for after in others:
                laps[-1].append(before if after is first else (yield from self._lap(after, lap)))
        return task.name, laps

    def _lap(self, pairings: Sequence[Pairing], lap: int) -> Generator[None, None, list[float]]:
        scores = []
        for place, pairing in enumerate(pairings):
            scores.append((yield from self._score(pairing, f"{self._question.seed} {lap} {place}")))
        return scores

    def _tasks(self, stages: Sequence[int]) -> Iterator[_Task]:
        most = max(_A_TASK // _a_lap(self._question), 1)
        for start, stop in pairwise([0, *stages]):
            for name in self._question.names:
                for first in range(start, stop, most):
                    yield _Task(name, range(first, min(first + most, stop)))

    def played(self, meanwhile: Callable[[Ranking], object]) -> Work[Ranking]:
        """Everyone plays so many laps, and then twice as many, with a ranking after each stage."""
        question, laps = self._question, _laps(self._question)
        stages = [2**n for n in range(1, laps.bit_length()) if 2**n < laps] + [laps]
        pairings, names = len(question.versions[0].against), question.names
        samples = {name: list[Sample]() for name in names}
        cores = question.cores or (None if self._game.is_long(question) else 1)
        done = 0
        with closing(results(self._do, self._tasks(stages), cores)) as found:
            for result in found:
                if result:
                    name, played = result
                    for lap in played:
                        _add(samples[name], lap, pairings)
                    done += len(played)
                    if not done % len(names) and done // len(names) in stages[:-1]:
                        meanwhile(self._ranking(samples, done // len(names)))
                yield done / (laps * len(names))
        return self._ranking(samples, laps)

    def _ranking(self, samples: Mapping[str, Sequence[Sample]], laps: int) -> Ranking:
        found = {name: [each.estimate() for each in own] for name, own in samples.items()}
        subject, runs = self._question.subject, laps * _a_lap(self._question)
        title = {Subject.SPECIES: "species", Subject.MOVES: "move", Subject.STATS: "stat"}[subject]
        return Ranking.of(found, title, self._method(), runs)

    def _method(self) -> str:
        game, question = self._game, self._question
        against = question.versions[0].against
        names = [
            each.name if isinstance(each, Species) else game.read(Subject.SPECIES, each)[0]
            for each in against[:_NAMED_OPPONENTS]
        ]
        field = listed(names) if len(names) == len(against) else f"{len(against)} Pokémon"
        how = {
            Subject.SPECIES: f"Each fights {field}, one on one.",
            Subject.MOVES: f"{field} fight one on one, knowing only {game.plain_moves}. One side "
            "also has the move, so a move that adds nothing wins half the time.",
            Subject.STATS: f"{field} fight one on one. One side has its stat raised by "
            f"{count(game.points, game.point)}, so a stat that adds nothing wins half the time.",
        }[question.subject]
        always = question.versions[0].house_rules
        return (
            f"{how} {game.level_label}: {question.level}. Both sides play as "
            f"{Skill(question.skill).players}, and a draw counts as half a win."
        ) + when(always, f" Every fight is played by {named(always)}.")


def _add(samples: list[Sample], lap: Lap, pairings: int) -> None:
    """In the order that `Ranking.of` takes: the share, and then the share before and the gain."""
    rows = lap[::-1]
    if lap[1:]:
        rows.append([after - before for before, after in zip(*lap, strict=True)])
    samples += [Sample(pairings, low) for low in (0, 0, -1)[len(samples) : len(rows)]]
    for sample, scores in zip(samples, rows, strict=True):
        sample.add(scores)
