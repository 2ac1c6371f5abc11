"""Sitting at any game's table from a test."""

import re

from rules_lib.widgets.table.panel import TablePanel
from tests.backstage import campaigns_of, game_for, slug_of
from tests.driver import (
    Control,
    choose,
    controls,
    fill,
    html,
    open_tab,
    press,
    reach_for,
    select,
    shows,
    tick,
    wait,
    within,
)
from tests.panels import every_panel

TABLES = [k for k in every_panel() if issubclass(k, TablePanel) and slug_of(k) == "table"]
WITH_FIGHTS = [kind for kind in TABLES if game_for(kind).has("fights")]
REAL_DICE = re.compile("^We (roll|use) real")
TOOLS = re.compile("^(Game master|Narrator|DM)'s tools$")
# The group that holds each row of activities
_DESKS = {
    "scene": "Scene",
    "walk": "Scene",
    "sheet": "Party",
    "add": "Party",
    "player": "Party",
    "hand": "The game master's hand",
}


def game_of(kind):
    return game_for(kind).slug


def campaign(panel):
    return campaigns_of(panel).current


def at_home(kind):
    """A new campaign, on the big choices."""
    press(panel := kind(), "Quick start")
    return panel


def go_home(panel):
    for way in ("← Back", "Do something else"):
        if shows(scene := within(panel, "Scene"), way):
            press(scene, way)
    return panel


def open_the_tools(panel):
    """The game master's, unless a fight is on."""
    if shows(scene := within(go_home(panel), "Scene"), TOOLS):
        press(scene, TOOLS)
    return panel


def started(kind):
    """A new campaign, with the game master's tools open."""
    return open_the_tools(at_home(kind))


def rest(panel):
    press(within(go_home(panel), "Scene"), re.compile("^Rest"))
    open_the_tools(panel)


def deeds(place):
    """The buttons of the activity that is open there."""
    return [Control(each) for each in select(place, ".rules-desk .rules-options > button")]


def wait_for_the_deed(panel):
    while "One moment…" in html(panel):
        wait(panel)


def do(panel, desk, activity, deed):
    """Open an activity, unless it is the only one, and press a deed."""
    place = within(panel, _DESKS[desk])
    if desk == "scene" and not controls(place, "tab", activity):
        open_the_tools(panel)
    elif desk == "walk" and not shows(place, "Do something else"):
        press(go_home(panel), "Go on with the story")
    if activity and controls(place, "tab"):
        open_tab(place, activity)
    press(place, deed)
    wait_for_the_deed(panel)


def type_dice(panel, faces):
    fill(panel, re.compile("^What did you (roll|draw|flip)"), faces)
    press(panel, re.compile("^Read my (dice|cards|coins)$"))


def back_to_the_party(panel):
    for label in ("Done", "Keep it as it is", "← The team", "← The party"):
        if shows(panel, label):
            press(panel, label, nth=0)


def show_player(panel, name):
    back_to_the_party(panel)
    press(within(panel, "Party"), re.compile(f"^Player {re.escape(name)} "))


def show(panel, name):
    """Open a member's sheet, and give its id. One in reserve is on its player's page."""
    party = panel.party
    id = next(id for id, each in party.names.items() if each == name)
    back_to_the_party(panel)
    if not shows(within(panel, "Party"), name):
        show_player(panel, party.player_names[party.member(id).player])
    press(within(panel, "Party"), name)
    return id


def undo(panel):
    press(panel, "Undo")


def _name_the_foes(scene, game):
    def rows(add, label, names):
        for place, name in enumerate(names):
            press(scene, f"+ Add a {add}")
            fill(within(scene, f"{add} {place + 1}"), label, name)

    if game == "opkrpg":
        for name in ("Vex", "Wobbuffet", "Chansey", "Shuckle"):
            tick(within(scene, "Against"), name)
    elif shows(scene, re.compile("^Remove ")):
        return  # they are still there from the last fight, or the test has named its own
    elif game == "poketopia":
        rows("Pokémon", "Species", ["Pidgey", "Pidgeotto", "Noctowl"])
    elif game == "pokaymans":
        rows("wild Pokémon", "Wild Pokémon", ["Pidgey", "Raticate"])
    else:
        press(scene, "+ Add a foe")
        choose(scene, "Foe", "Geodude"), fill(scene, "How many", 4)


def meet_them(panel):
    """The tools open on a fight, which one press starts."""
    press(panel, re.compile("^(Meet them|Pile in)$"))
    wait_for_the_deed(panel)
    return campaign(panel).fight


def start_a_fight(panel):
    """Against the same foes each time."""
    if not controls(within(panel, "Scene"), "tab"):
        open_the_tools(panel)
    _name_the_foes(within(panel, "Scene"), game_of(panel))
    return meet_them(panel)


def play_on(panel, moves=10_000):
    """Take the computer's advice, until the fight ends."""
    for _ in range(moves):
        if not (fight := campaign(panel).fight):
            return
        reach_for(panel, fight.pending)


def table_of(rules):
    """The table of the game that has that package of rules."""
    slug = rules.__name__.rpartition(".")[2].replace("_", "-")
    return next(each for each in TABLES if game_of(each) == slug)
