"""What holds for the rules of every game."""

import pickle
import random
import re
from collections import Counter
from importlib import import_module

import pytest

from rules_lib import RulesError, core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.rules.rolling import first_dice
from rules_lib.engine.rules.rule import Rule
from rules_lib.games import GAMES

RULES = [
    core_roll.Roll(pool=0),
    core_roll.Roll(pool=4),
    core_roll.TrainerRoll(stat=1, bonus=2),
    core_roll.PokemonRoll(same_type_move=True, hindering_traits=1),
    core_roll.Oracle(likelihood="unlikely"),
    opkrpg.AttributeTest(attribute=20, difficulty=75, wild_die=True, flubs=True),
    opkrpg.SkillTest(attribute=14, skill=None, difficulty=30),
    opkrpg.GroupTest(attributes=[10, 21], difficulty=60),
    opkrpg.Facedown(opkrpg.Fighter(level=2), opkrpg.Fighter()),
    opkrpg.Attack(
        opkrpg.Fighter(combat_skill=1), opkrpg.Fighter(), manoeuvre="overwhelm", wild_die=True
    ),
    opkrpg.Initiative(opkrpg.Fighter(), opkrpg.Fighter(), manoeuvre="trip"),
    opkrpg.Breaking(opkrpg.Fighter(agility=10), toughness=30, blows=2),
    opkrpg.Knockback(health=30, willpower=30, damage=20, total=100),
    opkrpg.Beating(health=30, willpower=30, damage=15, rounds=8),
    opkrpg.Waking(health=30, total=110, minutes=3, wild_die=True),
    poketopia.Capture(ball="great", hp=1, defense=2, status="paralysis"),
    poketopia.Capture(ball="ultra", hp=1, defense=1, rulings=poketopia.Rulings(ties="reroll")),
    poketopia.Attack(attack=5, defense=2, actions=3, rulings=poketopia.Rulings(ties="reroll")),
    poketopia.Counter(
        attack=poketopia.Attack(attack=3, defense=3), reply=poketopia.Attack(attack=4, defense=1)
    ),
    poketopia.Contest(rank=2, against=3, status="confusion"),
    poketopia.Check(rank=2, target=3, rulings=poketopia.Rulings(ties="reroll")),
    poketopia.Initiative(speed=1, foe_speed=1),
    poketopia.SocialRoll(),
    mystery_dungeon.SkillTest(bonus=2, difficulty=15),
    mystery_dungeon.Attack(
        attack=3, defense=5, damage_dice=2, damage_bonus=1, armor=2, ginseng=True
    ),
    mystery_dungeon.Juice(),
    poketopia.Waking(turns=4),
    pokaymans.Attack(attack=6, defense=4, milled=1),
    pokaymans.Check(skill=2, card=None, difficulty=9),
    pokaymans.OpeningHand(trainer_class="mystic"),
    pokaymans.NatureDraw(),
    pokaymans.StatusFlip(),
    pokaymans.StatusLength(),
    pokaymans.Landing(pokaymans.Attack(attack=4, defense=4)),
    pokaymans.Initiative(speed=2, foe_speed=2),
    pokaymans.Find(),
    pokaymans.Pick(what="which Pokémon", among=["Zubat", "Eevee", "Onix"]),
    poketopia.StatusAttack(attack=poketopia.Attack(attack=3, defense=3), status="sleep"),
    mystery_dungeon.Initiative(initiative=2, foe_initiative=2),
    mystery_dungeon.EffectChance(effect="Freezing"),
    mystery_dungeon.SaveContest(bonus=3, save=2),
    mystery_dungeon.Sting(cause="poison"),
    mystery_dungeon.Healing(dice=2),
    mystery_dungeon.Swimming(),
]
ROLLS_NOTHING = {pokaymans.Throw}
every_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: type(rule).__name__)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_of_every_game_is_tried_here(game):
    package = import_module(game.package)
    named = (getattr(package, name) for name in package.__all__)
    rules = {each for each in named if isinstance(each, type) and issubclass(each, Rule)}
    assert rules and rules <= set(map(type, RULES)) | ROLLS_NOTHING


@every_rule
def test_the_odds_sum_to_one(rule):
    assert sum(rule.odds().values()) == 1
    assert all(chance > 0 for chance in rule.odds().values())


@every_rule
def test_a_roll_replays_from_its_own_faces(rule):
    for seed in range(100):
        rolled = rule.roll(seed=seed)
        assert rule.replay(*rolled.faces) == rolled == rule.roll(seed=seed)


@every_rule
def test_rolls_follow_the_odds(rule):
    rolls = 2000
    seen = Counter(rule.roll(seed=seed).outcome for seed in range(rolls))
    assert set(seen) <= set(rule.odds())
    for outcome, chance in rule.odds().items():
        spread = (rolls * chance * (1 - chance)) ** 0.5
        assert abs(seen[outcome] - rolls * chance) <= 4 * spread + 1


def played_with(rule):
    return {"card": "card", "coin": "coin"}.get(first_dice(rule)[0][1], "die")


@every_rule
def test_the_wrong_number_of_faces_is_refused(rule):
    faces, thing = rule.roll(seed=1).faces, played_with(rule)
    size = r"a d\d+ " if thing == "die" else ""
    with pytest.raises(RulesError, match=f"faces are too few: {thing} {len(faces)}, {size}for"):
        rule.replay(*faces[:-1])
    with pytest.raises(RulesError, match=f"faces are too many: .* you gave {len(faces) + 1}"):
        rule.replay(*faces, 1)


@every_rule
@pytest.mark.parametrize("face", [0, -1, 101, 2.0, "2", True, None])
def test_a_face_that_the_die_lacks_is_refused(rule, face):
    refusals = {
        "die": r"faces do not fit: die 1, a d\d+ for .* shows 1 to \d+",
        "card": "faces must be a card's name",
        "coin": "faces must be heads or tails",
    }
    with pytest.raises(RulesError, match=refusals[played_with(rule)]):
        rule.replay(face, *rule.roll(seed=1).faces[1:])


@every_rule
def test_rules_and_rolls_display_in_a_notebook(rule):
    assert type(rule).__name__ in rule._repr_html_()
    assert rule.odds()._repr_html_().count('<th scope="row">') == len(rule.odds())
    rolled = rule.roll(seed=3)
    if played_with(rule) == "die":
        drawn = re.findall(r"showing (\d+)", rolled._repr_html_())
        assert tuple(map(int, drawn)) == rolled.faces
    else:
        assert rolled._repr_html_().count("<svg") == len(rolled.faces)


def test_rolling_leaves_the_users_random_numbers_alone():
    before = random.getstate()
    RULES[1].roll()
    RULES[1].roll(seed=1)
    assert random.getstate() == before


def test_a_misspelt_outcome_is_an_error_and_not_a_chance_of_zero():
    with pytest.raises(RulesError, match="outcome must be 'failure', 'mixed', 'success' or"):
        RULES[1].chance("crit")


def test_an_error_survives_a_trip_between_processes():
    error = pickle.loads(pickle.dumps(RulesError("hp", "is wrong.")))
    assert isinstance(error, ValueError)
    assert (error.field, str(error)) == ("hp", "hp is wrong.")
