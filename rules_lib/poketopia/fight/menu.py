"""What a fighter may do on its turn, and what the computer would pick."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.rules.house import under
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.details import Detail, Phrase, chance, harm, jargon, stock
from rules_lib.engine.text.words import decimal, when
from rules_lib.pokedex import Move, Stat
from rules_lib.pokedex.types import against

from ..rules.attack import Attack, Counter, Countered, chance_to_cause
from ..rules.capture import ball_key, ball_kind, ball_name
from ..rules.statuses import Status
from ..rulings import Rulings
from ..sheets.fighter import kind_of
from .blows import split_key
from .board import Board
from .combatant import REMEMBERED, Combatant, Stance, attack_stat
from .computer import Plan, plan
from .facing import Facing, facing
from .newcomer import coaxing, plain_attack

MOVES, STANCES, TRICKS = "Change move", "Change stance", "Tricks"
CURES = {Status.BURN: "Put out the fire", Status.CONFUSION: "Calm down"}
_ALL_OUT = Detail(jargon("+1 rank", "stronger"), "no defence")
_PREP = Detail(jargon("+1 rank next turn", "be stronger next turn"))
_GUARD = Detail(jargon("+1 to both defences", "be harder to hit"))


def split_name(attack: Attack) -> str:
    return "Attack" if attack.actions == 1 else f"Split into {attack.actions}"


def is_a_turn(decision: Decision) -> bool:
    return any(option.group == STANCES for option in decision.options)


@lru_cache(REMEMBERED)
def _aim(
    fighter: Combatant, foes: tuple[Combatant, ...], rulings: Rulings
) -> tuple[Combatant, Facing, Move | None]:
    """The foe and move that it picked. Or else the weakest that it can hurt, and its best move."""

    def appeal(foe: Combatant) -> tuple[bool, bool, bool, int]:
        is_immune = not facing(fighter, foe, rulings).moves
        return foe.name != fighter.target, is_immune, foe.shy, foe.hp

    foe = min(foes, key=appeal) if foes[1:] else foes[0]
    pair, picked = facing(fighter, foe, rulings), fighter.move
    return foe, pair, picked if picked and picked in pair.moves else pair.best_move


class Menu:
    """The acting fighter's choices. An option's key is a verb, and then what it applies to."""

    def __init__(self, board: Board, rulings: Rulings) -> None:
        self.board, self.rulings = board, rulings
        self.fighter = fighter = board.acting
        self.foes = tuple(board.standing(1 - fighter.side))
        self.foe, self.pair, self.move = _aim(fighter, self.foes, rulings)
        self._plan: Plan | None = None

    def look_again(self) -> None:
        """After a change of setting, which never sways the computer's plan."""
        self.fighter = self.board.acting
        self.foe, self.pair, self.move = _aim(self.fighter, self.foes, self.rulings)

    @property
    def own_stat(self) -> Stat:
        """The stat behind a trick: that of its move, or else the better of the two."""
        if self.move:
            return attack_stat(self.move)
        return max((Stat.ATTACK, Stat.SPECIAL_ATTACK), key=self.fighter.rank)

    def _matchup(self, move: Move) -> Phrase:
        return against(self.foe.sheet.matchup(move), self.foe.name, move.type, self.foe.sheet.types)

    def _scaring(self, attack: Attack) -> Iterator[Phrase]:
        if self.foe.shy and (faints := attack.as_played.odds().where(lambda hp: hp >= self.foe.hp)):
            yield chance("scares it off", faints)

    def _attack(self, move: Move, attack: Attack) -> Option:
        detail = Detail(
            jargon(f"{move.name} {attack.dice}", when(attack.actions == 1, move.name)),
            jargon("", when(attack.actions > 1, f"{attack.actions} weaker tries")),
            self._matchup(move),
            chance("hits", attack.as_played.chance()),
            harm(mean := attack.as_played.odds().mean(), "", f"about {decimal(mean)} HP"),
            *self._scaring(attack),
        )
        called = move.name + when(attack.actions > 1, f" split into {attack.actions}")
        return Option(split_key(attack), split_name(attack), detail, called=called)

    def _settings(self) -> Iterator[Option]:
        for foe in self.foes * (len(self.foes) > 1):
            yield Option(f"target {foe.name}", foe.name, "", "Target", foe is self.foe)
        for move in self.pair.moves * (len(self.pair.moves) > 1):
            detail = Detail(jargon(kind_of(move)), self._matchup(move))
            key = f"use {self.fighter.sheet.attacks.index(move)}"
            yield Option(key, move.name, detail, MOVES, move == self.move)
        for stance, gist in ((Stance.PLAIN, ""), (Stance.TOTAL_ATTACK, _ALL_OUT)):
            label = "Careful" if stance is Stance.PLAIN else "Total attack"
            yield Option(f"stance {stance}", label, gist, STANCES, self.fighter.stance is stance)

    def _tricks(self) -> Iterator[Option]:
        fighter, foe, own = self.fighter, self.foe, self.own_stat
        for status, move in self.pair.status_moves.items():
            works = chance(
                "works", chance_to_cause(fighter.attack(foe, move, self.rulings), status)
            )
            yield Option(f"cause {status}", f"Cause {status}", Detail(move.name, works), TRICKS)
        stats = {f"lower {s}": (f"Lower {s.label}", s) for s in list(Stat)[1:] if foe.rank(s)}
        if not (fighter.holding or fighter.held_by or foe.held_by or foe.holding):
            stats["grapple"] = "Grapple", own
        for key, (label, theirs) in stats.items():
            contest = fighter.contest(foe, own, theirs, self.rulings)
            if chance_of := under(contest, self.rulings.house_rules).chance():
                yield Option(key, label, Detail(chance("works", chance_of)), TRICKS)

    def _doses(self) -> Iterator[Option]:
        side = self.fighter.side
        for thing, dose in self.board.doses(side, self.rulings).items():
            left = stock(self.board.teams[side].doses[thing.key])
            for ally in self.board.standing(side):
                hp, cured = ally.helped_by(dose)
                does = [f"gives {ally.name} {hp} HP"] * bool(hp)
                if does := does + [f"ends {ally.name}'s poison"] * cured:
                    detail = Detail(" and ".join(does), left)
                    yield Option(f"{dose.verb} {ally.name}", thing.name, detail, like=thing.like)

    def _without_attacking(self) -> Iterator[Option]:
        fighter, team = self.fighter, self.board.teams[self.fighter.side]
        if fighter.status in CURES:
            yield Option("recover", CURES[fighter.status], f"ends the {fighter.status}")
        for ally in self.board.standing(fighter.side):
            if ally.status is Status.POISON and team.antidotes and self.board.has_the_bag(fighter):
                yield Option(f"antidote {ally.name}", "Antidote", f"for {ally.name}")
            if hp := self.board.potion_heals(fighter, ally, self.rulings):
                detail = Detail(f"gives {ally.name} {hp} HP", stock(team.potions or 0))
                yield Option(f"potion {ally.name}", "Potion", detail)
        if team.doses and self.board.has_the_bag(fighter):
            yield from self._doses()
        for ball, catches in self.board.throws(fighter, self.foe, self.rulings).items():
            key, like = ball_key(ball), ball_name(ball_kind(ball))
            detail = Detail(stock(team.balls[key]), chance("catches", catches))
            yield Option(f"throw {key}", ball_name(ball), detail, "Throw", like=like)
        if not fighter.prepped:
            yield Option("prep", "Prep", _PREP, TRICKS)
        yield Option("defend", "Total defense", _GUARD, TRICKS)

    def decision(self) -> Decision:
        options = list(self._settings())
        if move := self.move:
            options += [self._attack(move, each) for each in self.pair.attacks(move)]
        options += self._tricks()
        if self.fighter.stance is Stance.PLAIN:
            options += self._without_attacking()
        question = f"What will {self.fighter.name} do?"
        return Decision(
            self.fighter.side, question, tuple(options), self.advice(), fighter=self.fighter.id
        )

    def advice(self) -> str:
        self._plan = self._plan or plan(self.board, self.fighter, self.rulings)
        return self._next_step(self._plan)

    def plain(self) -> str:
        """A newcomer's choice. With no attack to make, it needs the computer's advice."""
        if self.foe.shy and (gently := coaxing(self.board, self.foe, self.rulings)):
            return self._next_step(gently)
        attack = plain_attack(self.fighter, self.foe, self.rulings)
        return self._next_step(attack) if attack else self.advice()

    def _next_step(self, planned: Plan) -> str:
        key, target, stance, move = planned
        if target and target != self.foe.name:
            return f"target {target}"
        if stance is not self.fighter.stance:
            return f"stance {stance}"
        if move and move is not (now := self.move):
            same = now and self.pair.attacks(now)[:1] == self.pair.attacks(move)[:1]
            return key if same else f"use {self.fighter.sheet.attacks.index(move)}"
        return key


@dataclass(frozen=True, kw_only=True)
class CounterDecision(Decision):
    """It keeps what is coming, for a hint. `cause` is the status that the attack would give."""

    attack: Attack
    cause: Status | None


def just_defend() -> str:
    """The computer never counters: that gives up a turn in which it could split."""
    return "defend"


def counter_decision(
    fighter: Combatant, attack: Attack, cause: Status | None, counters: dict[Move, Counter]
) -> Decision:
    lands = chance_to_cause(attack, cause) if cause else attack.as_played.chance()
    hit = chance("hit", lands, who="you are")
    options = [Option(just_defend(), "Just defend", Detail(hit))]
    counter = _as_played(counters[move := best_counter(counters)])
    detail = Detail(
        chance("hit", counter.chance("hit"), who="you are"),
        chance("hit back", counter.chance(), who="you"),
        "uses your next turn",
    )
    options.append(Option("counter", f"Counter with {move.name}", detail))
    asked = fighter.side, f"Will {fighter.name} counter?", tuple(options), just_defend()
    return CounterDecision(*asked, fighter=fighter.id, reaction=True, attack=attack, cause=cause)


def _as_played(counter: Counter) -> Rule[Countered]:
    return under(counter, counter.attack.rulings.house_rules)


def best_counter(counters: dict[Move, Counter]) -> Move:
    return max(counters, key=lambda move: _as_played(counters[move]).chance())
