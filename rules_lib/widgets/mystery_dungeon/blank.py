"""A blank sheet: the boxes for numbers, by group, and the lines to write on."""

from rules_lib.mystery_dungeon.rules.points import ATTRIBUTES, COMBAT_STATS, label

BOXES = {
    "Attributes": [label(name) for name in ATTRIBUTES],
    "Combat": [label(name) for name in (*COMBAT_STATS, "initiative")],
    "So far": ["Level", "Experience", "Story points", "Money"],
}
LINES = ("Species and types", "Moves", "Skills", "Qualities and defects", "Bag")
