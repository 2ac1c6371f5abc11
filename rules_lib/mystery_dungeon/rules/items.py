"""Items, and the bag and hands that hold them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from rules_lib import pokedex
from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.pokedex import Type
from rules_lib.pokedex.names import LONGEST_QUERY, Names

MONEY = Limits(0, 10**9)
BAG_SIZE = Limits(1, 100)
BAG_SIZES = {"Tiny": 9, "Middle": 14, "Great": 18}
HANDS = 2


class Power(StrEnum):
    """What an item does that its numbers do not say."""

    REVIVES = "revives"
    GUMMI = "gummi"
    CURES_PARALYSIS = "cures paralysis"
    CURES_ALL = "cures all"
    REGENERATES = "regenerates"
    WAKEFUL = "wakeful"
    TEACHES = "teaches"
    STARVES = "starves"
    WARPS = "warps"
    LEVELS = "levels"
    GINSENG = "ginseng"
    EVOLVES = "evolves"
    SWIMS = "swims"
    FREEZES = "freezes"
    DM = "DM"


@dataclass(frozen=True, kw_only=True)
class Item(Checked):
    """`price` is None if Kecleon does not sell it. `size` above 1 is for the grid bag.

    `weapon` is D6s added to Strength, and `thrown` is damage added to it. One of `type` who
    wields it rolls `type_weapon` D6s and adds Intelligence too.
    """

    name: str
    price: int | None = None
    text: str = ""
    heals: int = 0
    weapon: int = 0
    armour: int = 0
    thrown: int = 0
    size: int = 1
    food: bool = False
    type: Type | None = None
    type_weapon: int = 0
    power: Power | None = None

    def __post_init__(self) -> None:
        self._text("name")
        self._whole(MONEY, *["price"] * (self.price is not None))
        self._whole(Limits(0, 999), "heals", "armour", "thrown")
        self._whole(Limits(0, 20), "weapon", "type_weapon")
        self._whole(BAG_SIZE, "size")

    def __str__(self) -> str:
        """As `item` reads it."""
        plain = ITEMS.get(self.name) or Item(name="?")
        changed = [
            f"{k} {getattr(self, k)}" for k in _NUMBERS if getattr(self, k) != getattr(plain, k)
        ]
        changed += ["DM"] * (self.power is Power.DM and self.name not in ITEMS)
        return f"{self.name} ({'; '.join(changed)})" if changed else self.name

    @property
    def is_held(self) -> bool:
        """Whether it works only from a hand."""
        return bool(self.weapon or self.armour) or self.power in (Power.REGENERATES, Power.WAKEFUL)

    @property
    def is_used_up(self) -> bool:
        """Whether a fight can be the end of it."""
        return self.food or bool(self.heals) or self.is_thrown or self.power is Power.REVIVES

    @property
    def is_thrown(self) -> bool:
        return bool(self.thrown) or self.power in (Power.STARVES, Power.WARPS)


def _item(name: str, price: int | None, text: str, **more: Any) -> Item:
    return Item(name=name, price=price, text=text, **more)


LISTED = (
    _item(
        "Resurrect Seed",
        800,
        "When you are knocked out, you get up with full HP and no status.",
        power=Power.REVIVES,
    ),
    _item(
        "Red Gummi",
        800,
        "+1 to a combat stat that the DM picks. A Fire type gets +2.",
        type=Type.FIRE,
        power=Power.GUMMI,
    ),
    _item("Cheri Berry", 200, "Eat it to cure paralysis.", food=True, power=Power.CURES_PARALYSIS),
    _item("Graveler", 10, "A rock. Throw it for 5 + Strength damage.", thrown=5),
    _item("Stick", 10, "A weapon: Strength + 1D6 damage. It may burn or snap.", weapon=1),
    _item("Heal Ribbon", 3500, "Hold it to heal 1D3 HP every turn.", power=Power.REGENERATES),
    _item("Insomniscope", 3000, "Hold it and you cannot sleep.", power=Power.WAKEFUL),
    _item("TM", None, "It teaches one move. The DM sets its price.", power=Power.TEACHES),
    _item("Heal Seed", 200, "Eat it to cure every bad status.", food=True, power=Power.CURES_ALL),
    _item("Oran Berry", 100, "Eat it to heal up to 20 HP.", food=True, heals=20),
    _item(
        "Hunger Seed",
        150,
        "Throw it. The target needs a Save of 15 to act each turn, until it eats.",
        power=Power.STARVES,
    ),
    _item(
        "Warp Seed",
        250,
        "Throw it. The target lands somewhere else in the dungeon.",
        power=Power.WARPS,
    ),
    _item(
        "Joy Seed", 500, "Eat it to go up a level. Your experience drops to 0.", power=Power.LEVELS
    ),
    _item("Ginseng", 700, "One move gets +2 to hit and +1D3 damage.", power=Power.GINSENG),
    _item(
        "Water Stone", 2000, "It makes some species evolve, and is used up.", power=Power.EVOLVES
    ),
    _item(
        "Swimmint Berry",
        1000,
        "For 10 to 15 turns you breathe water and swim at +10. With only one type, you gain "
        "Water too.",
        food=True,
        power=Power.SWIMS,
    ),
    _item(
        "Sting",
        None,
        "A priceless sword, and a weapon: Strength + 1D6 damage. A Bug type does Strength + 2D6"
        " + Intelligence.",
        weapon=1,
        type=Type.BUG,
        type_weapon=2,
    ),
    _item(
        "Shape-shift Orb",
        700,
        "It turns a Pokémon into another species for a while.",
        power=Power.DM,
    ),
    _item(
        "Ice Shield",
        3500,
        "Armour +6, except against Fire. For an Ice type it is a weapon too: Strength + 1D6 + "
        "Intelligence damage, and it freezes on a D6 of 4 or more.",
        armour=6,
        type=Type.ICE,
        type_weapon=1,
        power=Power.FREEZES,
    ),
)
_MENTIONED = (
    _item("Apple", None, "It only keeps hunger away.", food=True),
    _item("Escape Ball", None, "The DM says what it does.", power=Power.DM),
    _item("Silver Ticket", None, "One go in the lottery."),
)
# The text lists one gummi and one stone. These are the rest, at the same prices.
_COLOURS = (
    "White normal, Blue water, Grass grass, Yellow electric, Clear ice, Orange fighting, "
    "Pink poison, Brown ground, Sky flying, Gold psychic, Green bug, Grey rock, Purple ghost, "
    "Royal dragon, Black dark, Silver steel, Magenta fairy"
)
_EVOLVERS = (
    "Fire Stone, Thunder Stone, Leaf Stone, Ice Stone, Moon Stone, Sun Stone, Shiny Stone, "
    "Dusk Stone, Dawn Stone, Oval Stone, Auspicious Armor, Cracked Pot, Deep Sea Scale, "
    "Deep Sea Tooth, Dragon Scale, Dubious Disc, Electirizer, Galarica Cuff, Galarica Wreath, "
    "King's Rock, Magmarizer, Malicious Armor, Metal Alloy, Metal Coat, Prism Scale, Protector, "
    "Razor Claw, Razor Fang, Reaper Cloth, Sachet, Sweet Apple, Syrupy Apple, Tart Apple, "
    "Unremarkable Teacup, Up-Grade, Whipped Dream"
)
TM_PRICE = 1000
ITEMS = {each.name: each for each in (*LISTED, *_MENTIONED)}
HOUSE_ITEMS = (
    *(
        replace(
            ITEMS["Red Gummi"],
            name=f"{colour} Gummi",
            type=Type(kind),
            text=f"+1 to a combat stat that the DM picks. {kind.title()} types get +2.",
        )
        for colour, kind in map(str.split, _COLOURS.split(", "))
    ),
    *(replace(ITEMS["Water Stone"], name=name) for name in _EVOLVERS.split(", ")),
)
ITEMS |= {each.name: each for each in HOUSE_ITEMS}
_NAMES = Names("an item", ITEMS)
_NUMBERS = ("heals", "weapon", "armour", "thrown", "size", "price")


def item(written: object) -> Item:
    """A listed item, a TM, or one of your own with what it does in brackets.

    >>> item("oran berry").heals, item("tm surf").name, item("Big Stick (weapon 2; size 3)").weapon
    (20, 'TM Surf', 2)
    """
    if isinstance(written, Item):
        return written
    if not isinstance(written, str) or len(written) > LONGEST_QUERY:
        return ITEMS[_NAMES.find("item", written)]
    name, bracket, inside = written.strip().removesuffix(")").partition("(")
    changes = dict(map(_change, inside.split(";"))) if bracket else {}
    if taught := re.fullmatch(r"(?i)tm[\s:]+(\S.*)", name.strip()):
        return replace(ITEMS["TM"], name=f"TM {pokedex.move(taught[1]).name}", **changes)
    try:
        return replace(ITEMS[_NAMES.find("item", name)], **changes)
    except RulesError as error:
        if error.field != "item":
            raise
        if not changes:
            own = " For your own, say what it does: “Wand (weapon 2)”."
            raise RulesError("item", error.problem + own) from None
    return Item(name=name, food="heals" in changes, **changes)


def items_like(text: str) -> list[str]:
    return _NAMES.misspelt_as(text)


def _change(written: str) -> tuple[str, Any]:
    text = written.strip().casefold().replace("armor", "armour")
    if text == "dm":
        return "power", Power.DM
    if not (parts := re.fullmatch(rf"({'|'.join(_NUMBERS)})\s*\+?([0-9]{{1,9}})", text)):
        wanted = "heals, weapon, armour, thrown, size or price and a number, or DM"
        raise RulesError("item", f"must have {wanted} in its brackets, not {quoted(written)}.")
    return parts[1], int(parts[2])


@dataclass(frozen=True, kw_only=True)
class Bag(Checked):
    """A treasure bag, and what is in its owner's two hands."""

    size: int = BAG_SIZES["Middle"]
    items: Sequence[Item] = field(default=(), metadata=TALLY)
    hands: Sequence[Item] = field(default=(), metadata=TALLY)

    def __post_init__(self) -> None:
        self._whole(BAG_SIZE, "size")
        self._each("items", item)
        self._each("hands", item)
        if len(self.hands) > HANDS:
            raise RulesError("hands", "can hold two things: one in the left, and one in the right.")
        if self.room < 0:
            raise RulesError(
                "bag", f"is full: it has {self.size} slots, and that needs {self.size - self.room}."
            )

    @property
    def room(self) -> int:
        return self.size - sum(each.size for each in self.items)

    @property
    def everything(self) -> tuple[Item, ...]:
        return (*self.items, *self.hands)

    def add(self, thing: Item | str) -> Self:
        """What does not fit in the bag goes in a hand."""
        thing = item(thing)
        if thing.size <= self.room:
            return replace(self, items=(*self.items, thing))
        if len(self.hands) == HANDS:
            raise RulesError("bag", f"is full, and so are both hands. It has {self.size} slots.")
        return replace(self, hands=(*self.hands, thing))

    def remove(self, thing: Item | str) -> Self:
        thing = item(thing)
        if thing in self.items:
            return replace(self, items=without(self.items, thing))
        return replace(self, hands=without(self.hands, thing))

    def hold(self, thing: Item | str) -> Self:
        thing = item(thing)
        return replace(self, items=without(self.items, thing), hands=(*self.hands, thing))

    def stow(self, thing: Item | str) -> Self:
        thing = item(thing)
        return replace(self, hands=without(self.hands, thing), items=(*self.items, thing))


def without(things: Sequence[Item], thing: Item) -> tuple[Item, ...]:
    if thing not in things:
        raise RulesError("item", f"must be one that you have there, and {thing.name} is not.")
    place = things.index(thing)
    return (*things[:place], *things[place + 1 :])
