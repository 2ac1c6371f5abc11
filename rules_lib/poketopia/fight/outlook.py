"""The computer's guess at who will win, if from now on everyone just attacks the weakest foe.

It is only a yardstick for plans. The battle itself, and its forecast, never go by it.
"""

from enum import StrEnum
from functools import cache, cached_property, lru_cache
from math import inf

from ..rules.statuses import ASLEEP, Status
from ..rulings import Rulings
from .blows import Blow, hardest_blow
from .combatant import Combatant, Stance
from .facing import facing

_MOST_COUNTED, _MOST_HP = 4, 18  # fighters, and their full HP. Anything more is only sized up


class Snag(StrEnum):
    """A fighter's trouble, other than a status."""

    OPEN = "open"  # to attack, until its next turn
    BUSY = "busy"  # with a cure, on its next turn


Trouble = Status | Snag | None
State = tuple[tuple[int, Trouble], ...]  # each fighter's HP and trouble
# An enum's members are slow to look up.
OPEN, BUSY, _POISON, _PARALYSIS = Snag.OPEN, Snag.BUSY, Status.POISON, Status.PARALYSIS


def with_one(state: State, place: int, hp: int, trouble: Trouble) -> State:
    changed = [*state]
    changed[place] = (hp, trouble) if hp > 0 else (0, None)
    return tuple(changed)


class Outlook:
    """For fighters who take turns in that order. Chances are for side 0."""

    def __init__(self, fighters: tuple[Combatant, ...], rulings: Rulings) -> None:
        self._fighters, self._rulings = fighters, rulings
        self._sides = [
            [place for place, each in enumerate(fighters) if each.side == side] for side in (0, 1)
        ]
        self._foes = [self._sides[1 - each.side] for each in fighters]
        full = sum(each.sheet.hp for each in fighters)
        self._counted = len(fighters) <= _MOST_COUNTED and full <= _MOST_HP
        self._known: dict[State, list[float]] = {}
        self.blow = cache(self._blow)

    def chance(self, state: State, after: int) -> float:
        """Once the fighter at that place has had its turn."""
        if self._counted:
            return (self._known.get(state) or self._chances(state))[after]
        ours, theirs = self._strength(state, 0) ** 2, self._strength(state, 1) ** 2
        return ours / (ours + theirs) if ours + theirs else 0.5

    def _blow(self, place: int, own: Trouble, target: int, theirs: Trouble) -> Blow | None:
        pair = facing(self._as(place, own), self._as(target, theirs), self._rulings)
        return hardest_blow(pair)

    def _as(self, place: int, trouble: Trouble) -> Combatant:
        fighter = self._fighters[place]
        if trouble in (OPEN, ASLEEP):
            return fighter.changed(stance=Stance.TOTAL_ATTACK)  # neither can defend
        return fighter.changed(status=trouble) if trouble is _PARALYSIS else fighter

    def _chances(self, state: State) -> list[float]:
        """After each fighter's turn, for a state that is not yet known."""
        known, size = self._known, len(state)
        sides = {each.side for each, (hp, _) in zip(self._fighters, state, strict=False) if hp}
        if len(sides) < 2:
            return known.setdefault(state, [(1 + (0 in sides) - (1 in sides)) / 2] * size)
        # A turn either moves things on, or leaves the same state to the next fighter.
        turns, gain, stay = [], 0.0, 1.0
        for place in range(size):
            moved, same = 0.0, 1.0
            for chance, after in self._turn(state, place) if state[place][0] else ():
                moved += chance * (known.get(after) or self._chances(after))[place]
                same -= chance
            turns.append((moved, same))
            gain, stay = gain + stay * moved, stay * same
        chances = [gain / (1 - stay) if stay < 1 - 1e-9 else 0.5]
        for moved, same in reversed(turns[1:]):
            chances.append(moved + same * chances[-1])
        return known.setdefault(state, chances[::-1])

    def _turn(self, state: State, place: int) -> list[tuple[float, State]]:
        """The ways in which that fighter's turn may change things."""
        hp, trouble = state[place]
        acts, after = 0.5 if trouble is ASLEEP else 1.0, state
        if trouble is _POISON:
            after = with_one(state, place, hp - 1, trouble)
        elif trouble and trouble is not _PARALYSIS:
            after = with_one(state, place, hp, None)
        left, ways = acts, []
        if trouble is not BUSY and (aim := self._aim(state, place, trouble)):
            foe, blow = aim
            foe_hp, theirs = state[foe]
            for damage, chance in blow.damage:
                left -= acts * chance
                ways.append((acts * chance, with_one(after, foe, foe_hp - damage, theirs)))
        if after is not state:
            ways.append((left, after))
        return ways

    def _aim(self, state: State, place: int, trouble: Trouble) -> tuple[int, Blow] | None:
        """The weakest foe that it can hurt, and how."""
        own, aim, least = trouble if trouble is _PARALYSIS else None, None, inf
        for foe in self._foes[place]:
            hp, theirs = state[foe]
            if 0 < hp < least and (blow := self.blow(place, own, foe, theirs)):
                aim, least = (foe, blow), hp
        return aim

    @cached_property
    def _harm(self) -> list[float]:
        """What each fighter does in a turn. It is never quite nothing."""
        weakest = [min(side, key=lambda n: self._fighters[n].sheet.hp) for side in self._sides]
        made = (self.blow(n, None, weakest[1 - f.side], None) for n, f in enumerate(self._fighters))
        return [0.1 + (blow.mean if blow else 0) for blow in made]

    def _strength(self, state: State, side: int) -> float:
        """Each one's harm, times the damage that its side can take before that one falls."""
        harm = self._harm
        threat = sum([harm[foe] for foe in self._sides[1 - side] if state[foe][0]]) + 0.01
        strength = taken = 0.0
        for hp, place in sorted([(state[n][0], n) for n in self._sides[side] if state[n][0]]):
            trouble, power = state[place][1], harm[place]
            bulk = hp + 0.5  # a last blow is partly wasted
            if not trouble:
                taken += bulk
                strength += power * taken
                continue
            if trouble is _POISON:
                bulk -= min(hp, (taken + hp) / (threat + 1))
            elif trouble is OPEN:
                bulk -= min(0.7 * bulk, threat * (0.5 if taken else 1))
            elif trouble is _PARALYSIS:
                bulk, power = 0.8 * bulk, 0.7 * power
            taken += bulk
            lasts = min(taken, hp * threat) if trouble is _POISON else taken
            lost = min(threat, lasts) if trouble in (ASLEEP, BUSY) else 0
            strength += power * (lasts - 0.8 * lost)
        return strength


outlook = lru_cache(64)(Outlook)
