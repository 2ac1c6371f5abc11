"""The coach at a fight in play: a hint, the review as it keeps up, and a turn tried again."""

from dataclasses import replace
from typing import Any, NamedTuple, cast

from rules_lib.engine.fights.coach.hints import Hint, can_be_hinted, hinting
from rules_lib.engine.fights.coach.plans import Allowed
from rules_lib.engine.fights.coach.review import CostlyChoice, Retry, Review, Reviewer
from rules_lib.engine.fights.decisions import Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import FightScene

from .fight import taken_up
from .job import Job
from .viewers import Viewer, may_answer

_Fight = Fight[Any, Switches]
MOST_CHOICES = 2  # that a viewer is told of


class Pupil(NamedTuple):
    """How well the first side plays, and which options it has been taught."""

    skill: Skill
    allowed: Allowed


class Hinting:
    """A hint that was asked for. It lasts for as long as the player follows its steps."""

    def __init__(self) -> None:
        self.job: Job[Hint | None] | None = None
        self._fight: _Fight | None = None
        self.taken = 0  # steps

    def ask(self, fight: _Fight, pupil: Pupil) -> None:
        if can_be_hinted(fight) and not self.job:
            self._fight, self.taken = fight, 0
            self.job = Job(hinting(fight, skill=pupil.skill, allowed=pupil.allowed))

    @property
    def hint(self) -> Hint | None:
        return self.job.result if self.job and self.job.done else None

    @property
    def step(self) -> Option | None:
        """The button to press next."""
        return self.hint.plan.steps[self.taken] if self.hint else None

    def follow(self, fight: _Fight) -> None:
        if not self._fight or self._fight.position == fight.position:
            return
        step = self.step
        if step and step.chosen is not None and self._fight.choose(step).position == fight.position:
            self._fight, self.taken = fight, self.taken + 1
        else:
            self._fight = self.job = None


class Reviewing:
    """It works between presses, so that little is left to do when the fight ends."""

    def __init__(self) -> None:
        self.job: Job[Review] | None = None
        self.reviewer = Reviewer()
        self._fight: _Fight | None = None
        self._pupil: Pupil | None = None

    def follow(self, fight: _Fight, pupil: Pupil) -> None:
        if not self._pupil or pupil.skill is not self._pupil.skill:
            self.reviewer, self.job = Reviewer(skill=pupil.skill, allowed=self._allows), None
        old, self._pupil = self._fight, pupil
        if old and self.job and old.position.seed == fight.position.seed:
            is_busy = not self.job.done and not old.ending  # what it finds will be remembered
            if is_busy or old.position == fight.position:
                return
        self._fight = fight
        self.job = Job(self.reviewer.reviewing(fight)) if fight.log else None

    def _allows(self, option: Option) -> bool:
        return bool(self._pupil and self._pupil.allowed(option))

    def stop(self) -> None:
        self.job = None

    @property
    def review(self) -> Review | None:
        """Once the fight is over, and the work is done."""
        is_over = self._fight and self._fight.ending
        return self.job.result if is_over and self.job and self.job.done else None


def choices_for(
    viewer: Viewer, party: Party[Any] | None, scene: FightScene, review: Review
) -> list[CostlyChoice]:
    """The worst of the viewer's own, so no hand is shown. In a group, nobody is told off twice."""
    if 0 in scene.computer:
        return []
    own = [each for each in review if may_answer(viewer, party, scene, each.before.pending)]
    if viewer.is_game_master and len(scene.fight.view().sides[0].fighters) > 1:
        own = [each for n, each in enumerate(own) if all(o.who != each.who for o in own[:n])]
    return own[:MOST_CHOICES]


class Retrying:
    """A costly choice, put again once the fight has `ended`. Nothing of it is stored."""

    def __init__(self, ended: FightScene, costly: CostlyChoice, reviewer: Reviewer) -> None:
        self.ended, self.costly, self._reviewer = ended, costly, reviewer
        turn = taken_up(cast(_Fight, costly.before))
        self.scene = replace(turn, place=ended.place, hidden=ended.hidden)
        self.job: Job[Retry] | None = None
        self.answers = 0

    def answer(self, key: str) -> None:
        """A setting is made. An action is only judged, as its dice would prove nothing."""
        fight = self.scene.fight
        options = fight.pending.options if fight.pending else ()
        for option in (each for each in options if each.key == key):
            self.answers += 1
            if option.chosen is None:
                self.job = Job(self._reviewer.retrying(self.costly, fight, key)).begun()
            else:
                self.scene, self.job = replace(self.scene, fight=fight.choose(key)), None
