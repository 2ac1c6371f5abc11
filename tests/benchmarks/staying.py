"""Turning pages, and whether a long visit slows down or leaks."""

from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.start import WHEN_LIVE
from tests.browser.harness import PAGES, QUIET, SITE, hosting, reading, wait_for_snapshot
from tests.browser.test_guards import PAGE, open_with_cell
from tests.browser.test_table import started

_ROLLS = """async (form, times) => {
  const taken = [];
  for (let roll = 0; roll < times; roll++) {
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => form.ariaBusy || (watcher.disconnect(), done()));
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
    });
    const button = [...form.querySelectorAll("button")].find((each) => each.textContent === "Roll");
    const began = performance.now();
    button.click();
    await answered;
    taken.push(performance.now() - began);
  }
  return taken;
}"""
_EVENING = """async (form, presses) => {
  const named = (start) =>
    [...form.querySelectorAll("button")].find((each) => each.textContent.startsWith(start));
  let [fights, queue] = [0, ["Walk into"]];
  for (let press = 0; press < presses; press++) {
    if (named("Carry on")) {
      fights++;
      queue = ["Carry on", "Rest", "Walk into"];
    }
    const next = queue.shift();
    const button = next ? named(next) : form.querySelector(".rules-decision [data-option]");
    button?.click();
    do await new Promise((rested) => setTimeout(rested, 40)); while (form.ariaBusy);
  }
  return fights;
}"""
LACKING = {
    "": "",
    "SharedWorker": "delete window.SharedWorker",
    "extendedLifetime": """SharedWorker = class extends SharedWorker {
      constructor(script, { extendedLifetime, ...options }) { super(script, options); }
    }""",
}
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


def _turns(context, url, addresses, lacking):
    context.add_init_script(f"{WHEN_LIVE}; {LACKING[lacking]}")
    _turn(page := context.new_page(), url + PAGES[0])
    page.get_by_text("whole book is saved").wait_for(timeout=120_000)
    wait_for_snapshot(page)
    return median(_turn(page, url + address) for address in _live(addresses))


def page_turns(browser, addresses, lacking):
    """The median seconds until live, in one tab, once the book and its snapshot are saved."""
    options = {"service_workers": "allow", "snapshots": True}
    with hosting() as host, reading(browser, host.url, **options) as reader:
        return _turns(reader.context, host.url, addresses, lacking)


def page_turns_on_disk(playwright, path, addresses, lacking):
    """The same in a profile that is kept, where the browser also keeps what it has compiled."""
    launch = playwright.chromium.launch_persistent_context
    with (
        hosting() as host,
        TemporaryDirectory() as profile,
        launch(profile, executable_path=path, args=QUIET) as context,
    ):
        return _turns(context, host.url, addresses, lacking)


def an_evening(browser):
    """Megabytes of Python and of the page, after 600 presses of fighting and resting at a table."""
    with hosting() as host, reading(browser, host.url, snapshots=True) as reader:
        reader.remember()
        panel = started(reader)
        fights = panel.evaluate(_EVENING, 600)
        assert fights, "The evening never got to the end of a fight."
        session = reader.context.new_cdp_session(panel.page)
        session.send("HeapProfiler.collectGarbage")
        page = session.send("Runtime.getHeapUsage")["usedSize"]
        open_with_cell(reader, _MEMORY).close()
        return fights, int(reader.problems()[-1].split()[-1]) / 1e6, page / 1e6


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
        tab.close()  # or a forecast that it is still working out would share the time
        panel.page.bring_to_front()
        yield (
            ("a roll after a long visit, over the first"),
            median(panel.evaluate(_ROLLS, 100)) / first,
            1.25,
        )
        for name, half, whole in zip(("Python's objects", "Python's memory"), *memory, strict=True):
            yield f"{name} ({whole:,}), over halfway", whole / half, 1.05
