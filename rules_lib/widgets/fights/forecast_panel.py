"""The encounter checker, for any game: the odds of a fight, and then the fight itself."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from rules_lib.engine.fights.fight import AnyFight, Fight
from rules_lib.engine.fights.forecast import FIRST_RUNS, USUAL_RUNS
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.solution import Solution, is_sharp
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Choose, Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.practice import scene_of

from ..kit.buttons import actions, button, fold, progress_bar
from ..kit.controls import laid_out
from ..kit.sentences import alert, sentence
from . import prospects
from .fight_panel import FightPanel

_MORE, _MOST_RUNS = 4, 50_000
_ROUGH = 20  # runs at the other skill, before the reader's own is sharp
Answer = dict[Skill, Solution]


class TryMore(Command):
    pass


class PlayIt(Command):
    pass


def _at_each_skill(
    fight: Fight[Any, Switches], runs: int, own: Skill, meanwhile: Callable[[Answer], None]
) -> Work[Answer]:
    """The reader's `own` comes first, once there is a rough figure for each."""
    odds: Answer = {}

    def note(found: Solution) -> None:
        odds[Skill(found.skill)] = found
        if len(odds) == len(Skill):
            meanwhile(dict(odds))

    works = {skill: fight.forecasting(runs, 0, note, skill=skill) for skill in Skill}
    shares = dict.fromkeys(Skill, 0.0)

    def most_wanted() -> Skill:
        behind = min(works, key=shares.__getitem__)
        is_urgent = own in works and not (own in odds and is_sharp(odds[own].interval))
        return own if is_urgent and shares[behind] * runs >= _ROUGH else behind

    while works:
        skill = most_wanted()
        until = shares[skill] + FIRST_RUNS / runs
        try:
            while shares[skill] < until:
                shares[skill] = next(works[skill])
                yield sum(shares.values()) / len(shares)
        except StopIteration as end:
            del works[skill]
            note(end.value)
    return odds


class ForecastPanel(FightPanel[AnyFight]):
    """A game supplies what a `FightPanel` needs, and `_tactics`."""

    _slug, _title, _shared = "forecast", "Is this fight fair?", True
    _tactics: ClassVar[str]
    _meter: ClassVar[str] = "HP"
    _job: Job[Answer]
    _sharpest: Answer | None = None  # an earlier answer to the same question, from fewer runs
    _shown: Answer | None = None  # the last answer drawn, perhaps to another question
    _asked: object = None

    @property
    def fight(self) -> AnyFight:
        """The fight that `solution` describes, not yet begun."""
        return self._unplayed

    @property
    def solution(self) -> Solution:
        """The odds for experts, as `fight.forecast()` gives them."""
        return self._job.result[Skill.EXPERT]

    def _work_out(self, inputs: Inputs) -> None:
        super()._work_out(inputs)
        if (asked := (self._asked_for, self._circumstances(inputs))) != self._asked:
            scene = scene_of(self._opening(inputs)) if self._practice.has_begun else self._now
            self._unplayed, self._asked, self._sharpest = cast(AnyFight, scene.fight), asked, None
            self._forecast(USUAL_RUNS)

    def _forecast(self, runs: int) -> None:
        self._job = Job.in_drafts(partial(_at_each_skill, self._unplayed, runs, self._skill))
        self._job.slice *= 2  # here the reader waits for it, and each slice costs a round trip

    def _busy_with(self) -> Job[Any] | None:
        return self._stage.job if self._now.fight.log else self._job

    def _press(self, command: Command) -> None:
        if isinstance(command, TryMore) and self._job.done:
            before = self._job.result
            self._forecast(min(self.solution.runs * _MORE, _MOST_RUNS))
            self._sharpest = before
        elif isinstance(command, PlayIt) and not self._now.fight.log:
            if first := self._now.fight.pending:
                super()._press(Choose(self._stage.asked, first.advice))
        else:
            super()._press(command)

    def _sharpest_so_far(self) -> Answer | None:
        if self._job.done:
            return self._job.result
        answers = filter(None, (self._job.so_far, self._sharpest))
        return max(answers, key=lambda each: each[self._skill].runs, default=None)

    def _odds(self) -> Solution | None:
        return answer[self._skill] if (answer := self._sharpest_so_far()) else None

    def _lead(self) -> Html:
        if self._now.fight.log:
            return super()._lead()
        bar = when(not self._job.done, progress_bar(self._job.progress))
        bar = tag("div.rules-sharpening", bar)
        if not (answer := self._sharpest_so_far()):
            return self._waiting() + bar
        return self._answer(answer) + bar

    def _waiting(self) -> Html:
        """The last answer keeps its room, unseen, so that no control moves under a finger."""
        room = self._answer(self._shown, "rules-was") if self._shown else Html()
        room = tag("div", room, aria_hidden=True)
        return tag("div.rules-waiting", sentence("Working out the odds…"), room)

    def _answer(self, answer: Answer, style: str = "rules-answer") -> Html:
        """It leads with the reader's own skill, and the details are for that."""
        odds = answer[self._skill]
        others = " ".join(f"{prospects.wins(answer[s])}." for s in Skill if s is not self._skill)
        detail = prospects.shares(odds) + sentence(prospects.course(odds), "rules-detail")
        return stack(
            sentence(prospects.verdict(odds) + when(odds.endless < 1, f" {others}"), style),
            when(odds.endless < 1, detail),
            tag(
                "p.rules-hint",
                f"{prospects.method(odds)} The details are for {self._skill.players}. "
                f"{prospects.SKILLS} The computer plays the foes as an expert. {self._tactics}",
            ),
        )

    def _controls(self) -> Html:
        if self._now.fight.log:
            return Html()
        more = when(
            self._job.done and self.solution.runs < _MOST_RUNS, button(TryMore(), "Try more fights")
        )
        costs = prospects.costs(odds, self._meter) if (odds := self._odds()) else Html()
        return (
            actions(button(PlayIt(), "Play this fight", style="rules-primary"), more)
            + laid_out(self._set_up, self._draw)
            + tag("div", costs, data_key="costs")
        )

    def _catch_up(self) -> None:
        """Until the fight is played there is no stage, and so no work for its win bar."""
        if self._now.fight.log:
            self._stage.catch_up()
        else:
            self._shown = self._sharpest_so_far() or self._shown

    def _body(self) -> Html:
        if self._now.fight.log:
            return super()._body()
        undo = actions(self._undo_button(), style="rules-quiet")
        return (
            undo
            + alert(self._stage.trouble)
            + when(self._seated(self._inputs), self._practice_note())
        )

    def _small_print(self) -> Html:
        if self._now.fight.log:
            return super()._small_print()
        lengths = prospects.spread_of_rounds(odds) if (odds := self._odds()) else Html()
        return fold("How long it lasts", lengths, key="lengths")
