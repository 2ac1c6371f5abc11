"""One round of a fight: declaring, initiative, each turn, and knockback."""

from operator import attrgetter

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.rules.initiative import reordered
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.details import damage as mean_damage

from ..rules.attack import Landing, arguments_for, attack_of, figures, strike_of
from ..rules.initiative import Initiative, Order, turn_order
from ..rules.knockback import Daze, Waking, knockback_of
from ..rules.manoeuvres import Manoeuvre, Stance
from ..rulings import Rulings
from .board import Board, Combatant, Phase
from .computer import Planner, plan
from .newcomer import plain_attack

ROUNDS_A_MINUTE = 5
_WAIT = Option("wait", "Something else", "no attack this round")
_MANOEUVRES = {each.value: each for each in Manoeuvre}
_SUPPOSING = "the foe makes a Normal attack"
_DAMAGE = attrgetter("total")
_OVERWHELM, _TRIP = Manoeuvre.OVERWHELM, Manoeuvre.TRIP


class Round:
    """`begin`, `declare`, `roll_initiative`, `act` and `check_knockback` are each one beat.

    It changes the referee's board in place, and the Narrator may do so too, at any die.
    """

    def __init__(self, referee: Referee[Board, Rulings], planner: Planner = plan) -> None:
        self._referee, self._board, self._plan = referee, referee.board, planner
        self._rulings: Rulings = referee.rulings
        self._heard = referee.listening  # a rehearsal is told only who passes out

    def _stance(self, fighter: Combatant) -> Stance:
        return self._board.stance(fighter, fighter.manoeuvre, self._rulings)

    def play_through(self) -> None:
        """All that follows `begin`, in one beat, when there is nobody to wait for."""
        for fighter in self._board.active():
            while not fighter.declared:
                self._ask(fighter)
        self.roll_initiative()
        while self._board.waiting:
            self.act()
        self.check_knockback()

    def begin(self) -> None:
        """Anyone who has been out for a whole number of minutes tries to wake."""
        board, sprawled = self._board, []
        for fighter in board.fighters:
            if fighter.out_since is not None and not fighter.opponent:  # whose duel is over
                self._stir(fighter, board.round - fighter.out_since)
        for fighter in board.fighters:
            if fighter.tripped:
                sprawled.append(fighter)
            fighter.overwhelmed = fighter.manoeuvre is _OVERWHELM
            fighter.damage, fighter.manoeuvre = 0, None
            fighter.declared = fighter.tripped = False
        board.phase, board.round = Phase.DECLARING, board.round + 1
        if self._heard:
            self._referee.announce(Event(Fact.ROUND, amount=board.round))
            for fighter in sprawled:
                self._referee.report(Event(Fact.CURE, target=fighter.id, what="tripped"))

    def _stir(self, fighter: Combatant, rounds_out: int) -> None:
        minute, part = divmod(rounds_out, ROUNDS_A_MINUTE)
        if minute and not part:
            self._referee.announce(Event(Fact.CHECK, fighter.id, how="waking"), fighter.side)
            health, wild_die = fighter.sheet.health, self._board.wild_die
            rule = Waking(health=health, total=fighter.total, wild_die=wild_die, out_for=minute - 1)
            woke = rule.made_with(self._referee, fighter.sheet.own("waking"))
            woke = self._referee.amended(woke, rule)
            if woke and fighter.out_since is not None:
                self._wake(fighter)

    def _wake(self, fighter: Combatant) -> None:
        fighter.out_since = None
        self._referee.report(Event(Fact.ENTER, fighter.id, how="waking"))
        if left := fighter.left(self._rulings):
            self._referee.report(Event(Fact.HEAL, target=fighter.id, amount=left, how="waking"))

    def declare(self) -> None:
        if fighter := self._board.declaring():
            self._ask(fighter)
        else:
            self._board.phase = Phase.INITIATIVE

    def _ask(self, fighter: Combatant) -> None:
        foe = self._foe_of(fighter)
        answer = self._referee.ask_side(
            fighter.side,
            lambda: self._menu(fighter, foe),
            lambda: self._advice(fighter, foe),
            lambda: str(plain_attack(self._board, fighter, foe, self._rulings)),
        )
        verb, _, name = answer.partition(" ")
        if verb == "target":
            fighter.target = name
        else:
            fighter.declared, fighter.target = True, foe.name
            fighter.manoeuvre = _MANOEUVRES.get(verb)

    def _foe_of(self, fighter: Combatant) -> Combatant:
        """Its target while that one stands, or else the most hurt."""
        if fighter.target and (target := self._board[fighter.target]).standing:
            return target
        return max(self._board.foes_of(fighter), key=_DAMAGE)

    def _advice(self, fighter: Combatant, foe: Combatant) -> str:
        target, manoeuvre = self._plan(self._board, fighter, self._rulings)
        return str(manoeuvre) if target is foe else f"target {target.name}"

    def _menu(self, fighter: Combatant, foe: Combatant) -> Decision:
        """Nobody knows the foe's choice, so the odds have to suppose one."""
        theirs = self._board.stance(foe, Manoeuvre.NORMAL, self._rulings)
        foes = self._board.foes_of(fighter)
        targets = foes * (len(foes) > 1)
        options = [Option(f"target {f.name}", f.name, "", "Target", f is foe) for f in targets]
        for manoeuvre in Manoeuvre:
            mine = self._board.stance(fighter, manoeuvre, self._rulings)
            (lands, mean), (is_hit, _) = figures(mine, theirs), figures(theirs, mine)
            detail = Detail(
                chance("lands", lands, supposing=_SUPPOSING),
                mean_damage(mean / lands) if lands else "",
                chance("hit", is_hit, who="you are", supposing=_SUPPOSING),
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
        board = self._board
        if self._heard:
            self._referee.announce(Event(Fact.ORDER))
        names = {self._stance(each): each.name for each in board.active()}
        stances = turn_order(self._referee, list(names))
        if self._referee.house_rules and self._referee.amends(Initiative):
            stances = reordered(stances, lambda each: board[names[each]].side, self._goes_first)
        order = [names[each] for each in stances]
        if board.ahead:
            ahead = [name for name in board.ahead if name in order]
            order = list(dict.fromkeys([*ahead, *order]))
            board.ahead = tuple(name for name in board.ahead if name not in order)
        board.line_up(order)
        if self._heard:
            self._referee.report(Event(Fact.ORDER, how="settled"))

    def _goes_first(self, ours: Stance, theirs: Stance, is_ahead: bool, allies: bool) -> bool:
        rule = Initiative(**arguments_for(ours, theirs), allies=allies)
        return self._referee.amended(Order.of(is_ahead), rule) is Order.FIRST

    def act(self) -> None:
        board = self._board
        fighter = board[board.waiting[0]]
        if fighter.tripped:
            self._referee.announce(Event(Fact.SKIP, fighter.id, how="tripped"), fighter.side)
        elif not fighter.manoeuvre:
            self._referee.announce(Event(Fact.ACT, fighter.id, how="wait"), fighter.side)
        else:
            self._attack(fighter, fighter.manoeuvre, self._foe_of(fighter))
        board.waiting = board.waiting[1:]
        if not board.waiting:
            board.phase = Phase.KNOCKBACK

    def _attack(self, fighter: Combatant, manoeuvre: Manoeuvre, foe: Combatant) -> None:
        fighter.target = foe.name
        if self._heard:
            self._referee.announce(
                Event(Fact.ATTACK, fighter.id, foe.id, what=manoeuvre.label), fighter.side
            )
        strike = strike_of(self._stance(fighter), self._stance(foe), self._board.flubs)
        landing, damage = self._referee.follow(strike)
        if self._referee.house_rules:
            damage = self._referee.amended(damage, attack_of(strike))
        if not damage and landing is not Landing.HIT:
            if self._heard:
                self._referee.report(Event(Fact.MISS, fighter.id, foe.id, how=landing.value))
            return
        self.hurt(foe, damage, by=fighter.id)
        stops = manoeuvre is _TRIP and self._rulings.trip == "stops"
        if stops and landing is Landing.HIT and foe.name in self._board.waiting:
            foe.tripped = True
            self._referee.report(Event(Fact.STATUS, fighter.id, foe.id, what="tripped"))

    def hurt(self, fighter: Combatant, damage: int, *, by: str | None = None) -> None:
        had = self._heard and fighter.left(self._rulings)
        fighter.damage += damage
        fighter.total += damage
        if self._heard:
            lost = had - fighter.left(self._rulings)
            self._referee.report(Event(Fact.DAMAGE, by, fighter.id, lost, rolled=damage))
        if damage:
            self._board.last_hurt = self._board.round

    def check_knockback(self) -> None:
        for fighter in self._board.active():
            if not fighter.standing:
                continue
            if self._heard:
                self._referee.announce(Event(Fact.CHECK, fighter.id, how="knockback"), fighter.side)
            stays_up = knockback_of(self._stance(fighter)).withstands(
                self._referee,
                fighter.damage,
                fighter.total,
                overwhelmed=fighter.manoeuvre is _OVERWHELM,
                name=fighter.sheet.own("knockback"),
            )
            if self._referee.house_rules:
                stays_up = self._amended_knockback(fighter, stays_up)
            if not fighter.standing:
                continue
            if not stays_up:
                self.pass_out(fighter)
            elif self._heard:
                self._referee.report(Event(Fact.CHECK, fighter.id, how="standing"))
        self._board.phase = Phase.WAKING

    def _amended_knockback(self, fighter: Combatant, stays_up: bool) -> bool:
        check = knockback_of(self._stance(fighter)).after(
            fighter.damage, fighter.total, overwhelmed=fighter.manoeuvre is _OVERWHELM
        )
        daze = self._referee.amended(Daze.STANDING if stays_up else Daze.OUT, check)
        return check.succeeds(daze)

    def pass_out(self, fighter: Combatant) -> None:
        left = self._heard and fighter.left(self._rulings)
        fighter.out_since = self._board.round
        if left:
            self._referee.report(
                Event(Fact.DAMAGE, target=fighter.id, amount=left, how="knockback")
            )
        self._referee.report(Event(Fact.OUT, target=fighter.id, how="knockback"))
