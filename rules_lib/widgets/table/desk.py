"""A row of activities, one of them open: its controls, its deeds, and what the last one did."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.members import id_from
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.result import Result, result_html
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.activities import Deed, DiceWantedError, Roller
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import PLAYERS_DESKS, Command, ForMember, too_late
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.scenes import begun
from rules_lib.play.votes import moved_on, place_id, voted
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button, fold, tab_panel, tab_row
from ..kit.controls import LONGEST_ENTRY, Scope, Text, laid_out
from ..kit.exact_figures import ExactFigures
from ..kit.real_dice import dice_to_roll, props_of, typed_faces
from ..kit.sentences import announced, sentence
from ..kit.share import chat_row, roll_text
from ..kit.tokens import icon
from .deeds import deeds_html
from .host import Activity
from .questions import Questions
from .votes import HOW_TO_VOTE, Votes

_Faces = list[int | str]
_MOST_ROLLS, _MOST_LINES = 6, 6  # on show. More would push the next choice out of view
_PATIENCE = 3  # seconds. A page takes a Python that is silent for ten to be stuck
_NOT_NOW = "There is nothing for you to do here just now."
_NOTHING = Activity("", lambda _asked: ())


class AtDesk(ForMember):
    desk: str

    def is_allowed(self, campaign: Campaign | None) -> bool:
        """The desk then offers a player only what is theirs."""
        if self.member or self.desk not in PLAYERS_DESKS:
            return super().is_allowed(campaign)
        return bool(campaign and self.viewer.team_in(campaign.party))


class OpenActivity(AtDesk):
    title: str


class DoDeed(AtDesk):
    key: str

    def is_allowed(self, campaign: Campaign | None) -> bool:
        return False


class DoOwnDeed(AtDesk):
    """A player's may arrive late. It was drawn `after` so many deeds, for what was `seen`."""

    seen: str
    after: int
    key: str


class GiveDice(AtDesk):
    """The real ones that were `typed`, or else the book's."""

    typed: bool


class CloseTray(AtDesk):
    pass


class ShowDeedFigures(AtDesk):
    shown: bool


def _after(campaign: Campaign, outcome: object) -> Campaign:
    if isinstance(outcome, Party):
        return replace(campaign, party=outcome)
    if isinstance(outcome, Fight):
        return begun(campaign, outcome)
    return outcome if isinstance(outcome, Campaign) else campaign


class Desk:
    """`offer` is asked afresh for each deed, so that none works on an old party.

    If it `tells_first`, what a deed did comes before the next deeds, and does not float over them.
    A player is offered only the activities and the deeds that are shared with them.
    """

    def __init__(
        self,
        name: str,
        offer: Callable[[Campaign], Iterable[Activity]],
        campaigns: Campaigns,
        panel: Scope,
        *,
        tells_first: bool = False,
        member: str = "",
    ) -> None:
        self._name, self._offer, self._campaigns, self._scope = name, offer, campaigns, panel
        self._whose, self._viewer = (member, name), panel.viewer
        self._seen = ""  # by the player whose deed is under way
        self.has_deeds = self.is_waited_for = False  # as it was last got ready
        self._open, self._asked = "", dict[str, Questions]()
        self._tries, self._tells_first = 0, tells_first
        self._exact = ExactFigures(self._odds_style, partial(ShowDeedFigures, *self._whose))
        self.clear()

    def _odds_style(self) -> OddsStyle:
        return campaign.odds_style if (campaign := self._campaigns.current) else OddsStyle.WORDS

    def clear(self) -> None:
        """Forget what the last deed did."""
        self._news: list[str] = []
        self._rolls: list[Result[object]] = []
        self._trouble = self._typed = self._deed = ""
        self._queued: tuple[str, Job[object]] | None = None  # a deed, and the work that it needs
        # A deed that waits for real dice: its key, the faces so far, and the rule that needs more
        self._waiting: tuple[str, list[_Faces | None], Rule[Any]] | None = None

    def _opened(self, campaign: Campaign) -> tuple[list[Activity], Activity, Questions]:
        everything = list(self._offer(campaign))
        if not self._viewer.is_game_master:
            everything = [each.for_player(self._viewer.player) for each in everything if each.share]
        everything = everything or [_NOTHING]
        activity = next((each for each in everything if each.title == self._open), everything[0])
        questions = self._asked.setdefault(activity.title, Questions(self._name))
        questions.ask(activity.asks)
        return everything, activity, questions

    def turn_to(self, title: str) -> None:
        self._open = title

    def bookmark(self) -> Inputs:
        # Until a tab is pressed, the one on show is the only one that has been asked.
        questions = self._asked.get(self._open) or next(reversed(self._asked.values()), None)
        return {"open": self._open, "answers": questions.bookmark() if questions else {}}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._open = bookmark["open"]
        if bookmark["answers"]:
            self._opened(campaign)[2].return_to(bookmark["answers"])

    def _faces_box(self, rule: Rule[Any]) -> Text:
        question = f"What did you {props_of(rule).verb.lower()}?"
        enter = GiveDice(*self._whose, typed=True)
        return Text(f"{self._name}-faces", question, "", enter=enter, hint=dice_to_roll(rule))

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        if path == f"{self._name}-faces":
            self._typed = str(entry)[:LONGEST_ENTRY]
            return True
        if not path.startswith(f"{self._name}."):
            return False
        self._trouble = ""
        return self._opened(campaign)[2].enter(path, entry)

    def press(self, command: Command) -> bool:
        if not (isinstance(command, AtDesk) and (command.member, command.desk) == self._whose):
            return False
        if isinstance(command, ShowDeedFigures):
            self._exact.shown = command.shown
            return True
        if isinstance(command, GiveDice) and self._waiting:
            key, faces, rule = self._waiting
            if not self._viewer.is_game_master:
                self._as_it_was(key, self._seen)
            try:
                self._do(key, [*faces, typed_faces(self._typed, rule) if command.typed else None])
            except RulesError as error:
                self._trouble = f"That {error}"
            return True
        if isinstance(command, GiveDice) and not self._viewer.is_game_master:
            raise too_late()
        if isinstance(command, DoOwnDeed):
            self._do_own(command)
            return True
        self.clear()
        if isinstance(command, OpenActivity):
            self._open = command.title
        elif isinstance(command, DoDeed):
            self._do(command.key, [])
        return True

    def _in_sight(self, campaign: Campaign, activity: Activity) -> str:
        """What a player's deed was meant for: a sheet, or else the place that the party is in."""
        if member := self._whose[0]:
            return id_from(activity.title, campaign.party.member(member).sheet)
        return id_from(activity.title, place_id(campaign, self._campaigns.aside))

    def _as_it_was(self, key: str, seen: str) -> tuple[Campaign, Deed]:
        """Raises RulesError unless that deed is still on offer, and for the same thing."""
        if campaign := self._campaigns.current:
            _, activity, questions = self._opened(campaign)
            is_the_same = seen == self._in_sight(campaign, activity)
            for each in activity.deeds(questions.answers) if is_the_same else ():
                if each.key == key:
                    return campaign, each
        raise too_late()

    def _do_own(self, command: DoOwnDeed) -> None:
        campaigns, (campaign, deed) = self._campaigns, self._as_it_was(command.key, command.seen)
        if deed.is_a_way:
            campaigns.set_aside(voted(campaign, campaigns.aside, self._viewer.player, deed.key))
            return
        if command.after < self._tries:
            raise RulesError("that", "was a second tap, so it was done only once.")
        self.clear()
        self._seen = command.seen
        self._do(command.key, [])

    def catch_up(self) -> None:
        if self._queued and self._queued[1].done:
            key, self._queued = self._queued[0], None
            self._do(key, [])

    def get_ready(self, campaign: Campaign) -> None:
        """Before it is drawn, its controls, its deeds and any long work follow the campaign."""
        _, activity, questions = self._on_show = self._opened(campaign)
        self.has_deeds = self.is_waited_for = False
        try:
            activity.get_ready(questions.answers)
            self._deeds = self._drawn(campaign, activity, list(activity.deeds(questions.answers)))
        except RulesError as error:
            self._deeds = sentence(capitalised(str(error)), "rules-hint")

    def _drawn(self, campaign: Campaign, activity: Activity, deeds: list[Deed]) -> Html:
        votes = Votes(campaign, self._campaigns.aside, self._viewer.player)
        worded = votes.on(replace(each, detail=self._exact.said(each.detail)) for each in deeds)
        command: Callable[[str], Command] = partial(DoDeed, *self._whose)
        how, is_a_vote = Html(), any(each.is_a_way for each in deeds)
        if not self._viewer.is_game_master:
            seen = self._in_sight(campaign, activity)
            command = partial(DoOwnDeed, *self._whose, seen, self._tries)
            said = HOW_TO_VOTE if is_a_vote else when(activity.title and not deeds, _NOT_NOW)
            how = sentence(said, "rules-hint")
        self.has_deeds = bool(deeds)
        self.is_waited_for = self.has_deeds and not (is_a_vote and votes.has_voted)
        is_ruled = bool(campaign.party.house_rules)
        switch = self._exact.html([each.detail for each in deeds], house_rules=is_ruled)
        return how + (activity.draw or deeds_html)(worded, command) + votes.in_words(deeds) + switch

    def _for_all_to_see(self, campaign: Campaign, deed: Deed, outcome: object) -> Campaign:
        """Nobody else can see a player's screen, so a mere roll there goes in the journal."""
        if self._viewer.is_game_master or not isinstance(outcome, Result):
            return campaign
        party, member = campaign.party, self._whose[0]
        who = party.name(member) if member else party.player_names[self._viewer.player]
        line = f"{who} tries “{deed.label}”. {outcome.headline.rstrip('.!')}."
        return replace(campaign, party=party.told(line))

    def _deed_in(self, campaign: Campaign, key: str) -> Deed:
        _, activity, questions = self._opened(campaign)
        if questions.form.errors:
            raise RulesError("something", "above needs mending first.")
        activity.get_ready(questions.answers)
        for each in activity.deeds(questions.answers):
            if each.key == key:
                return each
        raise RulesError("that", "cannot be done any more, as the party has changed.")

    def _do(self, key: str, faces: list[_Faces | None]) -> None:
        rolls: list[Result[object]] = []
        news: list[str] = []

        def deed(campaign: Campaign) -> Campaign:
            roller = Roller(faces if campaign.real_dice else None, campaign.party.house_rules)
            outcome = (chosen := self._deed_in(campaign, key)).do(roller)
            after = _after(campaign, outcome)
            rolls[:] = roller.results
            news[:] = [line.text for line in after.party.journal[len(campaign.party.journal) :]]
            return self._for_all_to_see(after, chosen, outcome)

        try:
            chosen = self._deed_in(now, key) if (now := self._campaigns.current) else None
            if chosen and (job := chosen.needs):
                job.advance(_PATIENCE)
                if not job.done:
                    self._queued = key, job
                    return
            label = chosen.label if chosen else ""
            aside = moved_on(self._campaigns.aside) if chosen and chosen.is_a_way else None
            self._campaigns.change(deed, otherwise=label, aside=aside)
        except DiceWantedError as wanted:
            self.clear()
            self._waiting = key, faces, wanted.rule
        except RulesError as error:
            blamed = "Your dice" if error.field == "faces" else error.field.replace("_", " ")
            self._trouble = f"{capitalised(blamed)} {error.problem}"
        else:
            self.clear()
            self._news, self._rolls, self._tries = news, rolls, self._tries + 1
            self._deed = label

    def _tray(self, who: str) -> Html:
        told = join(map(result_html, self._rolls))
        if self._rolls[_MOST_ROLLS:]:
            told = fold(f"All {len(self._rolls)} rolls and draws", told, key="rolls")
        lines = [sentence(each, "rules-news-line") for each in self._news]
        first, more = lines[:_MOST_LINES], lines[_MOST_LINES:]
        told += join(first, fold(f"{len(more)} more", join(more), key="more") if more[1:] else more)
        if self._rolls:
            heading = f"{self._campaigns.game.name}: {when(who, f'{who}, ')}{self._deed}"
            told += chat_row("\n".join([roll_text(heading, *self._rolls), *self._news]))
        if self._waiting:
            rule = self._waiting[2]
            verb, things = props_of(rule)
            read = button(
                GiveDice(*self._whose, typed=True), f"Read my {things}", style="rules-primary"
            )
            others = button(GiveDice(*self._whose, typed=False), f"{verb} for me")
            box = self._faces_box(rule).html(self._scope, self._typed, {})
            told = tag("div", box, actions(read, others), data_key="faces", data_focus=True)
        if self._queued:
            told += sentence("One moment…", "rules-news-line")
            told += tag(
                "progress", aria_label="Getting ready", value=f"{self._queued[1].progress:.2f}"
            )
        told += sentence(self._trouble, "rules-error")
        close = button(CloseTray(*self._whose), "Close", style="rules-close")
        marks = {"data_key": f"told-{self._tries}", "data_show": bool(self._tells_first)}
        told = when(told, tag("div.rules-tray", close, told, **marks))
        return announced("div.rules-told", told)

    def html(self, who: str = "", *, first: str = "") -> Html:
        """`who` makes its rolls, if one member does. `first` goes just before its deeds."""
        everything, activity, questions = self._on_show
        tabs: dict[Command, str] = {
            OpenActivity(*self._whose, each.title): (icon(each.icon) if each.icon else "")
            + each.title
            for each in everything
        }
        about = when(activity.about, tag("p.rules-hint", activity.about))
        is_idle = not (self._viewer.is_game_master or self.has_deeds or everything[1:])
        asks = laid_out(() if is_idle else activity.asks, questions.drawer(self._scope))
        asks += self._deeds
        deeds = when(
            everything[1:], tab_row("Activities", tabs, OpenActivity(*self._whose, activity.title))
        )
        deeds += tab_panel(activity.title, about + asks, has_tabs=len(tabs) > 1)
        deeds = join(first, deeds)
        inside = self._tray(who) + deeds if self._tells_first else deeds + self._tray(who)
        return tag("div.rules-desk", inside, data_key=self._name)
