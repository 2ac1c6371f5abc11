"""One ruling, as a file or a pack names it."""

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.typed import whole
from rules_lib.games import Game
from rules_lib.games.registry import game_or_stand_in, is_absent

from .absent import absent_ruling
from .arrivals import Setting
from .records import Json
from .rulings import RulingsStore
from .storage import Storage


def ruling_label(game: Game, name: str) -> str:
    house, switch = game.rulings.house_values().get(name), game.rulings.switches().get(name)
    return f"{game.name}: “{house.label if house else switch.question if switch else name}”"


def ruling_from(slug: str, name: str, value: Json) -> Setting:
    game, scratch = game_or_stand_in(slug), Storage()
    if is_absent(slug):
        return absent_ruling(game, name, value)
    houses = game.rulings.house_values()
    if name not in (*houses, *game.rulings.switches()):
        raise RulesError(quoted(name), "is not one of its rulings.")
    if name in houses and houses[name].limits and isinstance(value, str):
        value = whole(value)
    elif name in houses and not houses[name].limits and type(value) is int:
        value = str(value)  # a sum that is only a number is written as one
    store = RulingsStore(game, scratch)
    store.choose(name, value)
    label = f"the ruling for {ruling_label(game, name)}"
    return Setting(label, store.key(name), scratch.get(store.key(name)))
