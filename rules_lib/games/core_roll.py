"""Core Roll, as the shared code sees it."""

from .game import Colours, Game
from .parts import Lazy

GAME = Game(
    "core-roll",
    "Core Roll",
    colours=Colours(accent=("#6341c7", "#c0aeff"), soft=("#efeafd", "#332e52")),
    cover=("rolling-dices", "lighthouse", "kite"),
    pitch="Roll a few dice and read the highest.",
    suits="young players and storytellers",
    nicknames=("pkmn",),
    package="rules_lib.core_roll",
    rulings=Lazy("rules_lib.core_roll.rulings:Rulings"),
    kinds=Lazy("rules_lib.core_roll.sheets.records:KINDS"),
    party=Lazy("rules_lib.core_roll.party:Party"),
    items=Lazy("rules_lib.core_roll.sheets.things:ITEMS"),
    contenders=Lazy("rules_lib.core_roll.prep.contenders:CONTENDERS"),
    guide=Lazy("rules_lib.core_roll.prep.guide:GUIDE"),
    stories=Lazy("rules_lib.core_roll.journey:STORIES"),
    lesson=Lazy("rules_lib.learn.adventures.core_roll:LESSON"),
    example=Lazy("rules_lib.learn.examples.core_roll:EXAMPLE"),
    roll_line=r" rolls\b.*\): | a test of ",
    drills=Lazy("rules_lib.learn.drills.core_roll:DRILLS"),
    drill_rules=Lazy("rules_lib.learn.drills.core_roll:RULES"),
    table=Lazy("rules_lib.widgets.core_roll.table:HOST"),
    panels=Lazy("rules_lib.widgets.core_roll"),
    homes={
        "balance": ("core-roll/balance", "Is it balanced?"),
        "drills": ("learn/core-roll", "Practise"),
        "example": ("core-roll/example", "The Bull at the Ford"),
        "lesson": ("learn/core-roll", "The Kite on the Lighthouse"),
        "pokemon-sheet": ("core-roll/pokemon", "Make a Pokémon"),
        "trainer-sheet": ("core-roll/trainers", "Make a trainer"),
    },
    cards=Lazy("rules_lib.widgets.core_roll.cards"),
    blank_sheet=Lazy("rules_lib.widgets.core_roll.blank"),
    summary=Lazy("rules_lib.widgets.core_roll.quick:blocks"),
)
