"""One round of a fight: declaring, initiative, each turn, and knockback."""

from operator import attrgetter

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.details import damage as mean_damage

from ..rules.attack import Attack, Landing, attack_of, strike_of
from ..rules.copying import copied
from ..rules.initiative import turn_order
from ..rules.knockback import Daze, knockback_of, stirs
from ..rules.manoeuvres import Manoeuvre, Stance
from ..rules.rolls import CombatRoll
from ..rulings import Rulings
from .board import Board, Combatant, Phase
from .computer import Planner, plan
from .newcomer import plain_attack

ROUNDS_A_MINUTE = 5
_WAIT = Option("wait", "Something else", "no attack this round")
_MANOEUVRES = {each.value: each for each in Manoeuvre}
_SUPPOSING = "the foe makes a Normal attack"
_DAMAGE = attrgetter("total")


def _afresh(fighter: Combatant) -> Combatant:
    changes = {"damage": 0, "declared": False, "manoeuvre": None, "tripped": False}
    return copied(fighter, changes | {"overwhelmed": fighter.manoeuvre is Manoeuvre.OVERWHELM})


class Round:
    """`begin`, `declare`, `roll_initiative`, `act` and `check_knockback` are each one beat.

    The Narrator may change the board at any die, so a fighter is looked up again after a roll.
    """

    def __init__(self, referee: Referee[Board, Rulings], planner: Planner = plan) -> None:
        self._plan = planner
        self._referee, self._announce, self._report = referee, referee.announce, referee.report
        self._rulings: Rulings = referee.rulings
        self._heard = referee.listening  # a rehearsal is told only who passes out

    def _change(self, name: str, **changes: object) -> None:
        self._referee.board = self._referee.board.with_fighter(name, changes)

    def _move_on(self, **changes: object) -> None:
        self._referee.board = copied(self._referee.board, changes)

    def _left(self, fighter: Combatant) -> int:
        return self._referee.board[fighter.name].left(self._rulings)

    def _stance(self, fighter: Combatant) -> Stance:
        return self._referee.board.stance(fighter, fighter.manoeuvre, self._rulings)

    def begin(self) -> None:
        """Anyone who has been out for a whole number of minutes tries to wake."""
        for fighter in self._referee.board.fighters:
            if fighter.out_since is not None and not fighter.opponent:  # whose duel is over
                self._stir(self._referee.board[fighter.name])
        sprawled = [each for each in self._referee.board.fighters if each.tripped]
        fighters = tuple(map(_afresh, self._referee.board.fighters))
        self._move_on(fighters=fighters, phase=Phase.DECLARING, round=self._referee.board.round + 1)
        if self._heard:
            self._announce(Event(Fact.ROUND, amount=self._referee.board.round))
        for fighter in sprawled:
            self._report(Event(Fact.CURE, target=fighter.id, what="tripped"))

    def _stir(self, fighter: Combatant) -> None:
        if fighter.out_since is None:
            return
        minute, part = divmod(self._referee.board.round - fighter.out_since, ROUNDS_A_MINUTE)
        if minute and not part:
            self._announce(Event(Fact.CHECK, fighter.id, how="waking"), fighter.side)
            health = (("Health", fighter.sheet.health),)
            roll = CombatRoll(fighter.sheet.own("waking"), health, self._referee.board.wild_die)
            woke = stirs(self._referee, roll, total=fighter.total, minute=minute)
            if woke and self._referee.board[fighter.name].out_since is not None:
                self._wake(fighter)

    def _wake(self, fighter: Combatant) -> None:
        self._change(fighter.name, out_since=None)
        self._report(Event(Fact.ENTER, fighter.id, how="waking"))
        if left := self._left(fighter):
            self._report(Event(Fact.HEAL, target=fighter.id, amount=left, how="waking"))

    def declare(self) -> None:
        if not (fighter := self._referee.board.declaring()):
            return self._move_on(phase=Phase.INITIATIVE)
        foe = self._foe_of(fighter)
        answer = self._referee.ask_side(
            fighter.side,
            lambda: self._menu(fighter, foe),
            lambda: self._advice(fighter, foe),
            lambda: plain_attack(self._referee.board, fighter, foe, self._rulings).value,
        )
        verb, _, name = answer.partition(" ")
        if verb == "target":
            return self._change(fighter.name, target=name)
        manoeuvre = _MANOEUVRES.get(verb)
        return self._change(fighter.name, declared=True, manoeuvre=manoeuvre, target=foe.name)

    def _foe_of(self, fighter: Combatant) -> Combatant:
        """Its target while that one stands, or else the most hurt."""
        for each in self._referee.board.fighters:
            if each.name == fighter.target and each.standing:
                return each
        return max(self._referee.board.foes_of(fighter), key=_DAMAGE)

    def _advice(self, fighter: Combatant, foe: Combatant) -> str:
        target, manoeuvre = self._plan(self._referee.board, fighter, self._rulings)
        return str(manoeuvre) if target.name == foe.name else f"target {target.name}"

    def _menu(self, fighter: Combatant, foe: Combatant) -> Decision:
        """Nobody knows the foe's choice, so the odds have to suppose one."""
        theirs = self._referee.board.stance(foe, Manoeuvre.NORMAL, self._rulings)
        foes = self._referee.board.foes_of(fighter)
        targets = foes * (len(foes) > 1)
        options = [Option(f"target {f.name}", f.name, "", "Target", f is foe) for f in targets]
        for manoeuvre in Manoeuvre:
            mine = self._referee.board.stance(fighter, manoeuvre, self._rulings)
            strike, reply = strike_of(mine, theirs), strike_of(theirs, mine)
            lands = strike.chance()
            detail = Detail(
                chance("lands", lands, supposing=_SUPPOSING),
                mean_damage(strike.damage().mean() / lands) if lands else "",
                chance("hit", reply.chance(), who="you are", supposing=_SUPPOSING),
            )
            options.append(Option(manoeuvre.value, manoeuvre.label, detail))
        question = f"What will {fighter.name} try?"
        return Decision(
            fighter.side,
            question,
            (*options, _WAIT),
            self._advice(fighter, foe),
            fighter=fighter.id,
            stand_in=Manoeuvre.NORMAL.value,
        )

    def roll_initiative(self) -> None:
        if self._heard:
            self._announce(Event(Fact.ORDER))
        stances = [self._stance(each) for each in self._referee.board.active()]
        order = [str(each.fighter.name) for each in turn_order(self._referee, stances)]
        ahead = [name for name in self._referee.board.ahead if name in order]
        self._referee.board = self._referee.board.with_waiting(dict.fromkeys([*ahead, *order]))
        if ahead:
            self._move_on(
                ahead=tuple(name for name in self._referee.board.ahead if name not in order)
            )
        if self._heard:
            self._report(Event(Fact.ORDER, how="settled"))

    def act(self) -> None:
        fighter = self._referee.board[self._referee.board.waiting[0]]
        if fighter.tripped:
            self._announce(Event(Fact.SKIP, fighter.id, how="tripped"), fighter.side)
        elif not fighter.manoeuvre:
            self._announce(Event(Fact.ACT, fighter.id, how="wait"), fighter.side)
        else:
            self._attack(fighter, fighter.manoeuvre, self._foe_of(fighter))
        self._referee.board = self._referee.board.with_waiting(self._referee.board.waiting[1:])

    def _attack(self, fighter: Combatant, manoeuvre: Manoeuvre, foe: Combatant) -> None:
        if fighter.target != foe.name:
            self._change(fighter.name, target=foe.name)
        if self._heard:
            self._announce(
                Event(Fact.ATTACK, fighter.id, foe.id, what=manoeuvre.label), fighter.side
            )
        strike = strike_of(self._stance(fighter), self._stance(foe), self._referee.board.flubs)
        landing, damage = self._referee.follow(strike)
        damage = self._referee.amended(Attack, damage, lambda: attack_of(strike))
        if landing is not Landing.HIT and not damage:
            if self._heard:
                self._report(Event(Fact.MISS, fighter.id, foe.id, how=landing.value))
            return
        self.hurt(foe.name, damage, by=fighter.id)
        stops = manoeuvre is Manoeuvre.TRIP and self._rulings.trip == "stops"
        if stops and landing is Landing.HIT and foe.name in self._referee.board.waiting:
            self._change(foe.name, tripped=True)
            self._report(Event(Fact.STATUS, fighter.id, foe.id, what="tripped"))

    def hurt(self, name: str, damage: int, *, by: str | None = None) -> None:
        fighter = self._referee.board[name]
        self._change(name, damage=fighter.damage + damage, total=fighter.total + damage)
        if self._heard:
            lost = fighter.left(self._rulings) - self._left(fighter)
            self._report(Event(Fact.DAMAGE, by, fighter.id, lost, rolled=damage))
        if damage and self._referee.board.last_hurt != self._referee.board.round:
            self._move_on(last_hurt=self._referee.board.round)

    def check_knockback(self) -> None:
        board = self._referee.board
        for place in [n for n, each in enumerate(board.fighters) if board.can_act(each)]:
            if not (fighter := self._referee.board.fighters[place]).standing:
                continue
            if self._heard:
                self._announce(Event(Fact.CHECK, fighter.id, how="knockback"), fighter.side)
            check = knockback_of(self._stance(fighter)).after(
                fighter.damage, fighter.total, overwhelmed=fighter.manoeuvre is Manoeuvre.OVERWHELM
            )
            daze = check.made_with(self._referee, fighter.sheet.own("knockback"))
            if not self._referee.board.fighters[place].standing:
                continue
            if daze is Daze.OUT:
                self.pass_out(fighter.name)
            elif self._heard:
                self._report(Event(Fact.CHECK, fighter.id, how="standing"))
        self._move_on(phase=Phase.WAKING)

    def pass_out(self, name: str) -> None:
        fighter = self._referee.board[name]
        self._change(fighter.name, out_since=self._referee.board.round)
        if self._heard and (left := fighter.left(self._rulings)):
            self._report(Event(Fact.DAMAGE, target=fighter.id, amount=left, how="knockback"))
        self._report(Event(Fact.OUT, target=fighter.id, how="knockback"))
