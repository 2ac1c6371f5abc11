"""What a fighter may do on its turn, and what the computer would pick."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.text.words import decimal, percent
from rules_lib.pokedex import Move, Stat

from ..rules.attack import MATCHUPS, Attack, Counter
from ..rules.capture import BALL_NAMES, Ball
from ..rules.statuses import HURTFUL, Status
from ..rulings import Rulings
from ..sheets.fighter import kind_of
from .board import Board
from .combatant import Combatant, Stance, attack_stat

MOVES, STANCES, TRICKS = "Change move", "Change stance", "Tricks"
CURES = {Status.BURN: "Put out the fire", Status.CONFUSION: "Calm down"}
_WORTH_A_BALL = Fraction(1, 2)


def split_name(attack: Attack) -> str:
    return "Attack" if attack.actions == 1 else f"Split into {attack.actions}"


def split_key(attack: Attack) -> str:
    return "attack" if attack.actions == 1 else f"split {attack.actions}"


def is_a_turn(decision: Decision) -> bool:
    return any(option.group == STANCES for option in decision.options)


@dataclass(frozen=True)
class Menu:
    """The acting fighter's choices. An option's key is a verb, and then what it applies to."""

    board: Board
    rulings: Rulings

    @property
    def fighter(self) -> Combatant:
        return self.board.acting

    @cached_property
    def foes(self) -> list[Combatant]:
        return self.board.standing(1 - self.fighter.side)

    @cached_property
    def foe(self) -> Combatant:
        """The one that it picked, or else the weakest that it can hurt."""
        picked = self.fighter.target
        return min(self.foes, key=lambda f: (f.name != picked, not self._can_hurt(f), f.hp))

    def _can_hurt(self, foe: Combatant) -> bool:
        return any(map(foe.sheet.matchup, self.fighter.sheet.attacks))

    @cached_property
    def moves(self) -> list[Move]:
        return [move for move in self.fighter.sheet.attacks if self.foe.sheet.matchup(move)]

    @cached_property
    def move(self) -> Move | None:
        if self.fighter.move in self.moves:
            return self.fighter.move
        return self.fighter.best_move(self.foe, self.rulings) if self.moves else None

    @property
    def own_stat(self) -> Stat:
        """The stat behind a trick: that of its move, or else the better of the two."""
        if self.move:
            return attack_stat(self.move)
        return max((Stat.ATTACK, Stat.SPECIAL_ATTACK), key=self.fighter.rank)

    @cached_property
    def attacks(self) -> dict[str, Attack]:
        made = self.fighter.attacks(self.foe, self.move, self.rulings) if self.move else []
        return {split_key(each): each for each in made}

    @cached_property
    def status_moves(self) -> dict[Status, Move]:
        return self.fighter.status_attacks(self.foe, self.rulings)

    @cached_property
    def throws(self) -> dict[Ball, Fraction]:
        fighter, foe, dark = self.fighter, self.foe, self.board.dark
        return {
            ball: fighter.throw(foe, ball, self.rulings, dark=dark).chance()
            for ball in self.board.throws(fighter, foe, self.rulings)
        }

    def _settings(self) -> Iterator[Option]:
        for foe in self.foes * (len(self.foes) > 1):
            yield Option(f"target {foe.name}", foe.name, "", "Target", foe is self.foe)
        for move in self.moves * (len(self.moves) > 1):
            detail = f"{kind_of(move)}, {MATCHUPS[self.foe.sheet.matchup(move)]}"
            key = f"use {self.fighter.sheet.attacks.index(move)}"
            yield Option(key, move.name, detail, MOVES, move == self.move)
        for stance, detail in ((Stance.PLAIN, ""), (Stance.TOTAL_ATTACK, "+1 rank, no defence")):
            label = "Careful" if stance is Stance.PLAIN else "Total attack"
            yield Option(f"stance {stance}", label, detail, STANCES, self.fighter.stance is stance)

    def _tricks(self) -> Iterator[Option]:
        fighter, foe, own = self.fighter, self.foe, self.own_stat
        for status, move in self.status_moves.items():
            chance = percent(fighter.attack(foe, move, self.rulings).chance())
            yield Option(f"cause {status}", f"Cause {status}", f"{move.name}, {chance}", TRICKS)
        stats = {f"lower {s}": (f"Lower {s.label}", s) for s in list(Stat)[1:] if foe.rank(s)}
        if not (fighter.holding or fighter.held_by or foe.held_by or foe.holding):
            stats["grapple"] = "Grapple", own
        for key, (label, theirs) in stats.items():
            if chance_of := fighter.contest(foe, own, theirs, self.rulings).chance():
                yield Option(key, label, f"works {percent(chance_of)}", TRICKS)

    def _without_attacking(self) -> Iterator[Option]:
        fighter, team = self.fighter, self.board.teams[self.fighter.side]
        if fighter.status in CURES:
            yield Option("recover", CURES[fighter.status], f"ends the {fighter.status}")
        for ally in self.board.standing(fighter.side):
            if ally.status is Status.POISON and team.antidotes and self.board.has_the_bag(fighter):
                yield Option(f"antidote {ally.name}", "Antidote", f"for {ally.name}")
        for ball, chance in self.throws.items():
            yield Option(f"throw {ball}", BALL_NAMES[ball], f"catches {percent(chance)}", "Throw")
        if not fighter.prepped:
            yield Option("prep", "Prep", "+1 rank next turn", TRICKS)
        yield Option("defend", "Total defense", "+1 to both defences", TRICKS)

    def decision(self) -> Decision:
        options = list(self._settings())
        using = f"{self.move.name}, " if self.move else ""
        for key, attack in self.attacks.items():
            mean = decimal(attack.odds().mean(), 2)
            detail = f"{using}{attack.dice}, hits {percent(attack.chance())}, {mean} HP on average"
            options.append(Option(key, split_name(attack), detail))
        options += self._tricks()
        if self.fighter.stance is Stance.PLAIN:
            options += self._without_attacking()
        advice = self._advice([option.key for option in options if not option.chosen])
        question = f"What will {self.fighter.name} do?"
        return Decision(self.fighter.side, question, tuple(options), advice)

    def _advice(self, keys: list[str]) -> str:
        """Cure what ails it, throw at a likely catch, and otherwise do the most damage."""
        wishes = [key for key in keys if key.startswith(("recover", "antidote"))]
        throws = [f"throw {ball}" for ball in sorted(self.throws, key=lambda b: -self.throws[b])]
        if self.foe.hp == 1 or max(self.throws.values(), default=0) >= _WORTH_A_BALL:
            wishes += throws
        wishes += sorted(self.attacks, key=lambda key: -self.attacks[key].odds().mean())
        wishes += [f"cause {status}" for status in reversed(HURTFUL)] + throws
        wishes += [f"target {f.name}" for f in self.foes if self._can_hurt(f) and not self.moves]
        if self.fighter.stance is Stance.PLAIN and self._needs_a_push():
            wishes.append(f"stance {Stance.TOTAL_ATTACK}")
        wishes += ["prep"] * bool(self.moves) + ["defend", f"stance {Stance.PLAIN}"]
        return next(key for key in wishes if key in keys)

    def _needs_a_push(self) -> bool:
        """Whether only total attack would give it a die to do harm with."""
        board = self.board.changed(self.fighter.name, stance=Stance.TOTAL_ATTACK)
        pushed = replace(self, board=board)
        return bool(pushed.attacks) or any(status in pushed.status_moves for status in HURTFUL)


@dataclass(frozen=True, kw_only=True)
class CounterDecision(Decision):
    """It keeps what is coming, for a hint. `cause` is the status that the attack would give."""

    fighter: str
    attack: Attack
    cause: Status | None


def counter_decision(
    fighter: Combatant, attack: Attack, cause: Status | None, counters: dict[Move, Counter]
) -> Decision:
    """The computer only defends."""
    options = [Option("defend", "Just defend", f"you are hit {percent(attack.chance())}")]
    move = best_counter(counters)
    hit, lands = percent(counters[move].chance("hit")), percent(counters[move].chance())
    detail = f"you are hit {hit}, you hit back {lands}; uses your next turn"
    options.append(Option("counter", f"Counter with {move.name}", detail))
    asked = fighter.side, f"Will {fighter.name} counter?", tuple(options), "defend"
    return CounterDecision(*asked, fighter=fighter.name, attack=attack, cause=cause)


def best_counter(counters: dict[Move, Counter]) -> Move:
    return max(counters, key=lambda move: counters[move].chance())
