"""Putting a group of foes together, for an encounter or a scene."""

from collections.abc import Callable, Sequence

from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokedex.habitats import PLACES, THREATS, dwellers
from rules_lib.pokedex.records import picked

from ..kit.buttons import actions, button, fold
from ..kit.controls import Control, Layout, Number, Select, laid_out
from ..kit.layouts import holding
from ..kit.picker import TYPES, SpeciesPicker, species_chip
from ..kit.sentences import sentence, titled
from ..kit.steps import stepped
from ..table.foes import called, foe_token, foes_text, in_runs
from ..table.host import sheets_of
from ..table.questions import Questions
from .bench import Workbench, row, small
from .paper import cards

FILTERS = (
    Select("place", "From", "", {"": "Anywhere"} | {k: v.capitalize() for k, v in PLACES.items()}),
    Select("type", "Type", "", {"": "Any"} | {str(each): name for each, name in TYPES.items()}),
    Select("threat", "Size of threat", "", {"": "Any"} | dict(THREATS)),
)
_NEW, _SHEET, _OWN_LEVEL, _AT_ONCE = "foe", "foe-sheet", "level", 18
Change = Callable[[Sequence[object]], Sequence[object]]


class AddFoe(Command):
    pass


class AddRival(Command):
    label: str


class AddEncounter(Command):
    id: str


class ShowMoreSpecies(Command):
    pass


class CountFoe(Command):
    """One more of the foe at that place, or one fewer."""

    place: int
    more: bool


class EditFoes(Command):
    """That `number` of them, which are all alike."""

    place: int
    number: int


class FinishFoes(Command):
    pass


class FoesEditor:
    """`change` applies a function to the stored foes. It takes a label, and a name for a run.

    `owner` names the encounter or scene, for the drafts of its foes' sheets.
    """

    def __init__(
        self,
        bench: Workbench,
        owner: str,
        foes: Callable[[], Sequence[object]],
        change: Callable[[Change, str, str], None],
    ) -> None:
        self._bench, self._foes, self._change, self._owner = bench, foes, change, owner
        self._new, self._sheet = Questions(_NEW), Questions(_SHEET, self._rewrite)
        self._editing: tuple[int, int] | None = None  # the first place of a run, and its length
        self._shown = _AT_ONCE

    @property
    def is_editing(self) -> bool:
        return bool(self._editing and sum(self._editing) <= len(self._foes()))

    def _asks(self) -> Layout:
        bestiary = self._bench.game.bestiary
        own = {_OWN_LEVEL: f"I will set its {bestiary.level_label.lower()}"}
        asks: list[Control] = [
            SpeciesPicker("species", "Species", "Zubat"),
            Select("tough", "How tough", "even", {**bestiary.toughness, **own}),
        ]
        if self._new.answers.get("tough") == _OWN_LEVEL:
            par = bestiary.par(self._bench.party)
            asks.append(Number("level", bestiary.level_label, par, bestiary.levels))
        return asks

    def _steps(self, sheet: object) -> Layout:
        kinds = self._bench.game.kinds
        kind = kind_of_sheet(kinds, sheet)
        return holding(self._bench.host.makers[kind].steps, self._record(sheet))

    def catch_up(self) -> None:
        if self._editing and self.is_editing:
            self._sheet.ask(self._steps(self._foes()[self._editing[0]]))
        elif self._bench.game.has("bestiary"):
            self._new.ask([*self._asks(), *FILTERS])

    def _record(self, sheet: object) -> Inputs:
        kind = (kinds := self._bench.game.kinds)[kind_of_sheet(kinds, sheet)]
        return kind.record(kind.blank()) | kind.record(sheet)

    def _rewrite(self, answers: Inputs) -> None:
        start, length = self._editing or (0, 0)
        kinds, old = self._bench.game.kinds, self._foes()[start]
        new = kinds[kind_of_sheet(kinds, old)].make(
            self._record(old) | answers, self._bench.party.rulings
        )
        self._change(
            lambda foes: [*foes[:start], *[new] * length, *foes[start + length :]],
            "Changing the foe",
            f"foe {start}",
        )

    def enter(self, path: str, entry: object) -> bool:
        if self.is_editing:
            return self._sheet.enter(path, entry)
        if path.partition(".")[2] in (each.name for each in FILTERS):
            self._shown = _AT_ONCE
        return self._new.enter(path, entry)

    def _add(self, more: Sequence[object], at: int | None = None) -> None:
        def add(foes: Sequence[object]) -> list[object]:
            place = len(foes) if at is None else at
            return [*foes[:place], *more, *foes[place:]]

        self._change(add, f"Adding {foes_text(self._bench.party, more)}", "")

    def _made(self) -> object:
        if self._new.form.errors:
            raise RulesError("the new foe", "needs mending first. Pick its species from the list.")
        asked, party, bestiary = self._new.answers, self._bench.party, self._bench.game.bestiary
        if asked["tough"] == _OWN_LEVEL:
            return bestiary.foe(picked(asked["species"]), asked["level"], party.rulings)
        return bestiary.tough_foe(picked(asked["species"]), asked["tough"], party)

    def press(self, command: Command) -> None:
        bench, places = self._bench, range(len(self._foes()))
        match command:
            case AddFoe():
                self._add([self._made()])
            case AddRival(label):
                team = bench.host.ready_made(bench.party.rulings)[label]
                self._add(sheets_of(team))
            case AddEncounter(id):
                self._add([foe for e in bench.campaign.encounters if e.id == id for foe in e.foes])
            case ShowMoreSpecies():
                self._shown *= 3
            case CountFoe(place, more=True) if place in places:
                self._add([self._foes()[place]], place)
            case CountFoe(place, more=False) if place in places:
                self._change(lambda foes: [*foes[:place], *foes[place + 1 :]], "Removing a foe", "")
            case EditFoes(place, number) if place in places:
                draft = bench.scope.draft(f"{self._owner}/foe/{place}")
                self._editing = place, number
                self._sheet = Questions(_SHEET, self._rewrite, draft)
                bench.restart(_SHEET)
            case FinishFoes():
                self._editing = None

    def _listed(self) -> Html:
        party, rows, place = self._bench.party, [], 0
        for sheet, number in in_runs(self._foes()):
            name = party.called(sheet)
            about = self._bench.game.bestiary.about(sheet)

            def step(
                more: bool, sign: str, words: str, name: str = name, place: int = place
            ) -> Html:
                unseen = tag("span.rules-unseen", f"{words} {name}")
                return small(CountFoe(place, more), tag("span", sign, aria_hidden=True) + unseen)

            buttons = step(False, "−", "One fewer") + step(True, "+", "One more")
            buttons = row(buttons, small(EditFoes(place, number), "Change"))
            line = titled(called(party, sheet, number), about)
            rows.append(tag("div.rules-listed", foe_token(sheet), line, buttons))
            place += number
        return tag("div.rules-list", rows, data_key="foes")

    def _browsing(self) -> Html:
        asked = self._new.answers
        wanted = {each.name: asked[each.name] for each in FILTERS}
        found = dwellers(**wanted) if any(wanted.values()) else []
        chips = join(species_chip(f"{_NEW}.species", s.name) for s in found[: self._shown])
        left = len(found) - self._shown
        chips += when(left > 0, small(ShowMoreSpecies(), f"{left} more…"))
        none = when(any(wanted.values()) and not found, "No species fits all of those.")
        return laid_out(FILTERS, self._new.drawer(self._bench.scope)) + join(
            tag("div.rules-row.rules-matches", chips), sentence(none, "rules-hint")
        )

    def _others(self, *, kept: bool) -> Html:
        bench = self._bench
        rivals = bench.host.ready_made(bench.party.rulings)
        offers = [small(AddRival(label), label) for label in rivals]
        folds = fold("Or a ready-made rival", row(*offers), key="rivals")
        offers = [small(AddEncounter(e.id), e.name) for e in bench.campaign.encounters if e.foes]
        return when(kept and offers, fold("Or a kept encounter", row(*offers), key="kept")) + folds

    def sheet_html(self) -> Html:
        """While one foe is being changed, this is all that is drawn."""
        bench, (start, length) = self._bench, self._editing or (0, 0)
        sheet, done = self._foes()[start], small(FinishFoes(), "Done")
        steps = self._steps(sheet)
        draw, errors = self._sheet.drawer(bench.scope), self._sheet.form.errors
        return (
            row(done, key="foe-sheet")
            + tag("p.rules-question", called(bench.party, sheet, length))
            + stepped(_SHEET, steps, draw, bench.scope, errors, last=done)
            + join(cards(bench.game, bench.host, [sheet], bench.party.rulings))
        )

    def html(self, *, kept: bool = False) -> Html:
        """With `kept`, it also offers the foes of the campaign's encounters."""
        asks = laid_out(self._asks(), self._new.drawer(self._bench.scope))
        browse = fold("Look by place, type or size", self._browsing(), key="browse")
        add = actions(button(AddFoe(), "Add this foe"))
        adding = tag("div.rules-record", browse, asks, add, self._others(kept=kept))
        return self._listed() + fold("Add a foe", adding, key="add", is_open=not self._foes())
