"""nbval really does run every page, and really does notice a changed rule."""

import os
import shutil
import subprocess
import sys

import nbformat

from rules_lib.publishing.project import PACKAGE, SOURCE, pages
from rules_lib.publishing.refresh import refresh

PAGE = "book/core-roll/roll.ipynb"


def pytest_in(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )


def test_every_code_cell_of_every_page_is_collected():
    collected = pytest_in(SOURCE, "--collect-only", "--ignore=tests").stdout.splitlines()
    expected = {
        f"{page.relative_to(SOURCE).as_posix()}::Cell {number}"
        for page in pages()
        for number in range(sum(cell.cell_type == "code" for cell in nbformat.read(page, 4).cells))
    }
    assert {line for line in collected if ".ipynb::" in line} == expected


def test_a_broken_rule_fails_its_page(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "rules_lib", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / PAGE).parent.mkdir(parents=True)
    for name in (PAGE, "pyproject.toml"):
        shutil.copyfile(SOURCE / name, tmp_path / name)
    assert pytest_in(tmp_path, PAGE).returncode == 0

    rule = tmp_path / "rules_lib" / "core_roll" / "rules" / "roll.py"
    rule.write_bytes(rule.read_bytes().replace(b"if face >= 4", b"if face >= 3"))
    broken = pytest_in(tmp_path, PAGE)
    assert broken.returncode == 1
    assert "Cell outputs differ" in broken.stdout


def test_refreshing_mends_a_stale_output_and_then_changes_nothing(tmp_path):
    true = (SOURCE / PAGE).read_bytes()
    (page := tmp_path / "roll.ipynb").write_bytes(true.replace(b"88%", b"87%"))
    assert [refresh(page), refresh(page)] == [True, False]
    assert page.read_bytes() == true
