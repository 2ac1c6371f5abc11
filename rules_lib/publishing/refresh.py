"""Runs pages and stores their outputs, which nbval then compares. Read the diff afterwards.

Usage: python run.py refresh [PAGE ...]
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from .build import kernel_environment
from .extension import WIDGET
from .kernels import PageKernelManager
from .project import pages

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_SETTINGS = ("mystnb", "playground")


def tidy(notebook: Any) -> None:
    """Drop all that differs from run to run or from machine to machine."""
    kept = {key: notebook.metadata[key] for key in _SETTINGS if key in notebook.metadata}
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, **kept}
    for cell in notebook.cells:
        cell.metadata = {key: cell.metadata[key] for key in ("tags",) if cell.metadata.get(key)}
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET, None)


def refresh(page: Path) -> bool:
    """Whether the page changed."""
    notebook = nbformat.read(page, 4)  # type: ignore[no-untyped-call]
    client = NotebookClient(
        notebook,
        kernel_manager_class=PageKernelManager,
        record_timing=False,
        store_widget_state=False,
    )
    client.execute(cwd=page.parent, env=kernel_environment(), stderr=subprocess.DEVNULL)
    tidy(notebook)
    text = f"{nbformat.writes(notebook)}\n".encode()  # type: ignore[no-untyped-call]
    if text == page.read_bytes():
        return False
    page.write_bytes(text)
    return True


def _report(page: Path) -> bool:
    try:
        print(f"{'changed' if refresh(page) else 'same   '} {os.path.relpath(page)}")
    except (CellExecutionError, OSError) as error:
        print(f"failed  {os.path.relpath(page)}\n{error}", file=sys.stderr)
        return False
    return True


if __name__ == "__main__":
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(not all(list(pool.map(_report, map(Path, sys.argv[1:] or pages())))))
