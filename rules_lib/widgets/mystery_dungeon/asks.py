"""The controls that an explorer's errands ask with, at the table and in the chapters."""

from dataclasses import replace

from rules_lib.mystery_dungeon import Explorer, Party, item
from rules_lib.mystery_dungeon.rules.items import MONEY
from rules_lib.mystery_dungeon.rules.points import ATTRIBUTES, COMBAT_STATS, label
from rules_lib.mystery_dungeon.rules.skills import HOUSE_SKILLS

from ..kit.controls import Control, Number, Select, Text
from .pickers import ItemPicker, ListPicker

STATS = ("first_stat", "second_stat", "third_stat")
_LIGHT = {"no": "Not needed", "away": "Needed, and not here", "here": "You are at one"}

AMOUNT = Number("amount", "Amount of money", 200, MONEY)
ATTRIBUTE = Select("attribute", "Attribute", "strength", {a: label(a) for a in ATTRIBUTES})
LIGHT = Select("light_source", "Light Source", "no", _LIGHT)
THING = ItemPicker("thing", "An item", "TM Surf")
# `fitted` gives each of these one explorer's own choices.
OWN_MOVE = Text("move", "Move to forget or boost", "")
SWAP = ListPicker("swap", "Items to swap", [], tidy=item, hint="Two Escape Balls, or any six.")
LINK = ListPicker("link", "Moves to link", [])
SKILLS = ListPicker("skills", "Skills to buy", [], hint="Name one twice for two bonuses.")


def stat_choices(*defaults: str) -> list[Select]:
    options = {each: label(each) for each in COMBAT_STATS}
    return [
        Select(name, label(name).capitalize(), default, options)
        for name, default in zip(STATS, defaults, strict=False)
    ]


def with_made_up(control: Control, party: Party) -> Control:
    if not isinstance(control, ItemPicker):
        return control
    return replace(control, made_up=[each.name for each in party.offered])


def fitted(control: Control, explorer: Explorer) -> Control:
    moves = [move.name for move in explorer.moves]
    if control is OWN_MOVE:
        return Select(control.name, control.label, "", {"": "None"} | {m: m for m in moves})
    if not isinstance(control, ListPicker):
        return control
    choices = {
        SWAP.name: [str(each) for each in explorer.bag.everything],
        LINK.name: moves,
        SKILLS.name: [*(each.name for each in explorer.skills), *HOUSE_SKILLS],
    }
    return replace(control, choices=choices[control.name])
