"""What the coach says of the cards in a Po kay mans battle."""

from rules_lib.engine.fights.coach.coaching import BY_FIGURES, BY_TYPE, Coaching, Reason

COACHING = Coaching(
    tricks=(
        Reason(
            "item",
            "an item is free, so {who} still plays a card this round",
            "(potion|cure|buff) .+",
        ),
        Reason("catch", "this card may be high enough to make the catch", "throw .+"),
        Reason("defend", "the HP that it saves is worth more than the card", "defend .+"),
        Reason("mill", "milling changes what the damage is multiplied by", "mill .+"),
        Reason("encourage", "it makes {who}'s next attack stronger", "encourage .+"),
        Reason("dodge", "it makes {who} harder to hit for the whole round", "dodge .+"),
        Reason("hurry", "striking first can stop a foe before it moves", "hurry .+"),
        Reason("tag", "the Pokémon that comes in is better placed against this foe", "tag .+"),
        Reason("dazzle", "this hand has little to attack with, and a new one may", "dazzle"),
        Reason("refill", "more cards mean more ways to attack and to block", "refill"),
        Reason("send", "{it} has the best mix of HP and type for this foe", "send .+"),
        Reason("keep", "a card that is kept can attack later", "take|done"),
    ),
    traps=(
        Reason("discard", "a discard gives up {who}'s attack for the round", "discard .+"),
        Reason("early ball", "a throw catches only a foe that is nearly beaten", "throw .+"),
        Reason("free hit", "a Pokémon that is tagged in cannot defend itself", "tag .+"),
        Reason(
            "command", "a command takes the place of {who}'s attack", "(dodge|encourage|hurry) .+"
        ),
    ),
    drills={
        "Best type": BY_TYPE,
        "Damage": BY_FIGURES,
        "Defending": ("defend", "keep"),
        "When to mill": ("mill",),
        "When to throw": ("catch", "early ball"),
        "Face cards": ("item", "encourage", "dodge", "hurry", "tag", "command", "free hit"),
    },
    effort=25,
)
