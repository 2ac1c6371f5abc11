"""The licence of everything that a site carries, gathered from what was really bundled.

Two kinds of text cannot be found in a package, so notices/ keeps them: `own/` for a package
that comes without its licence, and `inside/` for what its makers have already built into it.
"""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from .project import PACKAGE, SOURCE, PublishingError

NOTICES = Path(__file__).with_name("notices")
STYLE_SHEETS = ("myst-nb", "pygments")  # Sphinx copies one from each
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NPM_FOLDER = re.compile(r".*node_modules/(@[^/]+/)?[^/]+")
_ASSETS = {
    "The Pokédex's data": PACKAGE / "pokedex" / "licence.txt",
    "The pictures (CC-BY-3.0)": PACKAGE / "widgets" / "pictures" / "licence.txt",
}


def _entry(title: str, texts: Iterable[str]) -> str:
    return f"==== {title} ====\n\n" + "\n".join(dict.fromkeys(f"{t.strip()}\n" for t in texts))


def _read(paths: Iterable[Path]) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in paths if path.is_file()]


def _package(name: str, edition: str, files: Iterable[Path]) -> str:
    kept = NOTICES / "own" / f"{name.partition('/')[0]}.txt"  # one for a whole npm scope
    own = _read(path for path in sorted(files) if _LICENCE_FILE.match(path.name)) or _read([kept])
    if not own:
        raise PublishingError(f"{name} comes with no licence text. Put its text in {kept}.")
    return _entry(f"{name} {edition}", own + _read([NOTICES / "inside" / f"{name}.txt"]))


def _npm_packages(tools: Path, bundled: Iterable[str]) -> Iterator[str]:
    # The bundler lists what it has left out too, as "(disabled):" and a path.
    for folder in {tools / found[0] for found in map(_NPM_FOLDER.match, bundled) if found}:
        for about in map(json.loads, _read([folder / "package.json"])):
            licence = f" ({about['license']})" if "license" in about else ""
            yield _package(about["name"], about["version"] + licence, folder.iterdir())


def _python_package(name: str) -> str:
    package = distribution(name)
    files = (Path(each.locate()) for each in package.files or () if ".dist-info/" in str(each))
    return _package(name, package.version, files)


def licence_texts(tools: Path, bundled: Iterable[str], python_packages: Iterable[str]) -> str:
    """`bundled` has the path of each file that went into a script or a style, from `tools`."""
    fonts = sorted((SOURCE / "book" / "_static" / "fonts").glob("*.txt"))
    assets = _ASSETS | {path.stem: path for path in fonts}
    return "\n".join(
        [
            *sorted(set(_npm_packages(tools, bundled))),
            *map(_python_package, (*python_packages, *STYLE_SHEETS)),
            *(_entry(title, [path.read_text(encoding="utf-8")]) for title, path in assets.items()),
        ]
    )
