"""A pack with one of everything, and the steps that its tests share."""

from rules_lib import Pack, pokedex
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.homebrew import HomebrewPanel
from tests.driver import press
from tests.test_made_up_items import ONE_EACH

ZAP = pokedex.move("Tackle").changed(name="Zap Dash", type="electric", power=95)
VOLTRAT = pokedex.species("Raticate").changed(name="Voltrat", types=["electric"], speed=140)
VOLTMOUSE = pokedex.species("Rattata").changed(
    name="Voltmouse",
    types=["electric"],
    speed=120,
    moves=[ZAP, "Growl"],
    evolutions=[(VOLTRAT, 5)],
)
SPARKEON = pokedex.species("Jolteon").changed(name="Sparkeon", evolves_from=("Tauros", 5))
SPARKS = Pack("Sparks", species=[VOLTMOUSE, VOLTRAT, SPARKEON], moves=[ZAP], items=ONE_EACH)


def added(pack=SPARKS):
    press(panel := HomebrewPanel(pack), "Add it")
    return panel


def updated(pack):
    press(HomebrewPanel(pack), "Use theirs")


def remove_the_pack():
    press(HomebrewPanel(), "Remove this pack")


def stored():
    return current_workspace().storage.under("")


def device(entries=None):
    """From now on, panels are on another one, which holds only those."""
    use_workspace(Workspace(Storage(entries), waits=False))


def reload():
    device(stored())
