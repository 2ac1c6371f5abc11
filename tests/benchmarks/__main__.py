"""Measures the built book against its targets.

Usage: python run.py bench [PART ...] [PAGE ...]
The parts are odds, limits, starts, presses, staying, store, fights, release, journeys,
coach, balance, making, lab, room and relay.
A page is any part of an address.
"""

import os
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from rules_lib.games import games_with
from tests.benchmarks import (
    balance,
    coach,
    forecasts,
    journey_presses,
    journeys,
    lab,
    making,
    over_release,
    relay,
    room,
)
from tests.benchmarks.campaigns import as_they_age
from tests.benchmarks.full_store import at_its_limits
from tests.benchmarks.limits.capped import limits
from tests.benchmarks.panels import SLOWEST_PRESS, control_changes
from tests.benchmarks.peer import against_icepool
from tests.benchmarks.preparing import preparing
from tests.benchmarks.slowing import slowed
from tests.benchmarks.start import cold_start, return_visit, slow_start
from tests.benchmarks.staying import LACKING, an_evening, long_visit, page_turns, page_turns_on_disk
from tests.benchmarks.whole_fights import at_ten_times_the_hp, in_the_browser
from tests.browser.harness import PAGES, SITE, find_chromium, launch

PARTS = (
    "odds",
    "limits",
    "starts",
    "presses",
    "staying",
    "store",
    "fights",
    "release",
    "journeys",
    "coach",
    "balance",
    "making",
    "lab",
    "room",
    "relay",
)
SLOWNESSES = (1, 4) if os.name == "posix" else (1,)
FRAME = 16.7
TURNS = {"": 0.333, "SharedWorker": 0.35, "extendedLifetime": 0.5}  # by what the browser lacks


def report(name, value, target, unit, slowness=1):
    """Targets are for the machine as it is. A slowed figure is only shown."""
    if slowness > 1:
        print(f"     slowed {slowness}×, {name}: {value:.4g}{unit}", flush=True)
        return True
    met = value <= target
    print(
        f"{'ok  ' if met else 'OVER'} {name}: {value:.4g}{unit} (target {target}{unit})", flush=True
    )
    return met


def odds():
    for name, ours, theirs, target in against_icepool():
        times = f"{theirs / ours:.3g}× icepool ({ours:.3g} ms v {theirs:.3g}, target {target}×)"
        print(f"{'ok  ' if theirs / ours >= target else 'SLOW'} {name}: {times}")
        yield theirs / ours >= target
    for name, growth, states, megabytes in at_ten_times_the_hp():
        yield report(f"{name} at 10× HP, time", growth, states, "×")
        yield report(f"{name} at 10× HP, memory", megabytes, 200, " MB")
    yield from forecasts.main(forecasts.SPREADS)


def starts(playwright, path, browser, addresses):
    address, largest = addresses[0], max(PAGES, key=lambda page: (SITE / page).stat().st_size)
    yield report(f"largest HTML, {largest}", (SITE / largest).stat().st_size / 1000, 300, " kB")
    print(f"     at 20 Mbit/s, {address} is live in {slow_start(browser, address):.2f} s")
    for slowness in SLOWNESSES:
        with slowed(browser, slowness):
            live, bare, size = cold_start(browser, address)
            name = f"a cold start ({live:.2f} s) over a bare one ({bare:.2f} s)"
            yield report(name, live / bare, 1.3, "×", slowness)
            for lacking in LACKING:
                turn = page_turns(browser, addresses[:: 6 * slowness], lacking)
                without = lacking and f" without {lacking}"
                name = f"a page turn{without} ({turn:.2f} s) over a cold start"
                yield report(name, turn / live, TURNS[lacking], "×", slowness)
        if slowness == 1:
            turn = page_turns_on_disk(playwright, path, addresses[::6], "SharedWorker")
            name = f"a page turn without SharedWorker, on disk ({turn:.2f} s), over a cold start"
            yield report(name, turn / live, TURNS["SharedWorker"], "×")
        first, again = return_visit(playwright, path, address, slowness)
        name = f"a return visit ({again:.2f} s) over the first ({first:.2f} s)"
        yield report(name, again / first, 0.5, "×", slowness)
    yield report("cold download", size / 1e6, 7.5, " MB")


def presses(browser, addresses):
    for slowness in SLOWNESSES:
        with slowed(browser, slowness):
            panels = sorted(control_changes(browser, addresses[::slowness]), key=lambda p: p[1])
        middle, charted = (median(each[part] for each in panels) for part in (1, 2))
        name = f"a press, for the middle one of {len(panels)} panels ({charted:.0f} ms with charts)"
        yield report(name, middle, FRAME, " ms", slowness)
        for panel, answer, _ in panels[-5:]:
            yield report(f"a press in {panel}", answer, SLOWEST_PRESS, " ms", slowness)


def staying(browser):
    yield from (report(name, ratio, target, "×") for name, ratio, target in long_visit(browser))
    yield from (report(*measure) for measure in as_they_age(browser))
    fights, python, page = an_evening(browser)
    yield report(
        f"Python after an evening of {fights} fights (the page has {page:.0f} MB)",
        python,
        100,
        " MB",
    )


def fights(browser, addresses):
    for name, taken, target in in_the_browser(browser, addresses):
        yield report(name, taken, target, " ms")
    yield from (report(*measure) for measure in preparing(browser, addresses))


def whole_journeys(browser, addresses):
    games = [g for g in games_with("stories") if f"book/{g.slug}/journey.html" in addresses]
    yield from journeys.main(games)
    yield from (report(*measure) for measure in journey_presses.scenes(browser, addresses))


def main(words):
    parts = [each for each in PARTS if each in words] or PARTS
    wanted = [each for each in words if each not in PARTS]
    if not (addresses := [page for page in PAGES if not wanted or any(w in page for w in wanted)]):
        sys.exit(__doc__)
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            sys.exit("The benchmarks need Chromium. Install it, or set CHROMIUM to its path.")
        with launch(playwright, path) as browser:
            measures = {
                "odds": odds(),
                "limits": (report(*measure) for measure in limits()),
                "starts": starts(playwright, path, browser, addresses),
                "presses": presses(browser, addresses),
                "staying": staying(browser),
                "store": (report(*measure) for measure in at_its_limits(playwright, path)),
                "fights": fights(browser, addresses),
                "release": (report(*each) for each in over_release.measures(browser, addresses)),
                "journeys": whole_journeys(browser, addresses),
                "coach": (report(*measure) for measure in coach.measures(browser)),
                "balance": (report(*measure) for measure in balance.measures(browser)),
                "making": (report(*measure) for measure in making.measures(browser)),
                "lab": (report(*measure) for measure in lab.measures(browser)),
                "room": (report(*measure) for measure in room.measures(browser, addresses)),
                "relay": (report(*measure) for measure in relay.losing_a_node()),
            }
            missed = [part for part in parts for met in measures[part] if not met]
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
