"""Everything about an encounter at one moment, and the small changes that a beat makes to it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import next_turn
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.text.words import when

from ..rules.effect_rolls import EVEN_CHANCE, EffectChance
from ..rules.items import Item, Power
from ..rulings import Rulings
from .combatant import Combatant, Fate, State

PARTY = 0
MOST_FIGHTERS = 20


class _Seating:
    """What can be told from who is in the fight and in what order, which seldom changes."""

    def __init__(self, order: tuple[str, ...], *fighters: tuple[str, int, bool]) -> None:
        self.seats = {name: seat for seat, (name, _, _) in enumerate(fighters)}
        self.turns = [self.seats[name] for name in order]
        self.standing = [
            [seat for seat, (_, side, able) in enumerate(fighters) if able and side == wanted]
            for wanted in (0, 1)
        ]
        self.over = not all(self.standing)
        able = [fighters[seat][2] for seat in self.turns]
        self.following = [next_turn(able, n) for n in range(len(able))] if any(able) else []


_seating = lru_cache(512)(_Seating)


@dataclass(frozen=True)
class Board:
    """`order` is empty until the fight starts. `begun` is set once a turn's upkeep is done.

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

    @cached_property
    def _seating(self) -> _Seating:
        return _seating(self.order, *[(f.name, f.side, not f.fate) for f in self.fighters])

    def __getitem__(self, name: str) -> Combatant:
        return self.fighters[self._seating.seats[name]]

    def moved_on(self, place: int, round: int, *, begun: bool = False) -> "Board":
        """This and `holding` do what `replace` would, many times quicker."""
        new = object.__new__(Board)
        object.__setattr__(new, "__dict__", parts := self.__dict__.copy())
        parts["place"], parts["round"] = place, round
        parts["begun"], parts["cut_short"] = begun, False
        return new

    def holding(self, fighter: Combatant) -> "Board":
        """With that fighter in the place of the one that has its name."""
        new, fighters, seat = (
            object.__new__(Board),
            [*self.fighters],
            self._seating.seats[fighter.name],
        )
        object.__setattr__(new, "__dict__", parts := self.__dict__.copy())
        if fighter.fate is not fighters[seat].fate:
            del parts["_seating"]
        fighters[seat] = fighter
        parts["fighters"] = tuple(fighters)
        return new

    def by_id(self, id: str) -> Combatant:
        return next(each for each in self.fighters if each.id == id)

    @property
    def acting(self) -> Combatant:
        return self.fighters[self._seating.turns[self.place]]

    def next_place(self) -> tuple[int, bool]:
        """Whose turn is next, and whether it begins a round."""
        return self._seating.following[self.place]

    def is_acting(self, name: str) -> bool:
        return bool(self.order) and self.order[self.place] == name

    def standing(self, side: int) -> list[Combatant]:
        return [*map(self.fighters.__getitem__, self._seating.standing[side])]

    def headcount(self, side: int) -> int:
        """How many are standing."""
        return len(self._seating.standing[side])

    @property
    def over(self) -> bool:
        return self.peace or self._seating.over


class Beat:
    """The base of the code that plays part of a turn. It takes names, and its events give ids."""

    def __init__(self, referee: Referee[Board, Rulings]) -> None:
        self._referee, self._heard = referee, referee.listening
        self._rulings: Rulings = referee.rulings

    @property
    def _board(self) -> Board:
        return self._referee.board

    def _put(self, fighter: Combatant) -> None:
        self._referee.board = self._referee.board.holding(fighter)

    def _change(self, name: str, **changes: object) -> None:
        board = self._referee.board
        self._referee.board = board.holding(board[name].but(**changes))

    def _id(self, name: str | None) -> str | None:
        return name and self._board[name].id

    def _announce(
        self, kind: Fact, how: str, name: str, target: str | None = None, what: str = ""
    ) -> None:
        if self._heard:
            event = Event(kind, self._id(name), self._id(target), what=what, how=how)
            self._referee.announce(event, self._board[name].side)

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
        if not (self._heard or kind is Fact.OUT):
            return
        rolled = None if amount and rolled == amount else rolled
        self._referee.report(
            Event(kind, self._id(by), self._id(target), amount, what, str(how), rolled)
        )

    def _use_up(self, name: str, thing: Item) -> None:
        self._put(self._board[name].using(thing))

    def _heal(self, name: str, amount: int, how: str, by: str | None = None) -> None:
        fighter = self._board[name]
        gained = min(amount, fighter.sheet.hp - fighter.hp)
        self._change(name, hp=fighter.hp + gained)
        self._report(Fact.HEAL, how, name, by, amount=gained, rolled=amount)

    def _hurt(
        self, name: str, damage: int, how: str, by: str | None = None, *, deadly: bool = False
    ) -> None:
        fighter = self._referee.board[name]
        lost = min(damage, fighter.hp)
        self._put(fighter.but(hp=fighter.hp - lost))
        if self._heard:
            self._report(Fact.DAMAGE, how, name, by, amount=lost, rolled=damage)
        if lost < fighter.hp:
            return None
        if deadly and self._rolls("Deadly"):
            return self._remove(name, Fate.DEAD, by)
        return self._fall(name, damage, by)

    def _fall(self, name: str, damage: int, by: str | None) -> None:
        fighter = self._board[name]
        if seed := next(
            (each for each in fighter.bag.everything if each.power is Power.REVIVES), None
        ):
            self._use_up(name, seed)
            self._heal(name, fighter.sheet.hp, "revived")
            self._cure(name, "revived", *State)
            return self._report(Fact.ITEM, "revives", name, name, what=seed.name, rolled=damage)
        return self._remove(name, Fate.KNOCKED_OUT, by)

    def _remove(self, name: str, fate: Fate, by: str | None) -> None:
        self._change(name, fate=fate, conditions=(), action_spent=False)
        self._report(Fact.OUT, fate, name, by)

    def _cure(self, name: str, how: str, *states: State) -> None:
        """Only the last state lost is given the `how`, so that one sentence tells of them all."""
        fighter = self._board[name]
        lost = [each.state for each in fighter.conditions if each.state in states]
        if lost:
            self._change(name, conditions=fighter.lacking(*lost))
        for state in lost:
            self._report(Fact.CURE, when(state is lost[-1], how), name, what=state.value)

    def _rolls(self, effect: str, needs: int = EVEN_CHANCE) -> bool:
        return self._referee.follow(EffectChance(effect=effect, needs=needs))

    def _give(self, name: str, state: State, amount: int = 0, turns: int | None = None) -> None:
        fighter = self._board[name]
        if fighter.fate:  # the game master has taken it out in mid-move
            return None
        if state is State.ASLEEP and fighter.holds(Power.WAKEFUL):
            return self._report(Fact.MISS, "wakeful", name)
        # The turn that is under way does not count against it.
        turns = turns and turns + self._board.is_acting(name)
        self._put(fighter := fighter.gaining(state, amount, turns))
        amount = fighter.amount(state)
        return self._report(
            Fact.STATUS, when(amount, "stat"), name, amount=amount, what=state.value
        )
