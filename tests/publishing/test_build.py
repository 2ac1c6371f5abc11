"""The rulebook command, run on a copy of the project whose book has one page."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rules_lib.publishing import node
from rules_lib.publishing.build import check_destination, export
from rules_lib.publishing.project import SOURCE, PublishingError
from rules_lib.publishing.runtime import LIVE, build_runtime
from rules_lib.publishing.server import open_server

TOC = "format: jb-book\nroot: book/index\nparts:\n- caption: Reference\n  chapters:\n  - file: {}\n"
CREDITS = "book/reference/credits"


@pytest.fixture
def project(tmp_path):
    leave = shutil.ignore_patterns("__pycache__", "*.ipynb")
    for folder in ("rules_lib", "book", ".github"):
        shutil.copytree(SOURCE / folder, tmp_path / folder, ignore=leave)
    for name in ("_config.yml", "pyproject.toml"):
        shutil.copyfile(SOURCE / name, tmp_path / name)
    page = (SOURCE / f"{CREDITS}.ipynb").read_bytes()
    alone = re.sub(rb"\[([^][]+)\]\([^)]+\.ipynb[^)]*\)", rb"\1", page)  # no links to other pages
    for name in ("book/index", CREDITS):
        (tmp_path / f"{name}.ipynb").write_bytes(alone)
    (tmp_path / "_toc.yml").write_text(TOC.format(CREDITS))
    runtime = build_runtime(SOURCE / "_build")
    shutil.copytree(runtime, tmp_path / "_build" / "live" / runtime.name)
    return tmp_path


def start(project, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "rules_lib.publishing", "build", *arguments],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def build(project, *arguments):
    process = start(project, *arguments)
    return (*process.communicate(), process.returncode)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C is sent to a process group")
def test_an_interrupted_build_finishes_next_time_and_is_then_left_alone(project):
    process = start(project)
    assert process.stdout.readline().startswith("Building the book")
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate()[1].strip() == "Interrupted. Run the same command again to finish."

    assert build(project, "--out", "public")[1:] == ("", 0)
    for name in ("index.html", ".nojekyll", f"{CREDITS}.html", "_static/answers.js"):
        assert (project / "public" / name).exists()
    built = (project / "_build" / "html" / "book" / "index.html").stat().st_mtime_ns
    assert build(project)[0].startswith("The book is up to date.")
    assert (project / "_build" / "html" / "book" / "index.html").stat().st_mtime_ns == built


def test_a_warning_fails_the_build_every_time(project):
    page = project / "book" / "index.ipynb"
    page.write_bytes(page.read_bytes().replace(b"We thank", b"[We](nowhere.ipynb) thank"))
    for _ in range(2):
        _, error, status = build(project)
        assert status == 1
        (line,) = error.splitlines()
        assert line.startswith("The book did not build")
        assert "nowhere" in line


def test_no_network_gets_one_line_and_marks_nothing_as_installed(tmp_path, monkeypatch):
    with open_server(tmp_path, 0) as closed:
        monkeypatch.setenv("npm_config_registry", closed.url)
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
    with pytest.raises(PublishingError, match="Check the network and run this again"):
        node.install_packages(LIVE, tmp_path / "node", "the runtime")
    assert not list((tmp_path / "node").glob("installed-*"))


def test_an_export_replaces_its_own_files_and_no_others(tmp_path):
    site, out = tmp_path / "site", tmp_path / "out"
    (site / "old").mkdir(parents=True)
    (site / "old" / "page.html").touch()
    export(site, out)
    (out / "CNAME").touch()
    (site / "old").rename(site / "new")
    check_destination(out)
    export(site, out)
    assert sorted(path.name for path in out.glob("[!.]*")) == ["CNAME", "new"]


def test_an_export_refuses_a_folder_of_other_things(tmp_path):
    (tmp_path / "index.html").touch()
    with pytest.raises(PublishingError, match="already holds other files"):
        check_destination(tmp_path)
    with pytest.raises(PublishingError, match="is a file"):
        check_destination(tmp_path / "index.html")


def test_a_wheel_carries_the_book_and_packs_its_runtime_in_the_cache(tmp_path):
    wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(wheel, cwd=SOURCE, check=True, capture_output=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "site", "zip")
    script = (
        "from rules_lib.publishing import project, runtime\n"
        "assert project.INSTALLED and all(page.exists() for page in project.pages())\n"
        "print(runtime.build_runtime(project.work_folder()))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path / "site",
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    runtime = Path(done.stdout.splitlines()[-1])
    assert (runtime / "page.js").exists()
    assert not runtime.is_relative_to(tmp_path / "site")
