"""A duel as situations that lead to each other by chance, against a foe who attacks plainly.

It is `Turn` with odds in place of dice, and a test holds the two equal. HP and balls are kept
out of a situation, so that its odds serve every amount of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import cache, cached_property, partial
from typing import NamedTuple

from rules_lib.engine.text.words import when
from rules_lib.pokedex import Move, Stat

from ..fight.blows import split_key
from ..fight.combatant import DEFENCES, Combatant, Stance, attack_stat
from ..fight.menu import CURES, split_name
from ..rules.attack import Attack
from ..rules.capture import AnyBall
from ..rules.statuses import HURTFUL, Status
from ..rulings import Rulings
from ..sheets.fighter import is_special
from .poses import ATTACKS, LOWERABLE, Pose, Roll, Rolls, best_of_each_kind, remembered

# The HP that the first fighter and the foe lose on the way to a situation, and the chance of that
Ends = list[tuple[int, int, "Situation", float]]
_Keys = tuple[str, ...]


class Step(Enum):
    ACT = auto()
    END = auto()  # of the first fighter's turn
    GUARD = auto()
    REPLY = auto()


class Play(NamedTuple):
    label: str
    keys: _Keys
    ends: Ends


class Situation:
    """`attack` is the one about to be made, if it is known. `cause` is the status that it gives."""

    def __init__(
        self,
        situations: "Situations",
        step: Step,
        mine: Pose,
        theirs: Pose,
        attack: Attack | None = None,
        cause: Status | None = None,
    ) -> None:
        self._situations, self.step, self.mine, self.theirs = situations, step, mine, theirs
        self.attack, self.cause = attack, cause

    @cached_property
    def plays(self) -> list[Play]:
        return list(self._situations.plays_at(self))


def _after(lost: int, foe_lost: int, chance: float, ends: Ends) -> Ends:
    return [(lost + a, foe_lost + b, situation, chance * p) for a, b, situation, p in ends]


def _merged(ends: Iterable[tuple[int, int, Situation, float]]) -> Ends:
    chances = defaultdict[tuple[int, int, Situation], float](float)
    for lost, foe_lost, situation, chance in ends:
        chances[lost, foe_lost, situation] += chance
    return [(*end, chance) for end, chance in chances.items() if chance]


class Situations:
    """Unless `thorough`, the first fighter never lowers a stat, grapples or counters."""

    def __init__(
        self,
        one: Combatant,
        foe: Combatant,
        rulings: Rulings,
        *,
        dark: bool,
        antidote: bool,
        thorough: bool,
    ) -> None:
        self._rolls, self._thorough = Rolls(one, foe, rulings, dark=dark), thorough
        self._ranks = [foe.sheet.rank(stat) for stat in LOWERABLE]
        self._cures = {status: ("recover", label) for status, label in CURES.items()}
        if antidote:
            self._cures[Status.POISON] = f"antidote {one.name}", "Antidote"
        grips = {one.holding, one.held_by, foe.holding, foe.held_by}
        self._free = grips <= {"", one.name, foe.name}
        usable = [move for move in one.sheet.attacks if foe.sheet.matchup(move)]
        self._moves: dict[Move, _Keys] = {
            move: (f"use {one.sheet.attacks.index(move)}",) * (len(usable) > 1)
            for move in best_of_each_kind(usable, foe.sheet)
        }
        # A trick is rolled with the stat of the move in hand.
        self._own_stats = {attack_stat(move): use for move, use in self._moves.items()}
        self._own_stats = self._own_stats or {max(ATTACKS, key=one.rank): ()}
        self.situation = cache(
            partial(Situation, self)
        )  # so that situations that are alike are one

    def throw(self, situation: Situation, foe_hp: int, ball: AnyBall) -> tuple[float, Ends]:
        """The chance of a catch, and what follows a miss."""
        mine, theirs = situation.mine._replace(prepped=False), situation.theirs
        struggling = theirs.using(*DEFENCES)._replace(status=theirs.status)
        caught = self._rolls.catches(mine, struggling, foe_hp, ball)
        return caught, _after(0, 0, 1 - caught, self._acted(mine, theirs)) if caught < 1 else []

    # From one choice to the next

    def _upkeep(self, pose: Pose, mine: Pose, theirs: Pose) -> Iterator[tuple[Pose, bool, float]]:
        """How one of the two begins its turn: its pose, whether it may act, and the chance."""
        acts, chance = not pose.turn_spent, 1.0
        pose = pose._replace(stance=Stance.PLAIN, turn_spent=False)
        if pose.status is Status.SLEEP:
            chance = self._rolls.wakes()
            yield pose, False, 1 - chance
            pose = pose._replace(status=None)
        if pose.hold:
            kept = self._rolls.keeps_hold(mine.using(pose.hold), theirs.using(pose.hold))
            yield pose._replace(hold=None), acts, chance * (1 - kept)
            chance *= kept
        yield pose, acts, chance

    @remembered
    def _foe_acted(self, mine: Pose, theirs: Pose) -> Ends:
        sting = int(theirs.status in HURTFUL)
        return [
            (0, sting, self.situation(Step.ACT if acts else Step.END, pose, theirs), chance)
            for pose, acts, chance in self._upkeep(mine, mine, theirs)
            if chance
        ]

    @remembered
    def _foes_turn(self, mine: Pose, theirs: Pose) -> Ends:
        ends: Ends = []
        for pose, acts, chance in self._upkeep(theirs, mine, theirs):
            if acts:
                ends.append((0, 0, self.situation(Step.GUARD, mine, pose), chance))
            else:
                ends += _after(0, 0, chance, self._foe_acted(mine, pose))
        return _merged(ends)

    def _acted(self, mine: Pose, theirs: Pose) -> Ends:
        """A sting needs a situation of its own, as there is none if the foe has just fallen."""
        if mine.status in HURTFUL:
            return [(0, 0, self.situation(Step.END, mine, theirs), 1.0)]
        return self._foes_turn(mine, theirs)

    def _rolled(
        self,
        roll: Roll,
        poses: tuple[Pose, Pose],
        then: Callable[[Pose, Pose], Ends],
        worked: tuple[Pose, Pose] | None = None,
    ) -> Ends:
        """The first fighter's roll. It does damage, unless `worked` says what it does instead."""
        ends: Ends = []
        for (damage, backfires, criticals), chance in roll:
            mine, theirs = worked if worked and damage else poses
            mine = mine._replace(status=None) if criticals else mine
            ends += _after(backfires, 0 if worked else damage, chance, then(mine, theirs))
        return ends

    def _struck(
        self, situation: Situation, attack: Attack | None, reply: Attack | None = None
    ) -> Ends:
        mine = situation.mine._replace(turn_spent=True) if reply else situation.mine
        ends, cause, spent = Ends(), situation.cause, situation.theirs._replace(prepped=False)
        roll = self._rolls.blows(attack, cause)
        for (damage, backfires, criticals), chance in roll:
            theirs = spent._replace(status=None) if criticals else spent
            if damage or not reply:
                after = mine.suffering(cause) if cause and damage else mine
                onward = self._foe_acted(after, theirs)
            elif backfires:  # which may leave nobody to reply to
                onward = [(0, 0, self.situation(Step.REPLY, mine, theirs, reply), 1.0)]
            else:
                onward = self._rolled(self._rolls.blows(reply), (mine, theirs), self._foe_acted)
            ends += _after(0 if cause else damage, backfires, chance, onward)
        return _merged(ends)

    # The choices

    def plays_at(self, situation: Situation) -> Iterator[Play]:
        poses = mine, theirs = situation.mine, situation.theirs
        if situation.step is Step.END:
            yield Play("", (), _after(mine.status in HURTFUL, 0, 1, self._foes_turn(*poses)))
        elif situation.step is Step.GUARD:
            yield from self._guards(situation)
        elif situation.step is Step.REPLY:
            reply = self._rolls.blows(situation.attack)
            yield Play("", (), self._rolled(reply, poses, self._foe_acted))
        else:
            yield from self._actions(mine, theirs)

    def _guards(self, situation: Situation) -> Iterator[Play]:
        mine, theirs = situation.mine, situation.theirs
        attack = situation.attack or self._rolls.foes_attack(mine, theirs.using(*ATTACKS))
        yield Play("Just defend", ("defend",), self._struck(situation, attack))
        if (
            attack
            and (self._thorough or situation.attack)
            and (paid := self._rolls.counter(mine, theirs.using(*DEFENCES), attack))
        ):
            yield Play("Counter", ("counter",), self._struck(situation, *paid))

    def _actions(self, mine: Pose, theirs: Pose) -> Iterator[Play]:
        """Those that bring the end nearer are first, so that they win a tie."""
        bold = mine._replace(stance=Stance.TOTAL_ATTACK)
        for kind in (self._attacks, self._causes, *[self._tricks] * self._thorough):
            yield from kind(mine, theirs)
            for label, keys, ends in kind(bold, theirs):
                label = f"Total attack, {label[0].lower()}{label[1:]}".replace(", attack", "", 1)
                yield Play(label, (f"stance {Stance.TOTAL_ATTACK}", *keys), ends)
        spent = mine._replace(prepped=False)
        if mine.status in self._cures:
            key, label = self._cures[mine.status]
            yield Play(label, (key,), self._acted(spent._replace(status=None), theirs))
        if not mine.prepped:
            yield Play("Prep", ("prep",), self._acted(mine._replace(prepped=True), theirs))
        guarded = spent._replace(stance=Stance.TOTAL_DEFENSE)
        yield Play("Total defense", ("defend",), self._acted(guarded, theirs))

    def _attacks(self, mine: Pose, theirs: Pose) -> Iterator[Play]:
        poses = mine._replace(prepped=False), theirs
        for move, use in self._moves.items():
            using = when(use, f" with {move.name}")
            guarding = theirs.using(DEFENCES[is_special(move)])
            for attack, roll in self._rolls.attacks(mine, guarding, move):
                ends = self._rolled(roll, poses, self._acted)
                yield Play(split_name(attack) + using, (*use, split_key(attack)), ends)

    def _causes(self, mine: Pose, theirs: Pose) -> Iterator[Play]:
        poses = spent, _ = mine._replace(prepped=False), theirs
        if not theirs.status:
            for status, roll in self._rolls.causes(mine, theirs.using(*DEFENCES)).items():
                ends = self._rolled(roll, poses, self._acted, (spent, theirs.suffering(status)))
                yield Play(f"Cause {status}", (f"cause {status}",), ends)

    def _tricks(self, mine: Pose, theirs: Pose) -> Iterator[Play]:
        def contest(own: Stat, against: Stat) -> tuple[float, Roll]:
            return self._rolls.contest(mine, theirs.using(against), own, against)

        poses = spent, _ = mine._replace(prepped=False), theirs
        for stat, rank, lowered in zip(LOWERABLE, self._ranks, theirs.lowered, strict=True):
            ways = [(*contest(own, stat), own) for own in self._own_stats if rank > lowered]
            # In confusion the smaller die may be better, as its critical comes more often.
            if mine.status is not Status.CONFUSION:
                ways = sorted(ways, key=lambda way: -way[0])[:1]
            for chance, roll, own in ways:
                if chance:
                    ends = self._rolled(roll, poses, self._acted, (spent, theirs.weakened(stat)))
                    label = f"Lower {stat.label}" + when(len(ways) > 1, f" with {own.label}")
                    yield Play(label, (*self._own_stats[own], f"lower {stat}"), ends)
        for own, use in self._own_stats.items():
            if self._free and not (mine.hold or theirs.hold) and (way := contest(own, own))[0]:
                ends = self._rolled(way[1], poses, self._acted, (spent._replace(hold=own), theirs))
                label = "Grapple" + when(len(self._own_stats) > 1, f" with {own.label}")
                yield Play(label, (*use, "grapple"), ends)
