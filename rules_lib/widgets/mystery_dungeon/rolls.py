"""Panels for single rolls: tests, rerolls, attacks, links and juice."""

from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, decimal, percent, when
from rules_lib.mystery_dungeon import Attack, Juice, Landing, Outcome, SkillTest
from rules_lib.mystery_dungeon.rules.attack import HITS, LANDS
from rules_lib.mystery_dungeon.rules.moves import DAMAGE_DICE, LINK_SAVES
from rules_lib.mystery_dungeon.rules.skills import BONUS, DIFFICULTIES, DIFFICULTY, REROLLS
from rules_lib.mystery_dungeon.sheets.fighter import FIGURE
from rules_lib.mystery_dungeon.sheets.town import LINK_SIZE, link_save, moves_a_turn
from rules_lib.pokedex.types import MATCHUPS

from ..kit.chart import Bar, Chart, bars_by, outcome_bars, window
from ..kit.controls import Choice, Group, Layout, MaybeNumber, Number, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import GAME

_BONUS = Number("bonus", "Your skill", 6, BONUS, hint="Or the higher attribute.")
_DIFFICULTY = Number("difficulty", "Difficulty", 15, DIFFICULTY, {str(n): n for n in DIFFICULTIES})
_POINTS = Limits(1, REROLLS.high)


class SkillPanel(OddsPanel[SkillTest]):
    """A skill test or a Save."""

    _game, _slug, _title = GAME, "skill", "A skill test"
    _roles = roles.TEST
    _layout: ClassVar[Layout] = (_BONUS, _DIFFICULTY)

    def _make_rule(self, **inputs: Any) -> SkillTest:
        return SkillTest(bonus=inputs["bonus"], difficulty=inputs["difficulty"])

    def _say(self, rule: SkillTest) -> tuple[str, str]:
        needed = 21 - int(rule.chance() * 20)
        return (
            f"You pass {percent(rule.chance())} of the time.",
            f"You need {needed}{when(needed < 20, ' or more')} on the D20.",
        )

    def _make_chart(self, rule: SkillTest) -> Chart:
        names = ["Natural\n1", "Failure", "Success", "Natural\n20"]
        return Chart(outcome_bars(rule, dict(zip(Outcome, names, strict=True))), "Outcome")


class RerollPanel(SkillPanel):
    """You have just failed. Its first die is the first reroll."""

    _slug, _title = "reroll", "Is a reroll worth it?"
    _why = "rerolls"
    _extra_dice = "If it fails and you have points left, type the next reroll too."
    _layout = (
        Number("points", "Points you would spend", 3, _POINTS),
        _BONUS,
        replace(_DIFFICULTY, default=20),
    )

    def _make_rule(self, **inputs: Any) -> SkillTest:
        return replace(super()._make_rule(**inputs), rerolls=inputs["points"] - 1)

    def _say(self, rule: SkillTest) -> tuple[str, str]:
        cost = 1 + rule.expected_rerolls()
        return (
            f"Up to {count(rule.rerolls + 1, 'story point')} will save you "
            f"{percent(rule.chance())} of the time.",
            f"You spend {decimal(cost)} on average, so each rescue costs "
            f"{decimal(cost / rule.chance())}. A natural 1 makes things worse "
            f"{percent(rule.chance('fumble'))} of the time.",
        )

    def _make_chart(self, rule: SkillTest) -> Chart:
        rerolls = (points - 1 for points in window(rule.rerolls + 1, _POINTS, 5))
        bars = bars_by(rule, "rerolls", rerolls, lambda each: str(each + 1))
        return Chart(bars, "Story points", "Chance to pass")


class AttackPanel(OddsPanel[Attack]):
    """One attack, with the exact odds of each amount of damage."""

    _game, _slug, _title = GAME, "attack", "Make an attack"
    _rule_type = Attack
    _batch = "You did damage in {wins} of {rolls} attacks."
    _roles = roles.ATTACK
    _why = "d20"
    _switches = ("ties", "rounding", "armour_order")
    _extra_dice = "Stop after your natural 1, or after a miss."
    _layout = (
        Number("attack", "Your Attack", 8, FIGURE),
        Number("defense", "Foe's Defense", 6, FIGURE),
        Number("damage_dice", "Damage dice", 1, DAMAGE_DICE),
        Number("damage_bonus", "Str or Int", 4, Limits(-20, 100)),
        Choice("effectiveness", "Type matchup", 1, {float(k): v for k, v in MATCHUPS.items()}),
        Group(
            "Armour, Ginseng and extra hits",
            (
                Number("armor", "Foe's armour", 0, Limits(-100, 100)),
                Toggle("ginseng", "Ginseng", False),
                MaybeNumber("hits", "Times that it hits", 1, HITS, hint="Blank rolls 2 to 5."),
            ),
            folded=True,
        ),
    )

    def _say(self, rule: Attack) -> tuple[str, str]:
        odds, landings = rule.odds(), rule.landings()
        lands, critical = landings.where(LANDS.__contains__), landings[Landing.CRITICAL]
        return (
            f"You do damage {percent(rule.chance())} of the time, {decimal(odds.mean())} on "
            "average.",
            f"You hit {percent(lands)}, counting {percent(critical)} for criticals. The most that "
            f"it can do is {max(odds)}.",
        )

    def _make_chart(self, rule: Attack) -> Chart:
        # Misses would dwarf every other bar, and the answer already gives their share.
        amounts = [each for each in rule.odds() if each] or [0]
        return Chart(outcome_bars(rule, {each: each for each in amounts}), "Damage")


class LinkPanel(OddsPanel[SkillTest]):
    """The Save that follows linked moves."""

    _game, _slug, _title = GAME, "link", "Use linked moves"
    _roles = roles.SAVE
    _layout = (
        Number("moves", "Moves in the link", 2, LINK_SIZE),
        Number("save", "Your Save", 6, BONUS),
    )

    def _make_rule(self, **inputs: Any) -> SkillTest:
        return link_save(moves=inputs["moves"], save=inputs["save"])

    def _say(self, rule: SkillTest) -> tuple[str, str]:
        rate = decimal(moves_a_turn(**self._inputs), 2)
        return (
            f"You stay clear-headed {percent(rule.chance())} of the time.",
            f"Even with the turns that you lose, that is {rate} moves a turn.",
        )

    def _make_chart(self, rule: SkillTest) -> Chart:
        saves = {n: link_save(moves=n, save=rule.bonus) for n in LINK_SAVES}
        bars = [Bar(str(n), each, strong=each == rule) for n, each in saves.items()]
        return Chart(bars, "Moves in the link", "Chance to pass")


class JuicePanel(OddsPanel[Juice]):
    """A gummi at Spinda's."""

    _game, _slug, _title = GAME, "juice", "Spinda's juice bar"
    _rule_type = Juice
    _batch = "{wins} of {rolls} drinks beat a plain gummi."
    _layout = (Toggle("matching_type", "The gummi matches your type", False),)

    def _say(self, rule: Juice) -> tuple[str, str]:
        return (
            f"Juice gives {decimal(rule.odds().mean())} points on average.",
            f"It beats eating the gummi {percent(rule.chance())} of the time, and is never worse.",
        )

    def _make_chart(self, rule: Juice) -> Chart:
        return Chart(outcome_bars(rule, {n: str(n) for n in rule.odds()}), "Points gained")
