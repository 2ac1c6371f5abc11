"""The chain of migrations, tried with steps of its own."""

import pytest

from rules_lib.store.migrations import migrate, migrated
from rules_lib.store.storage import FileStorage, Storage, StorageError


def moving(old, new):
    def step(entries):
        found = {key: text for key, text in entries.items() if key.startswith(old)}
        moved = {new + key.removeprefix(old): f"{text}!" for key, text in found.items()}
        return dict.fromkeys(found) | moved

    return step


STEPS = moving("v1/bag/", "v2/bag/"), moving("v2/bag/", "v3/bag/")


def test_each_entry_takes_the_steps_that_it_has_missed():
    storage = Storage({"v1/bag/a": "ball", "v2/bag/b": "berry", "v3/bag/c": "rope", "v1/x": "?"})
    migrate(storage, STEPS)
    expected = {"v3/bag/a": "ball!!", "v3/bag/b": "berry!", "v3/bag/c": "rope", "v1/x": "?"}
    assert storage.under("") == expected
    writes = []
    storage.watch(lambda: writes.append(1))
    migrate(storage, STEPS)
    assert not writes


def test_a_file_s_return_to_the_book_s_ruling_is_kept():
    entries = {"v1/rulings/opkrpg/ties": None, "v1/bag/a": "ball"}
    assert migrated(entries, STEPS) == {"v1/rulings/opkrpg/ties": None, "v3/bag/a": "ball!!"}


def test_storage_that_cannot_be_written_stays_as_it_was(tmp_path):
    (path := tmp_path / "table.json").write_text('{"v1/bag/a": "ball"}')
    (tmp_path / "table.draft").mkdir()
    storage = FileStorage(path)
    with pytest.raises(StorageError):
        migrate(storage, STEPS)
    assert storage.under("") == FileStorage(path).under("") == {"v1/bag/a": "ball"}
