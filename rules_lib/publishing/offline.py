"""The files that let a browser keep the book, and put it on a home screen."""

import base64
import hashlib
import json
from pathlib import Path

from .project import files_in
from .room import JOIN_PAGE, ROOM_FILES
from .runtime import LIVE, SYMPY_FILE

RELAY_FILE = "relay.json"
_NOT_KEPT = {"sw.js", "edition.txt", RELAY_FILE, JOIN_PAGE, "objects.inv"}
_PAPER = "#fcf9f0"


def _hash(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _is_editable(notebook: Path) -> bool:
    """A reader's own cells are downloaded inside it."""
    return "playground" in json.loads(notebook.read_bytes())["metadata"]


def add_offline_files(site: Path, edition: str, *, title: str, front_page: str) -> None:
    manifest = {
        "name": title,
        "start_url": front_page,
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": "_static/icon.png", "sizes": "512x512", "type": "image/png"},
            {"src": "_static/favicon.svg", "sizes": "any", "type": "image/svg+xml"},
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    named = ((path.relative_to(site).as_posix(), path) for path in files_in(site))
    files = {
        name: _hash(path)
        for name, path in named
        if name not in _NOT_KEPT
        and not name.startswith(ROOM_FILES)  # a room needs the network anyway
        and path.name != SYMPY_FILE
        and path.suffix != ".whl"
        and (path.suffix != ".ipynb" or _is_editable(path))
        and not any(part.startswith(".") for part in name.split("/"))
    }
    heading = f"const EDITION = {json.dumps(edition)};\nconst FILES = {json.dumps(files)};\n"
    (site / "sw.js").write_text(heading + (LIVE / "sw.js").read_text("utf-8"), encoding="utf-8")
    (site / "edition.txt").write_text(edition, encoding="utf-8")
    # Never kept, so that a publisher can name a relay in it without spoiling the hashes.
    (site / RELAY_FILE).write_text("{}", encoding="utf-8")
