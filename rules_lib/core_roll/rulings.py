"""Where Core Roll's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass

from rules_lib.engine.rules.oracle import ORACLE
from rules_lib.engine.rules.rulings import Evidence, Ruling, Switches

ZERO_DICE_SIXES = Ruling(
    question="Are two 6s a critical when you have zero dice?",
    answer="No. They are a plain success.",
    reason="Only the lower die is kept. Otherwise zero dice would score criticals while one die "
    "never can, and a penalty should not help you. Blades in the Dark agrees.",
    evidence=Evidence.LIKELY,
    readings={"success": "No, a plain success", "critical": "Yes, a critical"},
    words={
        "rule": (
            "With zero dice, two 6s are only a plain success.",
            "With zero dice, two 6s are still a critical.",
        ),
    },
)
TRAITS = Ruling(
    question="What if several traits help, or several get in the way?",
    answer="Traits give one die at most and cost one die at most. The two cancel out.",
    reason="The text asks whether any trait applies, not how many do.",
    evidence=Evidence.LIKELY,
    readings={"once": "One die each way at most", "each": "One die for every trait"},
    words={
        "rule": (
            "However many traits count, they give one die at most and cost one at most.",
            "Every trait counts, so two that help give two dice.",
        ),
        "helps": ("if any of its traits would help", "for each trait that would help"),
        "hinders": (
            "if any of its traits would get in the way",
            "for each trait that would get in the way",
        ),
    },
)
ABILITY = Ruling(
    question="Can a helpful Ability and a helpful trait each give a die?",
    answer="Yes, one die each.",
    reason="The text lists the Ability on its own, but also says that it acts like a trait. "
    "Nothing settles which was meant.",
    evidence=Evidence.GUESS,
    readings={"separate": "Yes, one die each", "trait": "No, the Ability is one more trait"},
    words={
        "rule": (
            "The Ability's die comes on top of a trait's.",
            "The Ability counts as one more helpful trait.",
        ),
    },
)
BELOW_ZERO = Ruling(
    question="What if penalties take a pool below zero?",
    answer="Add everything up first. Anything below zero rolls like zero dice.",
    reason="The text stops at zero dice.",
    evidence=Evidence.GUESS,
)
POKEMON_START = Ruling(
    question="How many dice does a Pokémon start with?",
    answer="None. If it earns none, it rolls zero dice as a trainer would.",
    reason="Pokémon have no Stats, and everything that helps them is written as one more die.",
    evidence=Evidence.LIKELY,
)
SAME_TYPE_MOVE = Ruling(
    question="Does a move of the Pokémon's own type give one die or two?",
    answer="Two: one for the type and one for the move.",
    reason="The text gives the type's die for such a move, and a die for any useful move.",
    evidence=Evidence.FIRM,
)
HARMFUL_ABILITY = Ruling(
    question="Does an Ability that gets in the way cost a die?",
    answer="No.",
    reason="The text only ever lets an Ability add a die.",
    evidence=Evidence.LIKELY,
)
EFFECT = Ruling(
    question="Are “effect” and “impact” the same thing?",
    answer="Yes. This book always says impact.",
    reason="The text uses both words for the same three levels, and its definition breaks off.",
    evidence=Evidence.FIRM,
)
MATCHUPS = Ruling(
    question="What about double weaknesses, and how far can a boost go?",
    answer="Any weakness is Great and any resistance is Limited. A boost climbs one level, up to "
    "Great. From no effect, boosts stop at Standard.",
    reason="The text has three levels, and mentions the Standard limit straight after no effect.",
    evidence=Evidence.LIKELY,
)
STORY_STAKES = Ruling(
    question="What does a critical give, and how bad is a consequence?",
    answer="The GM decides, in the story. Position and impact never change the dice.",
    reason="The text puts no number on any of them.",
    evidence=Evidence.LIKELY,
)
DICE = Ruling(
    question="Which dice, and how many at most?",
    answer="Six-sided dice, as many as you have earned.",
    reason="Results run from 1 to 6, and bonuses can add to the best Stat.",
    evidence=Evidence.LIKELY,
)
MISSING = Ruling(
    question="What about Bond, the Stats' names, harm, battles, catching and growing stronger?",
    answer="They are your table's to settle, and a battle is played with ordinary rolls. Where "
    "this book offers a way to do one of them, it is marked as a house rule.",
    reason="The page that we have mentions some of them and explains none.",
    evidence=Evidence.FIRM,
)
STATS = Ruling(
    question="What are the Stats called?",
    answer="Your table names them. A new sheet has Climbing, Sneaking and Talking, and we suggest "
    "3, 2 and 1 dice in any order. For anything that is not on their sheet, a trainer has 1 die.",
    reason="The text gives a Stat 0 to 4 dice, but names none and does not say how to choose.",
    evidence=Evidence.GUESS,
)
NEW_POKEMON = Ruling(
    question="What does a new Pokémon start with?",
    answer="Its species' first Ability, its first move, and its first move of its own type. You "
    "make up its traits: try one strength and one weakness. Change any of it if the GM agrees.",
    reason="The text says that a Pokémon has moves, traits and an Ability, but not how many.",
    evidence=Evidence.GUESS,
)
EXTRAS = Ruling(
    question="What are special moves, conditions and a friend's help worth?",
    answer="One die each. A special move that fits adds one, and so does a friend who helps. A "
    "condition that gets in the way costs one, until the GM lifts it or the party rests.",
    reason="The text has bonus and penalty dice “from special moves or conditions”, and lists "
    "none. It has no rule for helping, and no HP, so harm is a condition too.",
    evidence=Evidence.GUESS,
)
GROWING = Ruling(
    question="How do you catch a Pokémon, grow stronger or go shopping?",
    answer="A catch is an ordinary roll. The GM says when a Stat gains a die, when a move is "
    "learnt, when a Pokémon evolves, and what things cost. The bag starts empty.",
    reason="The text has no experience, balls or prices.",
    evidence=Evidence.GUESS,
)
LEADS = Ruling(
    question="Who goes along, once the party has grown?",
    answer="Each player has one lead Pokémon, who walks beside their trainer. The rest wait in "
    "reserve. A catch goes to whoever caught it. Change your lead whenever you like.",
    reason="The text does not say how many Pokémon a trainer has out at once.",
    evidence=Evidence.GUESS,
)
WILD_POKEMON = Ruling(
    question="What happens when you meet a wild Pokémon on a walk?",
    answer="One player makes one roll to win it over, and each condition costs them a die. On a 6 "
    "it joins them. On a 4 or 5 it joins, but the chase leaves them Tired. Otherwise it runs off.",
    reason="The text has no rule for a catch. This one needs no GM.",
    evidence=Evidence.GUESS,
)
CLOCKS = Ruling(
    question="How do you keep track of something that takes several rolls?",
    answer="Draw a clock. A roll that works fills a goal's clock by its impact. A failure or a "
    "mixed success fills a danger's clock by its position.",
    reason="The text has no clocks. It points to Blades in the Dark, and we borrow the idea there.",
    evidence=Evidence.GUESS,
)
ADVENTURES = Ruling(
    question="How does a prepared adventure run?",
    answer="A scene may have a roll, loot and a rest, in that order. A 4 or better passes. When "
    "everyone rolls, the party passes if at least half do.",
    reason="The text gives no steps for running a scene.",
    evidence=Evidence.GUESS,
)

PRICES = Ruling(
    question="What does a story's roll cost and win, when the book is the GM?",
    answer="The price is a condition. Without a 6, a Risky roll gives it to the roller, and a "
    "Desperate one to their partner too. A Controlled roll has no price, but only a 6 wins the "
    "prize. Limited impact wins no prize. Great impact or a critical lifts the pair's old "
    "conditions. A partner with no condition can help, and takes the price unless there is a 6.",
    reason="The text leaves consequences to the GM, and a book needs them written down.",
    evidence=Evidence.GUESS,
)
RACES = Ruling(
    question="How does a story play a battle or a chase?",
    answer="As a race of two clocks, sized for the players and their dice. They take turns until "
    "one is full, and the same trick twice running costs a die. If the danger's fills, everyone "
    "takes the price. If the goal's does not fill with it, you lose something from the market too.",
    reason="The text has no battles. This gives everyone a turn, and an end.",
    evidence=Evidence.GUESS,
)
KNACKS = Ruling(
    question="Who says what helps, when the book is the GM?",
    answer="The book has a list for each task, of the types, moves, traits and Abilities that "
    "count. One useful thing in the bag adds a die, and every condition costs one. A Pokémon can "
    "step out of reserve for a roll. One that joins in a story comes with two traits and an extra "
    "move. For anything that the list has missed, the GM gives extra dice.",
    reason="The text has the players and the GM agree on these, and a book cannot be argued with.",
    evidence=Evidence.GUESS,
)

FOR_A_CAMPAIGN = (STATS, NEW_POKEMON, EXTRAS, GROWING, WILD_POKEMON, LEADS, CLOCKS, ADVENTURES)
FOR_A_STORY = (PRICES, RACES, KNACKS, ORACLE)
WITHOUT_SWITCH = (
    DICE,
    EFFECT,
    STORY_STAKES,
    MATCHUPS,
    BELOW_ZERO,
    POKEMON_START,
    SAME_TYPE_MOVE,
    HARMFUL_ABILITY,
    MISSING,
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """Core Roll's switches. Each default is the book's reading.

    >>> Rulings(traits="each")
    Rulings(zero_dice_sixes='success', traits='each', ability='separate')
    """

    zero_dice_sixes: str = ZERO_DICE_SIXES.switch()
    traits: str = TRAITS.switch()
    ability: str = ABILITY.switch()


BOOK = Rulings()
