"""A whole fight is one step, and the steps before it remain."""

import pytest

from rules_lib import poketopia as rules
from rules_lib.games import GAMES
from rules_lib.play import campaigns as playing
from rules_lib.play import scenes
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.pokedex.stats import Stats
from rules_lib.store.storage import Storage
from rules_lib.widgets import poketopia
from tests.backstage import campaigns_of, workspace_of
from tests.driver import fill, press, shows, tick
from tests.table.test_storage_troubles import note, notes
from tests.tables import (
    REAL_DICE,
    WITH_FIGHTS,
    campaign,
    game_of,
    play_on,
    start_a_fight,
    started,
    undo,
)


def reloaded(panel):
    use_workspace(Workspace(Storage(workspace_of(panel).storage.under("")), waits=False))
    return type(panel)()


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
@pytest.mark.parametrize("real_dice", [False, True])
def test_a_whole_fight_is_one_step_and_earlier_steps_remain(kind, real_dice):
    tick(panel := started(kind), REAL_DICE, real_dice)
    first = campaign(panel)
    for number in range(60):
        note(panel, f"Evening {number}")
    before = campaign(panel)
    start_a_fight(panel), play_on(panel), press(panel, "Carry on")
    after = campaign(panel)
    press(panel := reloaded(panel), "Undo this fight")
    assert campaign(panel) == before
    press(panel, "Bring it back")
    assert campaign(panel) == after
    note(panel, "Next week")
    undo(panel := reloaded(panel)), undo(panel)
    assert campaign(panel) == before
    for _ in range(60):
        undo(panel)
    assert campaign(panel) == first


def test_every_move_can_be_taken_back_in_turn():
    before = campaign(panel := started(poketopia.TablePanel))
    start_a_fight(panel), play_on(panel)
    while campaign(panel).scene:
        undo(panel)
    assert campaign(panel) == before


@pytest.mark.parametrize("moves", [2, 10_000])
def test_what_was_done_in_the_middle_of_a_fight_stays(moves):
    members = (panel := started(poketopia.TablePanel)).party.members
    start_a_fight(panel), play_on(panel, 1)
    note(panel, "Pizza is here"), fill(panel, "Its name", "Kanto")
    campaigns_of(panel).change_party(lambda party: party.joined("Eevee"))
    play_on(panel, moves), press(panel, "Undo this fight")
    now = campaign(panel)
    assert (now.scene, now.name, notes(panel)) == (None, "Kanto", ["Pizza is here"])
    assert (now.party.members[:-1], now.party.journal[-1].text) == (
        members,
        "Eevee joins the party.",
    )
    undo(panel), undo(panel), undo(panel)
    assert (panel.party.members, notes(panel), shows(panel, "Bring it back")) == (
        members,
        [],
        False,
    )


def test_a_very_long_fight_is_folded_as_it_goes(workspace, monkeypatch):
    monkeypatch.setattr(playing, "MOST_MOVES", 5)
    sturdy = rules.Pokemon(species="Chansey", bought=Stats(hp=50))
    (campaigns := workspace.campaigns(GAMES["poketopia"])).start("Long", [sturdy])
    before = campaigns.current
    campaigns.change(lambda now: scenes.begun(now, now.party.fight([sturdy], seed=1)))
    for _ in range(22):
        campaigns.change(lambda now: scenes.answered(now, [now.fight.pending.advice]))
    assert len([key for key in workspace.storage.keys("") if "/undo/" in key]) <= 5
    campaigns.undo(fight=True)
    assert campaigns.current == before
