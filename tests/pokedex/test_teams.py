"""Reading pasted teams, in Showdown's layouts and as people mangle them."""

import json
import re
import sys
from random import Random

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.games import GAMES
from rules_lib.pokedex import read_team

OLDER = """=== [gen7ou] Gym/Rain dance ===

Suds (Rotom-Wash) @ Leftovers  
Ability: Levitate  
Level: 30  
Shiny: Yes  
EVs: 252 HP / 4 Def / 252 SpA  
Calm Nature  
IVs: 0 Atk  
- Volt Switch  
- Hidden Power [Ice]  

Medicham-Mega (F) @ Medichamite  
Trait: Pure Power  
Jolly Nature (+Spd, -SAtk)  
- Hi Jump Kick  
- ThunderPunch  
"""  # noqa: W291 (Showdown ends its lines so)
NEWER = """Suds (Rotom-Wash)
[Levitate] @ Leftovers
- Volt Switch
- Hidden Power [Ice]
-
EVs: 252 HP / - Atk / 252 SpA / + SpD (Calm)
Level: 30
Shiny

Medicham-Mega (F)
[(select ability)] @ (no item)
- High Jump Kick
- Thunder Punch
EVs: - SpA / 252+ Spe
"""
PACKED = (
    "Suds|rotomwash|leftovers|0|voltswitch,hiddenpower|Calm|252,,4,252,,||,0,,,,|S|30|,Ice,,,,]"
    "Medicham|MedichamMega|Medichamite|PurePower|HighJumpKick,ThunderPunch|Jolly||F||||"
)
FIRST = {"name": "Suds", "species": "Rotom-Wash", "level": 30, "nature": "Calm"}
SECOND = {"name": "", "species": "Medicham-Mega", "nature": "Jolly"}
JSON = json.dumps(
    [
        FIRST | {"moves": ["Volt Switch", "Hidden Power Ice"], "evs": {"hp": 252}},
        SECOND | {"moves": ["highjumpkick", "thunderpunch"]},
    ],
    indent=2,
)
BOTH = [
    ("Wash Rotom", "Suds", 30, "Calm", ["Volt Switch", "Hidden Power Ice"]),
    ("Mega Medicham", "", None, "Jolly", ["High Jump Kick", "Thunder Punch"]),
]
LAYOUTS = {"older": OLDER, "newer": NEWER, "packed": PACKED, "json": JSON}
MANGLED = {
    "windows": "\ufeff" + OLDER.replace("\n", "\r\n"),
    "no gaps": OLDER.replace("\n\n", "\n"),
    "newer, no gaps": NEWER.replace("\n\n", "\n"),
    "all gaps": OLDER.replace("\n", "\n\n"),
    "chat": f"```\n{OLDER}```",
    "quoted": "".join(f"> {line}\n" for line in OLDER.splitlines()),
    "word processor": OLDER.replace("- ", "•\t").replace(" ", "\u00a0"),
    "no dashes": OLDER.replace("\n- ", "\n"),
    "ruled": OLDER.replace("\n\nM", "\n---\nM"),
    "a set on a line": re.sub(r"\n(?=\S)(?<!\n\n)", "", OLDER),
    "all on one line": " ".join(OLDER.partition("\n")[2].split()),
    "full width": OLDER.replace("(Rotom-Wash)", "\uff08Rotom-Wash\uff09").replace(":", "\uff1a"),
    "packed, a line each": PACKED.replace("]", "]\n"),
    "packed backup": f"gen7ou]Gym/Rain dance|{PACKED}",
}


def facts(team):
    return [
        (s.species.name, s.nickname, s.level, s.nature and s.nature.name, [m.name for m in s.moves])
        for s in team.sets
    ]


@pytest.mark.parametrize("name", [*LAYOUTS, *MANGLED])
def test_every_layout_gives_the_same_team(name):
    team = read_team((LAYOUTS | MANGLED)[name])
    assert (facts(team), team.notices) == (BOTH, ())
    assert team.sets[0].moves[1].type == "ice"


def test_what_no_game_uses_is_named_once():
    team = read_team(OLDER * 6)
    assert team.title == "Rain dance"
    assert team.unused == ("held items", "abilities", "shininess", "EVs", "IVs", "genders")


@pytest.mark.parametrize(
    "nickname",
    [
        *("Agent: K", "-Ace-", "- Tackle", "P@t", "Me @ home", "Level: 5", "Jolly Nature", "Eevee"),
        *("Blaze (the Great)", ":-(", "[Boss]", "=== Hi", "Ready, Set", "Mega", "007", "ミュウ"),
        "<b>&amp;",
    ],
)
@pytest.mark.parametrize("end", ["", " (F)", " (M) @ Leftovers"])
def test_any_nickname(nickname, end):
    team = read_team(f"Zubat\n- Bite\n\n{nickname} (Gengar){end}\n- Lick")
    assert facts(team) == [
        ("Zubat", "", None, None, ["Bite"]),
        ("Gengar", nickname, None, None, ["Lick"]),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Type: Null\nNidoran (F)\nLandorus (Therian)",
        "Type: Null, Nidoran♀ and Landorus-Therian",
        "Type: Null / Nidoran-F / Landorus-T",
        "- Type: Null\n- Nidoran-F (F)\n- Landorus (Therian) (M)",
        "1. Type:0\n2. #029\n3) Landorus-Therian @ Leftovers",
    ],
)
def test_a_bare_list(text):
    names = [each.species.name for each in read_team(text).sets]
    assert names == ["Type: Null", "Nidoran♀", "Landorus (Therian)"]


def test_a_list_may_give_levels():
    team = read_team("Geodude Lv. 12, Onix (level 14), Porygon2")
    assert [each.level for each in team.sets] == [12, 14, None]


def test_old_spellings_of_moves():
    old = ["Faint Attack", "ViceGrip", "SmellingSalt", "Sand-Attack", "Selfdestruct", "HP Fire"]
    assert [pokedex.move(each).name for each in old] == [
        *("Feint Attack", "Vise Grip", "Smelling Salts", "Sand Attack", "Self-Destruct"),
        "Hidden Power Fire",
    ]
    assert read_team("Unown\nHidden Power: Bug\n- Hidden Power").sets[0].moves[0].type == "bug"


def test_each_fault_is_told_once_and_spoils_nothing_else():
    team = read_team(
        "Eevee\nLevel: 500\nJoly Nature\n- Tackel\n- Bite\n"
        "Pickachu @ Light Ball\nLevel: 9\n- Surf\n\n"
        "Mew-Shiny\nMood: cross\n- Tackel\n- Pound\n- Pound"
    )
    assert facts(team) == [("Eevee", "", None, None, ["Bite"]), ("Mew", "", None, None, ["Pound"])]
    told = ["not “500”", "“Joly” is not", "mean Tackle", "mean Pikachu", "it is Mew", "Mood: cross"]
    assert all(words in each for words, each in zip(told, team.notices, strict=True))


def test_limits_are_named():
    team = read_team("Eevee\n" * 31)
    assert (len(team.sets), team.notices) == (30, ("Only the first 30 Pokémon were read.",))
    team = read_team(f"{'a' * 50} (Mew)")
    assert team.sets[0].nickname == "a" * 40 and "cut to 40" in team.notices[0]
    notices = read_team("Mew\n" + "".join(f"- x{n}\n" for n in range(900))).notices
    assert len(notices) == 14 and "the rest was left out" in notices[-1]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "has no Pokémon"),
        (" " * 19_000, "has no Pokémon"),
        ("Pickachu\n- Surf", "has no Pokémon in it. .* Did you mean Pikachu"),
        ("https://pokepast.es/0123", "A link cannot be read here"),
        ('[{"species": "Mew"', "JSON"),
        ('{"a":' * 3_000, "JSON"),
        ("Mew\n" * 5_001, "at most 20,000 characters"),
        (b"Mew", "must be text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_no_team_is_a_clear_error(text, told):
    with pytest.raises(RulesError, match=told):
        read_team(text)


def test_a_name_and_a_long_rule_of_dashes():
    assert facts(read_team("Mew" + "-" * 1_200))[0][0] == "Mew"


def calls(text):
    """A measure of work that does not depend on the machine."""
    seen = []
    sys.setprofile(lambda *_: seen.append(None))
    try:
        read_team(text)
    finally:
        sys.setprofile(None)
    return len(seen)


@pytest.mark.parametrize("piece", [" ", "-", "(", "@", "|", "x\n", "- x\n", "Mew,", "a (b) @ c\n"])
def test_work_grows_no_faster_than_the_text(piece):
    short, long = (f"Mew\n{piece * (length // len(piece))}" for length in (500, 4_000))
    read_team(short)
    assert calls(long) <= 9 * calls(short)


PIECES = [
    *'()[]{}@|,:-=~/#"\\ \n\n\t\r0é♀\0\ud83d²',
    *(
        "(M)",
        "Level: ",
        "EVs: + ",
        " Nature",
        "Hidden Power [",
        "9" * 30,
        "null",
        "ミュウ",
        "\\ud83d",
    ),
]


def fuzzed(chance):
    text = chance.choice([*LAYOUTS.values(), *MANGLED.values(), ""])
    for _ in range(chance.randint(1, 8)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 0, 1, 5, 40])
        piece = chance.choice([*PIECES, "", text[start // 2 : start][-40:]])
        text = text[:start] + piece * chance.choice([1, 1, 1, 2, 50]) + text[end:]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_sets_that_every_game_takes_or_a_clear_error(seed):
    chance, read = Random(seed), 0
    games = [each for each in GAMES.values() if each.has("team_importer")]
    for _ in range(150):
        try:
            team = read_team(fuzzed(chance))
        except RulesError as error:
            assert error.field == "team" and len(str(error)) < 250
            continue
        read += 1
        assert team.sets and len(set(team.notices)) == len(team.notices)
        " ".join([team.title, *team.notices, *(one.name for one in team.sets)]).encode()
        game = chance.choice(games)
        for one in team.sets:
            made = game.team_importer.from_set(one, game.rulings())
            assert made.sheet.entry is one.species
    assert 75 < read < 150
