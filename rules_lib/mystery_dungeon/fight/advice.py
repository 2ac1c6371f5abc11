"""How the computer plays. Every choice is priced in damage to the foe, and it takes the dearest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules_lib.pokedex import Category

from ..rules.effects import Keyword
from ..rules.items import HANDS, Item, Power
from ..rulings import Rulings
from .board import Board
from .combatant import (
    BRIEF,
    NEED_A_SAVE,
    ON_THE_FOE,
    ON_THE_USER,
    SLEEPS,
    STINGS,
    Combatant,
    Footing,
    State,
    Strike,
    cured_by,
    in_force,
)
from .matchups import Matchup, between, harms_of, matchup, passing, things_of

_STING = 2  # the average of 1D3
_FORESIGHT = 6  # turns
_LEAST_PACE = 0.25  # so that a harmless fighter's turn is still worth something
_MONEY_AN_HP = 100
_A_PAUSE = 0.7  # of a turn. The foe may spend its own on something else
_STORY_POINT = 0.15  # of a knockout
# It judges a foe's HP roughly, and the more so the more there is. So it has few plans to make.
_VAST = 250
_MARKS = (1, 2, 4, 6, 9, 13, 18, 25, 35, 50, 70, 100, 150, _VAST)
_ROUGHLY = [min(_MARKS, key=lambda mark: abs(mark - hp)) for hp in range(_VAST)]
_LASTING_HARMS = frozenset([*SLEEPS, *STINGS, *NEED_A_SAVE, State.PARALYSED])


def worth_a_point(chance: float, stakes: float) -> bool:
    """Whether to reroll. `stakes` is the share of a knockout that hangs on the roll."""
    return chance * stakes >= _STORY_POINT


def _close(fighter: Combatant) -> Combatant:
    return fighter.but(away=False) if fighter.away else fighter


def _as_usual(fighter: Combatant) -> Combatant:
    """Close by, and without what will be gone in a turn."""
    lasting = fighter.lacking(State.PROTECTED, State.CHARGED)
    return _close(fighter if lasting == fighter.conditions else fighter.but(conditions=lasting))


def _pace(user: Combatant, foe: Combatant, rulings: Rulings) -> float:
    return max(_LEAST_PACE, matchup(_as_usual(user), _as_usual(foe), rulings).pace)


@lru_cache(4096)
def _paces(pair: Matchup, state: State | None, amount: int, own: bool) -> tuple[float, float]:
    """The user's damage a turn, and the foe's, once one of them has that state."""
    user, foe = pair.user, pair.foe
    if state and own:
        user = user.gaining(state, amount)
    elif state:
        foe = foe.gaining(state, amount)
    return _pace(user, foe, pair.rulings), _pace(foe, user, pair.rulings)


class _Race:
    """One side wearing down a foe with `hp` left, while that foe's side does the same to it."""

    def __init__(self, pair: Matchup, hp: int, ours: int, theirs: int) -> None:
        self.pair, self.hp, self.ours, self.theirs = pair, hp, ours, theirs
        self.mine, self.its = _paces(pair, None, 0, False)
        self.its_turn = self.mine * ours / theirs  # what it is worth to take one from the foe
        self.an_hp = self.its_turn / self.its  # one of ours, in the foe's
        limit = min(_FORESIGHT, pair.user.hp * ours / (self.its * theirs))
        if pair.rulings.effect_turns:
            limit = min(limit, pair.rulings.effect_turns)
        needed = hp / (self.mine * ours)
        # The turns that are left after this one, for this foe and for the whole fight
        self.ahead = max(0, min(needed - 0.5, limit))
        self.all_ahead = max(0, min(needed * theirs - 1, limit))

    def harm(self, state: State, amount: int) -> float:
        foe, rulings = self.pair.foe, self.pair.rulings
        if not in_force(state, rulings) or (foe.condition(state) and foe.amount(state) >= amount):
            return 0
        if foe.shrugs_off(state):
            return 0
        if state in STINGS:
            a_turn = _STING * (1 + self.an_hp * (state is State.SEEDED))
            return a_turn * min(self.ahead, self.hp / (self.mine * self.ours + _STING))
        if state is State.DAZED:
            return self.its_turn * min(1, self.ahead)
        if state in SLEEPS:
            proof = foe.out_cold(rulings) or (state is State.ASLEEP and foe.holds(Power.WAKEFUL))
            return 0 if proof else self.its_turn * min(rulings.turns_asleep, self.ahead)
        if state in NEED_A_SAVE:
            fails = 1 - passing(foe.bonus("save", rulings), NEED_A_SAVE[state], rulings.house_rules)
            return self.its_turn * fails * self.ahead
        mine, its = _paces(self.pair, state, amount, False)
        a_turn = (mine - self.mine) * self.ours + self.its_turn * (1 - its / self.its)
        return a_turn * min(self.ahead, BRIEF.get(state, self.ahead))

    def shelter(self) -> float:
        """Of a turn spent protected. It pays while the foe wastes away, or is about to let fly."""
        foe = self.pair.foe
        if self.ours > 1 or foe.out_cold(self.pair.rulings):  # it would only hit someone else
            return 0
        stings = sum(bool(foe.condition(each)) for each in STINGS)
        return self.mine * (_A_PAUSE + bool(foe.condition(State.CHARGED))) + _STING * stings

    def gain(self, mine: float, its: float) -> float:
        """Of a change in the user that leads to those paces."""
        return (mine - self.mine + self.mine * (1 - its / self.its)) * self.all_ahead

    def strike(self, strike: Strike) -> float:
        move, thrown, pair = strike.move, strike.thrown, self.pair
        worth, lands = 0.0, 1.0
        if move.category is not Category.STATUS:
            aim = pair.aim(strike)
            worth, lands = aim.takes(self.hp), aim.lands
        if thrown and not thrown.thrown:
            warps = thrown.power is Power.WARPS
            worth = lands * (self.hp if warps else self.harm(State.STARVING, 0))
        if thrown:
            return worth - (thrown.price or 0) / _MONEY_AN_HP
        if strike.freezes:
            worth += lands * self.harm(State.FROZEN, 0) / 2
        if move.is_plain and Keyword.ZONE not in move.amounts:
            return worth
        recoil = worth * min(1, self.an_hp) / part if (part := move.amount(Keyword.RECOIL)) else 0
        worth = worth * (1 + move.amount(Keyword.DRAIN) / 4) - recoil
        for kind, amount in () if pair.foe.stops(move, pair.user) else harms_of(move):
            chance = lands * pair.gets_through(move) / (1 + (kind is Keyword.HALF_POISON))
            worth += chance * self.harm(ON_THE_FOE[kind], amount)
        worth *= self.theirs if move.amount(Keyword.ZONE) else 1
        helped = self.ours if move.amount(Keyword.TEAM) else 1
        for kind, amount in move.amounts.items():
            if kind is Keyword.PROTECTS:
                worth += lands * self.shelter()
            elif (state := ON_THE_USER.get(kind)) and pair.user.amount(state) < amount:
                worth += lands * helped * self.gain(*_paces(pair, state, amount, True))
        return worth

    def choices(self, *, may_faint: bool = False) -> Iterator[tuple[float, str]]:
        pair, user = self.pair, self.pair.user
        for key, strikes in pair.attacks.items():
            worth = sum(map(self.strike, strikes)) / pair.turns[key]
            if key not in pair.last_gasps:
                yield worth, key
            elif may_faint:
                yield worth - self.mine / 2, key  # it might have had one more turn
        for place, thing in enumerate(things_of(user.footing)):
            if thing.is_held and thing in user.bag.items and len(user.bag.hands) < HANDS:
                armed, foe = user.but(bag=user.bag.hold(thing)), pair.foe
                worth = self.gain(_pace(armed, foe, pair.rulings), _pace(foe, armed, pair.rulings))
                heals = thing.power is Power.REGENERATES and not user.holds(Power.REGENERATES)
                yield worth + heals * _STING * self.all_ahead, f"hold {place}"


@dataclass(slots=True)
class _Plan:
    """The best thing to do about one foe. `urgency` says which foe to deal with first."""

    urgency: float
    worth: float
    key: str
    race: _Race
    has_remedies: bool


@lru_cache(16384)
def _plan(
    mine: Footing,
    its: Footing,
    rulings: Rulings,
    hp: int,
    ours: int,
    theirs: int,
    may_back_off: bool,
    is_spent: bool,
) -> _Plan:
    pair = between(mine, its, rulings)
    race, user, foe = _Race(pair, hp, ours, theirs), pair.user, pair.foe
    may_faint = is_spent and bool(pair.last_gasps)
    choices = [(0.0, "wait"), *race.choices(may_faint=may_faint)]
    if user.away or foe.away:
        closed = _close(user).footing, _close(foe).footing
        near = _plan(*closed, rulings, hp, ours, theirs, False, may_faint)
        choices.append((near.worth * 0.6, "close"))
    if may_back_off:
        far = _Race(matchup(user.but(away=True), foe, pair.rulings), hp, ours, theirs)
        choices.append((max(far.choices(), default=(0, ""))[0] / 2, "back"))
    worth, key = max(choices, key=lambda each: each[0])
    return _Plan(worth / hp * race.its, worth, key, race, any(_remedies(pair)))


@lru_cache(1024)
def _remedies(pair: Matchup) -> tuple[list[tuple[int, Item]], list[tuple[str, int]]]:
    """What the user has to heal or cure with: things by their places, and moves by their keys."""
    things = [(n, t) for n, t in enumerate(things_of(pair.user.footing)) if t.heals or cured_by(t)]
    dice = (
        (key, sum(s.move.amount(Keyword.RECOVER) for s in each))
        for key, each in pair.attacks.items()
    )
    return things, [each for each in dice if each[1]]


def _care(allies: Sequence[Combatant], user: Combatant, foe: Combatant, plan: _Plan) -> str | None:
    """Healing or a cure, if one is worth more than the plan."""
    race, best, choice = plan.race, plan.worth, None
    if race.theirs == 1 and foe.hp <= race.mine * 1.5:  # it is nearly over
        return None
    rulings = race.pair.rulings
    for ally in allies:
        # Healing can wait until it is needed, and may never be.
        low = ally.hp * 2 <= ally.sheet.hp
        harms = ally.conditions and [c.state for c in ally.conditions if c.state in _LASTING_HARMS]
        if not (low or harms):
            continue
        things, moves = _remedies(race.pair)
        an_hp, wounds = race.an_hp, (ally.sheet.hp - ally.hp) * low
        for place, thing in things:
            worth = min(thing.heals, wounds) * an_hp - (thing.price or 0) / _MONEY_AN_HP
            for state in harms:
                if state in cured_by(thing) and in_force(state, rulings):
                    a_turn = _STING * an_hp if state in STINGS else race.mine / 2
                    worth += a_turn * (2 if state in SLEEPS else race.all_ahead)
            if worth > best:
                best, choice = worth, f"use {place} {ally.name}"
        for key, dice in moves if ally is user and not user.recovered else ():
            if (worth := min(3.5 * dice, wounds) * an_hp) > best:
                best, choice = worth, key
    return choice


def advice(
    board: Board, user: Combatant, foes: Sequence[Combatant], aimed_at: Combatant, rulings: Rulings
) -> str:
    """The key of the option to choose."""
    allies, footing = board.standing[user.side], user.footing
    ours, theirs, may = len(allies), len(foes), footing.has_run_up and user.may_back_off(rulings)
    foe, best, most = aimed_at, None, -1.0
    # It gives itself up only when it is nearly out, and has a friend to fight on.
    spent = footing.has_last_gasp and ours > 1 and user.hp * 4 <= user.sheet.hp
    for each in foes:
        hp = _ROUGHLY[each.hp] if each.hp < _VAST else _VAST
        plan = _plan(footing, each.footing, rulings, hp, ours, theirs, may, spent)
        if plan.urgency > most or (plan.urgency == most and each is aimed_at):
            foe, best, most = each, plan, plan.urgency
    if foe is not aimed_at or not best:
        return f"target {foe.name}"
    return (best.has_remedies and _care(allies, user, foe, best)) or best.key
