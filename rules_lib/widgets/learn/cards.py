"""Cards to print, for the party, ready-made characters, Pokémon and foes."""

from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, stack
from rules_lib.engine.text.words import count, listed
from rules_lib.games import GAMES, SUGGESTED, Game, GameNames, Topic
from rules_lib.play.members import Members
from rules_lib.pokedex import species
from rules_lib.pokedex.records import picked

from ..kit.composites import Rows
from ..kit.controls import Choice, Control, Group, Select, Toggle, laid_out
from ..kit.panel import Panel
from ..kit.paper import printout
from ..kit.picker import SpeciesPicker
from ..kit.sentences import sentence

_SOME = Limits(0, 12)
_MEMBER, _READY = "member.", "ready."
_EXAMPLES = ("Bulbasaur", "Charmander")
_TOUGHNESS = {"weak": "Weak", "even": "A match for one of you", "boss": "A boss"}
_GAME = Choice("game", "Game", SUGGESTED.slug, GameNames("cards"))
_POKEMON = Rows(
    "pokemon", "Pokémon", [], [SpeciesPicker("species", "Species", "Squirtle")], limits=_SOME
)
_FOE_ROWS = Rows(
    "foes",
    "foe",
    [],
    [
        SpeciesPicker("species", "Species", "Zubat"),
        Select("toughness", "How tough", "even", _TOUGHNESS),
    ],
    limits=_SOME,
)
Card = tuple[str, Html]  # a name, and the HTML


def _card(game: Game, party: Party[Any], member: Member[Any]) -> Card:
    return party.name(member), game.cards.printed(party, member)


def _foe(game: Game, row: Parts, party: Party[Any]) -> Any:
    bestiary = game.bestiary
    toughness = [*bestiary.toughness][-1] if row["toughness"] == "boss" else row["toughness"]
    return bestiary.tough_foe(picked(row["species"]), toughness, party)


class CardsPanel(Panel):
    """A card for anyone in any game, ready to print. Only the chosen game is loaded."""

    _game, _slug, _title = Topic("reference", "Printouts"), "cards", "Cards"
    _layout = (_GAME, _POKEMON, _FOE_ROWS)

    _ticked: frozenset[str] = frozenset()  # by their boxes' names

    def _party_of(self, game: Game, members: list[Any]) -> Party[Any]:
        return game.party(members).played_with(self._workspace.store(game).rulings)

    def _work_out(self, inputs: Parts) -> None:
        game = GAMES[inputs["game"]]
        printer, campaign = game.cards, Members(self._workspace, game).campaign
        own = campaign.party if campaign else self._party_of(game, [])
        sheets = enumerate(printer.ready_sheets())
        prefix = game.slug.replace("-", "")
        ready = self._party_of(game, [Member(f"{prefix}{n}", each) for n, each in sheets])
        parties = {_MEMBER: own, _READY: ready}
        cards = [
            _card(game, party, each)
            for kind, party in parties.items()
            for each in party.members
            if kind + each.id in self._ticked
        ]
        made = [
            printer.sheet_for(picked(row["species"]), ready.rulings) for row in inputs["pokemon"]
        ]
        if game.has("bestiary"):
            made += [_foe(game, row, own if own.members else ready) for row in inputs["foes"]]
        examples = not (cards or made)
        if examples:
            made = [printer.sheet_for(species(name), ready.rulings) for name in _EXAMPLES]
        others = self._party_of(game, made)
        self._cards = cards + [_card(game, others, each) for each in others.members]
        self._parties, self._examples = parties, examples

    def _enter(self, path: str, entry: object) -> None:
        if not path.startswith((_MEMBER, _READY)):
            return super()._enter(path, entry)
        self._ticked = self._ticked | {path} if entry else self._ticked - {path}
        return self._form.work_out_again()

    def _follow_storage(self) -> None:
        self._form.work_out_again()
        self._html = self._render()

    def _boxes(self, kind: str) -> list[Control]:
        return [Toggle(kind + id, name, False) for id, name in self._parties[kind].names.items()]

    def _controls(self) -> Html:
        def draw(control: Control) -> Html:
            if isinstance(control, Toggle):
                return control.html(self._scope, control.name in self._ticked, {})
            return self._draw(control)

        own = self._boxes(_MEMBER)
        groups = [Group("From your party", own)] if own else []
        groups += [Group("Ready-made characters", self._boxes(_READY), folded=bool(own))]
        rows = [_POKEMON, _FOE_ROWS] if GAMES[self._inputs["game"]].has("bestiary") else [_POKEMON]
        return stack(laid_out([_GAME, *groups], draw), laid_out(rows, draw))

    def _lead(self) -> Html:
        game, names = GAMES[self._inputs["game"]].name, listed([name for name, _ in self._cards])
        if self._examples:
            return sentence(f"Choose who gets a {game} card.") + sentence(
                f"Until you do, {names} are here as examples.", "rules-detail"
            )
        return sentence(f"{count(len(self._cards), f'{game} card')}: {names}.")

    def _body(self) -> Html:
        label = "Print this card" if len(self._cards) == 1 else "Print these cards"
        return printout((card for _, card in self._cards), self._inputs["game"], label)
