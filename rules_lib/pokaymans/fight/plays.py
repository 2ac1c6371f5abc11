"""What a card is played as, and how a choice that names a card is read."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Generic

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.referee import AnyBoard
from rules_lib.engine.rules.cards import Card, leading_card, matching, one_card
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed

from ..rules.statuses import SUFFERING
from ..rulings import Rulings


class Verb(StrEnum):
    PLAY = "play"
    THROW = "throw"
    POTION = "potion"
    CURE = "cure"
    BUFF = "buff"
    DODGE = "dodge"
    ENCOURAGE = "encourage"
    HURRY = "hurry"
    TAG = "tag"
    DISCARD = "discard"
    DEFEND = "defend"
    MILL = "mill"


@dataclass(frozen=True)
class Play:
    """`detail` is a target, a Pokémon to send in, or a stat to buff."""

    verb: Verb
    card: Card
    detail: str = ""

    @cached_property
    def key(self) -> str:
        return f"{self.verb} {self.card} {self.detail}".rstrip()

    @staticmethod
    @lru_cache(4096)
    def of(key: str) -> "Play":
        verb, _, rest = key.partition(" ")
        card, detail = leading_card(rest)
        return Play(Verb(verb), card or one_card("card", rest), detail.strip())

    def option(self, label: str, detail: str = "", group: str = "", *, at: str = "") -> Option:
        return Option(self.key, label, detail, group, cards=(self.card,), at=at)


play_of = lru_cache(4096)(Play)  # the computer makes the same few over and over


class CardGame(Fight[AnyBoard, Rulings], Generic[AnyBoard]):
    """A choice may spell its card in any way, and a card with one use needs no verb."""

    STATUSES = SUFFERING

    def _without_secrets(self, side: int | None) -> None:
        """Nobody can play on without the hands."""

    def _meant(self, pending: Decision, answer: object) -> str:
        uses = [Play.of(o.key) for o in pending.options if o.key.partition(" ")[0] in set(Verb)]
        if not uses or not isinstance(answer, str):
            return super()._meant(pending, answer)
        text = unicodedata.normalize("NFKC", answer).strip()
        word, _, rest = text.partition(" ")
        verb = Verb(word.lower()) if word.lower() in set(Verb) else None
        named, detail = leading_card(text := rest.strip() if verb else text)
        if not named and not verb:
            return super()._meant(pending, answer)
        if not (card := matching(named or one_card("card", text), pending.hand)):
            held = listed(pending.hand)
            raise RulesError("card", f"must be in your hand, and you hold {held}, not {named}.")
        possible = [use for use in uses if use.card == card]
        wanted = [
            use
            for use in possible
            if (use.verb is verb if verb else use.verb is not Verb.DISCARD or len(possible) == 1)
            and detail.strip() in ("", use.detail)
        ]
        if len(wanted) == 1:
            return wanted[0].key
        if possible:
            ways = listed([repr(use.key) for use in possible], "or")
            raise RulesError("card", f"must be played in one of its own ways: {ways}.")
        if uses[0].verb is Verb.MILL:
            suit = uses[0].card.suit
            raise RulesError("card", f"must be {suit} to be milled, like the card that you played.")
        raise RulesError("card", f"must have a value to defend with, and the {card} has none.")
