"""One fighter's turn, from waking up to the last sting of poison."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Move, Stat

from ..rules.amending import amended_blows
from ..rules.attack import Attack, Counter, Countered, StatusAttack, whose
from ..rules.capture import AnyBall, Catch, ball_heals, ball_key
from ..rules.clash import Blows
from ..rules.contests import Contest
from ..rules.statuses import ASLEEP, HURTFUL, Status, Waking
from ..rulings import Rulings
from ..sheets.things import dose_of
from .board import Board
from .combatant import PLAIN, Combatant, Stance
from .facing import capture, counters, facing
from .menu import Menu, best_counter, counter_decision, just_defend

_HELD = "held"
_STANCES = {each.value: each for each in Stance}
_WAKING = Waking()


def _less(bag: Mapping[Any, int], key: str) -> dict[Any, int]:
    return {kind: n for kind, had in bag.items() if (n := had - (kind == key))}


class Turn:
    def __init__(self, referee: Referee[Board, Rulings]) -> None:
        self._referee, self._report = referee, referee.report
        self._rulings: Rulings = referee.rulings
        self._board, self._change = referee.board, referee.board.change
        # A rehearsal hears only of who is out, so the commonest events are not made for it.
        self._heard = referee.listening

    def _announce(
        self,
        kind: Fact,
        actor: Combatant,
        target: Combatant | None = None,
        *,
        amount: int = 0,
        what: str = "",
        how: str = "",
    ) -> None:
        if self._heard:
            event = Event(kind, actor.id, target.id if target else None, amount, what, how)
            self._referee.announce(event, actor.side)

    def begin(self, fighter: Combatant) -> bool:
        """What happens before the fighter chooses. False if it loses its action."""
        if fighter.turn_spent or fighter.stance is not PLAIN:
            self._change(fighter.name, stance=PLAIN, turn_spent=False)
        if fighter.status is ASLEEP:
            self._announce(Fact.CHECK, fighter, how="sleep")
            if not self._referee.follow(_WAKING):
                self._report(Event(Fact.SKIP, fighter.id, how="sleep"))
                return False
            self.cure(fighter, "waking")
        if fighter.holding:
            foe, stat = self._board[fighter.holding], fighter.grip_stat
            self._announce(Fact.CHECK, fighter, foe, how="hold")
            if self._contest(fighter.keeping_hold(foe, self._rulings), fighter, stat, foe, stat):
                self._report(Event(Fact.ACT, fighter.id, foe.id, how="hold"))
            else:
                self._let_go(fighter)
        if fighter.turn_spent:
            self._announce(Fact.SKIP, fighter, how="counter")
        return not fighter.turn_spent

    def act(self) -> bool:
        """Ask, and do it. False if the answer only changed a setting, which ends a beat."""
        menu = Menu(self._board, self._rulings)
        while not self._choose(menu):
            if self._heard:
                return False
            menu.look_again()
        return True

    def _choose(self, menu: Menu) -> bool:
        key = self._referee.ask_side(menu.fighter.side, menu.decision, menu.advice, menu.plain)
        verb, _, what = key.partition(" ")
        fighter, foe, name = menu.fighter, menu.foe, menu.fighter.name
        match verb:
            case "target":
                self._change(name, target=what, move=None)
            case "use":
                self._change(name, move=fighter.sheet.attacks[int(what)])
            case "stance":
                self._change(name, stance=_STANCES[what])
            case _:
                if fighter.prepped != (verb == "prep"):
                    self._change(name, prepped=not fighter.prepped)
                self._do(verb, what, menu, fighter, foe)
                return True
        return False

    def _do(self, verb: str, what: str, menu: Menu, fighter: Combatant, foe: Combatant) -> None:
        match verb:
            case "attack" | "split" if move := menu.move:
                self._attack(menu, move, int(what or 1))
            case "cause":
                self._attack(menu, menu.pair.status_moves[Status(what)], 1, Status(what))
            case "lower":
                self._lower(fighter, foe, menu.own_stat, Stat(what))
            case "grapple":
                self._grapple(fighter, foe, menu.own_stat)
            case "throw":
                self.throw(fighter, foe, menu.board.teams[fighter.side].ball(what))
            case "antidote":
                left = self._board.teams[fighter.side].antidotes - 1
                self._board.restock(fighter.side, antidotes=left)
                self._announce(Fact.ITEM, fighter, self._board[what], what=verb)
                self.cure(self._board[what], verb)
            case "potion":
                self._give_potion(fighter, self._board[what])
            case "recover":
                self._announce(Fact.ACT, fighter, what=str(fighter.status), how=verb)
                self.cure(fighter, verb)
            case "prep":
                self._announce(Fact.ACT, fighter, how=verb)
            case "defend":
                self._change(fighter.name, stance=Stance.TOTAL_DEFENSE)
                self._announce(Fact.ACT, fighter, how=verb)
            case _ if key := verb.partition("-")[2]:
                self._give_dose(fighter, self._board[what], key)

    def _give_dose(self, fighter: Combatant, patient: Combatant, key: str) -> None:
        team = self._board.teams[fighter.side]
        hp, cured = patient.helped_by(dose_of(thing := team.item(key), self._rulings))
        self._board.restock(fighter.side, doses=_less(team.doses, key))
        self._announce(Fact.ITEM, fighter, patient, what=thing.name, how="made up")
        if hp:
            self._change(patient.name, hp=patient.hp + hp)
            self._report(Event(Fact.HEAL, fighter.id, patient.id, hp, how="potion"))
        if cured:
            self.cure(self._board[patient.name], "dose")

    def _give_potion(self, fighter: Combatant, patient: Combatant) -> None:
        board, side = self._board, fighter.side
        hp = board.potion_heals(fighter, patient, self._rulings)
        board.restock(side, potions=(board.teams[side].potions or 0) - 1)
        self._announce(Fact.ITEM, fighter, patient, what="potion", how="potion")
        self._change(patient.name, hp=patient.hp + hp)
        self._report(Event(Fact.HEAL, fighter.id, patient.id, hp, how="potion"))

    def end(self) -> None:
        fighter = self._board.acting
        if fighter.status in HURTFUL and fighter.standing and not self._board.is_decided:
            self._announce(Fact.SCENE, fighter, what=fighter.status.value, how="suffering")
            self.hurt(fighter, 1, how=fighter.status.value)

    def _attack(self, menu: Menu, move: Move, actions: int, cause: Status | None = None) -> None:
        fighter, foe = menu.fighter, menu.foe
        if self._heard:
            how = cause.value if cause else when(actions > 1, "split")
            self._announce(Fact.ATTACK, fighter, foe, amount=actions, what=move.name, how=how)
            if fighter.stance is Stance.TOTAL_ATTACK:
                self._report(Event(Fact.ACT, fighter.id, how=fighter.stance.value))
        attack, reply = menu.pair.attacks(move)[actions - 1], None
        # The computer never counters, so a rehearsal need not see whether it could.
        may_counter = self._heard and foe.may_counter(self._board.round)
        if (
            may_counter
            and (answers := counters(menu.pair, move, actions))
            and self._counters(foe, attack, cause, answers)
        ):
            reply_move = best_counter(answers)
            attack, reply = answers[reply_move].paid_for()
            self._change(foe.name, turn_spent=True, countered_in=self._board.round)
            self._report(Event(Fact.ACT, foe.id, fighter.id, attack.defense, how="counter"))
            if self._referee.amends(Counter):
                return self._amended_counter(answers[reply_move], reply_move, fighter, foe, cause)
        landed = self._strike(attack, fighter, foe, cause)
        if reply and not landed and (attacker := self._board[fighter.name]).standing:
            self._announce_reply(reply, reply_move, fighter, foe)
            self._strike(replace(reply, foe_status=attacker.status), foe, fighter)
        return None

    def _counters(
        self, foe: Combatant, attack: Attack, cause: Status | None, answers: dict[Move, Counter]
    ) -> bool:
        question = partial(counter_decision, foe, attack, cause, answers)
        return self._referee.ask(question, just_defend) == "counter"

    def _announce_reply(
        self, reply: Attack, move: Move, fighter: Combatant, foe: Combatant
    ) -> None:
        self._announce(Fact.ATTACK, foe, fighter, amount=reply.rank, what=move.name, how="counter")

    def _amended_counter(
        self, counter: Counter, move: Move, fighter: Combatant, foe: Combatant, cause: Status | None
    ) -> None:
        """A house rule judges the whole counter, so both halves are rolled before either lands."""
        attack, reply = counter.paid_for()
        blows, back = self._roll(attack, fighter, foe, cause), Blows()
        outcome = Countered.HIT
        if not blows.damage:
            back = self._roll(reply, foe, fighter)
            outcome = Countered.STRUCK_BACK if back.damage else Countered.BLOCKED
        outcome = self._referee.amended(outcome, counter)
        hit, struck_back = outcome is Countered.HIT, outcome is Countered.STRUCK_BACK
        self._land(blows._replace(damage=hit * max(blows.damage, 1)), fighter, foe, cause)
        if not hit and self._board[fighter.name].standing:
            self._announce_reply(reply, move, fighter, foe)
            self._land(back._replace(damage=struck_back * max(back.damage, 1)), foe, fighter)

    def _strike(
        self, attack: Attack, fighter: Combatant, foe: Combatant, cause: Status | None = None
    ) -> bool:
        return self._land(self._roll(attack, fighter, foe, cause), fighter, foe, cause)

    def _roll(
        self, attack: Attack, fighter: Combatant, foe: Combatant, cause: Status | None = None
    ) -> Blows:
        blows = attack.strike(self._referee, fighter.name, foe.name, damaging=not cause)
        if not self._referee.house_rules:
            return blows
        rule = StatusAttack(attack=attack, status=cause) if cause else attack
        return amended_blows(blows, rule, self._referee.amended)

    def _land(
        self, blows: Blows, fighter: Combatant, foe: Combatant, cause: Status | None = None
    ) -> bool:
        if blows.damage and cause:
            self.afflict(foe, cause, by=fighter.id)
        elif blows.damage:
            self.hurt(foe, blows.damage, by=fighter.id)
        elif self._heard:
            self._report(Event(Fact.MISS, fighter.id, foe.id))
        self._confusion(fighter, blows)
        return blows.damage > 0

    def _confusion(self, fighter: Combatant, blows: Blows) -> None:
        if blows.backfires:
            self.hurt(fighter, blows.backfires, by=fighter.id, how=Status.CONFUSION.value)
        if blows.criticals:
            self.cure(fighter, "critical")

    def _contest(
        self, contest: Contest, fighter: Combatant, own: Stat, foe: Combatant, theirs: Stat
    ) -> bool:
        names = whose(fighter.name, own.label), whose(foe.name, theirs.label)
        blows = self._referee.follow(contest.clash(*names))
        if self._referee.house_rules:
            blows = amended_blows(blows, contest, self._referee.amended)
        self._confusion(fighter, blows)
        return blows.damage > 0

    def _lower(self, fighter: Combatant, foe: Combatant, own: Stat, theirs: Stat) -> None:
        self._announce(Fact.ACT, fighter, foe, what=theirs.value, how="lower")
        if self._contest(
            fighter.contest(foe, own, theirs, self._rulings), fighter, own, foe, theirs
        ):
            self._change(foe.name, lowered=foe.lowered.plus(theirs, 1))
            self._report(Event(Fact.STAT, fighter.id, foe.id, -1, theirs.value))
        else:
            self._report(Event(Fact.MISS, fighter.id, foe.id, how="trick"))

    def _grapple(self, fighter: Combatant, foe: Combatant, stat: Stat) -> None:
        self._announce(Fact.ACT, fighter, foe, how="grapple")
        if self._contest(fighter.contest(foe, stat, stat, self._rulings), fighter, stat, foe, stat):
            self._change(fighter.name, holding=foe.name, grip_stat=stat)
            self._change(foe.name, held_by=fighter.name)
            self._report(Event(Fact.STATUS, fighter.id, foe.id, what=_HELD, how="grapple"))
        else:
            self._report(Event(Fact.MISS, fighter.id, foe.id, how="trick"))

    def throw(self, fighter: Combatant, foe: Combatant, ball: AnyBall) -> None:
        key = str(ball_key(ball))
        left = _less(self._board.teams[fighter.side].balls, key)
        self._board.restock(fighter.side, balls=left)
        how = when(not fighter.sheet.is_trainer, "sidelines")
        self._announce(Fact.THROW, fighter, foe, what=key, how=how)
        throw, _ = capture(facing(fighter, foe, self._rulings), foe.hp, ball, dark=self._board.dark)
        if self._heard and not throw.foregone():
            self._report(Event(Fact.CHECK, foe.id, what=str(foe.status or ""), how="struggle"))
        catch = self._referee.follow(throw)
        if catch is not Catch.CAUGHT:
            self._report(Event(Fact.MISS, fighter.id, foe.id, what=key, how="throw"))
            return
        self._change(foe.name, caught=True)
        if self._heard:
            self._report(Event(Fact.CATCH, fighter.id, foe.id, what=key))
        if ball_heals(ball) and (lost := foe.sheet.hp - foe.hp):
            self._change(foe.name, hp=foe.sheet.hp)
            self._report(Event(Fact.HEAL, fighter.id, foe.id, lost, key, "ball"))
        if foe.standing:  # one that lay fainted has left already
            self.leave(foe, "caught")

    def hurt(self, fighter: Combatant, damage: int, by: str | None = None, how: str = "") -> None:
        hp = self._board[fighter.name].hp
        lost, rolled = (hp, damage) if damage > hp else (damage, None)
        self._change(fighter.name, hp=hp - lost)
        self._board.last_hurt = self._board.round
        if self._heard:
            self._report(Event(Fact.DAMAGE, by, fighter.id, lost, how=how, rolled=rolled))
        if lost == hp:
            self.leave(fighter, "fainted")
            if fighter.shy:
                self._report(Event(Fact.SCENE, fighter.id, how="shy"))

    def afflict(self, fighter: Combatant, status: Status, by: str | None = None) -> None:
        self._change(fighter.name, status=status)
        self._report(Event(Fact.STATUS, by, fighter.id, what=status.value))
        if status is Status.SLEEP:
            self._let_go(fighter)

    def cure(self, fighter: Combatant, how: str) -> None:
        if status := self._board[fighter.name].status:
            self._change(fighter.name, status=None)
            self._report(Event(Fact.CURE, target=fighter.id, what=status.value, how=how))

    def leave(self, fighter: Combatant, how: str) -> None:
        self._report(Event(Fact.OUT, target=fighter.id, how=how))
        fighter = self._board[fighter.name]
        if fighter.holding:
            self._let_go(fighter)
        if fighter.held_by:
            self._let_go(self._board[fighter.held_by], "out")
        if fighter.status and how != "gone":
            self.cure(fighter, "out")
        if fighter.stance is not PLAIN or fighter.prepped or fighter.turn_spent:
            self._change(fighter.name, stance=PLAIN, prepped=False, turn_spent=False)

    def _let_go(self, holder: Combatant, how: str = "slip") -> None:
        if held := self._board[holder.name].holding:
            self._change(holder.name, holding="")
            self._change(held, held_by="")
            self._report(Event(Fact.CURE, holder.id, self._board[held].id, what=_HELD, how=how))
