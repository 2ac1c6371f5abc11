"""A panel for each way of making Core Roll's one roll."""

from typing import Any, ClassVar, TypeVar

from rules_lib.core_roll import Outcome, PokemonRoll, Position, Roll, TrainerRoll, impact
from rules_lib.core_roll.rules.pools import EXTRA_DICE, STAT, GatheredRoll, pool_name
from rules_lib.core_roll.rules.roll import NAMES, POOL, PoolRoll
from rules_lib.core_roll.rules.stakes import BOOSTS, REWARD, TROUBLE, Impact
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import percent

from ..kit.chart import Chart, outcome_bars
from ..kit.controls import Choice, Group, Number, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import GAME, SITUATION

_Roll = TypeVar("_Roll", bound=PoolRoll)

_POOL = Number("pool", "Dice in your pool", 2, Limits(0, POOL.high))
MATCHUPS = {0: "Immune or impossible", 0.5: "Not very effective", 1: "Normal", 2: "Super-effective"}


def _shares(roll: PoolRoll) -> str:
    mixed, success, critical = (percent(roll.chance(each)) for each in list(Outcome)[1:])
    return f"Mixed success {mixed}, full success {success}, critical {critical}."


class _PoolPanel(OddsPanel[_Roll]):
    _game = GAME
    _switches: ClassVar[tuple[str, ...]] = ("zero_dice_sixes",)

    def _make_chart(self, rule: _Roll) -> Chart:
        labels = {outcome: name.split()[0] for outcome, name in NAMES.items()}
        return Chart(outcome_bars(rule, labels), "Outcome")


class RollPanel(_PoolPanel[Roll]):
    """A pool of any size."""

    _slug, _title = "roll", "Roll a pool"
    _rule_type = Roll
    _why, _roles = "pool", roles.POOL
    _layout = (_POOL,)

    def _say(self, rule: Roll) -> tuple[str, str]:
        chance = percent(rule.chance())
        answer = f"With {pool_name(rule.pool)} you succeed, at least partly, {chance} of the time."
        return answer, _shares(rule)


class StakesPanel(_PoolPanel[Roll]):
    """What a roll can cost and win."""

    _slug, _title = "stakes", "Set the stakes"
    _roles = roles.POOL
    _layout = (
        Choice("position", "Position", "desperate", {each: each.title() for each in Position}),
        Choice("effectiveness", "How well does it suit the target?", 2, MATCHUPS),
        _POOL,
        Number("boosts", "Impact boosts", 0, BOOSTS),
    )

    def _make_rule(self, **inputs: Any) -> Roll:
        level = impact(effectiveness=inputs.pop("effectiveness"), boosts=inputs.pop("boosts"))
        return Roll(impact=level, **inputs)

    def _say(self, rule: Roll) -> tuple[str, str]:
        position, level = Position(rule.position), Impact(rule.impact)
        return (
            f"This {position.title()} roll works, at least partly, "
            f"{percent(rule.chance())} of the time.",
            f"Your impact is {'nothing' if level is Impact.NONE else level.title()}: when it "
            f"works, {REWARD[level]}. When it fails, you are in {TROUBLE[position]}.",
        )


def _say_gathered(who: str, rule: GatheredRoll) -> tuple[str, str]:
    return (
        f"{who} rolls {pool_name(rule.pool)} and succeeds, at least partly, "
        f"{percent(rule.chance())} of the time.",
        f"{rule.working()} {_shares(rule)}",
    )


class TrainerPanel(_PoolPanel[TrainerRoll]):
    """A trainer's pool, from a Stat."""

    _slug, _title = "trainer", "A trainer's roll"
    _rule_type = TrainerRoll
    _roles = roles.TRAINER
    _layout = (Number("stat", "Stat", 2, STAT), *SITUATION)

    def _say(self, rule: TrainerRoll) -> tuple[str, str]:
        return _say_gathered("This trainer", rule)


class PokemonPanel(_PoolPanel[PokemonRoll]):
    """A Pokémon's pool, from its type, a move, its traits and its Ability."""

    _slug, _title = "pokemon", "A Pokémon's roll"
    _roles = roles.POKEMON
    _switches = ("traits", "ability", "zero_dice_sixes")
    _layout = (
        Choice(
            "move",
            "Does it know a useful move?",
            "other",
            {"none": "No", "other": "Yes", "own": "Yes, of its own type"},
        ),
        Choice(
            "ability",
            "Does its Ability help?",
            "none",
            {"none": "No", "helps": "Yes", "in-use": "It already helps another way"},
        ),
        Number("helpful_traits", "Helpful traits", 1, EXTRA_DICE),
        Number("hindering_traits", "Hindering traits", 0, EXTRA_DICE),
        Toggle("type_helps", "Its type suits the task", False),
        Group("Weather, place and items", SITUATION, folded=True),
    )

    def _make_rule(self, **inputs: Any) -> PokemonRoll:
        move, ability = inputs.pop("move"), inputs.pop("ability")
        return PokemonRoll(
            move_helps=move != "none",
            same_type_move=move == "own",
            ability_helps=ability != "none",
            ability_in_use=ability == "in-use",
            **inputs,
        )

    def _say(self, rule: PokemonRoll) -> tuple[str, str]:
        return _say_gathered("This Pokémon", rule)
