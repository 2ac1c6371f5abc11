"""The messages between a page and its panel. It needs no parser, so it runs in Pyodide too."""

import json


def html(panel):
    """The markup itself, for tests of escaping and of secrets."""
    return str(panel.get_state("_html")["_html"])


def send(panel, message):
    """ipywidgets' own dispatcher would log a fault and go on, so its handlers are called here."""
    for handler in list(panel._msg_callbacks.callbacks):  # noqa: SLF001
        handler(panel, json.loads(json.dumps(message)), [])


def send_event(panel, **event):
    send(panel, {"turn": panel.get_state("_turn")["_turn"] + 1, **event})


def is_working(panel):
    return "<progress" in html(panel)


def wait(panel):
    """Ask for one more slice of work, as the page does while a progress bar is drawn."""
    send(panel, "more")
