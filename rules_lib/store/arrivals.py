"""The things that a saved file holds, and how each joins what is stored already."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import Game

from .campaign import Campaign
from .campaigns import CampaignStore
from .keys import CAMPAIGNS, CURRENT, PANELS
from .migrations import migrated
from .records import Json, less
from .storage import Changes, Storage
from .version_1 import enrol, namesake
from .work import saved_at


class Keep(StrEnum):
    """What to do about a clash."""

    BOTH = "both"
    MINE = "mine"
    THEIRS = "theirs"


@dataclass(frozen=True)
class Arrival(ABC):
    """`label` names it for the reader."""

    label: str

    choices: ClassVar[tuple[Keep, ...]] = tuple(Keep)

    @abstractmethod
    def matches(self, storage: Storage) -> bool | None:
        """Whether it is the same as what has its place, or None if nothing has."""

    def dates(self, storage: Storage) -> tuple[datetime | None, datetime | None]:
        """When what has its place was last changed, and when it was itself."""
        return None, None

    @abstractmethod
    def put(self, storage: Storage, *, beside: bool) -> None:
        """Store it, either in its own place or `beside` what is there."""


@dataclass(frozen=True)
class Setting(Arrival):
    """A ruling, or anything else that is only text under a key."""

    key: str
    text: str | None

    choices = (Keep.MINE, Keep.THEIRS)

    def matches(self, storage: Storage) -> bool | None:
        found = storage.get(self.key)
        return found == self.text or (None if found is None else False)

    def put(self, storage: Storage, *, beside: bool) -> None:
        storage.set(self.key, self.text)


@dataclass(frozen=True)
class PanelWork(Arrival):
    """A panel opens whichever of its copies was saved last."""

    panel: str
    copy: str
    work: Json

    def matches(self, storage: Storage) -> bool | None:
        if (found := storage.get(f"{PANELS}{self.panel}/{self.copy}")) is None:
            return None
        with suppress(ValueError, RecursionError, AttributeError):
            return less(json.loads(found), "saved") == less(self.work, "saved")
        return False

    def dates(self, storage: Storage) -> tuple[datetime | None, datetime | None]:
        mine = storage.get(f"{PANELS}{self.panel}/{self.copy}") or ""
        return saved_at(mine), saved_at(json.dumps(self.work))

    def put(self, storage: Storage, *, beside: bool) -> None:
        copy = new_id() if beside else self.copy
        storage.set(f"{PANELS}{self.panel}/{copy}", json.dumps(self.work))


@dataclass(frozen=True)
class WholeCampaign(Arrival):
    """One that it replaces is kept among the deleted. The game opens on the one played last."""

    game: Game
    campaign: Campaign
    played: datetime

    def matches(self, storage: Storage) -> bool | None:
        store = CampaignStore(self.game, storage)
        return store.holds(self.campaign) if store.has(self.campaign.id) else None

    def dates(self, storage: Storage) -> tuple[datetime | None, datetime | None]:
        mine = CampaignStore(self.game, storage).heading(self.campaign.id)
        return mine.played, self.played.astimezone()

    def put(self, storage: Storage, *, beside: bool) -> None:
        store, theirs = CampaignStore(self.game, storage), self.campaign
        if not store.has(theirs.id):
            store.check_room()
        else:
            try:
                mine = store.load(theirs.id).campaign
            except RulesError:
                beside = True  # what cannot be read is never written over
            if beside:
                theirs = replace(theirs, id=new_id()).called("imported")
            else:
                store.put(replace(mine, id=new_id(), deleted=True), store.heading(mine.id).played)
        store.put(theirs, self.played)
        if latest := next((each for each in store.headings() if not each.deleted), None):
            storage.set(CURRENT + self.game.slug, latest.id)


@dataclass(frozen=True)
class OldCharacter(Arrival):
    """A character from a version 1 file."""

    game: Game
    member: Member[object]

    def matches(self, storage: Storage) -> bool | None:
        known = namesake(self.game, self.member, storage)
        return bool(known.sheet == self.member.sheet) if known else None

    def put(self, storage: Storage, *, beside: bool) -> None:
        enrol(self.game, [self.member], storage, over=not beside)


def _in_turn(arrivals: Sequence[Arrival], step: Callable[[int, Arrival], None]) -> Work[None]:
    for place, each in enumerate(arrivals):
        step(place, each)
        if isinstance(each, WholeCampaign):  # nothing else takes long
            yield place / len(arrivals)


def clashes(storage: Storage, arrivals: Sequence[Arrival]) -> Work[list[int]]:
    """The places of those that differ from something that is stored."""
    now, found = migrated(storage), []

    def compare(place: int, each: Arrival) -> None:
        if each.matches(now) is False:
            found.append(place)

    yield from _in_turn(arrivals, compare)
    return found


def take_in(
    storage: Storage, arrivals: Sequence[Arrival], choices: Mapping[int, Keep]
) -> Work[tuple[Changes, list[Arrival]]]:
    """The changes to make, and those that were news. A clash with no choice takes its first."""
    overlay, taken, headings = migrated(storage), [], storage.under(CAMPAIGNS)

    def take(place: int, each: Arrival) -> None:
        matches = each.matches(overlay)
        choice = Keep.THEIRS if matches is None else choices.get(place, each.choices[0])
        if not matches and choice is not Keep.MINE:
            each.put(overlay, beside=choice is Keep.BOTH)
            taken.append(each)

    yield from _in_turn(arrivals, take)
    if headings != storage.under(CAMPAIGNS):  # another tab has played meanwhile
        return (yield from take_in(storage, arrivals, choices))
    return overlay.changes, taken
