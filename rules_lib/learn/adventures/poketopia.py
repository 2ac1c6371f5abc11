"""The Thing in the Orchard."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules_lib.engine.rules.rolling import first_dice
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import listed
from rules_lib.poketopia import Attack, Capture, Check, Initiative, Pokemon, SocialStats
from rules_lib.poketopia.ready_made import NIA

from ..lesson import End, Lesson, RollScene, Turn, fork, trial

_DIE = (
    "The better you are at something, the bigger your die. A d8 is a die with eight sides. Roll "
    "it, and try to {ties.beat} the game master's number. A 1 always fails. If you roll your "
    "die's top number, roll a d6 too and add it.",
    "dice",
)
_SPEED = ("As a battle begins, each side rolls its Speed die. The higher goes first.", "battle")
_ATTACK = (
    "You roll to attack, and it rolls to defend. If you {ties.beat} its roll, you hit, and it "
    "loses 1 HP. If it is weak to your attack's type, take 2 off its roll first.",
    "attacks",
)
_STATUS = (
    "Some moves do no damage. If they hit, they cause trouble such as paralysis, which is called a "
    "status. A Pokémon with a status is easier to catch: it takes 4 off its roll in the ball.",
    "statuses",
)
_THROW = (
    "The Pokémon struggles inside the ball. Roll your ball's die. To keep it in, you must "
    "{ties.beat} {capture_dice.total}.",
    "captures",
)


@dataclass(frozen=True)
class _Stunning(Rule[int]):
    """An attack that is made for its status, and not for damage."""

    attack: Attack

    def _play(self, dice: Dice) -> int:
        return self.attack.strike(dice, damaging=False).damage

    def _headline(self, outcome: int) -> str:
        return "Paralysed!" if outcome else "No effect"


@dataclass(frozen=True)
class _Throw(RollScene):
    """Its text is its `lead`, and then the Pokémon's dice, which go by the rulings."""

    lead: str

    def __post_init__(self) -> None:
        dice = listed([f"a {die}" for _, die in first_dice(self.rule)[1:]] or ["no dice"])
        object.__setattr__(self, "text", f"{self.lead} It rolls {dice}.")


_SHOCK = Attack(attack=2, defense=1, effectiveness=2, special=True)
_THROWS = {
    "fresh": (Capture(ball="great", hp=2, defense=1), "It still has 2 HP."),
    "weak": (Capture(ball="great", hp=1, defense=1), "It is down to 1 HP."),
    "stunned": (Capture(ball="great", hp=2, defense=1, status="paralysis"), "It is paralysed."),
}


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    social = SocialStats.bought(athletics=3, affection=3, skill=2, cunning=3, luck=3, will=1)
    team = ["Pikachu", *["Spearow"] * ("caught" in visited)]
    return [replace(NIA, name=name, social=social), *(Pokemon(species=each) for each in team)]


LESSON = Lesson(
    "The Thing in the Orchard",
    {
        "start": fork(
            "Something has been pecking Grandma's apples. You creep into the orchard with your "
            "Pikachu and two Great Balls. A Spearow is stuffing itself, up in a tree.",
            sneak="Sneak closer. Your Cunning is rank 3, a d8.",
            charge="Charge in, shouting.",
        ),
        "sneak": trial(
            "You tiptoe between the windfalls. The number to go for is 3.",
            _DIE,
            Check(rank=3, target=3),
            win=("It has not seen you. Pikachu gets the first move.", "plan"),
            lose=("Squelch. It spins round, and puffs out its feathers.", "speed"),
        ),
        "charge": trial(
            "You try to sound scary. Your Will is rank 1, a d4, and the number to go for is 3.",
            _DIE,
            Check(rank=1, target=3),
            win=("It freezes with its beak full. Pikachu gets the first move.", "plan"),
            lose=("It is not impressed. It drops the apple, and dives.", "speed"),
        ),
        "speed": trial(
            "Pikachu's Speed is a d8, and so is Spearow's. Can Pikachu go first?",
            _SPEED,
            Initiative(speed=3, foe_speed=3),
            win=("Pikachu is ready in a flash.", "plan"),
            lose=("Spearow swoops first, and knocks a ball out of your hand. One left!", "hasty"),
        ),
        **{
            scene: fork(
                "A healthy Pokémon is hard to catch. How will you make it easier?",
                **{
                    f"shock{last}": "Thunder Shock, to wear it down.",
                    f"wave{last}": "Thunder Wave, to paralyse it.",
                },
            )
            for scene, last in {"plan": "", "hasty": "_last"}.items()
        },
        **{
            f"shock{last}": trial(
                "Pikachu rolls a d6, against Spearow's d4. Flying types are weak to electricity.",
                _ATTACK,
                _SHOCK,
                win=("Zap! It flutters down to a low branch.", f"weak{last}"),
                lose=("The bolt bakes an apple. Spearow gets ready to leave.", f"fresh{last}"),
            )
            for last in ("", "_last")
        },
        **{
            f"wave{last}": trial(
                "Pikachu rolls a d6, against Spearow's d4, less 2 for being weak to electricity.",
                _STATUS,
                _Stunning(_SHOCK),
                win=("Its feathers stand on end. It can hardly flap.", f"stunned{last}"),
                lose=("The sparks fizzle out. Spearow gets ready to leave.", f"fresh{last}"),
            )
            for last in ("", "_last")
        },
        **{
            f"{state}{last}": _Throw(
                "",
                *_THROW,
                throw,
                {
                    "win": Turn("The ball wobbles once, twice… and clicks.", "caught"),
                    "lose": Turn("It bursts out!", "friend" if last else f"{state}_last"),
                },
                f"You throw {'your last' if last else 'a'} Great Ball, which is a d6. {how}",
            )
            for state, (throw, how) in _THROWS.items()
            for last in ("", "_last")
        },
        "caught": End("Spearow is yours! Grandma bakes a pie, and it gets the first slice."),
        "friend": End(
            "It flies off, and the apples are safe. Next day it is back, asking for a rematch."
        ),
    },
    party=("You", "Pikachu"),
    others=("Spearow",),
    sheets=_sheets,
)
