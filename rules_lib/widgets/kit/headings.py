"""A campaign in a line."""

from datetime import datetime

from rules_lib.engine.text.words import count, when
from rules_lib.store.campaigns import Heading


def moment(time: datetime) -> str:
    return f"{time.day} {time:%B %Y} at {time:%H:%M}"


def described(heading: Heading, *, dated: bool = True) -> str:
    if not heading.played:
        return "It cannot be read, and has been left as it is"
    fight = when(heading.in_play, ", in mid-fight")
    played = when(dated, f", last played {moment(heading.played)}")
    return f"{count(heading.members, 'member')}{fight}{played}"
