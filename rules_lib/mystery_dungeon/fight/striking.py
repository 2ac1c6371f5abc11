"""One attack in an encounter, with its rerolls, its effects and any counterattacks."""

from functools import lru_cache, partial

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Fact
from rules_lib.pokedex import Category

from ..rules.attack import COUNTERED, LANDS, Attack, Exchange, Landing, Roller
from ..rules.effect_rolls import Healing, SaveContest
from ..rules.effects import LONG_SHOT_NEEDS, Keyword
from ..rules.items import Power
from ..rules.moves import Move
from ..rules.points import label
from ..rules.skills import PASSES, OneTry, Outcome, SkillTest
from .advice import worth_a_point
from .board import Beat
from .combatant import (
    BRIEF,
    ON_THE_FOE,
    ON_THE_USER,
    PROTECTIONS,
    SLEEPS,
    WITH_AN_AMOUNT,
    Combatant,
    Fate,
    State,
    Strike,
)
from .matchups import Aim, aim_of, harms_of, matchup, passing, resisted_with
from .menu import counter_decision, reroll_decision

_A_TURN = 0.3  # what losing one, or an effect, is worth beside a knockout


@lru_cache(2048)
def _turning(lead: int, ties: str, loser: int, standing: int) -> float:
    """The chance that the loser's reroll turns it round, against the face that is `standing`."""
    verdict = Exchange(Roller("", lead), Roller("", 0), ties).verdict
    verdicts = [verdict(standing, n) if loser else verdict(n, standing) for n in range(1, 21)]
    return sum(each is not None and (each in LANDS) != loser for each in verdicts) / 20


def _keep() -> str:
    return "keep"


def _reroll() -> str:
    return "reroll"


class Striking(Beat):
    def _rerolls(self, fighter: Combatant, chance: float, stakes: float) -> bool:
        """Offer a story point's reroll, to one who has a point and something to gain."""
        if not fighter.story_points or not chance:
            return False
        advice = _reroll if worth_a_point(chance, stakes) else _keep
        decision = partial(reroll_decision, fighter, chance, advice)
        if self._referee.ask_side(fighter.side, decision, advice, _keep) == "keep":
            return False
        fighter.story_points -= 1
        if self._heard:
            self._report(Fact.ACT, "reroll", by=fighter.name)
        return True

    def test(self, name: str, figure: str, difficulty: int, stakes: float = _A_TURN) -> bool:
        bonus = self._named[name].bonus(figure, self._rulings)
        one = OneTry(f"{name}'s {label(figure)}", bonus, difficulty)
        outcome = self._try(one)
        while outcome is Outcome.FAILURE and self._rerolls(
            self._named[name], passing(bonus, difficulty, self._rulings.house_rules), stakes
        ):
            outcome = self._try(one)
        return outcome in PASSES

    def _try(self, one: OneTry) -> Outcome:
        outcome = self._referee.follow(one)
        if not self._referee.house_rules:
            return outcome
        return self._referee.amended(outcome, SkillTest(bonus=one.bonus, difficulty=one.difficulty))

    def _exchange(
        self, exchange: Exchange, user: Combatant, foe: Combatant, aim: Aim | None = None
    ) -> Landing:
        rerolls = None
        if user.story_points or foe.story_points:
            rerolls = partial(self._second_chance, exchange, user, foe, aim)
        while not (landing := exchange.contest(self._referee, rerolls)):
            pass
        return landing

    def _second_chance(
        self,
        exchange: Exchange,
        user: Combatant,
        foe: Combatant,
        aim: Aim | None,
        attack: int,
        defence: int,
        landing: Landing,
    ) -> int | None:
        if landing in LANDS:
            loser, who, own, other = 1, foe, defence, attack
        else:
            loser, who, own, other = 0, user, attack, defence
        if own == 1 or not who.story_points:
            return None
        lead = exchange.attacker.bonus - exchange.defender.bonus
        chance = _turning(lead, exchange.ties, loser, other)
        stakes = aim.stakes(landing, foe.hp) if aim else _A_TURN
        return loser if self._rerolls(who, chance, stakes) else None

    def use(self, name: str, strike: Strike, target: str) -> None:
        """One move or blow, at one foe or at all of them."""
        move = strike.move
        if move.is_simple_attack:
            return self._trade_blows(name, strike, target)
        if self._named[name].must_charge(move):
            self._announce(Fact.ACT, "charge", name, what=move.name)
            return self._give(name, State.CHARGED, turns=BRIEF[State.CHARGED])
        foes = [each.name for each in self._board.standing[1 - self._named[name].side]]
        targets = foes if move.amount(Keyword.ZONE) else [target]
        if move.amount(Keyword.MOMENTUM):
            self._change(name, away=False)
            self._change(target, away=False)
        if move.category is Category.STATUS:
            self._status_move(name, move, targets)
        else:
            for foe in targets:
                if not self._named[name].fate and not self._named[foe].fate:
                    self._trade_blows(name, strike, foe)
        if move.amount(Keyword.CHARGES):
            self._cure(name, "released", State.CHARGED)
        if move.amount(Keyword.FAINTS) and not self._named[name].fate:
            self._report(Fact.ACT, "faint", by=name, what=move.name)
            self._hurt(name, self._named[name].hp, "fainting")
        return None

    def _status_move(self, name: str, move: Move, targets: list[str]) -> None:
        self._announce(Fact.ATTACK, "status", name, what=move.name)
        self._change(name, helped=True)
        if move.is_undecided:
            self._report(Fact.SCENE, "dm move", by=name, what=move.name)
        if move.amount(Keyword.HEALS_SLEEP):
            for ally in self._board.standing[self._named[name].side]:
                self._cure(ally.name, "woken", State.ASLEEP)
        for foe in targets:
            self._break_protection(move, foe)
            if not (harms_of(move) and self._is_stopped(name, move, foe)):
                self._afflict(name, move, foe)
        self._reward(name, move)

    def _is_stopped(self, name: str, move: Move, foe: str) -> bool:
        if why := self._named[foe].stops(move, self._named[name]):
            self._report(Fact.MISS, why, foe, name)
        return bool(why)

    def _trade_blows(self, name: str, strike: Strike, foe: str) -> None:
        if self._heard:
            how = "throw" if strike.thrown else "move" if strike.is_move else "blow"
            self._announce(Fact.ATTACK, how, name, foe, strike.move.name)
        reading, first = self._rulings.counterattack, True
        while self._blow(name, strike, foe) is COUNTERED and (first or reading != "single"):
            name, foe, first = foe, name, False
            defender, attacker = self._named[name], self._named[foe]
            pair = matchup(defender, attacker, self._rulings)
            busy = defender.action_spent or defender.condition(State.RECHARGING)
            if defender.out_cold(self._rulings) or busy or not pair.counters:
                return
            key = self._referee.ask(
                partial(counter_decision, defender, attacker, pair),
                partial(pair.best_counter, attacker.hp),
            )
            if key not in pair.counters:
                return
            strike = pair.counters[key]
            self._change(name, action_spent=reading == "costly")
            self._announce(Fact.ATTACK, "counter", name, foe, strike.move.name)

    def _blow(self, name: str, strike: Strike, foe: str) -> Landing:
        user, target, move = self._named[name], self._named[foe], strike.move
        aim = aim_of(strike, user.footing, target.footing, self._rulings)
        attack, exchange = aim.attack, aim.attack.unnamed
        if self._heard:
            mine, theirs = map(label, user.figures(strike))
            exchange = attack.exchange(f"{name}'s {mine}", f"{foe}'s {theirs}")
        if strike.thrown:
            self._use_up(name, strike.thrown)
            self._report(Fact.ITEM, "thrown", foe, name, what=strike.thrown.name)
        if not aim.lands and self._is_stopped(name, move, foe):
            return Landing.MISS
        landing = self._exchange(exchange, user, target, aim)
        if landing not in LANDS:
            if self._heard:
                self._report(Fact.MISS, landing, foe, name)
            if self._rulings.fumble_damage and landing is Landing.FUMBLE:
                self._hurt(name, self._rulings.fumble_damage, "fumble")
            if aim.is_amended and (damage := self._referee.amended(0, attack)):
                self._hurt(foe, damage, Landing.HIT, name)
                return Landing.MISS if self._named[foe].fate else landing
            return landing
        if not aim.lands:
            self._report(Fact.MISS, "immune", foe, name)
            return landing
        user.helped = True
        if strike.thrown and not strike.thrown.thrown:
            self._seed(name, strike.thrown.power, foe)
            return landing
        if move.is_plain and not strike.freezes:
            self._hurt(foe, self._damage(attack, landing), landing, name)
        else:
            self._hit_with_effects(name, strike, foe, aim, landing)
        return landing

    def _damage(self, attack: Attack, landing: Landing, hits: int = 1) -> int:
        rolled = attack.roll_damage(self._referee, landing, hits)
        return self._referee.amended(rolled, attack) if self._referee.house_rules else rolled

    def _hit_with_effects(
        self, name: str, strike: Strike, foe: str, aim: Aim, landing: Landing
    ) -> None:
        move, attack = strike.move, aim.attack
        self._break_protection(move, foe)
        if move.amount(Keyword.LONG_SHOT) and not self._rolls("The long shot", LONG_SHOT_NEEDS):
            return self._report(Fact.MISS, "long shot", foe, name)
        if (hits := attack.roll_hits(self._referee)) > 1:
            self._report(Fact.ACT, "hits", foe, name, amount=hits, what=move.name)
        had = self._named[foe].hp
        damage = had if aim.outright else self._damage(attack, landing, hits)
        self._hurt(foe, damage, landing, name, deadly=bool(move.amount(Keyword.DEADLY)))
        if move.amount(Keyword.DRAIN):
            self._heal(name, self._rulings.rounded(damage, 2), "drain", name)
        if not self._named[foe].fate:
            if move.amount(Keyword.HEALS_SLEEP):
                self._cure(foe, "woken", State.ASLEEP)
            if strike.freezes and self._rolls("Freezing"):
                self._give(foe, State.FROZEN, turns=self._turns(State.FROZEN))
            self._afflict(name, move, foe)
        self._reward(name, move)
        return self._pay(name, move, min(damage, had))

    def _pay(self, name: str, move: Move, dealt: int) -> None:
        """What a hit costs its user."""
        part = move.amount(Keyword.RECOIL)
        recoil = part and min(self._rulings.rounded(dealt, part), self._named[name].hp - 1)
        if recoil > 0:
            self._hurt(name, recoil, "recoil")
        if move.amount(Keyword.RECHARGES):
            self._give(name, State.RECHARGING, turns=BRIEF[State.RECHARGING])

    def _seed(self, name: str, power: Power | None, foe: str) -> None:
        if power is Power.STARVES:
            return self._give(foe, State.STARVING)
        self._report(Fact.ACT, "warp", foe, name)
        options = Option("gone", "Out of this fight"), Option("stays", "Close by, and fights on")
        decision = Decision(None, f"DM, where does {foe} land?", options, "gone")
        if self._referee.ask(lambda: decision) == "gone":
            return self._remove(foe, Fate.GONE, name)
        self._change(foe, away=True)
        return self._report(Fact.SCENE, "nearby", foe)

    def _break_protection(self, move: Move, foe: str) -> None:
        if move.amount(Keyword.BREAKS_PROTECTION):
            self._cure(foe, "broken", *PROTECTIONS)

    def _turns(self, state: State) -> int | None:
        if state in BRIEF:
            return BRIEF[state]
        return (
            (state in SLEEPS and self._rulings.turns_asleep) or self._rulings.effect_turns or None
        )

    def _afflict(self, name: str, move: Move, foe: str) -> None:
        if not (harms := harms_of(move)):
            return
        excuses = [self._named[foe].shrugs_off(ON_THE_FOE[kind]) for kind, _ in harms]
        if all(excuses):
            self._report(Fact.MISS, excuses[0], foe, name)
            return
        if figure := resisted_with(move):
            user, target, rulings = self._named[name], self._named[foe], self._rulings
            bonus, save = user.bonus(figure, rulings), target.bonus("save", rulings)
            contest = SaveContest(bonus=bonus, save=save, rulings=rulings)
            exchange = contest.exchange(f"{name}'s {label(figure)}", f"{foe}'s Save")
            if not self._referee.amended(self._exchange(exchange, user, target) in LANDS, contest):
                self._report(Fact.MISS, "saved", foe, name)
                return
        for (kind, amount), excuse in zip(harms, excuses, strict=True):
            if excuse or (kind is Keyword.HALF_POISON and not self._rolls("Poison")):
                continue
            self._give(foe, ON_THE_FOE[kind], amount, self._turns(ON_THE_FOE[kind]))
            if kind is Keyword.LEECHES:
                self._change(foe, seeded_by=name)

    def _reward(self, name: str, move: Move) -> None:
        user = self._named[name]
        helped = self._board.standing[user.side] if move.amount(Keyword.TEAM) else [user]
        for kind, amount, note in move.parsed:
            if state := ON_THE_USER.get(kind):
                for each in helped:
                    self._give(each.name, state, amount, self._turns(state))
            elif kind is Keyword.CLEARS:
                self._report(Fact.SCENE, "cleared", by=name)
                for each in self._board.fighters:
                    self._cure(each.name, "cleared", *WITH_AN_AMOUNT)
            elif kind is Keyword.RECOVER:
                self._recover(name, move.name, amount)
            elif note:
                self._report(Fact.SCENE, "dm effect", by=name, what=note)

    def _recover(self, name: str, move: str, dice: int) -> None:
        if self._named[name].recovered:
            return self._report(Fact.MISS, "recovered", name)
        healed = self._referee.follow(Healing(source=move, dice=dice))
        if not self._named[name].fate:  # the game master may take it out as the dice wait
            self._change(name, recovered=True)
            self._heal(name, healed, "recover", name)
        return None
