"""Items, and the bag and hands that hold them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from rules_lib import pokedex
from rules_lib.engine.parties.catalogue import BuiltIn, Catalogue, Figure, Numbers
from rules_lib.engine.parties.items import Item as Recipe
from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Type

from ..rulings import BOOK

MONEY = Limits(0, 10**9)
BAG_SIZE = Limits(1, 100)
BAG_SIZES = {"Tiny": 9, "Middle": 14, "Great": 18}
HANDS = 2
_LONGEST_WRITTEN = 200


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
    wields it rolls `type_weapon` D6s and adds Intelligence too. A made-up one is `like` a listed
    one, and may have a `note` for the shop's shelf.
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
    like: str = ""
    note: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        self._text("name")
        self._whole(MONEY, *["price"] * (self.price is not None))
        self._whole(Limits(0, 999), "heals", "armour", "thrown")
        self._whole(Limits(0, 20), "weapon", "type_weapon")
        self._whole(BAG_SIZE, "size")

    def __str__(self) -> str:
        """As `item` reads it."""
        plain = ITEMS.get(self.kind) or Item(name="?")
        changed = [f"like {self.like}"] * bool(self.like) + [
            "not sold" if (number := getattr(self, k)) is None else f"{k} {number}"
            for k in _NUMBERS
            if getattr(self, k) != getattr(plain, k)
        ]
        changed += ["DM"] * (self.power is Power.DM and self.kind not in ITEMS)
        return f"{self.name} ({'; '.join(changed)})" if changed else self.name

    @property
    def kind(self) -> str:
        """The name that the rules and the pictures know it by."""
        return self.like or self.name

    @property
    def label(self) -> str:
        """Enough to tell it from others on a button."""
        return self.name if self.like else str(self)

    @property
    def recipe(self) -> Recipe:
        """As a pack holds it."""
        plain = CATALOGUE.item(self.kind)
        usual = ITEMS[plain.name]
        return replace(
            plain,
            name=self.name,
            changes={k: n for k in _FIGURES if (n := getattr(self, k)) != getattr(usual, k)},
            price=None if self.price == usual.price else self.price,
            sold=self.price is not None or usual.price is None,
            text=self.note,
        )

    def changed(self, *, name: str | None = None, **changes: Any) -> "Item":
        """A new item, with its own `name`, and any other `price`, `sold`, `text` or numbers.

        >>> item("Oran Berry").changed(name="Sitrus Berry", heals=45).text
        'Eat it to heal up to 45 HP.'
        """
        return item(self.recipe.changed(name=name, **changes))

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
# Each number that may be changed, and how an item's text says it
_FIGURES = {
    "heals": ("HP that it heals", Limits(0, 999), "heal up to {} HP"),
    "weapon": ("D6s of damage", Limits(0, 20), "Strength + {}D6 damage"),
    "type_weapon": ("D6s for its own type", Limits(0, 20), "Strength + {}D6 + Int"),
    "armour": ("Armour", Limits(0, 999), "Armour +{}"),
    "thrown": ("Damage when thrown", Limits(0, 999), "for {} + Strength"),
    "size": ("Slots in the bag", BAG_SIZE, ""),
}
_NUMBERS = (*_FIGURES, "price")


def _built_in(thing: Item) -> BuiltIn:
    """Any food may be made to heal."""
    names = (k for k in _FIGURES if getattr(thing, k) or (k == "heals" and thing.food))
    return BuiltIn(thing.price, {Figure(k, *_FIGURES[k][:2]): getattr(thing, k) for k in names})


# A TM is known by the move in its name, so none can be made up.
_BUILT_IN = {name: _built_in(each) for name, each in ITEMS.items() if name != "TM"}


class _Catalogue(Catalogue):
    def built_in(self, rulings: object) -> Mapping[str, BuiltIn]:
        return _BUILT_IN

    def _check_name(self, name: str) -> None:
        super()._check_name(name)
        if re.match(r"(?i)tm\b", name):
            raise RulesError("name", "must be a new one: those that begin with TM teach a move.")

    def _does(self, like: str, numbers: Numbers) -> str:
        usual = ITEMS[like]
        text = usual.text
        for name, (_, _, words) in _FIGURES.items():
            text = text.replace(words.format(getattr(usual, name)), words.format(numbers.get(name)))
        if numbers.get("heals") and not usual.heals:
            text = f"{text.replace(' only ', ' ')} It heals up to {numbers['heals']} HP."
        return text + when(numbers["size"] > 1, f" It fills {numbers['size']} slots.")


CATALOGUE = _Catalogue("mystery-dungeon", BOOK)


def _made_from(recipe: Recipe) -> Item:
    recipe = CATALOGUE.checked(recipe)
    numbers: dict[str, Any] = dict(recipe.changes)
    return replace(
        ITEMS[recipe.like],
        name=recipe.name,
        like=recipe.like,
        price=CATALOGUE.price(recipe, BOOK),
        text=CATALOGUE.does(replace(recipe, text=""), BOOK),
        note=recipe.text,
        **numbers,
    )


def item(written: object) -> Item:
    """A listed item, a TM, or one of your own with what it does in brackets.

    >>> item("oran berry").heals, item("tm surf").name, item("Big Stick (weapon 2; size 3)").weapon
    (20, 'TM Surf', 2)
    """
    if isinstance(written, Item):
        return written
    if isinstance(written, Recipe):
        return ITEMS[written.name] if written.name in ITEMS else _made_from(written)
    if not isinstance(written, str) or len(written) > _LONGEST_WRITTEN:
        return ITEMS[_NAMES.find("item", written)]
    name, bracket, inside = written.strip().removesuffix(")").partition("(")
    changes = dict(map(_change, inside.split(";"))) if bracket else {}
    if like := changes.pop("like", ""):
        sold = changes.get("price", 1) is not None
        return item(CATALOGUE.item(like).changed(name=name, sold=sold, **changes))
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
    if text == "not sold":
        return "price", None
    if text.startswith("like "):
        return "like", written.strip()[len("like ") :]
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
