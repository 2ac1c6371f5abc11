from contextlib import suppress
from itertools import product

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.pokaymans import Fighter, Pokemon, Rulings, Trainer
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokaymans.rules.moves import SHIFTS

SKILLS = ("attack", "defend", "affect", "resist", "track", "navigate", "explore", "care")


@pytest.mark.parametrize("trainer_class", ["mystic", "breeder"])
def test_there_are_48_ways_to_spend_every_point(trainer_class):
    builds = 0
    for levels in product((1, 2, 3), repeat=8):
        with suppress(RulesError):
            trainer = Trainer(trainer_class=trainer_class, **dict(zip(SKILLS, levels, strict=True)))
            builds += not any(trainer.points_left.values())
    assert builds == 48


def test_an_overspent_trainer_is_told_the_rule():
    with pytest.raises(RulesError, match="Battle skills cost 6 points, and this class has 5"):
        Trainer(trainer_class="battler", attack=3, defend=3)
    with pytest.raises(RulesError, match="track must be at most 2, the cap outside your class's"):
        Trainer(trainer_class="battler", track=3)


def test_eight_badges_fill_every_skill_and_earn_five_abilities():
    levels = dict(zip(SKILLS, [3] * 4 + [2] * 4, strict=True))
    champion = Trainer(trainer_class="performer", badges=8, **levels)
    assert (champion.abilities_due, sum(champion.points_left.values())) == (5, 0)
    with pytest.raises(RulesError, match="with 6 from badges to share"):
        Trainer(trainer_class="performer", badges=7, **levels)


def test_the_ready_made_trainers_spend_every_point_and_cover_the_classes():
    assert len({each.trainer_class for each in TRAINERS.values()}) == 6
    assert not any(points for each in TRAINERS.values() for points in each.points_left.values())


def test_both_hp_formulas():
    old = Rulings(hp_formula="old")
    found = [(f.hp(), f.hp(rulings=old)) for f in (Fighter(health=n) for n in (1, 6, 10))]
    assert found == [(35, 10), (60, 60), (80, 100)]


def test_a_stat_block_from_the_pokedex():
    # Bulbasaur's base stats are 45, 49, 49, 65, 65 and 45.
    block = Pokemon(species="Bulbasaur", boosts={"speed": 1}).fighter()
    assert (block.health, block.attack, block.special_attack, block.affect) == (11, 2, 3, 3)
    assert (block.speed, block.hp()) == (3, 85)
    moves = [(move.name, move.type, move.status) for move in block.moves.values()]
    assert moves[0] == ("Tackle", None, None)
    assert moves[1][1:] == ("grass", None)
    assert moves[2:] == [("Poison Powder", "poison", "poison"), ("Growl", None, None)]


def test_every_species_can_play_every_suit():
    for species in pokedex.all_species():
        block = Pokemon(species=species).fighter()
        assert block.hearts.type == species.types[0]
        assert block.spades.name in SHIFTS
    assert all(pokedex.move(name).category == "status" for name in SHIFTS)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hearts": "Growl"}, "hearts must be a move that does damage, not Growl"),
        ({"spades": "Ember"}, "spades must be a utility move"),
        ({"clubs": "Tackel"}, "clubs must be the name of a move.*Tackle"),
        ({"nature": "Quirky"}, "24, which leave out Quirky"),
        ({"boosts": {"luck": 1}}, "boosts must be a dict by 'health'"),
    ],
)
def test_a_bad_pokemon_is_refused(change, message):
    with pytest.raises(RulesError, match=message):
        Pokemon(species="Eevee", **change)


def test_a_badge_boosts_by_nature_and_chance():
    grown = Pokemon(species="Eevee", nature="Adamant").level_up("3c", "joker", "5h", "Qs")
    assert {stat: n for stat, n in grown.boosts.items() if n} == {"attack": 2, "resist": 1}
    assert grown.badges == 1
    assert grown.level_up(seed=3) == grown.level_up(seed=3)
    with pytest.raises(RulesError, match="badges are all won"):
        Pokemon(species="Eevee", badges=8).level_up()


def test_evolving_waits_until_it_is_ready():
    paces = [Pokemon(species="Charmander", nature=n).ready_at() for n in ("Jolly", "Lax", "Brave")]
    assert [each["Charmeleon"] for each in paces] == [1, 2, 3]
    with pytest.raises(RulesError, match="will not accept the Water Stone until 4 badges"):
        Pokemon(species="Eevee", badges=3).evolve("Vaporeon")
    ready = Pokemon(species="Eevee", badges=4, boosts={"speed": 2})
    with pytest.raises(RulesError, match="into must say which"):
        ready.evolve()
    assert ready.evolve("vaporeon").fighter().speed == 5
