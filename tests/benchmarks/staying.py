"""Turning pages, and whether a long visit slows down or leaks."""

from statistics import median

from tests.benchmarks.start import WHEN_LIVE
from tests.browser.harness import PAGES, SITE, hosting, reading
from tests.browser.test_guards import PAGE, open_with_cell

_ROLLS = """async (form, times) => {
  const taken = [];
  for (let roll = 0; roll < times; roll++) {
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => form.ariaBusy || (watcher.disconnect(), done()));
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
    });
    const began = performance.now();
    form.querySelector("[data-press=roll]").click();
    await answered;
    taken.push(performance.now() - began);
  }
  return taken;
}"""
_MEMORY = (
    "import gc, sys, pyodide_js\n"
    "gc.collect()\n"
    "print(len(gc.get_objects()), pyodide_js._module.HEAP8.length, file=sys.stderr)"
)


def _live(addresses):
    return [each for each in addresses if "live-slot" in (SITE / each).read_text("utf-8")]


def _turn(page, url):
    page.goto(url)
    return page.wait_for_function("window.liveAt", polling=50).json_value() / 1000


def page_turns(browser, addresses):
    """The median seconds until live, in one tab, with the book saved for offline use."""
    with hosting() as host, reading(browser, host.url, service_workers="allow") as reader:
        reader.context.add_init_script(WHEN_LIVE)
        page = reader.open(PAGES[0])
        page.get_by_text("whole book is saved").wait_for(timeout=60_000)
        return median(_turn(page, host.url + address) for address in _live(addresses))


def long_visit(browser):
    """After 1,000 rolls and 50 turns, against the first rolls. Memory is against the 25th turn."""
    with hosting() as host, reading(browser, host.url) as reader:
        reader.context.add_init_script(WHEN_LIVE)
        panel, tab = reader.open(PAGE).locator(".rules-panel").first, reader.context.new_page()
        first, memory = median(panel.evaluate(_ROLLS, 100)), []
        for _ in range(2):
            panel.evaluate(_ROLLS, 450)
            for address in _live(PAGES)[::2][:25]:
                _turn(tab, host.url + address)
            open_with_cell(reader, _MEMORY).close()
            memory.append([int(each) for each in reader.problems()[-1].split()[-2:]])
        panel.page.bring_to_front()
        yield (
            ("a roll after a long visit, over the first"),
            median(panel.evaluate(_ROLLS, 100)) / first,
            1.25,
        )
        for name, half, whole in zip(("Python's objects", "Python's memory"), *memory, strict=True):
            yield f"{name} ({whole:,}), over halfway", whole / half, 1.05
