"""What helps with each task, so that the book can be the GM who agrees on the dice."""

from functools import cache
from typing import NamedTuple

from rules_lib.engine.text.sections import Section, sections
from rules_lib.lazy import packaged

BATTLING = "Battling"


class Knack(NamedTuple):
    """Its sets hold names in lower case. `special` is a trainer's move that helps."""

    task: str = ""
    for_pokemon: bool = False
    helps: frozenset[str] = frozenset()
    hinders: frozenset[str] = frozenset()
    special: str = ""
    things: frozenset[str] = frozenset()


def _knack(section: Section) -> Knack:
    section.check_keys(["for", "helps", "hinders", "special move", "things"])

    def names(*keys: str) -> list[str]:
        return [n.strip() for e in section.entries if e.key in keys for n in e.value.split(",")]

    return Knack(
        section.title,
        for_pokemon=bool(names("for")),
        helps=frozenset(map(str.casefold, names("helps", "special move"))),
        hinders=frozenset(map(str.casefold, names("hinders"))),
        special="".join(names("special move")),
        things=frozenset(map(str.casefold, names("things"))),
    )


@cache
def knacks() -> dict[str, Knack]:
    """By the task's name, in lower case."""
    found = map(_knack, sections(packaged(__package__, "knacks.txt").decode())[1:])
    return {each.task.casefold(): each for each in found}


def knack(task: str) -> Knack:
    """Nothing is known to help with a task of the table's own."""
    return knacks().get(task.casefold(), Knack(task))
