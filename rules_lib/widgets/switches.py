"""Rulings as a page shows them, with whose they are."""

from rules_lib.engine.rules.rulings import Evidence, Ruling
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.games import GAMES, Game

from .wording import answer_of, rulings_of, says, why_of

_EVIDENCE = {
    Evidence.FIRM: "the text settles it",
    Evidence.LIKELY: "the text leans this way",
    Evidence.GUESS: "our own choice",
}


def whose(evidence: Evidence) -> str:
    return "House rule" if evidence is Evidence.GUESS else "Our ruling"


def tint(evidence: Evidence) -> str:
    return "rules-house" if evidence is Evidence.GUESS else "rules-ruling"


def badge(evidence: Evidence) -> Html:
    return tag(f"span.rules-badge {tint(evidence)}", whose(evidence))


def credit(ruling: Ruling) -> Html:
    """Whose it is, and how far the text supports it."""
    about = _EVIDENCE[ruling.evidence] + (" · switchable" if ruling.readings else "")
    return badge(ruling.evidence) + " " + tag("span.rules-hint", about)


def _game_of(ruling: Ruling) -> Game | None:
    games = GAMES.values()
    return next((game for game in games if rulings_of(game).get(ruling.question) is ruling), None)


def _callout(ruling: Ruling) -> Html:
    answer, why = ruling.answer, "Why?"
    if game := _game_of(ruling):
        answer, why = says(game, answer_of(game, ruling)), says(game, why_of(game, ruling))
    asked = tag("p", tag("strong", ruling.question), " ", answer)
    reason = tag("details", tag("summary", why), tag("p", ruling.reason))
    return tag("div.rules-callout", stack(credit(ruling), asked, reason), role="note")


def callout(*rulings: Ruling) -> Html:
    """Rulings in full, as a rulings page lists them."""
    return stack(map(_callout, rulings))


def legend() -> Html:
    """What the two badges mean."""
    meanings = {
        Evidence.LIKELY: "The author's text is unclear here, and this is our best reading of it.",
        Evidence.GUESS: "The author's text gives no answer, so we made one up. Change it freely.",
    }
    return stack(
        tag("div.rules-callout", badge(evidence), tag("p", text), role="note")
        for evidence, text in meanings.items()
    )
