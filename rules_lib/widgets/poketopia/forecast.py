"""The encounter checker, and best play."""

from typing import Any

from ...dice.checks import Limits
from ...dice.display import Html, table
from ...dice.solution import Work
from ...dice.words import percent
from ...poketopia import Advice, Ball, BestPlay, Forecast, Pokemon
from ...poketopia.best_play import MOST_BALLS, Moment
from ...poketopia.capture import BALL_NAMES
from ...poketopia.field import MOST_FIGHTERS
from ...poketopia.ready_made import NIA, PARTNERS
from ..composites import Record, Rows
from ..controls import Choice, Group, Number, Select, Toggle, fold
from ..forecast_panel import ForecastPanel, forecasts
from ..job import Job
from ..panel import Panel, sentence
from ..picker import SpeciesPicker
from .parts import (
    BOUGHT_FOLD,
    GAME,
    NATURE,
    NICKNAME,
    STATUSES,
    TRAINER,
    pokemon_from,
    trainer_from,
)

_POKEMON = (
    SpeciesPicker("species", "Species", "Eevee"),
    Group("Nature and ranks", [NATURE, NICKNAME, *BOUGHT_FOLD.controls], folded=True),
)
_SOME, _ANY = Limits(1, MOST_FIGHTERS), Limits(0, MOST_FIGHTERS)
_GRID = 8


def _rows(name: str, *species: str) -> Rows:
    return Rows(
        name,
        "Pokémon",
        [{"species": each} for each in species],
        _POKEMON,
        limits=_SOME,
        character="pokemon",
    )


def ready_made(*, only_first: bool = False) -> Html:
    def wild(*species: str) -> list[Pokemon]:
        return [Pokemon(species=each) for each in species]

    pairs = [[trainer, Pokemon(species=s, nature=n)] for trainer, (s, n) in PARTNERS.items()]
    everyone = [each for pair in pairs for each in pair]
    fights = {
        f"{NIA.name} and Budew v Bidoof": Forecast(pairs[0], wild("Bidoof")),
        "All three trainers and their Pokémon v three Bidoof": Forecast(
            everyone, wild("Bidoof") * 3
        ),
    }
    if not only_first:
        fight = Forecast(wild("Ivysaur", "Pikachu"), wild("Raticate", "Pidgeotto"))
        fights["Ivysaur and Pikachu v Raticate and Pidgeotto"] = fight
    return forecasts("If everyone just attacks", fights)


class CheckerPanel(ForecastPanel):
    """A party against a group."""

    _game = GAME
    _switches = ("ties", "split_cost", "quarter")
    _tactics = (
        "Everyone attacks the weakest foe that they can hurt, with their best move. Nobody uses "
        "statuses, tricks, counters or balls."
    )
    _layout = (
        Group(
            "The party",
            [
                _rows("party", "Charmander"),
                Rows("trainers", "trainer", [], TRAINER, limits=_ANY, character="trainer"),
            ],
        ),
        Group("The foes", [_rows("foes", "Geodude")]),
        Toggle("splits", "Everyone splits attacks when that does more", True),
    )

    def _make_forecast(self, **inputs: Any) -> Forecast:
        party, foes = ([pokemon_from(row) for row in inputs.pop(s)] for s in ("party", "foes"))
        return Forecast([*party, *map(trainer_from, inputs.pop("trainers"))], foes, **inputs)


def advice_table(advice: list[Advice], aim: str) -> Html:
    rows = ((each.label, percent(each.chance, 1)) for each in advice)
    return table("Each action, with best play afterwards", ["Action", f"You {aim}"], rows)


class BestPlayPanel(Panel):
    """The best action now, and at each amount of HP."""

    _game, _slug, _title = GAME, "best-play", "What is my best move?"
    _shared = True
    _switches = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
    _layout = (
        Group(
            "You", [Record("first", "You", {"species": "Ivysaur"}, _POKEMON, character="pokemon")]
        ),
        Group(
            "The foe",
            [Record("second", "The foe", {"species": "Raticate"}, _POKEMON, character="pokemon")],
        ),
        Number(
            "balls", "Balls in the bag", 0, Limits(0, MOST_BALLS), hint="With none, you aim to win."
        ),
        Select("ball", "Kind", "poke", BALL_NAMES),
        Choice("status", "The foe's status", None, STATUSES),
    )
    _job: Job[dict[Moment, list[Advice]]]

    def _work_out(self, inputs: dict[str, Any]) -> None:
        one, foe = (pokemon_from(inputs[side]) for side in ("first", "second"))
        balls = {Ball(inputs["ball"]): inputs["balls"]}
        play = BestPlay(one, foe, balls=balls, rulings=self._board.rulings)
        full = play._moment(None, None, inputs["status"], False)
        moments = [
            full._replace(hp=hp, foe_hp=foe_hp)
            for hp in range(full.hp, 0, -1)[:_GRID]
            for foe_hp in range(full.foe_hp, 0, -1)[:_GRID]
        ]

        def work() -> Work[dict[Moment, list[Advice]]]:
            yield from play._plan.solve(*moments)
            return {now: play._plan.advice(now) for now in moments}

        self._begin(work())

    def _shows(self, name: str) -> bool:
        return name != "ball" or bool(self._inputs["balls"])

    @property
    def _aim(self) -> str:
        return "catch it" if self._inputs["balls"] else "win"

    def _lead(self) -> str:
        if not self._job.done:
            return sentence("Trying every plan…") + self._job.bar()
        best = next(iter(self._job.result.values()))[0]
        if not best.chance:
            return sentence(f"Nothing here can {self._aim}.")
        return sentence(
            f"{best.label}. Then you {self._aim} {percent(best.chance)} of the time."
        ) + sentence("That is on your turn, with both at full HP.", "rules-detail")

    def _body(self) -> str:
        if not self._job.done:
            return ""
        found = self._job.result
        mine = dict.fromkeys(now.hp for now in found)
        theirs = dict.fromkeys(now.foe_hp for now in found)
        best = {now[:2]: advice[0] for now, advice in found.items()}
        rows = (
            (hp, *(f"{best[hp, n].label} ({percent(best[hp, n].chance)})" for n in theirs))
            for hp in mine
        )
        grid = table(
            "The best action as HP falls", ["Your HP", *(f"Foe at {n}" for n in theirs)], rows
        )
        every = advice_table(next(iter(found.values())), self._aim)
        return grid + fold("Every action, at full HP", every, key="every")
