"""A blank sheet: the boxes for numbers, by group, and the lines to write on."""

from rules_lib.opkrpg.sheets.fighter import EVERY_ATTRIBUTE

BOXES = {
    "Attributes": [*EVERY_ATTRIBUTE.values(), "Level"],
    "In a fight": ["Facedown", "Initiative", "Hit", "Dodge", "DU", "Total damage"],
}
LINES = ("Skills", "Things that you carry")
