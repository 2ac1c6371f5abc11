"""What version 2 first stored still opens. Never regenerate the files in v2/."""

import json
from pathlib import Path

import pytest

from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.store.migrations import take_over
from rules_lib.store.storage import Storage
from rules_lib.widgets import saves

V2 = Path(__file__).with_name("v2")
FILE = json.loads((V2 / "file.json").read_bytes())
BROWSER = json.loads((V2 / "browser.json").read_bytes())


@pytest.mark.parametrize("saved", FILE["campaigns"], ids=lambda each: each["game"])
@pytest.mark.parametrize("source", ["browser", "file"])
def test_a_campaign_opens_whole_and_plays_on(saved, source, tmp_path):
    storage = Storage(BROWSER)
    if source == "file":
        saves.restore((V2 / "file.json").read_bytes(), storage=tmp_path / "table.json")
        storage = FileStorage(tmp_path / "table.json")
    campaign = Workspace(storage).campaigns(GAMES[saved["game"]]).current
    assert [each.id for each in campaign.party.members] == [m["id"] for m in saved["members"]]
    assert len(campaign.party.journal) == len(saved["journal"])
    assert bool(campaign.fight) == bool(saved["scene"])
    assert not campaign.fight or campaign.fight.play_out().ending


def opened(database, old):
    take_over(database, old)
    return Workspace(database).campaigns(GAMES["poketopia"])


def test_a_browsers_old_entries_move_whole_with_their_undo():
    campaigns = opened(database := Storage(), BROWSER)
    assert not database.keys("v2/campaigns/") + database.keys("v2/undo/")
    use_workspace(Workspace(database))
    now = {each["id"]: each for each in json.loads(saves.export())["campaigns"]}
    for saved in FILE["campaigns"]:
        assert [now[saved["id"]][part] for part in ("journal", "played", "name")] == [
            saved[part] for part in ("journal", "played", "name")
        ]
    (trail,) = (json.loads(text) for key, text in BROWSER.items() if "v2/undo/poketopia" in key)
    for label, *_ in reversed(trail["changes"]):
        assert campaigns.undoable() == label
        campaigns.undo()


def test_moving_the_same_entries_again_changes_nothing():
    opened(database := Storage(), BROWSER).change_party(lambda party: party.noted("Since."))
    before = database.under("")
    opened(database, BROWSER)
    assert database.under("") == before


def test_what_an_old_tab_saves_later_becomes_another_campaign():
    (key,) = (each for each in BROWSER if each.startswith("v2/campaigns/poketopia/"))
    head, page = json.loads(BROWSER[key]) | {"pages": 1}, json.dumps(["A deed."] * 100)
    first = {key: json.dumps(head), key.replace("campaigns", "journals") + "/0": page}
    opened(database := Storage(), first).change_party(lambda party: party.noted("New edition."))
    later = {key: json.dumps(head | {"journal": [*head["journal"], {"note": "Old edition."}]})}
    campaigns = opened(database, later)
    found = {}
    for each in campaigns.headings():
        campaigns.choose(each.id)
        journal = campaigns.current.party.journal
        found[each.name.removeprefix(head["name"])] = journal[0].text, journal[-1].text
    assert found == {"": ("A deed.", "New edition."), " (old tab)": ("A deed.", "Old edition.")}


def test_a_campaign_that_an_old_tab_starts_does_not_hide_the_open_one():
    (key,) = (each for each in BROWSER if each.startswith("v2/campaigns/poketopia/"))
    chosen = {"v2/current/poketopia": key.rpartition("/")[2]}
    before = opened(database := Storage(), BROWSER | chosen).current
    later = {"v2/campaigns/poketopia/new": BROWSER[key], "v2/current/poketopia": "new"}
    campaigns = opened(database, later)
    assert (campaigns.current.id, len(campaigns.headings())) == (before.id, 2)


def test_a_damaged_campaign_is_moved_as_it_is():
    old = {"v2/campaigns/poketopia/x": '{"name": "Cut', "v2/journals/poketopia/x/0": '["Hi"]'}
    (heading,) = opened(database := Storage(), old).headings()
    use_workspace(Workspace(database))
    assert (heading.played, set(json.loads(saves.export())["unread"].values())) == (
        None,
        set(old.values()),
    )
