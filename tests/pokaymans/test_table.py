"""The table and the chapters, with a real party, and the game master's hand on a trip."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.pokaymans import Party, Pokemon
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.store.campaign import CampaignWriter, FightScene
from rules_lib.store.lasting import FileStorage
from rules_lib.widgets import pokaymans
from rules_lib.widgets.pokaymans import TablePanel
from rules_lib.widgets.saves import export, restore
from tests.backstage import campaigns_of, game_for, put_in_play
from tests.driver import choose, fill, open_tab, press, press_twice, said, tick
from tests.events import events_of
from tests.fights import keys
from tests.pokaymans.table import assert_every_card_is_in_one_place
from tests.table.test_overruling import touched
from tests.tables import campaign, do, play_on, show, show_player, start_a_fight, started


def sheets(panel):
    return [each.sheet for each in campaign(panel).party.members]


@pytest.mark.parametrize("seed", range(30))
def test_any_touch_at_any_moment_leaves_every_card_and_member_in_place(seed):
    chance, now = Random(seed), campaign(started(TablePanel))
    abra, zubat = Pokemon(species="Abra"), Pokemon(species="Zubat")
    party = Party([*now.party.members, abra, TRAINERS["Wren"], zubat, TRAINERS["Mira"], abra])
    now, real = replace(now, party=party, real_dice=seed % 2 == 1), seed % 2 == 1
    start, foes = (
        (party.trip, [zubat]) if seed % 3 else (party.fight, [TRAINERS["Zed"], abra, abra])
    )
    fight = start(foes, seed=seed, real_cards=real)
    for _ in range(150):
        if not fight.pending:
            break
        before = events_of(fight)
        if chance.random() < 0.85:
            fight = fight.choose(chance.choice(keys(fight)))
        else:
            with suppress(RulesError):
                fight = touched(TablePanel, now, fight, chance)[2]
        assert events_of(fight)[: len(before)] == before
        assert_every_card_is_in_one_place(fight)
    writer = CampaignWriter(game_for(TablePanel))
    again = writer.read(now.id, writer.write(replace(now, scene=FightScene(fight))), ()).scene.fight
    assert (again.view(0), again.pending) == (fight.view(0), fight.pending)
    over = fight.overrule("end") if fight.pending and seed % 5 else fight.play_out()
    catches = sum(event.kind == "catch" for event in events_of(over))
    assert len(party.after(over).members) == len(party.members) + catches


def test_a_trip_at_the_table_is_played_to_its_end_and_settled():
    before = (panel := started(TablePanel)).party
    do(panel, "scene", "Explore", "Begin the trip")
    play_on(panel)
    settled = before.after(campaign(panel).scene.fight)
    assert replace(panel.party, journal=settled.journal) == settled != before
    story = [each.text for each in settled.journal if not each.minor]
    assert [each.text for each in panel.party.journal] == story


def test_a_trainer_who_joins_later_goes_along():
    panel = started(TablePanel)
    press(panel, "+ Add a player")
    press(panel, "Kit and Pikachu"), press(panel, "Done adding players")
    assert start_a_fight(panel).view().sides[0].name == "Juno, Ivo and Kit"


def test_a_badge_takes_real_cards_for_each_pokemon_in_turn():
    tick(panel := started(TablePanel), "We use real cards and coins")
    do(panel, "scene", "Badge", "Win a badge")
    for name, cards in (("Eevee", "2d 3d 5c"), ("Mareep", "3s 5s 7s")):
        assert f"{name}'s boost" in said(panel, "hint")
        fill(panel, "What did you draw?", cards)
        press(panel, "Read my cards")
    assert [each.badges for each in sheets(panel)] == [1] * 4
    assert (sheets(panel)[1].boosts["speed"], sheets(panel)[3].boosts["affect"]) == (2, 3)


def test_a_sheet_rolls_care_and_a_move_that_does_no_damage():
    tick(panel := started(TablePanel), "We use real cards and coins")
    eevee = show(panel, "Eevee")
    press(panel, re.compile("^♠"))
    fill(panel, "What did you draw?", "6s 6h")
    press(panel, "Read my cards")
    assert "It lands!" in said(panel, "outcome")  # 1 + 3 + 6 against 3 + 6
    campaigns_of(panel).change_party(lambda party: party.hurt(eevee, 60))
    show(panel, "Juno")
    do(panel, "sheet", "Care", "Eevee")
    fill(panel, "What did you draw?", "9s 8h")
    press(panel, "Read my cards")
    assert (panel.party.member(eevee).wounds, panel.party.affection(eevee)) == (15, 5)


def test_moves_are_picked_from_a_list_and_a_leader_can_be_chosen():
    panel = started(TablePanel)
    juno, _ = show(panel, "Juno"), show(panel, "Mareep")
    open_tab(panel, "Moves")
    choose(panel, "Suit", "Spades")
    do(panel, "sheet", "Moves", "Harden")
    do(panel, "sheet", "More", "Juno")
    show_player(panel, "Juno"), press(panel, "Make lead: Mareep")
    (seat, _pidgey, _raticate) = start_a_fight(panel).board.seats
    assert (seat.owner, seat.active.name, seat.active.sheet.spades.name) == (
        juno,
        "Mareep",
        "Harden",
    )


def test_an_old_growth_page_never_overwrites_a_member(tmp_path):
    def tab(kind):
        use_workspace(Workspace(FileStorage(tmp_path / "table.json")))
        return kind()

    fill(maker := tab(pokaymans.PokemonPanel), "Species", "Caterpie")
    press(maker, "Add it to my party")
    choose(old := tab(pokaymans.GrowthPanel), "From your party", "Caterpie")
    do(table := tab(TablePanel), "scene", "Badge", "Win a badge")
    show(table, "Caterpie")
    do(table, "sheet", "Grow", "Metapod")
    press(old, "Win a badge")
    fill(maker, "Nickname", "Pod")
    (sheet,) = sheets(now := tab(TablePanel))
    assert (sheet.entry.name, sheet.badges, sheet.name) == ("Metapod", 2, "Pod")
    assert any("A badge for Metapod!" in line.text for line in now.party.journal)


def test_a_second_pokemon_or_trainer_has_a_clean_sheet():
    press(panel := pokaymans.PokemonPanel(name="Sparky", boosts={"speed": 4}), "Add it to my party")
    fill(panel, "Species", "Zubat")
    press(panel, "Add it to my party")
    press(maker := pokaymans.TrainerPanel(), "Start a new one")
    press(maker, "Add it to my party")
    sparky, zubat, trainer = sheets(panel)
    assert (sparky.name, zubat) == ("Sparky", Pokemon(species="Zubat"))
    assert (trainer.name, trainer.track) == ("Trainer", 1)


@pytest.mark.parametrize(
    ("kind", "inputs"),
    [
        (pokaymans.ExplorationPanel, {"wild": ["Abra"]}),
        (
            pokaymans.BattlePanel,
            {"second": [{"wild": True, "pokemon": [{"species": "Abra"}]}]},
        ),
    ],
)
def test_a_chapter_s_catch_is_kept_once_and_its_fight_can_be_played_for_keeps(kind, inputs):
    panel = kind(**inputs)
    fights = (panel.fight.at(replace(panel.fight.position, seed=n)).play_out() for n in range(99))
    won = next(f for f in fights if any(event.kind == "catch" for event in events_of(f)))
    press_twice(put_in_play(panel, won), "Keep Abra")
    assert sheets(panel) == [Pokemon(species="Abra")]
    started(TablePanel)
    panel = kind(**inputs, id="again")
    choose(panel, "From your party", "Ivo", nth=0)
    press(panel, "Play it for keeps")
    fight = campaign(panel).fight
    assert type(fight) is type(won)
    ours = fight.view().sides[0]
    assert ours == panel.fight.view().sides[0] and "Ivo" in ours.name


def test_a_part_that_is_left_out_of_a_file_is_named():
    start_a_fight(started(TablePanel))
    file = json.loads(export())
    seat = file["campaigns"][0]["scene"]["state"]["board"]["seats"][0]
    del seat["team"][0]["sheet"]["clubs"]["name"]
    with pytest.raises(RulesError, match="clubs is missing its 'name'"):
        restore(json.dumps(file))
