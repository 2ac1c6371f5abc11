"""The Tidepool Badge, a short adventure of our own."""

from dataclasses import replace
from functools import cache

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Trial, Way

from ..ready_made import TRAINERS
from .foes import foe


@cache
def adventure() -> Adventure:
    scenes = [
        Scene(
            id="shore",
            title="Low Tide",
            text="Tidepool Gym stands on a rock, a mile out to sea. You can walk there at low "
            "tide, if you know the way. A sign says: “Challengers welcome. Hurry.”",
            trial=Trial(
                skill="Navigate",
                difficulty=2,
                passed="You spot a line of posts, which marks firm sand.",
                failed="The fog comes down, and soon you are up to your knees in seaweed.",
            ),
            ways=[Way("Follow the posts", "wreck", "pass"), Way("Wade through the pools", "pools")],
        ),
        Scene(
            id="pools",
            title="The Pools",
            place="water",
            text="A Krabby has got its claw stuck in a bottle, and it seems to blame you.",
            notes="It is wild, so a trainer who lands the last blow catches it.",
            trial=Trial(
                skill="Care",
                difficulty=3,
                passed="A twist and a pop! It waves its claw, and scuttles off.",
                failed="It has another claw.",
                avoids=True,
            ),
            foes=[foe("Krabby")],
        ),
        Scene(
            id="wreck",
            title="The Wreck",
            text="An old boat lies on its side. It might be dry in there, and you are all tired.",
            trial=Trial(
                skill="Explore",
                difficulty=2,
                passed="You find a snug cabin, with a stove.",
                failed="A rotten plank gives way, and now the tide is turning.",
                harm="10",
            ),
            ways=[Way("Light the stove", "cabin", "pass"), Way("Run for the gym", "gym")],
        ),
        Scene(
            id="cabin",
            title="The Cabin",
            text="Your Pokémon curl up by the stove, and steam gently.",
            rest=True,
        ),
        Scene(
            id="gym",
            title="Tidepool Gym",
            place="water",
            text="Marina, the gym leader, is sitting on the roof with a fishing rod. “Dry socks or "
            "wet?” she calls. “Never mind. Let's see what you can do!”",
            notes="If the party loses, she gives them tea and a bed, and they can try again.",
            foes=[replace(TRAINERS["Kit"], name="Marina"), foe("Goldeen")],
        ),
        Scene(
            id="badge",
            title="The Tidepool Badge",
            text="Marina fishes a badge out of her bait tin for each of you. Then she looks at the "
            "sea. “That is strange,” she says. “The tide should be in by now.”",
            notes="Next time: what is holding back the tide?",
            loot=Loot(rewards={"badges": 1}),
            rest=True,
            ways=[Way("The end", THE_END)],
        ),
    ]
    notes = "For two trainers with no badges yet, each with a first Pokémon."
    return Adventure(id="tidepool", title="The Tidepool Badge", notes=notes, scenes=scenes)
