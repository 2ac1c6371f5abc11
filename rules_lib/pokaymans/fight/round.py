"""The course of a battle: the deal, each round, and the end."""

from contextlib import suppress

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import counted, ranked
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.rules.initiative import Order, reordered
from rules_lib.engine.text.words import capitalised, count, listed, when

from ..rules.initiative import Initiative, wins_the_toss
from ..rules.moves import Edge, Shift
from ..rulings import Rulings
from ..sheets.trainer import TrainerClass
from . import menu, newcomer, tactics
from .board import Board, Seat, TurnCutError, drawn
from .plays import Play, Verb
from .striking import Striking, cure
from .trip import Trip

STALEMATE_ROUNDS = 100
_NEW_HANDS = Event(Fact.SCENE, how="new hands")
_DISCARD, _THROW = Verb.DISCARD, Verb.THROW  # an enum's members are slow to look up


class Round(Striking):
    """One beat of a battle. It changes the `board` that it is given."""

    def __init__(
        self, referee: Referee[Board, Rulings] | Referee[Trip, Rulings], board: Board
    ) -> None:
        super().__init__(referee, board)
        self._plays: dict[int, tuple[Play, Seat]] = {}

    def play(self) -> None:
        board = self.board
        if not board.are_all_standing():
            self._send_out()  # the game master may have struck since the last round
            if len(board.sides()) < 2 and (ending := self._ending()):
                return self._end(ending)
        if not board.round:
            self._deal()
        else:
            if self.heard:
                self.heard.announce(Event(Fact.ROUND, amount=board.round))
            for place, seat in enumerate(board.seats):
                self._prepare(place, seat)
            if len(board.laid) < len(self._plays):  # a blind forecast took face-down cards back
                for place in [each for each in self._plays if each not in board.laid]:
                    del self._plays[place]
                    self._prepare(place, board.seats[place], may_dazzle=False)
            self._reveal()
            if ending := self._ending():
                return self._end(ending)
            self._reset()
        board.round += 1
        return None

    def _draw(self, seat: Seat, cards: int, into: list[Card] | None = None) -> int:
        hand, decks = self.board.hands[seat.hand] if into is None else into, self.board.decks
        taken = 0
        if self.heard:
            self.heard.dealing(seat.side, seat.name, hand, cards)
        while taken < cards and decks[seat.side].can_draw:
            hand.append(drawn(self.referee, decks, seat.side, seat.name))
            taken += 1
        self.referee.conceal()
        return taken

    def _draw_aloud(self, seat: Seat, cards: int) -> None:
        taken = self._draw(seat, cards)
        if self.heard:
            self.heard.report(Event(Fact.CARDS, seat.active.id, amount=taken, how="draw"))

    def _deal(self) -> None:
        if self.heard:
            self.heard.announce(Event(Fact.SCENE, how="leads"))
            for seat in self.board.seats:
                self.heard.report(Event(Fact.ENTER, seat.active.id, how="lead"))
        for seat in self.board.seats:
            self._draw_aloud(seat, seat.hand_size)
            seat.late = False
            if seat.is_a(TrainerClass.MYSTIC):
                self._foresee(seat)

    def _foresee(self, seat: Seat) -> None:
        hand, spare, size = self.board.hands[seat.hand], self.board.spare, seat.hand_size
        self._draw(seat, size, spare)

        def advice() -> str:
            first, second = (tactics.strength(each, self.rulings) for each in (hand[-size:], spare))
            return "second" if second > first else "first"

        def decision() -> Decision:
            both = {"first": tuple(hand[-size:]), "second": tuple(spare)}
            options = tuple(Option(key, f"Keep the {key} hand", cards=both[key]) for key in both)
            question = f"Mystic Vision! Which hand will {seat.name} keep?"
            return Decision(seat.side, question, options, advice(), fighter=seat.active.id)

        if self.referee.ask(decision, advice) == "second":
            hand[-size:], spare[:] = list(spare), hand[-size:]
        self.board.discard(seat, *spare)
        spare.clear()
        self.referee.report(Event(Fact.ACT, seat.active.id, how="foresee"))

    def _prepare(self, place: int, seat: Seat, *, may_dazzle: bool = True) -> None:
        """A seat chooses afresh whenever the game master changes who is there."""
        board = self.board
        if seat.late and seat.is_in and not board.hands[seat.hand]:
            self.announce(Fact.ACT, "refill", seat)
            self._draw_aloud(seat, seat.hand_size)
        seat.late = False
        while (mine := seat.team[seat.leading]).hp and (foes := board.foes(seat)):
            board.turn = (mine.name,)
            try:
                return self._choose(place, seat, foes, can_dazzle=may_dazzle and seat.dazzles > 0)
            except TurnCutError as cut:
                if cut.skipped:
                    break
            finally:
                board.turn = ()
        return None

    def _choose(self, place: int, seat: Seat, foes: list[Seat], *, can_dazzle: bool) -> None:
        """Any items, and then one card face down."""
        hand, rulings = self.board.hands[seat.hand], self.rulings

        def advice() -> str:
            play = tactics.opening(seat, hand, foes, rulings)
            if can_dazzle and play.verb not in menu.ITEMS and tactics.wants_new_cards(hand):
                return menu.DAZZLE.key
            return play.key

        def plain() -> str:
            return newcomer.opening(seat, hand, foes, rulings).key

        def decision() -> Decision:
            plays = [play for card in hand for play in menu.plays(seat, card, foes)]
            plays += [Play(Verb.DISCARD, card) for card in hand]
            options = [menu.option(play, seat, foes, rulings) for play in plays]
            options += [menu.DAZZLE] * can_dazzle
            question = f"Which card will {seat.active.name} play?"
            return Decision(
                seat.side,
                question,
                tuple(options),
                advice(),
                hand=tuple(hand),
                fighter=seat.active.id,
                stand_in=plays[-1].key,  # a discard
            )

        while hand:
            if (
                key := self.referee.ask_side(seat.side, decision, advice, plain)
            ) == menu.DAZZLE.key:
                self._dazzle(seat)
                can_dazzle = False
            elif (play := Play.of(key)).verb in menu.ITEMS:
                self._use_item(seat, play)
            else:
                hand.remove(play.card)
                self.board.laid[place], self._plays[place] = (
                    play.card,
                    (play, menu.target(play, foes)),
                )
                return
        if self.heard:
            self.announce(Fact.SKIP, "no card", seat)

    def _dazzle(self, seat: Seat) -> None:
        hand, decks = self.board.hands[seat.hand], self.board.decks
        self.announce(Fact.ACT, "dazzle", seat)
        decks[seat.side], held = decks[seat.side].shuffled_with(hand), len(hand)
        hand.clear()
        seat.dazzles -= 1
        self._draw_aloud(seat, held)

    def _use_item(self, seat: Seat, play: Play) -> None:
        self.board.spend(seat, play.card)
        if self.heard:
            self.announce(Fact.ITEM, "", seat, seat.active.id, menu.NAMES[play.verb])
            self.heard.show([play.card])
        if play.verb is Verb.POTION:
            self.referee.report(seat.active.heal(self.rulings.potion, "item"))
        elif play.verb is Verb.CURE:
            cure(self.referee, seat.active, "item")
        else:
            self.shift(seat, Shift(Edge(play.detail), True), seat)

    def _haste(self, place: int) -> tuple[bool, int]:
        is_a_command, seat = self._plays[place][0].verb in menu.COMMANDS, self.board.seats[place]
        return is_a_command, seat.team[seat.leading].speed(self.rulings)

    def _amended_order(self, order: list[int]) -> list[int]:
        def goes_first(ours: int, theirs: int, is_ahead: bool, allies: bool) -> bool:
            (command, speed), (its_command, its_speed) = map(self._haste, (ours, theirs))
            rule = Initiative(
                speed=speed,
                foe_speed=its_speed,
                command=command,
                foe_command=its_command,
                allies=allies,
            )
            return self.referee.amended(Order.of(is_ahead), rule) is Order.FIRST

        seats = self.board.seats
        self.referee.announce(Event(Fact.ORDER, how="house"))
        order = reordered(order, lambda place: seats[place].side, goes_first)
        self.referee.report(Event(Fact.ORDER, seats[order[0]].active.id, how="settled"))
        return order

    def _by_coin(self, tied: list[int]) -> list[int]:
        seats = self.board.seats
        if all(self._plays[place][0].verb in menu.COMMANDS for place in tied):
            return tied  # commands never touch each other
        if self.heard:
            self.heard.announce(Event(Fact.ORDER, what=" ".join(map(str, tied)), how="tie"))
        if len(tied) > 2:
            order = ranked(tied, lambda p: self.referee.heads(seats[p].active.name), self._by_coin)
        else:
            first = seats[tied[0]].active.name
            order = tied if wins_the_toss(self.referee, first) else tied[::-1]
        if self.heard:
            self.heard.report(Event(Fact.ORDER, seats[order[0]].active.id, how="settled"))
        return order

    def _order(self) -> list[int]:
        if len(plays := self._plays) < 2:
            return list(plays)
        moving = [place for place, (play, _) in plays.items() if play.verb is not _DISCARD]
        if len(scores := {self._haste(place): place for place in moving}) == len(plays):  # no ties
            return [scores[each] for each in sorted(scores, reverse=True)]
        return [
            *(place for place in plays if place not in moving),
            *ranked(moving, self._haste, self._by_coin),
        ]

    def _reveal(self) -> None:
        board = self.board
        board.revealed = True
        waiting = self._order()
        if self.referee.house_rules and waiting[1:] and self.referee.amends(Initiative):
            waiting = self._amended_order(waiting)
        while waiting:
            place = waiting[0]
            if board.first:
                ahead = [each for each in waiting if board.seats[each].active.id == board.first]
                place, board.first = (ahead or waiting)[0], when(not ahead, board.first)
            waiting.remove(place)
            seat, (play, foe) = board.seats[place], self._plays[place]
            if play.verb is _DISCARD:
                self._tell_of_discard(seat, play.card)
            elif play.verb in menu.COMMANDS:
                self._command(seat, play)
            elif seat.active.hp and (foes := [foe] if foe.active.hp else board.foes(seat)):
                self._move(seat, foes[0], play)
            board.discard(seat, board.laid.pop(place))
        board.revealed = False

    def _tell_of_discard(self, seat: Seat, card: Card) -> None:
        if self.heard:
            self.announce(Fact.ACT, "discard", seat)
            self.heard.show([card], "dropped")
            self.heard.report(Event(Fact.CARDS, seat.active.id, amount=1, how="discard"))

    def _move(self, seat: Seat, foe: Seat, play: Play) -> None:
        if self.heard:  # only the game master reads it
            self.board.turn = seat.active.id, foe.active.id
        try:
            if foe.is_wild if play.verb is _THROW else self.can_move(seat):
                self.strike(seat, foe, play)
        except TurnCutError:
            pass
        self.board.turn = ()

    def _command(self, seat: Seat, play: Play) -> None:
        pokemon = seat.active
        if not pokemon.hp or (play.detail and all(e.name != play.detail for e in seat.bench)):
            return  # the game master has taken out one that it needs
        if self.heard:
            self.announce(Fact.ACT, "command", seat, what=menu.NAMES[play.verb])
            self.heard.show([play.card])
        if play.verb is Verb.TAG:
            seat.send_out(play.detail)
            self.swapped.add(play.detail)
            self.referee.report(Event(Fact.ENTER, seat.active.id, how="tag"))
            return
        if play.verb is Verb.DODGE:
            self.dodging.add(pokemon.name)
        pokemon.encouraged |= play.verb is Verb.ENCOURAGE
        pokemon.hurried |= play.verb is Verb.HURRY
        if not self.heard:
            return
        (stat, _), bonus = menu.BONUSES[play.verb], menu.bonus(play.verb, self.rulings)
        self.referee.report(Event(Fact.STAT, None, pokemon.id, bonus, stat.value, play.verb.value))

    def _reset(self) -> None:
        board, is_whole = self.board, self.board.are_all_standing()
        if is_whole and all(board.hands) and not (self.swapped or self.owed):
            return
        playing = board.playing()
        for seat in board.seats if len(playing) < len(board.seats) else ():
            if board.hands[seat.hand] and all(seat.hand != each.hand for each in playing):
                self._fold(seat)
        empty = [seat for seat in playing if not board.hands[seat.hand]]
        if empty and (len(empty) == len(playing) or self.rulings.empty_hand == "redraw"):
            self.referee.announce(_NEW_HANDS)
            for seat in empty:
                self._draw_aloud(seat, seat.hand_size)
        for seat in playing if self.swapped else ():
            if seat.active.name in self.swapped:
                self._refill(seat, sum(s.hand_size for s in playing if s.hand == seat.hand))
        if owed := self.owed and [(seat, cards) for seat, cards in self.owed if seat.is_in]:
            self.referee.announce(Event(Fact.SCENE, how="cards owed"))
            for seat, cards in owed:
                self._draw_aloud(seat, cards)
        self._send_out()

    def _send_out(self) -> None:
        while empty := [s for s in self.board.seats if not s.team[s.leading].hp and s.is_in]:
            with suppress(TurnCutError):
                self._replace(empty[0])
            self.board.turn = ()

    def _refill(self, seat: Seat, size: int) -> None:
        hand = self.board.hands[seat.hand]
        if (short := size - len(hand)) <= 0:
            return
        options = Option("refill", f"Draw {count(short, 'card')}"), Option("stay", "No thanks")
        question = f"{seat.name} swapped Pokémon. Fill the hand?"
        decision = Decision(
            seat.side, question, options, "refill", hand=tuple(hand), fighter=seat.active.id
        )
        if self.referee.ask(lambda: decision) == "refill":
            self.announce(Fact.ACT, "refill", seat)
            self._draw_aloud(seat, short)

    def _replace(self, seat: Seat) -> None:
        bench, foes = seat.bench, self.board.foes(seat)

        def advice() -> str:
            return f"send {tactics.replacement(bench, foes).name}"

        def decision() -> Decision:
            options = tuple(Option(f"send {p.name}", p.name, f"{p.hp} HP") for p in bench)
            question, hand = f"Who will {seat.name} send out?", tuple(self.board.hands[seat.hand])
            return Decision(
                seat.side, question, options, advice(), hand=hand, fighter=seat.active.id
            )

        key = bench[0].name
        if len(bench) > 1:
            self.board.turn = (seat.active.id,)
            key = self.referee.ask(decision, advice).removeprefix("send ")
        seat.send_out(key)
        self.announce(Fact.ENTER, "replace", seat)

    def _fold(self, seat: Seat) -> None:
        self.board.discard(seat, *self.board.hands[seat.hand])
        self.board.hands[seat.hand].clear()

    def _ending(self) -> Ending | None:
        board = self.board
        sides = board.sides()
        if len(sides) > 1:
            stuck = board.round - board.last_knockout >= STALEMATE_ROUNDS
            return Ending(None, "Stalemate. Nobody can win this battle.") if stuck else None
        if not sides:
            return Ending(None, "Nobody is left standing.")
        (winner,) = sides
        teams = (seat.team for seat in board.seats if seat.side != winner)
        if not (losers := [each for team in teams for each in team if not each.left_with]):
            return Ending(None, "One side has left, so the battle is over.")
        caught = [each.name for each in losers if each.caught]
        catches = f"{listed(caught)} {'are' if caught[1:] else 'is'} caught!" if caught else ""
        winners = counted(seat.name for seat in board.seats if seat.side == winner)
        victory = when(len(caught) < len(losers), f"{listed(winners)} won!")
        return Ending(winner, f"{capitalised(victory)} {catches}".strip())

    def _end(self, ending: Ending) -> None:
        board = self.board
        board.ending = ending
        self.referee.announce(Event(Fact.END, how="battle"), ending.winner)
        for seat in board.seats:
            self._fold(seat)
            for pokemon in seat.team:
                cure(self.referee, pokemon, "end")
                pokemon.withdraw()
        board.decks = [deck.gathered() for deck in board.decks]
