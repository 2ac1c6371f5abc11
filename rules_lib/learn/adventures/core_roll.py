"""The Kite on the Lighthouse."""

from collections.abc import Collection

from rules_lib.core_roll import Pokemon, PokemonRoll, Trainer, TrainerRoll

from ..lesson import End, Lesson, fork, trial

_HIGHEST = (
    "Your Stat says how good you are at something. Roll that many dice, and look only at the "
    "highest. With 1 to 3, you fail. With 4 or 5, you do it but pay a price. With 6, you do it.",
    "roll",
)
_POKEMON = (
    "A Pokémon has no Stats. It gets one die if its type helps, one if a move helps, and one "
    "{traits.helps}.",
    "pokemon",
)
_ZERO = ("With no dice at all, roll two and read the lower one.", "trainers")
_DESPERATE = (
    "Before you roll, ask how bad it would be to fail. That is your position, and here it is the "
    "worst kind: Desperate. You still roll the same dice, and anything that helps you adds one.",
    "position-and-impact",
)
_SAFE = ("Your hand closes on a warm paw. You haul Skitty in, kite and all!", "hero")
_SCRAPE = ("You catch Skitty, but the kite sails out to sea, and your hat goes with it.", "hatless")
_FALL = ("The rail snaps! You grab Skitty, and you both drop into the harbour.", "splash")


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    stats = {"Talking": 3, "Wriggling": 1, "Jumping": 0}
    bulbasaur = Pokemon(species="Bulbasaur", moves=["Vine Whip", "Tackle"], ability="Overgrow")
    return [Trainer(name=name, stats=stats), bulbasaur]


LESSON = Lesson(
    "The Kite on the Lighthouse",
    {
        "start": fork(
            "A gust has blown a kite onto the old lighthouse. A Skitty is still holding "
            "the string! "
            "You run over with your Bulbasaur, but the door is locked.",
            keeper="Wake the grumpy keeper. You are good with people.",
            window="Squeeze through the window. You are not very bendy.",
        ),
        "keeper": trial(
            "You knock, and put on your best smile. Your Stat for this is 3.",
            _HIGHEST,
            TrainerRoll(stat=3),
            win=("He lets you in, and even lends you a rope.", "stairs_rope"),
            mixed=("He lets you in, but only after a long lecture. The wind is rising.", "stairs"),
            lose=("He slams the shutter so hard that the door falls open. In you go!", "stairs"),
        ),
        "window": trial(
            "You breathe in, and wriggle. Your Stat for this is 1.",
            _HIGHEST,
            TrainerRoll(stat=1),
            win=(
                "You land in the storeroom, on a coil of rope. That could be handy.",
                "stairs_rope",
            ),
            mixed=(
                "You land on a coil of rope, and take it. Your trousers are torn.",
                "stairs_rope",
            ),
            lose=("You stick fast, until Bulbasaur pops you through like a cork.", "stairs"),
        ),
        **{
            f"stairs{rope}": fork(
                "Halfway up, the stairs have fallen away. The gap is too wide to step over.",
                **{
                    f"vines{rope}": "Ask Bulbasaur to swing you across with Vine Whip.",
                    f"leap{rope}": "Just jump. You have never been good at jumping.",
                },
            )
            for rope in ("", "_rope")
        },
        **{
            f"vines{rope}": trial(
                "Vine Whip is a useful move, and it is Bulbasaur's own type. That is two dice.",
                _POKEMON,
                PokemonRoll(same_type_move=True),
                win=("You both land neatly, and race on.", f"top{rope}"),
                mixed=("You make it, with a bump. Bulbasaur needs a rest.", f"alone{rope}"),
                lose=("Bulbasaur flings you across, and is left behind.", f"alone{rope}"),
            )
            for rope in ("", "_rope")
        },
        **{
            f"leap{rope}": trial(
                "You take a run-up, with Bulbasaur in your arms. Your Stat for this is 0.",
                _ZERO,
                TrainerRoll(stat=0),
                win=("Nobody is more surprised than you.", f"top{rope}"),
                mixed=("You make it by your fingertips. That will sting tomorrow.", f"top{rope}"),
                lose=("Bulbasaur hops off, and catches you. You climb on alone.", f"alone{rope}"),
            )
            for rope in ("", "_rope")
        },
        **{
            scene: trial(
                f"At the top, Skitty dangles over the sea. You lean far out over the rail. {help}",
                _DESPERATE,
                TrainerRoll(stat=1, bonus=bonus, position="desperate"),
                win=_SAFE,
                mixed=_SCRAPE,
                lose=_FALL,
            )
            for scene, (bonus, help) in {
                "top_rope": (
                    2,
                    "Your Stat is 1. The rope is a bonus die, and Bulbasaur is another.",
                ),
                "top": (1, "Your Stat is 1, and Bulbasaur holds your belt for a bonus die."),
                "alone_rope": (1, "Your Stat is 1, and the rope gives you a bonus die."),
                "alone": (0, "Your Stat is 1, and there is nobody to help."),
            }.items()
        },
        "hero": End("The whole harbour cheers. Skitty purrs all the way down."),
        "hatless": End("Skitty is safe. Far away, a Wingull is wearing your hat."),
        "splash": End(
            "A Lapras fishes you out. Skitty is safe, and you owe the keeper a new rail."
        ),
    },
    party=("You", "Bulbasaur"),
    others=("Skitty", "Lapras"),
    sheets=_sheets,
)
