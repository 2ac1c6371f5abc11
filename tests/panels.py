"""Every kind of panel that the package exports."""

from importlib import import_module

from rules_lib import HouseRule, poketopia
from rules_lib.publishing.project import PACKAGE
from rules_lib.widgets.kit.panel import Panel
from rules_lib.widgets.odds import HouseRulePanel


class GrazePanel(HouseRulePanel):
    """The one panel that has no example of its own."""

    def __init__(self, **arguments):
        graze = HouseRule("Graze", poketopia.Attack, lambda damage, rule, dice: damage or 1)
        attack = poketopia.Attack(attack=3, defense=3)
        super().__init__(graze, attack, vary={"attack": range(1, 9)}, **arguments)


def every_panel():
    games = sorted(path.parent.name for path in PACKAGE.glob("widgets/*/__init__.pyi"))
    members = [
        getattr(package, name)
        for package in (import_module(f"rules_lib.widgets.{g}") for g in games)
        for name in dir(package)
    ]
    kinds = (each for each in members if isinstance(each, type) and issubclass(each, Panel))
    return [GrazePanel if kind is HouseRulePanel else kind for kind in kinds]
