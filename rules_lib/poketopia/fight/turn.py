"""One fighter's turn, from waking up to the last sting of poison."""

from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Move, Stat

from ..rules.attack import Attack, whose
from ..rules.capture import Ball, Catch, a_ball
from ..rules.clash import Blows
from ..rules.contests import Contest
from ..rules.statuses import HURTFUL, SUFFERING, Status, Stirring
from .board import Board
from .combatant import Combatant, Stance
from .menu import Menu, best_counter, counter_decision


class Turn:
    def __init__(self, referee: Referee[Board]) -> None:
        self._referee, self._rulings = referee, referee.rulings
        self._tell = referee.tell

    @property
    def _field(self) -> Board:
        return self._referee.board

    def _change(self, name: str, **changes: Any) -> None:
        self._referee.board = self._field.changed(name, **changes)

    def _announce(self, fighter: Combatant, doing: str) -> None:
        self._referee.announce(f"{fighter.name} {doing}.", fighter.side)

    def begin(self) -> bool:
        """What happens before the fighter chooses. False if it loses its action."""
        fighter = self._field.acting
        self._change(fighter.name, stance=Stance.PLAIN, turn_spent=False)
        if fighter.status is Status.SLEEP:
            self._announce(fighter, "is asleep")
            if not self._referee.follow(Stirring()):
                return False
            self._change(fighter.name, status=None)
        if fighter.holding:
            foe, stat = self._field[fighter.holding], fighter.grip_stat
            self._announce(fighter, f"tries to keep hold of {foe.name}")
            if self._contest(fighter.keeping_hold(foe, self._rulings), fighter, stat, foe, stat):
                self._tell("The hold stays on.")
            else:
                self._let_go(fighter.name)
        if fighter.turn_spent:
            self._announce(fighter, "has used this turn to counter")
        return not fighter.turn_spent

    def act(self) -> bool:
        """Ask, and do it. False if the answer only changed a setting."""
        menu = Menu(self._field, self._rulings)
        verb, _, what = self._referee.ask(menu.decision).partition(" ")
        fighter, foe, name = menu.fighter, menu.foe, menu.fighter.name
        match verb:
            case "target":
                self._change(name, target=what, move=None)
            case "use":
                self._change(name, move=fighter.sheet.attacks[int(what)])
            case "stance":
                self._change(name, stance=Stance(what))
            case _:
                self._change(name, prepped=verb == "prep")
                self._do(verb, what, menu, fighter, foe)
                return True
        return False

    def _do(self, verb: str, what: str, menu: Menu, fighter: Combatant, foe: Combatant) -> None:
        match verb:
            case "attack" | "split" if menu.move:
                self._attack(fighter, foe, menu.move, int(what or 1))
            case "cause":
                self._attack(fighter, foe, menu.status_moves[Status(what)], 1, Status(what))
            case "lower":
                self._lower(fighter, foe, menu.own_stat, Stat(what))
            case "grapple":
                self._grapple(fighter, foe, menu.own_stat)
            case "throw":
                self.throw(fighter, foe, Ball(what))
            case "antidote":
                self._announce(fighter, f"uses an antidote on {what}")
                left = self._field.teams[fighter.side].antidotes - 1
                self._referee.board = self._field.spent(fighter.side, antidotes=left)
                self._change(what, status=None)
            case "recover":
                self._announce(fighter, f"spends the turn, and is free of its {fighter.status}")
                self._change(fighter.name, status=None)
            case "prep":
                self._announce(fighter, "preps, for +1 rank on the next action")
            case "defend":
                self._announce(fighter, "goes into total defense")
                self._change(fighter.name, stance=Stance.TOTAL_DEFENSE)

    def end(self) -> None:
        fighter = self._field.acting
        if fighter.standing and fighter.status in HURTFUL:
            self._announce(fighter, f"is {SUFFERING[fighter.status]}")
            self._hurt(fighter.name, 1)

    def _attack(
        self,
        fighter: Combatant,
        foe: Combatant,
        move: Move,
        actions: int,
        cause: Status | None = None,
    ) -> None:
        aim = f", to cause {cause}" if cause else when(actions > 1, f", split into {actions}")
        self._announce(fighter, f"uses {move.name} on {foe.name}{aim}")
        attack = fighter.attack(foe, move, self._rulings, actions)
        attacker = self._field[fighter.name]  # its prepping is now spent
        counters = foe.counters(attacker, attack, self._field.round)
        reply = None
        question = partial(counter_decision, foe, attack, cause, counters)
        if counters and self._referee.ask(question) == "counter":
            reply_move = best_counter(counters)
            attack, reply = counters[reply_move].paid_for()
            self._change(foe.name, turn_spent=True, countered_in=self._field.round)
            self._tell(f"{foe.name} will counter, so defends at rank {attack.defense}.")
        landed = self.strike(attack, fighter.name, foe.name, cause)
        if reply and not landed and self._field[fighter.name].standing:
            self._announce(foe, f"counters with {reply_move.name}, at rank {reply.rank}")
            self.strike(
                replace(reply, foe_status=self._field[fighter.name].status), foe.name, fighter.name
            )

    def strike(self, attack: Attack, name: str, foe: str, cause: Status | None = None) -> bool:
        blows = attack.strike(self._referee, name, foe, damaging=not cause)
        if not blows.damage:
            self._tell(f"{foe} is not hit.")
        elif cause:
            self._tell(f"{foe} is {SUFFERING[cause]}!")
            self._change(foe, status=cause)
            if cause is Status.SLEEP:
                self._let_go(foe)
        else:
            self._hurt(foe, blows.damage)
        self._confusion(name, blows)
        return blows.damage > 0

    def _confusion(self, name: str, blows: Blows) -> None:
        if blows.backfires:
            self._hurt(name, blows.backfires)
        if blows.criticals and self._field[name].standing:
            self._tell(f"The critical ends {name}'s confusion.")
            self._change(name, status=None)

    def _contest(
        self, contest: Contest, fighter: Combatant, own: Stat, foe: Combatant, theirs: Stat
    ) -> bool:
        names = whose(fighter.name, own.label), whose(foe.name, theirs.label)
        blows = self._referee.follow(contest.clash(*names))
        self._confusion(fighter.name, blows)
        return blows.damage > 0

    def _lower(self, fighter: Combatant, foe: Combatant, own: Stat, theirs: Stat) -> None:
        stat = whose(foe.name, theirs.label)
        self._announce(fighter, f"tries to lower {stat}")
        if self._contest(
            fighter.contest(foe, own, theirs, self._rulings), fighter, own, foe, theirs
        ):
            self._change(foe.name, lowered=foe.lowered.plus(theirs, 1))
            self._tell(f"{stat} falls to rank {foe.rank(theirs) - 1}.")
        else:
            self._tell("It does not work.")

    def _grapple(self, fighter: Combatant, foe: Combatant, stat: Stat) -> None:
        self._announce(fighter, f"grabs at {foe.name}")
        if self._contest(fighter.contest(foe, stat, stat, self._rulings), fighter, stat, foe, stat):
            self._change(fighter.name, holding=foe.name, grip_stat=stat)
            self._change(foe.name, held_by=fighter.name)
            self._tell(f"{foe.name} is held.")
        else:
            self._tell("It does not work.")

    def throw(self, fighter: Combatant, foe: Combatant, ball: Ball) -> None:
        thrower = fighter.name if fighter.sheet.is_trainer else f"{fighter.name}'s trainer"
        self._referee.announce(f"{thrower} throws {a_ball(ball)} at {foe.name}.", fighter.side)
        bag = self._field.teams[fighter.side].balls
        left = {kind: count - (kind == ball) for kind, count in bag.items()}
        self._referee.board = self._field.spent(fighter.side, balls=left)
        throw = fighter.throw(foe, ball, self._rulings, dark=self._field.dark)
        if self._referee.follow(throw) is Catch.CAUGHT:
            self._tell(f"{foe.name} is caught!")
            self._change(foe.name, caught=True, hp=foe.sheet.hp if ball is Ball.HEAL else foe.hp)
            self._leave(foe.name)
        else:
            self._tell(f"{foe.name} breaks free.")

    def _hurt(self, name: str, damage: int) -> None:
        hp = max(0, self._field[name].hp - damage)
        self._change(name, hp=hp)
        self._referee.board = replace(self._field, last_hurt=self._field.round)
        self._tell(f"{name} loses {damage} HP, and {f'has {hp} left.' if hp else 'is out!'}")
        if not hp:
            self._leave(name)

    def _leave(self, name: str) -> None:
        self._let_go(name)
        if holder := self._field[name].held_by:
            self._let_go(holder, quietly=True)
        self._change(name, status=None, stance=Stance.PLAIN, prepped=False, turn_spent=False)

    def _let_go(self, name: str, *, quietly: bool = False) -> None:
        if held := self._field[name].holding:
            self._change(name, holding="")
            self._change(held, held_by="")
            if not quietly:
                self._tell(f"{held} slips free.")
