"""Gives the search box its answers, in place of Sphinx's own search."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from rules_lib.games import GAMES

from .answers import answers, game_of
from .books import book_of


def _replace_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
    app.config.html_additional_pages["search"] = "search.html"


def _name_game(
    _app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: nodes.document | None
) -> None:
    if game := GAMES.get(game_of(page)):
        context["game_slug"], context["game_name"] = game.slug, game.name


def _add_answers(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    book = book_of(app)
    entries = [
        {key: value for key, value in asdict(each).items() if value} for each in answers(book)
    ]
    games = {slug: game.name for slug, game in book.games.items()}
    nicknames = {slug: [game.name, *game.nicknames] for slug, game in book.games.items()}
    data = {"games": games, "nicknames": nicknames, "entries": entries}
    script = f"var tallGrassAnswers = {json.dumps(data, separators=(',', ':'))};\n"
    Path(app.outdir, "_static", "answers.js").write_text(script, encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("builder-inited", _replace_search)
    app.connect("html-page-context", _name_game)
    app.connect("build-finished", _add_answers)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
