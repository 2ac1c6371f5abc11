"""A campaign's fight, on stage. The table and the chapters both play by it."""

from collections.abc import Callable, Sequence
from typing import Any

from rules_lib.engine.parties.fighting import Cast
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.deals import TAKE_BACK
from rules_lib.play.scenes import answered
from rules_lib.store.campaign import Campaign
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
        self.stage = stage(self._showing, panel, storage, folded=folded, period=period)

    def _showing(self) -> Showing:
        if not ((campaign := self._campaigns.current) and (scene := campaign.scene)):
            raise RulesError("the_fight", "is over, so nothing was changed.")
        cast = stakes.cast if (stakes := scene.fight.position.stakes) else {}

        def looks() -> dict[str, Look]:
            own = member_looks(campaign.party.members)
            return {name: own.get(each.id) or member_look(each) for name, each in cast.items()}

        asked, table = str(self._campaigns.revision), self._table(campaign)
        players = _players(campaign.party, cast)
        game = self._campaigns.game
        return Showing(
            scene, asked, looks, table.skill, players, table.odds_style, game, campaign.party
        )

    def answer(self, answers: Answers, began_at: int | None = None) -> bool:
        """Whether the fight on show took them. If not, the stage says why."""
        scene = self._showing().now
        options = scene.fight.pending.options if scene.fight.pending else ()
        labels = {each.key: "The last play" if each.cards else each.label for each in options}
        if scene.fight.pending and scene.fight.pending.deal:
            undone = str(answers[0]).startswith(TAKE_BACK)
            labels = {str(answers[0]): "Taking a card back" if undone else "The last draw"}

        def move(now: Campaign) -> Campaign:
            if now.fight is not scene.fight:
                raise RulesError("fight", "has moved on in another tab.")
            return answered(now, answers, began_at)

        try:
            self._campaigns.change(move, labels.get(str(answers[0]), "The last roll"))
        except RulesError as error:
            self.stage.refuse(error)
            return False
        self.stage.clear()
        return True
