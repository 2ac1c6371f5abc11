"""Reads an author's folder as a `Book`. Importing their package registers their game."""

import sys
import traceback
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from inspect import getfile
from pathlib import Path

from rules_lib.games import GAMES, Game
from rules_lib.widgets.kit.panel import Panel

from ..books import TALL_GRASS, Book
from ..project import PublishingError, files_in, shown
from .settings import SETTINGS, Settings, page_files, read_settings


@dataclass(frozen=True, kw_only=True)
class OwnBook(Book):
    folder: Path
    settings: Settings


def is_importable(package: str) -> bool:
    """A bare folder of that name does not count."""
    found = find_spec(package)
    return bool(found and found.origin)


def _place(path: Path | str, line: int | None) -> str:
    return f"{shown(Path(path))}, line {line}" if line else shown(Path(path))


def _check_syntax(path: Path) -> None:
    try:
        compile(path.read_bytes(), path, "exec")
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", None), getattr(error, "msg", error)
        raise PublishingError(f"{_place(path, line)}: {cause}.") from None


def _load(package: Path) -> None:
    """All of it, so that a mistake is found here and not by a reader."""
    sources = [path for path in files_in(package) if path.suffix == ".py"]
    for path in sources:
        _check_syntax(path)
    sys.path.insert(0, str(package.parent))
    for path in sources:
        module = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        try:
            import_module(module.removesuffix(".__init__"))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            theirs = [(f.filename, f.lineno) for f in frames if package in Path(f.filename).parents]
            place = _place(*theirs[-1]) if theirs else shown(path)
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            raise PublishingError(f"{place}: {cause}") from None


def _check_saved_work(game: Game) -> None:
    """A reader's file could not be opened again if the game did not know such a panel."""
    known = vars(game.panels).values() if game.has("panels") else ()
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] != game.package:
            continue
        for each in vars(module).values():
            keeps = isinstance(each, type) and issubclass(each, Panel) and each._kept
            if keeps and each.__module__ == name and each not in known:
                cause = "saves its work, so it belongs in the module that is the game's “panels”"
                raise PublishingError(f"{shown(Path(getfile(each)))}: {each.__name__} {cause}.")


def read_book(folder: Path) -> OwnBook:
    settings, folder = read_settings(folder), folder.resolve()
    package = folder / settings.package
    if not (settings.package.isidentifier() and (package / "__init__.py").is_file()):
        lacking = f"there is no {settings.package}/__init__.py"
        raise PublishingError(f"{shown(folder / SETTINGS)}: {lacking}, for its “package”.")
    files = page_files(folder, settings)
    _load(package)
    own = [slug for slug in GAMES if slug not in TALL_GRASS.slugs]
    if len(own) > 1:
        raise PublishingError(f"{shown(package)}: a book has one game of its own, not {len(own)}.")
    for slug in own:
        _check_saved_work(GAMES[slug])
    home = own[0] if own else "home"  # with no game, as in a book of house rules
    return OwnBook(
        name=f"book-{settings.saves}",
        source=folder / "_build" / "source",
        work=folder / "_build",
        slugs=(*own, *dict.fromkeys(settings.beside)),
        package=package,
        home=home,
        written={f"book/{home}/{name}": path for name, path in files.items()},
        folder=folder,
        settings=settings,
    )
