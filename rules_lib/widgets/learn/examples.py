"""The panel that steps through an example of play."""

import json
from dataclasses import replace
from functools import cached_property
from random import SystemRandom
from typing import Any

from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.rules.result import Result
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Attributes, Html, join, tag
from rules_lib.engine.text.words import percent, when
from rules_lib.games import EASIEST
from rules_lib.learn.example import Play, Played, Talk, Try, voices
from rules_lib.learn.progress import Bookmark
from rules_lib.play.commands import Command
from rules_lib.play.fight import after_answers, played_on, taken_up
from rules_lib.play.job import Job
from rules_lib.store.campaign import FightScene
from rules_lib.store.fights import PositionWriter, read_position
from rules_lib.store.records import Writer, read

from ..fights.stage import Showing, Stage
from ..fights.tableau import tableau
from ..kit.buttons import actions, button, page_link
from ..kit.real_dice import props_of
from ..kit.sentences import sentence
from ..kit.tokens import Look, look_of
from .games import ForOneGame
from .voices import BY_THE_BOOK, spoken

_YES, _NO, _SEEN = "yes", "no", "seen"


class AtStep(Command):
    """`step` is the one that was on show."""

    step: int


class Guess(AtStep):
    guess: str


class TakeOver(AtStep):
    pass


class GoToStep(AtStep):
    to: int


class _Watched(Stage):
    """The players decide, so it offers nothing. It shows our side's hand as they choose from it."""

    def _banner(self, decision: Decision, view: object, staging: object) -> Html:
        return Html()

    def _chance(self) -> Html:
        return Html()

    def _aims(self, decision: Decision) -> dict[str, Attributes]:
        return {}

    def _decision(self, decision: Decision, tip: str) -> Html:
        cards = when(decision.side == 0, join(map(card_svg, decision.hand)))
        return when(cards, tag("p.rules-dice.rules-shown-hand", cards))


class ExamplePanel(ForOneGame):
    """A scene and a round, a step at a time. Guess before the dice land, or take over."""

    _slug, _kept, _badge = "example", True, "Watch"

    def __init__(self, game: str = EASIEST.slug, **arguments: Any) -> None:
        self._mark, self._write = Bookmark(), PositionWriter()
        self._own: FightScene | None = None  # the fight, once the reader has taken over
        self._moves = 0
        super().__init__(game, **arguments)

    def _work_out(self, inputs: Parts) -> None:
        self._example = self._game.example
        self._title = self._example.title

    def _state(self) -> object:
        fight = json.dumps(self._write(self._own.fight.position)) if self._own else ""
        return Writer()(replace(self._mark, fight=fight))

    @classmethod
    def _read_state(cls, state: object) -> Bookmark:
        mark: Bookmark = read(Bookmark, state, "place")
        return mark

    def _resume(self, state: object) -> None:
        mark = self._read_state(state)
        if not 0 <= mark.step < len(self._example.steps):
            raise RulesError("place", "is not in this example.")
        self._mark, self._own = replace(mark, fight=""), None
        if mark.fight:
            fight = self._example.played[mark.step].before
            now = read_position(json.loads(mark.fight), type(fight.board), self._game.rulings)
            self._own = taken_up(fight.at(now))

    @property
    def _step(self) -> Talk | Play:
        return self._example.steps[self._mark.step]

    @property
    def _played(self) -> Played:
        return self._example.played[self._mark.step]

    @property
    def _is_waiting(self) -> bool:
        """Whether the dice of this step have yet to land."""
        step = self._step
        return not self._mark.guess and bool(
            step.dice if isinstance(step, Play) else isinstance(step, Try)
        )

    def _controls(self) -> Html:
        switched = self._rulings != self._game.rulings()
        return when(switched, tag("p.rules-by-book", BY_THE_BOOK))

    def _looks(self) -> dict[str, Look]:
        """A fight calls “Puddle the Mudkip” only Puddle."""
        return {name.partition(" the ")[0]: look_of(name) for name in self._example.party}

    def _showing(self) -> Showing:
        if self._own:
            skill = campaign.skill if (campaign := self._members.campaign) else Skill.NEWCOMER
            return Showing(self._own, str(self._moves), self._looks, skill)
        played = self._played
        fight = played.poised if self._is_waiting else played.after
        news_from = min(len(played.before.position.log), len(fight.log))
        return Showing(FightScene(fight, (), news_from), "", self._looks)

    @cached_property
    def _watched(self) -> Stage:
        return _Watched(self._showing, self._scope, self._workspace.storage)

    @cached_property
    def _stage(self) -> Stage:
        host = self._game.table
        stage: Stage = host.stage(
            self._showing, self._scope, self._workspace.storage, folded=host.folded_groups
        )
        return stage

    def _busy_with(self) -> Job[Any] | None:
        return self._stage.job if self._own else None

    def _take_over(self) -> None:
        if isinstance(step := self._step, Try):
            result = step.rule.roll()
            self._mark = replace(
                self._mark, guess=_SEEN, roll=replace(result, outcome=str(result.outcome))
            )
        elif isinstance(step, Play):
            fight = self._played.before if self._is_waiting else self._played.after
            seed = SystemRandom().getrandbits(64)
            fight = fight.at(replace(fight.position, seed=seed, real_dice=False))
            self._own = played_on(FightScene(fight), fight)
        self._moves += 1

    def _go_to(self, step: int) -> None:
        self._mark, self._own = Bookmark(step, finished=self._mark.finished), None

    def _press(self, command: Command) -> None:
        now, last = self._mark.step, len(self._example.steps) - 1
        if self._own and (answers := self._stage.press(command)):
            self._own, self._moves = after_answers(self._own, answers), self._moves + 1
        elif not isinstance(command, AtStep) or command.step != now:
            return  # a double tap must not answer the next step too
        elif isinstance(command, Guess) and self._is_waiting:
            self._mark = replace(self._mark, guess=command.guess)
        elif isinstance(command, TakeOver):
            self._take_over()
        elif isinstance(command, GoToStep):
            self._go_to(max(0, min(command.to, last)))
        if self._mark.step == last and not self._is_waiting:
            self._mark = replace(self._mark, finished=True)

    def _result(self, step: Try) -> Result[Any] | None:
        return None if self._is_waiting else self._mark.roll or step.result

    def _lead(self) -> Html:
        example, place, step = self._example, self._mark.step, self._step
        if self._own and not self._own.fight.pending:
            return sentence("With your own dice, the fight is over. Go back to try it again.")
        if self._own:
            return sentence("You have taken over. The computer runs the other side.")
        lines, landed = voices(step.said), bool(self._mark.guess)
        if isinstance(step, Try) and (result := self._result(step)):
            lines = step.then(result)
        elif isinstance(step, Play) and landed:
            lines = list(self._played.then) or lines
        in_scene = place < len(example.scene)
        part, first = (example.scene, 0) if in_scene else (example.round, len(example.scene))
        where = f"The {'scene' if in_scene else 'round'}: step {place - first + 1} of {len(part)}."
        said = sentence(where, "rules-answer rules-where") + spoken(example, lines)
        return tag("div.rules-voices", said, data_key=f"voices-{place}-{landed}", data_reveal=True)

    def _catch_up(self) -> None:
        if self._own:
            self._stage.catch_up()
        elif isinstance(self._step, Play):
            self._watched.catch_up()

    def _go_button(self, label: str, step: int, style: str = "") -> Html:
        return button(GoToStep(self._mark.step, step), label, style=style)

    def _verdict(self) -> Html:
        """How the guess went, and the odds that the players had."""
        step, guess = self._step, self._mark.guess
        if isinstance(step, Try):
            came_true = step.result.succeeded
            odds = f"It works {percent(step.rule.chance())} of the time."
        else:
            came_true, (first, *_) = self._played.came_true, [*self._played.chosen, None]
            odds = f"{first.label}: {first.detail}." if first and "%" in first.detail else ""
        right = (guess == _YES) == came_true
        marked = when(guess != _SEEN, "You called it!" if right else "Not this time.")
        exact = when(odds, f"{odds} That is exact.")
        return sentence(f"{marked} {exact}".strip(), "rules-detail")

    def _question(self) -> Html:
        step, place = self._step, self._mark.step
        if ask := isinstance(step, Try | Play) and step.ask:
            guesses = button(Guess(place, _YES), "Yes") + button(Guess(place, _NO), "No")
            return join(tag("p.rules-question", ask), actions(guesses))
        return actions(button(Guess(place, _SEEN), "See what happens", style="rules-primary"))

    def _onward(self) -> Html:
        example, place = self._example, self._mark.step
        told = when(self._mark.guess, self._verdict() if self._mark.guess else Html())
        if place + 1 < len(example.steps):
            label = "On to the round" if place + 1 == len(example.scene) else "Next"
            return told + actions(self._go_button(label, place + 1, "rules-primary"))
        if isinstance(self._step, Play):
            return told + actions(
                button(TakeOver(place), "Play the rest yourself", style="rules-primary")
            )
        link = page_link(f"{self._game.slug}/table", "Play at your own table", style="rules-button")
        return told + actions(link)

    def _quiet(self) -> Html:
        place, step = self._mark.step, self._step
        last = place + 1 == len(self._example.steps)
        back = when(place, self._go_button("← Back", place - 1))
        if self._own:
            return self._go_button("← Back to the example", place)
        if isinstance(step, Try):
            back += button(TakeOver(place), f"{props_of(step.rule).verb} it yourself")
        elif isinstance(step, Play) and (self._is_waiting or not last):
            back += button(TakeOver(place), "Take over")
        return back + when(last, self._go_button("From the start", 0))

    def _body(self) -> Html:
        step, place = self._step, self._mark.step
        quiet = tag("div.rules-actions.rules-quiet", self._quiet(), data_key="quiet")
        if self._own:
            return self._stage.html() + quiet
        if isinstance(step, Play):
            stage = self._watched.html()
        else:
            result = self._result(step) if isinstance(step, Try) else None
            stage = tableau(self._example.party, step.facing, result, f"{place}-{self._moves}")
        ask = self._question() if self._is_waiting else self._onward()
        key = f"ask-{place}-{self._is_waiting}"
        return join(stage, tag("div.rules-decision", ask, data_key=key, data_focus=True), quiet)

    def _small_print(self) -> Html:
        return self._stage.log_fold() if self._own else Html()
