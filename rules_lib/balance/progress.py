"""A bar in a notebook, which leaves nothing behind in the saved cell."""

import sys
from contextlib import closing
from time import monotonic
from typing import TypeVar

from rules_lib.engine.solvers.work import Work, finish
from rules_lib.engine.text.html import tag
from rules_lib.engine.text.words import percent

_Result = TypeVar("_Result")
_EVERY = 0.2  # seconds


def watched(work: Work[_Result], label: str) -> _Result:
    """Finish the work, and show how far it has come if this is a notebook. No label, no bar."""
    ipython = sys.modules.get("IPython")
    with closing(work):  # an interrupt must end the workers at once
        if not (label and ipython and getattr(ipython.get_ipython(), "kernel", None)):
            return finish(work)
        bar, due = ipython.display.display({"text/plain": ""}, raw=True, display_id=True), 0.0
        try:
            while True:
                share = next(work)
                if monotonic() > due:
                    drawn = tag("label", tag("progress", value=f"{share:.3f}"), f" {label}")
                    forms = {"text/html": str(drawn), "text/plain": f"{label} {percent(share)}"}
                    bar.update(forms, raw=True)
                    due = monotonic() + _EVERY
        except StopIteration as end:
            result: _Result = end.value
            return result
        finally:
            bar.update({"text/plain": ""}, raw=True)
