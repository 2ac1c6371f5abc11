"""Where a fight is drawn, in what order, and for whom."""

import pytest

from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.parties.teams import with_player
from rules_lib.play.viewers import BIG_SCREEN
from rules_lib.play.walks import met
from rules_lib.widgets import mystery_dungeon, opkrpg, pokaymans, poketopia
from tests.backstage import campaigns_of
from tests.driver import choose, decide, fill, press, said, select, texts
from tests.tables import campaign, do, started


def place(panel):
    return select(panel, "[data-place]")[0]["data-place"]


def order(panel, only=""):
    places = select(panel, f"[aria-label='Turn order'] li{only} > [role=img]")
    return [each["aria-label"] for each in places]


def against(kind, *foes, players=()):
    campaigns = campaigns_of(panel := kind() if players else started(kind))
    for name, species in players:
        campaigns.change_party(lambda now, n=name, s=species: with_player(now, [s], name=n))
    campaigns.change(lambda now: met(now, foes))
    return panel


@pytest.mark.parametrize(
    ("foes", "home"), [(["Magikarp"], "water"), (["Paras", "Weedle", "Weedle"], "forest")]
)
@pytest.mark.parametrize("game", [mystery_dungeon, opkrpg, pokaymans, poketopia])
def test_a_fight_is_where_its_foes_live(game, foes, home):
    assert place(against(game.TablePanel, *foes)) == home


def test_a_nickname_does_not_move_it():
    wild = {"pokemon": [{"species": "Magikarp", "name": "Caterpie"}]}
    assert place(poketopia.BattlePanel(second=wild)) == "water"


def test_an_encounter_s_own_place_comes_first_and_is_kept():
    campaigns = campaigns_of(panel := started(poketopia.TablePanel))
    fish = campaigns.game.bestiary.foe("Magikarp", 0, campaign(panel).party.rulings)
    campaigns.change(lambda now: now.keeping(FoeGroup("a", "Stranded", [fish], "desert")))
    do(panel, "scene", "Prepared", "Stranded")
    assert place(poketopia.TablePanel()) == "desert"


@pytest.mark.parametrize("kind", [poketopia.BattlePanel, mystery_dungeon.EncounterPanel])
def test_the_order_on_show_is_the_one_that_was_announced(kind):
    decide(panel := kind(), "start")
    told = next(e for e in panel.fight.log if e.events[0].kind is Fact.ORDER).steps[-1].text
    fit = [f.name for side in panel.fight.view().sides for f in side.fighters if not f.out]
    assert order(panel) == sorted(fit, key=told.rindex)
    assert order(panel, "[aria-current]") == [panel.fight.pending.fighter]


def test_where_cards_are_played_at_once_the_fastest_leader_is_first():
    panel = against(pokaymans.TablePanel, "Slowpoke", "Jolteon", players=[("Wren", "Eevee")])
    decide(panel, "start")
    assert order(panel) == ["Jolteon", "Eevee", "Slowpoke"]
    assert order(panel, "[aria-current]") == ["Eevee"]


def test_several_players_are_named_and_called_and_one_alone_is_not():
    players = [("Wren", "Pikachu"), ("Sam", "Squirtle")]
    decide(panel := against(opkrpg.TablePanel, "Zubat", players=players), "start")
    assert texts(panel, ".rules-player") == ["Wren", "Sam"]
    assert said(panel, "banner").startswith("Your turn, Wren!")
    decide(panel, "wait")
    assert said(panel, "banner").startswith("Your turn, Sam!")
    assert said(opkrpg.TablePanel(viewer=BIG_SCREEN), "banner").startswith("Sam's turn")

    decide(alone := against(pokaymans.TablePanel, "Zubat", players=players[:1]), "start")
    assert "Wren" not in said(alone, "stage")


def test_a_choice_for_the_whole_side_is_nobody_s_turn():
    panel = against(poketopia.TablePanel, "Pidgey")
    choose(panel, "Who", "Pidgey"), fill(panel, "How much HP", 9), press(panel, "Hurt")
    decide(panel, "start")
    assert said(panel, "banner") == "The battle is won. Catch a fainted Pokémon?"
