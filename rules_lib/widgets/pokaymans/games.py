"""The playable battle, and the playable trip."""

from itertools import groupby

from rules_lib import pokedex
from rules_lib.engine.fights.views import View
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import listed, when
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Side, Sides
from rules_lib.pokaymans import Battle, Exploration, Pokemon, Team, Trainer
from rules_lib.pokaymans.fight.menu import DISCARDING
from rules_lib.pokaymans.fight.team import MOST_POKEMON, MOST_TEAMS

from ..fights.card_fight import WITH_CARDS
from ..fights.fight_panel import FightPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Layout, Several, Toggle
from .parts import FOLDED_POKEMON, GAME, STAT_VALUES, TrainerSheet

BATTLE_SWITCHES = (
    *("card_values", "damage_ends", "mixed_coins", "empty_hand", "effect_attacks", *STAT_VALUES),
    *("potion", "boost", "dodge", "encourage", "hurry", "pose", "status_damage", "level_points"),
    *("affection", "most_affection"),
)
_POKEMON = Limits(1, MOST_POKEMON)
TEAM = (
    TrainerSheet("trainer", "Trainer", "Juno"),
    Rows("pokemon", "Pokémon", [{}], FOLDED_POKEMON, limits=_POKEMON, character="pokemon"),
)
WOOD = ("Pidgey", "Weedle", "Oddish", "Rattata")
_WILD = Toggle("wild", "It is wild, with no trainer", False)
_TEAMS = Limits(1, MOST_TEAMS)


def led_by(trainer: str, *species: str) -> dict[str, object]:
    return {"trainer": trainer, "pokemon": [{"species": each} for each in species]}


def _teams(side: Side) -> list[Team]:
    teams = []
    for _, paths in groupby(side, lambda path: path.split("/")[1]):
        first, *others = sheets = [side[each] for each in paths]
        led = isinstance(first, Trainer)
        teams.append(Team(trainer=first, pokemon=others) if led else Team(pokemon=sheets))
    return teams


def sides(first: list[Parts], second: list[Parts], *, combined: bool) -> Layout:
    return (
        Group("The first side", [Rows("first", "team", first, TEAM, limits=_TEAMS)]),
        Group("The second side", [Rows("second", "team", second, (_WILD, *TEAM), limits=_TEAMS)]),
        Toggle("combined", "The second side shares one hand", combined),
    )


def period(fight: Battle | Exploration) -> str:
    return "Day" if isinstance(fight, Exploration) and not fight.board.bout else "Round"


class AnyBattlePanel(FightPanel[Battle]):
    """What a battle's panel and its checker share."""

    _props = WITH_CARDS
    _game = GAME
    _switches = BATTLE_SWITCHES
    _folded_groups = (DISCARDING,)

    def _sides(self, inputs: Inputs) -> Sides:
        """A wild team's trainer is left out."""
        teams = enumerate(inputs["second"])
        foes = [f"second/{place}" + when(team["wild"], "/pokemon") for place, team in teams]
        return Sides(self._side(inputs, ["first"]), self._side(inputs, foes))

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Battle:
        return Battle(*map(_teams, sides), combined=inputs["combined"], rulings=self._rulings)


class BattlePanel(AnyBattlePanel):
    """A battle between any teams."""

    _slug, _title = "battle", "Play a battle"
    _set_up = sides(
        [led_by("Kit", "Pikachu", "Squirtle")],
        [led_by("Zed", "Pidgey", "Weedle")],
        combined=False,
    )


class TwinsPanel(AnyBattlePanel):
    """Two against two, where the GM's pair share their cards."""

    _slug, _title = "twins", "Battle the twins"
    _set_up = sides(
        [led_by("Mira", "Ninetales"), led_by("Kit", "Machoke")],
        [led_by("Ivo", "Plusle"), led_by("Wren", "Minun")],
        combined=True,
    )


class ExplorationPanel(FightPanel[Exploration]):
    """A trip to the next town, for one player or several."""

    _props = WITH_CARDS
    _game, _slug, _title = GAME, "exploration", "Cross Whisper Wood"
    _switches = (
        *BATTLE_SWITCHES,
        *("difficulty", "hazard", "next_town"),
    )
    _folded_groups = (DISCARDING,)
    _period = staticmethod(period)
    _set_up = (
        Rows("players", "player", [led_by("Juno", "Eevee", "Mareep")], TEAM, limits=_TEAMS),
        Several(
            "wild",
            "Wild Pokémon that live here",
            WOOD,
            hint="Put commas between them.",
            tidy=lambda name: pokedex.species(name).name,
        ),
    )

    def _sides(self, inputs: Inputs) -> Sides:
        wild = {f"wild/{n}": Pokemon(species=each) for n, each in enumerate(inputs["wild"])}
        return Sides(self._side(inputs, ["players"]), wild)

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Exploration:
        wild = list(sides.second.values())
        return Exploration(_teams(sides.first), wild=wild, rulings=self._rulings)

    def _billing(self, view: View) -> str:
        team = listed([each.name for each in view.sides[0].fighters])
        return f"Can {view.sides[0].name} find the next town, with {team}?"
