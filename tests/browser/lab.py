"""JupyterLab, started as a reader starts it."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager

from rules_lib.play.workspace import STORAGE_VARIABLE


@contextmanager
def jupyter_lab(storage):
    """Its address and its token. `storage` is the file that its tables are saved in."""
    token = secrets.token_hex()
    command = [sys.executable, "-m", "rules_lib.publishing", "lab", "--no-browser", "--port=0"]
    settings = {"JUPYTER_TOKEN": token, STORAGE_VARIABLE: str(storage)}
    with subprocess.Popen(
        command, env=os.environ | settings, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stderr)
            yield next(filter(None, addresses))[0], token
        finally:
            server.terminate()
            server.communicate()


def running(page, name):
    """The notebook in that tab, once its cells have run."""
    return page.get_by_role("tabpanel", name=name, exact=True).and_(
        page.locator("[data-live=ready]")
    )
