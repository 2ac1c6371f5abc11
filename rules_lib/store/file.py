"""Turning storage into one readable file, and back."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.typed import whole
from rules_lib.engine.text.words import listed, when
from rules_lib.games import game_called

from .keys import CHARACTERS, PANELS, THEME, character_key
from .migrations import VERSION, migrated
from .records import Json, read
from .rulings import RulingsStore
from .storage import Changes, Storage
from .work import saved_at

FORMAT = "tall-grass"
LARGEST_FILE = 20_000_000  # bytes
_PARTS = ("rulings", "characters", "panels", "unread")
Entries = dict[str, str | None]


class Forms(Protocol):
    """Characters and work are kept as their panels' forms hold them, so the panels check them."""

    def sheet(self, game: str, kind: object, sheet: object) -> Json: ...
    def work(self, kind: object, saved: Mapping[str, Json]) -> Mapping[str, Json]: ...


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError("file", f"has a fault in {where}: {error}") from None


def _having(entry: Json, *names: str) -> list[Json]:
    if not isinstance(entry, dict) or not set(names) <= entry.keys():
        raise RulesError("it", f"must have {listed(names)}.")
    return [entry[name] for name in names]


def _ruling(game: str, name: str, value: Json) -> Entries:
    kind, scratch = game_called(game), Storage()
    houses = kind.rulings.house_values()
    if name not in (*houses, *kind.rulings.switches()):
        raise RulesError(quoted(name), "is not one of its rulings.")
    if name in houses and houses[name].limits and isinstance(value, str):
        value = whole(value)
    store = RulingsStore(kind, scratch)
    store.choose(name, value)
    return {store.key(name): scratch.get(store.key(name))}


def _character(entry: Json, forms: Forms) -> Entries:
    game, kind, name, sheet = _having(entry, "game", "kind", "name", "sheet")
    sheet = forms.sheet(game_called(game).slug, kind, sheet)
    if not isinstance(name, str) or not 0 < len(name) <= 100:
        raise RulesError("name", f"must be 1 to 100 characters, not {quoted(name)}.")
    return {character_key(game, kind, name): json.dumps(sheet, ensure_ascii=False)}


def _panel(entry: Json, forms: Forms) -> Entries:
    panel, copy, kind, saved = _having(entry, "panel", "copy", "kind", "saved")
    if not isinstance(panel, str) or not re.fullmatch(r"\w{1,40}", str(copy)):
        raise RulesError("it", "must name its panel and its copy.")
    work = {"kind": kind, "saved": saved, **forms.work(kind, entry)}
    if not saved_at(text := json.dumps(work)):
        raise RulesError("saved", f"must be a date and time, not {quoted(saved)}.")
    return {f"{PANELS}{panel}/{copy}": text}


def _number(text: str) -> float:
    """Some programs write 3 as 3.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _parsed(data: bytes | str) -> dict[str, Json]:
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
    if not 1 <= version <= VERSION:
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


def entries_in(data: bytes | str, forms: Forms) -> Entries:
    """What a file would put in storage. Json fault anywhere raises RulesError."""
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
                if (found := reader(entry, forms)).keys() & entries.keys():
                    raise RulesError("it", "has the same name as an earlier one.")
                entries |= found
    return migrated(entries)


def _add(file: dict[str, Json], key: str, text: str, forms: Forms) -> None:
    """Put one stored entry in its place in the file, or raise ValueError."""
    if key.startswith(CHARACTERS):
        game, kind, name = key.removeprefix(CHARACTERS).split("/", 2)
        entry = {"game": game, "kind": kind, "name": name, "sheet": json.loads(text)}
        _character(entry, forms)
        file["characters"].append(entry)
    elif key.startswith(PANELS):
        panel, copy = key.removeprefix(PANELS).rsplit("/", 1)
        work = json.loads(text)
        _having(work, "kind")
        _panel(entry := {"panel": panel, "copy": copy, **work}, forms)
        file["panels"].append(entry)
    else:
        _, kind, game, name = key.split("/")
        if _ruling(game, name, text) != {key: text}:
            raise ValueError(key)
        file["rulings"].setdefault(game, {})[name] = whole(text) if kind == "house" else text


def written(storage: Storage, forms: Forms) -> str:
    file: dict[str, Json] = {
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
                _add(file, key, text, forms)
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


def changes(storage: Storage, entries: Changes) -> tuple[Entries, list[str]]:
    """The entries that are news, and the keys of those that would replace something."""
    news = {key: text for key, text in entries.items() if not _same(storage.get(key), text)}
    return news, [key for key in news if storage.get(key) is not None]
