"""A foe of any species, at any level."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from math import log
from typing import Any, ClassVar

from rules_lib.engine.parties.bestiary import TOUGHNESS, Bestiary, nearest
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import one_of
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Category, Species

from ..fight.board import MOST_FIGHTERS
from ..rules.effects import Keyword
from ..rules.moves import MOST_MOVES, Move, needs_dice
from ..rulings import BOOK, WILD_FOES, Rulings
from ..sheets.explorer import LEVEL, Explorer, everyday_moves
from ..sheets.fighter import HP, Fighter


class Tier(StrEnum):
    SWARM = "swarm"
    WEAK = "weak"
    EVEN = "even"
    NEMESIS = "nemesis"


# What each tier adds to its rolls, and the quarters that it has of the usual HP and XP
_TIERS = {
    Tier.SWARM: (-2, 0, 1),
    Tier.WEAK: (-2, 2, 2),
    Tier.EVEN: (0, 4, 4),
    Tier.NEMESIS: (2, 10, 12),
}
_ROLLS = ("attack", "special_attack", "defense", "special_defense", "save")
_ORDINARY, _A_SIZE = 300, 75  # in base stats
_LEVELS_A_DIE = 12
_NO_MOVE = Move()


def _blow(one: Fighter, move: Move) -> float:
    """The logarithm of its damage in a turn. A point on a d20 is worth about 8% more hits."""
    special = move.category is Category.SPECIAL
    aim, bonus = (one.special_attack, one.intelligence) if special else (one.attack, one.strength)
    return 0.08 * aim + log(max(3.5 * move.heft + bonus, 1))


def _moves(explorer: Explorer, one: Fighter) -> list[Move]:
    """Its best attack, the best of other types with its own first, and its newest status move."""
    most_dice = 1 + explorer.level // _LEVELS_A_DIE
    fair = (each for each in everyday_moves(explorer) if not needs_dice(each))
    known = [Move.converted(each, rulings=explorer.rulings) for each in fair]
    # With its dice held down, a move that costs its user would be all cost.
    known = [m for m in known if not (m.is_undecided or m.is_costly)]
    # The lightest come first, so that a tie goes to a move that needs no dice taken off.
    attacks = [
        replace(move, damage_dice=min(move.damage_dice, most_dice))
        for move in sorted(known, key=lambda each: each.damage_dice)
        if move.damage_dice
        and not move.amount(Keyword.MOMENTUM)
        and (move.hits == 1 or move.heft <= most_dice)
    ]
    by_type: dict[object, Move] = {}
    for move in sorted(attacks, key=lambda m: (-_blow(one, m), m.type not in one.types)):
        by_type.setdefault(move.type, move)
    best, *others = by_type.values() or [Move.converted("Struggle", damage_dice=1)]
    others.sort(key=lambda each: each.type not in one.types)
    tricks = [each for each in known if each.category is Category.STATUS][:1]
    return [best, *others][: MOST_MOVES - len(tricks)] + tricks


def foe(
    species: Species | str | int,
    *,
    level: int = 5,
    tier: str = "even",
    rulings: Rulings = BOOK,
) -> Fighter:
    """A whole foe, the same each time. `tier` is "swarm", "weak", "even" or "nemesis".

    >>> geodude = foe("Geodude", level=6)
    >>> geodude.hp, geodude.xp, [move.name for move in geodude.moves]
    (23, 18, ['Tackle', 'Rock Polish'])
    >>> foe("Zubat", level=6, tier="swarm").hp
    1
    """
    edge, hp_share, xp_share = _TIERS[one_of("tier", tier, Tier)]
    explorer = Explorer.quick(species, level=level, rulings=rulings)
    plain, points = explorer.fighter, explorer.level_points
    size = round((sum(explorer.entry.base_stats) - _ORDINARY) / _A_SIZE)
    rolls: dict[str, Any] = {name: getattr(plain, name) + size + edge for name in _ROLLS}
    # Both ways of attacking grow, so that a new move never makes it weaker.
    for aim, other in (("attack", "special_attack"), ("special_attack", "attack")):
        rolls[aim] += points[other]
    made = replace(
        plain,
        hp=max(1, min((plain.hp + 2 * size) * hp_share // 4, HP.high)),
        xp=max(1, (3 * explorer.level + 2 * size) * xp_share // 4),
        **rolls,
    )
    return replace(made, moves=_moves(explorer, made))


class _Foes(Bestiary[Fighter]):
    levels, level_label, most, ruling = LEVEL, "Level", MOST_FIGHTERS, WILD_FOES
    steepness = 4.5
    toughness: ClassVar[Mapping[str, str]] = {
        "swarm": "One of a swarm: any hit knocks it out",
        "weak": "A weak foe",
        "even": TOUGHNESS["even"],
        "nemesis": "A nemesis",
    }

    def foe(self, species: Species | str, level: int, rulings: Rulings) -> Fighter:
        return foe(species, level=level, rulings=rulings)

    def tough_foe(self, species: Species | str, toughness: str, party: Party[Any]) -> Fighter:
        """A nemesis is set against the whole party, and any other tier against one of them."""
        tier, rulings = self._known(toughness), party.rulings
        assert isinstance(rulings, Rulings)
        level = self._level_for(species, self._standard(party), rulings)
        if tier == Tier.NEMESIS:
            level = nearest(
                range(level, LEVEL.high + 1),
                lambda n: self.might(foe(species, level=n, tier=tier, rulings=rulings), rulings),
                self._together(party),
            )
        return foe(species, level=level, tier=tier, rulings=rulings)

    def about(self, sheet: Explorer | Fighter) -> str:
        if isinstance(sheet, Explorer):
            return f"level {sheet.level}, {sheet.stats['hp']} HP"
        return f"{sheet.hp} HP{when(sheet.xp, f', worth {sheet.xp} XP')}"

    def might(self, sheet: Explorer | Fighter, rulings: Rulings) -> float:
        one = sheet.fighter if isinstance(sheet, Explorer) else sheet
        attacks = (move for move in one.moves if move.damage_dice)
        offence = max(_blow(one, each) for each in (_NO_MOVE, *attacks))
        guard = 0.04 * (one.defense + one.special_defense) + log(one.hp + 4)
        berries = sum(bool(each.heals) for each in one.bag.everything)
        return (offence + guard) / 2 + 0.05 * min(one.story_points + berries, 6)


BESTIARY = _Foes()
