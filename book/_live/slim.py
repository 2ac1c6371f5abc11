"""Runs inside Pyodide, before anything else: it skips the work that a start does not need."""

import dataclasses
import importlib
import importlib.util
import inspect
import marshal
import sys
import types
from functools import lru_cache
from pathlib import Path
from typing import Any

# What pack.py noted when it ran these same imports. There is nothing during that run.
NOTED: Any = importlib.util.find_spec("noted") and importlib.import_module("noted")


def _stand_in(name: str, **members: object) -> None:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)


def reuse_compiled_methods() -> None:
    """Each dataclass compiles its methods from text, which would be a fifth of the start-up."""

    @lru_cache(1)
    def compiled(module: str) -> Any:
        try:
            return marshal.loads(NOTED.__loader__.get_data(f"{module}.methods"))
        except FileNotFoundError:
            return {}

    def run(text: str, names: dict[str, Any], made: dict[str, Any]) -> None:
        exec(compiled(names.get("__file__", "")).get(text, text), names, made)

    if NOTED:
        vars(dataclasses)["exec"] = run


def do_without_signatures() -> None:
    """A dataclass with no docstring is given its signature for one, and here none has its own."""
    quick = types.SimpleNamespace(signature=lambda *_, **__: "", unwrap=inspect.unwrap)
    vars(dataclasses)["inspect"] = quick


def do_without_xml() -> None:
    """segno imports it to write SVG, and the book asks only for PNG."""
    _stand_in("xml.sax.saxutils", quoteattr=None, escape=None)


def import_ipywidgets() -> Any:
    """Its stock controls take a fifth of the start-up, so they load when a page first names one."""
    # ipywidgets needs IPython only for Output and interact.
    for name in ("IPython", "IPython.display", "IPython.core", "IPython.core.interactiveshell"):
        _stand_in(
            name, get_ipython=lambda: None, display=None, clear_output=None, InteractiveShell=None
        )
    _stand_in("psygnal", Signal=lambda *_: None)  # anywidget's, for reloading files as they change
    if NOTED:  # looking up its version loads an e-mail parser
        _stand_in("anywidget._version", **NOTED.ANYWIDGET)

    outer = importlib.util.find_spec("ipywidgets")
    assert outer and outer.origin
    folder = Path(outer.origin).parent / "widgets"
    _stand_in("ipywidgets.widgets", __path__=[str(folder)], __all__=[])
    ipywidgets = importlib.import_module("ipywidgets")
    members = vars(ipywidgets)
    members["Widget"] = importlib.import_module("ipywidgets.widgets.widget").Widget
    members["DOMWidget"] = importlib.import_module("ipywidgets.widgets.domwidget").DOMWidget
    # Each new class of widget, and so each panel, reads these and works out a warning for each.
    for name in ("widgets", "_active_widgets", "widget_types", "_widget_types"):
        delattr(members["Widget"], name)

    def stock(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        del members["__getattr__"], sys.modules["ipywidgets.widgets"]
        controls = vars(importlib.import_module("ipywidgets.widgets"))
        members.update({key: each for key, each in controls.items() if not key.startswith("_")})
        return getattr(ipywidgets, name)

    members["__getattr__"] = stock
    return ipywidgets
