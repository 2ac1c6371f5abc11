"""The party's side of the table: everyone at a glance, one member's sheet, or adding someone."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any

from rules_lib.engine.fights.views import Standing
from rules_lib.engine.parties.members import Member, Meter
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import SHEET_BOXES, Command, Look, Unfold
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members
from rules_lib.play.scenes import fighters
from rules_lib.store.campaign import Campaign

from ..fights.arena import meter_html, notes_html
from ..kit.buttons import button, fold, while_open
from ..kit.controls import Scope
from ..kit.looks import member_look, member_looks
from ..kit.paper import printout
from ..kit.sentences import sentence
from ..kit.sheets import facts, print_button
from ..kit.tokens import token
from .appearance import appearance
from .desk import Desk
from .editor import Editor
from .host import Activity, Host, Maker
from .overruling import health, standings
from .sender import Sender
from .usual import condition, giving, membership

_READY, _CARDS, _BENCH = "Ready-made", "party-cards", "party-bench"


class ShowMember(Look):
    """With no `id`, the whole party is shown."""

    id: str


class EditMember(Command):
    id: str


class AddSomeone(Command):
    pass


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
        self._editor: Editor | None = None
        self._adding = False
        self._unfolded: set[str] = set()
        self._newest = ""  # the last one that a maker began
        self._sheet = Desk(SHEET_BOXES, self._own_activities, members.campaigns, panel)
        self._add = Desk("add", self._ways_to_join, members.campaigns, panel)

    def _own_activities(self, campaign: Campaign) -> Iterator[Activity]:
        party, member = campaign.party, campaign.party.member(self._shown)
        rolls, *others = self._host.own_activities(party, member)
        yield rolls
        if not self._scope.viewer.is_game_master:
            yield appearance(party, member)
            return
        fighter = fighters(campaign).get(member.id)
        if campaign.fight and fighter in standings(campaign.fight):
            yield health(campaign, campaign.fight, self._host.harm, fighter)
        elif party.meter(member) or (party.STATUSES and member.statuses):
            yield condition(party, member, self._host.harm)
        yield from others
        yield appearance(party, member)
        yield membership(party, member, self._host.can_own(party, member))

    def _ways_to_join(self, campaign: Campaign) -> Iterator[Activity]:
        party = campaign.party

        def making(maker: Maker) -> Activity:
            def begin(asked: Inputs) -> Party[Any]:
                after = party.joined(maker.begin(asked, party.rulings))
                self._newest = after.members[-1].id
                return after

            return Activity(
                maker.label,
                lambda asked: [Deed("Make it", giving(begin, asked), primary=True)],
                maker.start,
            )

        def ready_made(_asked: Inputs) -> Iterator[Deed]:
            for label, sheets in self._host.ready_made(party.rulings).items():
                yield Deed(label, giving(reduce, Party.joined, sheets, party))

        yield from map(making, self._host.makers.values())
        yield Activity(_READY, ready_made)

    def clear(self) -> None:
        self._sheet.clear()
        self._add.clear()

    def _show(self, id: str, *, editing: bool = False) -> None:
        self._shown, self._editor, self._adding = id, None, False
        self._sheet = Desk(
            SHEET_BOXES, self._own_activities, self._members.campaigns, self._scope, member=id
        )
        self.clear()
        if editing and (member := self._members.get(id)):
            maker = self._host.makers[self._members.kind(member)]
            self._editor = Editor(self._members, id, maker, self._scope)
            self._restart()

    def bookmark(self) -> Inputs:
        desk = self._sheet if self._shown else self._add
        where = {"shown": self._shown, "editing": bool(self._editor), "adding": self._adding}
        return where | {"desk": desk.bookmark()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._show(bookmark["shown"], editing=bookmark["editing"])
        self._adding = bookmark["adding"]
        (self._sheet if self._shown else self._add).return_to(campaign, bookmark["desk"])

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        if self._shown not in campaign.party.names:
            return self._add.enter(campaign, path, entry)
        return (
            self._editor.enter(path, entry)
            if self._editor
            else self._sheet.enter(campaign, path, entry)
        )

    def press(self, command: Command) -> bool:
        self._newest = ""
        match command:
            case Unfold(name, is_open) if name in (_CARDS, _BENCH):
                self._unfolded = self._unfolded | {name} if is_open else self._unfolded - {name}
            case ShowMember(id) | EditMember(id):
                self._show(id, editing=isinstance(command, EditMember))
            case AddSomeone():
                self._show("")
                self._adding = True
            case _ if not (self._sheet.press(command) or self._add.press(command)):
                return False
        if self._members.get(self._newest):
            self._show(self._newest, editing=True)
        return True

    def _glance(self, party: Party[Any], member: Member[object], now: Standing | None) -> Html:
        """In a fight, it is as the fight has it."""
        meter = Meter(now.meter, now.left, now.full) if now else party.meter(member)
        notes = now.notes if now else [party.STATUSES.get(s, s) for s in member.statuses]
        owner = when(member.owner in party.names, f" · with {party.names.get(member.owner)}")
        about = join(self._host.about(party, member), owner)
        health = join(tag("span", meter.text), meter_html(meter)) if meter else Html()
        name = tag("strong", party.names[member.id])
        hint = tag("span.rules-hint", notes_html(notes), about)
        return tag("span.rules-glance", name, " ", health, hint)

    def _everyone(self, campaign: Campaign, now: dict[str, Standing]) -> Html:
        party, looks = campaign.party, member_looks(campaign.party.members)

        def rows(*, benched: bool) -> Html:
            drawn = join(
                tag(
                    "button.rules-member",
                    token(looks[each.id]),
                    self._glance(party, each, now.get(each.id)),
                    data_press=ShowMember(each.id),
                )
                for each in party.members
                if each.benched == benched
            )
            return when(drawn, tag("div.rules-members", drawn))

        bench = while_open(
            "div", _BENCH, rows(benched=True) if _BENCH in self._unfolded else Html()
        )
        add = button(AddSomeone(), "+ Add someone", style="rules-small")
        benched = sum(each.benched for each in party.members)
        return (
            (rows(benched=False) or sentence("Nobody is here yet.", "rules-hint"))
            + when(benched, fold(f"On the bench ({benched})", bench, key="bench"))
            + when(self._scope.viewer.is_game_master, add)
            + facts(self._host.holdings(party))
            + when(party.members, self._cards(party))
        )

    def _cards(self, party: Party[Any]) -> Html:
        along = [each for each in party.members if not each.benched] or party.members
        cards = (self._host.card(party, each) for each in along if _CARDS in self._unfolded)
        inside = printout(cards, self._members.campaigns.game.slug, "Print the party", shown=False)
        return fold("On paper", while_open("div", _CARDS, inside), key="paper")

    def get_ready(self, campaign: Campaign) -> None:
        if self._adding:
            self._add.get_ready(campaign)
        elif self._shown in campaign.party.names:
            if self._editor:
                self._editor.catch_up()
            else:
                self._sheet.get_ready(campaign)

    def html(self, campaign: Campaign) -> Html:
        party, back = campaign.party, button(ShowMember(""), "← The party", style="rules-small")
        everyone = standings(campaign.fight) if campaign.fight else {}
        now = {id: everyone[f] for id, f in fighters(campaign).items() if f in everyone}
        if self._adding:
            return join(tag("div", back, data_key="adding", data_focus=True), self._add.html())
        if self._shown not in party.names:
            return self._everyone(campaign, now)
        member = party.member(self._shown)
        inside = self._glance(party, member, now.get(member.id))
        glimpse = tag("div.rules-member", token(member_look(member, party.members)), inside)
        card = self._host.card(party, member)
        if self._editor:
            done = button(ShowMember(member.id), "Done", style="rules-small")
            top = tag("div.rules-roster", done, data_key="editing", data_focus=True)
            return top + glimpse + self._editor.html(done) + card
        edit = button(EditMember(member.id), "Change the sheet", style="rules-small")
        viewer = self._scope.viewer
        edit = when(viewer.is_game_master, edit)
        return join(
            tag("div.rules-roster", back, edit, data_key=f"sheet-{member.id}", data_focus=True),
            glimpse,
            self._sheet.html(party.name(member)) if viewer.plays(member.id) else Html(),
            fold("The whole sheet", card + print_button(), key="card"),
            self._sender.html("member", member.id) if viewer.is_game_master else Html(),
        )
