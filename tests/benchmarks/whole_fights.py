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
# From a press of the first stepper for the first fighter, to a first figure and to ±3 points
_FORECAST = """async (form) => {
  const steps = ["health", "hp", "speed"].map((stat) => `[data-key$='/${stat}'] [data-step='1']`);
  const times = [];
  let waited = false;
  const done = new Promise((resolve) => new MutationObserver(() => {
    waited ||= !!form.querySelector("progress");
    if (!waited || form.querySelector(".rules-waiting")) return;
    times.push(performance.now() - began);
    const [, low, high] = form.textContent.match(/Very likely \\D*([\\d.]+)% to \\D*([\\d.]+)%/);
    if (high - low <= 6 || !form.querySelector("progress")) resolve();
  }).observe(form, { characterData: true, childList: true, subtree: true }));
  const began = performance.now();
  [...form.querySelectorAll(steps.join())].at(-1).click(); // a foe has no points to run out of
  await done;
  return [times[0], times.at(-1)];
}"""
# Each checker's two sides, by the list that holds its fighters
_SIDES = {
    "opkrpg": ("party", "foes"),
    "poketopia": ("party", "foes"),
    "mystery-dungeon": ("party", "foes"),
    "pokaymans": ("first", "second"),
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


def _two_a_side(panel, sides):
    for side in sides:
        while (rows := _rows(panel, side)) != 2:
            press = "add" if rows < 2 else f"remove {rows - 1}"
            panel.locator(f"[data-name='{side}'][value='{press}']").evaluate("(b) => b.click()")
            settle(panel)


def _rows(panel, side):
    """A list of one has no button to remove it."""
    return max(1, panel.locator(f"[data-name='{side}'][value^='remove']").count())


def _at_rest(panel):
    settle(panel).locator("progress").wait_for(state="detached", timeout=120_000)
    return panel


def checkers_among(addresses):
    return {game: page for game in _SIDES if (page := f"book/{game}/fair.html") in addresses}


def forecast_times(panel, game):
    """To a first figure, and to ±3 points. Each change makes a fight that Python has not seen."""
    _two_a_side(settle(panel), _SIDES[game])
    first, last = zip(*(_at_rest(panel).evaluate(_FORECAST) for _ in range(3)), strict=True)
    return median(first), median(last)


def checker_times(reader, game):
    with reader.open(f"book/{game}/fair.html") as page:
        return forecast_times(page.locator(".rules-panel"), game)


def checkers(reader, addresses):
    for game in checkers_among(addresses):
        first, last = checker_times(reader, game)
        yield f"{game}: a first figure for two against two", first, 300
        yield f"{game}: ±3 points for two against two", last, 3000


def in_the_browser(browser, addresses):
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        yield from checkers(reader, addresses)
        if (address := "book/poketopia/best-play.html") in addresses:
            panel = reader.open(address).locator(".rules-panel")
            change = "[data-key='first/bought/speed'] [data-step='1']"
            for name, until, target in (("quick", _FIRST_ANSWER, 250), ("full", _ANSWERED, 3000)):
                times = [settle(panel).evaluate(until, change) for _ in range(3)]
                yield f"best play: the {name} answer", median(times), target
