"""A child who always presses the first button plays as a newcomer's odds suppose."""

from dataclasses import replace

import pytest

from rules_lib.engine.fights.skill import Skill
from rules_lib.play.fight import played_on
from rules_lib.pokaymans import Party, Pokemon
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.store.campaign import FightScene
from rules_lib.widgets.pokaymans import TablePanel
from tests.backstage import campaigns_of
from tests.driver import select, send
from tests.tables import campaign, started

FIGHTS = {
    "wild": lambda party: party.fight(["Zubat", "Oddish"], seed=3),
    "trainer": lambda party: party.fight([TRAINERS["Zed"], "Meowth"], seed=1),
    "trip": lambda party: party.trip(["Weedle"], seed=2),
}


def _first_button(panel):
    """After opening the first card, if it has several uses."""
    first = select(panel, ".rules-decision button")[0]
    if not first.has_attr("data-option"):
        send(panel, {"turn": 1, "press": first["data-press"]})
        first = select(panel, "[data-key=ways] button")[0]
    return first


def test_the_first_button_is_a_newcomers_answer_in_battles_and_on_trips():
    party = Party([TRAINERS["Ivo"], Pokemon(species="Eevee"), TRAINERS["Mira"], "Vulpix"])
    verbs, first_panel = set(), started(TablePanel)
    for begin in FIGHTS.values():
        scene = FightScene(begin(party))
        campaigns_of(first_panel).change(lambda now: replace(now, party=party, scene=scene))  # noqa: B023
        panel = TablePanel()
        for _ in range(22):
            if not (fight := campaign(panel).fight):
                break
            first = _first_button(panel)
            assert first["data-option"] == fight.pending.answer(Skill.NEWCOMER)
            verbs.add(first["data-option"].split()[0])
            send(panel, {"turn": 1, "press": first["data-press"]})
    assert verbs >= {"play", "throw", "take", "done", "track", "discard"}


@pytest.mark.parametrize(("hidden", "asked"), [((), True), (("defend *", "mill *"), False)])
def test_nobody_is_asked_for_a_card_that_they_have_not_been_taught_to_play(hidden, asked):
    scene = FightScene(FIGHTS["trainer"](Party([TRAINERS["Kit"], "Pikachu"])), hidden=hidden)
    answers = set()
    while pending := scene.fight.pending:
        answers.add(key := pending.answer(Skill.NEWCOMER))
        scene = played_on(scene, scene.fight.choose(key))
    assert bool(answers & {"take", "done"}) is asked
