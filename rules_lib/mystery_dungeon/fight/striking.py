"""One attack in an encounter, with its rerolls, its effects and any counterattacks."""

from fractions import Fraction
from functools import partial

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.text.words import count, percent
from rules_lib.pokedex import Category

from ..rules.attack import LANDS, Exchange, Landing, Roller
from ..rules.effects import Keyword, effect
from ..rules.items import Power
from ..rules.moves import Move
from ..rules.points import label
from ..rules.skills import PASSES, OneTry, Outcome
from .board import Beat
from .combatant import PROTECTIONS, Fate, State, Strike
from .menu import counter_decision, counter_strikes

_ON_THE_USER = {Keyword.ARMOUR: State.ARMOUR, Keyword.SPECIAL_ARMOUR: State.SPECIAL_ARMOUR}
_ON_THE_FOE = {
    Keyword.POISON: State.POISONED,
    Keyword.HALF_POISON: State.POISONED,
    Keyword.DEFENSE_DOWN: State.DEFENSE_DOWN,
    Keyword.EXPOSES: State.EXPOSED,
    Keyword.BLUNT: State.DAZED,
    Keyword.SLEEP: State.ASLEEP,
    Keyword.PARALYSIS: State.PARALYSED,
    Keyword.FREEZE: State.FROZEN,
    Keyword.BURN: State.BURNED,
    Keyword.CONFUSION: State.CONFUSED,
}
_SAVES = {Keyword.ATTACK_SAVE: "attack", Keyword.SPECIAL_SAVE: "special_attack"}
_ONLY_CONDITIONS = {Keyword.CONTACT, Keyword.DISTANCE, Keyword.ZONE, Keyword.HANDS, *_SAVES}


class Striking(Beat):
    def _rerolls(self, name: str, chance: Fraction) -> bool:
        """Offer a story point's reroll, to one who has a point and something to gain."""
        fighter = self._board[name]
        if not fighter.story_points or not chance:
            return False
        left = count(fighter.story_points, "story point")
        options = (
            Option("keep", "Keep it"),
            Option("reroll", "Reroll", f"works {percent(chance)}; you have {left}"),
        )
        decision = Decision(
            fighter.side, f"Will {name} spend a story point?", options, "keep", declining="keep"
        )
        if self._referee.ask(lambda: decision) == "keep":
            return False
        self._change(name, story_points=fighter.story_points - 1)
        self._report(Fact.ACT, "reroll", by=name)
        return True

    def test(self, name: str, figure: str, difficulty: int) -> bool:
        bonus = self._board[name].bonus(figure, self._rulings)
        one = OneTry(f"{name}'s {label(figure)}", bonus, difficulty)
        outcome = self._referee.follow(one)
        while outcome is Outcome.FAILURE and self._rerolls(name, one.chance()):
            outcome = self._referee.follow(one)
        return outcome in PASSES

    def _exchange(self, exchange: Exchange, name: str, foe: str) -> Landing:
        def second_chance(attack: int, defence: int, landing: Landing) -> int | None:
            loser = int(landing in LANDS)
            if (attack, defence)[loser] == 1:
                return None
            pairs = [(attack, face) if loser else (face, defence) for face in range(1, 21)]
            verdicts = [exchange.verdict(*pair) for pair in pairs]
            wins = sum(each is not None and (each in LANDS) != loser for each in verdicts)
            return loser if self._rerolls((name, foe)[loser], Fraction(wins, 20)) else None

        while not (landing := exchange.contest(self._referee, second_chance)):
            pass
        return landing

    def use(self, name: str, strike: Strike, target: str) -> None:
        """One move or blow, at one foe or at all of them."""
        move, user = strike.move, self._board[name]
        foes = [each.name for each in self._board.standing(1 - user.side)]
        kinds = {effect(each).kind for each in move.effects}
        if move.amount(Keyword.MOMENTUM):
            self._change(name, away=False)
            self._change(target, away=False)
        if move.category is Category.STATUS:
            aimed = kinds & {*_ON_THE_FOE, Keyword.BREAKS_PROTECTION}
            targets = (foes if Keyword.ZONE in kinds else [target]) if aimed else []
            return self._status_move(name, move, targets, unexplained=kinds <= _ONLY_CONDITIONS)
        for foe in foes if Keyword.ZONE in kinds else [target]:
            if not self._board[name].fate and not self._board[foe].fate:
                self._trade_blows(name, strike, foe)
        return None

    def _status_move(self, name: str, move: Move, targets: list[str], *, unexplained: bool) -> None:
        self._announce(Fact.ATTACK, "status", name, what=move.name)
        self._change(name, helped=True)
        if unexplained:
            self._report(Fact.SCENE, "dm move", by=name, what=move.name)
        if move.amount(Keyword.HEALS_SLEEP):
            for ally in self._board.standing(self._board[name].side):
                self._cure(ally.name, "woken", State.ASLEEP)
        for foe in targets:
            self._break_protection(move, foe)
            self._afflict(name, move, foe)
        self._reward(name, move)

    def _trade_blows(self, name: str, strike: Strike, foe: str) -> None:
        how = "throw" if strike.thrown else "move" if strike.is_move else "blow"
        self._announce(Fact.ATTACK, how, name, foe, strike.move.name)
        reading, first = self._rulings.counterattack, True
        while self._blow(name, strike, foe) is Landing.COUNTERED and (first or reading != "single"):
            name, foe, first = foe, name, False
            defender, attacker = self._board[name], self._board[foe]
            if not (strikes := counter_strikes(defender, attacker, self._rulings)):
                return
            key = self._referee.ask(
                partial(counter_decision, defender, attacker, strikes, self._rulings)
            )
            if key not in strikes:
                return
            strike = strikes[key]
            self._change(name, action_spent=reading == "costly")
            self._announce(Fact.ATTACK, "counter", name, foe, strike.move.name)

    def _blow(self, name: str, strike: Strike, foe: str) -> Landing:
        user, move = self._board[name], strike.move
        attack = user.attack(strike, self._board[foe], self._rulings)
        mine, theirs = map(label, user.figures(strike))
        if strike.thrown:
            self._use_up(name, strike.thrown)
            self._report(Fact.ITEM, "thrown", foe, name, what=strike.thrown.name)
        landing = self._exchange(
            attack.exchange(f"{name}'s {mine}", f"{foe}'s {theirs}"), name, foe
        )
        if landing not in LANDS:
            self._report(Fact.MISS, landing.value, foe, name)
            if landing is Landing.FUMBLE and self._rulings.fumble_damage:
                self._hurt(name, self._rulings.fumble_damage, "fumble")
            return landing
        if not attack.effectiveness:
            self._report(Fact.MISS, "immune", foe, name)
            return landing
        self._change(name, helped=True)
        if strike.thrown and not strike.thrown.thrown:
            self._seed(name, strike.thrown.power, foe)
            return landing
        self._break_protection(move, foe)
        deadly = bool(move.amount(Keyword.DEADLY))
        outright = deadly and not move.damage_dice
        damage = self._board[foe].hp if outright else attack.roll_damage(self._referee, landing)
        self._hurt(foe, damage, landing.value, name, deadly=deadly)
        if move.amount(Keyword.DRAIN):
            self._heal(name, self._rulings.rounded(damage, 2), "drain", name)
        if not self._board[foe].fate:
            if move.amount(Keyword.HEALS_SLEEP):
                self._cure(foe, "woken", State.ASLEEP)
            if strike.freezes and self._even_chance("Freezing"):
                self._give(foe, State.FROZEN, turns=self._turns(State.FROZEN))
            self._afflict(name, move, foe)
        self._reward(name, move)
        return landing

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
        if state is State.DAZED:
            return 1
        sleepy = state in (State.ASLEEP, State.FROZEN)
        return (sleepy and self._rulings.sleep_turns) or self._rulings.effect_turns or None

    def _afflict(self, name: str, move: Move, foe: str) -> None:
        harms = [each for each in map(effect, move.effects) if each.kind in _ON_THE_FOE]
        figure = next((figure for kind, figure in _SAVES.items() if move.amount(kind)), None)
        if harms and figure:
            mine = Roller(
                f"{name}'s {label(figure)}", self._board[name].bonus(figure, self._rulings)
            )
            theirs = Roller(f"{foe}'s Save", self._board[foe].bonus("save", self._rulings))
            exchange = Exchange(mine, theirs, self._rulings.ties, only_lands=True)
            if self._exchange(exchange, name, foe) not in LANDS:
                self._report(Fact.MISS, "saved", foe, name)
                return
        for kind, amount, _ in harms:
            if kind is not Keyword.HALF_POISON or self._even_chance("Poison"):
                self._give(foe, _ON_THE_FOE[kind], amount, self._turns(_ON_THE_FOE[kind]))

    def _reward(self, name: str, move: Move) -> None:
        for kind, amount, note in map(effect, move.effects):
            if kind in _ON_THE_USER:
                self._give(name, _ON_THE_USER[kind], amount, self._turns(_ON_THE_USER[kind]))
            elif note:
                self._report(Fact.SCENE, "dm effect", by=name, what=note)
