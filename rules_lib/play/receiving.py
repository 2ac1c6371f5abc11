"""What a parcel would do to a campaign, worked out before the reader is asked."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup
from rules_lib.engine.adventures.telling import paragraphs_of
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.members import Member, Stakes, id_from
from rules_lib.engine.parties.players import Player
from rules_lib.engine.parties.teams import with_seat_for
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.combining import Clash, combined_after
from rules_lib.store.parcels import Parcel, Team
from rules_lib.store.parts import Path, changes
from rules_lib.store.stamps import Apart, Stamp, Work

from .differences import in_adventure, in_encounter, in_fight, in_member
from .photos import with_photo_of
from .scenes import check_left_alone, overruled
from .sending import without_secrets
from .stamping import key_of, things_in

_Kept = Member[object] | FoeGroup | Adventure


class Age(Enum):
    """A copy that arrives, beside the one that is here."""

    NEW = auto()  # there is none here
    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    APART = auto()  # each has a change that the other lacks, and they are combined
    FORKED = auto()  # the same, for a fight, which cannot be
    LESSER = auto()  # a player's copy of an adventure, with nothing to add


class IfTaken(NamedTuple):
    """The campaign `after` taking it, and what that `changes` in a thing that is here already."""

    age: Age
    after: Campaign
    changes: Sequence[str] = ()
    clashes: Sequence[Clash] = ()


def _words_from(mine: str, theirs: str) -> str:
    """A player's copy lacks a text's conditions, and the lines that the party did not hear."""
    return mine if any(only_if for only_if, _ in paragraphs_of(mine)) else theirs or mine


def _reworded(mine: Adventure, theirs: Adventure) -> Adventure:
    """All that a player's copy can do to a whole one is to put its words another way."""
    others = {each.id: each for each in theirs.scenes}
    scenes = [
        replace(each, title=other.title, text=_words_from(each.text, other.text))
        for each in mine.scenes
        for other in [others.get(each.id, each)]
    ]
    return replace(mine, title=theirs.title, scenes=scenes)


def _at_home(campaign: Campaign, member: Member[object]) -> Member[object]:
    """Under this table's rulings, and with its place in this party."""
    party = campaign.party
    if member.id in party.names:
        mine = party.member(member.id)
        member = with_photo_of(mine, member)
        member = replace(member, owner=mine.owner, player=mine.player, benched=mine.benched)
    elif member.owner not in party.names:
        member = replace(member, owner="")
    return replace(party, members=[member]).played_with(party.rulings).member(member.id)


def _with_a_seat(campaign: Campaign, team: Team) -> tuple[Campaign, Player]:
    """Whoever has that team here, or else a new player."""
    party = campaign.party
    here = [party.member(each).player for each in team.members if each.id in party.names]
    for id in (team.player.id, *here):
        if id in party.player_names:
            return campaign, party.player(id)
    return replace(campaign, party=with_seat_for(party, team.player)), team.player


def _stamping(campaign: Campaign, key: str, stamp: Stamp) -> Campaign:
    return replace(campaign, stamps={**campaign.stamps, key: stamp})


class Unpacker:
    """For a campaign that `writer` keeps, at that `revision`."""

    def __init__(self, parcel: Parcel, writer: str, revision: int) -> None:
        self._parcel, self._writer, self._next = parcel, writer, revision + 1

    def _own_stamp(self, campaign: Campaign, key: str) -> Stamp:
        """This table knows best what it has done, and undone."""
        stamp, writer = campaign.stamps.get(key, Stamp()), self._writer
        if not writer:  # the campaign is not begun
            return stamp
        known = self._parcel.stamps.get(key, Stamp()).by(writer).at
        return stamp.changed(writer, max(self._next, known + 1))

    def _put(self, campaign: Campaign, thing: _Kept, stamp: Stamp) -> tuple[Campaign, list[str]]:
        game, party = self._parcel.game, campaign.party
        mine = things_in(campaign).get(key := key_of(thing))
        campaign = _stamping(campaign, key, stamp)
        if mine == thing:
            return campaign, []
        if isinstance(thing, FoeGroup):
            lines = in_encounter(game, mine, thing) if isinstance(mine, FoeGroup) else []
        elif isinstance(thing, Adventure):
            lines = in_adventure(mine, thing) if isinstance(mine, Adventure) else []
        elif not mine:
            return replace(campaign, party=party.joined(thing)), []
        else:
            party = replace(party, members=[thing if m is mine else m for m in party.members])
            lines = in_member(game, campaign.party, party, thing.id)
            line = f"{party.name(thing)} is updated from a copy. {' '.join(lines)}"
            return replace(campaign, party=party.told(line)), lines
        return campaign.keeping(thing), lines

    def _thing(self, campaign: Campaign, theirs: _Kept, chosen: Collection[Path]) -> IfTaken:
        theirs = _at_home(campaign, theirs) if isinstance(theirs, Member) else theirs
        key, writer = key_of(theirs), self._writer
        stamp = self._parcel.stamps.get(key, Stamp())
        mine: Any = things_in(campaign).get(key)
        if not mine:
            return IfTaken(Age.NEW, *self._put(campaign, theirs, stamp))
        if isinstance(theirs, Member) and (whole := with_photo_of(theirs, mine)) is not mine:
            return self._with_its_photo(campaign, whole, theirs, chosen)
        own = self._own_stamp(campaign, key)
        lesser = isinstance(theirs, Adventure) and stamp.abridged and not own.so_far
        fuller, joined = None, own.joined(stamp)
        if lesser and isinstance(theirs, Adventure):
            theirs, fuller, joined = _reworded(mine, theirs), 0, own
        elif own.abridged:
            stale = any(own.by(w).at > each.at for w, each in stamp.work.items() if w != writer)
            fuller = 0 if stale and stamp.so_far else 1
            joined = stamp.with_work(writer, own.by(writer)) if fuller else joined
        past = Apart.between(own, stamp, writer, fuller)
        value, clashes = combined_after(past, mine, theirs, chosen=chosen, party=campaign.party)
        if clashes or value not in (mine, theirs):
            age = Age.APART
        elif value != mine:
            age = Age.NEWER
        elif lesser or mine == theirs:
            return IfTaken(Age.LESSER if lesser else Age.SAME, campaign)
        else:
            age, value = Age.OLDER, theirs
        # Settling a clash, or going back on purpose, is a change of this table's own.
        ours = [(each.path, 0) for each in clashes]
        ours += changes(mine, value, campaign.party.scales) if lesser or age is Age.OLDER else ()
        after, lines = self._put(campaign, value, joined.changed(writer, self._next, ours))
        return IfTaken(age, after, lines, clashes)

    def _with_its_photo(
        self,
        campaign: Campaign,
        whole: Member[object],
        theirs: Member[object],
        chosen: Collection[Path],
    ) -> IfTaken:
        """The copy here came without its photo, which is news even in an older copy."""
        after, lines = self._put(campaign, whole, self._own_stamp(campaign, key_of(whole)))
        rest = self._thing(after, theirs, chosen)
        if rest.age in (Age.SAME, Age.OLDER):
            return IfTaken(Age.NEWER, after, lines)
        return rest._replace(changes=[*lines, *rest.changes])

    def _team(self, campaign: Campaign, team: Team, chosen: Collection[Path]) -> IfTaken:
        """A clash's path begins with its member's id. An old member in a newer team is left out."""
        known = [each for each in team.members if each.id in campaign.party.names]
        ages = {each.id: self._thing(campaign, each, ()).age for each in team.members}
        if (kinds := set(ages.values()) - {Age.SAME}) <= {Age.NEW, Age.NEWER}:
            age = Age.NEW if not known else Age.NEWER if kinds else Age.SAME
        else:
            age = Age.OLDER if kinds == {Age.OLDER} else Age.APART
        campaign, player = _with_a_seat(campaign, team)
        lines, clashes = list[str](), list[Clash]()
        for member in sorted(team.members, key=lambda each: not campaign.party.is_trainer(each)):
            if ages[member.id] is Age.OLDER and age is not Age.OLDER:
                continue
            if ages[member.id] is Age.NEW:
                member = campaign.party.placed(member, player)
            own = [path[1:] for path in chosen if path[0] == member.id]
            was, campaign, changed, found = self._thing(campaign, member, own)
            name = campaign.party.name(member)
            lines += [f"{name} joins the team."] if known and was is Age.NEW else []
            lines += [f"{name} – {each}" for each in changed]
            clashes += [each._replace(path=(member.id, *each.path)) for each in found]
        return IfTaken(age, campaign, lines, clashes)

    def _fighter(self, campaign: Campaign, member: Member[object], home: str) -> IfTaken:
        """A member goes back to how its `home` had it as the fight began, with our own changes."""
        key = key_of(member)
        own, stamp = campaign.stamps.get(key, Stamp()), self._parcel.stamps.get(key, Stamp())
        stale = False
        if home != self._writer and home in own.work and home in stamp.work:
            known, arriving = own.by(home), stamp.by(home)
            stale = known.at > arriving.at and known.parts != arriving.parts
            campaign = _stamping(campaign, key, own.with_work(home, Work(0, known.parts)))
        found = self._thing(campaign, member, ())
        if found.clashes:
            theirs = [each.path for each in found.clashes]
            return self._thing(campaign, member, theirs)._replace(age=Age.FORKED)
        if found.age in (Age.SAME, Age.OLDER):
            joined = self._own_stamp(campaign, key).joined(stamp)
            return IfTaken(Age.SAME, _stamping(campaign, key, joined))
        return found._replace(age=Age.OLDER) if stale else found

    def _played_on(self, campaign: Campaign, mine: FightScene, scene: FightScene) -> IfTaken:
        if scene.moment in (mine.moment, (safe := without_secrets(mine)) and safe.moment):
            return IfTaken(Age.SAME, campaign)
        key, here = key_of(mine), mine.fight.position
        own, stamp = self._own_stamp(campaign, key), self._parcel.stamps.get(key, Stamp())
        ours, theirs = Apart.between(own, stamp, self._writer).changed(())
        age = Age.FORKED if ours == theirs else Age.OLDER if ours else Age.NEWER
        seed = scene.fight.position.seed if self._parcel.seeded else here.seed
        fight = _seated(scene.fight, campaign, seed, guest=bool(here.stakes and here.stakes.guest))
        campaign = replace(campaign, scene=replace(mine, computer=scene.computer))
        after = overruled(campaign, lambda _: fight)  # which settles it, if it is over
        stamp = own.joined(stamp).changed(self._writer, self._next, [((), 0)] * (age != Age.NEWER))
        return IfTaken(age, _stamping(after, key, stamp), in_fight(mine.fight, fight))

    def _fight(self, campaign: Campaign, scene: FightScene) -> IfTaken:
        stakes, key = scene.fight.position.stakes, key_of(scene)
        if stakes and stakes.key in getattr(campaign.party, "settled", ()):
            raise RulesError("that_fight", "is already over at your table.")
        if campaign.scene and key_of(campaign.scene) == key:
            return self._played_on(campaign, campaign.scene, scene)
        if campaign.fight:
            raise RulesError("another_fight", "is in play here. Finish it, or end it, first.")
        if not scene.fight.pending:
            raise RulesError("that_fight", "is over, and it was not being played at this table.")
        if not (stakes and (members := self._members(stakes))):
            raise RulesError("that_fight", "has nobody from a party in it.")
        stamp, lines, ages = self._parcel.stamps.get(key, Stamp()), [], set()
        for member in sorted(members, key=lambda each: bool(each.owner)):  # trainers come first
            age, campaign, changed, _ = self._fighter(campaign, member, stamp.begun_by)
            name = campaign.party.name(member)
            lines += [f"{name} joins your party."] if age is Age.NEW else []
            lines += [f"{name} – {each}" for each in changed]
            ages.add(age)
        guest = not self._writer or stamp.begun_by != self._writer
        fight = _seated(scene.fight, campaign, scene.fight.position.seed, guest=guest)
        after = _stamping(replace(campaign, scene=replace(scene, summary=())), key, stamp)
        # The fight writes its members back as it ends, so it is only as new as the oldest of them.
        age = next((each for each in (Age.FORKED, Age.OLDER) if each in ages), Age.NEW)
        after = overruled(after, lambda _: fight)
        seated = after.scene and replace(after.scene, news_from=scene.news_from)
        return IfTaken(age, replace(after, scene=seated), lines)

    def _members(self, stakes: Stakes) -> list[Member[object]]:
        """The party's have stamps. Version 2 stamped foes that joined late, but not the first."""
        return [
            each
            for name, each in stakes.cast.items()
            if key_of(each) in self._parcel.stamps and each.id != id_from(stakes.key, name)
        ]

    def if_taken(self, campaign: Campaign, chosen: Collection[Path] = ()) -> IfTaken:
        """`chosen` are the clashes that go their way. Raises RulesError if it cannot be taken."""
        if copies := self._parcel.copies:
            party = replace(campaign.party, packs=(*campaign.party.packs, *copies))
            campaign = replace(campaign, party=party)
        if isinstance(thing := self._parcel.thing, FightScene):
            found = self._fight(campaign, thing)
        elif isinstance(thing, Team):
            found = self._team(campaign, thing, chosen)
        else:
            found = self._thing(campaign, thing, chosen)
        check_left_alone(campaign, found.after)
        return self._with_its_items(found)

    def _with_its_items(self, found: IfTaken) -> IfTaken:
        """Where this table has an item of the same name, that one stands."""
        party = found.after.party
        if not (new := [each for each in self._parcel.items if not party.made_up_item(each.name)]):
            return found
        party = replace(party, made_up=(*party.made_up, *new))
        lines = [f"Its loot has a made-up item, {each}: {party.does(each.name)}" for each in new]
        age = Age.NEWER if found.age is Age.SAME else found.age
        return IfTaken(
            age, replace(found.after, party=party), [*found.changes, *lines], found.clashes
        )


def _seated(
    fight: Fight[Any, Switches], campaign: Campaign, seed: int, *, guest: bool
) -> Fight[Any, Switches]:
    """With this table's dice and rulings."""
    stakes = fight.position.stakes and replace(fight.position.stakes, guest=guest)
    fight = fight.at(replace(fight.position, seed=seed, stakes=stakes))
    return fight.played_with(rulings=campaign.party.rulings, real_dice=campaign.real_dice)
