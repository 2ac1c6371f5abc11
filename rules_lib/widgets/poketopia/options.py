"""The panel that compares all of an attacker's options against one foe."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import BR, Html, join, table, tag
from rules_lib.engine.text.words import decimal, percent, when
from rules_lib.poketopia import Attack, Contest, Status
from rules_lib.poketopia.fight.combatant import Combatant
from rules_lib.poketopia.rules.attack import ACTIONS, MATCHUPS
from rules_lib.poketopia.sheets.fighter import kind_of
from rules_lib.poketopia.sheets.records import pokemon_from
from rules_lib.poketopia.solve.plans import Plan, plans

from ..kit.buttons import chip
from ..kit.chart import Bar, Chart
from ..kit.controls import Choice, Group, Select
from ..kit.odds_panel import OddsPanel
from ..kit.picker import TYPES, SpeciesPicker
from . import roles
from .attacks import damage_chart
from .parts import BOUGHT_FOLD, BOUGHT_RANKS, CRITICAL_DICE, GAME, NATURE

_KEYS = ["attack", "total attack", "prep", "lower", "grapple", *(f"cause {s}" for s in Status)]
_KEYS += [f"split {n}" for n in range(2, ACTIONS.high + 1)]
_KINDS = {None: "Either", "physical": "Physical", "special": "Special"}


class OptionsPanel(OddsPanel[Attack | Contest]):
    """`option` is the one to roll. One that this pair lacks falls back to the plain attack."""

    _game, _slug, _title = GAME, "options", "Compare your options"
    _roles = roles.OPTIONS
    _switches = ("split_cost", "quarter", "ties")
    _extra_dice = CRITICAL_DICE
    _layout = (
        Group("You", [SpeciesPicker("species", "Attacker", "Gyarados"), NATURE]),
        Group(
            "The foe",
            [
                SpeciesPicker("foe", "Defender", "Arcanine"),
                replace(NATURE, name="foe_nature", label="Its nature"),
            ],
        ),
        Select("type", "Attack type", None, {None: "Its best"} | TYPES),
        Choice("option", "Option", "attack", {key: key for key in _KEYS}),
        Group("Physical or special", [Choice("category", "Kind", None, _KINDS)], folded=True),
        BOUGHT_FOLD,
        Group("Ranks that the foe has bought", [replace(BOUGHT_RANKS, name="foe_bought")], True),
    )

    def _shows(self, name: str) -> bool:
        return name != "option"  # the table's buttons choose it

    def _compare(self, inputs: Parts) -> tuple[dict[str, Plan], str]:
        """The plans, and a sentence on the move that they use."""
        attacker = pokemon_from(inputs).fighter
        theirs = {"nature": inputs["foe_nature"], "bought": inputs["foe_bought"]}
        foe = pokemon_from(theirs | {"species": inputs["foe"]}).fighter
        wanted, kind = inputs["type"], inputs["category"]
        if wanted:
            attacker.attack_of(wanted, kind)
        moves = [
            m for m in attacker.attacks if wanted in (None, m.type) and kind in (None, m.category)
        ]
        narrowed = Combatant.fresh(replace(attacker, moves=moves))
        if not (move := narrowed.best_move(Combatant.fresh(foe), inputs["rulings"])):
            raise RulesError(
                "species",
                f"must have an attack on its natural move list, and {attacker.name} learns no "
                f"{kind or 'damaging'} one.",
            )
        matchup = MATCHUPS[foe.matchup(move)]
        using = f"{attacker.name} uses {move.name} ({kind_of(move)}), {matchup} on {foe.name}."
        return plans(attacker, foe, move, inputs["rulings"]), using

    def _make_rule(self, **inputs: Any) -> Attack | Contest:
        found, _ = self._compare(inputs)
        return found.get(inputs["option"], found["attack"]).rule

    def _work_out(self, inputs: dict[str, Any]) -> None:
        super()._work_out(inputs)
        self._plans, self._using = self._compare(inputs | {"rulings": self._rulings})
        self._tried = self._plans.get(inputs["option"], self._plans["attack"])

    def _say(self, rule: Attack | Contest) -> tuple[str, str]:
        found = self._plans
        if rule.rulings != self._rulings:
            found, _ = self._compare(self._inputs | {"rulings": rule.rulings})
        best = max(found.values(), key=lambda plan: plan.damage or 0)
        if not best.damage:
            return "That attack cannot hurt this foe.", self._using
        return (
            f"“{best.name}” does the most damage: {decimal(best.damage, 2)} HP a turn.",
            self._using,
        )

    def _controls(self) -> Html:
        def row(key: str, plan: Plan) -> tuple[object, ...]:
            pick = chip("option", key, plan.name, pressed=plan is self._tried)
            note = when(plan.note, join(BR, tag("span.rules-hint", plan.note)))
            damage = "–" if plan.damage is None else decimal(plan.damage, 2)
            return pick + note, percent(plan.rule.chance()), damage

        rows = (row(key, plan) for key, plan in self._plans.items())
        headings = ["Option", "Works", "HP a turn"]
        return super()._controls() + table("Pick one to roll it", headings, rows)

    def _make_chart(self, rule: Attack | Contest) -> Chart:
        if isinstance(rule, Attack) and self._tried.turns:
            return damage_chart(rule)
        fails = Bar("It fails", rule, lambda outcome: not rule.succeeds(outcome), strong=False)
        return Chart([fails, Bar("It works", rule)], self._tried.name)
