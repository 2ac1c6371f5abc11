"""The stage for a fight that is played with cards: hands to choose from, kept from other eyes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.fights.decisions import Deal, Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.rules.cards import COIN, Card, card_names
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.rules.rolling import kind_of
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Attributes, Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import FACE_BOX, Choose, Command, ForPlayers, Reply
from rules_lib.play.deals import check_fit, is_same_deal, take_back_keys

from ..kit.buttons import button
from ..kit.controls import Text
from ..kit.exact_figures import ShowFigures
from .deal import deal_html
from .stage import Answers, GiveFace, Stage

_ADVISED = "advised"


class ShowCards(Reply):
    pass


class PickUpCard(Reply):
    """To see its uses."""

    card: str


class Aim(ForPlayers):
    foe: str


class CardStage(Stage):
    """The table shows only the backs of cards, and a decision shows its hand.

    Two people at one screen pass it between them. A hand is then uncovered for one position of
    the fight, when its owner asks. Only their own choice from that hand carries this on to the
    next position, so whatever else moves the fight covers it.
    """

    _picked: tuple[str, str] | None = None  # a question, and the card picked up for it
    _uncovered: object = None  # the position at which a hand was asked for
    _choosing: int | None = None  # the side that has just pressed a choice from its uncovered hand
    _drawn: object = None  # the position on show, which any typed cards and trouble belong to
    _was_shared = False  # the one who is left with the computer may not be holding the screen
    _tapped = ""  # the foe last aimed at. A card names its own target, so the fight keeps none
    # A moment in the deal that is under way, and the cards that have been typed for it here
    _typed: tuple[Fight[Any, Switches], list[Card]] | None = None

    @property
    def _moment(self) -> object:
        """While choices are held, the question moves on and the fight does not."""
        return self._fight.position, self._showing().asked

    def cover(self) -> None:
        self._picked = self._uncovered = self._choosing = self._typed = None

    def clear(self) -> None:
        super().clear()
        if self._choosing is not None:
            pending = self._asking.fight.pending
            if pending and pending.side == self._choosing:
                self._uncovered = self._moment

    def refuse(self, error: RulesError) -> None:
        """The reason may name the cards that are held."""
        if (pending := self._asking.fight.pending) and _is_secret(pending):
            error = RulesError("choice", "cannot be made now.")
        super().refuse(error)

    def press(self, command: Command) -> Answers:
        pending, on_show = self._pending, self._showing().asked
        match command:
            case PickUpCard(asked, card):
                self._picked = None if self._picked == (asked, card) else (asked, card)
            case ShowFigures():
                super().press(command)
            case Aim(foe):
                self._tapped = foe
            case ShowCards(asked) if asked == on_show:
                self._uncovered = self._moment
            case GiveFace(asked, "") if pending and pending.among:
                return self._typed_cards() if asked == on_show else ()
            case _:
                self._picked, answers = None, super().press(command)
                if answers and pending and _is_secret(pending) and not self._is_covered(pending):
                    self._choosing = pending.side if self._is_shared() else None
                return [pending.advice] if pending and answers == [_ADVISED] else answers
        return ()

    def catch_up(self) -> None:
        position, self._choosing = self._moment, None
        if position != self._uncovered:
            self._uncovered = None  # or coming back to that position would uncover it
        if self._typed and not is_same_deal(self._typed[0], self._fight):
            self._typed = None
        if position != self._drawn:
            self._drawn, self._picked = position, None
            self.clear()
        waiting = self._was_shared and not self._uncovered
        self._was_shared = bool(self._fight.log) and (waiting or not self._showing().now.computer)
        super().catch_up()

    def _computers_key(self, decision: Decision) -> str:
        """Its real key would name a card in its hand."""
        return _ADVISED if _is_secret(decision) else decision.advice

    def _focus(self, decision: Decision) -> Attributes:
        """A second Enter must not land on “Show my cards”."""
        here: Attributes = {"data_focus": "here", "tabindex": -1}
        return here if self._is_covered(decision) else super()._focus(decision)

    def _first(self, decision: Decision) -> str:
        return decision.plain or decision.advice

    def _target(self, decision: Decision) -> str:
        """The foe that was tapped, or else the one that a newcomer would choose."""
        aimed = {each.key: each.at for each in decision.options if each.at}
        if self._tapped in aimed.values():
            return self._tapped
        return aimed.get(self._first(decision)) or next(iter(aimed.values()), "")

    def _aims(self, decision: Decision) -> dict[str, Attributes]:
        if self._is_covered(decision):
            return {}  # having a card to aim says something of the hand
        target = self._target(decision)
        return {
            foe: {"data_press": Aim(foe), "aria_pressed": foe == target}
            for foe in (each.at for each in decision.options if each.at)
        }

    def _typed_cards(self) -> Answers:
        """A whole hand may be typed at once. It is taken whole or not at all."""
        try:
            cards = card_names("entry", self._face) or [Card("")]
            check_fit(self._fight, cards)
        except RulesError as error:
            self.refuse(error)
            return ()
        self._typed = self._fight, cards + (self._typed[1] if self._typed else [])
        return cards

    def _deal(self, deal: Deal) -> Html:
        """Someone else's cards lie face down, but for those that have just been typed."""
        showing = self._showing()
        typed = self._typed[1] if self._typed else []
        face_up = typed if self._is_shared() or deal.side in showing.now.computer else deal.cards
        return deal_html(deal, face_up, take_back_keys(self._fight), partial(Choose, showing.asked))

    def _is_shared(self) -> bool:
        """A player has a screen of their own."""
        two_people = self._was_shared or not self._showing().now.computer
        return two_people and self._scope.viewer.is_game_master

    def _is_covered(self, decision: Decision) -> bool:
        secret = _is_secret(decision) and decision.side not in self._showing().now.computer
        return secret and self._is_shared() and self._moment != self._uncovered

    def _question(self, decision: Decision) -> str:
        if decision.side is None or not self._is_covered(decision):
            return decision.question
        return f"Pass the screen to {self._fight.view().sides[decision.side].name}."

    def _face_box(self) -> Text:
        pending = self._fight.pending
        if not (pending and pending.among):
            return super()._face_box()
        hint = "Such as 10h, Q♠ or queen of spades. You can type a whole hand."
        enter = GiveFace(self._showing().asked)
        return Text(FACE_BOX, "Which card is it?", "", enter=enter, hint=hint)

    def _real(self, decision: Decision) -> Html:
        asked = self._showing().asked
        if kind_of(decision.among) == "coin":
            sides = join(button(GiveFace(asked, side), side.title()) for side in COIN)
            return tag("div.rules-options", sides, role="group", aria_label="The coin")
        so_far = self._deal(decision.deal) if decision.deal else Html()
        return so_far + self._typing("Use this card")

    def _held(self, card: Card | None, uses: list[Option], advice: str) -> Html:
        """A card with one use plays at a press. One with more opens to show them."""
        if not uses:
            return tag("span.rules-held", card_svg(card))
        style = "rules-held" + when(
            any(card and use.key == advice for use in uses), " rules-primary"
        )
        asked, (first, *others) = self._showing().asked, uses
        does = self._pressing(first.key)
        if others:
            is_open = self._picked == (asked, card)
            does = {"data_press": PickUpCard(asked, str(card)), "aria_expanded": is_open}
        more = when(others, join(" ", tag("small", tag("u", f"or {len(others)} more…"))))
        words = tag("span", first.label) + " " + tag("small", first.detail)
        return tag(f"button.{style}", card_svg(card), words, more, **does)

    def _choices(self, decision: Decision, options: Sequence[Option]) -> Html:
        if self._is_covered(decision):
            return button(ShowCards(self._showing().asked), "Show my cards", style="rules-primary")
        if decision.among:
            return self._real(decision) + self._buttons(decision, options)
        target, first = self._target(decision), self._first(decision)
        plain = [each for each in options if each.key == first]
        options = [each for each in options if each.at in ("", target)]
        options.sort(key=lambda each: each.key != first)
        on_cards = [each for each in options if len(each.cards) == 1 and not each.group]
        held: list[tuple[Card | None, list[Option]]] = [
            (card, [each for each in on_cards if each.cards == (card,)]) for card in decision.hand
        ]
        # Its card stays in front whichever foe is tapped, so that aiming moves nothing.
        held.sort(key=lambda pair: not any(o.cards == pair[:1] and not o.group for o in plain))
        held += [(None, [each]) for each in on_cards if each.cards == (None,)]
        drawn = join(self._held(card, uses, decision.advice) for card, uses in held)
        hand = drawn and tag("div.rules-hand", drawn, role="group", aria_label="Cards")
        asked = self._showing().asked
        opened = [use for card, uses in held if self._picked == (asked, card) for use in uses]
        ways = opened and tag(
            "div", self._buttons(decision, opened), data_key="ways", data_reveal=True
        )
        rest = [_pictured(each) for each in options if each not in on_cards]
        if on_cards and rest and rest[0].key == first:  # such as playing no card
            # It stands out only if it is the advice too.
            ahead = self._buttons(replace(decision, plain=""), [replace(rest.pop(0), group="")])
            hand = tag("div", ahead, data_key="ahead") + hand
        return hand + (ways or "") + super()._choices(decision, rest)


def _is_secret(decision: Decision) -> bool:
    shows_cards = decision.hand or any(card for each in decision.options for card in each.cards)
    return bool(shows_cards) and decision.side is not None


def _pictured(option: Option) -> Option:
    """An option that takes several cards shows them."""
    if len(option.cards) < 2:
        return option
    cards = tag("span.rules-dice", map(card_svg, option.cards))
    return Option(option.key, cards + option.label, option.detail, option.group)
