"""A campaign's fight, on stage. The table and the chapters both play by it."""

from collections.abc import Callable, Sequence
from typing import Any

from rules_lib.engine.parties.fighting import Cast
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.play.asking import Question, question_for, replied
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.deals import TAKE_BACK
from rules_lib.store.aside import Aside
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.storage import Storage

from ..kit.controls import Scope
from ..kit.looks import member_look, member_looks
from ..kit.tokens import Look
from .stage import Answers, Showing, Stage


def _players(party: Party[object], cast: Cast) -> dict[str, str]:
    """The name of each fighter's player. One who plays alone needs no telling."""
    if len(party.players) < 2:
        return {}
    found = {fighter: party.player_of(m) for fighter, m in cast.items() if m.id in party.names}
    return {fighter: party.player_names[each.id] for fighter, each in found.items() if each}


class CampaignFight:
    """Odds follow the skill and style of the `table`, which is the fight's own unless given.

    The other options are the stage's.
    """

    def __init__(
        self,
        campaigns: Campaigns,
        stage: type[Stage],
        panel: Scope,
        storage: Storage,
        *,
        folded: Sequence[str],
        period: Callable[[Any], str],
        table: Callable[[Campaign], Campaign] = lambda campaign: campaign,
    ) -> None:
        self._campaigns, self._table = campaigns, table
        self._viewer, self._scope = panel.viewer, panel
        self._asked: tuple[Campaign, Aside, str, Question] | None = None
        self.stage = stage(self._showing, panel, storage, folded=folded, period=period)

    def _question(self, campaign: Campaign, scene: FightScene) -> Question:
        """One drawing asks for it many times."""
        aside, ahead = self._campaigns.aside, self.stage.ahead
        if not (self._asked and self._asked[0] is campaign and self._asked[1:3] == (aside, ahead)):
            question = question_for(self._viewer, campaign.party, scene, aside, ahead)
            self._asked = campaign, aside, ahead, question
        return self._asked[3]

    def _in_play(self) -> tuple[Campaign, FightScene]:
        if not ((campaign := self._campaigns.current) and (scene := campaign.scene)):
            raise RulesError("the_fight", "is over, so nothing was changed.")
        return campaign, scene

    def _showing(self) -> Showing:
        campaign, scene = self._in_play()
        cast = stakes.cast if (stakes := scene.fight.position.stakes) else {}

        def looks() -> dict[str, Look]:
            own = member_looks(campaign.party.members)
            return {name: own.get(each.id) or member_look(each) for name, each in cast.items()}

        table, question = self._table(campaign), self._question(campaign, scene)
        players = self._scope.alike.part(
            "players", [campaign], lambda: _players(campaign.party, cast)
        )
        return Showing(
            scene,
            question.id,
            looks,
            table.skill,
            players,
            table.odds_style,
            self._campaigns.game,
            campaign.party,
            question,
        )

    def _label(self, question: Question, answers: Answers) -> str:
        """For Undo. It names nothing that lay face down."""
        decision = question.fight.pending
        if not (answers and decision) or (question.turn and self._campaigns.aside.held):
            return "The round's choices"
        if decision.deal:
            is_undone = str(answers[0]).startswith(TAKE_BACK)
            return "Taking a card back" if is_undone else "The last draw"
        labels = {o.key: "The last play" if o.cards else o.label for o in decision.options}
        return labels.get(str(answers[0]), "The last roll")

    def answer(self, answers: Answers, began_at: int | None = None) -> bool:
        """Whether the fight on show took them. If not, the stage says why."""
        campaigns, (campaign, scene) = self._campaigns, self._in_play()
        question = self._question(campaign, scene)

        def reply(now: Campaign) -> tuple[Campaign, Aside]:
            return replied(self._viewer, now, campaigns.aside, question, answers, began_at)

        def move(now: Campaign) -> Campaign:
            if now.fight is not scene.fight:
                raise RulesError("fight", "has moved on in another tab.")
            return after if now is campaign else reply(now)[0]

        try:
            after, aside = reply(campaign)
            if after is campaign:
                campaigns.set_aside(aside)
            else:
                campaigns.change(move, self._label(question, answers), aside=aside)
        except RulesError as error:
            self.stage.refuse(error)
            return False
        self.stage.clear()
        return True

    def turn_over(self) -> None:
        """The last one who was still choosing may have been taken out of the fight."""
        if self._campaigns.aside.held and (campaign := self._campaigns.current) and campaign.fight:
            self.answer(())
