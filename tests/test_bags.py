"""What goes into a party's bag is there for its fights, or the party says that it is not."""

import pytest

from rules_lib import RulesError, core_roll, mystery_dungeon, pokaymans, poketopia
from rules_lib.engine.adventures.adventure import Loot
from rules_lib.poketopia.prep.guide import GUIDE


def balls(party):
    return {ball: n for ball, n in party.fight(["Zubat"], seed=1).board.teams[0].balls.items() if n}


@pytest.mark.parametrize("typed", ["Poke Ball", "pokeball", "POKÉ BALLS", " Poké  ball", "poke"])
def test_a_ball_can_be_thrown_however_it_was_spelt(typed):
    empty = poketopia.Party(["Eevee"], bag={})
    bought, found = empty.bought(typed, 2), GUIDE.looted(empty, Loot(things=[typed] * 2), None)
    for party in (bought, found, poketopia.Party(["Eevee"], bag={typed: 2})):
        assert (party.bag, balls(party)) == ({"Poké Ball": 2}, {"poke": 2})
    assert bought.journal[-1].text == "The party finds 2 Poké Balls."
    assert bought.stocked(typed, -2).bag == {}


def test_spellings_are_added_up_and_none_is_lost_to_the_limit():
    party = poketopia.Party(bag={"great ball": 3, "Great Ball": 1, "antidotes": 2, "Rope": 1})
    assert party.bag == {"Great Ball": 4, "Antidote": 2, "Rope": 1}
    full = poketopia.Party(bag={"Poke Ball": 10, "Poké Ball": 995})
    assert full.bag == {"Poke Ball": 6, "Poké Ball": 999}
    assert full.stocked("Poké Ball", -20).bag == {"Poké Ball": 985}


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [(poketopia, "Grate Ball", "Great Ball"), (mystery_dungeon, "Oren Berry", "Oran Berry")],
)
def test_a_misspelling_is_asked_about(game, typed, meant):
    with pytest.raises(RulesError, match=f"Did you mean {meant}"):
        game.Party(["Eevee"]).bought(typed)


@pytest.mark.parametrize("game", [poketopia, mystery_dungeon, pokaymans])
def test_anything_else_is_kept_and_the_journal_says_what_it_is_worth(game):
    party = game.Party(["Eevee"], bag={}).bought("Old map")
    assert party.bag == {"Old map": 1}
    assert party.journal[-1].text == "The party finds an Old map. No fight can use it."


def test_capitals_do_not_make_a_second_kind_of_thing():
    assert core_roll.Party().bought("Old Map").bought("old  map").bag == {"Old Map": 2}


def test_explorers_carry_what_the_party_gets_and_the_rest_waits():
    def berries(party):
        return [[e.name for e in m.sheet.bag.everything].count("Oran Berry") for m in party.members]

    party = mystery_dungeon.Party(["Eevee", "Eevee"])
    had = berries(party)
    given = mystery_dungeon.Party(party.members, bag={"Oran Berry": 2})
    for after in (party.bought("oran berry", 2), given):
        assert (berries(after), after.bag) == ([n + 1 for n in had], {})
        assert after.member(after.members[0].id) is after.members[0]
    heaped = party.bought("Oran Berry", 500)
    assert sum(berries(heaped)) + heaped.bag["Oran Berry"] == sum(had) + 500
