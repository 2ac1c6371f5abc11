"""The campaign's adventures: the list of them, one's scenes and odds, or one of its scenes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from rules_lib.engine.adventures.adventure import LONGEST_TEXT, Adventure, Scene
from rules_lib.engine.adventures.outlook import Outlook, outlook
from rules_lib.engine.journeys.stories import chapter_id, chapter_number
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.journeys import started
from rules_lib.play.story_files import to_mend
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button, fold
from ..kit.controls import Layout, Name, Nickname, Paragraphs, Toggle, laid_out
from ..kit.sentences import sentence, titled
from ..table.foes import tokens
from ..table.questions import Questions
from .bench import Workbench, row, small
from .glances import fight_text, trial_text
from .outlook import outlook_html
from .own_chapters import OpenChapter, as_a_chapter, chapter_opened, chapters_fold
from .paper import Bands, booklet, sizing_all
from .reckoning import Reckoning, condition_of
from .scenes import TO_MEND, SceneEditor, scene_draft
from .story_box import OpenStory, SaveStory, StoryBox, save_story, saving_fold

RUNS = 400
_UNLUCKY = Toggle("unlucky", "Suppose that they fail every test", False)
_SIZED = "Its foes are sized for the party as it is now, after a rest. Their cards are at the end."


class NewAdventure(Command):
    kind: Literal["blank", "invented"]


class CopyAdventure(Command):
    pass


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


def _heading_of(adventure: Adventure) -> tuple[Name, Paragraphs, Nickname]:
    notes = Paragraphs("notes", "Private notes on it all", adventure.notes, LONGEST_TEXT)
    goal = Nickname("goal", "Its goal, which the players' map shows", adventure.goal)
    return Name("title", "Its title", adventure.title), notes, goal


def _has_fights(adventure: Adventure) -> bool:
    return any(each.has_a_fight for each in adventure.scenes)


def _deleted(campaign: Campaign, id: str) -> Campaign:
    if chapter_number(id) and id in campaign.walked:
        raise RulesError("that chapter", "holds the party's place in the journey, so it stays.")
    return replace(campaign, adventures=[each for each in campaign.adventures if each.id != id])


def _mechanics(adventure: Adventure) -> object:
    """All that its odds depend on, so that typing what is read aloud does not start them again."""
    return [
        (
            scene.title,
            scene.trial and replace(scene.trial, passed="", failed=""),
            (scene.id, scene.foes, scene.challenge, scene.loot, scene.rest),
            scene.ways,
        )
        for scene in adventure.scenes
    ]


class Adventures:
    title = "Adventures"

    def __init__(self, bench: Workbench, inventor: Inventor | None) -> None:
        self._bench, self._inventor, self._inventing = bench, inventor, Questions("invent")
        self._story_box = StoryBox(bench, self.open)
        self.open("")

    def open(self, id: str) -> None:
        self._id, self._reading, self._reckoning = id, False, Reckoning[Outlook]()
        self._sizing = Reckoning[Bands]()
        self._scene: SceneEditor | None = None
        draft = self._bench.scope.draft(f"adventure/{id}")
        self._heading = Questions("adventure", self._retitle, draft)
        self._supposing = Questions("odds")
        self._supposing.ask([_UNLUCKY])

    @property
    def job(self) -> Job[object] | None:
        return self._sizing.job if self._reading else self._reckoning.job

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
        elif self._reading:
            self._size(adventure)
        else:
            self._heading.ask(_heading_of(adventure))
            if _has_fights(adventure):
                self._reckon(adventure)

    def _size(self, adventure: Adventure) -> None:
        party, skill = self._bench.party, self._bench.campaign.skill
        matchmaker = self._bench.game.guide.matchmaker
        if matchmaker and party.members and any(each.challenge for each in adventure.scenes):
            self._sizing.follow(
                (condition_of(party), _mechanics(adventure), skill),
                lambda _: sizing_all(party, adventure, matchmaker, skill),
            )

    def _reckon(self, adventure: Adventure) -> None:
        party, guide, skill = self._bench.party, self._bench.game.guide, self._bench.campaign.skill
        luck = not self._supposing.answers[_UNLUCKY.name]
        before = self._bench.campaign.walked.get(chapter_id(chapter_number(adventure.id) - 1))
        known = before.remembered if before else ()
        self._reckoning.follow(
            (condition_of(party), _mechanics(adventure), luck, skill, known),
            partial(outlook, party, adventure, guide, RUNS, 0, luck=luck, skill=skill, known=known),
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
        self.open(self._bench.add(adventure).id)

    def _open_scene(self, id: str) -> None:
        self._reading = False
        self._scene = (
            SceneEditor(self._bench, self._id, id, self._adventure, self._rewrite) if id else None
        )

    def enter(self, path: str, entry: object) -> None:
        if not self._still_open():
            if not self._story_box.enter(path, entry):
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
            case OpenChapter():
                self.open(chapter_opened(bench, command))
            case OpenStory():
                self._story_box.press(command)
            case NewAdventure("invented") if self._inventor:
                if self._inventing.form.errors:
                    raise RulesError("something", "above needs mending first.")
                made = self._inventor.make(self._inventing.answers, bench.party)
                self._add(made)
            case OpenAdventure(id):
                self.open(id)
            case PlayAdventure(id):
                title = _found(bench.campaign, id).title
                stories = bench.game.stories if bench.game.has("stories") else None
                bench.put_on_the_table(title, lambda now: started(now, stories, _found(now, id)))
            case DeleteAdventure(id):
                title = _found(bench.campaign, id).title
                bench.campaigns.change(lambda now: _deleted(now, id), f"Deleting “{title}”")
                bench.news = f"“{title}” is deleted. Undo brings it back."
            case _ if adventure := self._still_open():
                self._press_inside(adventure, command)

    def _press_inside(self, adventure: Adventure, command: Command) -> None:
        match command:
            case ReadAdventure():
                self._reading = True
            case CopyAdventure():
                self._add(adventure)
                self._bench.news = "This is the copy. It is an adventure of your own."
            case SaveStory():
                save_story(self._bench, adventure, command)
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
        bench = self._bench
        kept, playing = bench.campaign.adventures, bench.campaign.adventure

        def entry(place: int, each: Adventure) -> Html:
            about = when(number := chapter_number(each.id), f"chapter {number}, ")
            about += count(len(each.scenes), "scene") + when(each is playing, ", in play")
            play = when(each is not playing, small(PlayAdventure(each.id), "Play"))
            inside = (
                titled(each.title, about),
                row(play, small(OpenAdventure(each.id), "Open")),
            )
            return tag("div.rules-listed", inside, role="group", aria_label=f"Adventure {place}")

        rows = join(entry(*each) for each in enumerate(kept, 1))
        invent = Html()
        if inventor := self._inventor:
            asks = inventor.asks(bench.party)
            roll = button(NewAdventure("invented"), inventor.label, style="rules-primary")
            asked = laid_out(asks, self._inventing.drawer(bench.scope)), actions(roll)
            invent = tag("div.rules-record", tag("p.rules-hint", inventor.about), asked)
            invent = fold(inventor.label, invent, key="invent", is_open=not kept)
        return (
            tag("div.rules-list", rows, data_key="adventures")
            + actions(button(NewAdventure("blank"), "+ A new adventure", detail="write your own"))
            + tag("div.rules-folds", chapters_fold(bench), self._story_box.html(), invent)
        )

    def _scenes(self, adventure: Adventure) -> Html:
        party, guide, rows = self._bench.party, self._bench.game.guide, []
        loose = {each.scene.id for each in to_mend(self._bench.game, adventure)}
        for place, scene in enumerate(adventure.scenes, 1):
            parts = (
                when(
                    scene.id in loose or scene_draft(self._bench, adventure.id, scene.id), TO_MEND
                ),
                trial_text(scene.trial, guide) if scene.trial else "",
                fight_text(party, scene),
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
        if not _has_fights(adventure):
            return Html()
        odds = self._reckoning.html(partial(outlook_html, adventure))
        suppose = laid_out([_UNLUCKY], self._supposing.drawer(self._bench.scope))
        return when(any(scene.trial for scene in adventure.scenes), suppose) + odds

    def _on_paper(self, adventure: Adventure) -> Html:
        bench, job = self._bench, self._sizing.job
        sized = (job.result if job and job.done else None) or {}
        news = self._sizing.html(lambda _: sentence(_SIZED, "rules-hint"), "Sizing the foes…")
        return news + booklet(bench.game, bench.host, adventure, bench.party, sized)

    def _overview(self, adventure: Adventure) -> Html:
        bench = self._bench
        title, *notes = _heading_of(adventure)
        draw, playing = self._heading.drawer(bench.scope), adventure is bench.campaign.adventure
        notes_title = "Private notes, and its goal" + when(
            self._heading.need_mending(notes), f": {TO_MEND}"
        )
        stays = playing or (chapter_number(adventure.id) and adventure.id in bench.campaign.walked)
        play = button(PlayAdventure(adventure.id), "Put it on the table", style="rules-primary")
        return join(
            row(
                small(OpenAdventure(""), "← Adventures"),
                small(CopyAdventure(), "Make a copy"),
                when(not stays, small(DeleteAdventure(adventure.id), "Delete it")),
                key=f"adventure-{adventure.id}",
            ),
            laid_out([title], draw),
            as_a_chapter(bench.game, adventure),
            self._scenes(adventure),
            row(small(NewScene(), "+ A scene")),
            self._odds(adventure),
            sentence(when(playing, "It is in play at your table."), "rules-hint"),
            actions(when(not playing, play), button(ReadAdventure(), "Read or print it all")),
            tag(
                "div.rules-folds",
                fold(notes_title, laid_out(notes, draw), key="notes"),
                saving_fold(),
                bench.sender.html("adventure", adventure.id),
            ),
        )

    def html(self) -> Html:
        if not (adventure := self._opened()):
            return self._list()
        back = small(OpenScene(""), "← All the scenes")
        if self._reading:
            return row(back, key="reading") + self._on_paper(adventure)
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
