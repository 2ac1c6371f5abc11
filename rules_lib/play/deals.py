"""Real cards, as a table types them in: one hand at a time, and any card can be taken back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.fights.decisions import Deal
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.overruling import Overruling
from rules_lib.engine.rules.cards import Card
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import count

TAKE_BACK = "take-back"  # how the key that takes back a card begins
_Fight = Fight[Any, Switches]


def deal_in(fight: _Fight) -> Deal | None:
    return fight.pending.deal if fight.pending else None


def is_same_deal(before: _Fight, after: _Fight) -> bool:
    """Whether both are waiting for a card of one deal."""
    old, new = deal_in(before), deal_in(after)
    same_beat = before.position.log == after.position.log
    return bool(old and new and same_beat and replace(old, cards=new.cards) == new)


def check_fit(fight: _Fight, cards: Sequence[Card]) -> None:
    """One card too many would go to whoever draws next."""
    trial, deal = fight, deal_in(fight)
    for place, card in enumerate(cards):
        if place and not is_same_deal(fight, trial):
            whose = f"{deal.whose}'s hand" if deal else "this draw"
            raise RulesError(
                "entry",
                f"has {count(len(cards), 'card')}, and {whose} has room for only {place}. "
                f"Take {len(cards) - place} out, and try again.",
            )
        trial = trial.choose(card)


def take_back_keys(fight: _Fight) -> dict[Card, str]:
    """For each card that is in. One that was put on top of the deck was never asked for."""
    if not (deal := deal_in(fight)):
        return {}
    answers = list(enumerate(fight.position.answers))[deal.first :]
    return {c: f"{TAKE_BACK} {place}" for c in deal.cards for place, each in answers if each == c}


def taken_back(fight: _Fight, key: str) -> _Fight:
    """As if that card had never been drawn. The others stay."""
    if key not in take_back_keys(fight).values():
        raise RulesError("card", "cannot be taken back any more.")
    place, answers = int(key.removeprefix(TAKE_BACK)), fight.position.answers
    fight = fight.at(replace(fight.position, answers=answers[:place]))
    for answer in answers[place + 1 :]:
        if isinstance(answer, Overruling):
            fight = fight.at(replace(fight.position, answers=(*fight.position.answers, answer)))
        else:
            fight = fight.choose(answer)
    return fight
