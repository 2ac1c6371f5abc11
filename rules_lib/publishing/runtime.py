"""Builds the browser runtime: Pyodide, the Python packages that pages use, and the scripts."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from filelock import FileLock

from rules_lib.pokedex.fetched import FETCHED
from rules_lib.widgets.pictures.outlines import OUTLINES, outlines, picture_css
from rules_lib.widgets.styles import style_sheet
from rules_lib.widgets.why import TYPESET

from . import licences, node
from .books import Book
from .project import PACKAGE, SOURCE, PublishingError, digest, files_in

LIVE = SOURCE / "book" / "_live"
# The browser gets the very versions that are installed here. All run as pure Python.
BROWSER_PACKAGES = (
    "anywidget",
    "comm",
    "ipywidgets",
    "markupsafe",
    "segno",
    "traitlets",
    "typing_extensions",
)
BUILDERS = ("jupyter-book", "myst-nb", "sphinx", "sympy", *BROWSER_PACKAGES)
# These are fetched only by a reader's cell that imports them.
SYMPY_FILE, _SYMPY_PACKAGES = "sympy.zip", ("mpmath", "sympy")
_NOT_NEEDED = {"tests", "labextension", "nbextension", "_pyinstaller_util", ".."}
# A file for each picture would be slow to save for offline. front/pictures.js has this number too.
_BUNDLES = 128


def _library() -> Iterator[Path]:
    return (path for path in files_in(PACKAGE) if PACKAGE / "publishing" not in path.parents)


def edition() -> str:
    """The runtime's name. It changes whenever anything in the runtime would."""
    makers = Path(__file__), Path(licences.__file__), *files_in(licences.NOTICES)
    packages = *BROWSER_PACKAGES, *licences.STYLE_SHEETS, *_SYMPY_PACKAGES
    return digest([*files_in(LIVE), *_library(), *makers], packages)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _stage(stage: Path) -> None:
    from rules_lib.formulas.typeset import (
        FORMULAS,  # sympy is slow to load, and only a build needs it
    )

    packages = stage / "packages"
    for name in ("bridge.py", "library.py", "slim.py"):
        _copy(LIVE / name, packages / name)
    for path in _library():
        if PACKAGE / "formulas" not in path.parents and path.name not in (OUTLINES, *FETCHED):
            _copy(path, packages / path.relative_to(PACKAGE.parent))
    typeset = json.dumps({name: make() for name, make in FORMULAS.items()})
    (packages / PACKAGE.name / "widgets" / TYPESET).write_text(typeset, encoding="utf-8")
    for name in BROWSER_PACKAGES:
        for file in distribution(name).files or ():
            wanted = file.suffix == ".py" or file.name == "METADATA"
            if wanted and not _NOT_NEEDED.intersection(file.parts):
                _copy(Path(file.locate()), packages / file)
    front_end = distribution("anywidget").locate_file("anywidget/nbextension/index.js")
    _copy(Path(str(front_end)), stage / "anywidget.js")


def _add_pictures(folder: Path) -> None:
    folder.mkdir()
    for bundle in range(_BUNDLES):
        names = [name for name in outlines() if sum(name.encode()) % _BUNDLES == bundle]
        (folder / f"{bundle}.css").write_text(picture_css(names), encoding="utf-8")


def _add_sympy(target: Path) -> None:
    paths = {path.relative_to(PACKAGE.parent): path for path in files_in(PACKAGE / "formulas")}
    for file in (file for name in _SYMPY_PACKAGES for file in distribution(name).files or ()):
        if file.suffix == ".py" and not _NOT_NEEDED.intersection(file.parts):
            paths[Path(file)] = Path(file.locate())
    with ZipFile(target, "w") as archive:
        for name, path in paths.items():
            archive.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)


def _tools(work: Path) -> Path:
    node.install_packages(LIVE, work / "node", "the browser's Python and its libraries")
    return work / "node"


def _run_script(tools: Path, script: str, *arguments: Path) -> None:
    _copy(LIVE / script, tools / script)
    done = node.run("node", script, *arguments, folder=tools)
    if done.returncode:
        log = tools / "build.log"
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        raise PublishingError(f"The browser runtime did not build (see {log}).")


def write_styles(work: Path, out: Path) -> None:
    """Every page loads one style sheet, made to suit older browsers. A booklet adds its own."""
    panels, own = out / "panels.css", SOURCE / "book" / "_static"
    panels.write_text(style_sheet(), encoding="utf-8")
    sheets = [panels, own / "prose.css", own / "book.css"]
    _run_script(_tools(work), "styles.mjs", out / "book.css", *sheets)
    _run_script(_tools(work), "styles.mjs", out / "booklet.css", own / "booklet.css")
    for unused in ("panels.css", "prose.css", "lab.css"):
        (out / unused).unlink(missing_ok=True)


def build_runtime(work: Path) -> Path:
    """The folder of this edition's runtime, under `work`. It is built if it is not there."""
    built = work / "live" / edition()
    work.mkdir(parents=True, exist_ok=True)
    with FileLock(work / "runtime.lock"):  # every book of this installation shares it
        if not built.exists():
            _pack(work, built)
    return built


def _pack(work: Path, built: Path) -> None:
    tools = _tools(work)
    print("Packing Python for the browser…", flush=True)
    shutil.rmtree(built.parent, ignore_errors=True)
    built.parent.mkdir(parents=True)
    with tempfile.TemporaryDirectory(dir=built.parent) as scratch:
        stage, out = Path(scratch, "stage"), Path(scratch, "out")
        out.mkdir()
        _stage(stage)
        _run_script(tools, "build.mjs", LIVE, stage, out)
        _add_pictures(out / "pictures")
        _add_sympy(out / SYMPY_FILE)
        for name in FETCHED:
            _copy(PACKAGE / "pokedex" / name, out / name)
        bundled = json.loads((stage / "bundled.json").read_text(encoding="utf-8"))
        texts = licences.licence_texts(tools, bundled, (*BROWSER_PACKAGES, *_SYMPY_PACKAGES))
        # The mark tells a browser its encoding, where a host does not.
        (out / "licences.txt").write_text(texts, encoding="utf-8-sig")
        out.rename(built)  # last, so that an interrupted build leaves nothing that looks whole


def runtime_name(runtime: Path, book: Book) -> str:
    """Browsers keep that folder for ever, so its name follows the book's own package too."""
    return f"{runtime.name}-{digest(book.package_files())}" if book.package else runtime.name


def copy_runtime(runtime: Path, book: Book, folder: Path) -> None:
    """The book's own package goes in as source, so that an edit needs no packing again."""
    shutil.copytree(runtime, folder)
    if book.package:
        with ZipFile(folder / "python_stdlib.zip", "a") as archive:  # every start has this one
            for path in book.package_files():
                name = path.relative_to(book.package.parent).as_posix()
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
