"""Kernels that can start side by side."""

import os
import tempfile
import uuid
from pathlib import Path
from typing import Any

from jupyter_client.manager import AsyncKernelManager


def own_address() -> dict[str, str]:
    """Two kernels that start together can pick the same free port, so give each its own files."""
    if os.name != "posix":
        return {}
    return {"transport": "ipc", "ip": str(Path(tempfile.gettempdir(), uuid.uuid4().hex[:16]))}


class PageKernelManager(AsyncKernelManager):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments | own_address())
