"""Nothing in a paste is dropped, or taken for something else, in silence."""

import json
from random import Random

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.pokedex import read_team
from rules_lib.pokedex.creatures import candidates
from tests.pokedex.test_teams import facts

ONIX = ("Onix", "", 9, "Bold", ["Bind", "Harden"])


@pytest.mark.parametrize(
    "text",
    [
        "Onix @ Hard Stone Ability: Sturdy Level: 9 EVs: 252 Def Bold Nature - Bind - Harden",
        "Onix @ Hard Stone Lv. 9 Bold Nature • Bind • Harden",
        "Onix Lv 9 - Bold - Bind - Harden",
        "Onix, Level: 9, Nature: Bold, Moves: Bind, Harden",
        "Onix: Lv. 9, Bold, Bind, Harden",
        '"Onix","Lv 9","Bold"\n1. Bind\n2. Harden',
        "\x1b[32mOnix\x1b[0m,,Lv \uff19,Bold,Bind,Harden,\n,,,",
        '```json\n{"species": "Onix", "level": 9.0, "nature": "Bold", "moves": "Bind,Harden"}\n```',
        "Onix Level: 9 Nature: Bold - Bind, Harden",
        "Onix; lv 9; Bold; Bind; Harden",
        "Onix\tLv. 9\tBold\tBind\tHarden",
        "Lv. 9 Onix\nBold\nBind / Harden",
        "Onix\n- Level 9\n- Bold Nature\n- Bind, Harden",
        "Onix (Lv. 9)\nSturdy\nHard Stone\n4 HP / 252 Def\nBold\nBind and Harden",
        "Onix\n\nLevel: 9\n\n252 Def\n\nBold Nature\n\n- Bind\n\n- Harden",
    ],
)
def test_a_set_as_people_type_it(text):
    team = read_team(text)
    assert (facts(team), team.notices) == ([ONIX], ())


@pytest.mark.parametrize("between", [", ", ",", " ", " - ", ": ", "\t", "\n", "; ", " / ", " ("])
def test_a_number_after_a_name_is_its_level_and_never_another_pokemon(between):
    end = ")" * ("(" in between)
    team = read_team(f"Onix{between}9{end}\nAbra{between}25{end}")
    assert [(one.name, one.level) for one in team.sets] == [("Onix", 9), ("Abra", 25)]
    assert team.notices == ("A number by itself after a Pokémon is taken as its level.",)


@pytest.mark.parametrize("text", ["95, 63", "95\n63", "#95, #63", "No. 95\n063", "Onix\n#63"])
def test_pokedex_numbers(text):
    assert [one.name for one in read_team(text).sets] == ["Onix", "Abra"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        *((each, each) for each in ("my wall", "Role: tank", "(needs work)", "caught on route 10")),
        *((each, each) for each in ("Bnid", "OT Brock", "150")),
        ("- Bind / Wrap", "Wrap"),
        ("- Bind (until level 20)", "until level 20"),
        ("Bold / Calm Nature", "Calm"),
        ("Bold Nature (for now)", "for now"),
        ("Ability: Sturdy Earthquake", "Sturdy Earthquake"),
        ("EVs: 252 Def Timid", "Timid"),
        ("Level: 30", "30"),
        ("Gender: Tackle", "Tackle"),
        ("Hidden Power: Lava", "Lava"),
    ],
)
def test_an_odd_line_is_named_and_costs_nothing_else(line, named):
    team = read_team(f"Onix\nLevel: 9\n{line}\nBold Nature\n- Bind\n- Harden")
    assert facts(team) == [ONIX]
    assert len(team.notices) == 1 and named in team.notices[0]


@pytest.mark.parametrize(
    "heading", ["\nMossling", "Mossling @ Leftovers", "Geodud", "Mossling (F)"]
)
def test_an_unknown_pokemon_does_not_give_its_moves_to_the_one_before(heading):
    team = read_team(f"Onix\n- Bind\n{heading}\n- Absorb\n\nAbra")
    assert [(one.name, len(one.moves)) for one in team.sets] == [("Onix", 1), ("Abra", 0)]
    assert "was left out, with the rest of its set." in team.notices[0]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Tess (Basculegion) (F) @ Mystic Water", "Basculegion (Female)"),
        ("Tess (Oinkologne) ♀ Lv. 5", "Oinkologne (Female)"),
        ("Tess (Indeedee)\nGender: Female", "Indeedee (Female)"),
        ("Tess|Indeedee|||psychic|||F||||", "Indeedee (Female)"),
        ('{"name": "Tess", "species": "Indeedee", "gender": "F"}', "Indeedee (Female)"),
        ("Tess (Indeedee) (M)", "Indeedee"),
        ("Tess (Nidoran) (F)", "Nidoran♀"),
        ("Tess (Nidoran♂) (M)", "Nidoran♂"),
        ("Tess (Rotom) (F)", "Rotom"),
        ("3) Tess (Onix)", "Onix"),
        ("• Tess (Onix)", "Onix"),
    ],
)
def test_a_nickname_keeps_its_form(text, name):
    (one,) = read_team(text).sets
    assert (one.nickname, one.species.name) == ("Tess", name)


def test_a_line_that_begins_with_a_species_begins_its_set():
    team = read_team("Abra\nOnix the rock snake\n- Bind\nLapras Vulpix")
    assert [(one.name, len(one.moves)) for one in team.sets] == [
        *(("Abra", 0), ("Onix", 1), ("Lapras", 0), ("Vulpix", 0))
    ]
    assert team.notices == ("“the rock snake” was not understood, after Onix.",)


def test_showdowns_aliases_are_read_and_told():
    team = read_team("Ttar @ Leftovers\n- EQ\n- twave\n\nSnips (Zard)\nFushigidane, Dnite")
    assert [one.species.number for one in team.sets] == [248, 6, 1, 149]
    assert [each.name for each in team.sets[0].moves] == ["Earthquake", "Thunder Wave"]
    (told,) = team.notices
    assert told.startswith("Showdown's short names are read: “Ttar” as Tyranitar, “EQ” as Earthq")


def test_outside_a_paste_an_alias_is_only_offered_unless_it_spells_its_species():
    assert pokedex.species("Ogerpon-Fire").name == "Ogerpon (Hearthflame)"
    assert candidates("Billy")[0] == "Squawkabilly" and candidates("ttar")[0] == "Tyranitar"
    with pytest.raises(RulesError, match="Did you mean Tyranitar"):
        pokedex.species("ttar")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Onix|||||||||||,,,,,|Surf", "Surf"),
        (json.dumps([{"species": "Onix", "lvl": 9}]), "lvl: 9"),
        (json.dumps([{"species": "Onix"}, "Abra"]), "Abra"),
        (json.dumps([{"species": "Onix", "moves": [{"id": "bind"}]}]), "bind"),
        ("=== One ===\nOnix\n=== Two ===\nAbra", "“Two” is another team"),
        ("Onix Level: 9 - Bind / Wrap", "“Wrap” was left out"),
        ("Onix @ Pet Rock", "Pet Rock"),
        (f"Onix\n- Bind{'!' * 600} Abra", "first 600 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_whatever_else_is_left_out_is_named(text, named):
    assert named in " ".join(read_team(text).notices)


SPECIES = ["Onix", "Abra", "Lapras", "Vulpix"]
MOVES, NATURES, ODD = ["Bind", "Surf", "Ember"], ["Bold", "Timid"], ["qwv", "zzyx", "jjk"]
SHAPES = [
    *((shape, SPECIES) for shape in ("{}", "{}", "{} @ Leftovers", "Pip ({})", "{} (F)")),
    *((shape, MOVES) for shape in ("{}", "- {}", "Moves: {}", "({})", "@ {}", "Ability: {}")),
    *((shape, NATURES) for shape in ("{}", "{} Nature", "Nature: {}")),
    *((shape, ["17", "42"]) for shape in ("{}", "Level: {}", "Lv. {}")),
    *((shape, ODD) for shape in ("{}", "- {}", "Shiny: {}", "[{}]")),
]


@pytest.mark.parametrize("seed", range(4))
def test_every_word_is_read_or_named(seed):
    chance, checked = Random(seed), 0
    for _ in range(250):
        text, words = "Mew", []
        for shape, choices in chance.choices(SHAPES, k=chance.randint(1, 4)):
            words.append(chance.choice(choices))
            text += chance.choice(["\n", "\n", "\n\n", " ", ", ", " / "]) + shape.format(words[-1])
        try:
            team = read_team(text)
        except RulesError as error:
            assert "Mew" in str(error)
            continue
        told = " ".join(team.notices)
        # A long quotation is cut short, and a left-out Pokémon's lines are named together.
        if "…" not in told and "with the rest of its set" not in told:
            assert all(word in f"{facts(team)} {told}" for word in words), text
            checked += 1
        assert {one.species.name for one in team.sets} <= {"Mew", *words}, text
    assert checked > 180
