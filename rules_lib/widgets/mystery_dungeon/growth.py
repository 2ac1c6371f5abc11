"""Levelling up, evolving and spending story points."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.rules.items import Power
from rules_lib.mystery_dungeon.rules.points import ATTRIBUTES, label
from rules_lib.mystery_dungeon.sheets import growth, town
from rules_lib.mystery_dungeon.sheets.fighter import XP

from ..kit.controls import Choice, Number, Select, Several, Text
from .ledger import EXPLORER, OWN_MOVE, Deed, LedgerPanel, stat_choice
from .parts import DICE, FORMULAS

_LASTING = (Power.GUMMI, Power.LEVELS, Power.GINSENG, Power.TEACHES, Power.EVOLVES)
_PLACES = {"levels": "Levels", "story": "Story points", "items": "Items"}
_LIGHT = {"no": "Not needed", "away": "Needed, and not here", "here": "You are at one"}


class GrowthPanel(LedgerPanel):
    """Everything that makes an explorer stronger."""

    _slug, _title = "growth", "Grow stronger"
    _switches = ("power_gaps", *FORMULAS)
    _layout = (
        EXPLORER,
        Choice("place", "With", "levels", _PLACES),
        Number("xp", "Experience won", 120, XP),
        Number("story_points", "Story points won", 10, Limits(-XP.high, XP.high)),
        Text("thing", "An item that you found", "Joy Seed"),
        stat_choice("first_stat", "First stat", "hp"),
        stat_choice("second_stat", "Second stat", "defense"),
        Select("attribute", "Attribute", "strength", {each: label(each) for each in ATTRIBUTES}),
        Select("light_source", "Light Source", "no", _LIGHT),
        Several("skills", "Skills to buy", ["Search"], hint="Name one twice for two bonuses."),
        OWN_MOVE,
        DICE,
    )
    _needs: ClassVar = {
        "levels": (
            "xp",
            "first_stat",
            "second_stat",
            "attribute",
            "light_source",
            "move",
            "damage_dice",
        ),
        "story": ("story_points", "attribute", "skills"),
        "items": ("thing", "first_stat", "second_stat", "attribute", "move", "damage_dice"),
    }

    def _shows(self, name: str) -> bool:
        if self._inputs["place"] == "levels" and name in ("attribute", "light_source"):
            return bool(growth.evolutions(self._explorer))
        if self._inputs["place"] == "levels" and name in ("move", "damage_dice"):
            return bool(growth.new_moves(self._explorer))
        return super()._shows(name)

    def _standing(self, explorer: Explorer) -> str:
        return (
            f"{explorer.called} is a level {explorer.level} {explorer.entry.name}, with "
            f"{explorer.xp} experience and {count(explorer.story_points, 'story point')}."
        )

    def _deeds(self, explorer: Explorer, inputs: Parts) -> Iterator[Deed]:
        stats, attribute = [inputs["first_stat"], inputs["second_stat"]], inputs["attribute"]
        move, dice = inputs["move"] or None, inputs["damage_dice"]
        match inputs["place"]:
            case "levels":
                yield Deed(
                    "Levels",
                    "Add the experience",
                    "",
                    partial(growth.award, explorer, xp=inputs["xp"]),
                )
                yield Deed(
                    "Levels",
                    "Level up",
                    "100 experience",
                    partial(growth.level_up, explorer, *stats),
                )
                for new in growth.new_moves(explorer):
                    learn = partial(growth.learn, explorer, new.name, forget=move, damage_dice=dice)
                    yield Deed("Learn", new.name, f"and forget {move}" if move else "", learn)
                light = {
                    "needs_light_source": inputs["light_source"] != "no",
                    "at_light_source": inputs["light_source"] == "here",
                }
                for into in growth.evolutions(explorer):
                    evolve = partial(growth.evolve, explorer, attribute, into=into, **light)
                    yield Deed("Evolve", into, f"+1 {label(attribute)}", evolve)
                if growth.evolutions(explorer):
                    yield Deed(
                        "Evolve", "Refuse", "for good", partial(growth.refuse_evolution, explorer)
                    )
            case "story":
                won = partial(growth.award, explorer, story_points=inputs["story_points"])
                yield Deed("Award", "Add the points", "", won)
                size = growth.skill_allowance(explorer)
                for name, cost, buy in (
                    ("Skill bonuses", growth.BONUS_COST, growth.buy_bonuses),
                    ("New skills", growth.SKILLS_COST, growth.buy_skills),
                ):
                    pay = partial(buy, explorer, inputs["skills"])
                    yield Deed(
                        "Buy", name, f"{size} for {cost} points", pay, partial(pay, anyway=True)
                    )
                grow = partial(growth.buy_attribute, explorer, attribute)
                yield Deed("Buy", f"+1 {label(attribute)}", f"{growth.ATTRIBUTE_COST} points", grow)
            case "items":
                yield Deed(
                    "Find",
                    "Put it in the bag",
                    "",
                    partial(town.receive, explorer, inputs["thing"]),
                )
                use = partial(
                    growth.use,
                    explorer,
                    stats=stats,
                    move=move,
                    attribute=attribute,
                    damage_dice=dice,
                )
                for thing in (each for each in explorer.bag.everything if each.power in _LASTING):
                    yield Deed("Use", thing.name, "", partial(use, thing))
