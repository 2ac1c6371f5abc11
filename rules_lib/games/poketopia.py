"""PokeTopia, as the shared code sees it."""

from .game import Colours, Game
from .parts import Lazy

GAME = Game(
    "poketopia",
    "PokeTopia",
    colours=Colours(accent=("#09688f", "#7fd0f5"), soft=("#e0f2fa", "#1d3a47")),
    cover=("high-grass", "ball-poke", "sparrow"),
    pitch="Wear one down, then throw your ball.",
    suits="battlers and catchers",
    nicknames=("poke topia",),
    terms={"counterattack": "[Cc]ounter(?:attack)?s?", "rank": "ranks?", "split": "splits?"},
    package="rules_lib.poketopia",
    rulings=Lazy("rules_lib.poketopia.rulings:Rulings"),
    kinds=Lazy("rules_lib.poketopia.sheets.records:KINDS"),
    party=Lazy("rules_lib.poketopia.party:Party"),
    fights={"battle": Lazy("rules_lib.poketopia:Battle")},
    bestiary=Lazy("rules_lib.poketopia.prep.foes:BESTIARY"),
    guide=Lazy("rules_lib.poketopia.prep.guide:GUIDE"),
    stories=Lazy("rules_lib.poketopia.journey:STORIES"),
    team_importer=Lazy("rules_lib.poketopia.sheets.showdown:IMPORTER"),
    lesson=Lazy("rules_lib.learn.adventures.poketopia:LESSON"),
    example=Lazy("rules_lib.learn.examples.poketopia:EXAMPLE"),
    drills=Lazy("rules_lib.learn.drills.poketopia:DRILLS"),
    drill_rules=Lazy("rules_lib.learn.drills.poketopia:RULES"),
    table=Lazy("rules_lib.widgets.poketopia.table:HOST"),
    panels=Lazy("rules_lib.widgets.poketopia"),
    homes={
        "battle": ("poketopia/battle", "Play a battle"),
        "card": ("poketopia/pokemon", "Make a Pokémon"),
        "drills": ("learn/poketopia", "Practise"),
        "example": ("poketopia/example", "The Walking Weed"),
        "experience": ("poketopia/experience", "Spend experience"),
        "first-encounter": ("poketopia/first-encounter", "The picnic thief"),
        "forecast": ("poketopia/fair", "Is this fight fair?"),
        "lesson": ("learn/poketopia", "The Thing in the Orchard"),
        "trainer": ("poketopia/trainers", "Make a trainer"),
    },
    cards=Lazy("rules_lib.widgets.poketopia.cards"),
    blank_sheet=Lazy("rules_lib.widgets.poketopia.blank"),
    summary=Lazy("rules_lib.widgets.poketopia.quick:blocks"),
)
