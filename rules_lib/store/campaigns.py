"""One game's campaigns in storage. One write makes one change, and never over a newer one."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.members import check_id, new_id
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import GAMES, Game
from rules_lib.games.registry import game_or_stand_in, is_absent

from .campaign import Campaign, CampaignWriter, read_lines, write_lines
from .keys import CAMPAIGNS, PARTS
from .layout import PAGE_SIZES, STATE, UNDO, compact, heading_text, parts_of
from .records import Json, having, read
from .storage import Changes, Storage
from .undo import Trail

MOST_CAMPAIGNS = 30  # for each game. Keeping both sides of a clash may go past it
_JOURNAL = "journal"


class Heading(NamedTuple):
    """What a list needs to know of a campaign, without loading its game."""

    id: str
    name: str
    played: datetime | None  # None if it is damaged
    members: int = 0
    in_play: bool = False
    deleted: bool = False


class Stored(NamedTuple):
    """A campaign as it was read. `text` is the heading that a write must still find there.

    `parts` are as storage has them. `writer` tells this copy from any other, and is not exported.
    """

    campaign: Campaign
    written: Json
    trail: Trail
    revision: int
    text: str | None
    writer: str
    parts: Mapping[str, Json]


def _parsed(text: str | None, what: str) -> Json:
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        raise RulesError(what, "is missing or cut off.") from None


@lru_cache(maxsize=256)
def _heading(id: str, text: str) -> Heading:
    try:
        head = json.loads(text)
        played, members = datetime.fromisoformat(head["played"]), head["lengths"]["members"]
        flags = bool(head["in_play"]), bool(head["deleted"])
        return Heading(id, str(head["name"]), played.astimezone(), int(members), *flags)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Heading(id, "A damaged campaign", None)


# These two outlast a page, so that the next one opens the same campaign quickly.
_writer_for = cache(CampaignWriter)


@lru_cache(maxsize=256)
def _journal_page(text: str | None) -> tuple[Line, ...]:
    return tuple(read_lines(_parsed(text, _JOURNAL)))


def stored_games(storage: Storage) -> list[Game]:
    """The registered games, and then a stand-in for any other that has a campaign there."""
    slugs = {key.removeprefix(CAMPAIGNS).partition("/")[0] for key in storage.keys(CAMPAIGNS)}
    return [*GAMES.values(), *map(game_or_stand_in, sorted(filter(is_absent, slugs)))]


class CampaignStore:
    def __init__(self, game: Game, storage: Storage) -> None:
        self._game, self._storage = game, storage
        self.writer = _writer_for(game)

    def key(self, id: str) -> str:
        return f"{CAMPAIGNS}{self._game.slug}/{id}"

    def _parts(self, id: str) -> str:
        return f"{PARTS}{self._game.slug}/{id}/"

    def keys(self, id: str) -> list[str]:
        return [self.key(id), *self._storage.keys(self._parts(id))]

    def has(self, id: str) -> bool:
        return self._storage.get(self.key(id)) is not None

    def ids(self) -> list[str]:
        return [key.removeprefix(self.key("")) for key in self._storage.keys(self.key(""))]

    def check_room(self) -> None:
        if len(self.ids()) >= MOST_CAMPAIGNS:
            room = f"{MOST_CAMPAIGNS} {self._game.name} campaigns"
            raise RulesError("device", f"has room for {room}. Export one, and delete it for good.")

    def heading(self, id: str) -> Heading:
        return _heading(id, self._storage.get(self.key(id)) or "")

    def headings(self) -> list[Heading]:
        """The one that was played last comes first."""
        found = map(self.heading, self.ids())
        return sorted(found, key=lambda each: -each.played.timestamp() if each.played else 0)

    def _pages(self, id: str, name: str, length: int) -> dict[str, Json]:
        pages = {}
        for number, _ in enumerate(range(0, length, PAGE_SIZES[name])):
            text = self._storage.get(self._parts(id) + (page := f"{name}/{number}"))
            pages[page] = _journal_page(text) if name == _JOURNAL else _parsed(text, name)
            if not isinstance(pages[page], list | tuple):
                raise RulesError(name, "must be a list.")
        return pages

    def _pieces(self, id: str) -> tuple[dict[str, Json], dict[str, list[Json]]]:
        """Its parts as storage has them, and each list with its pages joined."""
        (lengths,) = having(
            _parsed(self._storage.get(self.key(id)), "heading"), "heading", "lengths"
        )
        having(state := _parsed(self._storage.get(self._parts(id) + STATE), STATE), STATE)
        parts, lists = {STATE: state}, {}
        for name, length in zip(PAGE_SIZES, having(lengths, "heading", *PAGE_SIZES), strict=True):
            parts |= (pages := self._pages(id, name, read(int, length, name)))
            lists[name] = list(chain.from_iterable(pages.values()))
        return parts, lists

    def load_json(self, id: str) -> dict[str, Json]:
        """The whole campaign as a file has it, which needs nothing of its game."""
        parts, lists = self._pieces(id)
        filled = {name: things for name, things in lists.items() if things}
        return {**parts[STATE], "members": [], **filled, _JOURNAL: write_lines(lists[_JOURNAL])}

    def put_json(self, id: str, whole: Mapping[str, Json], played: datetime) -> None:
        """The inverse of `load_json`, for an id that is free."""
        parts = {self._parts(id) + name: compact(part) for name, part in parts_of(whole).items()}
        heading = heading_text(whole, revision=1, played=played.isoformat(), writer=new_id())
        self._storage.set_all(parts | {self.key(id): heading})

    def load(self, id: str) -> Stored:
        """Raises RulesError, and leaves it as it is, if it cannot be read."""
        head = _parsed(text := self._storage.get(self.key(id)), "heading")
        revision, writer = having(head, "heading", "revision", "writer")
        parts, lists = self._pieces(id)
        journal = lists.pop(_JOURNAL)
        campaign = self.writer.read(id, parts[STATE] | lists, journal)
        undo = self._storage.under(prefix := self._parts(id) + UNDO)
        trail = Trail.read({key.removeprefix(prefix): each for key, each in undo.items()})
        revision, writer = read(int, revision, "revision"), check_id("writer", writer)
        return Stored(campaign, self.writer.write(campaign), trail, revision, text, writer, parts)

    def holds(self, campaign: Campaign) -> bool:
        """Whether the one with its id is just the same."""
        with suppress(RulesError):
            stored = self.load(campaign.id)
            same_journal = stored.campaign.party.journal == campaign.party.journal
            return same_journal and stored.written == self.writer.write(campaign)
        return False

    def following(
        self,
        before: Stored | None,
        campaign: Campaign,
        written: Json,
        trail: Trail,
        played: datetime | None = None,
    ) -> tuple[Stored, Changes]:
        """The next revision, and the changes that make it."""
        whole = written | {_JOURNAL: campaign.party.journal}
        parts, old = parts_of(whole), before.parts if before else {}
        texts: dict[str, str | None] = dict.fromkeys(old.keys() - parts.keys())
        for name, part in parts.items():
            if part != old.get(name):
                texts[name] = compact(write_lines(part) if name.startswith(_JOURNAL) else part)
        for number, change in trail.changes_since(before.trail if before else Trail()).items():
            texts[f"{UNDO}{number}"] = compact(change) if change else None
        revision, writer = (before.revision + 1, before.writer) if before else (1, new_id())
        when = (played or datetime.now(UTC)).isoformat()
        text = heading_text(whole, revision=revision, played=when, writer=writer)
        changes = {self._parts(campaign.id) + name: each for name, each in texts.items()}
        stored = Stored(campaign, written, trail, revision, text, writer, parts)
        return stored, changes | {self.key(campaign.id): text}

    def put(self, campaign: Campaign, played: datetime | None = None) -> None:
        """Store it whole, over any of its id, with no way back. This is for an `Overlay`."""
        before = self.load(campaign.id) if self.has(campaign.id) else None
        written = self.writer.write(campaign)
        self._storage.set_all(self.following(before, campaign, written, Trail(), played)[1])
