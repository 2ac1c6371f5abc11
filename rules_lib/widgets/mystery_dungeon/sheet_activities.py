"""What is on one member's sheet at the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import roll_detail
from rules_lib.engine.text.html import BR, join
from rules_lib.engine.text.words import count, signed, when
from rules_lib.mystery_dungeon import Explorer, Fighter, Party, SkillTest, rulings
from rules_lib.mystery_dungeon.fight.combatant import Combatant
from rules_lib.mystery_dungeon.rules.items import Power
from rules_lib.mystery_dungeon.rules.moves import damage_text, needs_dice
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.rules.skills import BONUS, DIFFICULTY, HOUSE_SKILLS
from rules_lib.mystery_dungeon.sheets import growth, town
from rules_lib.mystery_dungeon.sheets.fighter import FIGURE
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.pokedex import Category
from rules_lib.pokedex.types import MATCHUPS

from ..kit.controls import Choice, Control, Group, Number, Select
from ..table.host import Activity, Share
from ..table.town import purse
from ..table.usual import giving, marked, rolling
from .asks import (
    AMOUNT,
    ATTRIBUTE,
    LIGHT,
    LINK,
    OWN_MOVE,
    SKILLS,
    SWAP,
    THING,
    fitted,
    stat_choices,
    with_made_up,
)
from .errands import FOR_GOOD, Errands
from .parts import DICE

_ROLL_ASKS = (
    Number("difficulty", "Difficulty", 15, DIFFICULTY),
    Group(
        "The foe, for a move",
        [
            Number("defense", "Its Defense, or Special Defense", 6, FIGURE),
            Choice("effectiveness", "Type matchup", 1, {float(k): v for k, v in MATCHUPS.items()}),
        ],
        folded=True,
    ),
)
_SOMETIMES = (OWN_MOVE, DICE, ATTRIBUTE, *stat_choices("hp", "defense"))  # asked only if needed
_FIGURES = ("save", "attack", "special_attack", "defense", "special_defense")


def explorers(party: Party) -> list[Member[Any]]:
    return [each for each in party.members if isinstance(each.sheet, Explorer)]


def rolls(party: Party, member: Member[Any]) -> Activity:
    sheet, me = member.sheet, Combatant.entering("", member.sheet, 0).as_it_is(member)
    penalty = me.sheet.save - me.bonus("save", party.rulings)
    tests = {("Stats", label(name)): getattr(me.sheet, name) for name in _FIGURES}
    if isinstance(sheet, Explorer):
        skills = [*(each.name for each in sheet.skills), *HOUSE_SKILLS]
        tests = {("Skills", name): sheet.skill_bonus(name) for name in skills} | tests
        tests |= {("Attributes", label(name)): n for name, n in sheet.scores.items()}

    def deeds(asked: Inputs) -> Iterator[Deed]:
        for (group, name), figure in tests.items():
            bonus = max(BONUS.low, min(figure - penalty, BONUS.high))
            test = SkillTest(bonus=bonus, difficulty=asked["difficulty"])
            odds = roll_detail(signed(bonus), party.as_played(test).chance())
            yield Deed(name, rolling(test), odds, group)
        foe = Fighter(hp=1, defense=asked["defense"], special_defense=asked["defense"])
        for move in (each for each in sheet.moves if each.category is not Category.STATUS):
            plain = me.attack(me.with_move(move), Combatant.fresh(foe), party.rulings)
            attack = replace(plain, effectiveness=asked["effectiveness"])
            yield Deed(move.name, rolling(attack), damage_text(move, vars(me.sheet)), "Moves")
        if isinstance(sheet, Explorer) and sheet.story_points:
            pay = partial(growth.award, story_points=-1)
            spend = giving(party.did, member, pay, "spends a story point on a reroll")
            detail = f"you have {sheet.story_points}; then tap the roll again"
            yield Deed("Spend a story point", spend, detail, "Reroll anything but a natural 1")

    return Activity(
        "Roll", deeds, _ROLL_ASKS, "Tap a skill, a stat or a move to roll it.", share=Share.ALL
    )


def _items(party: Party, member: Member[Any]) -> Activity:
    everyone = {each.id: party.name(each) for each in explorers(party)}
    things = dict.fromkeys(member.sheet.bag.everything)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        if not things:
            raise RulesError("the bag", "is empty.")
        for each in (t for t in things if t.food or t.power in (Power.REVIVES, Power.DM)):
            use = giving(party.used, member, each, on=asked["for"])
            have = member.sheet.bag.everything.count(each)
            yield Deed(each.label, use, f"you have {have}", "Eat or use", thing=each.kind)
        yield from Errands(party, member.id, asked).hands()
        for each in things:
            drop = partial(town.drop, thing=each)
            words = f"leaves {each.name} behind"
            yield Deed(
                each.label, giving(party.did, member, drop, words), group="Drop", thing=each.kind
            )

    return Activity(
        "Items", deeds, [Select("for", "Use it on", member.id, everyone)], share=Share.ALL
    )


def _gifts(party: Party, member: Member[Any], others: dict[str, str]) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        give = partial(party.given, member, asked["to"])
        for each in dict.fromkeys(member.sheet.bag.everything):
            yield Deed(each.label, giving(give, each), group="Hand over", thing=each.kind)
        have = f"{asked['amount']} of your {member.sheet.money}"
        yield Deed("The money", giving(give, money=asked["amount"]), have, "Hand over")

    return Activity(
        "Give", deeds, [Select("to", "To", next(iter(others)), others), AMOUNT], share=Share.ALL
    )


def _place(
    party: Party,
    member: Member[Any],
    title: str,
    deeds: Callable[[Errands], Iterator[Deed]],
    about: str,
    *asks: Control,
    icon: str = "",
    masters: Sequence[Control] = (),
) -> Activity:
    """An explorer only spends what it has here, so all of its deeds are its player's."""

    def offered(asked: Inputs) -> Iterator[Deed]:
        unasked = {each.name: each.default for each in _SOMETIMES}
        return deeds(Errands(party, member.id, unasked | asked))

    layout = [with_made_up(fitted(each, member.sheet), party) for each in asks]
    names = [each.name for each in (DICE, LIGHT, *masters)]
    return Activity(title, offered, layout, about, icon=icon, share=Share.ALL, masters=names)


def errands(party: Party, member: Member[Any]) -> Iterator[Activity]:
    """All that an explorer can do but roll. The town's places come only in town."""
    sheet: Explorer = member.sheet
    place = partial(_place, party, member)
    yield _items(party, member)
    if others := {m.id: party.name(m) for m in explorers(party) if m is not member}:
        yield _gifts(party, member, others)
    offers, stats = growth.new_moves(sheet), stat_choices("hp", "defense")
    learning = [OWN_MOVE] * bool(offers) + [DICE] * any(map(needs_dice, offers))
    evolving = [ATTRIBUTE, LIGHT] * bool(growth.evolutions(sheet))
    about = f"{sheet.xp} XP. Each {growth.LEVEL_XP} is a level, and +1 to two different stats."
    yield place("Level", Errands.levels, about, *stats, *learning, *evolving)
    if powers := {each.power for each in sheet.bag.everything} & {*FOR_GOOD}:
        asks = [
            *stats * bool(powers & {Power.GUMMI, Power.LEVELS}),
            *[OWN_MOVE, DICE] * bool(powers & {Power.GINSENG, Power.TEACHES}),
            *[ATTRIBUTE, LIGHT] * (Power.EVOLVES in powers),
        ]
        yield place("Boosts", Errands.items, "These items change your sheet for good.", *asks)
    about = f"You have {count(sheet.story_points, 'story point')}. Spend them as a session ends."
    yield place("Story points", Errands.story, about, SKILLS, ATTRIBUTE)
    if not party.dungeon:
        yield from in_town(party, member)


def in_town(party: Party, member: Member[Any]) -> Iterator[Activity]:
    sheet: Explorer = member.sheet
    place, powers = partial(_place, party, member), {each.power for each in sheet.bag.everything}
    money = purse(f"{party.name(member)} has {sheet.money:,} money.")
    extras = "The sale prices, a TM's price, and the other stones and gummis are ours."
    about: str = join(money, BR, marked(rulings.MORE_ITEMS.evidence, extras))
    yield place("Kecleon", Errands.shelf, about, icon="shop")
    yield place("Order", Errands.order, about, THING, icon="compact-disc")
    about = "Bring a gummi for juice, things to swap, or a Silver Ticket for the lottery."
    stats = stat_choices("hp", "attack", "defense") * (Power.GUMMI in powers)
    prize = [replace(THING, label="The prize")] * (
        "Silver Ticket" in {each.kind for each in sheet.bag.everything}
    )
    yield place(
        "Spinda", Errands.spinda, about, *stats, SWAP, *prize, icon="coffee-cup", masters=prize
    )
    about = join(
        money, BR, marked(rulings.LINK_FEE.evidence, f"Each service costs {town.LINK_FEE}.")
    )
    yield place(
        "Electivire", Errands.electivire, about, LINK, OWN_MOVE, DICE, icon="power-lightning"
    )
    yield place("Bank", Errands.bank, money, AMOUNT, icon="two-coins")
    empty = when(not sheet.stored, " Nothing of yours is here yet.")
    about = f"It keeps what you cannot carry.{empty}"
    yield place("Storeroom", Errands.storeroom, about, icon="open-treasure-chest")
