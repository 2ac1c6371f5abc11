"""Buttons, folds and links."""

import json
from collections.abc import Mapping

from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.play.addresses import pages_at, published_book
from rules_lib.play.commands import Command, Unfold
from rules_lib.play.workspace import book_lacks


def button(
    command: Command,
    label: str,
    *,
    detail: str = "",
    style: str = "",
    expanded: bool | None = None,
    pressed: bool | None = None,
) -> Html:
    small = " " + tag("small", detail) if detail else Html()
    return tag(
        f"button.rules-button {style}",
        label,
        small,
        data_press=command,
        aria_expanded=expanded,
        aria_pressed=pressed,
    )


def chip(name: str, value: object, label: str, *, pressed: bool | None = None) -> Html:
    """A small button that enters `value` in the control called `name`."""
    return tag("button.rules-chip", label, data_name=name, value=str(value), aria_pressed=pressed)


def option_chip(command: Command, label: str, *, pressed: bool) -> Html:
    """One of a row of small buttons, of which the one in force is `pressed`."""
    return tag("button.rules-chip", label, data_press=command, aria_pressed=pressed)


def fold(summary: str, content: Html, *, key: str, is_open: bool = False) -> Html:
    inside = stack(tag("summary", summary), content, "")
    return tag("details.rules-fold", inside, data_key=key, open=is_open)


def while_open(selector: str, name: str, inside: Html) -> Html:
    """For a fold's contents that would slow every press, and so are drawn only while it is open."""
    opens, shuts = Unfold(name, is_open=True), Unfold(name, is_open=False)
    return tag(selector, inside, data_on_open=opens, data_on_close=shuts)


def page_link(
    page: str, label: str, *, root: str = "../", style: str = "", anchor: str = ""
) -> Html:
    """To a page such as "poketopia/table", in the built book and in JupyterLab."""
    if book_lacks(page.partition("/")[0]):
        return tag("span.rules-hint", "That game is not in this book.")
    if site := published_book():  # in a tab of its own, so that the notebook stays open
        address = f"{pages_at(site)}{page}.html{anchor}"
        return tag(f"a.rules-link {style}", label, href=address, target="_blank")
    opens = json.dumps({"path": f"book/{page}.ipynb"})
    in_lab = {"data_commandlinker_command": "docmanager:open", "data_commandlinker_args": opens}
    return tag(f"a.rules-link {style}", label, href=f"{root}{page}.html{anchor}", **in_lab)


def file_box(name: str, label: str, largest: int) -> Html:
    box = tag("input", type="file", data_name=name, data_most=largest)
    return tag("label.rules-file", tag("span.rules-label", label), box)


def progress_bar(share: float) -> Html:
    """The page asks for more of a long job for as long as this is drawn, and not stopped."""
    bar = tag("progress", aria_label="Working it out", value=f"{share:.2f}")
    return tag("span.rules-working", bar, tag("button", "Stop", data_halt=True))


def actions(*buttons: Html, style: str = "") -> Html:
    """A row of buttons."""
    return when(any(buttons), tag(f"div.rules-actions {style}", buttons))


def tab_row(name: str, labels: Mapping[Command, str], chosen: Command, style: str = "") -> Html:
    """Tabs, by the command of each. One of them is open."""
    tabs = (
        tag("button.rules-chip", label, role="tab", data_press=each, aria_selected=each == chosen)
        for each, label in labels.items()
    )
    return tag(f"div.rules-row rules-tabs {style}", tabs, role="tablist", aria_label=name)


def tab_panel(title: str, inside: Html, *, has_tabs: bool) -> Html:
    """What the open tab shows. With nothing else to choose, no tabs are drawn."""
    role, name = ("tabpanel", title) if has_tabs else (None, None)
    return tag("div.rules-record", inside, role=role, aria_label=name, data_key=title)
