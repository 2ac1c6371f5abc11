"""Everything about an encounter at one moment, and the small changes that a beat makes to it."""

from dataclasses import dataclass, replace
from typing import Any

from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.text.words import count

from ..rules.items import Item, Power
from .combatant import Combatant, Condition, Fate, State

PARTY = 0


@dataclass(frozen=True)
class Board:
    """`order` is empty until the fight starts. `begun` is set once a turn's upkeep is done."""

    fighters: tuple[Combatant, ...]
    order: tuple[str, ...] = ()
    round: int = 0
    place: int = 0
    begun: bool = False
    peace: bool = False
    awards: tuple[tuple[str, int], ...] = ()
    ending: Ending | None = None

    def __getitem__(self, name: str) -> Combatant:
        return next(each for each in self.fighters if each.name == name)

    @property
    def acting(self) -> Combatant:
        return self[self.order[self.place]]

    def standing(self, side: int) -> list[Combatant]:
        return [each for each in self.fighters if each.side == side and not each.fate]

    @property
    def over(self) -> bool:
        return self.peace or not (self.standing(0) and self.standing(1))


class Beat:
    """The base of the code that plays part of a turn."""

    def __init__(self, referee: Referee[Board]) -> None:
        self._referee, self._rulings, self._tell = referee, referee.rulings, referee.tell

    @property
    def _room(self) -> Board:
        return self._referee.board

    def _put(self, fighter: Combatant) -> None:
        fighters = (fighter if each.name == fighter.name else each for each in self._room.fighters)
        self._referee.board = replace(self._room, fighters=tuple(fighters))

    def _change(self, name: str, **changes: Any) -> None:
        self._put(replace(self._room[name], **changes))

    def _announce(self, name: str, doing: str) -> None:
        self._referee.announce(f"{name} {doing}.", self._room[name].side)

    def _use_up(self, name: str, thing: Item) -> None:
        self._put(self._room[name].using(thing))

    def _heal(self, name: str, amount: int) -> None:
        fighter = self._room[name]
        hp = min(fighter.sheet.hp, fighter.hp + amount)
        self._change(name, hp=hp)
        self._tell(f"{name} heals {hp - fighter.hp}, and has {hp} HP.")

    def _hurt(self, name: str, damage: int, *, deadly: bool = False) -> None:
        hp = max(0, self._room[name].hp - damage)
        self._change(name, hp=hp)
        if hp:
            return self._tell(f"{name} takes {damage}, and has {hp} HP left.")
        if deadly and self._even_chance("Deadly"):
            return self._remove(name, Fate.DEAD)
        fighter = self._room[name]
        if seed := next(
            (each for each in fighter.bag.everything if each.power is Power.REVIVES), None
        ):
            self._use_up(name, seed)
            self._change(name, hp=fighter.sheet.hp, conditions=())
            return self._tell(f"{name} takes {damage} and falls, but a {seed.name} brings it back!")
        return self._remove(name, Fate.KNOCKED_OUT)

    def _remove(self, name: str, fate: Fate) -> None:
        self._change(name, fate=fate, conditions=(), action_spent=False)
        self._tell(f"{name} is {fate}!")

    def _even_chance(self, effect: str) -> bool:
        works = self._referee.die(effect, 6) >= 4
        self._tell(f"{effect} needs 4 or more, and {'gets it' if works else 'does not get it'}.")
        return works

    def _give(self, name: str, state: State, amount: int = 0, turns: int | None = None) -> None:
        """The same effect twice keeps the stronger."""
        fighter = self._room[name]
        if state is State.ASLEEP and fighter.holds(Power.WAKEFUL):
            return self._tell(f"{name} cannot fall asleep.")
        amount = max(amount, fighter.amount(state))
        lasting = f", for {count(turns, 'turn')}" if turns else ""
        self._tell(f"{name} {f'has {state}{amount}' if amount else f'is {state}'}{lasting}.")
        # The turn that is under way does not count against it.
        turns = turns and turns + (name == self._room.acting.name)
        return self._change(
            name, conditions=(*fighter.lacking(state), Condition(state, amount, turns))
        )
