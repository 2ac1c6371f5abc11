"""One move, from the status coins to the damage."""

from functools import cache
from operator import attrgetter

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.rehearsal import Rehearsal
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.text.details import Detail, jargon
from rules_lib.engine.text.words import decimal, when

from ..rules.attack import Landing, Throw, attack_of, damage, gap, multiplier
from ..rules.checks import defence_value, shields
from ..rules.moves import HEAL, Shift, is_own
from ..rules.statuses import HURTING, Flip, StatusFlip
from ..rulings import Rulings
from . import tactics
from .board import Board, Seat
from .matchups import Matchup, attack_value, matchup
from .plays import Play, Verb, play_of
from .team import Combatant
from .trip import Trip

NO_CARD, NO_MORE = "take", "done"
_SUIT, _THROW = attrgetter("suit"), Verb.THROW


def cure(
    referee: Referee[Board, Rulings] | Referee[Trip, Rulings], pokemon: Combatant, how: str
) -> None:
    if status := pokemon.status:
        pokemon.status = None
        referee.report(Event(Fact.CURE, target=pokemon.id, what=status, how=how))


@cache
def _flip(mixed_coins: str) -> StatusFlip:
    return StatusFlip(rulings=Rulings(mixed_coins=mixed_coins))


class Striking:
    """The moves of one round. It notes who dodges, who has swapped, and the cards owed."""

    def __init__(
        self, referee: Referee[Board, Rulings] | Referee[Trip, Rulings], board: Board
    ) -> None:
        self.referee, self.board = referee, board
        self.rulings: Rulings = referee.rulings
        # A rehearsal hears only of knockouts, so the commonest words and events are not made.
        self.heard = None if isinstance(referee, Rehearsal) else referee
        self.dodging: set[str] = set()
        self.swapped: set[str] = set()
        self.owed: list[tuple[Seat, int]] = []

    def announce(
        self, kind: Fact, how: str, seat: Seat, target: str | None = None, what: str = ""
    ) -> None:
        if self.heard:
            self.heard.announce(Event(kind, seat.active.id, target, what=what, how=how), seat.side)

    def can_move(self, seat: Seat) -> bool:
        mine = seat.active
        if not (status := mine.status):
            return True
        self.announce(Fact.CHECK, "status", seat, what=status)
        flip = self.referee.follow(_flip(self.rulings.mixed_coins))
        if flip is Flip.RECOVERS:
            cure(self.referee, mine, "coins")
        elif flip is Flip.SUFFERS and status in HURTING:
            self._hurt(seat, self.rulings.status_damage, status)
        elif flip is Flip.SUFFERS:
            self.referee.report(Event(Fact.SKIP, mine.id, what=status, how="status"))
            return False
        return mine.hp > 0

    def _announce_move(self, seat: Seat, foe: Seat, play: Play, name: str, *, own: bool) -> None:
        if play.verb is Verb.THROW:
            self.announce(Fact.THROW, "", seat, foe.active.id)
        elif own:
            self.announce(Fact.ATTACK, "own", seat, seat.active.id, name)
        else:
            self.announce(Fact.ATTACK, when(not play.card.suit, "pose"), seat, foe.active.id, name)
        self.referee.show([play.card])

    def strike(self, seat: Seat, foe: Seat, play: Play) -> None:
        heard, rulings = self.heard, self.rulings
        found = matchup(seat, foe, play, rulings)
        on_itself = not found.damaging and is_own(found.effect)
        if heard:
            self._announce_move(seat, foe, play, found.name, own=on_itself)
        if found.effect and on_itself:
            return self._affect(seat, foe, found.effect)
        if not found.effectiveness:
            self.referee.report(Event(Fact.MISS, seat.active.id, foe.active.id, how="immune"))
            return None
        if found.attack.bonus:
            seat.active.encouraged = False
        attack = found.attack.with_card(attack_value(play.card, rulings))
        if self.dodging and foe.active.name in self.dodging:
            found = found.dodged(rulings.dodge)
        defence = found.defence
        if card := self._defence_card(seat, foe, found, attack.value, defence.value):
            defence = defence.with_card(defence_value(card, rulings))
        margin = gap(heard, attack, defence)
        house_rules = self.referee.house_rules
        if house_rules and not found.damaging:
            landing = Landing(attack_of(attack, defence, (0, 0), found.effectiveness, rulings))
            margin = self.referee.amended(margin > 0, landing)
        if heard and not margin:
            heard.report(Event(Fact.MISS, seat.active.id, foe.active.id, how="blocked"))
        if play.verb is _THROW:
            return self._catch(seat, foe, margin)
        if found.damaging and (margin or house_rules):
            value = raised = found.value()
            if margin and found.millable and (card or self.board.hands[seat.hand]):
                value = raised = self._mill(seat, foe, play.card, found, margin, value, 1)
                value = self._mill(foe, seat, card, found, margin, value, -1) if card else value
            lost = margin and damage(heard, margin, value, found.effectiveness, rulings)
            if house_rules:
                milled = raised - found.value(), raised - value
                rule = attack_of(attack, defence, milled, found.effectiveness, rulings)
                lost = self.referee.amended(lost, rule)
            if margin or lost:
                self._hurt(foe, lost, "move", seat)
        if found.effect and (margin or self._lands_anyway(found, play.card)):
            self._affect(seat, foe, found.effect)
        return None

    def _lands_anyway(self, found: Matchup, card: Card) -> bool:
        if not card.suit:
            return True
        reading = self.rulings.effect_attacks
        is_status = not isinstance(found.effect, Shift)
        return is_status and (reading == "always" or (reading == "by_move" and found.damaging))

    def _defence_card(
        self, seat: Seat, foe: Seat, found: Matchup, attack: int, defence: int
    ) -> Card | None:
        hand, rulings = self.board.hands[foe.hand], self.rulings
        if self.swapped and foe.active.name in self.swapped:
            self.referee.report(Event(Fact.SKIP, foe.active.id, how="defence"))
            return None
        if not hand or attack <= defence or shields(rulings.card_values).keys().isdisjoint(hand):
            return None
        ahead = attack - defence - found.lead

        def advice() -> str:
            card = tactics.defence(found, ahead, hand, foe, seat, rulings)
            return play_of(Verb.DEFEND, card).key if card else NO_CARD

        def outcome(value: int) -> str:
            if not found.lands(ahead, value):
                return "blocks it"
            return f"lose {found.damage(ahead, value):.0f} HP" if found.damaging else "it lands"

        def decision() -> Decision:
            options = [
                Play(Verb.DEFEND, card).option("Defend", outcome(value))
                for card in hand
                if (value := defence_value(card, rulings))
            ] + [Option(NO_CARD, "Play no card", outcome(0))]
            question = (
                f"{found.name} is coming at {attack}, and {foe.active.name}'s defence "
                f"is {defence}. Add a card?"
            )
            return Decision(
                foe.side,
                question,
                tuple(options),
                advice(),
                hand=tuple(hand),
                fighter=foe.active.id,
                reaction=True,
            )

        if (key := self.referee.ask_side(foe.side, decision, advice, lambda: NO_CARD)) == NO_CARD:
            return None
        self.board.spend(foe, card := Play.of(key).card)
        if self.heard:
            self.heard.show([card])
            self.heard.report(Event(Fact.CARDS, foe.active.id, amount=1, how="defend"))
        return card

    def _mill(
        self, seat: Seat, foe: Seat, played: Card, found: Matchup, margin: int, value: int, by: int
    ) -> int:
        """The Damage Value after that seat has milled. Each card moves it `by` 1 or −1."""
        hand, rulings = self.board.hands[seat.hand], self.rulings
        if played.suit not in map(_SUIT, hand):
            return value

        def cards() -> list[Card]:
            return [card for card in hand if card.suit is played.suit]

        def advice() -> str:
            stake = margin * found.effectiveness.numerator / found.effectiveness.denominator
            card = tactics.mill(cards(), value, by, stake, seat, foe, rulings)
            return play_of(Verb.MILL, card).key if card else NO_MORE

        def decision() -> Decision:
            times = multiplier(value + by, rulings)
            change = "hit harder" if by > 0 else "soften the hit"
            change = "no change yet" if times == multiplier(value, rulings) else change
            after = Detail(jargon(f"{decimal(value + by)} is ×{times}", change))
            options = [Play(Verb.MILL, card).option("Mill", after) for card in cards()]
            options.append(Option(NO_MORE, "Keep my cards"))
            question = (
                f"A hit! The Damage Value is {decimal(value)}, which is "
                f"×{multiplier(value, rulings)}. Will {seat.name} mill {played.suit}?"
            )
            return Decision(
                seat.side,
                question,
                tuple(options),
                advice(),
                hand=tuple(hand),
                fighter=seat.active.id,
                reaction=True,
            )

        while cards():
            key = self.referee.ask_side(seat.side, decision, advice, lambda: NO_MORE)
            if key == NO_MORE:
                break
            self.board.spend(seat, card := Play.of(key).card)
            if self.heard:
                self.heard.show([card], "dropped")
                self.heard.report(Event(Fact.CARDS, seat.active.id, amount=1, how="mill"))
            value += by
        return value

    def _catch(self, seat: Seat, foe: Seat, margin: int) -> None:
        if not (lost := self.referee.follow(Throw(margin=margin))):
            return self.referee.report(seat.active.sulk("embarrassed"))
        foe.active.caught = lost >= foe.active.hp
        return self._hurt(foe, lost, "throw", seat)

    def _hurt(self, seat: Seat, amount: int, how: str, by: Seat | None = None) -> None:
        victim = seat.team[seat.leading]
        if self.heard:
            self.heard.report(victim.hurt(amount, how, by.active.id if by else None))
        else:
            victim.lose(amount)
        if victim.hp:
            return
        actor = by.active.id if by else None
        if victim.caught:
            self.referee.report(Event(Fact.CATCH, actor, victim.id))
        fate = "caught" if victim.caught else "fainted"
        self.referee.report(Event(Fact.OUT, actor, victim.id, how=fate))
        cure(self.referee, victim, "out")
        victim.withdraw()
        self.board.last_knockout = self.board.round
        self.owed += [(by, 1), (seat, 2)] if by else [(seat, 2)]

    def shift(self, seat: Seat, shift: Shift, by: Seat) -> None:
        pokemon, actor, stat = seat.active, by.active.id, shift.edge.value
        if not pokemon.can_shift(shift.edge, up=shift.up):
            self.referee.report(Event(Fact.MISS, actor, pokemon.id, what=stat, how="limit"))
            return
        pokemon.shift(shift.edge, up=shift.up)
        if not self.heard:
            return
        change, way = (self.rulings.boost, "rises") if shift.up else (-self.rulings.boost, "falls")
        self.referee.report(Event(Fact.STAT, actor, pokemon.id, change, stat, way))

    def _affect(self, seat: Seat, foe: Seat, effect: str | Shift) -> None:
        actor, victim = seat.active.id, foe.active
        if effect == HEAL:
            self.referee.report(seat.active.heal(self.rulings.potion, "move"))
        elif isinstance(effect, Shift):
            if effect.up or victim.hp:
                self.shift(seat if effect.up else foe, effect, seat)
        elif victim.status:
            self.referee.report(
                Event(Fact.MISS, actor, victim.id, what=victim.status, how="already")
            )
        elif victim.hp:
            victim.status = effect
            self.referee.report(Event(Fact.STATUS, actor, victim.id, what=effect))
