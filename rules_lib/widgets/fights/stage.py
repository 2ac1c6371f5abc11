"""A fight on show: its fighters, its news and its next choices. The table and chapters share it."""

from collections.abc import Callable, Collection, Sequence
from html import escape
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.typed import typed_face
from rules_lib.engine.text.words import when
from rules_lib.play.fight import Moment, by_computer

from ..kit.buttons import button, fold
from ..kit.controls import Scope, Text
from ..kit.sentences import alert
from .arena import log_html, news_html, side_html

FACE = "face"
_FACE_BUTTONS = 20  # a bigger die's face is typed
_OPEN_LOG, _SHUT_LOG = "open-log", "shut-log"
Answers = Sequence[str | int]


class Showing(NamedTuple):
    """`asked` changes with each question, so that a late press cannot answer the next one."""

    now: Moment[Fight[Any]]
    computer: Collection[int]
    asked: str


class Stage:
    """Options in the `folded` groups are tucked away. `period` is the word for a fight's round."""

    def __init__(
        self,
        showing: Callable[[], Showing],
        panel: Scope,
        *,
        folded: Sequence[str] = (),
        period: Callable[[Any], str] = lambda _fight: "Round",
    ) -> None:
        self._showing, self._scope = showing, panel
        self._folded_groups, self._period = folded, period
        self._face, self.trouble, self._log_is_open = "", "", False

    @property
    def _fight(self) -> Fight[Any]:
        return self._showing().now.fight

    def clear(self) -> None:
        """The question has been answered."""
        self._face = self.trouble = ""

    def cover(self) -> None:
        """Another fight has taken this one's place."""

    def enter(self, path: str, entry: object) -> bool:
        if path == FACE:
            self._face = self._face_box().edit("", (), entry)
        return path == FACE

    def press(self, action: str) -> Answers:
        """What a button answers, which is nothing if it is late or is no answer."""
        verb, _, rest = action.partition(" ")
        asked, _, key = rest.partition(" ")
        self.trouble = ""
        if verb in (_OPEN_LOG, _SHUT_LOG):
            self._log_is_open = verb == _OPEN_LOG
        if verb not in ("choose", FACE) or asked != self._showing().asked:
            return ()
        return [key if verb == "choose" else typed_face(key or self._face)]

    def refuse(self, error: RulesError) -> None:
        self.trouble = f"That {error.field} {error.problem}"

    def headline(self) -> str:
        """For a fight that has begun."""
        fight = self._fight
        if not fight.pending:
            return fight.ending.text if fight.ending else ""
        round = fight.view().round
        return when(round, f"{self._period(fight)} {round}. ") + self._question(fight.pending)

    def html(self, help: tuple[str, str] = ("", "")) -> str:
        """`help` goes before and after a person's choices."""
        now, _, asked = self._showing()
        fight = now.fight
        sides = "".join(side_html(side, n) for n, side in enumerate(fight.view().sides))
        news = news_html(now.news)
        news = news and f'<div class="rules-news" data-key="news-{asked}">{news}</div>'
        return "\n".join(
            [
                f'<div class="rules-arena">{sides}</div>',
                f'<div data-key="told" aria-live="polite">{news}</div>',
                self._decision(fight.pending, help) if fight.pending else self._the_end(),
                alert(self.trouble),
            ]
        )

    def log_fold(self) -> str:
        """It is drawn only while it is open, as a long log would slow every press."""
        log = f'<div data-on-open="{_OPEN_LOG}" data-on-close="{_SHUT_LOG}">'
        log += log_html(self._fight.log) if self._log_is_open else ""
        return fold("The whole log", f"{log}</div>", key="log")

    def _the_end(self) -> str:
        ending = self._fight.ending
        return f'<p class="rules-ending">{markup(ending.text)}</p>' if ending else ""

    def _face_box(self) -> Text:
        return Text(FACE, "What does it show?", "", enter=f"{FACE} {self._showing().asked}")

    def _option(self, option: Option, *, primary: bool = False) -> str:
        detail = f" <small>{markup(option.detail)}</small>" if option.detail else ""
        if option.chosen is None:
            look = f'class="rules-button{when(primary, " rules-primary")}"'
        else:
            look = f'class="rules-chip" aria-pressed="{str(option.chosen).lower()}"'
        press = escape(f"choose {self._showing().asked} {option.key}")
        return (
            f'<button type="button" {look} data-option="{escape(option.key)}" data-press="{press}">'
            f"<span>{markup(option.label)}</span>{detail}</button>"
        )

    def _faces(self, sides: int) -> str:
        press = f"{FACE} {self._showing().asked}"
        if sides > _FACE_BUTTONS:
            return self._face_box().html(self._scope, self._face, {}) + button(
                press, "Use this die"
            )
        faces = "".join(button(f"{press} {face}", str(face)) for face in range(1, sides + 1))
        return f'<div class="rules-faces" role="group" aria-label="Its face">{faces}</div>'

    def _decision(self, decision: Decision, help: tuple[str, str]) -> str:
        if by_computer(decision, self._showing().computer):
            choices = self._buttons(decision, [Option(decision.advice, "Let the computer choose")])
        else:
            choices = self._choices(decision, decision.options).join(help)
        question = f'<p class="rules-question">{markup(self._question(decision))}</p>'
        return (
            f'<div class="rules-decision" data-key="ask-{self._showing().asked}" data-focus>'
            f"{when(self._fight.log, question)}{choices}</div>"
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

    def _question(self, decision: Decision) -> str:
        return decision.question
