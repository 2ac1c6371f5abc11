"""Turning storage into one readable file, and back."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count, listed, when
from rules_lib.games import game_called
from rules_lib.play.table import current_table
from rules_lib.store.keys import CHARACTERS, PANELS, THEME
from rules_lib.store.records import read
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import FileStorage, Storage
from rules_lib.store.work import saved_at

from ..kit.controls import whole
from ..kit.roster import character_key
from .catalogue import read_sheet, work_check

FORMAT, VERSION = "tall-grass", 1
LARGEST_FILE = 20_000_000  # bytes
_PARTS = ("rulings", "characters", "panels", "unread")
Entries = dict[str, str | None]


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError("file", f"has a fault in {where}: {error}") from None


def _having(entry: Any, *names: str) -> list[Any]:
    if not isinstance(entry, dict) or not set(names) <= entry.keys():
        raise RulesError("it", f"must have {listed(names)}.")
    return [entry[name] for name in names]


def _ruling(game: str, name: str, value: Any) -> Entries:
    kind, scratch = game_called(game), Storage()
    houses = kind.rulings.house_values()
    if name not in (*houses, *kind.rulings.switches()):
        raise RulesError(quoted(name), "is not one of its rulings.")
    if name in houses and houses[name].limits and isinstance(value, str):
        value = whole(value)
    store = RulingsStore(kind, scratch)
    store.choose(name, value)
    return {store.key(name): scratch.get(store.key(name))}


def _character(entry: Any) -> Entries:
    game, kind, name, sheet = _having(entry, "game", "kind", "name", "sheet")
    sheet = read_sheet(game_called(game).slug, kind, sheet)
    if not isinstance(name, str) or not 0 < len(name) <= 100:
        raise RulesError("name", f"must be 1 to 100 characters, not {quoted(name)}.")
    return {character_key(game, kind, name): json.dumps(sheet, ensure_ascii=False)}


def _panel(entry: Any) -> Entries:
    panel, copy, kind, saved = _having(entry, "panel", "copy", "kind", "saved")
    if not isinstance(panel, str) or not re.fullmatch(r"\w{1,40}", str(copy)):
        raise RulesError("it", "must name its panel and its copy.")
    work = {"kind": kind, "saved": saved, **work_check(kind)(entry)}
    if not saved_at(text := json.dumps(work)):
        raise RulesError("saved", f"must be a date and time, not {quoted(saved)}.")
    return {f"{PANELS}{panel}/{copy}": text}


def _number(text: str) -> float:
    """Some programs write 3 as 3.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _parsed(data: bytes | str) -> dict[str, Any]:
    check_size(len(data))
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data
        file = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise RulesError(
                "file", ("is not a saved file from this book: it is not JSON.")
            ) from None
        cut = error.pos >= len(error.doc.rstrip()) or not error.doc.rstrip().endswith("}")
        cause = "is cut off" if cut else f"is damaged ({error.msg.lower()})"
        raise RulesError("file", f"{cause} at line {error.lineno}.") from None
    except UnicodeDecodeError:
        raise RulesError("file", "is cut off, or is not text in UTF-8 or UTF-16.") from None
    except (ValueError, RecursionError):
        raise RulesError("file", "holds a number or a list that is far too big.") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise RulesError(
            "file", (f"is not a saved file from this book: it has no “format”: “{FORMAT}”.")
        )
    with _within("its heading"):
        version = read(int, file.get("version"), "version")
    if version != VERSION:
        newer = when(version > VERSION, ", from a newer edition")
        raise RulesError("file", f"is version {version}{newer}. This book reads version {VERSION}.")
    if unknown := file.keys() - {"format", "version", *_PARTS}:
        raise RulesError(
            "file", (f"has a part that this book does not know: {quoted(min(unknown))}.")
        )
    return file


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RulesError(
            "file", (f"is {size / 1e6:.1f} MB, and the limit is {LARGEST_FILE / 1e6:.0f} MB.")
        )


def entries_in(data: bytes | str) -> Entries:
    """What a file would put in storage. Any fault anywhere raises RulesError."""
    file, entries = _parsed(data), Entries()
    with _within("its outline"):
        for part, kind in zip(_PARTS, (dict, list, list, dict), strict=True):
            if not isinstance(file.setdefault(part, kind()), kind):
                raise RulesError(part, f"cannot be {quoted(file[part])}.")
        entries |= read(dict[str, str], file["unread"], "unread")
    for game, rulings in file["rulings"].items():
        with _within(f"the rulings for {quoted(game)}"):
            if not isinstance(rulings, dict):
                raise RulesError("they", f"cannot be {quoted(rulings)}.")
            for name, value in rulings.items():
                entries |= _ruling(game, name, value)
    for part, reader in (("characters", _character), ("panels", _panel)):
        for place, entry in enumerate(file[part], 1):
            with _within(f"number {place} of its {part}"):
                if (found := reader(entry)).keys() & entries.keys():
                    raise RulesError("it", "has the same name as an earlier one.")
                entries |= found
    return entries


def _add(file: dict[str, Any], key: str, text: str) -> None:
    """Put one stored entry in its place in the file, or raise ValueError."""
    if key.startswith(CHARACTERS):
        game, kind, name = key.removeprefix(CHARACTERS).split("/", 2)
        _character(entry := {"game": game, "kind": kind, "name": name, "sheet": json.loads(text)})
        file["characters"].append(entry)
    elif key.startswith(PANELS):
        panel, copy = key.removeprefix(PANELS).rsplit("/", 1)
        work = json.loads(text)
        _having(work, "kind")
        _panel(entry := {"panel": panel, "copy": copy, **work})
        file["panels"].append(entry)
    else:
        _, kind, game, name = key.split("/")
        if _ruling(game, name, text) != {key: text}:
            raise ValueError(key)
        file["rulings"].setdefault(game, {})[name] = whole(text) if kind == "house" else text


def _storage(path: str | os.PathLike[str] | None) -> Storage:
    storage = FileStorage(Path(path)) if path else current_table().storage
    storage.check()
    return storage


def written(storage: Storage) -> str:
    file: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "rulings": {},
        "characters": [],
        "panels": [],
        "unread": {},
    }
    for key, text in sorted(storage.under("").items()):
        try:
            if key != THEME:
                _add(file, key, text)
        except (ValueError, RecursionError):
            file["unread"][key] = text
    return json.dumps(file, indent=1, ensure_ascii=False) + "\n"


def described(key: str) -> str:
    kind, *rest = key.split("/", 4)[1:] or [key]
    if key.startswith(CHARACTERS) and rest[2:]:
        return f"the character {rest[2]}"
    return (
        f"the work in {rest[0]}"
        if kind == "panels" and rest
        else (f"the setting {'/'.join(rest[-2:]) or kind}")
    )


def _same(first: str | None, second: str | None) -> bool:
    try:
        return first == second or bool(json.loads(first or "") == json.loads(second or ""))
    except (ValueError, RecursionError):
        return False


def changes(storage: Storage, entries: Mapping[str, str | None]) -> tuple[Entries, list[str]]:
    """The entries that are news, and the keys of those that would replace something."""
    news = {key: text for key, text in entries.items() if not _same(storage.get(key), text)}
    return news, [key for key in news if storage.get(key) is not None]


def export(*, storage: str | os.PathLike[str] | None = None) -> str:
    """The text of a saved file, from the table in use, or from JupyterLab's `storage` file."""
    return written(_storage(storage))


def restore(
    data: bytes | str, *, replace: bool = False, storage: str | os.PathLike[str] | None = None
) -> int:
    """Add a saved file's contents to the table, whole or not at all, and count what changed.

    It refuses to overwrite anything that differs, unless told to `replace` it.
    """
    if not isinstance(data, bytes | str):
        raise RulesError("data", f"must be a saved file's bytes or text, not {quoted(data)}.")
    table = _storage(storage)
    news, clashes = changes(table, entries_in(data))
    if clashes and not replace:
        what = f"{count(len(clashes), 'thing')}, such as {described(clashes[0])}"
        raise RulesError("replace", f"must be True, because the file would overwrite {what}.")
    table.set_all(news)
    return len(news)
