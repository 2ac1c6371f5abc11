"""The encounter checker."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.poketopia import Ball, Battle, Party, Team
from rules_lib.poketopia.fight.board import MOST_FIGHTERS, SUPPLY
from rules_lib.poketopia.fight.menu import MOVES, STANCES, TRICKS
from rules_lib.poketopia.rules.capture import BALL_NAMES
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from

from ..fights.fight_panel import TABLE
from ..fights.forecast_panel import ForecastPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Number, Toggle
from .parts import FOLDED_POKEMON, GAME, TRAINER

_SOME, _ANY = Limits(1, MOST_FIGHTERS), Limits(0, MOST_FIGHTERS)


def _rows(name: str, *species: str) -> Rows:
    return Rows(
        name,
        "Pokémon",
        [{"species": each} for each in species],
        FOLDED_POKEMON,
        limits=_SOME,
        character="pokemon",
    )


def _trainers(name: str) -> Rows:
    return Rows(name, "trainer", [], TRAINER, limits=_ANY, character="trainer")


class CheckerPanel(ForecastPanel[Battle]):
    """A party against a group."""

    _game = GAME
    _switches = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
    _tactics = (
        "It picks the attack, status, cure or throw that looks likeliest to win, and catches what "
        "has fainted. It never counters, grapples or lowers a stat."
    )
    _folded_groups = (MOVES, STANCES, TRICKS)
    _set_up = (
        Group("The party", [_rows("party", "Bayleef", "Clefairy"), _trainers("trainers")]),
        Group(
            "The party's bag",
            [
                *(Number(ball.value, f"{BALL_NAMES[ball]}s", 0, SUPPLY) for ball in Ball),
                Toggle("dark", "It is dark (night, or a cave)", False),
                Number("antidotes", "Antidotes", 0, SUPPLY),
            ],
            folded=True,
        ),
        Group(
            "The foes",
            [
                _rows("foes", "Marill", "Azurill"),
                _trainers("rivals"),
                Toggle("wild", "They are wild, and can be caught", True),
                Number("rival_antidotes", "Their antidotes", 0, SUPPLY),
            ],
        ),
    )
    _layout = (*_set_up, *TABLE)

    def _shows(self, name: str) -> bool:
        inputs, wild = self._inputs, _is_wild(self._inputs)
        matters = {ball.value: wild for ball in Ball} | {
            "dark": wild and inputs[Ball.DUSK] > 0,
            "wild": not inputs["rivals"],
            "rival_antidotes": not wild,
        }
        return matters.get(name, True)

    def _foes(self) -> Sequence[object]:
        return _sides(self._inputs)[1]

    def _ours(self) -> list[str]:
        seated = self._roster.seats.taken.items()
        return [id for path, id in seated if path.split("/")[0] in ("party", "trainers")]

    def _for_keeps(self, party: Party, who: Sequence[str]) -> Battle:
        return party.fight(_sides(self._inputs)[1], who=who, dark=self._inputs["dark"])

    def _make_fight(self, **inputs: Any) -> Battle:
        (party, foes), wild = _sides(inputs), _is_wild(inputs)
        balls = {ball: inputs[ball] for ball in Ball if wild}
        return Battle(
            Team(members=party, name="The party", balls=balls, antidotes=inputs["antidotes"]),
            Team(
                members=foes,
                name="The foes",
                wild=wild,
                antidotes=0 if wild else inputs["rival_antidotes"],
            ),
            **{name: inputs[name] for name in ("dark", "rulings", "real_dice")},
        )


def _is_wild(inputs: Parts) -> bool:
    """Pokémon that have a trainer are not."""
    return bool(inputs["wild"] and not inputs["rivals"])


def _sides(inputs: Parts) -> tuple[list[Character], list[Character]]:
    def side(pokemon: str, trainers: str) -> list[Character]:
        return [*map(pokemon_from, inputs[pokemon]), *map(trainer_from, inputs[trainers])]

    return side("party", "trainers"), side("foes", "rivals")
