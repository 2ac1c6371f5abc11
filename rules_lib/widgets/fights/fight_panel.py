"""The panel that plays a fight of any game, for people or the computer, with undo and a log."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any, ClassVar, Generic, get_type_hints

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.views import View
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.typed import typed_face
from rules_lib.engine.text.words import listed, when
from rules_lib.play.fight import AnyFight, Moment, by_computer
from rules_lib.play.form import Inputs
from rules_lib.play.history import History
from rules_lib.store.fights import board_of, read_position, write_position
from rules_lib.store.records import Writer

from ..kit.controls import Choice, Control, Layout, Text, Toggle, button, fold, laid_out
from ..kit.panel import Panel
from ..kit.sentences import sentence
from .arena import log_html, news_html, side_html

_PLAYERS = ("first_player", "second_player")
_RUN_BY = {"person": "A person", "computer": "The computer"}
TABLE = (
    Choice(_PLAYERS[0], "Who runs the first side?", "person", _RUN_BY),
    Choice(_PLAYERS[1], "Who runs the second side?", "computer", _RUN_BY),
    Toggle("real_dice", "We roll real dice", False),
)
FACE = "face"
_FACE_BUTTONS = 20  # a bigger die's face is typed


class FightPanel(Panel, Generic[AnyFight]):
    """A game supplies `_set_up`, `_make_fight`, and `_layout = (*_set_up, *TABLE)`."""

    _kept = True
    _set_up: ClassVar[Layout]
    _folded_groups: ClassVar[tuple[str, ...]] = ()
    _table_layout: ClassVar[Sequence[Control]] = TABLE  # its last control asks for real dice
    _table_title = "Players and dice"

    def __init__(self, **arguments: Any) -> None:
        self._sides: Inputs | None = None
        self._past = History[tuple[Moment[AnyFight], Inputs]]()
        self._face, self._trouble = "", ""
        self._made_with: object = None
        self._write = Writer()
        super().__init__(**arguments)

    @property
    def fight(self) -> AnyFight:
        """The fight as it stands."""
        return self._now.fight

    @abstractmethod
    def _make_fight(self, **inputs: Any) -> AnyFight:
        """The set-up's inputs, `rulings` and `real_dice` arrive as keyword arguments."""

    def _work_out(self, inputs: Inputs) -> None:
        real, rulings = self._table_layout[-1].name, self._rulings
        sides = {k: v for k, v in inputs.items() if k not in (*_PLAYERS, real)}
        # A ruling can change a fighter's sheet, so a fight that has not begun is made afresh.
        if sides == self._sides and (self.fight.log or rulings == self._made_with):
            fight = self.fight.played_with(rulings=rulings, real_dice=inputs[real])
            self._now: Moment[AnyFight] = replace(self._now, fight=fight)
        else:
            fresh = Moment(self._make_fight(**sides, rulings=rulings, **{real: inputs[real]}))
            self._made_with = rulings
            if self._sides is not None and self.fight.log:
                self._remember()
            self._now, self._sides = fresh, sides

    def _state(self) -> Any:
        return write_position(self.fight.position, self._write) if self.fight.log else None

    @classmethod
    def _read_state(cls, state: Any) -> Any:
        fight = get_type_hints(cls._make_fight)["return"]
        now = read_position(state, board_of(fight), cls._game.rulings)
        return write_position(now, Writer())

    def _resume(self, state: Any) -> None:
        self._sides = None
        self._work_out(self._inputs)
        fight, now = self.fight, self.fight.position
        if state:
            saved = read_position(state, type(now.board), type(now.rulings))
            fight = fight.at(
                replace(saved, later_rulings=now.later_rulings, real_dice=now.real_dice)
            )
        self._past.forget()
        self._now = Moment.taken_up(fight)

    def _remember(self) -> None:
        self._past.remember((self._now, dict(self._sides or {})))

    def _computer(self) -> list[int]:
        return [side for side, name in enumerate(_PLAYERS) if self._inputs[name] == "computer"]

    def _enter(self, path: str, entry: object) -> None:
        if path == FACE:
            self._face = self._face_box().edit("", (), entry)
        else:
            self._trouble = ""
            super()._enter(path, entry)

    def _press(self, action: str) -> None:
        self._trouble = ""
        verb, _, rest = action.partition(" ")
        if verb == "undo" and (earlier := self._past.undo()):
            self._now, self._sides = earlier
            self._form.accept(self._sides)
        elif verb == "again":
            self._remember()
            self._sides = None
            self._work_out(self._inputs)
        elif verb in ("choose", FACE):
            asked, _, key = rest.partition(" ")
            # A double click must not answer the next question too.
            if asked == self._question_id():
                self._choose(key if verb == "choose" else typed_face(key or self._face))

    def _question_id(self) -> str:
        return str(len(self._past))

    def _choose(self, *answers: str | int) -> None:
        if self._form.errors and not self.fight.log:
            self._trouble = "Something in the set-up needs mending first."
            return
        try:
            after = self._now.after(answers, self._computer())
        except RulesError as error:
            self._trouble = f"That {error.field} {error.problem}"
            return
        if not self._now.is_a_setting(answers):
            self._remember()
        self._now, self._face = after, ""

    def _lead(self) -> str:
        fight, view = self.fight, self.fight.view()
        if ending := fight.ending:
            return sentence(ending.text)
        if not fight.log:
            return sentence(self._billing(view))
        period = when(view.round, f"{self._period()} {view.round}. ")
        return sentence(f"{period}{self._question(fight.pending) if fight.pending else ''}")

    def _billing(self, view: View) -> str:
        first, second = (listed([f.name for f in side.fighters]) for side in view.sides)
        return f"{first} against {second}."

    def _period(self) -> str:
        return "Round"

    def _question(self, decision: Decision) -> str:
        return decision.question

    def _controls(self) -> str:
        return ""  # the fight comes first, and its controls follow it

    def _body(self) -> str:
        fight = self.fight
        sides = "".join(side_html(side, n) for n, side in enumerate(fight.view().sides))
        news = news_html(self._now.news)
        news = news and f'<div class="rules-news" data-key="news-{len(self._past)}">{news}</div>'
        buttons = when(self._past, button("undo", "Undo"))
        buttons += when(fight.log, button("again", "Start again"))
        return "\n".join(
            [
                f'<div class="rules-arena">{sides}</div>',
                f'<div data-key="told" aria-live="polite">{news}</div>',
                self._decision(fight.pending) if fight.pending else self._the_end(),
                f'<p class="rules-error" role="alert">{markup(self._trouble)}</p>',
                f'<div class="rules-actions rules-quiet" data-key="again">{buttons}</div>',
            ]
        )

    def _the_end(self) -> str:
        ending = self.fight.ending
        return f'<p class="rules-ending">{markup(ending.text)}</p>' if ending else ""

    def _face_box(self) -> Text:
        return Text(FACE, "What does it show?", "", enter=f"{FACE} {self._question_id()}")

    def _option(self, option: Option, *, primary: bool = False) -> str:
        detail = f" <small>{markup(option.detail)}</small>" if option.detail else ""
        if option.chosen is None:
            look = f'class="rules-button{when(primary, " rules-primary")}"'
        else:
            look = f'class="rules-chip" aria-pressed="{str(option.chosen).lower()}"'
        press = escape(f"choose {self._question_id()} {option.key}")
        return (
            f'<button type="button" {look} data-option="{escape(option.key)}" data-press="{press}">'
            f"<span>{markup(option.label)}</span>{detail}</button>"
        )

    def _faces(self, sides: int) -> str:
        press = f"{FACE} {self._question_id()}"
        if sides > _FACE_BUTTONS:
            return self._face_box().html(self._scope, self._face, {}) + button(
                press, "Use this die"
            )
        faces = "".join(button(f"{press} {face}", str(face)) for face in range(1, sides + 1))
        return f'<div class="rules-faces" role="group" aria-label="Its face">{faces}</div>'

    def _decision(self, decision: Decision) -> str:
        if by_computer(decision, self._computer()):
            choices = self._buttons(decision, [Option(decision.advice, "Let the computer choose")])
        else:
            choices = self._choices(decision, decision.options)
        question = f'<p class="rules-question">{markup(self._question(decision))}</p>'
        return (
            f'<div class="rules-decision" data-key="ask-{self._question_id()}" data-focus>'
            f"{when(self.fight.log, question)}{choices}</div>"
        )

    def _choices(self, decision: Decision, options: Sequence[Option]) -> str:
        faces = self._faces(decision.die) if decision.die else ""
        return faces + self._buttons(decision, options)

    def _buttons(self, decision: Decision, options: Sequence[Option]) -> str:
        groups: dict[str, list[Option]] = {}
        for option in options:
            groups.setdefault(option.group, []).append(option)
        parts, folds = [], []
        for title, members in groups.items():
            primary = None if decision.die or decision.among else decision.advice
            drawn = "\n".join(self._option(each, primary=each.key == primary) for each in members)
            style = "rules-options" if members[0].chosen is None else "rules-row"
            name = escape(title or "Actions")
            row = f'<div class="{style}" role="group" aria-label="{name}">{drawn}</div>'
            label = when(title, f'<span class="rules-label">{markup(title)}</span>')
            if title in self._folded_groups and primary not in [each.key for each in members]:
                folds.append(fold(title, row, key=title))
            else:
                parts.append(f'<div data-key="{escape(title)}">{label}{row}</div>')
        return "".join(parts + folds)

    def _small_print(self) -> str:
        if log := self.fight.log:
            first = fold("The whole log", log_html(log), key="log")
        else:
            sides = f'<div class="rules-record">{laid_out(self._set_up, self._draw)}</div>'
            first = fold("Change the sides", sides, key="set-up")
        table = laid_out(self._table_layout, self._draw)
        return first + fold(self._table_title, table, key="table")
