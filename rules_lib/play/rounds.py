"""A round in which everyone chooses at once, face down.

The fight still asks one fighter after another. Each later question is found ahead of its time, in
a copy of the fight where those before have made a stand-in choice. Answers are held until all are
in, and then the real fight takes them in its own order.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import Campaign, FightScene

from .scenes import answered

_Fight = Fight[Any, Switches]
Held = Mapping[str, tuple[str, ...]]  # keys, by fighter


class Turn(NamedTuple):
    """One fighter's part in the round. `fight` puts its `decision`, after its held `steps`.

    The last step of one that `is_done` lies face down. Steps that no longer fit have `lapsed`.
    """

    fight: _Fight
    decision: Decision
    steps: tuple[Option, ...] = ()
    is_done: bool = False
    lapsed: bool = False


@lru_cache(maxsize=64)
def rounds_begun(fight: _Fight) -> int:
    """A trip's battles each count from 1, and this never starts again."""
    return sum(event.kind is Fact.ROUND for entry in fight.log for event in entry.events)


def _asked_in_the_round(start: _Fight, now: _Fight) -> Decision | None:
    decision = now.pending
    is_same = decision and decision.stand_in and rounds_begun(now) == rounds_begun(start)
    return decision if is_same else None


def _known_ahead(start: _Fight, now: _Fight) -> Decision | None:
    """A question that comes after a draw would show what is in the deck."""
    return _asked_in_the_round(start, now) if now.position.rolled == start.position.rolled else None


@lru_cache(maxsize=4)
def _openings(fight: _Fight) -> dict[str, Turn]:
    found: dict[str, Turn] = {}
    now = fight
    while (decision := _known_ahead(fight, now)) and decision.fighter not in found:
        allies = (each.decision for each in found.values() if each.decision.side == decision.side)
        if any(set(each.hand) & set(decision.hand) for each in allies):
            break  # they share a hand, so it has to see what is left
        found[decision.fighter] = Turn(now, decision)
        now = now.choose(decision.stand_in)
    return found


def option_called(decision: Decision | None, key: object) -> Option | None:
    return next((each for each in decision.options if each.key == key), None) if decision else None


@lru_cache(maxsize=32)
def _stepped(start: _Fight, keys: tuple[str, ...]) -> Turn:
    assert start.pending
    turn = Turn(start, start.pending)
    for key in keys:
        if not (option := option_called(turn.decision, key)):
            return Turn(start, start.pending, lapsed=True)
        after, steps = turn.fight.choose(key), (*turn.steps, option)
        if not ((more := _known_ahead(start, after)) and more.fighter == turn.decision.fighter):
            return turn._replace(steps=steps, is_done=True)
        turn = Turn(after, more, steps)
    return turn


def turns_in(scene: FightScene, held: Held) -> dict[str, Turn]:
    """By fighter, for those whom people play and the fight has yet to hear from."""
    return {
        fighter: _stepped(turn.fight, held.get(fighter, ()))
        for fighter, turn in _openings(scene.fight).items()
        if turn.decision.side not in scene.computer
    }


def with_step(turn: Turn, option: Option) -> tuple[str, ...]:
    """The keys to hold. A setting takes the place of the last one of its kind."""
    kept = (each for each in turn.steps if each.chosen is None or each.group != option.group)
    return (*(each.key for each in kept), option.key)


def is_made_openly(turn: Turn, option: Option) -> bool:
    """Such as an item, which everyone sees, and which leaves the real choice still to make."""
    after = turn.fight.choose(option)
    more = _asked_in_the_round(turn.fight, after)
    return bool(more and more.fighter == turn.decision.fighter and after.log != turn.fight.log)


def given(
    campaign: Campaign, fighter: str, keys: Sequence[str], began_at: int | None = None
) -> tuple[Campaign, tuple[str, ...]]:
    """After as many of that fighter's held keys as the fight will take, and those that are left."""
    for place, key in enumerate(keys):
        decision = campaign.fight and campaign.fight.pending
        if not (decision and decision.fighter == fighter and option_called(decision, key)):
            return campaign, tuple(keys[place:])
        campaign = answered(campaign, [key], began_at)
    return campaign, ()


def turned_over(
    campaign: Campaign, held: Held, began_at: int | None = None
) -> tuple[Campaign, Held]:
    """If nobody is still choosing, the fight takes what is held. Also gives what is left."""
    turns = turns_in(campaign.scene, held) if held and campaign.scene else {}
    if not all(each.is_done for each in turns.values()):
        return campaign, held
    left = dict(held)
    for fighter in turns:
        campaign, left[fighter] = given(campaign, fighter, left[fighter], began_at)
    return campaign, {fighter: keys for fighter, keys in left.items() if keys}
