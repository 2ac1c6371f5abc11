"""Text files made of headings and `key: value` lines, such as stories. A fault names its line."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from math import inf
from typing import NamedTuple

from .checks import RulesError, quoted
from .words import listed, when

ALOUD = ">"  # the key of a line that is read out
LONGEST_ENTRY = 20_000
_HEADING = re.compile(r"(##?)(?!#)\s*(.*)")
_ENTRY = re.compile(r"([^\W\d][\w\s]{0,24}):\s*(.*)")
_NEVER_CARRIES_ON = re.compile(r"(?:##|>)(?:\s|$)|//")
_UNSEEN = "\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"


class Entry(NamedTuple):
    line: int
    key: str
    value: str


@dataclass
class Section:
    """`depth` is 1 for the file's own heading, and 2 for those below it."""

    line: int
    depth: int
    title: str
    entries: list[Entry] = field(default_factory=list)

    def with_key(self, *keys: str) -> list[Entry]:
        return [each for each in self.entries if each.key in keys]

    def check_keys(self, known: Collection[str]) -> None:
        for entry in (each for each in self.entries if each.key not in known):
            near = [f"“{each}:”" for each in get_close_matches(entry.key, known, 2, 0.7)]
            meant = when(near, f" Did you mean {listed(near, 'or')}?")
            what = "a line to read aloud" if entry.key == ALOUD else f"“{entry.key}:”"
            raise fault(entry.line, f"{what} does not belong under “{self.title}”.{meant}")


def fault(line: int, problem: str) -> RulesError:
    return RulesError(f"line {line}:", problem)


def line_of(error: RulesError) -> int:
    """0 for one that names no line."""
    return int(found[1]) if (found := re.fullmatch(r"line (\d+):", error.field)) else 0


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Blames that line for any RulesError inside, unless it names a line already."""
    try:
        yield
    except RulesError as error:
        raise error if line_of(error) else fault(line, str(error)) from None


def lines_of(text: str) -> list[str]:
    """`splitlines` would count lines that no editor shows."""
    return re.split(r"\r\n?|\n", text)


def _entry(number: int, line: str) -> Entry | None:
    if line.startswith(ALOUD):
        return Entry(number, ALOUD, line.removeprefix(ALOUD).strip())
    found = _ENTRY.fullmatch(line)
    return Entry(number, " ".join(found[1].casefold().split()), found[2]) if found else None


def can_carry_on(line: str, keys: Collection[str]) -> bool:
    """Whether that line, if it is indented, will be read as more of the one above it."""
    entry = _entry(0, line)
    return not (_NEVER_CARRIES_ON.match(line) or (entry and entry.key in keys))


def _carried_on(last: Entry, number: int, line: str, keys: Collection[str]) -> Entry:
    if not can_carry_on(line, keys):
        advice = "If it is a line of its own, take away the indent. If not, join the two."
        raise fault(number, f"{quoted(line)} is indented, like more of the line above. {advice}")
    return last._replace(value=f"{last.value} {line}".lstrip())


def sections(text: str, keys: Collection[str] = ()) -> list[Section]:
    """A line that is indented further than the one above carries it on. // begins a comment.

    One that is so indented, and begins with one of those `keys`, could be either, and is refused.

    >>> sections("# Mill\\nNotes: For two\\n  players.\\n\\n> Hello!")[0].entries
    [Entry(line=2, key='notes', value='For two players.'), Entry(line=5, key='>', value='Hello!')]
    """
    found: list[Section] = []
    margin = inf  # the indent of the entry that can be carried on
    for number, whole in enumerate(lines_of(text), 1):
        whole = whole.lstrip(_UNSEEN)
        line, indent = whole.strip(), len(whole.removesuffix(whole.lstrip()).expandtabs())
        if not line or line.startswith("//"):
            margin = inf
            continue
        if indent > margin and not _NEVER_CARRIES_ON.match(line):
            entry = _carried_on(found[-1].entries.pop(), number, line, keys)
        elif heading := _HEADING.fullmatch(line):
            found.append(Section(number, len(heading[1]), heading[2]))
            margin = inf
            continue
        elif not found:
            raise fault(number, f"the file must begin with “# ” and a title, not {quoted(line)}.")
        elif begun := _entry(number, line):
            entry, margin = begun, indent
        else:
            advice = "Put “> ” before words to read aloud, or indent a line to join it to the last."
            raise fault(number, f"{quoted(line)} has no key and colon. {advice}")
        if len(entry.value) > LONGEST_ENTRY:
            raise fault(entry.line, f"this line is over {LONGEST_ENTRY:,} characters long.")
        found[-1].entries.append(entry)
    return found
