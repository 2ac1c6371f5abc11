"""“Play it for keeps” moves the very fight that a chapter or checker has on show."""

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, opkrpg, pokaymans, poketopia, saves
from rules_lib.widgets.table.host import first_party
from tests.backstage import game_for, host_of
from tests.driver import choose, decide, fill, labels, press, said, tick, within
from tests.tables import TABLES, reach_for

FOR_KEEPS, PICK = "Play it for keeps", "From your party"
# Each panel, who sits in it, and which of its lists of members that is
SEATINGS = [
    (poketopia.BattlePanel, "Budew", 0),
    (poketopia.FirstEncounterPanel, "Budew", 0),
    (poketopia.CheckerPanel, "Budew", 0),
    (opkrpg.DuelPanel, "Aipom", 0),
    (opkrpg.StreetFightPanel, "Aipom", 0),
    (opkrpg.CheckerPanel, "Aipom", 0),
    (mystery_dungeon.EncounterPanel, "Puddle", 0),
    (mystery_dungeon.CheckerPanel, "Puddle", 0),
    (pokaymans.BattlePanel, "Mareep", 1),
    (pokaymans.TwinsPanel, "Mareep", 1),
    (pokaymans.CheckerPanel, "Mareep", 1),
    (pokaymans.ExplorationPanel, "Mareep", 2),
]


def campaigns_for(kind, workspace):
    game = game_for(kind)
    host = host_of(next(each for each in TABLES if game_for(each) == game))
    (campaigns := workspace.campaigns(game)).start(sheets=first_party(host, game.rulings()))
    return campaigns


def called(party, name):
    return next(each for each in party.members if party.name(each) == name)


def hurt(campaigns, name, amount):
    campaigns.change_party(lambda party: party.hurt(called(party, name), amount))


def names(fight, side):
    return [each.name for each in fight.view().sides[side].fighters]


@pytest.mark.parametrize(("kind", "name", "nth"), SEATINGS)
def test_the_table_gets_the_fight_on_show_with_its_allies_and_wounds(kind, name, nth, workspace):
    campaigns, panel = campaigns_for(kind, workspace), kind()
    size = len(names(panel.fight, 0))
    choose(panel, PICK, name, nth=nth)
    fresh = panel.fight.view()
    hurt(campaigns, name, 1)
    shown, before = panel.fight, campaigns.current.party
    assert shown.view() != fresh and f"{name} is hurt" in said(panel, "whose")
    press(panel, FOR_KEEPS)
    fight = campaigns.current.fight
    assert (fight.board, len(names(fight, 0))) == (shown.board, size)
    assert fight.forecast(runs=8) == shown.forecast(runs=8)
    after = before.after(fight.overrule("hurt", name, amount=1).overrule("end"))
    assert (called(after, name).wounds, after.names, after.bag) == (2, before.names, before.bag)


def test_darkness_and_the_bag_go_too_and_only_what_is_thrown_is_used_up(workspace):
    campaigns = campaigns_for(poketopia.CheckerPanel, workspace)
    campaigns.change_party(lambda party: party.bought("Dusk Ball", 4))
    choose(panel := poketopia.CheckerPanel(), PICK, "Budew", nth=0)
    press(panel, "Use our bag")
    assert "Use our bag" not in labels(panel)
    fill(panel, "Dusk Balls", 3)
    tick(panel, "It is dark (night, or a cave)")
    press(panel, FOR_KEEPS)
    fight, party = campaigns.current.fight, campaigns.current.party
    assert (fight.board.dark, fight.board.teams[0].balls) == (True, {"poke": 5, "dusk": 3})
    fight = fight.choose("start")
    while not (throws := [o for o in fight.pending.options if o.key.startswith("throw dusk")]):
        fight = fight.overrule("next", "Budew").overrule("skip")
    after = party.after(fight.choose(throws[0]).overrule("end"))
    assert after.bag == {"Poké Ball": 5, "Antidote": 1, "Dusk Ball": 3}


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        (opkrpg.DuelPanel, ("Juniper", 0), ("Bo", 0)),
        (poketopia.BattlePanel, ("Budew", 0), ("Growlithe", 0)),
        (pokaymans.BattlePanel, ("Mareep", 1), ("Eevee", 1)),
    ],
)
def test_members_on_both_sides_keep_their_wounds(kind, first, second, workspace):
    campaigns, panel = campaigns_for(kind, workspace), kind()
    choose(within(panel, "The first side"), PICK, first[0], nth=first[1])
    choose(within(panel, "The second side"), PICK, second[0], nth=second[1])
    press(panel, FOR_KEEPS)
    fight = campaigns.current.fight
    fight = fight.overrule("hurt", first[0], amount=1).overrule("hurt", second[0], amount=2)
    after = campaigns.current.party.after(fight.overrule("end"))
    assert [called(after, name).wounds for name, _ in (first, second)] == [1, 2]


def seated_duel(workspace):
    campaigns = campaigns_for(opkrpg.DuelPanel, workspace)
    choose(panel := opkrpg.DuelPanel(), PICK, "Bo", nth=0)
    return campaigns, panel


def test_a_fight_moves_in_mid_play_after_a_reload_and_leaves_the_chapter(workspace):
    campaigns, panel = seated_duel(workspace)
    choose(panel, "Who runs the second side?", "A person")
    decide(panel, "start")
    shown = panel.fight
    press(panel := opkrpg.DuelPanel(), FOR_KEEPS)
    scene = campaigns.current.scene
    assert (scene.fight.play_out().log, scene.computer) == (shown.play_out().log, ())
    assert (panel.fight.log, "Undo" in labels(panel)) == ((), False)


def test_a_fight_never_takes_back_what_has_befallen_a_member_since(workspace):
    campaigns, panel = seated_duel(workspace)
    decide(panel, "start")
    hurt(campaigns, "Bo", 9)
    press(panel, FOR_KEEPS)
    assert said(panel, "error") == "Bo has changed since this fight began. Start again first."
    assert not campaigns.current.fight


def test_a_member_who_is_out_has_a_stand_in_and_nothing_to_play_for(workspace):
    campaigns, panel = seated_duel(workspace)
    hurt(campaigns, "Bo", 900)
    assert "Bo is not fit to fight" in said(panel, "whose")
    assert (panel.fight.board["Bo"].total, FOR_KEEPS in labels(panel)) == (0, False)


def test_practice_changes_nothing_at_the_table(workspace):
    campaigns, panel = seated_duel(workspace)
    before = campaigns.current
    while panel.fight.pending:
        decide(panel, panel.fight.pending.advice)
    assert (campaigns.current, len(campaigns.headings())) == (before, 1)


def test_undo_never_rerolls_and_takes_back_starting_again():
    decide(panel := poketopia.BattlePanel(), "start")
    played = panel.fight.log
    press(panel, "Undo")
    decide(panel, "start")
    assert panel.fight.log == played
    press(panel, "Start again")
    tick(panel, "It is dark (night, or a cave)")
    press(panel, "Undo")
    assert (panel.fight.log, panel.fight.board.dark) == (played, False)
    press(panel, "Undo")
    assert (panel.fight.log, panel.fight.board.dark, panel.inputs["dark"]) == ((), False, False)


@pytest.mark.parametrize("kind", [kind for kind, *_ in SEATINGS if kind.__name__ != "CheckerPanel"])
def test_a_practice_fight_travels_in_a_saved_file_and_is_no_campaign(kind):
    panel = kind()
    for _ in range(2):
        reach_for(panel, panel.fight.pending)
    file = saves.export()
    assert saves.restore(file) == 0
    use_workspace(other := Workspace(Storage()))
    saves.restore(file)
    assert (kind().fight.log, other.campaigns(game_for(kind)).headings()) == (panel.fight.log, [])


def two_moves_into(panel):
    """The log before each."""
    logs = []
    for _ in range(2):
        logs.append(panel.fight.log)
        reach_for(panel, panel.fight.pending)
    return logs


@pytest.mark.parametrize("kind", [kind for kind, *_ in SEATINGS if kind.__name__ != "CheckerPanel"])
def test_each_move_can_be_undone_after_a_reload(kind):
    for log in reversed(two_moves_into(kind())):
        press(panel := kind(), "Undo")
        assert panel.fight.log == log
    assert "Undo" not in labels(kind())


def test_a_fight_that_is_brought_back_after_a_reload_still_has_its_moves():
    _, log = two_moves_into(panel := opkrpg.DuelPanel())
    press(panel, "Start again")
    press(panel := opkrpg.DuelPanel(), "Undo starting again")
    press(panel, "Undo")
    assert panel.fight.log == log


def test_one_tab_s_moves_are_never_undone_in_another_s_fight():
    one, other = opkrpg.DuelPanel(), opkrpg.DuelPanel()
    two_moves_into(one), two_moves_into(other)
    press(third := opkrpg.DuelPanel(), "Open it")
    assert (third.fight.log, "Undo" in labels(third)) == (one.fight.log, False)


@pytest.mark.parametrize("damage", ["[", "[]", '{"v3/campaigns/opkrpg/practice": "{"}'])
def test_damaged_undo_steps_never_cost_the_fight(damage, workspace):
    two_moves_into(panel := opkrpg.DuelPanel())
    (key,) = workspace.storage.keys("v3/scratch/")
    workspace.storage.set(key, damage)
    again = opkrpg.DuelPanel()
    assert (again.fight.log, "Undo" in labels(again)) == (panel.fight.log, False)
