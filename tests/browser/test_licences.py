"""The built site's licence file, held against what the site really serves."""

import json
import re
from importlib.metadata import distribution

import pytest

from rules_lib.publishing.books import TALL_GRASS
from rules_lib.publishing.licences import NOTICES, licence_texts
from rules_lib.publishing.project import SOURCE, PublishingError
from rules_lib.publishing.runtime import BROWSER_PACKAGES, LIVE
from tests.browser.harness import SITE

ONLY_FOR_BUILDS_AND_TESTS = {"axe-core", "esbuild", "lightningcss"}
GRANTS = re.compile(r"permission|redistribution|licensed|grant|creative ?commons", re.IGNORECASE)
# A name in Pyodide's binary, and words from the notice that it calls for
IN_PYODIDE = {
    "Py_GetCopyright": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "emscripten_": "Emscripten authors",
    "ZSTD_": "For Zstandard software",
    "BZ2_": "Julian R Seward",
    "inflateInit": "Jean-loup Gailly",
    "XML_Parse": "Expat maintainers",
    "ffi_call": "Anthony Green",
    "mpd_": "Stefan Krah",
    "Hacl_": "HACL* Contributors",
}


@pytest.fixture(scope="module")
def entries():
    text = next(SITE.glob("_static/live/*/licences.txt")).read_text("utf-8-sig")
    _, *parts = re.split(r"(?m)^==== (.+) ====$", text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def entry(entries, name):
    return "".join(text for title, text in entries.items() if title.startswith(f"{name} "))


def test_every_package_has_its_terms_and_not_only_an_address(entries):
    npm = json.loads((LIVE / "package.json").read_text("utf-8"))["dependencies"]
    wanted = {*npm, *BROWSER_PACKAGES} - ONLY_FOR_BUILDS_AND_TESTS
    assert wanted - {title.split()[0] for title in entries} == set()
    for title, text in entries.items():
        assert GRANTS.search(text) and "undefined" not in title + text, title
        if "BSD" in title:
            assert "Copyright" in text and "Redistributions in binary form" in text, title
    assert "PhosphorJS Contributors" in entry(entries, "@lumino/widgets")


def test_each_style_sheet_that_is_not_ours_is_credited(entries):
    ours = {path.name for path in (SOURCE / "book" / "_static").glob("*.css")}
    theirs = {
        path.name.split(".")[0] for path in SITE.glob("_static/*.css") if path.name not in ours
    }
    assert theirs == {"mystnb", "pygments"}
    assert "Copyright" in entry(entries, "myst-nb") and "Copyright" in entry(entries, "pygments")


def test_what_is_built_into_a_package_is_credited(entries):
    binary = next(SITE.glob("_static/live/*/pyodide.asm.wasm")).read_bytes()
    for name, words in IN_PYODIDE.items():
        assert name.encode() in binary and words in entry(entries, "pyodide"), name
    scripts = {
        "mqtt": TALL_GRASS.work / "node/node_modules/mqtt/dist/mqtt.js",
        "anywidget": distribution("anywidget").locate_file("anywidget/nbextension/index.js"),
    }
    for package, script in scripts.items():
        paths = r"(?m)^ *// (?:\S*/)?node_modules/((?:@[^/]+/)?[^/]+)"
        assert (inside := set(re.findall(paths, script.read_text("utf-8"))))
        assert inside <= set(re.findall("(?m)^---- (.+) ----$", entry(entries, package)))


def test_each_kept_notice_is_for_the_version_that_is_bundled(entries):
    """After an upgrade, see what the package now has inside it, and then change the first line."""
    firsts = [path.read_text("utf-8").split(":")[0] for path in NOTICES.glob("inside/**/*.txt")]
    assert len(firsts) >= 5
    assert set(firsts) <= {f"Inside {title.split(' (')[0]}" for title in entries}


def test_a_new_package_is_found_by_itself_and_refused_with_no_licence(tmp_path):
    (folder := tmp_path / "node_modules/a/node_modules/@new/editor").mkdir(parents=True)
    (folder / "package.json").write_text('{"name": "@new/editor", "version": "1.0.0"}')
    bundled = ["page.js", "node_modules/a/node_modules/@new/editor/dist/index.js"]
    with pytest.raises(PublishingError, match="@new/editor comes with no licence text"):
        licence_texts(tmp_path, bundled, [])
    (folder / "License.md").write_text("Be kind.")
    assert "==== @new/editor 1.0.0 ====\n\nBe kind.\n" in licence_texts(tmp_path, bundled, [])
