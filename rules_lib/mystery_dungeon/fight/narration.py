"""The words for what happens in an encounter."""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.narration import Sentences, worded
from rules_lib.engine.text.words import count, listed

from .board import Board
from .combatant import STATUS_WORDS, State

SENTENCES: Sentences = {
    Fact.ORDER: "The highest Initiative goes first.",
    (Fact.ORDER, "settled"): "The order is {order}.",
    Fact.ROUND: "Round {amount}",
    (Fact.ATTACK, "move"): "{actor} uses {what} on {target}.",
    (Fact.ATTACK, "blow"): "{actor} attacks with {what} on {target}.",
    (Fact.ATTACK, "throw"): "{actor} throws {what} at {target}.",
    (Fact.ATTACK, "counter"): "{actor} counterattacks with {what}.",
    (Fact.ATTACK, "status"): "{actor} uses {what}.",
    (Fact.MISS, "immune"): "{target} is immune.",
    (Fact.MISS, "protected"): "{target} is protected, and nothing gets through.",
    (Fact.MISS, "warded"): "{target} is warded, and shrugs off the effect.",
    (Fact.MISS, "too big"): "{target} is too big to knock out in one hit.",
    (Fact.MISS, "long shot"): "{target} stays on its feet.",
    (Fact.MISS, "parley"): "They will not listen, now or later in this fight.",
    (Fact.MISS, "wakeful"): "{target} cannot fall asleep.",
    (Fact.MISS, "recovered"): "{target} has recovered once already in this fight.",
    Fact.DAMAGE: "{target} takes {amount}, and has {hp} HP left.",
    (Fact.DAMAGE, "recoil"): "{target} takes {amount} in recoil, and has {hp} HP left.",
    Fact.HEAL: "{target} heals {amount}, and has {hp} HP.",
    (Fact.HEAL, "revived"): "",
    Fact.OUT: "{target} is {how}!",
    Fact.STATUS: "{target} is {what}{lasting}.",
    (Fact.STATUS, "stat"): "{target} has {what}{amount}{lasting}.",
    (Fact.CURE, "item"): "{target} is cured.",
    (Fact.CURE, "overruled"): "{target} is no longer {word}.",
    (Fact.CURE, "woken"): "{target} wakes up.",
    (Fact.CURE, "broken"): "{target}'s protection breaks.",
    (Fact.ITEM, "own"): "{actor} uses {what}.",
    (Fact.ITEM, "ally"): "{actor} uses {what} on {target}.",
    (Fact.ITEM, "revives"): "{target} takes {rolled} and falls, but a {what} brings it back!",
    (Fact.ACT, "hold"): "{actor} takes hold of {what}.",
    (Fact.ACT, "stow"): "{actor} puts away {what}.",
    (Fact.ACT, "parley"): "{actor} tries to talk.",
    (Fact.ACT, "charge"): "{actor} gathers its strength for {what}.",
    (Fact.ACT, "hits"): "{what} hits {amount} times!",
    (Fact.ACT, "faint"): "{what} takes all that {actor} has left.",
    (Fact.ACT, "close"): "{actor} closes in on {target}.",
    (Fact.ACT, "back"): "{actor} backs off.",
    (Fact.ACT, "wait"): "{actor} waits.",
    (Fact.ACT, "reroll"): "{actor} spends a story point.",
    (Fact.ACT, "warp"): "{target} is warped. Only the DM can say where to.",
    (Fact.SCENE, "cleared"): "Everyone's stats go back to normal.",
    (Fact.SCENE, "nearby"): "The DM puts {target} a little way off.",
    (Fact.SCENE, "dm move"): "The DM says what that does.",
    (Fact.SCENE, "dm effect"): "For the DM to settle: {what}.",
    (Fact.SCENE, "item"): "{text}",
    (Fact.SCENE, "dm item"): "For the DM to settle.{and_text}",
    Fact.ENTER: "{actor} joins the fight.",
    (Fact.ENTER, "again"): "{actor} is back in the fight.",
    (Fact.SKIP, "overruled"): "{actor} loses the turn.",
    (Fact.SKIP, "dazed"): "{actor} is dazed, and loses the action.",
    (Fact.SKIP, "out cold"): "{actor} cannot stir.",
    (Fact.SKIP, "recharging"): "{actor} must recharge, and loses the action.",
    (Fact.SKIP, "spent"): "{actor} has spent this action on a counterattack.",
    (Fact.CHECK, "starving"): "{actor} is starving, and needs a Save to act.",
    (Fact.CHECK, "confused"): "{actor} is confused, and needs a Save to act.",
    (Fact.CHECK, "burn"): "{actor} is burned.",
    (Fact.CHECK, "leeching"): "The seed saps {actor}'s strength.",
    (Fact.CHECK, "turn ends"): "{actor}'s turn ends.",
    (Fact.CHECK, "link"): "{actor} strains to keep up the link.",
    (Fact.CHECK, "poison"): "{actor} is poisoned.",
    (Fact.CHECK, "ribbon"): "{actor} is soothed by a Heal Ribbon.",
    Fact.AWARD: "{target} gains {amount} experience.",
    (Fact.AWARD, "idle"): "{target} did not help, and gains nothing.",
    Fact.END: "{ending}",
}


def narrate(event: Event, board: Board) -> str:
    if event.kind is Fact.DAMAGE and event.target and not board.by_id(event.target).hp:
        return ""  # what becomes of it is told instead
    return worded(SENTENCES, event, lambda id: board.by_id(id).name, **_blanks(event, board))


def _blanks(event: Event, board: Board) -> dict[str, object]:
    match event:
        case Event(Fact.ORDER, how="settled"):
            return {"order": listed(board.order, "and then")}
        case Event(Fact.DAMAGE | Fact.HEAL, target=str(target)):
            return {"hp": board.by_id(target).hp}
        case Event(Fact.STATUS, target=str(target)):
            bearer = board.by_id(target)
            gained = bearer.condition(State(event.what))
            # The turn that is under way is in the count, but is not spoken of.
            turns = gained.turns - board.is_acting(bearer.name) if gained and gained.turns else 0
            return {"lasting": f", for {count(turns, 'turn')}" if turns else ""}
        case Event(Fact.SCENE, actor=str(actor), how="item" | "dm item"):
            text = board.by_id(actor).used[-1].text
            return {"text": text, "and_text": f" {text}".rstrip()}
        case Event(Fact.CURE):
            return {"word": STATUS_WORDS[event.what]}
        case Event(Fact.END) if board.ending:
            return {"ending": board.ending.text}
    return {}
