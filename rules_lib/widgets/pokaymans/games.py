"""The playable battle, and the playable trip."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules_lib import pokedex
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.views import View
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import listed
from rules_lib.pokaymans import Battle, Exploration, Party, Pokemon, Rulings, Team
from rules_lib.pokaymans.fight.menu import DISCARDING
from rules_lib.pokaymans.fight.team import MOST_POKEMON, MOST_TEAMS
from rules_lib.pokaymans.sheets.records import pokemon_from, trainer_from

from ..fights.card_table import CARD_TABLE, CardTablePanel
from ..kit.composites import Rows
from ..kit.controls import Group, Layout, Several, Toggle
from .parts import GAME, STAT_VALUES, TrainerSheet, pokemon_layout

BATTLE_SWITCHES = (
    *("card_values", "damage_ends", "mixed_coins", "empty_hand", "effect_attacks", *STAT_VALUES),
    *("potion", "boost", "dodge", "encourage", "hurry", "pose", "status_damage", "level_points"),
    *("affection", "most_affection"),
)
TEAM = (
    TrainerSheet("trainer", "Trainer", "Juno"),
    Rows(
        "pokemon",
        "Pokémon",
        [{}],
        pokemon_layout("Eevee", brief=True),
        limits=Limits(1, MOST_POKEMON),
        character="pokemon",
    ),
)
WOOD = ("Pidgey", "Weedle", "Oddish", "Rattata")
_WILD = Toggle("wild", "It is wild, with no trainer", False)
_TEAMS = Limits(1, MOST_TEAMS)


def led_by(trainer: str, *species: str) -> dict[str, object]:
    return {"trainer": trainer, "pokemon": [{"species": each} for each in species]}


def _team(inputs: Parts, rulings: Rulings) -> Team:
    trainer = None if inputs.get("wild") else trainer_from(inputs["trainer"], rulings)
    return Team(trainer=trainer, pokemon=[pokemon_from(each) for each in inputs["pokemon"]])


def sides(first: list[Parts], second: list[Parts], *, combined: bool) -> Layout:
    return (
        Group("The first side", [Rows("first", "team", first, TEAM, limits=_TEAMS)]),
        Group("The second side", [Rows("second", "team", second, (_WILD, *TEAM), limits=_TEAMS)]),
        Toggle("combined", "The second side shares one hand", combined),
    )


def sides_from(inputs: dict[str, Any]) -> list[list[Team]]:
    """It takes both out of `inputs`."""
    return [[_team(t, inputs["rulings"]) for t in inputs.pop(side)] for side in ("first", "second")]


def period(fight: Battle | Exploration) -> str:
    return "Day" if isinstance(fight, Exploration) and not fight.board.bout else "Round"


class AnyBattlePanel(CardTablePanel[Battle]):
    """What a battle's panel and its checker share."""

    _game = GAME
    _switches = BATTLE_SWITCHES
    _folded_groups = (DISCARDING,)

    def _make_fight(self, **inputs: Any) -> Battle:
        return Battle(*sides_from(inputs), **inputs)

    def _foes(self) -> Sequence[object]:
        """The wild ones come first, as they follow no trainer."""
        teams = sorted(self._inputs["second"], key=lambda team: not team["wild"])
        made = (_team(each, self._rulings) for each in teams)
        return [sheet for team in made for sheet in (team.trainer, *team.pokemon) if sheet]

    def _catches(self) -> dict[str, object]:
        theirs = (each for seat in self.fight.board.seats if seat.side for each in seat.team)
        parts = (each for team in self._inputs["second"] for each in team["pokemon"])
        return {a.name: pokemon_from(b) for a, b in zip(theirs, parts, strict=False) if a.caught}

    def _for_keeps(self, party: Party, who: Sequence[str]) -> Battle:
        foes: Any = self._foes()
        return party.fight(foes, who=who, combined=self._inputs["combined"])


class BattlePanel(AnyBattlePanel):
    """A battle between any teams."""

    _slug, _title = "battle", "Play a battle"
    _set_up: ClassVar[Layout] = sides(
        [led_by("Kit", "Pikachu", "Squirtle")],
        [led_by("Zed", "Pidgey", "Weedle")],
        combined=False,
    )
    _layout: ClassVar[Layout] = (*_set_up, *CARD_TABLE)


class TwinsPanel(BattlePanel):
    """Two against two, where the GM's pair share their cards."""

    _slug, _title = "twins", "Battle the twins"
    _set_up = sides(
        [led_by("Mira", "Ninetales"), led_by("Kit", "Machoke")],
        [led_by("Ivo", "Plusle"), led_by("Wren", "Minun")],
        combined=True,
    )
    _layout = (*_set_up, *CARD_TABLE)


class ExplorationPanel(CardTablePanel[Exploration]):
    """A trip to the next town, for one player or several."""

    _game, _slug, _title = GAME, "exploration", "Cross Whisper Wood"
    _switches = (
        *BATTLE_SWITCHES,
        *("difficulty", "hazard", "next_town"),
    )
    _folded_groups = (DISCARDING,)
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
    _layout = (*_set_up, *CARD_TABLE)

    def _make_fight(self, **inputs: Any) -> Exploration:
        players = [_team(each, inputs["rulings"]) for each in inputs.pop("players")]
        return Exploration(players, **inputs)

    def _catches(self) -> dict[str, object]:
        """Each is one of the wild species, and has joined a team's end or been sent to the City."""
        players = zip(self.fight.board.players, self._inputs["players"], strict=False)
        caught = [one for p, team in players for one in (*p.team[len(team["pokemon"]) :], *p.sent)]
        names = told_apart([each.name for each in caught])
        return {n: Pokemon(species=each.sheet.name) for n, each in zip(names, caught, strict=True)}

    def _for_keeps(self, party: Party, who: Sequence[str]) -> Exploration:
        return party.trip(self._inputs["wild"], who=who)

    def _billing(self, view: View) -> str:
        team = listed([each.name for each in view.sides[0].fighters])
        return f"Can {view.sides[0].name} find the next town, with {team}?"

    @staticmethod
    def _period(fight: Exploration) -> str:
        return period(fight)
