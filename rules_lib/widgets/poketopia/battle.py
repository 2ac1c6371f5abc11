"""The playable battle."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, ClassVar

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import percent, when
from rules_lib.poketopia import Ball, Battle, Team
from rules_lib.poketopia.fight.board import MOST_FIGHTERS, SUPPLY
from rules_lib.poketopia.fight.menu import MOVES, STANCES, TRICKS
from rules_lib.poketopia.ready_made import NIA, PARTNERS, THIEF
from rules_lib.poketopia.rules.capture import BALL_NAMES
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from, trainer_record
from rules_lib.poketopia.solve.best_play import has_a_hint
from rules_lib.store.records import less

from ..fights.fight_panel import TABLE, FightPanel
from ..kit.buttons import button
from ..kit.composites import Record, Rows
from ..kit.controls import Group, Layout, Name, Number, Toggle
from ..kit.picker import SpeciesPicker
from ..kit.sentences import sentence
from .best_play import HintJob, aim, best_yet, every_action, how_far
from .parts import BOUGHT_FOLD, GAME, NATURE, NICKNAME, TRAINER

_POKEMON = (SpeciesPicker("species", "Species", "Eevee"), NATURE, NICKNAME, BOUGHT_FOLD)
_TEAM = (
    Name("name", "Team name", "Your team"),
    Toggle("wild", "They are wild, and can be caught", False),
    Rows("pokemon", "Pokémon", [], _POKEMON, limits=Limits(0, MOST_FIGHTERS), character="pokemon"),
    Rows("trainers", "trainer", [], TRAINER, limits=Limits(0, MOST_FIGHTERS), character="trainer"),
    Group(
        "The bag",
        [
            *(Number(ball.value, f"{BALL_NAMES[ball]}s", 0, SUPPLY) for ball in Ball),
            Number("antidotes", "Antidotes", 0, SUPPLY),
        ],
        folded=True,
    ),
)


def _sides(first: Parts, second: Parts) -> Layout:
    return (
        Group("The first side", [Record("first", "The first side", first, _TEAM)]),
        Group("The second side", [Record("second", "The second side", second, _TEAM)]),
        Toggle("dark", "It is dark (night, or a cave)", False),
    )


def _wild(*species: str) -> dict[str, object]:
    return {"name": "The wild Pokémon", "wild": True, "pokemon": [{"species": s} for s in species]}


def _members(inputs: Parts) -> list[Character]:
    return [*map(trainer_from, inputs["trainers"]), *map(pokemon_from, inputs["pokemon"])]


def _team(inputs: Parts) -> Team:
    return Team(
        name=inputs["name"],
        members=_members(inputs),
        wild=inputs["wild"],
        balls={ball: inputs[ball] for ball in Ball},
        antidotes=inputs["antidotes"],
    )


class BattlePanel(FightPanel[Battle]):
    """A battle between any two teams."""

    _game, _slug, _title = GAME, "battle", "Play a battle"
    _switches = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
    _hinted: Battle | None = None
    _hint_trouble = ""
    _folded_groups = (MOVES, STANCES, TRICKS)
    _set_up: ClassVar[Layout] = _sides(
        {"pokemon": [{"species": "Clefairy"}, {"species": "Pikachu"}], "poke": 5, "great": 2},
        _wild("Pidgey", "Marill"),
    )
    _layout: ClassVar[Layout] = (*_set_up, *TABLE)

    def _make_fight(self, **inputs: Any) -> Battle:
        return Battle(_team(inputs.pop("first")), _team(inputs.pop("second")), **inputs)

    def _foes(self) -> Sequence[object]:
        return _members(self._inputs["second"])

    def _press(self, action: str) -> None:
        if action == "hint" and has_a_hint(self.fight.pending):
            self._hinted, self._hint_trouble = self.fight, ""
            try:
                self._begin(HintJob.in_drafts(self.fight.hints))
            except RulesError as error:
                self._job, self._hint_trouble = None, f"No hint: {error}"
        elif action == "follow-hint":
            found = best_yet(self._job) if self._job and self._hinted is self.fight else []
            for key in found[0].advice[0].keys if found else ():
                super()._press(f"choose {self._question_id()} {key}")
        else:
            super()._press(action)

    def _hint(self) -> Html:
        if not self._job:
            return join(self._hint_trouble)
        if not (found := best_yet(self._job)):
            return how_far(self._job, "rules-hint")
        hint, best = found[0], found[0].advice[0]
        then = f"Then {hint.fighter} would {aim(hint)} {percent(best.chance)} of the time."
        answer = f"{best.label}. {then}" if best.chance else f"{hint.fighter} cannot {aim(hint)}."
        plainly = f"That is one against one, if {hint.foe} only makes plain attacks."
        return (
            sentence(answer, "rules-question")
            + sentence(plainly, "rules-hint")
            + when(best.chance, tag("div.rules-actions", button("follow-hint", "Do that")))
            + how_far(self._job, "rules-hint")
            + every_action(hint, "Every action")
        )

    def _help(self) -> tuple[Html, Html]:
        if self._hinted is self.fight:
            return tag("div.rules-tray", self._hint(), data_key="hint", role="status"), Html()
        ask = tag("div.rules-actions.rules-quiet", button("hint", "Give me a hint"))
        return Html(), when(has_a_hint(self.fight.pending), ask)


class FirstEncounterPanel(BattlePanel):
    """Nia and her Budew meet a wild Bidoof."""

    _slug, _title = "first-encounter", "The picnic thief"
    _set_up = _sides(
        {
            "name": "Nia's team",
            "trainers": [less(trainer_record(replace(NIA, social=None)), "xp")],
            "pokemon": [dict(zip(("species", "nature"), PARTNERS[NIA], strict=True))],
            "poke": 6,
            "antidotes": 1,
        },
        _wild()
        | {"name": "The thief", "pokemon": [{"species": "Bidoof", "bought": asdict(THIEF)}]},
    )
    _layout = (*_set_up, *TABLE)
