"""What the coach says of PokeTopia's tricks."""

from rules_lib.engine.fights.coach.coaching import BY_FIGURES, BY_TYPE, Coaching, Reason

COACHING = Coaching(
    tricks=(
        Reason("sleep", "a sleeping foe loses its turns until it wakes", "cause sleep"),
        Reason("poison", "poison goes on hurting, turn after turn", "cause poison"),
        Reason("burn", "a burn hurts until the foe spends a turn putting it out", "cause burn"),
        Reason("confuse", "a confused foe can hurt itself when it attacks", "cause confusion"),
        Reason("catch", "a catch takes a foe out of the battle in one throw", r"throw \w+"),
        Reason("spoils", "a ball cannot miss a Pokémon that has fainted", r"throw \w+ .+"),
        Reason("cure", "a status goes on doing harm until it is cured", "recover|antidote.+"),
        Reason("heal", "the extra HP keeps someone in the battle for longer", "potion.+"),
        Reason("counter", "hitting back now is worth {who}'s next turn", "counter"),
        Reason("lower", "the foe then rolls a smaller die for the rest of the battle", "lower .+"),
        Reason("grapple", "a foe who is held fights worse", "grapple"),
        Reason("all out", "the stronger attack is worth going without a defence", "stance total.*"),
        Reason("split", "several weaker tries do more here than one strong one", r"split \d+"),
        Reason("prep", "{who}'s next attack then gets a bigger die", "prep"),
        Reason("defend", "a counter would use up {who}'s next turn", "Just defend"),
        Reason("guard", "it makes {who} harder to hit until the next turn", "Total defense"),
    ),
    traps=(
        Reason(
            "early ball",
            "a ball that misses wastes a turn, so wear the foe down first",
            r"throw \w+",
        ),
        Reason("open", "a total attack leaves {who} with no defence", "stance total.*"),
        Reason("thin split", "a split makes each die too small against this foe", r"split \d+"),
        Reason(
            "slow",
            "{it} takes a whole turn, and does no damage",
            "prep|defend|grapple|lower .+|potion.+",
        ),
        Reason("slow status", "a status takes time to work, and damage counts at once", "cause .+"),
    ),
    drills={
        "Best type": BY_TYPE,
        "Physical or special?": BY_FIGURES,
        "When to split": ("split", "thin split"),
        "Stances": ("all out", "open", "prep", "guard"),
        "When to throw": ("catch", "early ball"),
        "Healing": ("heal",),
    },
    effort=5,
    effort_each=8,
)
