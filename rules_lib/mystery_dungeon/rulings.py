"""Where Mystery Dungeon's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass
from typing import Any

from rules_lib.engine.fights.interning import Interned
from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits

from .rules.effects import EXTRA_HIT, LONG_SHOT_NEEDS, SHORT_TURNS
from .rules.points import formula

TIES = Ruling(
    question="Who wins when attack and defence tie?",
    answer="The attacker.",
    reason="The text calls the defender's total a difficulty, and matching a difficulty is "
    "enough. But it also says that the higher roll wins.",
    evidence=Evidence.LIKELY,
    readings={"attacker": "The attacker", "defender": "The defender", "reroll": "Both roll again"},
    words={
        "rule": ("A tie hits.", "A tie misses.", "On a tie, both roll again."),
    },
)
COUNTERATTACK = Ruling(
    question="What is a counterattack?",
    answer="One free attack of any kind, rolled as usual. It can be countered in its turn, and "
    "the order does not change.",
    reason="The text gives only a chance to attack.",
    evidence=Evidence.GUESS,
    readings={
        "chain": "Free, any attack, can be countered",
        "single": "Free, but it cannot be countered",
        "basic": "Free, but without a move",
        "costly": "It uses your next action",
    },
    words={
        "rule": (
            "That counterattack is free. It can be any attack. If you dodge it with a 20 of "
            "your own, you get to hit back too.",
            "That counterattack is free. It can be any attack, and it cannot be countered.",
            "That counterattack is free, but it must be an attack without a move.",
            "That counterattack uses up its next action.",
        ),
        "gets": (
            "one free attack, of any kind",
            "one free attack, which cannot be countered",
            "one free attack, without a move",
            "an attack at once, in place of its next action",
        ),
    },
)
POWER_GAPS = Ruling(
    question="How many dice for a power of 55, or 95?",
    answer="The lower number: 1D6 for 55, and 2D6 for 95. For a move with no fixed power, the "
    "DM chooses.",
    reason="The text's bands skip 51 to 59 and 91 to 99.",
    evidence=Evidence.GUESS,
    readings={"down": "The band below", "up": "The band above"},
    words={
        "rule": (
            "In between, such as at 55, take the fewer dice.",
            "In between, such as at 55, take the greater number of dice.",
        ),
    },
)
ROUNDING = Ruling(
    question="Which way does halved damage round?",
    answer="Up. So do quartered damage and the healing from Drain.",
    reason="The only example is an even number. But a D3 is called a halved D6, and that must "
    "round up.",
    evidence=Evidence.GUESS,
    readings={"up": "Up", "down": "Down"},
    words={
        "way": ("up", "down"),
    },
)
ARMOUR_ORDER = Ruling(
    question="When is armour taken off?",
    answer="Last. Add up the damage, double it for a critical, apply the type, round, and then "
    "subtract armour. Damage stops at 0.",
    reason="The text does not say.",
    evidence=Evidence.GUESS,
    readings={"last": "After criticals and types", "first": "Before them"},
    words={
        "when": ("last, after criticals and types", "first, before criticals and types"),
        "example": (
            "the damage is halved, and then the armour comes off",
            "the armour comes off, and then the damage is halved",
        ),
    },
)
FORMULAS = Ruling(
    question="Which attributes make each combat stat, and Initiative?",
    answer="We use our own sums, which you can change under Rulings. You can also type the "
    "totals in. Initiative is a fixed number, and is not rolled.",
    reason="The sums were printed on the author's character sheet, which is lost.",
    evidence=Evidence.GUESS,
)
SKILL_LIST = Ruling(
    question="Which skills are there?",
    answer="The seven that the text mentions, with pairs of attributes that we chose. Change a "
    "pair, or add any skill that you like. Our stories also test Climbing (Strength and "
    "Dexterity), Sneaking (Dexterity and Will) and Singing (Charisma and Constitution).",
    reason="The list was on the lost sheet too.",
    evidence=Evidence.GUESS,
)
DIFFICULTIES = Ruling(
    question="How hard is hard?",
    answer="The text calls 15 difficult, and also uses 12, 20 and 25. The DM may name any number.",
    reason="There is no table.",
    evidence=Evidence.FIRM,
)
UNTRAINED = Ruling(
    question="What do you add without the skill?",
    answer="The higher of its two attributes.",
    reason="The text looks at the skill's attributes and takes the higher.",
    evidence=Evidence.FIRM,
)
NATURAL_TWENTY = Ruling(
    question="Does a natural 20 pass a test that is out of reach?",
    answer="Yes, and a Save too.",
    reason="The text puts no condition on it.",
    evidence=Evidence.LIKELY,
)
REROLLS = Ruling(
    question="When do you reroll, and which die stands?",
    answer="After you have seen the foe's roll. The new die stands, and a new 1 is final.",
    reason="In the text, you reroll once you know that you have lost.",
    evidence=Evidence.LIKELY,
)
CLASHING_NATURALS = Ruling(
    question="What if both sides roll a 1 or a 20?",
    answer="An attacker's 1 ends it before the defender rolls. With two 20s, compare totals as "
    "usual. A 20 against a 1 doubles only once.",
    reason="The first is in an example. The text is silent on the others.",
    evidence=Evidence.GUESS,
)
DEFENDERS_ONE = Ruling(
    question="Does a defender's 1 double the damage?",
    answer="Yes.",
    reason="The text calls it a critical hit.",
    evidence=Evidence.LIKELY,
)
FUMBLE = Ruling(
    question="What is the penalty for an attacker's 1?",
    answer="You take {fumble_damage} damage. The DM can change the number under Rulings.",
    reason="That is what happens in the only example.",
    evidence=Evidence.LIKELY,
)
NO_MOVE_DIE = Ruling(
    question="Which die does an attack without a move use?",
    answer="A D6. Choose between it and your Strength before you roll to hit.",
    reason="All other damage uses D6.",
    evidence=Evidence.LIKELY,
)
WHOLE_STRENGTH = Ruling(
    question="Does your species bonus count in damage?",
    answer="Yes. Use the whole of your Strength or Intelligence.",
    reason="Otherwise the bonus would do nothing for damage.",
    evidence=Evidence.LIKELY,
)
MOVE_DATA = Ruling(
    question="Which video game's moves?",
    answer="The newest that has your species. Moves from before it evolved count too. Any move "
    "may be added or changed, and the effects that we fill in are only suggestions.",
    reason="The author's own examples use moves that are on no list.",
    evidence=Evidence.GUESS,
)
LEVEL_POINTS = Ruling(
    question="Can all your level points go in one stat?",
    answer="Yes, when you make the character.",
    reason="The text allows very lopsided characters.",
    evidence=Evidence.LIKELY,
)
TWO_OR_THREE = Ruling(
    question="Is the limit on trades, qualities and defects two or three?",
    answer="Three, but ask your DM before you go past two.",
    reason="The text says both.",
    evidence=Evidence.LIKELY,
)
BABIES = Ruling(
    question="Is Pikachu a first stage, when Pichu comes before it?",
    answer="Yes. Baby Pokémon do not add a stage.",
    reason="The text gives Pikachu one species point.",
    evidence=Evidence.LIKELY,
)
SLEEP_TURNS, PARALYSIS_PENALTY, CLEAR_HEAD = 2, 3, 15
STATUS_TAGS = Ruling(
    question="What do sleep, freezing, paralysis, burns and confusion do?",
    answer="Asleep or frozen: {sleep_turns.rule} Paralysed: {paralysis_penalty.rule} Burned:"
    " {statuses.burn} Confused: {statuses.confusion} Under Rulings, the DM can change"
    " the turns and the penalty, or keep all five as tags that do nothing.",
    reason="The text names some of them, and defines none.",
    evidence=Evidence.GUESS,
    readings={"work": "They work, by our house rule", "tags": "They are only tags"},
    words={
        "sleep": (
            f"You lose {SLEEP_TURNS} turns, and cannot counterattack.",
            "It is only a tag, and does nothing.",
        ),
        "paralysis": (
            f"You have −{PARALYSIS_PENALTY} on every D20.",
            "It is only a tag, and does nothing.",
        ),
        "burn": ("You take 1D3 every turn.", "It is only a tag, and does nothing."),
        "confusion": (
            f"To act, your D20 + Save must reach {CLEAR_HEAD}.",
            "It is only a tag, and does nothing.",
        ),
    },
)
STATUS_MOVES = Ruling(
    question="What does a status move from the video games do?",
    answer="Each stage that it raises or lowers is worth 2. Attack and Special Attack stay as they "
    "are, and accuracy is both. Speed, evasion and lowered Defense change Defense. Raised Defense "
    "is Armour, and Special Defense is Special Armour. A healing move is Recover 2D6, which works "
    "once in a fight. To cause any status but poison, roll Special Attack against Save. A few "
    "common moves have numbers of their own. For the rest, the game master decides.",
    reason="The text says that status moves lower stats, give bonuses or cause a status, and "
    "leaves each one to the DM. Moves never run out, so healing needs a limit.",
    evidence=Evidence.GUESS,
)
TRICK_MOVES = Ruling(
    question="What do Protect, Leech Seed, Taunt and Disable do?",
    answer="Protect stops every attack and move until your next turn ends, and you cannot use it "
    "twice running. Leech Seed moves 1D3 HP from the foe to you after each of its turns, unless it "
    f"is a Grass type. For {SHORT_TURNS} turns, Taunt bars the foe's status moves, and Disable its "
    "move with the most dice. Those three need Special Attack against Save. Mist and Safeguard "
    f"keep moves' effects off your team for {SHORT_TURNS} turns, and Haze undoes all changes to "
    "stats. Helping Hand gives the whole team +2 to hit. Moves like these work the same way.",
    reason="The text leaves each status move to the DM, and these are the ones that most "
    "Pokémon learn.",
    evidence=Evidence.GUESS,
)
COSTLY_MOVES = Ruling(
    question="What do moves like Take Down, Explosion and Hyper Beam cost?",
    answer="With Recoil, you take that part of the HP that the foe lost, but keep at least 1 HP. "
    "After Explosion or Self-Destruct you are knocked out, hit or miss. A move that Charges takes "
    "one turn to get ready, and strikes on the next. If one that Recharges hits, you lose your "
    "next turn. None of these can be a counterattack. Struggle costs nothing. The DM can take any "
    "of these effects off a move.",
    reason="The text turns a move's power into dice, and leaves its effects to the DM. Without "
    "their costs, these moves beat all the others.",
    evidence=Evidence.GUESS,
)
MANY_HITS = Ruling(
    question="What about a move that hits several times?",
    answer=f"Roll to hit once, and roll its dice once. Each hit after the first adds {EXTRA_HIT} "
    "damage, up to five hits. For 2 to 5 hits, roll a D6: 1 or 2 is two hits, 3 or 4 is three, 5 "
    "is four, and 6 is five.",
    reason="The text has no such rule. Full dice for each hit would make Fury Attack as strong as "
    "Hyper Beam.",
    evidence=Evidence.GUESS,
)
LONG_SHOTS = Ruling(
    question="Does Sheer Cold knock out whenever it hits?",
    answer=f"No. A one-hit knockout is a Long shot: after it hits, it needs {LONG_SHOT_NEEDS} or "
    "more on a D6. It never works on a foe whose HP max is higher than yours.",
    reason="In the video games these moves mostly miss, and fail on a stronger foe. Here they "
    "would hit as often as Tackle.",
    evidence=Evidence.GUESS,
)
FRESH_FOES, LOSING_FOES = 25, 20
PARLEY = Ruling(
    question="How often can you try to talk your way out of a fight?",
    answer="Once in a fight, for the whole party. The DM sets the difficulty. We suggest "
    f"{FRESH_FOES}, or {LOSING_FOES} once the foes have lost half of their HP.",
    reason=f"The author's example has one Diplomacy roll of {FRESH_FOES}, and then a fight. With a "
    "new try each turn, talking would end nearly every fight, however strong the foe.",
    evidence=Evidence.GUESS,
)
QUICK_LEVELS_A_DIE = 15
QUICK_BUILD = Ruling(
    question="How is a sheet filled in for me?",
    answer="Attributes follow the species' base stats, but Intelligence is at least 2. It gets its "
    "newest attacks, and then status moves that have an effect. They roll two dice at most, and "
    f"one more for every {QUICK_LEVELS_A_DIE} levels. Only one may cost its user anything, and "
    "none makes it faint or knocks out in one hit. If it has no attack of fixed power, one "
    "without does 1D6. With no attack at all, it knows Struggle.",
    reason="The text leaves these choices to you, and a first sheet should be able to do things.",
    evidence=Evidence.GUESS,
)
DURATIONS = Ruling(
    question="How long does an effect last, and does it stack?",
    answer="For {effect_turns.length}. The DM can change that under Rulings. The same effect"
    " twice keeps only the stronger. Poison and healing come at the end of the "
    "bearer's turn.",
    reason="The text gives no durations.",
    evidence=Evidence.GUESS,
)
RANGE = Ruling(
    question="How do distance and zones work without a map?",
    answer="Everyone starts close. Backing off or closing in takes your action. Contact needs "
    "both to be close. Momentum needs you to start away, and brings you close. A Zone "
    "reaches every foe.",
    reason="The text gives no distances.",
    evidence=Evidence.GUESS,
)
BACKING_OFF = Ruling(
    question="Can you keep backing off?",
    answer="No. Once a foe has spent an action to close in on you, you cannot back off again in "
    "that fight.",
    reason="Otherwise one explorer can lead a foe a dance for ever, while the others shoot at it.",
    evidence=Evidence.GUESS,
    readings={"until caught": "Not once you are caught", "always": "As often as you like"},
    words={
        "rule": (
            "Once a foe has chased you down, you cannot back off again in that fight.",
            "You may back off as often as you like.",
        ),
    },
)
DAZED = Ruling(
    question="How long are you dazed?",
    answer="Until the end of the turn that you lose, with −5 on every roll until then.",
    reason="The text defines it twice, and both come to this.",
    evidence=Evidence.LIKELY,
)
MOMENTUM = Ruling(
    question="Does Momentum replace your Strength?",
    answer="No, it comes on top.",
    reason="The text says that it is added.",
    evidence=Evidence.LIKELY,
)
DEADLY = Ruling(
    question="When does a Deadly move kill?",
    answer="Roll when it knocks out. A Deadly move with no dice knocks out on a hit, unless "
    "it is a Long shot. A Resurrect Seed cannot undo a death.",
    reason="The text says that it kills in place of a knockout, and its examples have no power.",
    evidence=Evidence.LIKELY,
)
POISON_ROLL = Ruling(
    question="Can you resist poison?",
    answer="The DM chooses for each move: it always works, or works on half of a D6, or must "
    "beat your Save.",
    reason="The text mentions all three.",
    evidence=Evidence.LIKELY,
)
LINKS = Ruling(
    question="Does a failed link Save stop the moves?",
    answer="No. Each is rolled by itself, and then you make the Save. Linked moves can only be "
    "used together.",
    reason="The text takes away only your next action, and offers unlinking as the cure.",
    evidence=Evidence.LIKELY,
)
LINK_FEE = Ruling(
    question="Is Electivire's 200 for each service?",
    answer="Yes.",
    reason="The text could also mean one fee a visit.",
    evidence=Evidence.GUESS,
)
USING_ITEMS = Ruling(
    question="How do you use an item in a fight?",
    answer="Eating, throwing or taking hold of one is an action. Throw with Throwing against "
    "Defense. The DM says when a Stick breaks.",
    reason="The text gives no cost and no target.",
    evidence=Evidence.GUESS,
)
GINSENG = Ruling(
    question="Does Ginseng wear off, or stack?",
    answer="It lasts for good, and works once on each move.",
    reason="The text says that it helps whenever you use the move.",
    evidence=Evidence.GUESS,
)
ICE_SHIELD = Ruling(
    question="What does the Ice Shield stop?",
    answer="Physical moves that are not Fire, thrown things, and attacks without a move.",
    reason="The text defines armour as physical.",
    evidence=Evidence.LIKELY,
)
SWIMMINT = Ruling(
    question="How long does a Swimmint Berry last?",
    answer="For 9 + 1D6 turns. The DM says how long a Shape-shift Orb does.",
    reason="10 to 15 is six numbers, which is one D6.",
    evidence=Evidence.GUESS,
)
JUICE = Ruling(
    question="What does Spinda double?",
    answer="Each stat gains 2 in place of 1. The DM picks the stats.",
    reason="That is how a plain gummi works.",
    evidence=Evidence.LIKELY,
)
PRICES = Ruling(
    question="What about starting money, selling, resting and the lottery?",
    answer="The DM decides. Our explorers start with 500, and Kecleon pays {sale_percent.price}. "
    "At the table, each explorer finds {walk_prize} after a win in a dungeon that the book picks.",
    reason="The text gives none of these.",
    evidence=Evidence.GUESS,
)
MORE_ITEMS = Ruling(
    question="Where are the other stones and gummis, and what does a TM cost?",
    answer="Kecleon sells every item that makes a species evolve, at the Water Stone's price, "
    "and a gummi for each type, at the Red Gummi's. A TM costs 1,000 unless the DM says otherwise.",
    reason="The text lists one stone and one gummi, and invites you to add more. Without the "
    "others, a Vulpix could never evolve.",
    evidence=Evidence.GUESS,
)
BETWEEN_FIGHTS = Ruling(
    question="What lasts once a fight is over?",
    answer="Wounds, hunger and death. So does a status that the DM gave outside a fight. A rest "
    "heals and cures everyone who is alive, and the DM says when you may take one.",
    reason="The text has berries and seeds for healing, but no rule for resting.",
    evidence=Evidence.GUESS,
)
LEADS = Ruling(
    question="Who goes along, once the party has grown?",
    answer="Each player plays one Pokémon at a time, their lead. Any others wait in reserve, and "
    "one of them stands in for a lead who cannot fight. Change your lead between fights.",
    reason="The text lets you recruit Pokémon, and does not say how many come along.",
    evidence=Evidence.GUESS,
)
WILD_FOES = Ruling(
    question="What are the figures for a foe of any species?",
    answer="Those of an explorer of that species and level, with both attacks raised. It is worth "
    "3 XP a level. Every 75 base stats above 300 add 1 to its combat rolls and 2 to its HP and XP, "
    "and every 75 below take as much. Its moves roll one die at most, and one more for every 12 "
    "levels. None is Deadly, or costs its user anything. The DM may change anything.",
    reason="The text leaves foes and their experience to the DM.",
    evidence=Evidence.GUESS,
)
FOE_TIERS = Ruling(
    question="What are a swarm, a weak foe and a nemesis?",
    answer="One of a swarm has 1 HP, −2 on its combat rolls and a quarter of the XP. A weak foe "
    "has −2, and half the HP and XP. A nemesis has +2, two and a half times the HP, and triple XP.",
    reason="The text names all three, and says only that any hit knocks out one of a swarm.",
    evidence=Evidence.GUESS,
)
LUCK_MONEY, LOST_XP = 50, 20
ADVENTURES = Ruling(
    question="How does a prepared adventure run?",
    answer="A scene may have a test, a fight, loot and a rest, in that order. When everyone rolls, "
    "the party passes if at least half do. Harm from a failed test never knocks anyone out. "
    f"A natural 20 on its test also finds {LUCK_MONEY} money, and a natural 1 drops as much. After "
    "a lost fight, each explorer leaves behind a quarter of its money and its cheapest item, or "
    f"{LOST_XP} XP if it has neither.",
    reason="The text gives no steps for running a scene, and leaves luck and losses to the DM.",
    evidence=Evidence.GUESS,
)
SCENE_ROUNDS, GROUP_ROUNDS = 4, 2
SCENE_XP = {"easy": 30, "fair": 40, "hard": 50, "boss": 70}
SCENE_FOES = Ruling(
    question="How does the book size a scene's foes?",
    answer="There is one for each explorer, at the party's level. Together they have the HP to "
    f"stand {SCENE_ROUNDS} rounds of one explorer's best attack, or {GROUP_ROUNDS} of a group's. "
    "The book sets their aim and damage by playing the fight out. Some species have moves that we "
    f"chose. The whole side is worth {SCENE_XP['easy']} XP if it is easy, {SCENE_XP['fair']} if "
    f"fair, {SCENE_XP['hard']} if hard, and {SCENE_XP['boss']} as a boss. A scene may lend you a "
    "move or a link for one fight. No foe has a Deadly move.",
    reason="The text says to match the foes to the party, and does not say how.",
    evidence=Evidence.GUESS,
)
FRIENDS = Ruling(
    question="What does a Pokémon do once it is your friend?",
    answer="It gives each explorer a story point, and goes to live in town. There, any player can "
    "invite it along. It becomes their lead, at the level of their best explorer.",
    reason="The text lets Pokémon join the team. If they all came along, a fight would take all "
    "evening.",
    evidence=Evidence.GUESS,
)
LEVELS_A_STAGE = 16
STORY_EVOLUTION = Ruling(
    question="When does the book let a Pokémon evolve, if it needs a stone or friendship?",
    answer="A Wishing Stone in a story's loot gives each explorer the stone that it needs, or else "
    "a gummi of its type. One that needs neither a stone nor a level, such as Riolu, is ready at "
    f"level {LEVELS_A_STAGE}, or at {2 * LEVELS_A_STAGE} for its second evolution.",
    reason="The text leaves these to the DM, and a reader who plays alone has none.",
    evidence=Evidence.GUESS,
)
AWARDS = Ruling(
    question="Is experience split, and can you gain two levels at once?",
    answer="Each explorer who helped gets the DM's whole number. Go up a level for every 100, "
    "and choose from the moves of each.",
    reason="In the last example everyone gets the same 90. But the text also says that the DM "
    "“dispatches” experience among the players, which may mean sharing it out.",
    evidence=Evidence.LIKELY,
    readings={"each": "Each helper gets it all", "split": "The helpers share it"},
    words={
        "rule": ("Each helper gets the whole amount.", "The helpers share it out."),
    },
)
SPARED = Ruling(
    question="Is a foe worth experience if you talk it round, or warp it away?",
    answer="No. Only foes that are knocked out or killed count. The DM may still give a reward.",
    reason="The text gives experience for a beaten opponent, and does not say what counts.",
    evidence=Evidence.GUESS,
    readings={"nothing": "It is worth nothing", "counts": "It counts as beaten"},
    words={
        "rule": (
            "A foe that you talk round gives none.",
            "A foe that you talk round counts as beaten.",
        ),
    },
)
ITEM_GAINS = Ruling(
    question="Can items raise stats, when only combat is meant to?",
    answer="Yes. They are the exceptions.",
    reason="Their own entries say so.",
    evidence=Evidence.FIRM,
)
STORY_AWARDS = Ruling(
    question="Are story points given each session, or each scenario?",
    answer="Each scenario.",
    reason="The text says both, but the 7 to 10 are for finishing one.",
    evidence=Evidence.LIKELY,
)
HALF_INTELLIGENCE = Ruling(
    question="How does halved Intelligence round?",
    answer="Up, and never below 0.",
    reason="The text does not say.",
    evidence=Evidence.GUESS,
)
STALEMATE = Ruling(
    question="What if a fight never ends?",
    answer="After 100 rounds it is a stalemate.",
    reason="Armour and healing can outlast any attack, and the text has no rule for that.",
    evidence=Evidence.GUESS,
)

FOR_SHEETS = (FORMULAS, SKILL_LIST, LEVEL_POINTS, TWO_OR_THREE, BABIES, MOVE_DATA, QUICK_BUILD)
FOR_TESTS = (DIFFICULTIES, UNTRAINED, NATURAL_TWENTY, REROLLS)
FOR_FIGHTS = (
    CLASHING_NATURALS,
    DEFENDERS_ONE,
    FUMBLE,
    NO_MOVE_DIE,
    WHOLE_STRENGTH,
    PARLEY,
    STALEMATE,
    BETWEEN_FIGHTS,
    LEADS,
    WILD_FOES,
    FOE_TIERS,
    ADVENTURES,
    SCENE_FOES,
    FRIENDS,
)
FOR_EFFECTS = (
    STATUS_MOVES,
    TRICK_MOVES,
    COSTLY_MOVES,
    MANY_HITS,
    LONG_SHOTS,
    DURATIONS,
    RANGE,
    DAZED,
    MOMENTUM,
    DEADLY,
    POISON_ROLL,
    LINKS,
)
FOR_ITEMS = (USING_ITEMS, GINSENG, ICE_SHIELD, SWIMMINT, JUICE, LINK_FEE, PRICES, MORE_ITEMS)
FOR_GROWING = (ITEM_GAINS, STORY_AWARDS, HALF_INTELLIGENCE, STORY_EVOLUTION)


def _sum(label: str, default: str) -> Any:
    return HouseValue(label, default, parse=formula).field()


def _number(label: str, default: int, **words: tuple[str, str]) -> Any:
    return HouseValue(label, default, Limits(0, 100), words=words).field()


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches, metaclass=Interned):
    """Mystery Dungeon's switches and house values. Each default is the book's."""

    __hash__ = object.__hash__

    ties: str = TIES.switch()
    counterattack: str = COUNTERATTACK.switch()
    power_gaps: str = POWER_GAPS.switch()
    rounding: str = ROUNDING.switch()
    armour_order: str = ARMOUR_ORDER.switch()
    hp_formula: str = _sum("HP max", "2 Con + Will + Str")
    attack_formula: str = _sum("Attack", "Str + Dex")
    special_attack_formula: str = _sum("Special Attack", "Int + Cha")
    defense_formula: str = _sum("Defense", "Con + Dex")
    special_defense_formula: str = _sum("Special Defense", "Int + Will")
    save_formula: str = _sum("Save", "Con + Will")
    initiative_formula: str = _sum("Initiative", "Dex + Int")
    fumble_damage: int = _number("Fumble damage", 2)
    effect_turns: int = _number(
        "Turns an effect lasts (0: all fight)", 0, length=("the whole fight", "{effect_turns turn}")
    )
    sleep_turns: int = _number(
        "Turns lost asleep or frozen (0: as ruled)",
        0,
        rule=("{statuses.sleep}", "You lose {sleep_turns turn}, and cannot counterattack."),
    )
    paralysis_penalty: int = _number(
        "Paralysis penalty (0: as ruled)",
        0,
        rule=("{statuses.paralysis}", "You have −{paralysis_penalty} on every D20."),
    )
    sale_percent: int = _number(
        "Kecleon pays, in percent", 50, price=("half price", "{sale_percent}% of the price")
    )
    statuses: str = STATUS_TAGS.switch()
    backing_off: str = BACKING_OFF.switch()
    awards: str = AWARDS.switch()
    spared: str = SPARED.switch()
    walk_prize: int = HouseValue("Money each, for a win on a walk", 100, Limits(0, 100_000)).field()

    @property
    def turns_asleep(self) -> int:
        return self.sleep_turns or SLEEP_TURNS * (self.statuses == "work")

    @property
    def paralysis(self) -> int:
        return self.paralysis_penalty or PARALYSIS_PENALTY * (self.statuses == "work")

    def rounded(self, top: int, bottom: int) -> int:
        return -(-top // bottom) if self.rounding == "up" else top // bottom


BOOK = Rulings()
