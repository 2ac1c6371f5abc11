"""A fight of any size, waiting at a table in the browser."""

from functools import partial

from rules_lib.engine.parties.teams import with_player
from rules_lib.games import GAMES
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.scenes import begun
from rules_lib.store.storage import Storage
from tests.browser.controls import settle
from tests.browser.storage import REPLACE

WITH_FIGHTS = [slug for slug, game in GAMES.items() if game.has("fights")]
PLAYERS = ("Wren", "Sam", "Ivy", "Theo", "Maximilian", "Noor")
FOES = ("Spearow", "Caterpie", "Bellsprout", "Rattata", "Pidgey", "Sandshrew")


def seated(slug, size):
    """Campaigns and their storage. So many players, each with a ready-made team."""
    campaigns = Campaigns(game := GAMES[slug], storage := Storage())
    for seat, name in enumerate(PLAYERS[:size]):
        teams = list(game.table.ready_made(game.rulings()).values())
        campaigns.change_party(partial(with_player, team=teams[seat % len(teams)], name=name))
    return campaigns, storage


def stored_fight(slug, size, place="", foes=()):
    """Against as many foes as there are players, unless they are named."""
    campaigns, storage = seated(slug, size)
    fight = campaigns.current.party.fight(foes or FOES[:size], seed=1)
    campaigns.change(lambda now: begun(now, fight, place), "The fight")
    return storage.under("")


def at_the_table(reader, slug, size, screen, place=""):
    """The reader must have a page open already."""
    return table_with(reader, slug, stored_fight(slug, size, place), screen)


def table_with(reader, slug, stored, screen):
    reader.context.pages[0].evaluate(REPLACE, stored)
    page = reader.open(f"book/{slug}/table.html")
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    page.locator(".rules-stage").wait_for()
    return settle(page.locator(".rules-panel").first)
