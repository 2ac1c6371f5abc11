"""Tokens and small pictures. Each is decoration beside a name, and hidden from screen readers.

The HTML only names its picture, and the page finds the outline (see front/pictures.js).
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from zlib import crc32

from rules_lib import pokedex
from rules_lib.engine.parties.photos import check_picture, is_photo
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.pokedex import Species, Type
from rules_lib.pokedex.creatures import mentioned

from ..pictures.catalogue import all_icons, by_word, emblem_of, matched, sections, species_icons

# A colour is known by the type that wears it. White shows at 3 to 1 or better on every one.
_PAINTS = {
    "normal": ("Grey", "#807f74"),
    "fire": ("Orange", "#dd5a20"),
    "water": ("Blue", "#3379d8"),
    "electric": ("Gold", "#b88a00"),
    "grass": ("Green", "#3f9437"),
    "ice": ("Turquoise", "#1f9cb0"),
    "fighting": ("Red", "#bb3230"),
    "poison": ("Purple", "#9242b4"),
    "ground": ("Brown", "#a2672f"),
    "flying": ("Sky blue", "#6c8dd5"),
    "psychic": ("Rose", "#de437c"),
    "bug": ("Olive", "#7d9219"),
    "rock": ("Sand", "#968444"),
    "ghost": ("Plum", "#624a8e"),
    "dragon": ("Indigo", "#4f52cf"),
    "dark": ("Charcoal", "#514541"),
    "steel": ("Slate", "#5f8497"),
    "fairy": ("Pink", "#cf68b8"),
}
COLOURS = {colour: label for colour, (label, _) in _PAINTS.items()}
SIZES = ("tiny", "small", "medium", "large")
_STAGES = Limits(0, 2)
_ANYONES = 16  # the first of the people in things.txt suit any name
_PEOPLES_COLOURS = ("fighting", "water", "grass", "poison", "fire", "ice", "psychic", "dragon")


@dataclass(frozen=True)
class Look(Checked):
    """`colours` are one or two of `COLOURS`. `stage` counts evolutions, and each is a pip.

    `mark` is a small second icon. A `photo` is the reader's own, and is drawn in place of both.
    """

    icon: str
    colours: Sequence[str] = ("normal",)
    stage: int = 0
    mark: str = ""
    photo: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.icon, str) or self.icon not in all_icons():
            raise RulesError("icon", f"must be one of the pictures, not {quoted(self.icon)}.")
        self._each("colours", _colour)
        if len(self.colours) not in (1, 2):
            raise RulesError("colours", "must be one or two colours.")
        self._whole(_STAGES, "stage")
        if self.mark not in ("", *_marks().values()):
            raise RulesError("mark", f"must be one of the marks, not {quoted(self.mark)}.")
        if self.photo and not is_photo(check_picture(self.photo)):
            raise RulesError("photo", f"must be a photo, not {quoted(self.photo)}.")

    def chosen(self, icon: str | None = None, colour: str | None = None) -> "Look":
        """With a reader's choices, which are checked. An empty one changes nothing.

        >>> look_of("Ivysaur").chosen("bat", "fairy")
        Look(icon='bat', colours=('fairy',), stage=1, mark='', photo='')
        """
        look = replace(self, colours=[colour]) if colour else self
        if not icon:
            return look
        if isinstance(icon, str) and is_photo(icon):
            return replace(look, photo=icon)
        if not (isinstance(icon, str) and (icon in creature_icons() or icon in people_icons())):
            raise RulesError("icon", f"must be a creature or a person, not {quoted(icon)}.")
        return Look(icon, look.colours, look.stage)


@cache
def _marks() -> dict[str, str]:
    return by_word("types") | by_word("marks")


def _colour(colour: object) -> str:
    if not isinstance(colour, str) or colour not in COLOURS:
        wanted = listed([repr(each) for each in COLOURS], "or")
        raise RulesError("colour", f"must be {wanted}, not {quoted(colour)}.")
    return str(colour)


@cache
def creature_icons() -> dict[str, str]:
    """Those that a reader may choose for a Pokémon, each with its label."""
    others = (icon for section in ("made-up", "spare") for icon, _ in sections()[section])
    icons = (*species_icons(), *others)
    return {each: re.sub(r"-?\d$", "", each).replace("-", " ").capitalize() for each in icons}


@cache
def people_icons() -> dict[str, str]:
    """Those that a reader may choose for a trainer, each with its label."""
    return {icon: words[0].capitalize() for icon, words in sections()["people"]}


@cache
def anyones_icons() -> dict[str, str]:
    """The few of `people_icons` that a trainer may start with."""
    return dict(list(people_icons().items())[:_ANYONES])


def _made_up_look(species: Species, colours: Sequence[str]) -> Look:
    """It is told from the one that it is like by its own colours, and its type's mark."""
    if not species.like:
        return Look(by_word("made-up")[colours[0]], colours)
    return replace(look_of(species.original, colours), mark=_marks()[colours[0]])


def look_of(who: Species | str, types: Iterable[Type | str] = ()) -> Look:
    """Any `types` replace a species' own. A name with no species in it and no types is a person.

    >>> look_of("Zubat 2").icon, look_of("Mudkit", ["ground"]).icon, look_of("Hiker Bo").icon
    ('bat', 'mole', 'hiking')
    """
    colours = [each for each in map(str.lower, types) if each in COLOURS][:2]
    if isinstance(who, Species):
        colours = colours or list(who.types)
        return _made_up_look(who, colours) if who.id else look_of(who.name, colours)
    if found := mentioned(who) or mentioned(who.title()):
        if (species := found[-1]).id:
            return look_of(species, colours)
        parent = species.evolves_from
        stage = 1 + bool(parent.evolves_from) if parent else 0
        (shape, mark), colours = emblem_of(species), colours or list(species.types)
        if (
            mark not in species.types
            and mark in pokedex.species(species.number or species.name).types
        ):
            mark = species.types[0]  # an Alolan Vulpix has no flame
        return Look(shape, colours, stage, _marks()[mark] if mark else "")
    return Look(by_word("made-up")[colours[0]], colours) if colours else person_look(who)


@cache
def _cast() -> dict[str, Look]:
    rows = sections()["cast"]
    return {name: Look(icon, [colour]) for icon, (colour, *names) in rows for name in names}


def cast_in(text: str) -> list[Look]:
    """The journeys' characters that it names, in order and once each.

    >>> [each.icon for each in cast_in("Percy waves to Mrs Bap. “Dotty!” says Percy.")]
    ['medallist', 'cook']
    """
    names = "|".join(sorted(_cast(), key=len, reverse=True))
    return list(dict.fromkeys(_cast()[each] for each in re.findall(rf"\b(?:{names})\b", text)))


def person_look(name: str) -> Look:
    """For someone who is surely a person, even one called Abra. The name picks the look."""
    if name in _cast() and name.casefold() not in by_word("ready-made"):
        return _cast()[name]
    colour = _PEOPLES_COLOURS[sum(map(ord, name)) % len(_PEOPLES_COLOURS)]
    named = matched("people", name) or by_word("ready-made").get(name.casefold())
    return Look(named or list(anyones_icons())[crc32(ascii(name).encode()) % _ANYONES], [colour])


def token(look: Look, size: str = "medium") -> Html:
    """The sizes are 24, 36, 56 and 88 px across. CSS may set any other, as `--token`."""
    if size not in SIZES:
        raise RulesError("size", f"must be {listed(list(SIZES), 'or')}, not {quoted(size)}.")
    paint = ";".join(f"--{n}:{_PAINTS[c][1]}" for n, c in zip("ab", look.colours, strict=False))
    shape = {"data_picture": None if look.photo else look.icon, "data_stage": look.stage or None}
    mark = when(look.mark, tag("span.rules-token-mark", data_picture=look.mark))
    inside = tag("img", src=look.photo, alt="") if look.photo else mark
    disc = f"span.rules-token rules-token-{size}"
    return tag(disc, inside, **shape, style=paint, aria_hidden=True)


def icon(name: str) -> Html:
    """A plain picture in the text's colour. It must be listed in pictures/."""
    return tag("span.rules-icon", data_picture=Look(name).icon, aria_hidden=True)


def item_icon(name: str, kind: str = "item") -> Html:
    """For a name that says nothing, `kind` may: "weapon", "armour", "food", "potion" and so on."""
    name = "TM" if re.match(r"(?i)\s*tm\b", name) else name  # its move may sound like a thing
    return icon(matched("items", name) or matched("items", kind) or by_word("items")["item"])


def status_icon(word: str) -> Html:
    """For a status or a note on a fighter, such as "asleep (2 turns)" or "Speed −1"."""
    sign = "raised" if "+" in word else "lowered" if "−" in word else "status"
    return icon(matched("statuses", word) or by_word("statuses")[sign])


def type_token(type: Type | str) -> Html:
    """A type's icon on its own colour."""
    return token(Look(by_word("types")[type.lower()], [type.lower()]), "small")
