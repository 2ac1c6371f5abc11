"""A move for each suit, and a pose for each type. All of this is house rules."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from rules_lib import pokedex
from rules_lib.engine.rules.cards import Suit
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed, when
from rules_lib.pokedex import Category, Move, Species, Type
from rules_lib.pokedex.moves import listed_move, stat_changes, traits

from .statuses import SUFFERING


class Edge(StrEnum):
    """What can be raised or lowered. Attack and defence each cover both kinds."""

    ATTACK = "attack"
    DEFENCE = "defence"
    SPEED = "speed"


class Shift(NamedTuple):
    """A step up for the user, or a step down for its foe."""

    edge: Edge
    up: bool

    def __str__(self) -> str:
        return f"raises your {self.edge}" if self.up else f"lowers the foe's {self.edge}"


SHIFTS = {
    name: shift
    for shift, names in {
        Shift(Edge.ATTACK, False): ("Growl", "Charm", "Baby-Doll Eyes", "Play Nice", "Confide"),
        Shift(Edge.DEFENCE, False): ("Tail Whip", "Leer", "Screech", "Fake Tears"),
        Shift(Edge.SPEED, False): ("String Shot", "Scary Face", "Cotton Spore"),
        Shift(Edge.ATTACK, True): ("Growth", "Howl", "Swords Dance", "Work Up", "Nasty Plot"),
        Shift(Edge.DEFENCE, True): ("Harden", "Withdraw", "Defense Curl", "Iron Defense"),
        Shift(Edge.SPEED, True): ("Agility", "Rock Polish"),
    }.items()
    for name in names
}
_EDGES = {
    **dict.fromkeys(("attack", "special_attack"), Edge.ATTACK),
    **dict.fromkeys(("defense", "special_defense"), Edge.DEFENCE),
    "speed": Edge.SPEED,
}
HEAL = "heal"
# Each effect is a status for the foe, a step, or a Potion's worth of healing.
POSES: dict[Type, tuple[str, str | Shift]] = {
    Type.NORMAL: ("Best Friends Finale", HEAL),
    Type.FIRE: ("Bonfire Salute", "burn"),
    Type.WATER: ("Fountain Flourish", HEAL),
    Type.ELECTRIC: ("Lightning Point", "paralysis"),
    Type.GRASS: ("Meadow Lullaby", "sleep"),
    Type.ICE: ("Snow Globe Spin", "freeze"),
    Type.FIGHTING: ("Champion's Flex", Shift(Edge.ATTACK, True)),
    Type.POISON: ("Purple Bubble Bow", "poison"),
    Type.GROUND: ("Canyon Stomp", Shift(Edge.SPEED, False)),
    Type.FLYING: ("Cloud-Top Dive", Shift(Edge.SPEED, True)),
    Type.PSYCHIC: ("Mirror Maze Stare", "confusion"),
    Type.BUG: ("Silk Curtain Call", Shift(Edge.SPEED, False)),
    Type.ROCK: ("Living Statue", Shift(Edge.DEFENCE, True)),
    Type.GHOST: ("Midnight Peekaboo", Shift(Edge.ATTACK, False)),
    Type.DRAGON: ("Sky-Splitting Roar", Shift(Edge.ATTACK, True)),
    Type.DARK: ("Villain's Cape Swirl", Shift(Edge.DEFENCE, False)),
    Type.STEEL: ("Shining Armour Stand", Shift(Edge.DEFENCE, True)),
    Type.FAIRY: ("Glitter Twirl", HEAL),
}
STRIKE = Move(name="Strike", type=None)
GROWL = Move(name="Growl", type=None, category=Category.STATUS)


def does_damage(move: Move) -> bool:
    return move.category is not Category.STATUS


@cache
def shift_of(name: str) -> Shift | None:
    """What a move does in Spades. One that is not among the usual `SHIFTS` makes its biggest step.

    >>> str(shift_of("Dragon Dance")), str(shift_of("Metal Sound")), shift_of("Protect")
    ('raises your attack', "lowers the foe's defence", None)
    """
    if name in SHIFTS or not (move := listed_move(name)) or move.status:
        return SHIFTS.get(name)
    steps = [(_EDGES[stat], by) for stat, by in stat_changes(name).items() if stat in _EDGES]
    edge, by = max(steps, key=lambda step: abs(step[1]), default=(None, 0))
    return Shift(edge, by > 0) if edge else None


def is_own(effect: str | Shift | None) -> bool:
    return isinstance(effect, Shift) and effect.up


def effect_text(effect: str | Shift) -> str:
    if isinstance(effect, Shift):
        return str(effect)
    return "heals like a Potion" if effect == HEAL else f"leaves the foe {SUFFERING[effect]}"


def described(move: Move) -> str:
    kind = f"{move.type.title()} attack" if move.type else "plain attack"
    if not does_damage(move) and (shift := shift_of(move.usual_name)):
        return str(shift)
    if not move.status:
        return kind
    return f"{kind} and {move.status}" if does_damage(move) else f"causes {move.status}"


def _plain(
    move: Move, type: Type | str | None = None, category: Category | str = Category.PHYSICAL
) -> Move:
    return Move(name=move.name, type=type, category=category, id=move.id, like=move.like)


def suited(suit: Suit, given: Move | str) -> Move:
    """A move as that suit plays it. Only Diamonds carries a status, or is typed and physical."""
    try:
        move = pokedex.move(given)
    except RulesError as error:
        raise RulesError(suit.value, error.problem) from None
    if suit is Suit.SPADES:
        if not shift_of(move.usual_name):
            usual = listed([*SHIFTS, "another that raises or lowers a stat"], "or")
            raise RulesError(suit.value, f"must be a utility move: {usual}.")
        return _plain(move, category=Category.STATUS)
    if not does_damage(move) and not (suit is Suit.DIAMONDS and move.status):
        status = when(suit is Suit.DIAMONDS, ", or causes a status")
        raise RulesError(suit.value, f"must be a move that does damage{status}, not {move.name}.")
    if suit is Suit.CLUBS:
        return _plain(move)
    if suit is Suit.HEARTS or not (move.status or move.type):
        return _plain(move, move.type, Category.SPECIAL)
    return move if move.status else _plain(move, move.type, move.category)


def _first(*choices: Iterable[Move]) -> Move:
    return next(move for moves in choices for move in moves)


def _typed(attacks: Sequence[Move], kind: Type | str) -> Move:
    own = [move for move in attacks if move.type == kind]
    made_up = Move(name=f"{kind.title()} Burst", type=kind, category=Category.SPECIAL)
    return _first((move for move in own if move.category is Category.SPECIAL), own, [made_up])


def _is_a_shift(move: Move) -> bool:
    return move.usual_name in SHIFTS and not (does_damage(move) or move.status)


def natural_moves(species: Species) -> dict[Suit, Move]:
    own = sorted(species.moves, key=lambda move: not move.id)  # made-up ones are there to be used
    everyday = [move for move in own if not traits(move.usual_name).is_drastic]
    attacks = [move for move in everyday if does_damage(move) and move.power]
    plain = (m for m in attacks if (m.type, m.category) == (Type.NORMAL, Category.PHYSICAL))
    clubs = _first(plain, [STRIKE])
    attacks = [move for move in attacks if move != clubs]
    hearts = _typed(attacks, species.types[0])
    effects = [move for move in own if move.status and move not in (clubs, hearts)]
    diamonds = _first(
        (move for move in effects if move.type in species.types),
        effects,
        (_typed(attacks, kind) for kind in species.types[1:]),
        (move for move in attacks if move.type not in (hearts.type, Type.NORMAL)),
        [hearts],
    )
    spades = _first((move for move in own if _is_a_shift(move)), [GROWL])
    return dict(zip(Suit, (clubs, hearts, diamonds, spades), strict=True))
