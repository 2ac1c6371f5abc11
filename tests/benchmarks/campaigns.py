"""Whether a campaign or a fight slows down or swells as it goes on."""

from statistics import median

from rules_lib import poketopia
from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.play import scenes
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex.stats import Stats
from rules_lib.store.keys import WIN_BAR
from rules_lib.store.storage import Storage
from tests.browser.controls import press
from tests.browser.harness import hosting, reading
from tests.browser.storage import REPLACE

EVENINGS, MEMBERS, LINES_AN_EVENING = 50, 30, 40
PRESS = """async (form, [selector, label, times]) => {
  const taken = [];
  for (let turn = 0; turn < times; turn++) {
    await new Promise((rested) => setTimeout(rested, 30));
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => form.ariaBusy || (watcher.disconnect(), done()));
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
    });
    const buttons = [...form.querySelectorAll(selector)];
    const button = buttons.find((each) => each.textContent.startsWith(label));
    const began = performance.now();
    button.click();
    await answered;
    form.offsetHeight;
    taken.push(performance.now() - began);
  }
  return taken;
}"""
_SPECIES = ("Pidgey", "Zubat", "Geodude", "Oddish", "Machop", "Abra")


def _new(workspace):
    campaigns = workspace.campaigns(GAMES["poketopia"])
    campaigns.start("Kanto", [poketopia.Pokemon(species=each) for each in _SPECIES])
    return campaigns


def year_old():
    """Storage after 50 evenings, each with a fight and 40 lines. Six of 30 members are in play."""
    campaigns = _new(workspace := Workspace(Storage()))
    for evening in range(EVENINGS):
        if len(campaigns.current.party.members) < MEMBERS:
            newcomer = Member(f"m{evening}", poketopia.Pokemon(species=evening + 1), benched=True)
            campaigns.change_party(lambda party, one=newcomer: party.joined(one))
        foes = [poketopia.Trainer(name="Rival", hp=2, attack=2)]
        campaigns.change_party(
            lambda p, n=evening, foes=foes: p.after(p.fight(foes, seed=n).play_out()).rested()
        )
        while len(campaigns.current.party.journal) < (evening + 1) * LINES_AN_EVENING:
            campaigns.change_party(lambda party: party.awarded(1))
    return workspace.storage.under("")


def _characters(entries):
    return sum(len(key) + len(text) for key, text in entries.items())


def _long_fight(rounds):
    """Storage with two sturdy fighters in that round, and the book's dice."""
    workspace = Workspace(Storage())
    workspace.storage.set(WIN_BAR, "hidden")  # or a press waits for one of its slices, or does not
    campaigns = workspace.campaigns(GAMES["poketopia"])
    sturdy = poketopia.Pokemon(species="Chansey", bought=Stats(hp=50, attack=1))
    campaigns.start("Long", [sturdy, sturdy])
    campaigns.change(lambda now: scenes.begun(now, now.party.fight([sturdy, sturdy], seed=1)))
    while campaigns.current.fight.view().round < rounds:
        campaigns.change(lambda now: scenes.answered(now, [now.fight.pending.advice]))
    return workspace.storage.under("")


def _timed(reader, entries, button, times, *, first=()):
    page = reader.open("book/reference/credits.html")
    page.evaluate(REPLACE, entries)
    page.goto(f"{reader.url}book/poketopia/table.html")
    panel = reader.arrived(page).locator(".rules-panel")
    for label in first:
        press(panel, label)
    taken = panel.evaluate(PRESS, [*button, times])
    page.close()
    return taken


def as_they_age(browser):
    """Each measure's name, value, target and unit. The young and the old take turns."""
    _new(young := Workspace(Storage()))
    old, early, late = year_old(), _long_fight(1), _long_fight(40)
    yield (
        "five year-old campaigns, at two bytes a character",
        10 * _characters(old) / 1e6,
        2.5,
        " MB",
    )
    fight = {key: text for key, text in late.items() if key.endswith("/state")}
    yield "a campaign with a fight in round 40", _characters(fight) / 1000, 100, " kB"
    pairs = {
        "a change to a year-old campaign": (
            young.storage.under(""),
            old,
            ("button", "Give it"),
            ["Game master's tools", "XP"],
            2,
        ),
        "a press in round 40": (
            early,
            late,
            (".rules-decision .rules-options > button", ""),
            [],
            1.25,
        ),
    }
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        for name, (*stores, button, first, target) in pairs.items():
            taken = [[], []]
            for _ in range(5):
                for times, entries in zip(taken, stores, strict=True):
                    times += _timed(reader, entries, button, 5, first=first)[1:]
            before, after = map(median, taken)
            yield (
                f"{name} ({after:.0f} ms), over the first ({before:.0f} ms)",
                after / before,
                target,
                "×",
            )
