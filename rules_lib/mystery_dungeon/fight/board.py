"""Everything about an encounter at one moment, and the small changes that a beat makes to it."""

from dataclasses import dataclass, fields
from operator import attrgetter

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.text.words import when

from ..rules.effect_rolls import EVEN_CHANCE, EffectChance
from ..rules.items import Item, Power
from ..rulings import Rulings
from .combatant import Combatant, Fate, State

PARTY = 0
MOST_FIGHTERS = 20


@dataclass
class Board:
    """A beat changes a copy, fighters and all, so earlier moments stay as they were.

    `order` is empty until the fight starts. `begun` is set once a turn's upkeep is done.

    `cut_short` is set when the game master has ended the turn that is under way.
    `parleyed` is set once the party has had its one try at talking.
    """

    fighters: tuple[Combatant, ...]
    order: tuple[str, ...] = ()
    round: int = 0
    place: int = 0
    begun: bool = False
    peace: bool = False
    awards: tuple[tuple[str, int], ...] = ()
    ending: Ending | None = None
    cut_short: bool = False
    parleyed: bool = False

    def __post_init__(self) -> None:
        self.named: dict[str, Combatant] = {}
        self.reseat()

    def reseat(self) -> None:
        """Call this when the fighters or their order change."""
        for each in self.fighters:
            self.named[each.name] = each
        self._in_turn = [*map(self.named.__getitem__, self.order)]
        self.recount()

    def recount(self) -> None:
        """Call this when a fighter's fate changes, or there is peace."""
        self.standing: tuple[list[Combatant], list[Combatant]] = [], []  # on each side
        for each in self.fighters:
            if not each.fate:
                self.standing[each.side].append(each)
        self.over = self.peace or not all(self.standing)

    def copy(self) -> "Board":
        return Board(tuple(map(Combatant.copy, self.fighters)), *_ALL_BUT_FIGHTERS(self))

    def __getitem__(self, name: str) -> Combatant:
        return self.named[name]

    def by_id(self, id: str) -> Combatant:
        return next(each for each in self.fighters if each.id == id)

    @property
    def acting(self) -> Combatant:
        return self._in_turn[self.place]

    def move_on(self) -> bool:
        """To the next fighter who is standing. Whether that begins a round."""
        fighters, began = self._in_turn, self.round
        while True:
            self.place += 1
            if self.place == len(fighters):
                self.place, self.round = 0, self.round + 1
            if not fighters[self.place].fate:
                return self.round > began

    def is_acting(self, name: str) -> bool:
        return bool(self.order) and self.order[self.place] == name


_ALL_BUT_FIGHTERS = attrgetter(*(each.name for each in fields(Board)[1:]))


class Beat:
    """The base of the code that plays part of a turn. It takes names, and its events give ids."""

    def __init__(self, referee: Referee[Board, Rulings]) -> None:
        self._referee, self._heard, self._board = referee, referee.listening, referee.board
        self._named = referee.board.named
        self._rulings: Rulings = referee.rulings

    def _change(self, name: str, **changes: object) -> None:
        self._named[name].change(**changes)

    def _id(self, name: str | None) -> str | None:
        return name and self._named[name].id

    def _announce(
        self, kind: Fact, how: str, name: str, target: str | None = None, what: str = ""
    ) -> None:
        if self._heard:
            event = Event(kind, self._id(name), self._id(target), what=what, how=how)
            self._referee.announce(event, self._named[name].side)

    def _report(
        self,
        kind: Fact,
        how: str,
        target: str | None = None,
        by: str | None = None,
        *,
        amount: int = 0,
        what: str = "",
        rolled: int | None = None,
    ) -> None:
        if not self._heard:
            return
        rolled = None if amount and rolled == amount else rolled
        self._referee.report(
            Event(kind, self._id(by), self._id(target), amount, what, str(how), rolled)
        )

    def _use_up(self, name: str, thing: Item) -> None:
        self._named[name].use_up(thing)

    def _heal(self, name: str, amount: int, how: str, by: str | None = None) -> None:
        fighter = self._named[name]
        gained = min(amount, fighter.sheet.hp - fighter.hp)
        fighter.hp += gained
        self._report(Fact.HEAL, how, name, by, amount=gained, rolled=amount)

    def _hurt(
        self, name: str, damage: int, how: str, by: str | None = None, *, deadly: bool = False
    ) -> None:
        fighter = self._named[name]
        lost = damage if damage < fighter.hp else fighter.hp
        fighter.hp -= lost
        if self._heard:
            self._report(Fact.DAMAGE, how, name, by, amount=lost, rolled=damage)
        if fighter.hp:
            return None
        if deadly and self._rolls("Deadly"):
            return self._remove(name, Fate.DEAD, by)
        return self._fall(name, damage, by)

    def _fall(self, name: str, damage: int, by: str | None) -> None:
        fighter = self._named[name]
        if seed := fighter.footing.reviver:
            self._use_up(name, seed)
            self._heal(name, fighter.sheet.hp, "revived")
            self._cure(name, "revived", *State)
            return self._report(Fact.ITEM, "revives", name, name, what=seed.name, rolled=damage)
        return self._remove(name, Fate.KNOCKED_OUT, by)

    def _remove(self, name: str, fate: Fate, by: str | None) -> None:
        fighter = self._named[name]
        fighter.fate, fighter.action_spent = fate, False
        if fighter.conditions:
            fighter.change(conditions=())
        self._board.recount()
        self._referee.report(Event(Fact.OUT, self._id(by), fighter.id, how=str(fate)))

    def _cure(self, name: str, how: str, *states: State) -> None:
        """Only the last state lost is given the `how`, so that one sentence tells of them all."""
        fighter = self._named[name]
        lost = [each.state for each in fighter.conditions if each.state in states]
        if lost:
            self._change(name, conditions=fighter.lacking(*lost))
        for state in lost if self._heard else ():
            self._report(Fact.CURE, when(state is lost[-1], how), name, what=state.value)

    def _rolls(self, effect: str, needs: int = EVEN_CHANCE) -> bool:
        return self._referee.follow(EffectChance(effect=effect, needs=needs))

    def _give(self, name: str, state: State, amount: int = 0, turns: int | None = None) -> None:
        fighter = self._named[name]
        if fighter.fate:  # the game master has taken it out in mid-move
            return None
        if state is State.ASLEEP and fighter.holds(Power.WAKEFUL):
            return self._report(Fact.MISS, "wakeful", name)
        # The turn that is under way does not count against it.
        turns = turns and turns + self._board.is_acting(name)
        fighter.gain(state, amount, turns)
        if self._heard:
            amount = fighter.amount(state)
            self._report(Fact.STATUS, when(amount, "stat"), name, amount=amount, what=state.value)
        return None
