"""Deeds as buttons. Those for things stand on a shelf."""

from collections.abc import Iterable
from html import escape

from rules_lib.engine.text.html import Html, markup
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed

from ..kit.buttons import button
from ..kit.tokens import item_icon


def deeds_html(deeds: Iterable[Deed], press: str) -> str:
    """Each button presses `press` and then its deed's key."""
    groups: dict[str, dict[str, Deed]] = {}
    for deed in deeds:
        groups.setdefault(deed.group, {})[deed.key] = deed

    def drawn(deed: Deed) -> str:
        label = Html((item_icon(deed.thing) if deed.thing else "") + markup(deed.label))
        style = when(deed.primary, "rules-primary")
        return button(f"{press} {deed.key}", label, detail=deed.detail, style=style)

    return "".join(
        f'<div data-key="{escape(title)}">'
        + when(title, f'<span class="rules-label">{markup(title)}</span>')
        + f'<div class="rules-options{when(any(d.thing for d in group.values()), " rules-shelf")}">'
        + f"{''.join(map(drawn, group.values()))}</div></div>"
        for title, group in groups.items()
    )
