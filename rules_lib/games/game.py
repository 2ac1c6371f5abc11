"""A game as one value, which carries all that the shared code needs of it."""

# Each `Part` is a descriptor, and no shared default.
# ruff: noqa: RUF009

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError, quoted

from .parts import Part

if TYPE_CHECKING:
    from rules_lib.balance.contenders import Contenders
    from rules_lib.engine.adventures.guide import Guide
    from rules_lib.engine.fights.fight import Fight
    from rules_lib.engine.journeys.stories import Stories
    from rules_lib.engine.parties.bestiary import Bestiary
    from rules_lib.engine.parties.catalogue import Catalogue
    from rules_lib.engine.parties.members import Member
    from rules_lib.engine.parties.party import Party
    from rules_lib.engine.parties.sheets import SheetKind
    from rules_lib.engine.text.html import Html
    from rules_lib.learn.drill import Drill
    from rules_lib.learn.example import Example
    from rules_lib.learn.lesson import Lesson
    from rules_lib.pokedex import Species
    from rules_lib.pokedex.teams.sets import TeamImporter

    class Cards(Protocol):
        """Cards to print. `printed` gives one member's, as HTML."""

        def ready_sheets(self) -> Sequence[object]: ...
        def sheet_for(self, species: Species, rulings: Switches, /) -> object: ...
        def printed(self, party: Party[Any], member: Member[object], /) -> Html: ...

    class BlankSheet(Protocol):
        """The boxes for numbers, by group, and the lines to write on."""

        BOXES: Mapping[str, Sequence[str]]
        LINES: Sequence[str]


SLUG = re.compile("[a-z][a-z0-9-]{0,39}")
_COLOUR = re.compile("#([0-9a-fA-F]{3}){1,2}")


class Colours(NamedTuple):
    """Colours such as "#a0123f", each for light and dark pages."""

    accent: tuple[str, str]
    soft: tuple[str, str]


@dataclass(frozen=True, eq=False)
class Topic:
    """What a panel is about. `slug` names its folder of pages, its colour and its stored keys."""

    slug: str
    name: str

    @property
    def rulings(self) -> type[Switches]:
        return Switches


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Topic):
    """Only `slug` and `name` are needed. The book leaves a game out of whatever it has no part for.

    Reading a part that it lacks raises RulesError, so ask `has` first.
    """

    # How the book shows it
    colours: Colours | None = None
    cover: Sequence[str] = ()  # up to three pictures, with the largest in the middle
    pitch: str = ""
    suits: str = ""  # who it is for
    nicknames: Sequence[str] = ()  # for the search
    terms: Mapping[str, str] = field(default_factory=dict)  # a pattern for each glossary entry
    fixed_attacks: bool = False  # whether its attacks' names are terms, and never a player's own

    # Its rules
    package: str = ""  # holds the classes that it saves, `shapes.json` and any `links.json`
    rulings: Part[type[Switches]] = Part(Switches)
    kinds: Part[Mapping[str, SheetKind]] = Part()  # of sheet, by their stored names
    party: Part[type[Party[Any]]] = Part()
    fights: Part[Mapping[str, type[Fight[Any, Switches]]]] = Part()  # by their stored names
    bestiary: Part[Bestiary[object]] = Part()
    items: Part[Catalogue] = Part()  # those that others can be made up from
    contenders: Part[Contenders] = Part()  # what "Is it balanced?" ranks
    guide: Part[Guide[Any]] = Part()
    stories: Part[Stories] = Part()  # its journey
    team_importer: Part[TeamImporter[Any]] = Part()

    # Teaching it
    lesson: Part[Lesson] = Part()
    example: Part[Example] = Part()
    roll_line: str = ""  # with no fights, a pattern for a roll in its journal shows real play
    drills: Part[Mapping[str, Drill]] = Part()
    drill_rules: Part[Mapping[str, tuple[str, str]]] = Part()  # each drill's rule, and its page

    # Its widgets. Their types belong to a higher layer.
    table: Part[Any] = Part()  # a `Host`
    panels: Part[ModuleType] = Part()
    # The page and title of each panel that keeps its work, by its id less the game's slug
    homes: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    cards: Part[Cards] = Part()
    blank_sheet: Part[BlankSheet] = Part()
    summary: Part[Callable[[Any], Sequence[Html]]] = Part()  # from rulings to blocks of HTML

    def __post_init__(self) -> None:
        if not isinstance(self.slug, str) or not SLUG.fullmatch(self.slug):
            wanted = "up to 40 small letters, digits and hyphens, with a letter first"
            raise RulesError("slug", f"must be {wanted}, not {quoted(self.slug)}.")
        for pair in self.colours or ():
            if len(pair) != 2 or not all(_COLOUR.fullmatch(str(each)) for each in pair):
                wanted = 'pairs such as ("#a0123f", "#ffa3bd")'
                raise RulesError("colours", f"must be {wanted}, not {quoted(pair)}.")
        for part, needs in _NEEDS.items():
            if self.has(part) and (lacking := [each for each in needs if not self.has(each)]):
                raise RulesError(part, f"needs the game's {lacking[0]} too.")

    def has(self, part: str) -> bool:
        """Whether it was given that part. Nothing is loaded."""
        return bool(vars(self)[part])

    def __repr__(self) -> str:
        return f"Game({self.slug!r}, {self.name!r})"


_NEEDS = {
    "party": ("kinds", "package"),
    "stories": ("guide",),
    "drills": ("drill_rules",),
    "bestiary": ("fights",),
    "team_importer": ("bestiary",),
    **dict.fromkeys(("fights", "guide", "table", "cards"), ("party",)),
}
