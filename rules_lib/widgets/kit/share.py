"""The buttons that copy a panel's link and its result."""

from html import escape

from rules_lib.games import Topic
from rules_lib.store.links import SharedPanel, write_link


def share_buttons(link: SharedPanel, game: Topic) -> str:
    text = escape(write_link(link), quote=False).replace("'", "&#39;")
    look = 'type="button" class="rules-button rules-small"'
    return (
        '<div class="rules-roster rules-share" data-key="share">'
        f"<button {look} data-copy=\"link\" data-link='{text}'>Copy link</button>"
        f'<button {look} data-copy="result" data-game="{escape(game.name)}">Copy result'
        '</button><span role="status" data-copied></span></div>'
    )
