"""The Sandwich Duel."""

from collections.abc import Collection

from rules_lib.opkrpg import Attack, AttributeTest, Facedown, Fighter, SkillTest

from ..lesson import End, Lesson, fork, trial

_TEST = (
    "Roll a number from 1 to 100. Add your attribute, which says how good you are at this. If "
    "your total reaches the number called the difficulty, you do it.",
    "tests",
)
_SKILLED = ("A skill is something that you have practised. If one fits, add it too.", "skills")
_UNSKILLED = ("Some jobs take practice. With no skill for one, halve your total.", "skills")
_HIT = (
    "First you wind up, which is an Easy test. Then you roll to hit, and the foe rolls to dodge. "
    "You hit if your total is the same or higher.",
    "round",
)
_FACEDOWN = (
    "A duel opens with a staring contest, called the Facedown. Each Pokémon rolls three dice, and "
    "adds its Combat Score, Willpower and level. The higher total wins. If you win by 6, you add 6 "
    "to your rolls as the fight begins.",
    "facedown",
)
_AIPOM = Fighter(name="Aipom", combat_score=28, agility=38, reflexes=33, willpower=24, level=12)
_DUMMY = Fighter(name="The sack", combat_score=10, agility=20)


def _boss(willpower: int) -> Fighter:
    return Fighter(name="Snubbull", combat_score=31, willpower=willpower, level=10)


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    skills = (("Climbing", 5),)
    return [Fighter(name=name, perception=40, empathy=20, skills=skills), _AIPOM]


LESSON = Lesson(
    "The Sandwich Duel",
    {
        "start": fork(
            "A boy called Vex has run off with your lunch, and says that you must duel for it. "
            "First you have to find him. You and your Aipom look around the market.",
            look="Look for crumbs. Your Perception is 40.",
            ask="Ask the fish seller. Your Empathy is 20.",
        ),
        "look": trial(
            "You get down on your knees. The difficulty is 60.",
            _TEST,
            AttributeTest(attribute=40, difficulty=60),
            win=("A trail of cress leads to the old warehouse.", "wall"),
            lose=(
                "You follow the wrong crumbs, until you hear Vex laughing behind a wall.",
                "wall",
            ),
        ),
        "ask": trial(
            "She is very busy. The difficulty is 70.",
            _TEST,
            AttributeTest(attribute=20, difficulty=70),
            win=(
                "She points to the warehouse, and tells you his secret: he hates losing face.",
                "wall",
            ),
            lose=(
                "She sells you a fish. Then you spot Vex's hat, going into the warehouse.",
                "wall",
            ),
        ),
        "wall": fork(
            "The warehouse gate is locked. If you can get in quietly, you will rattle him.",
            climb="Climb the wall. You have the Climbing skill.",
            pick="Pick the lock. You have never tried, but think how cool it would look.",
        ),
        "climb": trial(
            "You have Agility 30 and Climbing 5. The difficulty is 80.",
            _SKILLED,
            SkillTest(attribute=30, skill=5, difficulty=80),
            win=("You drop in without a sound. Vex jumps!", "warm_up"),
            lose=("You fall into a bin. Vex opens the gate himself, smirking.", "level"),
        ),
        "pick": trial(
            "You have Intelligence 30, and no skill with locks. The difficulty is 45.",
            _UNSKILLED,
            SkillTest(attribute=30, skill=None, difficulty=45),
            win=("Click! You stroll in. Vex's mouth falls open.", "shaken"),
            lose=("Your hairpin snaps. Vex opens the gate himself, smirking.", "level"),
        ),
        "warm_up": trial(
            "A sack of flour swings from a beam. Aipom shows off with a Normal attack on it.",
            _HIT,
            Attack(_AIPOM, _DUMMY),
            win=("Boof! Vex and his Snubbull turn white, and not just from the flour.", "shaken"),
            lose=("Aipom whirls past it, and pretends that was the plan.", "level"),
        ),
        **{
            scene: trial(
                f"Aipom and Snubbull step forward, and lock eyes. {mood}",
                _FACEDOWN,
                Facedown(_AIPOM, _boss(willpower)),
                win=("Snubbull blinks first. It hides behind Vex's legs.", "lunch"),
                lose=("Snubbull does not blink. But its tummy rumbles, very loudly.", "share"),
            )
            for scene, (willpower, mood) in {
                "shaken": (18, "Snubbull is rattled, so Aipom starts 5 ahead."),
                "level": (23, "They are evenly matched."),
            }.items()
        },
        "lunch": End("Vex hands back your lunch without a fight. It has never tasted so good."),
        "share": End("You agree to split the sandwich now, and have the real duel tomorrow."),
    },
    party=("You", "Aipom"),
    others=("Vex", "Snubbull"),
    sheets=_sheets,
)
