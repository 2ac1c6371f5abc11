"""Buttons that copy. A browser lets a page begin a copy only during the click."""

from typing import Any

from rules_lib.engine.rules.result import Result
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import contained, when
from rules_lib.games import Topic
from rules_lib.play.commands import Command
from rules_lib.store.codes import CHAT_MESSAGE

COPIED = tag("span", role="status", data_copied=True)
_ADDRESS = 200  # characters to allow for a page's address, which only the browser knows
_SMALL = "button.rules-button.rules-small"


def copy_button(label: str, text: str, *, done: str = "Copied.") -> Html:
    """Put `COPIED` somewhere after it, in the same element."""
    return tag(_SMALL, label, data_copy="text", data_text=contained(text), data_done=done)


def copy_reply_button(command: Command, label: str) -> Html:
    """For text too long to hold. The panel answers the press by sending `{"copy": text}`."""
    return tag(_SMALL, label, data_press=command, data_copies_reply=True)


def chat_row(text: str) -> Html:
    return tag("div.rules-roster.rules-chat", copy_button("Copy for chat", text), COPIED)


def roll_text(heading: str, *results: Result[Any]) -> str:
    """A roll for a chat: what it was for, and then its working and how it ended."""
    lines = [heading]
    for result in results:
        dice = [die for step in result.steps for die in step.dice]
        faces = ", ".join(str(die.drawn or die.face) for die in dice)
        working = " ".join(step.text for step in result.steps)
        lines.append(f"{when(faces, f'[{faces}] ')}{working} → {result.headline}")
    return "\n".join(lines)


def share_buttons(code: str, game: Topic, roll: str, *, opens_in: str | None = None) -> Html:
    """With no `roll` to copy, the result is the panel's answer. `opens_in` is a panel's id."""
    link = tag(_SMALL, "Copy link", data_copy="link", data_code=code, data_opens_in=opens_in)
    if len(code) + _ADDRESS > CHAT_MESSAGE:
        link += tag(
            _SMALL, "Save link as a file", data_copy="file", data_code=code, data_opens_in=opens_in
        )
    answer = tag(_SMALL, "Copy result", data_copy="result", data_game=game.name)
    result = copy_button("Copy result", roll, done="Roll copied.") if roll else answer
    return tag("div.rules-roster.rules-share", when(code, link), result, COPIED, data_key="share")
