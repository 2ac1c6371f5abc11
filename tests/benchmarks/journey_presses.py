"""A journey's first chapter in the browser: how long the next scene takes to come."""

from statistics import median

from rules_lib.games import games_with
from tests.browser.controls import settle
from tests.browser.harness import hosting, reading
from tests.browser.test_journeys import next_button

_TIMED = """async (button) => {
  const form = button.closest(".rules-panel");
  const answered = new Promise((resolve) => new MutationObserver(() => {
    if (!form.ariaBusy && !form.textContent.includes("One moment…")) resolve();
  }).observe(form, { attributes: true, childList: true, subtree: true }));
  const began = performance.now();
  button.click();
  await answered;
  return performance.now() - began;
}"""
_READING = 3000  # ms. Foes are sized while the scene is read, and nobody reads one faster.


def _seated(panel, players):
    panel.get_by_role("button", name="Make your own players").click()
    for seat in range(players):
        settle(panel).locator(".rules-ready-made").nth(seat).press("Enter")
    settle(panel).get_by_role("button", name="Done adding players").press("Enter")
    return settle(panel)


def first_chapter(panel, players, name):
    panel, steps, fights = _seated(settle(panel), players), [], []
    while not panel.locator(".rules-the-end").count():
        button, in_a_fight = next_button(panel), panel.locator(".rules-stage").count()
        if starts := not in_a_fight and panel.locator("progress").count():
            panel.page.wait_for_timeout(_READING)
        taken = button.evaluate(_TIMED)
        (fights if starts else [] if in_a_fight else steps).append(taken)
    middle = f"the middle one {median(steps):.0f} ms"
    yield f"{name} for {players}: the slowest scene ({middle})", max(steps), 500, " ms"
    if fights:
        yield f"{name} for {players}: the longest wait for sized foes", max(fights), 500, " ms"


def scenes(browser, addresses):
    """For each game, with one player and with six."""
    for game in games_with("stories"):
        for players in (1, 6) if (address := f"book/{game.slug}/journey.html") in addresses else ():
            with hosting() as host, reading(browser, host.url) as reader:
                panel = reader.open(address).locator(".rules-panel").first
                yield from first_chapter(panel, players, game.slug)
