"""Builds the static site, doing again only what has changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock, Timeout

from rules_lib.play.addresses import BOOK_VARIABLE
from rules_lib.play.workspace import IN_MEMORY, STORAGE_VARIABLE

from .books import TALL_GRASS, Book
from .imports import check_package
from .offline import RELAY_FILE
from .problems import page_pattern, problems_in
from .project import PACKAGE, PublishingError, digest, files_in, shown
from .runtime import BUILDERS, build_runtime

_MANIFEST = ".rulebook-files.json"
OWN_KERNEL = {"JUPYTER_PREFER_ENV_PATH": "1", "PYTHONUTF8": "1"}


def finding_package(book: Book) -> dict[str, str]:
    """The variable that lets another Python import the book's own package."""
    if not book.package:
        return {}
    places = str(book.package.parent), os.environ.get("PYTHONPATH")
    return {"PYTHONPATH": os.pathsep.join(filter(None, places))}


def kernel_environment(book: Book = TALL_GRASS) -> dict[str, str]:
    """Pages run with this Python's kernel and the book's own rulings, whatever the user has."""
    fresh = {STORAGE_VARIABLE: IN_MEMORY, BOOK_VARIABLE: ""}
    return {**os.environ, **OWN_KERNEL, **finding_package(book), **fresh}


def _stamps(book: Book) -> dict[str, str]:
    """Sphinx notices an edited page by itself, but not a change in the frame around the pages."""
    frame = [book.source / "_config.yml", *files_in(PACKAGE / "publishing")]
    return {
        "frame": digest(frame, BUILDERS),
        "contents": digest([book.source / "_toc.yml"]),
        "pages": digest(
            [*files_in(book.source / "book"), *files_in(PACKAGE), *book.package_files()]
        ),
    }


def _run_jupyter_book(book: Book, log: Path) -> bool:
    command = [sys.executable, "-u", "-c", "from jupyter_book.cli.main import main; main()"]
    command += ["build", str(book.source), "--path-output", str(book.work.parent)]
    command += ["-W", "-n", "--keep-going"]
    total, done = len(book.pages()), 0
    with (
        log.open("w", encoding="utf-8") as record,
        subprocess.Popen(
            command,
            env=kernel_environment(book),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as builder,
    ):
        for raw in builder.stdout or ():
            line = re.sub(r"\x1b\[[\d;]*\w", "", raw)
            record.write(line)
            if page := re.search(rf"{page_pattern(book)}: Executed", line):
                done += 1
                print(f"  page {done} of at most {total}: {page[1]}", flush=True)
    return not builder.returncode


def _build_pages(book: Book, stamp: Path, stamps: dict[str, str]) -> None:
    log = book.work / "build.log"
    if _run_jupyter_book(book, log):
        stamp.write_text(json.dumps(stamps), encoding="utf-8")
        return
    problems = problems_in(log.read_text(encoding="utf-8"), book)
    if problems and all(each.page for each in problems):  # so only those pages must run again
        for each in problems:
            (book.work / ".doctrees" / f"{each.page}.doctree").unlink(missing_ok=True)
        stamp.write_text(json.dumps(stamps | {"pages": ""}), encoding="utf-8")
    said = ["The book did not build", *(problems[0][1:] if problems else ())]
    raise PublishingError(f"{': '.join(filter(None, said)).rstrip('.')} (see {shown(log)}).")


def build(book: Book = TALL_GRASS) -> Path:
    """Bring the site up to date, and return its folder."""
    folder = book.work
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print("Waiting for another build to finish…", flush=True)
        lock.acquire()
    try:
        site, stamp, wanted = book.site, folder / "stamp.json", _stamps(book)
        try:
            found = json.loads(stamp.read_bytes()) if (site / "index.html").exists() else {}
        except (OSError, ValueError):
            found = {}
        if found == wanted:
            print("The book is up to date.", flush=True)
            return site
        build_runtime(TALL_GRASS.work)
        check_package(book)
        # After a crashed or interrupted build there is no stamp. Starting clean then matters,
        # because Sphinx would not repeat a warning about a page that it has already read.
        stamp.unlink(missing_ok=True)
        if found.get("frame") != wanted["frame"]:
            shutil.rmtree(folder / ".doctrees", ignore_errors=True)
        if any(found.get(part) != wanted[part] for part in ("frame", "contents")):
            shutil.rmtree(site, ignore_errors=True)
        print("Building the book…", flush=True)
        _build_pages(book, stamp, wanted)
        return site
    finally:
        lock.release()


def check_destination(out: Path, book: Book = TALL_GRASS) -> None:
    if out.exists() and not out.is_dir():
        raise PublishingError(f"{out} is a file. Give --out a folder.")
    if out.resolve().is_relative_to(book.site.resolve()):
        raise PublishingError(f"{out} is where the book is built. Give --out another folder.")
    visible = out.exists() and any(not path.name.startswith(".") for path in out.iterdir())
    if visible and not (out / _MANIFEST).exists():
        raise PublishingError(f"{out} already holds other files. Give --out a new or empty folder.")


def export(site: Path, out: Path, *, relay: str | None = None) -> None:
    """Copy the site to `out`, removing only the files that an earlier export put there.

    A relay that was named there before stays, unless another is given.
    """
    out.mkdir(parents=True, exist_ok=True)
    manifest = out / _MANIFEST
    names = {path.relative_to(site).as_posix() for path in files_in(site)}
    try:
        earlier = set(json.loads(manifest.read_bytes()))
    except (OSError, ValueError):
        earlier = set()
    # Written first, so that the next run can finish an interrupted copy.
    manifest.write_text(json.dumps(sorted(names | earlier)), encoding="utf-8")
    if relay:
        (out / RELAY_FILE).write_text(json.dumps({"relay": relay}), encoding="utf-8")
    named = shutil.ignore_patterns(RELAY_FILE) if (out / RELAY_FILE).exists() else None
    shutil.copytree(site, out, ignore=named, dirs_exist_ok=True)
    for path in list(files_in(out)):
        if path.relative_to(out).as_posix() in earlier - names:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
    manifest.write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
