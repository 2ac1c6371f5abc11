"""Where OPKRPG's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass

from ..dice.rulings import Evidence, Ruling, Switches
from ..dice.words import listed

DIFFICULTIES = {"Easy": 30, "Average": 75, "Hard": 85, "Near Impossible": 120}

FADING_PENALTY = Ruling(
    question="Which way does the loser's penalty round when it halves?",
    answer="Like the winner's bonus: −5 becomes −3, and the penalty stays at −1 for good.",
    reason="The text says to round up, and speaks of one number that shrinks to 1. Rounding "
    "towards zero would turn −5 into −2, and then wipe the penalty out.",
    evidence=Evidence.LIKELY,
    readings={"size": "Like the bonus: −5 becomes −3", "signed": "Towards zero: −5 becomes −2"},
)
DIFFICULTY_TABLE = Ruling(
    question="What are the four difficulties?",
    answer=listed([f"{name} is {number}" for name, number in DIFFICULTIES.items()]) + ".",
    reason="The author's table is lost. The examples put Easy at 30, Average in the 70s and Hard "
    "in the 80s. The exact numbers above Easy are ours, so use any others that you like.",
    evidence=Evidence.GUESS,
)
ROLLED_DIFFICULTY = Ruling(
    question="How does the Narrator roll for a difficulty?",
    answer="We leave that option out. The Narrator may name any number.",
    reason="The dice for it were in the lost table.",
    evidence=Evidence.FIRM,
)
UNSKILLED_DIFFICULTY = Ruling(
    question="Is a task also harder for someone without the skill?",
    answer="No. The difficulty is the same, and only the total is halved.",
    reason="In the author's example, the unskilled trainer seems to face the same Easy jump.",
    evidence=Evidence.LIKELY,
)
GROUPS_AND_MODIFIERS = Ruling(
    question="Are group tests and extra modifiers real rules?",
    answer="Yes. A group rolls once on its average attribute, rounded up, and the Narrator may "
    "add any modifier to a test.",
    reason="Each appears in one of the author's examples, and in no rule.",
    evidence=Evidence.LIKELY,
)
FLUB_DIE = Ruling(
    question="Which number decides a flub?",
    answer="The D100 as it fell, before any Wild Die. It must be below the limit, and the test "
    "must have failed.",
    reason="The author's example checks the 5 that was rolled, not what the Wild Die left of it.",
    evidence=Evidence.FIRM,
)
WILD_ORDER = Ruling(
    question="Which comes first, the Wild Die or halving for no skill?",
    answer="Add and subtract everything, raise a total below 1 to 1, and halve last.",
    reason="The text halves the total, and the Wild Die is part of the total.",
    evidence=Evidence.LIKELY,
)
WILD_DOUBLES = Ruling(
    question="Does a second double count against you too?",
    answer="Yes. Subtract every pair that you roll.",
    reason="The text says to reroll it, but also to carry on in the same way, and the first "
    "double is subtracted.",
    evidence=Evidence.LIKELY,
)
BOTH_SIDES = Ruling(
    question="Does the Facedown's margin touch both fighters?",
    answer="Yes. The winner adds it and the loser subtracts it.",
    reason="The text gives each player a bonus or a penalty.",
    evidence=Evidence.FIRM,
)
MARGIN_ROLLS = Ruling(
    question="Whose level counts, what is an Aim roll, and what about a tie?",
    answer="Use the Pokémon's level and stats. Aim is the roll to hit. The margin counts once "
    "in each roll, and a tie gives nobody anything.",
    reason="The text says that the Facedown favours high-level Pokémon, and has no other roll "
    "that Aim could mean.",
    evidence=Evidence.LIKELY,
)
STREET_FIGHTS = Ruling(
    question="Does a street fight have a Facedown?",
    answer="No. It is a duel without one.",
    reason="The text begins only duels with a Facedown.",
    evidence=Evidence.LIKELY,
)

WITHOUT_SWITCH = (
    DIFFICULTY_TABLE,
    ROLLED_DIFFICULTY,
    UNSKILLED_DIFFICULTY,
    GROUPS_AND_MODIFIERS,
    FLUB_DIE,
    WILD_ORDER,
    WILD_DOUBLES,
    BOTH_SIDES,
    MARGIN_ROLLS,
    STREET_FIGHTS,
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """OPKRPG's switches. Each default is the book's reading."""

    fading_penalty: str = FADING_PENALTY.switch()


BOOK = Rulings()
