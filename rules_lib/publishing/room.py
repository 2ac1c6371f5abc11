"""The live table's place in the site: join.html, and the scripts for a phone and for the host."""

import json
import shutil
from html import escape
from pathlib import Path
from string import Template

from .books import Book
from .runtime import LIVE

JOIN_PAGE = "join.html"
# The same in every edition, so that a notebook can find the host's script.
ROOM_FILES = "_static/room"


def add_room_files(book: Book, site: Path, runtime: str, edition: str, *, title: str) -> None:
    """`runtime` is the folder in `site` that the scripts were bundled into."""
    shutil.rmtree(site / ROOM_FILES, ignore_errors=True)
    (site / runtime / "room").rename(site / ROOM_FILES)
    games = json.dumps({slug: game.name for slug, game in book.games.items()})
    blanks = {"runtime": runtime, "edition": edition, "title": title, "games": games}
    blanks["book"] = book.name
    page = Template((LIVE / "join" / JOIN_PAGE).read_text(encoding="utf-8"))
    filled = page.substitute({name: escape(text) for name, text in blanks.items()})
    (site / JOIN_PAGE).write_text(filled, encoding="utf-8")
