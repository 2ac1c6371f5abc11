"""Rulings as a chapter shows them."""

from rules_lib.engine.rules.rulings import Evidence, Ruling
from rules_lib.engine.text.html import Html, markup

_EVIDENCE = {
    Evidence.FIRM: "the text settles it",
    Evidence.LIKELY: "the text leans this way",
    Evidence.GUESS: "our own choice",
}


def badge(evidence: Evidence) -> str:
    if evidence is Evidence.GUESS:
        return '<span class="rules-badge rules-house">House rule</span>'
    return '<span class="rules-badge rules-ruling">Our ruling</span>'


def callout(*rulings: Ruling) -> Html:
    """Rulings as a chapter shows them, set apart from the author's rules."""
    return Html(
        "\n".join(
            f'<div class="rules-callout" role="note">{badge(ruling.evidence)} '
            f'<span class="rules-hint">{_EVIDENCE[ruling.evidence]}'
            f"{' · switchable' if ruling.readings else ''}</span>\n"
            f"<p><strong>{markup(ruling.question)}</strong> {markup(ruling.answer)}</p>\n"
            f"<details><summary>Why?</summary><p>{markup(ruling.reason)}</p></details></div>"
            for ruling in rulings
        )
    )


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
