"""Where the book's sources and its builds are, in a checkout and in an installed package."""

import hashlib
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path

import platformdirs
from sphinx_external_toc.parsing import parse_toc_yaml

from rules_lib.play.workspace import APP

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (PACKAGE / "_book").is_dir()
SOURCE = PACKAGE / "_book" if INSTALLED else PACKAGE.parent
_NOT_SOURCE = {"__pycache__", ".ipynb_checkpoints", "node_modules", "_book", ".DS_Store"}


class PublishingError(Exception):
    """Something that the person at the terminal can mend. Its message is one line."""


def work_folder() -> Path:
    """The folder that holds `_build`. Each installation has its own."""
    if not INSTALLED:
        return SOURCE
    return platformdirs.user_cache_path(APP) / hashlib.sha256(bytes(PACKAGE)).hexdigest()[:12]


def pages(source: Path = SOURCE) -> list[Path]:
    """The pages in the table of contents."""
    return [source / f"{name}.ipynb" for name in parse_toc_yaml(source / "_toc.yml")]


def shown(path: Path) -> str:
    """From the current folder, if it is in there."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name not in _NOT_SOURCE:
            yield from files_in(path) if path.is_dir() else [path]


def digest(paths: Iterable[Path], packages: Iterable[str] = ()) -> str:
    """A name for the contents of these files and the versions of these packages."""
    contents = hashlib.sha256(repr([version(name) for name in packages]).encode())
    for path in paths:
        contents.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return contents.hexdigest()[:12]
