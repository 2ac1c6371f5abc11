"""A scene's test: who can try it, and their chances."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.adventures.adventure import Question, Trial
from rules_lib.engine.adventures.attempts import Attempt, picked, teams
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.oracle import ORACLE, Likelihood, Oracle
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.html import BR, Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.walks import Walker
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button
from ..kit.controls import Control, Group, Number, Select, Toggle
from .deeds import deeds_html
from .host import Activity, Share
from .oracle import yes_odds
from .story import loot_text
from .usual import giving, marked

OVERRULE = "Or the game master says"
_HINTS = {
    False: "★ The best chance for its price. ",
    True: "★ The most goal for the danger that you can afford. ",
}
_EXTRA = Number("bonus", "Extra dice from the game master", 0, Limits(-3, 3))


def _rulings(walker: Walker, good: str = "It works", bad: str = "It fails") -> Iterator[Deed]:
    yield Deed(good, partial(walker.ruled, passed=True), group=OVERRULE)
    yield Deed(bad, partial(walker.ruled, passed=False), group=OVERRULE)


def _so_far(party: Party[Any], rolled: Mapping[str, bool], rollers: Collection[str]) -> str:
    said = [
        f"{party.name(id)} {'passes' if rolled[id] else 'fails'}." for id in rollers if id in rolled
    ]
    left = [party.name(id) for id in rollers if id not in rolled]
    return " ".join([*said, when(left, f"Still to roll: {listed(left)}.")])


def _plain(
    walker: Walker, trial: Trial, campaign: Campaign, guide: Guide[Any], player: str
) -> Activity:
    party, rolled = campaign.party, walker.walk.progress.rolled

    def deeds(asked: Inputs) -> Iterator[Deed]:
        helped, chances = asked.get("helped", False), {}
        for id, rule in guide.rollers(party, trial).items():
            test = guide.helped(party.member(id), rule) if helped else rule
            chances[id] = party.as_played(test).chance()
        tried = partial(walker.tried, trial, helped=helped)
        if trial.everyone and chances:
            left = [id for id in chances if id not in rolled]
            who = [id for id in left if player in ("", party.member(id).player)]
            odds = Detail(*(chance("passes", chances[id], who=party.name(id)) for id in who))
            label = "Roll for the rest" if rolled else "Everyone tries"
            if who or not player:
                label = "Make your roll" if player else label
                yield Deed(label, partial(tried, who), odds, primary=True, player=player)
        elif chances:
            for id, passes in chances.items():
                detail, whose = Detail(chance("passes", passes)), party.member(id).player
                yield Deed(
                    party.name(id), partial(tried, [id]), detail, "Who tries?", id=id, player=whose
                )
        elif any(each.wounds for each in party.members):
            rest = giving(party.rested)
            yield Deed("Rest first", rest, "nobody is fit to try", primary=True)
        else:
            go_on = partial(walker.ruled, passed=False)
            yield Deed("Go on", go_on, "nobody in the party can try this", primary=True)
        yield from _rulings(walker)

    how = when(trial.everyone, " At least half must pass.")
    how += when(trial.harm, f" Failing costs {trial.harm} {guide.harm}.")
    about = tag("strong", f"A test! {guide.wording(trial)}.")
    about += when(how, join(BR, marked(guide.ruling.evidence, how.strip())))
    if rolled:
        about += join(BR, _so_far(party, rolled, guide.rollers(party, trial)))
    asks = [Toggle("helped", guide.help, guide.takes_help)] * bool(guide.help)
    return Activity("", deeds, asks, about, share=Share.MARKED)


def _asking(walker: Walker, question: Question) -> Activity:
    def deeds(_asked: Inputs) -> Iterator[Deed]:
        odds = yes_odds(Oracle(likelihood=question.likelihood))
        yield Deed("Ask the oracle", walker.asked, odds, primary=True)
        yield from _rulings(walker, "Yes", "No")

    leaning = when(question.likelihood != Likelihood.EVEN, f" A yes is {question.likelihood}.")
    how = f"Nobody knows yet, so the dice decide.{leaning}"
    about = join(tag("strong", question.text), BR, marked(ORACLE.evidence, how))
    return Activity("", deeds, about=about)


def _odds(attempt: Attempt) -> Detail:
    works = (each for each, upshot in attempt.upshots.items() if upshot.works)
    odds = attempt.rule.odds()
    return Detail(attempt.dice, chance("works", odds.where({*works}.__contains__)))


def _approaches(deeds: Sequence[Deed], press: Callable[[str], Command]) -> Html:
    """Each one's group is its stakes, which go on its button."""
    buttons = (
        button(press(each.key), each.label, detail=join(tag("b", each.group), " ", each.detail))
        for each in deeds
        if each.group != OVERRULE
    )
    ways = tag("div.rules-options rules-approaches", buttons, role="group", aria_label="Approaches")
    return ways + deeds_html((each for each in deeds if each.group == OVERRULE), press)


def _staked(walker: Walker, trial: Trial, campaign: Campaign, guide: Guide[Any]) -> Activity:
    names, turn, tries = list(teams(campaign.party)), walker.turn, len(walker.walk.progress.tried)
    # Named for this one roll, so that nothing that was ticked for it carries over to the next.
    now = f"{walker.scene.id}{tries}-"

    def deeds(asked: Inputs) -> Iterator[Deed]:
        who, helped, bonus = (asked.get(now + each) for each in ("who", "helped", "bonus"))
        attempts = walker.attempts(who or "", helped=bool(helped), bonus=bonus or 0)
        hinted = attempts and asked.get(f"{now}hint")
        best = picked(attempts, walker.clocks, Skill.EXPERT) if hinted else None
        for each in attempts:
            do, hint = partial(walker.attempted, each), when(each is best, _HINTS[bool(trial.race)])
            id, player = f"{tries} {each.key}", campaign.party.member(each.who).player
            yield Deed(each.label, do, _odds(each), hint + each.stakes, id=id, player=player)
        yield from _rulings(walker)

    sharing = "adds a die." + when(trial.price, f" Without a 6, they get {trial.price}.")
    more: list[Control] = [
        Toggle("hint", "Give me a hint", False),
        Toggle(
            "helped", "Your partner helps", False, hint=f"A partner with no condition {sharing}"
        ),
        *[Select("who", "Who tries?", turn, {each: each for each in names})] * bool(names[1:]),
        _EXTRA,
    ]
    asks = [replace(each, name=now + each.name) for each in more]
    prize, whose = loot_text(trial.prize, guide), when(names[1:], f"{turn}'s turn. ")
    how = "Fill the goal's clock first!" if trial.race else "One roll settles it."
    how = when(not tries, marked(guide.ruling.evidence, how + when(prize, f" Prize: {prize}.")))
    about = join(when(whose, tag("strong", whose)), how)
    folded, masters = [Group("Get help", asks, folded=True)], (f"{now}who", now + _EXTRA.name)
    return Activity("", deeds, folded, about, draw=_approaches, share=Share.MARKED, masters=masters)


def trying(
    walker: Walker, trial: Trial, campaign: Campaign, guide: Guide[Any], player: str = ""
) -> Activity:
    """In a test for everyone, a `player` rolls for their own members only."""
    if trial.question:
        return _asking(walker, trial.question)
    if trial.has_stakes and guide.judge:
        return _staked(walker, trial, campaign, guide)
    return _plain(walker, trial, campaign, guide, player)
