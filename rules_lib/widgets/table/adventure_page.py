"""The table on a journey's page."""

from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.commands import Command
from rules_lib.play.journeys import on_chapter, standing
from rules_lib.play.places import OUTDOORS

from ..kit.buttons import actions, button
from ..kit.looks import player_look
from ..kit.sentences import sentence
from ..kit.tokens import token
from .building import BuildByHand
from .deeds import view
from .foes import tokens
from .host import first_party
from .joining import AddPlayer
from .masters_screen import MastersScreen
from .panel import TablePanel
from .screen import SCENE

_FACES = 3


class SetOut(Command):
    new_party: bool


class BeginAfresh(Command):
    """With new players, in a campaign of their own."""


class JourneyScreen(MastersScreen):
    _begun = False

    @property
    def _first_name(self) -> str:
        return self._campaigns.game.stories.title

    def _is_playing(self) -> bool:
        """A party in the middle of anything must be able to finish it here."""
        campaign = self._campaigns.current
        here = campaign and (campaign.walk or campaign.fight or standing(campaign).chapters)
        return bool(campaign and (here or self._begun))

    def _shows_the_table(self) -> bool:
        return self._is_playing() or self._joining.asked_for

    def catch_up(self) -> None:
        self._begun = self._is_playing()
        super().catch_up()

    def _press(self, command: Command) -> None:
        campaigns, stories = self._campaigns, self._campaigns.game.stories
        if isinstance(command, BeginAfresh):
            if (now := campaigns.current) and now.party.members:
                campaigns.start(stories.title)
                self._open.sit_down()
            self._begun, command = False, AddPlayer()
        if isinstance(command, BuildByHand) and not self._is_playing():
            self._begun = True  # sheets are built at the table, where the journey is on offer too
        if not isinstance(command, SetOut):
            was_joining = self._joining.asked_for and not self._is_playing()
            super()._press(command)
            has_party = (now := campaigns.current) and now.party.members
            if was_joining and has_party and not (self._joining.asked_for or self._begun):
                self._press(SetOut(new_party=False))  # it said “Join and play”, or “Done”
        elif not self._is_playing():
            if command.new_party and self._is_only_a_room:
                self._fill()
            elif command.new_party:
                campaigns.start(stories.title, first_party(self._host, self._scope.rulings()))
            campaigns.change(lambda now: on_chapter(now, stories, CHAPTERS[0]))
            self._open.sit_down()
            self._pane = SCENE

    @property
    def name(self) -> str:
        return super().name if self._is_playing() else self._campaigns.game.stories.title

    def _headline(self) -> Html:
        if self._shows_the_table():
            return super()._headline()
        return sentence("The book tells the story, and teaches each rule as you meet it.")

    def body(self) -> Html:
        if self._shows_the_table():
            return super().body()
        ready = self._campaigns.game.party(first_party(self._host, self._scope.rulings()))
        campaign = self._campaigns.current
        starters = [each.team[-1] for each in self._host.starters(self._scope.rulings())]
        faces = tokens(starters[:_FACES] or [each.sheet for each in ready.members], "medium")
        own = "A name, a picture and a starter, for one to six players."
        offers = [button(BeginAfresh(), "Make your own players", detail=own, style="rules-primary")]
        if campaign and campaign.party.members:
            looks = (player_look(campaign.party, each) for each in campaign.party.players)
            faces, label = tag("span.rules-band", map(token, looks)), f"Play with “{campaign.name}”"
            offers = [
                button(
                    SetOut(new_party=False),
                    label,
                    detail="Wounds and prizes last.",
                    style="rules-primary",
                ),
                button(
                    AddPlayer(), "Add a player first", detail="A name, a picture and a starter."
                ),
                button(
                    BeginAfresh(), "Make your own players", detail="This starts a new campaign."
                ),
            ]
        label = f"Play with {listed(list(ready.names.values()))}"
        offers.append(button(SetOut(new_party=True), label, detail="This starts a new campaign."))
        return tag("div.rules-setting-out", view(OUTDOORS, faces), actions(*offers))

    def _joining_html(self) -> Html:
        if self._is_playing():
            return super()._joining_html()
        return self._joining.html(undo=when(self._campaigns.current, self._open.undo_button()))

    def small_print(self) -> Html:
        afresh = button(BeginAfresh(), "Start a new journey", style="rules-small")
        return when(self._is_playing(), super().small_print() + afresh)


class AdventurePanel(TablePanel):
    """It offers the journey, and once that has begun it is the game's own table."""

    _slug, _masters_screen = "adventure", JourneyScreen
