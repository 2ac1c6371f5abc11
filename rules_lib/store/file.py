"""Turning storage into one readable file, and back."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from math import inf
from typing import Protocol

from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.typed import whole
from rules_lib.engine.text.words import when
from rules_lib.games import Game, game_called
from rules_lib.games.registry import game_or_stand_in, is_absent

from .absent import absent_campaign
from .arrivals import Arrival, OldCharacter, PanelWork, Setting, WholeCampaign
from .campaign import CampaignWriter, read_lines, write_lines
from .campaigns import CampaignStore, stored_games
from .keys import HOUSE, OF_THE_DEVICE, PACK_UNDO, PACKS, PANELS, ROOMS
from .layout import compact
from .links import without_dropped
from .migrations import VERSION, migrated
from .parcels import FORMAT as HANDED_OVER
from .parcels import PACK, WHERE_PACKS_GO, heading_of
from .records import Json, having, less, read
from .ruling_records import ruling_from
from .storage import Storage
from .uploads import FORMAT, json_in
from .version_1 import member_from

_PARTS = {
    1: {"rulings": dict, "characters": list, "panels": list, "unread": dict},
    2: {"rulings": dict, "campaigns": list, "panels": list, "unread": dict},
}
_PARTS[3] = _PARTS[2] | {"packs": list}


class Forms(Protocol):
    """Work is kept as its panel's form holds it, so the panels check it and name it."""

    def sheet(self, game: str, kind: object, sheet: object) -> Json: ...
    def work(self, kind: object, saved: Mapping[str, Json]) -> Mapping[str, Json]: ...
    def title(self, panel: str) -> str: ...


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError("file", f"has a fault in {where}: {error}") from None


def _parsed(data: bytes | str) -> dict[str, Json]:
    file = json_in(data)
    if isinstance(file, dict) and file.get("format") == HANDED_OVER:
        if file.get("kind") == PACK:
            raise RulesError("file", f"is a pack, and not saved games. {WHERE_PACKS_GO}")
        with _within("its heading"):
            game, noun = heading_of(file)
        where = f"Open it at the {game.name} table, under “Bring something in”."
        raise RulesError("file", f"holds {noun}, and not saved games. {where}")
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise RulesError(
            "file", (f"is not a saved file from this book: it has no “format”: “{FORMAT}”.")
        )
    with _within("its heading"):
        version = read(int, file.get("version"), "version")
    if not 1 <= version <= VERSION:
        newer = when(version > VERSION, ", from a newer edition")
        raise RulesError(
            "file", f"is version {version}{newer}. This book reads up to version {VERSION}."
        )
    if unknown := file.keys() - {"format", "version", *_PARTS[version]}:
        raise RulesError(
            "file", (f"has a part that this book does not know: {quoted(min(unknown))}.")
        )
    return file | {"version": version}


def _character(entry: Json, forms: Forms, rulings: Storage) -> Arrival:
    slug, kind, name, sheet = having(entry, "it", "game", "kind", "name", "sheet")
    sheet = forms.sheet((game := game_called(slug)).slug, kind, sheet)
    if not isinstance(name, str) or not 0 < len(name) <= 100:
        raise RulesError("name", f"must be 1 to 100 characters, not {quoted(name)}.")
    try:
        member = member_from(game, kind, name, sheet, rulings)
    except RulesError:  # it was made under other rulings, and joins once they are in force
        key, text = f"v1/characters/{slug}/{kind}/{name}", json.dumps(sheet, ensure_ascii=False)
        return Setting(f"{name}, a {game.name} character that its rulings forbid", key, text)
    return OldCharacter(f"the {game.name} character {name}", game, member)


def _campaign(entry: Json) -> Arrival:
    own = "game", "id", "played", "journal"
    slug, id, played, journal = having(entry, "it", *own)
    game = game_or_stand_in(slug)
    if is_absent(slug):
        whole = less(entry, "game", "id", "played")
        return absent_campaign(game, id, whole, _moment("played", played))
    campaign = CampaignWriter(game).read(id, less(entry, *own), read_lines(journal))
    label = f"the {game.name} campaign “{campaign.name}”"
    return WholeCampaign(label, game, campaign, _moment("played", played))


def _moment(field: str, text: Json) -> datetime:
    try:
        datetime.fromisoformat(text).astimezone()
    except (ValueError, TypeError, OverflowError):
        raise RulesError(field, f"must be a date and time, not {quoted(text)}.") from None
    return datetime.fromisoformat(text)


def _panel(entry: Json, forms: Forms) -> Arrival:
    panel, copy, kind, saved = having(entry, "it", "panel", "copy", "kind", "saved")
    if not isinstance(panel, str) or not re.fullmatch(r"\w{1,40}", str(copy)):
        raise RulesError("it", "must name its panel and its copy.")
    _moment("saved", saved)
    inputs = {"inputs": without_dropped(str(kind), entry.get("inputs"))}
    absent = is_absent(str(kind).partition(".")[0])
    parts = less(entry, "panel", "copy") if absent else forms.work(kind, entry | inputs)
    work = {"kind": kind, "saved": saved, **parts}
    return PanelWork(f"your work in {forms.title(panel)}", panel, str(copy), work)


def _pack(entry: Json) -> Arrival:
    from .pack_checks import checked  # few readers have any
    from .pack_records import pack_from
    from .packs import WholePack

    having(entry, "it", "id")
    pack = checked(pack_from(entry))
    return WholePack(f"the pack “{pack.name}”", pack)


def arrivals_in(data: bytes | str, forms: Forms, storage: Storage) -> Work[list[Arrival]]:
    """What a file holds, for a reader with that storage. Any fault anywhere raises RulesError."""
    file, arrivals = _parsed(data), list[Arrival]()
    with _within("its outline"):
        for part, kind in _PARTS[file["version"]].items():
            if not isinstance(file.setdefault(part, kind()), kind):
                raise RulesError(part, f"cannot be {quoted(file[part])}.")
        unread = read(dict[str, str], file["unread"], "unread")
    unread = {re.sub("^v1/panels/", PANELS, key): text for key, text in unread.items()}
    # Whoever wrote the file must not get to choose a room's keys, who is let in, or what an
    # Undo would write.
    unread = {key: text for key, text in unread.items() if not key.startswith((ROOMS, PACK_UNDO))}
    ruled = Storage(storage.under("v1/"))
    for game, rulings in file["rulings"].items():
        with _within(f"the rulings for {quoted(game)}"):
            having(rulings, "they")
            for name, value in rulings.items():
                arrivals.append(setting := ruling_from(game, name, value))
                setting.put(ruled, beside=False)
    readers: dict[str, tuple[Callable[[Json], Arrival], tuple[str, ...]]] = {
        "characters": (lambda entry: _character(entry, forms, ruled), ("game", "kind", "name")),
        "packs": (_pack, ("id",)),
        "campaigns": (_campaign, ("game", "id")),
        "panels": (lambda entry: _panel(entry, forms), ("panel", "copy")),
    }
    for part, (reader, naming) in readers.items():
        seen = set()
        for place, entry in enumerate(file.get(part, ()), 1):
            with _within(f"number {place} of its {part}"):
                arrivals.append(reader(entry))
                if (name := tuple(str(entry[each]) for each in naming)) in seen:
                    raise RulesError("it", f"has the same {naming[-1]} as an earlier one.")
                seen.add(name)
            if part == "campaigns":
                yield place / len(file[part])
    return arrivals + [Setting(f"the unread entry {quoted(k)}", k, v) for k, v in unread.items()]


def _add(file: dict[str, Json], key: str, text: str, forms: Forms) -> None:
    """Put a panel's work or a ruling in its place in the file, or raise ValueError."""
    if key.startswith(PANELS):
        panel, copy = key.removeprefix(PANELS).rsplit("/", 1)
        having(work := json.loads(text), "work")
        _panel(entry := {"panel": panel, "copy": copy, **work}, forms)
        file["panels"].append(entry)
    else:
        _, _, game, name = key.split("/")
        value = whole(text) if key.startswith(HOUSE) else text
        if ((setting := ruling_from(game, name, value)).key, setting.text) != (key, text):
            raise ValueError(key)
        file["rulings"].setdefault(game, {})[name] = value


def _pack_entries(storage: Storage) -> list[Json]:
    """In their order. The key of each that can be read is taken out of `storage`."""
    if not storage.keys(PACKS):
        return []
    from .pack_records import pack_record
    from .packs import stored_packs

    entries = []
    for pack in stored_packs(storage):
        with suppress(RulesError):
            _pack(entry := pack_record(pack))
            entries.append(entry)
            storage.delete([PACKS + pack.id])
    return entries


def _campaign_entry(game: Game, id: str, storage: Storage) -> Json:
    """Its keys are taken out of `storage`. Raises RulesError if it cannot be read."""
    store = CampaignStore(game, storage)
    if not (played := store.heading(id).played):
        raise RulesError("campaign", "is damaged.")
    if is_absent(game.slug):
        whole = store.load_json(id)
        absent_campaign(game, id, whole, played)  # a file must hold nothing that it would refuse
    else:
        stored = store.load(id)
        whole = stored.written | {"journal": write_lines(stored.campaign.party.journal)}
    storage.set_all(dict.fromkeys(store.keys(id)))
    return {"game": game.slug, "id": id, "played": played.astimezone(UTC).isoformat(), **whole}


def _file_text(parts: Mapping[str, Json], campaigns: Sequence[str]) -> str:
    """`campaigns` are JSON already, each on a line of its own."""
    file = {"format": FORMAT, "version": VERSION, **parts}
    listed = ",".join(f"\n  {each}" for each in campaigns)
    opening = json.dumps(file, indent=1, ensure_ascii=False).removesuffix("\n}")
    return f'{opening},\n "campaigns": [{listed}\n ]\n}}\n'


def written(storage: Storage, forms: Forms, *, largest: float = inf) -> Work[list[str]]:
    """The text of a saved file, or of several if one would have more than `largest` bytes."""
    # A copy, as another tab may play between the slices of this.
    left, campaigns = migrated(Storage(storage.under(""))), []
    everyone = [(g, h.id) for g in stored_games(left) for h in CampaignStore(g, left).headings()]
    for place, (game, id) in enumerate(everyone):
        with suppress(RulesError):
            campaigns.append(compact(_campaign_entry(game, id, left)))
        yield place / len(everyone)
    rest: dict[str, Json] = {"rulings": {}, "panels": [], "unread": {}}
    if packs := _pack_entries(left):
        rest["packs"] = packs
    for key, text in left.under("").items():
        try:
            if not key.startswith(OF_THE_DEVICE):
                _add(rest, key, text, forms)
        except (ValueError, RecursionError):
            rest["unread"][key] = text
    files: list[list[str]] = [[]]
    size = frame = len(_file_text(rest, ()).encode())
    for each in campaigns:
        if (size := size + (more := len(each.encode()) + len(",\n  "))) > largest and files[-1]:
            files, size = [*files, []], frame + more
        files[-1].append(each)
    return [_file_text(rest, each) for each in files]
