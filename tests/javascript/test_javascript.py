"""Biome's lint and TypeScript's check, for every script but the older ones in unchecked.txt."""

import json
from pathlib import Path

import pytest

from rules_lib.publishing import node
from rules_lib.publishing.project import SOURCE, files_in
from rules_lib.publishing.runtime import LIVE

pytestmark = pytest.mark.xdist_group("javascript")
HERE, TOOLS = Path(__file__).parent, SOURCE / "_build" / "checks"
UNCHECKED = {SOURCE / name for name in (HERE / "unchecked.txt").read_text("utf-8").split()}
SCRIPTS = [
    path
    for folder in ("book", "rules_lib", "tests")
    for path in files_in(SOURCE / folder)
    if path.suffix in (".js", ".mjs") and path not in UNCHECKED
]


@pytest.fixture(scope="module", autouse=True)
def _installed():
    node.install_packages(HERE, TOOLS, "the checks for scripts")
    node.install_packages(LIVE, SOURCE / "_build" / "node", "the scripts' libraries")


def lint(scripts):
    biome = TOOLS / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"
    done = node.run(
        "node", biome, "lint", "--error-on-warnings", *scripts, folder=scripts[0].parent
    )
    return done.stdout + done.stderr if done.returncode else ""


def type_errors(scripts, folder):
    """An unchecked script that one of these imports is read for its types alone."""
    options = {"allowJs": True, "checkJs": True, "noEmit": True, "strict": True, "types": []}
    options |= {"target": "es2023", "module": "preserve", "lib": ["es2023", "dom"]}
    options["skipLibCheck"] = True  # Pyodide's own types need Node's
    modules = f"{SOURCE.as_posix()}/_build/node/node_modules"
    # A path goes round a package's own list of what it exports.
    options["paths"] = {"*": [f"{modules}/*"], "minisearch/*": [f"{modules}/minisearch/dist/es/*"]}
    settings = {"compilerOptions": options, "files": list(map(str, scripts))}
    (folder / "tsconfig.json").write_text(json.dumps(settings), "utf-8")
    tsc = TOOLS / "node_modules" / "typescript" / "bin" / "tsc"
    done = node.run("node", tsc, "--project", folder, "--pretty", "false", folder=SOURCE)
    errors = [line for line in done.stdout.splitlines() if not line.startswith(" ")]
    assert errors or not done.returncode, done.stderr
    return [line for line in errors if (SOURCE / line.partition("(")[0]) not in UNCHECKED]


def test_the_list_names_only_scripts_that_exist():
    assert [path for path in UNCHECKED if not path.exists()] == []


def test_lint():
    assert not (said := lint(SCRIPTS)), said


def test_types(tmp_path):
    assert (
        type_errors([each for each in SCRIPTS if SOURCE / "tests" not in each.parents], tmp_path)
        == []
    )


def test_both_checks_can_fail(tmp_path):
    (script := tmp_path / "bad.js").write_text("export const size = (1).length;\ndebugger;\n")
    assert "noDebugger" in lint([script])
    assert "'length' does not exist" in type_errors([script], tmp_path)[0]
