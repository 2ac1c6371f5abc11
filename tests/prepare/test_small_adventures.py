"""Adventures with fixed foes, from the story files in stories/."""

import pytest

from rules_lib.engine.adventures.outlook import outlook
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.work import finish
from rules_lib.widgets import mystery_dungeon
from rules_lib.widgets.table.host import first_party
from tests.backstage import game_for, host_of
from tests.driver import choose, find, press, said, shows
from tests.prepare.small import small_adventure
from tests.prepare.test_walks import in_the_small_adventure, step
from tests.tables import WITH_FIGHTS, game_of, show


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_newcomers_with_the_ready_made_party_mostly_get_through(kind):
    game = game_for(kind)
    party = game.party(first_party(host_of(kind), game.rulings()))
    found = finish(outlook(party, small_adventure(game), game.guide, 120, skill=Skill.NEWCOMER))
    assert 0.55 < found.endings[0].odds.win < 0.98


def test_the_shops_are_open_in_glowcap_hollows_town_and_nowhere_below_it():
    table = in_the_small_adventure()
    show(table, "Puddle")
    choose(town := mystery_dungeon.TownPanel(), "From your party", "Puddle")
    ware = find(town, "button", "Oran Berry", nth=0)
    assert shows(table, "Kecleon")
    step(table, "On to “The Doorway”")
    before = table.party
    press(town, ware)
    assert (shows(table, "Kecleon"), table.party) == (False, before)
    assert said(town, "answer").startswith("Puddle is in Glowcap Hollow.")
    choose(town, "Where to?", "Rewards and finds")
    assert shows(town, "Buy the item")
