"""OPKRPG, as the shared code sees it."""

from .game import Colours, Game
from .parts import Lazy

GAME = Game(
    "opkrpg",
    "OPKRPG",
    colours=Colours(
        accent=("#b23f0b", "#ffb083"), soft=("#fdece0", "#452f23"), arena=("#56301f", "#6d4a2f")
    ),
    cover=("d10", "high-kick", "punch-blast"),
    pitch="Roll from 1 to 100, and expect wild luck.",
    suits="fans of cartoon duels",
    nicknames=("opk",),
    terms={
        "du": "DU",
        "facedown": "Facedown",
        "flub": "[Ff]lubs?",
        "knockback": "[Kk]nockback",
        "manoeuvre": "Overwhelm|Trip",
        "mod": "Mod",
        "wild-die": "Wild Die",
    },
    fixed_attacks=True,
    package="rules_lib.opkrpg",
    rulings=Lazy("rules_lib.opkrpg.rulings:Rulings"),
    kinds=Lazy("rules_lib.opkrpg.sheets.records:KINDS"),
    party=Lazy("rules_lib.opkrpg.party:Party"),
    fights={"battle": Lazy("rules_lib.opkrpg:Battle")},
    bestiary=Lazy("rules_lib.opkrpg.prep.foes:BESTIARY"),
    guide=Lazy("rules_lib.opkrpg.prep.guide:GUIDE"),
    adventure=Lazy("rules_lib.opkrpg.prep.adventure:adventure"),
    lesson=Lazy("rules_lib.learn.adventures.opkrpg:LESSON"),
    example=Lazy("rules_lib.learn.examples.opkrpg:EXAMPLE"),
    drills=Lazy("rules_lib.learn.drills.opkrpg:DRILLS"),
    drill_rules=Lazy("rules_lib.learn.drills.opkrpg:RULES"),
    table=Lazy("rules_lib.widgets.opkrpg.table:HOST"),
    panels=Lazy("rules_lib.widgets.opkrpg"),
    homes={
        "drills": ("learn/opkrpg", "Practise"),
        "duel": ("opkrpg/duel", "Fight a duel"),
        "example": ("opkrpg/example", "The Stolen Hat"),
        "forecast": ("opkrpg/fair", "Is this fight fair?"),
        "lesson": ("learn/opkrpg", "The Sandwich Duel"),
        "sheet": ("opkrpg/sheets", "A fighter's sheet"),
        "street-fight": ("opkrpg/street-fight", "Fight in the street"),
    },
    cards=Lazy("rules_lib.widgets.opkrpg.cards"),
    blank_sheet=Lazy("rules_lib.widgets.opkrpg.blank"),
    summary=Lazy("rules_lib.widgets.opkrpg.quick:blocks"),
)
