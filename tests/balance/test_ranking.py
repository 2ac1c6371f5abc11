"""`balance`: its figures against exact ones, its intervals, and what it refuses."""

from dataclasses import replace
from random import Random

import pytest

from rules_lib import (
    HouseRule,
    RulesError,
    core_roll,
    mystery_dungeon,
    opkrpg,
    pokaymans,
    pokedex,
    poketopia,
)
from rules_lib.balance.estimates import Sample

WITH_FIGHTS = pytest.mark.parametrize("game", [poketopia, opkrpg, mystery_dungeon, pokaymans])
QUICK = poketopia.Fighter(name="Quick", hp=2, attack=2, defense=2, speed=4)
STURDY = poketopia.Fighter(name="Sturdy", hp=2, attack=2, defense=3, speed=1)
FEEBLE = poketopia.Fighter(name="Feeble", hp=1, attack=2, defense=1, speed=2)


def exactly(ours, field, **rulings):
    """Each fighter has one plain attack, and a newcomer splits it whenever that does more."""
    duels = (
        poketopia.Duel(ours, each, splits=True, rulings=poketopia.Rulings(**rulings)).solve()
        for each in field
    )
    return sum(float(each.win + each.draw / 2) for each in duels) / len(field)


@WITH_FIGHTS
@pytest.mark.parametrize("skill", ["expert", "newcomer"])
def test_a_mirror_match_comes_to_a_half(game, skill):
    (eevee,) = game.balance(species="Eevee", against="Eevee", runs=20, skill=skill)
    assert eevee.win == 0.5
    assert eevee.interval[0] < 0.5 < eevee.interval[1]


def test_a_point_that_no_fight_uses_comes_to_a_half():
    assert pokaymans.balance(stats="affect", against=["Rattata", "Machop"], runs=40)[0].win == 0.5


def test_intervals_hold_the_exact_duels_19_times_in_20():
    field, held = [STURDY, FEEBLE], []
    before, after = exactly(QUICK, field), exactly(QUICK, field, ties="attacker")
    for seed in range(40):
        (found,) = poketopia.balance(
            species=QUICK,
            against=field,
            rulings={"ties": "attacker"},
            skill="newcomer",
            runs=60,
            seed=seed,
        )
        ends = found.before_interval, found.interval, found.change_interval
        truths = before, after, after - before
        held.append([low <= true <= high for (low, high), true in zip(ends, truths, strict=True)])
    assert all(sum(each) >= 36 for each in zip(*held, strict=True))


def test_many_runs_come_close_to_the_exact_duel():
    (found,) = poketopia.balance(species=QUICK, against=STURDY, skill="newcomer", runs=3000)
    assert found.interval[0] < exactly(QUICK, [STURDY]) < found.interval[1]
    assert found.interval[1] - found.interval[0] < 0.051  # as for 1,500 tosses of a coin


@pytest.mark.parametrize("chances", [[0.5], [0.02], [0.1, 0.9, 0.6], [0.99] * 6, [0.3, 0.5] * 3])
@pytest.mark.parametrize("laps", [2, 12, 100])
def test_an_interval_is_honest_even_if_both_fights_of_a_pairing_go_one_way(chances, laps):
    dice, truth, held = Random(1), sum(chances) / len(chances), 0
    for _ in range(400):
        sample = Sample(len(chances))
        for _ in range(laps):
            sample.add([float(dice.random() < each) for each in chances])
        held += sample.estimate().low <= truth <= sample.estimate().high
    assert held >= 0.925 * 400  # two and a half standard errors below 95%


def test_the_seed_decides_and_other_contenders_do_not():
    def eevee(*others, seed):
        return poketopia.balance(species=["Eevee", *others], runs=96, seed=seed)["eevee"].interval

    assert eevee(seed=1) == eevee("Mew", seed=1) != eevee(seed=2)


def test_a_change_that_no_fight_meets_is_no_change():
    ranking = poketopia.balance(rulings={"ball_price": 1}, runs=24)
    assert {(each.change, each.verdict) for each in ranking} == {(0, "no clear change")}
    assert ranking.finding == "That makes no clear change to any of these."


def test_a_changed_species_is_compared_with_what_it_was():
    carp = pokedex.species("Magikarp")
    mighty = replace(carp, base_stats=pokedex.species("Mewtwo").base_stats)
    ranking = poketopia.balance(species=["Eevee", carp], changed={"magikarp": mighty}, runs=96)
    alone = [poketopia.balance(species=each, runs=96)[0].win for each in (carp, mighty)]
    assert [ranking["Magikarp"].before, ranking["Magikarp"].win] == alone
    assert [each.verdict for each in ranking] == ["stronger", "no clear change"]
    assert ranking.finding.startswith("Magikarp gets stronger")


def test_both_sides_play_as_newcomers():
    """A newcomer never uses a status move, so it is worth nothing from either side."""
    ranked = (
        mystery_dungeon.balance(moves="Sleep Powder", runs=240, skill=skill)[0]
        for skill in ("newcomer", "expert")
    )
    assert next(ranked).win == 0.5 < next(ranked).interval[0]


@WITH_FIGHTS
def test_a_house_rule_is_played(game):
    """With no damage, nobody wins by being stronger."""
    harmless = HouseRule("Harmless", game.Attack, lambda *_: 0)
    asked = {"species": "Machamp", "against": "Rattata", "runs": 4, "skill": "newcomer"}
    (found,) = game.balance(**asked, house_rules=[harmless])
    assert found.before > found.win == 0.5


def test_the_house_rules_that_a_book_always_plays_by_are_not_a_change():
    asked = {"species": "Magikarp", "runs": 48}
    graze = HouseRule("Graze", poketopia.Attack, lambda damage, *_: damage or 1)
    (tried,) = poketopia.balance(**asked, house_rules=[graze])
    poketopia.Party.always_play_by([graze])
    try:
        (adopted,) = ranking = poketopia.balance(**asked)
    finally:
        poketopia.Party.always_play_by([])
    assert (adopted.before, adopted.win) == (None, tried.win)
    assert tried.win != tried.before
    assert "“Graze”" in ranking.method


def test_a_ranking_shows_itself():
    names = {"<b>Big</b>": "Gyarados", "Small": "Magikarp"}
    ranking = poketopia.balance(species=names, rulings={"ties": "attacker"}, runs=24)
    best, _ = records = ranking.records()
    assert (best["rank"], best["name"], best["runs"]) == (1, "<b>Big</b>", 24)
    assert best["change"] == pytest.approx(best["win"] - best["before"])
    assert "<b>" not in ranking._repr_html_()
    assert "estimated from 24 fights" in repr(ranking)
    before, after = ranking.plot().data
    assert list(after.x) == [round(100 * each["win"], 1) for each in records]
    assert before.x[1] + before.error_x.array[1] == pytest.approx(
        100 * records[1]["before_high"], abs=0.1
    )
    assert before.marker.symbol != after.marker.symbol


def test_a_gap_within_the_noise_is_not_called_a_lead():
    ranking = poketopia.balance(species=["Pikachu", "Charmander"], runs=24)
    assert ranking.finding.startswith("Nothing is clearly ahead.")


def test_core_roll_is_exact():
    """One die fills 2 slices on a 4 to 6, and the danger's 2 on a 1 to 5."""

    def race(goal, danger):
        if goal <= 0 or danger <= 0:
            return goal <= 0
        ways = race(goal - 2, danger), race(goal - 2, danger - 2), race(goal, danger - 2)
        return (ways[0] + 2 * ways[1] + 3 * ways[2]) / 6

    (one,) = core_roll.balance(stats=[1])
    assert one.interval == pytest.approx((race(8, 6),) * 2)
    moved = [each.name for each in core_roll.balance(rulings={"traits": "each"}) if each.change]
    assert moved == ["A pair of traits"]


def test_core_roll_plays_by_house_rules():
    lucky = HouseRule("Lucky", core_roll.TrainerRoll, lambda *_: core_roll.Outcome.SUCCESS)
    ranking = core_roll.balance(house_rules=[lucky])
    assert (ranking["Stat 0"].win, ranking["Own-type move"].change) == (1, 0)


@pytest.mark.parametrize(
    ("game", "arguments", "refusal"),
    [
        (poketopia, {"species": ["Pikachoo"]}, "Pikachu"),
        (poketopia, {"species": []}, "species must list 1 to 2,000, not 0"),
        (poketopia, {"species": True, "stats": True}, "cannot be ranked together"),
        (poketopia, {"stats": ["luck"]}, "stats must each be 'hp'"),
        (poketopia, {"runs": 0}, "runs must be"),
        (poketopia, {"level": 31}, "level must be"),
        (poketopia, {"rulings": {"tie": "attacker"}}, "must be among ties"),
        (poketopia, {"rulings": opkrpg.Rulings()}, "poketopia.Rulings"),
        (poketopia, {"changed": {"Mew": "Mewtwo"}}, "must name a contender"),
        (poketopia, {"house_rules": [len]}, "HouseRule"),
        (poketopia, {"house_rules": [HouseRule("No", opkrpg.Attack, max)]}, "never used"),
        (opkrpg, {"moves": True}, "same three manoeuvres"),
        (pokaymans, {"moves": ["Splash"]}, "cannot include Splash"),
        (mystery_dungeon, {"moves": ["Seismic Toss"]}, "no fixed power"),
        (core_roll, {"species": True}, "no species has better dice"),
        (core_roll, {"against": ["Eevee"]}, "is for a game with fights"),
    ],
)
def test_a_bad_question_is_refused(game, arguments, refusal):
    with pytest.raises(RulesError, match=refusal):
        game.balance(**arguments)
