"""The questions to ask about a made-up thing, and the thing that their answers make."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_lib.engine.parties.catalogue import Figure
from rules_lib.engine.parties.items import LONGEST_TEXT, PRICE, Item
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.games import GAMES
from rules_lib.play.form import Inputs
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex import Category, Move, Species, Stat, move
from rules_lib.pokedex.changing import (
    LEVEL,
    MOST_EVOLUTIONS,
    MOST_LEARNT,
    MOVE_LEVEL,
    evolution_items,
)
from rules_lib.pokedex.made_up import all_made_up
from rules_lib.pokedex.moves import STATUSES
from rules_lib.pokedex.packs import Thing
from rules_lib.pokedex.records import picked, species_record, types_in, types_record
from rules_lib.pokedex.stats import AMOUNT, BASE_STAT

from ..kit.composites import Rows
from ..kit.controls import (
    Choice,
    Control,
    Group,
    Layout,
    MaybeNumber,
    Name,
    Number,
    Paragraphs,
    Select,
    Several,
    Text,
    Toggle,
)
from ..kit.picker import TYPE_CONTROLS, TYPES, SpeciesPicker

_NAME = Name("name", "Its name", "Mine")
_KINDS = {
    Category.PHYSICAL: "Physical",
    Category.SPECIAL: "Special",
    Category.STATUS: "No damage",
}
_LEARNT = re.compile(r"(?:level\s*)?([0-9]{1,9})[\s:.,-]+(.+)", re.IGNORECASE)


class ThingForm(ABC):
    """`first` is the thing as it was when the form was opened."""

    layout: Layout

    @abstractmethod
    def answers(self) -> Inputs: ...

    @abstractmethod
    def made(self, answers: Inputs) -> Thing:
        """Raises RulesError."""


@dataclass(frozen=True)
class _Learnset(Paragraphs):
    """A move to a line, after its level. Its value is a list of those pairs."""

    def read(self, entry: object) -> list[list[Any]]:
        if isinstance(entry, list):
            return entry
        lines = filter(None, map(str.strip, super().read(entry).splitlines()))
        return [self._pair(line) for line in lines]

    def _pair(self, line: str) -> list[Any]:
        level, name = found.groups() if (found := _LEARNT.fullmatch(line)) else ("1", line)
        try:
            return [MOVE_LEVEL.check("level", int(level)), move(name).name]
        except RulesError as error:
            raise RulesError(self.name, f"has a fault in {quoted(line)}: the {error}") from None

    def _inner(self, shown: Any, attributes: Any) -> Any:
        is_read = isinstance(shown, list)
        text = "\n".join(f"{level} {name}" for level, name in shown) if is_read else shown
        return super()._inner(text, attributes)


def _how(prefix: str = "") -> list[Control]:
    items = {each: each for each in evolution_items()}
    return [
        MaybeNumber(f"{prefix}level", "At level", None, LEVEL),
        Select(f"{prefix}item", "With an item", None, {None: "None"} | items),
    ]


class SpeciesForm(ThingForm):
    def __init__(self, first: Species) -> None:
        self._first = first
        self.layout = (
            _NAME,
            *TYPE_CONTROLS,
            Several(
                "extra",
                "Extra moves",
                [],
                hint="It knows these from the start. Put commas between them.",
                tidy=lambda name: move(name).name,
                offers=[each.name for each in all_made_up("moves", copies=False).values()],
            ),
            Group(
                "Base stats: 50 is ordinary, and 100 is great",
                [Number(each.value, each.label, 50, BASE_STAT) for each in Stat],
            ),
            Group(
                "What it evolves into",
                [
                    Rows(
                        "evolutions",
                        "later form",
                        [],
                        [SpeciesPicker("into", "Into", "", optional=True, plain=True), *_how()],
                        limits=Limits(0, MOST_EVOLUTIONS),
                    )
                ],
                folded=True,
            ),
            Group(
                "What evolves into it",
                [SpeciesPicker("young", "From", "", optional=True, plain=True), *_how("young_")],
                folded=True,
            ),
            Group(
                "Moves that it learns as it grows",
                [
                    _Learnset(
                        "learnt",
                        "Its list of moves",
                        [],
                        hint="One to a line, with its level first.",
                        longest=MOST_LEARNT * 50,
                    )
                ],
                folded=True,
            ),
        )

    def answers(self) -> Inputs:
        first, usual = self._first, self._first.original.learnt_by()
        pairs = list(zip(first.move_levels, first.moves, strict=True))
        extra = [each for level, each in pairs if level == 1 and each not in usual]
        young, level, item = first.origin or ("", None, None)
        return {
            "name": first.name,
            **types_record(first.types),
            **vars(first.base_stats),
            "extra": [each.name for each in extra],
            "learnt": [[n, each.name] for n, each in pairs if n != 1 or each not in extra],
            "evolutions": [
                {"into": species_record(first.relative(into)), "level": n, "item": by}
                for into, n, by in first.evolutions
            ],
            "young": young,
            "young_level": level,
            "young_item": item,
        }

    def made(self, answers: Inputs) -> Species:
        ways = (row for row in answers["evolutions"] if row["into"])
        young = answers["young"] and picked(answers["young"])
        return self._first.changed(
            name=answers["name"],
            id=self._first.id,
            types=list(dict.fromkeys(types_in(answers))),
            moves=[*((1, each) for each in dict.fromkeys(answers["extra"])), *answers["learnt"]],
            evolutions=[(picked(row["into"]), row["level"], row["item"]) for row in ways],
            evolves_from=young and (young, answers["young_level"], answers["young_item"]),
            **{each.value: answers[each] for each in Stat},
        )


class MoveForm(ThingForm):
    layout = (
        _NAME,
        Select("type", "Type", None, {**TYPES, None: "None"}),
        Choice("category", "Kind", Category.PHYSICAL, _KINDS),
        MaybeNumber("power", "Power", None, AMOUNT, presets={"Weak": 40, "Good": 70, "Huge": 120}),
        Select(
            "status", "It can cause", None, {None: "Nothing"} | {s: s.title() for s in STATUSES}
        ),
        Toggle("contact", "It touches the foe", False),
    )

    def __init__(self, first: Move) -> None:
        self._first = first

    def answers(self) -> Inputs:
        parts = (each.name for each in self.layout)
        return {name: getattr(self._first, name) for name in parts}

    def made(self, answers: Inputs) -> Move:
        return self._first.changed(id=self._first.id, **answers)


class ItemForm(ThingForm):
    """A number that is left alone goes on following the table's rulings."""

    def __init__(self, first: Item, workspace: Workspace) -> None:
        game = GAMES[first.game]
        self._first, self._items, self._rulings = first, game.items, workspace.store(game).rulings
        self._plain = replace(first, changes={})
        built_in = self._items.built_in(self._rulings)[first.like]
        self._figures: Sequence[Figure] = list(built_in.figures)
        usual = f"Left empty, it costs {built_in.price}." if built_in.price else ""
        self.layout = (
            _NAME,
            *map(self._control, self._figures),
            MaybeNumber("price", "Price", None, PRICE, hint=usual),
            Toggle("sold", "Shops may sell it", True),
            Text("text", "A few words about it", "", longest=LONGEST_TEXT),
        )

    def _numbers(self, **changes: int) -> dict[str, int]:
        return self._items.numbers(replace(self._plain, changes=changes), self._rulings)

    def _control(self, figure: Figure) -> Control:
        name, label, usual = figure.name, figure.label, self._numbers()
        if figure.limits:
            return Number(name, label, figure.limits.low, figure.limits)
        if not figure.dice:
            return Toggle(name, label, False)
        # One die may bring another along, as a ball's does its die in the dark.
        tried = (self._numbers(**{name: die}).items() for die in figure.dice)
        along = {key for each in tried for key, n in each if key != name and n != usual[key]}
        return Choice(
            name,
            label,
            figure.dice[0],
            {die: f"d{die}" for die in figure.dice},
            implies=lambda die: {key: self._numbers(**{name: die})[key] for key in along},
        )

    def answers(self) -> Inputs:
        own = {name: getattr(self._first, name) for name in ("name", "price", "sold", "text")}
        return own | self._items.numbers(self._first, self._rulings)

    def made(self, answers: Inputs) -> Item:
        changes: dict[str, int] = {}
        for name in (each.name for each in self._figures):
            if self._numbers(**changes)[name] != answers[name]:
                changes[name] = answers[name]
        own = {name: answers[name] for name in ("name", "price", "sold", "text")}
        return self._items.checked(replace(self._first, changes=changes, **own))


def form_for(thing: Thing, workspace: Workspace) -> ThingForm:
    if isinstance(thing, Item):
        return ItemForm(thing, workspace)
    return SpeciesForm(thing) if isinstance(thing, Species) else MoveForm(thing)
