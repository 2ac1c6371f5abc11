"""The panel that plays a fight of any game, for people or the computer, with undo and a log."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from html import escape
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, get_args, get_type_hints

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.views import View
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import listed, when
from rules_lib.store.fights import read_position, write_position
from rules_lib.store.records import Writer

from ..kit.controls import Choice, Control, Layout, Text, Toggle, button, fold, laid_out, typed_face
from ..kit.panel import Panel, sentence
from .arena import log_html, news_html, side_html

_Fight = TypeVar("_Fight", bound=Fight[Any])
_PLAYERS = ("first_player", "second_player")
_RUN_BY = {"person": "A person", "computer": "The computer"}
TABLE = (
    Choice(_PLAYERS[0], "Who runs the first side?", "person", _RUN_BY),
    Choice(_PLAYERS[1], "Who runs the second side?", "computer", _RUN_BY),
    Toggle("real_dice", "We roll real dice", False),
)
FACE = "face"
_FACE_BUTTONS = 20  # a bigger die's face is typed
_RECENT, _RECAP = 24, 3


class _Moment(NamedTuple):
    fight: Any
    news_from: int = 0  # the first entry of the log that is news


class FightPanel(Panel, Generic[_Fight]):
    """A game supplies `_set_up`, `_make_fight`, and `_layout = (*_set_up, *TABLE)`."""

    _kept = True
    _set_up: ClassVar[Layout]
    _folded_groups: ClassVar[tuple[str, ...]] = ()
    _table_layout: ClassVar[Sequence[Control]] = TABLE  # its last control asks for real dice
    _table_title = "Players and dice"

    def __init__(self, **arguments: Any) -> None:
        self._sides: dict[str, Any] | None = None
        self._past: list[tuple[_Moment, dict[str, Any]]] = []
        self._face, self._trouble = "", ""
        self._made_with: object = None
        self._write = Writer()
        super().__init__(**arguments)

    @property
    def fight(self) -> _Fight:
        """The fight as it stands."""
        fight: _Fight = self._now.fight
        return fight

    @abstractmethod
    def _make_fight(self, **inputs: Any) -> _Fight:
        """The set-up's inputs, `rulings` and `real_dice` arrive as keyword arguments."""

    def _work_out(self, inputs: dict[str, Any]) -> None:
        real, rulings = self._table_layout[-1].name, self._rulings
        sides = {k: v for k, v in inputs.items() if k not in (*_PLAYERS, real)}
        # A ruling can change a fighter's sheet, so a fight that has not begun is made afresh.
        if sides == self._sides and (self.fight.log or rulings == self._made_with):
            fight = self.fight.played_with(rulings=rulings, real_dice=inputs[real])
            self._now: _Moment = self._now._replace(fight=fight)
        else:
            fresh = _Moment(self._make_fight(**sides, rulings=rulings, **{real: inputs[real]}))
            self._made_with = rulings
            if self._sides is not None and self.fight.log:
                self._remember()
            self._now, self._sides = fresh, sides

    def _state(self) -> Any:
        return write_position(self.fight.position, self._write) if self.fight.log else None

    @classmethod
    def _read_state(cls, state: Any) -> Any:
        fight = get_type_hints(cls._make_fight)["return"]
        now = read_position(state, get_args(fight.__orig_bases__[0])[0], cls._game.rulings)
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
        self._past, self._now = [], _Moment(fight, max(0, len(fight.log) - _RECAP))

    def _remember(self) -> None:
        self._past.append((self._now, dict(self._sides or {})))

    def _by_computer(self, decision: Decision | None) -> bool:
        side = decision.side if decision else None
        return side is not None and self._inputs[_PLAYERS[side]] == "computer"

    def _enter(self, path: str, entry: object) -> None:
        if path == FACE:
            self._face = self._face_box().edit("", (), entry)
        else:
            self._trouble = ""
            super()._enter(path, entry)

    def _press(self, action: str) -> None:
        self._trouble = ""
        verb, _, rest = action.partition(" ")
        if verb == "undo" and self._past:
            self._now, self._sides = self._past.pop()
            self._accept(self._sides)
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

    def _choose(self, *answers: Any) -> None:
        before = self.fight
        if self._errors and not before.log:
            self._trouble = "Something in the set-up needs mending first."
            return
        try:
            fight = reduce(Fight.choose, answers, before)
        except RulesError as error:
            self._trouble = f"That {error.field} {error.problem}"
            return
        self._face = ""
        options = before.pending.options if before.pending else ()
        if any(each.key in answers and each.chosen is not None for each in options):
            self._now = self._now._replace(fight=fight)  # a setting is no move to undo
            return
        # With nobody playing, the fight goes one move at a time, to be watched.
        watched = all(self._inputs[player] == "computer" for player in _PLAYERS)
        while fight.pending and self._by_computer(fight.pending) and not watched:
            fight = fight.choose(fight.pending.advice)
        self._remember()
        self._now = _Moment(fight, len(before.position.log))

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

    def _form(self) -> str:
        return ""  # the fight comes first, and its controls follow it

    def _body(self) -> str:
        fight = self.fight
        sides = "".join(side_html(side, n) for n, side in enumerate(fight.view().sides))
        news = news_html(fight.log[self._now.news_from :][-_RECENT:])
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
            return self._face_box().html(self._id, self._face, {}) + button(press, "Use this die")
        faces = "".join(button(f"{press} {face}", str(face)) for face in range(1, sides + 1))
        return f'<div class="rules-faces" role="group" aria-label="Its face">{faces}</div>'

    def _decision(self, decision: Decision) -> str:
        if self._by_computer(decision):
            choices = self._buttons(decision, [Option(decision.advice, "Let the computer choose")])
        else:
            choices = self._choices(decision, decision.options)
        question = f'<p class="rules-question">{markup(self._question(decision))}</p>'
        return (
            f'<div class="rules-decision" data-key="ask-{self._question_id()}" data-focus>'
            f"{question * bool(self.fight.log)}{choices}</div>"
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
