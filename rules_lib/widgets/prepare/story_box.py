"""Opening a story from a file or a paste, and saving or copying an adventure as one."""

import re
from base64 import b64decode
from collections.abc import Callable
from typing import Literal

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.story_file import LONGEST_STORY
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.sections import line_of, lines_of
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.commands import Command
from rules_lib.play.story_files import LARGEST_FILE, story_from, story_text, text_in
from rules_lib.store.records import Json

from ..kit.buttons import actions, button, file_box, fold, page_link
from ..kit.controls import LONGEST_DRAFT, Paragraphs
from ..kit.sentences import alert, sentence
from ..kit.share import COPIED, copy_reply_button
from .bench import Workbench, row, small

_BOX, _FILE = Paragraphs("story.text", "Paste a story", "", LONGEST_STORY), "story.file"
_HOW = page_link("reference/story-files", "How to write one")
_LONGEST_QUOTE = 160
_ABOUT_SAVING = (
    "It is plain text, with every scene and your private notes. Any editor can change it."
)


class OpenStory(Command):
    """`twin` says what becomes of an adventure that the campaign has, with the same id."""

    twin: Literal["ask", "replace", "keep"] = "ask"


class SaveStory(Command):
    how: Literal["file", "copy"]


def save_story(bench: Workbench, adventure: Adventure, command: SaveStory) -> None:
    text = story_text(bench.game, adventure, bench.party.rulings)
    if command.how == "copy":
        bench.page.send({"copy": text})
    else:
        name = "-".join(re.findall(r"\w+", f"{bench.game.slug} {adventure.title}".lower())) + ".txt"
        bench.page.send({"file": {"name": name, "text": text, "type": "text/plain"}})
        bench.news = f"Look for {name} in your downloads."


def saving_fold() -> Html:
    copy = copy_reply_button(SaveStory("copy"), "Copy the story")
    buttons = row(small(SaveStory("file"), "Save the story"), copy, COPIED)
    about = tag("p.rules-hint", _ABOUT_SAVING, " ", _HOW)
    return fold("As a story file", tag("div.rules-record", about, buttons), key="story")


class StoryBox:
    """A story that is refused stays in the box, even after a reload, and so does a file's."""

    def __init__(self, bench: Workbench, opened: Callable[[str], None]) -> None:
        self._bench, self._opened, self._draft = bench, opened, bench.scope.draft("story")
        self._text = self._draft.get(str) or ""
        self._was_begun, self._boxes = bool(self._text), 0
        self._forget()

    def _forget(self) -> None:
        self._trouble = self._faulty_line = self._twin = ""

    def _hold(self, text: str) -> None:
        self._text = _BOX.edit("", (), text)
        self._draft.set(when(len(text) <= LONGEST_DRAFT, text))

    def enter(self, path: str, entry: Json) -> bool:
        if path == _BOX.name:
            self._hold(str(entry))
            self._twin = ""
        elif path == _FILE:
            self._forget()
            try:
                text = text_in(b64decode(entry["data"]), entry["size"])
            except RulesError as error:
                self._trouble = capitalised(str(error))
            else:
                self._hold(text)
                self._boxes += 1  # the page never refills a box that is being typed in
                self.press(OpenStory())
        return path in (_BOX.name, _FILE)

    def _take(self, command: OpenStory) -> None:
        bench = self._bench
        story = story_from(bench.game, self._text, bench.party.rulings)
        twin = next((each for each in bench.campaign.adventures if each.id == story.id), None)
        if twin and command.twin == "keep":
            story = bench.add(story)
        elif twin == story:
            bench.news = f"You already have “{story.title}”, just as it is there."
        elif twin and command.twin == "ask":
            self._twin = twin.title
            return
        else:
            bench.campaigns.change(lambda now: now.keeping(story), f"Opening “{story.title}”")
            bench.news = when(twin, "It is replaced. Undo brings the old one back.")
        self._hold("")
        self._opened(story.id)

    def press(self, command: OpenStory) -> None:
        self._forget()
        try:
            if not self._text.strip():
                raise RulesError(
                    "the box", "is empty. Paste a story, or choose a file with one in."
                )
            self._take(command)
        except RulesError as error:
            self._trouble = capitalised(str(error))
            if number := line_of(error):
                self._faulty_line = lines_of(self._text)[number - 1].strip()[:_LONGEST_QUOTE]

    def _question(self) -> Html:
        asked = f"You already have “{self._twin}”, and this story differs. Which will you keep?"
        both, new = OpenStory("keep"), OpenStory("replace")
        return sentence(asked, "rules-question") + actions(
            button(both, "Keep both", style="rules-primary"), button(new, "Replace mine")
        )

    def html(self) -> Html:
        box = _BOX.html(self._bench.scope, self._text, {})
        inside = join(
            tag("div.rules-story-box", box, data_key=f"box-{self._boxes}"),
            alert(self._trouble),
            when(self._faulty_line, tag("p.rules-faulty-line", self._faulty_line)),
            self._question() if self._twin else actions(button(OpenStory(), "Open the story")),
            file_box(_FILE, "Or choose a story file", LARGEST_FILE),
            tag("p.rules-hint", _HOW),
        )
        inside = tag("div.rules-record", inside)
        return fold("Open a story file", inside, key="story", is_open=self._was_begun)
