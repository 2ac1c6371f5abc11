"""One round of a fight: declaring, initiative, each turn, and knockback."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.words import decimal, listed, percent

from ..rules.attack import Landing, Strike
from ..rules.initiative import turn_order
from ..rules.knockback import Daze, Knockback, stirs
from ..rules.manoeuvres import Manoeuvre, Stance
from ..rules.rolls import CombatRoll
from .board import Board, Combatant, Phase

ROUNDS_A_MINUTE = 5
_WAIT = Option("wait", "Something else", "no attack this round")


class Round:
    """Each method is one beat."""

    def __init__(self, referee: Referee[Board]) -> None:
        self._referee, self._rulings = referee, referee.rulings

    @property
    def _ring(self) -> Board:
        return self._referee.board

    def _change(self, name: str, **changes: Any) -> None:
        self._referee.board = self._ring.changed(name, **changes)

    def _move_on(self, **changes: Any) -> None:
        self._referee.board = replace(self._ring, **changes)

    def _stance(self, fighter: Combatant) -> Stance:
        return self._ring.stance(fighter, fighter.manoeuvre, self._rulings)

    def begin(self) -> None:
        """Anyone who has been out for a whole number of minutes tries to wake."""
        for fighter in self._ring.fighters:
            out_for = self._ring.round - (fighter.out_since or self._ring.round)
            minute, part = divmod(out_for, ROUNDS_A_MINUTE)
            if minute and not part:
                self._referee.announce(f"{fighter.name} stirs.", fighter.side)
                health = (("Health", fighter.sheet.health),)
                roll = CombatRoll(fighter.sheet.own("waking"), health, self._ring.wild_die)
                if stirs(self._referee, roll, total=fighter.total, minute=minute):
                    self._referee.tell(f"{fighter.name} wakes up!")
                    self._change(fighter.name, out_since=None)
            self._change(fighter.name, damage=0, declared=False, manoeuvre=None, tripped=False)
        self._move_on(phase=Phase.DECLARING, round=self._ring.round + 1)
        self._referee.announce(f"Round {self._ring.round}")

    def declare(self) -> None:
        if not (fighter := self._ring.declaring()):
            return self._move_on(phase=Phase.INITIATIVE)
        foes = self._ring.standing(1 - fighter.side)
        foe = min(foes, key=lambda each: (each.name != fighter.target, -each.total))
        verb, _, name = self._referee.ask(lambda: self._menu(fighter, foe, foes)).partition(" ")
        if verb == "target":
            return self._change(fighter.name, target=name)
        manoeuvre = None if verb == _WAIT.key else Manoeuvre(verb)
        return self._change(fighter.name, declared=True, manoeuvre=manoeuvre, target=foe.name)

    def _menu(self, fighter: Combatant, foe: Combatant, foes: list[Combatant]) -> Decision:
        """Nobody knows the foe's choice, so the odds and the advice suppose a Normal attack."""
        theirs = self._ring.stance(foe, Manoeuvre.NORMAL, self._rulings)
        targets = foes * (len(foes) > 1)
        options = [Option(f"target {f.name}", f.name, "", "Target", f is foe) for f in targets]
        gain: dict[str, Fraction] = {}
        for manoeuvre in Manoeuvre:
            mine = self._ring.stance(fighter, manoeuvre, self._rulings)
            strike, reply = Strike(mine, theirs), Strike(theirs, mine)
            dealt = strike.damage().mean()
            gain[manoeuvre.value] = dealt - reply.damage().mean()
            detail = (
                f"lands {percent(strike.chance())}, {decimal(dealt)} damage on average; "
                f"you are hit {percent(reply.chance())}"
            )
            options.append(Option(manoeuvre.value, manoeuvre.label, detail))
        question = f"What will {fighter.name} try?"
        return Decision(fighter.side, question, (*options, _WAIT), max(gain, key=gain.__getitem__))

    def roll_initiative(self) -> None:
        self._referee.announce("Everyone rolls for initiative.")
        stances = [self._stance(each) for each in self._ring.standing()]
        order = tuple(str(each.fighter.name) for each in turn_order(self._referee, stances))
        self._referee.tell(f"The order is {listed(order, 'and then')}.")
        self._move_on(phase=Phase.ACTING, waiting=order)

    def act(self) -> None:
        name, *later = self._ring.waiting
        fighter = self._ring[name]
        if fighter.tripped:
            self._referee.announce(f"{name} is sprawled, and loses the action.", fighter.side)
        elif not fighter.manoeuvre:
            self._referee.announce(f"{name} does something else.", fighter.side)
        else:
            self._attack(fighter, fighter.manoeuvre, self._ring[fighter.target])
        self._move_on(waiting=tuple(later), phase=Phase.ACTING if later else Phase.KNOCKBACK)

    def _attack(self, fighter: Combatant, manoeuvre: Manoeuvre, foe: Combatant) -> None:
        referee = self._referee
        referee.announce(f"{fighter.name}: {manoeuvre.label} on {foe.name}.", fighter.side)
        strike = Strike(self._stance(fighter), self._stance(foe), self._ring.flubs)
        landing, damage = referee.follow(strike)
        if landing is Landing.DODGED:
            referee.tell(f"{foe.name} dodges.")
        if landing is not Landing.HIT:
            return
        self._change(foe.name, damage=foe.damage + damage, total=foe.total + damage)
        referee.tell(f"{foe.name} takes {damage}, and has {foe.total + damage} in total.")
        if damage:
            self._move_on(last_hurt=self._ring.round)
        stops = manoeuvre is Manoeuvre.TRIP and self._rulings.trip == "stops"
        if stops and foe.name in self._ring.waiting:
            self._change(foe.name, tripped=True)

    def check_knockback(self) -> None:
        for fighter in self._ring.standing():
            self._referee.announce(f"{fighter.name} checks knockback.", fighter.side)
            check = Knockback(
                health=fighter.sheet.health,
                willpower=fighter.sheet.willpower,
                damage=fighter.damage,
                total=fighter.total,
                overwhelmed=fighter.manoeuvre is Manoeuvre.OVERWHELM,
                wild_die=self._ring.wild_die,
                rulings=self._rulings,
            )
            if check._check(self._referee, fighter.sheet.own("knockback")) is Daze.OUT:
                self._referee.tell(f"{fighter.name} passes out!")
                self._change(fighter.name, out_since=self._ring.round)
            else:
                self._referee.tell("Still standing.")
        self._move_on(phase=Phase.WAKING)
