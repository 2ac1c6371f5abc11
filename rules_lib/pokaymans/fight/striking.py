"""One move, from the status coins to the damage."""

from typing import Any

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.text.words import decimal, signed, when

from ..rules.attack import STEP, damage, gap, multiplier
from ..rules.checks import defence_value
from ..rules.moves import HEAL, Shift
from ..rules.statuses import HURTING, SUFFERING, Flip, StatusFlip
from ..rulings import Rulings
from . import tactics
from .board import Board, Seat
from .matchups import Matchup, matchup
from .plays import Play, Verb

NO_CARD, NO_MORE = "take", "done"


class Striking:
    """The moves of one round. It notes who dodges, who has swapped, and the cards owed."""

    def __init__(self, referee: Referee[Any], bout: Board) -> None:
        self.referee, self.bout = referee, bout
        self.rulings: Rulings = referee.rulings
        self.dodging: set[str] = set()
        self.swapped: set[str] = set()
        self.owed: list[tuple[Seat, int]] = []

    def can_move(self, seat: Seat) -> bool:
        mine = seat.active
        if not (status := mine.status):
            return True
        self.referee.announce(f"{mine.name} is {SUFFERING[status]}.", seat.side)
        flip = self.referee.follow(StatusFlip(rulings=self.rulings))
        if flip is Flip.RECOVERS:
            mine.status = None
        elif flip is Flip.SUFFERS and status in HURTING:
            self._hurt(seat, self.rulings.status_damage)
        elif flip is Flip.SUFFERS:
            self.referee.tell("It cannot move, and its card is lost.")
            return False
        return mine.hp > 0

    def strike(self, seat: Seat, foe: Seat, play: Play) -> None:
        referee, found = self.referee, matchup(seat, foe, play, self.rulings)
        if play.verb is Verb.THROW:
            referee.announce(f"{seat.name} tries to catch {foe.active.name}.", seat.side)
        else:
            pose = when(not play.card.suit, "Strike a pose! ")
            at = when(not _is_own(found.effect) or found.damaging, f" on {foe.active.name}")
            referee.announce(f"{pose}{seat.active.name} uses {found.name}{at}.", seat.side)
        referee.show([play.card])
        if found.effect and _is_own(found.effect) and not found.damaging:
            return self._affect(seat, foe, found.effect)
        if not found.effectiveness:
            referee.tell(f"{foe.active.name} is immune.")
            return None
        if found.attack.bonus:
            seat.active.encouraged = False
        if foe.active.name in self.dodging:
            dodging = found.defence._replace(bonus=self.rulings.dodge, command="Dodge")
            found = found._replace(defence=dodging)
        card = self._defence_card(foe, found)
        shield = defence_value(card, self.rulings) if card else 0
        margin = gap(referee, found.attack, found.defence._replace(card=shield))
        if play.verb is Verb.THROW:
            return self._catch(seat, foe, margin)
        if margin and found.damaging:
            milled = self._mill(seat, play.card, found, found.value(), 1)
            resisted = self._mill(foe, card, found, found.value(milled), -1)
            value = found.value(milled, resisted)
            self._hurt(foe, damage(referee, margin, value, found.effectiveness, self.rulings), seat)
        if found.effect and (margin or self._lands_anyway(found, play.card)):
            self._affect(seat, foe, found.effect)
        return None

    def _lands_anyway(self, found: Matchup, card: Card) -> bool:
        if not card.suit:
            return True
        reading = self.rulings.effect_attacks
        is_status = not isinstance(found.effect, Shift)
        return is_status and (reading == "always" or (reading == "by_move" and found.damaging))

    def _defence_card(self, foe: Seat, found: Matchup) -> Card | None:
        hand, rulings = self.bout.hands[foe.hand], self.rulings
        cards = [card for card in hand if defence_value(card, rulings)]
        if foe.active.name in self.swapped:
            self.referee.tell(f"{foe.active.name} has only just come in, so this is a free hit.")
            return None
        if not cards or found.attack.value <= found.defence.value:
            return None

        def advice() -> str:
            card = tactics.defence(found, cards, foe.active.hp, rulings)
            return Play(Verb.DEFEND, card).key if card else NO_CARD

        def outcome(value: int) -> str:
            if found.attack.value <= found.defence.value + value:
                return "blocks it"
            return f"lose {found.damage(rulings, value)} HP" if found.damaging else "it lands"

        def decision() -> Decision:
            options = [
                Play(Verb.DEFEND, card).option("Defend", outcome(defence_value(card, rulings)))
                for card in cards
            ] + [Option(NO_CARD, "Play no card", outcome(0))]
            question = (
                f"{found.name} is coming at {found.attack.value}, and {foe.active.name}'s defence "
                f"is {found.defence.value}. Add a card?"
            )
            return Decision(foe.side, question, tuple(options), advice(), hand=tuple(hand))

        if (key := self.referee.ask(decision, advice)) == NO_CARD:
            return None
        self.bout.spend(foe, card := Play.of(key).card)
        self.referee.show([card])
        return card

    def _mill(self, seat: Seat, played: Card | None, found: Matchup, value: int, by: int) -> int:
        """How many cards that side mills. Each moves the Damage Value `by` 1 or −1."""
        if not played or not found.millable:
            return 0
        hand, rulings, milled = self.bout.hands[seat.hand], self.rulings, 0

        def advice() -> str:
            worth_it = tactics.mills(value, by * len(cards), rulings)
            return Play(Verb.MILL, min(cards, key=lambda c: c.rank)).key if worth_it else NO_MORE

        def decision() -> Decision:
            after = f"{decimal(value + by)} is ×{multiplier(value + by, rulings)}"
            options = [Play(Verb.MILL, card).option("Mill", after) for card in cards]
            options.append(Option(NO_MORE, "Keep my cards"))
            question = (
                f"A hit! The Damage Value is {decimal(value)}, which is "
                f"×{multiplier(value, rulings)}. Will {seat.name} mill {played.suit}?"
            )
            return Decision(seat.side, question, tuple(options), advice(), hand=tuple(hand))

        while cards := [card for card in hand if card.suit is played.suit]:
            if (key := self.referee.ask(decision, advice)) == NO_MORE:
                break
            self.bout.spend(seat, card := Play.of(key).card)
            self.referee.show([card], "dropped")
            self.referee.tell(f"{seat.name} mills a card.")
            milled, value = milled + 1, value + by
        return milled

    def _catch(self, seat: Seat, foe: Seat, margin: int) -> None:
        if not margin:
            return self.referee.tell(f"How embarrassing! {seat.active.sulk()}")
        lost = margin * STEP
        self.referee.tell(f"{margin} × {STEP} = {lost}.")
        foe.active.caught = lost >= foe.active.hp
        return self._hurt(foe, lost, seat)

    def _hurt(self, seat: Seat, amount: int, by: Seat | None = None) -> None:
        victim = seat.active
        victim.hp = max(0, victim.hp - amount)
        if victim.hp:
            self.referee.tell(f"{victim.name} loses {amount} HP, and has {victim.hp}.")
            return
        fate = "is caught" if victim.caught else "faints"
        self.referee.tell(f"{victim.name} loses {amount} HP, and {fate}!")
        victim.status = None
        victim.withdraw()
        self.bout.last_knockout = self.bout.round
        self.owed += [(by, 1), (seat, 2)] if by else [(seat, 2)]

    def shift(self, seat: Seat, shift: Shift) -> None:
        pokemon = seat.active
        if not pokemon.can_shift(shift.edge, up=shift.up):
            self.referee.tell(f"{pokemon.name}'s {shift.edge} can go no further.")
            return
        pokemon.shift(shift.edge, up=shift.up)
        now = signed(pokemon.step(shift.edge) * self.rulings.boost)
        way = "rises" if shift.up else "falls"
        self.referee.tell(f"{pokemon.name}'s {shift.edge} {way} to {now}.")

    def _affect(self, seat: Seat, foe: Seat, effect: str | Shift) -> None:
        victim = foe.active
        if effect == HEAL:
            self.referee.tell(seat.active.heal(self.rulings.potion))
        elif isinstance(effect, Shift):
            if effect.up or victim.hp:
                self.shift(seat if effect.up else foe, effect)
        elif victim.status:
            self.referee.tell(f"{victim.name} is already {SUFFERING[victim.status]}.")
        elif victim.hp:
            victim.status = effect
            self.referee.tell(f"{victim.name} is now {SUFFERING[effect]}.")


def _is_own(effect: str | Shift | None) -> bool:
    return isinstance(effect, Shift) and effect.up
