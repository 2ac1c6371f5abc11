"""Foes that suit the party: for a walk, and for the fight form until someone names their own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import BR, NBSP, Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.matches import Match, proposing
from rules_lib.play.outings import Outing
from rules_lib.play.tuning import Meeting
from rules_lib.store.campaign import Campaign

from ..fights.prospects import wins
from .foes import foes_text, tokens
from .host import Activity, FightForm


def searching(words: str) -> Html:
    """Two lines, as the answer will be. The page goes on with the search while this is drawn."""
    return join(words, BR, NBSP, tag("progress", hidden=True))


def odds_line(campaign: Campaign, match: Match) -> Html:
    return BR + when(campaign.odds_style is not OddsStyle.NONE, wins(match.odds))


class Proposer:
    """The search runs between presses. A press that comes before its end waits for it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._asked: object = None
        self.job: Job[Match] | None = None

    def follow(
        self, campaign: Campaign, meet: Meeting, asked: object, place: str = ""
    ) -> Job[Match]:
        """`meet` makes the fight. The search begins again if anything that was `asked` changes."""
        party: Any = campaign.party
        question = replace(party, journal=(), money=0), campaign.skill, asked, place
        if question != self._asked or not self.job:
            seed = Outing.next_for(party).seed
            work = proposing(party, self._game.bestiary, campaign.skill, seed, meet, place)
            self._asked, self.job = question, Job(work)
        return self.job

    def _follow_form(self, campaign: Campaign, form: FightForm, asked: Inputs) -> None:
        if self._game.has("bestiary") and not form.foes(asked):
            self.follow(campaign, lambda foes: form.start(foes, asked), asked)

    def activity(self, campaign: Campaign, form: FightForm) -> Activity:
        def deeds(asked: Inputs) -> Iterator[Deed]:
            if (own := form.foes(asked)) or not (search := self.job):
                yield Deed(form.go, lambda _: form.start(own, asked), primary=True)
                return
            detail = searching("Picking foes to suit your party…")
            if search.done:
                foes = search.result.foes
                names = tokens(foes[:1], "tiny") + foes_text(campaign.party, foes)
                detail = names + odds_line(campaign, search.result)
            yield Deed(
                form.go,
                lambda _: form.start(search.result.foes, asked),
                detail,
                primary=True,
                needs=search,
            )

        about = "The book picks foes to suit your party, unless you add your own."
        follow = partial(self._follow_form, campaign, form)
        return Activity(form.title, deeds, form.asks, join(form.about, " ", about), follow)
