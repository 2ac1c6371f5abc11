"""What every `_repr_html_` gives to a notebook."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

BOOK_VARIABLE = "RULEBOOK_ADDRESS"
_Shown = TypeVar("_Shown")


def for_a_notebook(draw: Callable[[_Shown], str]) -> Callable[[_Shown], str]:
    """Makes it a plain `str`, as marimo shows no subclass of one.

    In marimo and in a downloaded page, no book is around it, so it also brings its styles.
    """

    @wraps(draw)
    def repr_html(shown: _Shown) -> str:
        html = str(draw(shown))
        if "marimo" not in sys.modules and not os.environ.get(BOOK_VARIABLE):
            return html
        from pkgutil import resolve_name  # by name, as the engine imports no widgets

        return str(resolve_name("rules_lib.widgets.own_styles:with_styles")(html))

    return repr_html
