"""What a battle can use from the party's bag, however its name is typed, and what it costs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules_lib.engine.parties.catalogue import BuiltIn, Catalogue, Figure, Numbers
from rules_lib.engine.parties.items import Item
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.words import capitalised, listed, when

from ..rules.capture import BALL_NAMES, BALLS_BY_NAME, Ball, Capture, ball_sides
from ..rulings import BOOK, Rulings

ANTIDOTE, POTION = "Antidote", "Potion"
THINGS = (*BALL_NAMES.values(), POTION, ANTIDOTE)
THING_NAMES = Names("an item", THINGS, lambda name: (f"{name}s", name.removesuffix(" Ball")))
# In Poké Balls. No shop has a Master Ball.
_BALL_PRICES = {Ball.POKE: 1, Ball.HEAL: 2, Ball.GREAT: 3, Ball.DUSK: 4, Ball.ULTRA: 6}
_DICE = (4, 6, 8, 10, 12, 20)
_DIE, _DARK_DIE = (
    Figure("die", "Its die", dice=_DICE),
    Figure("dark_die", "In the dark", dice=_DICE),
)
_MENDS = Figure("heals", "It heals what it catches")
_HEALS, _CURES = (
    Figure("heals", "HP that it heals", Limits(0, 99)),
    Figure("cures", "It ends poison"),
)


def _ball(ball: Ball, rulings: Rulings) -> BuiltIn:
    if ball is Ball.MASTER:
        return BuiltIn(None, {_MENDS: False})
    dice = {_DIE: ball_sides(ball, dark=False), _DARK_DIE: ball_sides(ball, dark=True)}
    return BuiltIn(_BALL_PRICES[ball] * rulings.ball_price, dice | {_MENDS: ball is Ball.HEAL})


class _Catalogue(Catalogue):
    names = THING_NAMES

    def built_in(self, rulings: Rulings) -> Mapping[str, BuiltIn]:
        return {
            POTION: BuiltIn(rulings.potion_price, {_HEALS: rulings.potion, _CURES: False}),
            ANTIDOTE: BuiltIn(rulings.potion_price, {_HEALS: 0, _CURES: True}),
            **{BALL_NAMES[each]: _ball(each, rulings) for each in (*_BALL_PRICES, Ball.MASTER)},
        }

    def numbers(self, item: Item, rulings: Rulings) -> dict[str, int]:
        numbers = super().numbers(item, rulings)
        return numbers | ({"dark_die": ball_sides(item, dark=True)} if "die" in numbers else {})

    def _does(self, like: str, numbers: Numbers) -> str:
        if like not in BALLS_BY_NAME:
            effects = {f"heals {numbers['heals']} HP": "heals", "ends poison": "cures"}
            does = [words for words, name in effects.items() if numbers[name]]
            return capitalised(listed(does)) or "Does nothing"
        how = "with no roll"
        if die := numbers.get("die"):
            dark = numbers["dark_die"]
            how = f"with a d{die}" + when(dark != die, f", or a d{dark} in the dark")
        return f"Catches {how}{when(numbers['heals'], ', and heals')}"

    def trials(self, item: Item, rulings: Rulings) -> Sequence[tuple[str, Capture]]:
        if item.like not in BALLS_BY_NAME:
            return ()
        ball = BALLS_BY_NAME.get(item.name, item)
        throws = {
            "HP 1, Defense 2": (1, 2, False),
            "HP 3, Defense 3": (3, 3, False),
            "HP 3, Defense 3, in the dark": (3, 3, True),
            "HP 6, Defense 5": (6, 5, False),
        }
        return [
            (words, Capture(ball=ball, hp=hp, defense=defense, dark=dark, rulings=rulings))
            for words, (hp, defense, dark) in throws.items()
        ]


ITEMS = _Catalogue("poketopia", BOOK)
item = ITEMS.item


class Dose(NamedTuple):
    """What a made-up Potion or antidote does. `verb` begins its options' keys."""

    verb: str
    heals: int
    cures: bool


def dose_of(thing: Item, rulings: Rulings) -> Dose:
    heals = thing.changes.get("heals", rulings.potion * (thing.like == POTION))
    cures = bool(thing.changes.get("cures", thing.like == ANTIDOTE))
    return Dose(f"{'potion' if heals else 'antidote'}-{thing.key}", heals, cures)
