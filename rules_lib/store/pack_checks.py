"""Checks a pack's items and rulings, which loads their games."""

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import GAMES, game_called
from rules_lib.games.registry import is_absent
from rules_lib.pokedex.packs import Pack

from .ruling_records import ruling_from


def checked(pack: Pack) -> Pack:
    """What it has for a game that this book lacks is let be."""
    for each in (each for each in pack.items if not is_absent(each.game)):
        try:
            game_called(each.game).items.checked(each)
        except RulesError as error:
            raise RulesError(f"its item {quoted(each.name)}", f"has a fault: {error}") from None
    for slug, choices in pack.rulings.items():
        for name, value in choices.items():
            try:
                ruling_from(slug, name, value)
            except RulesError as error:
                game = GAMES[slug].name if slug in GAMES else quoted(slug)
                raise RulesError(f"a ruling for {game}", f"has a fault: {error}") from None
    return pack
