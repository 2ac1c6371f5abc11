"""The campaign's encounters: the list of them, and one that is open."""

from collections.abc import Sequence
from dataclasses import replace

from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.walks import met
from rules_lib.store.campaign import Campaign

from ..fights import prospects
from ..kit.buttons import actions, button, fold
from ..kit.controls import Layout, Name, laid_out
from ..kit.paper import printout
from ..kit.sentences import sentence, titled
from ..table.foes import foes_text, tokens
from ..table.questions import Questions
from .bench import Workbench, row, small
from .foes import Change, FoesEditor
from .paper import cards
from .reckoning import Reckoning, condition_of

RUNS = 600


class NewEncounter(Command):
    pass


class OpenEncounter(Command):
    """With no `id`, the list is shown."""

    id: str


class PlayEncounter(Command):
    id: str


class DeleteEncounter(Command):
    id: str


def keep(bench: Workbench, name: str, foes: Sequence[object] = (), place: str = "") -> FoeGroup:
    taken = [each.name for each in bench.campaign.encounters]
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    group = FoeGroup(new_id(), unused(name, taken), foes, place)
    bench.campaigns.change(lambda now: now.keeping(group), f"Keeping “{group.name}”")
    return group


def _found(campaign: Campaign, id: str) -> FoeGroup:
    for each in campaign.encounters:
        if each.id == id:
            return each
    raise RulesError("that encounter", "has been deleted, so nothing was changed.")


def _naming(group: FoeGroup) -> Layout:
    return [Name("name", "Its name", group.name)]


def _met(campaign: Campaign, id: str) -> Campaign:
    group = _found(campaign, id)
    return met(campaign, group.foes, group.place)


def _odds(odds: Solution) -> Html:
    how = f"{prospects.course(odds)} {prospects.method(odds)}"
    return sentence(prospects.verdict(odds), "rules-verdict") + sentence(how, "rules-hint")


class Encounters:
    title = "Encounters"

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.open("")

    def open(self, id: str) -> None:
        self._id, self._reckoning = id, Reckoning[Solution]()
        bench, name = self._bench, f"encounter/{id}"
        self._naming = Questions("encounter", self._rename, bench.scope.draft(name))
        self._foes = FoesEditor(bench, name, lambda: self._group.foes, self._change_foes)

    def bookmark(self) -> Inputs:
        return {"id": self._id}

    def return_to(self, bookmark: Inputs) -> None:
        self.open(bookmark["id"])

    @property
    def _group(self) -> FoeGroup:
        return _found(self._bench.campaign, self._id)

    @property
    def _is_open(self) -> bool:
        return any(each.id == self._id for each in self._bench.campaign.encounters)

    @property
    def job(self) -> Job[object] | None:
        return self._reckoning.job

    def _rename(self, answers: Inputs) -> None:
        self._bench.campaigns.change(
            lambda now: now.keeping(replace(_found(now, self._id), name=answers["name"])),
            "Renaming it",
            run=f"name {self._id}",
        )

    def _change_foes(self, change: Change, label: str, run: str) -> None:
        def changed(now: Campaign) -> Campaign:
            group = _found(now, self._id)
            return now.keeping(replace(group, foes=change(group.foes)))

        self._bench.campaigns.change(changed, label, run=when(run, f"{self._id} {run}"))

    def enter(self, path: str, entry: object) -> None:
        if self._is_open and not self._foes.enter(path, entry):
            self._naming.enter(path, entry)

    def press(self, command: Command) -> None:
        bench = self._bench
        match command:
            case NewEncounter():
                self.open(keep(bench, "A new encounter").id)
            case OpenEncounter(id):
                self.open(id)
            case PlayEncounter(id):
                name = _found(bench.campaign, id).name
                bench.put_on_the_table(name, lambda now: _met(now, id))
            case DeleteEncounter(id):
                name = _found(bench.campaign, id).name
                bench.campaigns.change(
                    lambda now: replace(now, encounters=[e for e in now.encounters if e.id != id]),
                    f"Deleting “{name}”",
                )
                bench.news = f"“{name}” is deleted. Undo brings it back."
            case _ if self._is_open:
                self._foes.press(command)

    def catch_up(self) -> None:
        if not self._is_open:
            return
        group, party, skill = self._group, self._bench.party, self._bench.campaign.skill
        self._naming.ask(_naming(group))
        self._foes.catch_up()
        if group.foes:
            self._reckoning.follow(
                (condition_of(party), skill, group.foes),
                lambda draft: party.fight(group.foes).forecasting(RUNS, 0, draft, skill=skill),
            )

    def _list(self) -> Html:
        bench = self._bench
        rows = join(
            tag(
                "div.rules-listed",
                tokens(each.foes[:1]),
                titled(each.name, foes_text(bench.party, each.foes)),
                row(
                    when(each.foes, small(PlayEncounter(each.id), "Play")),
                    small(OpenEncounter(each.id), "Open"),
                ),
                role="group",
                aria_label=f"Encounter {place}",
            )
            for place, each in enumerate(bench.campaign.encounters, 1)
        )
        none = when(not rows, "None yet. Ask for a fight and keep it, or pick the foes yourself.")
        return (
            tag("div.rules-list", rows, data_key="encounters")
            + sentence(none, "rules-hint")
            + actions(button(NewEncounter(), "+ A new encounter"))
        )

    def html(self) -> Html:
        if not self._is_open:
            return self._list()
        if self._foes.is_editing:
            return self._foes.sheet_html()
        bench, group, party = self._bench, self._group, self._bench.party
        odds = play = paper = Html()
        if group.foes:
            odds = self._reckoning.html(_odds)
            play = button(PlayEncounter(group.id), "Put it on the table", style="rules-primary")
            drawn = cards(bench.game, bench.host, group.foes, party.rulings)
            paper = printout(drawn, bench.game.slug, "Print the foes")
            paper = fold("The foes' cards", paper, key="cards")
        return (
            row(
                small(OpenEncounter(""), "← Encounters"),
                small(DeleteEncounter(group.id), "Delete it"),
                key=f"encounter-{group.id}",
            )
            + laid_out(_naming(group), self._naming.drawer(bench.scope))
            + self._foes.html()
            + odds
            + actions(play)
            + tag("div.rules-folds", paper, bench.sender.html("encounter", group.id))
        )
