"""How trainers and Pokémon gather their dice."""

from abc import abstractmethod
from dataclasses import dataclass

from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import capitalised, count, signed

from .roll import PoolRoll, Roll

STAT = Limits(0, 4)
EXTRA_DICE = Limits(0, 20)


@dataclass(frozen=True, kw_only=True)
class GatheredRoll(PoolRoll):
    """A roll whose pool is a sum. `bonus` and `penalty` are dice from the situation."""

    bonus: int = 0
    penalty: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._whole(EXTRA_DICE, "bonus", "penalty")

    def _is_a(self, kind: type) -> bool:
        return kind is Roll or super()._is_a(kind)

    @abstractmethod
    def _own_dice(self) -> dict[str, int]: ...

    def _sources(self) -> dict[str, int]:
        sources = {**self._own_dice(), "bonus": self.bonus, "penalty": -self.penalty}
        return {name: dice for name, dice in sources.items() if dice}

    @property
    def pool(self) -> int:
        """The sum of the dice, which penalties can take below zero."""
        return sum(self._sources().values())

    def working(self) -> str:
        parts = ", ".join(f"{name} {signed(dice)}" for name, dice in self._sources().items())
        pool = count(self.pool, "die", "dice") + (", which rolls as zero" if self.pool < 0 else "")
        return f"{capitalised(parts)}: that makes {pool}." if parts else "No dice to add."

    def _gather(self, dice: Dice) -> int:
        dice.tell(self.working())
        return self.pool


@dataclass(frozen=True, kw_only=True)
class TrainerRoll(GatheredRoll):
    """A trainer rolls the dice of a Stat, plus bonus dice, less penalty dice.

    >>> TrainerRoll(stat=2, bonus=1).pool
    3
    """

    stat: int

    def __post_init__(self) -> None:
        super().__post_init__()
        self._whole(STAT, "stat")

    def _own_dice(self) -> dict[str, int]:
        return {"Stat": self.stat}


@dataclass(frozen=True, kw_only=True)
class PokemonRoll(GatheredRoll):
    """A Pokémon has no Stats. It earns each die from its type, a move, its traits or its Ability.

    `same_type_move` is a useful move of the Pokémon's own type, so it earns both of those dice.
    `ability_in_use` means that the Ability is already helping in some other way.

    >>> PokemonRoll(same_type_move=True, helpful_traits=2, hindering_traits=1).pool
    2
    """

    type_helps: bool = False
    move_helps: bool = False
    same_type_move: bool = False
    helpful_traits: int = 0
    hindering_traits: int = 0
    ability_helps: bool = False
    ability_in_use: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._flags("type_helps", "move_helps", "same_type_move", "ability_helps", "ability_in_use")
        self._whole(EXTRA_DICE, "helpful_traits", "hindering_traits")

    def _own_dice(self) -> dict[str, int]:
        helpful, hindering = self.helpful_traits, self.hindering_traits
        ability = int(self.ability_helps and not self.ability_in_use)
        if self.rulings.traits == "once":
            helpful, hindering = min(helpful, 1), min(hindering, 1)
            if self.rulings.ability == "trait" and helpful:
                ability = 0
        return {
            "type": int(self.type_helps or self.same_type_move),
            "move": int(self.move_helps or self.same_type_move),
            "helpful trait": helpful,
            "Ability": ability,
            "hindering trait": -hindering,
        }


def pool_name(pool: int) -> str:
    return count(pool, "die", "dice") if pool > 0 else "zero dice"
