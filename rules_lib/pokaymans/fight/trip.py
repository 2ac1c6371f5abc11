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
from .team import MOST_POKEMON, Combatant, copies

PLAYERS, GM = 0, 1
RIVAL = "rival"


class Place(NamedTuple):
    """`block` is the Travel skill that unlocks it, or a rival, or "" once it is open."""

    name: str
    block: str = ""
    tried_on: int = 0


@dataclass
class Traveller:
    """`at` is the place whose roadblock they face. `sent` are catches with no room in the team.

    `owner` is the trainer's id in a party.
    """

    name: str
    trainer: Trainer
    team: list[Combatant]
    hand: list[Card] = field(default_factory=list)
    lost: bool = False
    at: str = ""
    gone: bool = False
    done: bool = False
    sulking: bool = False
    owner: str = ""
    sent: tuple[Combatant, ...] = ()

    @property
    def present(self) -> list[Combatant]:
        return [each for each in self.team if not each.left_with]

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

    def take(self, pokemon: Combatant) -> bool:
        """Whether the team has room for it."""
        if joins := len(self.team) < MOST_POKEMON:
            self.team.append(replace(pokemon, caught=False))
        else:
            self.sent += (replace(pokemon, caught=False),)
        return joins

    def come_back(self, battle: Board) -> dict[str, bool]:
        """Take up what a battle has done. Gives each catch's id, and whether it is in the team."""
        known = {each.id: each for each in self.team}
        for after in battle.seats[PLAYERS].team:
            if not (before := known.get(after.id)):
                self.take(replace(after, hp=after.health, left_with=0))
                continue
            self.sulking |= before.affection > 0 and not after.affection
            before.hp, before.affection, before.status = after.health, after.affection, after.status
        prizes = (each for seat in battle.seats for each in seat.team if each.caught)
        return {each.id: self.take(each) for each in prizes}

    def upset(self, pokemon: Combatant, how: str = "") -> Event:
        """Only a drop to 0 ends the scene."""
        self.sulking |= pokemon.affection == 1
        return pokemon.sulk(how)


@dataclass
class Trip:
    """While there is a `bout`, it holds the decks. `acting` is a place in `players`.

    So is `up_next`, whom the game master has put ahead of the others. A story's trip has a
    `head_start` on the way to the next town, and is lost if it has not arrived by its `last_day`.
    """

    decks: list[Deck]
    players: list[Traveller]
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
    up_next: int | None = None
    head_start: int = 0
    last_day: int = 0

    def copy(self) -> "Trip":
        return replace(
            self,
            decks=list(self.decks),
            players=[replace(p, team=copies(p.team), hand=list(p.hand)) for p in self.players],
            gm_hand=list(self.gm_hand),
            places=list(self.places),
            bout=self.bout and self.bout.copy(),
        )

    def homecoming(self) -> list[Traveller]:
        """The players as they would come home now, even from the middle of a battle."""
        players = self.copy().players
        if self.bout and self.acting is not None:
            players[self.acting].come_back(self.bout)
        return players

    def place(self, name: str) -> Place:
        return next(each for each in self.places if each.name == name)

    def change(self, place: Place) -> None:
        self.places = [place if each.name == place.name else each for each in self.places]

    def next_town(self, rulings: Rulings) -> int:
        return max(0, rulings.next_town - self.head_start - len(self.places) - self.catches)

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
        way += when(self.last_day, f" Get there by day {self.last_day}.")
        secrets = (Pile("Hand", as_seen(self.gm_hand, player == GM)),) * self.exploring
        return View(
            self.day,
            (
                SideView(names, pokemon, deck_note(self.decks[PLAYERS]), hands),
                SideView("The GM", (), way, secrets),
            ),
        )
