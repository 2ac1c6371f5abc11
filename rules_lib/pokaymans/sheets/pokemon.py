"""From a species to a stat block, and how it grows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.rules.cards import FULL_DECK, Suit
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import count, listed
from rules_lib.pokedex import Move, Nature, Species
from rules_lib.pokedex.creatures import chosen_evolution

from ..rules.moves import natural_moves, suited
from ..rules.natures import boosted_stat, known_nature
from ..rulings import BOOK, Rulings
from .fighter import STATS, Fighter
from .trainer import BADGES

BOOST = Limits(-99, 200)
STONE_LEVEL = 25
Gains = tuple[tuple[str, int], ...]


def _nearest(amount: int, divisor: int) -> int:
    return (2 * amount + divisor) // (2 * divisor)


def gains_text(gains: Gains) -> str:
    """
    >>> gains_text((("speed", 2), ("attack", 0), ("speed", 1)))
    '+3 Speed'
    """
    totals = {label: sum(n for each, n in gains if each == stat) for stat, label in STATS.items()}
    return listed([f"+{n} {label}" for label, n in totals.items() if n] or ["nothing"])


@dataclass(frozen=True)
class Boosts(Rule[Gains]):
    """The cards that a Pokémon draws for a badge."""

    nature: Nature
    cards: int
    name: str

    def _headline(self, outcome: Gains) -> str:
        return f"{self.name} gains {gains_text(outcome)}."

    def _play(self, dice: Dice) -> Gains:
        deck, gains = list(FULL_DECK), list[tuple[str, int]]()
        while len(gains) < self.cards:
            (card,) = dice.draw(f"{self.name}'s boost", deck, alike=boosted_stat)
            deck.remove(card)
            if not (stat := boosted_stat(card)):
                dice.tell("A Joker names no stat, so draw again.", "dropped")
                continue
            gain = 1 + (stat == self.nature.raises) - (stat == self.nature.lowers)
            why = {2: f", doubled by a {self.nature.name} nature", 0: ", which its nature dislikes"}
            dice.tell(f"{STATS[stat]}{why.get(gain, '')}: +{gain}.")
            gains.append((stat, gain))
        return tuple(gains)


@dataclass(frozen=True, kw_only=True)
class Pokemon(Checked, Shown):
    """`boosts` are added to the stats, by name. A suit that is left out takes its natural move.

    >>> pikachu = Pokemon(species="Pikachu", nature="timid")
    >>> pikachu.fighter().speed, pikachu.fighter().hearts.name
    (5, 'Thunder Shock')
    >>> pikachu.level_up("2d", "3c", "5h").boosts["speed"]
    2
    """

    species: Species | str | int
    nature: Nature | str = "Hardy"
    name: str | None = None
    badges: int = field(default=0, metadata=TALLY)
    boosts: Mapping[str, int] = field(default_factory=dict, hash=False, metadata=TALLY)
    clubs: Move | str | None = None
    hearts: Move | str | None = None
    diamonds: Move | str | None = None
    spades: Move | str | None = None

    def __post_init__(self) -> None:
        self._set("species", pokedex.species(self.species))
        self._set("nature", known_nature("nature", self.nature))
        if self.name is not None:
            self._text("name")
        self._whole(BADGES, "badges")
        if not isinstance(self.boosts, Mapping) or self.boosts.keys() - STATS.keys():
            known = listed([repr(stat) for stat in STATS], "or")
            raise RulesError("boosts", f"must be a dict by {known}, not {quoted(self.boosts)}.")
        boosts = {stat: BOOST.check(stat, self.boosts.get(stat, 0)) for stat in STATS}
        self._set("boosts", boosts)
        for suit in Suit:
            if (move := getattr(self, suit)) is not None:
                self._set(suit.value, suited(suit, move))

    @property
    def entry(self) -> Species:
        return pokedex.species(self.species)

    def _worked_out(self) -> Fighter:
        return self.fighter()

    def fighter(self, *, rulings: Rulings = BOOK) -> Fighter:
        """Its stat block, by the table's house values."""
        species, divisor = self.entry, rulings.stat_divisor
        base = species.base_stats
        stats = {stat: _nearest(amount, divisor) for stat, amount in vars(base).items()} | {
            "health": _nearest(base.hp, rulings.health_divisor),
            "affect": _nearest(base.attack + base.special_attack, 2 * divisor),
            "resist": _nearest(base.defense + base.special_defense, 2 * divisor),
        }
        block: dict[str, Any] = {
            stat: max(stats[stat] + self.boosts[stat], int(stat == "health")) for stat in STATS
        }
        for suit, move in natural_moves(species).items():
            block[suit.value] = getattr(self, suit) or move
        return Fighter(name=self.name or species.name, types=species.types, **block)

    def levelled(
        self, cards: Sequence[str], seed: int | None, rulings: Rulings
    ) -> tuple["Pokemon", Result[Gains]]:
        return badged(
            self, lambda rule: rule.replay(*cards) if cards else rule.roll(seed=seed), rulings
        )

    def level_up(self, *cards: str, seed: int | None = None, rulings: Rulings = BOOK) -> "Pokemon":
        """The Pokémon after one more badge. With no real `cards`, they are drawn at random."""
        return self.levelled(cards, seed, rulings)[0]

    def ready_at(self, *, rulings: Rulings = BOOK) -> dict[str, int]:
        """Each thing that it can evolve into, and the badges that it needs first."""
        nature = pokedex.nature(self.nature)
        pace = (nature.lowers == "speed") - (nature.raises == "speed")
        levels = {each.into: each.level or STONE_LEVEL for each in self.entry.all_evolutions}
        return {
            into: max(1, min(_nearest(level, rulings.badge_levels) + pace, BADGES.high))
            for into, level in levels.items()
        }

    def evolve(self, into: Species | str | None = None, *, rulings: Rulings = BOOK) -> "Pokemon":
        """It keeps its nature and its boosts. Name `into` when there is a choice."""
        ready, name = self.ready_at(rulings=rulings), self.entry.name
        if not ready:
            raise RulesError("species", f"must be one that evolves, and {name} does not.")
        grown = chosen_evolution(self.entry, list(ready), into or None)
        if self.badges < ready[grown.name]:
            stone = next(each.item for each in self.entry.all_evolutions if each.into == grown.name)
            refusal = f"will not accept the {stone}" if stone else "is not ready to evolve"
            needed = count(ready[grown.name], "badge")
            raise RulesError("badges", f"are too few: {name} {refusal} until {needed}.")
        return replace(self, species=grown)


def badged(
    pokemon: Pokemon, draw: Callable[[Boosts], Result[Gains]], rulings: Rulings
) -> tuple[Pokemon, Result[Gains]]:
    """The Pokémon after one more badge, and the cards that `draw` gave it."""
    if pokemon.badges == BADGES.high:
        raise RulesError("badges", f"are all won: there are only {BADGES.high}.")
    name, boosts = pokemon.name or pokemon.entry.name, dict(pokemon.boosts)
    drawn = draw(Boosts(pokedex.nature(pokemon.nature), rulings.level_cards, name))
    for stat, gain in drawn.outcome:
        boosts[stat] += gain
    return replace(pokemon, badges=pokemon.badges + 1, boosts=boosts), drawn
