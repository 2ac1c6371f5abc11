"""Runs a script in Node, beside the room's protocol and the libraries that it imports."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rules_lib.publishing import node
from rules_lib.publishing.project import SOURCE
from rules_lib.publishing.runtime import LIVE

TOOLS = SOURCE / "_build" / "node"


@contextmanager
def beside_the_protocol(*scripts):
    """A folder with copies of `scripts`, which can import "./room/host.js" and the rest."""
    node.install_packages(LIVE, TOOLS, "the scripts' libraries")
    with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
        shutil.copytree(LIVE / "room", Path(folder, "room"))
        for script in scripts:
            shutil.copy(script, folder)
        yield Path(folder)
