"""The tables in the Po kay mans chapters."""

from rules_lib.engine.rules.cards import FULL_DECK, Card, Suit
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import Html, join, table, tag
from rules_lib.pokaymans import Rulings, TrainerClass
from rules_lib.pokaymans.fight.menu import COMMANDS, ITEMS, NAMES, what_it_does
from rules_lib.pokaymans.rules.attack import TOP_ROW, multiplier
from rules_lib.pokaymans.rules.checks import value
from rules_lib.pokaymans.rules.moves import POSES, effect_text
from rules_lib.pokaymans.rules.natures import BOOSTED, nature_of
from rules_lib.pokaymans.rules.statuses import HURTING, SUFFERING
from rules_lib.pokaymans.rulings import BOOK
from rules_lib.pokaymans.sheets.fighter import STATS, full_hp
from rules_lib.pokaymans.sheets.trainer import ABILITIES

from ..kit.picker import badges


def _pictures(*names: str) -> Html:
    return join((card_svg(Card(name)) for name in names), by=" ")


def _ours(heading: str) -> Html:
    return join(heading, " ", tag("span.rules-badge.rules-house", "House rule"))


def card_values(rulings: Rulings = BOOK) -> Html:
    cards = ("As", "2h", "10c", "Jd", "Qs", "Kh", "joker")
    rows = ((_pictures(name), value(Card(name), rulings) or "Draw again") for name in cards)
    return table("What a card is worth in a check", ["Card", _ours("Value")], rows)


def classes() -> Html:
    rows = (
        (each.title(), each.specialty, join(tag("strong", f"{name}."), " ", text))
        for each in TrainerClass
        for name, text in [ABILITIES[each]]
    )
    return table("The six classes", ["Class", "Specialty", "Ability"], rows)


def hp() -> Html:
    rows = ((n, full_hp(n, BOOK), full_hp(n, Rulings(hp_formula="old"))) for n in (1, 6, 10, 20))
    return table("HP by each formula", ["Health", "New", "Old"], rows)


def natures() -> Html:
    rows = (
        (card[:-1], nature_of(card), nature_of(Card(f"{card[:-1]}s")))
        for card in FULL_DECK
        if card.suit is Suit.HEARTS and nature_of(card)
    )
    return table("A nature for each card", ["Card", "Red", "Black"], rows)


def multipliers(rulings: Rulings = BOOK) -> Html:
    bands: dict[int, list[int]] = {}
    for each in range(TOP_ROW + 1):
        bands.setdefault(multiplier(each, rulings=rulings), []).append(each)
    rows = ((f"{band[0]} to {band[-1]}", f"×{times}") for times, band in bands.items())
    return table("The damage table", ["Damage Value", "Multiply the gap by"], rows)


def items(rulings: Rulings = BOOK) -> Html:
    cards = {card.rank: card for card in FULL_DECK}
    rows = (
        (_pictures(cards[rank]), NAMES[verb], what_it_does(verb, rulings))
        for verb, rank in ITEMS.items()
    )
    return table("Items go by rank, in any suit", ["Card", "Item", _ours("Effect")], rows)


def commands(rulings: Rulings = BOOK) -> Html:
    rows = (
        (suit.title(), NAMES[verb], what_it_does(verb, rulings)) for verb, suit in COMMANDS.items()
    )
    return table("Commands go by suit", ["Suit", "Command", _ours("Effect")], rows)


def poses(rulings: Rulings = BOOK) -> Html:
    rows = ((badges([kind]), name, effect_text(does)) for kind, (name, does) in POSES.items())
    caption = f"Each pose attacks with a card value of {rulings.pose}"
    return table(caption, ["Type", _ours("Pose"), "It also"], rows)


def statuses(rulings: Rulings = BOOK) -> Html:
    rows = (
        (name.title(), f"Loses {rulings.status_damage} HP" if name in HURTING else "Loses its move")
        for name in SUFFERING
    )
    return table("When a Pokémon suffers", ["Status", _ours("Effect")], rows)


def boosts(rulings: Rulings = BOOK) -> Html:
    rows = ((suit.title(), *(STATS[stat] for stat in pair)) for suit, pair in BOOSTED.items())
    caption = f"Draw {rulings.level_cards} cards for each badge"
    return table(caption, [_ours("Suit"), "Odd card, A, J or K", "Even card or Q"], rows)


def house_values(*names: str, rulings: Rulings = BOOK) -> Html:
    values = Rulings.house_values()
    rows = ((values[name].label, getattr(rulings, name)) for name in names or values)
    return table("Numbers that your table can change", ["What", _ours("In play")], rows)
