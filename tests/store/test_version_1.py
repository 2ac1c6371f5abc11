"""What release 18ffe88 stored still opens. It wrote the files in v1/: never make them again."""

import json
from base64 import urlsafe_b64decode
from pathlib import Path

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import saves
from rules_lib.widgets.fights.prospects import verdict
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.learn import LessonPanel
from tests.backstage import game_for, last_visit_in, odds_of, slug_of
from tests.driver import fill, html, said, wait
from tests.panels import every_panel
from tests.store.old_work import check_nothing_is_lost
from tests.tables import reach_for

V1 = Path(__file__).with_name("v1")
BROWSER, SHOWN, LINKS = (
    json.loads((V1 / f"{name}.json").read_bytes()) for name in ("browser", "shown", "links")
)


def panel_called(id):
    """A panel's id begins with its kind."""
    game, slug = id.split(".")[:2]
    if slug == "lesson":
        return LessonPanel(game)
    kinds = (each for each in every_panel() if slug_of(each) == slug)
    return next(each for each in kinds if game_for(each).slug == game)(id=id)


def fighters(fight):
    return [[f.name, f.meter, *f.notes] for side in fight.view(0).sides for f in side.fighters]


def check_inputs(then, panel):
    old, new = ({"panel": panel.id, "state": None, "inputs": each} for each in (then, panel.inputs))
    check_nothing_is_lost(old, new)


# The lesson now teaches the numbers on the sheet that the reader keeps.
REWORDED = {
    "You add +3, and the difficulty is 15. You get a second try.": (
        "Your Strength is +6, and the difficulty is 18. You get a second try."
    )
}


def check_answer(panel, then):
    """A checker's old answer was wrongly for a simpler fight. Now it is for the real one."""
    then = REWORDED.get(then, then)
    if slug_of(panel) == "lesson" and (now := last_visit_in(panel)).result:
        # Once the dice have landed, the scene's words give way to what came of it.
        assert (
            game_for(panel).lesson.under(game_for(panel).rulings()).scenes[now.scene].text,
            said(panel, "answer"),
        ) == (then, now.told)
        return
    if slug_of(panel) != "forecast":
        assert said(panel, "answer") == then
        return
    while not (odds := odds_of(panel)):
        wait(panel)
    rulings = panel.fight.position.rulings
    same = type(panel)(**panel.inputs).fight.played_with(rulings=rulings, real_dice=False)
    assert odds == same.forecast(runs=odds.runs, skill="newcomer")
    assert said(panel, "answer").partition(" Experts win")[0] == verdict(odds)


@pytest.mark.parametrize("id", SHOWN)
def test_work_in_a_browser_opens_as_it_was_left(id):
    use_workspace(Workspace(Storage(BROWSER)))
    panel, shown = panel_called(id), SHOWN[id]
    assert "could not be opened" not in html(panel)
    check_answer(panel, shown["answer"])
    if slug_of(panel) == "forecast":
        copies = (json.loads(BROWSER[key]) for key in BROWSER if key.startswith(f"v1/panels/{id}/"))
        saved = max(copies, key=lambda each: each["saved"])
        check_inputs(saved["inputs"], panel)
    if "fighters" in shown:
        fight = panel.fight
        assert fighters(fight) == shown["fighters"]
        assert [entry.title for entry in fight.log] == shown["log"]
        assert [o.key for o in (fight.pending.options if fight.pending else ())] == shown["options"]
        for answer in shown["then"]:
            fight = fight.choose(answer)
        assert fighters(fight) == shown["fighters_then"]
        assert fight.play_out().ending


@pytest.mark.parametrize("id", [id for id, shown in SHOWN.items() if "fighters" in shown])
def test_a_fight_plays_on_to_its_end_across_a_reload(id):
    use_workspace(Workspace(Storage(BROWSER)))
    panel = panel_called(id)
    if panel.fight.pending:
        reach_for(panel, panel.fight.pending)
        log, panel = panel.fight.log, panel_called(id)
        assert panel.fight.log == log
    while panel.fight.pending and not said(panel, "error"):
        reach_for(panel, panel.fight.pending)
    assert panel.fight.ending == panel_called(id).fight.ending is not None


def test_a_file_with_every_field_is_imported_whole():
    saves.restore(file := (V1 / "every-field.json").read_bytes())
    then, now = json.loads(file), json.loads(saves.export())
    assert (now["rulings"], now["unread"]) == (then["rulings"], then["unread"])
    assert sum(len(each["members"]) for each in now["campaigns"]) == len(then["characters"])
    for old, new in zip(then["panels"], now["panels"], strict=True):
        check_nothing_is_lost(old, new)


@pytest.mark.parametrize("id", LINKS)
def test_a_link_from_any_panel_gives_the_answer_that_it_gave(id):
    code, panel = LINKS[id]["code"], panel_called(id)
    assert open_link(code, [panel]) == (id, "")
    sent = json.loads(urlsafe_b64decode(code + "=="))["inputs"]
    if slug_of(panel) == "forecast":  # whose rows may have gained inputs
        check_inputs(sent, panel)
    else:
        assert {name: panel.inputs[name] for name in sent} == sent
        panel.inputs = {}  # which finishes any long work
    check_answer(panel, LINKS[id]["answer"])


def test_an_old_link_takes_nothing_from_the_reader_s_own_work():
    panel = panel_called("poketopia.forecast")
    fill(panel, "Master Balls", "3")
    open_link(LINKS["poketopia.forecast"]["code"], [panel])
    assert panel.inputs["master"] == 0
