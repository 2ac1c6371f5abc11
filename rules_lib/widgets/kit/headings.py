"""A campaign in a line."""

from rules_lib.engine.text.words import count, when
from rules_lib.store.campaigns import Heading


def described(heading: Heading) -> str:
    if not heading.played:
        return "It cannot be read, and has been left as it is"
    fight = when(heading.in_play, ", in mid-fight")
    day = f"{heading.played.day} {heading.played:%B %Y}"
    return f"{count(heading.members, 'member')}{fight}, last played {day}"
