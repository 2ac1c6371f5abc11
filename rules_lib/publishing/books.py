"""A book as one value. Tall Grass is one, and own/ makes others."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sphinx.application import Sphinx

from rules_lib.games import GAMES, Game
from rules_lib.play.workspace import APP

from .project import SOURCE, files_in, pages, work_folder


@dataclass(frozen=True, kw_only=True)
class Book:
    name: str  # what its readers' saves are kept under
    source: Path  # holds _config.yml, _toc.yml and book/
    work: Path  # the _build folder
    slugs: tuple[str, ...]  # of its games
    # The rest are for a book that is gathered from an author's folder.
    package: Path | None = None
    home: str = ""  # the folder of the author's pages, whose colour the shared pages take
    written: Mapping[str, Path] = field(default_factory=dict)  # the author's file for each page

    @property
    def site(self) -> Path:
        return self.work / "html"

    @property
    def games(self) -> dict[str, Game]:
        return {slug: GAMES[slug] for slug in self.slugs}

    def pages(self) -> list[Path]:
        return pages(self.source)

    def package_files(self) -> list[Path]:
        return list(files_in(self.package)) if self.package else []


TALL_GRASS = Book(name=APP, source=SOURCE, work=work_folder() / "_build", slugs=tuple(GAMES))


def book_of(app: Sphinx) -> Book:
    """The book that is being built."""
    book: Book = vars(app)["rulebook"]
    return book
