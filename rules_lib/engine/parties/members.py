"""A member of a party, and the part that it takes in a fight."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from ..text.checks import Checked, Limits, RulesError, quoted
from .photos import check_picture

Sheet = TypeVar("Sheet")
Sheet_co = TypeVar("Sheet_co", covariant=True)
# Marks a field that the store keeps in a way of its own, and not by its shape.
APART = {"apart": True}
# Marks a count, or counts, that go up and down in play. Changes made to one apart add up.
TALLY = {"tally": True}
WOUNDS = Limits(0, 1_000_000)


class Scale(NamedTuple):
    """For counts by name that stay from 0 to `most`. One that is not written down is at `start`."""

    start: int
    most: int


def new_id() -> str:
    return os.urandom(4).hex()


def id_from(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:10]


def check_id(field: str, id: object) -> str:
    if not (isinstance(id, str) and id.isascii() and id.isalnum() and len(id) <= 40):
        raise RulesError(field, f"must be 1 to 40 letters and digits, not {quoted(id)}.")
    return id


@dataclass(frozen=True)
class Member(Checked, Generic[Sheet_co]):
    """Someone in a party. Its `id` never changes, and the name on its sheet is only a label.

    `wounds` is the HP that it has lost, `owner` its trainer's id, and `player` the id of whoever
    plays it. One that is `benched` waits in reserve, out of fights. `marks` are counts that only
    its game knows of, such as affection.
    `picture` and `colour` are for its token, if a reader has chosen them. The picture is an
    icon's name, or a photo as `photos.py` makes it.
    """

    id: str
    sheet: Sheet_co = field(metadata=APART)
    wounds: int = field(default=0, kw_only=True, metadata=TALLY)
    statuses: tuple[str, ...] = field(default=(), kw_only=True)
    owner: str = field(default="", kw_only=True)
    player: str = field(default="", kw_only=True)
    benched: bool = field(default=False, kw_only=True)
    picture: str = field(default="", kw_only=True)
    colour: str = field(default="", kw_only=True)
    marks: Mapping[str, int] = field(default_factory=dict, hash=False, kw_only=True, metadata=TALLY)

    def __post_init__(self) -> None:
        check_id("id", self.id)
        if self.player != "":
            check_id("player", self.player)
        self._whole(WOUNDS, "wounds")
        self._each("statuses", str)
        self._flags("benched")
        check_picture(self.picture)


class Wear(NamedTuple):
    """A member's condition as fights have left it, with the things that it has `used` up."""

    wounds: int = 0
    statuses: tuple[str, ...] = ()
    marks: Mapping[str, int] = MappingProxyType({})
    used: tuple[Any, ...] = ()
    out: bool = False  # unfit for the next fight


class Meter(NamedTuple):
    """How fit someone is. It fills `left` parts in `full`."""

    text: str
    left: int
    full: int


@dataclass(frozen=True)
class Stakes:
    """What ties a fight to the party that began it.

    `key` tells it from the party's other fights. `cast` is who each fighter was as it came in, by
    `Standing.id`: a foe that is caught joins under the id that it has here. `bag` is the party's.
    A `guest` has been handed the fight, and what is used in it does not come from the guest's bag.
    """

    key: str
    cast: Mapping[str, Member[Any]] = field(hash=False, metadata=APART)
    bag: Mapping[str, int] = field(default_factory=dict, hash=False)
    guest: bool = False
