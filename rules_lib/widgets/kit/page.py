"""The page that shows a panel: what it asks of Python, and what it is sent."""

from collections.abc import Callable, Mapping

from rules_lib.lazy import packaged
from rules_lib.play.addresses import pages_at, published_book
from rules_lib.play.commands import Command, Enter, read_command
from rules_lib.play.job import Job
from rules_lib.play.viewers import Viewer
from rules_lib.store.records import Json

from ..pictures.outlines import picture_css

MORE = "more"  # it asks for this for as long as a progress bar is drawn


class Page:
    """`send` is the widget's own. `book` is the address of the book's pages, if it is known."""

    def __init__(self, send: Callable[..., None]) -> None:
        self.send, self.book = send, pages_at(published_book())

    def supplied(self, event: Json) -> bool:
        """Outside the built book there is no server of ours, so the kernel supplies these."""
        if event == "plotly.js":
            self.send(event, [packaged("plotly", "package_data/plotly.min.js")])
        elif "pictures" in event:
            self.send({"pictures": picture_css(event["pictures"])})
        return event == "plotly.js" or "pictures" in event

    def work_on(self, job: Job[Json] | None, redraw: Callable[[], None]) -> None:
        """Do one slice of long work."""
        if job:
            shown = job.so_far
            job.advance(job.slice)
            if job.done or job.so_far is not shown:
                redraw()
        self.send({"progress": job.progress if job else 1})

    def command_in(self, event: Mapping[str, Json], viewer: Viewer) -> Command:
        self.book = str(event.get("book") or self.book)
        if "press" in event:
            return read_command(event["press"], viewer)
        return Enter(event["name"], event["value"], viewer=viewer)
