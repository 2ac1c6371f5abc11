"""What a viewer has chosen in a round that the others are still choosing for."""

from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.asking import CHOOSE_AGAIN, Question
from rules_lib.play.commands import Choose, Command

from ..kit.buttons import button
from ..kit.sentences import sentence

_LAPSED = "The fight has changed, and your choice no longer fits. Choose again."


class ChooseEarly(Command):
    """For one of the game master's own fighters, while the players are still choosing."""

    fighter: str


def _held(question: Question, *, named: bool) -> Html:
    what = listed([each.label for each in question.held])
    said = f"You chose {what}." if named else "Your own choice lies face down."
    more = "Nobody sees it until everyone has chosen."
    cards = [card_svg(card) for each in question.held for card in each.cards if named]
    again = button(Choose(question.id, CHOOSE_AGAIN), "Change my choice", style="rules-small")
    words = tag("p", tag("b", said), " ", more)
    return tag("div.rules-face-down", cards, words, again, role="status", data_key="face-down")


def face_down_html(question: Question, *, named: bool) -> Html:
    """The choice is not `named` on a screen that others may be looking at."""
    early = (
        button(ChooseEarly(each), f"Choose for {each} now", style="rules-small")
        for each in question.ahead[:1]
    )
    return join(
        when(question.turn and question.turn.lapsed, sentence(_LAPSED, "rules-error")),
        _held(question, named=named) if question.held else Html(),
        early,
    )
