"""`rulebook new`, and what is said of an author's mistakes. The tutorial's test is in browser/."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
import yaml

from rules_lib import authoring
from rules_lib.games import registry
from rules_lib.play import workspace
from rules_lib.publishing.answers import answers, game_of, heading_ids, prose_by_page
from rules_lib.publishing.books import TALL_GRASS
from rules_lib.publishing.cli import main
from rules_lib.publishing.own import new
from rules_lib.publishing.own.gathering import gather
from rules_lib.publishing.own.loading import read_book
from rules_lib.publishing.problems import problems_in
from rules_lib.publishing.project import SOURCE, files_in
from rules_lib.store.storage import Storage
from rules_lib.widgets.kit.buttons import page_link
from tests.pages.test_api import ENTRIES
from tests.pages.test_contents import prose

KEPT_ELSEWHERE = "from .panels import LeapPanel\nclass Dive(LeapPanel): _slug = 'dive'"


@pytest.fixture(autouse=True)
def _apart(tmp_path, monkeypatch):
    """Reading a book imports it. Only the tutorial's test needs the wheel, which is slow."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(new, "write_wheel", lambda folder: folder / "rules_lib.whl")
    yield
    for slug in registry.GAMES.keys() - set(TALL_GRASS.slugs):
        del vars(registry)["_games"][slug]
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in str(getattr(module, "__file__", "")):
            del sys.modules[name]


@pytest.fixture
def folder():
    assert main(["new", "my-game"]) == 0
    return Path("my-game")


def edit(path, old, new):
    text = path.read_text("utf-8") if path.exists() else ""
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def gathered(folder):
    gather(book := read_book(folder))
    return book


def test_all_that_it_writes_is_under_150_lines(folder):
    lines = [line for path in files_in(folder) for line in path.read_text("utf-8").splitlines()]
    assert 100 < len(lines) < 150


def test_it_imports_only_documented_names(folder):
    notebooks = (nbformat.read(path, 4) for path in gathered(folder).pages()[:2])
    cells = [c.source for each in notebooks for c in each.cells[1:] if c.cell_type == "code"]
    files = [path.read_text("utf-8") for path in folder.glob("**/*.py")]
    imported = {
        ".".join(filter(None, [getattr(node, "module", ""), each.name]))
        for source in (*cells, *files)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for each in node.names
    }
    ours = {name for name in imported if name.startswith("rules_lib")}
    assert {"rules_lib.authoring.following", "rules_lib.dice.Rule"} <= ours
    ours |= {f"rules_lib.authoring.{name}" for name in authoring.__all__}
    assert ours - {entry.name for entry in ENTRIES} == set()


def test_it_overrides_only_documented_names(folder):
    words = prose(SOURCE / "book" / "reference" / "api-authoring.ipynb")
    code = "".join(path.read_text("utf-8") for path in folder.glob("**/*.py"))
    private = set(re.findall(r"\b_[a-z]\w*", code))
    assert {"_play", "_say"} <= private <= set(re.findall(r"`(_\w+)", words))


def test_an_update_leaves_one_wheel(folder, monkeypatch):
    (vendor := folder / "vendor").mkdir()
    for name in ("rules_lib-0.0.1.whl", "rules_lib-9.whl", "mine.whl"):
        (vendor / name).touch()
    monkeypatch.setattr(new, "write_wheel", lambda folder: folder / "rules_lib-9.whl")
    assert (main(["update", "my-game"]), main(["update", "elsewhere"])) == (0, 1)
    assert {path.name for path in vendor.iterdir()} == {"rules_lib-9.whl", "mine.whl"}
    assert not Path("elsewhere").exists()


def test_its_workflow_is_ours_but_for_the_build(folder):
    ours, theirs = ((each / new.WORKFLOW).read_text("utf-8") for each in (SOURCE, folder))
    (line,) = set(theirs.splitlines()) - set(ours.splitlines())
    assert line.strip().startswith('- run: pip install "$(ls vendor/rules_lib-*.whl)[book]" && ')
    assert yaml.safe_load(theirs)["jobs"].keys() == {"build", "deploy"}


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("My Game!", "my-game"),
        ("3d", "game-3d"),
        ("json", "json-game"),
        ("class", "class-game"),
        ("rules_lib", "rules-lib-game"),
        ("poketopia", "poketopia-game"),
        ("reference", "reference-game"),
        ("pages", "pages-game"),
        ("ポケモン", "game"),
        ("Nia's $5 [game]", "nias-5-game"),
    ],
)
def test_any_name_gives_a_working_game(name, slug):
    assert main(["new", name]) == 0
    game = gathered(Path(name)).games[slug]
    assert game.panels.LeapPanel(legs=3, gap=10).rule.chance() * 36 == 21


def test_two_books_of_one_name_keep_their_saves_apart():
    assert main(["new", "a/my-game"]) == main(["new", "b/my-game"]) == 0
    assert read_book(Path("a/my-game")).name != read_book(Path("b/my-game")).name


def test_it_refuses_a_folder_with_files_and_a_file(capsys):
    Path("notes.txt").write_text("mine")
    assert main(["new", "."]) == main(["new", "notes.txt"]) == 1
    assert capsys.readouterr().err.splitlines() == [
        ". already holds files. Name a new or empty folder.",
        "notes.txt is a file. Name a new or empty folder.",
    ]
    assert [path.name for path in Path().iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("my_game/rules.py", "class Hero:", "class Hero", "rules.py, line 22: expected ':'"),
        ("my_game/rules.py", "Evidence.GUESS", "GUESS", "rules.py, line 10: NameError: name 'GU"),
        ("my_game/extra.py", "", "import sympy", "extra.py, line 1: a reader's browser cannot imp"),
        ("my_game/extra.py", "", "def f():\n import unittest", "extra.py, line 2: a reader's bro"),
        ("my_game/extra.py", "", "import nowhere", "extra.py, line 1: ModuleNotFoundError"),
        ("my_game/__init__.py", "#a0123f", "red;", "__init__.py, line 3: RulesError: colours must"),
        ("my_game/extra.py", "", KEPT_ELSEWHERE, "extra.py: Dive saves its work, so it belongs in"),
        ("pages/climb.md", "", "# Climbing", 'climb.md: it is not in the contents. Add "climb"'),
        ("pages/leap.md", "# Leaping", "Leaping", "leap.md: it needs a title"),
        ("book.toml", '"leap"', '"leap", "swim"', "book.toml: there is no pages/swim.md"),
        ("book.toml", "beside = []", "beside = [poketopia]", "book.toml: Invalid value (at line 3"),
        ("book.toml", "beside = []", 'beside = "opkrpg"', "book.toml: “beside” must be a list"),
        ("book.toml", "beside = []", 'beside = ["chess"]', "book.toml: “beside” has “chess”"),
        ("book.toml", "title", "tilte", "book.toml: there is no setting “tilte”"),
        ("book.toml", 'package = "my_game"', "", "book.toml: it needs a “package”"),
    ],
)
def test_a_mistake_gets_one_line_with_the_file_and_the_cause(folder, file, old, new, said, capsys):
    edit(folder / file, old, new)
    assert main(["build", "my-game"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(str(folder / file))
    assert said in line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_may_be_saved_as_windows_saves_them(folder, encoding):
    clean = [path.read_bytes() for path in gathered(folder).pages()]
    for path in (folder / "book.toml", *folder.glob("pages/*")):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert [path.read_bytes() for path in gathered(folder).pages()] == clean


def test_alone_it_has_its_own_pages_and_answers(folder):
    book = gathered(folder)
    assert [page.stem for page in book.pages()] == ["index", "leap", "rulings", "saves", "credits"]
    found = {each.name: each for each in answers(book)}
    assert found["How to leap"].answer.endswith("you are across. A tie clears it.")
    assert found["Does a tie clear the gap?"].address == "book/my-game/rulings.html"
    assert "A team from Showdown" not in found


@pytest.mark.parametrize("slug", TALL_GRASS.slugs)
def test_beside_a_game_it_has_all_of_that_one_and_no_dead_link(folder, slug):
    edit(folder / "book.toml", "beside = []", f'beside = ["{slug}"]')
    pages = prose_by_page(book := gathered(folder))
    assert {game_of(page) for page in pages} == {"", "my-game", slug}
    its_own = {page for page in prose_by_page() if game_of(page) == slug}
    assert its_own - pages.keys() == {f"book/reference/api-{slug}"}
    assert {"book/reference/glossary", "book/reference/live-table"} <= pages.keys()
    for page, text in pages.items():
        for link, heading in re.findall(r"\]\(([\w./-]+)\.ipynb#?([\w-]*)", text):
            target = Path(os.path.normpath(Path(page).parent / link)).as_posix()
            assert heading in {"", *heading_ids(pages[target])}
    assert {each.game for each in answers(book)} == {"", "my-game", slug}


def test_a_notebook_has_the_book_s_own_file_and_no_link_to_another_game(folder, monkeypatch):
    for name in ("_book", "_games", "_current"):
        monkeypatch.setattr(workspace, name, vars(workspace)[name])
    monkeypatch.setattr(workspace, "_in_a_notebook", lambda: True)
    monkeypatch.setattr(workspace, "FileStorage", lambda path: opened.append(path) or Storage())
    monkeypatch.delenv(workspace.STORAGE_VARIABLE, raising=False)
    book, opened = gathered(folder), []
    exec(nbformat.read(book.pages()[1], 4).cells[0].source, {})
    workspace.use_workspace(None)
    workspace.current_workspace()
    assert [book.name in path.parts for path in opened] == [True]
    assert "href" in page_link("my-game/leap", "Open")
    assert "href" not in page_link("poketopia/table", "Continue")


def test_a_page_s_mistake_is_named_and_mending_it_runs_only_that_page():
    def build():
        command = [sys.executable, "-m", "rules_lib.publishing", "build", folder]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    main(["new", str(folder := Path("my-book"))])  # a page's own path has "book" in it too
    env, page = os.environ | {"PYTHONPATH": str(SOURCE)}, folder / "pages" / "leap.md"
    edit(page, "LeapPanel()", "LeepPanel()")
    (line,) = build().stderr.splitlines()
    assert f"{page}: NameError: name 'LeepPanel' is not defined" in line
    edit(page, "LeepPanel()", "import sympy\nLeapPanel()")
    edit(page, "## How", "[Swim](swim.md) or [fall](index.md#falling).\n\n## How")
    done, book = build(), read_book(folder)
    said = [each.cause for each in problems_in((book.work / "build.log").read_text("utf-8"), book)]
    assert "a link leads to “swim”, which is not in the book" in said
    assert "a link leads to the heading “falling”, which is not in “index”" in said
    assert "a reader's browser cannot import sympy" in said
    assert f"{page}: {said[0]}" in done.stderr
    assert re.findall(r"page \d.*: (.*)", done.stdout) == ["book/my-book/leap"]
