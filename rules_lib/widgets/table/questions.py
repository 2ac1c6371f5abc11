"""Some controls with a form of their own, inside a panel that has several."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rules_lib.engine.text.html import Html
from rules_lib.play.drafts import Draft, FormDraft
from rules_lib.play.form import Form, Inputs

from ..kit.controls import Control, Layout, Scope, controls_in


class Questions:
    """Each control is known to the page as `name`, a dot, and its own name.

    With a `draft`, writing that cannot be taken yet is kept there, and comes back.
    """

    def __init__(
        self,
        name: str,
        work_out: Callable[[Inputs], object] = lambda _: None,
        draft: Draft | None = None,
    ) -> None:
        self._prefix, self._controls = f"{name}.", dict[str, Control]()
        self.form = Form((), lambda inputs: work_out(self._bare(inputs)))
        self._unfinished = None if draft is None else FormDraft(self.form, draft)

    def _bare(self, inputs: Inputs) -> Inputs:
        return {name.removeprefix(self._prefix): value for name, value in inputs.items()}

    def ask(self, layout: Layout) -> None:
        """What has been entered stays, as far as it fits."""
        self._controls = {
            c.name: replace(c, name=self._prefix + c.name) for c in controls_in(layout)
        }
        self.form.refit(self._controls.values())
        if self._unfinished:
            self._unfinished.restore()

    @property
    def answers(self) -> Inputs:
        return self._bare(self.form.inputs)

    def fill(self, answers: Inputs) -> Inputs:
        """Writing that is unfinished stays in its box. Gives all of the answers."""
        writing = self.form.unfinished()
        self.form.accept({self._prefix + k: v for k, v in answers.items() if k in self._controls})
        self.form.resume(writing)
        return self.answers

    def need_mending(self, controls: Iterable[Control]) -> bool:
        names = {self._prefix + each.name for each in controls}
        return any(path.partition("/")[0] in names for path in self.form.errors)

    def bookmark(self) -> Inputs:
        return self.form.inputs | self.form.drafts

    def return_to(self, bookmark: Inputs) -> None:
        if entries := {name: bookmark[name] for name in bookmark if name in self.form.fields}:
            self.form.fill_in(entries)

    def enter(self, path: str, entry: object) -> bool:
        if known := path.partition("/")[0] in self.form.fields:
            self.form.enter(path, entry)
            if self._unfinished:
                self._unfinished.save()
        return known

    def drawer(self, panel: Scope) -> Callable[[Control], Html]:
        def draw(control: Control) -> Html:
            own = self._controls[control.name]
            return own.html(panel, self.form.shown(own.name), self.form.errors)

        return draw
