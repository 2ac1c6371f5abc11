"""The Berry Bandit."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon import Attack, SkillTest
from rules_lib.mystery_dungeon.ready_made import explorers
from rules_lib.mystery_dungeon.rules.skills import PASSES, OneTry, Tries

from ..lesson import End, Lesson, fork, trial

_TEST = (
    "Roll a D20 and add your skill. Reach the difficulty, and you succeed. A 1 always fails, and a "
    "20 always works.",
    "tests",
)
_REROLL = ("You can spend a story point to roll again, but never after a 1.", "tests")
_ATTACK = (
    "You and the foe each roll a D20 and add a stat. {ties.rule} If you hit, roll your move's "
    "damage dice. A weakness doubles the damage.",
    "attacks",
)
_TALK = ("You can always try to end a fight with words. A wounded foe may be glad to.", "fights")


@dataclass(frozen=True)
class _Climb(Rule[str]):
    """A test whose outcome also says whether the story point was spent."""

    tries: Tries

    def _play(self, dice: Dice) -> str:
        outcome, spent = dice.follow(self.tries)
        if outcome in PASSES:
            return "second try" if spent else "at_once"
        return "failure" if spent else "fumble"

    def succeeds(self, outcome: str) -> bool:
        return outcome in ("at_once", "second try")

    def _headline(self, outcome: str) -> str:
        return "Success" if self.succeeds(outcome) else "Failure"


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    points = int(not any(scene.endswith("_spent") for scene in visited))
    return [replace(explorers()["Puddle"], name=name, job="Cop", story_points=points)]


LESSON = Lesson(
    "The Berry Bandit",
    {
        "start": fork(
            "You are a Mudkip, and this is your first job as a cop. The poster says: "
            "WANTED, Numel, "
            "for pinching berries. The trail leads into Cinder Cave, and then splits in two.",
            track="Sniff for tracks. Your Tracking is +4.",
            swim="Take the short cut, up the stream. Your Swimming is +8.",
        ),
        "track": trial(
            "The floor is covered in footprints. The difficulty is 12.",
            _TEST,
            SkillTest(bonus=4, difficulty=12),
            win=("Berry juice! You follow it, and come up right behind the bandit.", "ambush"),
            lose=("You follow your own footprints in a circle, and end up at a ledge.", "ledge"),
        ),
        "swim": trial(
            "The current is fierce. The difficulty is 20.",
            _TEST,
            SkillTest(bonus=8, difficulty=20),
            win=("You pop up in the bandit's own bath. It has not noticed.", "ambush"),
            lose=("The stream spits you out, at the foot of a ledge.", "ledge"),
        ),
        "ledge": fork(
            "You can hear munching above you. You have one story point.",
            spend="Climb, and spend the point if you slip.",
            save="Climb, and save the point for the arrest.",
        ),
        "spend": trial(
            "You add +3, and the difficulty is 15. You get a second try.",
            _REROLL,
            _Climb(Tries(OneTry("The test", 3, 15), rerolls=1)),
            at_once=("You slip over the top, and still have your story point.", "ambush"),
            win=("Your story point saves you. You slip over the top, unseen.", "ambush_spent"),
            fumble=("A 1 cannot be rolled again, so you keep your point. Numel hears you.", "hard"),
            lose=("You tumble. Numel comes down to see what the noise was.", "hard_spent"),
        ),
        "save": trial(
            "You add +3, and the difficulty is 15.",
            _TEST,
            SkillTest(bonus=3, difficulty=15),
            win=("You slip over the top, unseen.", "ambush"),
            lose=("You tumble. Numel comes down to see what the noise was.", "hard"),
        ),
        **{
            f"ambush{spent}": trial(
                "You use Water Gun! You add +6, and Numel adds +4. Water hits it four "
                "times as hard.",
                _ATTACK,
                Attack(attack=6, defense=4, damage_dice=1, damage_bonus=1, effectiveness=4),
                win=("Hiss! Numel sits down in a cloud of steam.", f"easy{spent}"),
                lose=("You soak the berries instead. Numel is furious.", f"hard{spent}"),
            )
            for spent in ("", "_spent")
        },
        **{
            f"{mood}{spent}": trial(
                f"You hold up your badge. “You are under arrest!” {text} Your Diplomacy is +5."
                + when(not spent, " You still have your story point, for a second try."),
                _TALK,
                SkillTest(bonus=5, difficulty=difficulty, rerolls=int(not spent)),
                win=("Numel hangs its head. “I was hungry,” it says.", "quietly"),
                lose=("Numel bolts, trips on a berry, and knocks itself out.", "snoring"),
            )
            for mood, (difficulty, text) in {
                "easy": (12, "Numel has had enough, so the difficulty is 12."),
                "hard": (20, "Numel is not scared of you, so the difficulty is 20."),
            }.items()
            for spent in ("", "_spent")
        },
        "quietly": End("Your first arrest! You share your own lunch with it, on the way to jail."),
        "snoring": End("It still counts as an arrest. Now, how do you carry a Numel home?"),
    },
    party=("You the Mudkip",),
    others=("Numel",),
    sheets=_sheets,
)
