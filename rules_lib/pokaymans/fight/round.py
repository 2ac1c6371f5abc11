"""The course of a battle: the deal, each round, and the end."""

from typing import Any

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.order import ranked
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.text.words import count, listed, when

from ..rules.moves import Edge, Shift
from ..sheets.trainer import TrainerClass
from . import menu, tactics
from .board import Board, Seat
from .plays import Play, Verb
from .striking import Striking

STALEMATE_ROUNDS = 100


class Round(Striking):
    """One beat of a battle. It changes the `bout` that it is given."""

    def __init__(self, referee: Referee[Any], bout: Board) -> None:
        super().__init__(referee, bout)
        self._plays: dict[int, tuple[Play, Seat]] = {}

    def play(self) -> None:
        bout = self.bout
        if not bout.round:
            self._deal()
        else:
            self.referee.announce(f"Round {bout.round}")
            for place, seat in enumerate(bout.seats):
                if seat.is_in:
                    self._choose(place, seat)
            self._reveal()
            if ending := self._ending():
                return self._end(ending)
            self._reset()
        bout.round += 1
        return None

    def _draw(self, seat: Seat, cards: int, into: list[Card] | None = None) -> int:
        hand, decks = self.bout.hands[seat.hand] if into is None else into, self.bout.decks
        drawn = 0
        while drawn < cards and decks[seat.side].can_draw:
            card, decks[seat.side] = decks[seat.side].draw(self.referee, f"{seat.name}'s hand")
            hand.append(card)
            drawn += 1
        self.referee.conceal()
        return drawn

    def _draw_aloud(self, seat: Seat, cards: int, why: str = "") -> None:
        self.referee.tell(f"{seat.name} draws {count(self._draw(seat, cards), 'card')}{why}.")

    def _deal(self) -> None:
        leads = listed([seat.active.name for seat in self.bout.seats])
        self.referee.announce(f"{leads} step up.")
        for seat in self.bout.seats:
            self._draw_aloud(seat, seat.hand_size)
            if seat.is_a(TrainerClass.MYSTIC):
                self._foresee(seat)

    def _foresee(self, seat: Seat) -> None:
        hand, spare, size = self.bout.hands[seat.hand], self.bout.spare, seat.hand_size
        self._draw(seat, size, spare)
        both = {"first": tuple(hand[-size:]), "second": tuple(spare)}
        options = tuple(Option(key, f"Keep the {key} hand", cards=both[key]) for key in both)
        advice = max(both, key=lambda key: tactics.strength(both[key], self.rulings))
        question = f"Mystic Vision! Which hand will {seat.name} keep?"
        if self.referee.ask(lambda: Decision(seat.side, question, options, advice)) == "second":
            hand[-size:], spare[:] = both["second"], both["first"]
        self.bout.discard(seat, spare)
        spare.clear()
        self.referee.tell(f"With Mystic Vision, {seat.name} sees a second hand, and keeps one.")

    def _choose(self, place: int, seat: Seat) -> None:
        """Any items, and then one card face down."""
        hand, foes, rulings = self.bout.hands[seat.hand], self.bout.foes(seat), self.rulings
        can_dazzle = seat.dazzles > 0

        def advice() -> str:
            play = tactics.opening(seat, hand, foes, rulings)
            if can_dazzle and play.verb not in menu.ITEMS and tactics.wants_new_cards(hand):
                return menu.DAZZLE.key
            return play.key

        def decision() -> Decision:
            plays = [play for card in hand for play in menu.plays(seat, card, foes)]
            plays += [Play(Verb.DISCARD, card) for card in hand]
            options = [menu.option(play, seat, foes, rulings) for play in plays]
            options += [menu.DAZZLE] * can_dazzle
            question = f"Which card will {seat.active.name} play?"
            return Decision(seat.side, question, tuple(options), advice(), hand=tuple(hand))

        while hand:
            if (key := self.referee.ask(decision, advice)) == menu.DAZZLE.key:
                self._dazzle(seat)
                can_dazzle = False
            elif (play := Play.of(key)).verb in menu.ITEMS:
                self._use_item(seat, play)
            else:
                hand.remove(play.card)
                self.bout.laid[place], self._plays[place] = (
                    play.card,
                    (play, menu.target(play, foes)),
                )
                return
        self.referee.announce(f"{seat.active.name} has no card to play.", seat.side)

    def _dazzle(self, seat: Seat) -> None:
        hand, decks = self.bout.hands[seat.hand], self.bout.decks
        self.referee.announce(f"{seat.name} tries the ol' Razzle-Dazzle.", seat.side)
        decks[seat.side], held = decks[seat.side].shuffled_with(hand), len(hand)
        hand.clear()
        seat.dazzles -= 1
        self._draw_aloud(seat, held)

    def _use_item(self, seat: Seat, play: Play) -> None:
        self.bout.spend(seat, play.card)
        self.referee.announce(f"{seat.name} uses a {menu.NAMES[play.verb]}.", seat.side)
        self.referee.show([play.card])
        if play.verb is Verb.POTION:
            self.referee.tell(seat.active.heal(self.rulings.potion))
        elif play.verb is Verb.CURE:
            seat.active.status = None
            self.referee.tell(f"{seat.active.name} is well again.")
        else:
            self.shift(seat, Shift(Edge(play.detail), True))

    def _order(self) -> list[int]:
        seats, plays = self.bout.seats, self._plays

        def haste(place: int) -> tuple[bool, int]:
            return plays[place][0].verb in menu.COMMANDS, seats[place].active.speed(self.rulings)

        def by_coin(tied: list[int]) -> list[int]:
            if all(plays[place][0].verb in menu.COMMANDS for place in tied):
                return tied  # commands never touch each other
            names = [seats[place].active.name for place in tied]
            self.referee.announce(f"{listed(names)} are just as fast.")
            if len(tied) > 2:
                order = ranked(tied, lambda p: self.referee.heads(seats[p].active.name), by_coin)
            else:
                order = tied if self.referee.heads(f"{names[0]} to go first") else tied[::-1]
            self.referee.tell(f"{seats[order[0]].active.name} goes first.")
            return order

        moving = [place for place, (play, _) in plays.items() if play.verb is not Verb.DISCARD]
        return [*(place for place in plays if place not in moving), *ranked(moving, haste, by_coin)]

    def _reveal(self) -> None:
        bout = self.bout
        bout.revealed = True
        for place in self._order():
            seat, (play, foe) = bout.seats[place], self._plays[place]
            if play.verb is Verb.DISCARD:
                self.referee.announce(f"{seat.name} throws a card away.", seat.side)
                self.referee.show([play.card], "dropped")
                self.referee.tell("It does nothing.")
            elif play.verb in menu.COMMANDS:
                self._command(seat, play)
            elif seat.active.hp and (foes := bout.foes(seat)):
                foe = foe if foe.active.hp else foes[0]
                throwing = play.verb is Verb.THROW
                if not foe.trainer if throwing else self.can_move(seat):
                    self.strike(seat, foe, play)
            bout.discard(seat, [bout.laid.pop(place)])
        bout.revealed = False

    def _command(self, seat: Seat, play: Play) -> None:
        pokemon = seat.active
        self.referee.announce(f"{pokemon.name}: {menu.NAMES[play.verb]}", seat.side)
        self.referee.show([play.card])
        if play.verb is Verb.TAG:
            seat.send_out(play.detail)
            self.swapped.add(play.detail)
            self.referee.tell(f"{play.detail} comes in.")
            return
        if play.verb is Verb.DODGE:
            self.dodging.add(pokemon.name)
        pokemon.encouraged |= play.verb is Verb.ENCOURAGE
        pokemon.hurried |= play.verb is Verb.HURRY
        self.referee.tell(f"It gets {menu.what_it_does(play.verb, self.rulings)}.")

    def _reset(self) -> None:
        bout, playing = self.bout, self.bout.playing()
        held = {seat.hand for seat in playing}
        for seat in bout.seats:
            if seat.hand not in held:
                self._fold(seat)
        empty = [seat for seat in playing if not bout.hands[seat.hand]]
        if empty and (len(empty) == len(playing) or self.rulings.empty_hand == "redraw"):
            self.referee.announce("Time for new hands.")
            for seat in empty:
                self._draw_aloud(seat, seat.hand_size)
        for seat in playing:
            if seat.active.name in self.swapped:
                self._refill(seat, sum(s.hand_size for s in playing if s.hand == seat.hand))
        if owed := [(seat, cards) for seat, cards in self.owed if seat.is_in]:
            self.referee.announce("A knockout brings cards.")
            for seat, cards in owed:
                self._draw_aloud(seat, cards)
        for seat in playing:
            if not seat.active.hp:
                self._replace(seat)

    def _refill(self, seat: Seat, size: int) -> None:
        hand = self.bout.hands[seat.hand]
        if (short := size - len(hand)) <= 0:
            return
        options = Option("refill", f"Draw {count(short, 'card')}"), Option("stay", "No thanks")
        question = f"{seat.name} swapped Pokémon. Fill the hand?"
        decision = Decision(seat.side, question, options, "refill", hand=tuple(hand))
        if self.referee.ask(lambda: decision) == "refill":
            self.referee.announce(f"{seat.name} fills the hand.", seat.side)
            self._draw_aloud(seat, short)

    def _replace(self, seat: Seat) -> None:
        options = tuple(Option(f"send {p.name}", p.name, f"{p.hp} HP") for p in seat.bench)
        key, hand = options[0].key, tuple(self.bout.hands[seat.hand])
        if len(options) > 1:
            question = f"Who will {seat.name} send out?"
            key = self.referee.ask(lambda: Decision(seat.side, question, options, key, hand=hand))
        seat.send_out(key.removeprefix("send "))
        self.referee.announce(f"{seat.active.name} steps up.", seat.side)

    def _fold(self, seat: Seat) -> None:
        self.bout.discard(seat, self.bout.hands[seat.hand])
        self.bout.hands[seat.hand].clear()

    def _ending(self) -> Ending | None:
        bout = self.bout
        sides = {seat.side for seat in bout.playing()}
        if len(sides) > 1:
            stuck = bout.round - bout.last_knockout >= STALEMATE_ROUNDS
            return Ending(None, "Stalemate. Nobody can win this battle.") if stuck else None
        (winner,) = sides  # a move needs a foe who is standing, so somebody always is
        losers = [each for seat in bout.seats if seat.side != winner for each in seat.team]
        caught = [each.name for each in losers if each.caught]
        catches = f"{listed(caught)} {'are' if caught[1:] else 'is'} caught!" if caught else ""
        victory = when(len(caught) < len(losers), f"{bout.side_name(winner)} won!")
        return Ending(winner, f"{victory[:1].upper()}{victory[1:]} {catches}".strip())

    def _end(self, ending: Ending) -> None:
        bout = self.bout
        for seat in bout.seats:
            self._fold(seat)
            for pokemon in seat.team:
                pokemon.status = None
                pokemon.withdraw()
        bout.decks, bout.ending = [deck.gathered() for deck in bout.decks], ending
        self.referee.announce(ending.text, ending.winner)
