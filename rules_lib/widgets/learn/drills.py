"""The panel that asks drills."""

from dataclasses import replace
from random import Random, SystemRandom

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, listed, when
from rules_lib.learn.drill import Question, ask
from rules_lib.learn.progress import Asked, Score
from rules_lib.play.commands import Command
from rules_lib.store.records import Writer, read

from ..kit.buttons import button, chip, fold, page_link
from ..kit.controls import Text
from ..kit.sentences import announced, sentence
from .games import ForOneGame

_TYPED, _KIND, _MIXED = "answer", "kind", "A mix"


class CheckAnswer(Command):
    """With no `option`, the answer is the one that was typed."""

    asked: int
    option: str = ""


class NextQuestion(Command):
    asked: int


class DrillPanel(ForOneGame):
    """Here are the dice, so what happens? It keeps the score, and brings back what was missed."""

    _slug, _title, _kept = "drills", "Practise", True
    _asked = 0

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

    def _ask(self) -> None:
        score, kinds = self._score, list(self._drills)
        after = kinds.index(score.now.kind) + 1
        in_turn = [*kinds[after:], *kinds[:after]]
        kind = score.chosen or next(
            (each for each in in_turn if each not in score.known), in_turn[0]
        )
        fresh = Asked(kind, SystemRandom().getrandbits(32))
        self._show(replace(score, now=score.due() or fresh, given=""))

    def _enter(self, path: str, entry: object) -> None:
        if path == _TYPED:
            self._typed = self._box().edit("", (), entry)
        elif entry in (_MIXED, *self._drills):
            self._score = replace(self._score, chosen=when(entry != _MIXED, str(entry)))
            self._ask()

    def _press(self, command: Command) -> None:
        asked = self._question
        if not isinstance(command, CheckAnswer | NextQuestion) or command.asked != self._asked:
            return
        if isinstance(command, NextQuestion):
            self._ask()
        elif self._score.given:
            return
        elif given := asked.understood(command.option or self._typed):
            self._score = self._score.marked(given, right=given == asked.answer)
        else:
            wanted = "a number" if asked.understood("0") else listed(asked.options, "or")
            self._nudge = f"should be {wanted}. That try does not count."

    def _box(self) -> Text:
        return Text(_TYPED, "Or type your answer", "", enter=CheckAnswer(self._asked))

    def _lead(self) -> Html:
        dice = join(map(die_svg, self._question.dice))
        again = when(
            self._score.is_a_second_try and not self._score.given, "You missed this one before."
        )
        return (
            sentence(again, "rules-detail")
            + sentence(self._question.text)
            + when(dice, tag("p.rules-dice", dice))
        )

    def _marked(self) -> Html:
        asked, given = self._question, self._score.given
        verdict, rule = tag("p.rules-question.rules-good", "✓ Right!"), ""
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
        return join(
            announced("div.rules-trays", told),
            tag("div", choices, data_key=f"ask-{self._asked}-{bool(told)}", data_focus=True),
            typing,
            tag("p.rules-hint", tag("span.rules-score", tally), " ", waiting),
        )

    def _small_print(self) -> Html:
        chosen, mastered = self._score.chosen or _MIXED, self._score.mastered()
        kinds = join(
            chip(_KIND, each, when(each in mastered, "✓ ") + each, pressed=each == chosen)
            for each in (_MIXED, *self._drills)
        )
        return fold("Choose what to practise", tag("div.rules-row", kinds), key="kinds")
