"""The page's own measures, taken again in JupyterLab and held to the same targets."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rules_lib.store.lasting import FileStorage
from tests.benchmarks.balance import ranking_stats
from tests.benchmarks.campaigns import PRESS, year_old
from tests.benchmarks.journey_presses import first_chapter
from tests.benchmarks.panels import SLOWEST_PRESS, press_times
from tests.benchmarks.whole_fights import forecast_times
from tests.browser.controls import press, tools
from tests.browser.harness import reading
from tests.browser.lab import jupyter_lab, running

_PRESSED = "poketopia/captures", "pokaymans/battle", "reference/pokedex"


@contextmanager
def _panel(browser, name, stored=None):
    """The first on that page, in a new JupyterLab."""
    with TemporaryDirectory() as folder:
        FileStorage(path := Path(folder, "table.json")).set_all(stored or {})
        with jupyter_lab(path) as (url, token), reading(browser, url) as reader:
            reader.context.set_default_timeout(90_000)
            page = reader.context.new_page()
            page.goto(f"{url}lab/workspaces/bench/tree/book/{name}.ipynb?reset&token={token}")
            notebook = running(page, f"{name.rpartition('/')[2]}.ipynb")
            (panel := notebook.locator(".rules-panel:has(.rules-body:enabled)").first).wait_for()
            yield panel


def measures(browser):
    for name in _PRESSED:
        with _panel(browser, name) as panel:
            answer, _ = press_times(panel)
            yield f"in JupyterLab, a press in {name}", answer, SLOWEST_PRESS, " ms"
    with _panel(browser, "poketopia/table", year_old()) as panel:
        taken = median(press(tools(panel), "XP").evaluate(PRESS, ["button", "Give it", 11]))
        yield "in JupyterLab, a change to a year-old campaign", taken, SLOWEST_PRESS, " ms"
    for players in (1, 6):
        with _panel(browser, "poketopia/journey") as panel:
            yield from first_chapter(panel, players, "in JupyterLab, a journey")
    with _panel(browser, "pokaymans/fair") as panel:
        first, last = forecast_times(panel, "pokaymans")
        yield "in JupyterLab, a first figure for two against two", first, 300, " ms"
        yield "in JupyterLab, ±3 points for two against two", last, 3000, " ms"
    with _panel(browser, "poketopia/balance") as panel:
        yield from ranking_stats(panel, "in JupyterLab, a ranking")
