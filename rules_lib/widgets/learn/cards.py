"""Pokémon cards to print."""

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.words import count, listed
from rules_lib.games import GAMES, Game, Topic
from rules_lib.play.members import Members
from rules_lib.play.table import Table
from rules_lib.pokedex import Species
from rules_lib.pokedex.records import picked

from ..kit.cast import read_character
from ..kit.composites import Rows
from ..kit.controls import Choice, Control, Group, Toggle, laid_out
from ..kit.panel import Panel
from ..kit.picker import SpeciesPicker
from ..kit.sentences import sentence
from ..kit.sheets import print_button
from .rooms import has_room, room_of

_WITH_CARDS = {slug: game.name for slug, game in GAMES.items() if has_room(game, "cards")}
_MOST_CARDS = 12
_MEMBER = "member."


def _card(game: Game, who: Species | str, table: Table) -> str:
    """For a species or a member's id. Only the chosen game is loaded."""
    rulings = table.store(game).rulings
    if isinstance(who, str):
        who = read_character(Members(table, game), who, room_of(game, "roles").ANYONE, rulings)
    card: str = room_of(game, "cards").printed(who, rulings)
    return card


class CardsPanel(Panel):
    """A card for each species, and for any members of the party, ready to print."""

    _game, _slug, _title = Topic("reference", "Printouts"), "cards", "Pokémon cards"
    _layout = (
        Choice("game", "Game", "poketopia", _WITH_CARDS),
        Rows(
            "pokemon",
            "Pokémon",
            [{"species": "Bulbasaur"}, {"species": "Charmander"}],
            [SpeciesPicker("species", "Species", "Squirtle")],
            limits=Limits(0, _MOST_CARDS),
        ),
    )

    _ticked: frozenset[str] = frozenset()  # members, by their boxes' names

    def _saved(self, game: str) -> dict[str, str]:
        """Each member's name, by that of its box. A foe has no card."""
        named = Members(self._table, GAMES[game]).named(room_of(GAMES[game], "cards").CARDED)
        return {_MEMBER + id: name for id, name in named.items()}

    def _work_out(self, inputs: Parts) -> None:
        game, species = inputs["game"], [picked(row["species"]) for row in inputs["pokemon"]]
        cards = [(each.name, _card(GAMES[game], each, self._table)) for each in species]
        self._unread = {}
        for key, name in self._saved(game).items():
            try:
                cards += (
                    [(name, _card(GAMES[game], key.removeprefix(_MEMBER), self._table))]
                    if key in self._ticked
                    else []
                )
            except RulesError as error:
                self._unread[key] = error
        self._cards = cards

    def _enter(self, path: str, entry: object) -> None:
        if not path.startswith(_MEMBER):
            return super()._enter(path, entry)
        self._ticked = self._ticked | {path} if entry else self._ticked - {path}
        return self._form.work_out_again()

    def _follow_storage(self) -> None:
        self._form.work_out_again()
        self._html = self._render()

    def _controls(self) -> str:
        saved = self._saved(self._inputs["game"])
        boxes = Group("From your party", [Toggle(k, name, False) for k, name in saved.items()])

        def draw(box: Control) -> str:
            return box.html(self._scope, box.name in self._ticked, self._unread)

        return super()._controls() + (laid_out([boxes], draw) if saved else "")

    def _lead(self) -> str:
        if not self._cards:
            return sentence("Add a Pokémon, and its card appears here.")
        cards = count(len(self._cards), f"{GAMES[self._inputs['game']].name} card")
        return sentence(f"{cards}: {listed([name for name, _ in self._cards])}.")

    def _body(self) -> str:
        if not (cards := "".join(card for _, card in self._cards)):
            return ""
        return (
            f'<div class="rules-actions">{print_button("Print these cards")}</div>'
            f'<div class="rules-printout game-{self._inputs["game"]}">{cards}</div>'
        )
