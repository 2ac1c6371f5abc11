"""Panels for one round's rolls: manoeuvres, initiative, and breaking things."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import count, decimal, percent
from rules_lib.opkrpg import Attack, Breaking, Fighter, Initiative, Manoeuvre
from rules_lib.opkrpg.rules.attack import Strike
from rules_lib.opkrpg.rules.breaking import BLOWS, TOUGHNESS
from rules_lib.opkrpg.rules.tests import MODIFIER
from rules_lib.opkrpg.sheets.fighter import STAT
from rules_lib.opkrpg.sheets.records import fighter_from

from ..kit.chart import Chart, bars_by, window
from ..kit.controls import Choice, Group, Number, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import GAME, WILD_DICE, WILD_DIE, two_fighters

_MANOEUVRES = {each: each.label for each in Manoeuvre}
_MINE = Choice("manoeuvre", "Your manoeuvre", "normal", _MANOEUVRES)
_THEIRS = Choice("foe_manoeuvre", "The foe's manoeuvre", "normal", _MANOEUVRES)
_MARGIN = Number("margin", "Your Facedown margin", 0, MODIFIER)


def _with_fighters(inputs: Parts) -> Parts:
    return {**inputs} | {side: fighter_from(inputs[side]) for side in ("fighter", "foe")}


def _by_manoeuvre(rule: Attack | Initiative, up: str) -> Chart:
    bars = bars_by(rule, "manoeuvre", Manoeuvre, str.title)
    return Chart(bars, "Your manoeuvre", up)


def _reply(rule: Attack) -> Strike:
    mine, theirs = rule.stances
    return Strike(theirs, mine)


class ManoeuvrePanel(OddsPanel[Attack]):
    """The three manoeuvres side by side: their chances, their damage and their cost."""

    _game, _slug, _title = GAME, "manoeuvres", "Compare the manoeuvres"
    _batch = "It landed in {wins} of {rolls} rounds."
    _why = "d100"
    _switches = ("mod", "wild_rolls", "easy", "average")
    _extra_dice = f"Stop at a failed roll or a dodge. {WILD_DICE}"
    _layout = (
        *two_fighters("Aipom", "Snubbull"),
        _MINE,
        Group(
            "More options",
            (_THEIRS, _MARGIN, WILD_DIE, Toggle("flubs", "Play with flubs", False)),
            folded=True,
        ),
    )

    def _make_rule(self, **inputs: Any) -> Attack:
        return Attack(**_with_fighters(inputs))

    def _say(self, rule: Attack) -> tuple[str, str]:
        return (
            f"{rule.fighter.name}'s {_MANOEUVRES[Manoeuvre(rule.manoeuvre)]} lands "
            f"{percent(rule.chance())} of the time.",
            f"It does {decimal(rule.damage().mean())} damage a round on average, counting misses.",
        )

    def _controls(self) -> Html:
        attacks = [replace(self.rule, manoeuvre=each) for each in Manoeuvre]
        rows = [
            ("Own roll fails", *(percent(each.chance("forfeit")) for each in attacks)),
            ("It lands", *(percent(each.chance()) for each in attacks)),
            ("Average damage", *(decimal(each.damage().mean()) for each in attacks)),
            ("You are hit", *(percent(_reply(each).chance()) for each in attacks)),
            ("Damage you take", *(decimal(_reply(each).damage().mean()) for each in attacks)),
        ]
        headings = ["Each round", *(each.title() for each in Manoeuvre)]
        return super()._controls() + table("If both of you get to act", headings, rows)

    def _make_chart(self, rule: Attack) -> Chart:
        return _by_manoeuvre(rule, "Chance to land")


class InitiativePanel(OddsPanel[Initiative]):
    """Who goes first, for each manoeuvre."""

    _game, _slug, _title = GAME, "initiative", "Who goes first?"
    _batch = "You went first in {wins} of {rolls} rounds."
    _switches = ("mod", "wild_rolls")
    _extra_dice = WILD_DICE
    _layout = (
        *two_fighters("Aipom", "Snubbull"),
        _MINE,
        Group("More options", (_THEIRS, _MARGIN, WILD_DIE), folded=True),
    )

    def _make_rule(self, **inputs: Any) -> Initiative:
        return Initiative(**_with_fighters(inputs))

    def _say(self, rule: Initiative) -> tuple[str, str]:
        mine, theirs = (each.initiative().bonus for each in rule.stances)
        return (
            f"{rule.fighter.name} goes first {percent(rule.chance())} of the time.",
            f"It adds {decimal(mine)} to its die, and {rule.foe.name} adds {decimal(theirs)}.",
        )

    def _make_chart(self, rule: Initiative) -> Chart:
        return _by_manoeuvre(rule, "Chance to go first")


class BreakingPanel(OddsPanel[Breaking]):
    """Blows against a door, a chain or a rock."""

    _game, _slug, _title = GAME, "breaking", "Break something"
    _batch = "It broke in {wins} of {rolls} tries."
    _roles = roles.FIGHTER
    _switches = ("easy",)
    _extra_dice = "Skip the D10 after a failed roll."
    _layout = (
        Number("toughness", "Damage to break it", 60, TOUGHNESS),
        Number("blows", "Blows", 3, BLOWS),
        Number("du", "Your DU", 7, STAT),
        Number("agility", "Your Agility", 30, STAT),
    )

    def _make_rule(self, **inputs: Any) -> Breaking:
        return Breaking(Fighter(du=inputs.pop("du"), agility=inputs.pop("agility")), **inputs)

    def _say(self, rule: Breaking) -> tuple[str, str]:
        blows = count(rule.blows, "blow")
        return f"You break it within {blows} {percent(rule.chance())} of the time.", ""

    def _make_chart(self, rule: Breaking) -> Chart:
        bars = bars_by(rule, "blows", window(rule.blows, BLOWS, 3))
        return Chart(bars, "Blows", "Chance it is broken")
