"""Where the unfinished text of Po kay mans is silent or unclear, and what this book does."""

from dataclasses import dataclass

from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits

HP_FORMULA = Ruling(
    question="How much HP does a Pokémon have?",
    answer="30, plus 5 for each point of Health.",
    reason="The text gives two formulas, and marks this one as new. They agree only at Health 6.",
    evidence=Evidence.LIKELY,
    readings={"new": "30 + 5 × Health", "old": "10 × Health"},
    words={
        "rule": (
            "HP is 30, plus 5 for each point of Health.",
            "HP is 10 for each point of Health.",
        ),
        "sum": ("30 + 5 × Health", "10 × Health"),
    },
)
CARD_VALUES = Ruling(
    question="What are Aces, Jacks, Queens and Kings worth?",
    answer="When you explore, 1, 11, 12 and 13. A Joker has no value, so discard it and draw "
    "again. In a battle, only the cards from 2 to 10 attack or defend.",
    reason="The text counts past 10 when it draws a nature, and gives these cards other jobs in "
    "a battle. It never gives their values.",
    evidence=Evidence.GUESS,
    readings={
        "ranks": "1, 11, 12 and 13, and they cannot defend",
        "defending": "1, 11, 12 and 13, and they can defend",
        "tens": "1, 10, 10 and 10, and they can defend",
        "ace_high": "14, 11, 12 and 13, and they can defend",
        "nothing": "Nothing: draw again when you explore",
    },
    words={
        "values": (
            "An Ace is 1, a Jack 11, a Queen 12 and a King 13.",
            "An Ace is 1, a Jack 11, a Queen 12 and a King 13.",
            "An Ace is 1, and a Jack, Queen or King is 10.",
            "An Ace is 14, a Jack 11, a Queen 12 and a King 13.",
            "An Ace or a face card is worth nothing, so draw again.",
        ),
        "battle": (
            "Only the cards from 2 to 10 can attack or defend.",
            "Aces and face cards can defend too, but never attack.",
            "Aces and face cards can defend too, but never attack.",
            "Aces and face cards can defend too, but never attack.",
            "Only the cards from 2 to 10 can attack or defend.",
        ),
        "defends": (
            "numbered 2 to 10",
            "that is not a Joker",
            "that is not a Joker",
            "that is not a Joker",
            "numbered 2 to 10",
        ),
        "hopeless": (
            "Once the difficulty is 12 more than the skill, not even a King can win.",
            "Once the difficulty is 12 more than the skill, not even a King can win.",
            "Once the difficulty is 9 more than the skill, not even a King can win.",
            "Once the difficulty is 12 more than the skill, not even an Ace can win.",
            "Once the difficulty is 8 more than the skill, not even a 10 can win.",
        ),
    },
)
DAMAGE_ENDS = Ruling(
    question="What if the Damage Value is below 0 or above 6?",
    answer="Below 0 is still ×5, and above 6 is still ×15.",
    reason="The table stops there. If below 0 meant no damage, milling one card would cancel "
    "almost any hit.",
    evidence=Evidence.GUESS,
    readings={
        "clamped": "Still ×5 and ×15",
        "harmless": "Below 0 does no damage",
        "growing": "Above 6 keeps growing: ×20, ×25…",
        "open": "Both of those",
    },
    words={
        "rule": (
            "Below 0 is still ×5, and above 6 is still ×15.",
            "Below 0 does no damage, and above 6 is still ×15.",
            "Below 0 is still ×5, and above 6 it keeps growing: ×20, ×25 and so on.",
            "Below 0 does no damage, and above 6 it keeps growing: ×20, ×25 and so on.",
        ),
    },
)
MIXED_COINS = Ruling(
    question="What do one head and one tail mean?",
    answer="The Pokémon acts as usual, and keeps its status.",
    reason="The text leaves out half of all flips. It says that only two tails do harm.",
    evidence=Evidence.LIKELY,
    readings={"act": "It acts, and the status stays", "suffer": "It suffers, as for two tails"},
    words={
        "rule": (
            "On one of each, it uses its move anyway, and keeps the status.",
            "On one of each, it suffers, as for two tails.",
        ),
        "worth": ("A status is a nuisance, and seldom a disaster.", "A status is real trouble."),
        "harm": (
            "But two heads are as likely as two tails, so it often goes away before it has "
            "done any harm.",
            "Every flip but two heads does harm.",
        ),
    },
)
EMPTY_HAND = Ruling(
    question="What if only one hand is empty?",
    answer="That side can do nothing until the other is empty too. Nobody may pass: if you hold "
    "a card, you must play one or throw one away.",
    reason="The text deals new hands only when both are out. If you could pass, one card kept "
    "back would freeze your foe for ever.",
    evidence=Evidence.LIKELY,
    readings={"wait": "It waits for the other", "redraw": "It draws a new hand after the round"},
    words={
        "rule": (
            "If only your hand is empty, you must wait until the other is too.",
            "If only your hand is empty, you draw a new one after the round.",
        ),
        "when": ("only when both are empty", "after any round that leaves a hand empty"),
        "cost": (
            "Then you just stand there while your foe plays the rest.",
            "Then you have no card to defend with until the round is over.",
        ),
    },
)
EFFECT_ATTACKS = Ruling(
    question="When does an effect attack give its status?",
    answer="A move that does damage too, like Poison Sting, gives it even when it is blocked. "
    "A move that does none, like Hypnosis, must win with Affect against Resist.",
    reason="The text's line could mean a blocked attack or a hit. It has no other use for Affect "
    "and Resist.",
    evidence=Evidence.GUESS,
    readings={
        "by_move": "Damaging moves always, and others on a hit",
        "always": "Always, even when it is blocked",
        "on_hit": "Only on a hit, which does no damage",
    },
    words={
        "rule": (
            "An attack with an effect, like Poison Sting, gives its status even when it is "
            "blocked.",
            "An attack with an effect, like Poison Sting, gives its status even when it is "
            "blocked.",
            "An attack with an effect, like Poison Sting, must hit. It then gives its status "
            "in place of damage.",
        ),
        "harmless": (
            "A move that does no damage, like Hypnosis, must win with Affect against Resist.",
            "A move that does no damage, like Hypnosis, gives its status even when it is blocked.",
            "A move that does no damage, like Hypnosis, must win with Affect against Resist.",
        ),
    },
)

SYNONYMS = Ruling(
    question="Are Science and Academics one class?",
    answer="Yes, and so are Sports and Sporting Individual. Travel and Journey skills are the "
    "same too. We say Academic, Sporting and Travel.",
    reason="The text's lists match up, line for line.",
    evidence=Evidence.FIRM,
)
LEFTOVER_POINTS = Ruling(
    question="Can you save points? Do the caps last?",
    answer="Yes to both. Points that you do not spend wait for later.",
    reason="The text does not say.",
    evidence=Evidence.GUESS,
)
UNWRITTEN = Ruling(
    question="What about Contests, Weight and the later abilities?",
    answer="The author never wrote them, and we have not made them up. Each class has its one "
    "ability. Weight is on the sheet for your story, and changes nothing.",
    reason="They are on the author's list of things to do, and you can play without them.",
    evidence=Evidence.FIRM,
)
STATS = Ruling(
    question="Where do a Pokémon's stats come from?",
    answer="From its base stats in the Pokédex. Divide its HP by one house value to get Health, "
    "and the others by another. Round to the nearest. Affect is the average of its two attacks, "
    "and Resist of its two defences.",
    reason="The text points to a guide that is missing. We chose the two numbers by letting the "
    "computer play, so that an even battle is neither a flash nor a slog.",
    evidence=Evidence.GUESS,
)
ATTACKS = Ruling(
    question="Which move goes with each suit?",
    answer="Clubs is a plain attack with no type. Hearts is an attack of the Pokémon's first "
    "type. Diamonds is the first move it learns that gives a status, of its own type if it "
    "can, or else an attack of another type. Spades is the first it learns that raises or lowers "
    "a stat, or else Growl.",
    reason="The text says what each suit is for, and lists no moves.",
    evidence=Evidence.GUESS,
)
NATURE_CARDS = Ruling(
    question="Which card is which nature?",
    answer="Ace to Queen count 1 to 12, in the video games' order. Draw again for a King or a "
    "Joker. Quirky is left out.",
    reason="The text numbers 24 natures, from a list of 25. Quirky is last, and changes no stat.",
    evidence=Evidence.GUESS,
)
LEVEL_UP = Ruling(
    question="What does a badge give?",
    answer="Each Pokémon draws cards, and each card adds 1 to the stat that it names. The stat "
    "that its nature raises gets 2 instead, and the one that it lowers gets nothing. A trainer's "
    "new points can go on any skill.",
    reason="The text asks for nature and chance, and gives no amounts. Our points fill every "
    "skill to its cap at the eighth badge.",
    evidence=Evidence.GUESS,
)
READINESS = Ruling(
    question="When is a Pokémon ready to evolve?",
    answer="Turn its level from the video games into badges, and count a stone or friendship as "
    "level 25. A nature that raises Speed is one badge sooner, and one that lowers it is "
    "one later.",
    reason="The text's rough guide is missing. Those levels already make Bugs quick and Dragons "
    "slow.",
    evidence=Evidence.GUESS,
)

DECKS = Ruling(
    question="How big is a deck, and when is it shuffled?",
    answer="54 cards, with two Jokers. Shuffle the discards back when it runs out, and when a "
    "scene ends.",
    reason="The text speaks of Jokers, and hints that the other cards come back.",
    evidence=Evidence.GUESS,
)
BLIND_PICK = Ruling(
    question="Can you see the GM's cards?",
    answer="No. You pick one face down.",
    reason="If you could see them, you would always take the lowest.",
    evidence=Evidence.LIKELY,
)
GM_REFILL = Ruling(
    question="What if the GM runs out of cards?",
    answer="The GM draws a new hand.",
    reason="The GM has half as many cards as the players, and running out does not end a scene.",
    evidence=Evidence.LIKELY,
)
DIFFICULTIES = Ruling(
    question="How hard is a check?",
    answer="From 0 for easy to 3 for hard. The way to the next town starts far higher, and drops "
    "by 1 for each place found and each Pokémon caught.",
    reason="The text gives no difficulties. Much above 3, most cards cannot win. The town starts "
    "almost out of reach, or a party would walk straight past the wood.",
    evidence=Evidence.GUESS,
)
AFFECTION = Ruling(
    question="How much affection does a Pokémon have?",
    answer="It starts in the middle of a short scale. The City brings it back up to there.",
    reason="The text gives no start and no top.",
    evidence=Evidence.GUESS,
)
WHO_SULKS = Ruling(
    question="Who gets bored? Can a Pokémon at 0 affection come out tomorrow?",
    answer="Your leading Pokémon gets bored. Only a drop to 0 ends your scene, so you can go out "
    "again with one that is already there.",
    reason="The text says “all” when it means all of them.",
    evidence=Evidence.LIKELY,
)
HANDS_APART = Ruling(
    question="Which hand do you battle with while exploring?",
    answer="A new one. Set your exploring hand aside until the battle is over.",
    reason="Each scene begins with a new hand, and a battle is a scene.",
    evidence=Evidence.LIKELY,
)
ROADBLOCKS = Ruling(
    question="What is a roadblock?",
    answer="Flip again. Heads is a rival trainer, and tails is a hazard that tests one Travel "
    "skill. Winning unlocks the place. A plain discovery has no challenge, so it is unlocked at "
    "once.",
    reason="The text leaves this to the GM, and the book needs a way to choose.",
    evidence=Evidence.GUESS,
)
RANDOM_PICKS = Ruling(
    question="How does the GM pick a wild Pokémon, or a hazard, at random?",
    answer="With coins. Heads keeps the first half of the list, and tails the second, until one "
    "is left. First pad the list with blanks to 2, 4, 8, 16 or 32, and start again on a blank.",
    reason="The text says only “randomly”, and this game has no dice.",
    evidence=Evidence.GUESS,
)
BREEDER_HEALS = Ruling(
    question="Can a Breeder heal between scenes, when nobody else can?",
    answer="Yes. That is the point of the ability.",
    reason="The special rule beats the general one.",
    evidence=Evidence.FIRM,
)
REVIVING = Ruling(
    question="Can a fainted Pokémon be healed in the wild?",
    answer="Yes, by Care or by a Breeder. A trainer whose whole team has fainted stays in camp "
    "until the City.",
    reason="The text does not say.",
    evidence=Evidence.GUESS,
)
THROWING = Ruling(
    question="How does a trainer attack a wild Pokémon?",
    answer="Play a number card as your move. Add only your own Attack, against its Defence. The "
    "damage is the gap ×5, with no types and no milling. If your Pokémon knocks it out instead, "
    "you catch nothing.",
    reason="The text's sum needs a Pokémon's skill, and here there is no Pokémon.",
    evidence=Evidence.GUESS,
)

RELEVANT_SKILL = Ruling(
    question="Which skills does each suit use?",
    answer="Clubs uses Attack against Defence. Typed attacks use Special Attack against Special "
    "Defence, unless a Diamonds move is physical. Trainers add Attack and Defend to those. Moves "
    "that do no damage use Affect against Resist, for trainer and Pokémon alike.",
    reason="The text says only “relevant”, and calls Clubs normal and Hearts special.",
    evidence=Evidence.LIKELY,
)
NO_DEFENCE_CARD = Ruling(
    question="What is your defence without a card?",
    answer="Just the two skills. A card of any suit may defend.",
    reason="The card is optional, and the skills are separate parts of the sum.",
    evidence=Evidence.LIKELY,
)
MULTIPLIER = Ruling(
    question="Is the gap multiplied by the Damage Value, or by the table's number?",
    answer="By the table's number: 5, 10 or 15.",
    reason="The Damage Value is usually 0, which would cancel every hit.",
    evidence=Evidence.FIRM,
)
FIFTHS = Ruling(
    question="How is a skill divided by 5?",
    answer="Round each one down.",
    reason="The table has only whole numbers.",
    evidence=Evidence.GUESS,
)
MILLING = Ruling(
    question="Who mills first, and with what?",
    answer="The attacker, once the attack has hit. Any card of the suit counts, even a face card.",
    reason="The text asks only for the suit.",
    evidence=Evidence.GUESS,
)
TYPE_CHART = Ruling(
    question="What do weakness and resistance do?",
    answer="What they do in the video games. Round the damage down. A move that a Pokémon is "
    "immune to gives it no status either.",
    reason="The author's own chart is missing.",
    evidence=Evidence.GUESS,
)
WILD_CARDS = Ruling(
    question="How does a wild Pokémon fight?",
    answer="It adds no trainer's skill. It plays every card as a trainer would, with berries for "
    "items and instinct for commands.",
    reason="Otherwise a third of its cards would do nothing.",
    evidence=Evidence.GUESS,
)
ACES = Ruling(
    question="What can an Ace be?",
    answer="Any item or any command, but not a Joker.",
    reason="The text offers it the list that follows, and Jokers stand apart from that list.",
    evidence=Evidence.LIKELY,
)
ITEM_TIMING = Ruling(
    question="Does an item use your turn?",
    answer="No. Use as many as you like before you lay your card down. A command does use your "
    "turn. If two commands meet, the faster Pokémon's comes first.",
    reason="The text plays items as the round begins, and commands as moves.",
    evidence=Evidence.LIKELY,
)
EFFECTS = Ruling(
    question="What do items, commands and Spades moves do?",
    answer="What the book's tables say. A raised or lowered stat moves by two steps at most. It "
    "goes back when the Pokémon leaves the battle, and so do Hurry and Encourage.",
    reason="The text gives their names and no numbers.",
    evidence=Evidence.GUESS,
)
FREE_HIT = Ruling(
    question="What is a free hit?",
    answer="The new Pokémon defends with its skills alone, and no card.",
    reason="Damage needs a gap between two totals, so there has to be a defence.",
    evidence=Evidence.GUESS,
)
POSES = Ruling(
    question="What does a pose do?",
    answer="It is a very high attack card, of whichever of the Pokémon's types hits harder, and "
    "with its better attack. Hit or miss, that type adds an effect. A Joker has no suit, so you "
    "cannot mill.",
    reason="Posing attacks are on the author's list of things to do.",
    evidence=Evidence.GUESS,
)
STATUSES = Ruling(
    question="What does each status do?",
    answer="Poison and a burn cost HP. Sleep, paralysis, freezing and confusion cost the move, "
    "and its card. A Pokémon has one status at a time, until the battle ends. It flips only when "
    "it is about to use a move.",
    reason="The text says that a status does damage or stops a move, and no more.",
    evidence=Evidence.GUESS,
)
KNOCKOUT_DRAWS = Ruling(
    question="Can a knockout's cards take you past a full hand?",
    answer="Yes. But sending out a Pokémon after a knockout is not a swap, so it refills nothing.",
    reason="The text lists the two draws apart.",
    evidence=Evidence.LIKELY,
)
STALEMATE = Ruling(
    question="What if nobody can win?",
    answer="After 100 rounds without a knockout, the battle is a stalemate. A trip is called off "
    "after 30 days.",
    reason="The text has no rule for running away.",
    evidence=Evidence.GUESS,
)
CUT_SHORT = Ruling(
    question="What if the GM ends a battle early?",
    answer="Wounds, statuses and catches all stay. A status then lasts until the Pokémon's next "
    "battle is over, or until the City.",
    reason="The text has no rule for stopping a battle.",
    evidence=Evidence.GUESS,
)
TEAMS = Ruling(
    question="How many Pokémon can a trainer bring?",
    answer="Up to six, and their lead is sent out first. The others wait in reserve, and so does "
    "a seventh that you catch. A "
    "catch has no HP left, so it needs Care or the City. Pokémon with no trainer can still "
    "battle, but they add no trainer's skill and cannot catch or explore.",
    reason="The text sets no limit, so we use the video games' six.",
    evidence=Evidence.GUESS,
)
LONE_CHECKS = Ruling(
    question="Can you make a check outside a scene?",
    answer="Yes, if the GM agrees. With no hand, turn up the top card of the deck. When a Pokémon "
    "tackles a hazard, one of its stats takes the place of your skill.",
    reason="The text asks the GM to be flexible, and to let Pokémon help with hazards.",
    evidence=Evidence.GUESS,
)
WILD_FOES = Ruling(
    question="How do you make a wild Pokémon stronger?",
    answer="Give it badges. It draws no cards for them: each card that it would draw is +1 to the "
    "next of Health, Attack, Defence, Special Attack, Special Defence, Speed, Affect and Resist.",
    reason="The text has no levels, and only says how a trainer's Pokémon grow.",
    evidence=Evidence.GUESS,
)
ADVENTURES = Ruling(
    question="How does a prepared adventure run?",
    answer="A scene may have a test, a fight, loot and a rest, in that order. When everyone rolls, "
    "the party passes if at least half do. Harm from a failed test never knocks anyone out.",
    reason="The text gives no steps for running a scene.",
    evidence=Evidence.GUESS,
)
STORY_BATTLES = Ruling(
    question="Who takes part in a story's battle?",
    answer="Each trainer brings their first fit Pokémon, or two to a big battle. The book "
    "sets the foes' HP, attacks and defences to suit the party. One that you catch or are "
    "given grows to match your badges, and your reserves share each new badge.",
    reason="With six Pokémon a side, one battle takes most of an evening.",
    evidence=Evidence.GUESS,
)
STORY_TRIPS = Ruling(
    question="How long is a story's trip?",
    answer="Four days at most. You have been told the way, so the next town starts 6 easier, or 5 "
    "for four players or more. Running out of days, or staying in the City, counts as a loss.",
    reason="A whole trip is an evening's play, and a chapter has other things in it.",
    evidence=Evidence.GUESS,
)
STORY_LOSSES = Ruling(
    question="What does a loss cost in a story?",
    answer="Everyone is healed, but each trainer's lead sulks. It loses 1 affection, which only "
    "Care or a trip's City gives back. If you do not try again, you miss the scene's prize.",
    reason="The game has no money, and the text's only penalty is shame.",
    evidence=Evidence.GUESS,
)
STORY_EVOLVING = Ruling(
    question="When does the book let a Pokémon evolve?",
    answer="Once it is ready, but not before the third badge. A second evolution waits for the "
    "fifth.",
    reason="The text asks the GM to pick the moment, and to stagger them.",
    evidence=Evidence.GUESS,
)

SWITCHES = (HP_FORMULA, CARD_VALUES, DAMAGE_ENDS, MIXED_COINS, EMPTY_HAND, EFFECT_ATTACKS)
FOR_CHARACTERS = (
    *(SYNONYMS, LEFTOVER_POINTS, UNWRITTEN, STATS, ATTACKS, NATURE_CARDS, LEVEL_UP, READINESS),
    TEAMS,
)
FOR_EXPLORING = (
    *(DECKS, BLIND_PICK, GM_REFILL, DIFFICULTIES, AFFECTION, WHO_SULKS, HANDS_APART),
    *(ROADBLOCKS, RANDOM_PICKS, BREEDER_HEALS, REVIVING, THROWING, LONE_CHECKS, ADVENTURES),
)
FOR_BATTLES = (
    *(RELEVANT_SKILL, NO_DEFENCE_CARD, MULTIPLIER, FIFTHS, MILLING, TYPE_CHART, WILD_CARDS, ACES),
    *(ITEM_TIMING, EFFECTS, FREE_HIT, POSES, STATUSES, KNOCKOUT_DRAWS, STALEMATE, CUT_SHORT),
    WILD_FOES,
)
FOR_STORIES = (STORY_BATTLES, STORY_TRIPS, STORY_LOSSES, STORY_EVOLVING)

DIFFICULTY = Limits(0, 30)
_DIVISOR, _HP, _BONUS = Limits(1, 50), Limits(0, 500), Limits(0, 30)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The switches and house values of Po kay mans. Each default is the book's."""

    hp_formula: str = HP_FORMULA.switch()
    card_values: str = CARD_VALUES.switch()
    damage_ends: str = DAMAGE_ENDS.switch()
    mixed_coins: str = MIXED_COINS.switch()
    empty_hand: str = EMPTY_HAND.switch()
    effect_attacks: str = EFFECT_ATTACKS.switch()

    health_divisor: int = HouseValue("Base HP for each point of Health", 4, _DIVISOR).field()
    stat_divisor: int = HouseValue("Base stat for each other point", 20, _DIVISOR).field()
    potion: int = HouseValue("HP that a Potion heals", 15, _HP).field()
    boost: int = HouseValue("A buff, or a Spades move's step", 2, _BONUS).field()
    dodge: int = HouseValue("Dodge adds to defence", 6, _BONUS).field()
    encourage: int = HouseValue("Encourage adds to an attack", 4, _BONUS).field()
    hurry: int = HouseValue("Hurry adds to Speed", 5, _BONUS).field()
    pose: int = HouseValue("A pose's card value", 12, _BONUS).field()
    status_damage: int = HouseValue("HP lost to poison or a burn", 15, _HP).field()
    affection: int = HouseValue("Affection at the start", 3, Limits(1, 20)).field()
    most_affection: int = HouseValue("Affection at most", 5, Limits(1, 20)).field()
    difficulty: int = HouseValue("Difficulty of a plain check", 1, DIFFICULTY).field()
    hazard: int = HouseValue("Difficulty of a hazard", 3, DIFFICULTY).field()
    next_town: int = HouseValue("First difficulty of the next town", 14, DIFFICULTY).field()
    level_cards: int = HouseValue("Cards that a Pokémon draws for a badge", 3, Limits(1, 8)).field()
    level_points: int = HouseValue("A trainer's points for two badges", 2, _BONUS).field()
    badge_levels: int = HouseValue("Video-game levels to a badge", 7, _DIVISOR).field()


BOOK = Rulings()
