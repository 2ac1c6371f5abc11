"""A reader's saved characters, offered wherever a panel has a place for one."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import when
from rules_lib.games import Topic
from rules_lib.play.form import Form
from rules_lib.store.keys import CHARACTERS, character_key
from rules_lib.store.storage import Storage, StorageError

from .controls import Scope, Select, button

_PICK, _SAVE, _REPLACE = "saved.", "save-character", "replace-character"


def name_of(sheet: Mapping[str, Any]) -> str:
    species = sheet.get("species", "")
    species = species["name"] if isinstance(species, Mapping) else species
    return str(sheet.get("name") or f"{sheet.get('nature', '')} {species}").strip()


def stored_sheet(storage: Storage, key: str) -> dict[str, Any] | None:
    with suppress(ValueError):
        if isinstance(sheet := json.loads(storage.get(key) or ""), dict):
            return sheet
    return None


class Roster:
    def __init__(
        self, form: Form, storage: Storage, game: Topic, panel: Scope, *, saves: bool
    ) -> None:
        self._form, self._storage, self._game = form, storage, game
        self._panel, self._saves = panel, saves
        self._prefix = f"{CHARACTERS}{game.slug}/"
        self._kinds: dict[str, str] = {}  # by the path of each place that is drawn
        self._news: tuple[str, str, bool] | None = None  # a path, a sentence, and whether it asks
        self._known = self._storage.under(self._prefix)

    def catch_up(self, *, offered: bool) -> bool:
        before, self._known = self._known, self._storage.under(self._prefix)
        return bool(self._kinds or offered) and before != self._known

    def _names(self, kind: str) -> Iterator[str]:
        prefix = f"{self._prefix}{kind}/"
        return (key.removeprefix(prefix) for key in sorted(self._known) if key.startswith(prefix))

    @staticmethod
    def _at(inputs: Any, path: str) -> Any:
        for step in filter(None, path.split("/")):
            inputs = inputs[int(step) if isinstance(inputs, list) else step]
        return inputs

    def _own(self, path: str) -> dict[str, Any]:
        return dict(self._at(self._form.inputs, path))

    def handle(self, event: Mapping[str, Any]) -> bool:
        verb, _, path = event.get("press", "").partition(" ")
        self._news = None
        if event.get("name", "").startswith(_PICK):
            verb, path = _PICK, event["name"].removeprefix(_PICK)
        if verb not in (_PICK, _SAVE, _REPLACE):
            return False
        if path not in self._kinds:
            return True  # its row has just been removed
        try:
            if verb == _PICK:
                self._use(path, event["value"])
            else:
                self._save(path, replacing=verb == _REPLACE)
        except RulesError as error:
            self._news = path, f"{self._form.subject(error)} {error.problem}", False
        except StorageError as error:
            self._news = path, f"It was not saved. {error}", False
        return True

    def _key(self, path: str, name: str) -> str:
        return character_key(self._game.slug, self._kinds[path], name)

    def _use(self, path: str, name: str) -> None:
        if not name:
            return None
        if (sheet := stored_sheet(self._storage, self._key(path, name))) is None:
            raise RulesError("that_character", "cannot be read. It has been left as it is.")
        if not path:
            blank = {part: self._form.fields[part].default for part in self._own(path)}
            return self._form.accept({part: sheet.get(part, blank[part]) for part in blank})
        inputs = deepcopy(self._form.inputs | self._form.drafts)
        place = self._at(inputs, path)
        parts = {part: sheet[part] for part in place if part in sheet}
        place.clear()
        place.update(parts)
        return self._form.accept({(top := path.split("/")[0]): inputs[top]})

    def _save(self, path: str, *, replacing: bool) -> None:
        if self._form.errors:
            raise RulesError("something", "on this sheet needs mending before it is saved.")
        name = name_of(own := self._own(path))
        key = self._key(path, name)
        before = stored_sheet(self._storage, key)
        after = (before or {}) | own  # another panel may have given it parts that this one lacks
        if self._storage.get(key) is not None and after != before and not replacing:
            self._news = path, f"You already have a different {name}. Rename this one, or:", True
            return
        self._storage.set(key, json.dumps(after, ensure_ascii=False))
        self._news = path, f"{name} is saved, for every {self._game.name} page.", False

    def begin_drawing(self) -> None:
        self._kinds = {}

    def seat(self, kind: str, path: str) -> str:
        if not kind:
            return ""
        self._kinds[path], parts = kind, []
        if names := list(self._names(kind)):
            options = {"": "Pick one…"} | {name: name for name in names}
            parts.append(
                Select(_PICK + path, "Your saved characters", "", options).html(self._panel, "", {})
            )
        if self._saves:
            parts.append(button(f"{_SAVE} {path}", "Save this character", style="rules-small"))
        if self._news and self._news[0] == path:
            replace = button(f"{_REPLACE} {path}", "Replace it", style="rules-small")
            parts.append(f'<p role="status">{markup(self._news[1])}</p>{replace * self._news[2]}')
        return when(parts, f'<div class="rules-roster" data-key="roster">{"".join(parts)}</div>')
