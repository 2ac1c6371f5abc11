"""Tests with stakes: their dice, prices and races. Expected values are worked by hand."""

import re
from dataclasses import dataclass, replace
from itertools import product

import pytest

from rules_lib import RulesError
from rules_lib.core_roll import Journey, Party, Pokemon, Trainer
from rules_lib.core_roll.prep.guide import GUIDE
from rules_lib.engine.adventures.adventure import Adventure, Loot
from rules_lib.engine.adventures.attempts import race_chance
from rules_lib.engine.adventures.clocks import Clock
from rules_lib.engine.adventures.outlook import outlook
from rules_lib.engine.adventures.so_far import so_far
from rules_lib.engine.adventures.steps import Steps, first_step
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.parties.teams import with_player
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.play.story_files import story_from
from rules_lib.play.viewers import BIG_SCREEN
from rules_lib.play.walks import set_out
from tests.backstage import campaigns_of
from tests.driver import fill, press, select, text, tick
from tests.tables import REAL_DICE, campaign

GAME = GAMES["core-roll"]
MIRA = Trainer(name="Mira", stats={"Climbing": 2, "Talking": 1})
SQUIRTLE = Pokemon(
    species="Squirtle", moves=["Tackle", "Water Gun"], traits=["Brave", "Slow"], ability="Torrent"
)
ONE_ROLL = """test: Climbing
approach: Go [{}]
price: Wet
pass: Up.
mixed: Splash.
critical: Wow.
fail: Down.
prize joins: Wooper"""
RACE = """test: Climbing
race: Top / Storm
approach: Go [desperate; great]
price: Wet
pass: Up.
mixed: Only just.
fail: Down.
prize: Flag"""


@dataclass(frozen=True)
class Road:
    party: Party
    adventure: Adventure
    walk: Walk


def story(lines, game=GAME):
    return story_from(game, f"# Wall\n## Wall\n{lines}")


def at(lines, party=None, **done):
    adventure = story(lines)
    party, walk = first_step(party or with_player(Party(), [MIRA, SQUIRTLE]), adventure)
    return Steps(Road(party, adventure, walk.having(**done)), GUIDE)


def rolled(steps, *faces, **options):
    return steps.attempted(steps.attempts(**options)[0], lambda rule: rule.replay(*faces))


def with_conditions(road):
    return {road.party.name(m): m.statuses for m in road.party.members if m.statuses}


def heard(road):
    return road.walk.progress.words(road.adventure.scenes[0].trial)


@pytest.mark.parametrize(
    ("stakes", "faces", "words", "wet", "catches"),
    [
        ("controlled", (1, 3), "Down.", [], False),
        ("controlled", (1, 4), "Up.", [], False),
        ("controlled", (1, 6), "Up.", [], True),
        ("risky", (1, 3), "Down.", ["Mira"], False),
        ("risky", (1, 5), "Up.\nSplash.", ["Mira"], True),
        ("risky", (6, 6), "Up.\nWow.", [], True),
        ("desperate", (4, 4), "Up.\nSplash.", ["Mira", "Squirtle"], True),
        ("limited", (1, 6), "Up.", [], False),
        ("no effect", (1, 6), "Down.", [], False),
        ("no effect; boosted", (1, 6), "Up.", [], False),
    ],
)
def test_one_roll_costs_and_wins_what_its_stakes_say(stakes, faces, words, wet, catches):
    road = rolled(at(ONE_ROLL.format(stakes)), *faces)
    assert (heard(road), with_conditions(road)) == (words, dict.fromkeys(wet, ("Wet",)))
    assert ("Wooper" in road.party.names.values()) is catches


def test_a_condition_costs_a_die_and_a_critical_lifts_it():
    party = with_player(Party(), [MIRA, SQUIRTLE])
    steps = at(ONE_ROLL.format("risky"), party.left_with(party.members[0], statuses=["Sad"]))
    assert steps.attempts()[0].rule.pool == 1
    assert with_conditions(rolled(steps, 6, 6, bonus=1)) == {}


@pytest.mark.parametrize(
    ("lines", "pool"),
    [
        ("test: Climbing\nhelps: rope", 3),
        ("test: Climbing\nprice: Wet", 2),
        ("test: Talking\nhelps: Rope", 1),
    ],
)
def test_a_rope_adds_a_die_to_a_climb_in_a_scene_that_names_it(lines, pool):
    party = with_player(Party(bag={"Rope": 1}), [MIRA])
    assert at(lines, party).attempts()[0].rule.pool == pool


def test_a_helper_adds_a_die_and_shares_the_price_and_one_with_a_condition_cannot():
    steps = at(ONE_ROLL.format("controlled"))
    assert with_conditions(rolled(steps, 1, 1, 6, helped=True)) == {}
    road = rolled(steps, 1, 1, 5, helped=True)
    assert with_conditions(road) == {"Squirtle": ("Wet",)}
    assert at(ONE_ROLL.format("risky"), road.party).attempts(helped=True)[0].rule.pool == 2


@pytest.mark.parametrize(
    ("foe", "stakes", "offers"),
    [
        # Water Gun has the type, move and Brave dice. Torrent helps when it is Desperate.
        ("Geodude", "risky", [("Water Gun", 3, "great"), ("Tackle", 2, "limited")]),
        ("Oddish", "risky", [("Tackle", 2, "standard"), ("Water Gun", 3, "limited")]),
        ("Gastly", "risky", [("Water Gun", 3, "standard"), ("Tackle", 2, "none")]),
        ("Gastly", "desperate; boosted", [("Water Gun", 4, "great"), ("Tackle", 3, "limited")]),
    ],
)
def test_a_pokemon_gathers_its_dice_and_the_types_set_its_impact(foe, stakes, offers):
    attempts = at(f"test: Battling\nagainst: {foe}\napproach: Go [{stakes}]").attempts()
    assert [
        (a.label.removeprefix("Go, with "), a.rule.pool, a.rule.impact) for a in attempts
    ] == offers


def test_a_bad_trait_costs_a_die_and_a_better_pokemon_steps_out_of_reserve():
    bird = Pokemon(species="Pidgey", moves=["Gust"])
    party = with_player(Party(), [MIRA, SQUIRTLE, bird])
    attempts = at("test: Chasing\napproach: Go", party).attempts()
    assert [(a.label, a.rule.pool) for a in attempts] == [("Go, with Pidgey's Gust", 2), ("Go", 0)]


@pytest.mark.parametrize("sheet", [MIRA, SQUIRTLE])
@pytest.mark.parametrize("skill", ["Climbing", "Battling"])
def test_a_player_with_only_a_trainer_or_only_a_pokemon_still_has_a_turn(sheet, skill):
    assert at(f"test: {skill}\nprice: Wet", with_player(Party(), [sheet])).attempts(helped=True)


@pytest.mark.parametrize(
    ("goal", "danger", "faces", "words", "wet", "bag"),
    [
        (0, 0, (1, 4), "", 0, {"Rope": 1}),
        (3, 0, (1, 4), "Up.", 0, {"Rope": 1, "Flag": 1}),
        (3, 3, (1, 4), "Up.\nOnly just.", 2, {"Rope": 1, "Flag": 1}),
        (3, 3, (1, 2), "Down.", 2, {}),
    ],
)
def test_a_race_ends_when_a_clock_is_full(goal, danger, faces, words, wet, bag):
    clocks = tuple(Clock(name="C", slices=6, filled=n) for n in (goal, danger))
    party = with_player(Party(bag={"Rope": 1}), [MIRA, SQUIRTLE])
    road = rolled(at(RACE.replace("Climbing", "Talking"), party, clocks=clocks), *faces, bonus=1)
    assert (heard(road), len(with_conditions(road)), road.party.bag) == (words, wet, bag)


def test_the_same_trick_twice_running_costs_a_die():
    road = rolled(at(RACE), 1, 4)
    assert Steps(road, GUIDE).attempts()[0].rule.pool == 1


@pytest.mark.parametrize(("players", "face"), [*product([2, 6], [1, 6])])
def test_everyone_has_a_turn_however_the_dice_fall(players, face):
    steps, turns = at(RACE, Journey(players=players, seed=1).party), []
    while not steps.walk.progress.verdict:
        turns.append(steps.turn)
        pool = steps.attempts()[0].rule.pool
        steps = Steps(rolled(steps, *[face] * (pool if pool > 0 else 2)), GUIDE)
    assert len(set(turns[:players])) == players


def test_a_race_s_chance_is_that_of_every_run_of_rolls():
    ticks = (0, 2, 0.25), (2, 2, 0.5), (3, 0, 0.25)
    won = 0.0
    for run in product(ticks, repeat=6):
        goal = danger = 0
        for g, d, _ in run:
            if goal < 7 and danger < 5:
                goal, danger = goal + g, danger + d
        won += (goal >= 7) * 0.5 ** sum(1 if p == 0.5 else 2 for *_, p in run)
    assert race_chance(ticks, 7, 5) == pytest.approx(won)


def test_the_forecast_carries_a_price_into_the_next_roll():
    """Two dice roll a 6 11 times in 36, and then work 3 times in 4. Otherwise one die is left."""
    lines = """test: Climbing\nprice: Wet\n## Two\ntest: Climbing\nprice: Wet
way: Up -> end [after pass]\nway: Down -> end [after fail]"""
    party = with_player(Party(), [MIRA])
    up = finish(outlook(party, story(lines), GUIDE, 2000)).endings[0]
    assert (up.name, up.odds.win) == (
        "Up",
        pytest.approx(11 / 36 * 0.75 + 25 / 36 * 0.5, abs=0.035),
    )


def test_players_are_told_only_the_words_that_were_read():
    steps = at(ONE_ROLL.format("risky"))
    assert not re.search("Splash|Wow|Up|Down|Wooper", repr(so_far(steps.adventure, steps.walk)))
    road = rolled(steps, 1, 4)
    seen = so_far(road.adventure, road.walk)
    assert road.walk.progress.words(seen.scenes[0].trial) == "Up.\nSplash."
    assert not re.search("Wow|Down", repr(seen))


def test_a_story_s_growth_reaches_the_starter_in_reserve_and_is_spent_once():
    party = with_player(Party(), [MIRA, SQUIRTLE])
    mira, squirtle = party.members
    loot = Loot(rewards={"training": 1, "evolution": 1})
    party = GUIDE.looted(party.changed(squirtle, benched=True), loot, None)
    assert [GUIDE.can_grow(party, m) for m in party.members] == ["can raise a Stat", "can evolve"]
    party = GUIDE.grown(party.trained(mira, "Climbing"), squirtle, None)
    assert party.name(squirtle) == "Wartortle"
    assert [GUIDE.can_grow(party, m) for m in party.members] == ["", ""]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("test: Climbing\napproach: Go [desparate]", "line 4: .*“desperate”.*'desparate'"),
        ("test: Climbing\napproach: Go [risky; controlled]", "line 4: .*both risky and controlled"),
        ("test: Climbing\nrace: Top", "line 4: .*two clocks"),
        ("test: Climbing\nagainst: Nobodymon", "line 4"),
        ("test: Climbing\neveryone: yes\nprice: Wet", "line 5: .*one roller"),
        ("price: Wet", "line 3: .*needs a “test:”"),
        ("ask: Rain? [maybe]", "line 3: .*likelihood"),
        ("test: Climbing\nask: Rain?", "line 4: .*only one test"),
    ],
)
def test_a_faulty_line_is_named(lines, cause):
    with pytest.raises(RulesError, match=cause):
        story(lines)


def test_any_game_s_story_can_ask_the_oracle_but_only_this_one_s_has_stakes():
    other = GAMES["poketopia"]
    assert story("ask: Rain? [likely]\nyes: Wet.", other).scenes[0].trial.passed == "Wet."
    with pytest.raises(RulesError, match=r"line 4: .*rolls have stakes"):
        story(f"test: {other.guide.skills[0]}\nprice: Wet", other)


def at_the_table(lines):
    press(panel := GAME.panels.TablePanel(), "Quick start")
    party = with_player(Party(), [MIRA, SQUIRTLE])
    campaigns_of(panel).change(lambda now: set_out(replace(now, party=party), story(lines)))
    tick(panel, REAL_DICE)
    return panel


def with_dice(panel, label, faces):
    press(panel, label)
    fill(panel, "What did you roll?", faces)
    press(panel, "Read my dice")


def test_a_race_s_clocks_outlast_a_reload_and_are_on_the_big_screen():
    with_dice(at_the_table(RACE), "Go", "2 6")
    for panel in (GAME.panels.TablePanel(), GAME.panels.TablePanel(viewer=BIG_SCREEN)):
        assert re.search(r"Goal 3/\d+ Top Danger 0/\d+ Storm", select(panel, ".rules-race")[0].text)


def test_a_hint_picks_the_bold_way_when_one_roll_of_it_would_win():
    panel = at_the_table(
        RACE.replace("approach:", "approach: Creep [controlled; limited]\napproach:")
    )
    clocks = Clock(name="Top", slices=3), Clock(name="Storm", slices=2, filled=1)
    campaigns_of(panel).change(lambda now: replace(now, walk=now.walk.having(clocks=clocks)))
    tick(panel := GAME.panels.TablePanel(), "Give me a hint")
    assert re.search("Go ★", text(panel))
    assert "Creep ★" not in text(panel)


def test_the_oracle_asks_real_dice_for_its_twist_and_its_answer_picks_the_way():
    lines = "ask: Rain?\nway: Shelter -> end [after yes]\nway: Picnic -> end [after no]"
    with_dice(panel := at_the_table(lines), "Ask the oracle", "2 2")
    assert "a d6 for the twist, is still to roll" in text(panel)
    fill(panel, "What did you roll?", "2 2 6 2")
    press(panel, "Read my dice")
    assert "birthday" in campaign(panel).party.journal[-1].text
    press(panel, "Picnic")
