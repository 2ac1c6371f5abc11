"""The Haunted Mill, a short adventure of our own."""

from functools import cache

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Trial, Way

from .foes import foe


@cache
def adventure() -> Adventure:
    scenes = [
        Scene(
            id="bakery",
            title="No Bread Today",
            text="The baker has no flour, because the miller will not go back to her mill. “It "
            "turns by itself at night,” she says. “And it crackles.”",
            trial=Trial(
                skill="Affection",
                difficulty=3,
                passed="You calm her down. She finds two Great Balls in her apron for you.",
                failed="She pulls a flour sack over her head, and says no more.",
                prize=Loot(things=["Great Ball", "Great Ball"]),
            ),
            ways=[Way("In by the cellar", "cellar"), Way("Up the water wheel", "wheel")],
        ),
        Scene(
            id="cellar",
            title="The Cellar",
            place="cave",
            text="The sacks are moving. Two Rattata and a Spinarak have made themselves at home.",
            notes="They are wild, so the party may catch them.",
            trial=Trial(
                skill="Cunning",
                difficulty=3,
                passed="You roll a cheese out of the door, and they all chase it.",
                failed="You tread on a tail.",
                avoids=True,
                prize=Loot(rewards={"xp": 2}),
            ),
            foes=[foe("Rattata"), foe("Rattata"), foe("Spinarak")],
            loot=Loot(things=["Antidote"]),
            ways=[Way("Up the ladder", "loft")],
        ),
        Scene(
            id="wheel",
            title="The Water Wheel",
            text="The wheel is slimy, and it is turning. If you hold on, it will carry you up.",
            trial=Trial(
                skill="Athletics",
                difficulty=3,
                everyone=True,
                passed="You step off at the top, and climb in at a window.",
                failed="Splash! The stream washes you in through the cellar hatch.",
                harm="1",
            ),
            ways=[
                Way("Into the loft", "loft", "pass"),
                Way("Wring out your socks", "cellar", "fail"),
            ],
        ),
        Scene(
            id="loft",
            title="The Loft",
            place="town",
            text="There is no ghost. Three Magnemite are stuck to the great iron axle, spinning "
            "round and round. They are dizzy, and very cross.",
            notes="A battle knocks them loose too. Afterwards, they are grateful.",
            trial=Trial(
                skill="Skill",
                difficulty=6,
                passed="You jam the brake, and prise them off one by one.",
                failed="The brake snaps. They fly off the axle, straight at you.",
                avoids=True,
                prize=Loot(rewards={"xp": 3}),
            ),
            foes=[foe("Magnemite")] * 3,
        ),
        Scene(
            id="home",
            title="Fresh Bread",
            text="By morning the whole village smells of bread. The miller frowns at her axle. "
            "“That is odd,” she says. “It never used to be a magnet.”",
            notes="Next time: something fell out of the sky, upstream.",
            loot=Loot(things=["Poké Ball"] * 3, rewards={"xp": 2, "money": 200}),
            rest=True,
            ways=[Way("The end", THE_END)],
        ),
    ]
    notes = "For two new trainers, each with a first Pokémon."
    return Adventure(id="mill", title="The Haunted Mill", notes=notes, scenes=scenes)
