"""Status moves, statuses, backing off, experience and quick builds."""

import pytest

from rules_lib import pokedex
from rules_lib.mystery_dungeon import Bag, Encounter, Explorer, Move, Party, Rulings
from rules_lib.mystery_dungeon.rules.effects import effect
from tests.fights import keys, play, seen, told
from tests.mystery_dungeon.test_encounter import HIT, fight, foe, hero, hp


@pytest.mark.parametrize(
    ("name", "effects"),
    [
        ("Growl", ["Attack -2"]),
        ("Swords Dance", ["Attack +4"]),
        ("Sand Attack", ["Attack -2", "Special Attack -2"]),
        ("Calm Mind", ["Special Attack +2", "Special Armour +2"]),
        ("String Shot", ["Defense -4"]),
        ("Recover", ["Recover 2D6"]),
        ("Hypnosis", ["Sleep", "Special Attack v Save"]),
        ("Poison Powder", ["Poison"]),
        ("Screech", ["Defense -2"]),
        ("Memento", []),
        ("Splash", []),
        ("Protect", ["Protects"]),
        ("Leech Seed", ["Leeches", "Special Attack v Save"]),
    ],
)
def test_a_status_moves_effects_come_from_the_pokedex(name, effects):
    move = Move.converted(name)
    assert (list(map(str, move.effects)), move.is_undecided) == (effects, not effects)
    assert tuple(map(effect, effects)) == move.effects


def test_how_many_status_moves_do_something():
    learnt = {m for s in pokedex.all_species() for m in s.moves if m.category == "status"}
    assert (sum(not Move.converted(m).is_undecided for m in learnt), len(learnt)) == (161, 240)


def test_the_rest_are_marked():
    start = fight(hero(moves=["Splash"]))
    assert start.pending.options[0].detail == "no effect in this book, so the game master decides"


def test_an_attacks_button_gives_its_chance_and_damage():
    assert fight().pending.options[0].detail == "hits 52%, for about 8"


@pytest.mark.parametrize(
    ("effects", "answers", "name", "left"),
    [
        ("Attack +3", ("wait", "shove", 7, 10), "Bea", 27),
        ("Attack -3", ("shove", 12, 10), "Ash", 30),
        ("Defense +3", ("shove", 12, 10), "Ash", 30),
        ("Paralysis", ("shove", 12, 10), "Ash", 30),
        ("Paralysis", ("shove", 13, 10), "Ash", 27),
        ("Burn", ("wait", 5), "Bea", 27),
    ],
)
def test_what_an_effect_does(effects, answers, name, left):
    assert hp(play(fight(hero(effects, "status")), "move Bonk", *answers), name) == left


def test_sleep_costs_two_turns_and_confusion_needs_a_save():
    asleep = play(fight(hero("Sleep", "status")), "move Bonk")
    assert asleep.pending.question == play(asleep, "wait").pending.question == "What will Ash do?"
    assert play(asleep, "wait", "wait").pending.question == "What will Bea do?"
    confused = play(fight(hero("Confusion", "status")), "move Bonk")
    assert [play(confused, n).pending.side for n in (14, 15)] == [0, 1]


def test_someone_who_arrives_asleep_wakes():
    party = Party([hero()])
    party = party.changed(party.members[0], statuses=("asleep",))
    after = play(party.fight([foe()], who=party.members), "start", "wait", "wait")
    assert after.pending.question == "What will Ash do?"


def test_recover_works_once():
    hurt = play(fight(hero("Recover 2D6", "status")), "wait", "move Bonk", 20, 2, 6)
    healed = play(hurt, "move Bonk", 3, 4, "wait")
    assert (hp(hurt, "Ash"), hp(healed, "Ash")) == (12, 19)
    assert "recovered once already" in told(play(healed, "move Bonk"))


def test_statuses_are_tags_by_a_switch():
    harmful = hero("Sleep, Burn, Confusion, Paralysis", "status")
    after = play(fight(harmful, statuses="tags"), "move Bonk", "shove", 10, 10)
    assert (hp(after, "Ash"), hp(after), len(seen(after, "Bea").notes)) == (27, 30, 4)


def test_nobody_backs_off_again_once_caught():
    assert "back" not in keys(play(fight(), "back", "close"))
    assert "back" in keys(play(fight(backing_off="always"), "back", "close"))
    assert "back" in keys(
        play(fight(hero("Momentum 1")), "back", "wait", "move Bonk", 5, 15, "wait")
    )


def test_experience_can_be_shared_and_given_for_a_spared_foe():
    def awards(*answers, **rulings):
        party = [hero(bag=Bag(items=["Warp Seed"])), hero(name="Cy", initiative=5)]
        start = Encounter(party, [foe(hp=6, xp=25)], real_dice=True, rulings=Rulings(**rulings))
        return [xp for _, xp in play(start, "start", *answers).board.awards]

    blows = ("shove", *HIT) * 2
    assert (awards(*blows), awards(*blows, awards="split")) == ([25, 25], [13, 13])
    for spared in (("parley", "12", 15), ("throw 0", *HIT, "gone")):
        assert (awards(*spared), awards(*spared, spared="counts")) == ([0, 0], [25, 0])


@pytest.mark.parametrize("level", [1, 30])
def test_a_quick_build_can_fight_and_think(level):
    for species in pokedex.all_species()[level::7]:
        quick = Explorer.quick(species, level=level)
        assert any(move.damage_dice for move in quick.moves), species
        assert not any(move.is_undecided for move in quick.moves), species
        assert quick.scores["intelligence"] >= 2
    assert [Explorer.quick(s).moves[0].name for s in ("Machop", "Abra")] == ["Low Kick", "Struggle"]
