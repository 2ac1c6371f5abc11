"""The mark beside words of ours in a chapter, and the card that it opens."""

from rules_lib.engine.rules.rulings import Ruling
from rules_lib.engine.text.html import NBSP, Html, join, tag
from rules_lib.games import Game
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Storage

from .switches import credit, tint, whose
from .wording import answer_of, says, switch_of, why_of


def mark(ruling: Ruling, card_id: str) -> Html:
    """The browser itself opens a popover, so this needs no script."""
    opens = {"popovertarget": card_id, "aria_describedby": f"{card_id}-question"}
    word = tag(
        f"button.rules-mark {tint(ruling.evidence)}", whose(ruling.evidence).lower(), **opens
    )
    return tag("span.rules-beside", NBSP, word)


def _switch(game: Game, ruling: Ruling, card_id: str) -> Html:
    """It is off until front/marks.js has read what the table chose."""
    name = switch_of(game, ruling)
    options = join(
        tag(
            "label",
            tag("input", type="radio", name=card_id, value=reading, checked=not place),
            tag("span", label),
            "" if place else tag("small", "by the book"),
        )
        for place, (reading, label) in enumerate(ruling.readings.items())
    )
    off = tag("p.rules-hint", "The switch is off because JavaScript is off.", role="status")
    legend, key = tag("legend", "Your table plays"), RulingsStore(game, Storage()).key(name)
    return tag("fieldset", legend, options, off, data_key=key, disabled=True)


def card(game: Game, ruling: Ruling, card_id: str, address: str) -> Html:
    """`address` is where the rulings page lists it."""
    hides = {"popovertarget": card_id, "popovertargetaction": "hide"}
    question = tag("strong", ruling.question, id=(asked := f"{card_id}-question"))
    inside = join(
        tag("button", "✕", **hides, aria_label="Close", autofocus=True),
        tag("p", credit(ruling)),
        tag("p", question, " ", says(game, answer_of(game, ruling))),
        tag("p", tag("strong", says(game, why_of(game, ruling))), " ", ruling.reason),
        _switch(game, ruling, card_id) if ruling.readings else "",
        tag("p", tag("a", f"More {game.name} rulings", href=address)),
    )
    return tag(
        "div.rules-mark-card",
        inside,
        id=card_id,
        popover=True,
        role="dialog",
        aria_labelledby=asked,
    )
