"""Asking for a fight."""

from dataclasses import replace

import pytest

from rules_lib import RulesError, mystery_dungeon, pokaymans
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.pooling import pooled
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.play import matches
from rules_lib.play.matches import Wish, adjusting, finding
from rules_lib.pokedex.habitats import dweller_names, usual_levels
from tests.parties import CROWD, FIGHTING, bestiary_of, party_of

DUNGEON = "mystery-dungeon"
CHANCES = dict(zip(FIGHTING, (0.3, 0.85, 0.5, 0.7), strict=True))


def first_match(party, game, wish, seed=1):
    found = []
    work = finding(party, bestiary_of(game), wish, seed, found.extend)
    try:
        while not found:
            next(work)
    except StopIteration as end:
        found = end.value
    return found[0]


def afresh(party, match):
    return party.fight(match.foes).forecast(runs=500, seed=99).win


@pytest.mark.parametrize(("game", "chance"), CHANCES.items())
def test_a_match_holds_with_fresh_seeds(game, chance):
    party = party_of(game)
    match = first_match(party, game, Wish(chance, place="cave"))
    assert match.species in dweller_names(place="cave")
    assert chance - 0.07 <= match.odds.interval[0] < match.odds.interval[1] <= chance + 0.07
    assert afresh(party, match) == pytest.approx(chance, abs=0.1)


def test_three_sensible_species_arrive_one_by_one_and_a_seed_repeats_them():
    party, wish, seen = party_of(DUNGEON), Wish(0.7, type="grass"), []
    progress = list(finding(party, bestiary_of(DUNGEON), wish, 2, seen.append))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < 0.6 < progress[-1] <= 1
    assert len(progress) > sum(each.odds.runs for each in seen[-1])
    assert [len(each) for each in seen] == [1, 2, 3]
    assert len({each.species for each in seen[-1]}) == 3
    for match in seen[-1]:
        usual = usual_levels(match.species)
        made = [mystery_dungeon.foe(match.species, level=n) for n in range(1, 101)]
        levels = [made.index(each) + 1 for each in match.foes]
        assert usual.low <= min(levels) <= max(levels) <= min(min(levels) + 1, usual.high)
        assert "grass" in match.foes[0].types
    assert finish(finding(party, bestiary_of(DUNGEON), wish, 2)) == seen[-1]


def test_wounds_are_allowed_for():
    well = hurt = party_of(DUNGEON)
    for each in well.members:
        hurt = hurt.hurt(each, well.meter(each).full - 6)
    match = first_match(hurt, DUNGEON, Wish(0.5))
    assert afresh(hurt, match) == pytest.approx(0.5, abs=0.1)
    assert afresh(well, match) > 0.75


@pytest.mark.parametrize("easier", [True, False])
def test_a_match_is_made_easier_or_harder(easier):
    party = party_of(DUNGEON)
    match = first_match(party, DUNGEON, Wish(0.6, place="forest"))
    new = finish(adjusting(party, bestiary_of(DUNGEON), match, easier=easier, seed=3))
    assert {each.name for each in new.foes} == {match.species}
    assert 0.05 < (afresh(party, new) - afresh(party, match)) * (1 if easier else -1) < 0.22


def test_the_easiest_fight_has_no_easier_one():
    party = party_of(DUNGEON)
    match = first_match(party, DUNGEON, Wish(0.95))
    sure = replace(match, odds=replace(match.odds, win=0.98))
    assert finish(adjusting(party, bestiary_of(DUNGEON), sure, easier=True, seed=1)) is None


def test_a_hopeless_wish_gets_the_nearest():
    party = pokaymans.Party([pokaymans.Pokemon(species="Magikarp")])
    wish = Wish(0.95, place="water", threat="legendary")
    (match,) = finish(finding(party, bestiary_of("pokaymans"), wish, 1))
    assert not match.is_as_asked
    assert [each.badges for each in match.foes] == [0]
    assert afresh(party, match) == pytest.approx(match.odds.win, abs=0.1)


@pytest.mark.parametrize("game", FIGHTING)
@pytest.mark.parametrize("members", [CROWD, [*CROWD[:7], "Mewtwo"]], ids=["13", "mewtwo"])
def test_a_big_party_is_offered_a_fight(game, members):
    party = GAMES[game].party(members)
    match = first_match(party, game, Wish(0.7, skill=Skill.NEWCOMER))
    assert match.odds.skill == "newcomer"
    fresh = party.fight(match.foes).forecast(runs=120, seed=99, skill="newcomer")
    assert fresh.win == pytest.approx(0.7, abs=0.18)


def test_a_search_that_runs_out_of_effort_keeps_what_it_has(monkeypatch):
    party, seen = party_of(DUNGEON), []

    def tire(so_far):
        seen.extend(so_far)
        monkeypatch.setattr(matches, "_MOST_EFFORT", 1)

    assert finish(finding(party, bestiary_of(DUNGEON), Wish(0.9), 2, tire)) == seen
    assert len(seen) == 1


def test_what_cannot_be_done_is_refused_before_any_work():
    party, bestiary = party_of(DUNGEON), bestiary_of(DUNGEON)
    with pytest.raises(RulesError, match="nobody who is fit"):
        finding(mystery_dungeon.Party(), bestiary, Wish(0.5), 1)
    with pytest.raises(RulesError, match="there is no small Dragon Pokémon from a town"):
        finding(party, bestiary, Wish(0.5, "town", "dragon", "small"), 1)
    for chance in (70, 1.0, "0.5", float("nan")):
        with pytest.raises(RulesError, match=r"chance must be a number from 0\.02 to 0\.98"):
            Wish(chance)


def test_pooled_forecasts_weigh_each_run_alike():
    fight = party_of("poketopia").fight([bestiary_of("poketopia").foe("Zubat", 3, None)] * 2)
    few, many = fight.forecast(runs=10, seed=1), fight.forecast(runs=30, seed=2)
    both = pooled(few, many)
    assert both.runs == 40
    assert both.win == pytest.approx((few.win + 3 * many.win) / 4)
    assert both.rounds == pytest.approx(sum(n * share for n, share in both.lengths.items()))
    for one, other, mean in zip(few.fighters, many.fighters, both.fighters, strict=True):
        assert mean.left == pytest.approx((one.left + 3 * other.left) / 4)
    assert both.supplies.keys() == few.supplies.keys()
