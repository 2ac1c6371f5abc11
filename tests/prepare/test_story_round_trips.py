"""Whatever Prepare can make is the same after it has been saved as a story and opened."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_lib.engine.adventures.adventure import (
    ASKING,
    Adventure,
    Approach,
    Challenge,
    Hardness,
    Loot,
    Question,
    Race,
    Scene,
    Sign,
    Trial,
    Way,
)
from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.engine.rules.oracle import Likelihood
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.prep.dungeons import dungeon
from rules_lib.play.story_files import story_from, story_text
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex.habitats import PLACES
from rules_lib.store.codes import read_code
from rules_lib.store.parcels import read_parcel
from rules_lib.store.storage import Storage
from rules_lib.widgets.table.host import sheets_of

STORED = Path(__file__).parents[1] / "store"
# What the form gives a meaning to, and a few plain words
PIECES = [*' ,;"“”#>[]{}/\\\t\xa0é', "  ", "//", "## ", "->", "→", "way:", " / ", "[if end]", "[if"]
PIECES += ["end", "xp", "coin", "2 ", "100", "1,000", "level", "Apple", "a long way round " * 5]
IDS, SPECIES = ("a", "A", "end"), st.sampled_from(["Eevee", "Mr. Mime", "Type: Null", "Porygon2"])


def line(longest=40):
    return st.lists(st.sampled_from(PIECES), max_size=7).map(lambda s: "".join(s)[:longest].strip())


def few(each, least=0):
    return st.lists(each, min_size=least, max_size=3)


NAME, TEXT = line().filter(bool), few(line(600)).map("\n".join)


def numbers(limits):
    return st.integers(limits.low, min(limits.high, 5000))


def trials(guide, loot):
    said = {"passed": TEXT, "failed": TEXT, "avoids": st.booleans(), "prize": loot}
    question = st.builds(Question, NAME, st.sampled_from(Likelihood))
    skill = NAME if guide.any_skill else st.sampled_from(guide.skills)
    rolled = {**said, "skill": skill, "difficulty": numbers(guide.difficulties)}
    found = st.builds(Trial, skill=st.just(ASKING), question=question, **said)
    found |= st.builds(Trial, everyone=st.booleans(), harm=st.sampled_from(["", "1d6"]), **rolled)
    if judge := guide.judge:
        stakes = st.tuples(*map(st.sampled_from, judge.stakes))
        clock, stat = NAME.filter(lambda s: "/" not in s), st.sampled_from(["", "Roll on", "a, b"])
        found |= st.builds(
            Trial,
            approaches=few(st.builds(Approach, NAME, stat, stakes | st.just(()))),
            race=st.none() | st.builds(Race, clock, clock, st.sampled_from(Hardness)),
            against=SPECIES,
            helps=few(NAME),
            price=line(),
            mixed=TEXT,
            critical=TEXT,
            **rolled,
        )
    return found


def fights(game):
    if not game.has("bestiary"):
        return st.just({})
    rulings, matchmaker = game.rulings(), game.guide.matchmaker
    rivals = [s for team in game.table.ready_made(rulings).values() for s in sheets_of(team)]

    def renamed(sheet, name):
        kind = game.kinds[kind_of_sheet(game.kinds, sheet)]
        record = kind.record(sheet)
        return kind.make(record | {"nickname" if "nickname" in record else "name": name}, rulings)

    levels = st.integers(game.bestiary.levels.low, 8)
    foe = st.builds(game.bestiary.foe, SPECIES, levels, st.just(rulings)) | st.sampled_from(rivals)
    sized = st.builds(
        Challenge,
        species=few(SPECIES, 1),
        hardness=st.sampled_from(Hardness),
        trainer=line(),
        style=st.sampled_from(["", *matchmaker.styles]),
    )
    fixed = few(foe | st.builds(renamed, foe, NAME))
    return st.builds(dict, foes=fixed) | st.builds(dict, challenge=sized)


def adventures(game):
    guide, word = game.guide, st.sampled_from(["kind", "a", "two-part"])
    rewards = st.fixed_dictionaries(
        {}, optional={k: numbers(r.limits) for k, r in guide.rewards.items()}
    )
    loot = st.builds(Loot, things=few(NAME), rewards=rewards, joins=few(SPECIES), badge=line())
    way = st.builds(
        Way,
        line(100),
        st.sampled_from(["", *IDS]),
        st.sampled_from(["", "pass", "fail", "win", "lose"]),
        few(word | word.map("not {}".format)),
        st.just("") | word,
    )
    scene = st.builds(
        lambda fight, **parts: Scene(id="a", **fight, **parts),
        fights(game),
        title=NAME,
        **dict.fromkeys(("text", "notes", "won", "lost"), TEXT),
        **dict.fromkeys(("rest", "town"), st.booleans()),
        trial=st.none() | trials(guide, loot),
        loot=loot,
        ways=few(way),
        place=st.sampled_from(["", *PLACES]),
        sign=st.sampled_from([None, *Sign]),
        hint=line(100),
    )
    scenes = scene.map(lambda first: [first, *(Scene(id=id, title="A") for id in IDS[1:])])
    return st.builds(
        Adventure, id=st.just("x1"), title=NAME, notes=TEXT, goal=line(), scenes=scenes
    )


def there_and_back(game, adventure):
    return story_from(game, story_text(game, adventure))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_adventure(game):
    @settings(max_examples=30)
    @given(adventures(game))
    def holds(adventure):
        assert there_and_back(game, adventure) == adventure

    holds()


@pytest.mark.parametrize("version", ["v2", "v3"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_adventure_that_an_earlier_version_handed_over(game, version):
    """Version 1 had no adventures."""
    links = json.loads((STORED / f"{version}/hand-overs.json").read_bytes())
    codes = [each["code"] for what, each in links[game.slug].items() if "adventure" in what]
    found = [read_parcel(read_code(each)).thing for each in codes]
    assert found
    assert [there_and_back(game, each) for each in found] == found


def test_every_sheet_that_version_1_stored_can_be_a_fixed_foe():
    storage, found = Storage(json.loads((STORED / "v1/browser.json").read_bytes())), 0
    for game in (each for each in GAMES.values() if each.has("bestiary")):
        foes = [each.sheet for each in Workspace(storage).campaigns(game).current.party.members]
        adventure = Adventure(id="a", title="A", scenes=[Scene(id="b", title="B", foes=foes)])
        assert there_and_back(game, adventure) == adventure
        found += len(foes)
    assert found > 6


def test_a_rolled_dungeon():
    rolled = dungeon(3, rooms=10)
    assert there_and_back(GAMES["mystery-dungeon"], rolled) == rolled


def test_a_plain_foe_is_written_as_a_person_would_and_a_long_line_is_wrapped():
    game = GAMES["opkrpg"]
    bats = [game.bestiary.foe("Zubat", 4, game.rulings())] * 2
    scene = Scene(id="den", title="Den", text="Flap. " * 19 + "Eek!", foes=bats)
    written = story_text(game, adventure := Adventure(id="x", title="Bats", scenes=[scene]))
    assert written.splitlines()[-2:] == [
        "  Flap. Flap. Flap. Flap. Eek!",
        "fixed foe: 2 Zubat, level 4",
    ]
    assert "unfinished" not in written
    circle = adventure.with_scene(replace(scene, ways=[Way("Again", "den")]))
    assert "unfinished: yes" in story_text(game, circle)
