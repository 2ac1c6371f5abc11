"""Panels that make a Pokémon or a trainer, and spend experience."""

from dataclasses import replace
from typing import cast

from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.result import Result, steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, listed, when
from rules_lib.play.activities import Roller
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokedex import Stat
from rules_lib.poketopia import Party, Pokemon, SocialRoll, SocialStats, Trainer
from rules_lib.poketopia.ready_made import PARTNERS
from rules_lib.poketopia.rules.ranks import die_name
from rules_lib.poketopia.rules.social import SOCIAL_POINTS, SOCIAL_STATS
from rules_lib.poketopia.sheets.experience import EVOLUTION_COST, worth
from rules_lib.poketopia.sheets.records import trainer_record
from rules_lib.poketopia.sheets.trainer import TRAINER_POINTS

from ..kit.builder import Builder
from ..kit.buttons import actions, button
from ..kit.commands import Roll, UseReadyMade
from ..kit.layouts import on_one_page, without
from ..kit.roster import Seating
from ..kit.sentences import announced, sentence
from ..table.deeds import deeds_html
from .cards import card
from .growth import growth_deeds
from .parts import GAME, POKEMON_STEPS, TRAINER_STEPS


class Grow(Command):
    key: str


class CardPanel(Builder[Pokemon]):
    """A species and a nature in, and its card out."""

    _game, _slug, _title = GAME, "card", "Make a Pokémon"
    _switches = ("quarter",)
    _layout = without(on_one_page(POKEMON_STEPS, species="Bulbasaur"), "xp")
    _character = "pokemon"

    @property
    def pokemon(self) -> Pokemon:
        return self._sheet

    def _lead(self) -> Html:
        fighter, ranks = self._sheet.fighter, self._sheet.ranks
        top = max(list(ranks)[1:])
        best = [stat.label for stat in list(Stat)[1:] if ranks[stat] == top]
        where = "every stat" if len(best) == len(Stat) - 1 else listed(best)
        return sentence(
            f"{fighter.name} has {fighter.hp} HP. Its best die is a {die_name(top)}, for {where}."
        )

    def _card(self) -> Html:
        return card(self._sheet, self._rulings)


class ExperiencePanel(CardPanel):
    """Buying ranks and evolving."""

    _slug, _title = "experience", "Spend experience"
    _layout, _seating = on_one_page(POKEMON_STEPS, species="Magikarp", xp=14), Seating.GROWS

    def _act(self, command: Command) -> None:
        def grown(party: Party, id: str) -> Party:
            for deed in growth_deeds(party, party.member(id)):
                if command == Grow(deed.key):
                    return cast(Party, deed.do(Roller()))
            raise RulesError("that", "is not on offer any more.")

        self._growing.do(grown)

    def _lead(self) -> Html:
        pokemon = self._sheet
        answer = sentence(f"{pokemon.fighter.name} has {pokemon.xp} experience to spend.")
        relative = pokemon.entry.relative
        gains = [
            f"{each.into} gains ranks worth "
            f"{worth(pokemon.ranks, replace(pokemon, species=relative(each.into)).ranks)}"
            for each in pokemon.entry.all_evolutions
        ]
        detail = f"Evolving costs {EVOLUTION_COST}. {listed(gains)}." if gains else ""
        return answer + sentence(detail or "It does not evolve.", "rules-detail")

    def _offers(self) -> Html:
        party = Party([Member("practice", self._sheet)], rulings=self._rulings)
        return deeds_html(growth_deeds(party, party.members[0]), Grow)


class TrainerPanel(Builder[Trainer]):
    """A trainer, from points, types, a weapon and social stats."""

    _game, _slug, _title = GAME, "trainer", "Make a trainer"
    _character = "trainer"
    _switches = ("quarter",)
    _layout = on_one_page(TRAINER_STEPS)

    _rolled: Result[int] | None = None

    @property
    def trainer(self) -> Trainer:
        return self._sheet

    def _work_out(self, inputs: Inputs) -> None:
        super()._work_out(inputs)
        if self._rolled and SocialStats.from_roll(self._rolled) != self._sheet.social:
            self._rolled = None

    def _act(self, command: Command) -> None:
        if isinstance(command, Roll):
            self._rolled = SocialRoll().roll()
            self._form.fill_in({"social": "rolled"} | vars(SocialStats.from_roll(self._rolled)))
        for trainer in PARTNERS:
            if command == UseReadyMade(trainer.name):
                self._form.accept(trainer_record(trainer))

    def _lead(self) -> Html:
        trainer = self._sheet
        left, social = trainer.points_left, sum(self._inputs[s] for s in SOCIAL_STATS)
        points = (
            f"has {count(left, 'point')} left to spend"
            if left
            else f"has spent all {TRAINER_POINTS} points"
        )
        how = f"use {social} of {SOCIAL_POINTS} points"
        how = how if self._inputs["social"] == "bought" else f"add up to {social}"
        spent = worth(trainer.first_ranks, trainer.ranks)
        detail = f"The social stats {how}." + when(spent, f" The bought ranks cost {spent} XP.")
        return sentence(f"{trainer.name} {points}.") + sentence(detail, "rules-detail")

    def _offers(self) -> Html:
        roll = button(Roll(), "Roll social stats", style="rules-primary")
        presets = join(button(UseReadyMade(each.name), f"Be {each.name}") for each in PARTNERS)
        dice = self._rolled and tag("div.rules-tray.rules-result", steps_html(self._rolled.steps))
        return actions(roll, presets) + announced("div", dice or "")

    def _card(self) -> Html:
        return card(self._sheet, self._rulings)
