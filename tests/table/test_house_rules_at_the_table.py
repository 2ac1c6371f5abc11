"""A table that plays by house rules, and one that opens its fight without them."""

import pytest

from rules_lib import (
    HouseRule,
    RulesError,
    core_roll,
    mystery_dungeon,
    opkrpg,
    pokaymans,
    poketopia,
)
from rules_lib.play.workspace import current_workspace
from tests.driver import finished, offered, press, reach_for, shows, text, tick, within
from tests.fights import told
from tests.tables import (
    REAL_DICE,
    campaign,
    deeds,
    open_the_tools,
    play_on,
    show,
    start_a_fight,
    table_of,
    undo,
)

FIGHTING = opkrpg, poketopia, mystery_dungeon, pokaymans
every_fight = pytest.mark.parametrize("game", FIGHTING, ids=lambda game: game.__name__)
PLAY_ON = "Play on with the rules that are here"


def lucky(game, sides=7):
    return HouseRule("Lucky", game.Attack, lambda hp, _, dice: hp + dice.die("luck", sides))


def amid_the_house_rule(game):
    """A fight with real dice, which has had one of them and waits for the other."""
    twice = HouseRule("Lucky", game.Attack, lambda hp, _, dice: hp + dice.total("luck", 2, 7))
    press(panel := table_of(game)(house_rules=[twice]), "Quick start")
    start_a_fight(open_the_tools(panel))
    tick(panel, REAL_DICE)
    while (pending := campaign(panel).fight.pending).die != 7:
        reach_for(panel, pending)
    press(within(panel, "Its face"), "5")
    panel.close()
    return campaign(panel).fight, twice


def stored():
    return current_workspace().storage.under("")


@every_fight
def test_a_fight_is_held_where_its_house_rule_is_missing_and_goes_on_where_it_is_not(game):
    fight, rule = amid_the_house_rule(game)
    before = stored()
    bare = finished(table_of(game)())
    assert "This fight was saved under the house rule “Lucky”, which is missing" in text(bare)
    assert list(offered(bare)) == ["play on"]
    assert stored() == before
    held = campaign(bare).fight
    assert held.missing_house_rules == ("Lucky",)
    for use in (held.forecast, held.play_out, held.review, lambda: held.overrule("skip")):
        with pytest.raises(RulesError, match="saved under the house rule “Lucky”"):
            use()
    assert held.played_by([rule]).position == fight.position

    tick(bare, REAL_DICE, False), tick(bare, REAL_DICE)  # it is written again, where it is held
    press(bare, PLAY_ON)
    assert campaign(bare).fight.house_rules == ()
    assert "missing" not in text(bare)
    undo(bare)
    bare.close()

    again = table_of(game)(house_rules=[rule])
    assert campaign(again).fight.position == fight.position
    assert campaign(again).fight.position.history == fight.position.history
    press(within(again, "Its face"), "7")
    steps = [step for entry in campaign(again).scene.fight.log for step in entry.steps]
    assert [die.face for step in steps for die in step.dice if die.name == "luck"] == [5, 7]


def test_one_that_has_been_rewritten_and_no_longer_fits_the_turn_is_named():
    amid_the_house_rule(poketopia)
    rewritten = HouseRule("Lucky", poketopia.Attack, lambda hp, *_: hp + 1)
    panel = table_of(poketopia)(house_rules=[rewritten])
    assert "“Lucky”, which is missing here, or has changed" in text(panel)
    press(panel, PLAY_ON)
    assert campaign(panel).fight.house_rules == (rewritten,)


@every_fight
def test_a_partys_own_table_plays_by_its_rules_and_saves_nothing(game):
    party = game.Journey(seed=1, house_rules=[lucky(game, 30)]).party
    before, panel = stored(), table_of(game)(party)
    assert "This table plays by the house rule “Lucky”." in text(panel)
    assert "This campaign is not saved" in text(panel)
    start_a_fight(open_the_tools(panel))
    play_on(panel)
    assert "The house rule “Lucky” makes it" in told(campaign(panel).scene.fight)
    assert panel.party.house_rules == party.house_rules
    assert stored() == before


def test_a_finished_fight_opens_without_its_house_rule():
    press(panel := table_of(poketopia)(house_rules=[lucky(poketopia)]), "Quick start")
    start_a_fight(open_the_tools(panel))
    play_on(panel)
    bare = finished(table_of(poketopia)())
    assert shows(bare, "Carry on")
    assert campaign(bare).scene.fight.log == campaign(panel).scene.fight.log


@pytest.mark.parametrize(
    ("game", "kind", "good", "bad"),
    [
        (core_roll, core_roll.Roll, "success", "failure"),
        (opkrpg, opkrpg.AttributeTest, "success", "failure"),
        (poketopia, poketopia.Check, "won", "lost"),
        (mystery_dungeon, mystery_dungeon.SkillTest, "success", "failure"),
        (pokaymans, pokaymans.Check, True, False),
    ],
)
def test_a_roll_on_a_sheet_and_its_odds_follow_them(game, kind, good, bad):
    rule = HouseRule("A d100", kind, lambda _, __, dice: good if dice.die("it", 100) > 87 else bad)
    party = game.Journey(seed=1, house_rules=[rule]).party
    show(panel := table_of(game)(party), party.name(party.members[0]))
    if shows(sheet := within(panel, "Party"), "Exact figures"):
        press(sheet, "Exact figures")
    button = next(each for each in deeds(sheet) if "13%" in each.name)
    press(panel, button)
    assert "House rule “A d100”" in text(panel)


def test_a_house_rule_that_fails_is_named_and_the_campaign_is_left_alone():
    press(panel := table_of(poketopia)(), "Quick start")
    start_a_fight(open_the_tools(panel))
    play_on(panel, 1)
    before, broken = stored(), HouseRule("Oops", poketopia.Attack, lambda *_: 1 // 0)
    panel = finished(table_of(poketopia)(house_rules=[broken]))
    assert "The house rule “Oops” failed with ZeroDivisionError" in text(panel)
    assert stored() == before


def test_another_games_party_or_rule_is_refused():
    with pytest.raises(RulesError, match=r"must be a poketopia\.Party"):
        table_of(poketopia)(opkrpg.Party())
    with pytest.raises(RulesError, match=r"is for opkrpg\.Attack"):
        table_of(poketopia)(house_rules=[lucky(opkrpg)])
