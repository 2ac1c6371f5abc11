"""An author's book.toml, and the pages that it lists."""

import json
import re
import tomllib
from dataclasses import MISSING, dataclass, field, fields
from pathlib import Path

from ..books import TALL_GRASS
from ..project import PublishingError, files_in, shown

SETTINGS = "book.toml"
PAGES = "pages"
FRONT_PAGE = "index"
PAGE_SUFFIXES = (".md", ".ipynb")
_PLAIN_NAME = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class Settings:
    title: str
    package: str
    saves: str
    credit: str = ""
    pages: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)


def text_in(path: Path) -> str:
    """As any editor may have saved it."""
    data = path.read_bytes()
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n")
    except UnicodeError:
        raise PublishingError(f"{shown(path)}: save it as UTF-8 text.") from None


def _check(given: dict[str, object]) -> None:
    known = {each.name: each for each in fields(Settings)}
    for name, value in given.items():
        if name not in known:
            raise ValueError(f"there is no setting “{name}”. Choose from: {', '.join(known)}")
        if known[name].type is str and not isinstance(value, str):
            raise ValueError(f"“{name}” must be some text in quotes")
        is_list = isinstance(value, list) and all(isinstance(each, str) for each in value)
        if known[name].type is not str and not is_list:
            raise ValueError(f'“{name}” must be a list, such as ["one", "two"]')
    for name, each in known.items():
        if each.default is each.default_factory is MISSING and not given.get(name):
            raise ValueError(f"it needs a “{name}”")


def read_settings(folder: Path) -> Settings:
    if not (path := folder / SETTINGS).is_file():
        raise PublishingError(f"{folder} has no {SETTINGS}. Start a book with: rulebook new DIR")
    try:
        _check(given := tomllib.loads(text_in(path)))
        settings = Settings(**given)
        if not _PLAIN_NAME.fullmatch(settings.saves):
            raise ValueError("“saves” may hold only letters, digits and hyphens")
        for slug in (each for each in settings.beside if each not in TALL_GRASS.slugs):
            raise ValueError(f"“beside” has “{slug}”. Choose from: {', '.join(TALL_GRASS.slugs)}")
    except ValueError as error:
        raise PublishingError(f"{shown(path)}: {error}.") from None
    return settings


def page_files(folder: Path, settings: Settings) -> dict[str, Path]:
    """Each page's file by its name, in the order of the contents."""
    names = (re.sub(r"\.(md|ipynb)$", "", each) for each in settings.pages)
    listed, found = dict.fromkeys([FRONT_PAGE, *names]), dict[str, Path]()
    everything = files_in(folder / PAGES) if (folder / PAGES).is_dir() else ()
    for path in (each for each in everything if each.suffix in PAGE_SUFFIXES):
        if path.name.startswith("."):  # an editor's own copy
            continue
        if path.parent != folder / PAGES:
            trouble = f"a page belongs in {PAGES}/ itself, and not in a folder there"
        elif not _PLAIN_NAME.fullmatch(path.stem):
            trouble = "a page's name may hold only letters, digits and hyphens"
        elif path.stem in found:
            trouble = f"{found[path.stem].name} has the same name. Keep only one"
        elif path.stem not in listed:
            trouble = f'it is not in the contents. Add "{path.stem}" to “pages” in {SETTINGS}'
        else:
            found[path.stem] = path
            continue
        raise PublishingError(f"{shown(path)}: {trouble}.")
    for name in (each for each in listed if each not in found):
        raise PublishingError(f"{shown(folder / SETTINGS)}: there is no {PAGES}/{name}.md.")
    return {name: found[name] for name in listed}
