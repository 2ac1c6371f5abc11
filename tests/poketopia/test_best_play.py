from functools import cache

import pytest

from rules_lib import RulesError
from rules_lib.poketopia import Attack, Battle, BestPlay, Capture, Duel, Fighter, Team
from tests.fights import keys, play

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


def test_bad_questions_are_refused():
    with pytest.raises(RulesError, match="foe_hp must be a whole number from 1 to 4"):
        BestPlay(ONE, FOE).advise(foe_hp=5)
    with pytest.raises(RulesError, match="must be at most 30,000"):
        BestPlay(Fighter(hp=100), Fighter(hp=100), balls={"poke": 9}).advise()
