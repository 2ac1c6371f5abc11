"""Where PokeTopia's text is silent or unclear, and what this book does about it."""

from dataclasses import dataclass

from ..dice.rulings import Evidence, Ruling, Switches

TIES = Ruling(
    question="Who wins a tie?",
    answer="The defender. A ball has to beat the Pokémon's total, not just match it.",
    reason="The text never says how two rolls are compared.",
    evidence=Evidence.GUESS,
    readings={"defender": "The defender", "attacker": "The attacker", "reroll": "Both roll again"},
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
)
MASTER_BALL = Ruling(
    question="Does a Master Ball catch a Pokémon with more than 6 HP?",
    answer="Yes. It catches anything.",
    reason="The text says that it always works, and also that such a Pokémon can never be "
    "caught. We let the special ball win.",
    evidence=Evidence.GUESS,
    readings={"always": "Yes, it catches anything", "limited": "No, the HP limit holds"},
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
    answer="All of them. A critical's extra d6 is read as it falls.",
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
    question="How long does a throw take, and what do balls cost?",
    answer="A throw is one action. The GM sets the prices.",
    reason="The text gives neither.",
    evidence=Evidence.GUESS,
)

WITHOUT_SWITCH = (
    BOTH_FUMBLE,
    CRITICAL_ONCE,
    HIGH_RANKS,
    PARALYSIS_SCOPE,
    CURRENT_HP,
    HELPLESS,
    THROWING,
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """PokeTopia's switches. Each default is the book's reading."""

    ties: str = TIES.switch()
    capture_dice: str = CAPTURE_DICE.switch()
    capture_fumble: str = CAPTURE_FUMBLE.switch()
    master_ball: str = MASTER_BALL.switch()


BOOK = Rulings()
