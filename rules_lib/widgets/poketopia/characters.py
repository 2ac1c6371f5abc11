"""Panels that make a Pokémon or a trainer, and spend experience."""

from dataclasses import replace

from rules_lib.engine.rules.result import Result, steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, listed, when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokedex import Stat
from rules_lib.poketopia import Pokemon, SocialRoll, SocialStats, Trainer, rank_cost
from rules_lib.poketopia.ready_made import PARTNERS
from rules_lib.poketopia.rules.ranks import die_name
from rules_lib.poketopia.rules.social import SOCIAL_POINTS, SOCIAL_STATS
from rules_lib.poketopia.sheets.experience import EVOLUTION_COST, worth
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from, trainer_record
from rules_lib.poketopia.sheets.trainer import TRAINER_POINTS

from ..kit.buttons import actions, button
from ..kit.commands import Evolve, Roll, Undo, UseReadyMade
from ..kit.layouts import on_one_page, without
from ..kit.panel import Panel
from ..kit.roster import Seating
from ..kit.sentences import alert, announced, sentence
from ..kit.sheets import print_button
from .cards import card
from .parts import GAME, POKEMON_STEPS, TRAINER_STEPS


class BuyRank(Command):
    stat: str


class CardPanel(Panel):
    """A species and a nature in, and its card out."""

    _game, _slug, _title = GAME, "card", "Make a Pokémon"
    _switches = ("quarter",)
    _layout = without(on_one_page(POKEMON_STEPS, species="Bulbasaur"), "xp")
    _kept, _character, _seating = True, "pokemon", Seating.MAKES

    @property
    def pokemon(self) -> Pokemon:
        return self._pokemon

    def _work_out(self, inputs: Inputs) -> None:
        self._pokemon = pokemon_from(inputs)

    def _lead(self) -> Html:
        fighter, ranks = self._pokemon.fighter, self._pokemon.ranks
        top = max(list(ranks)[1:])
        best = [stat.label for stat in list(Stat)[1:] if ranks[stat] == top]
        where = "every stat" if len(best) == len(Stat) - 1 else listed(best)
        return sentence(
            f"{fighter.name} has {fighter.hp} HP. Its best die is a {die_name(top)}, for {where}."
        )

    def _body(self) -> Html:
        printing = tag("div.rules-actions", print_button())
        return card(self._pokemon, self._rulings) + printing


class ExperiencePanel(CardPanel):
    """Buying ranks and evolving."""

    _slug, _title = "experience", "Spend experience"
    _layout, _seating = on_one_page(POKEMON_STEPS, species="Magikarp", xp=14), Seating.GROWS

    _trouble = ""

    def _enter(self, path: str, entry: object) -> None:
        self._trouble = ""
        super()._enter(path, entry)

    def _press(self, command: Command) -> None:
        growing, kind, self._trouble = self._roster.growing, self._character, ""
        try:
            match command:
                case Undo():
                    growing.undo()
                case BuyRank(stat):
                    growing.do(lambda party, id: party.trained(id, stat), kind)
                case Evolve(into):
                    growing.do(lambda party, id: party.evolved(id, into), kind)
        except RulesError as error:
            self._trouble = self._form.explained(error)

    def _lead(self) -> Html:
        pokemon = self._pokemon
        answer = sentence(f"{pokemon.fighter.name} has {pokemon.xp} experience to spend.")
        gains = [
            f"{each.into} gains ranks worth "
            f"{worth(pokemon.ranks, replace(pokemon, species=each.into).ranks)}"
            for each in pokemon.entry.evolutions
        ]
        detail = f"Evolving costs {EVOLUTION_COST}. {listed(gains)}." if gains else ""
        return answer + sentence(detail or "It does not evolve.", "rules-detail")

    def _body(self) -> Html:
        ranks = self._pokemon.ranks
        offers = [
            button(BuyRank(s), f"{s.short} {ranks[s] + 1}", detail=f"{rank_cost(ranks[s] + 1)} XP")
            for s in Stat
        ] + [
            button(Evolve(each.into), f"Evolve: {each.into}", detail=f"{EVOLUTION_COST} XP")
            for each in self._pokemon.entry.evolutions
        ]
        offers += [self._roster.undo_button()]
        return join(
            tag("div", tag("span.rules-label", "Buy"), tag("div.rules-options", offers)),
            alert(self._trouble),
            super()._body(),
        )


class TrainerPanel(Panel):
    """A trainer, from points, types, a weapon and social stats."""

    _game, _slug, _title = GAME, "trainer", "Make a trainer"
    _kept, _character, _seating = True, "trainer", Seating.MAKES
    _switches = ("quarter",)
    _layout = on_one_page(TRAINER_STEPS)

    _rolled: Result[int] | None = None

    @property
    def trainer(self) -> Trainer:
        return self._trainer

    def _work_out(self, inputs: Inputs) -> None:
        self._trainer = trainer_from(inputs)
        if self._rolled and SocialStats.from_roll(self._rolled) != self._trainer.social:
            self._rolled = None

    def _press(self, command: Command) -> None:
        if isinstance(command, Roll):
            self._rolled = SocialRoll().roll()
            self._form.fill_in({"social": "rolled"} | vars(SocialStats.from_roll(self._rolled)))
        for trainer in PARTNERS:
            if command == UseReadyMade(trainer.name):
                self._form.accept(trainer_record(trainer))

    def _lead(self) -> Html:
        trainer = self._trainer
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

    def _body(self) -> Html:
        roll = button(Roll(), "Roll social stats", style="rules-primary")
        presets = join(button(UseReadyMade(each.name), f"Be {each.name}") for each in PARTNERS)
        dice = self._rolled and tag("div.rules-tray.rules-result", steps_html(self._rolled.steps))
        return join(
            tag("div.rules-actions", roll, presets),
            announced("div", dice or ""),
            card(self._trainer, self._rulings),
            actions(print_button()),
        )
