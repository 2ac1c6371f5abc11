"""What players do with their teams. Each gives the next party, with a line in its journal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from ..text.checks import RulesError
from ..text.words import listed
from .members import Member, new_id
from .names import is_the_game_masters, likeness
from .party import AnyParty
from .players import MOST_PLAYERS, Player
from .seating import seated

Who = Member[Any] | str


def with_seat_for(party: AnyParty, player: Player) -> AnyParty:
    """For one whose team is about to join. It writes no line."""
    if len(party.players) == MOST_PLAYERS:
        raise RulesError("table", f"has room for {MOST_PLAYERS} players, and every seat is taken.")
    return replace(party, players=[*party.players, player])


def with_player(
    party: AnyParty, team: Sequence[object], *, name: str = "", picture: str = ""
) -> AnyParty:
    """`team` is their members or sheets. Any trainer comes first, and has the `picture` too."""
    if not team:
        raise RulesError("player", "needs someone to play.")
    player, journal = Player(new_id(), name, picture), party.journal
    party = with_seat_for(party, player)
    for each in team:
        party = party.joined(each)
        party = _moved(party, party.members[-1], player)
    if picture and (trainer := party.trainer_of(player)) and not trainer.picture:
        party = party.changed(trainer, picture=picture)
    called = party.player_names[player.id]
    others = [party.name(each) for each in party.team(player) if party.name(each) != called]
    line = f"{called} joins, with {listed(others)}." if others else f"{called} joins."
    return replace(party, journal=journal).told(line)


def check_name_is_free(party: AnyParty, name: str, player: Player | None = None) -> None:
    """Two children of one name could not tell their teams apart. A `player` may keep their own."""
    if is_the_game_masters(name):
        raise RulesError("That name", "is for whoever runs the game. Choose another.")
    for id, taken in party.player_names.items():
        if likeness(taken) == likeness(name) and not (player and player.id == id):
            raise RulesError(taken, "is at the table already. Add an initial, or use a nickname.")


def _moved(party: AnyParty, member: Member[Any], player: Player) -> AnyParty:
    return party.changed(member, **vars(party.placed(member, player)))


def with_team(party: AnyParty, sheets: Sequence[object]) -> AnyParty:
    """Any trainers share them out. With none, they are one new player's, and fill only one seat."""
    if any(map(party.is_trainer, party.members)) or len(party.players) == MOST_PLAYERS:
        return reduce(type(party).joined, sheets, party)
    return with_player(party, sheets)


def without_player(party: AnyParty, player: Player | str) -> AnyParty:
    """Their whole team leaves with them."""
    player, journal = party.player(player), party.journal
    line = f"{party.player_names[player.id]} leaves, with their team."
    for each in party.team(player):
        party = party.without(each)
    return seated(replace(party, journal=journal)).told(line)


def renamed(party: AnyParty, player: Player | str, name: str) -> AnyParty:
    """A character who was given the player's own name is renamed with them."""
    old = party.player(player)
    after = _changed(party, old, name=name)
    for each in party.team(old) if old.name and name else ():
        if getattr(each.sheet, "name", None) == old.name:
            after = after.changed(each, sheet=replace(each.sheet, name=name))
    was, now = (each.player_names[old.id] for each in (party, after))
    return after.told(f"{was} now goes by {now}.") if was != now else after


def pictured(party: AnyParty, player: Player | str, picture: str) -> AnyParty:
    """Their trainer has it too."""
    player = party.player(player)
    if trainer := party.trainer_of(player):
        party = party.changed(trainer, picture=picture)
    party = _changed(party, player, picture=picture)
    return party.told(f"{party.player_names[player.id]} has a new picture.")


def _changed(party: AnyParty, player: Player, **changes: str) -> AnyParty:
    players = [replace(p, **changes) if p.id == player.id else p for p in party.players]
    return replace(party, players=players)


def given_to(party: AnyParty, who: Who, player: Player | str) -> AnyParty:
    """A player who gives away their last member leaves the table."""
    member, player = party.member(who), party.player(player)
    if member.player == player.id:
        raise RulesError(party.name(member), "is in that team already.")
    followers = [m for m in party.members if m.owner == member.id and m.player == member.player]
    for each in (member, *followers):
        party = _moved(party, replace(each, benched=False), player)
    line = f"{party.name(member)} joins {party.player_names[player.id]}'s team."
    return seated(_with_a_lead_after(party, member)).told(line)


def without_member(party: AnyParty, who: Who) -> AnyParty:
    return _with_a_lead_after(party.without(who), party.member(who))


def _with_a_lead_after(party: AnyParty, gone: Member[Any]) -> AnyParty:
    """The first in reserve takes over from a lead who has left the team."""
    rest = [m for m in party.members if m.player == gone.player and not party.is_trainer(m)]
    led = gone.player and not (gone.benched or party.is_trainer(gone))
    if led and rest and all(each.benched for each in rest):
        return party.changed(rest[0], benched=False)
    return party


def led_by(party: AnyParty, who: Who) -> AnyParty:
    """That one goes into fights first. Whoever there is no more room for waits in reserve."""
    lead = party.member(who)
    if party.is_trainer(lead):
        raise RulesError(party.name(lead), "is a trainer, and the lead is one of their Pokémon.")
    if not (player := party.player_of(lead)):
        raise RulesError(party.name(lead), "is in no player's team.")
    if party.along(player)[:1] == [lead]:  # as after a second tap
        return party
    party = _at_the_table(party, player)
    others = [each for each in party.along(player) if each.id != lead.id]
    staying = others[: party.TEAM - 1]
    for each in others[len(staying) :]:
        party = party.changed(each, benched=True)
    party = party.changed(lead, benched=False)
    if staying:
        members = [each for each in party.members if each.id != lead.id]
        members.insert(members.index(staying[0]), party.member(lead))
        party = replace(party, members=members)
    return party.told(f"{party.name(lead)} leads {party.player_names[player.id]}'s team.")


def _at_the_table(party: AnyParty, player: Player) -> AnyParty:
    """With their trainer along, if they were sitting out."""
    trainer = party.trainer_of(player)
    return party.changed(trainer, benched=False) if trainer and party.is_away(player) else party


def sat_out(party: AnyParty, player: Player | str) -> AnyParty:
    """For one who is not here today. Their team stays out of fights, and gains nothing."""
    player = party.player(player)
    # Those who were along go to the front of the team, so that it is they who come back.
    team = iter(sorted(party.team(player), key=lambda each: each.benched))
    away = [
        replace(next(team), benched=True) if m.player == player.id else m for m in party.members
    ]
    after, name = replace(party, members=away), party.player_names[player.id]
    if after.player_names[player.id] != name:
        after = _changed(after, player, name=name)
    return after.told(f"{name} sits out.")


def back_in(party: AnyParty, player: Player | str) -> AnyParty:
    """They come back with the first of their team."""
    player = party.player(player)
    first = min(party.team(player), key=lambda each: not party.is_trainer(each))
    party = party.changed(first, benched=False)
    for each in party.team(player):
        if party.has_room(player, each):
            party = party.changed(each, benched=False)
    return party.told(f"{party.player_names[player.id]} is back.")
