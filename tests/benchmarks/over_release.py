"""Forecasts, over those of the first release. The two take turns."""

from statistics import median

from rules_lib.publishing.project import SOURCE
from tests.benchmarks.released import COMMIT, built, run_in, unpacked
from tests.benchmarks.whole_fights import checker_times, checkers_among
from tests.browser.harness import SITE, hosting, reading
from tests.test_forecasts import SPREADS

TURNS = 3
# In a new Python, so that each must fill its own caches.
_SECONDS = """
import sys, time
from importlib import import_module
fights = [make(0) for make in import_module(sys.argv[1]).SPREAD.values()]
began = time.process_time()
for fight in fights:
    fight.forecast(runs=1100)
print((time.process_time() - began) / len(fights) / 1100)
"""


def _native(release):
    for game, spread in SPREADS.items():
        turns = [
            [float(run_in(each, _SECONDS, spread.__name__)) for each in (SOURCE, release)]
            for _ in range(TURNS)
        ]
        now, then = map(median, zip(*turns, strict=True))
        rates = f"{1 / now:,.0f} a second v {1 / then:,.0f}"
        yield f"{game}: a forecast fight's time over {COMMIT}'s ({rates})", now / then, 0.5, "×"


def _settled(browser, site, game):
    with hosting(site) as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        return checker_times(reader, game)[1]


def _in_the_browser(browser, release, addresses):
    if not (checkers := checkers_among(addresses)):
        return
    sites = SITE, built(release, checkers.values())
    for game in checkers:
        turns = [[_settled(browser, site, game) for site in sites] for _ in range(TURNS)]
        now, then = map(median, zip(*turns, strict=True))
        times = f"{now:.0f} ms v {then:.0f}"
        yield f"{game}: the time to ±3 points over {COMMIT}'s ({times})", now / then, 0.4, "×"


def measures(browser, addresses):
    with unpacked() as release:
        if release:
            yield from _native(release)
            yield from _in_the_browser(browser, release, addresses)
