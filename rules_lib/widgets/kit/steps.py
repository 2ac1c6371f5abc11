"""A long form, asked one thing at a time."""

from collections.abc import Callable

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Inputs

from .buttons import chip
from .controls import Control, Errors, Group, Layout, Scope, Select, laid_out
from .part import Part
from .sentences import alert

STEP = "step."


class Steps(Part, dict[str, int]):
    """The place that the reader has come to, in the steps of each name."""

    def handle(self, command: Command) -> bool:
        if not (isinstance(command, Enter) and command.path.startswith(STEP)):
            return False
        self[command.path.removeprefix(STEP)] = int(command.value)
        return True

    def bookmark(self) -> Inputs:
        return {"steps": dict(self)}

    def return_to(self, bookmark: Inputs) -> None:
        self.update(bookmark["steps"])


def stepped(
    name: str,
    layout: Layout,
    draw: Callable[[Control], Html],
    panel: Scope,
    errors: Errors,
    *,
    last: str = "",
) -> Html:
    """Each group is a step, after one for the loose controls. `last` takes the place of Next.

    A control's errors are under its own name, after `name` and one more character.
    """
    loose = [part for part in layout if isinstance(part, Control)]
    steps = [Group("First things", loose)] * bool(loose)
    steps += [part for part in layout if isinstance(part, Group)]
    place = min(panel.steps.get(name, 0), len(steps) - 1)
    titles = {n: f"{n + 1}. {each.title}" for n, each in enumerate(steps)}
    jump = Select(STEP + name, f"Step {place + 1} of {len(steps)}", 0, titles)
    here = {each.name for each in steps[place].controls}
    elsewhere = [
        f"{capitalised(error.field.rpartition('/')[2])} {error.problem}"
        for path, error in errors.items()
        if path.startswith(name) and path[len(name) + 1 :].partition("/")[0] not in here
    ]
    back = when(place, chip(STEP + name, place - 1, "← Back"))
    onward = chip(STEP + name, place + 1, "Next →") if place + 1 < len(steps) else last
    return tag(
        "div.rules-record.rules-stepped",
        jump.html(panel, place, {}),
        tag("div", laid_out(steps[place].controls, draw), data_key=f"step-{place}"),
        alert(" ".join(elsewhere)),
        tag("div.rules-row.rules-onward", back, onward),
        data_key="steps",
    )
