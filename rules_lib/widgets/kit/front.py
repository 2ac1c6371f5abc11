"""The script in `widgets/front/`, in the form that anywidget takes."""

from base64 import b64encode

from rules_lib.lazy import packaged


def _read(name: str) -> str:
    return packaged("rules_lib.widgets", f"front/{name}").decode()


def script(name: str = "widget.js") -> str:
    """A module that carries the ones that it imports, so that the browser links them itself.

    anywidget sends one text, which has no folder for "./morph.js" to be in, and a notebook may
    have no Node to bundle with. So each such path becomes a `data:` address that holds the file.
    The files stay separate modules, each run once in a page. They must not import in a circle.
    """
    linked, *imports = _read(name).split('"./')
    for each in imports:
        path, _, rest = each.partition('"')
        linked += f'"data:text/javascript;base64,{b64encode(script(path).encode()).decode()}"{rest}'
    return linked
