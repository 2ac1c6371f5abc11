"""Runs inside Pyodide, before ipywidgets: it leaves out what the book's panels never use."""

import importlib
import importlib.util
import sys
import types
from pathlib import Path
from typing import Any


def _stand_in(name: str, **members: object) -> None:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)


def import_ipywidgets() -> Any:
    """Its stock controls take a fifth of the start-up, so they load when a page first names one."""
    # ipywidgets needs IPython only for Output and interact.
    for name in ("IPython", "IPython.display", "IPython.core", "IPython.core.interactiveshell"):
        _stand_in(
            name, get_ipython=lambda: None, display=None, clear_output=None, InteractiveShell=None
        )
    _stand_in("psygnal", Signal=lambda *_: None)  # anywidget's, for reloading files as they change

    outer = importlib.util.find_spec("ipywidgets")
    assert outer and outer.origin
    folder = Path(outer.origin).parent / "widgets"
    _stand_in("ipywidgets.widgets", __path__=[str(folder)], __all__=[])
    ipywidgets = importlib.import_module("ipywidgets")
    members = vars(ipywidgets)
    members["Widget"] = importlib.import_module("ipywidgets.widgets.widget").Widget
    members["DOMWidget"] = importlib.import_module("ipywidgets.widgets.domwidget").DOMWidget

    def stock(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        del members["__getattr__"], sys.modules["ipywidgets.widgets"]
        controls = vars(importlib.import_module("ipywidgets.widgets"))
        members.update({key: each for key, each in controls.items() if not key.startswith("_")})
        return getattr(ipywidgets, name)

    members["__getattr__"] = stock
    return ipywidgets
