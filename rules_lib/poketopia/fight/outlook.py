"""The computer's guess at who will win, if from now on everyone just attacks the weakest foe.

It is only a yardstick for plans. The battle itself, and its forecast, never go by it.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache

from ..rules.statuses import Status
from ..rulings import Rulings
from .blows import Blow, blows
from .combatant import Combatant, Stance
from .facing import facing

_MOST_COUNTED, _MOST_HP = 4, 18  # fighters, and their full HP. Anything more is only sized up


class Snag(StrEnum):
    """A fighter's trouble, other than a status."""

    OPEN = "open"  # to attack, until its next turn
    BUSY = "busy"  # with a cure, on its next turn


Trouble = Status | Snag | None
State = tuple[tuple[int, Trouble], ...]  # each fighter's HP and trouble


def with_one(state: State, place: int, hp: int, trouble: Trouble) -> State:
    return (*state[:place], (hp, trouble) if hp > 0 else (0, None), *state[place + 1 :])


class Outlook:
    """For fighters who take turns in that order. Chances are for side 0."""

    def __init__(self, fighters: tuple[Combatant, ...], rulings: Rulings) -> None:
        self._fighters, self._rulings = fighters, rulings
        self._sides = [
            [place for place, each in enumerate(fighters) if each.side == side] for side in (0, 1)
        ]
        full = sum(each.sheet.hp for each in fighters)
        self._counted = len(fighters) <= _MOST_COUNTED and full <= _MOST_HP
        self._known: dict[State, list[float]] = {}
        self._best: dict[tuple[int, Trouble, int, Trouble], Blow | None] = {}

    def chance(self, state: State, after: int) -> float:
        """Once the fighter at that place has had its turn."""
        if self._counted:
            return self._chances(state)[after]
        ours, theirs = self._strength(state, 0) ** 2, self._strength(state, 1) ** 2
        return ours / (ours + theirs) if ours + theirs else 0.5

    def blow(self, place: int, own: Trouble, target: int, theirs: Trouble) -> Blow | None:
        """The one that does most on average."""
        if (key := (place, own, target, theirs)) not in self._best:
            pair = facing(self._as(place, own), self._as(target, theirs), self._rulings)
            self._best[key] = max(blows(pair), key=lambda each: each.mean, default=None)
        return self._best[key]

    def _as(self, place: int, trouble: Trouble) -> Combatant:
        fighter = self._fighters[place]
        if trouble in (Snag.OPEN, Status.SLEEP):
            return fighter.changed(stance=Stance.TOTAL_ATTACK)  # neither can defend
        return fighter.changed(status=trouble) if trouble is Status.PARALYSIS else fighter

    def _chances(self, state: State) -> list[float]:
        """After each fighter's turn."""
        if known := self._known.get(state):
            return known
        ours, theirs = (any(state[place][0] for place in side) for side in self._sides)
        size = len(state)
        if not (ours and theirs):
            return self._known.setdefault(state, [(1 + ours - theirs) / 2] * size)
        # A turn either moves things on, or leaves the same state to the next fighter.
        turns, gain, stay = [], 0.0, 1.0
        for place in range(size):
            moved, same = 0.0, 1.0
            for chance, after in self._turn(state, place) if state[place][0] else ():
                moved, same = moved + chance * self._chances(after)[place], same - chance
            turns.append((moved, same))
            gain, stay = gain + stay * moved, stay * same
        chances = [gain / (1 - stay) if stay < 1 - 1e-9 else 0.5]
        for moved, same in reversed(turns[1:]):
            chances.append(moved + same * chances[-1])
        return self._known.setdefault(state, chances[::-1])

    def _turn(self, state: State, place: int) -> Iterator[tuple[float, State]]:
        """The ways in which that fighter's turn may change things."""
        hp, trouble = state[place]
        acts, after = 0.5 if trouble is Status.SLEEP else 1.0, state
        if trouble is Status.POISON:
            after = with_one(state, place, hp - 1, trouble)
        elif trouble and trouble is not Status.PARALYSIS:
            after = with_one(state, place, hp, None)
        left = acts
        if trouble is not Snag.BUSY:
            own = trouble if trouble is Status.PARALYSIS else None
            foes = self._sides[1 - self._fighters[place].side]
            for foe_hp, foe in sorted([(state[foe][0], foe) for foe in foes]):
                if foe_hp and (blow := self.blow(place, own, foe, theirs := state[foe][1])):
                    for damage, chance in blow.damage:
                        left -= acts * chance
                        yield acts * chance, with_one(after, foe, foe_hp - damage, theirs)
                    break
        if after is not state:
            yield left, after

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
            if trouble is Status.POISON:
                bulk -= min(hp, (taken + hp) / (threat + 1))
            elif trouble is Snag.OPEN:
                bulk -= min(0.7 * bulk, threat * (0.5 if taken else 1))
            elif trouble is Status.PARALYSIS:
                bulk, power = 0.8 * bulk, 0.7 * power
            taken += bulk
            lasts = min(taken, hp * threat) if trouble is Status.POISON else taken
            lost = min(threat, lasts) if trouble in (Status.SLEEP, Snag.BUSY) else 0
            strength += power * (lasts - 0.8 * lost)
        return strength


outlook = lru_cache(64)(Outlook)
