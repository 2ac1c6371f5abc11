from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits
from rules_lib.games.game import Colours, Game
from rules_lib.games.parts import Lazy
from rules_lib.games.registry import register
from rules_lib.widgets.kit.chart import Bar, Chart
from rules_lib.widgets.kit.controls import Choice, Name, Number, Toggle
from rules_lib.widgets.kit.odds_panel import OddsPanel
from rules_lib.widgets.wording import following

__all__ = [
    "Bar",
    "Chart",
    "Choice",
    "Colours",
    "Evidence",
    "Game",
    "HouseValue",
    "Lazy",
    "Limits",
    "Name",
    "Number",
    "OddsPanel",
    "Ruling",
    "Switches",
    "Toggle",
    "following",
    "register",
]
