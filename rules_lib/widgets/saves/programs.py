"""The saved file, for a program or a notebook."""

import os
from pathlib import Path

from rules_lib.engine.solvers.work import finish
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count
from rules_lib.play.workspace import current_workspace
from rules_lib.store.arrivals import Keep, clashes, take_in
from rules_lib.store.file import arrivals_in, written
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage

from .catalogue import CATALOGUE


def _storage(path: str | os.PathLike[str] | None) -> Storage:
    storage = FileStorage(Path(path)) if path else current_workspace().storage
    storage.check()
    return storage


def export(*, storage: str | os.PathLike[str] | None = None) -> str:
    """The text of a saved file, from the table in use, or from JupyterLab's `storage` file."""
    return finish(written(_storage(storage), CATALOGUE))[0]


def restore(
    data: bytes | str, *, replace: bool = False, storage: str | os.PathLike[str] | None = None
) -> int:
    """Add a saved file's contents to the table, whole or not at all, and count what changed.

    It refuses to overwrite anything that differs, unless told to `replace` it.
    """
    if not isinstance(data, bytes | str):
        raise RulesError("data", f"must be a saved file's bytes or text, not {quoted(data)}.")
    table = _storage(storage)
    arrivals = finish(arrivals_in(data, CATALOGUE, table))
    if (clashing := finish(clashes(table, arrivals))) and not replace:
        what = f"{count(len(clashing), 'thing')}, such as {arrivals[clashing[0]].label}"
        raise RulesError("replace", f"must be True, because the file would overwrite {what}.")
    changes, news = finish(take_in(table, arrivals, dict.fromkeys(clashing, Keep.THEIRS)))
    table.set_all(changes)
    return len(news)
