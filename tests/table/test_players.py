"""Members belong to players, and only each player's lead goes into a fight."""

from dataclasses import replace

import pytest

from rules_lib import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.adventures.adventure import Adventure, Loot, Scene, Trial
from rules_lib.engine.adventures.evening import Evening
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties import teams
from rules_lib.engine.parties.members import Member, Wear
from rules_lib.engine.parties.relay import Relay
from rules_lib.engine.parties.seating import seated
from rules_lib.engine.solvers.work import finish
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import game_called
from rules_lib.opkrpg.party import as_fighter
from rules_lib.play.activities import Roller
from rules_lib.play.campaigns import Campaigns
from rules_lib.poketopia import Pokemon
from rules_lib.poketopia.sheets.records import blank_trainer
from rules_lib.store.campaign import Campaign
from rules_lib.store.campaigns import CampaignStore
from rules_lib.store.storage import Storage
from rules_lib.widgets.poketopia.parts import GAME
from tests.tables import TABLES, started

CLUB = {"Wren": "Pikachu", "Sam": "Squirtle", "Ivy": "Charmander", "Theo": "Budew"}
FELLED = Wear(99, (), {}, out=True)


def club(**more):
    party = poketopia.Party(**more)
    for name, starter in CLUB.items():
        party = teams.with_player(party, [blank_trainer(name), starter])
    return party


def id_of(party, name):
    return next(id for id, each in party.names.items() if each == name)


def line_ups(party):
    """Each team, with its reserves in brackets."""
    return {
        party.player_names[player.id]: [
            f"({party.name(m)})" if m.benched else party.name(m) for m in party.team(player)
        ]
        for player in party.players
    }


def ours(fight):
    return [each.name for each in fight.view().sides[0].fighters]


def with_catch(party, species, by):
    return party.with_catch(Member(species.lower(), Pokemon(species=species)), id_of(party, by))


@pytest.mark.parametrize("kind", TABLES)
def test_a_new_campaign_has_a_player_for_each_ready_made(kind):
    party = started(kind).party
    assert len(party.players) == 2
    assert [len(party.along(each)) for each in party.players] == [1, 1]
    assert all(map(party.player_of, party.members))


def test_whoever_throws_the_ball_gets_the_catch():
    party = club(bag={"Master Ball": 1})
    fight = party.fight(["Spearow"], seed=1).overrule("hurt", "Spearow", amount=99)
    while not fight.pending.question.startswith("Who throws"):
        fight = fight.choose(fight.pending.advice)
    assert [each.label for each in fight.pending.options] == list(CLUB)
    after = party.after(fight.choose("Ivy"))
    assert line_ups(after)["Ivy"] == ["Ivy", "Charmander", "(Spearow)"]
    assert "Ivy catches Spearow. It waits in reserve." in [line.text for line in after.journal]


def test_a_ball_thrown_in_mid_battle_counts_for_its_thrower():
    party = club(bag={"Master Ball": 1})
    fight = party.fight(["Metapod"], seed=2, who=[id_of(party, "Wren"), id_of(party, "Theo")])
    fight = fight.overrule("remove", "Wren").choose("start")
    fight = fight if fight.pending.fighter == "Theo" else fight.choose("defend")
    after = party.after(fight.choose("throw master").play_out())
    assert line_ups(after)["Theo"] == ["Theo", "Budew", "(Metapod)"]


def test_fights_do_not_grow_with_the_collection():
    party = first = club()
    for number, species in enumerate(["Zubat", "Pidgey", "Oddish", "Geodude", "Abra", "Onix"]):
        party = with_catch(party, species, list(CLUB)[number % 4])
    assert ours(party.fight(["Spearow"])) == ours(first.fight(["Spearow"]))
    odds = [each.forecast([["Onix"] * 6], runs=20).win for each in (party, first)]
    assert odds[0] == odds[1]


def test_a_player_changes_their_lead():
    party = teams.led_by(with_catch(club(), "Zubat", "Sam"), "zubat")
    assert line_ups(party)["Sam"] == ["Sam", "(Squirtle)", "Zubat"]
    assert party.journal[-1].text == "Zubat leads Sam's team."
    with pytest.raises(RulesError, match="Sam is a trainer"):
        teams.led_by(party, id_of(party, "Sam"))


def test_a_reserve_stands_in_until_the_lead_has_rested():
    party = with_catch(club(), "Zubat", "Sam")
    party = party.hurt(id_of(party, "Squirtle"), 99)
    assert {"Zubat", "Squirtle"} & set(ours(party.fight(["Spearow"]))) == {"Zubat"}
    assert {"Zubat", "Squirtle"} & set(ours(party.rested().fight(["Spearow"]))) == {"Squirtle"}


def test_a_player_who_sits_out_is_in_no_fight_and_comes_back():
    party = with_catch(club(), "Zubat", "Sam")
    away = teams.sat_out(party, sam := party.players[1])
    assert not {"Sam", "Squirtle", "Zubat"} & set(ours(away.fight(["Spearow"])))
    assert line_ups(teams.back_in(away, sam)) == line_ups(party)


def test_a_po_kay_mans_team_has_six_and_its_lead_goes_first():
    species = ["Eevee", "Zubat", "Pidgey", "Oddish", "Geodude", "Abra", "Onix"]
    nia = pokaymans.Trainer(name="Nia", trainer_class="breeder")
    party = teams.with_player(pokaymans.Party(), [nia, *species])
    assert line_ups(party) == {"Nia": ["Nia", *species[:6], "(Onix)"]}
    party = teams.led_by(party, id_of(party, "Onix"))
    assert ours(party.fight(["Rattata"])) == ["Onix", *species[:5]]


def test_a_table_seats_six_and_a_team_can_change_hands():
    party = teams.with_player(teams.with_player(club(), ["Eevee"], name="Jo"), ["Abra"], name="Jo")
    assert list(party.player_names.values()) == [*CLUB, "Jo 1", "Jo 2"]
    with pytest.raises(RulesError, match="room for 6 players"):
        teams.with_player(party, ["Onix"])
    party = teams.given_to(party, id_of(party, "Abra"), party.players[0])
    assert line_ups(party)["Wren"] == ["Wren", "Pikachu", "(Abra)"]
    assert party.member(id_of(party, "Abra")).owner == id_of(party, "Wren")
    party = teams.renamed(teams.without_player(party, party.players[1]), party.players[0], "Wrenna")
    assert list(party.player_names.values()) == ["Wrenna", "Ivy", "Theo", "Jo"]
    assert "Squirtle" not in party.names.values()


def test_a_campaign_from_before_there_were_players_opens_with_some():
    old = club()
    members = [replace(each, player="") for each in old.members]
    strays = ["Zubat", "Pidgey", "Oddish", "Geodude", "Abra"]
    CampaignStore(GAME, storage := Storage()).put(
        Campaign("old", "Old", poketopia.Party([*members, *strays]))
    )
    one, other = (Campaigns(GAME, storage).current.party for _ in range(2))
    assert line_ups(one) == {
        "Wren": ["Wren", "Pikachu", "(Zubat)", "(Abra)"],
        "Sam": ["Sam", "Squirtle", "(Pidgey)"],
        "Ivy": ["Ivy", "Charmander", "(Oddish)"],
        "Theo": ["Theo", "Budew", "(Geodude)"],
    }
    assert one == other


def test_explorers_are_seated_by_the_player_on_their_sheets():
    def explorer(species, player):
        return replace(mystery_dungeon.Explorer.quick(species), player=player)

    foe = mystery_dungeon.Fighter(name="Pest", hp=1)
    sheets = [explorer("Eevee", "Jo"), explorer("Abra", ""), explorer("Onix", "jo"), foe]
    party = seated(mystery_dungeon.Party(sheets))
    assert line_ups(party) == {"Jo": ["Eevee", "(Onix)"], "Abra": ["Abra"]}


def test_more_trainers_than_seats_share_them():
    party = seated(poketopia.Party([blank_trainer(name) for name in "ABCDEFG"]))
    assert line_ups(party) == {"A": ["A", "(G)"]} | {name: [name] for name in "BCDEF"}


def card_trainer(name):
    return pokaymans.Trainer(name=name, trainer_class="breeder")


def seats(fight):
    """Our side of a Po kay mans battle."""
    return {s.name: [each.name for each in s.team] for s in fight.board.seats if not s.side}


def test_a_po_kay_mans_pokemon_fights_for_its_own_players_trainer():
    party = teams.with_player(pokaymans.Party(), [card_trainer("Nia"), "Eevee"])
    party = teams.with_player(party, ["Zubat"], name="Bo")
    party = teams.led_by(party.joined(party.placed(onix(), party.players[1])), "onix")
    party = party.joined(party.placed(Member("bo", card_trainer("Bo")), party.players[1]))
    assert seats(party.fight(["Rattata"])) == {"Nia": ["Eevee"], "Bo": ["Onix", "Zubat"]}
    alone = teams.sat_out(party, party.players[0])
    assert seats(alone.fight(["Rattata"])) == {"Bo": ["Onix", "Zubat"]}


def onix():
    return Member("onix", pokaymans.Pokemon(species="Onix"))


def test_a_po_kay_mans_pokemon_that_is_along_fights_though_its_old_trainer_is_in_reserve():
    party = teams.with_player(pokaymans.Party(), [card_trainer("Nia"), "Eevee"])
    party = teams.with_player(party, [card_trainer("Bo"), "Zubat"])
    party = teams.given_to(party, id_of(party, "Bo"), party.players[0])
    assert line_ups(party) == {"Nia": ["Nia", "Eevee", "(Bo)", "Zubat"]}
    assert seats(party.fight(["Rattata"])) == {"Nia": ["Eevee", "Zubat"]}


def test_a_trainer_who_is_made_after_their_pokemon_takes_the_same_seat():
    party = seated(seated(poketopia.Party(["Eevee"])).joined(blank_trainer("Nia")))
    assert line_ups(party) == {"Nia": ["Eevee", "Nia"]}
    visitor = Member("bo", blank_trainer("Bo"), player="elsewhere")
    assert len(seated(seated(poketopia.Party(["Eevee"])).joined(visitor)).players) == 2


def test_a_reserve_takes_over_from_a_lead_who_is_given_away():
    party = with_catch(club(), "Zubat", "Sam")
    party = teams.given_to(party, id_of(party, "Squirtle"), party.players[0])
    assert line_ups(party)["Sam"] == ["Sam", "Zubat"]


def explorers(*species):
    team = [mystery_dungeon.Explorer.quick(each) for each in species]
    return teams.with_player(mystery_dungeon.Party(), team, name="Jo")


def test_removing_a_lead_does_not_leave_their_player_sitting_out():
    party = explorers("Eevee", "Abra")
    assert line_ups(teams.without_member(party, id_of(party, "Eevee"))) == {"Jo": ["Abra"]}


def test_the_stand_in_for_a_dead_lead_gets_the_prizes():
    party = explorers("Eevee", "Abra")
    party = party.left_with(id_of(party, "Eevee"), wounds=99, statuses=["dead"])
    abra, guide = party.members[1], game_called("mystery-dungeon").guide
    loot = Loot(things=["Apple"], rewards={"xp": 5})
    after = guide.looted(party.after_a_walk(), loot, Roller()).member(abra)
    assert (after.sheet.money - abra.sheet.money, after.sheet.xp) == (100, 5)
    assert "Apple" in [each.name for each in after.sheet.bag.everything]


def test_a_stand_in_takes_an_adventures_test_in_play_and_in_its_forecast():
    party = explorers("Eevee", "Abra")
    party = party.hurt(id_of(party, "Eevee"), party.meter(id_of(party, "Eevee")).full)
    guide, trial = game_called("mystery-dungeon").guide, Trial(skill="Strength", difficulty=1)
    assert list(guide.rollers(party, trial)) == [id_of(party, "Abra")]

    party = party.rested()
    story = Adventure(id="a", title="A", scenes=[Scene(id="s", title="S", trial=trial)])
    evening, verdicts = Evening(party, story, guide, 0, skill=Skill.EXPERT, luck=True), set()
    for _ in range(20):
        evening.begin()
        evening.relay.wear[id_of(party, "Eevee")] = FELLED
        finish(evening.play(None))
        verdicts.add(evening.verdicts["s"])
    assert "pass" in verdicts


def test_a_forecast_does_not_count_on_a_reserve_who_has_fainted():
    party = teams.with_player(poketopia.Party(), ["Eevee", "Abra"])
    relay = Relay(party.hurt(id_of(party, "Abra"), 99), ["Fight"], 0, skill=Skill.EXPERT)
    relay.begin()
    assert not relay.has_nobody_left
    relay.wear[id_of(party, "Eevee")] = FELLED
    assert relay.has_nobody_left


def test_a_member_with_a_damaged_player_is_refused_before_it_is_stored():
    with pytest.raises(RulesError, match="player must be 1 to 40 letters"):
        Member("a", Pokemon(species="Abra"), player="no good!")


def test_an_opkrpg_pokemon_that_joins_from_a_builder_has_its_players_trainer():
    party = teams.with_player(opkrpg.Party(), [opkrpg.Fighter(name="Bo", intelligence=44)])
    party = seated(party.joined(opkrpg.Fighter(name="Abra", level=5)))
    assert [as_fighter(party, each).trainer_intelligence for each in party.members] == [0, 44]


def test_a_pasted_team_takes_one_seat_or_is_shared_among_the_trainers():
    pasted = ["Eevee", "Abra", "Onix"]
    assert line_ups(seated(teams.with_team(poketopia.Party(), pasted))) == {
        "Eevee": ["Eevee", "(Abra)", "(Onix)"]
    }
    assert list(line_ups(seated(teams.with_team(club(), pasted)))) == list(CLUB)
