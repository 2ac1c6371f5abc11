"""What a story's fights, rewards and losses do in PokeTopia."""

from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import Challenge, Loot
from rules_lib.engine.fights.coach.hints import can_be_hinted
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.engine.parties.teams import led_by, sat_out, with_player
from rules_lib.poketopia import Party, Pokemon
from rules_lib.poketopia.journey import STORIES
from rules_lib.poketopia.prep.guide import GUIDE
from rules_lib.poketopia.ready_made import BRAM, NIA, PARTNERS, STARTERS

MAKER = GUIDE.matchmaker


def party_of(*species, **options):
    return with_player(Party(**options), [NIA, *(Pokemon(species=each) for each in species)])


def met(style="", trainer="", species="Cleffa", party=None):
    party = party or party_of("Eevee")
    challenge = Challenge(species=[species], style=style, trainer=trainer)
    foes = MAKER.side(party, challenge, [MAKER.foe(party, challenge, species, 0)])
    return MAKER.meet(party, challenge, foes, 1)


def at_a_turn(battle, name):
    battle = battle.choose("start")
    while battle.pending.fighter != name:
        battle = battle.choose("prep")
    return battle


def keys(battle):
    return [each.key for each in battle.pending.options] if battle.pending else []


def given(party, **rewards):
    return GUIDE.looted(party, Loot(rewards=rewards), None)


@pytest.mark.parametrize(("style", "offered"), [("", ["throw poke Cleffa", "leave"]), ("shy", [])])
def test_only_a_shy_pokemon_gets_away_once_it_has_fainted(style, offered):
    battle = met(style).choose("start").overrule("hurt", "Cleffa", amount=2)
    assert keys(battle) == offered
    assert any("runs off" in each.text() for each in battle.log) == bool(style)


def test_a_shy_pokemon_can_be_caught_while_it_stands():
    party = party_of("Eevee", bag={"Master Ball": 1})
    battle = at_a_turn(met("shy", party=party), "Nia").choose("throw master")
    assert list(party.after(battle).names.values()) == ["Nia", "Eevee", "Cleffa"]


def test_an_attack_says_how_likely_it_is_to_scare_a_shy_one_off():
    battle = at_a_turn(met("shy"), "Nia").overrule("hurt", "Cleffa", amount=1)
    (attack,) = (each for each in battle.pending.options if each.key == "attack")
    assert "scares it off 40%" in attack.detail  # a d4 against a d4


@pytest.mark.parametrize(
    ("bag", "harm", "nia", "eevee"),
    [
        ({"Poké Ball": 1, "Great Ball": 1}, 0, "attack", "attack"),
        ({"Poké Ball": 1, "Great Ball": 1}, 1, "throw great", "defend"),
        ({"Master Ball": 1}, 0, "throw master", "attack"),
        ({}, 1, "attack", "attack"),
    ],
)
def test_a_newcomer_wears_a_shy_one_down_and_then_throws_the_best_ball(bag, harm, nia, eevee):
    for name, key in (("Nia", nia), ("Eevee", eevee)):
        battle = at_a_turn(met("shy", party=party_of("Eevee", bag=bag)), name)
        battle = battle.overrule("hurt", "Cleffa", amount=harm) if harm else battle
        assert battle.pending.plain == key


@pytest.mark.parametrize(("style", "coached"), [("", True), ("shy", False)])
def test_the_coach_does_not_urge_anyone_to_scare_it_off(style, coached):
    assert can_be_hinted(at_a_turn(met(style), "Nia")) is coached


def test_a_leaders_pokemon_cannot_be_caught():
    battle = at_a_turn(met(trainer="Maud"), "Nia")
    assert [each.name for each in battle.board.standing(1)] == ["Cleffa", "Maud"]
    assert not [each for each in keys(battle) if each.startswith("throw")]


@pytest.mark.parametrize(
    ("style", "hp", "status", "dark"),
    [
        ("asleep", 2, "sleep", False),
        ("dizzy", 2, "confusion", False),
        ("numb", 2, "paralysis", False),
        ("singed", 2, "burn", False),
        ("huge", 7, None, False),
        ("dark and shy", 2, None, True),
    ],
)
def test_a_style_sets_the_scene(style, hp, status, dark):
    board = met(style).board
    assert (board["Cleffa"].hp, board["Cleffa"].status, board.dark) == (hp, status, dark)
    assert board["Eevee"].status is None


def test_xp_reaches_the_fainted_and_the_reserve_but_not_a_player_who_is_away():
    party = with_player(party_of("Eevee", "Zubat"), [BRAM, Pokemon(species="Onix")])
    party = sat_out(party.hurt(party.members[1], 2), party.players[1])
    assert [each.sheet.xp for each in given(party, xp=3).members] == [3, 3, 3, 0, 0]


def test_one_in_reserve_is_asked_to_grow_only_once_it_is_wanted():
    party = given(party_of("Eevee", "Zubat"), xp=4)
    zubat = party.members[2]
    assert GUIDE.can_grow(party, zubat) == ""
    for wanted in (led_by(party, zubat), party.hurt(party.members[1], 2)):
        assert GUIDE.can_grow(wanted, wanted.member(zubat)) == "can buy a rank"


def test_a_loss_takes_money_or_else_the_cheapest_thing_or_else_xp():
    bag = {"Master Ball": 1, "Ultra Ball": 1, "Potion": 1}
    party = given(party_of("Eevee", bag=bag), xp=2, money=100)
    assert (GUIDE.after_a_loss(party).money, GUIDE.after_a_loss(party).bag) == (75, bag)
    party = GUIDE.after_a_loss(replace(party, money=0))
    assert party.bag == {"Master Ball": 1, "Ultra Ball": 1}
    party = GUIDE.after_a_loss(GUIDE.after_a_loss(party))
    assert (party.bag, [each.sheet.xp for each in party.members]) == ({"Master Ball": 1}, [1, 1])


@pytest.mark.parametrize(
    ("species", "nature"), [*PARTNERS.values(), *((s, n) for s, (n, _) in STARTERS.items())]
)
def test_every_starter_that_lets_the_book_choose_evolves_in_chapter_three(species, nature):
    party, forms = with_player(Party(), [NIA, Pokemon(species=species, nature=nature)]), []
    for number in CHAPTERS[:3]:
        for xp in filter(None, (s.loot.rewards.get("xp") for s in STORIES.chapter(number).scenes)):
            party = given(party, xp=xp)
            party = GUIDE.grown(party, party.members[1], None)
        forms.append(party.members[1].sheet.entry.name)
    assert [each == species for each in forms] == [True, True, False]


def test_the_collection_is_of_a_size_to_fill():
    species = {name for n in CHAPTERS for name in STORIES.collectable(STORIES.chapter(n))}
    assert 25 <= len(species) <= 40
