"""A fight as plain text, for a group that plays by chat."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.store.codes import CHAT_MESSAGE

from ..kit.sentences import sentence
from ..kit.share import COPIED, copy_button


def _standing(fight: Fight[Any, Switches]) -> str:
    sides = (
        "; ".join(
            f"{each.name}: {each.meter}" + when(each.notes, f" ({', '.join(each.notes)})")
            for each in side.fighters
        )
        for side in fight.view().sides
    )
    return f"Now – {' | '.join(filter(None, sides))}"


def turn_lines(fight: Fight[Any, Switches], news: Sequence[Entry]) -> list[str]:
    """With its dice, and how everyone stands."""
    return [*(each.text() for each in news), _standing(fight)]


def log_lines(fight: Fight[Any, Switches]) -> list[str]:
    """Without its dice."""
    return [*(each.text(working=False) for each in fight.log), _standing(fight)]


def messages(lines: Iterable[str]) -> list[str]:
    """Whole lines, as many to a message as a chat takes."""
    found: list[str] = []
    for line in lines:
        if found and len(found[-1]) + len(line) < CHAT_MESSAGE:
            found[-1] += f"\n{line}"
        else:
            found.append(line)
    return found


def _buttons(what: str, lines: list[str]) -> Html:
    whole = copy_button(f"Copy {what}", "\n".join(lines))
    row = tag("div.rules-roster", whole, COPIED, data_show=True)
    if len(parts := messages(lines)) < 2:
        return row
    pieces = join(
        copy_button(f"Part {n}", text, done=f"Part {n} copied.") for n, text in enumerate(parts, 1)
    )
    hint = sentence("That is too long for one Discord message. Here it is in parts.", "rules-hint")
    return join(row, hint, tag("div.rules-roster", pieces, COPIED))


def chat_html(fight: Fight[Any, Switches], news: Sequence[Entry]) -> Html:
    turn = _buttons("the last turn", turn_lines(fight, news or fight.log[-1:]))
    return turn + _buttons("the whole log", log_lines(fight))
