"""The sentence for each event of a fight."""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.narration import Sentences, worded
from rules_lib.engine.text.words import listed

from .board import Board

# The meter falls by Mod of the total, so a blow's `amount` is less than it `rolled`, and may be 0.
SENTENCES: Sentences = {
    (Fact.CHECK, "facedown"): "The Facedown.",
    (Fact.CHECK, "facedowns"): "{actor} and {target} have their Facedown.",
    Fact.ROUND: "Round {amount}",
    Fact.ORDER: "Everyone rolls for initiative.",
    (Fact.ORDER, "settled"): "The order is {order}.",
    (Fact.SKIP, "tripped"): "{actor} is sprawled, and loses the action.",
    (Fact.ACT, "wait"): "{actor} does something else.",
    Fact.ATTACK: "{actor}: {what} on {target}.",
    (Fact.MISS, "dodged"): "{target} dodges.",
    (Fact.DAMAGE, ""): "{target} takes {rolled}, and has {total} in total.",
    (Fact.CHECK, "knockback"): "{actor} checks knockback.",
    (Fact.CHECK, "standing"): "Still standing.",
    Fact.OUT: "{target} passes out!",
    (Fact.CHECK, "waking"): "{actor} stirs.",
    (Fact.ENTER, "waking"): "{actor} wakes up!",
    (Fact.HEAL, "overruled"): "{target} gets over {rolled} damage, and has {total} in total.",
    (Fact.STATUS, "overruled"): "{target} is {what}.",
    (Fact.CURE, "overruled"): "{target} is no longer {what}.",
    (Fact.SKIP, "overruled"): "{actor} loses this round's action.",
    (Fact.OUT, "gone"): "{target} leaves the fight.",
    (Fact.OUT, "bowing"): "{target} bows, and leaves the mat.",
    (Fact.ENTER, "joining"): "{actor} joins in.",
    (Fact.SCENE, "street"): "It is a street fight now.",
    Fact.END: "{ending}",
}


def narrate(event: Event, board: Board) -> str:
    return worded(
        SENTENCES,
        event,
        lambda id: board.by_id(id).name,
        order=board.waiting and listed(board.waiting, "and then"),
        total=event.target and board.by_id(event.target).total,
        ending=board.ending and board.ending.text,
    )
