"""The control for how a table likes its chances."""

from dataclasses import replace

from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.campaigns import Campaigns
from rules_lib.store.campaign import Campaign

from ..kit.controls import Choice, Scope

ODDS_STYLE = "odds-style"
_LABELS = {
    OddsStyle.WORDS: "In words",
    OddsStyle.FIGURES: "In exact figures",
    OddsStyle.NONE: "No odds at all",
}
_CHOICE = Choice(ODDS_STYLE, "How do we show chances?", OddsStyle.WORDS, _LABELS)


def choose_odds_style(campaigns: Campaigns, entry: object) -> None:
    style = OddsStyle(_CHOICE.read(entry))
    campaigns.change(lambda now: replace(now, odds_style=style), "Changing how chances are shown")


def odds_style_html(campaign: Campaign, panel: Scope) -> Html:
    control = _CHOICE.html(panel, campaign.odds_style, {})
    return tag("div.rules-record", control, data_key=ODDS_STYLE)
