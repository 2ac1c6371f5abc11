"""Each game's own words in a story file, for the reference page."""

from collections.abc import Iterable

from rules_lib.engine.text.html import BR, Html, join, stack, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.games import GAMES, Game

from ..kit.buttons import fold
from ..kit.sheets import facts


def _keywords(words: Iterable[str]) -> Html:
    return join((tag("code", each) for each in words), by=" ")


def _words(game: Game) -> dict[str, object]:
    guide, limits, usual = game.guide, game.guide.difficulties, game.guide.usual_difficulty
    styles = guide.matchmaker.styles if guide.matchmaker else {}
    stakes = guide.judge.stakes if guide.judge else ()
    levels = ""
    if game.has("bestiary"):
        span, label = game.bestiary.levels, game.bestiary.level_label.lower()
        levels = f"From {span.low} to {span.high}.{when(label != 'level', f' It means {label}.')}"
    return {
        "Tests": when(guide.any_skill, "Any Stat, such as ") + listed(guide.skills, "or"),
        guide.difficulty_label: f"From {limits.low} to {limits.high}. Usually {usual}.",
        "Stakes": join(map(_keywords, stakes), by=BR),
        "Loot counts": _keywords(name.replace("_", " ") for name in guide.rewards),
        "A fixed foe's level": levels,
        "Styles": join((tag("code", word) + f" {about}" for word, about in styles.items()), by=BR),
    }


def story_words() -> Html:
    games = (each for each in GAMES.values() if each.has("guide"))
    return stack(fold(game.name, facts(_words(game)), key=game.slug) for game in games)
