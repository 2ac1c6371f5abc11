"""Turns a built page back into a notebook that needs no MyST, and nothing beside it."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any
from urllib.parse import urljoin

import nbformat
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from .project import PACKAGE
from .wheels import SITE, install_cell

_BREAK = "\ue000"  # between cells. No page has a private-use character of its own.


def _language(block: Tag) -> str:
    classes = (name for each in block.parents for name in each.get_attribute_list("class"))
    found = (name.removeprefix("highlight-") for name in classes if name.startswith("highlight-"))
    return next(found, "").replace("pycon", "python")


class _Markdown(MarkdownConverter):
    """Each `convert_` method is given an element, and the Markdown of what it holds."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        """Jupyter takes what is between two bare dollar signs for maths."""
        escaped: str = super().escape(text, parent_tags)  # type: ignore[misc]
        return escaped.replace("$", "<span>$</span>")

    def convert_details(self, fold: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n<details>\n{text.strip()}\n\n</details>\n\n"

    def convert_summary(self, title: Tag, text: str, parent_tags: set[str]) -> str:
        return f"<summary><b>{escape(title.get_text())}</b></summary>\n\n"

    def convert_dt(self, term: Tag, text: str, parent_tags: set[str]) -> str:
        is_code = "sig" in term.get_attribute_list("class")
        return f"\n\n**`{term.get_text().strip()}`**\n\n" if is_code else f"\n\n**{text}**\n\n"

    def convert_dd(self, meaning: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"


def _unmark(page: BeautifulSoup) -> None:
    """A mark's card needs the book's scripts, so the mark becomes a link to its ruling."""
    for words in page.select(".rules-ours"):
        words.name = "em"
    for mark in page.select("button.rules-mark"):
        card = page.select(f"#{mark['popovertarget']}")[0].extract()
        question = card.select(f"#{mark['aria-describedby']}")[0].get_text()
        mark.name, mark.attrs = "a", {"href": card.select("a")[-1]["href"], "title": question}


def _simplify(page: BeautifulSoup, address: str) -> None:
    _unmark(page)
    for unwanted in page.select("script, style, .headerlink"):
        unwanted.decompose()
    for box in page.select(".admonition"):
        box.name = "blockquote"
    for title in page.select(".admonition-title"):
        title.wrap(page.new_tag("p"))
        title.name = "strong"
    for attribute in ("href", "src"):
        for each in page.select(f"[{attribute}]"):
            whole = urljoin(address, str(each[attribute]))
            each[attribute] = whole.replace("(", "%28").replace(")", "%29").replace(" ", "%20")


def _break_into_cells(page: BeautifulSoup, shown: Sequence[int]) -> None:
    def cell_break(text: str = "") -> Tag:
        return page.new_tag("p", string=f"{_BREAK}{text}{_BREAK}")

    for section in page.select("section"):
        section.insert(0, cell_break())
    # Backwards, so that those that leave one fold stay in their order.
    for index, cell in reversed(list(zip(shown, page.select("div.cell"), strict=True))):
        (cell.find_parent("details") or cell).insert_after(cell_break(str(index)))
        cell.decompose()


def plain_notebook(
    source: Any, name: str, body: str, shown: Sequence[int], *, package: str = PACKAGE.name
) -> Any:
    """The words come from the built `body` of the page `name`, and the code from its `source`.

    `shown` has the index of each code cell in the body. Outputs are left out: they are most of
    a page's size, and running it makes them again.
    """
    page, v4 = BeautifulSoup(body, "html.parser"), nbformat.v4
    _break_into_cells(page, shown)
    _simplify(page, f"{SITE}{name}.html")
    text = _Markdown(
        heading_style="atx", bullets="-", escape_misc=True, code_language_callback=_language
    ).convert_soup(page)
    code = {n: cell.source for n, cell in enumerate(source.cells) if cell.cell_type == "code"}
    cells = [("code", install_cell(package))]
    for place, part in enumerate(re.split(rf"{_BREAK}(\d*){_BREAK}", text)):
        if place % 2 == 0 and part.strip():
            cells.append(("markdown", part.strip()))
        elif part.isdigit():  # with any before it that the page hides
            cells += [("code", code.pop(n)) for n in list(code) if n <= int(part)]
    cells += [("code", each) for each in code.values()]
    if cells[1:] and cells[1][0] == "markdown":  # the title comes first
        cells[:2] = cells[1], cells[0]
    make: dict[str, Any] = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}
    made = [make[kind](each, id=f"cell-{n}") for n, (kind, each) in enumerate(cells)]
    return v4.new_notebook(cells=made, metadata=source.metadata)  # type: ignore[no-untyped-call]
