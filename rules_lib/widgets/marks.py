"""The mark beside words of ours in a chapter, and the card that it opens."""

from html import escape

from rules_lib.engine.rules.rulings import Ruling
from rules_lib.engine.text.html import Html, markup
from rules_lib.games import Game
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Storage

from .switches import credit, tint, whose
from .wording import answer_of, says, switch_of, why_of


def mark(ruling: Ruling, card_id: str) -> Html:
    """The browser itself opens a popover, so this needs no script."""
    return Html(
        '<span class="rules-beside">&nbsp;'
        f'<button type="button" class="rules-mark {tint(ruling.evidence)}" '
        f'popovertarget="{card_id}" aria-describedby="{card_id}-question">'
        f"{whose(ruling.evidence).lower()}</button></span>"
    )


def _switch(game: Game, ruling: Ruling, card_id: str) -> str:
    """It is off until front/marks.js has read what the table chose."""
    name = switch_of(game, ruling)
    options = "".join(
        f'<label><input type="radio" name="{card_id}" value="{escape(reading)}"'
        f"{'' if place else ' checked'}><span>{markup(label)}</span>"
        f"{'' if place else '<small>by the book</small>'}</label>"
        for place, (reading, label) in enumerate(ruling.readings.items())
    )
    return (
        f'<fieldset data-key="{RulingsStore(game, Storage()).key(name)}" disabled>'
        f"<legend>Your table plays</legend>{options}"
        '<p class="rules-hint" role="status">The switch is off because JavaScript is off.</p>'
        "</fieldset>"
    )


def card(game: Game, ruling: Ruling, card_id: str, address: str) -> Html:
    """`address` is where the rulings page lists it."""
    return Html(
        f'<div class="rules-mark-card" id="{card_id}" popover role="dialog" '
        f'aria-labelledby="{card_id}-question">'
        f'<button type="button" popovertarget="{card_id}" popovertargetaction="hide" '
        'aria-label="Close" autofocus>✕</button>'
        f"<p>{credit(ruling)}</p>"
        f'<p><strong id="{card_id}-question">{markup(ruling.question)}</strong> '
        f"{says(game, answer_of(game, ruling))}</p>"
        f"<p><strong>{says(game, why_of(game, ruling))}</strong> {markup(ruling.reason)}</p>"
        f"{_switch(game, ruling, card_id) if ruling.readings else ''}"
        f'<p><a href="{escape(address)}">More {markup(game.name)} rulings</a></p></div>'
    )
