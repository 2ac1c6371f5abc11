"""A small adventure with fixed foes for each game, from the story files in stories/."""

from functools import cache
from pathlib import Path

from rules_lib.play.story_files import story_from


def small_story(game):
    return Path(__file__).with_name("stories").joinpath(f"{game.slug}.txt").read_text("utf-8")


@cache
def small_adventure(game):
    return story_from(game, small_story(game))
