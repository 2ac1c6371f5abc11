"""Opening someone's pack: what it holds, what it would change, and whether to take it."""

import base64
from typing import Literal

from rules_lib.engine.parties.members import id_from
from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command
from rules_lib.play.homebrew import Shelf
from rules_lib.play.pack_offers import Offer
from rules_lib.play.receiving import Age
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex.packs import Pack
from rules_lib.store.codes import LONGEST_CODE, code_in, read_code
from rules_lib.store.pack_files import LARGEST_PACK_FILE, handed_pack, read_pack
from rules_lib.store.pack_records import mark_of
from rules_lib.store.packs import beside_its_namesake
from rules_lib.store.records import Json
from rules_lib.store.uploads import check_size

from ..arrivals import ASKING, RISKY
from ..kit.buttons import actions, button, file_box, fold
from ..kit.controls import Paragraphs, Scope, Toggle
from ..kit.sentences import alert, sentence
from .showing import holdings, row

_LINK, _FILE, _RULINGS = "pack-link", "pack-file", "their-rulings"
_BOX = Paragraphs(_LINK, "Paste a link that someone sent you", "", longest=2 * LONGEST_CODE)
_MOST_UNFOLDED = 6
_OF_A_PACK = {
    Age.NEW: "Add the pack {name}?",
    # Two people may each have made a pack of that name.
    Age.FORKED: (
        "This copy of {name} is different from yours. If you use it, your changes are lost."
    ),
}
_SAFE = "Your Pokémon, saved fights and links stay as they are, because they have their own copies."


class AnswerPack(Command):
    """`asked` stands for what was on show."""

    answer: Literal["take", "both", "leave"]
    asked: str


def _list(title: str, lines: list[object]) -> Html:
    return when(
        lines, tag("div", tag("p.rules-label", title), tag("ul", (tag("li", e) for e in lines)))
    )


class Arrival:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._shelf = workspace, Shelf(workspace.storage)
        self.pack: Pack | None = None
        self._typed = self._trouble = ""
        self._with_rulings = True

    def offer(self, pack: Pack | None) -> None:
        self.pack, self._typed, self._trouble, self._with_rulings = pack, "", "", True

    def _offer(self, pack: Pack) -> Offer:
        packs = [each for each in in_use() if not each.is_a_copy]
        return Offer(pack, packs, self._workspace.storage)

    @staticmethod
    def _question(offer: Offer) -> str:
        return id_from(mark_of(offer.pack), offer.mine and mark_of(offer.mine), offer.rulings)

    def enter(self, path: str, entry: Json) -> None:
        if path == _RULINGS:
            self._with_rulings = entry is True
        if path not in (_LINK, _FILE):
            return
        self.offer(None)
        try:
            if path == _FILE:
                check_size(entry["size"], LARGEST_PACK_FILE)
                self.offer(read_pack(base64.b64decode(entry["data"])))
            elif str(entry).strip():
                self.offer(handed_pack(read_code(code_in(str(entry)))))
        except RulesError as error:
            source = "file" if path == _FILE else "link"
            self._typed = when(path == _LINK, _BOX.edit("", (), str(entry)))
            self._trouble = f"That {source} could not be opened: {str(error).rstrip('.')}."

    def answer(self, command: AnswerPack) -> Pack | None:
        """Gives the pack, if it was taken."""
        if not (pack := self.pack) or command.answer == "leave":
            self.offer(None)
            return None
        if command.asked != self._question(offer := self._offer(pack)):
            raise RulesError("something", "has just changed in another tab, so look again.")
        if command.answer == "both":
            offer = self._offer(pack := beside_its_namesake(pack))
        changes = offer.taking(rulings=self._with_rulings or offer.age is Age.SAME)
        self._shelf.change(changes, f"Bringing in “{pack.name}”")
        self.offer(None)
        return pack

    def lead(self, pack: Pack) -> Html:
        age = self._offer(pack).age
        question = _OF_A_PACK.get(age, ASKING[age][0]).format(name=f"“{pack.name}”")
        holds = f"It holds {holdings(pack)}. Nothing changes until you say so."
        return tag("p.rules-answer", question) + tag("p.rules-detail", holds)

    def html(self, pack: Pack, scope: Scope) -> Html:
        offer = self._offer(pack)
        (_, take, leave), asked = ASKING[offer.age], self._question(offer)
        is_risky = offer.age in RISKY
        rulings = [
            join(e.label, " ", tag("b", e.then), f" (You have: {e.now})") for e in offer.rulings
        ]
        box = Toggle(_RULINGS, "Play by these rulings too", True)
        choice = when(rulings and take, box.html(scope, self._with_rulings, {}))
        take = take or when(rulings, "Play by its rulings")
        buttons = actions(
            when(
                take,
                button(AnswerPack("take", asked), take, style=when(not is_risky, "rules-primary")),
            ),
            when(is_risky, button(AnswerPack("both", asked), "Keep both")),
            button(AnswerPack("leave", asked), leave),
        )
        things = tag("div.rules-list", (row(each, self._workspace) for each in pack.things))
        is_long = len(pack.things) > _MOST_UNFOLDED
        return tag(
            "div.rules-arrival",
            fold("Everything in it", things, key="holds") if is_long else things,
            tag(
                "div.rules-asks",
                _list("What would change", list(offer.changes())),
                _list("Rulings that would change", list(rulings)),
                choice,
                sentence(when(offer.mine and offer.age is not Age.SAME, _SAFE), "rules-hint"),
                buttons,
            ),
            data_key="arrival",
            data_show=True,
        )

    def fold(self, scope: Scope) -> Html:
        boxes = _BOX.html(scope, self._typed, {}), file_box(_FILE, "Or its file", LARGEST_PACK_FILE)
        return fold(
            "Open a pack", tag("div.rules-receiver", boxes, alert(self._trouble)), key="open"
        )
