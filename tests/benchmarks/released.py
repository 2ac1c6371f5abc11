"""The first release, for the measures that are ratios over it."""

import json
import os
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_lib.publishing.build import kernel_environment
from rules_lib.publishing.project import SOURCE

COMMIT = "3b4b181"
# As its own build does, but with no booklets, and a link to a page that is left out is no error.
_BUILD = """
from pathlib import Path
from jupyter_book.cli.main import main
from rules_lib.publishing import booklets
from rules_lib.publishing.runtime import build_runtime
booklets._games = lambda app: {}
Path("_build").mkdir()
build_runtime(Path("_build").resolve())
main(["build", ".", "--path-output", "."])
"""


@contextmanager
def unpacked():
    """A folder that holds it, or None if this clone does not."""
    archive = subprocess.run(
        ["git", "archive", COMMIT], cwd=SOURCE, capture_output=True, check=False
    )
    if archive.returncode:
        print(f"     skipped: the ratios over commit {COMMIT}, which this clone lacks")
        yield None
        return
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def run_in(checkout, code, *arguments):
    """What that code prints in a new Python, with that checkout's library."""
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=checkout,
        env=kernel_environment() | {"PYTHONPATH": os.fspath(checkout)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert not done.returncode, done.stderr[-2000:]
    return done.stdout


def built(checkout, addresses):
    """The folder of a site that has only its front page and those, to save some minutes."""
    kept = [each.removesuffix(".html") for each in ("book/index.html", *addresses)]
    for page in checkout.glob("book/**/*.ipynb"):
        if page.relative_to(checkout).with_suffix("").as_posix() not in kept:
            page.unlink()
    part = {"caption": "Pages", "chapters": [{"file": each} for each in kept[1:]]}
    contents = {"format": "jb-book", "root": kept[0], "parts": [part]}
    (checkout / "_toc.yml").write_text(json.dumps(contents), encoding="utf-8")
    run_in(checkout, _BUILD)
    return checkout / "_build" / "html"
