"""A panel's saving, and the fold that lists its other work and what it has thrown away."""

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Enter
from rules_lib.play.drafts import Draft, FormDraft
from rules_lib.play.form import Form
from rules_lib.play.session import Session
from rules_lib.store.storage import Storage

from .buttons import actions, button, fold
from .controls import Control

_SAFE = (
    "Your work here is saved as you go, on this device. To keep it safe, export it "
    "from the Reference page “Your saved games”."
)


class StartAfresh(Command):
    pass


class OpenWork(Command):
    copy: str


class DeleteWork(Command):
    copy: str


class RestoreWork(Command):
    number: int


def _row(label: str, *buttons: tuple[Command, str]) -> Html:
    drawn = join(button(command, text, style="rules-small") for command, text in buttons)
    return tag("div.rules-roster", tag("p", label), drawn, role="group", aria_label=label)


class SavedWork:
    def __init__(self, id: str, session: Session, form: Form, storage: Storage) -> None:
        self.session, self._form, self._storage = session, form, storage
        self._unfinished = FormDraft(form, Draft(storage, f"panels/{id}"))
        self._unfinished.restore()

    def discarded_by(self, command: Command) -> str:
        """A label, if the command is about to throw work away."""
        if isinstance(command, Enter):
            name, *path = command.path.split("/")
            if isinstance(control := self._form.fields.get(name), Control):
                return control.discarding(path, command.value)
        return command.discards

    def save(self, discarding: str) -> None:
        self.session.save(discarding=discarding)
        self._unfinished.save()

    def handle(self, command: Command) -> bool:
        match command:
            case StartAfresh():
                self.session.start_afresh()
            case OpenWork(copy):
                self.session.open(copy)
            case DeleteWork(copy):
                self.session.forget(copy)
            case RestoreWork(number):
                self.session.bring_back(number)
            case _:
                return False
        return True

    @property
    def troubles(self) -> tuple[str, str]:
        unsaved = self._storage.unsaved
        not_saved = when(unsaved, f"Your work holds for now, but was not saved. {unsaved}")
        return self.session.trouble, not_saved

    def undo_button(self) -> Html:
        """For work that was thrown away a moment ago, or just before a reload."""
        last = next(iter(self.session.thrown_away()), None)
        if not (last and last.just_now):
            return Html()
        undo = button(RestoreWork(last.number), f"Undo {last.label.lower()}")
        return actions(undo, style="rules-quiet")

    def html(self) -> Html:
        parts = [when(not self._storage.unsaved, tag("p", _SAFE))]
        for copy, moment in self.session.others().items():
            label = f"Other work, from {moment:%d %b at %H:%M}" if moment else "Damaged work"
            parts.append(_row(label, (OpenWork(copy), "Open it"), (DeleteWork(copy), "Delete it")))
        for number, label, _ in self.session.thrown_away():
            back = RestoreWork(number), "Bring it back"
            parts.append(_row(f"What you had before {label.lower()}", back))
        if self.session.copy:
            afresh = "Put it aside, and start afresh"
            parts.append(button(StartAfresh(), afresh, style="rules-small"))
        return fold("Saved work", tag("div.rules-switches", parts), key="saved")
