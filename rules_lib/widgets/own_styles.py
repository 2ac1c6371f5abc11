"""Gives an output the part of the book's styles that it uses, where no page supplies them."""

import re
from functools import lru_cache

from rules_lib.engine.text.html import Html, tag

from .pictures.outlines import picture_css
from .styles import style_sheet

_NAME = r"(?:rules|game)-[\w-]+"
_PLACE = r'data-place="\w+"'


@lru_cache(1)
def _rules(sheet: str) -> list[tuple[str, set[str]]]:
    """Each rule, with the classes and places that it is about. One with none is for every page."""
    import tinycss2  # the book's own Python loads this module, and does without it

    parsed = tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)
    named = re.compile(rf"(?:(?<=\.)|(?<=@keyframes )){_NAME}|{_PLACE}")
    return [(text := each.serialize(), set(named.findall(text))) for each in parsed]


def with_styles(html: str) -> Html:
    used = set(re.findall(f"{_NAME}|{_PLACE}", html))
    kept = (text for text, about in _rules(style_sheet()) if about & used or not about)
    pictures = picture_css(re.findall(r'data-picture="([\w-]+)"', html))
    return Html(html) + tag("style", Html("".join(kept) + pictures))
