"""The party in play, as a form sees it: each member's sheet as a record, to read and to change."""

from collections.abc import Collection
from typing import Any

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed, when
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

    def scratch(self) -> "Members":
        """Those of an empty workspace in memory, with the same rulings."""
        scratch = Members(Workspace(Storage()), self._topic)
        scratch.copy_rulings(self)
        return scratch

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

    def edited(
        self, member: Member[object], before: Inputs, now: Inputs, rulings: Switches
    ) -> object:
        """Its sheet, after a form of its parts has gone from `before` to `now`. Raises RulesError.

        Parts that the sheet lacks altogether, such as social stats, come in once one is touched.
        """
        kind, record = self.kind(member), self.record(member)
        lacking = (self.blank(kind).keys() - record.keys()) & now.keys()
        wanted = record.keys() | (
            lacking if any(now[k] != before.get(k) for k in lacking) else set()
        )
        parts = record | {name: part for name, part in now.items() if name in wanted}
        return self.campaigns.game.kinds[kind].make(parts, rulings)

    def add(self, kind: str, parts: Inputs) -> str:
        """Gives its id. Whatever the form has no part for is blank."""
        sheets, id = self.campaigns.game.kinds[kind], new_id()

        def join(party: Party[Any]) -> Party[Any]:
            sheet = sheets.make(self.blank(kind) | parts, party.rulings)
            return party.joined(Member(id, sheet, benched=sheets.benched))

        self.campaigns.change_party(join)
        return id

    def rewrite(self, id: str, before: Inputs, now: Inputs, *, told: str = "") -> None:
        """With nothing `told`, it is an edit by hand, and a run of those is one change."""
        what = listed([name.replace("_", " ") for name in now if now[name] != before.get(name)])
        seen = self.get(id)

        def edit(party: Party[Any]) -> Party[Any]:
            if (member := party.member(id)) is not seen:
                raise RulesError(party.name(id), "has just been changed in another tab.")
            if (sheet := self.edited(member, before, now, party.rulings)) == member.sheet:
                return party
            party = party.changed(id, sheet=sheet)
            return party.told(told or f"{party.name(id)}'s sheet is changed: {what}.")

        self.campaigns.change_party(edit, run=when(not told, f"{id} {what}"))
