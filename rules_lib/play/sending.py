"""Making a parcel of something in a campaign. This is where its secrets are left out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.so_far import so_far
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.overruling import Touch
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.words import listed
from rules_lib.games import Game
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.parcels import Glimpse, Parcel, Team
from rules_lib.store.parts import Path
from rules_lib.store.stamps import Stamp, name_of

from .scenes import fighters, overruled
from .stamping import are_alike, key_of, stamped, things_in

_NEWS = 6  # entries of the log that a glimpse has


def glimpse_of(fight: Fight[Any, Switches]) -> Glimpse:
    """What an onlooker sees."""
    sides = (
        [f"{each.name} ({', '.join([each.meter, *each.notes])})" for each in side.fighters]
        for side in fight.view().sides
    )
    news = (
        " ".join([each.title.rstrip(".") + ".", *(step.text for step in each.steps)])
        for each in fight.log[-_NEWS:]
    )
    return Glimpse(tuple(listed(each) if each else "" for each in sides), tuple(news))


def without_secrets(scene: FightScene) -> FightScene | None:
    """None if it cannot be played without them. If people play one side only, its plans may go."""
    people = {0, 1} - set(scene.computer)
    fight = scene.fight._without_secrets(people.pop() if len(people) == 1 else None)
    return replace(scene, fight=fight, offers=()) if fight else None


def wording(adventure: Adventure) -> Iterator[Path]:
    """The parts that a player's copy has whole."""
    yield ("title",)
    yield from (("scenes", s.id, part) for s in adventure.scenes for part in ("title", "text"))


def _for_a_player(campaign: Campaign, whole: Adventure, stamp: Stamp) -> tuple[Adventure, Stamp]:
    walk = campaign.walk if campaign.adventure is whole else campaign.walked.get(whole.id)
    adventure = whole.without_notes() if stamp.so_far and not walk else so_far(whole, walk)
    known = set(map(name_of, wording(adventure)))  # a stamp names the parts that were changed
    work = {
        writer: replace(each, parts={k: part for k, part in each.parts.items() if k in known})
        for writer, each in stamp.work.items()
    }
    return adventure, replace(stamp, work=work, abridged=True, so_far=True)


def _as_the_table_shows(
    campaign: Campaign, fight: Fight[Any, Switches], ids: Iterable[str]
) -> Campaign:
    """As if the fight ended now, but those members keep the statuses that would end with it."""
    ended = overruled(campaign, lambda now: now.overrule(Touch.END))
    party, fighting = ended.party, fighters(campaign)
    shown = {each.id: each.statuses for side in fight.view().sides for each in side.fighters}
    for id in fighting.keys() & ids:
        lasting = (each for each in shown.get(fighting[id], ()) if each in party.STATUSES)
        party = party.left_with(id, statuses=[*party.member(id).statuses, *lasting])
    return replace(ended, party=party)


class Packer:
    """For a campaign that `writer` keeps, at that `revision`."""

    def __init__(self, game: Game, campaign: Campaign, writer: str, revision: int) -> None:
        self._game, self._campaign, self._writer, self._revision = game, campaign, writer, revision

    def _stamp(self, campaign: Campaign, key: str) -> Stamp:
        """It says how late it is, so that what has been undone is news too."""
        return campaign.stamps.get(key, Stamp()).changed(self._writer, self._revision)

    def _fight(self, scene: FightScene, *, secrets: bool) -> Parcel | Glimpse:
        campaign, stakes = self._campaign, scene.fight.position.stakes
        if not (sent := scene if secrets else without_secrets(scene)):
            return glimpse_of(scene.fight)
        stamps = {key_of(scene): self._stamp(campaign, key_of(scene))}
        for id, fighter in fighters(campaign).items():
            member = campaign.party.member(id)
            key, as_it_came = key_of(member), stakes and are_alike(stakes.cast[fighter], member)
            stamps[key] = self._stamp(campaign, key) if as_it_came else Stamp()
        return Parcel(self._game, sent, stamps, seeded=secrets)

    def _with_wounds(self, ids: set[str]) -> Campaign:
        """Any of those members who are in a fight go as the table shows them."""
        campaign = self._campaign
        if not (campaign.fight and ids & fighters(campaign).keys()):
            return campaign
        shown = _as_the_table_shows(campaign, campaign.fight, ids)
        return stamped(campaign, shown, self._writer, self._revision)

    def team(self, id: str) -> Parcel:
        player = self._campaign.party.player(id)
        ids = [each.id for each in self._campaign.party.team(player)]
        campaign = self._with_wounds(set(ids))
        members = tuple(map(campaign.party.member, ids))
        stamps = {key_of(each): self._stamp(campaign, key_of(each)) for each in members}
        return Parcel(self._game, Team(player, members), stamps)

    def parcel(self, kind: str, id: str = "", *, secrets: bool = False) -> Parcel | Glimpse | None:
        """None if there is no such thing."""
        campaign = self._campaign
        if kind == "fight":
            return self._fight(campaign.scene, secrets=secrets) if campaign.scene else None
        if kind == "team":
            return self.team(id) if id in campaign.party.player_names else None
        if kind == "member":
            campaign = self._with_wounds({id})
        if not (thing := things_in(campaign).get(key := f"{kind}/{id}")):
            return None
        stamp = self._stamp(campaign, key)
        if isinstance(thing, Adventure) and not secrets:
            thing, stamp = _for_a_player(campaign, thing, stamp)
        named = map(
            campaign.party.made_up_item, thing.things if isinstance(thing, Adventure) else ()
        )
        items = tuple(dict.fromkeys(filter(None, named)))
        return Parcel(self._game, thing, {key: stamp}, items=items)
