"""What players want to do, in their own words, and the answers that tell them how.

A line of `book/_find/wishes.txt` has some places, and then some ways of asking for them. A place is
an anchor, or a page. GAME in a page's name stands for each game.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .answers import Answer, lines


def places_of(answer: Answer) -> set[str]:
    page, _, anchor = answer.address.removeprefix("book/").partition(".html")
    if anchor:
        return {anchor.removeprefix("#")}
    return {page, page.replace(answer.game, "GAME")} if answer.game else {page}


def with_wishes(found: Iterable[Answer]) -> Iterator[Answer]:
    wishes = [(set(places.split()), asked) for places, asked in lines("wishes")]
    for answer in found:
        # Many rulings share one heading, so a place would not say which is meant.
        own = set() if answer.kind == "ruling" else places_of(answer)
        words = [answer.words, *(asked for places, asked in wishes if places & own)]
        yield replace(answer, words=", ".join(filter(None, words)))
