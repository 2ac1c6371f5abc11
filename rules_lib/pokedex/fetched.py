"""Data files that the book keeps beside the browser's Python, and out of the first download."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

from rules_lib.lazy import packaged

LANGUAGES, ALIASES = FETCHED = "languages.json", "aliases.json"
_Found = TypeVar("_Found")


def fetched(name: str) -> Any:
    with suppress(OSError):
        return json.loads(packaged(__package__, name))
    return json.loads(import_module("pyodide.http").open_url(name).read())


def if_reached(load: Callable[[], Mapping[str, _Found]]) -> Mapping[str, _Found]:
    """Nothing, if its file cannot be fetched. The next name tries again."""
    try:
        return load()
    except Exception:  # JavaScript's errors have no class here
        return {}
