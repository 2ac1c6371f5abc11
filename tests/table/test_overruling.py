"""The game master's hand, at any moment of any game's fight."""

from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.overruling import Touch
from rules_lib.store.campaign import CampaignWriter, FightScene
from rules_lib.widgets.kit.composites import defaults
from tests.backstage import game_for, host_of
from tests.events import events_of, standings
from tests.fights import keys
from tests.tables import WITH_FIGHTS, campaign, game_of, start_a_fight, started

with_fights = pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
TOUCHES = [each for each in Touch if each is not Touch.END]


def opened(kind, seed, *, real_dice=False):
    fight = start_a_fight(panel := started(kind))
    return campaign(panel), fight.at(replace(fight.position, seed=seed, real_dice=real_dice))


def touched(kind, now, fight, chance):
    touch, everyone = chance.choice(TOUCHES), list(standings(fight).values())
    ailing = [each for each in everyone if each.statuses and touch is Touch.CURE]
    target = chance.choice(ailing or everyone)
    how = {"amount": chance.choice([1, 2, 500]), "side": chance.randrange(2)}
    how["what"] = chance.choice(
        [*(target.statuses if touch is Touch.CURE else fight.STATUSES)] or [""]
    )
    id = target.id
    if touch is Touch.ADD:
        newcomer = host_of(kind).newcomer
        id, how["newcomer"] = newcomer.make(defaults(newcomer.asks), now.party.rulings)
    return touch, target, fight.overrule(touch, id, **how)


def check_meters(before, after):
    left = {id: each.left for id, each in standings(before).items()}
    for event in events_of(after)[len(events_of(before)) :]:
        if event.kind in (Fact.DAMAGE, Fact.HEAL) and event.target in left:
            left[event.target] += event.amount if event.kind is Fact.HEAL else -event.amount
    assert left == {id: standings(after)[id].left for id in left}


@with_fights
def test_any_touch_at_any_moment_is_logged_holds_and_is_stored(kind):
    done = set()
    for seed in range(24):
        chance = Random(seed)
        now, fight = opened(kind, seed, real_dice=seed % 2 == 1)
        for _ in range(60):
            if not fight.pending:
                break
            if chance.random() < 0.7:
                fight = fight.choose(chance.choice(keys(fight)))
                continue
            try:
                touch, target, after = touched(kind, now, fight, chance)
            except RulesError:
                continue
            done.add(touch)
            assert events_of(after)[: len(events_of(fight))] == events_of(fight)
            # A card that waits for its sentence has an entry with no events, which moves on.
            deeds = sum(bool(e.events) for e in fight.log)
            (entry,) = [
                e
                for e in [e for e in after.log if e.events][deeds:]
                if e.events[:1] and e.events[0].how == touch and e.events[0].kind is Fact.OVERRULE
            ]
            effects = {(e.kind, e.target or e.actor) for e in entry.events[1:]}
            expected = {
                Touch.HURT: Fact.DAMAGE, Touch.HEAL: Fact.HEAL, Touch.STATUS: Fact.STATUS,
                Touch.CURE: Fact.CURE, Touch.REMOVE: Fact.OUT,
            }  # fmt: skip
            assert touch not in expected or (expected[touch], target.id) in effects
            assert len(standings(after)) == len(standings(fight)) + (touch is Touch.ADD)
            assert touch is not Touch.REMOVE or standings(after)[target.id].out
            check_meters(fight, after)
            kept = replace(now, scene=FightScene(after), real_dice=seed % 2 == 1)
            again = CampaignWriter(game_for(kind)).read(
                now.id, CampaignWriter(game_for(kind)).write(kept), ()
            )
            assert (again.scene.fight.view(0), again.scene.fight.pending) == (
                after.view(0),
                after.pending,
            )
            fight = after
        over = fight.overrule("end") if fight.pending and seed % 3 else fight.play_out()
        assert {each.id for each in now.party.members} <= now.party.after(over).names.keys()
    assert done == set(TOUCHES)


@with_fights
@pytest.mark.parametrize(
    ("touch", "how", "cause"),
    [
        ("tickle", {}, "touch must be 'hurt'"),
        ("hurt", {"target": "Nobody", "amount": 1}, "target must be .* not 'Nobody'"),
        ("hurt", {"amount": 0}, "amount must be a whole number from 1"),
        ("status", {"what": "grumpy"}, "status must be .* not 'grumpy'"),
        ("add", {"side": 1, "newcomer": 7}, "not 7"),
        ("end", {"side": 2}, "side must be"),
    ],
)
def test_a_touch_that_makes_no_sense_names_the_cause(kind, touch, how, cause):
    fight = opened(kind, 1)[1].choose("start")
    standing = next(id for id, each in standings(fight).items() if not each.out)
    with pytest.raises(RulesError, match=cause):
        fight.overrule(touch, **{"target": standing} | how)
