"""Gathers an author's pages, and those that they borrow, into the source that is built."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

import nbformat
import yaml
from myst_nb.core.read import read_myst_markdown_notebook

from rules_lib.games import GAMES
from rules_lib.widgets.wording import rulings_of

from ..project import SOURCE, PublishingError, digest, files_in, shown
from .borrowing import CREDITS, borrowed
from .loading import OwnBook
from .settings import FRONT_PAGE, PAGE_SUFFIXES, PAGES, text_in

_RULINGS_PAGE = Path(__file__).with_name("rulings.md.tmpl")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_SET_UP = """\
from rules_lib.play.workspace import use_book

use_book({name!r}, games={slugs!r})
import {package}"""
_v4: Any = nbformat.v4


def _from_markdown(text: str, path: Path) -> Any:
    return read_myst_markdown_notebook(text if text.strip() else "+++", path=path)


def _authors_page(path: Path) -> Any:
    text = text_in(path)
    try:
        notebook = _from_markdown(text, path) if path.suffix == ".md" else nbformat.reads(text, 4)  # type: ignore[no-untyped-call]
    except Exception as error:
        cause = " ".join(str(error).split())
        raise PublishingError(f"{shown(path)}: it cannot be read as a page. {cause}") from None
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    if not any(re.search("^# ", cell.source, re.M) for cell in prose):
        raise PublishingError(f"{shown(path)}: it needs a title, on a line such as “# Leaping”.")
    for cell in prose:
        cell.source = re.sub(r"(\]\([\w./-]+)\.md\b", r"\1.ipynb", cell.source)
    return notebook


def _rulings_page(book: OwnBook) -> dict[str, Any]:
    """For a game whose author has written none."""
    game, page = GAMES.get(book.home), f"book/{book.home}/rulings"
    if not game or page in book.written:
        return {}
    switches = [*game.rulings.switches(), *game.rulings.house_values()]
    if not (switches or rulings_of(game)):
        return {}
    panel = f"SwitchesPanel({game.slug!r}, *{switches!r})" if switches else ""
    text = Template(_RULINGS_PAGE.read_text("utf-8")).substitute(slug=game.slug, panel=panel)
    return {page: _from_markdown(text, _RULINGS_PAGE)}


def _list_the_others(book: OwnBook, front_page: Any) -> None:
    if others := [game for slug, game in book.games.items() if slug != book.home]:
        lines = (f"- [{game.name}](../{game.slug}/index.ipynb). {game.pitch}" for game in others)
        front_page.cells.append(_v4.new_markdown_cell("\n".join(["## Also in this book", *lines])))


def _credit(book: OwnBook, credits: Any) -> None:
    ours = f"{book.settings.credit} This book is made with Tall Grass, whose credits follow."
    credits.cells[0].source = credits.cells[0].source.replace("\n\n", f"\n\n{ours.strip()}\n\n", 1)


def _ready(book: OwnBook, notebook: Any, *, package: str) -> bytes:
    """Sphinx runs a page again when it changes. So `package` is a digest, if the page needs it."""
    if any(cell.cell_type == "code" for cell in notebook.cells):
        set_up = _SET_UP.format(name=book.name, slugs=book.slugs, package=book.settings.package)
        notebook.cells.insert(0, _v4.new_code_cell(set_up))
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    notebook.nbformat_minor = _v4.nbformat_minor
    notebook.metadata.update(kernelspec=_KERNEL, package=package)
    return str(_v4.writes(notebook)).encode()


def _config(book: OwnBook) -> dict[str, Any]:
    config: dict[str, Any] = yaml.safe_load((SOURCE / "_config.yml").read_bytes())
    config["title"] = config["author"] = book.settings.title
    config["sphinx"]["config"] |= {
        "book_folder": str(book.folder),
        # A page that fails is then a warning, and the others need not run again after it.
        "nb_execution_raise_on_error": False,
        "nb_execution_show_tb": True,
    }
    return config


def _files(book: OwnBook) -> Iterator[tuple[str, bytes]]:
    own = {page: _authors_page(path) for page, path in book.written.items()} | _rulings_page(book)
    front_page, *chapters = own
    parts, others = borrowed([slug for slug in book.slugs if slug != book.home])
    _list_the_others(book, own[front_page])
    _credit(book, others[CREDITS])
    if chapters:
        parts.insert(
            0, {"caption": book.settings.title, "chapters": [{"file": c} for c in chapters]}
        )
    contents = {"format": "jb-book", "root": f"book/{book.home}/{FRONT_PAGE}", "parts": parts}
    yield "_toc.yml", yaml.safe_dump(contents).encode()
    yield "_config.yml", yaml.safe_dump(_config(book)).encode()
    package = digest(book.package_files())
    for page, notebook in (own | others).items():
        yield f"{page}.ipynb", _ready(book, notebook, package=package if page in own else "")
    for path in (*files_in(SOURCE / "book/_theme"), *files_in(SOURCE / "book/_static")):
        yield path.relative_to(SOURCE).as_posix(), path.read_bytes()
    for path in files_in(book.folder / PAGES):
        if path.suffix not in PAGE_SUFFIXES:  # pictures, say
            name = path.relative_to(book.folder / PAGES).as_posix()
            yield f"book/{book.home}/{name}", path.read_bytes()


def gather(book: OwnBook) -> None:
    """A file that is right already is left alone, as Sphinx goes by its time."""
    files = {book.source / name: data for name, data in _files(book)}
    for path, data in files.items():
        if not (path.exists() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    for path in set(files_in(book.source)) - files.keys():
        path.unlink()
