"""The panel that asks drills."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random, SystemRandom
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, listed, when
from rules_lib.games import EASIEST
from rules_lib.learn.drill import Question, ask
from rules_lib.learn.progress import MASTERY, Asked, Score, Standing
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.slips import forget_slip, slips_in
from rules_lib.store.keys import PANELS, SLIPS
from rules_lib.store.records import Writer, read

from ..kit.buttons import button, chip, fold, page_link
from ..kit.controls import Text
from ..kit.part import Part
from ..kit.sentences import announced, sentence
from .games import ForOneGame
from .stars import stars

_TYPED, _KIND, _MIXED = "answer", "kind", "A mix"
_SLIPPED = "The coach spotted this in one of your fights. Have a go, with nothing at stake."


class CheckAnswer(Command):
    """With no `option`, the answer is the one that was typed."""

    asked: int
    option: str = ""


class NextQuestion(Command):
    asked: int


class DrillPanel(ForOneGame):
    """Here are the dice, so what happens? It keeps the score, and brings back what is due.

    `today` is its clock.
    """

    _slug, _title, _kept = "drills", "Practise", True
    _asked, _opened = 0, False

    def __init__(
        self, game: str = EASIEST.slug, *, today: Callable[[], date] = date.today, **arguments: Any
    ) -> None:
        self._today = today
        super().__init__(game, **arguments)

    def _make_parts(self) -> list[Part]:
        parts = super()._make_parts()
        self._reads = [*self._board.reads, f"{PANELS}{self._id}/", f"{SLIPS}{self._game.slug}/"]
        return parts

    def _work_out(self, inputs: Parts) -> None:
        self._drills = self._game.drills
        if not self._asked:  # the first question is the one that the page is published with
            self._show(Score(Asked(next(iter(self._drills)), 1)))
        elif self._score.given:  # the rulings have changed, and it was marked by the old ones
            self._ask()
        else:
            self._show(self._score)

    def _state(self) -> object:
        return Writer()(self._score)

    @classmethod
    def _read_state(cls, state: object) -> Score:
        score: Score = read(Score, state, "score")
        return score

    def _resume(self, state: object) -> None:
        score = self._read_state(state)
        kinds = {score.now.kind, *(each.question.kind for each in score.missed)}
        if not kinds <= self._drills.keys() or score.chosen not in ("", *self._drills):
            raise RulesError("score", "has a drill that is not in this game.")
        self._show(score)

    def _show(self, score: Score) -> None:
        self._score, self._asked = score, self._asked + 1
        self._question: Question = ask(
            self._drills[score.now.kind], Random(score.now.seed), self._rulings
        )
        self._typed = self._nudge = ""
        self._why = when(not score.given, self._reason())

    def _reason(self) -> str:
        score = self._score
        if score.now.kind in self._slips():
            return _SLIPPED
        if score.is_a_second_try:
            return "You missed this one before."
        due = score.standing(score.now.kind, self._today()).due
        return when(due, "This one is due today. Do you still remember?")

    def _slips(self) -> list[str]:
        return slips_in(self._workspace.storage, self._game)

    def _standings(self) -> dict[str, Standing]:
        today, slips = self._today(), self._slips()
        return {kind: self._score.standing(kind, today, slips) for kind in self._drills}

    def _ask(self, seed: int | None = None) -> None:
        seed = SystemRandom().getrandbits(32) if seed is None else seed
        self._show(self._score.moved_on(list(self._drills), self._today(), self._slips(), seed))

    def _catch_up(self) -> None:
        """It opens on what is due, unless the reader is in the middle of today's practice."""
        if self._opened:
            return
        self._opened, score, slips = True, self._score, self._slips()
        due = slips or [kind for kind, each in self._standings().items() if each.due]
        if set(due) - {score.chosen}:
            self._score = replace(score, chosen="")
        if not slips and score.practised_on(self._today()):
            return
        if score.given or (due and score.now.kind not in due):
            self._ask(score.now.seed + 1)  # so that a reload asks the same

    def _stay_on(self, mine: Score) -> None:
        self._show(replace(self._score, now=mine.now, given=mine.given, chosen=mine.chosen))

    def _take_in_other_tabs(self) -> None:
        """Their stars are added to, and this tab's question stays."""
        session = self._work.saved and self._work.saved.session
        if session and self._workspace.storage.get(f"{PANELS}{self._id}/{session.copy}"):
            mine, on_show = self._score, (self._asked, self._typed, self._nudge, self._why)
            session.open(session.copy)
            self._stay_on(mine)
            self._asked, self._typed, self._nudge, self._why = on_show

    def _bookmark(self) -> Inputs:
        return super()._bookmark() | {"score": self._state()}

    def _return_to(self, bookmark: Inputs) -> None:
        super()._return_to(bookmark)
        self._stay_on(self._read_state(bookmark["score"]))

    def _mark(self, given: str) -> None:
        right = given == self._question.answer
        self._show(self._score.marked(given, self._today(), right=right))
        forget_slip(self._workspace.storage, self._game, self._score.now.kind)

    def _enter(self, path: str, entry: object) -> None:
        self._take_in_other_tabs()
        if path == _TYPED:
            self._typed = self._box().edit("", (), entry)
        elif entry in (_MIXED, *self._drills):
            self._score = replace(self._score, chosen=when(entry != _MIXED, str(entry)))
            self._ask()

    def _press(self, command: Command) -> None:
        asked = self._question
        if not isinstance(command, CheckAnswer | NextQuestion) or command.asked != self._asked:
            return
        self._take_in_other_tabs()
        if isinstance(command, NextQuestion):
            self._ask()
        elif self._score.given:
            return
        elif given := asked.understood(command.option or self._typed):
            self._mark(given)
        else:
            wanted = "a number" if asked.understood("0") else listed(asked.options, "or")
            self._nudge = f"should be {wanted}. That try does not count."

    def _box(self) -> Text:
        return Text(_TYPED, "Or type your answer", "", enter=CheckAnswer(self._asked))

    def _lead(self) -> Html:
        dice = join(map(die_svg, self._question.dice))
        return (
            sentence(self._why, "rules-detail")
            + sentence(self._question.text)
            + when(dice, tag("p.rules-dice", dice))
        )

    def _earned(self) -> Html:
        kind = self._score.now.kind
        standing, days = self._standings()[kind], self._score.rung(kind).days_to_go(self._today())
        news = "Mastered!"
        if standing.shaky:
            news = "You have a miss to put right, too."
        elif not standing.mastered:
            news = f"Get it right on {count(MASTERY - standing.stars, 'more day')} to master it."
        back = when(days, f" It comes back {'tomorrow' if days == 1 else f'in {days} days'}.")
        name = tag("strong", kind)
        return tag("p.rules-earned", stars(standing.stars), " ", name, " · ", news, back)

    def _agenda(self) -> str:
        standings = self._standings().values()
        if due := sum(each.due for each in standings):
            return f"{count(due, 'drill')} due today."
        if not self._score.answered:
            return ""
        new = sum(not each.tried for each in standings)
        more = f"You have {count(new, 'new drill')} to try" if new else "You can still play on"
        return f"Nothing is due today. {more}, if you like."

    def _marked(self) -> Html:
        asked, given = self._question, self._score.given
        verdict, rule = tag("p.rules-question.rules-good", "✓ Right!"), self._earned()
        if given != asked.answer:
            words, page = self._game.drill_rules[self._score.now.kind]
            wrong = f"✗ Not {given}. The answer is {asked.answer.rstrip('!')}."
            verdict = tag("p.rules-question.rules-bad", wrong)
            verdict += sentence(asked.slips.get(given, ""), "rules-slip")
            words = self._rulings.worded(words)
            link = page_link(f"{self._game.slug}/{page}", "Read more")
            rule = tag("p.rules-teach", tag("strong", "The rule."), " ", words, " ", link, ".")
        working = steps_html(asked.working)
        return join(tag("div.rules-tray.rules-result", verdict, working), rule)

    def _body(self) -> Html:
        score = self._score
        if not score.given:
            options = join(
                button(CheckAnswer(self._asked, each), each) for each in self._question.options
            )
            errors = {_TYPED: RulesError("Your answer", self._nudge)} if self._nudge else {}
            box = self._box().html(self._scope, self._typed, errors) + button(
                CheckAnswer(self._asked), "Check"
            )
            told, choices = "", tag("div.rules-options", options)
            typing = tag("div.rules-own", box, data_key="own")
        else:
            onward = button(NextQuestion(self._asked), "Next question", style="rules-primary")
            told, choices, typing = self._marked(), tag("div.rules-actions", onward), Html()
        tally = when(score.answered, f"{score.right} right, out of {score.answered}.")
        waiting = when(score.missed, f"{count(len(score.missed), 'question')} will come back.")
        agenda = tag("span.rules-agenda", self._agenda())
        return join(
            announced("div.rules-trays", told),
            tag("div", choices, data_key=f"ask-{self._asked}-{bool(told)}", data_focus=True),
            typing,
            tag("p.rules-hint", tag("span.rules-score", tally), " ", waiting, " ", agenda),
        )

    def _small_print(self) -> Html:
        chosen = self._score.chosen or _MIXED
        mastered = [kind for kind, each in self._standings().items() if each.mastered]
        kinds = join(
            chip(_KIND, each, when(each in mastered, "✓ ") + each, pressed=each == chosen)
            for each in (_MIXED, *self._drills)
        )
        return fold("Choose what to practise", tag("div.rules-row", kinds), key="kinds")
