"""A blank sheet: the boxes for numbers, by group, and the lines to write on."""

from rules_lib.pokaymans.sheets.trainer import AREAS

BOXES = {f"{area} skills": [s.title() for s in skills] for area, skills in AREAS.items()}
LINES = ("Class and ability", "Badges", "Your Pokémon, the leader first")
