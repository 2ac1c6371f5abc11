"""The panel that asks drills."""

from itertools import cycle, islice
from random import Random
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import listed, when
from rules_lib.learn.drill import Drill, Question

from ..kit.buttons import button, chip, fold
from ..kit.controls import Text
from ..kit.sentences import sentence
from .games import ForOneGame

_TYPED, _KIND, _MIXED = "answer", "kind", "A mix"


class DrillPanel(ForOneGame):
    """Here are the dice, so what happens? Each question is made afresh from the rules."""

    _slug, _title = "drills", "Practise"

    def __init__(self, game: str = "core-roll", **arguments: Any) -> None:
        self._chosen, self._asked, self._right, self._answered = _MIXED, 0, 0, 0
        self._chance = Random(1)  # the first question is the one that the page is published with
        super().__init__(game, **arguments)
        self._chance = Random()

    def _work_out(self, inputs: Parts) -> None:
        self._drills: dict[str, Drill] = self._material("drills").DRILLS
        if not self._asked:
            self._ask()

    def _ask(self) -> None:
        drill = self._drills.get(self._chosen) or next(
            islice(cycle(self._drills.values()), self._asked, None)
        )
        self._question: Question = drill(self._chance)
        self._asked += 1
        self._given: str | None = None
        self._typed = self._nudge = ""

    def _enter(self, path: str, entry: object) -> None:
        if path == _TYPED:
            self._typed = self._box().edit("", (), entry)
        elif entry in (_MIXED, *self._drills):
            self._chosen = str(entry)
            self._ask()

    def _press(self, action: str) -> None:
        verb, number, *option = action.split(" ", 2)
        if number != str(self._asked):
            return None
        if verb == "next":
            return self._ask()
        asked = self._question
        if self._given is None and (
            given := asked.understood(option[0] if option else self._typed)
        ):
            self._given, self._nudge = given, ""
            self._answered, self._right = self._answered + 1, self._right + (given == asked.answer)
        elif self._given is None:
            wanted = "a number" if asked.understood("0") else listed(asked.options, "or")
            self._nudge = f"should be {wanted}. That try does not count."
        return None

    def _box(self) -> Text:
        return Text(_TYPED, "Or type your answer", "", enter=f"check {self._asked}")

    def _lead(self) -> str:
        dice = "".join(map(die_svg, self._question.dice))
        return sentence(self._question.text) + (dice and f'<p class="rules-dice">{dice}</p>')

    def _marked(self) -> str:
        asked = self._question
        if self._given == asked.answer:
            verdict = '<p class="rules-question rules-good">✓ Right!</p>'
        else:
            slip = asked.slips.get(self._given or "", "")
            verdict = (
                f'<p class="rules-question rules-bad">✗ Not {markup(self._given)}. The answer is '
                f"{markup(asked.answer.rstrip('!'))}.</p>{sentence(slip, 'rules-slip')}"
            )
        return f'<div class="rules-tray rules-result">{verdict}{steps_html(asked.working)}</div>'

    def _body(self) -> str:
        if self._given is None:
            options = "".join(
                button(f"check {self._asked} {each}", each) for each in self._question.options
            )
            errors = {_TYPED: RulesError("Your answer", self._nudge)} if self._nudge else {}
            box = self._box().html(self._scope, self._typed, errors) + button(
                f"check {self._asked}", "Check"
            )
            told, ask = "", f'<div class="rules-options">{options}</div>'
            typing = f'<div class="rules-own" data-key="own">{box}</div>'
        else:
            onward = button(f"next {self._asked}", "Next question", style="rules-primary")
            told, ask, typing = self._marked(), f'<div class="rules-actions">{onward}</div>', ""
        score = when(self._answered, f"{self._right} right, out of {self._answered}.")
        return (
            f'<div data-key="told" aria-live="polite">{told}</div>'
            f'<div data-key="ask-{self._asked}-{bool(told)}" data-focus>{ask}</div>{typing}'
            f'<p class="rules-score rules-hint">{score}</p>'
        )

    def _small_print(self) -> str:
        kinds = "".join(
            chip(_KIND, k, k, pressed=k == self._chosen) for k in (_MIXED, *self._drills)
        )
        return fold("Choose what to practise", f'<div class="rules-row">{kinds}</div>', key="kinds")
