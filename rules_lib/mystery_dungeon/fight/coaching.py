"""What the coach says of Mystery Dungeon's tricks."""

from rules_lib.engine.fights.coach.coaching import BY_FIGURES, BY_TYPE, Coaching, Reason

COACHING = Coaching(
    tricks=(
        Reason("link", "a link makes several moves in one turn", "link .+"),
        Reason("item", "the {it} can keep someone in the fight", "use .+"),
        Reason("thrown", "a thrown item does more here than {who}'s moves", "throw .+"),
        Reason("hold", "a held item works only while it is in hand", "hold .+"),
        Reason("parley", "talking may end the whole fight with one roll", "parley"),
        Reason("reroll", "this roll matters enough to spend a story point on", "reroll"),
        Reason("close", "{who} must be in Contact to use the best attacks", "close"),
        Reason("back", "a foe must close in again before it can touch {who}", "back"),
    ),
    traps=(
        Reason("free hit", "a counterattack is free, so letting it go gains nothing", "pass"),
        Reason(
            "idle",
            "the foes still attack while {who} spends a turn on that",
            "wait|back|close|hold .+|stow .+",
        ),
        Reason("early item", "an item takes a whole turn, and nobody needs this one yet", "use .+"),
        Reason("early parley", "foes are hard to talk round until they are losing", "parley"),
        Reason("dazed", "a link may cost {who} the next turn", "link .+"),
        Reason("spare point", "a story point is better saved for a bigger roll", "reroll"),
    ),
    drills={
        "Best type": BY_TYPE,
        "Physical or special?": BY_FIGURES,
        "Links": ("link", "dazed"),
        "Healing": ("item", "early item"),
    },
    effort=10,
)
