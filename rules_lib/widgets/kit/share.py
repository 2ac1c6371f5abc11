"""Buttons that copy. A browser lets a page begin a copy only during the click."""

from html import escape
from typing import Any

from rules_lib.engine.rules.result import Result
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import contained, when
from rules_lib.games import Topic
from rules_lib.store.codes import CHAT_MESSAGE

COPIED = '<span role="status" data-copied></span>'
_ADDRESS = 200  # characters to allow for a page's address, which only the browser knows
_SMALL = 'type="button" class="rules-button rules-small"'


def copy_button(label: str, text: str, *, done: str = "Copied.") -> str:
    """Put `COPIED` somewhere after it, in the same element."""
    return (
        f'<button {_SMALL} data-copy="text" data-text="{escape(contained(text))}" '
        f'data-done="{escape(done)}">{markup(label)}</button>'
    )


def copy_reply_button(action: str, label: str) -> str:
    """For text too long to hold. The panel answers the press by sending `{"copy": text}`."""
    return (
        f'<button {_SMALL} data-press="{escape(action)}" data-copies-reply>{markup(label)}</button>'
    )


def chat_row(text: str) -> str:
    return (
        f'<div class="rules-roster rules-chat">{copy_button("Copy for chat", text)}{COPIED}</div>'
    )


def roll_text(heading: str, *results: Result[Any]) -> str:
    """A roll for a chat: what it was for, and then its working and how it ended."""
    lines = [heading]
    for result in results:
        dice = [die for step in result.steps for die in step.dice]
        faces = ", ".join(str(die.drawn or die.face) for die in dice)
        working = " ".join(step.text for step in result.steps)
        lines.append(f"{when(faces, f'[{faces}] ')}{working} → {result.headline}")
    return "\n".join(lines)


def share_buttons(code: str, game: Topic, roll: str) -> str:
    """With no `roll` to copy, the result is the panel's answer."""
    link = f'<button {_SMALL} data-copy="link" data-code="{code}">Copy link</button>'
    if len(code) + _ADDRESS > CHAT_MESSAGE:
        link += f'<button {_SMALL} data-copy="file" data-code="{code}">Save link as a file</button>'
    answer = f'<button {_SMALL} data-copy="result" data-game="{escape(game.name)}">Copy result'
    result = copy_button("Copy result", roll, done="Roll copied.") if roll else f"{answer}</button>"
    return (
        '<div class="rules-roster rules-share" data-key="share">'
        f"{when(code, link)}{result}{COPIED}</div>"
    )
