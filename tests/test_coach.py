"""The coach finds real blunders, knows only what the player did, and never judges by the dice."""

import json
from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.fights.coach.coaching import BY_FIGURES, BY_TYPE
from rules_lib.engine.fights.coach.hints import can_be_hinted, hinting
from rules_lib.engine.fights.coach.replay import answered_in
from rules_lib.engine.fights.coach.review import Reviewer
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.store.fights import PositionWriter, read_position
from tests.pokaymans.spread import team
from tests.test_forecasts import every_game

TACKLE, BITE = "move Tackle", "move Bite"


def at_a_turn(fight):
    while not (fight.pending.side == 0 and fight.pending.plain):
        fight = fight.choose(fight.pending.advice)
    return fight


def keyed(fight, label):
    return next(each.key for each in fight.pending.options if each.label == label)


def against_a_ghost(seed=1, **options):
    """A close fight, in which Tackle does nothing and Bite does double."""
    moves = [
        mystery_dungeon.Move(name=n, type=t, damage_dice=2)
        for n, t in (("Tackle", "normal"), ("Bite", "dark"))
    ]
    hero = mystery_dungeon.Fighter(name="Eevee", hp=8, initiative=5, moves=moves)
    spook = mystery_dungeon.Move(name="Gust", type="flying", damage_dice=2)
    ghost = mystery_dungeon.Fighter(name="Gastly", hp=20, types=["ghost"], moves=[spook])
    return at_a_turn(mystery_dungeon.Encounter([hero], [ghost], seed=seed, **options))


def won_after(key, fights=500):
    """By brute force: whole fights, played by `choose`."""
    return (
        sum(against_a_ghost(n).choose(key).play_out().ending.winner == 0 for n in range(fights))
        / fights
    )


def reloaded(fight):
    now = fight.position
    saved = json.loads(json.dumps(PositionWriter()(now)))
    position = read_position(saved, type(now.board), type(now.rulings))
    return fight.resumed(replace(position, stakes=now.stakes))


def test_a_move_that_does_nothing_is_found_with_its_true_cost():
    fight = against_a_ghost()
    (found,) = fight.choose(TACKLE).play_out().review()
    assert (found.chosen, found.better, found.round, found.who) == (TACKLE, BITE, 1, "Eevee")
    assert found.reason.words == "Tackle does nothing to Ghost types"
    assert found.before.pending == fight.pending
    assert found.cost == pytest.approx(won_after(BITE) - won_after(TACKLE), abs=0.08)
    assert found.cost == pytest.approx(found.better_chance - found.chosen_chance)


def test_the_verdict_is_the_same_whatever_the_dice_then_did():
    ends = [against_a_ghost(seed).choose(TACKLE).play_out() for seed in range(8)]
    assert {each.ending.winner for each in ends} == {0, 1}
    waiting = against_a_ghost(real_dice=True).choose(TACKLE)
    assert waiting.review()
    assert all(each.review() == waiting.review() for each in [*ends, waiting.play_out()])


def test_a_sound_fight_that_is_lost_is_put_down_to_luck():
    ends = (against_a_ghost(seed).play_out() for seed in range(40))
    reviews = [each.review() for each in ends if each.ending.winner == 1]
    assert len(reviews) > 3
    assert not any(reviews)
    assert sum(any(luck.swing < 0 for luck in each.luck) for each in reviews) > len(reviews) / 2
    rolls = [luck.roll for each in reviews for luck in each.luck if luck.roll]
    assert rolls
    for die, high, chance in rolls:
        faces = [n for n in range(1, die.sides + 1) if (n >= die.face if high else n <= die.face)]
        assert chance * die.sides == len(faces)


def test_only_what_is_allowed_is_named():
    fight = against_a_ghost()

    def allowed(option):
        return option.label != "Bite"

    assert finish(hinting(fight)).label == "Bite"
    assert finish(hinting(fight)).reason.words == "Ghost types fear it"
    assert finish(hinting(fight, allowed=allowed)).label != "Bite"
    assert all(each.better_label != "Bite" for each in fight.choose(TACKLE).review(allowed=allowed))
    with pytest.raises(RulesError, match="allowed must be a function of an option"):
        fight.review(allowed=["Bite"])


def test_a_setting_is_judged_with_its_action():
    stats = {"attack": 3, "special_attack": 3, "defense": 3, "special_defense": 3}
    squirt = poketopia.Fighter(**stats, hp=1, speed=9, moves=["Tackle", "Water Gun"])
    slug = poketopia.Fighter(**stats, hp=2, types=["rock", "fire"])
    fight = at_a_turn(
        poketopia.Battle(*(poketopia.Team(members=[f]) for f in (squirt, slug)), seed=2)
    )
    weak = fight.choose(keyed(fight, "Tackle"))
    assert weak.review() == []
    assert weak.choose(keyed(fight, "Water Gun")).choose("split 2").review() == []
    (found,) = weak.choose("attack").review()
    assert (found.chosen, found.chosen_label) == ("attack", "Tackle")
    assert found.better in [each.key for each in weak.pending.options]
    assert found.better_label.startswith("Water Gun")


def test_trying_again_takes_only_a_good_answer():
    fight, coach = against_a_ghost(), Reviewer()
    (found,) = fight.choose(TACKLE).review()
    tries = {
        key: finish(coach.retrying(found, found.before, key)) for key in (TACKLE, BITE, "wait")
    }
    assert [each.is_right for each in tries.values()] == [False, True, False]


def test_the_foes_hand_is_unknown_and_ones_own_is_known():
    def dealt(ours, theirs):
        fight = pokaymans.Battle(team("Kit", "Pikachu"), team("Rex", "Eevee"), real_cards=True)
        fight = fight.choose("start")
        hands = iter(ours.split()), iter(theirs.split())
        while deal := fight.pending.deal:
            fight = fight.choose(next(hands[deal.side]))
        assert fight.pending.hand
        review = fight.choose(f"discard {fight.pending.hand[0]}").review()
        return finish(hinting(fight)), review, review.points[0].win

    high, low = "10h 10c 9h 9c 8h", "2h 2c 3h 3c 4h"
    assert dealt(high, high) == dealt(high, low)
    assert dealt(high, low)[2] > dealt(low, low)[2] + 0.2


def test_a_secret_manoeuvre_is_unknown():
    duel = opkrpg.Battle(opkrpg.Fighter(name="Jo"), opkrpg.Fighter(name="Bo"), seed=4).choose(
        "start"
    )
    hints = [finish(hinting(duel.choose(each))) for each in ("normal", "overwhelm", "wait")]
    assert hints[0].plan.poised.pending.side == 1
    assert hints[0] == hints[1] == hints[2]


@every_game
@pytest.mark.parametrize("real", [False, True])
def test_every_choice_is_found_again_after_overrulings_switches_and_a_reload(game, real):
    party, chance, asked = GAMES[game].party(["Pikachu", "Squirtle"]), Random(5), []
    fight = party.fight(["Eevee", "Machop"], seed=5)
    fight = fight.played_with(rulings=party.rulings, real_dice=real)
    while (pending := fight.pending) and len(asked) < 12:
        if (
            pending.side == 0
            and len(asked) == 2
            and not any("master" in e.title for e in fight.log)
        ):
            fight = fight.overrule("hurt", fight.view().sides[1].fighters[-1].id, amount=1)
            continue
        key = chance.choice(pending.options).key
        asked += [(pending.question, pending.options, key)] * (pending.side == 0)
        fight = reloaded(fight.choose(key)).played_with(rulings=party.rulings, real_dice=real)
    for each in (fight, reloaded(fight.overrule("end")) if fight.pending else fight):
        found = [(each.at(one.position).pending, one.key) for one in finish(answered_in(each))]
        assert [(p.question, p.options, key) for p, key in found if p.side == 0] == asked


def test_a_switch_in_mid_fight_keeps_the_earlier_verdicts():
    fight = against_a_ghost().choose(TACKLE)
    switched = fight.played_with(rulings=mystery_dungeon.Rulings(ties="defender"), real_dice=False)
    assert switched.position.rulings != fight.position.rulings
    assert reloaded(switched.play_out()).review() == fight.review() != []


def test_a_fight_with_no_history_or_a_false_one_is_reviewed_from_where_it_is():
    fight = against_a_ghost().choose(TACKLE)
    history = fight.position.history
    for other in (
        None,
        replace(history, answers=("start", "move 9")),
        replace(history, beats=99999),
    ):
        old = fight.resumed(replace(fight.position, history=other))
        assert old.review() == []
    old = fight.resumed(replace(against_a_ghost().position, history=None))
    assert [each.chosen for each in old.choose(TACKLE).play_out().review()] == [TACKLE]


@every_game
def test_a_hint_is_a_real_plan_and_keeping_up_changes_no_verdict(game):
    fight, chance = GAMES[game].party(["Pikachu"]).fight(["Eevee"], seed=3), Random(3)
    coach, hinted = Reviewer(), 0
    while pending := fight.pending:
        if can_be_hinted(fight) and (hinted := hinted + 1) <= 2:
            hint, after = finish(hinting(fight)), fight
            for key in hint.plan.keys:
                after = after.choose(key)
            assert after.position != fight.position
            assert "{" not in hint.reason.words
        fight = fight.choose(
            chance.choice(pending.options) if fight.view().round < 2 else pending.advice
        )
        kept_up = finish(coach.reviewing(fight))
    review = fight.review()
    assert (kept_up, kept_up.luck, kept_up.points) == (review, review.luck, review.points)
    assert [each.cost for each in review] == sorted((each.cost for each in review), reverse=True)


@every_game
def test_each_drill_that_the_coach_sets_is_the_games_and_has_a_reason(game):
    coaching = GAMES[game].party(["Pikachu"]).fight(["Eevee"]).COACHING
    names = {*BY_TYPE, *BY_FIGURES, *(each.name for each in (*coaching.tricks, *coaching.traps))}
    assert set() < coaching.drills.keys() <= GAMES[game].drills.keys()
    assert {name for each in coaching.drills.values() for name in each} <= names
