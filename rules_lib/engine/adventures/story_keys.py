"""The keys of a story file, and how each one's value is spelt. Reading and writing share them."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..text.checks import RulesError, quoted
from ..text.sections import ALOUD
from .adventure import Adventure, Trial
from .guide import Guide
from .stakes_file import approach_text, race_from, race_text

END = "end"
UNFINISHED = "unfinished"
_YES = {"yes": True, "true": True, "no": False, "false": False}
_QUOTED = r'"(?:[^"]|"")*"|“[^”]*”'
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})\s+"
_ITEM = re.compile(rf"\s*((?:{_NUMBER})?(?:(?:{_QUOTED})(?=\s*(?:,|$))|[^,]*))")


class Form(NamedTuple):
    """How one kind of value is read from a line, and written as lines. `add` joins two lines'."""

    read: Callable[[str], Any]
    write: Callable[[Any], list[str]]
    add: Callable[[Any, Any], Any] | None = None


class Names:
    """What only a higher layer can check or spell. A story of the book's own needs none of it."""

    def species(self, text: str) -> str:
        return text

    def place(self, text: str) -> str:
        return text

    def tip(self, text: str) -> str:
        return text

    def may_come_from_before(self, word: str, adventure: Adventure) -> bool:
        """Whether a party could be known for that word as the adventure begins."""
        return True

    def read_foe(self, text: str) -> object:
        raise RulesError("a fixed foe", "cannot be read here.")

    def write_foe(self, sheet: object) -> str:
        raise RulesError("a fixed foe", "cannot be written here.")


def is_quoted(text: str) -> bool:
    return bool(re.fullmatch(_QUOTED, text))


def in_quotes(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def name_in(text: str) -> str:
    """One in quotes is just as it is written. Any other has its spaces tidied."""
    if not is_quoted(text):
        return " ".join(text.split())
    return text[1:-1].replace('""', '"') if text.startswith('"') else text[1:-1]


def spelt(name: str) -> str:
    """In quotes, if it would be misread without them.

    >>> print(spelt("Old key"), spelt("Key, old"), spelt("2 keys"))
    Old key "Key, old" "2 keys"
    """
    is_plain = re.fullmatch(r"[^\W\d][^,]*(?<!\d{3})", name) and name_in(name) == name
    return name if is_plain else in_quotes(name)


def items_in(text: str) -> Iterator[str]:
    """
    >>> list(items_in('1,000 coins,, 2 "Key, old" , Apple'))
    ['1,000 coins', '2 "Key, old"', 'Apple']
    """
    return filter(None, (each[1].strip() for each in _ITEM.finditer(text)))


def counted(item: str) -> tuple[int, str]:
    """
    >>> counted("1,000 coins"), counted("Apple")
    ((1000, 'coins'), (1, 'Apple'))
    """
    number = re.match(_NUMBER, item)
    return (int(number[0].replace(",", "")), item[number.end() :]) if number else (1, item)


def reward_words(guide: Guide[Any]) -> dict[str, str]:
    """Each word that loot may use for one of the game's rewards, and that reward's name."""
    return {
        word.replace("_", " ").casefold(): name
        for name, each in guide.rewards.items()
        for word in (name, name.removesuffix("s"), each.one, each.many or each.one)
    } | {name: name for name in guide.rewards}


def _yes(text: str) -> bool:
    if text.casefold() not in _YES:
        raise RulesError("that", f"must be yes or no, not {quoted(text)}.")
    return _YES[text.casefold()]


def _listed(names: Sequence[str]) -> list[str]:
    return [", ".join(map(spelt, names))] if names else []


LINE = Form(str, lambda value: [str(value)])
WORD = Form(str.casefold, LINE.write)
FLAG = Form(_yes, lambda _: ["yes"])
TEXT = Form(str, lambda text: text.split("\n"), lambda a, b: f"{a}\n{b}")
LIST = Form(lambda text: tuple(map(name_in, items_in(text))), _listed, operator.add)

# Each key, the field that it fills, and its form. They are written in this order.
Keys = Mapping[str, tuple[str, Form]]
ADVENTURE: Keys = {
    "id": ("id", LINE),
    "goal": ("goal", LINE),
    "seed": ("seed", LINE),
    "notes": ("notes", TEXT),
}
OPENING: Keys = {
    "id": ("id", LINE),
    "sign": ("sign", WORD),
    "hint": ("hint", LINE),
    "place": ("place", WORD),
    "town": ("town", FLAG),
    "teaches": ("teaches", LIST),
    ALOUD: ("text", TEXT),
    "notes": ("notes", TEXT),
}
TRIAL: Keys = {
    "everyone": ("everyone", FLAG),
    "harm": ("harm", LINE),
    "avoids fight": ("avoids", FLAG),
    "pass": ("passed", TEXT),
    "fail": ("failed", TEXT),
}
STAKES: Keys = {
    "race": ("race", Form(race_from, lambda race: [race_text(race)])),
    "against": ("against", LINE),
    "approach": ("approaches", LIST._replace(write=lambda ways: list(map(approach_text, ways)))),
    "helps": ("helps", LIST),
    "price": ("price", LINE),
    "mixed": ("mixed", TEXT),
    "critical": ("critical", TEXT),
}
ANSWERS = {"yes": "pass", "no": "fail"}  # the oracle's, and what each counts as
QUESTION: Keys = {"avoids fight": TRIAL["avoids fight"], "yes": TRIAL["pass"], "no": TRIAL["fail"]}
CHALLENGE: Keys = {
    "foes": ("species", LIST),
    "hardness": ("hardness", WORD),
    "trainer": ("trainer", LINE),
    "style": ("style", WORD),
}
CLOSING: Keys = {"win": ("won", TEXT), "lose": ("lost", TEXT), "rest": ("rest", FLAG)}
LOOT, PRIZE = ("loot", "joins", "badge"), ("prize", "prize joins", "prize badge")

STORY_KEYS = (*ADVENTURE, UNFINISHED)
_TEST_KEYS = ("test", *TRIAL, *STAKES, "ask", *ANSWERS, *PRIZE)
SCENE_KEYS = (*OPENING, *_TEST_KEYS, *CHALLENGE, "fixed foe", *CLOSING, *LOOT, "way")
KEYS = frozenset({*STORY_KEYS, *SCENE_KEYS})


def keys_of(trial: Trial) -> Keys:
    return QUESTION if trial.question else {**STAKES, **TRIAL}
