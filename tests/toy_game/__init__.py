"""Berry Hunt, a small game that `rules_lib` knows nothing of. `register(GAME)` adds it."""

from rules_lib.games import Colours, Game, Lazy

GAME = Game(
    "berry-hunt",
    "Berry Hunt",
    colours=Colours(accent=("#a0123f", "#ffa3bd"), soft=("#fde8ee", "#47242f")),
    package=__name__,
    rulings=Lazy(f"{__name__}.rules:Rulings"),
    kinds=Lazy(f"{__name__}.rules:KINDS"),
    party=Lazy(f"{__name__}.rules:Party"),
    table=Lazy(f"{__name__}.panels:HOST"),
    panels=Lazy(f"{__name__}.panels"),
)
