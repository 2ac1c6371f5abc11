"""Moves, and turning the video games' into this game's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

from rules_lib import pokedex
from rules_lib.engine.text.checks import Checked, Limits, RulesError
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Category, Type
from rules_lib.pokedex.moves import filled_in, known_move
from rules_lib.pokedex.types import one_type

from ..rulings import BOOK, Rulings
from .effects import COSTS, Effect, Keyword, effect
from .points import label
from .suggestions import suggested

DAMAGE_DICE = Limits(0, 20)
MOST_MOVES = 4
LINK_SAVES = {2: 15, 3: 20, 4: 25}
_BANDS = ((10, 50), (60, 90), (100, 120))
_NO_RULES = (Keyword.CONTACT, Keyword.DISTANCE, Keyword.ZONE, Keyword.HANDS, Keyword.TEAM)
SAVES = {Keyword.ATTACK_SAVE: "attack", Keyword.SPECIAL_SAVE: "special_attack"}
UNDECIDED = "the game master decides"


def dice_for(power: int, rulings: Rulings = BOOK) -> int:
    """
    >>> [dice_for(power) for power in (50, 55, 60, 95, 120, 130)]
    [1, 1, 2, 2, 3, 4]
    """
    if rulings.power_gaps == "up" or power > _BANDS[-1][1]:
        return 1 + sum(power > top for _, top in _BANDS)
    return max(1, sum(power >= bottom for bottom, _ in _BANDS))


def _parts_of(move: pokedex.Move) -> dict[str, object]:
    converted = Move.converted(move, damage_dice=0 if needs_dice(move) else None)
    return {each.name: getattr(converted, each.name) for each in fields(converted)}


@filled_in(_parts_of)
@dataclass(frozen=True, kw_only=True)
class Move(Checked, Shown):
    """`effects` may be text, as in "Contact, Drain".

    A name from the Pokédex fills in the rest, as `converted` does, unless a `type` is given.
    Any other move is physical and typeless unless told.
    """

    damage_dice: int = 0
    name: str = "Strike"
    type: Type | str | None = None
    category: Category | str = Category.PHYSICAL
    effects: Sequence[Effect] | Sequence[str] = ()
    ginseng: bool = False

    def __post_init__(self) -> None:
        self._whole(DAMAGE_DICE, "damage_dice")
        self._text("name")
        self._member(Category, "category")
        self._flags("ginseng")
        if self.type is not None:
            self._set("type", one_type("type", self.type))
        if isinstance(self.effects, str):
            self._set("effects", [each for each in self.effects.split(",") if each.strip()])
        self._each("effects", effect, len(Keyword))
        if self.category is Category.STATUS and self.damage_dice:
            raise RulesError("damage_dice", "must be 0, because a status move does no damage.")

    @classmethod
    def converted(
        cls,
        name: pokedex.Move | str,
        *,
        damage_dice: int | None = None,
        effects: Sequence[str] | None = None,
        rulings: Rulings = BOOK,
    ) -> Self:
        """A move from the Pokédex. Unless told, it gets the effects that we suggest.

        >>> bubbles = Move.converted("bubblebeam")
        >>> bubbles.damage_dice, bubbles.category.value
        (2, 'special')
        """
        move = pokedex.move(name)
        if damage_dice is None and needs_dice(move):
            raise RulesError(
                "damage_dice", f"must be given, because {move.name} has no fixed power. Ask the DM."
            )
        if damage_dice is None:
            damage_dice = dice_for(move.power, rulings) if move.power else 0
        return cls(
            name=move.name,
            type=move.type,
            category=move.category,
            damage_dice=damage_dice,
            effects=suggested(move) if effects is None else effects,
        )

    @cached_property
    def parsed(self) -> Sequence[Effect]:
        return tuple(map(effect, self.effects))

    @cached_property
    def amounts(self) -> Mapping[Keyword, int]:
        """Each effect's number, or 1 for one that has none."""
        found = sorted(self.parsed, key=lambda each: each.amount)
        return {each.kind: each.amount if "X" in each.kind else 1 for each in found}

    def amount(self, kind: Keyword) -> int:
        """The effect's number, 1 for one that has none, and 0 if the move lacks it."""
        return self.amounts.get(kind, 0)

    @cached_property
    def is_plain(self) -> bool:
        """Whether it has no effects but those that say when it can be used, and on whom."""
        return self.amounts.keys() <= {*_NO_RULES, *SAVES}

    @cached_property
    def is_simple_attack(self) -> bool:
        """Whether it is one blow at one foe, from where its user stands, at no cost."""
        spreads = self.amount(Keyword.ZONE) or self.amount(Keyword.MOMENTUM)
        return self.category is not Category.STATUS and not (spreads or self.is_costly)

    @cached_property
    def is_costly(self) -> bool:
        """Whether its user pays for it, in HP or in turns."""
        return any(map(self.amount, COSTS))

    @property
    def hits(self) -> int | None:
        """How many times it hits, or None if that is rolled."""
        return None if self.amount(Keyword.FLURRY) else self.amount(Keyword.HITS) or 1

    @property
    def heft(self) -> int:
        """Its damage dice, and one more if it hits more than twice."""
        return self.damage_dice + (self.hits not in (1, 2))

    @property
    def explained(self) -> str:
        """What a player should know before choosing it, beyond the names of its effects."""
        if self.is_undecided:
            return f"no effect in this book, so {UNDECIDED}"
        return "; ".join(each.meaning for each in self.parsed if each.meaning)

    @property
    def is_undecided(self) -> bool:
        """Whether it is a status move with no effect to apply."""
        return self.category is Category.STATUS and self.is_plain


def needs_dice(move: pokedex.Move) -> bool:
    powerless = move.category is not Category.STATUS and not move.power
    return powerless and Keyword.DEADLY not in suggested(move)


def caveat(name: str) -> str:
    """What to tell a player who is about to learn that move from the Pokédex.

    >>> caveat("Splash"), caveat("Tackle")
    ('no effect in this book, so the game master decides', '')
    """
    return Move(name=name).explained if known_move(name) else ""


def as_move(given: object) -> Move:
    return given if isinstance(given, Move) else Move.converted(given)  # type: ignore[arg-type]


class KnowsMoves(Checked):
    """For a sheet with `moves`, and `links` that name some of them."""

    moves: Sequence[Move]
    links: Sequence[Sequence[str]]

    def _check_moves(self) -> None:
        self._each("moves", as_move)
        names = [move.name for move in self.moves]
        if len(names) > MOST_MOVES:
            raise RulesError("moves", "must be four at most. To learn a fifth, forget one first.")
        if len(set(names)) < len(names):
            raise RulesError("moves", "must all be different.")

        def link(given: object) -> tuple[str, ...]:
            own = Names("one of its moves", names)
            parts = given.split("+") if isinstance(given, str) else given
            if not isinstance(parts, list | tuple) or len(parts) not in LINK_SAVES:
                raise RulesError("links", "must each join two to four moves.")
            return tuple(own.find("links", each) for each in parts)

        self._each("links", link)
        linked = [name for each in self.links for name in each]
        if len(set(linked)) < len(linked):
            raise RulesError("links", "must not use a move twice.")


def damage_text(move: Move, scores: Mapping[str, int] | None = None) -> str:
    """Its damage as a sum. Without `scores`, the attribute is named.

    >>> damage_text(Move.converted("Ember")), damage_text(Move(damage_dice=2), {"strength": 4})
    ('1D6 + Intelligence', '2D6 + 4')
    """
    if move.category is Category.STATUS:
        return "No damage"
    stat = "intelligence" if move.category is Category.SPECIAL else "strength"
    bonus = scores[stat] if scores else label(stat)
    if move.amount(Keyword.DEADLY) and not move.damage_dice:
        return "A knockout"
    return f"{move.damage_dice}D6 + {bonus}{when(move.ginseng, ' + 1D3')}"
