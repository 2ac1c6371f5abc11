"""The wheel that a site serves, and the cell that installs it.

The project is on no package index, so its bare name would fetch a stranger's package.
"""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from rules_lib.play.addresses import BOOK_VARIABLE

from .project import PACKAGE, SOURCE, files_in

FOLDER = "notebooks"
# A site may be put anywhere, so _static/notebook.js swaps this for its address.
SITE = "https://book.invalid/"
# The rest is the wheel's `book` extra, as it would replace a reader's own JupyterLab.
FOR_A_NOTEBOOK = {
    "anywidget",
    "cloudpickle",
    "filelock",
    "ipywidgets",
    "loky",
    "markupsafe",
    "platformdirs",
    "plotly",
    "segno",
    "sympy",
    "tinycss2",
}
_SETTINGS = tomllib.loads((SOURCE / "pyproject.toml").read_text(encoding="utf-8"))
WHEEL = f"{FOLDER}/{PACKAGE.name}-{_SETTINGS['project']['version']}-py3-none-any.whl"


def install_cell(package: str = PACKAGE.name) -> str:
    """`package` is an author's own, if their book's wheel holds one."""
    return f"""\
# If {package} is missing, this installs it from the book. Then reload this tab, for the panels.
import importlib.util
import os

os.environ["{BOOK_VARIABLE}"] = "{SITE}"  # where links lead
if not importlib.util.find_spec("{package}"):
    %pip install --quiet "{SITE}{WHEEL}\""""


def _files(sources: Mapping[Path, str]) -> dict[str, str]:
    return {
        str(path): (Path(place) / path.relative_to(source)).as_posix()
        for source, place in sources.items()
        for path in (files_in(source) if source.is_dir() else [source])
    }


def write_wheel(folder: Path, *packages: Path) -> Path:
    """rules_lib, from a checkout or an installed package, with any other `packages` beside it."""
    project = {key: value for key, value in _SETTINGS["project"].items() if key != "readme"}
    needs = project["dependencies"]
    project["dependencies"] = [each for each in needs if Requirement(each).name in FOR_A_NOTEBOOK]
    project["optional-dependencies"] = {"book": needs}
    carried = _SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    sources = {SOURCE / name: place for name, place in carried.items()}
    sources |= {each: each.name for each in (PACKAGE, *packages)}
    wheel = {"bypass-selection": True, "force-include": _files(sources)}
    settings = {"project": project, "tool": {"hatch": {"build": {"targets": {"wheel": wheel}}}}}
    with TemporaryDirectory() as root:
        builder = WheelBuilder(root, config=settings)
        (built,) = builder.build(directory=str(folder.resolve()), versions=["standard"])
    return Path(built)
