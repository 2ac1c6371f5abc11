"""The Night Market, a short adventure of our own."""

from functools import cache

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Trial, Way

from ..ready_made import READY_MADE
from ..rulings import BOOK
from .foes import foe


@cache
def adventure() -> Adventure:
    scenes = [
        Scene(
            id="market",
            title="Stop, Thief!",
            text="The night market smells of dumplings. Then every lantern goes out at once. When "
            "they are lit again, Granny Pell's Pokémon egg has gone from its basket.",
            trial=Trial(
                skill="Perception",
                difficulty=BOOK.average,
                passed="A shadow is hopping over the roofs, towards the docks.",
                failed="You hear a bin go over, down the alley.",
            ),
            ways=[Way("Over the roofs", "roofs", "pass"), Way("Down the alley", "alley")],
        ),
        Scene(
            id="roofs",
            title="The Roofs",
            text="The tiles are wet, and there is a wide gap ahead. You will have to jump.",
            trial=Trial(
                skill="Agility",
                difficulty=BOOK.average,
                everyone=True,
                passed="You land running, and see the thief duck into a boathouse.",
                failed="You crash through an awning, and into the alley.",
                harm="2d6",
            ),
            ways=[Way("To the boathouse", "boathouse", "pass"), Way("Get up", "alley", "fail")],
        ),
        Scene(
            id="alley",
            title="The Alley",
            place="town",
            text="Three Rattata are sharing a stolen dumpling. They think that you want it.",
            notes="They are only hungry. A player who offers them food passes without a roll.",
            trial=Trial(
                skill="Empathy",
                difficulty=BOOK.hard,
                passed="You keep still, and speak softly. They show you the way to a boathouse.",
                failed="They bare their teeth.",
                avoids=True,
            ),
            foes=[foe("Rattata", level=3)] * 3,
            loot=Loot(things=["Potion"]),
        ),
        Scene(
            id="boathouse",
            title="The Boathouse",
            place="water",
            text="A huge man called Moss is loading a boat, while a Sneasel keeps watch. The egg "
            "is tucked inside his coat. “Go home,” he says.",
            notes="Someone has paid him, and he does not like the job. If he wins, he leaves the "
            "party tied up, with the egg beside them and a note that says “Sorry”.",
            trial=Trial(
                skill="Willpower",
                difficulty=BOOK.near_impossible,
                passed="You do not blink. He sighs, and hands over the egg.",
                failed="He cracks his knuckles.",
                avoids=True,
            ),
            foes=[READY_MADE["Moss"], foe("Sneasel", level=8)],
        ),
        Scene(
            id="home",
            title="Crack",
            text="Granny Pell wraps the egg in her shawl, and feeds you until you cannot move. "
            "Then the egg gives a wobble, and a small, loud crack.",
            notes="Next time: what hatches, and who wanted it so badly?",
            loot=Loot(rewards={"levels": 1, "money": 300}),
            rest=True,
            ways=[Way("The end", THE_END)],
        ),
    ]
    notes = "For two trainers, each with a Pokémon of about level 10."
    return Adventure(id="market", title="The Night Market", notes=notes, scenes=scenes)
