"""The fight form. Until someone names the foes, the book picks some that suit the party."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import BR, NBSP, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.matches import Match, proposing
from rules_lib.store.campaign import Campaign
from rules_lib.store.records import less

from ..fights.prospects import wins
from .foes import foes_text, tokens
from .host import Activity, FightForm


class Proposer:
    """The search runs between presses. A press that comes before its end waits for it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._asked: object = None
        self.job: Job[Match] | None = None

    def _follow(self, campaign: Campaign, form: FightForm, asked: Inputs) -> None:
        party: Any = campaign.party
        seed = len(party.settled)  # so that each fight brings other foes
        question = less(vars(party), "journal"), campaign.skill, asked
        if question != self._asked and self._game.has("bestiary") and not form.foes(asked):
            work = proposing(
                party, self._game.bestiary, campaign.skill, seed, lambda f: form.start(f, asked)
            )
            self._asked, self.job = question, Job(work)

    def activity(self, campaign: Campaign, form: FightForm) -> Activity:
        def deeds(asked: Inputs) -> Iterator[Deed]:
            if (own := form.foes(asked)) or not (search := self.job):
                yield Deed(form.go, lambda _: form.start(own, asked), primary=True)
                return
            detail = join(
                "Picking foes to suit your party…", BR, NBSP, tag("progress", hidden=True)
            )
            if search.done:
                foes, odds = search.result.foes, search.result.odds
                names = tokens(foes[:1], "tiny") + foes_text(campaign.party, foes)
                detail = names + when(campaign.odds_style is not OddsStyle.NONE, BR + wins(odds))
            yield Deed(
                form.go,
                lambda _: form.start(search.result.foes, asked),
                detail,
                primary=True,
                needs=search,
            )

        about = "The book picks foes to suit your party, unless you add your own."
        follow = partial(self._follow, campaign, form)
        return Activity(form.title, deeds, form.asks, join(form.about, " ", about), follow)
