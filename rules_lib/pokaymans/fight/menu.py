"""Every way that a hand can be played at the start of a round."""

from collections.abc import Iterator, Sequence

from rules_lib.engine.fights.decisions import Option
from rules_lib.engine.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from rules_lib.engine.text.words import signed, when
from rules_lib.pokedex.types import MATCHUPS

from ..rules.moves import SHIFTS, Edge, effect_text
from ..rulings import Rulings
from .board import Seat
from .matchups import matchup
from .plays import Play, Verb

DAZZLE = Option("dazzle", "The ol' Razzle-Dazzle", "shuffle your hand back, and draw as many")
DISCARDING = "Throw a card away instead"
ITEMS = {Verb.POTION: KING, Verb.CURE: QUEEN, Verb.BUFF: JACK}
COMMANDS = dict(zip((Verb.DODGE, Verb.ENCOURAGE, Verb.HURRY, Verb.TAG), Suit, strict=True))
NAMES = {
    Verb.POTION: "Potion",
    Verb.CURE: "Status heal",
    Verb.BUFF: "Buff",
    Verb.DODGE: "Dodge!",
    Verb.ENCOURAGE: "Encourage!",
    Verb.HURRY: "Hurry!",
    Verb.TAG: "Tag out!",
}
# The stat that each command raises, and the words that follow the bonus.
BONUSES = {
    Verb.DODGE: (Edge.DEFENCE, "to every defence this round"),
    Verb.ENCOURAGE: (Edge.ATTACK, "to its next attack"),
    Verb.HURRY: (Edge.SPEED, "Speed"),
}


def bonus(verb: Verb, rulings: Rulings) -> int:
    sizes = {
        Verb.DODGE: rulings.dodge,
        Verb.ENCOURAGE: rulings.encourage,
        Verb.HURRY: rulings.hurry,
    }
    return sizes[verb]


def what_it_does(verb: Verb, rulings: Rulings) -> str:
    if verb in BONUSES:
        return f"{signed(bonus(verb, rulings))} {BONUSES[verb][1]}"
    return {
        Verb.POTION: f"heals {rulings.potion} HP",
        Verb.CURE: "ends a status",
        Verb.BUFF: f"{signed(rulings.boost)} attack or defence",
        Verb.TAG: "swaps Pokémon, and the new one takes a free hit",
    }[verb]


def _details(verb: Verb, seat: Seat) -> Sequence[str]:
    """One for each way to use an item or command. One that would do nothing has none."""
    mine = seat.active
    match verb:
        case Verb.BUFF:
            return [e for e in (Edge.ATTACK, Edge.DEFENCE) if mine.can_shift(e, up=True)]
        case Verb.TAG:
            return [each.name for each in seat.bench]
        case Verb.POTION:
            return [""] * (mine.hp < mine.full)
        case Verb.CURE:
            return [""] * bool(mine.status)
        case Verb.HURRY:
            return [""] * (not mine.hurried)
        case Verb.ENCOURAGE:
            return [""] * (not mine.encouraged)
    return [""]


def plays(seat: Seat, card: Card, foes: Sequence[Seat]) -> Iterator[Play]:
    """A target is named only when there is a choice of them."""
    if card.is_number or not card.suit:
        shift = SHIFTS[seat.active.sheet.moves[Suit.SPADES].name]
        aimed = len(foes) > 1 and not (card.suit is Suit.SPADES and shift.up)
        for foe in foes if aimed else foes[:1]:
            yield Play(Verb.PLAY, card, foe.active.name * aimed)
        for foe in foes:
            if seat.trainer and foe.is_wild and card.suit:
                yield Play(Verb.THROW, card, foe.active.name * (len(foes) > 1))
        return
    for verb, rank in ITEMS.items():
        if card.rank in (rank, ACE):
            yield from (Play(verb, card, detail) for detail in _details(verb, seat))
    for verb, suit in COMMANDS.items():
        if card.suit is suit or card.rank == ACE:
            yield from (Play(verb, card, detail) for detail in _details(verb, seat))


def target(play: Play, foes: Sequence[Seat]) -> Seat:
    return next((foe for foe in foes if foe.active.name == play.detail), foes[0])


def option(play: Play, seat: Seat, foes: Sequence[Seat], rulings: Rulings) -> Option:
    if play.verb is Verb.DISCARD:
        return play.option(f"Discard {play.card}", group=DISCARDING)
    if play.verb is Verb.BUFF:
        return play.option(f"Buff {play.detail}", f"item: {signed(rulings.boost)}")
    if play.verb in NAMES:
        kind = "item" if play.verb in ITEMS else "command"
        label = f"{NAMES[play.verb]} {play.detail}".rstrip()
        return play.option(label, f"{kind}: {what_it_does(play.verb, rulings)}")
    found = matchup(seat, target(play, foes), play, rulings)
    details = [f"up to {found.damage(rulings)} HP"] * found.damaging
    details += [MATCHUPS[found.effectiveness]] * (found.effectiveness != 1)
    details += [effect_text(found.effect)] if found.effect else []
    return play.option(found.name + when(play.detail, f" at {play.detail}"), ", ".join(details))
