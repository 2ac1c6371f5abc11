"""How long each panel takes from a reader's press to its new answer, and to its chart."""

from statistics import median

from tests.browser.harness import hosting, reading
from tests.browser.storage import empty

# Steppers only go up, so most presses ask something that Python has not worked out before.
_PRESSES = """async (form, times) => {
  const usable = (selector) => [...form.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility() &&
    !each.matches("[aria-disabled=true], :checked[type=radio], [data-name=wild_die]"));
  for (const fold of form.querySelectorAll(".rules-body > * details")) {
    fold.open ||= !fold.closest(".rules-folds");
  }
  const taken = [];
  form.scrollIntoView();
  for (let turn = 0; turn < times; turn++) {
    await new Promise((rested) => setTimeout(rested, 60));
    const controls = usable(
      "[data-step='1'], [type=radio], [type=checkbox], [type=search], [data-option]");
    const control = controls[(turn * 7) % controls.length] ??
      usable(".rules-body > :not(.rules-folds) [data-press]")[0] ?? usable("[type=text]")[0];
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => form.ariaBusy || (watcher.disconnect(), done()));
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
    });
    const began = performance.now();
    if (control.type === "search" || control.type === "text") {
      control.value = ["p", "ch", "bulb", "eevee", "garchmp"][turn % 5];
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else control.click();
    if (!form.ariaBusy) throw new Error(`This asks Python nothing: ${control.outerHTML}`);
    await answered;
    form.offsetHeight;
    const answer = performance.now() - began;
    if (form.querySelector(".rules-chart")) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }
    taken.push([answer, performance.now() - began]);
  }
  return taken;
}"""
PRESSES = 21
SLOWEST_PRESS = 50  # ms, which is three frames


def press_times(panel):
    """Its median times in milliseconds: to its answer, and to its chart."""
    for chart in panel.locator(".rules-chart").all():
        chart.scroll_into_view_if_needed()
        chart.locator(".main-svg").first.wait_for()
    for box in panel.locator("[data-name=wild_die]").all():
        box.evaluate("(box) => box.checked || box.click()")  # the slowest dice
    return map(median, zip(*panel.evaluate(_PRESSES, PRESSES), strict=True))


def control_changes(browser, addresses):
    """Each panel's id, with its `press_times`."""
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        for address in addresses:
            page = reader.open(address)
            for panel in page.locator(".rules-panel:has(button)").all():
                yield panel.get_attribute("data-panel"), *press_times(panel)
            empty(page)
            page.close()
