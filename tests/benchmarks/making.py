"""What a table's own rules and packs cost it, and how soon a reader's own cell runs."""

from importlib import import_module
from statistics import median
from time import perf_counter, process_time

from playwright.sync_api import expect

from rules_lib import HouseRule, Pack, pokedex
from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.pokedex.packs import MOST_SPECIES
from rules_lib.store.storage import Storage
from rules_lib.widgets.pokedex import SpeciesPanel
from tests.browser.controls import button
from tests.browser.harness import hosting, reading
from tests.driver import fill
from tests.homebrew.sparks import added
from tests.test_forecasts import SPREADS


def _seconds(call, *arguments, **options):
    began = process_time()
    call(*arguments, **options)
    return process_time() - began


def house_rules():
    """The rule changes nothing, so that the fights are as long as the book's."""
    for slug, spread in SPREADS.items():
        attack = import_module(GAMES[slug].package).Attack
        rules = [HouseRule("As it is", attack, lambda damage, *_: damage)]
        fights = [make(0) for make in spread.SPREAD.values()]
        book = sum(_seconds(each.forecast) for each in fights)
        ours = sum(_seconds(each.played_by(rules).forecast) for each in fights)
        yield f"{slug}: a forecast under a house rule, over the book's", ours / book, 4, "×"


def packs():
    herd = [pokedex.species(n + 1).changed(name=f"Mine {n}x") for n in range(MOST_SPECIES)]
    times = []
    for species in (herd[:1], herd):
        use_workspace(Workspace(Storage(), waits=False))
        added(Pack("Herd", species=species))
        panel, names = SpeciesPanel(), (pokedex.species(n + 1).name for n in range(100))
        times.append(median(_seconds(fill, panel, "Pokémon", name) for name in names))
    name = f"a press with a pack of {MOST_SPECIES} ({times[1] * 1000:.1f} ms), over one of 1"
    yield name, times[1] / times[0], 2, "×"


def playground(browser):
    with hosting() as host, reading(browser, host.url, snapshots=True) as reader:
        reader.remember()
        page = reader.open("book/reference/playground.html")
        button(page, "Edit and run").click()
        button(page, "Run").wait_for()
        began = perf_counter()
        button(page, "Run").click()
        page.wait_for_function("document.querySelector('.playground-output iframe')")
        expect(page.get_by_role("status").filter(has_text="Done")).to_be_visible()
        yield "the first run of a reader's cell", (perf_counter() - began) * 1000, 2000, " ms"


def measures(browser):
    yield from house_rules()
    yield from packs()
    yield from playground(browser)
