"""One game's campaigns as a group plays them: the one in use, each change to it, and undo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.parties.packs import in_use, using
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.seating import seated
from rules_lib.engine.rules.house import HouseRule, HouseRuleError
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed
from rules_lib.games import Game
from rules_lib.store.aside import Aside, read_aside, write_aside
from rules_lib.store.campaign import Campaign
from rules_lib.store.campaigns import CampaignStore, Heading, Stored
from rules_lib.store.copies import copies_for
from rules_lib.store.keys import ASIDE, COPIED, CURRENT, DRAFTS, SPLIT
from rules_lib.store.records import Json, less
from rules_lib.store.rooms import RoomStore
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import StaleError, Storage, StorageError
from rules_lib.store.undo import MOST_MOVES, WHOLE_FIGHT, Change, Trail

from .scenes import check_left_alone, played_with
from .stamping import key_of, stamped

_TRIES = 5
FIRST_NAME = "Our party"


def _dated(before: Sequence[Line], party: Party[Any]) -> Party[Any]:
    """A day's first lines go under its heading."""
    today, news = date.today().isoformat(), party.journal[len(before) :]
    if not news or today == next((x.text for x in reversed(before) if x.kind == "day"), None):
        return party
    return replace(party, journal=(*before, Line(today, "day"), *news))


def _fight_changed(before: Campaign, after: Campaign, then: Json, now: Json) -> str:
    """The key of the fight that a change starts, plays on or puts away, if it does."""
    if then["scene"] == now["scene"]:
        return ""
    if after.scene:
        return key_of(after.scene)
    only_that = less(then, "scene", "stamps") == less(now, "scene", "stamps")
    return key_of(before.scene) if before.scene and only_that else ""


def _ready_for(fight: str, stored: Stored) -> Trail:
    """Once the party has moved on from a fight, it is one step."""
    trail, lines = stored.trail, len(stored.campaign.party.journal)
    if not (moves := trail.moves()):
        return trail
    if fight != moves[-1].fight and (fight or not stored.campaign.fight):
        return trail.folded(stored.written, lines)
    too_many = fight and len(moves) >= MOST_MOVES
    return trail.folded(stored.written, lines, fight=fight) if too_many else trail


class Campaigns:
    """Every panel on a page shares it, and so sees the same party."""

    def __init__(self, game: Game, storage: Storage, house_rules: Sequence[HouseRule] = ()) -> None:
        self.game, self._storage, self._house_rules = game, storage, house_rules
        self._store = CampaignStore(game, storage)
        self._rulings = RulingsStore(game, storage)
        self._stored: Stored | None = None
        self._ruled: object = None
        # As it was before a whole fight was undone, and its heading afterwards
        self._undone: tuple[Stored, str | None] | None = None
        self.trouble = ""  # why the one in use cannot be opened

    def headings(self) -> list[Heading]:
        return self._store.headings()

    def _id(self) -> str | None:
        chosen = self._storage.get(CURRENT + self.game.slug)
        if chosen and self._store.has(chosen):
            return chosen
        return next((each.id for each in self.headings() if not each.deleted), None)

    def heading(self) -> Heading | None:
        """Of the one in use."""
        chosen = self._id()
        found = self._store.heading(chosen) if chosen else None
        return found if found and not found.deleted else None

    def _now(self, id: str | None = None) -> Stored | None:
        """It is read again only when its text or the table's rulings have changed."""
        self.trouble, stored = "", self._stored
        if not (id := id or self._id()):
            return None
        ruled = self._rulings.changed()
        if (
            not stored
            or stored.campaign.id != id
            or stored.text != self._storage.get(self._store.key(id))
        ):
            try:
                stored = self._store.load(id)
            except RulesError as error:
                self.trouble = (
                    f"This campaign cannot be opened: its {error} It has been left as it is."
                )
                return None
        elif ruled == self._ruled:
            return stored
        try:
            campaign = self._at_this_table(stored.campaign)
        except HouseRuleError as error:
            self.trouble = f"{error} This campaign has been left as it is."
            return None
        self._stored = stored._replace(
            campaign=campaign, written=self._store.writer.write(campaign)
        )
        self._ruled = ruled
        return self._stored

    def _at_this_table(self, campaign: Campaign) -> Campaign:
        rulings = self._rulings.rulings
        party = self._seated(campaign.party.played_with(rulings))
        if self._house_rules:
            party = replace(party, house_rules=self._house_rules)
        return played_with(replace(campaign, party=party))

    def _with_copies(self, campaign: Campaign) -> Campaign:
        """With its own copy of each made-up thing that it names, and of no other."""
        party = campaign.party
        if not (party.packs or in_use()):
            return campaign
        with using(party.packs):
            loot = (name for each in campaign.adventures for name in each.things)
            party = replace(party.with_copies_of([*party.bag, *loot]), packs=())
            written = self._store.writer.write(replace(campaign, party=party))
            party = replace(party, packs=copies_for(less(written, "stamps")))
        return replace(campaign, party=party)

    def _seated(self, party: Party[Any]) -> Party[Any]:
        return seated(party)

    @property
    def current(self) -> Campaign | None:
        stored = self._now()
        return stored.campaign if stored and not stored.campaign.deleted else None

    @property
    def revision(self) -> int:
        return stored.revision if (stored := self._now()) else 0

    @property
    def writer(self) -> str:
        """What stamps call the one in use."""
        return stored.writer if (stored := self._now()) else ""

    def keep_in_hand(self) -> None:
        """If storage is cleared from now on, this page holds on to the one in use."""
        if campaign := self.current:
            self._storage.in_use[self.game.slug] = campaign.id

    def choose(self, id: str) -> None:
        with suppress(StorageError):
            self._storage.set(CURRENT + self.game.slug, id)

    def _aside_key(self, id: str | None) -> str:
        return f"{ASIDE}{self.game.slug}/{id}"

    @property
    def aside(self) -> Aside:
        """Of the one in use."""
        return read_aside(self._storage.get(self._aside_key(self._id())))

    def set_aside(self, aside: Aside) -> None:
        if aside != self.aside:
            with suppress(StorageError):  # it holds for now, and the storage says so
                self._storage.set(self._aside_key(self._id()), write_aside(aside))

    def _write(
        self,
        before: Stored | None,
        campaign: Campaign,
        written: Json,
        trail: Trail,
        aside: Aside | None = None,
    ) -> None:
        stored, changes = self._store.following(before, campaign, written, trail)
        if aside and aside != self.aside:
            changes = {**changes, self._aside_key(campaign.id): write_aside(aside)}
        self._stored = stored  # the storage's watchers will ask for it
        if not campaign.deleted:
            self._storage.in_use[self.game.slug] = campaign.id
        with suppress(StorageError):  # it holds for now, and the storage says so
            self._storage.hold(changes, over={self._store.key(campaign.id): before and before.text})

    def start(self, name: str = FIRST_NAME, sheets: Sequence[Any] = ()) -> None:
        """A new campaign, which is then the one in use."""
        self._store.check_room()
        name = unused(name, [each.name for each in self.headings() if not each.deleted])
        party = self.game.party(sheets, rulings=self._rulings.rulings)
        who = f", with {listed(list(party.names.values()))}" if sheets else ""
        party = _dated((), party.told(f"The campaign begins{who}."))
        campaign = self._with_copies(self._at_this_table(Campaign(new_id(), name, party)))
        self._write(None, campaign, self._store.writer.write(campaign), Trail())
        self.choose(campaign.id)

    def _afresh(self, attempt: Callable[[Stored], None], id: str | None = None) -> None:
        """If another tab writes first, it is tried again on the newest campaign."""
        for _ in range(_TRIES):
            self._storage.poll()
            if not (stored := self._now(id)) or (stored.campaign.deleted and not id):
                raise RulesError("campaign", "is not open any more, so nothing was changed.")
            with suppress(StaleError):
                return attempt(stored)
        raise RulesError("campaign", "keeps changing in another tab, so nothing was changed.")

    def change(
        self,
        deed: Callable[[Campaign], Campaign],
        label: str = "",
        *,
        otherwise: str = "the last change",
        run: str = "",
        id: str | None = None,
        aside: Aside | None = None,
    ) -> None:
        """Make one change that can be undone, or raise RulesError and make none.

        `label` names it, or else its first line in the journal, or else `otherwise`. Changes in a
        row with the same `run`, such as the letters of a name, count as one. A new `aside` is
        stored in the same write.
        """

        def attempt(stored: Stored) -> None:
            before, then = stored.campaign, stored.written
            after, old = deed(before), before.party.journal
            check_left_alone(before, after)
            if (party := self._seated(after.party)) is not after.party:
                after = replace(after, party=party)
            if any(each.walk and each.walk.learning for each in (before, after)):
                from .journeys import taught  # which only a journey needs

                after = taught(self.game.stories, before, after)
            after = self._with_copies(stamped(before, after, stored.writer, stored.revision + 1))
            news = after.party.journal[len(old) :]
            if (now := self._store.writer.write(after)) == then and not news:
                return
            trail = _ready_for(fight := _fight_changed(before, after, then, now), stored)
            if run and (last := trail.last()) and last.run == run:
                then, trail, old = last.undone(then), trail.without(last), old[: last.lines]
                after = replace(after, party=replace(after.party, journal=(*old, *news)))
            named = label or (news[0].text if news else otherwise)
            change = Change.between(then, now, label=named, lines=len(old), run=run, fight=fight)
            after = replace(after, party=_dated(old, after.party))
            self._write(stored, after, now, trail.then(change), aside)

        self._afresh(attempt, id)
        if aside:  # the campaign itself may have stayed as it was
            self.set_aside(aside)

    def change_party(
        self, deed: Callable[[Any], Party[Any]], label: str = "", *, run: str = ""
    ) -> None:
        """It starts a campaign if there is none."""
        if not self.current and not self.trouble:
            deed(self.game.party())  # a deed that is refused starts nothing
            self.start()
        self.change(lambda campaign: replace(campaign, party=deed(campaign.party)), label, run=run)

    def undoable(self, member: str | None = None) -> str:
        """The label of the change that `undo` would take back, if there is one."""
        change = stored.trail.last(member) if (stored := self._now()) else None
        return change.label if change else ""

    @property
    def can_undo_fight(self) -> bool:
        """Whether `undo` has several moves to take back, of the fight that is on the table."""
        if not ((stored := self._now()) and (last := stored.trail.last())):
            return False
        return bool(stored.trail.moves()[1:] and (last.fight or stored.campaign.fight))

    def undo(
        self, member: str | None = None, *, revision: int | None = None, fight: bool = False
    ) -> None:
        """Take back the last change, or that member's, or the whole `fight`.

        `revision` is the one that was on show.
        """

        def attempt(stored: Stored) -> None:
            if revision not in (None, stored.revision):
                raise RulesError("campaign", "has changed since then, so nothing was undone.")
            before, journal = stored.campaign, stored.campaign.party.journal
            trail = stored.trail.folded(stored.written, len(journal)) if fight else stored.trail
            if not (change := trail.last(member)) or (fight and not self.can_undo_fight):
                raise RulesError("campaign", "has nothing more to undo.")
            if change is trail.last():
                journal = journal[: change.lines]
            else:
                journal = (*journal, Line(f"Undone: {change.label}"))
            after = self._at_this_table(
                self._store.writer.read(before.id, change.undone(stored.written), journal)
            )
            if member:
                check_left_alone(before, after)
            self._write(stored, after, self._store.writer.write(after), trail.without(change))
            if change.label == WHOLE_FIGHT and self._stored:
                self._undone = stored, self._stored.text

        self._afresh(attempt)

    @property
    def can_redo_fight(self) -> bool:
        """Whether the last thing done, on this page, was to undo a whole fight."""
        return bool(self._undone and (stored := self._now()) and stored.text == self._undone[1])

    def redo_fight(self) -> None:
        def attempt(stored: Stored) -> None:
            if not (self._undone and self.can_redo_fight):
                raise RulesError("campaign", "has changed since then, so the fight is gone.")
            earlier = self._undone[0]
            campaign = self._at_this_table(earlier.campaign)
            self._write(stored, campaign, self._store.writer.write(campaign), earlier.trail)

        self._afresh(attempt)

    def set_deleted(self, id: str, *, deleted: bool) -> None:
        label = "Deleting the campaign" if deleted else "Bringing the campaign back"
        self.change(lambda campaign: replace(campaign, deleted=deleted), label, id=id)
        if not deleted:
            self.choose(id)

    def delete_for_good(self, id: str) -> None:
        drafts = self._storage.keys(f"{DRAFTS}{self.game.slug}/{id}/")
        room = RoomStore(self._storage, self.game.slug, id).keys()
        beside = self._copied_key(id), self._aside_key(id)
        self._storage.delete([*self._store.keys(id), *beside, *drafts, *room])

    @property
    def split(self) -> str:
        """The name of the campaign that was made when two tabs' play could not be combined."""
        return self._storage.get(SPLIT + self.game.slug) or ""

    def forget_split(self) -> None:
        with suppress(StorageError):
            self._storage.set(SPLIT + self.game.slug, None)

    def _copied_key(self, id: str) -> str:
        return f"{COPIED}{self.game.slug}/{id}"

    def _copied(self, id: str) -> datetime:
        """When it was last played, as of its latest saved file."""
        with suppress(ValueError):
            return datetime.fromisoformat(
                self._storage.get(self._copied_key(id)) or ""
            ).astimezone()
        return datetime.min.replace(tzinfo=UTC)

    @property
    def has_a_copy(self) -> bool:
        """Whether a saved file has the one in use as it is now."""
        heading = self.heading()
        return bool(heading and heading.played and heading.played <= self._copied(heading.id))

    def days_not_copied(self, most: int) -> int:
        """On how many days it has been played since its latest saved file, up to `most`."""
        if not (campaign := self.current):
            return 0
        since, days = self._copied(campaign.id).date().isoformat(), 0
        for text, kind, *_ in reversed(campaign.party.journal):
            if kind == "day" and (text <= since or (days := days + 1) == most):
                break
        return days
