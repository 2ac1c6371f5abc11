"""The panel in which a reader makes things up, and keeps, sends and opens packs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.parties.packs import ALWAYS
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.games import Topic
from rules_lib.games.registry import games_with
from rules_lib.play.commands import Command
from rules_lib.play.form import Form, Inputs
from rules_lib.play.homebrew import Shelf
from rules_lib.play.pack_offers import hidden_by, slot_of
from rules_lib.pokedex.packs import Pack, Thing
from rules_lib.store.keys import HOUSE, PACKS, RULINGS
from rules_lib.store.pack_checks import checked
from rules_lib.store.pack_files import handed_pack
from rules_lib.store.parcels import PACK
from rules_lib.store.records import Json

from ..kit.buttons import actions, button, fold, option_chip, page_link
from ..kit.controls import Name
from ..kit.panel import Panel
from ..kit.part import Part
from ..kit.sentences import alert, explained, sentence
from .arrival import AnswerPack, Arrival
from .editor import Editor
from .sharing import SendPack, Sharing
from .showing import holdings, is_playable, portrait, row, trials
from .starting import ChooseKind, MakeLike, Starting

_FIRST_NAME, _SMALL = "My pack", "rules-small"
_PACK_NAME = Name("pack-name", "This pack's name", _FIRST_NAME)
_FOUND = "made-up"  # the kind of link that the search box makes


class EditThing(Command):
    pack: str
    slot: tuple[str, str]


class RemoveThing(Command):
    pack: str
    slot: tuple[str, str]


class FinishThing(Command):
    pass


class ShowPack(Command):
    """With no id, it is a new one."""

    id: str


class RemovePack(Command):
    id: str


class LookAtBooksPack(Command):
    id: str


class UndoPackStep(Command):
    number: int


class HomebrewPanel(Panel):
    """Make things up, and keep them for every other panel. Given a `pack`, it offers to add it."""

    _game, _slug, _title = Topic("reference", "Homebrew"), "homebrew", "Make your own"
    _badge, _reads = "Workshop", (PACKS,)

    def __init__(self, pack: Pack | None = None, **arguments: Any) -> None:
        if not isinstance(pack, Pack | None):
            raise RulesError("pack", f"must be a Pack, not {quoted(pack)}.")
        self._given = pack and checked(pack)
        super().__init__(**arguments)

    def _make_parts(self) -> list[Part]:
        self._shelf, self._starting = Shelf(self._workspace.storage), Starting()
        self._sharing, self._arrival = Sharing(self._shelf, self._page), Arrival(self._workspace)
        self._arrival.offer(self._given)
        self._editor: Editor | None = None
        self._chosen, self._spare_id, self._news, self._trouble = "", new_id(), "", ""
        self._naming = Form([_PACK_NAME], lambda _: None)
        return super()._make_parts()

    @property
    def packs(self) -> tuple[Pack, ...]:
        """The reader's own."""
        return self._shelf.packs

    @property
    def _pack(self) -> Pack:
        """The one on show. A new one is not stored until something is done with it."""
        packs = self.packs
        if packs and self._chosen != self._spare_id:
            return self._shelf.get(self._chosen) or packs[0]
        name = unused(_FIRST_NAME, [each.name for each in packs])
        return Pack(name, id=self._spare_id)

    def _keep(self, pack: Pack, label: str, run: str = "") -> None:
        self._shelf.edit(pack, label, run=run)
        self._chosen = pack.id
        if pack.id == self._spare_id:
            self._spare_id = new_id()

    def _thing(self, id: str, slot: tuple[str, str]) -> tuple[Pack, Thing]:
        pack = self._shelf.get(id)
        found = (each for each in (pack.things if pack else ()) if slot_of(each) == slot)
        if not (pack and (thing := next(found, None))):
            raise RulesError("that", "is not in the pack any more.")
        return pack, thing

    # Events

    def _offer(self, parts: Mapping[str, Json]) -> bool:
        if parts.get("kind") == PACK:
            self._arrival.offer(handed_pack(parts))
        elif parts.get("kind") == _FOUND:
            self._open_found(parts.get("pack"), parts["thing"])
        else:
            return False
        self._redraw()
        return True

    def _open_found(self, id: object, place: object) -> None:
        """The search names a thing by its place in its pack."""
        pack = self._shelf.get(str(id))
        if not (pack and type(place) is int and 0 <= place < len(pack.things)):
            raise RulesError("it", "is for something that is not on this device")
        self._chosen, thing = pack.id, pack.things[place]
        self._arrival.offer(None)
        self._editor = Editor(self._workspace, pack, thing) if is_playable(thing) else None

    def _handle(self, command: Command) -> None:
        self._news = self._trouble = ""
        try:
            super()._handle(command)
        except RulesError as error:
            self._trouble = explained(error)

    def _enter(self, path: str, entry: object) -> None:
        if path == _PACK_NAME.name:
            self._naming.enter(path, entry)
            if not self._naming.errors:
                pack = replace(self._pack, name=self._naming.inputs[path])
                self._keep(pack, "Naming the pack", run=f"naming {pack.id}")
        elif self._editor and not self._arrival.pack:
            self._editor.enter(path, entry)
        else:
            for each in (self._starting, self._sharing, self._arrival):
                each.enter(path, entry)

    def _make_like(self, name: str) -> None:
        thing, run = self._starting.made_like(name), new_id()
        self._keep(pack := self._pack.replacing(None, thing), f"Making {thing.name}", run)
        self._editor = Editor(self._workspace, *self._thing(pack.id, slot_of(thing)), "Making", run)

    def _finish(self, editor: Editor) -> None:
        if editor.form.errors:
            raise RulesError("something", "here needs mending first. Look for the “!”.")
        self._editor, self._news = None, f"{editor.thing.name} is ready to play with."
        self.send({"answered": True})

    def _press(self, command: Command) -> None:
        self._naming.accept({})
        match command:
            case ChooseKind(kind):
                self._starting.choose(kind)
            case MakeLike(name) if not self._editor:
                self._make_like(name)
            case EditThing(id, slot):
                self._editor = Editor(self._workspace, *self._thing(id, slot))
            case FinishThing() if self._editor:
                self._finish(self._editor)
            case RemoveThing(id, slot):
                pack, thing = self._thing(id, slot)
                self._keep(pack.replacing(thing, None), f"Removing {thing.name}")
                self._editor, self._news = None, f"{thing.name} is out of the pack."
            case ShowPack(id):
                self._chosen = id or self._spare_id
            case RemovePack(id) if gone := self._shelf.get(id):
                self._shelf.remove(gone)
                self._news = f"“{gone.name}” is removed. Your teams and rulings are as they were."
            case UndoPackStep(number) if label := self._shelf.undo(number):
                self._editor, self._news = None, f"Undone: {label}."
            case SendPack(step):
                self._sharing.press(step, self._pack)
            case LookAtBooksPack(id):
                self._arrival.offer(ALWAYS.get(id))
            case AnswerPack():
                if taken := self._arrival.answer(command):
                    self._chosen, self._news = taken.id, f"“{taken.name}” is ready to play with."
                self.send({"answered": True})

    def _surroundings(self) -> object:
        storage = self._workspace.storage
        return super()._surroundings(), storage.under(RULINGS), storage.under(HOUSE)

    def _catch_up(self) -> None:
        if self._editor and not self._editor.pack:
            self._news = f"{self._editor.thing.name} has just been changed in another tab."
            self._editor = None

    # Drawing

    def _lead(self) -> Html:
        if offered := self._arrival.pack:
            return self._arrival.lead(offered)
        if self._editor:
            return portrait(self._editor.thing, self._workspace)
        if not (pack := self._pack).things:
            words = "Invent a Pokémon, a move or an item, by changing one that you know."
            return tag("p.rules-answer", words)
        return tag("p.rules-answer", f"“{pack.name}” has {holdings(pack)}.")

    def _status(self) -> Html:
        step, unsaved = self._shelf.last_step, self._workspace.storage.unsaved
        undo = step and button(UndoPackStep(step.number), "Undo", detail=step.label, style=_SMALL)
        news = tag("p.rules-news-line", self._news, role="status")
        lost = when(unsaved, f"This holds for now, but was not saved. {unsaved}")
        shown = when(self._news, "news")
        return tag(
            "div.rules-roster", news, undo, data_key=shown or "quiet", data_show=bool(shown) or None
        ) + alert(self._trouble or lost)

    def _editing(self, editor: Editor, pack: Pack) -> Html:
        remove = button(RemoveThing(pack.id, slot_of(editor.thing)), "Throw it away", style=_SMALL)
        return tag(
            "div.rules-record",
            editor.html(self._scope),
            trials(editor.thing, self._workspace),
            alert(self._trouble),
            actions(button(FinishThing(), "Done", style="rules-primary"), remove),
            sentence("It is saved as you go.", "rules-hint"),
            data_key="editor",
        )

    def _things(self, pack: Pack) -> Html:
        earlier = self.packs[: self.packs.index(pack)] if pack in self.packs else ()
        hidden, rows = hidden_by(pack, earlier), []
        for each in pack.things:
            slot = slot_of(each)
            change = when(
                is_playable(each), button(EditThing(pack.id, slot), "Change", style=_SMALL)
            )
            remove = button(RemoveThing(pack.id, slot), "Remove", style=_SMALL)
            other = hidden.get(slot)
            note = other and f"The one in “{other.name}” is used instead, until you rename this."
            rows.append(row(each, self._workspace, change + remove, note or ""))
        tables = (page_link(f"{game.slug}/table", game.name) for game in games_with("table"))
        onward = tag("p.rules-hint", "Use them at any table: ", join(tables, by=", "), ".")
        return when(rows, tag("div.rules-list", rows, onward, data_key="things"))

    def _switching(self, shown: Pack) -> Html:
        packs = self.packs if shown in self.packs else (*self.packs, shown)
        chips = (
            option_chip(ShowPack(when(e in self.packs, e.id)), e.name, pressed=e.id == shown.id)
            for e in packs
        )
        return when(packs[1:], tag("div.rules-row", chips, role="group", aria_label="Your packs"))

    def _body(self) -> Html:
        if offered := self._arrival.pack:
            return self._arrival.html(offered, self._scope) + alert(self._trouble)
        if self._editor and (pack := self._editor.pack):
            return self._editing(self._editor, pack)
        pack = self._pack
        again = when(pack.things, tag("p.rules-label", "Make another"))
        making = tag("div.rules-record", again, self._starting.html(self._scope), data_key="make")
        return join(self._switching(pack), self._status(), self._things(pack), making)

    def _managing(self, pack: Pack) -> Html:
        typed = self._naming.drafts.get(_PACK_NAME.name, pack.name)
        is_kept, unread = pack in self.packs, self._shelf.unread
        books = (
            button(LookAtBooksPack(id), f"Look at this book's “{each.name}”", style=_SMALL)
            for id, each in ALWAYS.items()
        )
        damaged = f"This book cannot read {count(unread, 'more pack')}. It stays in your exports."
        inside = (
            _PACK_NAME.html(self._scope, typed, self._naming.errors),
            tag(
                "div.rules-roster",
                when(is_kept, button(ShowPack(""), "Start another pack", style=_SMALL)),
                when(is_kept, button(RemovePack(pack.id), "Remove this pack", style=_SMALL)),
                books,
            ),
            sentence(when(unread, damaged), "rules-hint"),
        )
        return fold("Your packs", tag("div.rules-record", inside), key="packs")

    def _small_print(self) -> Html:
        if self._arrival.pack or self._editor:
            return Html()
        pack, scope = self._pack, self._scope
        return self._sharing.html(pack, scope) + self._arrival.fold(scope) + self._managing(pack)

    def _bookmark(self) -> Inputs:
        return super()._bookmark() | {"pack": self._chosen}

    def _return_to(self, bookmark: Inputs) -> None:
        super()._return_to(bookmark)
        self._chosen = bookmark["pack"]
