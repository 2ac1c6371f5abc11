"""Preparing an evening in the browser: the first offered fight, and five rooms in a row."""

from statistics import median

from rules_lib.games import GAMES
from tests.browser.controls import press
from tests.browser.harness import hosting, reading
from tests.browser.test_guards import open_with_cell

_FIRST_OFFER = """async (form) => {
  const before = form.querySelector("[data-reveal]");
  const offered = new Promise((resolve) => new MutationObserver(() => {
    const offers = form.querySelector("[data-reveal]");
    const answered = offers?.querySelector(".rules-offer") || !form.querySelector("progress");
    if (offers !== before && answered) resolve();
  }).observe(form, { childList: true, subtree: true }));
  const find = [...form.querySelectorAll("button")].find((each) => /^Find /.test(each.textContent));
  const began = performance.now();
  find.click();
  await offered;
  return performance.now() - began;
}"""
# The rooms are easy, so that nearly every run plays all five. Each way warms its caches first.
_FIVE_ROOMS = """
import sys, time
from rules_lib.games import GAMES
from rules_lib.widgets.{package}.table import HOST
from rules_lib.widgets.table.host import first_party
game = GAMES["{slug}"]
party = game.party(first_party(HOST, game.rulings()))
weakest = list(game.bestiary.toughness)[0]
names = "Caterpie", "Weedle", "Wurmple", "Sunkern", "Kricketot"
rooms = [[game.bestiary.tough_foe(name, weakest, party)] for name in names]
def timed(work):
    work(0)
    began = time.perf_counter()
    return work(1), time.perf_counter() - began
odds, together = timed(lambda seed: party.forecast(rooms, runs=300, seed=seed))
_, apart = timed(lambda seed: [party.fight(r).forecast(runs=300, seed=seed) for r in rooms])
print(odds.rooms[-1].reached, together / apart, file=sys.stderr)
"""


def preparing(browser, addresses):
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        for slug, game in GAMES.items():
            if game.has("fights") and (address := f"book/{slug}/prepare.html") in addresses:
                panel = reader.open(address).locator(".rules-panel")
                press(panel, "Start with a ready-made party").get_by_label("From").select_option(
                    "cave"
                )
                times = [panel.evaluate(_FIRST_OFFER) for _ in range(7)]
                panel.page.close()
                name = f"{slug}: the first offered fight (slowest {max(times):.0f} ms)"
                yield name, median(times), 3000, " ms"
                open_with_cell(
                    reader, _FIVE_ROOMS.format(slug=slug, package=slug.replace("-", "_"))
                ).close()
                reached, ratio = map(float, reader.problems()[-1].split()[-2:])
                yield (
                    f"{slug}: five rooms ({reached:.0%} reach the last), over five fights",
                    ratio,
                    1.2,
                    "×",
                )
