"""A photo is too big for a QR code, so a member can travel with only its photo's name."""

from dataclasses import replace
from typing import TypeVar

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.photos import is_photo, stand_in
from rules_lib.engine.parties.players import Player
from rules_lib.store.parcels import Glimpse, Parcel, Team

_Sheet = TypeVar("_Sheet")
_Pictured = TypeVar("_Pictured", Member[object], Player)


def with_photo_of(other: Member[object], member: Member[_Sheet]) -> Member[_Sheet]:
    """With its photo back, if it came without and the `other` copy has that very one."""
    same = is_photo(other.picture) and stand_in(other.picture) == member.picture
    return replace(member, picture=other.picture) if same else member


def _lighter(pictured: _Pictured) -> _Pictured:
    return replace(pictured, picture=stand_in(pictured.picture))


def without_photos(parcel: Parcel | Glimpse) -> Parcel | None:
    """None if it has none to leave out. A fight keeps its own, as it comes home whole."""
    match parcel:
        case Parcel(thing=Member() as member):
            lighter = replace(parcel, thing=_lighter(member))
        case Parcel(thing=Team(player, members)):
            lighter = replace(parcel, thing=Team(_lighter(player), tuple(map(_lighter, members))))
        case _:
            return None
    return None if lighter == parcel else lighter
