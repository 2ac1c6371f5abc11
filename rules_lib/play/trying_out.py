"""A table for a party that a program has made. It is apart from the reader's own campaigns."""

from typing import Any

from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError, public_name, quoted
from rules_lib.games import Game
from rules_lib.store.campaign import Campaign
from rules_lib.store.campaigns import CampaignStore
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Storage


def holding(game: Game, party: Party[Any]) -> Storage:
    """Storage that has only that party and its rulings, and lasts only as long as its panel."""
    if not isinstance(party, game.party):
        raise RulesError("party", f"must be a {public_name(game.party)}, not {quoted(party)}.")
    storage = Storage()
    for name in (*game.rulings.switches(), *game.rulings.house_values()):
        RulingsStore(game, storage).choose(name, getattr(party.rulings, name))
    CampaignStore(game, storage).put(Campaign("trying", "Trying it out", party))
    storage.unsaved = "Your own campaigns are not touched."
    return storage
