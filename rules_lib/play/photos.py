"""A photo is too big for a QR code, so a member can travel with only its photo's name."""

from dataclasses import replace
from typing import TypeVar

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.photos import is_photo, stand_in
from rules_lib.store.parcels import Glimpse, Parcel

_Sheet = TypeVar("_Sheet")


def with_photo_of(other: Member[object], member: Member[_Sheet]) -> Member[_Sheet]:
    """With its photo back, if it came without and the `other` copy has that very one."""
    same = is_photo(other.picture) and stand_in(other.picture) == member.picture
    return replace(member, picture=other.picture) if same else member


def without_photos(parcel: Parcel | Glimpse) -> Parcel | None:
    """None if it has none to leave out. A fight keeps its own, as it comes home whole."""
    if isinstance(parcel, Glimpse) or not isinstance(member := parcel.thing, Member):
        return None
    lighter = replace(member, picture=stand_in(member.picture))
    return None if lighter == member else replace(parcel, thing=lighter)
