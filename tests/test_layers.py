"""Imports point down: pages, widgets, play, store, the games, then the engine and the Pokédex."""

import ast
import graphlib
import importlib.util
import re
import sys

import pytest

from rules_lib.games import GAMES as LISTED
from rules_lib.publishing.project import PACKAGE

GAMES = {game.package.removeprefix("rules_lib.") for game in LISTED.values()}
# Not shared code: the list of games, what only the book's own pages show, and old saves' rules
MAY_NAME_GAMES = (
    "rules_lib.games.__init__",
    "rules_lib.formulas.",
    "rules_lib.store.old_fights",
    "rules_lib.widgets.odds.side_by_side",
)
# They load what they are handed.
LOADERS = ("rules_lib.lazy", "rules_lib.games.parts", "rules_lib.publishing.own.loading")
A_GAME = re.compile("|".join(re.sub("[ -]", ".?", each.name) for each in LISTED.values()), re.I)
BELOW_GAMES = {"balance", "engine", "pokedex", "lazy"}
MAY_IMPORT = {
    "lazy": set(),
    "engine": set(),
    "formulas": {"engine", "lazy"},
    "dice": {"engine", "lazy"},
    "pokedex": {"engine", "lazy"},
    "balance": {"engine", "pokedex"},
    **dict.fromkeys(GAMES, BELOW_GAMES),
    "games": BELOW_GAMES | {"learn"},  # for its types
    "learn": BELOW_GAMES,
    "store": BELOW_GAMES | {"games"},
    "play": BELOW_GAMES | {"games", "store"},
    "widgets": BELOW_GAMES | {"games", "store", "play", "formulas", "learn"},
    "authoring": {"engine", "lazy", "games", "widgets"},
    "publishing": {"engine", "widgets", "play", "games", "formulas", "pokedex"},
}
# A browser loads these for every page, so they keep to the standard library and MarkupSafe.
LIGHT = BELOW_GAMES | GAMES | {"games", "store", "play"}
SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for suffix in ("py", "pyi")  # a package's stub lists what it really loads
    for path in PACKAGE.rglob(f"*.{suffix}")
    if path.parent != PACKAGE or path.stem != "__init__"
}


def imports(source, module):
    """Each imported name, and whether it is imported as the module loads."""
    tree, package = ast.parse(source), module.rpartition(".")[0]
    later = (
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        or (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
    )
    lazy = {id(inner) for node in later for inner in ast.walk(node)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, id(node) not in lazy) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{base}.{alias.name}", id(node) not in lazy) for alias in node.names)


def forbidden(source, module):
    layer, *inner = module.split(".")[1:]
    own_game = GAMES.intersection(inner) if layer in ("widgets", "learn") else set()
    if module.startswith(MAY_NAME_GAMES):
        own_game = GAMES
    for name, on_loading in imports(source, module):
        top, *rest = name.split(".")
        if top == "rules_lib":
            another_game = layer == "widgets" and GAMES.intersection(rest[1:2]) - own_game
            if (
                another_game
                or rest[0] not in MAY_IMPORT[layer] | {layer} | own_game
                or (layer in ("store", "play") and ".text.html" in name)
            ):
                yield name
        elif top in ("ipywidgets", "anywidget"):
            if layer != "widgets":
                yield name
        elif on_loading and layer in LIGHT and top not in {*sys.stdlib_module_names, "markupsafe"}:
            yield name


def needs(sources):
    """The modules that each one imports, even inside a function or only for its types."""

    def module_of(name):
        above = name.rpartition(".")[0]
        options = (name, f"{name}.__init__", above, f"{above}.__init__")
        return next((each for each in options if each in sources), None)

    return {
        module: {module_of(name) for name, _ in imports(source, module)} - {None, module}
        for module, source in sources.items()
    }


def wired_in(source):
    """Each place where code names a game or works out what to import. Docstrings may do either."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Call):
            loads = re.search(
                "(import_module|__import__|find_spec|resolve_name|Lazy)$", ast.unparse(node.func)
            )
            if loads and not isinstance(node.args[0], ast.Constant):
                yield ast.unparse(node)
        elif id(node) not in docstrings:
            words = (each for _, each in ast.iter_fields(node) if isinstance(each, str))
            yield from filter(A_GAME.search, words)


def test_shared_code_names_no_game_and_builds_no_import_path():
    found = {
        (module, place)
        for module, path in SOURCES.items()
        if not (GAMES & {*module.split(".")} or module.startswith((*MAY_NAME_GAMES, *LOADERS)))
        for place in wired_in(path.read_text("utf-8"))
    }
    assert found == set()


@pytest.mark.parametrize(
    "source",
    [
        'game = GAMES["core-roll"]',
        'title = f"{name} plays Po kay mans"',
        "from rules_lib.mystery_dungeon import Explorer",
        "rules = rules_lib.opkrpg",
        'import_module(f"rules_lib.widgets.{name}")',
        "importlib.util.find_spec(name)",
    ],
)
def test_a_game_that_is_wired_in_is_noticed(source):
    assert list(wired_in(source))


def test_the_package_keeps_to_its_layers():
    found = {
        (module, name)
        for module, path in SOURCES.items()
        for name in forbidden(path.read_text("utf-8"), module)
    }
    assert found == set()


def test_the_list_of_games_is_whole():
    assert {path.parent.name for path in PACKAGE.glob("*/rulings.py")} - {"store", "play"} == GAMES


def test_no_modules_import_each_other_in_a_cycle():
    """A package loads only the names in use, so any module may be the first to load."""
    graph = needs({module: path.read_text("utf-8") for module, path in SOURCES.items()})
    order = list(graphlib.TopologicalSorter(graph).static_order())
    capture = "rules_lib.poketopia.rules.capture", "rules_lib.widgets.poketopia.capture"
    assert order.index(capture[0]) < order.index(capture[1])


def test_a_cycle_inside_a_folder_is_noticed():
    sources = {
        "rules_lib.play.form": "from .session import Session",
        "rules_lib.play.session": "if TYPE_CHECKING:\n    from .form import Form",
    }
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(needs(sources)).prepare()


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("rules_lib.engine.rule", "from ..opkrpg import Fighter"),
        ("rules_lib.opkrpg.fight", "from .. import poketopia"),
        ("rules_lib.opkrpg.fight", "from ..store.records import read"),
        ("rules_lib.opkrpg.fight", "import sympy"),
        ("rules_lib.poketopia.fight", "def show():\n    import ipywidgets"),
        ("rules_lib.store.file", "from ..play.form import Form"),
        ("rules_lib.play.form", "from ..widgets.kit.panel import Panel"),
        ("rules_lib.play.form", "from ..engine.text.html import tag"),
        ("rules_lib.widgets.why", "from ..core_roll import Roll"),
        ("rules_lib.widgets.opkrpg.tests", "from ..poketopia import CapturePanel"),
    ],
)
def test_a_wrong_import_is_noticed(module, source):
    assert list(forbidden(source, module))
