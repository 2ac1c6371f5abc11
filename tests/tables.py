"""Sitting at any game's table from a test."""

import re
from html import unescape

from rules_lib.widgets.table.panel import TablePanel
from tests.widgets.driving import choose, every_panel, offered, press

TABLES = [kind for kind in every_panel() if issubclass(kind, TablePanel) and kind._slug == "table"]
WITH_FIGHTS = [kind for kind in TABLES if kind._game.has("fights")]


def game_of(kind):
    return kind._game.slug


def campaign(panel):
    return panel._members.campaign


def started(kind):
    press(panel := kind(), "start-campaign")
    return panel


def presses(panel):
    return [unescape(each) for each in re.findall(r'data-press="(.*?)"', panel._html)]


def do(panel, desk, activity, deed):
    """Open an activity and press a deed, each by its label, as a reader would."""
    if (tab := f"{desk} open {activity}") in presses(panel):
        press(panel, tab)
    found = [p for p in presses(panel) if p.startswith(f"{desk} do ") and p.endswith(f": {deed}")]
    assert found, f"{deed!r} is not among {presses(panel)}"
    press(panel, found[0])


def show(panel, name):
    """Open a member's sheet, and give its id."""
    id = next(id for id, each in panel.party.names.items() if each == name)
    press(panel, f"member {id}")
    return id


def undo(panel):
    press(panel, next(each for each in presses(panel) if each.startswith("undo ")))


_FOES = {
    "opkrpg": {"known": ["Vex", "Wobbuffet", "Chansey", "Shuckle"]},
    "poketopia": {"pokemon": [{"species": s} for s in ("Pidgey", "Pidgeotto", "Noctowl")]},
    "mystery-dungeon": {"foes": [{"foe": "Geodude", "number": 4}]},
    "pokaymans": {"wild": [{"species": "Pidgey"}, {"species": "Raticate"}]},
}


def meet_them(panel):
    """The table opens on a fight, which its first deed starts."""
    press(panel, next(each for each in presses(panel) if each.startswith("scene do ")))
    return campaign(panel).fight


def start_a_fight(panel):
    """Against the same foes each time, unless the test has named its own."""
    questions = panel._scene._doing._opened(campaign(panel))[2]
    if not any(questions.answers.get(name) for name in ("known", "pokemon", "foes", "wild")):
        for name, foes in _FOES[game_of(panel)].items():
            if name in questions.answers:
                questions.fill(questions.answers | {name: questions._controls[name].read(foes)})
    return meet_them(panel)


def play_on(panel, moves=10_000):
    """Take the computer's advice, until the fight ends."""
    for _ in range(moves):
        if not (fight := campaign(panel).fight):
            return
        if fight.pending.advice in offered(panel):
            choose(panel, fight.pending.advice)
        else:  # it is behind a card, or a covered hand
            press(panel, f"choose {panel._members.campaigns.revision} {fight.pending.advice}")
