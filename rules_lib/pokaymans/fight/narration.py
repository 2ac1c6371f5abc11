"""The sentence for each event of a battle or a trip.

A trainer has no id, so its deeds go under that of its leading Pokémon.
"""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.narration import Sentences, worded
from rules_lib.engine.text.words import count, listed, signed

from ..rules.moves import Edge
from ..rules.statuses import SUFFERING
from .board import Board, Seat
from .menu import BONUSES
from .team import Combatant
from .trip import Traveller, Trip

_HAZARDS = {
    "track": "The trail vanishes in the ferns",
    "navigate": "Thick fog rolls in",
    "explore": "A rockfall blocks the way",
    "care": "A hurt Pokémon lies across the path",
}
_MOOD = "{target}'s affection is now {affection}."
_OVER = "{trainer}'s scene is over. "

# A tie's `what` is the places of the tied seats, since an event has room for only two ids.
_BATTLE: Sentences = {
    (Fact.SCENE, "leads"): "{leads} step up.",
    (Fact.SCENE, "new hands"): "Time for new hands.",
    (Fact.SCENE, "cards owed"): "A knockout brings cards.",
    Fact.ROUND: "Round {amount}",
    (Fact.ORDER, "tie"): "{tied} are just as fast.",
    (Fact.ORDER, "house"): "Who goes first?",
    (Fact.ORDER, "settled"): "{actor} goes first.",
    (Fact.CARDS, "draw"): "{trainer} draws {cards}.",
    (Fact.CARDS, "discard"): "It does nothing.",
    (Fact.CARDS, "mill"): "{trainer} mills a card.",
    (Fact.ACT, "foresee"): "With Mystic Vision, {trainer} sees a second hand, and keeps one.",
    (Fact.ACT, "dazzle"): "{trainer} tries the ol' Razzle-Dazzle.",
    (Fact.ACT, "discard"): "{trainer} throws a card away.",
    (Fact.ACT, "refill"): "{trainer} fills the hand.",
    (Fact.ACT, "command"): "{actor}: {what}",
    (Fact.ENTER, "tag"): "{actor} comes in.",
    (Fact.ENTER, "replace"): "{actor} steps up.",
    (Fact.ENTER, "added"): "{actor} joins in.",
    (Fact.OUT, "gone"): "{target} leaves.",
    (Fact.SKIP, "overruled"): "{trainer} loses the turn.",
    (Fact.CURE, "overruled"): "{target} is well again.",
    (Fact.CHECK, "status"): "{actor} is {suffering}.",
    (Fact.SKIP, "status"): "It cannot move, and its card is lost.",
    (Fact.SKIP, "no card"): "{actor} has no card to play.",
    (Fact.SKIP, "defence"): "{actor} has only just come in, so this is a free hit.",
    Fact.ATTACK: "{actor} uses {what} on {target}.",
    (Fact.ATTACK, "pose"): "Strike a pose! {actor} uses {what} on {target}.",
    (Fact.ATTACK, "own"): "{actor} uses {what}.",
    (Fact.MISS, "immune"): "{target} is immune.",
    (Fact.MISS, "limit"): "{target}'s {what} can go no further.",
    (Fact.MISS, "already"): "{target} is already {suffering}.",
    Fact.DAMAGE: "{target} loses {damage} HP, and {fate}",
    Fact.HEAL: "{healing}",
    Fact.STATUS: "{target} is now {suffering}.",
    (Fact.CURE, "item"): "{target} is well again.",
    (Fact.STAT, "rises"): "{target}'s {what} rises to {now}.",
    (Fact.STAT, "falls"): "{target}'s {what} falls to {now}.",
    **{(Fact.STAT, verb): f"It gets {{bonus}} {words}." for verb, (_, words) in BONUSES.items()},
    (Fact.STAT, "embarrassed"): "How embarrassing! " + _MOOD,
    Fact.ITEM: "{trainer} uses a {what}.",
    Fact.THROW: "{trainer} tries to catch {target}.",
    (Fact.END, "battle"): "{ending}",
}
_TRIP: Sentences = {
    (Fact.ROUND, "day"): "Day {amount}",
    (Fact.SKIP, "camp"): "{trainer} has no Pokémon standing, and stays in camp.",
    (Fact.CARDS, "gm"): "The GM draws {cards}.",
    (Fact.CARDS, "top"): "Two go on top of the deck.",
    (Fact.CARDS, "away"): "Two go to the discards.",
    (Fact.ACT, "track"): "{trainer} looks for tracks.",
    (Fact.ACT, "care"): "{trainer} cares for {target}.",
    (Fact.ACT, "explore"): "{trainer} explores.",
    (Fact.ACT, "back"): "{trainer} looks for the way back.",
    (Fact.ACT, "town"): "{trainer} looks for the next town.",
    (Fact.ACT, "return"): "{trainer} looks for {what}.",
    (Fact.ACT, "leave"): "{trainer} leaves {what} for another day.",
    (Fact.ACT, "hazard"): "{trainer} tackles the hazard.",
    (Fact.MISS, "explore"): "{trainer} is lost, and must Navigate back before anything else.",
    (Fact.MISS, "back"): "Still lost.",
    (Fact.MISS, "town"): "The path leads nowhere.",
    (Fact.MISS, "return"): "The path leads nowhere.",
    (Fact.MISS, "hazard"): "No luck. Come back and try again tomorrow.",
    (Fact.STAT, "bored"): "Nothing turns up. How boring! " + _MOOD,
    (Fact.STAT, "annoyed"): "That only annoys it. " + _MOOD,
    (Fact.HEAL, "care"): "{healing} Its affection is {affection}.",
    (Fact.HEAL, "tlc"): "TLC! {healing}",
    (Fact.HEAL, "center"): "",
    (Fact.SCENE, "discovery"): "Heads: a discovery! {trainer} finds {what}.",
    (Fact.SCENE, "guarded"): "A roadblock! A rival trainer guards {what}.",
    **{
        (Fact.SCENE, f"{skill} hazard"): f"A roadblock! {hazard} at {{what}}."
        for skill, hazard in _HAZARDS.items()
    },
    (Fact.SCENE, "arrived"): "{trainer} finds it!",
    (Fact.SCENE, "unlocked"): "{what} is unlocked!",
    (Fact.SCENE, "wild"): "A wild {what} appears!",
    (Fact.SCENE, "rival"): "The rival sends out {what}!",
    (Fact.SCENE, "joins"): "{target} joins {trainer}'s team, and needs some Care.",
    (Fact.SCENE, "sent away"): "{target} is sent to the City.",
    (Fact.SCENE, "fainted"): _OVER + "Every Pokémon has fainted.",
    (Fact.SCENE, "sulking"): _OVER + "A Pokémon's affection has hit 0.",
    (Fact.SCENE, "no cards"): _OVER + "There are no cards left.",
    (Fact.SCENE, "night lost"): "{trainer} spends the night lost in the forest. {moods}",
    (Fact.SCENE, "unloved"): "No Pokémon will listen to {unloved}, so everyone must go back.",
    (Fact.SCENE, "all fainted"): "Every Pokémon has fainted, so everyone must go back.",
    (Fact.SCENE, "day off"): "Nobody is fit to explore today.",
    (Fact.SCENE, "city"): "Back in the City.",
    (Fact.SCENE, "center"): "The Pokémon Center heals everyone, and cheers them up.",
    (Fact.SCENE, "forget"): "You forget the way to {locked}.",
}
SENTENCES: Sentences = {**_BATTLE, **_TRIP}


def narrate(event: Event, board: Board | Trip) -> str:
    battle = board.bout if isinstance(board, Trip) else board
    players = board.players if isinstance(board, Trip) else []
    # A trip's battle is fought by copies, so its seats come last and take their place.
    owners: list[Traveller | Seat] = [*players, *(battle.seats if battle else ())]
    cast = {each.id: (each, owner) for owner in owners for each in owner.team}
    blanks = _figures(event)
    if event.actor:
        blanks["trainer"] = cast[event.actor][1].name
    if event.target:
        blanks |= _of_target(event, cast[event.target][0])
    if battle:
        blanks |= _of_battle(event, battle)
    if isinstance(board, Trip):
        blanks |= _of_trip(event, board)
    return worded(SENTENCES, event, lambda id: cast[id][0].name, **blanks)


def _figures(event: Event) -> dict[str, object]:
    match event:
        case Event(Fact.CARDS):
            return {"cards": count(event.amount, "card")}
        case Event(Fact.STAT):
            return {"bonus": signed(event.amount)}
        case Event(Fact.CHECK | Fact.STATUS) | Event(Fact.MISS, how="already"):
            return {"suffering": SUFFERING[event.what]}
    return {}


def _of_target(event: Event, pokemon: Combatant) -> dict[str, object]:
    match event:
        case Event(Fact.DAMAGE):
            out = "is caught!" if pokemon.caught else "faints!"
            fate = f"has {pokemon.hp}." if pokemon.hp else out
            return {"damage": event.rolled or event.amount, "fate": fate}
        case Event(Fact.HEAL):
            gain = f"gets {event.amount} HP back, and has {pokemon.hp}"
            healing = f"{pokemon.name} {gain if event.amount else f'has {pokemon.hp} HP'}."
            return {"healing": healing, "affection": pokemon.affection}
        case Event(Fact.STAT, how="rises" | "falls"):
            return {"now": signed(pokemon.step(Edge(event.what)) * abs(event.amount))}
        case Event(Fact.STAT):
            return {"affection": pokemon.affection}
    return {}


def _of_battle(event: Event, board: Board) -> dict[str, object]:
    match event:
        case Event(Fact.SCENE, how="leads"):
            return {"leads": listed([seat.active.name for seat in board.seats])}
        case Event(Fact.ORDER, how="tie"):
            tied = (board.seats[int(place)] for place in event.what.split())
            return {"tied": listed([seat.active.name for seat in tied])}
        case Event(Fact.END) if board.ending:
            return {"ending": board.ending.text}
    return {}


def _of_trip(event: Event, trip: Trip) -> dict[str, object]:
    match event:
        case Event(Fact.SCENE, how="night lost"):
            team = next(each.team for each in trip.players if each.lead.id == event.actor)
            moods = (_MOOD.format(target=each.name, affection=each.affection) for each in team)
            return {"moods": " ".join(moods)}
        case Event(Fact.SCENE, how="unloved"):
            return {"unloved": listed([each.name for each in trip.players if each.is_unloved])}
        case Event(Fact.SCENE, how="forget"):
            return {"locked": listed([place.name for place in trip.places if place.block])}
    return {}
