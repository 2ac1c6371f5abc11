"""Imports point one way: pages, widgets, games, then dice and pokedex."""

import ast
import graphlib
import importlib.util
import sys

import pytest

from rules_lib.publishing.project import PACKAGE

FOUNDATIONS = {"dice", "pokedex"}
GAMES = {path.parent.name for path in PACKAGE.glob("*/rulings.py")} - FOUNDATIONS
ACROSS_GAMES = {"odds", "learn", "saves"}  # the packages of panels that set the games side by side


def imports(source, package):
    """Each imported name, and whether it is imported as the module loads."""
    tree = ast.parse(source)
    lazy = {
        id(inner)
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for inner in ast.walk(node)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, id(node) not in lazy) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{base}.{alias.name}", id(node) not in lazy) for alias in node.names)


def forbidden(source, package):
    layer, *inner = package.split(".")[1:]
    games = GAMES if ACROSS_GAMES.intersection(inner) else GAMES.intersection(inner)
    allowed = {
        "dice": set(),
        "formulas": set(),
        "learn": FOUNDATIONS | GAMES,
        "publishing": {"widgets", "formulas"},
        "widgets": FOUNDATIONS | {"formulas", "learn"} | games,
    }.get(layer, FOUNDATIONS) | {layer}
    for name, on_loading in imports(source, package):
        top, *rest = name.split(".")
        if top == "rules_lib":
            other_games = layer == "widgets" and GAMES.intersection(rest[1:2]) - games
            if rest[0] not in allowed or other_games:
                yield name
        elif top in ("ipywidgets", "anywidget"):
            if layer != "widgets":
                yield name
        elif on_loading and layer in FOUNDATIONS | GAMES and top not in sys.stdlib_module_names:
            yield name


def test_the_package_keeps_to_its_layers():
    found = {
        (path.name, name)
        for path in PACKAGE.glob("*/**/*.py")
        for name in forbidden(
            path.read_text("utf-8"), ".".join(path.parent.relative_to(PACKAGE.parent).parts)
        )
    }
    assert {"core_roll", "opkrpg", "poketopia"} <= GAMES
    assert found == set()


def test_any_module_can_be_the_first_to_load():
    """In the browser a package loads only the names in use, so the order depends on the page."""
    modules, homes = {}, {}
    for path in PACKAGE.glob("*/**/*.py"):
        package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
        top = [n for n in ast.parse(path.read_text("utf-8")).body if isinstance(n, ast.ImportFrom)]
        names = [name for name, _ in imports("\n".join(map(ast.unparse, top)), package)]
        if path.stem == "__init__":
            homes |= {f"{package}.{name.rpartition('.')[2]}": name for name in names}
        else:
            modules[f"{package}.{path.stem}"] = names

    def module_of(name):
        return name if name in modules else homes.get(name, name).rpartition(".")[0]

    needs = {module: set(map(module_of, names)) for module, names in modules.items()}
    order = list(graphlib.TopologicalSorter(needs).static_order())  # it raises on a cycle
    assert order.index("rules_lib.poketopia.capture") < order.index(
        "rules_lib.widgets.poketopia.capture"
    )


@pytest.mark.parametrize(
    ("package", "source"),
    [
        ("rules_lib.dice", "from ..opkrpg import Fighter"),
        ("rules_lib.opkrpg", "from .. import poketopia"),
        ("rules_lib.opkrpg", "from ..widgets.panel import Panel"),
        ("rules_lib.opkrpg", "import sympy"),
        ("rules_lib.poketopia", "def show():\n    import ipywidgets"),
        ("rules_lib.widgets", "from ..core_roll import Roll"),
        ("rules_lib.widgets.opkrpg", "from ..poketopia import CapturePanel"),
    ],
)
def test_a_wrong_import_is_noticed(package, source):
    assert list(forbidden(source, package))
