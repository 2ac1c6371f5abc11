"""Glowcap Hollow, a first dungeon of our own."""

from functools import cache

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Trial, Way

from ..ready_made import foes
from ..sheets.fighter import Fighter

_FRIENDSHIP = 2  # story points


def _foes(*names: str) -> list[Fighter]:
    return [foes()[name] for name in names]


def _talk(band: list[Fighter], *, things: tuple[str, ...] = (), story_points: int = 0) -> Loot:
    """Winning foes over is worth as much as beating them."""
    xp = sum(each.xp for each in band)
    return Loot(things=things, rewards={"xp": xp, "story_points": story_points})


def _parley(id: str, title: str, difficulty: int, text: str, notes: str) -> Scene:
    band = _foes("Sableye", "Zubat", "Zubat")
    trial = Trial(
        skill="Diplomacy",
        difficulty=difficulty,
        passed="Sableye sniffs, and rolls the bell towards you. “You will really come back?”",
        failed="“Liars! Nobody ever comes back!” The two Zubat drop from the roof.",
        avoids=True,
        prize=_talk(band, story_points=_FRIENDSHIP),
    )
    way = Way("Carry the bell home", "home")
    return Scene(
        id=id, title=title, text=text, notes=notes, trial=trial, foes=band, ways=[way], place="cave"
    )


@cache
def adventure() -> Adventure:
    gardeners, sleepers = _foes("Paras", "Paras"), _foes("Geodude", "Zubat", "Zubat", "Zubat")
    scenes = [
        Scene(
            id="town",
            title="Pebblebrook",
            text="Every morning, Pebblebrook wakes to its silver bell. Today it did not ring, and "
            "the whole town slept until noon. The bell is gone!\n"
            "Mayor Chimecho has put a note on the signpost: “Reward for its return. Something was "
            "seen dragging it towards Glowcap Hollow.”",
            notes="Let everyone shop first. Tap an explorer, and then Kecleon.",
            town=True,
        ),
        Scene(
            id="doorway",
            title="The Doorway",
            text="Sticky footprints lead into the dark. To the left, something glows. To the "
            "right, you hear water.",
            trial=Trial(
                skill="Tracking",
                difficulty=12,
                passed="The footprints go left. Their owner is light, quick and alone.",
                failed="The footprints are smudged, and could go either way.",
            ),
            ways=[Way("Towards the glow", "garden"), Way("Towards the water", "stream")],
        ),
        Scene(
            id="garden",
            title="Cap Garden",
            place="cave",
            text="Two Paras are tending beds of glowing mushrooms. “Mind your feet!” one squeaks.",
            notes="They let polite visitors by, and fight anyone who tramples the beds.",
            trial=Trial(
                skill="Diplomacy",
                difficulty=15,
                passed="“Such good manners!” They wave you through, and give you two berries.",
                failed="Squelch. That was their prize mushroom.",
                avoids=True,
                prize=_talk(gardeners, things=("Oran Berry", "Oran Berry")),
            ),
            foes=gardeners,
            ways=[Way("Follow the snoring", "hall")],
        ),
        Scene(
            id="stream",
            title="Cold Stream",
            text="An icy stream races across your path, under a waterfall. There is no bridge.",
            trial=Trial(
                skill="Swimming",
                difficulty=12,
                everyone=True,
                passed="You scramble out, right beside the waterfall.",
                failed="The stream tumbles you all down a chute, towards the sound of snoring.",
                harm="1d6",
            ),
            ways=[Way("Look at the waterfall", "falls", "pass"), Way("Follow the snoring", "hall")],
        ),
        Scene(
            id="falls",
            title="The Waterfall",
            text="The spray blows outwards, as if there were a draught behind it.",
            trial=Trial(
                skill="Search",
                difficulty=15,
                passed="There is a crack behind the water, just wide enough for you.",
                failed="You find only wet rock.",
            ),
            ways=[Way("Squeeze through", "nook", "pass"), Way("Follow the snoring", "hall")],
        ),
        Scene(
            id="nook",
            title="Hidden Nook",
            text="A chest stands in a dry corner. Down a crawlway, a small voice is talking: “You "
            "will stay with me, bell, won't you? Nobody else ever does.”",
            notes="The party now knows that the thief is lonely, so talking will be easier.",
            loot=Loot(things=["Resurrect Seed"], rewards={"money": 100}),
            ways=[Way("Crawl towards the voice", "friend")],
        ),
        Scene(
            id="hall",
            title="Snoring Hall",
            place="cave",
            text="A Geodude is asleep in the far doorway, under three Zubat. One loud noise will "
            "wake them all.",
            trial=Trial(
                skill="Psychology",
                difficulty=12,
                passed="It only wants its nap. You find it a softer spot, and it rolls aside.",
                failed="You prod it. That was a mistake.",
                avoids=True,
                prize=_talk(sleepers),
            ),
            foes=sleepers,
        ),
        Scene(
            id="hoard",
            title="The Hoard",
            text="Sableye sits on a heap of shiny things, polishing the bell. Two Zubat hang "
            "overhead. It has laid a table for five, and every chair is dusty.",
            notes="It took the bell because it was lonely. If a player says so, that is a pass.",
            trial=Trial(
                skill="Psychology",
                difficulty=15,
                passed="It does not want treasure. It wants visitors.",
                failed="It hugs the bell, and hisses.",
            ),
            ways=[
                Way("Offer to visit", "friend", "pass"),
                Way("Ask for the bell", "demand", "fail"),
            ],
        ),
        _parley(
            "friend",
            "A Lonely Thief",
            15,
            "Sableye looks up from the bell. “You came all this way… to see me?”",
            "Give the players time to say something kind before they roll.",
        ),
        _parley(
            "demand",
            "Mine!",
            25,
            "“Mine!” says Sableye. “I found it, fair and square, hanging in a tower.”",
            "If someone works out now that it is lonely, jump to “A Lonely Thief”.",
        ),
        Scene(
            id="home",
            title="The Bell Comes Home",
            text="All Pebblebrook turns out to cheer. Mayor Chimecho hangs the bell, pulls the "
            "rope… and there is no sound. Its clapper is missing!",
            notes="Next time: Sableye swears that it traded the clapper to a masked stranger.",
            loot=Loot(rewards={"money": 600, "story_points": 8}),
            rest=True,
            town=True,
            ways=[Way("The end", THE_END)],
        ),
    ]
    notes = "For two or three explorers of about level 8. Every fight can be talked out of."
    return Adventure(id="glowcap", title="Glowcap Hollow", notes=notes, scenes=scenes)
