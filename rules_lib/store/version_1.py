"""Version 1 kept each character as a form, under its name. They become members of one campaign."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count

from rules_lib.engine.parties.members import Member, id_from
from rules_lib.engine.parties.membership import MOST_MEMBERS
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import when
from rules_lib.games import GAMES, Game
from rules_lib.lazy import packaged

from .campaign import Campaign
from .campaigns import CampaignStore
from .records import Json, Writer
from .rulings import RulingsStore
from .storage import Storage

NAME = "Our party"


@cache
def _left_out() -> dict[str, Json]:
    """What a part stood for when a sheet lacked it. Unearned XP and social stats are not given."""
    defaults: dict[str, Json] = json.loads(packaged(__package__, "version_1.json"))
    return defaults


def _whole(sheet: Json, defaults: Json) -> Json:
    parts = defaults | sheet
    for name, part in parts.items():
        if isinstance(part, dict) and isinstance(defaults.get(name), dict):
            parts[name] = defaults[name] | part
    if "moves" in parts:
        parts["moves"] = [_left_out()["move"] | row for row in parts["moves"]]
    return parts


def member_from(game: Game, kind: str, name: str, sheet: Json, storage: Storage) -> Member[object]:
    """Its id comes from its old name, so the same character is known when it arrives again."""
    try:
        parts, rulings = (
            _whole(sheet, _left_out()[f"{game.slug}/{kind}"]),
            RulingsStore(game, storage).rulings,
        )
        made = game.kinds[kind].make(parts, rulings)
    except (LookupError, TypeError, AttributeError) as error:
        raise RulesError("sheet", "is damaged.") from error
    return Member(id_from(kind, name), made, benched=game.kinds[kind].benched)


def _campaigns(game: Game, store: CampaignStore) -> Iterator[Campaign]:
    """Those that old characters join, ending with a new one. A second is for when one is full."""
    for number in count(1):
        if (id := f"saved{number}") not in store.ids():
            yield Campaign(id, NAME + when(number > 1, f" {number}"), game.party())
            return
        with suppress(RulesError):
            yield store.load(id).campaign


def namesake(game: Game, member: Member[object], storage: Storage) -> Member[object] | None:
    """The member that this character has become already, if it has."""
    everyone = (m for c in _campaigns(game, CampaignStore(game, storage)) for m in c.party.members)
    return next((each for each in everyone if each.id == member.id), None)


def enrol(
    game: Game, members: Sequence[Member[object]], storage: Storage, *, over: bool = False
) -> None:
    """One that has changed since it joined comes as another member, unless it is to go `over`."""
    store = CampaignStore(game, storage)
    campaigns = list(_campaigns(game, store))
    changed = set[int]()
    for member in members:
        homes = {m.id: (n, m) for n, each in enumerate(campaigns) for m in each.party.members}
        place, known = homes.get(member.id, (0, None))
        if known and not over:
            member = replace(member, id=id_from(member.id, json.dumps(Writer()(member.sheet))))
            if known.sheet == member.sheet or member.id in homes:
                continue
        if known and over:
            party = campaigns[place].party.changed(known, sheet=member.sheet)
        else:
            if all(len(each.party.members) == MOST_MEMBERS for each in campaigns):
                number = int(campaigns[-1].id.removeprefix("saved")) + 1
                campaigns.append(Campaign(f"saved{number}", f"{NAME} {number}", game.party()))
            place = next(n for n, c in enumerate(campaigns) if len(c.party.members) < MOST_MEMBERS)
            party = campaigns[place].party.joined(member)
        campaigns[place] = replace(campaigns[place], party=party, deleted=False)
        changed.add(place)
    for place in changed:
        store.put(campaigns[place])


def move_characters(characters: Mapping[str, str], storage: Storage) -> None:
    """`characters` are stored entries. One that cannot be read stays where it is."""
    for game in GAMES.values():
        members = {}
        for key, text in sorted(characters.items()):
            with suppress(ValueError, RecursionError):
                _, _, slug, kind, name = key.split("/", 4)
                if slug == game.slug:
                    members[key] = member_from(game, kind, name, json.loads(text), storage)
        if members:
            enrol(game, list(members.values()), storage)
            storage.set_all(dict.fromkeys(members))
