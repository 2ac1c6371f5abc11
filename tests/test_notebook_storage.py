"""A notebook keeps its table in the reader's file. Scripts and the book's own kernels do not."""

import os
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from rules_lib.play.workspace import STORAGE_VARIABLE
from rules_lib.publishing.build import OWN_KERNEL, kernel_environment
from rules_lib.publishing.kernels import PageKernelManager

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its data folder cannot be moved")
PLAY = """
from rules_lib.games import GAMES
from rules_lib.play.workspace import current_workspace
campaigns = current_workspace().campaigns(GAMES["core-roll"])
campaigns.start()
print(len(campaigns.headings()))
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def a_readers():
    return {k: v for k, v in os.environ.items() if k != STORAGE_VARIABLE} | OWN_KERNEL


def campaigns_in_a_kernel(environment):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(PLAY)])
    NotebookClient(notebook, kernel_manager_class=PageKernelManager).execute(env=environment)
    return int(notebook.cells[0].outputs[0].text)


def test_a_notebook_finds_its_campaign_again_and_the_books_kernels_never_do(home):
    assert [campaigns_in_a_kernel(a_readers()) for _ in range(2)] == [1, 2]
    (file,) = home.rglob("tall-grass/table.json")
    before = file.read_bytes()
    assert campaigns_in_a_kernel(kernel_environment()) == 1  # the build's, and refresh's
    assert campaigns_in_a_kernel(os.environ | OWN_KERNEL) == 1  # nbval's
    assert file.read_bytes() == before


@pytest.mark.parametrize("runner", [["-c"], ["-m", "IPython", "-c"]])
def test_a_script_keeps_nothing(home, runner):
    command = [sys.executable, *runner, f"import ipykernel{PLAY}"]
    said = subprocess.check_output(command, env=a_readers(), text=True)
    assert (said.strip()[-1], list(home.rglob("table.json"))) == ("1", [])
