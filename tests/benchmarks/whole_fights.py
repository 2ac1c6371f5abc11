"""Whole fights: how long a reader waits, and how the solvers grow."""

import time
import tracemalloc
from statistics import median

from rules_lib import mystery_dungeon, opkrpg, poketopia
from tests.browser.controls import settle
from tests.browser.harness import hosting, reading

DUELS = {
    "PokeTopia": lambda times: poketopia.Duel(
        *(poketopia.Fighter(hp=10 * times, attack=n, defense=3, speed=n) for n in (3, 4))
    ).solve(exact=False),
    "Mystery Dungeon": lambda times: mystery_dungeon.Duel(
        *(
            mystery_dungeon.Fighter(
                hp=40 * times, initiative=n, strength=n, moves=[mystery_dungeon.Move(damage_dice=2)]
            )
            for n in (3, 4)
        )
    ).solve(exact=False),
    "OPKRPG": lambda times: opkrpg.Duel(
        *(opkrpg.Fighter(health=30 * times, willpower=30 * times, level=n) for n in (3, 4))
    ).solve(),
}
# The time from a change until the answer has replaced its progress bar
_ANSWERED = """async (form, selector) => {
  const control = form.querySelector(selector);
  const done = new Promise((resolve) => new MutationObserver(() =>
    form.ariaBusy || form.querySelector("progress") || resolve()
  ).observe(form, { attributes: true, childList: true, subtree: true }));
  const began = performance.now();
  control.click();
  await done;
  return performance.now() - began;
}"""
# The same until a first answer, which may still have a bar beside it
_FIRST_ANSWER = _ANSWERED.replace(
    'form.querySelector("progress")', '!form.querySelector(".rules-answer strong")'
)
# A stepper that gives each game a fight that Python has not seen before
_CHANGES = {
    "opkrpg": "[data-key='party/0/sheet/health'] [data-step='1']",
    "poketopia": "[data-key='party/0/bought/attack'] [data-step='1']",
    "mystery-dungeon": "[data-key='foes/0/sheet/hp'] [data-step='1']",
    "pokaymans": "[data-key='first/0/pokemon/0/boosts/health'] [data-step='1']",
}


def _seconds(solve, times):
    began = time.perf_counter()
    solve(times)
    return time.perf_counter() - began


def at_ten_times_the_hp():
    """Each game, how much longer it takes, how many more states it has, and its peak megabytes."""
    for name, solve in DUELS.items():
        growth = _seconds(solve, 10) / median(_seconds(solve, 1) for _ in range(5))
        tracemalloc.start()
        solve(10)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield name, growth, 100, peak / 1e6


def in_the_browser(browser, addresses):
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        for game, change in _CHANGES.items():
            if (address := f"book/{game}/fair.html") not in addresses:
                continue
            panel = reader.open(address).locator(".rules-panel")

            def typical(panel=panel, change=change):
                return median(panel.evaluate(_ANSWERED, change) for _ in range(3))

            if game != "pokaymans":  # whose duel is an estimate too
                yield f"{game}: a duel", typical(), 250
            for side in ("party", "foes") if game != "pokaymans" else ("first", "second"):
                for _ in range(3):
                    settle(panel).locator(f"[data-name={side}][value=add]").click()
            settle(panel)
            yield f"{game}: four against four", typical(), 3000
            panel.page.close()
        if (address := "book/poketopia/best-play.html") in addresses:
            panel = reader.open(address).locator(".rules-panel")
            change = "[data-key='first/bought/speed'] [data-step='1']"
            for name, until, target in (("quick", _FIRST_ANSWER, 250), ("full", _ANSWERED, 3000)):
                times = [settle(panel).evaluate(until, change) for _ in range(3)]
                yield f"best play: the {name} answer", median(times), target
