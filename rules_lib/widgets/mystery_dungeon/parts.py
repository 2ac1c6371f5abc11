"""The controls for an explorer's sheet and a foe's, and the characters that they describe."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Explorer, Fighter, item, ready_made
from rules_lib.mystery_dungeon.rules.items import BAG_SIZE, BAG_SIZES, MONEY
from rules_lib.mystery_dungeon.rules.moves import DAMAGE_DICE, MOST_MOVES
from rules_lib.mystery_dungeon.rules.points import ATTRIBUTES, COMBAT_STATS, label
from rules_lib.mystery_dungeon.rules.skills import HOUSE_SKILLS, skill
from rules_lib.mystery_dungeon.sheets.explorer import (
    EARNED,
    LEVEL,
    SCORE,
    SPECIES_BONUS,
    STAGE,
    TOTALS,
)
from rules_lib.mystery_dungeon.sheets.fighter import FIGURE, FIGURES, HP, XP
from rules_lib.mystery_dungeon.sheets.records import (
    FIRST_MONEY,
    effect_or_none,
)
from rules_lib.pokedex import Category
from rules_lib.pokedex.records import picked

from ..kit.buttons import chip
from ..kit.composites import CharacterSheet, Record, Rows
from ..kit.controls import (
    Control,
    Errors,
    Group,
    Layout,
    MaybeNumber,
    Name,
    Number,
    Scope,
    Select,
    Several,
    Text,
    Toggle,
)
from ..kit.layouts import without
from ..kit.picker import TYPE_CONTROLS, TYPES, SpeciesPicker
from .pickers import ListPicker

GAME = GAMES["mystery-dungeon"]
FORMULAS = tuple(f"{name}_formula" for name in TOTALS)
DICE = MaybeNumber("damage_dice", "Damage dice", None, DAMAGE_DICE, hint="Blank uses its power.")


MOVE = (
    Name("name", "Move", "Tackle"),
    Group(
        "Edit this move",
        (
            DICE,
            Select("type", "Type", None, {None: "Its own"} | TYPES),
            Select("category", "Kind", None, {None: "Its own"} | {c: c.title() for c in Category}),
            Several(
                "effects",
                "Effects",
                [],
                tidy=effect_or_none,
                hint="Such as “Contact, Poison 50%”, or “none”. Blank uses our suggestions.",
            ),
            Toggle("ginseng", "It has had Ginseng", False),
        ),
        folded=True,
    ),
)
# One row too many, so that the rule itself can say why a fifth move is refused.
_MOVES = Rows("moves", "move", [], MOVE, limits=Limits(0, MOST_MOVES + 1))
_LINKS = Several("links", "Linked moves", [], hint="Such as “Tackle + Bubble”.")
_ITEMS = ListPicker("items", "In the bag", [], tidy=item)
_HANDS = ListPicker("hands", "In its hands", [], tidy=item)


def _each(name: str, keys: Sequence[str], limits: Limits, *defaults: int) -> Record:
    pairs = zip(keys, defaults or [0] * len(keys), strict=True)
    return Record(name, label(name), {}, [Number(key, label(key), n, limits) for key, n in pairs])


def _line(name: str, title: str, default: str = "") -> Text:
    return Text(name, title, default, longest=LONGEST_NAME)


def _step(title: str, *controls: Control) -> Group:
    return Group(title, controls, folded=True)


EXPLORER_STEPS = (
    SpeciesPicker("species", "Species", "Squirtle"),
    Number("level", "Level", 5, LEVEL),
    _step(
        "Who are you?",
        _line("name", "Name"),
        _line("player", "Player"),
        _line("sex", "Sex"),
        _line("job", "Job", "Explorer"),
        _line("attitude", "Attitude"),
    ),
    _step(
        "Attributes: 0 to 5, once each", _each("attributes", ATTRIBUTES, SCORE, 5, 4, 3, 2, 1, 0)
    ),
    _step("Species bonus and trades", _each("species_bonus", ATTRIBUTES, SPECIES_BONUS)),
    _step("Level points: twice your level", _each("level_points", COMBAT_STATS, EARNED)),
    _step("Moves: up to four", _MOVES, _LINKS),
    _step(
        "Bag and money",
        Number("bag_size", "Bag size", BAG_SIZES["Middle"], BAG_SIZE, BAG_SIZES),
        _ITEMS,
        _HANDS,
        Number("money", "Money", FIRST_MONEY, MONEY),
    ),
    _step(
        "Qualities and defects",
        Several("qualities", "Qualities", [], offers=["Brave", "Kind", "Clever"]),
        Several("defects", "Defects", [], offers=["Greedy", "Timid", "Lazy"]),
    ),
    _step(
        "Skills: Intelligence + 5",
        Several(
            "skills",
            "Skills",
            [],
            tidy=skill,
            offers=list(HOUSE_SKILLS),
            hint="“Search +2” spends two. For your own, write “Cooking (Dex + Int)”.",
        ),
    ),
    _step(
        "Type your own totals",
        Record(
            "totals",
            "Totals",
            {},
            [MaybeNumber(n, label(n), None, Limits(-100, 999)) for n in TOTALS],
        ),
    ),
    _step(
        "Gained in play",
        Number("xp", "Experience", 0, XP),
        Number("story_points", "Story points", 0, XP),
        Number("skills_bought", "Skills bought", 0, XP),
        MaybeNumber("stage", "Evolution stage", None, STAGE),
        Toggle("refused_evolution", "It refused to evolve", False),
        Several("offered", "Moves on offer", [], tidy=lambda name: pokedex.move(name).name),
    ),
    _step(
        "Left in town",
        Number("banked", "In the bank", 0, MONEY),
        ListPicker("stored", "In the storeroom", [], tidy=item),
    ),
    _step("Attributes bought with story points", _each("trained", ATTRIBUTES, EARNED)),
    _step("Stats gained from gummis", _each("gains", COMBAT_STATS, EARNED)),
)
_FOR_FIGHTS = without(EXPLORER_STEPS, "offered")


@dataclass(frozen=True)
class ExplorerSheet(CharacterSheet):
    layout: Layout = EXPLORER_STEPS
    character: str = "explorer"

    _kind = GAME.kinds["explorer"]

    def _ready_made(self) -> Mapping[str, Explorer]:
        return ready_made.explorers()

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if path != ["quick"]:
            return super().edit(draft, path, entry)
        with suppress(RulesError):  # the species or the level then has its own sentence
            species = picked(self.parts["species"].read(draft["species"]))
            quick = self.read(Explorer.quick(species, level=draft["level"]))
            made = (
                "attributes",
                "species_bonus",
                "level_points",
                "moves",
                "links",
                "skills",
                "stage",
            )
            return draft | {name: quick[name] for name in made}
        return draft

    def _inside(self, panel: Scope, shown: object, errors: Errors) -> Html:
        fill = chip(f"{self.name}/quick", "yes", "Choose points, moves and skills for me")
        return join(super()._inside(panel, shown, errors), tag("div", fill))


@dataclass(frozen=True)
class FightingSheet(ExplorerSheet):
    """A fight has no use for the moves on offer, and its links have never held them."""

    layout: Layout = _FOR_FIGHTS


_MAIN_FIGURES = ("attack", "defense", "special_defense", "initiative", "strength")
_MAIN = (
    Number("hp", "HP", 12, HP),
    *(Number(name, label(name), 0, FIGURE) for name in _MAIN_FIGURES),
    Number("xp", "Worth in XP", 10, XP),
)
_OTHERS = [Number(name, label(name), 0, FIGURE) for name in FIGURES if name not in _MAIN_FIGURES]
FOE_STEPS = (
    Group("Who is it?", [Name("name", "Name", "Foe"), *TYPE_CONTROLS]),
    Group("Its main figures", _MAIN),
    _step("Its moves", _MOVES, _LINKS),
    _step("Other figures", *_OTHERS),
    _step("Its items", _ITEMS, _HANDS),
)


@dataclass(frozen=True)
class FoeSheet(CharacterSheet):
    layout: Layout = FOE_STEPS
    character: str = "foe"

    _kind = GAME.kinds["foe"]

    def _ready_made(self) -> Mapping[str, Fighter]:
        return ready_made.foes()
