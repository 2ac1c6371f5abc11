"""The banner above a fight's choices: whose turn it is, or how it ended."""

from rules_lib.engine.fights.views import Ending, View
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when

from ..kit.tokens import token
from .arena import Staging, still_to_play


def _up_next(view: View, staging: Staging) -> str:
    """Only a plain order says who it will be."""
    order = [each.id for each in still_to_play(view)]
    if view.order_note or staging.turn not in order or not order[1:]:
        return ""
    following = order[(order.index(staging.turn) + 1) % len(order)]
    player = staging.players.get(following)
    return player if player and player != staging.players.get(staging.turn) else following


def turn_banner(question: str, view: View, staging: Staging, *, mine: bool) -> Html:
    """The turn is `mine` if whoever is looking may take it."""
    player, then = staging.players.get(staging.turn), _up_next(view, staging)
    call = when(player, tag("b", f"Your turn, {player}!" if mine else f"{player}'s turn"))
    look = staging.looks.get(staging.turn)
    words = tag("div", join(call, tag("p.rules-question", question), by=" "))
    parts = token(look, "small") if look else Html(), words, when(then, tag("small", "Then ", then))
    return tag("div.rules-banner", join(parts, by=" "))


def end_banner(ending: Ending, *, won: bool) -> Html:
    words = join(when(won, tag("b", "You won!")), tag("p.rules-ending", ending.text), by=" ")
    style = when(won, ".rules-won")
    return tag(f"div.rules-banner{style}", tag("div", words), role="status", data_show=True)
