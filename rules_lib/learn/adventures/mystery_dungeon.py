"""The Berry Bandit."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.mystery_dungeon import Attack, SkillTest
from rules_lib.mystery_dungeon.ready_made import explorers
from rules_lib.mystery_dungeon.rules.skills import PASSES, OneTry, Tries

from ..lesson import End, Lesson, RollScene, fork, trial

_TEST = (
    "Roll a D20, the die with twenty sides, and add your skill. If your total reaches the number "
    "called the difficulty, you do it. A 1 on the die always fails, and a 20 always works.",
    "tests",
)
_REROLL = ("A story point buys a second try. But you can never reroll a 1.", "tests")
_ATTACK = (
    "You roll a D20 to hit, and the foe rolls one to dodge. You each add a number from your sheet, "
    "and the higher total wins. {ties.rule} If you hit, roll for damage. It is doubled if the foe "
    "is weak to your move's type.",
    "attacks",
)
_TALK = ("You can always try to end a fight with words. A wounded foe may be glad to.", "fights")


@dataclass(frozen=True)
class _WithAPoint(Rule[str]):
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


_YOU = explorers()["Puddle"]
_TRACKING, _SWIMMING, _DIPLOMACY = map(_YOU.skill_bonus, ("Tracking", "Swimming", "Diplomacy"))
_STRENGTH, _WATER_GUN = _YOU.scores["strength"], _YOU.stats["special_attack"]
_QUIETLY = "Numel hangs its head. “I was hungry,” it says."
_BOLTS = "Numel bolts, trips on a berry, and knocks itself out."


def _arrest(text: str, difficulty: int, *, spent: bool) -> RollScene:
    text = f"You hold up your badge. “You are under arrest!” {text}"
    text += f" Your Diplomacy is +{_DIPLOMACY}."
    results = {"win": (_QUIETLY, "quietly_spent"), "lose": (_BOLTS, "snoring_spent")}
    if spent:
        return trial(text, _TALK, SkillTest(bonus=_DIPLOMACY, difficulty=difficulty), **results)
    return trial(
        f"{text} You still have your story point, for a second try.",
        _TALK,
        _WithAPoint(Tries(OneTry("The test", _DIPLOMACY, difficulty), rerolls=1)),
        at_once=(_QUIETLY, "quietly"),
        fumble=(_BOLTS, "snoring"),
        **results,
    )


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    points = int(not any(scene.endswith("_spent") for scene in visited))
    return [replace(_YOU, name=name, job="Cop", story_points=points)]


LESSON = Lesson(
    "The Berry Bandit",
    {
        "start": fork(
            "You are a Mudkip, and this is your first job as a cop. The poster says: "
            "WANTED, Numel, "
            "for pinching berries. The trail leads into Cinder Cave, and then splits in two.",
            track=f"Sniff for tracks. Your Tracking is +{_TRACKING}.",
            swim=f"Take the short cut, up the stream. Your Swimming is +{_SWIMMING}.",
        ),
        "track": trial(
            "The floor is covered in footprints. The difficulty is 15.",
            _TEST,
            SkillTest(bonus=_TRACKING, difficulty=15),
            win=("Berry juice! You follow it, and come up right behind the bandit.", "ambush"),
            lose=("You follow your own footprints in a circle, and end up at a ledge.", "ledge"),
        ),
        "swim": trial(
            "The current is fierce. The difficulty is 20.",
            _TEST,
            SkillTest(bonus=_SWIMMING, difficulty=20),
            win=("You pop up in the bandit's own bath. It has not noticed.", "ambush"),
            lose=("The stream spits you out, at the foot of a ledge.", "ledge"),
        ),
        "ledge": fork(
            "You can hear munching above you. You have one story point.",
            spend="Climb, and spend the point if you slip.",
            save="Climb, and save the point for the arrest.",
        ),
        "spend": trial(
            f"Your Strength is +{_STRENGTH}, and the difficulty is 18. You get a second try.",
            _REROLL,
            _WithAPoint(Tries(OneTry("The test", _STRENGTH, 18), rerolls=1)),
            at_once=("You slip over the top, and still have your story point.", "ambush"),
            win=("Your story point saves you. You slip over the top, unseen.", "ambush_spent"),
            fumble=("A 1 cannot be rolled again, so you keep your point. Numel hears you.", "hard"),
            lose=("You tumble. Numel comes down to see what the noise was.", "hard_spent"),
        ),
        "save": trial(
            f"Your Strength is +{_STRENGTH}, and the difficulty is 18.",
            _TEST,
            SkillTest(bonus=_STRENGTH, difficulty=18),
            win=("You slip over the top, unseen.", "ambush"),
            lose=("You tumble. Numel comes down to see what the noise was.", "hard"),
        ),
        **{
            f"ambush{spent}": trial(
                f"You use Water Gun! You add +{_WATER_GUN}, and Numel adds +2. Water hits it four "
                "times as hard.",
                _ATTACK,
                Attack(
                    attack=_WATER_GUN,
                    defense=2,
                    damage_dice=1,
                    damage_bonus=_YOU.scores["intelligence"],
                    effectiveness=4,
                ),
                win=("Hiss! Numel sits down in a cloud of steam.", f"easy{spent}"),
                lose=("You soak the berries instead. Numel is furious.", f"hard{spent}"),
            )
            for spent in ("", "_spent")
        },
        **{
            f"{mood}{spent}": _arrest(text, difficulty, spent=bool(spent))
            for mood, (difficulty, text) in {
                "easy": (12, "Numel has had enough, so the difficulty is 12."),
                "hard": (20, "Numel is not scared of you, so the difficulty is 20."),
            }.items()
            for spent in ("", "_spent")
        },
        **{
            f"{name}{spent}": End(text)
            for name, text in {
                "quietly": "Your first arrest! You share your lunch with it, on the way to jail.",
                "snoring": "It still counts as an arrest. Now, how do you carry a Numel home?",
            }.items()
            for spent in ("", "_spent")
        },
    },
    party=("You the Mudkip",),
    others=("Numel",),
    sheets=_sheets,
)
