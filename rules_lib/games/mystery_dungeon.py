"""Mystery Dungeon, as the shared code sees it."""

from .game import Colours, Game
from .parts import Lazy

GAME = Game(
    "mystery-dungeon",
    "Mystery Dungeon",
    colours=Colours(accent=("#7d5a00", "#f2cd6b"), soft=("#fbf0cf", "#40361a")),
    cover=("axolotl", "dungeon-gate", "open-treasure-chest"),
    pitch="Be the Pokémon, and level up.",
    suits="explorers who love a long story",
    nicknames=("mystery dungeons", "pmd"),
    terms={
        "counterattack": "[Cc]ounter(?:attack)?s?",
        "dazed": "[Dd]azed",
        "difficulty": "difficulty",
        "save": "Save",
        "story-point": "story points?",
    },
    package="rules_lib.mystery_dungeon",
    rulings=Lazy("rules_lib.mystery_dungeon.rulings:Rulings"),
    kinds=Lazy("rules_lib.mystery_dungeon.sheets.records:KINDS"),
    party=Lazy("rules_lib.mystery_dungeon.party:Party"),
    fights={"encounter": Lazy("rules_lib.mystery_dungeon:Encounter")},
    bestiary=Lazy("rules_lib.mystery_dungeon.prep.foes:BESTIARY"),
    guide=Lazy("rules_lib.mystery_dungeon.prep.guide:GUIDE"),
    stories=Lazy("rules_lib.mystery_dungeon.journey:STORIES"),
    team_importer=Lazy("rules_lib.mystery_dungeon.prep.showdown:IMPORTER"),
    lesson=Lazy("rules_lib.learn.adventures.mystery_dungeon:LESSON"),
    example=Lazy("rules_lib.learn.examples.mystery_dungeon:EXAMPLE"),
    drills=Lazy("rules_lib.learn.drills.mystery_dungeon:DRILLS"),
    drill_rules=Lazy("rules_lib.learn.drills.mystery_dungeon:RULES"),
    table=Lazy("rules_lib.widgets.mystery_dungeon.table:HOST"),
    panels=Lazy("rules_lib.widgets.mystery_dungeon"),
    homes={
        "builder": ("mystery-dungeon/explorers", "Make an explorer"),
        "drills": ("learn/mystery-dungeon", "Practise"),
        "encounter": ("mystery-dungeon/fights", "Play an encounter"),
        "example": ("mystery-dungeon/example", "The Missing Lanterns"),
        "forecast": ("mystery-dungeon/fair", "Is this fight fair?"),
        "growth": ("mystery-dungeon/growing", "Grow stronger"),
        "lesson": ("learn/mystery-dungeon", "The Berry Bandit"),
        "town": ("mystery-dungeon/town", "Go to town"),
    },
    cards=Lazy("rules_lib.widgets.mystery_dungeon.cards"),
    blank_sheet=Lazy("rules_lib.widgets.mystery_dungeon.blank"),
    summary=Lazy("rules_lib.widgets.mystery_dungeon.quick:blocks"),
)
