"""Where OPKRPG's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass
from typing import Any

from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits

DIFFICULTY = Limits(0, 1000)
_PRICE = Limits(1, 100_000)
DIFFICULTIES = {"Easy": 30, "Average": 75, "Hard": 85, "Near Impossible": 120}
# Numbers in our house rules for campaigns
BALL_BONUS = 30
SPIRIT, GROUP_SPIRIT, BIG_GROUP = 50, 30, 3
LEVELS_A_DAY, POINTS_A_DAY = 2, 2
EVOLVING_LEVELS, EVOLVING_GAIN = (20, 30), 3

FADING_PENALTY = Ruling(
    question="Which way does the loser's penalty round when it halves?",
    answer="Like the winner's bonus: −5 becomes −3, and the penalty stays at −1 for good.",
    reason="The text says to round up, and speaks of one number that shrinks to 1. Rounding "
    "towards zero would turn −5 into −2, and then wipe the penalty out.",
    evidence=Evidence.LIKELY,
    readings={"size": "Like the bonus: −5 becomes −3", "signed": "Towards zero: −5 becomes −2"},
    words={
        "rule": (
            "The loser's penalty shrinks in the same way, so −5 becomes −3.",
            "The loser's penalty rounds towards zero, so −5 becomes −2.",
        ),
    },
)
DIFFICULTY_TABLE = Ruling(
    question="What are the four difficulties?",
    answer="Easy is {easy}, Average is {average}, Hard is {hard} and Near Impossible is "
    "{near_impossible}.",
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
MOD = Ruling(
    question="What is Mod()?",
    answer="A quarter of the number, rounded down. So Mod(30) is 7.",
    reason="The text uses it four times and never explains it. One character has Empathy 32 "
    "and a Social Mod of 8, which fits a quarter. It also keeps fights short.",
    evidence=Evidence.GUESS,
    readings={"quarter": "Divide by 4", "fifth": "Divide by 5", "tenth": "Divide by 10"},
    words={
        "share": ("a quarter", "a fifth", "a tenth"),
        "divisor": ("4", "5", "10"),
        "of_thirty": ("7", "6", "3"),
        "of_twenty_four": ("6", "4", "2"),
        "twice_that": ("12", "8", "4"),
    },
)
TRIP = Ruling(
    question="Does a Trip do anything but damage?",
    answer="Yes. If the foe has not acted yet this round, it loses its action.",
    reason="The text says that a fast fighter can trip a foe before it acts.",
    evidence=Evidence.LIKELY,
    readings={"stops": "The foe loses its action", "damage": "Damage only"},
    words={
        "rule": (
            "If it lands before the foe has acted, the foe loses its action.",
            "It only does damage, and the foe still acts.",
        ),
        "worth": ("but it can steal a turn", "and it only does damage"),
        "catch": ("It needs to come first, yet it makes you slow", "It makes you slow"),
    },
)
WILD_ROLLS = Ruling(
    question="Which rolls in a fight use the Wild Die?",
    answer="Only tests: a manoeuvre's own roll, and the roll to wake. Only tests can flub "
    "either way, because a flub needs a difficulty.",
    reason="The text offers both options for tests. It also worries about a 0 in its formulas, "
    "which hints at more.",
    evidence=Evidence.LIKELY,
    readings={"tests": "Only tests", "all": "Every D100"},
    words={
        "rule": (
            "In a fight it counts only for a manoeuvre's own roll, and for the roll to wake up.",
            "In a fight it counts for every D100.",
        ),
    },
)
KNOCKBACK = Ruling(
    question="Must you check knockback if nothing hurt you this round?",
    answer="Yes. Everyone checks, and this round's damage is already in the total.",
    reason="The text makes no exception.",
    evidence=Evidence.FIRM,
    readings={"everyone": "Yes, everyone checks", "hurt": "No, only the hurt"},
    words={
        "rule": (
            "Everyone rolls, hurt or not, and the total includes this round's damage.",
            "Roll only if you were hurt this round. The total includes that damage.",
        ),
        "who": ("everyone", "everyone who was hurt"),
        "unhurt": (
            "But a worn-out fighter can drop in a round when nothing touched them.",
            "However worn out you are, you stay up in a round when nothing hurt you.",
        ),
    },
)
DAMAGE_UNIT = Ruling(
    question="What is a DU?",
    answer="A damage unit: a number on your sheet. If you have none, use Mod(Strength).",
    reason="The text writes damage in DU and never says what one is.",
    evidence=Evidence.GUESS,
)
MISSING_PARTS = Ruling(
    question="Where are character creation, moves, types, catching and levelling up?",
    answer="Lost. Write your own numbers on the sheet. This book makes up no moves or types, "
    "and its ways to catch and to grow are house rules.",
    reason="They were on other pages, which have not survived.",
    evidence=Evidence.FIRM,
)
COMBAT_SKILL = Ruling(
    question="Is Combat Skill the same as Combat Score?",
    answer="No, it is a skill. Overwhelm rolls it with Agility.",
    reason="The text lists it beside Acrobatics, and the other manoeuvres use Agility.",
    evidence=Evidence.LIKELY,
)
TRIP_SKILLS = Ruling(
    question="Trip uses two skills. When is it halved, and can its numbers go below 0?",
    answer="Halve it only without Combat Skill. Its damage and its initiative penalty both "
    "stop at 0.",
    reason="The text treats Acrobatics as an extra, and says nothing of negative numbers.",
    evidence=Evidence.GUESS,
)
DECLARING = Ruling(
    question="When do you choose your manoeuvre?",
    answer="Before initiative is rolled, without knowing what the others chose.",
    reason="Two manoeuvres change initiative, and a Trip is meant to matter in the same round.",
    evidence=Evidence.LIKELY,
)
OVERWHELM = Ruling(
    question="How long do Overwhelm's drawbacks last?",
    answer="This round, even if its roll fails. The extra 10 is not added to your total "
    "damage. The foe's dodge drops by Mod of the attacker's stats, and the bonus damage "
    "rounds down.",
    reason="The text speaks of this turn, and says so when it means the opponent's stats.",
    evidence=Evidence.LIKELY,
)
PARALYSIS = Ruling(
    question="How is a paralysed dodge rounded?",
    answer="Add everything, halve, and round up. The Narrator says who is paralysed, and for "
    "how long.",
    reason="Every rounding that the text gives is upwards.",
    evidence=Evidence.LIKELY,
)
WAKING = Ruling(
    question="What do you roll to wake, and how often?",
    answer="A Health test, once a minute. That is every fifth round, if your friends are still "
    "fighting.",
    reason="The text gives a difficulty that falls each minute, but no attribute.",
    evidence=Evidence.GUESS,
)
WINNING = Ruling(
    question="How does a fight end?",
    answer="When one side has all passed out. If both do in the same round, it is a draw. So "
    "is a fight with no damage for 100 rounds, or one that reaches round 1,000.",
    reason="Passing out is the only way out that the text gives. It has no rule for healing.",
    evidence=Evidence.LIKELY,
)
BREAKING = Ruling(
    question="How do you break a thing?",
    answer="Make Normal attacks on it. It does not dodge, and breaks once their damage adds up "
    "to the Narrator's number.",
    reason="One example asks for 60 damage to break a chain, and there is no rule.",
    evidence=Evidence.GUESS,
)
CONTESTS = Ruling(
    question="What if two characters try to outdo each other?",
    answer="Each rolls as for a test, and the higher total wins. Equal totals are a tie.",
    reason="The text sets one roll against another only in a fight.",
    evidence=Evidence.GUESS,
)
HEALING = Ruling(
    question="Does damage last after a fight, and how does it heal?",
    answer="It lasts, and so does passing out. The Narrator says when you heal, and by how much. "
    "Any healing wakes you, and a rest clears all damage and paralysis.",
    reason="The text keeps a total of damage on your sheet, and never takes any off.",
    evidence=Evidence.GUESS,
)
GROWING = Ruling(
    question="How does a campaign's party grow?",
    answer="By the Narrator's word. The Narrator gives levels, raises attributes and skills, and "
    "may say that a Pokémon is caught. A party starts with an empty bag.",
    reason="Any rules for these are lost. The table only writes down what the Narrator decides.",
    evidence=Evidence.GUESS,
)
LEADS = Ruling(
    question="Who goes along, once the party has grown?",
    answer="Each player has one lead Pokémon, who goes into fights beside their trainer. The rest "
    "wait in reserve, and one of them stands in for a lead who cannot fight. A catch goes to "
    "whoever caught it. Change your lead whenever you like, between fights.",
    reason="What is left of the text does not say how many Pokémon a trainer sends out. "
    "With no limit, every catch would make fights longer and easier.",
    evidence=Evidence.GUESS,
)
SHOP = Ruling(
    question="What can money buy, and how do you earn it?",
    answer="A Poké Ball costs {ball_price coin}, a Potion {potion_price}, and a Super Potion twice "
    "that. Win a fight on a walk, and you find {walk_prize coin} for each player.",
    reason="The text has no money or shop.",
    evidence=Evidence.GUESS,
)
POTIONS = Ruling(
    question="What does a Potion do?",
    answer="Between fights, it takes {potion} off your total damage, and wakes you. A Super Potion "
    "takes off three times as much.",
    reason="The text has no items that heal.",
    evidence=Evidence.GUESS,
)
CATCHING = Ruling(
    question="How do you catch a Pokémon that you beat on a walk?",
    answer=f"A player makes one Hard Empathy test, and a Poké Ball adds {BALL_BONUS}. If that "
    "fails, it runs off. If it joins you, it learns Combat Skill, and trains until it is about "
    "your lead's level.",
    reason="The rules for catching are lost. In one example, a trainer tries to charm a wild "
    "Nidorina with a Hard test of her Empathy.",
    evidence=Evidence.GUESS,
)
STEPPING_IN = Ruling(
    question="What happens when the Narrator steps into a fight?",
    answer="Damage from the Narrator counts for this round's knockback. Anyone whose bar it "
    "empties passes out at once. A duel that someone joins becomes a street fight, though a "
    "Facedown's margin stays. A fighter whose target has gone attacks the most hurt foe.",
    reason="The Narrator may overrule anything, and the text does not say what follows.",
    evidence=Evidence.GUESS,
)
WILD_FOES = Ruling(
    question="What are the numbers for a wild Pokémon of any species?",
    answer="At level 10, each attribute is 15 plus a fifth of the base stats that suit it, and "
    "from 17 to 36. Each level above or below that is worth half a point. It has a point of Combat "
    "Skill for every 4 levels. The Narrator may change any of them.",
    reason="The pages on Pokémon are lost. Up to level 20, this keeps to the author's 12 to 41.",
    evidence=Evidence.GUESS,
)
ADVENTURES = Ruling(
    question="How does a prepared adventure run?",
    answer="A scene may have a test, a fight, loot and a rest, in that order. When everyone rolls, "
    "the party passes if at least half do. Harm from a failed test never knocks anyone out.",
    reason="The text gives no steps for running a scene.",
    evidence=Evidence.GUESS,
)
TRAINING = Ruling(
    question="What does a day of training do, and when does a Pokémon evolve?",
    answer=f"Everyone adds 1 to every attribute, even in reserve, and each Pokémon gains "
    f"{LEVELS_A_DAY} levels. Each lead adds {POINTS_A_DAY} more to an attribute that you choose. A "
    f"Pokémon can evolve at level {EVOLVING_LEVELS[0]}, and again at {EVOLVING_LEVELS[1]}. That "
    f"adds {EVOLVING_GAIN} to every attribute.",
    reason="The rules for growing are lost, and a level alone helps only in the Facedown.",
    evidence=Evidence.GUESS,
)
FIGHTING_SPIRIT = Ruling(
    question="Why do you have more Willpower in a journey's fights?",
    answer=f"It is your fighting spirit. When the book sizes the foes, you have {SPIRIT} more "
    f"Willpower for that fight, or {GROUP_SPIRIT} with {BIG_GROUP} or more players. In a duel, so "
    "does your opponent.",
    reason="Without it, one Overwhelm ends most duels. Both duellists get it, so the Facedown's "
    "margin is the same.",
    evidence=Evidence.GUESS,
)
SIDE_BY_SIDE = Ruling(
    question="How does a whole group take part in a journey's fights?",
    answer="Each player's lead has a duel of its own, with its own Facedown, and they all run at "
    "once. Nobody may help a friend. The party must win at least half of the duels, or leave no "
    "foe standing. In a street fight the leads fight together, and a lone player's trainer "
    "joins in.",
    reason="A duel is for two, and nobody should have to sit and watch.",
    evidence=Evidence.GUESS,
)
LOSING = Ruling(
    question="What does it cost to lose a fight in an adventure?",
    answer="A quarter of your money. If you have none, each lead loses 1 Willpower. Then everyone "
    "rests, and you may try again or go on.",
    reason="The text says that duels are fought for honour, and names no price.",
    evidence=Evidence.GUESS,
)

FOR_CAMPAIGNS = (HEALING, GROWING, CATCHING, LEADS, CONTESTS, STEPPING_IN, WILD_FOES, ADVENTURES)
FOR_JOURNEYS = (FIGHTING_SPIRIT, SIDE_BY_SIDE, TRAINING, LOSING)
FOR_TESTS = (
    ROLLED_DIFFICULTY,
    UNSKILLED_DIFFICULTY,
    GROUPS_AND_MODIFIERS,
    FLUB_DIE,
    WILD_ORDER,
    WILD_DOUBLES,
)
FOR_SHEETS = (MISSING_PARTS, DAMAGE_UNIT, COMBAT_SKILL)
FOR_FIGHTS = (
    BOTH_SIDES,
    MARGIN_ROLLS,
    STREET_FIGHTS,
    DECLARING,
    OVERWHELM,
    TRIP_SKILLS,
    PARALYSIS,
    WAKING,
    WINNING,
    BREAKING,
)


def _difficulty(name: str) -> Any:
    return HouseValue(name, DIFFICULTIES[name], DIFFICULTY).field()


_DIVISORS = {"quarter": 4, "fifth": 5, "tenth": 10}


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """OPKRPG's switches, its table of difficulties and its shop. Each default is the book's."""

    mod: str = MOD.switch()
    trip: str = TRIP.switch()
    fading_penalty: str = FADING_PENALTY.switch()
    wild_rolls: str = WILD_ROLLS.switch()
    knockback: str = KNOCKBACK.switch()
    easy: int = _difficulty("Easy")
    average: int = _difficulty("Average")
    hard: int = _difficulty("Hard")
    near_impossible: int = _difficulty("Near Impossible")
    potion: int = HouseValue("Damage that a Potion heals", 40, Limits(1, 999)).field()
    potion_price: int = HouseValue("Price of a Potion", 50, _PRICE).field()
    ball_price: int = HouseValue("Price of a Poké Ball", 100, _PRICE).field()
    walk_prize: int = HouseValue("Coins each, for a win on a walk", 100, Limits(0, 100_000)).field()

    @property
    def difficulties(self) -> dict[str, int]:
        numbers = self.easy, self.average, self.hard, self.near_impossible
        return dict(zip(DIFFICULTIES, numbers, strict=True))

    @property
    def divisor(self) -> int:
        return _DIVISORS[self.mod]

    def modifier(self, number: int) -> int:
        return number // self.divisor


BOOK = Rulings()
