"""The playable battle."""

from dataclasses import asdict, replace

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import OddsStyle
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import percent, when
from rules_lib.play.commands import Choose, Command
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Sides
from rules_lib.poketopia import Battle
from rules_lib.poketopia.ready_made import NIA, PARTNERS, THIEF
from rules_lib.poketopia.sheets.records import trainer_record
from rules_lib.poketopia.solve.best_play import has_a_hint
from rules_lib.store.records import less

from ..fights.fight_panel import FightPanel
from ..fights.for_keeps import BagInputs
from ..kit.buttons import button
from ..kit.composites import Record
from ..kit.controls import Group, Layout, Name
from ..kit.sentences import sentence
from .best_play import HintJob, aim, best_yet, every_action, how_far
from .parts import GAME
from .set_up import (
    ANTIDOTES,
    BAG,
    BALLS,
    BATTLE_SWITCHES,
    DARK,
    FOLDED_GROUPS,
    WILD,
    battle,
    pokemon_rows,
    trainer_rows,
)

_TEAM = (
    Name("name", "Team name", "Your team"),
    WILD,
    pokemon_rows("pokemon"),
    trainer_rows("trainers"),
    Group("The bag", [*BALLS, ANTIDOTES], folded=True),
)


class AskForHint(Command):
    pass


class FollowHint(Command):
    pass


def _between(first: Parts, second: Parts) -> Layout:
    return (
        Group("The first side", [Record("first", "The first side", first, _TEAM)]),
        Group("The second side", [Record("second", "The second side", second, _TEAM)]),
        DARK,
    )


def _wild(*species: str) -> dict[str, object]:
    return {"name": "The wild Pokémon", "wild": True, "pokemon": [{"species": s} for s in species]}


class BattlePanel(FightPanel[Battle]):
    """A battle between any two teams."""

    _game, _switches, _folded_groups = GAME, BATTLE_SWITCHES, FOLDED_GROUPS
    _slug, _title, _bag = "battle", "Play a battle", BagInputs(BAG, "first")
    _hinted: Battle | None = None
    _hint_trouble = ""
    _set_up = _between(
        {"pokemon": [{"species": "Clefairy"}, {"species": "Pikachu"}], "poke": 5, "great": 2},
        _wild("Pidgey", "Marill"),
    )
    _paths = ["first/trainers", "first/pokemon"], ["second/trainers", "second/pokemon"]

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Battle:
        teams = inputs["first"], inputs["second"]
        return battle(sides, teams, dark=inputs["dark"], rulings=self._rulings)

    def _press(self, command: Command) -> None:
        if isinstance(command, AskForHint) and has_a_hint(self.fight.pending):
            self._hinted, self._hint_trouble = self.fight, ""
            try:
                self._job = HintJob.in_drafts(self.fight.hints).begun()
            except RulesError as error:
                self._job, self._hint_trouble = None, f"No hint: {error}"
        elif isinstance(command, FollowHint):
            found = best_yet(self._job) if self._job and self._hinted is self.fight else []
            for key in found[0].advice[0].keys if found else ():
                super()._press(Choose(self._question_id(), key))
        else:
            super()._press(command)

    def _hint(self) -> Html:
        if not self._job:
            return join(self._hint_trouble)
        if not (found := best_yet(self._job)):
            return how_far(self._job, "rules-hint")
        hint, best = found[0], found[0].advice[0]
        then = f"Then {hint.fighter} would {aim(hint)} {percent(best.chance)} of the time."
        has_odds = self._odds_style is not OddsStyle.NONE
        answer = f"{best.label}.{when(has_odds, f' {then}')}"
        if not best.chance:
            answer = f"{hint.fighter} cannot {aim(hint)}."
        plainly = f"That is one against one, if {hint.foe} only makes plain attacks."
        return (
            sentence(answer, "rules-question")
            + sentence(plainly, "rules-hint")
            + when(best.chance, tag("div.rules-actions", button(FollowHint(), "Do that")))
            + how_far(self._job, "rules-hint")
            + when(has_odds, every_action(hint, "Every action"))
        )

    def _help(self) -> tuple[Html, Html]:
        if self._hinted is self.fight:
            return tag("div.rules-tray", self._hint(), data_key="hint", role="status"), Html()
        ask = tag("div.rules-actions.rules-quiet", button(AskForHint(), "Give me a hint"))
        return Html(), when(has_a_hint(self.fight.pending), ask)


class FirstEncounterPanel(BattlePanel):
    """Nia and her Budew meet a wild Bidoof."""

    _slug, _title = "first-encounter", "The picnic thief"
    _set_up = _between(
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
