"""What the Narrator's hand does, in mid-round too."""

import pytest

from rules_lib import RulesError
from rules_lib.opkrpg import Fighter, Party

ANN, FOE, PAL = (Fighter(name=name) for name in ("Ann", "Foe", "Pal"))


def answered(fight, *answers):
    for answer in answers:
        fight = fight.choose(answer)
    return fight


def mid_attack():
    """Ann is first, has passed her own roll against Foe, and is about to roll to hit."""
    fight = Party([ANN]).fight([FOE, PAL], real_dice=True)
    return answered(fight, "start", "normal", "wait", "wait", 90, 50, 10, 50)


def test_damage_from_the_hand_is_kept_when_the_attack_lands():
    fight = answered(mid_attack().overrule("hurt", "Foe", amount=8), 90, 10, 5)
    assert (fight.board["Foe"].total, fight.board["Foe"].damage) == (8 + 14 + 5, 27)


def test_an_attack_turns_to_another_foe_when_its_target_leaves():
    fight = answered(mid_attack().overrule("remove", "Foe"), 50, 90, 10, 5)
    assert (fight.board["Foe"].total, fight.board["Pal"].total) == (0, 19)


def test_paralysis_halves_the_dodge_of_the_attack_in_hand():
    # Hit 1 + 60 meets half of dodge 62 + 60.
    fight = answered(mid_attack().overrule("status", "Foe", what="paralysed"), 50, 1, 62, 5)
    assert fight.board["Foe"].total == 19


def test_an_empty_meter_knocks_out_at_once_and_healing_wakes():
    fight = mid_attack().overrule("hurt", "Pal", amount=240)
    assert not fight.board["Pal"].standing
    assert fight.overrule("heal", "Pal", amount=4).view().sides[1].fighters[1].left == 1
    assert fight.overrule("hurt", "Foe", amount=240).ending.text == "Ann won!"


def test_going_next_beats_the_initiative_for_one_round():
    fight = Party([ANN]).fight([FOE], street_fight=True, real_dice=True).overrule("next", "Foe")
    fight = answered(fight, "start", "normal", "normal", 100, 1)
    assert (fight.board.waiting, fight.board.ahead) == (("Foe", "Ann"), ())
    assert fight.overrule("skip").board.waiting == ("Ann",)
    assert mid_attack().overrule("next", "Pal").board.waiting == ("Ann", "Pal", "Foe")


def test_a_duel_that_someone_joins_is_a_street_fight():
    party = Party([ANN, PAL])
    party = party.hurt(party.members[1], 12)
    duel = party.fight([FOE], who=party.members[:1])
    fight = duel.overrule("add", "Pal", side=0, newcomer=party.members[1])
    assert (fight.board.street_fight, fight.board["Pal"].total) == (True, 12)
    after = party.after(fight.overrule("hurt", "Pal", amount=3).overrule("end"))
    assert [each.wounds for each in after.members] == [0, 15]
    out = party.hurt(party.members[1], 999).members[1]
    with pytest.raises(RulesError, match="Pal has passed out"):
        duel.overrule("add", "Pal", side=0, newcomer=out)
