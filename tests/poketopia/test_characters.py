import icepool
import pytest

from rules_lib import RulesError, pokedex
from rules_lib.poketopia import Pokemon, SocialRoll, SocialStats, Trainer, base_rank, rank_cost
from rules_lib.poketopia.ready_made import PARTNERS
from tests.oracles import from_icepool

# The author's table. A row raises its stat, and a column lowers its own.
NATURES = """Hardy Lonely Adamant Naughty Brave
Bold Docile Impish Lax Relaxed
Modest Mild Bashful Rash Quiet
Calm Gentle Careful Quirky Sassy
Timid Hasty Jolly Naïve Serious"""


def test_the_authors_natures():
    for up, row in enumerate(NATURES.splitlines()):
        for down, nature in enumerate(row.split()):
            expected = [3 + (stat == up) - (stat == down) for stat in range(5)]
            assert list(Pokemon(species="Mew", nature=nature).ranks) == [3, *expected]
    assert len(pokedex.all_natures()) == 25


def test_the_authors_rank_chart_and_prices():
    spans = [(1, 30), (31, 60), (61, 100), (101, 130), (131, 160), (161, 255)]
    assert [{base_rank(n) for n in range(a, b + 1)} for a, b in spans] == [{n} for n in range(1, 7)]
    assert [rank_cost(rank) for rank in range(1, 10)] == [1, 2, 4, 8, 10, 12, 14, 16, 18]


def test_the_authors_nidoqueen_needs_bought_ranks():
    queen = Pokemon(species="Nidoqueen", xp=26)
    assert (queen.ranks.attack, queen.ranks.defense) == (3, 3)
    trained = queen.buy("attack").buy("defense").buy("defense")
    assert (trained.ranks.attack, trained.ranks.defense, trained.xp) == (4, 5, 0)
    with pytest.raises(RulesError, match="xp is too low: Speed rank 4 costs 8, and there is 0"):
        trained.buy("speed")


def test_a_card_gives_matchups_as_defence_modifiers():
    found = Pokemon(species="Charizard").matchups()
    types = ["rock", "water", "normal", "fire", "grass", "ground"]
    assert [found[each] for each in types] == [-4, -2, 0, 1, 2, None]


def test_warnings():
    chansey = Pokemon(species="Chansey", nature="Lonely", xp=14).buy("hp")
    assert [note.split(".")[0] for note in chansey.warnings] == [
        "HP is above rank 6",
        "Defense is rank 0, which has no die",
    ]
    assert "It learns no attack that does damage." in Pokemon(species="Abra").warnings
    assert Pokemon(species="Eevee").warnings == ()


def test_only_natural_attacks():
    budew = Pokemon(species="Budew").fighter
    assert budew.attack_of("Grass").name == "Absorb"
    with pytest.raises(RulesError, match="natural move list: Budew learns no Psychic attack"):
        budew.attack_of("psychic")
    with pytest.raises(RulesError, match=r"learns no physical Grass attack\. It has special Grass"):
        budew.attack_of("grass", "physical")


def test_evolving_keeps_the_nature_and_what_was_bought():
    eevee = Pokemon(species="Eevee", nature="Timid", name="Pip", xp=15).buy("hp")
    grown = eevee.evolve("jolteon")
    assert (grown.xp, list(grown.ranks), grown.fighter.name) == (1, [4, 2, 2, 4, 3, 5], "Pip")
    for into, told in [(None, "must say which"), ("Mew", "not Mew")]:
        with pytest.raises(RulesError, match=told):
            eevee.evolve(into)
    with pytest.raises(RulesError, match="Jolteon does not"):
        grown.evolve()
    with pytest.raises(RulesError, match="evolving costs 10, and there is 9"):
        Pokemon(species="Magikarp", xp=9).evolve()


def test_a_trainer():
    plain = Trainer(hp=2, attack=2, defense=2, special_defense=2, weapon=1)
    assert (plain.fighter.attack, plain.fighter.types, plain.points_left) == (3, ("normal",), 0)
    medium = Trainer(hp=1, special_attack=3, types=["Ghost", "steel"]).fighter
    assert medium.attack_of("ghost", "special")
    assert all(each.points_left == 0 and each.social.total == 15 for each in PARTNERS)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"hp": 6, "attack": 3}, "stats cost 9 points, and a trainer gets 8. Take 1 off"),
        ({"hp": 0}, "hp must be a whole number from 1 to 6"),
        ({"hp": 1, "speed": 7}, "speed must be a whole number from 0 to 6"),
        ({"hp": 1, "special_attack": 1}, "unless the trainer is a Psychic or Ghost type"),
    ],
)
def test_a_trainer_who_breaks_a_rule(arguments, told):
    with pytest.raises(RulesError, match=told):
        Trainer(**arguments)


def test_experience_does_not_buy_an_ordinary_person_powers():
    with pytest.raises(RulesError, match="Psychic or Ghost"):
        Trainer(hp=1, xp=5).buy("special_attack")


def test_social_stats():
    assert dict(SocialRoll().odds()) == from_icepool(6 @ (2 @ icepool.d6 // 2))
    assert SocialStats.rolled(seed=4).total == SocialRoll().roll(seed=4).outcome
    with pytest.raises(RulesError, match=r"social stats cost 16 points. .* you get 15"):
        SocialStats.bought(athletics=6, affection=6, skill=1, cunning=1, luck=1, will=1)
