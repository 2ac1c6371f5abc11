"""One made-up thing, open to be changed. Each good answer is kept as it is given."""

from rules_lib.engine.parties.members import new_id
from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html
from rules_lib.play.form import Form, Inputs
from rules_lib.play.homebrew import Shelf
from rules_lib.play.pack_offers import slot_of
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex.packs import Pack, Thing
from rules_lib.store.pack_records import pack_record

from ..kit.controls import Control, Scope, controls_in, laid_out
from .forms import form_for


def holder_of(thing: Thing) -> Pack | None:
    """The pack in use that has a thing of its name."""
    packs = (each for each in in_use() if not each.is_a_copy)
    return next((p for p in packs if slot_of(thing) in map(slot_of, p.things)), None)


class Editor:
    """`label` names the step of Undo that all of its edits make, with any others of that `run`."""

    def __init__(
        self, workspace: Workspace, pack: Pack, thing: Thing, label: str = "", run: str = ""
    ) -> None:
        self._shelf, self._label, self._run = Shelf(workspace.storage), label, run or new_id()
        self._pack_id, self.thing = pack.id, thing
        self._wanted: tuple[Pack, Thing] | None = None  # what the latest good answers make
        self._questions = form_for(thing, workspace)
        self.form = Form(controls_in(self._questions.layout), self._work_out)
        self._is_open = False
        self.form.accept(self._questions.answers())
        self._is_open = True

    @property
    def pack(self) -> Pack | None:
        """None once another tab has changed the thing, or taken it away."""
        pack = self._shelf.get(self._pack_id)
        return pack if pack and self.thing in pack.things else None

    def _work_out(self, answers: Inputs) -> None:
        if not (self._is_open and (pack := self.pack)):
            return
        new = self._questions.made(answers)
        if slot_of(new) != slot_of(self.thing) and (other := holder_of(new)):
            raise RulesError("name", f"must be a new one: “{other.name}” has that one already.")
        pack_record(changed := pack.replacing(self.thing, new))  # which refuses one too big
        self._wanted = changed, changed.things[pack.things.index(self.thing)]

    def enter(self, path: str, entry: object) -> None:
        if path.partition("/")[0] not in self.form.fields:
            return
        self._wanted = None
        self.form.enter(path, entry)
        if self._wanted and self._wanted[1] != self.thing:
            pack, self.thing = self._wanted
            label = f"{self._label or 'Changing'} {self.thing.name}"
            self._shelf.edit(pack, label, run=self._run)

    def html(self, scope: Scope) -> Html:
        def draw(control: Control) -> Html:
            return control.html(scope, self.form.shown(control.name), self.form.errors)

        return laid_out(self._questions.layout, draw)
