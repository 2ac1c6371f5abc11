"""The oracle, as one of the game master's tools at any table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules_lib.engine.adventures.adventure import LONGEST_LINE
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.oracle import ORACLE, Likelihood, Oracle, answered
from rules_lib.engine.text.details import Detail, chance
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.controls import Text
from .host import Activity
from .usual import marked

_HOW = "Not sure what happens next? Ask a yes-or-no question. Doubles add a twist."


def yes_odds(rule: Oracle) -> Detail:
    return Detail(chance("yes", rule.chance()))


def oracle(party: Party[Any]) -> Activity:
    def ask(question: str, rule: Oracle, roll: Roller) -> Party[Any]:
        return party.told(answered(question.strip(), roll(rule)))

    def deeds(asked: Inputs) -> Iterator[Deed]:
        for each in Likelihood:
            rule = Oracle(likelihood=each)
            do = partial(ask, asked["question"], rule)
            yield Deed(each.capitalize(), do, yes_odds(rule), "How likely is a yes?")

    question = Text(
        "question", "Your question", "", longest=LONGEST_LINE, hint="Or just say it aloud."
    )
    return Activity("Oracle", deeds, [question], marked(ORACLE.evidence, _HOW))
