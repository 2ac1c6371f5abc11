"""A control for ticking any number of things."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.html import Attributes, Html, stack, tag

from .controls import Control


@dataclass(frozen=True)
class Picks(Control):
    """Its value lists the ticked `options`, in their order. One that has gone is dropped.

    The reader's own ticks hold for one `occasion`. Every other option follows the default.
    """

    options: Mapping[str, str]
    occasion: int = 0

    _style = "rules-wide"

    def read(self, entry: object) -> list[str]:
        if not isinstance(entry, list | tuple):
            raise RulesError(self.name, f"must be a list, not {quoted(entry)}.")
        return [each for each in self.options if each in entry]

    def carried_over(self, value: list[str], earlier: Control) -> list[str]:
        if not isinstance(earlier, Picks) or earlier.occasion != self.occasion:
            return self.read(self.default)
        ticked, unticked = {*value} - {*earlier.default}, {*earlier.default} - {*value}
        return self.read([*({*self.default} - unticked), *ticked])

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if not path:
            return entry
        option = "/".join(path)
        return [*draft, option] if entry is True else [each for each in draft if each != option]

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        def option(value: object, label: str) -> Html:
            name = f"{self.name}/{value}"
            box = tag("input", type="checkbox", data_name=name, checked=value in shown)
            return tag("label.rules-chip", box, tag("span", label))

        chips = stack("", (option(*each) for each in self.options.items()))
        return tag("fieldset", self._label("legend"), tag("div.rules-row.rules-picks", chips))
