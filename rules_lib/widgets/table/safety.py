"""What a table says about whether its campaign is safe."""

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.store.storage import Storage

from ..kit.buttons import button

DAYS_BEFORE_A_REMINDER = 3


class KeepACopy(Command):
    pass


class SeenSplit(Command):
    """The warning that a campaign has become two has been read."""


def _warning(words: str, command: Command | None = None, label: str = "Keep a copy") -> Html:
    said = join(tag("p", words), button(command or KeepACopy(), label, style="rules-small"))
    return tag("div.rules-roster.rules-safety", said, role="alert")


def warnings(campaigns: Campaigns, storage: Storage) -> Html:
    """These go above the table."""
    split = when(
        campaigns.split,
        _warning(
            "Two tabs played one campaign in different ways, so now there are two. The new one is "
            f"“{campaigns.split}”. Both are under Campaigns, at the foot of the table.",
            SeenSplit(),
            "OK",
        ),
    )
    if storage.unsaved:
        lasts = "This campaign is not saved, and lasts only while this page is open."
        return split + _warning(f"{lasts} {storage.unsaved}")
    if campaigns.days_not_copied(DAYS_BEFORE_A_REMINDER) == DAYS_BEFORE_A_REMINDER:
        days = f"at least {DAYS_BEFORE_A_REMINDER} days"
        return split + _warning(f"You have played on {days} since you last kept a copy.")
    return split


def closing_time(campaigns: Campaigns, storage: Storage) -> Html:
    """This goes below it, in a browser that will not promise to remember."""
    if storage.unsaved or not storage.may_forget:
        return Html()
    words = "Finished for today? This browser might forget your campaign."
    if campaigns.has_a_copy:
        words = "Your copy is in your downloads. It has everything up to now."
    keep = button(KeepACopy(), "Keep a copy", style="rules-small")
    return tag(
        "div.rules-roster.rules-closing", keep, tag("p", words, role="status"), data_key="closing"
    )
