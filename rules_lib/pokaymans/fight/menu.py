"""Every way that a hand can be played at the start of a round."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from rules_lib.engine.fights.decisions import Option
from rules_lib.engine.rules.cards import ACE, FULL_DECK, JACK, KING, QUEEN, Card, Suit
from rules_lib.engine.text.details import Detail, Phrase, chance, harm, jargon, side_effect
from rules_lib.engine.text.words import signed, when
from rules_lib.pokedex.types import against

from ..rules.checks import defence_value, shields
from ..rules.moves import Edge, effect_text, is_own, shift_of
from ..rulings import Rulings
from .board import Seat
from .matchups import Matchup, attack_value, matchup
from .plays import Play, Verb, play_of
from .team import Combatant

DAZZLE = Option("dazzle", "The ol' Razzle-Dazzle", "shuffle your hand back, and draw as many")
_PLAY = Verb.PLAY  # an enum's members are slow to look up
_BUFFS = (Edge.ATTACK, Edge.DEFENCE)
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
_PLAINLY = {
    Verb.DODGE: "be harder to hit this round",
    Verb.ENCOURAGE: "your next attack is stronger",
    Verb.HURRY: "be faster",
}
_SUPPOSING = "the foe blocks with a card, and any is as likely as another"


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


DETAILS: dict[Verb, Callable[[Seat, Combatant], Sequence[str]]] = {
    # One for each way to use an item or command. One that would do nothing has none.
    Verb.POTION: lambda _, mine: [""] * (mine.hp < mine.full),
    Verb.CURE: lambda _, mine: [""] * bool(mine.status),
    Verb.BUFF: lambda _, mine: [edge for edge in _BUFFS if mine.can_shift(edge, up=True)],
    Verb.DODGE: lambda *_: [""],
    Verb.ENCOURAGE: lambda _, mine: [""] * (not mine.encouraged),
    Verb.HURRY: lambda _, mine: [""] * (not mine.hurried),
    Verb.TAG: lambda seat, _: [each.name for each in seat.bench],
}
# The items and commands that each face card and Ace can be.
USES = {
    card: [verb for verb, rank in ITEMS.items() if card.rank in (rank, ACE)]
    + [verb for verb, suit in COMMANDS.items() if card.suit is suit or card.rank == ACE]
    for card in FULL_DECK
    if card.suit and not card.is_number
}


def details(verb: Verb, seat: Seat) -> Sequence[str]:
    return DETAILS[verb](seat, seat.team[seat.leading])


def move(seat: Seat, card: Card, foe: Seat, foes: Sequence[Seat]) -> Play:
    """A target is named only when there is a choice of them."""
    aimed = len(foes) > 1 and not (
        card.suit is Suit.SPADES
        and is_own(shift_of(seat.active.sheet.moves[Suit.SPADES].usual_name))
    )
    return play_of(_PLAY, card, foe.active.name if aimed else "")


def throw(card: Card, foe: Seat, foes: Sequence[Seat]) -> Play:
    return Play(Verb.THROW, card, foe.active.name * (len(foes) > 1))


def can_catch(seat: Seat, foe: Seat) -> bool:
    return not foe.trainer and bool(seat.trainer) and foe.is_wild


def plays(seat: Seat, card: Card, foes: Sequence[Seat]) -> Iterator[Play]:
    if card in USES:
        yield from (Play(verb, card, each) for verb in USES[card] for each in details(verb, seat))
        return
    yield from dict.fromkeys(move(seat, card, foe, foes) for foe in foes)
    yield from (throw(card, foe, foes) for foe in foes if card.suit and can_catch(seat, foe))


def target(play: Play, foes: Sequence[Seat]) -> Seat:
    for foe in foes if play.detail else ():
        if foe.active.name == play.detail:
            return foe
    return foes[0]


def _chance(found: Matchup, card: int, rulings: Rulings) -> Phrase | str:
    """Of getting past a defence card. The foe's own are hidden, so it may be any of them."""
    if not found.lands(card):
        return "cannot hit"
    cards = shields(rulings.card_values)
    beaten = sum(Fraction(found.lands(card, defence_value(each, rulings))) for each in cards)
    return chance("beats a block", Fraction(beaten, len(cards)), supposing=_SUPPOSING)


def option(play: Play, seat: Seat, foes: Sequence[Seat], rulings: Rulings) -> Option:
    if play.verb is Verb.DISCARD:
        return play.option(f"Discard {play.card}", group=DISCARDING)
    if play.verb is Verb.BUFF:
        boost = jargon(f"item: {signed(rulings.boost)}", f"raises your {play.detail}")
        return play.option(f"Buff {play.detail}", Detail(boost))
    if play.verb in NAMES:
        kind = "item" if play.verb in ITEMS else "command"
        label = f"{NAMES[play.verb]} {play.detail}".rstrip()
        does = what_it_does(play.verb, rulings)
        return play.option(label, Detail(jargon(f"{kind}: {does}", _PLAINLY.get(play.verb, does))))
    found = matchup(seat, foe := target(play, foes), play, rulings)
    ahead = attack_value(play.card, rulings)
    aimed = not (is_own(found.effect) and not found.damaging)
    suit, victim = play.card.suit, foe.active
    element = seat.active.sheet.moves[suit].type if suit and play.verb is Verb.PLAY else None
    most = round(found.damage(ahead)) if found.damaging else 0
    about = "about" if rulings.house_rules else "up to"
    detail = Detail(
        against(found.effectiveness, victim.name, element, victim.sheet.types) if aimed else "",
        _chance(found, ahead, rulings) if aimed and found.effectiveness else "",
        harm(most, said := f"{about} {most} HP", said) if most else "",
        side_effect(effect_text(found.effect)) if found.effect else "",
    )
    return play.option(found.name, detail, at=when(play.detail, foe.active.id))
