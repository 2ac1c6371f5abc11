"""The Bridge Keeper."""

from collections.abc import Collection
from typing import Any

from rules_lib.pokaymans import Attack, Check, Pokemon, StatusFlip, Trainer

from ..lesson import End, Lesson, fork, trial

_CHECK = (
    "Play a card, and add your skill. Then turn over one of the game master's cards, and add the "
    "difficulty to that. You win if your total is higher. {card_values.values}",
    "checks",
)
_LOST = (
    "If you fail to Explore, you are lost. To find the way back, spend another card to Navigate.",
    "exploring",
)
_ATTACK = (
    "In a battle, your card's suit picks the move. Add your skill and your Pokémon's to the card. "
    "The foe adds up its defence in the same way. Each point that you win by does 5 damage.",
    "attacks",
)
_COINS = (
    "Trouble like this is called a status. Flip two coins each turn, and two heads will cure it.",
    "statuses",
)
_POSE = ("A Joker is a pose! Your Pokémon uses a mighty technique of its type.", "face-cards")
_SKILLS: dict[str, Any] = {"trainer": 2, "attack": 3, "foe_trainer": 2}


def _sheets(name: str, visited: Collection[str]) -> list[object]:
    skills: dict[str, Any] = {
        "attack": 2,
        "defend": 2,
        "resist": 2,
        "track": 3,
        "explore": 2,
        "care": 2,
    }
    return [Trainer(name=name, trainer_class="sporting", **skills), Pokemon(species="Growlithe")]


# Its cards are worth the same under every ruling. Saved stories know the 10's scenes as "king".
LESSON = Lesson(
    "The Bridge Keeper",
    {
        "start": fork(
            "You and your Growlithe must cross the forest by nightfall. You have two cards left: a "
            "10 and a 6. Which will you spend to Explore?",
            king="The 10, to be safe now.",
            six="The 6, and keep the 10 in case you get lost.",
        ),
        "king": trial(
            "You play the 10. Your Explore is 2, and the difficulty is 3.",
            _CHECK,
            Check(skill=2, card="10s", difficulty=3),
            win=("You find a bridge. A trainer stands on it, with her arms folded.", "battle"),
            lose=("Every tree looks the same. You are lost, with only the 6.", "back_six"),
        ),
        "six": trial(
            "You play the 6. Your Explore is 2, and the difficulty is 3.",
            _CHECK,
            Check(skill=2, card="6h", difficulty=3),
            win=("You find a bridge. A trainer stands on it, with her arms folded.", "battle"),
            lose=(
                "Every tree looks the same. You are lost, but you still have the 10.",
                "back_king",
            ),
        ),
        **{
            f"back_{name}": trial(
                f"You play your last card, the {'6' if name == 'six' else '10'}. "
                "Your Navigate is 1, and the difficulty is 2.",
                _LOST,
                Check(skill=1, card=card, difficulty=2),
                win=("There is the path, and a bridge! A trainer stands on it.", "battle"),
                lose=(
                    "You sleep under a bush. At dawn, a trainer's Oddish trips over you.",
                    "powder",
                ),
            )
            for name, card in {"six": "6h", "king": "10s"}.items()
        },
        "battle": fork(
            "“Nobody crosses without a battle,” she says, and sends out Oddish. You draw "
            "a new hand. "
            "It has the 9 of clubs and the 6 of hearts.",
            bite="The 9 of clubs: a plain Bite.",
            ember="The 6 of hearts: Ember, which does double to Grass.",
        ),
        "bite": trial(
            "Your skills and hers are level. She defends with a card.",
            _ATTACK,
            Attack(card=9, defense=3, **_SKILLS),
            win=(
                "Chomp! Oddish wobbles. And look what you have just spotted in your hand…",
                "pose",
            ),
            lose=("Oddish ducks, and shakes its leaves.", "powder"),
        ),
        "ember": trial(
            "Your skills and hers are level. She defends with a card.",
            _ATTACK,
            Attack(card=6, defense=3, effectiveness=2, **_SKILLS),
            win=("Whoosh! Oddish is singed. And look what is hiding in your hand…", "pose"),
            lose=("Oddish ducks, and shakes its leaves.", "powder"),
        ),
        "powder": trial(
            "A cloud of Poison Powder drifts over Growlithe.",
            _COINS,
            StatusFlip(),
            win=("Growlithe sneezes it all out. Then you spot your last card…", "pose"),
            acts=("Growlithe looks green, but it stands firm. You spot your last card…", "pose"),
            lose=("It stings, and Growlithe whimpers. But you have one card left…", "pose"),
        ),
        "pose": trial(
            "It is the Joker! Stand up, and strike your best pose. Growlithe uses Bonfire Salute.",
            _POSE,
            Attack(card="joker", defense=6, effectiveness=2, **_SKILLS),
            win=("A pillar of flame lights up the whole river.", "won"),
            lose=("Oddish just manages to dive clear. The flames spell out your name.", "applause"),
        ),
        "won": End("The bridge keeper bows, and steps aside. The next town is just ahead."),
        "applause": End("The bridge keeper is too busy clapping to go on. She lets you cross."),
    },
    party=("You", "Growlithe"),
    others=("Oddish",),
    sheets=_sheets,
)
