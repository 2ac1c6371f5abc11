"""The party's side of the table: everyone at a glance, a player's team, or one member's sheet."""

from collections.abc import Callable, Iterator
from typing import Any

from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import MOST_PLAYERS
from rules_lib.engine.parties.teams import led_by
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import SHEET_BOXES, Command, Unfold
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members
from rules_lib.play.scenes import fighters
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button, fold, while_open
from ..kit.controls import Scope
from ..kit.paper import printout
from ..kit.sentences import sentence
from ..kit.sheets import facts, print_button
from .appearance import appearance
from .building import BuildByHand, making
from .desk import Desk
from .editor import Editor
from .host import Activity, Host
from .joining import AddPlayer
from .overruling import health, standings
from .sender import Sender
from .teams import MakeLead, ShowMember, ShowPlayer, Teams, player_activities
from .usual import condition, membership

_CARDS = "party-cards"


class EditMember(Command):
    id: str


class FinishSheet(Command):
    """Unless it is `sure`, a sheet with new gaps in it stays open, and they are pointed out."""

    id: str
    sure: bool


class PartyPane:
    """`restart` puts the editor back on its first step."""

    def __init__(
        self,
        host: Host[Any],
        members: Members,
        panel: Scope,
        restart: Callable[[], object],
        sender: Sender,
    ) -> None:
        self._sender = sender
        self._host, self._members, self._scope, self._restart = host, members, panel, restart
        self._shown = ""  # the member whose sheet is open
        self._player = ""  # the player whose page is open, or lies behind that sheet
        self._editor: Editor | None = None
        self._adding = False
        self._printing = False
        self._newest = ""  # the last one that a maker began
        self._sheet = Desk(SHEET_BOXES, self._own_activities, members.campaigns, panel)
        self._add = Desk("add", self._ways_to_join, members.campaigns, panel)
        self._seat = self._players_desk()

    def _players_desk(self) -> Desk:
        def offer(campaign: Campaign) -> Iterator[Activity]:
            return player_activities(campaign.party, campaign.party.player(self._player))

        return Desk("player", offer, self._members.campaigns, self._scope)

    def _own_activities(self, campaign: Campaign) -> Iterator[Activity]:
        party, member = campaign.party, campaign.party.member(self._shown)
        rolls, *others = self._host.own_activities(party, member)
        yield rolls
        fighter = fighters(campaign).get(member.id)
        if campaign.fight and fighter in standings(campaign.fight):
            yield health(campaign, campaign.fight, self._host.harm, fighter)
        elif party.meter(member) or (party.STATUSES and member.statuses):
            yield condition(party, member, self._host.harm)
        yield from others
        yield appearance(party, member)
        yield membership(party, member)

    def _ways_to_join(self, campaign: Campaign) -> Iterator[Activity]:
        def begun(id: str) -> None:
            self._newest = id

        kinds = self._members.campaigns.game.kinds
        for kind, maker in self._host.makers.items():
            yield making(self._host, campaign.party, maker, kinds[kind], begun)

    def clear(self) -> None:
        for desk in (self._sheet, self._add, self._seat):
            desk.clear()

    def _show(self, id: str, *, editing: bool = False, is_new: bool = False) -> None:
        self._shown, self._editor, self._adding = id, None, False
        self._sheet = Desk(
            SHEET_BOXES, self._own_activities, self._members.campaigns, self._scope, member=id
        )
        self.clear()
        if editing and self._members.get(id):
            self._editor = Editor(self._members, id, self._host, self._scope, is_new=is_new)
            self._restart()

    def _desk(self, party: Party[Any]) -> Desk:
        """The one on show."""
        if self._shown in party.names:
            return self._sheet
        return self._seat if self._player in party.player_names else self._add

    def bookmark(self) -> Inputs:
        desk = self._sheet if self._shown else self._seat if self._player else self._add
        where = {"shown": self._shown, "editing": bool(self._editor), "adding": self._adding}
        return where | {"player": self._player, "desk": desk.bookmark()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._show(bookmark["shown"], editing=bookmark["editing"], is_new=True)
        self._adding, self._player = bookmark["adding"], bookmark["player"]
        self._desk(campaign.party).return_to(campaign, bookmark["desk"])

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        if self._editor and self._shown in campaign.party.names:
            return self._editor.enter(path, entry)
        return self._desk(campaign.party).enter(campaign, path, entry)

    def press(self, command: Command) -> bool:
        self._newest = ""
        match command:
            case Unfold(name, is_open) if name == _CARDS:
                self._printing = is_open
            case ShowMember(id) | EditMember(id):
                self._show(id, editing=isinstance(command, EditMember))
                self._player = when(id, self._player)
            case FinishSheet(id, sure):
                if sure or not (self._editor and self._members.get(id)) or self._editor.finish():
                    self._show(id)
            case ShowPlayer(id):
                self._show("")
                self._player, self._seat = id, self._players_desk()
            case MakeLead(id):
                self._members.campaigns.change_party(lambda party: led_by(party, id))
            case BuildByHand():
                self._show("")
                self._adding, self._player = True, ""
                self._add = Desk("add", self._ways_to_join, self._members.campaigns, self._scope)
            case _ if not any(desk.press(command) for desk in (self._sheet, self._add, self._seat)):
                return False
        if self._members.get(self._newest):
            self._show(self._newest, editing=True, is_new=True)
        return True

    def _everyone(self, party: Party[Any], teams: Teams) -> Html:
        viewer = self._scope.viewer
        players = sorted(party.players, key=lambda each: each.id != viewer.player)
        cards = when(players, tag("div.rules-members", map(teams.card, players)))
        others = [teams.row(each) for each in party.members if not party.player_of(each)]
        title = f"The game master's ({len(others)})"
        add = button(AddPlayer(), "+ Add a player", style="rules-small")
        by_hand = button(BuildByHand(), "Build by hand", style="rules-small")
        adding = tag("div.rules-row", when(len(party.players) < MOST_PLAYERS, add), by_hand)
        return (
            (cards or sentence("Nobody is here yet.", "rules-hint"))
            + when(others, fold(title, tag("div.rules-members", others), key="others"))
            + when(viewer.is_game_master, adding)
            + facts(self._host.holdings(party))
            + when(party.members and viewer.is_game_master, self._cards(party))
        )

    def _players_page(self, campaign: Campaign, teams: Teams, back: Html) -> Html:
        player = campaign.party.player(self._player)
        top = tag("div", back, data_key=f"player-{player.id}", data_focus=True)
        page = top + teams.page(player)
        if not self._scope.viewer.is_game_master:
            return page
        return page + self._seat.html() + self._sender.html("team", player.id)

    def _cards(self, party: Party[Any]) -> Html:
        along = [each for each in party.members if not each.benched] or party.members
        cards = (self._host.card(party, each) for each in along if self._printing)
        inside = printout(cards, self._members.campaigns.game.slug, "Print the party", shown=False)
        return fold("On paper", while_open("div", _CARDS, inside), key="paper")

    def get_ready(self, campaign: Campaign) -> None:
        if self._adding:
            self._add.get_ready(campaign)
        elif self._shown in campaign.party.names:
            if self._editor:
                self._editor.catch_up()
            elif self._scope.viewer.plays(campaign.party.member(self._shown)):
                self._sheet.get_ready(campaign)
        elif self._player in campaign.party.player_names and self._scope.viewer.is_game_master:
            self._seat.get_ready(campaign)

    def html(self, campaign: Campaign) -> Html:
        party, back = campaign.party, button(ShowMember(""), "← The party", style="rules-small")
        everyone = standings(campaign.fight) if campaign.fight else {}
        now = {id: everyone[f] for id, f in fighters(campaign).items() if f in everyone}
        if self._adding:
            return join(tag("div", back, data_key="adding", data_focus=True), self._add.html())
        teams = Teams(self._host, party, now, self._scope.viewer)
        if self._shown not in party.names:
            if self._player in party.player_names:
                return self._players_page(campaign, teams, back)
            return self._everyone(party, teams)
        if self._player in party.player_names:
            back = button(ShowPlayer(self._player), "← The team", style="rules-small")
        member = party.member(self._shown)
        glimpse = tag("div.rules-member", teams.glance(member))
        card = self._host.card(party, member)
        if self._editor:
            done = button(FinishSheet(member.id, sure=False), "Done", style="rules-small")
            keep = button(
                FinishSheet(member.id, sure=True), "Keep it as it is", style="rules-small"
            )
            top = tag("div.rules-roster", done, data_key="editing", data_focus=True)
            return top + glimpse + self._editor.html(done, keep) + card
        edit = button(EditMember(member.id), "Change the sheet", style="rules-small")
        viewer = self._scope.viewer
        edit = when(viewer.is_game_master, edit)
        return join(
            tag("div.rules-roster", back, edit, data_key=f"sheet-{member.id}", data_focus=True),
            glimpse,
            self._sheet.html(party.name(member)) if viewer.plays(member) else Html(),
            fold("The whole sheet", card + print_button(), key="card"),
            self._sender.html("member", member.id) if viewer.is_game_master else Html(),
        )
