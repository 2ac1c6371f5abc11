"""A fight on show: its fighters, its news and its next choices. The table and chapters share it."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.fights.tricks import matches
from rules_lib.engine.fights.views import Ending, View
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Attributes, Html, join, stack, tag
from rules_lib.engine.text.typed import typed_face
from rules_lib.engine.text.words import capitalised, when
from rules_lib.games import Game
from rules_lib.play.asking import Question, question_for
from rules_lib.play.chances import Chances
from rules_lib.play.coach import Pupil, Reviewing
from rules_lib.play.commands import FACE_BOX, Choose, Command, Reply, Unfold
from rules_lib.play.fight import Offer, by_computer, news_in
from rules_lib.play.job import Job
from rules_lib.play.places import place_of
from rules_lib.play.viewers import offers_for
from rules_lib.pokedex.moves import listed_move
from rules_lib.store.campaign import FightScene
from rules_lib.store.keys import WIN_BAR
from rules_lib.store.storage import Storage, StorageError

from ..kit.buttons import button, fold, while_open
from ..kit.controls import Scope, Text
from ..kit.exact_figures import ExactFigures, ShowFigures
from ..kit.looks import fighter_look
from ..kit.sentences import alert, announced
from ..kit.tokens import Look, icon, item_icon, type_token
from .arena import Staging, arena_html, figures_html, order_html, side_html
from .banner import end_banner, turn_banner, whose_turn
from .chat import chat_html
from .coach import Coach, Watched
from .face_down import ChooseEarly, face_down_html
from .news import NEWS, changes_in, log_html, news_html
from .terms import Terms
from .win_bar import ToggleOdds, win_bar

_FACE_BUTTONS = 20  # a bigger die's face is typed
_ROOM_FOR = 4  # options in a group, before it is tucked away
_OFFERS_ON_SHOW = 2
_LOG, _CHAT = "log", "chat"
_Part = TypeVar("_Part")
Answers = Sequence[str | int]


class GiveFace(Reply):
    """What a real die, coin or card shows. With no `face`, it is the one that was typed."""

    face: str = ""


def _aimed_at(option: Option) -> str:
    """The fighter that an option only aims at. Its token is then the button."""
    verb, _, target = option.key.partition(" ")
    return when(verb == "target" and option.chosen is not None, target)


def _is_typed(decision: Decision | None) -> bool:
    return bool(decision and (decision.deal or (decision.die or 0) > _FACE_BUTTONS))


def _picture(option: Option) -> Html:
    verb, move = option.key.partition(" ")[0], option.label.removeprefix("Counter with ")
    if (
        option.like
        or verb in ("throw", "antidote", "potion", "hold", "stow")
        or option.group == "Bag"
    ):
        return when(
            not option.cards, tag("span.rules-disc", item_icon(option.like or option.label))
        )
    if (listed := listed_move(move)) and listed.type:
        return type_token(listed.type)
    return when(verb in ("attack", "split", "move"), tag("span.rules-disc", icon("punch-blast")))


class Showing(NamedTuple):
    """`asked` changes with each question, so that a late press cannot answer the next one."""

    now: FightScene
    asked: str
    looks: Callable[[], Mapping[str, Look]]  # by name, for those whose name does not say
    skill: Skill = Skill.NEWCOMER  # whose chance to win is shown
    players: Mapping[str, str] = MappingProxyType({})  # by fighter, when there are several
    odds_style: OddsStyle = OddsStyle.WORDS
    game: Game | None = None  # whose drills the coach may set
    party: Party[Any] | None = None  # which says who plays whom
    question: Question | None = None  # its viewer's, at a table where choices may be held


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
        self._real_showing, self._scope, self._storage = showing, panel, storage
        self._coach = Coach(self._watched, panel.viewer, storage, panel.shared(Reviewing))
        self._chances: Chances = panel.shared(Chances)
        self._exact = ExactFigures(lambda: showing().odds_style, ShowFigures)
        self._folded_groups, self._period = folded, period
        self._face = self.trouble = ""
        self.ahead = ""  # the fighter that the game master is choosing for early
        self._is_open, self._unfolded = {_LOG: False, _CHAT: False}, ""

    def _watched(self) -> Watched:
        real = self._real_showing()
        pupil = Pupil(real.skill, lambda option: not matches(real.now.hidden, [option.key]))
        question = self._question_in(real)
        return Watched(
            real.now, real.asked, pupil, real.odds_style, real.game, real.party, question
        )

    def _question_in(self, showing: Showing) -> Question:
        return showing.question or question_for(self._scope.viewer, showing.party, showing.now)

    def _showing(self) -> Showing:
        """The fight itself, unless one of its turns is being tried again."""
        real = self._real_showing()
        retry = self._coach.retry_in(real.now)
        return real._replace(now=retry[0], asked=retry[1], question=None) if retry else real

    @property
    def _fight(self) -> Fight[Any, Switches]:
        return self._showing().now.fight

    @property
    def _pending(self) -> Decision | None:
        """As far as this viewer may see it."""
        return self._coach.pointing(self._asking.decision)

    @property
    def _asking(self) -> Question:
        return self._question_in(self._showing())

    @property
    def asked(self) -> str:
        """What a reply must give, to be taken."""
        return self._showing().asked

    @property
    def waits_for_viewer(self) -> bool:
        """Any player may type a real die, but it is called for from the one whose turn it is."""
        real = self._real_showing()
        question, stakes = self._question_in(real), real.now.fight.position.stakes
        if not (question.is_theirs and question.decision and question.decision.side is None):
            return question.is_theirs
        acting = stakes and stakes.cast.get(whose_turn(real.now.fight.view(), question.decision))
        return not acting or acting.id in self._scope.viewer.team_in(real.party)

    @property
    def _on_offer(self) -> dict[str, Offer]:
        showing = self._showing()
        return offers_for(self._scope.viewer, showing.party, showing.now)

    @property
    def _has_odds(self) -> bool:
        can_tell = self._fight.IS_A_CONTEST and not self._fight.missing_house_rules
        return can_tell and self._showing().odds_style is not OddsStyle.NONE

    def catch_up(self) -> None:
        """Call it before drawing."""
        if not (self.ahead and (turn := self._asking.turn) and turn.decision.fighter == self.ahead):
            self.ahead = ""
        self._coach.catch_up()
        if self._has_odds and not (self._storage.get(WIN_BAR) or self._coach.is_retrying):
            self._chances.follow(self._fight, self._showing().skill)

    @property
    def job(self) -> Job[Any] | None:
        """The work behind the chance to win, and the coach's."""
        return self._coach.job(self._chances.job)

    def clear(self) -> None:
        """The question has been answered."""
        self._face = self.trouble = ""

    def cover(self) -> None:
        """The fight has gone back, or another has taken its place."""

    def enter(self, path: str, entry: object) -> bool:
        if path == FACE_BOX:
            self._face = self._face_box().edit("", (), entry)
        return path == FACE_BOX

    def press(self, command: Command) -> Answers:
        """What a button answers, which is nothing if it is late or is no answer."""
        self.trouble = ""
        self._coach.press(command)
        match command:
            case Unfold(name, is_open) if name in self._is_open:
                self._is_open[name] = is_open
            case Unfold(name, is_open) if name.startswith(NEWS):
                self._unfolded = when(is_open, name)
            case ChooseEarly(fighter):
                self.ahead = fighter
            case ShowFigures(shown):
                self._exact.shown = shown
            case ToggleOdds():
                with suppress(StorageError):
                    self._storage.set(WIN_BAR, None if self._storage.get(WIN_BAR) else "hidden")
            case Choose(asked, key) if asked == self._showing().asked:
                if not self._coach.is_retrying:
                    return [key]
                self._coach.answer(key)
            case GiveFace(asked, face) if asked == self._real_showing().asked:
                return [typed_face(face or self._face)]
        return ()

    def refuse(self, error: RulesError) -> None:
        self.trouble = f"That {error.field} {error.problem}"

    def headline(self) -> str:
        """For a fight that has begun."""
        fight = self._fight
        if not (pending := self._pending):
            return fight.ending.text if fight.ending else ""
        round = fight.view().round
        return when(round, f"{self._period(fight)} {round}. ") + self._question(pending)

    def _chance(self) -> Html:
        """Its row is there before its figure is, so that nothing moves when that comes."""
        if self._fight.ending and self._fight.IS_A_CONTEST:
            return self._coach.how_it_went(self._period(self._fight))
        if not self._has_odds or self._coach.is_retrying:
            return Html()
        hidden = bool(self._storage.get(WIN_BAR))
        bar = win_bar(self._chances, hidden=hidden, can_hide=self._scope.viewer.is_game_master)
        return tag("div.rules-odds", bar, data_key="odds")

    def _aims(self, decision: Decision) -> dict[str, Attributes]:
        return {
            target: self._pressing(each.key) | {"aria_pressed": each.chosen}
            for each in decision.options
            if (target := _aimed_at(each))
        }

    def _offer(self, key: str, offer: Offer) -> Html:
        """It names its roll, as the foes may have made several since the reader's last move."""
        earlier, option = offer.fight, self._worded(offer.option)
        words = tag("span", option.label, ": ", earlier.log[-1].title), tag("small", option.detail)
        return tag("button.rules-chip", join(words, by=" "), **self._pressing(key))

    def _offers(self) -> Html:
        offers = self._on_offer
        row = tag("div.rules-offers", starmap(self._offer, reversed(offers.items())))
        if len(offers) > _OFFERS_ON_SHOW:
            return fold(f"{len(offers)} rolls can be made again", row, key="offers")
        return when(offers, row)

    def _once(self, name: str, make: Callable[[], _Part], form: Hashable = None) -> _Part:
        """For all of a table's screens."""
        showing = self._showing()
        return self._scope.alike.part(name, (showing.now, showing.party), make, form)

    @property
    def _view(self) -> View:
        return self._once("view", self._fight.view)

    def _looks(self) -> dict[str, Look]:
        known = self._showing().looks()
        return {
            f.id: fighter_look(f.name, known) for side in self._view.sides for f in side.fighters
        }

    @property
    def _news_form(self) -> tuple[bool, str | None]:
        """Whether it has folds, and which one a player has open."""
        viewer = self._scope.viewer
        return viewer.takes_part, self._unfolded if viewer.player else None

    def _news(self) -> Html:
        now, fight = self._showing().now, self._fight
        pending, (folds, unfolded) = fight.pending, self._news_form
        news = news_html(
            news_in(now),
            fight.ending.text if fight.ending else "",
            Terms(fight) if self._scope.viewer.takes_part else None,
            key=f"{now.news_from}-{len(fight.log)}-{len(fight.position.answers)}",
            since=now.news_from,
            rolling=bool(pending and (pending.die or pending.among or pending.declining)),
            counts_damage=fight.COUNTS_DAMAGE,
            folds=folds,
            unfolded=unfolded,
        )
        return announced("div.rules-between", news)

    def _staging(self, view: View) -> Staging:
        showing, fight, asked = self._showing(), self._fight, self._pending
        return Staging(
            self._once("looks", self._looks),
            changes_in(news_in(showing.now), as_rolled=fight.COUNTS_DAMAGE),
            self._aims(asked) if asked and not by_computer(asked, showing.now.computer) else {},
            showing.players,
            whose_turn(view, self._asking.fight.pending),
        )

    def _arena(self, view: View, staging: Staging) -> Html:
        own = self._news_form, staging.turn, repr(staging.aims)
        return self._once("arena", lambda: self._draw_arena(view, staging), own)

    def _draw_arena(self, view: View, staging: Staging) -> Html:
        fight = self._fight
        period = f"{self._period(fight)} {view.round}" if view.round else "Ready"
        order = order_html(period, replace(view, order=()) if fight.ending else view, staging)
        ours, theirs = (side_html(side, n, staging) for n, side in enumerate(view.sides))
        place = place_of(self._showing().now)
        news = self._once("news", self._news, self._news_form)
        return arena_html(place, "The fighters", order, theirs, news, ours)

    def _banner(self, decision: Decision, view: View, staging: Staging) -> Html:
        now = self._showing().now
        mine = self._asking.is_theirs and not by_computer(decision, now.computer)
        banner = turn_banner(self._question(decision), view, staging, mine=mine)
        return when(now.fight.log or not decision.options, banner)

    def _end_banner(self, ending: Ending) -> Html:
        won = ending.winner == 0 and self._showing().now.computer == (1,)
        return end_banner(ending, won=won and self._fight.IS_A_CONTEST)

    def html(self, *, tip: str = "", onward: str = "") -> Html:
        """`tip` goes after a person's choices, and `onward` after the ending."""
        view, ending = self._view, self._fight.ending
        staging, controls = self._staging(view), Html()
        if asked := self._pending:
            controls = self._banner(asked, view, staging) + self._coach.above_choices()
            controls += self._decision(asked, tip)
            controls += face_down_html(self._asking, named=not self._scope.viewer.is_game_master)
        elif ending:
            end = self._end_banner(ending), onward
            controls = tag("div.rules-end", end, data_key="end", data_focus=True)
        controls += (
            when(not _is_typed(asked), alert(self.trouble)) + self._offers() + self._chance()
        )
        controls += self._coach.busy()
        parts = stack("", self._arena(view, staging), tag("div.rules-controls", controls))
        return tag("div.rules-stage", parts, data_key="stage", data_show=True)

    def without_controls(self) -> Html:
        """The scene, and whose turn it is or how it ended."""
        view, fight = self._view, self._fight
        staging, banner = self._staging(view), Html()
        if asked := self._pending:
            banner = self._banner(asked, view, staging)
        elif fight.ending:
            banner = self._end_banner(fight.ending)
        return tag("div.rules-stage", self._arena(view, staging), banner, data_key="stage")

    def log_fold(self) -> Html:
        """With the fold for a chat. Each is drawn only while open, as a long log is slow."""
        now, log, chat = self._showing().now, Html(), Html()
        if self._is_open[_LOG]:
            log = log_html(now.fight.log, Terms(now.fight))
        if self._is_open[_CHAT]:
            chat = chat_html(now.fight, now.fight.log[now.news_from :])
        log, chat = while_open("div", _LOG, log), while_open("div.rules-for-chat", _CHAT, chat)
        return fold("The whole log", log, key="log") + fold("Copy for chat", chat, key="chat")

    def figures_fold(self) -> Html:
        figures = self._once("figures", lambda: figures_html(self._view))
        return fold("Who rolls what", figures, key="figures")

    def _face_box(self) -> Text:
        return Text(FACE_BOX, "What does it show?", "", enter=GiveFace(self._showing().asked))

    def _typing(self, use: str) -> Html:
        """A refusal stands by the box, where a phone's keyboard does not cover it."""
        box = self._face_box().html(self._scope, self._face, {})
        return box + alert(self.trouble) + button(GiveFace(self._showing().asked), use)

    def _worded(self, option: Option) -> Option:
        return replace(option, detail=capitalised(self._exact.said(option.detail)))

    def _option(self, option: Option, *, primary: bool = False) -> Html:
        detail = " " + tag("small", option.detail) if option.detail else Html()
        look = "rules-button" if option.chosen is None else "rules-chip"
        look += when(primary and option.chosen is None, " rules-primary")
        words, does = tag("span.rules-choice", option.label, detail), self._pressing(option.key)
        return tag(f"button.{look}", _picture(option), words, aria_pressed=option.chosen, **does)

    def _pressing(self, key: str) -> Attributes:
        return {"data_option": key, "data_press": Choose(self._showing().asked, key)}

    def _faces(self, sides: int) -> Html:
        asked = self._showing().asked
        if sides > _FACE_BUTTONS:
            return self._typing("Use this die")
        faces = join(button(GiveFace(asked, face), face) for face in map(str, range(1, sides + 1)))
        return tag("div.rules-faces", faces, role="group", aria_label="Its face")

    def _decision(self, decision: Decision, tip: str) -> Html:
        if by_computer(decision, self._showing().now.computer):
            go_on = Option(self._computers_key(decision), "Let the computer choose")
            choices = self._buttons(replace(decision, advice=go_on.key), [go_on])
        else:
            options = [self._worded(each) for each in decision.options if not _aimed_at(each)]
            choices = self._choices(decision, options) + when(not self._coach.is_retrying, tip)
        key = f"ask-{self._showing().asked}"
        return tag("div.rules-decision", choices, data_key=key, **self._focus(decision))

    def _switch(self, decision: Decision) -> Html:
        offers = self._on_offer.values()
        options = (*decision.options, *(each.option for each in offers))
        hint = self._coach.beside_choices(lambda option: self._option(self._worded(option)))
        details, is_ruled = [each.detail for each in options], bool(self._fight.house_rules)
        return when(decision.options, self._exact.html(details, house_rules=is_ruled) + hint)

    def _choices(self, decision: Decision, options: Sequence[Option]) -> Html:
        faces = self._faces(decision.die) if decision.die else Html()
        return faces + self._buttons(decision, options, self._switch(decision))

    def _first(self, decision: Decision) -> str:
        """A child presses the first button, so that is the one that a newcomer's odds suppose."""
        return when(not decision.declining, decision.plain)

    def _buttons(self, decision: Decision, options: Sequence[Option], more: str = "") -> Html:
        """A big group is tucked away, unless it has the only actions. The advised one stays out."""
        acts = [each for each in options if each.chosen is None]
        # The computer may want to aim first, but the button that stands out must do something.
        advised = decision.advice if decision.advice in (o.key for o in acts) else decision.plain
        primary = None if decision.die or decision.among else advised
        sizes = Counter(each.group for each in options)
        tucked = {g for g, n in sizes.items() if g in self._folded_groups or (g and n > _ROOM_FOR)}
        if acts and not decision.hand and all(each.group for each in acts):
            tucked.discard(next((o for o in acts if o.key == primary), acts[0]).group)
        groups: dict[str, list[Option]] = {}
        first = self._first(decision)
        in_order = iter(sorted(acts, key=lambda each: each.key != first))
        for each in (o if o.chosen is not None else next(in_order) for o in options):
            stands_out = each.key in (primary, first) and each.group in tucked
            groups.setdefault("" if stands_out else each.group, []).append(each)
        parts, folds = [], []
        for title, members in groups.items():
            drawn = stack(self._option(each, primary=each.key == primary) for each in members)
            style = "rules-options" if members[0].chosen is None else "rules-row"
            row = tag(f"div.{style}", drawn, role="group", aria_label=title or "Actions")
            if title in tucked:
                folds.append(fold(title, row, key=title))
            else:
                label = when(title, tag("span.rules-label", title))
                parts.append(tag("div", label, row, data_key=title))
        return join(parts) + when(folds or more, tag("div.rules-more", folds, more))

    def _computers_key(self, decision: Decision) -> str:
        return decision.advice

    def _focus(self, decision: Decision) -> Attributes:
        return {"data_focus": True}

    def _question(self, decision: Decision) -> str:
        return decision.question
