"""Text files made of headings and `key: value` lines, such as stories. A fault names its line."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from .checks import RulesError, quoted
from .words import listed, when

ALOUD = ">"  # the key of a line that is read out
_HEADING, _ENTRY = re.compile(r"(##?)(?!#)\s*(.*)"), re.compile(r"([^\W\d][\w ]{0,24}?)\s*:\s*(.*)")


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

    def check_keys(self, known: Collection[str]) -> None:
        for entry in (each for each in self.entries if each.key not in known):
            near = [f"“{each}:”" for each in get_close_matches(entry.key, known, 2, 0.7)]
            meant = when(near, f" Did you mean {listed(near, 'or')}?")
            what = "a line to read aloud" if entry.key == ALOUD else f"“{entry.key}:”"
            raise fault(entry.line, f"{what} does not belong under “{self.title}”.{meant}")


def fault(line: int, problem: str) -> RulesError:
    return RulesError(f"line {line}:", problem)


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Blames that line for any RulesError inside, unless it names a line already."""
    try:
        yield
    except RulesError as error:
        raise error if error.field.startswith("line ") else fault(line, str(error)) from None


def sections(text: str) -> list[Section]:
    """An indented line carries on the one above it, and one that begins with // is ignored.

    >>> sections("# Mill\\nNotes: For two\\n  players.\\n\\n> Hello!")[0].entries
    [Entry(line=2, key='notes', value='For two players.'), Entry(line=5, key='>', value='Hello!')]
    """
    found: list[Section] = []
    follows_an_entry = False
    # `splitlines` would count lines that no editor shows.
    for number, whole in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        line = whole.strip()
        if not line or line.startswith("//"):
            follows_an_entry = False
            continue
        if whole[0].isspace() and follows_an_entry:
            last = found[-1].entries[-1]
            found[-1].entries[-1] = last._replace(value=f"{last.value} {line}".lstrip())
            continue
        follows_an_entry = not (heading := _HEADING.fullmatch(line))
        if heading:
            found.append(Section(number, len(heading[1]), heading[2]))
        elif not found:
            raise fault(number, f"the file must begin with “# ” and a title, not {quoted(line)}.")
        elif line.startswith(ALOUD):
            found[-1].entries.append(Entry(number, ALOUD, line[1:].strip()))
        elif entry := _ENTRY.fullmatch(line):
            key = " ".join(entry[1].casefold().split())
            found[-1].entries.append(Entry(number, key, entry[2]))
        else:
            advice = "Put “> ” before words to read aloud, or indent a line to join it to the last."
            raise fault(number, f"{quoted(line)} has no key and colon. {advice}")
    return found
