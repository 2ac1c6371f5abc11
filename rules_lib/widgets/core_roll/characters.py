"""Panels that make a trainer or a Pokémon."""

from typing import TypeVar

from rules_lib.core_roll import Pokemon, PokemonRoll, Roll, Trainer
from rules_lib.core_roll.rules.pools import pool_name
from rules_lib.core_roll.sheets.characters import Character, called, is_own_type, newly_met
from rules_lib.core_roll.sheets.records import pokemon_record
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import listed, percent

from ..kit.builder import Builder
from ..kit.sentences import sentence
from ..kit.steps import stepped
from .cards import card
from .parts import GAME, POKEMON_STEPS, TRAINER_STEPS

_Sheet = TypeVar("_Sheet", bound=Character)


class _SheetPanel(Builder[_Sheet]):
    _game = GAME

    def _card(self) -> Html:
        return card(self._sheet)

    def _controls(self) -> Html:
        by_step = {f"sheet/{path}": error for path, error in self._form.errors.items()}
        return stepped("sheet", self._layout, self._draw, self._scope, by_step)


class TrainerSheetPanel(_SheetPanel[Trainer]):
    """A trainer, with Stats that the table names."""

    _slug, _title, _character = "trainer-sheet", "Make a trainer", "trainer"
    _layout = TRAINER_STEPS

    @property
    def trainer(self) -> Trainer:
        return self._sheet

    def _lead(self) -> Html:
        stats = self._sheet.stats
        most = max(stats.values())
        best = listed([name for name, dice in stats.items() if dice == most])
        return sentence(
            f"{self._sheet.name} rolls {pool_name(most)} for {best}, and succeeds, at least "
            f"partly, {percent(Roll(pool=most).chance())} of the time."
        )


class PokemonSheetPanel(_SheetPanel[Pokemon]):
    """A Pokémon, with its traits, moves and Ability."""

    _slug, _title, _character = "pokemon-sheet", "Make a Pokémon", "pokemon"
    _layout, _switches = POKEMON_STEPS, ("traits", "ability")

    @property
    def pokemon(self) -> Pokemon:
        return self._sheet

    def _enter(self, path: str, entry: object) -> None:
        before = self._sheet
        super()._enter(path, entry)
        if self._sheet.entry != before.entry and not self._roster.seats.taken:
            # What the last species came with gives way, and what the reader chose stays.
            old, new = (pokemon_record(newly_met(each.entry)) for each in (before, self._sheet))
            if parts := [k for k in ("moves", "ability") if self._form.shown(k) == old[k]]:
                self._form.fill_in({part: new[part] for part in parts})

    def _lead(self) -> Html:
        pokemon = self._sheet
        best = PokemonRoll(
            type_helps=True,
            move_helps=bool(pokemon.moves),
            helpful_traits=len(pokemon.traits),
            ability_helps=bool(pokemon.ability),
            rulings=self._rulings,
        )
        own = [each for each in pokemon.moves if is_own_type(pokemon, each)]
        detail = f"It gets two dice whenever {listed(own, 'or')} helps." if own else ""
        answer = f"When everything helps, {called(pokemon)} rolls {pool_name(best.pool)}."
        return sentence(answer) + sentence(detail, "rules-detail")
