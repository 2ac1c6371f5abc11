"""Reads a failed build's log, for the file to mend and the cause."""

import re
from typing import NamedTuple

from .books import Book
from .project import shown

_LEVEL = "(?:WARNING|ERROR|CRITICAL)"
_EXCEPTION = re.compile(r"^[\w.]*(?:Error|Exception): \S.*", re.M)
_DEAD_LINK = re.compile(r"(?:cross-reference target not found:|Unknown source document) '(.*?)'")
_NO_HEADING = re.compile(r"local id not found in doc '.*?([\w-]+)': '(.*?)'")
_FAILED = "Executing notebook failed"


class Problem(NamedTuple):
    page: str  # empty, if it is no one page's
    place: str
    cause: str


def page_pattern(book: Book) -> str:
    """How the log names a page. Its one group is the page's name."""
    return rf"{re.escape(str(book.source))}[\\/](book[\\/][\w\\/-]+)(?:\.ipynb)*"


def _plainly(warning: str) -> str:
    """Gathering made each `.md` an `.ipynb`, so a link is named without either."""
    if link := _DEAD_LINK.search(warning):
        return f"a link leads to “{link[1].removesuffix('.ipynb')}”, which is not in the book"
    if link := _NO_HEADING.search(warning):
        return f"a link leads to the heading “{link[2]}”, which is not in “{link[1]}”"
    return re.sub(r" \[[\w.]+\]$", "", warning)


def _in_the_package(book: Book, traceback: str) -> str:
    """The deepest line of the author's own."""
    if not book.package:
        return ""
    lines = re.findall(rf"^File .*{book.package.name}[\\/]([\w\\/]+\.py):(\d+)", traceback, re.M)
    return f"{shown(book.package / lines[-1][0])}, line {lines[-1][1]}" if lines else ""


def problems_in(log: str, book: Book) -> list[Problem]:
    """A cell that failed comes first, since other warnings follow from it."""
    failures, warnings = list[Problem](), list[Problem]()
    problem = rf"^(?:.*?{page_pattern(book)}(?::\d*)?: |.*?: )?{_LEVEL}: (.*)"
    _, *parts = re.split(problem, log, flags=re.M)
    for path, said, after in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        page = (path or "").replace("\\", "/")
        place = page and shown(book.written.get(page, book.source / f"{page}.ipynb"))
        if said.startswith(_FAILED):
            cause = [said, *_EXCEPTION.findall(after)][-1]
            failures.append(Problem(page, _in_the_package(book, after) or place, cause))
        else:
            warnings.append(Problem(page, place, _plainly(said)))
    crashes = [Problem("", "", cause) for cause in _EXCEPTION.findall(log)[-1:]]
    return failures + warnings or crashes
