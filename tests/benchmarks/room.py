"""The live table: what a phone downloads, and how soon it shows the table and each press."""

from statistics import median

from tests.benchmarks.start import RUNS, WHEN_LIVE
from tests.browser.controls import press, settle
from tests.browser.rooms import ADVISED, PHONE, VIEW, Screen, club_night, next_to_move, until
from tests.browser.staging import PLAYERS, WITH_FIGHTS, stored_fight

_PRESSES = 15
_READING = 600  # ms between presses, in which the odds are worked out
# Every device is on this machine, so their clocks agree.
_NOW = "performance.timeOrigin + performance.now()"
_FIRST_VIEW = f"""new MutationObserver(() => {{
  if (document.querySelector("{VIEW}")) window.shownAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true }})"""
_SENT = """performance.getEntries().map((each) => [each.name, each.transferSize ?? 0])"""
_WATCH = f"""() => {{
  const form = document.querySelector("{VIEW}");
  const shown = () => [...form.querySelectorAll(".rules-arena, .rules-banner, .rules-decision")]
    .map((each) => each.textContent).join();
  const before = shown();
  window.changedAt = null;
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {{
    if (form.ariaBusy || shown() === before) return;
    watcher.disconnect();
    form.offsetHeight;
    window.changedAt = {_NOW};
  }});
  const any = {{ attributes: true, childList: true, subtree: true, characterData: true }};
  watcher.observe(form, any);
}}"""
_PRESS = f"() => {{ const [button, now] = [{ADVISED}, {_NOW}]; button.click(); return now; }}"


def _first_view(club, seat):
    """A profile with nothing but that seat's key: seconds until its view, and what it fetched."""
    reader = club.profile(**PHONE, storage_state=seat.page.context.storage_state())
    reader.context.add_init_script(_FIRST_VIEW)
    (page := reader.context.new_page()).goto(club.link)
    seconds = page.wait_for_function("() => window.shownAt", polling=100).json_value() / 1000
    page.wait_for_load_state("networkidle")
    sent = page.evaluate(_SENT)
    reader.context.close()
    assert not [name for name, _ in sent if "pyodide" in name or "worker" in name]
    return seconds, sum(size for _, size in sent)


def _cold_start(club):
    (reader := club.profile()).context.add_init_script(WHEN_LIVE)
    seconds = reader.open("book/index.html").evaluate("liveAt") / 1000
    reader.context.close()
    return seconds


def joining(browser, game="poketopia"):
    with club_night(browser) as club:
        seat = club.open(game, stored_fight(game, len(PLAYERS))).invite().phone(PLAYERS[0])
        seat.page.close()
        runs = [(*_first_view(club, seat), _cold_start(club)) for _ in range(RUNS)]
    seconds, size, live = map(median, zip(*runs, strict=True))
    yield (
        "a phone's first download, with a fight of six a side",
        size / 1000,
        400,
        " kB",
    )
    name = f"from the link to its first view ({seconds:.2f} s) over a cold start ({live:.2f} s)"
    yield name, seconds / live, 0.333, "×"


def _time_to_reach(mover, watchers, page):
    """None if the press was not one for all to see, such as picking a card."""
    for each in watchers:
        each.run(_WATCH)
    began = mover.run(_PRESS)
    page.wait_for_timeout(_READING)
    until(lambda: not mover.sees("busy"))
    times = [each.run("window.changedAt") for each in watchers]
    if not all(times):
        page.wait_for_timeout(_READING)
        times = [each.run("window.changedAt") for each in watchers]
    return max(times) - began if all(times) else None


def _presses(club, players):
    """With no `players`, the laptop makes each move itself."""
    master, taken = Screen(club.table.page.evaluate), []
    while len(taken) < _PRESSES and not master.sees("over"):
        mover = next_to_move(master, players) if players else master
        if time := _time_to_reach(mover, players or [master], club.table.page):
            taken.append(time)
    return median(taken)


def pressing(browser, game):
    stored = stored_fight(game, len(PLAYERS))
    with club_night(browser) as club:
        alone = _presses(club.open(game, stored), [])
    with club_night(browser) as club:
        club.open(game, stored).invite()
        players = [Screen(club.phone(name).page.evaluate) for name in PLAYERS]
        settle(press(club.table, "Back to the game"))
        shared = _presses(club, players)
    name = f"{game}: a press to six phones ({shared:.0f} ms) over the laptop's ({alone:.0f} ms)"
    return name, shared / alone, 3, "×"


def measures(browser, addresses):
    yield from joining(browser)
    for game in WITH_FIGHTS:
        if f"book/{game}/table.html" in addresses:
            yield pressing(browser, game)
