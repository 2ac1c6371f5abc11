"""A table in a store that one game has filled to its limits, beside one in an empty store."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta
from statistics import median
from tempfile import TemporaryDirectory

from rules_lib import poketopia
from rules_lib.engine.adventures.adventure import MOST_SCENES, Adventure, FoeGroup, Scene
from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.membership import MOST_MEMBERS
from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace
from rules_lib.store.campaign import MOST_PREPARED
from rules_lib.store.campaigns import MOST_CAMPAIGNS
from rules_lib.store.storage import Storage
from tests.benchmarks.campaigns import PRESS
from tests.benchmarks.start import WHEN_LIVE
from tests.browser.controls import press, tools
from tests.browser.harness import QUIET, hosting, wait_for_snapshot
from tests.browser.storage import REPLACE

IN_PLAY, LINES, RUNS = 6, 20_000, 5
TABLE, OTHER = "book/poketopia/table.html", "book/core-roll/roll.html"


def _line(campaign, number):
    if number % 40:
        return Line(f"In campaign {campaign}, deed number {number} is done, and Pidgey gains 2 XP.")
    return Line(str(date(2010, 1, 1) + timedelta(number // 40)), "day")


def _prepared(campaign):
    foes, words = [poketopia.Pokemon(species="Zubat")] * 3, "The path winds on, and it rains. " * 8
    scenes = [
        Scene(id=f"s{n}", title=f"Room {n}", text=words, foes=foes * (n % 4 == 0))
        for n in range(MOST_SCENES)
    ]
    encounters, adventures = (range(most) for most in MOST_PREPARED.values())
    return replace(
        campaign,
        encounters=[FoeGroup(f"e{n}", f"Ambush {n}", foes) for n in encounters],
        adventures=[Adventure(id=f"a{n}", title=f"Tale {n}", scenes=scenes) for n in adventures],
    )


def filled(campaigns, members, lines):
    """Every member has been given XP, and the last 100 changes can be undone."""
    playing = (workspace := Workspace(Storage())).campaigns(GAMES["poketopia"])
    everyone = [
        Member(f"m{n}", poketopia.Pokemon(species=n + 1), benched=n >= IN_PLAY)
        for n in range(members)
    ]
    for number in range(campaigns):
        playing.start(f"No. {number}", everyone)
        journal = tuple(_line(number, n) for n in range(lines))
        playing.change_party(lambda p, j=journal: replace(p, journal=(*p.journal, *j)))
        playing.change_party(lambda party: party.awarded(1, *party.members))
        if lines:
            playing.change(_prepared)
            for _ in range(100):
                playing.change_party(lambda party: party.awarded(1))
    return workspace.storage.under("")


def _opened(page, url):
    page.goto(url + TABLE)
    return page.wait_for_function("window.liveAt", polling=100).json_value()


def _visit(launch, url):
    """Milliseconds to open the table in a new browser and from another page, and for a press."""
    with launch() as context:
        context.add_init_script(WHEN_LIVE)
        (page := context.new_page()).wait_for_timeout(1000)  # for the browser's own start
        cold = _opened(page, url)
        page.goto(url + OTHER), page.wait_for_function("window.liveAt")
        page.wait_for_timeout(2000)
        turn = _opened(page, url)
        panel = press(tools(page.locator(".rules-panel")), "XP")
        return cold, turn, median(panel.evaluate(PRESS, ["button", "Give it", 11]))


def at_its_limits(playwright, path):
    """Each measure's name, value, target and unit. The two stores take turns."""
    stores = filled(1, IN_PLAY, 0), filled(MOST_CAMPAIGNS, MOST_MEMBERS, LINES)
    with hosting() as host, ExitStack() as folders:
        launches = []
        for entries in stores:
            profile = folders.enter_context(TemporaryDirectory())

            def launch(profile=profile):
                start = playwright.chromium.launch_persistent_context
                return start(profile, executable_path=path, args=QUIET)

            with launch() as context:
                (page := context.new_page()).goto(host.url + OTHER)
                page.get_by_text("whole book is saved").wait_for(timeout=60_000)
                wait_for_snapshot(page), page.evaluate(REPLACE, entries)
            launches.append(launch)
        runs = [[_visit(each, host.url) for each in launches] for _ in range(RUNS)]
    empty, full = (map(median, zip(*each, strict=True)) for each in zip(*runs, strict=True))
    size = sum(map(len, stores[1].values())) / 1e6
    names = "opening a table on a return visit", "turning to a table", "a press"
    for name, before, after in zip(names, empty, full, strict=True):
        times = f"in a store of {size:.0f} MB ({after:.0f} ms), over an empty one ({before:.0f} ms)"
        yield f"{name} {times}", after / before, 2, "×"
