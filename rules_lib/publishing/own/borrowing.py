"""The pages that a book borrows from Tall Grass."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import nbformat
import yaml

from ..answers import heading_ids
from ..project import SOURCE

CREDITS = "book/reference/credits"
_IN_EVERY_BOOK = ("book/reference/saves", CREDITS)
# A game brings those that it links to. The rest are about Tall Grass as a whole.
_SHARED = re.compile(
    r"book/odds/.*|book/reference/"
    r"(.*-guide|glossary|homebrew|live-table|pokedex|printouts|relay|story-files|types)"
)
_LEFT_OUT = "tall-grass-only"  # a cell's tag
_LINK = re.compile(r'\[([^][]*)\]\(([\w./-]+)\.ipynb(?:#([\w-]+))?(?: "[^"]*")?\)')


def _read(page: str) -> Any:
    notebook = nbformat.read(SOURCE / f"{page}.ipynb", 4)  # type: ignore[no-untyped-call]
    notebook.cells = [c for c in notebook.cells if _LEFT_OUT not in c.metadata.get("tags", ())]
    return notebook


def _prose(notebook: Any) -> str:
    return "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def _target(page: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link))


def _linked(page: str, notebook: Any) -> Iterator[str]:
    return (_target(page, link[2]) for link in _LINK.finditer(_prose(notebook)))


def _files(entry: object) -> Iterator[str]:
    if isinstance(entry, dict):
        yield from [entry["file"]] if "file" in entry else []
        yield from _files(list(entry.values()))
    elif isinstance(entry, list):
        yield from (page for each in entry for page in _files(each))


def _unlink(page: str, notebook: Any, places: Mapping[str, Collection[str]]) -> None:
    """A link to a page or heading that this book lacks keeps only its words."""

    def kept(link: re.Match[str]) -> str:
        headings = places.get(_target(page, link[2]))
        return link[0] if headings is not None and link[3] in {None, *headings} else link[1]

    for cell in (each for each in notebook.cells if each.cell_type == "markdown"):
        cell.source = _LINK.sub(kept, cell.source)


def borrowed(slugs: Collection[str]) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """The parts of the contents for those games and the shared pages, and each page's notebook."""
    parts = yaml.safe_load((SOURCE / "_toc.yml").read_bytes())["parts"]
    by_folder = {posixpath.dirname(part["chapters"][0]["file"]): part for part in parts}
    games = [by_folder[f"book/{slug}"] for slug in slugs]
    shared = list(filter(_SHARED.fullmatch, _files(parts)))
    notebooks, waiting = dict[str, Any](), list(_files(games))
    while waiting:
        if (page := waiting.pop()) not in notebooks:
            notebooks[page] = _read(page)
            waiting += (each for each in _linked(page, notebooks[page]) if each in shared)
    notebooks |= {page: _read(page) for page in _IN_EVERY_BOOK}
    places = {page: heading_ids(_prose(notebook)) for page, notebook in notebooks.items()}
    for page, notebook in notebooks.items():
        _unlink(page, notebook, places)
    chapters = [{"file": page} for page in (*shared, *_IN_EVERY_BOOK) if page in notebooks]
    return [*games, {"caption": "Reference", "chapters": chapters}], notebooks
