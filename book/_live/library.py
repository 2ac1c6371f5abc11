"""Runs inside Pyodide: imports from the parts that pack.py made, and fetches one that is absent.

A part is its files laid end to end. Pyodide's own archive holds this module, and the index of them.
"""

import marshal
import sys
import zlib
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

FOLDER = Path("/library")
_ENDINGS = ("/__init__.pyc", ".pyc", "/__init__.py", ".py")
# Each file's part, and where it starts there, and its size
_index: dict[str, tuple[str, int, int]] = import_module("library_index").INDEX
_kept: dict[str, bytes] = {}  # a snapshot holds only memory, so its files wait here, squeezed
fetch: Callable[[str], Any]  # gives a part as it is served, before it returns; python.js sets it


def has(name: str) -> bool:
    return name in _index or name in _kept


def read(name: str) -> bytes:
    if name in _kept:
        return zlib.decompress(_kept[name])
    if name not in _index:
        raise FileNotFoundError(name)
    part, start, size = _index[name]
    if not (path := FOLDER / part).exists():
        path.write_bytes(zlib.decompress(fetch(part).to_bytes(), wbits=31))  # noqa: F821
    with path.open("rb", buffering=0) as file:
        file.seek(start)
        return file.read(size)


def absent() -> list[str]:
    return [part for part in {each[0] for each in _index.values()} if not (FOLDER / part).exists()]


def module_of(name: str) -> str | None:
    ending = next((each for each in _ENDINGS if name.endswith(each)), None)
    return ending and name.removesuffix(ending).replace("/", ".")


def modules() -> list[str]:
    return sorted(filter(None, map(module_of, _index)))


def keep_in_memory() -> None:
    """All that a Python restored from this one could still want, so that it needs no part."""
    for name in _index:
        if module_of(name.removesuffix(".methods")) not in sys.modules:
            _kept[name] = zlib.compress(read(name), 1)
    _index.clear()


class Importer:
    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        stem = module.replace(".", "/")
        ending = next((each for each in _ENDINGS if has(stem + each)), None)
        if not ending:
            return None
        spec = ModuleSpec(module, self, origin=f"{FOLDER}/{stem}{ending}")  # type: ignore[arg-type]
        spec.has_location = True
        if ending.startswith("/"):
            spec.submodule_search_locations = [f"{FOLDER}/{stem}"]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        data = self.get_data(path)
        code = marshal.loads(data) if path.endswith(".pyc") else compile(data, path, "exec")
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        return read(path.removeprefix(f"{FOLDER}/"))


sys.meta_path.insert(0, Importer())
