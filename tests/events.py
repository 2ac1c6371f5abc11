"""What any game's events must account for."""

from random import Random

from rules_lib.engine.fights.events import Fact
from tests.fights import random_play


def events_of(fight):
    return [event for entry in fight.log for event in entry.events]


def standings(fight):
    fighters = [each for side in fight.view().sides for each in side.fighters]
    by_id = {each.id: each for each in fighters}
    assert len(by_id) == len(fighters) and "" not in by_id
    return by_id


def check_events(fight, seed):
    """Play on at random, holding the events to the view after every move. Gives the last moment."""
    start, read = standings(fight), events_of(fight)
    left = {id: each.left for id, each in start.items()}
    out = {id for id, each in start.items() if each.out}
    after = fight
    for _, after in random_play(fight, Random(seed)):
        events, now = events_of(after), standings(after)
        assert events[: len(read)] == read
        assert now.keys() == start.keys()
        for event in events[len(read) :]:
            assert {event.actor, event.target} <= {None, *start}
            if event.kind in (Fact.DAMAGE, Fact.HEAL):
                # Only a blow that was rolled can be too small to move a meter.
                assert event.amount > 0 or (event.amount == 0 and event.rolled is not None)
                left[event.target] += event.amount if event.kind is Fact.HEAL else -event.amount
            elif event.kind is Fact.OUT:
                assert event.target not in out
                out.add(event.target)
            elif event.kind is Fact.ENTER:
                out.discard(event.actor)
        assert left == {id: each.left for id, each in now.items()}
        assert out == {id for id, each in now.items() if each.out}
        read = events
    assert all(entry.title and entry.events for entry in after.log)
    assert [e for e in read if e.kind is Fact.END] == [after.log[-1].events[0]]
    for entry in after.log:
        kinds = [event.kind for event in entry.events]
        assert Fact.CATCH not in kinds or Fact.THROW in kinds[: kinds.index(Fact.CATCH)]
    return after
