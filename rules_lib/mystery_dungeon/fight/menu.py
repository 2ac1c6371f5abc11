"""What a fighter may do on its turn, and what the computer would pick."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.text.words import decimal, percent, when
from rules_lib.pokedex import Category

from ..rules.attack import LANDS
from ..rules.effects import Keyword
from ..rules.items import HANDS, Item, Power
from ..rules.moves import LINK_SAVES
from ..rulings import Rulings
from .board import PARTY, Board
from .combatant import Combatant, State, Strike, cured_by

NO_MOVE, BAG, OTHER = "Without a move", "Bag", "Something else"


def _promise(
    user: Combatant, strike: Strike, foe: Combatant, rulings: Rulings
) -> tuple[Fraction, str]:
    """The damage that it does on average, and a line for its button."""
    move = strike.move
    if move.category is Category.STATUS:
        return Fraction(0), ", ".join(map(str, move.effects)) or "the DM decides"
    attack = user.attack(strike, foe, rulings)
    lands = attack.landings().where(LANDS.__contains__)
    if not attack.effectiveness or (strike.thrown and not strike.thrown.thrown):
        return Fraction(0), f"hits {percent(lands)}" if attack.effectiveness else "it is immune"
    outright = move.amount(Keyword.DEADLY) and not move.damage_dice
    mean = lands * foe.hp if outright else attack.odds().mean()
    return mean, f"hits {percent(lands)}, {decimal(mean)} damage on average"


def counter_strikes(user: Combatant, foe: Combatant, rulings: Rulings) -> dict[str, Strike]:
    if user.out_cold(rulings) or user.action_spent:
        return {}
    moves = () if rulings.counterattack == "basic" else user.sheet.moves
    strikes = {
        f"move {m.name}": user.with_move(m) for m in moves if m.category is not Category.STATUS
    }
    strikes |= user.without_moves()
    return {key: each for key, each in strikes.items() if user.can_use(each.move, foe)}


def counter_decision(
    user: Combatant, foe: Combatant, strikes: dict[str, Strike], rulings: Rulings
) -> Decision:
    promises = {key: _promise(user, strike, foe, rulings) for key, strike in strikes.items()}
    options = [Option(key, strikes[key].move.name, text) for key, (_, text) in promises.items()]
    best = max(promises, key=lambda key: promises[key][0])
    question = f"How will {user.name} counterattack?"
    return Decision(user.side, question, (*options, Option("pass", "Let it go")), best)


def _helps(thing: Item, ally: Combatant) -> bool:
    states = cured_by(thing)
    return any(map(ally.condition, states)) or bool(thing.heals and ally.hp < ally.sheet.hp)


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
        return min(self.foes, key=lambda each: (each.name != self.fighter.target, each.hp))

    @cached_property
    def attacks(self) -> dict[str, list[Strike]]:
        """By key. A link has several strikes, less any that cannot be used just now."""
        user, sheet = self.fighter, self.fighter.sheet
        moves = {move.name: user.with_move(move) for move in sheet.moves}
        linked = {name for link in sheet.links for name in link}
        found = {f"move {name}": [strike] for name, strike in moves.items() if name not in linked}
        found |= {f"link {n}": [moves[name] for name in link] for n, link in enumerate(sheet.links)}
        found |= {key: [strike] for key, strike in (*user.without_moves(), *user.throws())}
        usable = {
            k: [s for s in each if user.can_use(s.move, self.foe)] for k, each in found.items()
        }
        return {key: strikes for key, strikes in usable.items() if strikes}

    @cached_property
    def things(self) -> list[Item]:
        return list(dict.fromkeys(self.fighter.bag.everything))

    def _bag(self) -> Iterator[Option]:
        user, bag = self.fighter, self.fighter.bag
        for place, thing in enumerate(self.things):
            for ally in self.board.standing(user.side):
                own = ally is user and thing.power in (Power.SWIMS, Power.DM)
                if own or _helps(thing, ally):
                    yield Option(f"use {place} {ally.name}", thing.name, f"for {ally.name}", BAG)
            if thing.is_held and thing in bag.items and len(bag.hands) < HANDS:
                yield Option(f"hold {place}", f"Hold {thing.name}", "", BAG)
            if thing in bag.hands and thing.size <= bag.room:
                yield Option(f"stow {place}", f"Put away {thing.name}", "", BAG)

    def _other(self) -> Iterator[Option]:
        if self.fighter.side == PARTY:
            yield Option("parley", "Parley", "try to end it with Diplomacy", OTHER)
        if self.fighter.away or self.foe.away:
            yield Option("close", "Close in", f"on {self.foe.name}", OTHER)
        if not self.fighter.away:
            yield Option("back", "Back off", "out of Contact, with a run-up", OTHER)
        yield Option("wait", "Wait", "", OTHER)

    def decision(self) -> Decision:
        user, foe = self.fighter, self.foe
        targets = self.foes * (len(self.foes) > 1)
        options = [Option(f"target {f.name}", f.name, "", "Target", f is foe) for f in targets]
        worth: dict[str, Fraction] = {}
        for key, strikes in self.attacks.items():
            promises = [_promise(user, strike, foe, self.rulings) for strike in strikes]
            worth[key] = sum((mean for mean, _ in promises), Fraction(0))
            (_, detail), first = promises[0], strikes[0]
            if key.startswith("link"):
                save = LINK_SAVES[len(user.sheet.links[int(key.split()[1])])]
                detail = f"{decimal(worth[key])} damage on average, then Save {save}"
            name = when(first.thrown, "Throw ") + " + ".join(each.move.name for each in strikes)
            group = BAG if first.thrown else "" if first.is_move or "weapon" in key else NO_MOVE
            options.append(Option(key, name, detail, group))
        options += [*self._bag(), *self._other()]
        advice = self._advice([each.key for each in options], worth)
        return Decision(user.side, f"What will {user.name} do?", tuple(options), advice)

    def _advice(self, keys: list[str], worth: dict[str, Fraction]) -> str:
        """Eat when low, poison the unpoisoned, and otherwise do the most damage."""
        user, wishes = self.fighter, []
        if user.hp * 3 <= user.sheet.hp:
            wishes += [f"use {n} {user.name}" for n, thing in enumerate(self.things) if thing.heals]
        if not self.foe.condition(State.POISONED):
            poisons = (
                m
                for m in user.sheet.moves
                if m.category is Category.STATUS and m.amount(Keyword.POISON)
            )
            wishes += [f"move {move.name}" for move in poisons]
        wishes += sorted((key for key in worth if worth[key]), key=lambda key: -worth[key])
        return next(key for key in (*wishes, "close", "wait") if key in keys)
