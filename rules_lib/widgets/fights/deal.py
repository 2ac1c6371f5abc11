"""A hand of real cards as it is typed in: those that are in, and a space for each to come."""

from collections.abc import Callable, Collection, Mapping

from rules_lib.engine.fights.decisions import Deal
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import count, when
from rules_lib.play.commands import Command


def deal_html(
    deal: Deal, face_up: Collection[Card], keys: Mapping[Card, str], press: Callable[[str], Command]
) -> Html:
    """A card that has one of the `keys` can be taken back."""

    def drawn(place: int, card: Card) -> Html:
        seen = card in face_up
        picture = card_svg(card if seen else None)
        if card not in keys:
            return tag("span", picture)
        label = f"Take back the {card.spoken}" if seen else f"Take back card {place}"
        return tag("button", picture, data_press=press(keys[card]), aria_label=label, title=label)

    have = len(deal.cards)
    so_far = f"{have} of {deal.wanted} cards {'is' if have == 1 else 'are'} in."
    said = tag("strong", so_far if have else f"{count(deal.wanted, 'card')} to draw.")
    said += when(keys, " Tap one to take it back.")
    spaces = [tag("span.rules-space") for _ in range(deal.wanted - have)]
    row = tag("div", [drawn(*each) for each in enumerate(deal.cards, 1)], spaces)
    return tag("div.rules-deal", tag("p", said), row, role="group", aria_label="Cards so far")
