"""The formula behind a panel's numbers, fetched only when a reader asks for it."""

import json
from functools import cache
from importlib.resources import files

from rules_lib.engine.text.html import Html

# The browser has no sympy, so its copy of the package is given this file of typeset formulas.
TYPESET = "formulas.json"


@cache
def formula(name: str) -> Html:
    if (ready := files(__package__) / TYPESET).is_file():
        return Html(json.loads(ready.read_bytes())[name])
    from rules_lib.formulas.typeset import FORMULAS

    return Html(FORMULAS[name]())
