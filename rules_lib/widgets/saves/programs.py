"""The saved file, for a program or a notebook."""

import os
from pathlib import Path

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count
from rules_lib.play.table import current_table
from rules_lib.store.file import changes, described, entries_in, written
from rules_lib.store.storage import FileStorage, Storage

from .catalogue import CATALOGUE


def _storage(path: str | os.PathLike[str] | None) -> Storage:
    storage = FileStorage(Path(path)) if path else current_table().storage
    storage.check()
    return storage


def export(*, storage: str | os.PathLike[str] | None = None) -> str:
    """The text of a saved file, from the table in use, or from JupyterLab's `storage` file."""
    return written(_storage(storage), CATALOGUE)


def restore(
    data: bytes | str, *, replace: bool = False, storage: str | os.PathLike[str] | None = None
) -> int:
    """Add a saved file's contents to the table, whole or not at all, and count what changed.

    It refuses to overwrite anything that differs, unless told to `replace` it.
    """
    if not isinstance(data, bytes | str):
        raise RulesError("data", f"must be a saved file's bytes or text, not {quoted(data)}.")
    table = _storage(storage)
    news, clashes = changes(table, entries_in(data, CATALOGUE))
    if clashes and not replace:
        what = f"{count(len(clashes), 'thing')}, such as {described(clashes[0])}"
        raise RulesError("replace", f"must be True, because the file would overwrite {what}.")
    table.set_all(news)
    return len(news)
