"""The sentence for each event of a battle."""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.narration import Sentences, worded
from rules_lib.engine.text.words import listed, some
from rules_lib.pokedex import Stat

from ..rules.capture import a_ball
from ..rules.statuses import SUFFERING, Status
from .board import Board

_USES = "{actor} uses {what} on {target}"

# An attack's `amount` is its number of actions. A counter's is the rank that it rolls at.
SENTENCES: Sentences = {
    Fact.ORDER: "Everyone rolls for initiative.",
    (Fact.ORDER, "settled"): "The order is {order}.",
    Fact.ROUND: "Round {amount}",
    (Fact.CHECK, "sleep"): "{actor} is asleep.",
    (Fact.CHECK, "hold"): "{actor} tries to keep hold of {target}.",
    (Fact.SKIP, "counter"): "{actor} has used this turn to counter.",
    Fact.ATTACK: _USES + ".",
    (Fact.ATTACK, "split"): _USES + ", split into {amount}.",
    **{(Fact.ATTACK, status.value): _USES + ", to cause {how}." for status in Status},
    (Fact.ATTACK, "counter"): "{actor} counters with {what}, at rank {amount}.",
    (Fact.ACT, "counter"): "{actor} will counter, so defends at rank {amount}.",
    (Fact.ACT, "lower"): "{actor} tries to lower {target}'s {stat}.",
    (Fact.ACT, "grapple"): "{actor} grabs at {target}.",
    (Fact.ACT, "hold"): "The hold stays on.",
    (Fact.ACT, "recover"): "{actor} spends the turn, and is free of its {what}.",
    (Fact.ACT, "prep"): "{actor} preps, for +1 rank on the next action.",
    (Fact.ACT, "defend"): "{actor} goes into total defense.",
    Fact.MISS: "{target} is not hit.",
    (Fact.MISS, "trick"): "It does not work.",
    (Fact.MISS, "throw"): "{target} breaks free.",
    Fact.DAMAGE: "{target} loses {damage} HP, and {fate}",
    (Fact.HEAL, "overruled"): "{target} regains {amount} HP.",
    Fact.STAT: "{target}'s {stat} falls to rank {rank}.",
    Fact.STATUS: "{target} is {suffering}!",
    (Fact.STATUS, "grapple"): "{target} is held.",
    (Fact.SCENE, "suffering"): "{actor} is {suffering}.",
    (Fact.SCENE, "shy"): "{actor} is shy, and runs off before anyone can catch it.",
    (Fact.CURE, "critical"): "The critical ends {target}'s confusion.",
    (Fact.CURE, "slip"): "{target} slips free.",
    (Fact.CURE, "overruled"): "{target} is free of its {what}.",
    (Fact.SKIP, "overruled"): "{actor} does nothing.",
    Fact.ITEM: "{actor} uses an {what} on {target}.",
    (Fact.ITEM, "potion"): "{actor} uses a Potion on {target}.",
    (Fact.ITEM, "made up"): "{actor} uses {thing} on {target}.",
    (Fact.CURE, "dose"): "{target} is free of its {what}.",
    (Fact.HEAL, "potion"): "{target} regains {amount} HP.",
    Fact.THROW: "{actor} throws {ball} at {target}.",
    (Fact.THROW, "sidelines"): "{actor}'s trainer throws {ball} at {target}.",
    Fact.CATCH: "{target} is caught!",
    Fact.END: "{ending}",
}


def narrate(event: Event, board: Board) -> str:
    return worded(SENTENCES, event, lambda id: board.by_id(id).name, **_blanks(event, board))


def _blanks(event: Event, board: Board) -> dict[str, object]:
    match event:
        case Event(Fact.ORDER, how="settled"):
            return {"order": listed(board.order, "and then")}
        case Event(Fact.DAMAGE, target=str(target)):
            hp = board.by_id(target).hp
            fate = f"has {hp} left." if hp else "is out!"
            return {"damage": event.rolled or event.amount, "fate": fate}
        case Event(Fact.STAT, target=str(target)) | Event(
            Fact.ACT, how="lower", target=str(target)
        ):
            stat = Stat(event.what)
            return {"stat": stat.label, "rank": board.by_id(target).rank(stat)}
        case Event(Fact.STATUS, how="") | Event(Fact.SCENE, how="suffering"):
            return {"suffering": SUFFERING[Status(event.what)]}
        case Event(Fact.THROW, actor=str(actor)):
            return {"ball": a_ball(board.teams[board.by_id(actor).side].ball(event.what))}
        case Event(Fact.ITEM, how="made up"):
            return {"thing": some(event.what)}
        case Event(Fact.END) if board.ending:
            return {"ending": board.ending.text}
    return {}
