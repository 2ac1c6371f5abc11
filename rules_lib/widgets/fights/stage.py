"""A fight on show: its fighters, its news and its next choices. The table and chapters share it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.fights.views import View
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.typed import typed_face
from rules_lib.engine.text.words import when
from rules_lib.play.chances import Chances
from rules_lib.play.fight import TAKE, Moment, by_computer
from rules_lib.play.job import Job
from rules_lib.pokedex.moves import listed_move
from rules_lib.store.keys import WIN_BAR
from rules_lib.store.storage import Storage, StorageError

from ..kit.buttons import button, fold
from ..kit.controls import Scope, Text
from ..kit.looks import fighter_look
from ..kit.sentences import alert
from ..kit.tokens import Look, item_icon, type_icon
from .arena import Staging, figures_html, side_html
from .chat import chat_html
from .news import changes_in, log_html, news_html
from .terms import Terms
from .win_bar import TOGGLE, win_bar, win_chart

FACE = "face"
_FACE_BUTTONS = 20  # a bigger die's face is typed
_ROOM_FOR = 4  # options in a group, before it is tucked away
_OPEN_LOG, _SHUT_LOG = "open-log", "shut-log"
_OPEN_CHAT, _SHUT_CHAT = "open-chat", "shut-chat"
Answers = Sequence[str | int]


def _aimed_at(option: Option) -> str:
    """The fighter that an option only aims at. Its token is then the button."""
    verb, _, target = option.key.partition(" ")
    return when(verb == "target" and option.chosen is not None, target)


def _picture(option: Option) -> str:
    if (
        option.key.partition(" ")[0] in ("throw", "antidote", "hold", "stow")
        or option.group == "Bag"
    ):
        return when(not option.cards, item_icon(option.label))
    move = listed_move(option.label.removeprefix("Counter with "))
    return type_icon(move.type) if move and move.type else ""


class Showing(NamedTuple):
    """`asked` changes with each question, so that a late press cannot answer the next one."""

    now: Moment[Fight[Any]]
    computer: Collection[int]
    asked: str
    looks: Callable[[], Mapping[str, Look]]  # by name, for those whose name does not say
    skill: Skill = Skill.NEWCOMER  # whose chance to win is shown


class Stage:
    """Options in the `folded` groups are tucked away. `period` is the word for a fight's round."""

    def __init__(
        self,
        showing: Callable[[], Showing],
        panel: Scope,
        storage: Storage,
        *,
        folded: Sequence[str] = (),
        period: Callable[[Any], str] = lambda _fight: "Round",
    ) -> None:
        self._showing, self._scope, self._storage = showing, panel, storage
        self._chances = Chances()
        self._folded_groups, self._period = folded, period
        self._face, self.trouble, self._log_is_open = "", "", False
        self._chat_is_open = False

    @property
    def _fight(self) -> Fight[Any]:
        return self._showing().now.fight

    @property
    def job(self) -> Job[Any] | None:
        """The work behind the chance to win."""
        return self._chances.job

    def clear(self) -> None:
        """The question has been answered."""
        self._face = self.trouble = ""

    def cover(self) -> None:
        """The fight has gone back, or another has taken its place."""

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
        elif verb in (_OPEN_CHAT, _SHUT_CHAT):
            self._chat_is_open = verb == _OPEN_CHAT
        elif verb == TOGGLE:
            with suppress(StorageError):
                self._storage.set(WIN_BAR, None if self._storage.get(WIN_BAR) else "hidden")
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

    def _top(self, view: View) -> str:
        fight, hidden = self._fight, bool(self._storage.get(WIN_BAR))
        period = f"{self._period(fight)} {view.round}" if view.round else "Ready"
        bar = ""
        if fight.IS_A_CONTEST:
            if not hidden:
                self._chances.follow(fight, self._showing().skill)
            bar = when(fight.pending, win_bar(self._chances, hidden=hidden))
        return f'<div class="rules-top"><strong>{period}</strong>{bar}</div>'

    def _aims(self, decision: Decision) -> dict[str, str]:
        return {
            target: f'{self._pressing(each.key)} aria-pressed="{str(each.chosen).lower()}"'
            for each in decision.options
            if (target := _aimed_at(each))
        }

    def _offer(self, place: int) -> str:
        """It names its roll, as the foes may have made several since the reader's last move."""
        earlier, option = self._showing().now.offers[place]
        return (
            f'<button type="button" class="rules-chip" {self._pressing(f"{TAKE} {place}")}>'
            f"<span>{markup(option.label)}: {markup(earlier.log[-1].title)}</span> "
            f"<small>{markup(option.detail)}</small></button>"
        )

    def _news(self) -> str:
        now, fight = self._showing().now, self._fight
        rolling = bool(
            fight.pending and (fight.pending.die or fight.pending.among or fight.pending.declining)
        )
        ending = fight.ending.text if fight.ending else ""
        news = news_html(now.news, ending, Terms(fight), rolling=rolling)
        offers = "".join(map(self._offer, reversed(range(len(now.offers)))))
        offers = when(offers, f'<div class="rules-offers">{offers}</div>')
        key = f"news-{now.news_from}-{len(fight.log)}-{len(fight.position.answers)}"
        box = (
            f'<div class="rules-news" data-key="{key}" role="group" aria-label="What happened" '
            f'tabindex="0"><div>{news}</div></div>'
        )
        return (
            f'<div class="rules-between" data-key="told" aria-live="polite">{when(news, box)}'
            f"{offers}{self._the_end()}</div>"
        )

    def html(self, help: tuple[str, str] = ("", "")) -> str:
        """`help` goes before and after a person's choices."""
        showing, fight = self._showing(), self._fight
        view, known = fight.view(), showing.looks()
        looks = {f.id: fighter_look(f.name, known) for side in view.sides for f in side.fighters}
        asked = fight.pending
        aims = self._aims(asked) if asked and not by_computer(asked, showing.computer) else {}
        staging = Staging(looks, changes_in(showing.now.news, as_rolled=fight.COUNTS_DAMAGE), aims)
        ours, theirs = (side_html(side, n, staging) for n, side in enumerate(view.sides))
        top = self._top(view)
        if fight.pending:
            below = self._decision(fight.pending, help)
        else:
            below = when(not self._storage.get(WIN_BAR), win_chart(self._chances))
        return (
            f'<div class="rules-stage" data-key="stage">\n{top}\n'
            '<div class="rules-arena" role="group" aria-label="The fighters">'
            f"{theirs}\n{self._news()}\n{ours}</div>\n"
            f"{alert(self.trouble)}{below}</div>"
        )

    def log_fold(self) -> str:
        """With the fold for a chat. Each is drawn only while open, as a long log is slow."""
        log = f'<div data-on-open="{_OPEN_LOG}" data-on-close="{_SHUT_LOG}">'
        log += log_html(self._fight.log, Terms(self._fight)) if self._log_is_open else ""
        chat = f'<div class="rules-for-chat" data-on-open="{_OPEN_CHAT}" '
        chat += f'data-on-close="{_SHUT_CHAT}">'
        if self._chat_is_open:
            now = self._showing().now
            chat += chat_html(now.fight, now.fight.log[now.news_from :])
        return fold("The whole log", f"{log}</div>", key="log") + fold(
            "Copy for chat", f"{chat}</div>", key="chat"
        )

    def figures_fold(self) -> str:
        return fold("Who rolls what", figures_html(self._fight.view()), key="figures")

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
        return (
            f'<button type="button" {look} {self._pressing(option.key)}>'
            f"<span>{_picture(option)}{markup(option.label)}</span>{detail}</button>"
        )

    def _pressing(self, key: str) -> str:
        press = escape(f"choose {self._showing().asked} {key}")
        return f'data-option="{escape(key)}" data-press="{press}"'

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
            go_on = Option(self._computers_key(decision), "Let the computer choose")
            choices = self._buttons(replace(decision, advice=go_on.key), [go_on])
        else:
            choices = self._choices(
                decision, [o for o in decision.options if not _aimed_at(o)]
            ).join(help)
        question = f'<p class="rules-question">{markup(self._question(decision))}</p>'
        return (
            f'<div class="rules-decision" data-key="ask-{self._showing().asked}" '
            f"{self._focus(decision)}>"
            f"{when(self._fight.log, question)}{choices}</div>"
        )

    def _choices(self, decision: Decision, options: Sequence[Option]) -> str:
        faces = self._faces(decision.die) if decision.die else ""
        return faces + self._buttons(decision, options)

    def _buttons(self, decision: Decision, options: Sequence[Option]) -> str:
        """A group is tucked away unless it holds the advised action, or the only ones."""
        groups: dict[str, list[Option]] = {}
        for option in options:
            groups.setdefault(option.group, []).append(option)
        acts = [each for each in options if each.chosen is None]
        # The computer may want to aim first, but the button that stands out must do something.
        advised = decision.advice if decision.advice in (o.key for o in acts) else decision.plain
        primary = None if decision.die or decision.among else advised
        on_show = {each.group for each in acts if each.key == primary or not each.group}
        if not on_show and not decision.hand:
            on_show = {each.group for each in acts[:1]}
        parts, folds = [], []
        for title, members in groups.items():
            drawn = "\n".join(self._option(each, primary=each.key == primary) for each in members)
            style = "rules-options" if members[0].chosen is None else "rules-row"
            name = escape(title or "Actions")
            row = f'<div class="{style}" role="group" aria-label="{name}">{drawn}</div>'
            label = when(title, f'<span class="rules-label">{markup(title)}</span>')
            crowded = title in self._folded_groups or (title and len(members) > _ROOM_FOR)
            if crowded and title not in on_show:
                folds.append(fold(title, row, key=title))
            else:
                parts.append(f'<div data-key="{escape(title)}">{label}{row}</div>')
        return "".join(parts) + when(folds, f'<div class="rules-more">{"".join(folds)}</div>')

    def _computers_key(self, decision: Decision) -> str:
        return decision.advice

    def _focus(self, decision: Decision) -> str:
        return "data-focus"

    def _question(self, decision: Decision) -> str:
        return decision.question
