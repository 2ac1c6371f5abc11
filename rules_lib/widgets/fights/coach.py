"""The coach's part of a stage: a hint, how the fight went, and a turn to try again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from rules_lib.engine.fights.coach.hints import can_be_hinted
from rules_lib.engine.fights.coach.review import CostlyChoice, Review
from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.asking import Question
from rules_lib.play.coach import Hinting, Pupil, Retrying, Reviewing, choices_for
from rules_lib.play.commands import RETRYING, Command, ForPlayers, Reply
from rules_lib.play.job import Job
from rules_lib.play.slips import note_slip
from rules_lib.play.viewers import Viewer
from rules_lib.store.campaign import FightScene
from rules_lib.store.keys import COACH, WIN_BAR
from rules_lib.store.storage import Storage, StorageError

from ..kit.buttons import button
from . import coach_words as words
from .win_bar import win_chart

_MOST_NOTES = 3
_BUSY = tag("progress", hidden=True)


class AskForHint(Reply):
    pass


class TryTurnAgain(ForPlayers):
    """`note` is its place among the choices that this viewer is told of."""

    note: int


class StopTrying(ForPlayers):
    pass


class TurnCoach(Command):
    on: bool


class Watched(NamedTuple):
    """The real fight, as the coach needs it. Slips become drills if the `game` is given."""

    scene: FightScene
    asked: str
    pupil: Pupil
    odds_style: OddsStyle
    game: Game | None
    party: Party[Any] | None
    question: Question


class Coach:
    """It keeps nothing in the campaign. Each viewer has one, which tells only of their choices."""

    def __init__(
        self, watched: Callable[[], Watched], viewer: Viewer, storage: Storage, reviewing: Reviewing
    ) -> None:
        self._watched, self._viewer, self._storage = watched, viewer, storage
        self._hinting, self._reviewing = Hinting(), reviewing
        self._retry: Retrying | None = None
        self._owes_drills = False  # only for a fight that it saw in play, and so only once

    @property
    def _is_on(self) -> bool:
        return not self._storage.get(COACH)

    @property
    def _style(self) -> OddsStyle:
        return OddsStyle.NONE if self._storage.get(WIN_BAR) else self._watched().odds_style

    def retry_in(self, scene: FightScene) -> tuple[FightScene, str] | None:
        """The turn that is being tried again in place of that scene, and its question's id."""
        if (retry := self._retry) and retry.ended.fight.position == scene.fight.position:
            return retry.scene, f"{RETRYING} {retry.answers}"
        return None

    @property
    def is_retrying(self) -> bool:
        return bool(self._retry and self.retry_in(self._watched().scene))

    def catch_up(self) -> None:
        scene, _, pupil, _, game, _, question = self._watched()
        fight = scene.fight
        self._hinting.follow(question.fight)
        if not self.is_retrying:
            self._retry = None
        plays = self._viewer.takes_part and 0 not in scene.computer
        can_tell = fight.IS_A_CONTEST and not fight.missing_house_rules
        if self._is_on and can_tell and (plays or fight.ending):
            self._reviewing.follow(fight, pupil)
        else:
            self._reviewing.stop()
        self._owes_drills |= bool(fight.pending)
        if self._owes_drills and self._reviewing.review is not None:
            self._owes_drills = False
            for kind in (fight.COACHING.drill_for(each.reason) for each in self._choices()):
                if kind and game and game.has("drills"):
                    note_slip(self._storage, game, kind)

    def job(self, other: Job[Any] | None) -> Job[Any] | None:
        """What the reader waits for comes before the `other` work, and the review comes after."""
        jobs = self._hinting.job, self._retry and self._retry.job, other, self._reviewing.job
        return next((each for each in jobs if each and not each.done), other)

    def _choices(self) -> list[CostlyChoice]:
        review, now = self._reviewing.review, self._watched()
        return choices_for(self._viewer, now.party, now.scene, review) if review else []

    def press(self, command: Command) -> None:
        match command:
            case AskForHint(asked) if asked == (now := self._watched()).asked:
                if now.question.is_theirs:
                    self._hinting.ask(now.question.fight, now.pupil)
            case TryTurnAgain(note) if 0 <= note < len(choices := self._choices()):
                scene, reviewer = self._watched().scene, self._reviewing.reviewer
                self._retry = Retrying(scene, choices[note], reviewer)
            case StopTrying():
                self._retry = None
            case TurnCoach(on):
                with suppress(StorageError):
                    self._storage.set(COACH, None if on else "off")

    def answer(self, key: str) -> None:
        """To the turn that is being tried again."""
        if self._retry:
            self._retry.answer(key)

    def pointing(self, decision: Decision | None) -> Decision | None:
        """With the hint as its advice. A turn that is tried again has no button that stands out."""
        if decision and self.is_retrying:
            return replace(decision, advice="", plain="")
        step = self._hinting.step
        return replace(decision, advice=step.key) if decision and step else decision

    # Drawing

    def beside_choices(self, draw: Callable[[Option], Html]) -> Html:
        """For whoever may answer. `draw` makes an option's own button."""
        now = self._watched()
        if self.is_retrying:
            return _said(self._verdict())
        if not can_be_hinted(now.question.fight):
            return Html()
        ask = button(AskForHint(now.asked), "Give me a hint", style="rules-plain rules-ask")
        return ask + _said(self._hint(draw))

    def _hint(self, draw: Callable[[Option], Html]) -> Html:
        job, hint, step = self._hinting.job, self._hinting.hint, self._hinting.step
        if not job:
            return Html()
        if not job.done:
            return _note("waiting", tag("p", "Trying each choice…"), _BUSY)
        if not (hint and step):
            return _note("none", tag("p", "There is nothing to choose between here."))
        taken, next_step = (
            self._hinting.taken,
            draw(replace(step, chosen=None, label=_called(step))),
        )
        lead = when(hint.plan.steps[1:], tag("span.rules-label", "Then" if taken else "First"))
        said = words.hint_words(hint, self._watched().pupil.skill, self._style)
        return _note(f"hint-{taken}", said, lead, tag("div.rules-options", next_step))

    def _verdict(self) -> Html:
        if not ((retry := self._retry) and (job := retry.job)):
            return Html()
        if not job.done:
            return _note("waiting", tag("p", "Trying that out…"), _BUSY)
        said, right = tag("p", words.retry_words(job.result, retry.costly)), job.result.is_right
        back = when(right, button(StopTrying(), "Done", style="rules-primary"))
        return _note(f"try-{retry.answers}", said, back, kind="good" if right else "choice")

    def above_choices(self) -> Html:
        if not self.is_retrying:
            return Html()
        said = tag("p", tag("b", "Just practice."), " This changes nothing in your game.")
        back = button(StopTrying(), "Back to how it went", style="rules-small")
        return tag("div.rules-retry", said, back, data_key="retry")

    def busy(self) -> Html:
        """The page asks for more of the review for as long as this is drawn."""
        return when((job := self._reviewing.job) and not job.done, _BUSY)

    def _notes(self, review: Review, period: str) -> Iterator[tuple[int, str, Html]]:
        """Each with its round and its kind, the most telling first."""
        scene, choices = self._watched().scene, self._choices()
        if 0 in scene.computer:
            return
        named, ending = len(scene.fight.view().sides[0].fighters) > 1, scene.fight.ending
        for place, each in enumerate(choices):
            said = words.choice_words(each, period, self._style, named=named)
            again = button(TryTurnAgain(place), "Try that turn again", style="rules-plain")
            yield each.round, "choice", join(said, again, by=" ")
        if self._viewer.takes_part and not choices:
            yield 0, "good", words.praise(won=bool(ending and ending.winner == 0))
        for luck in review.luck[:1]:
            yield luck.round, "luck", words.luck_words(luck, period, self._style)

    def how_it_went(self, period: str) -> Html:
        in_charge, review = self._viewer.is_game_master, self._reviewing.review
        if not self._is_on:
            on = button(TurnCoach(on=True), "Turn the coach on", style="rules-plain")
            return when(in_charge, tag("div.rules-coach", tag("footer", on), data_key="coach"))
        if review is not None and not review.choices:
            return Html()
        off = when(
            in_charge, button(TurnCoach(on=False), "Turn the coach off", style="rules-plain")
        )
        body = tag("p.rules-hint", "The coach is looking back over the fight…")
        if review is not None:
            body = self._review(review, period)
        title = tag("p.rules-coach-title", "How it went")
        parts = title, body, tag("footer", off)
        return tag(
            "div.rules-coach", parts, role="group", aria_label="How it went", data_key="coach"
        )

    def _review(self, review: Review, period: str) -> Html:
        notes = sorted(list(self._notes(review, period))[:_MOST_NOTES], key=lambda each: each[0])
        said = join(tag(f"p.rules-coach-note.rules-is-{kind}", note) for _, kind, note in notes)
        if self._style is OddsStyle.NONE:
            return said
        marks = {round: kind for round, kind, _ in notes if round}
        skill = self._watched().pupil.skill
        how = (
            f"The chances to win are estimates, with the computer playing on as {skill.players} do."
        )
        return win_chart(review.points, marks, period) + said + tag("p.rules-hint", how)


def _called(step: Option) -> str:
    """A button that is lifted out of its place says what it is for."""
    if step.chosen is not None and step.key.startswith("target "):
        return f"Aim at {step.label}"
    cards = [each for each in step.cards if each and each not in step.label]
    return " ".join([step.label, *cards]) if len(step.cards) == 1 else step.label


def _note(key: str, *parts: Html, kind: str = "luck") -> Html:
    return tag(f"div.rules-coach-note.rules-is-{kind}", parts, data_key=key, data_reveal=True)


def _said(note: Html) -> Html:
    """It is drawn even when empty, as a screen reader watches only what was already there."""
    return tag("div.rules-coach-says", note, aria_live="polite", data_key="hint")
