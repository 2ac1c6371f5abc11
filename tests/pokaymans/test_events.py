from dataclasses import replace
from random import Random

import pytest

from rules_lib.engine.fights.events import Fact
from rules_lib.pokaymans import Battle, Exploration, Rulings, Team
from rules_lib.pokaymans.fight import exploration
from rules_lib.pokaymans.fight.team import Combatant
from rules_lib.pokaymans.ready_made import TRAINERS
from tests.events import check_events, events_of, standings
from tests.fights import play, random_play, random_rulings, told
from tests.pokaymans.test_battle import dealt, random_teams
from tests.pokaymans.test_exploration import GNAT, in_battle


def random_battle(seed):
    chance = Random(seed)
    return Battle(
        *(random_teams(chance) for _ in range(2)),
        combined=seed % 2 == 0,
        real_cards=seed % 5 == 0,
        rulings=random_rulings(Rulings, chance),
        seed=seed,
    )


def random_trip(seed):
    chance = Random(seed)
    trainers = chance.choices(list(TRAINERS.values()), k=chance.randint(1, 2))
    return Exploration(
        [Team(trainer=each, pokemon=["Eevee", "Zubat"]) for each in trainers],
        wild=["Zubat", "Oddish"],
        real_cards=seed % 4 == 0,
        rulings=random_rulings(Rulings, chance),
        seed=seed,
    )


def check_trip(trip, seed):
    """As `check_events`, but the view shows only those in the scene, and foes come and go."""
    left, out, read = {id: each.left for id, each in standings(trip).items()}, set(), []
    for _, after in random_play(trip, Random(seed)):
        events, now = events_of(after), standings(after)
        foes = {each.id: each.full for each in after.view().sides[1].fighters}
        assert events[: len(read)] == read
        for event in events[len(read) :]:
            if event.kind is Fact.ENTER:
                out.discard(event.actor)
                if event.how == "lead" and event.actor in foes:
                    left[event.actor] = foes[event.actor]
            elif event.kind is Fact.OUT:
                assert event.target not in out
                out.add(event.target)
            elif event.kind in (Fact.DAMAGE, Fact.HEAL):
                assert event.amount > 0 or (event.amount == 0 and event.rolled is not None)
                left[event.target] += event.amount if event.kind is Fact.HEAL else -event.amount
            assert {event.actor, event.target} <= {None, *left}
        for id, each in now.items():
            assert (each.left, each.out) == (left[id], id in out)
        read = events
    assert all(entry.title and entry.events for entry in after.log)
    assert [e for e in read if (e.kind, e.how) == (Fact.END, "trip")] == read[-1:]
    return after


@pytest.mark.parametrize("seed", range(15))
def test_events_account_for_a_random_battle(seed):
    check_events(random_battle(seed), seed)


@pytest.mark.parametrize("seed", range(10))
def test_events_account_for_a_random_trip(seed):
    check_trip(random_trip(seed), seed)


def test_a_trip_that_is_called_off_has_an_end(monkeypatch):
    monkeypatch.setattr(exploration, "MOST_DAYS", 1)
    trip = random_trip(1).played_with(rulings=Rulings(next_town=30), real_dice=False)
    assert check_trip(trip, 1).ending.text.startswith("Stalemate")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("begin", "check"), [(random_battle, check_events), (random_trip, check_trip)]
)
def test_an_id_need_not_be_a_name(begin, check, seed, monkeypatch):
    named = check(begin(seed), seed)
    monkeypatch.setattr(Combatant, "id", property(lambda self: f"#{self.name}"))
    assert told(check(begin(seed), seed)) == told(named)


def test_a_catch_is_a_throw_a_blow_and_an_exit():
    trip = play(in_battle(wild=replace(GNAT, health=1)), "throw 9c", "discard Js", "take")
    (entry,) = (each for each in trip.log if each.events[0].kind is Fact.THROW)
    assert [e.kind for e in entry.events] == [Fact.THROW, Fact.DAMAGE, Fact.CATCH, Fact.OUT]
    assert {(e.actor, e.target) for e in entry.events} == {("Hare", "Gnat")}
    assert entry.events[1].rolled > entry.events[1].amount


def test_events_are_alike_whatever_is_hidden():
    first = dealt("9c 2s 3s 4s", "8c Jh Qh Kh").choose("9c")
    second = dealt("Kd 5h 6h 7d", "2c 3d As 10h").choose("5h")
    assert events_of(first) == events_of(second)
