"""An example of play in the players' voices, and the whole of one to read."""

from collections.abc import Iterable

from rules_lib.engine.rules.result import result_html, steps_html
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import game_called
from rules_lib.learn.example import Example, Played, Try, Voice, voices

from ..kit.buttons import fold
from ..wording import by_the_book

BY_THE_BOOK = "This example is played by the book's rulings, and not your table's."


def spoken(example: Example, lines: Iterable[Voice]) -> Html:
    """The game master is the first player."""
    seats = list(example.players)

    def voice(who: str, words: str) -> Html:
        name = tag("b", who, " ", tag("small", f"({example.players[who]})"))
        return tag(f"p.rules-voice rules-seat-{seats.index(who)}", name, " ", words)

    return join(voice(*line) for line in lines)


def _working(played: Played) -> Html:
    """The part of the log that one step wrote."""
    told, parts = [len(each.steps) for each in played.before.log], []
    for place, entry in enumerate(played.after.log):
        if steps := entry.steps[told[place] if place < len(told) else 0 :]:
            parts.append(join(tag("p", tag("strong", entry.title)), steps_html(steps)))
    return when(parts, tag("div.rules-result", parts))


def transcript(game: str) -> Html:
    example = game_called(game).example
    parts = []
    for place, step in enumerate(example.steps):
        part = spoken(example, voices(step.said))
        if isinstance(step, Try):
            part += result_html(step.result) + spoken(example, step.then(step.result))
        elif played := example.played.get(place):
            part += _working(played) + spoken(example, played.then)
        heading = {0: "The scene", len(example.scene): "The round"}.get(place)
        parts.append(when(heading, tag("p.rules-question", heading)) + part)
    inside = tag("div.rules-voices", "\n", stack(parts), "\n")
    return by_the_book(BY_THE_BOOK) + fold("Read it all at once", inside, key="transcript")
