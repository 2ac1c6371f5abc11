"""The games that have a journey, and a player who tries each new rule as it is offered."""

from importlib import import_module

from rules_lib.engine.fights.tricks import matches, without_tricks
from rules_lib.games import GAMES

WITH_JOURNEYS = [game for game in GAMES.values() if game.has("stories")]


def slug(game):
    return game.slug


def journey_of(game, **options):
    return import_module(game.package).Journey(**options)


def picker(game):
    """For `play_out(pick=…)`. It takes the first attempt that uses a rule which it has not."""

    def pick(attempts, walk):
        new = [tip for tip in game.stories.tips.values() if tip.id not in walk.learning.used]
        wanted = tuple(cue.removeprefix("rolled ") for tip in new for cue in tip.used)
        return next((each for each in attempts if matches(wanted, each.cues)), None)

    return pick


def learner(game):
    """For `play_out(choose=…)`. It takes only what is on show, and else plays as a newcomer."""
    stories = game.stories

    def choose(fight, walk):
        new = [tip for tip in stories.tips.values() if tip.id not in walk.learning.used]
        asked = without_tricks(fight.pending, stories.hidden(walk))
        fresh = (o for tip in new for o in asked.options if matches(tip.when, [f"offer {o.key}"]))
        if (option := next(fresh, None)) and option.chosen:  # a newcomer would change it back
            return next((each.key for each in asked.options if each.chosen is None), None)
        return option and option.key

    return choose
