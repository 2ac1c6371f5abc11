"""Runs inside Pyodide: the real ipywidgets, with comms carried by postMessage and no IPython."""

import gc
import json
import logging
import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

import comm
from comm.base_comm import BaseComm
from slim import (
    do_without_signatures,
    do_without_xml,
    import_ipywidgets,
    reuse_compiled_methods,
)

gc.disable()  # all that the imports make is kept for good
reuse_compiled_methods()
do_without_signatures()
do_without_xml()
ipywidgets = import_ipywidgets()

from rules_lib.play.workspace import Workspace, use_workspace  # noqa: E402
from rules_lib.store.browser import BrowserStorage, Fetched  # noqa: E402
from rules_lib.store.migrations import take_over  # noqa: E402
from rules_lib.widgets.cells import run_cell  # noqa: E402
from rules_lib.widgets.kit.opening import carry_on, open_link  # noqa: E402
from rules_lib.widgets.kit.panel import Panel  # noqa: E402


class PageComm(BaseComm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._page = Page.speaking()
        super().__init__(*args, **kwargs)

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        if buffers:
            raise NotImplementedError("the book's runtime does not carry binary widget data")
        content = {"comm_id": self.comm_id, "data": data}
        self._page.post(msg_type, content=content, metadata=metadata)


class Page:
    """One open page, with its own names, widgets and workspace. They end when it is left.

    `keys` is the JSON of those that were in the database as it opened, and `fetch` reads one.
    """

    _speaking: "Page | None" = None

    def __init__(self, keys: str, fetch: Callable[[str], str]) -> None:
        self._said: list[dict[str, object]] = []
        self._namespace: dict[str, Any] = {"__name__": "__main__"}
        self._storage = BrowserStorage(Fetched(json.loads(keys), fetch))
        self._workspace: Workspace | None = None
        self._answering: str | None = None
        self.widgets: list[Any] = []

    @classmethod
    def speaking(cls) -> "Page":
        """The page whose message is being handled."""
        if cls._speaking is None:
            raise RuntimeError("widgets can be made only for a page")
        return cls._speaking

    def post(self, kind: str, **message: object) -> None:
        # ipywidgets matches an echo to the message that caused it.
        self._said.append({"type": kind, "parent_header": {"msg_id": self._answering}, **message})

    def handle(self, text: str) -> str:
        """All that comes of a message goes back at once, so a page never hears half of it."""
        message = json.loads(text)
        Page._speaking, self._answering = self, message.get("id")
        use_workspace(self._workspace)
        try:
            match message["type"]:
                case "open":
                    self._sit_down(message["old"], message["held"], message["mayForget"])
                    self._open(message["cells"], message["link"], message["bookmarks"])
                case "comm":
                    packet = {"content": message["content"], "buffers": []}
                    comm.get_comm_manager().comm_msg(None, "", packet)  # type: ignore[arg-type]
                    self.post("idle", id=message["id"])
                    self._note_place(message["content"])
                case "stored":
                    self._storage.receive(message["changes"])
                case "written":
                    self._storage.written()
                case "refused":
                    cause = message["cause"]
                    self.post("refused", takenBack=self._storage.refused(cause), cause=cause)
                case "persisted":
                    self._storage.may_forget = message["mayForget"]
                    self._storage.announce()
                case "export":
                    from rules_lib.widgets.saves.downloads import this_pages_play

                    for file in this_pages_play(self._storage, "unsaved"):
                        self.post("file", file=file)
                case "close":
                    self._close()
        finally:
            Page._speaking = None
            use_workspace(None)
        said, self._said, storage = self._said, [], self._storage
        held = storage.bookmark() if storage.unsaved else None
        return json.dumps({"said": said, "write": storage.next_write(), "held": held})

    def _note_place(self, content: Any) -> None:
        event = content["data"].get("content")
        for panel in (each for each in self.widgets if isinstance(each, Panel)):
            if panel.model_id == content["comm_id"] and isinstance(event, dict) and "turn" in event:
                self.post("bookmark", panel=panel.id, bookmark=panel._bookmark())

    def _sit_down(self, old: dict[str, str], held: Any, may_forget: bool) -> None:
        self._storage.may_forget = may_forget
        if held:
            self._storage.carry_on(held)
        else:
            take_over(self._storage, old)
        self._workspace = Workspace(self._storage, waits=False)
        use_workspace(self._workspace)

    def _open(self, cells: dict[str, str], link: str | None, bookmarks: Any) -> None:
        shown = {number: run_cell(source, self._namespace) for number, source in cells.items()}
        widgets = {n: w.model_id for n, w in shown.items() if isinstance(w, ipywidgets.Widget)}
        panels = [each for each in shown.values() if isinstance(each, Panel)]
        linked, notice = ("", "") if link is None else open_link(link, panels)
        for panel in (each for each in panels if each.id in bookmarks):
            carry_on(panel, bookmarks[panel.id])
        self.post("ready", widgets=widgets, linked=linked, notice=notice)

    def _close(self) -> None:
        while self.widgets:
            self.widgets.pop().close()
        self._namespace.clear()
        self._workspace = None


class Faults(logging.StreamHandler[Any]):
    """ipywidgets only logs an error in a widget's callback, which the reader must hear of."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(error := record.exc_info[1], MemoryError):
            raise error  # the worker then makes way for a new one
        super().emit(record)
        if record.exc_info:
            Page.speaking().post("fault")


def load_everything() -> None:
    """Before a snapshot, so that a Python restored from it has nothing left to import."""
    library = import_module("library")
    for module in library.modules():
        if module.startswith("rules_lib."):
            import_module(module)
    import_module("rules_lib.pokedex").species("Pikachu")  # which reads its data
    ipywidgets.IntSlider  # noqa: B018 (it loads the stock controls)
    library.keep_in_memory()
    gc.collect()
    gc.freeze()


def wake() -> None:
    """After a snapshot, which holds the dice of the Python that made it."""
    random.seed()


def sweep() -> None:
    """A closed page's panels refer to each other, so only a collection frees them."""
    gc.collect()


del Panel._css  # the page has the style sheets already, made to suit older browsers too
Panel._esm = "export default globalThis.panelView"  # and the script, which page.js hands on
gc.freeze()
gc.enable()
logging.basicConfig(handlers=[Faults()])
comm.create_comm = PageComm
ipywidgets.Widget.on_widget_constructed(lambda widget: Page.speaking().widgets.append(widget))
