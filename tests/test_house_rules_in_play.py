"""Parties, fights and journeys that are played by house rules."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules_lib import (
    HouseRule,
    RulesError,
    core_roll,
    mystery_dungeon,
    opkrpg,
    pokaymans,
    poketopia,
)
from tests.fights import keys, random_play, told

FIGHTING = opkrpg, poketopia, mystery_dungeon, pokaymans
DEEDS = "attack", "act", "throw"
every_game = pytest.mark.parametrize("game", (*FIGHTING, core_roll), ids=lambda g: g.__name__)
every_fight = pytest.mark.parametrize("game", FIGHTING, ids=lambda game: game.__name__)


def ready_made(game, *house_rules, players=1):
    return game.Journey(players=players, seed=1, house_rules=house_rules).party


def always(kind, outcome):
    return HouseRule(f"Always {outcome}", kind, lambda *_: outcome)


def party_first(game, *, really=True):
    outcomes = ("lost", "won") if game is poketopia else ("second", "first")
    return always(game.Initiative, outcomes[really])


def first_choice(fight):
    while fight.pending.side != 0 or fight.pending.declining:
        fight = fight.choose(fight.pending.advice)
    return fight


def watching(kind):
    def watch(outcome, rule, dice):
        assert isinstance(rule, kind)
        dice.tell("Seen.")
        return outcome

    return HouseRule(kind.__name__, kind, watch)


def unjudged_dice(log):
    """Those that no house rule is asked about before their entry ends. Cards in hand are played."""
    waiting, was_order = [], False
    for entry in log:
        is_order = entry.events[0].kind == "order"  # which may take several entries to settle
        if not (is_order and was_order):
            yield from waiting
            waiting = []
        was_order = is_order
        for step in entry.steps:
            dice = [each.name for each in step.dice if each.name != "a card"]
            waiting = [] if step.text.startswith("House rule “") else [*waiting, *dice]
    yield from waiting


def fights_of(party):
    foes = ["Ekans", "Oddish"], ["Drowzee", "Zubat"]
    for seed in range(8):
        yield party.fight(foes[seed % 2], seed=seed)
    if isinstance(party, pokaymans.Party):
        yield from (party.trip(["Zubat", "Oddish", "Ekans"], seed=seed) for seed in range(2))
    if isinstance(party, opkrpg.Party):
        yield party.fight(foes[0], seed=1, street_fight=True, wild_die=True)
        yield party.fight(foes[0][:1], seed=1, who=party.members[:1])


@every_fight
def test_every_die_of_a_fight_is_rolled_in_a_rule_that_can_be_changed(game):
    party = ready_made(game, *map(watching, game.Party.CHANGEABLE), players=2)
    for seed, opening in enumerate(fights_of(party)):
        *_, (_, fight) = random_play(opening, Random(seed), moves=30)
        assert "House rule “" in told(fight)
        assert list(unjudged_dice(fight.log)) == []


def test_that_check_notices_a_rule_that_nobody_is_asked_about():
    party = ready_made(poketopia, watching(poketopia.Attack))
    loose = list(unjudged_dice(party.fight(["Ekans"], seed=1).play_out().log))
    assert any("Speed" in name for name in loose)


@every_fight
@pytest.mark.parametrize("side", [0, 1])
def test_initiative_can_be_changed_from_the_first_round(game, side):
    house_rules = party_first(game, really=not side), always(game.Attack, 0)
    for seed in range(4):
        party = game.Party(["Eevee"], house_rules=house_rules)
        fight = party.fight(["Rattata"], seed=seed)
        while not (acts := [e.side for e in fight.log if e.events[0].kind in DEEDS]):
            fight = fight.choose(fight.pending.answer("newcomer"))
        assert acts[0] == side


def test_a_rule_for_initiative_orders_allies_too():
    def slowest_first(verdict, rule, _dice):
        if rule.speed == rule.foe_speed:
            return verdict
        return "won" if rule.speed < rule.foe_speed else "lost"

    rule = HouseRule("Trick Room", poketopia.Initiative, slowest_first)
    party = poketopia.Party(["Electrode", "Shuckle"], house_rules=[rule])
    for seed in range(5):
        fight = party.fight(["Squirtle", "Pikachu"], seed=seed).choose("start")
        assert fight.board.order == ("Shuckle", "Squirtle", "Pikachu", "Electrode")


@every_fight
def test_several_are_played_in_their_order_and_the_log_names_each(game):
    two = always(game.Attack, 2)
    triple = HouseRule("Triple", game.Attack, lambda damage, *_: 3 * damage)

    def is_a_hit(event):
        return event.kind == "damage" and event.how != "fumble"

    for house_rules, damage in (([two, triple], 6), ([triple, two], 2)):
        fight = game.Party(["Lapras"], house_rules=house_rules).fight(["Snorlax"], seed=2)
        while not (hits := [e for x in fight.log for e in x.events if is_a_hit(e)]):
            fight = fight.choose(fight.pending.advice)
        assert (hits[0].rolled or hits[0].amount) == damage
        assert "The house rule “Always 2” makes it" in told(fight)


def test_the_working_tells_a_house_rules_words_and_dice_from_the_books():
    def graze(damage, attack, dice):
        face = dice.die("the graze", 6)
        dice.tell("It grazes.")
        dice.die("nothing", 4)
        return damage or int(face >= 5)

    attack = poketopia.Attack(attack=3, defense=3)
    steps = HouseRule("Graze", poketopia.Attack, graze).of(attack).replay(2, 5, 6, 1).steps
    assert steps[:-3] == attack.replay(2, 5).steps
    assert [(each.text, [die.face for die in each.dice]) for each in steps[-3:-1]] == [
        ("House rule “Graze”: It grazes.", [6]),
        ("House rule “Graze”: It rolls.", [1]),
    ]
    assert steps[-1].text == "The house rule “Graze” makes it “Hit for 1 HP”, instead of “No hit”."


def past_the_items(fight):
    fight = first_choice(fight)
    while fight.pending.advice.startswith(("use", "stance", "target", "buff", "potion")):
        fight = first_choice(fight.choose(fight.pending.advice))
    return fight


def first_attack(game, *house_rules):
    return past_the_items(ready_made(game, *house_rules).fight(["Geodude"], seed=1)).pending.advice


def deadly_if(game, is_favoured):
    return HouseRule("Deadly", game.Attack, lambda _, rule, __: 500 * is_favoured(rule))


@pytest.mark.parametrize(
    ("game", "is_favoured", "key"),
    [
        (opkrpg, lambda rule: rule.manoeuvre == "trip", "trip"),
        (poketopia, lambda rule: rule.actions == 2, "split 2"),
    ],
)
def test_the_computer_takes_the_attack_that_a_house_rule_makes_deadly(game, is_favoured, key):
    assert first_attack(game) != key
    assert first_attack(game, deadly_if(game, is_favoured), party_first(game)) == key


def test_the_computer_plays_the_card_that_a_house_rule_makes_deadly():
    def opening(*house_rules):
        party = pokaymans.Party(["Charmander"], house_rules=house_rules)
        return past_the_items(party.fight(["Snorlax"], seed=3))

    book = opening()
    plays = [key for key in keys(book) if key.startswith("play")]
    lowest = min(plays, key=lambda key: int(key[5:-1]))
    assert book.pending.advice != lowest
    rule = deadly_if(pokaymans, lambda attack: attack.card == int(lowest[5:-1]))
    assert opening(rule).pending.advice == lowest


def test_the_computer_gives_up_its_moves_when_only_weak_blows_count():
    rule = HouseRule("Upside down", mystery_dungeon.Attack, lambda hp, *_: 90 * (0 < hp < 3))
    assert first_attack(mystery_dungeon).startswith("move")
    assert first_attack(mystery_dungeon, rule) in ("shove", "swing")


def detail(fight, key):
    return str(next(each.detail for each in fight.pending.options if each.key.startswith(key)))


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        (opkrpg, "normal", "lands 25%, for about 2, you are hit 25%"),
        (poketopia, "attack", "hits 25%, about 0.5 HP"),
        (mystery_dungeon, "swing", "hits 25%, for about 2"),
    ],
)
def test_the_odds_on_a_button_follow_them(game, key, words):
    """Whatever the book's dice say, a 4 on a d4 does 2."""
    rule = HouseRule("A d4", game.Attack, lambda _, __, dice: 2 * (dice.die("it", 4) == 4))
    fight = first_choice(ready_made(game, rule).fight(["Rattata"], seed=1))
    assert words in detail(fight, key)


def test_the_odds_on_a_card_follow_them():
    rule = HouseRule("A d4", pokaymans.Attack, lambda _, __, dice: 20 * (dice.die("it", 4) == 4))
    fight = first_choice(ready_made(pokaymans, rule).fight(["Ekans"], seed=1))
    assert "25%, about 5 HP" in detail(fight, "play")


def test_the_coach_finds_the_choice_that_a_house_rule_made_costly():
    def only_splits(_damage, attack, _dice):
        return 99 if attack.actions == 2 else 0

    rules = [
        HouseRule("Splits", poketopia.Attack, only_splits),
        always(poketopia.Initiative, "won"),
    ]
    fight = first_choice(poketopia.Party(["Machamp"], house_rules=rules).fight(["Machamp"], seed=1))
    assert "split 2" in keys(fight)
    (costly,) = fight.choose("attack").play_out().review()
    assert (costly.chosen, costly.better) == ("attack", "split 2")


@every_fight
def test_a_partys_forecasts_are_played_by_them(game):
    party = game.Party(["Eevee"], house_rules=[party_first(game), always(game.Attack, 900)])
    odds = party.forecast([["Eevee"]], runs=20, skill="newcomer")
    # In OPKRPG nobody passes out until the round's end, so both do.
    assert (odds.draw if game is opkrpg else odds.win) == 1


@every_game
def test_a_journeys_tests_and_fights_are_played_by_them(game):
    kinds = [each for each in game.Party.CHANGEABLE if re.search("Test|Check|^Roll", each.__name__)]
    asked = []
    tests = [HouseRule(k.__name__, k, lambda got, *_: asked.append(got) or got) for k in kinds]
    ours = game.Journey(seed=1, house_rules=tests).play_out(through=1)
    assert ours.chapters_done == 1
    assert asked
    assert ours.party.house_rules == tuple(tests)


def test_a_core_roll_journey_never_fails_if_every_roll_is_critical():
    rules = [always(core_roll.Roll, "critical")]
    journal = core_roll.Journey(seed=1, house_rules=rules).play_out(through=1).party.journal
    rolls = [line.text for line in journal if " rolls" in line.text]
    assert rolls
    assert all(each.endswith("critical success.") for each in rolls)


def test_a_partys_roll_has_the_odds_of_brute_force():
    def push(outcome, roll, dice):
        return dice.follow(roll) if outcome == "failure" else outcome

    party = core_roll.Party(house_rules=[HouseRule("Push", core_roll.Roll, push)])
    works = sum(max(faces) >= 4 for faces in product(range(1, 7), repeat=4))
    assert party.as_played(core_roll.TrainerRoll(stat=2)).chance() == Fraction(works, 6**4)


def test_a_book_can_give_them_to_every_party_of_a_game():
    ours, own = always(poketopia.Attack, 1), always(poketopia.Check, "won")
    poketopia.Party.always_play_by([ours])
    try:
        party = poketopia.Party(["Eevee"], house_rules=[own]).rested()
        assert party.house_rules == (ours, own)
        assert party.fight(["Zubat"]).house_rules == (ours,)
        assert opkrpg.Party().house_rules == ()
    finally:
        poketopia.Party.always_play_by([])
    assert poketopia.Party().house_rules == ()


ONE = always(poketopia.Attack, 1)


@pytest.mark.parametrize(
    ("game", "house_rules", "cause"),
    [
        (opkrpg, [ONE], "“Always 1” is for poketopia.Attack, which is never used by this party"),
        (core_roll, [ONE], "One can change core_roll.PokemonRoll, core_roll.Roll or"),
        (poketopia, ONE, "must be a list of HouseRules"),
        (poketopia, None, "must be a list of HouseRules, not None"),
        (poketopia, [ONE.change], "must be made with HouseRule"),
        (poketopia, [ONE, ONE], "“Always 1” is repeated"),
        (poketopia, [ONE, always(poketopia.Attack, 1)], "“Always 1” is repeated"),
        (poketopia, [always(poketopia.Attack, n) for n in range(21)], "at most 20, not 21"),
    ],
)
def test_a_wrong_list_is_refused(game, house_rules, cause):
    for make in (game.Party, game.Journey):
        with pytest.raises(RulesError, match=cause):
            make(house_rules=house_rules)
