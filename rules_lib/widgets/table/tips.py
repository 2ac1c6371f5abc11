"""The rules that a journey teaches: the one that is new, and all of those met so far."""

from rules_lib.engine.journeys.tips import Tip
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button, page_link
from ..kit.sentences import sentence
from ..switches import badge


class WantTricks(Command):
    every_one: bool


def _words(tip: Tip, rulings: Switches, start: str = "") -> Html:
    page, mark, anchor = tip.page.partition("#")
    return join(
        tag("strong", start + tip.title + when(not tip.title.endswith(("!", "?")), ".")),
        *([badge(tip.evidence)] if tip.evidence else []),
        rulings.worded(tip.text),
        page_link(page, "Show me", anchor=mark + anchor),
        by=" ",
    )


def tip_html(campaign: Campaign, game: Game) -> Html:
    """It goes below the choices, so that none moves as it comes and goes."""
    learning = campaign.walk and campaign.walk.learning
    if not (learning and game.has("stories") and (tip := game.stories.tips.get(learning.tip))):
        return Html()
    words = _words(tip, campaign.party.rulings, "New trick: " if tip.hides else "New rule: ")
    return tag("p.rules-tip", words, role="note", data_key=f"tip-{tip.id}")


def tricks_switch(campaign: Campaign, game: Game) -> Html:
    if not (campaign.walk and (learning := campaign.walk.learning) and game.has("stories")):
        return Html()
    if not any(t.hides and t.id not in learning.taught for t in game.stories.tips.values()):
        return Html()
    label = "Teach me tricks a few at a time" if learning.all_tricks else "Show me every trick now"
    switch = button(WantTricks(every_one=not learning.all_tricks), label, style="rules-small")
    return actions(switch, style="rules-quiet")


def rules_met(campaign: Campaign, game: Game) -> list[Tip]:
    """The newest comes first."""
    walks = (each for each in (*campaign.walked.values(), campaign.walk) if each)
    shown = dict.fromkeys(id for each in walks if each.learning for id in each.learning.shown)
    return [tip for id in reversed(shown) if (tip := game.stories.tips.get(id))]


def rules_html(campaign: Campaign, game: Game, *, in_charge: bool) -> Html:
    met, rulings = rules_met(campaign, game), campaign.party.rulings
    listed = tag("ul.rules-tips", (tag("li", _words(each, rulings)) for each in met))
    none_yet = sentence("Each rule turns up here once you have met it.", "rules-hint")
    return join(when(in_charge, tricks_switch(campaign, game)), when(met, listed) or none_yet)
