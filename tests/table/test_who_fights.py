"""Who goes into a fight at the table, and on which side."""

import pytest

from rules_lib import RulesError, opkrpg
from rules_lib.games import GAMES
from rules_lib.widgets.opkrpg import TablePanel
from rules_lib.widgets.table.host import first_party
from tests.backstage import campaigns_of, host_of
from tests.driver import finished, open_tab, press, text, tick, within
from tests.tables import (
    WITH_FIGHTS,
    campaign,
    game_of,
    open_the_tools,
    play_on,
    start_a_fight,
    started,
)

every_table = pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)


def four_teams(kind, workspace):
    """Four who can each be ticked, and the campaigns. The last of them has yet to join."""
    game = GAMES[game_of(kind)]
    first_two = (list(host_of(kind).ready_made(game.rulings()).values())[:2] for _ in range(2))
    teams = [game.party(each).members for pair in first_two for each in pair]
    (campaigns := workspace.campaigns(game)).start(sheets=[m for team in teams[:3] for m in team])
    return campaigns, teams


def benched(party, team):
    return party.changed(team[0], benched=True)


def joined(party, team):
    for each in team:
        party = party.joined(each)
    return party


def leaders_in(fight, teams):
    fighting = {each.id for each in fight.position.stakes.cast.values()}
    return [team[0].id in fighting for team in teams]


@every_table
def test_a_tick_changes_only_its_own_member(kind, workspace):
    campaigns, teams = four_teams(kind, workspace)
    tick(panel := open_the_tools(kind()), panel.party.name(teams[0][0]), on=False)
    campaigns.change_party(lambda party: joined(benched(party, teams[1]), teams[3]))
    assert leaders_in(start_a_fight(panel), teams) == [False, False, True, True]


@every_table
def test_a_later_fight_brings_the_party_as_it_then_is(kind, workspace):
    campaigns, teams = four_teams(kind, workspace)
    campaigns.change_party(lambda party: benched(party, teams[1]))
    tick(panel := open_the_tools(kind()), panel.party.name(teams[0][0]), on=False)
    tick(panel, panel.party.name(teams[1][0]))
    assert leaders_in(start_a_fight(panel), teams) == [False, True, True, False]
    open_tab(panel, "End it")
    press(panel, "Fled")
    press(panel, "Carry on")
    campaigns.change_party(lambda party: joined(benched(party, teams[2]), teams[3]))
    assert leaders_in(start_a_fight(panel), teams) == [True, False, False, True]


def test_two_of_your_own_duel_and_both_keep_their_damage(workspace):
    panel = started(TablePanel)
    juniper, _, bo, _ = panel.party.members
    workspace.campaigns(GAMES["opkrpg"]).change_party(
        lambda party: party.hurt(juniper, 3).hurt(bo, 7)
    )
    open_tab(panel, "Duel")
    press(within(panel, "Or duel one of your own"), "Bo")
    scene = campaign(panel).scene
    assert [(f.name, f.total) for f in scene.fight.board.fighters] == [("Juniper", 3), ("Bo", 7)]
    assert (scene.fight.board.street_fight, scene.computer) == (False, ())
    play_on(panel)
    after, ended = campaign(panel), campaign(panel).scene.fight.board.fighters
    kept = [after.party.member(each) for each in (juniper, bo)]
    assert [each.wounds for each in kept] == [each.total for each in ended] != [3, 7]
    assert [not after.party.can_fight(m) for m in kept] == [not f.standing for f in ended]
    assert after.results == ()


@every_table
def test_a_member_among_the_foes_fights_only_there_and_keeps_its_wounds(kind):
    game = GAMES[game_of(kind)]
    party = game.party(first_party(host_of(kind), game.rulings()))
    rival = party.members[-1]
    party = party.hurt(rival, 1)
    fight = party.fight([rival], seed=1)
    ours, theirs = ([f.id for f in side.fighters] for side in fight.view().sides)
    assert (theirs, party.name(rival) in ours) == ([party.name(rival)], False)
    fight = fight.overrule("hurt", theirs[0], amount=1).overrule("hurt", ours[0], amount=1)
    after = party.after(fight.overrule("end"))
    assert (after.member(rival).wounds, sum(each.wounds for each in after.members)) == (2, 3)
    with pytest.raises(RulesError, match=f"{party.name(rival)} cannot fight on both sides"):
        party.fight([rival], who=[rival])


def test_one_who_has_passed_out_cannot_be_duelled():
    party = opkrpg.Party([opkrpg.Fighter(name="Ann"), opkrpg.Fighter(name="Bo")])
    party = party.hurt(party.members[1], 900)
    with pytest.raises(RulesError, match="Bo has passed out"):
        party.fight([party.members[1]])


@every_table
def test_foes_that_were_picked_are_withdrawn_when_nobody_can_fight(kind):
    panel = finished(started(kind))
    assert "Newcomers win" in text(within(panel, "Scene"))
    for each in panel.party.members:
        campaigns_of(panel).change_party(lambda party, each=each: benched(party, [each]))
    assert "Newcomers win" not in text(within(finished(panel), "Scene"))
