"""Deeds as buttons. Those for things stand on a shelf, and those with pictures are big."""

from collections.abc import Callable, Collection, Iterable

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import Command

from ..kit.buttons import button
from ..kit.tokens import Look, item_icon, token


def view(place: str, *figures: Html) -> Html:
    """A deed's picture: some tokens, before a habitat's backdrop."""
    return tag("span.rules-view", figures, data_place=place, aria_hidden=True)


def emblem(icon: str, colour: str) -> Html:
    return token(Look(icon, [colour]))


def deeds_html(deeds: Iterable[Deed], command: Callable[[str], Command]) -> Html:
    """`command` is given each deed's key."""
    groups: dict[str, dict[str, Deed]] = {}
    for deed in deeds:
        groups.setdefault(deed.group, {})[deed.key] = deed

    def drawn(deed: Deed) -> Html:
        if deed.picture:
            words = tag("strong", deed.label), " ", tag("small", deed.detail)
            inside, does = (deed.picture, words, deed.voters), command(deed.key)
            return tag("button.rules-outing", inside, data_press=does, aria_pressed=deed.pressed)
        label = (item_icon(deed.thing) if deed.thing else Html()) + deed.label + deed.voters
        style = when(deed.primary, "rules-primary")
        return button(
            command(deed.key), label, detail=deed.detail, style=style, pressed=deed.pressed
        )

    def titled(title: str, group: Collection[Deed]) -> Html:
        shelf = when(any(each.thing for each in group), " rules-shelf")
        style = "outings" if any(each.picture for each in group) else f"options{shelf}"
        row = tag(f"div.rules-{style}", map(drawn, group))
        heading, name = when(title, tag("span.rules-label", title)), title or "What you can do"
        return tag("div", heading, row, role="group", aria_label=name, data_key=title)

    return join(titled(title, group.values()) for title, group in groups.items())
