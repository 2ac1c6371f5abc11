"""The screen on which players join: a name, a picture and a starter, or a ready-made."""

from collections.abc import Callable, Sequence
from typing import Any

from rules_lib.engine.parties.names import tidied
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import MOST_PLAYERS
from rules_lib.engine.parties.teams import check_name_is_free, with_player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, listed, when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import JOIN_BOXES, Command, ForNewcomers
from rules_lib.play.form import Inputs

from ..kit.buttons import actions, button
from ..kit.controls import Layout, Nickname, Scope, laid_out
from ..kit.gallery import Gallery
from ..kit.looks import player_look
from ..kit.sentences import alert, sentence
from ..kit.tokens import anyones_icons, person_look, token
from .building import BuildByHand
from .foes import tokens
from .host import Host, sheets_of
from .questions import Questions
from .starters import Starter, StarterGallery

_NONE = Html()


class AddPlayer(Command):
    pass


class JoinTable(ForNewcomers):
    """`form` counts the forms filled in so far, so that a double tap adds nobody twice."""

    form: int
    more: bool


class JoinReadyMade(ForNewcomers):
    label: str


class StopAdding(Command):
    pass


def _has_joined(party: Party[Any], team: Sequence[object]) -> bool:
    return party.called(sheets_of(team)[0]) in party.names.values()


class Joining:
    """An empty table opens on it. It takes the place of the panes while it is open."""

    _own_name, _adds_several = "", True

    def __init__(self, host: Host[Any], campaigns: Campaigns, panel: Scope) -> None:
        self._host, self._campaigns, self._scope = host, campaigns, panel
        self._wanted: bool | None = None  # with None, it is open while the table is empty
        self._form, self._questions, self._trouble = 0, Questions(JOIN_BOXES), ""
        self._layout: Layout = ()
        self._offered: tuple[object, dict[str, Starter]] | None = None  # and under which rulings

    @property
    def asked_for(self) -> bool:
        return bool(self._wanted)

    @property
    def is_open(self) -> bool:
        if not (now := self._campaigns.current):
            return True
        empty = not (now.party.members or now.scene or now.walk)
        return empty if self._wanted is None else self._wanted

    def close(self) -> None:
        """Unless the table is empty."""
        self._wanted, self._trouble = None, ""

    def leave(self) -> None:
        """For the table, which is given a campaign if it has none."""
        if not self._campaigns.current:
            self._campaigns.start()
        self._wanted = False

    @property
    def _party(self) -> Party[Any]:
        now = self._campaigns.current
        return now.party if now else self._campaigns.game.party()

    def _starters(self) -> dict[str, Starter]:
        rulings = self._scope.rulings()
        if not self._offered or self._offered[0] != rulings:
            party, starters = self._party, self._host.starters(rulings)
            self._offered = rulings, {party.called(each.team[-1]): each for each in starters}
        return self._offered[1]

    def get_ready(self) -> None:
        """The picture begins as one that nobody has, in the colour that the name will give it."""
        party, starters = self._party, self._starters()
        taken = {player_look(party, each).icon for each in party.players}
        free = next(each for each in anyones_icons() if each not in taken)
        look = person_look(self._questions.answers.get("name", self._own_name))
        which = "3. Choose your starter"
        if starters and len(next(iter(starters.values())).team) == 1:
            which = "3. Which Pokémon are you?"
        self._layout = (
            Nickname(
                "name", "1. Your name", self._own_name, enter=JoinTable(self._form, more=True)
            ),
            Gallery("picture", "2. Pick a picture", free, look=look),
            StarterGallery("starter", which, "", {name: name for name in starters}, starters),
        )
        self._questions.ask(self._layout)

    def bookmark(self) -> Inputs:
        return {"wanted": self._wanted, "form": self._form, "answers": self._questions.bookmark()}

    def return_to(self, bookmark: Inputs) -> None:
        self._wanted, self._form = bookmark["wanted"], bookmark["form"]
        if bookmark["answers"]:
            self.get_ready()
            self._questions.return_to(bookmark["answers"])

    def enter(self, path: str, entry: object) -> bool:
        if not path.startswith(f"{JOIN_BOXES}."):
            return False
        self._trouble = ""
        self.get_ready()
        return self._questions.enter(path, entry)

    def _with_newcomer(self, party: Party[Any]) -> Party[Any]:
        self.get_ready()
        asked = self._questions.answers
        if self._questions.form.errors:
            raise RulesError("Something", "above needs mending first.")
        name = tidied(asked["name"])
        steps = {"type your name": name, "tap a Pokémon": asked["starter"]}
        if missing := [step for step, done in steps.items() if not done]:
            raise RulesError("Nearly there!", f"First {listed(missing)}.")
        check_name_is_free(party, name)
        team = self._starters()[asked["starter"]].played_by(name)
        return with_player(party, team, name=name, picture=asked["picture"]["picture"])

    def _with_ready_made(self, label: str) -> Callable[[Party[Any]], Party[Any]]:
        if not (team := self._host.ready_made(self._scope.rulings()).get(label)):
            raise RulesError("that", "is not one of the ready-made players.")

        def joined(party: Party[Any]) -> Party[Any]:
            name = self._name_for_ready_made(party)
            return party if _has_joined(party, team) else with_player(party, team, name=name)

        return joined

    def _name_for_ready_made(self, party: Party[Any]) -> str:
        """With none, the player goes by their character's."""
        return ""

    def _admit(self, joined: Callable[[Party[Any]], Party[Any]]) -> None:
        self._campaigns.change_party(joined)

    def _join(self, *, more: bool) -> None:
        try:
            self._admit(self._with_newcomer)
        except RulesError as error:
            self._trouble = f"{capitalised(error.field)} {error.problem}"
        else:
            self._form, self._questions = self._form + 1, Questions(JOIN_BOXES)
            self._wanted, self._trouble = more or None, ""

    def press(self, command: Command) -> bool:
        match command:
            case AddPlayer():
                self._wanted = True
            case JoinTable(form, more):
                if form == self._form:
                    self._join(more=more)
            case JoinReadyMade(label):
                self._admit(self._with_ready_made(label))
                self._wanted = True
            case StopAdding():
                self._wanted, self._trouble = False, ""
            case _:
                return False
        return True

    @property
    def headline(self) -> str:
        if not (names := list(self._party.player_names.values())):
            return "Who is playing?"
        full = len(names) == MOST_PLAYERS
        return "Every seat is taken." if full else f"{names[-1]} is in. Who is next?"

    def _seats(self, party: Party[Any]) -> Html:
        taken = [
            tag("li", token(player_look(party, each)), tag("span", party.player_names[each.id]))
            for each in party.players
        ]
        free = [tag("li.rules-free-seat", tag("span", "Free"))] * (MOST_PLAYERS - len(taken))
        return tag("ul.rules-seats", taken, free, aria_label="The seats at the table")

    def _form_html(self, party: Party[Any]) -> Html:
        asked = laid_out(self._layout, self._questions.drawer(self._scope))
        play = button(JoinTable(self._form, more=False), "Join and play", style="rules-primary")
        more = button(JoinTable(self._form, more=True), "Join, then add another")
        has_room = self._adds_several and len(party.players) + 1 < MOST_PLAYERS
        buttons = actions(play, when(has_room, more))
        inside = asked, alert(self._trouble), buttons
        return tag("div.rules-newcomer", inside, data_key=f"form-{self._form}", data_focus=True)

    def _ready_mades(self, party: Party[Any]) -> Html:
        def offer(label: str, team: Sequence[object]) -> Html:
            joined = _has_joined(party, team)
            return tag(
                "button.rules-ready-made",
                tokens(sheets_of(team)),
                tag("span", tag("strong", label), when(joined, tag("small", " At the table"))),
                data_press=JoinReadyMade(label),
                aria_disabled=joined or len(party.players) == MOST_PLAYERS or None,
            )

        ready = self._host.ready_made(self._scope.rulings())
        offers = tag("div.rules-ready-mades", (offer(*each) for each in ready.items()))
        return tag("div", tag("span.rules-label", "Ready-made players"), offers, data_key="ready")

    def html(self, quick_start: Html = _NONE, *, undo: Html = _NONE) -> Html:
        party = self._party
        has_form = self._starters() and len(party.players) < MOST_PLAYERS
        form = self._form_html(party) if has_form else Html()
        done = "Done adding players" if party.players else "Go on with no players"
        onward = button(StopAdding(), done, style=when(not form, "rules-primary"))
        if quick_start:
            first_two = " and ".join(
                party.called(sheets_of(team)[0])
                for team in list(self._host.ready_made(self._scope.rulings()).values())[:2]
            )
            onward = quick_start + sentence(f"Play at once, as {first_two}.", "rules-hint")
        by_hand = button(BuildByHand(), "Build by hand", style="rules-small")
        others = join(
            self._ready_mades(party),
            tag("div.rules-join-onward", onward, data_key="onward"),
            actions(by_hand, undo, style="rules-quiet"),
        )
        inside = self._seats(party), form, tag("div.rules-other-ways", others, data_key="others")
        return tag("div.rules-joining", inside, role="group", aria_label="Players", data_key="join")
