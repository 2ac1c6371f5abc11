"""Runs inside Pyodide at build time, because .pyc files suit only the Python that made them.

It reads /stage/packages and /stage/python_stdlib.zip. To /out it writes what Pyodide starts with,
as python_stdlib.zip, and all else in parts, which library.py imports from.
"""

import dataclasses
import gzip
import importlib
import importlib.util
import json
import marshal
import re
import sys
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

STAGE, OUT = Path("/stage"), Path("/out")
PACKAGES = STAGE / "packages"
# Parts of the standard library that no page can use: servers, terminals, tools and old codecs
_NEVER_NEEDED = re.compile(
    r"(multiprocessing|xml|xmlrpc|_pyrepl|unittest|http|wsgiref|dbm|sqlite3|concurrent/interp"
    r"|pydoc|pdb|bdb|doctest|tarfile|mailbox|imaplib|ftplib|smtplib|poplib|optparse|pickletools"
    r"|_pydecimal|_pydatetime|_pyio|plistlib|wave"
    r"|encodings/(cp(?!437)|mac_|iso|koi|euc|shift|gb|big5|hz|johab|palmos|ptcp|tis|kz|hp_))"
)
_WITH_PYODIDE = re.compile(r"encodings/|_?pyodide/|library(_index)?\.py")
# The core is these modules, and all that they import: what the front page and most chapters need.
_CORE = re.compile(
    r"rules_lib\.(widgets\.(kit\.\w+|saves\.front_door)|pokedex\.\w+"
    r"|engine\.(solvers\.\w+|fights\.interning))"
)
_JOURNEYS = re.compile(r"rules_lib/.*\b(stories|journeys?)\b")
_VERSIONS = re.compile(r"email|quopri|importlib/metadata")  # only this run looks up a version


def module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def note_methods() -> dict[str, dict[str, Any]]:
    """From now on, what `dataclasses` compiles for each module. slim.py hands it back."""
    methods: dict[str, dict[str, Any]] = defaultdict(dict)

    def run(text: str, names: dict[str, Any], made: dict[str, Any]) -> None:
        code = compile(text, "<string>", "exec", dont_inherit=True)
        methods[names.get("__name__", "")][text] = code
        exec(code, names, made)

    vars(dataclasses)["exec"] = run
    return methods


def load_in_turn(ours: list[str]) -> tuple[set[str], set[str]]:
    """The modules of the core, and all that are in use."""
    bridge = importlib.import_module("bridge")
    for module in filter(_CORE.fullmatch, ours):
        importlib.import_module(module)
    core = set(sys.modules)
    bridge.ipywidgets.IntSlider  # noqa: B018 (it loads the stock controls)
    for module in ours:
        importlib.import_module(module)
    return core, set(sys.modules)


def noted_for_slim() -> bytes:
    versions = vars(sys.modules["anywidget._version"])
    noted = {name: versions[name] for name in ("__version__", "_ANYWIDGET_SEMVER_VERSION")}
    return f"ANYWIDGET = {noted!r}".encode()


def compiled(name: str, source: bytes) -> bytes:
    """Docstrings go, except from packages that work on their own."""
    keeps_them = name.startswith(("pyodide", "_pyodide", "ipywidgets", "traitlets"))
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 * (not keeps_them))
    return marshal.dumps(code)


def owner_of(name: str) -> str:
    """A data file goes with the nearest package that holds it."""
    if name.endswith(".py"):
        return module_of(name)
    packages = (".".join(folder.parts) for folder in Path(name).parents)
    return next((each for each in packages if each in sys.modules), "")


def part_of(name: str, core: set[str], used: set[str]) -> str:
    module = owner_of(name)
    if module in core and not _VERSIONS.match(name):
        return "core"
    if _JOURNEYS.match(name):
        return "journeys"
    for game in sys.modules["rules_lib.games"].GAMES.values():
        if (folder := game.package.rpartition(".")[2]) in module.split("."):
            return str(folder)
    return "table" if module in used or name.startswith("segno/") else "spare"


def sources() -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for path in PACKAGES.rglob("*") if path.is_file()):
        yield str(path.relative_to(PACKAGES)), path.read_bytes()
    yield "noted.py", noted_for_slim()
    with zipfile.ZipFile(STAGE / "python_stdlib.zip") as stdlib:
        yield from ((name, stdlib.read(name)) for name in stdlib.namelist() if name[-1] != "/")


def write_parts(parts: dict[str, dict[str, bytes]]) -> bytes:
    """It gives the source of their index."""
    index = {}
    (OUT / "python").mkdir()
    for part, files in parts.items():
        start = 0
        for name, data in files.items():
            index[name], start = (part, start, len(data)), start + len(data)
        squeezed = gzip.compress(b"".join(files.values()), mtime=0)
        (OUT / "python" / f"{part}.bin").write_bytes(squeezed)  # a host might unpack a ".gz"
    return f"import marshal; INDEX = marshal.loads({marshal.dumps(index)!r})".encode()


def write_stdlib(files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUT / "python_stdlib.zip", "w") as archive:
        for name, data in files.items():
            header = importlib.util.MAGIC_NUMBER + bytes(12) if name.endswith(".pyc") else b""
            archive.writestr(zipfile.ZipInfo(name), header + data, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    sys.dont_write_bytecode = True
    sys.path.append(str(PACKAGES))
    booted, methods = set((STAGE / "booted.txt").read_text().split()), note_methods()
    ours = [
        module_of(str(path.relative_to(PACKAGES))) for path in PACKAGES.glob("rules_lib/**/*.py")
    ]
    core, used = load_in_turn(sorted(ours))
    core.add("noted")
    used |= {"noted", "library"}

    parts: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, data in sources():
        module = module_of(name)
        if module not in used and _NEVER_NEEDED.match(name):
            continue
        first = module in booted or _WITH_PYODIDE.match(name)
        files = parts["" if first else part_of(name, core, used)]
        # Only the modules in use: a .pyc starts twice as fast, and is twice the size.
        if name.endswith(".py") and module in used:
            files[f"{name}c"] = compiled(name, data)
            if module in methods:
                files[f"{name}c.methods"] = marshal.dumps(methods[module])
        else:
            files[name] = data
    stdlib = parts.pop("")
    write_stdlib(stdlib | {"library_index.pyc": compiled("library_index.py", write_parts(parts))})
    names = {re.split("[/.]", name)[0] for files in (stdlib, *parts.values()) for name in files}
    (OUT / "modules.json").write_text(json.dumps(sorted(names)))


main()
