import gc
import os
import random
from itertools import count

import nbval.kernel
import pytest
from hypothesis import settings
from ipywidgets import Widget
from jupyter_client import KernelManager

from rules_lib.play import job
from rules_lib.play.addresses import BOOK_VARIABLE
from rules_lib.play.workspace import IN_MEMORY, STORAGE_VARIABLE, Workspace, use_workspace
from rules_lib.publishing.kernels import own_address
from rules_lib.store.storage import Storage
from tests.backstage import note_workspace

Widget.on_widget_constructed(note_workspace)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# nbval's kernels inherit this, and must see the book's rulings and not a reader's.
os.environ[STORAGE_VARIABLE] = IN_MEMORY
os.environ.pop(BOOK_VARIABLE, None)
nbval.kernel.KernelManager = lambda **arguments: KernelManager(**arguments | own_address())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A page's cells share a kernel, so they must all run in one worker."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(item.path.as_posix()))


def pytest_collection_finish():
    """Ten thousand tests stay to the end, so the collector need not keep going through them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def workspace():
    """Each test's panels have a workspace of their own, and open at once, as in a browser."""
    use_workspace(fresh := Workspace(Storage(), waits=False))
    yield fresh
    use_workspace(None)


@pytest.fixture(autouse=True)
def _same_on_any_machine(monkeypatch):
    """A slice has room for twenty steps of work, and dice with no seed fall the same each run."""
    monkeypatch.setattr(job, "perf_counter", count(step=job.SLICE / 20).__next__)
    luck, seed = random.Random(int(os.environ.get("LUCK", "0"))), random.Random.seed
    monkeypatch.setattr(random.SystemRandom, "getrandbits", staticmethod(luck.getrandbits))
    monkeypatch.setattr(
        random.Random, "seed", lambda dice, a=None: seed(dice, luck.random() if a is None else a)
    )
