"""A scene's test: who can try it, and their chances."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.html import BR, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.play.walks import Walker
from rules_lib.store.campaign import Campaign

from ..kit.controls import Toggle
from .host import Activity
from .usual import giving, marked

OVERRULE = "Or the game master says"


def trying(walker: Walker, trial: Trial, campaign: Campaign, guide: Guide[Any]) -> Activity:
    party = campaign.party

    def deeds(asked: Inputs) -> Iterator[Deed]:
        helped, chances = asked.get("helped", False), {}
        for id, rule in guide.rollers(party, trial).items():
            chances[id] = (guide.helped(party.member(id), rule) if helped else rule).chance()
        tried = partial(walker.tried, trial, helped=helped)
        if trial.everyone and chances:
            each = Detail(*(chance("passes", p, who=party.name(id)) for id, p in chances.items()))
            yield Deed("Everyone tries", partial(tried, list(chances)), each, primary=True)
        elif chances:
            for id, passes in chances.items():
                detail = Detail(chance("passes", passes))
                yield Deed(party.name(id), partial(tried, [id]), detail, "Who tries?", id=id)
        elif any(each.wounds for each in party.members):
            rest = giving(party.rested)
            yield Deed("Rest first", rest, "nobody is fit to try", primary=True)
        yield Deed("It works", partial(walker.ruled, passed=True), group=OVERRULE)
        yield Deed("It fails", partial(walker.ruled, passed=False), group=OVERRULE)

    how = when(trial.everyone, " At least half must pass.")
    how += when(trial.harm, f" Failing costs {trial.harm} {guide.harm}.")
    about = tag("strong", f"A test! {guide.wording(trial)}.")
    about += when(how, join(BR, marked(guide.ruling.evidence, how.strip())))
    return Activity(
        "", deeds, [Toggle("helped", guide.help, guide.takes_help)] * bool(guide.help), about
    )
