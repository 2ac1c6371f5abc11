"""Panels that make a trainer or a Pokémon, and help one grow."""

from typing import Any, ClassVar

from rules_lib.engine.rules.cards import card_names
from rules_lib.engine.rules.result import Result, steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import count
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.pokaymans import NatureDraw, Pokemon, Trainer
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokaymans.sheets.pokemon import Boosts
from rules_lib.pokaymans.sheets.records import pokemon_from, trainer_from, trainer_record
from rules_lib.pokaymans.sheets.trainer import BADGES

from ..kit.buttons import button, fold
from ..kit.commands import Evolve, ReadMine, Roll, Undo, UseReadyMade
from ..kit.controls import Text
from ..kit.layouts import on_one_page, without
from ..kit.panel import Panel
from ..kit.roster import Seating
from ..kit.sentences import alert, announced, sentence
from ..kit.sheets import print_button
from .cards import pokemon_sheet, spare_points, trainer_sheet
from .parts import GAME, POKEMON_STEPS, STAT_VALUES, TRAINER_STEPS

_CARDS = "cards"


class TrainerPanel(Panel):
    """A class and points in, and a trainer's sheet out."""

    _game, _slug, _title = GAME, "trainer", "Make a trainer"
    _kept, _character, _seating = True, "trainer", Seating.MAKES
    _switches = ("level_points",)
    _layout = on_one_page(TRAINER_STEPS, trainer_class="sporting", track=2)

    @property
    def trainer(self) -> Trainer:
        return self._trainer

    def _work_out(self, inputs: Inputs) -> None:
        self._trainer = trainer_from(inputs, self._rulings)

    def _press(self, command: Command) -> None:
        if isinstance(command, UseReadyMade):
            self._form.accept(trainer_record(TRAINERS[command.name]))

    def _lead(self) -> Html:
        trainer = self._trainer
        specialty = f"This class's specialty is {trainer.class_.specialty} skills."
        return sentence(spare_points(trainer)) + sentence(specialty, "rules-detail")

    def _body(self) -> Html:
        offers = join(
            button(UseReadyMade(name), name, detail=each.class_.title())
            for name, each in TRAINERS.items()
        )
        ready = fold("Ready-made trainers", tag("div.rules-options", offers), key="be")
        return join(ready, trainer_sheet(self._trainer), tag("div.rules-actions", print_button()))


class PokemonPanel(Panel):
    """A species and a card for its nature in, and its stat block out."""

    _game, _slug, _title = GAME, "pokemon", "Make a Pokémon"
    _kept, _character, _seating = True, "pokemon", Seating.MAKES
    _switches: ClassVar[tuple[str, ...]] = (*STAT_VALUES, "affection", "most_affection")
    _layout = without(on_one_page(POKEMON_STEPS, species="Pikachu"), "badges")
    _drawing = "Draw a nature"

    _drawn: Result[Any] | None = None
    _draws, _typed, _trouble = 0, "", ""

    @property
    def pokemon(self) -> Pokemon:
        return self._pokemon

    @property
    def _name(self) -> str:
        return self._pokemon.name or self._pokemon.entry.name

    def _work_out(self, inputs: Inputs) -> None:
        self._pokemon = pokemon_from(inputs)

    def _enter(self, path: str, entry: object) -> None:
        self._trouble = ""
        if path == _CARDS:
            self._typed = self._cards_box().edit("", (), entry)
        else:
            self._drawn = None
            super()._enter(path, entry)

    def _use_cards(self, cards: list[Any]) -> Result[Any]:
        drawn = NatureDraw().replay(*cards) if cards else NatureDraw().roll()
        self._form.accept({"nature": drawn.outcome})
        self._roster.news = f"{self._name} draws a {drawn.outcome} nature."
        return drawn

    def _press(self, command: Command) -> None:
        try:
            cards = card_names("faces", self._typed) if isinstance(command, ReadMine) else []
            if isinstance(command, ReadMine) and not cards:
                raise RulesError("faces", "need typing in first.")
            self._drawn, self._trouble = self._use_cards(cards), ""
            self._draws += 1
        except RulesError as error:
            subject = "Your cards" if error.field == "faces" else self._form.subject(error)
            self._trouble = f"{subject} {error.problem}"

    def _lead(self) -> Html:
        rulings = self._rulings
        fighter = self._pokemon.fighter(rulings=rulings)
        return sentence(
            f"This {self._pokemon.nature} {fighter.name} has {fighter.hp(rulings=rulings)} HP and "
            f"Speed {fighter.speed}."
        )

    def _cards_box(self) -> Text:
        hint = "Such as 10h, Q♠ or queen of spades."
        return Text(_CARDS, "What did you draw?", "", enter=ReadMine(), hint=hint)

    def _more_buttons(self) -> Html:
        return print_button()

    def _body(self) -> Html:
        box = self._cards_box().html(self._scope, self._typed, {}) + button(
            ReadMine(), "Read my cards"
        )
        tray = self._drawn and tag(
            "div.rules-tray.rules-result",
            tag("p.rules-hint", f"Draw {self._draws}") + steps_html(self._drawn.steps),
            data_key=f"draw-{self._draws}",
        )
        draw = button(Roll(), self._drawing, style="rules-primary")
        return stack(
            tag("div.rules-actions", draw, self._more_buttons()),
            fold("Use my cards", tag("div.rules-own", box), key="own"),
            alert(self._trouble),
            announced("div", tray or ""),
            pokemon_sheet(self._pokemon, self._rulings),
        )


class GrowthPanel(PokemonPanel):
    """Badges, boosts and evolving."""

    _slug, _title, _drawing = "growth", "Level up", "Win a badge"
    _switches = (*STAT_VALUES, "level_cards", "badge_levels", "affection", "most_affection")
    _layout, _seating = on_one_page(POKEMON_STEPS, species="Caterpie"), Seating.GROWS

    def _use_cards(self, cards: list[Any]) -> Result[Any]:
        drawn: list[Result[Any]] = []

        def draw(rule: Boosts) -> Result[Any]:
            drawn.append(rule.replay(*cards) if cards else rule.roll())
            return drawn[-1]

        if self._pokemon.badges == BADGES.high:
            raise RulesError("badges", f"are all won: there are only {BADGES.high}.")
        self._roster.growing.do(lambda party, id: party.awarded_badge(id, draw=draw), "pokemon")
        return drawn[-1]

    def _press(self, command: Command) -> None:
        if not isinstance(command, Undo | Evolve):
            super()._press(command)
            return
        self._drawn, self._trouble = None, ""
        try:
            if isinstance(command, Undo):
                self._roster.growing.undo()
            else:
                self._roster.growing.do(
                    lambda party, id: party.evolved(id, command.into), "pokemon"
                )
        except RulesError as error:
            self._trouble = self._form.explained(error)

    def _lead(self) -> Html:
        pokemon = self._pokemon
        ready = pokemon.ready_at(rulings=self._rulings)
        needed = min(ready.values(), default=0)
        if not ready:
            state = "It does not evolve."
        elif needed > pokemon.badges:
            state = f"It will be ready to evolve at {count(needed, 'badge')}."
        else:
            state = "It is ready to evolve, as soon as you do something interesting."
        answer = f"{self._name} has seen {count(pokemon.badges, 'badge')}."
        return sentence(answer) + sentence(state, "rules-detail")

    def _more_buttons(self) -> Html:
        ready = self._pokemon.ready_at(rulings=self._rulings)
        offers = [button(Evolve(into), f"Evolve: {into}") for into in ready]
        return join(offers) + self._roster.undo_button()
