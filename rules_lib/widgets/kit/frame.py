"""What every panel has around its own parts: a form, a title, and a place for its answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when

from .sentences import sentence

NOT_RUNNING = "The controls are off because this page's Python is not running."
_OUT_OF_DATE = tag("p.rules-flag", "Old answer: check what you typed")


class Frame(NamedTuple):
    """`reads` is where a reader may have stored something that changes how it opens."""

    id: str
    style: str
    badge: str
    title: str
    reads: Sequence[str]

    def around(
        self, lead: Html, troubles: Iterable[str], body: Html, *, stale: bool, live: bool
    ) -> Html:
        """The answer is `stale` if it is not for what the controls now hold."""
        notes = join(sentence(each, "rules-error") for each in troubles) + when(stale, _OUT_OF_DATE)
        face = stack(
            "",
            tag("p.rules-title", tag("span", self.badge), " ", self.title),
            tag("div.rules-lead", stack("", lead + notes, ""), aria_live="polite"),
            tag("p.rules-status", when(not live, NOT_RUNNING), role="status"),
            tag("fieldset.rules-body", body, disabled=not live),
        )
        return tag(
            f"form.rules-panel {self.style}{when(stale, ' rules-stale')}",
            face,
            data_panel=self.id,
            data_reads=" ".join(self.reads),
            aria_label=self.title,
            autocomplete="off",
            novalidate=True,
            data_lm_suppress_shortcuts="true",
        )
