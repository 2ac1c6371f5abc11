"""The things that a saved file holds, and how each joins what is stored already."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError
from rules_lib.games import Game

from .campaign import Campaign
from .campaigns import CampaignStore
from .keys import CURRENT, PANELS
from .migrations import migrated
from .records import Json, less
from .storage import Changes, Storage
from .version_1 import enrol, namesake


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
    """It becomes the copy that its panel opens."""

    panel: str
    copy: str
    work: Json

    def matches(self, storage: Storage) -> bool | None:
        if (found := storage.get(f"{PANELS}{self.panel}/{self.copy}")) is None:
            return None
        with suppress(ValueError, RecursionError, AttributeError):
            return less(json.loads(found), "saved") == less(self.work, "saved")
        return False

    def put(self, storage: Storage, *, beside: bool) -> None:
        copy = new_id() if beside else self.copy
        storage.set_all(
            {f"{PANELS}{self.panel}/{copy}": json.dumps(self.work), CURRENT + self.panel: copy}
        )


@dataclass(frozen=True)
class WholeCampaign(Arrival):
    """One that it replaces is kept among the deleted."""

    game: Game
    campaign: Campaign
    played: datetime

    def matches(self, storage: Storage) -> bool | None:
        store, theirs = CampaignStore(self.game, storage), self.campaign
        if theirs.id not in store.ids():
            return None
        with suppress(RulesError):
            mine = store.load(theirs.id)
            same_journal = mine.campaign.party.journal == theirs.party.journal
            return same_journal and mine.written == store.writer.write(theirs)
        return False

    def put(self, storage: Storage, *, beside: bool) -> None:
        store, theirs = CampaignStore(self.game, storage), self.campaign
        if theirs.id in store.ids():
            try:
                mine = store.load(theirs.id).campaign
            except RulesError:
                beside = True  # what cannot be read is never written over
            if beside:
                theirs = replace(
                    theirs, id=new_id(), name=f"{theirs.name[: LONGEST_NAME - 11]} (imported)"
                )
            else:
                store.put(replace(mine, id=new_id(), deleted=True), store.heading(mine.id).played)
        store.put(theirs, self.played)
        if not theirs.deleted:
            storage.set(CURRENT + self.game.slug, theirs.id)


@dataclass(frozen=True)
class OldCharacter(Arrival):
    """A character from a version 1 file."""

    game: Game
    member: Member[Any]

    def matches(self, storage: Storage) -> bool | None:
        known = namesake(self.game, self.member, storage)
        return bool(known.sheet == self.member.sheet) if known else None

    def put(self, storage: Storage, *, beside: bool) -> None:
        enrol(self.game, [self.member], storage, over=not beside)


def clashes(storage: Storage, arrivals: Sequence[Arrival]) -> list[int]:
    """The places of those that differ from something that is stored."""
    now = migrated(storage)
    return [place for place, each in enumerate(arrivals) if each.matches(now) is False]


def take_in(
    storage: Storage, arrivals: Sequence[Arrival], choices: Mapping[int, Keep]
) -> tuple[Changes, list[Arrival]]:
    """The changes to make, and those that were news. A clash with no choice takes its first."""
    scratch, taken = migrated(storage), []
    for place, each in enumerate(arrivals):
        matches = each.matches(scratch)
        choice = Keep.THEIRS if matches is None else choices.get(place, each.choices[0])
        if not matches and choice is not Keep.MINE:
            each.put(scratch, beside=choice is Keep.BOTH)
            taken.append(each)
    return scratch.changes_since(storage), taken
