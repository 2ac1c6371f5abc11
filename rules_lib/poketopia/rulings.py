"""Where PokeTopia's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass

from rules_lib.engine.fights.interning import Interned
from rules_lib.engine.rules.rulings import Evidence, HouseValue, Ruling, Switches
from rules_lib.engine.text.checks import Limits

_PRICE = Limits(1, 100_000)

TIES = Ruling(
    question="Who wins a tie?",
    answer="The defender. An attack or a ball has to beat the other total, not just match it.",
    reason="The text never says how two rolls are compared.",
    evidence=Evidence.GUESS,
    readings={"defender": "The defender", "attacker": "The attacker", "reroll": "Both roll again"},
    words={
        "rule": (
            "A tie goes to the defender.",
            "A tie goes to the attacker.",
            "On a tie, both roll again.",
        ),
        "attack": ("A tie misses.", "A tie hits.", "On a tie, both roll again."),
        "catch": (
            "On a tie, it breaks free.",
            "On a tie, you catch it.",
            "On a tie, you both roll again.",
        ),
        "beat": ("beat", "match or beat", "beat"),
    },
)
CAPTURE_DICE = Ruling(
    question="What does a wild Pokémon roll for “HP + Defense”?",
    answer="Two dice: one for its HP and one for its Defense.",
    reason="The text later speaks of an HP roll, and of a Defense roll. The HP die is also why "
    "more than 6 HP cannot be caught: there is no seventh die.",
    evidence=Evidence.FIRM,
    readings={
        "both": "An HP die and a Defense die",
        "defense": "A Defense die, plus its HP as a number",
        "none": "Nothing: add the two ranks",
    },
    words={
        "rule": (
            "That is two dice, one for each rank, so 2 HP is a d6.",
            "Only its Defense is a die. Add its HP as a plain number.",
            "It rolls no dice for this. Just add the two ranks.",
        ),
        "total": (
            "its HP die plus its better defence die",
            "its better defence die plus its HP",
            "its HP plus its better defence rank",
        ),
        "rolls": (
            "rolls two to break free",
            "rolls one to break free, and adds its HP",
            "rolls nothing, and adds two of its ranks",
        ),
        "less_hp": ("a smaller HP die", "a lower total", "a lower total"),
        "fumble": (
            "{capture_fumble.rule}",
            "A 1 on the Pokémon's die ruins its whole roll.",
            "The Pokémon has no die, so it never rolls a 1.",
        ),
        "luck": (
            "One die seldom beats two, so most catches come from your criticals and from the "
            "Pokémon's natural 1s.",
            "Your criticals and the Pokémon's natural 1s always give you a chance.",
            "The Pokémon's total never changes, so it all hangs on your die.",
        ),
    },
)
CAPTURE_FUMBLE = Ruling(
    question="Which natural 1 ruins a wild Pokémon's struggle?",
    answer="A natural 1 on either of its dice. Each die can also score a critical, and "
    "paralysis affects both.",
    reason="The text applies natural 1s and criticals to every die and every roll.",
    evidence=Evidence.LIKELY,
    readings={
        "either": "One on either die",
        "defense": "Only on the Defense die",
        "both": "Only on both dice at once",
    },
    words={
        "rule": (
            "A 1 on either of the Pokémon's dice ruins its whole roll.",
            "A 1 on the Pokémon's Defense die ruins its whole roll, but a 1 on its HP die "
            "does not.",
            "The Pokémon's roll is ruined only if both of its dice show 1.",
        ),
    },
)
MASTER_BALL = Ruling(
    question="Does a Master Ball catch a Pokémon with more than 6 HP?",
    answer="Yes. It catches anything.",
    reason="The text says that it always works, and also that such a Pokémon can never be "
    "caught. We let the special ball win.",
    evidence=Evidence.GUESS,
    readings={"always": "Yes, it catches anything", "limited": "No, the HP limit holds"},
    words={
        "rule": ("Only a Master Ball ignores this.", "Not even a Master Ball ignores this."),
        "works": ("simply works", "simply works, on a Pokémon with 6 HP or less"),
    },
)
BOTH_FUMBLE = Ruling(
    question="What if both sides roll a natural 1?",
    answer="The attack or the throw misses.",
    reason="Both rolls fail, but the attacker's fails first.",
    evidence=Evidence.LIKELY,
)
CRITICAL_ONCE = Ruling(
    question="Can a critical's extra d6 be a critical too?",
    answer="No. Add it once. A 1 on it does no harm, and the total must still win.",
    reason="The text treats a top face and then a 6 as the best roll that there is.",
    evidence=Evidence.LIKELY,
)
HIGH_RANKS = Ruling(
    question="Which die does a rank above 6 roll?",
    answer="A d20, like rank 6.",
    reason="The text gives such ranks a price but no die.",
    evidence=Evidence.GUESS,
)
PARALYSIS_SCOPE = Ruling(
    question="Which rolls does paralysis spoil?",
    answer="All of them, until the GM cures it. A critical's extra d6 is read as it falls.",
    reason="The text sets no limit on which of your dice it affects.",
    evidence=Evidence.LIKELY,
)
CURRENT_HP = Ruling(
    question="Is the HP die for full HP, or for the HP that is left?",
    answer="The HP that is left.",
    reason="The text lets you catch a Pokémon once its HP has come down to 6.",
    evidence=Evidence.FIRM,
)
HELPLESS = Ruling(
    question="What if the Pokémon has fainted, has no defences, or is asleep?",
    answer="At 0 HP, or with both defences at rank 0, it is caught without a roll, though the "
    "HP limit comes first. A sleeping Pokémon still rolls, with the usual penalty for a status.",
    reason="The text leaves a fainted Pokémon at your mercy, and lets anything beat a rank of 0. "
    "It gives every status the same penalty.",
    evidence=Evidence.LIKELY,
)
THROWING = Ruling(
    question="How long does a throw take, and what about healing?",
    answer="A throw is one action, and so is an antidote. If no trainer is in the battle, a "
    "Pokémon gives up its action while its trainer does it. A rest brings all HP back, and "
    "the GM says when you may take one.",
    reason="The text gives none of these.",
    evidence=Evidence.GUESS,
)
LEADS = Ruling(
    question="Who goes along, once the party has grown?",
    answer="Each player has one lead Pokémon, who goes into fights beside their trainer. The rest "
    "wait in reserve, and one of them stands in for a lead who cannot fight. A catch goes to "
    "whoever caught it. Change your lead whenever you like, between fights.",
    reason="The text does not say how many Pokémon a trainer sends out. With no limit, every catch "
    "would make fights longer and easier.",
    evidence=Evidence.GUESS,
)
SHOP = Ruling(
    question="What can money buy, and how do you earn it?",
    answer="A Potion or an antidote costs {potion_price coin}, and a Poké Ball {ball_price}. "
    "A Heal Ball costs twice as much as that, a Great Ball 3 times, a Dusk Ball 4 and an "
    "Ultra Ball 6. Win a battle on a walk, and you find {walk_prize coin} for each player.",
    reason="The text has six kinds of ball, and no money or shop.",
    evidence=Evidence.GUESS,
)
POTIONS = Ruling(
    question="What does a Potion do?",
    answer="It heals {potion} HP. In a battle it takes an action, as an antidote does, and only "
    "helps someone who is still standing. Between battles it also wakes one who has fainted.",
    reason="The text has no way to get HP back, except for a Heal Ball's catch.",
    evidence=Evidence.GUESS,
)
FAINTED_TRAINER = Ruling(
    question="Who throws a ball if the trainer has fainted?",
    answer="Nobody. While every trainer on a side is out, its bag cannot be used, even after the "
    "battle is won.",
    reason="The text lets trainers be knocked out, and says nothing of Pokémon using a bag.",
    evidence=Evidence.GUESS,
)
QUARTER = Ruling(
    question="What does a double resistance (¼×) add to the defence?",
    answer="It adds 2.",
    reason="The text has no row for it. Going from 2× to 4× doubles the modifier, so we do the "
    "same. Its 1.5× row fits no matchup, and is there for a GM to use by hand.",
    evidence=Evidence.LIKELY,
    readings={"two": "+2", "one": "+1", "four": "+4"},
    words={
        "adds": ("2", "1", "4"),
    },
)
SPLIT_COST = Ruling(
    question="How many ranks do splitting and countering cost?",
    answer="Two attacks cost 2 ranks, three cost 3, and so on. A counter costs only 1.",
    reason="The text calls a counter a kind of split, which would make it cost 2. But each has "
    "its own example, so we keep both.",
    evidence=Evidence.FIRM,
    readings={
        "written": "Two attacks cost 2, a counter 1",
        "dear": "Two attacks cost 2, a counter 2",
        "cheap": "Two attacks cost 1, a counter 1",
    },
    words={
        "split": (
            "a rank for every attack",
            "a rank for every attack",
            "a rank for every attack after the first",
        ),
        "example": (
            "Three attacks turn rank 5 into rank 2.",
            "Three attacks turn rank 5 into rank 2.",
            "Three attacks turn rank 5 into rank 3.",
        ),
        "die": ("d6", "d6", "d8"),
        "counter": ("1 rank", "2 ranks", "1 rank"),
        "counter_dice": (
            "a d10 and hits back with a d8",
            "a d8 and hits back with a d6",
            "a d10 and hits back with a d8",
        ),
        "rule": (
            "Two attacks in a turn cost 2 ranks, and a counter costs 1.",
            "Two attacks in a turn cost 2 ranks, and so does a counter.",
            "Two attacks in a turn cost 1 rank, and so does a counter.",
        ),
    },
)
HIGH_BASE_STATS = Ruling(
    question="What rank is a base stat above 200?",
    answer="Rank 6.",
    reason="The text's chart stops at 200.",
    evidence=Evidence.GUESS,
)
LOW_RANKS = Ruling(
    question="What happens at rank 0 or below?",
    answer="A rank stops at 0, and has no die. It loses to any other rank without a roll, and "
    "0 against 0 does nothing. A bonus can lift it to 1. You cannot split below rank 1.",
    reason="The text says that a 0 cannot be rolled.",
    evidence=Evidence.LIKELY,
)
MOVE_LIST = Ruling(
    question="Which moves are on a Pokémon's natural list?",
    answer="All that it learns by level in its newest video game, whatever the level, and all "
    "that it learnt before evolving. A move brings only its type, whether it is physical or "
    "special, and any status that it causes.",
    reason="The text points to a move list, but the game has no levels and gives moves no power.",
    evidence=Evidence.GUESS,
)
TRAINER_POINTS = Ruling(
    question="What does a trainer's point buy?",
    answer="One rank. Stats start at 0 and stop at 6, and HP must be at least 1.",
    reason="The text starts Special Attack at 0, and prices a step up from 0.",
    evidence=Evidence.LIKELY,
)
TRAINER_ATTACKS = Ruling(
    question="What type is a person's attack?",
    answer="Any of their own types. Only a Psychic or Ghost attack can be special.",
    reason="The text gives people types, but no moves.",
    evidence=Evidence.GUESS,
)
SOCIAL_DICE = Ruling(
    question="Is a social stat one d6, or two halved?",
    answer="Two d6, halved and rounded down.",
    reason="The text mentions one die in passing, and then spells out the two.",
    evidence=Evidence.FIRM,
)
SOCIAL_ROLLS = Ruling(
    question="How do you use a social stat?",
    answer="It is a rank from 1 to 6. Roll its die against someone else's, or against a number "
    "that the GM picks. Athletics does nothing in a battle.",
    reason="The text gives no steps, but says that any stat is rolled with its die.",
    evidence=Evidence.LIKELY,
)
SPLIT_DICE = Ruling(
    question="Are a split attack's dice added together?",
    answer="No. Each die is its own attack, and all of them face the one defence roll.",
    reason="The text calls them several attacks, and says that the foe defends once.",
    evidence=Evidence.FIRM,
)
COUNTER_TURN = Ruling(
    question="Does a counter use up your turn?",
    answer="Yes, your next one. You can counter once a round, with either kind of attack, and "
    "the foe defends as usual. You cannot while asleep, prepping, or in total attack or "
    "defense.",
    reason="The text treats it as one turn split in two.",
    evidence=Evidence.LIKELY,
)
SLEEP = Ruling(
    question="Which die wakes you, and can you defend in your sleep?",
    answer="Any die, at the start of your turn. If you wake, you act at once. Asleep, you "
    "cannot defend.",
    reason="The text asks for the upper half of a die, which is the same chance on all of "
    "them. A sleeper can do nothing.",
    evidence=Evidence.LIKELY,
)
INFLICTING = Ruling(
    question="How do you give someone a status?",
    answer="Attack with a move that can cause it. A hit gives the status in place of damage. A "
    "fighter has one status at a time. Burn and poison hurt at the end of the victim's "
    "turn.",
    reason="The text says what each status does, but not how it starts.",
    evidence=Evidence.GUESS,
)
CONFUSED_SPLIT = Ruling(
    question="What if a confused fighter splits an attack?",
    answer="Each die in its lower half costs the attacker 1 HP. A critical on any of them ends "
    "the confusion afterwards.",
    reason="Each die is an attack.",
    evidence=Evidence.LIKELY,
)
UNDEFENDED = Ruling(
    question="Is a fighter who cannot defend always hit?",
    answer="Almost. The attacker still rolls, and misses on a natural 1.",
    reason="The text lets any roll fail on a natural 1. Only rank 0 is beaten without one.",
    evidence=Evidence.GUESS,
)
STANCES = Ruling(
    question="How long do the three stances last, and do they add up?",
    answer="Total attack and total defense last until your next turn, and total defense raises "
    "both defences. Bonuses from different things add up, but you cannot prep twice "
    "over.",
    reason="The text marks two footnotes here, and both are missing.",
    evidence=Evidence.GUESS,
)
LOWERED_STATS = Ruling(
    question="How long does a stat stay lowered?",
    answer="Until the battle ends. It can be lowered again and again, down to 0. The attack "
    "does no damage, ignores types, and cannot lower HP.",
    reason="The text says only that it does not last.",
    evidence=Evidence.GUESS,
)
GRAPPLING = Ruling(
    question="How does a grapple start?",
    answer="With the same roll that keeps it, as your action. Keeping it is a free roll at the "
    "start of each of your turns. It ends if the holder falls asleep, or either one is "
    "out.",
    reason="The text tells only how to keep hold.",
    evidence=Evidence.GUESS,
)
INITIATIVE_TIES = Ruling(
    question="Who goes first on a tie?",
    answer="The higher Speed rank, and after that both roll again. A natural 1 is a total of "
    "1, and rank 0 is a total of 0. Two fighters of rank 0 settle it with d4s.",
    reason="The text does not say.",
    evidence=Evidence.GUESS,
)
STALEMATE = Ruling(
    question="What if nobody can win?",
    answer="When nobody can be hurt or caught, the battle is a stalemate. So is one in which "
    "nobody loses HP for 100 rounds.",
    reason="The text has no rule for fleeing or for a last desperate attack.",
    evidence=Evidence.GUESS,
)
EARNING = Ruling(
    question="When do you earn experience?",
    answer="When the GM gives it.",
    reason="The author had not decided.",
    evidence=Evidence.FIRM,
)
BATTLE_XP = Ruling(
    question="Does dispatching a foe earn experience, and does a catch count?",
    answer="Not by itself: the GM decides. A table that wants it can switch on 1 XP for each foe "
    "dispatched, with or without catches. Everyone who took part gets it, if they won. A Pokémon "
    "that faints and is then caught counts once, as a knock-out.",
    reason="The text gives no experience for a battle. The other two readings are our own.",
    evidence=Evidence.GUESS,
    readings={
        "none": "No, the GM decides",
        "catches": "1 XP for each knock-out or catch",
        "knock-outs": "1 XP for each knock-out, and none for a catch",
    },
    words={
        "rule": (
            "Winning a battle earns none by itself, unless your table switches that on.",
            "Winning a battle earns 1 XP for each foe knocked out or caught.",
            "Winning a battle earns 1 XP for each foe knocked out, and none for a catch.",
        ),
    },
)
EVOLVING = Ruling(
    question="What does evolving do?",
    answer="The Pokémon takes the ranks, types and moves of its new species. It keeps its "
    "nature and every rank that it bought.",
    reason="The text gives a price and no effect.",
    evidence=Evidence.GUESS,
)
WILD_FOES = Ruling(
    question="How do you make a wild Pokémon stronger?",
    answer="Give it ranks, as if it had bought them. They go in turn to HP, its better attack, its "
    "weaker defence, HP again, its other defence and Speed. Only HP goes past rank 6.",
    reason="The text has no levels, and gives a species only its first ranks.",
    evidence=Evidence.GUESS,
)
ADVENTURES = Ruling(
    question="How does a prepared adventure run?",
    answer="A scene may have a test, a fight, loot and a rest, in that order. When everyone rolls, "
    "the party passes if at least half do. Harm from a failed test never knocks anyone out.",
    reason="The text gives no steps for running a scene.",
    evidence=Evidence.GUESS,
)
SHY = Ruling(
    question="Can every fainted Pokémon be caught?",
    answer="Not one that a story calls shy. It runs off as soon as it faints, so you must catch it "
    "while it is still standing.",
    reason="The text has no shy Pokémon. Without them, nobody would need a better ball.",
    evidence=Evidence.GUESS,
)
STORY_FOES = Ruling(
    question="Who do you fight in a story?",
    answer="Pokémon with enough ranks bought to suit your party. Against two or more players they "
    "buy no defences, so that the battle is quicker. A story may have them begin with a status, "
    "or give one 7 HP. A rival or leader fights too, but has Speed 0 and few ranks.",
    reason="The text does not say how to choose foes.",
    evidence=Evidence.GUESS,
)
STORY_REWARDS = Ruling(
    question="What does a story give, and what does losing cost?",
    answer="A story's XP goes to everyone in your team, even the fainted and those in reserve. A "
    "lost battle costs a quarter of your money. With no money, you drop the cheapest thing in your "
    "bag, and with nothing to drop, those who are along lose 1 unspent XP.",
    reason="The text leaves experience to the GM, and says nothing about losing.",
    evidence=Evidence.GUESS,
)

FOR_CHARACTERS = (
    HIGH_BASE_STATS,
    HIGH_RANKS,
    LOW_RANKS,
    MOVE_LIST,
    TRAINER_POINTS,
    TRAINER_ATTACKS,
    SOCIAL_DICE,
    SOCIAL_ROLLS,
    EARNING,
    EVOLVING,
)
FOR_BATTLES = (
    BOTH_FUMBLE,
    CRITICAL_ONCE,
    INITIATIVE_TIES,
    SPLIT_DICE,
    COUNTER_TURN,
    STANCES,
    UNDEFENDED,
    LOWERED_STATS,
    GRAPPLING,
    STALEMATE,
    WILD_FOES,
    ADVENTURES,
    STORY_FOES,
    STORY_REWARDS,
)
FOR_STATUSES = (INFLICTING, PARALYSIS_SCOPE, SLEEP, CONFUSED_SPLIT)
FOR_CAPTURES = (CURRENT_HP, HELPLESS, SHY, THROWING, FAINTED_TRAINER, LEADS)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches, metaclass=Interned):
    """PokeTopia's switches and house values. Each default is the book's."""

    __hash__ = object.__hash__

    ties: str = TIES.switch()
    capture_dice: str = CAPTURE_DICE.switch()
    capture_fumble: str = CAPTURE_FUMBLE.switch()
    master_ball: str = MASTER_BALL.switch()
    quarter: str = QUARTER.switch()
    split_cost: str = SPLIT_COST.switch()
    battle_xp: str = BATTLE_XP.switch()
    potion: int = HouseValue("HP that a Potion heals", 2, Limits(1, 99)).field()
    potion_price: int = HouseValue("Price of a Potion or an antidote", 100, _PRICE).field()
    ball_price: int = HouseValue("Price of a Poké Ball", 50, _PRICE).field()
    walk_prize: int = HouseValue("Coins each, for a win on a walk", 100, Limits(0, 100_000)).field()


BOOK = Rulings()
