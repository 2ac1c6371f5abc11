"""Noting each change to something that can be handed over."""

from collections.abc import Iterable
from dataclasses import replace

from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.engine.parties.members import Member
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.parcels import Thing
from rules_lib.store.parts import Path, Scales, changes
from rules_lib.store.stamps import Stamp


def key_of(thing: Thing) -> str:
    if isinstance(thing, FightScene):
        return f"fight/{stakes.key if (stakes := thing.fight.position.stakes) else ''}"
    if isinstance(thing, Member):
        return f"member/{thing.id}"
    return f"{'encounter' if isinstance(thing, FoeGroup) else 'adventure'}/{thing.id}"


def things_in(campaign: Campaign) -> dict[str, Thing]:
    things: list[Thing] = [*campaign.party.members, *campaign.encounters, *campaign.adventures]
    things += [campaign.scene] if campaign.scene else []
    return {key_of(each): each for each in things}


def _placed_as(one: Thing, other: Thing) -> Thing:
    """Whose a member is, and whether it is in reserve, is each table's own business."""
    if isinstance(one, Member) and isinstance(other, Member):
        return replace(one, owner=other.owner, player=other.player, benched=other.benched)
    return one


def are_alike(one: Thing, other: Thing) -> bool:
    if one is other:
        return True
    if isinstance(one, FightScene) and isinstance(other, FightScene):
        return one.moment == other.moment
    return _placed_as(one, other) == other


def _changed_parts(old: Thing, new: Thing, scales: Scales) -> Iterable[tuple[Path, int]]:
    """A fight changes as a whole."""
    return [((), 0)] if isinstance(new, FightScene) else changes(_placed_as(old, new), new, scales)


def _fought_for(before: Campaign, after: Campaign, writer: str) -> tuple[str, int] | None:
    """If this change settles a fight that another table began: that writer, and its length."""
    if not (before.fight and after.scene and after.scene.fight.ending):
        return None
    home = before.stamps.get(key_of(after.scene), Stamp()).begun_by
    return (home, len(after.scene.fight.log)) if home not in ("", writer) else None


def stamped(before: Campaign, after: Campaign, writer: str, revision: int) -> Campaign:
    """What has arrived with a stamp of its own keeps that.

    What a fight does to a member is the work of the table that began it. Another table notes it in
    that one's name, and that one's next word takes its place. So it never counts twice.
    """
    old, stamps, guest = things_in(before), {}, _fought_for(before, after, writer)
    for key, thing in things_in(after).items():
        stamp, was = after.stamps.get(key), old.get(key)
        if not was and not stamp and isinstance(thing, FightScene):
            stamp = Stamp(home=writer)
        elif was and stamp == before.stamps.get(key) and not are_alike(was, thing):
            stamp = stamp or Stamp()
            parts = _changed_parts(was, thing, after.party.scales)
            if guest and isinstance(thing, Member):
                home, length = guest
                work = stamp.by(home)
                stamp = stamp.with_work(home, work.having(parts, work.at + length))
            else:
                stamp = stamp.changed(writer, revision, parts)
        if stamp:
            stamps[key] = stamp
    return after if stamps == after.stamps else replace(after, stamps=stamps)
