"""The controls for an explorer's sheet and a foe's, and the characters that they describe."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Bag, Explorer, Fighter, Move, Rulings, item, ready_made
from rules_lib.mystery_dungeon.rules.effects import effect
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
from rules_lib.pokedex import Category

from ..kit.composites import CharacterSheet, Record, Rows
from ..kit.controls import (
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
    chip,
)
from ..kit.picker import TYPE_CONTROLS, TYPES, SpeciesPicker, picked, types_in

GAME = GAMES["mystery-dungeon"]
FORMULAS = tuple(f"{name}_formula" for name in TOTALS)
DICE = MaybeNumber("damage_dice", "Damage dice", None, DAMAGE_DICE, hint="Blank uses its power.")
_NONE = "none"


def _effect_or_none(written: str) -> object:
    return _NONE if written.strip().casefold() == _NONE else effect(written)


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
                tidy=_effect_or_none,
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
_ITEMS = Several("items", "In the bag", [], tidy=item, offers=["Oran Berry", "Graveler"])
_HANDS = Several("hands", "In its hands", [], tidy=item, offers=["Stick"])


def move_from(row: Mapping[str, Any], rulings: Rulings) -> Move:
    """A move from the Pokédex with any edits, or a new one once it has a type and a kind."""
    edits = {name: row[name] for name in ("type", "category") if row[name]}
    try:
        source = replace(pokedex.move(row["name"]), **edits)
    except RulesError as error:
        if len(edits) < 2:
            hint = " To make one up, give it a type and a kind."
            raise RulesError("move", error.problem + hint) from None
        source = pokedex.Move(name=row["name"], **edits)
    if source.category is Category.STATUS:
        source = replace(source, power=None)
    effects = [each for each in row["effects"] if each != _NONE] if row["effects"] else None
    move = Move.converted(source, damage_dice=row["damage_dice"], effects=effects, rulings=rulings)
    return replace(move, ginseng=row["ginseng"])


def _move_row(move: Move) -> dict[str, Any]:
    row = {"name": move.name, "ginseng": move.ginseng}
    with suppress(RulesError):
        if replace(Move.converted(move.name), ginseng=move.ginseng) == move:
            return row
    effects = [str(each) for each in move.effects] or [_NONE]
    return row | {
        "damage_dice": move.damage_dice,
        "type": move.type,
        "category": move.category,
        "effects": effects,
    }


def _each(name: str, keys: Sequence[str], limits: Limits, *defaults: int) -> Record:
    pairs = zip(keys, defaults or [0] * len(keys), strict=True)
    return Record(name, label(name), {}, [Number(key, label(key), n, limits) for key, n in pairs])


def _line(name: str, title: str, default: str = "") -> Text:
    return Text(name, title, default, longest=LONGEST_NAME)


def _step(title: str, *controls: Any) -> Group:
    return Group(title, controls, folded=True)


_EXPLORER = (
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
        Number("money", "Money", 500, MONEY),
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
        Number("banked", "In the bank", 0, MONEY),
        MaybeNumber("stage", "Evolution stage", None, STAGE),
        Toggle("refused_evolution", "It refused to evolve", False),
        Several("stored", "In the storeroom", [], tidy=item),
        _each("trained", ATTRIBUTES, EARNED),
        _each("gains", COMBAT_STATS, EARNED),
    ),
)


def _carried(sheet: Explorer | Fighter) -> dict[str, Any]:
    return {
        "moves": [_move_row(move) for move in sheet.moves],
        "links": [" + ".join(link) for link in sheet.links],
        "items": sheet.bag.items,
        "hands": sheet.bag.hands,
    }


def _carrying(record: Mapping[str, Any], rulings: Rulings) -> dict[str, Any]:
    sheet = dict(record)
    size = sheet.pop("bag_size", BAG_SIZE.high)
    bag = Bag(size=size, items=sheet.pop("items"), hands=sheet.pop("hands"))
    return sheet | {"bag": bag, "moves": [move_from(row, rulings) for row in record["moves"]]}


def explorer_from(record: Mapping[str, Any], rulings: Rulings) -> Explorer:
    totals = {name: total for name, total in record["totals"].items() if total is not None}
    changed: dict[str, Any] = {
        "species": picked(record["species"]),
        "totals": totals,
        "rulings": rulings,
    }
    return Explorer(**_carrying(record, rulings) | changed)


@dataclass(frozen=True)
class ExplorerSheet(CharacterSheet):
    layout: Layout = _EXPLORER
    character: str = "explorer"

    _kind = Explorer

    def _ready_made(self) -> Mapping[str, Any]:
        return ready_made.explorers()

    def _as_record(self, character: Any) -> dict[str, Any]:
        record: dict[str, Any] = {k: v for k, v in vars(character).items() if k in self.parts}
        return record | _carried(character) | {"bag_size": character.bag.size}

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

    def _inside(self, panel: Scope, shown: Any, errors: Errors) -> str:
        fill = chip(f"{self.name}/quick", "yes", "Choose points, moves and skills for me")
        return f"{super()._inside(panel, shown, errors)}<div>{fill}</div>"


_MAIN_FIGURES = ("attack", "defense", "special_defense", "initiative", "strength")
_FOE: Layout = (
    Name("name", "Name", "Foe"),
    *TYPE_CONTROLS,
    Number("hp", "HP", 12, HP),
    *(Number(name, label(name), 0, FIGURE) for name in _MAIN_FIGURES),
    Number("xp", "Worth in XP", 10, XP),
    _step("Its moves", _MOVES, _LINKS),
    _step(
        "Other figures and items",
        *(Number(name, label(name), 0, FIGURE) for name in FIGURES if name not in _MAIN_FIGURES),
        _ITEMS,
        _HANDS,
    ),
)


def foe_from(record: Mapping[str, Any], rulings: Rulings) -> Fighter:
    sheet = {k: v for k, v in _carrying(record, rulings).items() if not k.endswith("type")}
    return Fighter(types=types_in(record), **sheet)


@dataclass(frozen=True)
class FoeSheet(CharacterSheet):
    layout: Layout = _FOE
    character: str = "foe"

    _kind = Fighter

    def _ready_made(self) -> Mapping[str, Any]:
        return ready_made.foes()

    def _as_record(self, character: Any) -> dict[str, Any]:
        record: dict[str, Any] = {k: v for k, v in vars(character).items() if k in self.parts}
        types = dict(zip(("type", "second_type"), character.types, strict=False))
        return record | _carried(character) | types
