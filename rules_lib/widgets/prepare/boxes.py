"""What the parts of a scene's form share: the boxes for loot and species, and reading answers."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from rules_lib.engine.adventures.adventure import Challenge, Loot, Scene, Trial
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import listed, when
from rules_lib.play.form import Inputs
from rules_lib.pokedex.creatures import species

from ..kit.controls import Control, Nickname, Number, Several
from .bench import Workbench

_Part = TypeVar("_Part", Scene, Trial, Challenge, Loot)


def answered(old: _Part, answers: Inputs, prefix: str = "", **others: Any) -> _Part:
    """A field that has no box on show stays as it is."""
    names = (each.name for each in fields(old) if prefix + each.name in answers)
    return replace(old, **{name: answers[prefix + name] for name in names} | others)


def within(limits: Limits, number: int) -> int:
    return max(limits.low, min(number, limits.high))


def _about_things(things: Sequence[str], party: Party[Any]) -> str:
    """Any name will do, so this says which ones the rules know nothing of."""
    plain = [each for each in dict.fromkeys(things) if not party.proper_name(each)]
    story = when(plain, f" Only for the story: {listed(plain)}.")
    slips = (
        f" If by “{each}” you mean {listed(near, 'or')}, write it so."
        for each in plain
        if (near := party.mistaken_for(each))
    )
    return f"Name anything, with commas between.{story}{''.join(slips)}"


def loot_asks(prefix: str, loot: Loot, bench: Workbench, label: str) -> list[Control]:
    guide, party = bench.game.guide, bench.party

    def tidy(name: str) -> str:
        return name if name in loot.things else party.proper_name(name) or name.strip()

    things = Several(
        f"{prefix}things",
        label,
        list(loot.things),
        hint=_about_things(loot.things, party),
        tidy=tidy,
        offers=[*guide.things, *(each.name for each in party.offered)],
    )
    rewards = (
        Number(
            prefix + name, each.label, within(each.limits, loot.rewards.get(name, 0)), each.limits
        )
        for name, each in guide.rewards.items()
    )
    return [things, *rewards]


def species_name(typed: str, kept: Sequence[str]) -> str:
    """One that the scene has already keeps its spelling."""
    return typed if typed in kept else species(typed).name


def species_box(name: str, label: str, names: Sequence[str], hint: str = "") -> Several:
    return Several(name, label, list(names), hint=hint, tidy=lambda each: species_name(each, names))


def rare_loot_asks(prefix: str, loot: Loot, who: str) -> list[Control]:
    """`who` ends each label."""
    return [
        species_box(f"{prefix}joins", f"Pokémon that join {who}", loot.joins),
        Nickname(f"{prefix}badge", f"A badge for {who}", loot.badge),
    ]


def loot_from(prefix: str, old: Loot, answers: Inputs, guide: Guide[Any]) -> Loot:
    rewards = {**old.rewards, **{name: answers[prefix + name] for name in guide.rewards}}
    return replace(answered(old, answers, prefix), rewards=rewards)
