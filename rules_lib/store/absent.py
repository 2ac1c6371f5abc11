"""What a saved file holds of a game that is not registered.

Nothing here can read it. It is stored just where that game would look, and exported as it came.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from rules_lib.engine.parties.members import check_id, new_id
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError, quoted
from rules_lib.games import Game

from .arrivals import Arrival, Keep, Setting
from .campaign import read_lines
from .campaigns import CampaignStore
from .keys import HOUSE, RULINGS
from .layout import PAGE_SIZES
from .records import Json, having, less, read
from .storage import Storage

_REMARK = " (imported)"


def described(game: Game) -> str:
    return f"{game.name}, a game that this book does not have"


def absent_ruling(game: Game, name: str, value: Json) -> Setting:
    """A switch's reading is one word, and a house value is a number or a sum."""
    if not name.isidentifier() or type(value) not in (str, int):
        raise RulesError(quoted(name), f"cannot be a ruling with the value {quoted(value)}.")
    kind = RULINGS if isinstance(value, str) and re.fullmatch(r"[\w-]+", value) else HOUSE
    label = f"the ruling {quoted(name)} of {described(game)}"
    return Setting(label, f"{kind}{game.slug}/{name}", str(value))


@dataclass(frozen=True)
class AbsentCampaign(Arrival):
    """What cannot be read is never written over."""

    game: Game
    id: str
    whole: Mapping[str, Json]
    played: datetime

    choices = (Keep.BOTH, Keep.MINE)

    def matches(self, storage: Storage) -> bool | None:
        if not (store := CampaignStore(self.game, storage)).has(self.id):
            return None
        with suppress(RulesError):
            return store.load_json(self.id) == self.whole
        return False

    def dates(self, storage: Storage) -> tuple[datetime | None, datetime | None]:
        return CampaignStore(self.game, storage).heading(self.id).played, self.played.astimezone()

    def put(self, storage: Storage, *, beside: bool) -> None:
        if (store := CampaignStore(self.game, storage)).has(self.id):
            name = self.whole["name"][: LONGEST_NAME - len(_REMARK)] + _REMARK
            store.put_json(new_id(), {**self.whole, "name": name}, self.played)
        else:
            store.check_room()
            store.put_json(self.id, self.whole, self.played)


def absent_campaign(game: Game, id: Json, whole: dict[str, Json], played: datetime) -> Arrival:
    """It checks only the parts that storage goes by."""
    name, _, journal = having(whole, "it", "name", "members", "journal")
    read_lines(journal)
    having(whole.get("scene") or {}, "scene")
    for part in PAGE_SIZES:
        if not isinstance(whole.get(part, []), list):
            raise RulesError(part, f"must be a list, not {quoted(whole[part])}.")
    empty = [part for part in ("encounters", "adventures") if not whole.get(part)]
    label = f"the campaign “{read(str, name, 'name')}” of {described(game)}"
    return AbsentCampaign(label, game, check_id("id", id), less(whole, *empty), played)
