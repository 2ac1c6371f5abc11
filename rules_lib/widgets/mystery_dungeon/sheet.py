"""Making an explorer, and the sheet that comes of it."""

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import listed
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.rules.moves import UNDECIDED, damage_text
from rules_lib.mystery_dungeon.sheets.records import move_from

from ..kit.builder import Builder
from ..kit.panel import Panel
from ..kit.sentences import sentence
from . import roles
from .cards import card, could_know
from .parts import FORMULAS, GAME, MOVE, ExplorerSheet


class BuilderPanel(Builder[Explorer]):
    """An explorer, made in the author's steps."""

    _game, _slug, _title = GAME, "builder", "Make an explorer"
    _switches = ("power_gaps", *FORMULAS)
    _record = ExplorerSheet("explorer", "Start from", "Puddle", is_open=True)
    _layout = (_record,)

    @property
    def explorer(self) -> Explorer:
        return self._sheet

    def _lead(self) -> Html:
        explorer = self._sheet
        state = "has a few things to check" if explorer.warnings else "is ready to explore"
        could = could_know(explorer.learnable)
        return sentence(
            f"{explorer.called} has {explorer.stats['hp']} HP, and {state}."
        ) + sentence(f"At level {explorer.level} it could know {could}", "rules-detail")

    def _card(self) -> Html:
        return card(self._sheet)


class MovePanel(Panel):
    """Any move from the video games, in this game's terms."""

    _game, _slug, _title = GAME, "move", "Convert a move"
    _roles = roles.KNOWN_MOVE
    _switches = ("power_gaps",)
    _layout = MOVE

    def _work_out(self, inputs: Parts) -> None:
        self._move = move_from(inputs, self._rulings)

    def _lead(self) -> Html:
        move = self._move
        does = damage_text(move)
        does = f"{does} damage" if does[0].isdigit() else does.lower()
        whose = "Effects" if self._inputs["effects"] else "We suggest"
        effects = (
            f"{whose}: {listed(move.effects)}."
            if move.effects
            else "The DM says what else it does."
        )
        if move.is_undecided:
            effects = f"It has no effect in this book, so {UNDECIDED}."
        elif move.explained:
            effects += f" That means {move.explained}."
        kind = f"{move.category} {(move.type or '').title()}"
        return sentence(f"{move.name} is a {kind} move that does {does}.") + sentence(
            effects, "rules-detail"
        )
