"""Rulings as a page shows them, with whose they are."""

from rules_lib.engine.rules.rulings import Evidence, Ruling
from rules_lib.engine.text.html import Html, markup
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


def badge(evidence: Evidence) -> str:
    return f'<span class="rules-badge {tint(evidence)}">{whose(evidence)}</span>'


def credit(ruling: Ruling) -> str:
    """Whose it is, and how far the text supports it."""
    return (
        f'{badge(ruling.evidence)} <span class="rules-hint">{_EVIDENCE[ruling.evidence]}'
        f"{' · switchable' if ruling.readings else ''}</span>"
    )


def _game_of(ruling: Ruling) -> Game | None:
    games = GAMES.values()
    return next((game for game in games if rulings_of(game).get(ruling.question) is ruling), None)


def _callout(ruling: Ruling) -> str:
    answer, why = markup(ruling.answer), "Why?"
    if game := _game_of(ruling):
        answer, why = says(game, answer_of(game, ruling)), says(game, why_of(game, ruling))
    return (
        f'<div class="rules-callout" role="note">{credit(ruling)}\n'
        f"<p><strong>{markup(ruling.question)}</strong> {answer}</p>\n"
        f"<details><summary>{why}</summary><p>{markup(ruling.reason)}</p></details></div>"
    )


def callout(*rulings: Ruling) -> Html:
    """Rulings in full, as a rulings page lists them."""
    return Html("\n".join(map(_callout, rulings)))


def legend() -> Html:
    """What the two badges mean."""
    meanings = {
        Evidence.LIKELY: "The author's text is unclear here, and this is our best reading of it.",
        Evidence.GUESS: "The author's text gives no answer, so we made one up. Change it freely.",
    }
    return Html(
        "\n".join(
            f'<div class="rules-callout" role="note">{badge(evidence)}<p>{markup(text)}</p></div>'
            for evidence, text in meanings.items()
        )
    )
