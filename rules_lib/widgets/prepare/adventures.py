"""The campaign's adventures: the list of them, one's scenes and odds, or one of its scenes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from rules_lib.engine.adventures.adventure import LONGEST_TEXT, Adventure, Scene
from rules_lib.engine.adventures.outlook import Outlook, outlook
from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.walks import set_out
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button, fold
from ..kit.controls import Layout, Name, Paragraphs, Toggle, laid_out
from ..kit.sentences import sentence, titled
from ..table.foes import foes_text, tokens
from ..table.questions import Questions
from .bench import Workbench, row, small
from .outlook import outlook_html
from .paper import booklet
from .reckoning import Reckoning, condition_of
from .scenes import TO_MEND, SceneEditor, scene_draft

RUNS = 400
_UNLUCKY = Toggle("unlucky", "Suppose that they fail every test", False)


class NewAdventure(Command):
    kind: Literal["blank", "book", "invented"]


class OpenAdventure(Command):
    """With no `id`, the list is shown."""

    id: str


class PlayAdventure(Command):
    id: str


class DeleteAdventure(Command):
    id: str


class ReadAdventure(Command):
    pass


class NewScene(Command):
    pass


class OpenScene(Command):
    id: str


class MoveScene(Command):
    id: str
    by: int


class DeleteScene(Command):
    id: str


@dataclass(frozen=True)
class Inventor:
    """A game's way to make up a whole adventure. Both functions are given the party."""

    label: str
    about: str
    asks: Callable[[Any], Layout]
    make: Callable[[Inputs, Any], Adventure]


def _found(campaign: Campaign, id: str) -> Adventure:
    for each in campaign.adventures:
        if each.id == id:
            return each
    raise RulesError("that adventure", "has been deleted, so nothing was changed.")


def _new_scene(number: int) -> Scene:
    return Scene(id=new_id(), title=f"Scene {number}")


def _moved(adventure: Adventure, id: str, by: int) -> Adventure:
    scenes, scene = list(adventure.scenes), adventure.scene(id)
    scenes.insert(max(0, adventure.places[id] + by), scenes.pop(scenes.index(scene)))
    return replace(adventure, scenes=scenes)


def _heading_of(adventure: Adventure) -> tuple[Name, Paragraphs]:
    notes = Paragraphs("notes", "Private notes on it all", adventure.notes, LONGEST_TEXT)
    return Name("title", "Its title", adventure.title), notes


def _mechanics(adventure: Adventure) -> object:
    """All that its odds depend on, so that typing what is read aloud does not start them again."""
    return [
        (
            scene.title,
            scene.trial and replace(scene.trial, passed="", failed=""),
            (scene.id, scene.foes, scene.loot, scene.rest),
            scene.ways,
        )
        for scene in adventure.scenes
    ]


class Adventures:
    title = "Adventures"

    def __init__(self, bench: Workbench, inventor: Inventor | None) -> None:
        self._bench, self._inventor, self._inventing = bench, inventor, Questions("invent")
        self.open("")

    def open(self, id: str) -> None:
        self._id, self._reading, self._reckoning = id, False, Reckoning[Outlook]()
        self._scene: SceneEditor | None = None
        draft = self._bench.scope.draft(f"adventure/{id}")
        self._heading = Questions("adventure", self._retitle, draft)
        self._supposing = Questions("odds")
        self._supposing.ask([_UNLUCKY])

    @property
    def job(self) -> Job[object] | None:
        return self._reckoning.job

    def bookmark(self) -> Inputs:
        return {"id": self._id, "scene": self._scene.id if self._scene else ""}

    def return_to(self, bookmark: Inputs) -> None:
        self.open(bookmark["id"])
        self._open_scene(bookmark["scene"])

    def _adventure(self) -> Adventure:
        return _found(self._bench.campaign, self._id)

    def _opened(self) -> Adventure | None:
        return next((each for each in self._bench.campaign.adventures if each.id == self._id), None)

    def _still_open(self) -> Adventure | None:
        """Undo or another tab may have taken it, or its scene, away."""
        found = self._opened()
        if self._scene and not (found and self._scene.id in found.places):
            self._scene = None
        return found

    def catch_up(self) -> None:
        bench, adventure = self._bench, self._still_open()
        if not adventure:
            self._inventing.ask(self._inventor.asks(bench.party) if self._inventor else ())
        elif self._scene:
            self._scene.catch_up()
        else:
            self._heading.ask(_heading_of(adventure))
            if any(scene.foes for scene in adventure.scenes):
                self._reckon(adventure)

    def _reckon(self, adventure: Adventure) -> None:
        party, guide, skill = self._bench.party, self._bench.game.guide, self._bench.campaign.skill
        luck = not self._supposing.answers[_UNLUCKY.name]
        self._reckoning.follow(
            (condition_of(party), _mechanics(adventure), luck, skill),
            partial(outlook, party, adventure, guide, RUNS, 0, luck=luck, skill=skill),
        )

    def _rewrite(self, change: Callable[[Adventure], Adventure], label: str, run: str = "") -> None:
        self._bench.campaigns.change(
            lambda now: now.keeping(change(_found(now, self._id))),
            label,
            run=when(run, f"{self._id} {run}"),
        )

    def _retitle(self, answers: Inputs) -> None:
        self._rewrite(lambda now: replace(now, **answers), "Changing its title or notes", "heading")

    def _add(self, adventure: Adventure) -> None:
        title = unused(adventure.title, [each.title for each in self._bench.campaign.adventures])
        adventure = replace(adventure, title=title)
        self._bench.campaigns.change(lambda now: now.keeping(adventure), f"Adding “{title}”")
        self.open(adventure.id)

    def _open_scene(self, id: str) -> None:
        self._reading = False
        self._scene = (
            SceneEditor(self._bench, self._id, id, self._adventure, self._rewrite) if id else None
        )

    def enter(self, path: str, entry: object) -> None:
        if not self._still_open():
            self._inventing.enter(path, entry)
        elif self._scene:
            self._scene.enter(path, entry)
        elif not self._supposing.enter(path, entry):
            self._heading.enter(path, entry)

    def press(self, command: Command) -> None:
        bench = self._bench
        match command:
            case NewAdventure("blank"):
                self._add(Adventure(id=new_id(), title="A new adventure", scenes=[_new_scene(1)]))
            case NewAdventure("book"):
                self._add(bench.game.adventure())
            case NewAdventure("invented") if self._inventor:
                if self._inventing.form.errors:
                    raise RulesError("something", "above needs mending first.")
                made = self._inventor.make(self._inventing.answers, bench.party)
                self._add(replace(made, id=new_id()))
            case OpenAdventure(id):
                self.open(id)
            case PlayAdventure(id):
                title = _found(bench.campaign, id).title
                bench.put_on_the_table(title, lambda now: set_out(now, _found(now, id)))
            case DeleteAdventure(id):
                title = _found(bench.campaign, id).title
                bench.campaigns.change(
                    lambda now: replace(now, adventures=[a for a in now.adventures if a.id != id]),
                    f"Deleting “{title}”",
                )
                bench.news = f"“{title}” is deleted. Undo brings it back."
            case _ if adventure := self._still_open():
                self._press_inside(adventure, command)

    def _press_inside(self, adventure: Adventure, command: Command) -> None:
        match command:
            case ReadAdventure():
                self._reading = True
            case OpenScene(id):
                self._open_scene(id)
            case NewScene():
                scene = _new_scene(len(adventure.scenes) + 1)
                self._rewrite(lambda now: now.with_scene(scene), "Adding a scene")
                self._open_scene(scene.id)
            case MoveScene(id, by):
                self._rewrite(lambda now: _moved(now, id, by), "Moving the scene")
            case DeleteScene(id):
                title = adventure.scene(id).title
                self._rewrite(lambda now: now.without_scene(id), f"Deleting “{title}”")
                self._bench.news = f"“{title}” is deleted. Undo brings it back."
            case _ if self._scene:
                self._scene.foes.press(command)

    def _list(self) -> Html:
        bench, own = self._bench, self._bench.game.adventure()
        kept, playing = bench.campaign.adventures, bench.campaign.adventure

        def entry(place: int, each: Adventure) -> Html:
            about = count(len(each.scenes), "scene") + when(each is playing, ", in play")
            play = when(each is not playing, small(PlayAdventure(each.id), "Play"))
            inside = (
                titled(each.title, about),
                row(play, small(OpenAdventure(each.id), "Open")),
            )
            return tag("div.rules-listed", inside, role="group", aria_label=f"Adventure {place}")

        rows = join(entry(*each) for each in enumerate(kept, 1))
        theirs = button(NewAdventure("book"), f"+ {own.title}", detail="the book's own, to change")
        invent = Html()
        if inventor := self._inventor:
            asks = inventor.asks(bench.party)
            roll = button(NewAdventure("invented"), inventor.label, style="rules-primary")
            asked = laid_out(asks, self._inventing.drawer(bench.scope)), actions(roll)
            invent = tag("div.rules-record", tag("p.rules-hint", inventor.about), asked)
            invent = fold(inventor.label, invent, key="invent", is_open=not kept)
        return (
            tag("div.rules-list", rows, data_key="adventures")
            + actions(
                button(NewAdventure("blank"), "+ A new adventure", detail="write your own"),
                when(all(each.id != own.id for each in kept), theirs),
            )
            + invent
        )

    def _scenes(self, adventure: Adventure) -> Html:
        party, guide, rows = self._bench.party, self._bench.game.guide, []
        for place, scene in enumerate(adventure.scenes, 1):
            parts = (
                when(scene_draft(self._bench, adventure.id, scene.id), TO_MEND),
                guide.wording(scene.trial) if scene.trial else "",
                when(scene.foes, foes_text(party, scene.foes)),
                when(scene.loot, "loot"),
                when(scene.rest, "a rest"),
                when(scene.ways[1:], count(len(scene.ways), "choice")),
            )
            about = tag("span.rules-hint", " · ".join(filter(None, parts)))
            glance = tag("span.rules-glance", tag("strong", f"{place}. {scene.title}"), about)
            glance += tokens(scene.foes[:3], "tiny")
            rows.append(tag("button.rules-member", glance, data_press=OpenScene(scene.id)))
        return tag("div.rules-members", rows, data_key="scenes")

    def _odds(self, adventure: Adventure) -> Html:
        if not any(scene.foes for scene in adventure.scenes):
            return Html()
        odds = self._reckoning.html(partial(outlook_html, adventure))
        suppose = laid_out([_UNLUCKY], self._supposing.drawer(self._bench.scope))
        return when(any(scene.trial for scene in adventure.scenes), suppose) + odds

    def _overview(self, adventure: Adventure) -> Html:
        bench = self._bench
        title, notes = _heading_of(adventure)
        draw, playing = self._heading.drawer(bench.scope), adventure is bench.campaign.adventure
        notes_title = "Private notes" + when(self._heading.need_mending([notes]), f": {TO_MEND}")
        play = button(PlayAdventure(adventure.id), "Put it on the table", style="rules-primary")
        return join(
            row(
                small(OpenAdventure(""), "← Adventures"),
                when(not playing, small(DeleteAdventure(adventure.id), "Delete it")),
                key=f"adventure-{adventure.id}",
            ),
            laid_out([title], draw),
            self._scenes(adventure),
            row(small(NewScene(), "+ A scene")),
            self._odds(adventure),
            sentence(when(playing, "It is in play at your table."), "rules-hint"),
            actions(when(not playing, play), button(ReadAdventure(), "Read or print it all")),
            tag(
                "div.rules-folds",
                fold(notes_title, laid_out([notes], draw), key="notes"),
                bench.sender.html("adventure", adventure.id),
            ),
        )

    def html(self) -> Html:
        if not (adventure := self._opened()):
            return self._list()
        bench, back = self._bench, small(OpenScene(""), "← All the scenes")
        if self._reading:
            return row(back, key="reading") + booklet(
                bench.game, bench.host, adventure, bench.party
            )
        if not (editor := self._scene):
            return self._overview(adventure)
        if editor.foes.is_editing:
            return editor.foes.sheet_html()
        place, last = adventure.places[editor.id], len(adventure.scenes) - 1
        following = adventure.scenes[min(place + 1, last)].id
        onward = (
            (OpenScene(following), "Next scene →") if place < last else (NewScene(), "+ A scene")
        )
        return (
            row(back, tag("p", f"Scene {place + 1} of {last + 1}"), key=f"scene-{editor.id}")
            + tag("div.rules-record", editor.html(), data_key=f"editing-{editor.id}")
            + row(
                small(*onward),
                when(place, small(MoveScene(editor.id, -1), "Move it earlier")),
                when(place < last, small(MoveScene(editor.id, 1), "Move it later")),
                when(last, small(DeleteScene(editor.id), "Delete it")),
            )
        )
