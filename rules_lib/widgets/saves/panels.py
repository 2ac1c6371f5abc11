"""The panels for exporting, importing and pasting a team."""

import base64
import json
from datetime import date
from itertools import count as counting
from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import count, listed, when
from rules_lib.games import GAMES, Topic
from rules_lib.pokedex.showdown import LONGEST_PASTE, read_team
from rules_lib.store.file import (
    LARGEST_FILE,
    Entries,
    changes,
    check_size,
    described,
    entries_in,
    written,
)
from rules_lib.store.keys import CHARACTERS, HOUSE, PANELS, RULINGS, character_key
from rules_lib.store.storage import StorageError

from ..kit.controls import Choice, Paragraphs, button, fold
from ..kit.panel import Panel
from ..kit.roster import name_of, stored_sheet
from ..kit.sentences import sentence
from .catalogue import CATALOGUE
from .showdown import TAKE_TEAMS, kind_for, sheet_for

_GAME = Topic("reference", "Saved games")
_RULINGS = (RULINGS, HOUSE)
_EXAMPLE = "Sparky (Pikachu) @ Light Ball\nLevel: 12\nTimid Nature\n- Thunder Shock\n- Growl"


class _Storing(Panel):
    _game = _GAME
    _news = _trouble = ""

    def __init__(self, **arguments: Any) -> None:
        self._stored: Entries = {}
        super().__init__(**arguments)

    def _store(self, entries: Entries, news: str) -> None:
        try:
            self._table.storage.set_all(entries)
            self._stored, self._news = entries, news
        except StorageError as error:
            self._trouble = f"Nothing was changed. {error}"

    def _follow_storage(self) -> None:
        # The browser's storage answers later, and takes back a change that did not fit.
        if any(self._table.storage.get(key) != text for key, text in self._stored.items()):
            self._stored, self._news = {}, ""
        self._html = self._render()

    def _told(self) -> str:
        return (
            f'<p class="rules-news-line" role="status">{markup(self._news)}</p>'
            f'<p class="rules-error" role="alert">{markup(self._trouble)}</p>'
        )


class SavesPanel(_Storing):
    """What is saved on this device, to export, import or delete."""

    _slug, _title = "saves", "Your saved games"
    _waiting: Entries | None = None
    _doomed = ""

    def _work_out(self, inputs: dict[str, Any]) -> None:
        pass

    def _enter(self, path: str, entry: Any) -> None:
        self._news, self._trouble, self._waiting = "", "", None
        try:
            check_size(entry["size"])
            entries = entries_in(base64.b64decode(entry["data"]), CATALOGUE)
        except RulesError as error:
            self._trouble = f"Nothing was imported. That {error}"
            return
        self._waiting = entries
        if not changes(self._table.storage, entries)[1]:
            self._press("import")

    def _press(self, action: str) -> None:
        verb, _, key = action.partition(" ")
        storage, waiting, doomed = self._table.storage, self._waiting, self._doomed
        self._news, self._trouble, self._waiting, self._doomed = "", "", None, ""
        if verb == "export":
            name = f"tall-grass-{date.today()}.json"
            self.send({"file": {"name": name, "text": written(storage, CATALOGUE)}})
            self._news = f"Look for {name} among your downloads."
        elif verb == "import" and waiting is not None:
            news, _ = changes(storage, waiting)
            done = f"Imported {count(len(news), 'thing')}."
            self._store(news, done if news else "You already have everything in that file.")
        elif verb == "delete" and key == doomed:
            self._store({key: None}, f"Deleted {described(key)}.")
        elif verb == "delete":
            self._doomed = key
        elif verb == "reset":
            changed = [key for prefix in _RULINGS for key in storage.under(prefix)]
            self._store(dict.fromkeys(changed), "Every ruling is the book's again.")

    def _lead(self) -> str:
        under = self._table.storage.under
        counts = {
            "character": len(under(CHARACTERS)),
            "game in progress": len(under(PANELS)),
            "changed ruling": sum(len(under(prefix)) for prefix in _RULINGS),
        }
        held = [
            count(n, name, name.replace("game", "games") if "game" in name else "")
            for name, n in counts.items()
            if n
        ]
        return sentence(f"This device holds {listed(held)}." if held else "Nothing is saved yet.")

    def _asking(self) -> str:
        if self._waiting is None:
            return ""
        clashes = "".join(
            (f"<li>{markup(described(key))}</li>")
            for key in changes(self._table.storage, self._waiting)[1]
        )
        return (
            '<div class="rules-tray rules-decision" data-key="asking" data-focus>'
            f'<p class="rules-question">That file would replace these:</p><ul>{clashes}</ul>'
            f'<div class="rules-actions">{button("cancel", "Keep mine, and import nothing")}'
            f"{button('import', 'Replace them')}</div></div>"
        )

    def _body(self) -> str:
        return (
            '<div class="rules-actions">'
            f"{button('export', 'Export everything', style='rules-primary')}</div>"
            '<label class="rules-file"><span class="rules-label">Import a saved file</span>'
            f'<input type="file" data-name="file" data-most="{LARGEST_FILE}"></label>'
            f"{self._told()}{self._asking()}"
        )

    def _small_print(self) -> str:
        storage, rows = self._table.storage, []
        for key in sorted(storage.under(CHARACTERS)):
            slug = key.removeprefix(CHARACTERS).partition("/")[0]
            game = GAMES[slug].name if slug in GAMES else ""
            label = "Yes, delete it" if key == self._doomed else "Delete"
            name = markup(f"{key.split('/', 4)[-1]} ({game})")
            rows.append(
                f'<div class="rules-roster"><p>{name}</p>'
                f"{button(f'delete {key}', label, style='rules-small')}</div>"
            )
        characters = fold(
            "Your characters",
            (f'<div class="rules-switches">{"".join(rows)}</div>'),
            key="characters",
        )
        changed = [
            (f"<li>{markup(key.split('/', 2)[2].replace('/', ': '))} is {markup(text)}</li>")
            for prefix in _RULINGS
            for key, text in storage.under(prefix).items()
        ]
        reset = button("reset", "Go back to the book's rulings", style="rules-small")
        rulings = fold(
            "Rulings changed by you", (f"<ul>{''.join(changed)}</ul>{reset}"), key="changed"
        )
        return when(rows, characters) + when(changed, rulings)


class ShowdownPanel(_Storing):
    """A pasted team in, and saved characters out."""

    _slug, _title = "showdown", "Paste a Showdown team"
    _layout = (
        Choice("game", "For the game", "poketopia", TAKE_TEAMS),
        Paragraphs("team", "The team", _EXAMPLE, longest=LONGEST_PASTE),
    )

    def _work_out(self, inputs: dict[str, Any]) -> None:
        paste = read_team(inputs["team"])
        made = [sheet_for(inputs["game"], each) for each in paste.sets]
        self._sheets = [sheet for sheet, _ in made]
        self._ignored = paste.ignored + [line for _, unused in made for line in unused]
        self._news = self._trouble = ""

    def _press(self, action: str) -> None:
        """A name that is taken gets a number, so that nothing is replaced."""
        game, storage, entries, names = self._inputs["game"], self._table.storage, Entries(), []
        for sheet in self._sheets:
            for number in counting(1):
                name = name_of(sheet) + when(number > 1, f" {number}")
                key = character_key(game, kind_for(game), name)
                if key not in entries and (
                    storage.get(key) is None or stored_sheet(storage, key) == sheet
                ):
                    break
            entries[key] = json.dumps(sheet, ensure_ascii=False)
            names.append(name)
        if names:
            self._store(
                entries,
                (
                    f"Saved {listed(names)}. Look for “Your saved characters” in "
                    f"any {GAMES[game].name} page."
                ),
            )

    def _lead(self) -> str:
        if not self._sheets:
            return sentence("There is no Pokémon in that text yet.")
        names = listed([name_of(sheet) for sheet in self._sheets])
        return sentence(f"Ready for {GAMES[self._inputs['game']].name}: {names}.")

    def _body(self) -> str:
        lines = "".join(
            (f"<li><strong>{markup(line)}</strong>: {markup(why)}.</li>")
            for line, why in self._ignored
        )
        ignored = (
            '<div><span class="rules-label">These lines were ignored</span><ul '
            f'class="rules-log">{lines}</ul></div>'
        )
        save = when(self._sheets, button("save", "Save these characters", style="rules-primary"))
        return f'{when(lines, ignored)}<div class="rules-actions">{save}</div>{self._told()}'
