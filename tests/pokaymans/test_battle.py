from dataclasses import replace
from random import Random
from statistics import median

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.pokaymans import Battle, Fighter, Rulings, Team, Trainer
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.widgets.pokaymans.findings import even_battles
from tests.fights import keys, play, random_play, random_rulings, seen, told
from tests.pokaymans.table import assert_every_card_is_in_one_place, hand

HARE = Fighter(name="Hare", health=14, speed=5, attack=3, defense=3, special_attack=4, affect=2)
TOAD = Fighter(name="Toad", health=14, speed=1, attack=3, defense=3, special_defense=2, resist=2)


def dealt(mine, theirs, first=(HARE,), second=(TOAD,), trainer_class="sporting", **rulings):
    """Ann against Bob. All trainer skills are 1, and each Pokémon has 100 HP."""
    ann = Team(trainer=Trainer(name="Ann", trainer_class=trainer_class), pokemon=first)
    bob = Team(trainer=Trainer(name="Bob", trainer_class="sporting"), pokemon=second)
    battle = Battle(ann, bob, real_cards=True, rulings=Rulings(**rulings))
    return play(battle, "start", *mine.split(), *theirs.split())


def hp(battle):
    return [fighter.left for side in battle.view().sides for fighter in side.fighters]


def test_the_faster_goes_first_and_a_tie_defends():
    battle = play(dealt("9c 2s 3s 4s", "7c 9d 2h 3h"), "9c", "7c")
    assert battle.pending.question.startswith("Strike is coming at 13, and Toad's defence is 4")
    battle = play(battle, "9d", "4s", "done")
    assert "A tie defends" in told(battle)
    assert hp(battle) == [85, 100]


def test_a_coin_breaks_a_tie_of_speed():
    battle = play(dealt("9c 2s 3s 4s", "7c 9d 2h 3h", second=[replace(TOAD, speed=5)]), "9c", "7c")
    assert [battle.choose(coin).pending.side for coin in ("heads", "tails")] == [1, 0]


def test_a_card_stays_hidden_until_both_are_down():
    battle = dealt("9c 2s 3s 4s", "7c 9d 2h 3h").choose("9c")
    assert [pile.cards for pile in battle.view(1).sides[0].piles] == [(None,) * 3, (None,)]
    assert battle.view(0).sides[0].piles[1].cards == ("9♣",)
    assert not any(step.dice for entry in battle.log for step in entry.steps)
    assert battle.choose("7c").view(1).sides[0].piles[1].cards == ("9♣",)


def test_milling_raises_the_multiplier_and_the_defender_can_answer():
    battle = play(dealt("9c 2c Kc 4c", "7d 3h 2h Js"), "9c", "discard 7d", "3h", "2c", "Kc", "4c")
    assert hp(battle.choose("done")) == [100, 40]
    assert hp(battle.choose("mill 2h")) == [100, 70]


@pytest.mark.parametrize(
    ("before", "answer", "message"),
    [
        ([], "play 5d", "must be in your hand, and you hold 9♣, 2♣, K♥ and 4♠, not 5♦"),
        ([], "play 12c", "must be a card's name, such as"),
        ([], "potion 9c", "one of its own ways: 'play 9♣' or 'discard 9♣'"),
        ([], "fireball", "option must be 'play 9♣'"),
        (["9c", "7d"], "defend Js", "must have a value to defend with"),
        (["9c", "7d", "take"], "mill 4s", "must be clubs to be milled"),
    ],
)
def test_a_bad_play_names_the_rule_and_changes_nothing(before, answer, message):
    battle = play(dealt("9c 2c Kh 4s", "7d 3h 2h Js"), *before)
    was = battle.pending, battle.log, battle.view(0)
    with pytest.raises(RulesError, match=message):
        battle.choose(answer)
    assert (battle.pending, battle.log, battle.view(0)) == was


def test_items_are_free_and_an_ace_is_any_of_them():
    battle = play(dealt("2s Kd Ac 5c", "8c Jh Qh Kh"), "discard 2s", "8c", "take")
    assert hp(battle) == [60, 100]
    verbs = {key.split()[0] for key in keys(battle) if "A♣" in key}
    assert verbs == {"potion", "buff", "dodge", "encourage", "hurry", "discard"}
    battle = play(battle, "potion Kd", "buff Ac attack", "5c", "discard Jh")
    assert hp(battle) == [75, 65]


def test_commands_come_first_whatever_the_speed():
    battle = play(dealt("9c 2s 3s 4s", "Kc Qh Jd 5c"), "9c", "dodge Kc", "take")
    assert hp(battle) == [100, 85]
    battle = play(battle, "discard 2s", "encourage Qh", "discard 3s", "hurry Jd", "4s", "5c")
    assert told(battle).index("card 5 + Encourage 4") < told(battle).index("uses Growl")


def test_a_pokemon_that_is_tagged_in_takes_a_free_hit_and_may_refill():
    second = [TOAD, replace(TOAD, name="Newt")]
    battle = play(dealt("9c 2s 3s 4s", "Ks 10d 9d 8d", second=second), "9c", "tag Ks")
    assert hp(battle) == [100, 100, 55]
    assert hand(play(battle, "refill", "2h"), 1) == "10♦ 9♦ 8♦ 2♥"


def test_a_pose_goes_by_type_and_its_joker_stays_out():
    first, second = (
        [replace(HARE, types=["water", "fire"])],
        [replace(TOAD, types="steel", health=40)],
    )
    battle = play(dealt("joker 2s 3s 4s", "Js Qs Ks Jh", first, second), "joker", "discard Js")
    assert (hp(battle)[1], seen(battle, "Toad").notes) == (230 - 14 * 5 * 2, ("burned",))
    assert battle.board.decks[0].held_out == ("Red Joker",)
    assert (
        len(battle.played_with(rulings=Rulings(), real_dice=False).play_out().board.decks[0].stock)
        == 54
    )


@pytest.mark.parametrize(
    ("reading", "move", "defence", "lost", "lands"),
    [
        ("by_move", "Poison Sting", "10h", 0, True),
        ("by_move", "Poison Sting", "take", 25, True),
        ("by_move", "Poison Powder", "10h", 0, False),
        ("by_move", "Poison Powder", "take", 0, True),
        ("always", "Poison Powder", "10h", 0, True),
        ("on_hit", "Poison Sting", "10h", 0, False),
        ("on_hit", "Poison Sting", "take", 0, True),
    ],
)
def test_effect_attacks(reading, move, defence, lost, lands):
    first = [replace(HARE, diamonds=move)]
    battle = dealt("5d 2s 3s 4s", "10h Qs Ks Js", first, effect_attacks=reading)
    battle = play(battle, "5d", "discard Js", defence)
    assert (100 - hp(battle)[1], bool(seen(battle, "Toad").notes)) == (lost, lands)


@pytest.mark.parametrize(
    ("move", "coins", "reading", "left", "stays"),
    [
        ("Hypnosis", "hh", "act", [70, 100], False),
        ("Hypnosis", "ht", "act", [70, 100], True),
        ("Hypnosis", "th", "suffer", [100, 100], True),
        ("Hypnosis", "tt", "act", [100, 100], True),
        ("Poison Powder", "tt", "act", [70, 85], True),
    ],
)
def test_two_coins_decide_a_status(move, coins, reading, left, stays):
    battle = dealt(
        "5d Js Qs Ks", "6c Qs Ks Js", [replace(HARE, diamonds=move)], mixed_coins=reading
    )
    battle = play(battle, "5d", "6c", *coins)
    assert (hp(battle), bool(seen(battle, "Toad").notes)) == (left, stays)


def test_an_empty_hand_waits_for_the_other():
    moves = ["2c", "discard Js", "10h", "3h", "discard Qs", "9h"]
    waiting = play(dealt("2c 3h 4s 5s", "10h 9h Qs Js"), *moves, "discard 4s")
    assert "Toad has no card to play" in told(waiting)
    assert waiting.choose("discard 5s").pending.question == "Draw a card for Ann's hand."
    drawing = play(dealt("2c 3h 4s 5s", "10h 9h Qs Js", empty_hand="redraw"), *moves)
    assert drawing.pending.question == "Draw a card for Bob's hand."


def test_a_knockout_brings_cards_and_the_last_one_ends_the_battle():
    frail = replace(TOAD, health=1)
    battle = dealt("9c 8h 3s 4s", "Js Qs Ks 7c", second=[frail, frail])
    battle = play(battle, "9c", "7c", "2d", "Jh", "Qh")
    assert (hand(battle, 0), hand(battle, 1)) == ("8♥ 3♠ 4♠ 2♦", "J♠ Q♠ K♠ J♥ Q♥")
    assert hp(battle) == [100, 0, 35]
    assert play(battle, "8h", "discard Js").ending.text == "Ann won!"


def test_a_battler_holds_five_and_a_mystic_picks_a_hand():
    assert len(dealt("2c 3c 4c 5c 6c", "2c 3c 4c 5c", trainer_class="battler").pending.hand) == 5
    battle = dealt("2c 3c 4c 5c", "7h 8h 9h 10h", trainer_class="mystic")
    assert battle.pending.advice == "second"
    battle = play(battle, "second", "2c", "3c", "4c", "5c")
    assert (hand(battle, 0), len(battle.board.decks[0].discards)) == ("7♥ 8♥ 9♥ 10♥", 4)


def test_a_performer_redraws_in_two_different_rounds():
    battle = dealt("2s 3s 4s 5s", "2s 3s 4s 5s", trainer_class="performer")
    battle = play(battle, "dazzle", "2s", "7c", "8c", "9c")
    assert "dazzle" not in keys(battle)
    battle = play(battle, "discard 2s", "discard 2s", "dazzle", "2h", "3h", "4h")
    assert "dazzle" not in keys(play(battle, "discard 2h", "discard 3s"))


def test_several_foes_hold_their_cards_apart_or_together():
    mine, foes = Team(trainer=TRAINERS["Juno"], pokemon=[HARE]), [Team(pokemon=[TOAD])] * 2
    for combined, sizes in ((False, [4, 4]), (True, [8])):
        battle = Battle(mine, foes, combined=combined, seed=2).choose("start")
        assert [len(pile.cards) for pile in battle.view().sides[1].piles] == sizes
        assert {key[-6:] for key in keys(battle) if key.startswith("throw")} == {"Toad 1", "Toad 2"}


def test_a_battle_that_cannot_end_is_a_stalemate():
    wall = Team(pokemon=[Fighter(health=5, defense=40, special_defense=40)])
    battle = Battle(wall, wall, seed=1).play_out()
    assert (battle.ending.winner, battle.view().round) == (None, 100)
    assert battle.ending.text.startswith("Stalemate")


def random_teams(chance):
    return [
        Team(
            trainer=chance.choice([None, *TRAINERS.values()]),
            pokemon=[
                each.name for each in chance.sample(pokedex.all_species(), chance.randint(1, 2))
            ],
        )
        for _ in range(chance.choice([1, 1, 2, 3]))
    ]


@pytest.mark.parametrize("seed", range(25))
def test_in_random_play_every_card_is_in_one_place(seed):
    chance = Random(seed)
    battle = Battle(
        *(random_teams(chance) for _ in range(2)),
        combined=seed % 2 == 0,
        real_cards=seed % 5 == 0,
        rulings=random_rulings(Rulings, chance),
        seed=seed,
    )
    for before, after in random_play(battle, chance):
        assert_every_card_is_in_one_place(after)
        assert_every_card_is_in_one_place(before)
        assert all(0 <= f.left <= f.full for side in after.view().sides for f in side.fighters)


def test_the_computer_chooses_alike_whatever_is_hidden():
    chance, questions = Random(4), set()
    suits = "chds"
    for _ in range(30):
        cards = [f"{rank}{suit}" for rank in range(2, 11) for suit in suits]
        theirs = " ".join(chance.sample([*cards, "Jc", "Qd", "Kh", "As", "joker"], 4))
        for _ in range(6):
            mine = chance.sample(cards, 4)
            battle = dealt(" ".join(mine), theirs).choose(mine[0])
            questions.add((theirs, battle.pending))
    assert len(questions) == 30


def test_an_even_battle_is_even_and_of_a_good_length():
    wins, lengths = even_battles(Rulings(), 400)
    assert 0.44 < wins < 0.56
    assert 6 <= median(lengths) <= 10
    assert sum(5 <= rounds <= 12 for rounds in lengths) > 200
