"""What a fighter may do on its turn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.text.details import (
    Detail,
    Phrase,
    chance,
    damage,
    harm,
    jargon,
    side_effect,
    stock,
)
from rules_lib.engine.text.words import count, decimal, when
from rules_lib.pokedex import Category
from rules_lib.pokedex.types import against

from ..rules.effects import COSTS, Effect, Keyword
from ..rules.items import HANDS, Item, Power
from ..rules.moves import SAVES, Move
from ..rulings import Rulings
from .advice import advice
from .board import PARTY, Board
from .combatant import ON_THE_FOE, Combatant, Strike, cured_by
from .matchups import Matchup, harms_of, matchup, resisted_with, things_of
from .newcomer import plain_attack

NO_MOVE, BAG, OTHER = "Without a move", "Bag", "Something else"
_NOTES = {
    Keyword.HITS: "that is {} hits",
    Keyword.FLURRY: "that is 2 to 5 hits",
    Keyword.RECOIL: "you take 1/{} of that",
    Keyword.CHARGES: "charge now, strike next turn",
    Keyword.RECHARGES: "a hit costs your next turn",
    Keyword.FAINTS: "then you faint",
}
_PLAINLY = {
    Keyword.ARMOUR: "toughens you",
    Keyword.SPECIAL_ARMOUR: "toughens you against special moves",
    Keyword.EXPOSES: "special moves hurt it more",
    Keyword.HALF_POISON: "may poison it",
    Keyword.ATTACK_UP: "raises your Attack",
    Keyword.ATTACK_DOWN: "lowers its Attack",
    Keyword.SPECIAL_UP: "raises your Special Attack",
    Keyword.SPECIAL_DOWN: "lowers its Special Attack",
    Keyword.DEFENSE_UP: "raises your Defense",
    Keyword.DEFENSE_DOWN: "lowers its Defense",
    Keyword.RECOVER: "heals you",
    Keyword.LEECHES: "drains its HP each turn",
}


def _promise(pair: Matchup, strike: Strike, foe: str) -> str:
    """A line for its button."""
    move = strike.move
    if move.is_undecided:
        return move.explained
    if move.category is Category.STATUS:
        return _status_promise(pair, move)
    aim, stopped = pair.aim(strike), pair.foe.stops(move, pair.user)
    if not aim.lands and not pair.user.must_charge(move):
        return Detail(
            _useless(pair, move, stopped or "immune"), *_notes(pair, move, Keyword.FAINTS)
        )
    if aim.outright:
        return Detail(chance("knocks out", aim.lands * aim.outright), *_notes(pair, move, *COSTS))
    return Detail(
        against(Fraction(aim.attack.effectiveness), foe, move.type, pair.foe.types),
        chance("hits", aim.hits),
        damage(aim.mean / aim.hits) if aim.mean else "",
        *_notes(pair, move, *_NOTES),
    )


def _useless(pair: Matchup, move: Move, why: str) -> Phrase:
    nothing = against(Fraction(0), "", move.type if why == "immune" else None, pair.foe.types)
    return nothing._replace(words=f"it is {why}", figures=f"it is {why}")


def _link_promise(pair: Matchup, strikes: Sequence[Strike], save: int) -> Detail:
    mean = sum(pair.aim(each).mean for each in strikes)
    return Detail(
        harm(mean, said := f"about {decimal(mean, 0)} damage", said) if mean else "",
        jargon(f"then Save {save}", "may cost your next turn"),
        *(note for each in strikes for note in _notes(pair, each.move, *COSTS)),
    )


def _effect(effect: Effect) -> Phrase:
    exactly = effect.meaning or str(effect)
    return side_effect(_PLAINLY.get(effect.kind, exactly), exactly)


def _status_promise(pair: Matchup, move: Move) -> str:
    harms = [pair.foe.shrugs_off(ON_THE_FOE[kind]) for kind, _ in harms_of(move)]
    if harms and (why := pair.foe.stops(move, pair.user) or (all(harms) and harms[0])):
        return Detail(_useless(pair, move, why))
    effects = (_effect(each) for each in move.parsed if each.kind not in SAVES)
    rolled = harms and resisted_with(move)
    return Detail(*effects, chance("works", pair.gets_through(move)) if rolled else "")


def _notes(pair: Matchup, move: Move, *kinds: Keyword) -> list[str]:
    """Those of its effects that a button has to tell of."""
    due = (
        k
        for k in kinds
        if move.amount(k) and (k is not Keyword.CHARGES or pair.user.must_charge(move))
    )
    return [_NOTES[kind].format(move.amount(kind)) for kind in due]


def counter_decision(user: Combatant, foe: Combatant, pair: Matchup) -> Decision:
    options = [
        Option(key, s.move.name, _promise(pair, s, foe.name)) for key, s in pair.counters.items()
    ]
    options.append(Option("pass", "Let it go"))
    question = f"How will {user.name} counterattack?"
    return Decision(user.side, question, tuple(options), pair.best_counter(foe.hp), fighter=user.id)


def reroll_decision(user: Combatant, works: float, advice: Callable[[], str]) -> Decision:
    detail = Detail(chance("works", works), f"you have {count(user.story_points, 'story point')}")
    options = Option("keep", "Keep it"), Option("reroll", "Reroll", detail)
    return Decision(
        user.side,
        f"Will {user.name} spend a story point?",
        options,
        advice(),
        declining="keep",
        fighter=user.id,
    )


def _helps(thing: Item, ally: Combatant) -> bool:
    states = cured_by(thing)
    return any(map(ally.condition, states)) or bool(thing.heals and ally.hp < ally.sheet.hp)


class Menu:
    """The acting fighter's choices. An option's key is a verb, and then what it applies to."""

    def __init__(self, board: Board, fighter: Combatant, rulings: Rulings) -> None:
        self.board, self.fighter, self.rulings = board, fighter, rulings
        self.foes = foes = board.standing[1 - fighter.side]
        self.foe = foes[0]  # its chosen target, or else the weakest
        for each in foes:
            if each.name == fighter.target:
                self.foe = each
                break
            if each.hp < self.foe.hp:
                self.foe = each

    @property
    def attacks(self) -> Mapping[str, Sequence[Strike]]:
        return matchup(self.fighter, self.foe, self.rulings).attacks

    @property
    def things(self) -> Sequence[Item]:
        return things_of(self.fighter.footing)

    def advice(self) -> str:
        return advice(self.board, self.fighter, self.foes, self.foe, self.rulings)

    def plain(self) -> str:
        """A newcomer's choice. With no attack to make, it needs the computer's advice."""
        return plain_attack(matchup(self.fighter, self.foe, self.rulings)) or self.advice()

    def _bag(self) -> Iterator[Option]:
        user, bag = self.fighter, self.fighter.bag
        for place, thing in enumerate(self.things):
            for ally in self.board.standing[user.side]:
                own = ally is user and thing.power in (Power.SWIMS, Power.DM)
                if own or _helps(thing, ally):
                    detail = Detail(f"for {ally.name}", stock(bag.everything.count(thing)))
                    yield Option(
                        f"use {place} {ally.name}", thing.name, detail, BAG, like=thing.like
                    )
            if thing.is_held and thing in bag.items and len(bag.hands) < HANDS:
                yield Option(f"hold {place}", f"Hold {thing.name}", "", BAG, like=thing.like)
            if thing in bag.hands and thing.size <= bag.room:
                yield Option(f"stow {place}", f"Put away {thing.name}", "", BAG, like=thing.like)

    def _other(self) -> Iterator[Option]:
        if self.fighter.side == PARTY and not self.board.parleyed:
            yield Option("parley", "Parley", "the party's one try to end it with Diplomacy", OTHER)
        if self.fighter.away or self.foe.away:
            yield Option("close", "Close in", f"on {self.foe.name}", OTHER)
        if self.fighter.may_back_off(self.rulings):
            yield Option("back", "Back off", "out of Contact, with a run-up", OTHER)
        yield Option("wait", "Wait", "", OTHER)

    def decision(self) -> Decision:
        user, foe = self.fighter, self.foe
        targets = self.foes * (len(self.foes) > 1)
        options = [Option(f"target {f.name}", f.name, "", "Target", f is foe) for f in targets]
        pair = matchup(user, foe, self.rulings)
        for key, strikes in pair.attacks.items():
            first, save = strikes[0], pair.link_save(key)
            detail = _link_promise(pair, strikes, save) if save else _promise(pair, first, foe.name)
            name = when(first.thrown, "Throw ") + " + ".join(each.move.name for each in strikes)
            group = BAG if first.thrown else "" if first.is_move or "weapon" in key else NO_MOVE
            options.append(Option(key, name, detail, group))
        options += [*self._bag(), *self._other()]
        return Decision(
            user.side, f"What will {user.name} do?", tuple(options), self.advice(), fighter=user.id
        )
