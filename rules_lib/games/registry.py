"""The games that have been registered, in the order that the book lists them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed

from .game import SLUG, Game

_games: dict[str, Game] = {}
GAMES: Mapping[str, Game] = _games


def register(game: Game) -> Game:
    """Add a game to the book. A package may register its own again, as when a cell is run twice."""
    if not isinstance(game, Game):
        raise RulesError("game", f"must be a Game, not {quoted(game)}.")
    if (known := _games.get(game.slug, game)).package != game.package:
        raise RulesError("slug", f"{quoted(game.slug)} belongs to {known.name} already.")
    _games[game.slug] = game
    return game


def game_called(slug: object) -> Game:
    if not isinstance(slug, str) or slug not in GAMES:
        slugs = listed([repr(each) for each in GAMES], "or")
        raise RulesError("game", f"must be {slugs}, not {quoted(slug)}.")
    return GAMES[slug]


def games_with(part: str) -> list[Game]:
    return [game for game in GAMES.values() if game.has(part)]


class GameNames(Mapping[str, str]):
    """Of the games with a part, by their slugs. It follows later registrations, for a control."""

    def __init__(self, part: str) -> None:
        self._part = part

    def __iter__(self) -> Iterator[str]:
        return (game.slug for game in games_with(self._part))

    def __len__(self) -> int:
        return len(games_with(self._part))

    def __getitem__(self, slug: str) -> str:
        return {game.slug: game.name for game in games_with(self._part)}[slug]


def game_of_class(kind: type) -> Game | None:
    """The game in whose package it is written."""
    module = f"{kind.__module__}."
    return next((game for game in GAMES.values() if module.startswith(f"{game.package}.")), None)


def is_absent(slug: object) -> bool:
    """Whether it could be the slug of a game, but of none that is registered."""
    return isinstance(slug, str) and slug not in GAMES and bool(SLUG.fullmatch(slug))


@lru_cache(maxsize=64)
def _stand_in(slug: str) -> Game:
    return Game(slug, f"“{slug}”")


def game_or_stand_in(slug: object) -> Game:
    """An absent game's stand-in has no parts. It is enough to find and keep what it has stored."""
    return _stand_in(str(slug)) if is_absent(slug) else game_called(slug)
