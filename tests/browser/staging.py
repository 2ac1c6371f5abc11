"""A fight of any size, waiting at a table in the browser."""

from functools import partial, reduce

from rules_lib.games import GAMES
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.scenes import begun
from rules_lib.store.storage import Storage
from tests.browser.controls import settle
from tests.browser.storage import REPLACE

WITH_FIGHTS = [slug for slug, game in GAMES.items() if game.has("fights")]
FOES = ("Spearow", "Caterpie", "Bellsprout", "Rattata", "Pidgey", "Sandshrew")


def stored_fight(slug, size, place=""):
    """At least so many a side. Ready-made teams join, over and over, until there are enough."""
    campaigns = Campaigns(game := GAMES[slug], storage := Storage())
    campaigns.start()
    for joined in range(size):
        teams = list(game.table.ready_made(game.rulings()).values())
        team = teams[joined % len(teams)]
        campaigns.change_party(partial(reduce, game.party.joined, team))
        fight = campaigns.current.party.fight(FOES[:size], seed=1)
        if len(fight.view().sides[0].fighters) >= size:
            break
    campaigns.change(lambda now: begun(now, fight, place), "The fight")
    return storage.under("")


def at_the_table(reader, slug, size, screen, place=""):
    """The reader must have a page open already."""
    reader.context.pages[0].evaluate(REPLACE, stored_fight(slug, size, place))
    page = reader.open(f"book/{slug}/table.html")
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    page.locator(".rules-stage").wait_for()
    return settle(page.locator(".rules-panel").first)
