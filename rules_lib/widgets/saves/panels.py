"""The panel that names what is saved on this device, and exports and imports it."""

import base64
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from rules_lib.engine.solvers.work import Work, part_of
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, count, listed, when
from rules_lib.games import GAMES, Topic
from rules_lib.play.commands import Command
from rules_lib.play.job import Job
from rules_lib.store import absent
from rules_lib.store.arrivals import Arrival, Keep, clashes, take_in
from rules_lib.store.campaigns import CampaignStore, stored_games
from rules_lib.store.file import arrivals_in
from rules_lib.store.keys import CAMPAIGNS, HOUSE, PACKS, PANELS, RULINGS
from rules_lib.store.records import Json
from rules_lib.store.ruling_records import ruling_label
from rules_lib.store.storage import Changes, StorageError
from rules_lib.store.uploads import LARGEST_FILE, check_size
from rules_lib.store.work import has_begun

from ..kit.buttons import actions, button, file_box, fold, page_link, progress_bar
from ..kit.commands import Undo
from ..kit.controls import Choice
from ..kit.headings import described, moment
from ..kit.panel import Panel
from ..kit.sentences import alert, sentence
from .catalogue import CATALOGUE, homes
from .downloads import everything

_KEEP = "keep."
_STILL_KEPT = "It is kept as it came, and goes in every export."
_CHOICES = {Keep.BOTH: "Keep both", Keep.MINE: "Keep mine", Keep.THEIRS: "Use the file's"}


class Export(Command):
    pass


class Import(Command):
    pass


class Cancel(Command):
    pass


class MakeCurrent(Command):
    game: str
    id: str


class ResetAllRulings(Command):
    pass


def _work_link(panel: str, label: str) -> Html:
    home = homes().get(panel)
    return page_link(home.page, label) if home else Html()


def _which_is_newer(mine: datetime | None, theirs: datetime | None) -> str:
    if not (mine and theirs) or mine == theirs:
        return ""
    newer = "Yours" if mine > theirs else "The file's"
    return f"{newer} is newer. Yours is from {moment(mine)}, and the file's from {moment(theirs)}."


def _list(title: str, rows: Sequence[str]) -> Html:
    items = join(tag("li", each) for each in rows)
    held = tag("span.rules-label", title), tag("ul.rules-log.rules-held-list", items)
    return when(rows, tag("div", held, data_key=title))


class SavesPanel(Panel):
    """What is saved on this device, to carry on with, export or import."""

    _game, _slug, _title = Topic("reference", "Saved games"), "saves", "Your saved games"
    _reads = (CAMPAIGNS, PANELS, PACKS, RULINGS, HOUSE)

    def __init__(self, **arguments: Any) -> None:
        self._forget()
        super().__init__(**arguments)

    def _forget(self) -> None:
        self._news = self._trouble = ""
        self._waiting: list[Arrival] = []
        self._choices: dict[int, Keep] = {}
        self._arrived: list[Arrival] = []
        self._stored: Changes = {}
        self._rulings_before: Changes = {}
        self._job = None

    def _store(self, changes: Changes, news: str) -> None:
        try:
            self._workspace.storage.set_all(changes)
            self._stored, self._news = changes, news
        except StorageError as error:
            self._trouble, self._arrived = f"Nothing was changed. {error}", []

    def _follow_storage(self) -> None:
        # The browser's storage answers later, and takes back a change that did not fit.
        if any(self._workspace.storage.get(key) != text for key, text in self._stored.items()):
            self._forget()
        self._html = self._render()

    def _enter(self, path: str, entry: Json) -> None:
        if path.startswith(_KEEP):
            self._choices[int(path.removeprefix(_KEEP))] = Keep(entry)
            return
        self._forget()
        self._job = Job(self._read(entry)).begun()

    def _read(self, file: Json) -> Work[None]:
        storage = self._workspace.storage
        try:
            check_size(file["size"])
            reading = arrivals_in(base64.b64decode(file["data"]), CATALOGUE, storage)
            arrivals = yield from part_of(reading, 0, 0.5)
        except RulesError as error:
            self._trouble = f"Nothing was imported. That {error}"
            return
        if clashing := (yield from part_of(clashes(storage, arrivals), 0.5, 0.1)):
            self._waiting, self._choices = arrivals, {n: arrivals[n].choices[0] for n in clashing}
        else:
            yield from part_of(self._import(arrivals, {}), 0.6, 0.4)

    def _import(self, arrivals: list[Arrival], choices: dict[int, Keep]) -> Work[None]:
        try:
            changes, self._arrived = yield from take_in(self._workspace.storage, arrivals, choices)
        except RulesError as error:
            self._trouble = f"Nothing was imported. This {error}"
            return
        done = f"Imported {count(len(self._arrived), 'thing')}."
        self._store(
            changes, done if self._arrived else "There was nothing new to take from that file."
        )

    def _export(self) -> Work[None]:
        files = yield from everything(self._workspace.storage)
        for each in files:
            self.send({"file": each})
        self._news = f"Look for {listed([each['name'] for each in files])} among your downloads."

    def _press(self, command: Command) -> None:
        storage, waiting, choices, before = (
            self._workspace.storage,
            self._waiting,
            self._choices,
            self._rulings_before,
        )
        self._forget()
        match command:
            case Export():
                self._job = Job(self._export()).begun()
            case Import():
                self._job = Job(self._import(waiting, choices)).begun()
            case MakeCurrent(game, id):
                self._workspace.campaigns(GAMES[game]).choose(id)
            case ResetAllRulings():
                self._rulings_before = storage.under(RULINGS) | storage.under(HOUSE)
                self._store(
                    dict.fromkeys(self._rulings_before), "Every ruling is the book's again."
                )
            case Undo():
                self._store(before, "Your rulings are back.")

    def _campaigns(self) -> list[Html]:
        rows = []
        for game in GAMES.values():
            campaigns = self._workspace.campaigns(game)
            for each in (h for h in campaigns.headings() if not h.deleted):
                way = button(
                    MakeCurrent(game.slug, each.id), "Make it the open one", style="rules-small"
                )
                way = (
                    page_link(f"{game.slug}/table", "Continue")
                    if each == campaigns.heading()
                    else way
                )
                rows.append(
                    join(tag("strong", each.name), f" ({game.name}). {described(each)}. ", way)
                )
        return rows + self._absent_campaigns()

    def _absent_campaigns(self) -> list[Html]:
        storage = self._workspace.storage
        return [
            join(tag("strong", each.name), f" is from {absent.described(game)}. ", _STILL_KEPT)
            for game in stored_games(storage)
            if game.slug not in GAMES
            for each in CampaignStore(game, storage).headings()
            if not each.deleted
        ]

    def _kept_work(self) -> dict[bool, list[str]]:
        """Rows for the panels that have work, by whether it is a game that has begun."""
        begun: dict[str, bool] = {}
        for key, text in sorted(self._workspace.storage.under(PANELS).items()):
            panel = key.removeprefix(PANELS).rpartition("/")[0]
            begun[panel] = begun.get(panel, False) or has_begun(text)
        return {
            kind: [
                join(CATALOGUE.title(panel), " ", _work_link(panel, "Continue" if kind else "Open"))
                for panel in begun
                if begun[panel] == kind
            ]
            for kind in (True, False)
        }

    def _changed_rulings(self) -> list[str]:
        rows = []
        for game in GAMES.values():
            for key, text in self._workspace.store(game).changed().items():
                switch = game.rulings.switches().get(name := key.rpartition("/")[2])
                reading = switch.readings.get(text, text) if switch else text
                rows.append(f"{ruling_label(game, name)} {reading}")
        return rows

    def _lead(self) -> Html:
        work = self._kept_work()
        counts = {
            ("campaign", ""): len(self._campaigns()),
            ("game in progress", "games in progress"): len(work[True]),
            ("practice sheet or set-up", "practice sheets and set-ups"): len(work[False]),
            ("pack", ""): len(self._workspace.packs),
            ("changed ruling", ""): len(self._changed_rulings()),
        }
        held = [count(number, *names) for names, number in counts.items() if number]
        return sentence(f"This device holds {listed(held)}." if held else "Nothing is saved yet.")

    def _asking(self) -> Html:
        if not self._choices:
            return Html()
        questions = join(
            Choice(
                f"{_KEEP}{place}",
                f"About {each.label}:",
                choice,
                {k: _CHOICES[k] for k in each.choices},
                hint=_which_is_newer(*each.dates(self._workspace.storage)),
            ).html(self._scope, choice, {})
            for place, choice in self._choices.items()
            for each in [self._waiting[place]]
        )
        buttons = actions(
            button(Import(), "Import", style="rules-primary"), button(Cancel(), "Import nothing")
        )
        ask = tag("p.rules-question", "That file has these too, and they differ from yours.")
        inside = ask, questions, buttons
        return tag("div.rules-tray.rules-decision", inside, data_key="asking", data_focus=True)

    def _body(self) -> Html:
        work = self._kept_work()
        undo = when(self._rulings_before, button(Undo(), "Undo", style="rules-small"))
        opener = page_link("reference/homebrew", "Open")
        came = [capitalised(each.label) for each in self._arrived]
        return (
            actions(button(Export(), "Export everything", style="rules-primary"))
            + file_box("file", "Import a saved file", LARGEST_FILE)
            + tag("p.rules-news-line", self._news, " ", undo, role="status")
            + (progress_bar(self._job.progress) if self._job and not self._job.done else Html())
            + alert(self._trouble)
            + self._asking()
            + when(came, fold("What came in", _list("From the file", came), key="came"))
            + _list("Campaigns", self._campaigns())
            + _list("Games in progress", work[True])
            + _list("Practice sheets and set-ups", work[False])
            + _list("Packs", [join(each.name, " ", opener) for each in self._workspace.packs])
        )

    def _small_print(self) -> Html:
        changed = join(tag("li", each) for each in self._changed_rulings())
        reset = button(ResetAllRulings(), "Go back to the book's rulings", style="rules-small")
        return when(
            changed, fold("Rulings changed by you", join(tag("ul", changed), reset), key="changed")
        )
