"""The banner above a fight's choices: whose turn it is, or how it ended."""

from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.fights.views import Ending, View
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when

from ..kit.tokens import token
from .arena import Staging, still_to_play


def _acting(view: View) -> str:
    """Nobody, where all act at once."""
    first, *others = [f.id for side in view.sides for f in side.fighters if f.acting] or [""]
    return when(not others, first)


def whose_turn(view: View, pending: Decision | None) -> str:
    """The one who is choosing, or whose turn waits for a die. A whole side's choice is nobody's."""
    return pending.fighter or when(pending.side is None, _acting(view)) if pending else ""


def _up_next(view: View, staging: Staging) -> str:
    """Only a plain order says who it will be, and only from the one who is acting."""
    order = [each.id for each in still_to_play(view)]
    if view.order_note or not order[1:] or staging.turn not in {_acting(view)} & {*order}:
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
