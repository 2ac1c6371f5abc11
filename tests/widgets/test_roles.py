"""A member of the party fills in the numbers of any panel in its game."""

import json
import re
from random import Random

import pytest

from rules_lib.games import GAMES
from rules_lib.play.members import Members
from rules_lib.store.migrations import migrate
from rules_lib.widgets import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.learn import CardsPanel
from tests.backstage import slug_of
from tests.driver import choose, controls, fill, find, html, press, said, select, text, tick, within
from tests.panels import every_panel
from tests.widgets.test_monkey import MARKUP, monkey

# Nothing on a character's sheet bears on these.
IMPERSONAL = {
    core_roll.OraclePanel,
    poketopia.SleepPanel,
    poketopia.FirstThrowPanel,
    mystery_dungeon.ItemsPanel,
    mystery_dungeon.JuicePanel,
    pokaymans.StatusPanel,
}
PACKAGES = ("core_roll", "opkrpg", "poketopia", "mystery_dungeon", "pokaymans")
NOT_ONE_CHARACTER = ("table", "prepare", "adventure", "balance")
PERSONAL = [
    k
    for k in every_panel()
    if any(f"widgets.{each}." in k.__module__ for each in PACKAGES)
    and k not in IMPERSONAL
    and slug_of(k) not in NOT_ONE_CHARACTER
]
RANKS = {"hp": 2, "attack": 0, "defense": 2, "special_attack": 0, "special_defense": 0, "speed": 4}
SAVED = {
    ("core-roll", "trainer", MARKUP): {"stats": [{"name": MARKUP, "dice": 4}]},
    ("core-roll", "pokemon", "Mud"): {"species": "Wooper", "moves": ["Slam", "Mud Shot"]},
    # Pikachu's ranks are 2 2 2 2 2 3, and Geodude's are 2 3 3 1 1 1.
    ("poketopia", "pokemon", "Sparky"): {"species": "Pikachu", "bought": {"special_attack": 2}},
    ("poketopia", "pokemon", "Rocky"): {"species": "Geodude", "nature": "Bold", "xp": 3},
    ("poketopia", "pokemon", "Bubbles"): {"species": "Squirtle", "bought": {"special_attack": 3}},
    ("poketopia", "trainer", MARKUP): RANKS | {"name": MARKUP, "luck": 6, "social": "rolled"},
    ("opkrpg", "fighter", "Ada"): {"name": "Ada", "agility": 41, "health": 12, "acrobatics": 7},
    ("opkrpg", "fighter", MARKUP): {"name": MARKUP, "agility": 17, "level": 9, "du": 11},
    ("mystery-dungeon", "explorer", MARKUP): {
        "name": MARKUP,
        "totals": {"special_attack": 13, "save": 9},
        "moves": [{"name": "Bubble", "damage_dice": 3}, {"name": "Growl"}],
        "skills": ["Search +2"],
    },
    ("mystery-dungeon", "foe", "Cinder"): {
        "type": "fire",
        "defense": 2,
        "special_defense": 7,
        "moves": [{"name": "Ember"}],
    },
    ("pokaymans", "trainer", MARKUP): {"trainer_class": "battler", "attack": 3, "care": 2},
    ("pokaymans", "pokemon", "Sparky"): {"species": "Pikachu", "boosts": {"special_attack": 20}},
    ("pokaymans", "pokemon", "Bubbles"): {"species": "Squirtle", "boosts": {"special_defense": 9}},
}


def enrol(workspace, game, kind, name, sheet):
    if game == "core-roll":  # it had no characters in version 1
        Members(workspace, GAMES[game]).add(kind, {"name": name} | sheet)
        return
    workspace.storage.set(f"v1/characters/{game}/{kind}/{name}", json.dumps({"name": name} | sheet))
    migrate(workspace.storage)


def id_of(workspace, game, name):
    names = workspace.campaigns(GAMES[game]).current.party.names
    return next(id for id in names if names[id] == name)


@pytest.fixture(autouse=True)
def saved(workspace):
    for place, sheet in SAVED.items():
        enrol(workspace, *place, sheet)


def pick(panel, question, option):
    """By the start of the option's name. "You: Using" is the list that follows "You"."""
    lists = controls(within(panel, "From your party"), "select")
    who, _, using = question.partition(": ")
    place = [each.label for each in lists].index(who) + bool(using)
    choose(panel, lists[place], re.compile(f"^{re.escape(option)}"))


@pytest.mark.parametrize("kind", PERSONAL)
def test_every_panel_about_a_character_offers_the_saved_ones(kind):
    panel = kind()
    assert "From your party" in text(panel)
    roles = [
        each
        for each in controls(panel, "select")
        if each.groups[0] == "From your party" and len(set(each.groups)) > 1
    ]
    for role in roles:
        for name in role.options[1:]:
            choose(cast := within(panel := kind(), "From your party"), role.label, name)
            assert (said(cast, "error"), find(cast, "select", role.label).value) == ("", name)
    for _ in monkey(panel, Random(4), 6 * len(roles)):
        assert said(panel, "answer")
        assert MARKUP not in html(panel)


@pytest.mark.parametrize(
    ("kind", "picks", "expected"),
    [
        (
            poketopia.AttackPanel,
            {"The foe": "Rocky", "You": "Bubbles", "You: Using": "Water Gun"},
            {"attack": 5, "defense": 1, "effectiveness": 4},
        ),
        (
            poketopia.AttackPanel,
            {"You": "Bubbles", "The foe": "Rocky", "You: Using": "Tackle"},
            {"attack": 2, "defense": 4, "effectiveness": 0.5},
        ),
        (
            poketopia.CounterPanel,
            {"You": "Sparky", "The attacker": "Rocky", "You: Using": "Thunder Shock"},
            {"attack": 4, "defense": 2, "foe_attack": 2, "foe_defense": 1},
        ),
        (core_roll.TrainerPanel, {"Who rolls": MARKUP}, {"stat": 4}),
        (
            core_roll.PokemonPanel,
            {"Who rolls": "Mud", "Who rolls: Using": "Mud Shot"},
            {"move": "own"},
        ),
        (core_roll.RollPanel, {"Who rolls": "Mud", "Who rolls: Using": "Slam"}, {"pool": 1}),
        (poketopia.SplitPanel, {"You": "Rocky"}, {"attack": 2, "actions": 1}),
        (poketopia.CapturePanel, {"Throw at": "Rocky"}, {"species": "Geodude", "defense": 4}),
        (poketopia.InitiativePanel, {"The foe": MARKUP}, {"speed": 3, "foe_speed": 4}),
        (poketopia.SocialPanel, {"You": MARKUP, "You: Using": "Luck"}, {"rank": 6}),
        (
            poketopia.ContestPanel,
            {"The foe": "Rocky", "The foe: They use": "Speed"},
            {"against": 1},
        ),
        (
            poketopia.OptionsPanel,
            {"The foe": "Sparky"},
            {"foe": "Pikachu", "foe_bought": dict.fromkeys(RANKS, 0) | {"special_attack": 2}},
        ),
        (
            opkrpg.AttributePanel,
            {"Who rolls": "Ada", "Who rolls: Using": "Health"},
            {"attribute": 12},
        ),
        (
            opkrpg.SkillPanel,
            {"Who rolls": "Ada"},
            {"attribute": 41, "skill": 7, "unskilled": False},
        ),
        (
            opkrpg.SkillPanel,
            {"Who rolls": "Ada", "Who rolls: Using": "Combat Skill"},
            {"attribute": 41, "unskilled": True},
        ),
        (
            opkrpg.GroupPanel,
            {"Player 1": "Ada", "Player 2": MARKUP, "Player 3: Using": "Agility"},
            {"attributes": [41, 17]},
        ),
        (opkrpg.FacedownPanel, {"Second": MARKUP}, {"second_level": 9, "first_level": 12}),
        (opkrpg.BreakingPanel, {"Fighter": MARKUP}, {"du": 11, "agility": 17}),
        (opkrpg.KnockbackPanel, {"Fighter": "Ada"}, {"health": 12}),
        (
            mystery_dungeon.AttackPanel,
            {"You": MARKUP, "The foe": "Cinder"},
            {"attack": 13, "damage_dice": 3, "defense": 7, "effectiveness": 2},
        ),
        (mystery_dungeon.AttackPanel, {"The foe": "Cinder"}, {"attack": 8, "defense": 2}),
        (
            mystery_dungeon.SkillPanel,
            {"Who rolls": MARKUP, "Who rolls: Using": "Save"},
            {"bonus": 9},
        ),
        (mystery_dungeon.LinkPanel, {"Who rolls": MARKUP}, {"save": 9}),
        (mystery_dungeon.MovePanel, {"Who knows it": MARKUP}, {"name": "Bubble", "damage_dice": 3}),
        (pokaymans.CheckPanel, {"Trainer": MARKUP, "Trainer: Using": "Attack"}, {"skill": 3}),
        (pokaymans.HandPanel, {"Trainer": MARKUP}, {"trainer_class": "battler"}),
    ],
)
def test_a_pick_fills_in_that_characters_numbers(kind, picks, expected):
    panel = kind()
    for role, label in picks.items():
        pick(panel, role, label)
    assert not said(panel, "error")
    assert {name: panel.inputs[name] for name in expected} == expected


def test_a_po_kay_mans_attack_uses_the_stats_on_both_stat_blocks():
    panel = pokaymans.DamagePanel()
    picks = {
        "Your Pokémon": "Sparky",
        "Foe's Pokémon": "Bubbles",
        "Your Pokémon: Using": "Thunder",
        "Your trainer": "<",
    }
    for role, label in picks.items():
        pick(panel, role, label)
    sparky, bubbles = (
        pokaymans.PokemonPanel(**SAVED["pokaymans", "pokemon", name]).pokemon.fighter()
        for name in ("Sparky", "Bubbles")
    )
    rule = panel.rule
    assert (rule.attack, rule.defense) == (sparky.special_attack, bubbles.special_defense)
    assert (rule.trainer, rule.effectiveness) == (3, 2)


def test_a_name_stays_only_while_the_numbers_are_its_own(workspace):
    panel, before = poketopia.InitiativePanel(), workspace.storage.under("")
    choose(panel, "You", "Rocky")
    fill(panel, "Foe's Speed", "5")
    assert find(panel, "select", "You").value == "Rocky"
    fill(panel, "Your Speed", "5")
    assert find(panel, "select", "You").value != "Rocky"
    assert workspace.storage.under("") == before
    choose(panel, "You", "Rocky")
    rocky, before = id_of(workspace, "poketopia", "Rocky"), panel.inputs["speed"]
    workspace.campaigns(GAMES["poketopia"]).change_party(
        lambda party: party.trained(rocky, "speed")
    )
    assert (find(panel, "select", "You").value == "Rocky", panel.inputs["speed"]) == (
        True,
        before + 1,
    )


def test_a_pick_that_breaks_a_rule_waits_to_be_mended():
    panel = poketopia.CounterPanel()
    choose(panel, "You", MARKUP)
    assert "Attack must be at least 2 to counter, not 0" in said(panel, "error")
    fill(panel, "Attack", "3")
    assert (panel.rule.attack.defense, said(panel, "error")) == (2, "")


def test_one_with_no_attack_cannot_be_the_attacker(workspace):
    enrol(workspace, "poketopia", "pokemon", "Shell", {"species": "Abra"})
    choose(panel := poketopia.AttackPanel(), "You", "Shell")
    assert said(panel, "error") == "Shell has no move to use here."


def test_a_character_saved_in_another_tab_is_offered_at_once():
    panel, cards = poketopia.AttackPanel(), CardsPanel()
    press(poketopia.CardPanel(name="Sprout"), "Add it to my party")
    assert "Sprout" in text(panel)
    assert "Sprout" in text(cards)


@pytest.mark.parametrize("game", sorted({place[0] for place in SAVED}))
def test_saved_characters_can_be_printed(workspace, game):
    panel = CardsPanel(game=game, pokemon=[])
    places = [place for place in SAVED if place[0] == game]
    for place in places:
        tick(panel, place[2])
    assert len(select(panel, ".rules-sheet")) == len(places)
    assert MARKUP in said(panel, "answer")
    assert MARKUP not in html(panel)
    tick(panel, places[0][2], False)
    assert len(select(panel, ".rules-sheet")) == len(places) - 1
