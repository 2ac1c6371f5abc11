"""The games that have a journey, and a player who tries each new rule as it is offered."""

from importlib import import_module

from rules_lib.engine.fights.tricks import matches, without_tricks
from rules_lib.games import GAMES

WITH_JOURNEYS = [game for game in GAMES.values() if game.has("stories")]


def slug(game):
    return game.slug


def journey_of(game, **options):
    return import_module(game.package).Journey(**options)


def learner(game):
    """For `play_out(choose=…)`. It takes only what is on show, and else plays as a newcomer."""
    stories = game.stories

    def choose(fight, walk):
        new = [tip for tip in stories.tips.values() if tip.id not in walk.learning.used]
        asked = without_tricks(fight.pending, stories.hidden(walk))
        acts = [each.key for each in asked.options if not each.chosen]
        return next((k for tip in new for k in acts if matches(tip.when, [f"offer {k}"])), None)

    return choose
