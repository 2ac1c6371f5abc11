"""Gives the search box its answers, in place of Sphinx's own search."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from rules_lib.games import GAMES

from .answers import answers, game_of, lines
from .books import Book, book_of
from .pokedex_answers import pokedex_answers
from .wishes import with_wishes


def _replace_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
    app.config.html_additional_pages["search"] = "search.html"


def _name_game(
    _app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: nodes.document | None
) -> None:
    if game := GAMES.get(game_of(page)):
        context["game_slug"], context["game_name"] = game.slug, game.name


def search_data(book: Book) -> dict[str, object]:
    """What `_live/ranking.js` is given."""
    found = [*with_wishes(answers(book)), *pokedex_answers(book)]
    return {
        "games": {slug: game.name for slug, game in book.games.items()},
        "nicknames": {slug: [game.name, *game.nicknames] for slug, game in book.games.items()},
        "same": [words.split() for (words,) in lines("same")],
        "entries": [{key: value for key, value in asdict(each).items() if value} for each in found],
    }


def _add_answers(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    data = search_data(book_of(app))
    script = f"var tallGrassAnswers = {json.dumps(data, separators=(',', ':'))};\n"
    Path(app.outdir, "_static", "answers.js").write_text(script, encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("builder-inited", _replace_search)
    app.connect("html-page-context", _name_game)
    app.connect("build-finished", _add_answers)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
