"""Panels that make a trainer or a Pokémon, and help one grow."""

from typing import Any, ClassVar

from rules_lib.engine.rules.cards import card_names
from rules_lib.engine.rules.result import Result, steps_html
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import count
from rules_lib.play.activities import Roller
from rules_lib.play.commands import Command, Enter
from rules_lib.pokaymans import Party, Pokemon, Trainer
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokaymans.sheets.records import trainer_record
from rules_lib.pokaymans.sheets.trainer import BADGES

from ..kit.builder import Builder
from ..kit.buttons import button, fold
from ..kit.commands import ReadMine, Roll, UseReadyMade
from ..kit.controls import Text
from ..kit.layouts import on_one_page, without
from ..kit.roster import Seating
from ..kit.sentences import announced, sentence
from .cards import pokemon_sheet, spare_points, trainer_sheet
from .deeds import drawing_a_nature
from .parts import GAME, POKEMON_STEPS, STAT_VALUES, TRAINER_STEPS

_CARDS = "cards"


class Evolve(Command):
    into: str


class TrainerPanel(Builder[Trainer]):
    """A class and points in, and a trainer's sheet out."""

    _game, _slug, _title = GAME, "trainer", "Make a trainer"
    _character = "trainer"
    _switches = ("level_points",)
    _layout = on_one_page(TRAINER_STEPS, trainer_class="sporting", track=2)

    @property
    def trainer(self) -> Trainer:
        return self._sheet

    def _act(self, command: Command) -> None:
        if isinstance(command, UseReadyMade):
            self._form.accept(trainer_record(TRAINERS[command.name]))

    def _lead(self) -> Html:
        trainer = self._sheet
        specialty = f"This class's specialty is {trainer.class_.specialty} skills."
        return sentence(spare_points(trainer)) + sentence(specialty, "rules-detail")

    def _offers(self) -> Html:
        offers = join(
            button(UseReadyMade(name), name, detail=each.class_.title())
            for name, each in TRAINERS.items()
        )
        return fold("Ready-made trainers", tag("div.rules-options", offers), key="be")

    def _card(self) -> Html:
        return trainer_sheet(self._sheet)


class PokemonPanel(Builder[Pokemon]):
    """A species and a card for its nature in, and its stat block out."""

    _game, _slug, _title = GAME, "pokemon", "Make a Pokémon"
    _character = "pokemon"
    _switches: ClassVar[tuple[str, ...]] = (*STAT_VALUES, "affection", "most_affection")
    _layout = without(on_one_page(POKEMON_STEPS, species="Pikachu"), "badges")
    _drawing = "Draw a nature"

    _drawn: Result[Any] | None = None
    _draws, _typed = 0, ""
    _subjects: ClassVar = {"faces": "Your cards"}

    @property
    def pokemon(self) -> Pokemon:
        return self._sheet

    def _handle(self, command: Command) -> None:
        if isinstance(command, Enter) and command.path == _CARDS:
            self._typed, self._trouble = self._cards_box().edit("", (), command.value), ""
        else:
            self._drawn = None
            super()._handle(command)

    def _deed(self, party: Party, id: str, roll: Roller) -> Party:
        """What its cards are drawn for."""
        return drawing_a_nature(party, id, roll)

    def _act(self, command: Command) -> None:
        cards = card_names("faces", self._typed) if isinstance(command, ReadMine) else None
        if cards is not None and not cards:
            raise RulesError("faces", "need typing in first.")
        roller = Roller(None if cards is None else [cards])

        def drawing(party: Party, id: str) -> Party:
            roller.results.clear()  # it is done again if another tab writes first
            return self._deed(party, id, roller)

        self._growing.do(drawing)
        self._drawn, self._draws = roller.results[-1], self._draws + 1

    def _lead(self) -> Html:
        rulings = self._rulings
        fighter = self._sheet.fighter(rulings=rulings)
        return sentence(
            f"This {self._sheet.nature} {fighter.name} has {fighter.hp(rulings=rulings)} HP and "
            f"Speed {fighter.speed}."
        )

    def _cards_box(self) -> Text:
        hint = "Such as 10h, Q♠ or queen of spades."
        return Text(_CARDS, "What did you draw?", "", enter=ReadMine(), hint=hint)

    def _more_buttons(self) -> Html:
        return Html()

    def _offers(self) -> Html:
        box = self._cards_box().html(self._scope, self._typed, {}) + button(
            ReadMine(), "Read my cards"
        )
        draw = button(Roll(), self._drawing, style="rules-primary")
        return stack(
            tag("div.rules-actions", draw, self._more_buttons()),
            fold("Use my cards", tag("div.rules-own", box), key="own"),
        )

    def _card(self) -> Html:
        tray = self._drawn and tag(
            "div.rules-tray.rules-result",
            tag("p.rules-hint", f"Draw {self._draws}") + steps_html(self._drawn.steps),
            data_key=f"draw-{self._draws}",
        )
        return announced("div", tray or "") + pokemon_sheet(self._sheet, self._rulings)


class GrowthPanel(PokemonPanel):
    """Badges, boosts and evolving."""

    _slug, _title, _drawing = "growth", "Level up", "Win a badge"
    _switches = (*STAT_VALUES, "level_cards", "badge_levels", "affection", "most_affection")
    _layout, _seating = on_one_page(POKEMON_STEPS, species="Caterpie"), Seating.GROWS

    def _deed(self, party: Party, id: str, roll: Roller) -> Party:
        if self._sheet.badges == BADGES.high:
            raise RulesError("badges", f"are all won: there are only {BADGES.high}.")
        return party.awarded_badge(id, draw=roll)

    def _act(self, command: Command) -> None:
        if isinstance(command, Evolve):
            self._growing.do(lambda party, id: party.evolved(id, command.into))
        else:
            super()._act(command)

    def _lead(self) -> Html:
        pokemon = self._sheet
        ready = pokemon.ready_at(rulings=self._rulings)
        needed = min(ready.values(), default=0)
        if not ready:
            state = "It does not evolve."
        elif needed > pokemon.badges:
            state = f"It will be ready to evolve at {count(needed, 'badge')}."
        else:
            state = "It is ready to evolve, as soon as you do something interesting."
        answer = f"{pokemon.name or pokemon.entry.name} has seen {count(pokemon.badges, 'badge')}."
        return sentence(answer) + sentence(state, "rules-detail")

    def _more_buttons(self) -> Html:
        ready = self._sheet.ready_at(rulings=self._rulings)
        return join(button(Evolve(into), f"Evolve: {into}") for into in ready)
