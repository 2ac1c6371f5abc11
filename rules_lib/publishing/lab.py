"""Opens the book's pages in JupyterLab, with the book's look, running as they open."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import platformdirs

from rules_lib.play.workspace import APP
from rules_lib.widgets.pictures.outlines import outlines, picture_css
from rules_lib.widgets.styles import style_sheet

from .books import Book
from .build import OWN_KERNEL, finding_package
from .project import INSTALLED, SOURCE, digest
from .runtime import LIVE
from .server import HOST

_SETTINGS = {
    # Running a page changes its outputs, and only the reader should decide to save that.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    # Every cell is drawn, so that links and find-in-page reach the whole page.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}


def _install_extension(book: Book, folder: Path) -> None:
    extension = folder / APP
    static = extension / "static"
    shutil.copytree(
        SOURCE / "book" / "_static", static, dirs_exist_ok=True, copy_function=shutil.copyfile
    )
    (static / "panels.css").write_text(style_sheet(), encoding="utf-8")
    # A table or a cover has no widget to ask the kernel for its pictures.
    (static / "outlines.css").write_text(picture_css(outlines()), encoding="utf-8")
    names = json.dumps([page.relative_to(book.source).as_posix() for page in book.pages()])
    script = (LIVE / "lab.js").read_text(encoding="utf-8").replace("PAGES", names)
    (static / "lab.js").write_text(script, encoding="utf-8")
    # JupyterLab lets browsers cache an extension for ever, so its address follows its contents.
    edition = static.rename(extension / f"static-{digest(sorted(static.glob('*.*')))}")
    entry = {"_build": {"load": f"{edition.name}/lab.js", "extension": "./extension"}}
    manifest = {"name": APP, "version": "1.0.0", "jupyterlab": {"extension": True, **entry}}
    (extension / "package.json").write_text(json.dumps(manifest), encoding="utf-8")


def _default_settings(folder: Path) -> None:
    for plugin, settings in _SETTINGS.items():
        package, name = plugin.split(":")
        path = folder / package / f"{name}.jupyterlab-settings"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(settings), encoding="utf-8")


def _pages_to_edit(book: Book) -> Path:
    """Installed or gathered pages are copied out, once an edition, so that no edit is lost."""
    if not (INSTALLED or book.package):
        return book.source
    root = platformdirs.user_data_path(APP) / f"pages-{digest(book.pages())}"
    for page in book.pages():
        if not (copy := root / page.relative_to(book.source)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(page, copy)
    return root


def open_lab(book: Book, *, port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    state = book.work / "lab"
    _default_settings(state / "settings")
    os.environ.update(OWN_KERNEL | finding_package(book))
    front_page = book.pages()[0].relative_to(book.source).as_posix()
    arguments = [
        f"--ServerApp.root_dir={_pages_to_edit(book)}",
        f"--ServerApp.ip={HOST}",
        f"--LabApp.default_url=/lab/tree/{front_page}",
        f"--LabApp.user_settings_dir={state / 'settings'}",
        f"--LabApp.workspaces_dir={state / 'workspaces'}",
        # These three would reach for the network.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        arguments += [f"--port={port}", "--ServerApp.port_retries=0"]
    if not browser:
        arguments.append("--no-browser")
    if sys.platform != "win32" and os.geteuid() == 0:
        arguments.append("--allow-root")
    # Each has its own, so that opening a second takes nothing from the first.
    with tempfile.TemporaryDirectory() as extensions:
        _install_extension(book, Path(extensions))
        arguments.append(f"--LabApp.extra_labextensions_path={extensions}")
        LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
