"""What a reader has played at their own tables. It is read without loading any game's rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import Game
from rules_lib.store.campaign import read_lines
from rules_lib.store.campaigns import CampaignStore
from rules_lib.store.records import Json, having, read
from rules_lib.store.storage import Storage

ENOUGH_ROLLS = 3


class Played(NamedTuple):
    """It is `for_real` once a fight has ended, or after a few rolls in a game with no fights."""

    for_real: bool
    walks: list[Walk]


def _played(game: Game, campaign: Json) -> Played:
    party, journal = having(campaign, "campaign", "party", "journal")
    having(party, "party")
    deeds = [each.text for each in read_lines(journal) if each.kind == "deed"]
    rolls = sum(bool(re.search(game.roll_line, each)) for each in deeds) if game.roll_line else 0
    walks = list(read(dict[str, Walk], campaign.get("walked", {}), "walked").values())
    walks += [read(Walk, now, "walk")] if (now := campaign.get("walk")) else []
    return Played(bool(party.get("settled")) or rolls >= ENOUGH_ROLLS, walks)


def played(storage: Storage, game: Game) -> Iterator[Played]:
    """For each campaign that can be read, and has not been deleted."""
    store = CampaignStore(game, storage)
    for heading in store.headings():
        if not heading.deleted:
            with suppress(RulesError):
                yield _played(game, store.load_json(heading.id))
