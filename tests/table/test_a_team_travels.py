"""A player's whole team goes as one link, and comes back with its changes."""

from dataclasses import replace

import pytest

from rules_lib.engine.parties import teams
from rules_lib.engine.parties.members import Member
from rules_lib.play.scenes import overruled
from rules_lib.play.sending import Packer
from rules_lib.poketopia import Pokemon
from rules_lib.store.codes import MARK, write_code
from rules_lib.store.parcels import write_parcel
from rules_lib.widgets import poketopia
from rules_lib.widgets.table import qr
from tests.backstage import campaigns_of
from tests.driver import labels, press, within
from tests.table.devices import device, paste, take, ways_to_take
from tests.table.test_players import line_ups
from tests.tables import TABLES, campaign, start_a_fight

CATCHES = ["Zubat", "Pidgey", "Oddish", "Geodude", "Abra"]
ADDRESS = "https://a-long-user-name.github.io/tall-grass/book/mystery-dungeon/table.html"


def team_link(panel, seat=0):
    campaigns = campaigns_of(panel)
    packer = Packer(campaigns.game, campaign(panel), campaigns.writer, campaigns.revision)
    parcel = packer.parcel("team", panel.party.players[seat].id)
    return ADDRESS + MARK + write_code(write_parcel(campaigns.game, parcel))


def send(giver, taker):
    asked = paste(taker, team_link(giver))
    take(taker)
    return asked


def do(panel, deed):
    campaigns_of(panel).change_party(deed)


def catch(panel, *species):
    for each in species:
        do(panel, lambda p, s=each: p.with_catch(Member(s, Pokemon(species=s)), p.members[0]))


def club_and_home():
    club, home = device(poketopia.TablePanel, playing=True), device(poketopia.TablePanel)
    catch(club, "Zubat"), send(club, home)
    return club, home


@pytest.mark.parametrize("kind", TABLES)
def test_a_team_arrives_whole_as_one_player(kind):
    club, home = device(kind, playing=True), device(kind)
    name = next(iter(club.party.player_names.values()))
    assert send(club, home) == f"Start a campaign with {name}'s team?"
    assert list(home.party.members) == club.party.team(club.party.players[0])
    assert line_ups(home.party) == {name: line_ups(club.party)[name]}
    assert "You already have" in paste(club, team_link(home))


@pytest.mark.parametrize("kind", TABLES)
def test_a_trainer_with_six_pokemon_or_an_explorer_fits_a_qr_code(kind):
    club = device(kind, playing=True)
    party = club.party
    if party.is_trainer(party.members[0]):
        for each in type(party)(CATCHES).members:
            do(club, lambda now, m=each: now.with_catch(m, now.members[0]))
        for each in filter(party.meter, party.members):
            do(club, lambda now, m=each: now.hurt(m, 1))
    assert len(team_link(club)) <= qr.LONGEST


def test_what_was_won_at_home_and_at_the_club_is_all_kept():
    club, home = club_and_home()
    do(club, lambda party: party.awarded(2, "Zubat")), catch(club, "Onix")
    do(home, lambda party: party.awarded(3, "Zubat")), catch(home, "Abra")
    assert "Put the changes together?" in send(home, club)
    assert club.party.member("Zubat").sheet.xp == 5
    assert next(iter(line_ups(club.party).values()))[2:] == ["(Zubat)", "(Onix)", "(Abra)"]
    assert len(club.party.players) == 2
    assert "newer copy" in send(club, home)
    assert set(home.party.names) >= {"Zubat", "Onix", "Abra"}


def test_a_stale_member_does_not_come_back_with_a_newer_team():
    club, home = club_and_home()
    do(club, lambda party: party.awarded(2, "Zubat"))
    assert "older copy" in paste(club, team_link(home))
    catch(home, "Abra"), send(home, club)
    assert (club.party.member("Zubat").sheet.xp, club.party.name("Abra")) == (2, "Abra")


def test_a_clash_names_its_member():
    club, home = club_and_home()
    for panel, name in ((club, "Flap"), (home, "Fang")):
        sheet = replace(panel.party.member("Zubat").sheet, name=name)
        do(panel, lambda party, sheet=sheet: party.changed("Zubat", sheet=sheet).told("Named."))
    paste(club, team_link(home))
    clash = within(club, "Flap – Name: which is right?")
    assert labels(clash) == ["Mine – Flap", "Theirs – Fang"]
    press(club, "Theirs – Fang"), take(club)
    assert club.party.name("Zubat") == "Fang"


def test_a_team_sent_in_mid_fight_has_its_wounds():
    club, home = device(poketopia.TablePanel, playing=True), device(poketopia.TablePanel)
    start_a_fight(club)
    lead = club.party.name(club.party.members[1])
    campaigns_of(club).change(lambda c: overruled(c, lambda f: f.overrule("hurt", lead, amount=1)))
    (before,) = (f for f in campaign(club).fight.view().sides[0].fighters if f.name == lead)
    send(club, home)
    assert home.party.members[1].wounds == before.full - before.left > 0


def test_a_seventh_player_is_turned_away_with_the_reason():
    club, visitor = (device(poketopia.TablePanel, playing=True) for _ in range(2))
    for each in CATCHES[:4]:
        do(club, lambda party, each=each: teams.with_player(party, [each]))
    assert "room for 6 players" in paste(club, team_link(visitor))
    assert not ways_to_take(club)
