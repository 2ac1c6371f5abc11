"""The players' teams as the Party pane draws them: all at a glance, or one on its own page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.fights.views import Standing
from rules_lib.engine.parties import teams
from rules_lib.engine.parties.members import Member, Meter
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import ForMember, Look
from rules_lib.play.form import Inputs
from rules_lib.play.viewers import Viewer
from rules_lib.store.campaign import Campaign

from ..fights.arena import meter_html, notes_html
from ..kit.controls import Name
from ..kit.gallery import Gallery
from ..kit.looks import member_looks, player_look
from ..kit.tokens import people_icons, token
from .host import Activity, Host
from .usual import giving, marked

_MOST_TOKENS = 6  # in the line that stands for a reserve


class ShowMember(Look):
    """With no `id`, the whole party is shown."""

    id: str


class ShowPlayer(Look):
    id: str


class MakeLead(ForMember):
    def is_allowed(self, campaign: Campaign | None) -> bool:
        """Only the game master brings back a player who is sitting out."""
        if not (super().is_allowed(campaign) and campaign and self.member in campaign.party.names):
            return False
        player = campaign.party.player_of(self.member)
        return bool(player and not campaign.party.is_away(player))


def player_activities(party: Party[Any], player: Player) -> Iterator[Activity]:
    """What the game master can do on a player's page."""
    name, look = party.player_names[player.id], player_look(party, player)

    def comings(_asked: Inputs) -> Iterator[Deed]:
        if party.is_away(player):
            yield Deed("Come back", giving(teams.back_in, party, player), primary=True)
        else:
            yield Deed("Sit out", giving(teams.sat_out, party, player), "the team is kept")
        yield Deed("Leave", giving(teams.without_player, party, player), "with the whole team")

    def rename(new: str) -> Party[Any]:
        teams.check_name_is_free(party, new, player)
        return teams.renamed(party, player, new)

    def names(asked: Inputs) -> Iterator[Deed]:
        yield Deed("Use this name", giving(rename, asked["name"]), primary=True)

    def pictures(asked: Inputs) -> Iterator[Deed]:
        if (picture := asked["picture"]["picture"]) not in ("", look.photo or look.icon):
            change = giving(teams.pictured, party, player, picture)
            yield Deed("Use this picture", change, primary=True)

    yield Activity("Tonight", comings)
    yield Activity("Name", names, [Name("name", "The player's name", name)])
    plain = replace(look, photo="")
    gallery = Gallery("picture", "Picture", look.photo or look.icon, people_icons(), look=plain)
    yield Activity("Picture", pictures, [gallery])


class Teams:
    """One drawing of them. `now` has each member who is in a fight, as the fight has it."""

    def __init__(
        self, host: Host[Any], party: Party[Any], now: Mapping[str, Standing], viewer: Viewer
    ) -> None:
        self._host, self._party, self._now, self._viewer = host, party, now, viewer
        self._looks = member_looks(party.members)

    def _words(self, member: Member[object]) -> Html:
        party, now = self._party, self._now.get(member.id)
        meter = Meter(now.meter, now.left, now.full) if now else party.meter(member)
        notes = now.notes if now else [party.STATUSES.get(s, s) for s in member.statuses]
        health = join(tag("span", meter.text), meter_html(meter)) if meter else Html()
        name = tag("strong", party.names[member.id])
        about = tag("span.rules-about", self._host.about(party, member))
        hint = tag("span.rules-hint", notes_html(notes), about)
        return tag("span.rules-glance", name, " ", health, hint)

    def glance(self, member: Member[object]) -> Html:
        """Its token, name and health."""
        return token(self._looks[member.id]) + self._words(member)

    def row(self, member: Member[object]) -> Html:
        return tag("button.rules-member", self.glance(member), data_press=ShowMember(member.id))

    def _line_up(self, player: Player) -> tuple[list[Member[object]], list[Member[object]]]:
        """Those who are along, with the trainer first, and then the reserve."""
        team = sorted(self._party.team(player), key=lambda each: not self._party.is_trainer(each))
        along = [each for each in team if not each.benched or each.id in self._now]
        return along, [each for each in team if each.benched and each.id not in self._now]

    def _title(self, player: Player) -> Html:
        name = tag("b", self._party.player_names[player.id])
        return token(player_look(self._party, player)) + name

    def _small_tokens(self, members: Sequence[Member[object]]) -> Html:
        return join(token(self._looks[each.id], "tiny") for each in members[:_MOST_TOKENS])

    def card(self, player: Player) -> Html:
        party, (along, reserve) = self._party, self._line_up(player)
        name = party.player_names[player.id]
        is_theirs = player.id == self._viewer.player
        state = f"{len(reserve)} in reserve" if reserve else "Your team" if is_theirs else "Team"
        state = state if along else "Sitting out"
        heading = tag(
            "button.rules-team-name",
            self._title(player),
            tag("span.rules-reserve", when(along, self._small_tokens(reserve))),
            " ",
            tag("small", state),
            data_press=ShowPlayer(player.id),
            aria_label=f"Player {name} {state}",
        )
        # The trainer's picture is in the heading, and those after the lead are drawn small.
        trainer = Html()
        if along and party.is_trainer(along[0]):
            words, press = self._words(along[0]), ShowMember(along.pop(0).id)
            trainer = tag("button.rules-member.rules-trainer", words, data_press=press)
        others = when(along[1:], tag("div.rules-others", map(self.row, along[1:])))
        inside = heading, trainer, map(self.row, along[:1]), others
        return tag(
            f"div.rules-team-card{when(is_theirs, ' rules-yours')}", inside, data_key=player.id
        )

    def _listed(self, title: str, members: Sequence[Member[object]], player: Player) -> Html:
        party, leads = self._party, self._party.along(player)[:1]
        is_busy = party.is_away(player) or any(m.id in self._now for m in party.team(player))

        def line(member: Member[object]) -> Html:
            lead = Html()
            if member in leads:
                lead = tag("span.rules-is-lead", "Lead")
            elif self._viewer.plays(member) and not (is_busy or party.is_trainer(member)):
                lead = tag(
                    "button.rules-button.rules-small",
                    "Make lead",
                    data_press=MakeLead(member.id),
                    aria_label=f"Make lead: {party.names[member.id]}",
                )
            return tag("div.rules-team-line", self.row(member), lead, data_key=member.id)

        label = tag("span.rules-label", title)
        return when(members, tag("div.rules-members", label, map(line, members), data_key=title))

    def page(self, player: Player) -> Html:
        (along, reserve), leads = self._line_up(player), self._host.leads
        rule = tag("p.rules-hint", marked(leads.evidence, leads.answer)) if leads else Html()
        return join(
            tag("p.rules-team-name", self._title(player)),
            self._listed("Going along", along, player),
            self._listed("In reserve" if along else "Sitting out", reserve, player),
            rule,
        )
