"""Binds each game's built pages into one booklet."""

from collections.abc import Container, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx.application import Sphinx

from rules_lib.games import GAMES, Game

from .answers import lines
from .contents import Part, parts
from .paper import for_paper, number_rulings

_PRINTOUTS = "book/reference/printouts"


def _drop_contents(first_page: Tag, groups: Container[str]) -> None:
    """The cover lists the chapters, with the booklet's own numbers."""
    for heading in first_page.select("section > h2"):
        if heading.parent and heading.contents[0].get_text() in groups:
            heading.parent.decompose()


def _chapter(html: str, name: str, names: list[str], groups: Container[str]) -> Tag:
    """A page's content, a heading level lower, with ids and links that hold in the booklet."""
    chapter = BeautifulSoup(html, "html.parser").select("main > section")[0]
    if name == "index":
        _drop_contents(chapter, groups)
    for_paper(chapter)
    for picture in chapter.select('img[src^="../../"]'):  # a booklet is one folder higher
        picture["src"] = str(picture["src"]).removeprefix("../")
    for heading in chapter.select("h1, h2, h3"):
        heading.name = f"h{int(heading.name[1]) + 1}"
    for named in chapter.select("[id]:not(svg *)"):
        named["id"] = f"{name}-{named['id']}"
    for link in chapter.select("a[href]"):
        page, _, anchor = str(link["href"]).partition("#")
        target = page.removesuffix(".html") or name
        if target in names:
            link["href"] = f"#{target}-{anchor}" if anchor else f"#{target}"
        elif not page.startswith("https://"):
            link.unwrap()
    if name == "index":
        chapter.select("h2")[0].string = "Start here"
    chapter.insert(0, BeautifulSoup(f'<span id="{name}-{chapter["id"]}"></span>', "html.parser"))
    chapter["id"] = name
    return chapter


def _credit(site: Path, game: Game) -> str:
    """The game's line on the credits page."""
    page = BeautifulSoup((site / "book/reference/credits.html").read_bytes(), "html.parser")
    names = page.select("#the-games li strong")
    line = next((name.parent for name in names if game.name in name.get_text()), None)
    return f"{line.get_text()} The rules are retold here in our own words." if line else ""


def _on_paper(part: Part, game: Game, pages: dict[str, str]) -> list[str]:
    """Its home, its example, its rules and then its rulings. No story's secrets are among them."""
    rules = {page for group in part.groups if group.caption == "Rules" for page in group.pages}
    anchors = [f'id="{anchor}"' for anchor, *_ in lines(game.slug)]
    wanted = [
        PurePosixPath(page).name
        for page, html in pages.items()
        if page in (*part.pages, *rules)
        or page.endswith(("/example", "/rulings"))
        or any(anchor in html for anchor in anchors)
    ]
    return sorted(wanted, key=lambda name: name == "rulings")


def booklet(site: Path, game: Game, part: Part) -> dict[str, Any]:
    """What the booklet's template needs."""
    own = (page for page in part.within if PurePosixPath(page).parent.name == game.slug)
    pages = {page: (site / f"{page}.html").read_text("utf-8") for page in own}
    names, groups = _on_paper(part, game, pages), [each.caption for each in part.groups]
    chapters = [_chapter(pages[f"book/{game.slug}/{n}"], n, names, groups) for n in names]
    number_rulings(chapters, game)
    ids = {f"#{tag['id']}" for each in chapters for tag in (each, *each.select("[id]"))}
    for link in (link for each in chapters for link in each.select('a[href^="#"]')):
        if link["href"] not in ids:  # its section was all about the screen
            link.unwrap()
    headings = [each.select("h2")[0].get_text() for each in chapters]
    return {
        "title": f"The {game.name} booklet",
        "chapters": list(zip(names, headings, strict=True)),
        "credit": _credit(site, game),
        "body": "\n".join(map(str, chapters)),
    }


def _games(app: Sphinx) -> dict[str, Part]:
    """Each game that is in the contents."""
    site_map = app.env.external_site_map  # type: ignore[attr-defined]
    return {part.folder: part for part in parts(site_map) if part.folder in GAMES}


def _bind(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    for slug, part in _games(app).items():
        yield f"booklets/{slug}", booklet(Path(app.outdir), GAMES[slug], part), "booklet.html"


def _offer(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: nodes.document | None
) -> None:
    """The theme makes these links, because JupyterLab has no booklet to follow one to."""
    offered = (slug for slug, part in _games(app).items() if page in (part.pages[0], _PRINTOUTS))
    context["booklets"] = [(slug, GAMES[slug].name) for slug in offered]


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("html-collect-pages", _bind)
    app.connect("html-page-context", _offer)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
