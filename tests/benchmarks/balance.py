"""Is it balanced? What more cores gain, and how long a reader waits for a first figure."""

from time import perf_counter

from loky import cpu_count

from rules_lib import poketopia
from tests.browser.controls import settle
from tests.browser.harness import hosting, reading
from tests.browser.staging import WITH_FIGHTS

# From a press: the times to a first figure and to the last, and the longest wait for a slice
_TIMED = """async (radio) => {
  const form = radio.closest(".rules-panel");
  const began = performance.now();
  let [first, last, longest, started] = [0, began, 0, false];
  await new Promise((resolve) => {
    new MutationObserver(() => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      started ||= Boolean(form.querySelector("progress"));
      if (started && form.querySelector(".rules-answer strong")) first ||= last - began;
      if (started && !form.querySelector("progress")) resolve();
    }).observe(form, { attributes: true, childList: true, subtree: true });
    radio.click();
  });
  return [first, last - began, longest];
}"""


def on_every_core():
    """The time on all cores, over the time on one. Starting the workers is counted."""
    times = []
    for cores in (1, None):
        began = perf_counter()
        poketopia.balance(runs=4800, cores=cores)
        times.append(perf_counter() - began)
    name = f"28,800 fights on {cpu_count()} cores, over the time on one ({times[0]:.1f} s)"
    return name, times[1] / times[0], 0.65 if cpu_count() > 1 else 1.1, "×"


def ranking_stats(panel, name):
    settle(panel).locator("progress").wait_for(state="detached", timeout=120_000)
    (chart := panel.locator(".rules-chart")).scroll_into_view_if_needed()
    chart.locator(".main-svg").first.wait_for()  # or plotly's own loading would be timed
    first, whole, hold = panel.get_by_role("radio", name="Stats").evaluate(_TIMED)
    yield f"{name}, a first figure (the last takes {whole:.0f} ms)", first, 1000, " ms"
    yield f"{name}, the longest hold", hold, 100, " ms"


def in_the_browser(browser):
    with hosting() as host, reading(browser, host.url) as reader:
        for slug in WITH_FIGHTS:
            with reader.open(f"book/{slug}/balance.html") as page:
                yield from ranking_stats(page.locator(".rules-panel").first, slug)


def measures(browser):
    yield on_every_core()
    yield from in_the_browser(browser)
