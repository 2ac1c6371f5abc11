"""Runs a reader's own cells inside the sandbox, and tells the page what they show."""

import builtins
import io
import json
import linecache
import logging
import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pprint import pformat
from types import ModuleType
from typing import Any

import plain_plotly
from bridge import Page, ipywidgets
from explaining import CELL, explained

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.cells import run_cell

# For one run of a cell, or one press in a widget. docs/limits.md states them.
MOST_LINES, MOST_LETTERS, MOST_RICH, MOST_MARKUP = 1000, 50_000, 20, 1_000_000


class _Printed(io.TextIOBase):
    """Passes on whole lines, so that a loop's are seen while it runs."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say, self._held = say, ""

    def write(self, text: str) -> int:
        self._held += text
        if "\n" in text or len(self._held) > MOST_LETTERS:
            self.flush()
        return len(text)

    def flush(self) -> None:
        held, self._held = self._held, ""
        if held:
            self._say(held)


def _no_input(prompt: object = "") -> str:
    raise RulesError(
        "input()", 'does not work in the page. Put the answer in your code: name = "Nia"'
    )


def _no_help(thing: object = None) -> None:
    raise RulesError(
        "help()", "needs Jupyter. Look in the API reference, or list names with dir()."
    )


class Session(Page):
    """Its panels keep their work in memory. `send` takes each message at once, as JSON."""

    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__("[]", str)
        self._send, self._runs = send, 0
        self._workspace = Workspace(Storage({}), waits=False)
        self._watched: set[str] = set()  # the widgets that the page has asked for
        self._printed = _Printed(self._print)
        self._begin()
        self._take_over()

    def _take_over(self) -> None:
        vars(sys).update(stdout=self._printed, stderr=self._printed)
        vars(builtins).update(input=_no_input, help=_no_help, display=self.display)
        vars(sys.modules["IPython.display"]).update(display=self.display, HTML=Html)
        sys.modules["plotly"] = plotly = ModuleType("plotly")
        vars(plotly).update(__path__=[], graph_objects=plain_plotly)
        sys.modules["plotly.graph_objects"] = plain_plotly
        logging.basicConfig(handlers=[_Faults(self.fail)], force=True)

    def _begin(self) -> None:
        self._lines = self._letters = self._rich = 0

    def post(self, kind: str, **message: Any) -> None:
        content = message.get("content")
        if content and content["comm_id"] not in self._watched:
            if content["data"].get("state", {}).get("_model_name") == "OutputModel":
                raise RulesError("Output and interact", "need Jupyter. Use observe or dlink here.")
            return
        header = {"msg_id": self._answering}
        self._send(json.dumps({"type": kind, "parent_header": header, **message}))

    def take(self, text: str) -> None:
        message = json.loads(text)
        Page._speaking = self
        use_workspace(self._workspace)
        self._begin()
        try:
            match message["type"]:
                case "run":
                    self._run(message["source"], message["number"])
                case "model":
                    self._describe(message["model"])
                case "comm":
                    self.handle(text)
        except BaseException as error:  # exit() too
            self.fail(error)
        self._printed.flush()

    def _run(self, source: str, number: int) -> None:
        self._runs += 1
        name = f"{CELL}{number} run {self._runs}>"  # a function outlives an edit of its cell
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
        shown = run_cell(source, self._namespace, name)
        if shown is not None and not source.rstrip().endswith(";"):
            self.display(shown)

    def _describe(self, model: str) -> None:
        self._watched.add(model)
        for widget in self.widgets:
            if widget.comm and widget.model_id == model:
                data = {"state": widget.get_state() | {"_esm": ""}, "buffer_paths": []}
                content, version = {"comm_id": model, "data": data}, ipywidgets.__protocol_version__
                self.post("comm_open", content=content, metadata={"version": version})

    def _print(self, text: str) -> None:
        if self._lines > MOST_LINES or self._letters > MOST_LETTERS:
            return
        lines = text[: MOST_LETTERS - self._letters].splitlines(keepends=True)
        self.post("text", text="".join(lines[: MOST_LINES - self._lines]))
        self._lines += max(len(lines), 1)
        self._letters += len(text)
        if self._lines > MOST_LINES or self._letters > MOST_LETTERS:
            most = f"{MOST_LINES:,} lines or {MOST_LETTERS:,} characters"
            self.post("note", text=f"The rest is left out. A cell can print {most}.")

    def display(self, *things: object) -> None:
        self._printed.flush()
        for thing in things:
            if isinstance(thing, ipywidgets.DOMWidget):
                self._show("widget", thing.model_id)
            elif isinstance(thing, plain_plotly.Figure):
                self._show("chart", thing.to_json())
            elif markup := _markup(thing):
                self._show("html", markup)
            elif type(thing) in (dict, list, set, tuple):  # an item to a line, as in Jupyter
                self._print(pformat(thing, sort_dicts=False) + "\n")
            else:
                self._print(f"{thing!r}\n")

    def _show(self, kind: str, text: str) -> None:
        self._rich += 1
        if self._rich == MOST_RICH + 1:
            most = f"{MOST_RICH} tables, charts or panels"
            self.post("note", text=f"The rest is left out. A cell can show {most}.")
        elif self._rich <= MOST_RICH and len(text) > MOST_MARKUP:
            self.post("note", text=f"That is too big to show: over {MOST_MARKUP:,} characters.")
        elif self._rich <= MOST_RICH:
            self.post(kind, text=text)

    def fail(self, error: BaseException) -> None:
        self._printed.flush()
        self.post("error", text=explained(error))


def _markup(thing: object) -> str:
    names = (name for name in ("_repr_html_", "_repr_svg_") if hasattr(type(thing), name))
    return next((str(drawn) for name in names if (drawn := getattr(thing, name)())), "")


class _Faults(logging.StreamHandler[Any]):
    """ipywidgets only logs an error in a widget's callback."""

    def __init__(self, fail: Callable[[BaseException], None]) -> None:
        super().__init__()
        self._fail = fail

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]):
            self._fail(error)
        else:
            super().emit(record)


def add_sympy(archive: str) -> None:
    sys.path.append(archive)
    import_module("rules_lib").__path__.append(f"{archive}/rules_lib")
    invalidate_caches()


def supply(files: str) -> None:
    """The data that the book's other Python fetches by itself: JSON, of each text by its name."""
    texts = json.loads(files)
    vars(import_module("pyodide.http"))["open_url"] = lambda name: io.StringIO(texts[name])
