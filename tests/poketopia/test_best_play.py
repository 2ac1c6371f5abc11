from dataclasses import replace
from functools import cache

import pytest

from rules_lib import RulesError
from rules_lib.pokedex import Stat, Stats
from rules_lib.poketopia import (
    Attack,
    Battle,
    BestPlay,
    Capture,
    Duel,
    Fighter,
    Rulings,
    Status,
    Team,
)
from rules_lib.poketopia.fight.combatant import Stance
from rules_lib.poketopia.solve import planner
from tests.fights import keys, play
from tests.poketopia.every_plan import EveryPlan, posed

ONE = Fighter(name="One", hp=3, attack=3, defense=3, speed=1)
FOE = Fighter(name="Foe", hp=4, attack=4, defense=4)


def test_best_play_agrees_with_looking_far_ahead():
    @cache
    def odds(**attack):
        return [(lost, float(p)) for lost, p in Attack(**attack).odds().items()]

    @cache
    def value(hp, foe_hp, prepped, turns):
        def then(left, prepping=False, **guard):
            if left <= 0:
                return 1
            replies = odds(attack=4, defense=3, **guard)
            return sum(p * value(hp - n, left, prepping, turns - 1) for n, p in replies if n < hp)

        if not turns:
            return 0
        options = [then(foe_hp, True), then(foe_hp, total_defense=True)]
        for bold in (False, True):
            for actions in range(1, 3 + prepped + bold):
                blows = odds(
                    attack=3, defense=4, prepped=prepped, total_attack=bold, actions=actions
                )
                options.append(sum(p * then(foe_hp - n, undefended=bold) for n, p in blows))
        return max(options)

    best = BestPlay(ONE, FOE)
    for hp in (1, 3):
        for foe_hp in (1, 4):
            found = best.advise(hp=hp, foe_hp=foe_hp)[0].chance
            assert found == pytest.approx(value(hp, foe_hp, False, 80), abs=1e-9)
    assert best.advise()[0].chance > Duel(ONE, FOE).solve().win


@pytest.mark.parametrize("move", ["Poison Powder", "Spore", "Confuse Ray", "Thunder Wave"])
def test_following_the_advice_in_a_battle_does_as_well_as_promised(move):
    one = Fighter(
        name="One", hp=4, attack=1, special_attack=5, defense=3, speed=1, moves=["Tackle", move]
    )
    foe = Fighter(name="Foe", hp=3, attack=3, defense=4, special_defense=1)
    best, wins, runs = BestPlay(one, foe), 0, 150
    assert best.advise()[0].label.startswith("Cause")
    for seed in range(runs):
        battle = Battle(Team(members=[one]), Team(members=[foe]), seed=seed).choose("start")
        while battle.pending:
            mine, theirs = battle._now.fighters
            if "counter" in keys(battle):
                battle = battle.choose("defend")
            elif battle.pending.side:
                battle = battle.choose("attack")
            else:
                state = {"hp": mine.hp, "foe_hp": theirs.hp, "prepped": mine.prepped}
                battle = play(battle, *best.advise(foe_status=theirs.status, **state)[0].keys)
        wins += battle.ending.winner == 0
    promised = best.advise()[0].chance
    assert abs(wins / runs - promised) < 3 * (promised * (1 - promised) / runs) ** 0.5 + 0.005


def test_the_bag_decides_whether_to_throw():
    def advice(**balls):
        return {each.keys[-1]: each.chance for each in BestPlay(ONE, FOE, balls=balls).advise(hp=1)}

    assert advice(poke=1)["throw poke"] == pytest.approx(
        Capture(ball="poke", hp=4, defense=4).chance()
    )
    assert advice(poke=1)["throw poke"] < advice(poke=5)["throw poke"]
    assert next(iter(advice(poke=5))) == "throw poke"
    assert next(iter(advice(poke=900, master=1).items())) == ("throw master", 1)
    strong = BestPlay(Fighter(hp=6, attack=6, defense=6), FOE, balls={"poke": 1})
    assert not strong.advise()[0].label.startswith("Throw")


def duel(one=None, foe=None, *, rulings=None, **bag):
    small = {"hp": 1, "attack": 2, "defense": 2}
    one = Fighter(name="One", **small | (one or {}))
    foe = Fighter(name="Foe", **small | {"hp": 2, "defense": 1} | (foe or {}))
    teams = Team(members=[one], **bag), Team(members=[foe], wild=True)
    return Battle(*teams, rulings=rulings or Rulings())


WEAK = {"attack": 1}
CONFUSED = {"status": Status.CONFUSION}
TWO_KINDS = {"moves": ["Tackle", "Ember"], "special_attack": 1}
MOMENTS = {
    "fresh": (duel({"hp": 2}), {}, {}),
    "two kinds of move": (
        duel(
            TWO_KINDS | WEAK | {"special_defense": 1},
            TWO_KINDS | {"hp": 1, "attack": 0, "types": ["grass"]},
        ),
        {},
        {},
    ),
    "sleep": (duel({"moves": ["Tackle", "Spore"], "special_attack": 1}, WEAK), {}, {}),
    "burned": (duel({"hp": 2}, WEAK), {"status": Status.BURN}, {"stance": Stance.TOTAL_DEFENSE}),
    "poisoned": (duel({"hp": 2}, WEAK, antidotes=1), {"status": Status.POISON}, {}),
    "paralysed": (duel(), {"status": Status.PARALYSIS}, {"status": Status.BURN, "prepped": True}),
    "both confused": (duel(foe={"hp": 1, "defense": 0}), CONFUSED, CONFUSED),
    "held": (duel(), {"held_by": "Foe"}, {"holding": "One", "stance": Stance.TOTAL_ATTACK}),
    "holding": (
        duel(),
        {"holding": "Foe", "prepped": True},
        {"held_by": "One", "turn_spent": True},
    ),
    "lowered": (
        duel(rulings=Rulings(ties="attacker", split_cost="cheap")),
        {"lowered": Stats(defense=1), "stance": Stance.TOTAL_ATTACK},
        {"lowered": Stats(attack=1)},
    ),
    "only a ball can touch it": (
        duel({"moves": ["Tackle"]}, {"types": ["ghost"], **WEAK}, balls={"poke": 1, "ultra": 1}),
        {},
        {},
    ),
}


def agrees_with_brute_force(battle):
    hint, every = battle.hint(), EveryPlan(battle)
    assert hint.thorough
    assert hint.advice[0].chance == pytest.approx(every.chance(), abs=1e-9)
    for advice in hint.advice:
        assert advice.chance == pytest.approx(every.chance(*advice.keys), abs=1e-9), advice
    assert len({advice.label for advice in hint.advice}) == len(hint.advice)
    return hint


@pytest.mark.parametrize(("battle", "mine", "theirs"), MOMENTS.values(), ids=MOMENTS)
def test_a_hint_is_the_best_of_all_that_the_battle_allows(battle, mine, theirs):
    agrees_with_brute_force(posed(battle, mine, theirs))


@pytest.mark.parametrize("coming", [["stance total attack", "split 2"], ["cause sleep"]])
def test_a_hint_weighs_a_counter_to_the_attack_that_is_coming(coming):
    foe = {"hp": 1, "special_attack": 1, "moves": ["Tackle", "Spore"]}
    battle = posed(duel({"special_defense": 2}, foe), {}, {}, foe_plays=coming)
    advice = agrees_with_brute_force(battle).advice
    assert [each.label for each in advice] == ["Just defend", "Counter"]


def test_a_grapple_with_a_third_fighter_is_taken_to_last():
    battle = Battle(Team(members=[ONE]), Team(members=[FOE, Fighter(name="Big", hp=9, attack=6)]))
    board = battle.choose("start")._now
    board = replace(board, order=("One", "Foe", "Big"), place=0, begun=True)
    board = board.changed("One", held_by="Big").changed("Big", holding="One", grip_stat=Stat.ATTACK)
    held = battle._next(board=board, answers=()).hint()
    assert held.foe == "Foe"
    assert {"grapple", "split 2"}.isdisjoint(a.keys[0] for a in held.advice)
    alone = BestPlay(replace(ONE, attack=2), FOE, thorough=True).advise()[0]
    assert 0 < held.advice[0].chance <= alone.chance + 1e-9


def test_a_thorough_search_finds_what_the_quick_one_leaves_out():
    one, foe = Fighter(hp=3, attack=5, defense=3), Fighter(hp=9, attack=1, defense=6)
    quick, thorough = (BestPlay(one, foe, thorough=t).advise()[0] for t in (False, True))
    assert thorough.keys == ("lower attack",)
    assert quick.chance < thorough.chance
    assert posed(Battle(Team(members=[one]), Team(members=[foe])), {}, {}).hint().advice[0] == (
        thorough.label,
        thorough.keys,
        pytest.approx(thorough.chance),
    )


@pytest.mark.parametrize("limit", ["MOST_THOROUGH", "MOST_OPENED"])
def test_too_big_a_duel_gets_the_quick_hint_and_says_so(monkeypatch, limit):
    monkeypatch.setattr(planner, limit, 5)
    hint = posed(Battle(Team(members=[ONE]), Team(members=[FOE])), {}, {}).hint()
    assert not hint.thorough
    assert list(hint.advice) == BestPlay(ONE, FOE).advise()
    with pytest.raises(RulesError, match="thorough must be False for a duel this big"):
        BestPlay(ONE, FOE, thorough=True).advise()


def test_bad_questions_are_refused():
    with pytest.raises(RulesError, match="hint is for a fighter's turn"):
        duel().hint()
    with pytest.raises(RulesError, match="foe_hp must be a whole number from 1 to 4"):
        BestPlay(ONE, FOE).advise(foe_hp=5)
    with pytest.raises(RulesError, match="must be at most 30,000"):
        BestPlay(Fighter(hp=100), Fighter(hp=100), balls={"poke": 9}).advise()
