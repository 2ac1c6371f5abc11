"""The table on the page of one of the book's own adventures."""

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.walks import set_out

from ..kit.buttons import actions, button
from ..kit.looks import player_look
from ..kit.sentences import sentence
from ..kit.tokens import token
from .building import BuildByHand
from .foes import tokens
from .host import first_party
from .joining import AddPlayer, JoinTable
from .panel import TablePanel


class SetOut(Command):
    new_party: bool


class AdventurePanel(TablePanel):
    """It offers the adventure, and once that has begun it is the game's own table."""

    _slug, _begun = "adventure", False
    _game: Game

    def _is_playing(self) -> bool:
        campaign = self._members.campaign
        here = campaign and campaign.walk and campaign.walk.adventure == self._game.adventure().id
        return bool(campaign and (here or self._begun)) or not self._viewer.is_game_master

    def _shows_the_table(self) -> bool:
        return self._is_playing() or self._joining.asked_for

    def _catch_up(self) -> None:
        self._begun = self._is_playing()
        super()._catch_up()

    def _press(self, command: Command) -> None:
        campaigns, adventure = self._members.campaigns, self._game.adventure()
        if isinstance(command, BuildByHand) and not self._is_playing():
            self._begun = True  # sheets are built at the table, where the adventure is on offer too
        if not isinstance(command, SetOut):
            was_joining = self._joining.asked_for and not self._is_playing()
            super()._press(command)
            if isinstance(command, JoinTable) and was_joining and not self._joining.asked_for:
                self._press(SetOut(new_party=False))  # it said “Join and play”
        elif not self._is_playing():
            if command.new_party:
                campaigns.start(adventure.title, first_party(self._host, self._rulings))
            campaigns.change(lambda now: set_out(now, adventure))

    def _name(self) -> str:
        return super()._name() if self._is_playing() else self._game.adventure().title

    def _lead(self) -> Html:
        if self._shows_the_table():
            return super()._lead()
        trouble = sentence(self._open.trouble or self._members.campaigns.trouble, "rules-error")
        return sentence("Play it right here. The book reads the map and does the sums.") + trouble

    def _body(self) -> Html:
        if self._shows_the_table():
            return super()._body()
        ready = self._game.party(first_party(self._host, self._rulings))
        campaign, offers = self._members.campaign, []
        faces = tokens([each.sheet for each in ready.members], "medium")
        if campaign and campaign.party.members:
            looks = (player_look(campaign.party, each) for each in campaign.party.players)
            faces = tag("span.rules-band", map(token, looks))
            detail = "Wounds and prizes last."
            offers = [
                button(
                    SetOut(new_party=False),
                    f"Play with “{campaign.name}”",
                    detail=detail,
                    style="rules-primary",
                )
            ]
        label = f"Play with {listed(list(ready.names.values()))}"
        style = when(not offers, "rules-primary")
        offers.append(
            button(SetOut(new_party=True), label, detail="This starts a new campaign.", style=style)
        )
        own = "Add a player first" if offers[1:] else "Make your own players"
        offers.append(button(AddPlayer(), own, detail="A name, a picture and a starter."))
        return faces + actions(*offers)

    def _joining_html(self) -> Html:
        if self._is_playing():
            return super()._joining_html()
        return self._joining.html(undo=when(self._members.campaign, self._open.undo_button()))

    def _small_print(self) -> Html:
        return when(self._is_playing(), super()._small_print())
