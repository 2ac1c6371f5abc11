"""What players do with their teams. Each gives the next party, with a line in its journal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..text.checks import RulesError
from ..text.words import listed
from .members import Member, new_id
from .players import MOST_PLAYERS, Player
from .seating import AnyParty, seated

Who = Member[Any] | str


def with_seat_for(party: AnyParty, player: Player) -> AnyParty:
    """For one whose team is about to join. It writes no line."""
    if len(party.players) == MOST_PLAYERS:
        raise RulesError("table", f"has room for {MOST_PLAYERS} players, and every seat is taken.")
    return replace(party, players=[*party.players, player])


def with_player(
    party: AnyParty, team: Sequence[object], *, name: str = "", picture: str = ""
) -> AnyParty:
    """`team` is their members or sheets. A trainer, if they have one, comes first."""
    if not team:
        raise RulesError("player", "needs someone to play.")
    player, journal = Player(new_id(), name, picture), party.journal
    party = with_seat_for(party, player)
    for each in team:
        party = party.joined(each)
        party = _moved(party, party.members[-1], player)
    called = party.player_names[player.id]
    others = [party.name(each) for each in party.team(player) if party.name(each) != called]
    line = f"{called} joins, with {listed(others)}." if others else f"{called} joins."
    return replace(party, journal=journal).told(line)


def _moved(party: AnyParty, member: Member[Any], player: Player) -> AnyParty:
    return party.changed(member, **vars(party.placed(member, player)))


def without_player(party: AnyParty, player: Player | str) -> AnyParty:
    """Their whole team leaves with them."""
    player, journal = party.player(player), party.journal
    line = f"{party.player_names[player.id]} leaves, with their team."
    for each in party.team(player):
        party = party.without(each)
    return seated(replace(party, journal=journal)).told(line)


def renamed(party: AnyParty, player: Player | str, name: str) -> AnyParty:
    old = party.player(player)
    players = [replace(old, name=name) if each is old else each for each in party.players]
    after = replace(party, players=players)
    was, now = (each.player_names[old.id] for each in (party, after))
    return after.told(f"{was} now goes by {now}.") if was != now else after


def given_to(party: AnyParty, who: Who, player: Player | str) -> AnyParty:
    """A player who gives away their last member leaves the table."""
    member, player = party.member(who), party.player(player)
    if member.player == player.id:
        raise RulesError(party.name(member), "is in that team already.")
    followers = [m for m in party.members if m.owner == member.id and m.player == member.player]
    for each in (member, *followers):
        party = _moved(party, replace(each, benched=False), player)
    return seated(party).told(f"{party.name(member)} joins {party.player_names[player.id]}'s team.")


def led_by(party: AnyParty, who: Who) -> AnyParty:
    """That one goes into fights first. Whoever there is no more room for waits in reserve."""
    lead = party.member(who)
    if party.is_trainer(lead):
        raise RulesError(party.name(lead), "is a trainer, and the lead is one of their Pokémon.")
    if not (player := party.player_of(lead)):
        raise RulesError(party.name(lead), "is in no player's team.")
    party = _at_the_table(party, player)
    others = [each for each in party.along(player) if each.id != lead.id]
    staying, keeper = others[: party.TEAM - 1], party.keeper(lead)
    for each in others[len(staying) :]:
        party = party.changed(each, benched=True)
    party = party.changed(lead, benched=False, owner=keeper.id if keeper else "")
    if staying:
        members = [each for each in party.members if each.id != lead.id]
        members.insert(members.index(staying[0]), party.member(lead))
        party = replace(party, members=members)
    return party.told(f"{party.name(lead)} leads {party.player_names[player.id]}'s team.")


def _at_the_table(party: AnyParty, player: Player) -> AnyParty:
    """With their trainer along, if they were sitting out."""
    trainer = next(filter(party.is_trainer, party.team(player)), None)
    return party.changed(trainer, benched=False) if trainer and party.is_away(player) else party


def sat_out(party: AnyParty, player: Player | str) -> AnyParty:
    """For one who is not here today. Their team stays out of fights, and gains nothing."""
    player = party.player(player)
    away = [replace(m, benched=True) if m.player == player.id else m for m in party.members]
    return replace(party, members=away).told(f"{party.player_names[player.id]} sits out.")


def back_in(party: AnyParty, player: Player | str) -> AnyParty:
    """They come back with the first of their team."""
    player = party.player(player)
    first = min(party.team(player), key=lambda each: not party.is_trainer(each))
    party = party.changed(first, benched=False)
    for each in party.team(player):
        if party.has_room(player, each):
            party = party.changed(each, benched=False)
    return party.told(f"{party.player_names[player.id]} is back.")
