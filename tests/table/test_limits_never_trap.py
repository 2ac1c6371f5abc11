"""A fight can always be settled, and a scene always left, whatever is full."""

from dataclasses import replace

import pytest

from rules_lib import poketopia as rules
from rules_lib.engine.adventures.adventure import Loot
from rules_lib.engine.parties.party import PURSE
from rules_lib.games import GAMES
from rules_lib.widgets import poketopia
from tests.backstage import campaigns_of
from tests.table.test_undo import reloaded
from tests.tables import campaign, play_on, start_a_fight, started


def test_a_fight_is_settled_however_long_the_journal_is():
    panel = started(poketopia.TablePanel)
    campaigns_of(panel).change_party(
        lambda party: replace(party, journal=party.journal + party.journal[-1:] * 19_997)
    )
    start_a_fight(panel), play_on(panel)
    assert len(reloaded(panel).party.journal) > 20_000
    assert campaign(panel).scene.summary


def test_a_catch_goes_free_when_the_party_is_full():
    party = rules.Party(["Mewtwo"] * 200, bag={"Master Ball": 1})
    fight = party.fight(["Metapod"], who=party.members[:1], seed=1).play_out()
    assert "Metapod goes free" in str(party.after(fight).journal)


def test_experience_stops_at_its_limit():
    rich = rules.Pokemon(species="Mewtwo", xp=100_000)
    party = rules.Party([rich], bag={}, rulings=rules.Rulings(battle_xp="catches"))
    after = party.after(party.fight(["Metapod"], seed=1).play_out())
    assert after.journal[-1].text == "Mewtwo can hold only 100,000 XP."


@pytest.mark.parametrize("slug", GAMES)
def test_loot_that_does_not_fit_is_left_behind(slug):
    game = GAMES[slug]
    guide, things = game.guide, game.guide.things[:1]
    party = game.party(["Eevee"], bag=dict.fromkeys(things, 999), money=PURSE.high)
    loot = Loot(things=things, rewards={k: each.limits.high for k, each in guide.rewards.items()})
    for _ in range(120):
        after = guide.looted(party, loot, lambda rule: rule.roll())
        assert after.money == party.money
        party = after
