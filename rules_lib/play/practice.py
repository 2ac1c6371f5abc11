"""A chapter's fight. It is played as any fight at the table is, on a campaign of its own."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, cast

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.referee import FightPosition
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import Game
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.records import Json, less
from rules_lib.store.undo import Trail

from .campaigns import Campaigns
from .fight import taken_up
from .scenes import played_with, staged
from .scratch import Scratch

ID = "practice"
Side = Mapping[str, Any]  # each sheet by its path in a form, in the order that the fight has


class Sides(NamedTuple):
    first: Side
    second: Side


class Settings(NamedTuple):
    """How the panel's controls say to play. Undoing a move leaves them as they are."""

    rulings: Switches
    computer: tuple[int, ...]
    real_dice: bool


def opening(
    party: FightingParty[Any],
    fight: Fight[Any, Switches],
    sides: Sides,
    seated: Mapping[str, Member[object]],
) -> Campaign:
    """A campaign of the first side, with that fight about to begin.

    The fight is tied to the reader's own `party` as well, whose members are `seated` by path. So
    it can move to their table as it is.
    """
    sheets = {**sides.first, **sides.second}.items()
    everyone = [seated.get(path) or Member(f"guest{n}", s) for n, (path, s) in enumerate(sheets)]
    fight = party.brought_into(fight, everyone)
    ours = list(_cast(fight).values())[: len(sides.first)]
    return Campaign(ID, "Practice", type(party)(ours), FightScene(fight))


def scene_of(campaign: Campaign) -> FightScene:
    if not campaign.scene:
        raise RulesError("practice", "has no fight in it.")
    return campaign.scene


def _cast(fight: Fight[Any, Switches]) -> Mapping[str, Member[object]]:
    return stakes.cast if (stakes := fight.position.stakes) else {}


class Practice(Campaigns):
    """A fight that is only set up is not written until its first move.

    So changing the set-up is no step to undo, and the fight before can still be taken up whole.
    """

    def __init__(self, game: Game, scratch: Scratch) -> None:
        super().__init__(game, scratch)
        self._scratch = scratch
        self._settings = Settings(game.rulings(), (1,), real_dice=False)
        self._waiting: Campaign | None = None

    @property
    def current(self) -> Campaign:
        if not (campaign := self._waiting or super().current):
            raise RulesError("practice", "has not been set up.")
        return campaign

    @property
    def scene(self) -> FightScene:
        return scene_of(self.current)

    @property
    def has_begun(self) -> bool:
        campaign = self._waiting or super().current
        return bool(campaign and campaign.scene and campaign.scene.fight.log)

    def _seated(self, party: Party[Any]) -> Party[Any]:
        """Nobody goes into reserve, as all who were set up are in the fight."""
        return party

    def _at_this_table(self, campaign: Campaign) -> Campaign:
        rulings, computer, real_dice = self._settings
        party, scene = campaign.party.played_with(rulings), scene_of(campaign)
        scene = replace(scene, computer=computer)
        return played_with(replace(campaign, party=party, scene=scene, real_dice=real_dice))

    def play_by(self, settings: Settings) -> None:
        if settings != self._settings:
            self._settings, self._ruled = settings, None
            self._waiting = self._waiting and self._at_this_table(self._waiting)

    def set_up(self, campaign: Campaign) -> None:
        self._waiting = self._at_this_table(campaign)

    def take_up(self, campaign: Campaign) -> None:
        """Its moves can be undone if they are the last that were made here."""
        self.set_up(campaign)
        last = super().current
        if last and last.scene and last.scene.moment == self.scene.moment:
            self._waiting = None
        elif self.has_begun:
            self._write_waiting()

    def at_position(self, fresh: Campaign, saved: FightPosition[Any, Switches]) -> Campaign:
        """For a fight that was saved with no campaign around it, as versions 1 and 2 did.

        If it is not between the sides of the `fresh` one, it plays on with nothing at stake.
        """
        fight = scene_of(fresh := self._at_this_table(fresh)).fight
        stakes, (rulings, _, real_dice) = fight.position.stakes, self._settings
        fight = fight.at(replace(saved, stakes=stakes, later_rulings=rulings, real_dice=real_dice))
        try:
            party = cast(FightingParty[Any], fresh.party)
            party.after(fight if fight.ending else fight.overrule("end"))
        except (KeyError, ValueError):
            fight = fight.at(replace(fight.position, stakes=None))
            fresh = replace(fresh, party=self.game.party())
        return staged(replace(fresh, scene=None), taken_up(fight))

    def _write_waiting(self) -> None:
        if campaign := self._waiting:
            if not (before := self._now()):
                self._scratch.clear()  # of anything that could not be read
            self._write(before, campaign, self._store.writer.write(campaign), Trail())
            self._waiting = None

    def change(self, deed: Callable[[Campaign], Campaign], label: str = "", **how: Any) -> None:
        self._write_waiting()
        super().change(deed, label, **how)

    def undoable(self, member: str | None = None) -> str:
        return "" if self._waiting else super().undoable(member)

    def written(self) -> Json:
        """As a table's campaign is written, or None until there is a move to keep."""
        stored = self._now() if self.has_begun else None
        return stored and less(stored.written, "stamps")

    def catches(self) -> dict[str, Member[object]]:
        """Those who have joined the first side, by name."""
        party, fight = self.current.party, self.scene.fight
        foes = {each.id for each in fight.view().sides[1].fighters}
        came = {each.id for fighter, each in _cast(fight).items() if fighter not in foes}
        return {party.name(each): each for each in party.members if each.id not in came}

    def members_of(self, campaign: Campaign) -> list[Member[object]]:
        """Those of another campaign who are in this fight, as they came into it."""
        return [m for m in _cast(self.scene.fight).values() if m.id in campaign.party.names]

    def moved_to(self, campaign: Campaign) -> Campaign:
        """That campaign, with this very fight on its table."""
        party, stakes = campaign.party, self.scene.fight.position.stakes
        if not (members := self.members_of(campaign)) or not self.current.fight:
            raise RulesError("fight", "needs someone from your party in it.")
        if stakes and isinstance(party, FightingParty) and stakes.key in party.settled:
            raise RulesError("fight", "has been played for keeps already.")
        for each in members:
            if party.member(each) != each:
                raise RulesError(
                    party.name(each), "has changed since this fight began. Start again first."
                )
        return staged(campaign, self.scene)
