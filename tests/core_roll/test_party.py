"""Core Roll's characters, clocks and party."""

import pytest

from rules_lib import RulesError
from rules_lib.core_roll import Clock, Party, Pokemon, Roll, Trainer
from rules_lib.core_roll.sheets.characters import newly_met

MIRA = Trainer(name="Mira", stats={"Daring": 3, "Lore": 0})
WOOPER = Pokemon(species="Wooper", moves=["Mud Shot"], traits=["Stubborn"], ability="Damp")


@pytest.fixture
def party():
    clocks = [Clock(name="Goal", slices=8), Clock(name="Danger", slices=4)]
    return Party([MIRA, WOOPER], clocks=clocks)


@pytest.mark.parametrize(
    ("position", "impact", "outcome", "filled"),
    [
        ("risky", "standard", "failure", [0, 2]),
        ("desperate", "great", "mixed", [3, 3]),
        ("controlled", "limited", "mixed", [1, 1]),
        ("desperate", "standard", "success", [2, 0]),
        ("risky", "great", "critical", [4, 0]),
        ("risky", "none", "critical", [0, 0]),
    ],
)
def test_a_roll_fills_clocks_by_its_stakes(party, position, impact, outcome, filled):
    roll = Roll(pool=2, position=position, impact=impact)
    after = party.rolled(party.members[0], roll, outcome, progress="Goal", danger="Danger")
    assert [each.filled for each in after.clocks] == filled
    assert len(after.journal) == 1 + sum(map(bool, filled))


def test_a_clock_stops_at_full_and_a_roll_still_counts(party):
    party = party.ticked("Danger", 9)
    assert party.journal[-1].text == "Danger: 4 of 4. The clock is full!"
    after = party.rolled(party.members[0], Roll(pool=1), "failure", danger="Danger")
    assert after.journal[-1].text == "Mira rolls (Risky, Standard impact): failure."
    assert [each.name for each in after.without_clock("Danger").clocks] == ["Goal"]


def test_growing(party):
    mira, wooper = party.members
    party = party.trained(mira, "daring").trained(mira, "Cooking").taught(wooper, "slam")
    party = party.evolved(wooper).caught(newly_met("Pidgey"), by=mira)
    assert party.member(mira).sheet.stats == {"Daring": 4, "Lore": 0, "Cooking": 2}
    assert party.member(wooper).sheet == Pokemon(
        species="Quagsire", moves=["Mud Shot", "Slam"], traits=["Stubborn"], ability="Damp"
    )
    assert (party.members[-1].owner, party.members[-1].sheet.moves) == (mira.id, ("Tackle",))


def test_evolving_replaces_an_ability_that_the_new_species_lacks():
    party = Party([newly_met("Eevee")])
    assert party.evolved(party.members[0], "vaporeon").members[0].sheet.ability == "Water Absorb"
    with pytest.raises(RulesError, match="into must say which: Vaporeon, "):
        party.evolved(party.members[0])


def test_conditions_have_any_name_and_last_until_a_rest(party):
    party = party.left_with(party.members[0], statuses=["Soaked"])
    assert (party.members[0].statuses, party.journal[-1].text) == (("Soaked",), "Mira is Soaked.")
    assert party.rested().members[0].statuses == ()


@pytest.mark.parametrize(
    ("deed", "why"),
    [
        (lambda p: p.fight([WOOPER], seed=1), "settles fights with ordinary rolls"),
        (lambda p: p.hurt(p.members[0], 1), "Mira has no HP"),
        (lambda p: p.ticked("Goal", -1), "empty already"),
        (lambda p: p.ticked("Rain"), "clock must be one that the party has"),
        (lambda p: p.with_clock(Clock(name="goal")), "a name of their own"),
        (lambda p: p.with_clock("Rain"), "clock must be made with"),
        (lambda p: Party(clocks=[Clock(name=str(n)) for n in range(21)]), "at most 20"),
        (lambda p: Clock(name="Rain", slices=31), "from 2 to 30"),
        (lambda p: p.trained(p.members[1], "Daring"), "has no Stats"),
        (lambda p: p.trained(m := p.members[0], "Daring").trained(m, "Daring"), "4 dice already"),
        (lambda p: p.taught(p.members[1], "mud shot"), "there twice"),
        (lambda p: p.evolved(p.members[0]), "does not evolve"),
        (lambda p: p.caught(MIRA), "a Pokémon's sheet"),
        (lambda p: Trainer(stats={"Daring": 5}), "Daring must be a whole number from 0 to 4"),
        (lambda p: Pokemon(species="Wooper", traits="Shy"), "traits must be a list"),
    ],
)
def test_what_cannot_be_done_says_why(party, deed, why):
    with pytest.raises(RulesError, match=why):
        deed(party)
