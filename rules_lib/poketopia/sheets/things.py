"""What a battle can use from the party's bag, however its name is typed."""

from rules_lib.pokedex.names import Names

from ..rules.capture import BALL_NAMES

ANTIDOTE = "Antidote"
THINGS = (*BALL_NAMES.values(), ANTIDOTE)
THING_NAMES = Names(
    "a ball or an antidote", THINGS, lambda name: (f"{name}s", name.removesuffix(" Ball"))
)
