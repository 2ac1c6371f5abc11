"""The state of an exploration. A beat changes a copy, so earlier moments stay as they were."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules_lib.engine.fights.events import Event
from rules_lib.engine.fights.views import Ending, Pile, SideView, View
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.rules.deck import Deck
from rules_lib.engine.text.words import listed, when

from ..rulings import Rulings
from ..sheets.fighter import Fighter
from ..sheets.trainer import Trainer
from .board import Board, as_seen, deck_note
from .team import Combatant, copies

PLAYERS, GM = 0, 1
RIVAL = "rival"


class Place(NamedTuple):
    """`block` is the Travel skill that unlocks it, or a rival, or "" once it is open."""

    name: str
    block: str = ""
    tried_on: int = 0


@dataclass
class Player:
    """`at` is the place whose roadblock they face."""

    name: str
    trainer: Trainer
    team: list[Combatant]
    hand: list[Card] = field(default_factory=list)
    lost: bool = False
    at: str = ""
    gone: bool = False
    done: bool = False
    sulking: bool = False

    @property
    def fit(self) -> list[Combatant]:
        return [each for each in self.team if each.hp]

    @property
    def lead(self) -> Combatant:
        return (self.fit or self.team)[0]

    @property
    def is_unloved(self) -> bool:
        return not any(each.affection for each in self.team)

    def named(self, name: str) -> Combatant:
        return next(each for each in self.team if each.name == name)

    def upset(self, pokemon: Combatant, how: str = "") -> Event:
        """Only a drop to 0 ends the scene."""
        self.sulking |= pokemon.affection == 1
        return pokemon.sulk(how)


@dataclass
class Trip:
    """While there is a `bout`, it holds the decks. `acting` is a place in `players`."""

    decks: list[Deck]
    players: list[Player]
    wild: tuple[Fighter, ...]
    gm_hand: list[Card] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    found: int = 0
    catches: int = 0
    day: int = 0
    exploring: bool = False
    acting: int | None = None
    bout: Board | None = None
    ending: Ending | None = None

    def copy(self) -> "Trip":
        return replace(
            self,
            decks=list(self.decks),
            players=[replace(p, team=copies(p.team), hand=list(p.hand)) for p in self.players],
            gm_hand=list(self.gm_hand),
            places=list(self.places),
            bout=self.bout and self.bout.copy(),
        )

    def place(self, name: str) -> Place:
        return next(each for each in self.places if each.name == name)

    def change(self, place: Place) -> None:
        self.places = [place if each.name == place.name else each for each in self.places]

    def next_town(self, rulings: Rulings) -> int:
        return max(0, rulings.next_town - len(self.places) - self.catches)

    def discard(self, side: int, hand: list[Card], *cards: Card) -> None:
        for card in cards:
            hand.remove(card)
        self.decks[side] = self.decks[side].discarding(cards)

    def view(self, player: int | None, rulings: Rulings) -> View:
        if self.bout:
            return self.bout.view(player, rulings)
        several = len(self.players) > 1
        pokemon = tuple(
            each.standing(rulings, *[p.name] * several, f"Affection {each.affection}")
            for p in self.players
            for each in p.team
        )
        hands = tuple(
            Pile(f"{p.name}{when(p.lost, ' (lost)')}", as_seen(p.hand, player == PLAYERS))
            for p in self.players
            if self.exploring and not p.done
        )
        names = listed([each.name for each in self.players])
        places = [f"{each.name}{when(each.block, ' (locked)')}" for each in self.places]
        known = f"Found: {listed(places)}. " if places else ""
        way = f"{known}The next town is difficulty {self.next_town(rulings)}."
        secrets = (Pile("Hand", as_seen(self.gm_hand, player == GM)),) * self.exploring
        return View(
            self.day,
            (
                SideView(names, pokemon, deck_note(self.decks[PLAYERS]), hands),
                SideView("The GM", (), way, secrets),
            ),
        )
