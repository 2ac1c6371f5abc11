"""One store of rulings for each game, and where it is kept."""

import json

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage
from rules_lib.widgets.core_roll import PokemonPanel, RollPanel
from rules_lib.widgets.kit.switches_panel import SwitchesPanel
from rules_lib.widgets.poketopia import CapturePanel, WeakenPanel
from tests.driver import choose, html, press, said

TIES = "v1/rulings/poketopia/ties"


def test_a_switch_reaches_every_panel_of_its_game_and_shows_the_difference(workspace):
    panel, sibling, stranger = CapturePanel(), WeakenPanel(), RollPanel()
    before, untouched = said(panel, "answer"), html(stranger)
    choose(panel, "Who wins a tie?", "The attacker")
    assert sibling.rule.rulings.ties == "attacker"
    assert said(panel, "answer") != before
    assert said(panel, "before").startswith(f"By the book: {before}")
    assert html(stranger) == untouched
    press(sibling, "Go back to the book's rulings")
    assert said(panel, "answer") == before
    assert workspace.storage.get(TIES) is None


def test_a_switch_that_does_not_matter_to_a_roll_says_so():
    panel = PokemonPanel()
    choose(panel, "Are two 6s a critical when you have zero dice?", "Yes, a critical")
    assert said(panel, "before") == "By the book: The answer is the same for this roll."


def test_a_closed_panel_stops_listening(workspace):
    (panel := CapturePanel()).close()
    workspace.storage.set(TIES, "attacker")
    assert panel.rule.rulings.ties == "defender"


def test_a_reading_from_another_edition_is_passed_over_and_kept():
    use_workspace(Workspace(storage := Storage({TIES: "toss a coin"})))
    assert CapturePanel().rule.rulings.ties == "defender"
    assert storage.get(TIES) == "toss a coin"


def panel_with(path):
    use_workspace(Workspace(FileStorage(path)))
    return CapturePanel()


def test_a_version_1_file_opens(tmp_path):
    (path := tmp_path / "table.json").write_text('{"v1/rulings/poketopia/ties": "reroll"}')
    assert panel_with(path).rule.rulings.ties == "reroll"


def test_two_kernels_share_one_file_and_lose_nothing(tmp_path):
    path = tmp_path / "new" / "table.json"
    first, second = panel_with(path), panel_with(path)
    choose(first, "Who wins a tie?", "The attacker")
    choose(
        second, "Does a Master Ball catch a Pokémon with more than 6 HP?", "No, the HP limit holds"
    )
    assert json.loads(path.read_text()) == {
        TIES: "attacker",
        "v1/rulings/poketopia/master_ball": "limited",
    }
    assert second.rule.rulings.ties == "attacker"


@pytest.mark.parametrize("damaged", [b'{"cut": "of', b"[]", b"\xff\x00"])
def test_a_damaged_file_is_reported_and_left_alone(tmp_path, damaged):
    (path := tmp_path / "table.json").write_bytes(damaged)
    choose(panel := panel_with(path), "Who wins a tie?", "The attacker")
    assert "holds for now, but was not saved" in said(panel, "error")
    assert panel.rule.rulings.ties == "attacker"
    assert path.read_bytes() == damaged


def test_a_panel_of_switches_sets_the_tables_own(workspace):
    panel = SwitchesPanel("poketopia", "battle_xp")
    assert said(panel, "answer") == "Here your table plays by the book."
    choose(
        panel,
        "Does dispatching a foe earn experience, and does a catch count?",
        "1 XP for each knock-out or catch",
    )
    assert workspace.storage.get("v1/rulings/poketopia/battle_xp") == "catches"
    assert said(panel, "answer") == "Here your table plays its own way."
