"""A blank sheet: the boxes for numbers, by group, and the lines to write on."""

from rules_lib.pokedex import Stat
from rules_lib.poketopia.rules.social import SOCIAL_STATS

BOXES = {"Ranks": [s.short for s in Stat], "Social stats": [s.title() for s in SOCIAL_STATS]}
LINES = ("Types and weapon", "Your Pokémon", "Balls", "Experience")
