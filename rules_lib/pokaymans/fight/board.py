"""A battle's state. A beat changes a copy, so earlier moments stay as they were."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rules_lib.engine.fights.copying import copier
from rules_lib.engine.fights.views import Ending, Pile, SideView, View
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.rules.deck import Deck
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import count, listed, when

from ..rulings import Rulings
from ..sheets.trainer import Trainer, TrainerClass, battle_hand
from .team import Combatant, copies

DAZZLES = 2


class TurnCutError(Exception):
    """The game master has skipped the turn in play, or changed who is there for it."""

    def __init__(self, *, skipped: bool) -> None:
        self.skipped = skipped


@dataclass
class Seat:
    """One trainer, or one wild Pokémon. All of it is public. `hand` is a place in the hands.

    `owner` is the trainer's id in a party. A party's Pokémon are `tame` even with no trainer.
    A seat that comes `late` draws a hand when its turn comes.
    """

    name: str
    side: int
    trainer: Trainer | None
    team: list[Combatant]
    hand: int
    leading: int = 0
    dazzles: int = 0
    owner: str = ""
    tame: bool = False
    late: bool = False

    @property
    def is_wild(self) -> bool:
        return not (self.trainer or self.tame)

    @property
    def active(self) -> Combatant:
        return self.team[self.leading]

    @property
    def bench(self) -> list[Combatant]:
        return [each for each in self.team if each.hp and each is not self.active]

    @property
    def is_in(self) -> bool:
        return self.team[self.leading].hp > 0 or any(each.hp for each in self.team)

    @property
    def hand_size(self) -> int:
        return battle_hand(self.trainer.trainer_class if self.trainer else None)

    def is_a(self, trainer_class: TrainerClass) -> bool:
        return bool(self.trainer and self.trainer.trainer_class == trainer_class)

    def skill(self, name: str) -> int:
        return self.trainer.level(name) if self.trainer else 0

    def send_out(self, name: str) -> None:
        self.active.withdraw()
        self.leading = [each.name for each in self.team].index(name)


@dataclass
class Board:
    """`laid` is each seat's card for the round. `spare` is a hand that is still being drawn.

    During a turn, `turn` holds the id of whoever takes it, and then of any target. `first` is the
    one whose card the game master has put ahead of the others.
    """

    decks: list[Deck]
    seats: list[Seat]
    hands: list[list[Card]]
    laid: dict[int, Card] = field(default_factory=dict)
    spare: list[Card] = field(default_factory=list)
    revealed: bool = False
    round: int = 0
    last_knockout: int = 0
    ending: Ending | None = None
    turn: tuple[str, ...] = ()
    first: str = ""

    def copy(self) -> "Board":
        board = _copy_board(self)
        board.seats = list(map(_copy_seat, self.seats))
        for seat in board.seats:
            seat.team = copies(seat.team)
        board.decks, board.hands = list(self.decks), [list(hand) for hand in self.hands]
        board.laid, board.spare = dict(self.laid), list(self.spare)
        return board

    def are_all_standing(self) -> bool:
        """Whether every seat's Pokémon in front can fight."""
        for seat in self.seats:  # noqa: SIM110 (twice as fast, and it is asked every round)
            if not seat.team[seat.leading].hp:
                return False
        return True

    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_in]

    def sides(self) -> set[int]:
        """Those that are still in."""
        return {s.side for s in self.seats if s.team[s.leading].hp or s.is_in}

    def foes(self, seat: Seat) -> list[Seat]:
        """Those with a Pokémon standing in front."""
        return [s for s in self.seats if s.side != seat.side and s.team[s.leading].hp]

    def discard(self, seat: Seat, *cards: Card) -> None:
        """A Joker stays out of the deck until the battle ends."""
        deck = self.decks[seat.side]
        for card in cards:
            deck = deck.discarding((card,)) if card.suit else deck.holding_out((card,))
        self.decks[seat.side] = deck

    def spend(self, seat: Seat, card: Card) -> None:
        self.hands[seat.hand].remove(card)
        self.discard(seat, card)

    def side_name(self, side: int) -> str:
        return listed([seat.name for seat in self.seats if seat.side == side])

    def _piles(self, side: int, player: int | None) -> Iterator[Pile]:
        seats = {n: seat for n, seat in enumerate(self.seats) if seat.side == side}
        holders: dict[int, list[Seat]] = {}
        for seat in seats.values():
            if seat.is_in:
                holders.setdefault(seat.hand, []).append(seat)
        for hand, (*others, seat) in holders.items():
            label = f"{seat.name}'s hand" if len(holders) > 1 else "Hand"
            cards = as_seen(self.hands[hand], side == player)
            yield Pile(label, cards, when(not others, seat.active.id))
        if laid := [card for place, card in self.laid.items() if place in seats]:
            yield Pile("Played", as_seen(laid, side == player or self.revealed))

    def view(self, player: int | None, rulings: Rulings) -> View:
        sides = (
            SideView(
                self.side_name(side),
                tuple(
                    each.standing(
                        rulings, f"Speed {each.speed(rulings)}", leads=each is seat.active
                    )
                    for seat in self.seats
                    if seat.side == side
                    for each in seat.team
                ),
                deck_note(deck),
                tuple(self._piles(side, player)) if self.round and not self.ending else (),
            )
            for side, deck in enumerate(self.decks)
        )
        if self.ending or not self.round:
            return View(self.round, tuple(sides))
        leaders = sorted((seat.active for seat in self.seats), key=lambda p: -p.speed(rulings))
        order = tuple(each.id for each in leaders)
        return View(self.round, tuple(sides), order, "Cards at once, then fastest first")


_copy_board, _copy_seat = copier(Board), copier(Seat)


def drawn(dice: Dice, decks: list[Deck], side: int, name: str) -> Card:
    """The next card for that one's hand."""
    deck = decks[side]
    card, rest = deck.draw(dice, f"{name}'s hand")
    if decks[side] is not deck:  # a blind forecast dealt afresh while the draw waited
        return drawn(dice, decks, side, name)
    decks[side] = rest
    return card


def as_seen(cards: Sequence[Card], face_up: bool) -> tuple[Card | None, ...]:
    return tuple(cards) if face_up else (None,) * len(cards)


def deck_note(deck: Deck) -> str:
    out = when(deck.held_out, f", {count(len(deck.held_out), 'Joker')} out")
    return f"Deck: {count(len(deck.stock) + len(deck.top), 'card')}{out}"


def seated(seats: Sequence[Seat], decks: Iterable[Deck]) -> Board:
    for seat in seats:
        seat.dazzles = DAZZLES * seat.is_a(TrainerClass.PERFORMER)
    return Board(list(decks), list(seats), [[] for _ in seats])
