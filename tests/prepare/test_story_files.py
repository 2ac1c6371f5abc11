"""A story file is read as its writer meant, or refused with its line and cause."""

import re
from textwrap import indent

import nbformat
import pytest

from rules_lib import RulesError
from rules_lib.engine.adventures.adventure import Challenge, Hardness, Loot, Sign, Way
from rules_lib.engine.adventures.story_keys import KEYS
from rules_lib.engine.adventures.telling import heard
from rules_lib.engine.rules.oracle import Likelihood
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import foe
from rules_lib.play.story_files import story_from, text_in
from rules_lib.pokedex.habitats import PLACES
from rules_lib.publishing.project import SOURCE

GAME = GAMES["poketopia"]
STORY = """\
# The Café

## The Door
id: door
> A Pokémon waits,
  and waits.
> [if not kind, door] It growls.
test: Luck 3
pass: In!
loot: 2 Great Ball, "Key, old", 1,000 coins
way: Knock -> hall [after pass; remember kind]
way: Go home -> end

## Hall
sign: boss
foes: Eevee, Pidgey
hardness: hard
"""
REFERENCE = "\n".join(
    cell.source for cell in nbformat.read(SOURCE / "book/reference/story-files.ipynb", 4).cells
)


def read(text, game=GAME):
    return story_from(game, text)


def scene_with(*lines, game=GAME):
    return read("\n".join(["# A", "## B", *lines]), game).scenes[0]


def test_a_story_is_read():
    door, hall = (story := read(STORY)).scenes
    assert (story.title, door.id, hall.id) == ("The Café", "door", "hall")
    assert door.text == "A Pokémon waits, and waits.\n[if not kind, door] It growls."
    assert (door.trial.skill, door.trial.difficulty, door.trial.passed) == ("Luck", 3, "In!")
    things = ["Great Ball", "Great Ball", "Key, old"]
    assert door.loot == Loot(things=things, rewards={"money": 1000})
    assert door.ways == (Way("Knock", "hall", "pass", remember="kind"), Way("Go home"))
    assert hall.challenge == Challenge(species=["Eevee", "Pidgey"], hardness="hard")


AS_SAVED = {
    "a BOM": STORY.encode("utf-8-sig"),
    "UTF-16": STORY.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": STORY.encode("utf-16-be"),
    "an old Mac's lines": STORY.replace("\n", "\r").encode(),
}
AS_TYPED = {
    "indented": indent(STORY, "    "),
    "indented, less its first line": indent(STORY, "\t").strip(),
    "tabs": STORY.replace(": ", ":\t").replace("\n  ", "\n\t"),
    "spaces at the ends": STORY.replace("\n", "  \n"),
    "capitals": re.sub(r"(?m)^\w|(?<=\[)a|(?<=-> )\w|(?<=; )r", lambda m: m[0].upper(), STORY),
    "curly quotes": STORY.replace('"Key, old"', "“Key, old”"),
    "dashes": STORY.replace("->", "–>", 1).replace("->", "-->"),
    "arrows": STORY.replace("->", "→", 1).replace("->", "\uf0e0"),
    "hard spaces": re.sub("(?<=[:#>2;]) |(?<=Great) |(?<=after) |(?<=\n)  ", "\xa0", STORY),
    "comments": STORY.replace("test:", "// to do: more\ntest:"),
    "small letters": STORY.replace("Luck", "luck").replace("Eevee", "eevee"),
}


@pytest.mark.parametrize("how", [*AS_SAVED, *AS_TYPED])
def test_it_is_the_same_story_however_it_was_saved_or_typed(how):
    assert read(AS_TYPED.get(how) or text_in(AS_SAVED[how])) == read(STORY)


def test_a_condition_may_have_a_word_processors_capitals_and_spaces():
    text = scene_with(">[If\xa0Not b ]Hello").text
    assert (heard(text, []), heard(text, ["b"])) == ("Hello", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (STORY.encode("cp1252"), "letters that cannot be read. Save it as plain text in UTF-8"),
        (rb"{\rtf1\ansi # A}", "word processor"),
        (b"PK\x03\x04\x14", "word processor"),
        (b" " * 2_000_001, "over 2 MB"),
    ],
    ids=range(4),
)
def test_a_file_that_is_not_plain_text_is_refused(data, cause):
    with pytest.raises(RulesError, match=cause):
        text_in(data)


# The line that is at fault ends with a !, which is taken off. Each follows "# A" and "## B".
FAULTS = [
    ("Hello there!", "has no key and colon"),
    ("### C!", "has no key and colon"),
    ("lot: Apple!", "Did you mean “loot:”"),
    ("goal: Win!", "does not belong under “B”"),
    ("> Hi\n  way: Out -> end!", "is indented"),
    ("hint: a\nhint: b!", "given twice"),
    ("badge: a\nbadge: b!", "given twice"),
    ("id: two words!", "letters and digits"),
    ("sign: tree!", "'grass'"),
    ("place: moon!", "must be cave"),
    ("rest: perhaps!", "yes or no"),
    ("teaches: juggling!", "not the id of one of this game's tips"),
    (f"> {'a' * 1500}\n> {'b' * 1500}!", "at most 2,000"),
    (f"notes: {'a' * 30_000}!", "over 20,000"),
    ("test: Juggling 3!", "must be of Athletics"),
    ("test: Luck 9999!", "its difficulty"),
    ("test: Luck\ntest: Will!", "only one test"),
    ("> Hi\npass: Yes!", "needs a “test:” line"),
    ("test: Luck\nharm: lots!", "“harm:”"),
    ("test: Luck\nprice: Wet!", "only for a game whose rolls have stakes"),
    ("ask: Is it?\nharm: 1!", "needs a “test:” line"),
    ("ask: Is it? [perhaps]!", "its likelihood"),
    ("foes: Eevee\nfoes: Pikachoo!", "Pikachu"),
    ("foes:!", "at least one species"),
    ("foes: Eevee\nhardness: tough!", "'easy'"),
    ("foes: Eevee\nstyle: disco!", "the style must be"),
    ("trainer: Jo!", "needs a “foes:” line"),
    ("> Hi\nwin: Hooray!", "need a fight"),
    ("foes: Eevee\nfixed foe: Eevee!", "not both"),
    ("fixed foe: Eevee, level 99!", "from 0 to 30"),
    ("fixed foe: 999999999 Eevee!", "from 1 to 42"),
    ('fixed foe: {"kind": "pokemon", "sheet": !', "is damaged"),
    ('fixed foe: {"kind": "dragon", "sheet": {}}!', "'pokemon' or 'trainer'"),
    (f"fixed foe: {'{' * 5000}!", "foe"),
    ("loot: 200 gold!", "This game counts xp or money"),
    ("loot: 200xp!", "a number, a space and a name"),
    ("loot: money 200!", "a number, a space and a name"),
    ("loot: -5 money!", "a number, a space and a name"),
    ("joins: Nobody At All!", "species"),
    ("way: Out!", "must be like"),
    ("way: Out ->!", "must be like"),
    ("way: Out -> end [after pass!", "must be like"),
    ("way: Out -> end\nway: In -> cave!", "no scene has that id"),
    ("way: Out -> end [soon]!", "can hold"),
    ("way: Out -> end [after pass, remember x]!", "with “;” between"),
    ("way: Out -> end [if b; if not b]!", "only one"),
    ("way: Out -> end [remember two words]!", "must be one word"),
    ("way: Out -> end\nway: On -> end [after pass]!", "needs a test"),
    ("test: Luck\nway: Out -> end [after lose]!", "needs a fight"),
    ("way: Out -> end\n" * 6 + "way: Out -> end!", "at most 6"),
    ("> Hi\n> [if b Hello!", "would be read aloud"),
    ("> Hi\n> [if b and c] Hello!", "would be read aloud"),
    ("> Hi\n> [if] Hello!", "would be read aloud"),
    ("> Hi [if b] there!\n> Bye", "would be read aloud"),
    ("test: Luck\nfail: No\nfail: [remember wet] Splash!", "would be read aloud"),
    ("> [if b, not b] Hello!", "never both"),
    ("> [if jugling] Hello!\nway: -> end [remember juggling]", "Did you mean “juggling”"),
    ("way: -> end\nway: -> end [if zzz]!", "no choice remembers “zzz”"),
    ("## C!\nway: Back -> b", "never get from this scene to the end"),
    ("way: -> c\nway: -> end\n## C!\nway: -> c", "never get from this scene to the end"),
    ("## B!", "“b” is taken"),
    ("## C\nid: b!", "“b” is taken"),
    ("##!", "title must be"),
    ("# Another!", "holds one story"),
    ("".join(f"## S{n}\n" for n in range(39)) + "## Last!", "at most 40"),
]


@pytest.mark.parametrize(("lines", "cause"), FAULTS, ids=[each[0][-30:] for each in FAULTS])
def test_a_fault_is_refused_with_its_line_and_cause(lines, cause):
    (number,) = (n for n, line in enumerate(lines.split("\n"), 3) if line.endswith("!"))
    with pytest.raises(RulesError, match=f"^line {number}: .*{re.escape(cause)}"):
        scene_with(lines.replace("!", ""))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "line 1: a story must begin"),
        ("\n\nOnce upon a time", "line 3: the file must begin"),
        ("\n## B", "line 2: a story must begin"),
        ("# A\ngoal: Win", "line 1: a story needs a scene"),
        ("# A\n> Hi\n## B", "line 2: a line to read aloud does not belong"),
        ("# A\n## B\n" + "\n" * 1_000_000, "at most 1,000,000 characters"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_story_is_refused(text, fault):
    with pytest.raises(RulesError, match=fault):
        read(text)


def test_a_game_with_no_fights_refuses_foes():
    for key in ("foes", "fixed foe"):
        with pytest.raises(RulesError, match="line 3: this game has no fights"):
            scene_with(f"{key}: Eevee", game=GAMES["core-roll"])


@pytest.mark.parametrize("line", ["2 Onix, level 7", "2 onix at Level 7", "2 Onix level 7"])
def test_a_fixed_foe_is_a_species_and_a_level(line):
    scene = scene_with(f"fixed foe: {line}", "fixed foe: Zubat", game=GAMES["mystery-dungeon"])
    assert scene.foes == (foe("Onix", level=7), foe("Onix", level=7), foe("Zubat", level=1))


def test_a_way_may_lead_to_a_title():
    assert scene_with("way: Up -> the old loft", "## The Old Loft", "id: x").ways[0].to == "x"


@pytest.mark.parametrize("title", ["Chapter 1", "Run"])
def test_a_title_never_makes_a_story_one_of_the_books(title):
    assert read(f"# {title}\n## B").id not in ("chapter1", "run")


def test_the_reference_pages_example_is_what_it_says():
    story = read(re.search("```text\n(# .*?)```", REFERENCE, re.DOTALL)[1])
    gate, _, hill, home = story.scenes
    assert [each.to for each in gate.ways] == ["pond", "hill"]
    assert (hill.challenge.trainer, home.loot.badge) == ("Bossy Bea", "Picnic Badge")
    assert "Psyduck" in heard(home.text, ["kind"])
    assert "Psyduck" not in heard(home.text, [])


def test_the_reference_page_has_every_key_and_word():
    assert [key for key in KEYS - {">"} if f"`{key}:" not in REFERENCE] == []
    words = [*Sign, *Hardness, *PLACES, *Likelihood]
    assert [each for each in words if not re.search(rf"\b{each}\b", REFERENCE)] == []
