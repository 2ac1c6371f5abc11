"""Po kay mans, as the shared code sees it."""

from .game import Colours, Game
from .parts import Lazy

GAME = Game(
    "pokaymans",
    "Po kay mans",
    colours=Colours(accent=("#b01e55", "#ff9fc0"), soft=("#fde7ee", "#482634")),
    cover=("sitting-dog", "poker-hand", "two-coins"),
    pitch="No dice. Choose when to play your best card.",
    suits="planners and card players",
    nicknames=("po kay man",),
    terms={
        "affection": "affection",
        "damage-value": "Damage Value",
        "difficulty": "difficulty",
        "mill": "mill(?:s|ed)?",
    },
    package="rules_lib.pokaymans",
    rulings=Lazy("rules_lib.pokaymans.rulings:Rulings"),
    kinds=Lazy("rules_lib.pokaymans.sheets.records:KINDS"),
    party=Lazy("rules_lib.pokaymans.party:Party"),
    fights={
        "battle": Lazy("rules_lib.pokaymans:Battle"),
        "exploration": Lazy("rules_lib.pokaymans:Exploration"),
    },
    bestiary=Lazy("rules_lib.pokaymans.prep.foes:BESTIARY"),
    guide=Lazy("rules_lib.pokaymans.prep.guide:GUIDE"),
    stories=Lazy("rules_lib.pokaymans.journey:STORIES"),
    team_importer=Lazy("rules_lib.pokaymans.prep.showdown:IMPORTER"),
    lesson=Lazy("rules_lib.learn.adventures.pokaymans:LESSON"),
    example=Lazy("rules_lib.learn.examples.pokaymans:EXAMPLE"),
    drills=Lazy("rules_lib.learn.drills.pokaymans:DRILLS"),
    drill_rules=Lazy("rules_lib.learn.drills.pokaymans:RULES"),
    table=Lazy("rules_lib.widgets.pokaymans.table:HOST"),
    panels=Lazy("rules_lib.widgets.pokaymans"),
    homes={
        "battle": ("pokaymans/battle", "Play a battle"),
        "battle-rulings": ("pokaymans/rulings", "Play a battle"),
        "drills": ("learn/pokaymans", "Practise"),
        "example": ("pokaymans/example", "The Show at the Lake"),
        "exploration": ("pokaymans/trip", "Cross Whisper Wood"),
        "forecast": ("pokaymans/fair", "Is this fight fair?"),
        "growth": ("pokaymans/growing", "Level up"),
        "lesson": ("learn/pokaymans", "The Bridge Keeper"),
        "pokemon": ("pokaymans/pokemon", "Make a Pokémon"),
        "trainer": ("pokaymans/trainers", "Make a trainer"),
        "twins": ("pokaymans/battle", "Battle the twins"),
    },
    cards=Lazy("rules_lib.widgets.pokaymans.cards"),
    blank_sheet=Lazy("rules_lib.widgets.pokaymans.blank"),
    summary=Lazy("rules_lib.widgets.pokaymans.quick:blocks"),
)
