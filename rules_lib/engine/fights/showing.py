"""A moment of a fight, for when it is a notebook cell's last line."""

from collections.abc import Sequence

from ..rules.result import steps_html
from ..text.html import Html, join, stack, table, tag
from .decisions import Decision
from .events import Entry
from .views import Ending, View


def fight_html(
    view: View, log: Sequence[Entry], pending: Decision | None, ending: Ending | None
) -> Html:
    rows = [
        (each.name, side.name, ", ".join([each.meter, *each.notes]))
        for side in view.sides
        for each in side.fighters
    ]
    parts = [table(f"Round {view.round}" if log else "The sides", ["Name", "Side", "Now"], rows)]
    parts += [join(tag("p", last.title), steps_html(last.steps)) for last in log[-1:]]
    if pending:
        options = [(repr(each.key), each.label, each.detail) for each in pending.options]
        parts.append(table(pending.question, ["Choose", "What", "Detail"], options))
    if ending:
        parts.append(tag("p", tag("strong", ending.text)))
    return stack(parts)
