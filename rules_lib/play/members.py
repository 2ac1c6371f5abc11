"""The party in play, as a form sees it: each member's sheet as a record."""

from collections.abc import Collection
from typing import Any

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.games import GAMES, Topic
from rules_lib.store.campaign import Campaign
from rules_lib.store.storage import Storage

from .campaigns import Campaigns
from .form import Inputs
from .workspace import Workspace


class Members:
    """For a topic that is no game, or a game with no campaign, there are none."""

    def __init__(self, workspace: Workspace, topic: Topic) -> None:
        self._workspace, self._topic = workspace, topic

    @property
    def campaigns(self) -> Campaigns:
        return self._workspace.campaigns(GAMES[self._topic.slug])

    @property
    def campaign(self) -> Campaign | None:
        return self.campaigns.current if self._topic.slug in GAMES else None

    def practising_in(self, scratch: Storage) -> "Members":
        return Members(Workspace(scratch), self._topic)

    def copy_rulings(self, other: "Members") -> None:
        mine, theirs = (each._workspace.store(self._topic).changed() for each in (self, other))
        self._workspace.storage.hold(dict.fromkeys(mine) | theirs)

    def get(self, id: str) -> Member[object] | None:
        campaign = self.campaign
        return campaign.party.member(id) if campaign and id in campaign.party.names else None

    def kind(self, member: Member[object]) -> str:
        return kind_of_sheet(self.campaigns.game.kinds, member.sheet)

    def named(self, kinds: Collection[str]) -> dict[str, str]:
        """The name of each one of those kinds, by its id."""
        if not (campaign := self.campaign):
            return {}
        party = campaign.party
        return {m.id: party.names[m.id] for m in party.members if self.kind(m) in kinds}

    def record(self, member: Member[object]) -> Inputs:
        return self.campaigns.game.kinds[self.kind(member)].record(member.sheet)

    def whole_record(self, member: Member[object]) -> Inputs:
        """Parts that its sheet lacks altogether are blank."""
        return self.blank(self.kind(member)) | self.record(member)

    def blank(self, kind: str) -> Inputs:
        sheets = self.campaigns.game.kinds[kind]
        return sheets.record(sheets.blank())

    def add(self, kind: str, parts: Inputs) -> str:
        """Gives its id. Whatever the form has no part for is blank."""
        sheets, id = self.campaigns.game.kinds[kind], new_id()

        def join(party: Party[Any]) -> Party[Any]:
            sheet = sheets.make(self.blank(kind) | parts, party.rulings)
            return party.joined(Member(id, sheet, benched=sheets.benched))

        self.campaigns.change_party(join)
        return id
