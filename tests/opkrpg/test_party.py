"""A party's damage, fights and growth. Mod is a quarter, so 40 damage takes 10 off a meter."""

from dataclasses import replace

import pytest

from rules_lib import RulesError
from rules_lib.opkrpg import Fighter, Party, Rulings
from rules_lib.opkrpg.rules.attempts import Contest, Hidden, attempt
from rules_lib.widgets.table.host import team

ANN, BO, FOE = Fighter(name="Ann"), Fighter(name="Bo"), Fighter(name="Foe")
MON = Fighter(name="Mon", level=5, trainer_intelligence=1)


def alone(sheet=ANN, **options):
    party = Party([sheet], **options)
    return party, party.members[0].id


def last(party):
    return party.journal[-1].text


@pytest.mark.parametrize(("mod", "left"), [("quarter", 50), ("tenth", 56)])
def test_the_meter_is_the_fights(mod, left):
    party, ann = alone(rulings=Rulings(mod=mod))
    party = party.hurt(ann, 40)
    standing = party.fight([FOE]).view().sides[0].fighters[0]
    assert party.meter(ann) == (standing.meter, standing.left, standing.full)
    assert party.meter(ann) == ("40 damage", left, 60)


def test_the_journal_and_errors_speak_of_damage_and_passing_out():
    party, ann = alone()
    assert last(party.hurt(ann, 239)) == "Ann has 239 damage in total."
    out = party.hurt(ann, 240)
    assert last(out) == "Ann has 240 damage in total and has passed out."
    assert last(out.healed(ann, 999)) == "Ann has no damage left and wakes up."
    with pytest.raises(RulesError, match="Ann has no damage to heal"):
        party.healed(ann, 1)
    with pytest.raises(RulesError, match="Ann has passed out"):
        out.fight([FOE])
    assert out.rested().members == party.members


def test_one_against_one_is_a_duel_unless_told_otherwise():
    party = Party([ANN, BO], flubs=True)
    ann = party.members[:1]
    fights = (
        party.fight([FOE], who=ann),
        party.fight([FOE], who=ann, street_fight=True),
        party.fight([FOE, FOE], who=ann),
        party.fight([FOE]),
    )
    assert [each.board.street_fight for each in fights] == [False, True, True, True]
    assert (fights[0].board.wild_die, fights[0].board.flubs) == (False, True)
    board = party.fight([FOE], wild_die=True, flubs=False).board
    assert (board.wild_die, board.flubs) == (True, False)


def test_a_pokemon_duels_with_its_own_trainers_intelligence():
    party = Party(team(replace(ANN, intelligence=41), MON))
    assert party.fight([FOE], who=party.members[1:]).board["Mon"].sheet.trainer_intelligence == 41
    assert party.fight([FOE]).board["Mon"].sheet.trainer_intelligence == 0


def test_a_lost_fight_leaves_its_damage_once():
    party, ann = alone()
    party = party.hurt(ann, 7)
    fight = party.fight([Fighter(name="Giant", combat_score=200, du=50)], seed=1).play_out()
    after = party.after(fight)
    assert after.member(ann).wounds == fight.board["Ann"].total > 107
    assert (after.member(ann).statuses, after.meter(ann).left) == (("passed out",), 0)
    assert (after.member(ann).sheet, after.after(fight)) == (ANN, after)


def test_waking_gets_one_easier_each_minute():
    party, ann = alone()
    party = party.left_with(ann, wounds=100, statuses=["passed out"])
    # 68 + 30 Health is 1 short of 100 − 1, and just enough for 100 − 2.
    party = party.stirred(ann, roll=lambda rule: rule.replay(68))
    assert last(party) == "Ann is still out, after 1 minute."
    party = party.stirred(ann, roll=lambda rule: rule.replay(68))
    member = party.member(ann)
    assert last(party) == "Ann wakes up, after 2 minutes."
    assert (member.wounds, member.statuses, member.marks) == (100, (), {})
    with pytest.raises(RulesError, match="Ann is awake already"):
        party.stirred(ann)


def test_paralysis_on_the_sheet_and_as_a_status_always_agree():
    def both(party):
        return party.member(ann).sheet.paralysed, party.member(ann).statuses

    party, ann = alone(stiff := replace(ANN, paralysed=True))
    assert (party.member(ann).sheet, both(party)) == (stiff, (True, ("paralysed",)))
    cured = party.after(
        party.fight([FOE]).overrule("cure", "Ann", what="paralysed").overrule("end")
    )
    for well in (party.rested(), party.left_with(ann, statuses=[]), party.changed(ann, sheet=ANN)):
        assert both(well) == both(cured) == (False, ())
    assert both(cured.left_with(ann, statuses=["paralysed"])) == both(party)
    assert both(cured.changed(ann, sheet=stiff)) == both(party)


def test_levels_go_to_every_pokemon_at_once():
    party = Party([ANN, MON, MON]).levelled(2)
    assert last(party) == "Mon 1 and Mon 2 reach level 7."
    with pytest.raises(RulesError, match="Ann is a person"):
        party.levelled(1, party.members[0])


def test_attributes_and_skills_are_raised_by_name():
    party, ann = alone()
    for what in ("combat_score", "Acrobatics", "Cooking", "cooking"):
        party = party.trained(ann, what, by=2)
    grown = replace(ANN, combat_score=32, acrobatics=2, skills={"Cooking": 4})
    assert (party.member(ann).sheet, last(party)) == (grown, "Ann raises Cooking to 4.")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Fighter(skills=[("Cooking", 1), ("cooking", 2)]), "'cooking' is on the sheet"),
        (lambda: Fighter(skills={"Acrobatics": 1}), "'Acrobatics' is on the sheet"),
        (lambda: Fighter(skills=["Cooking"]), "skills must each be a name"),
        (lambda: Fighter(skills={"Cooking": -1}), "Cooking must be a whole number"),
        (lambda: Party([ANN]).fight([7]), "foes must each be a Fighter, not 7"),
        (lambda: Party([ANN] * 21).fight([FOE]), "room for 20 fighters, not 21"),
        (lambda: Party([ANN]).fight([FOE], who=[]), "nobody who is awake"),
    ],
)
def test_bad_input_names_the_cause(make, cause):
    with pytest.raises(RulesError, match=cause):
        make()


def test_the_authors_tests_come_out_the_same_from_a_sheet():
    daphnie, machop = Fighter(agility=31, acrobatics=3, empathy=32), Fighter(agility=41)
    flip = attempt("Daphnie", daphnie, "agility", "Acrobatics", difficulty=30)
    assert Hidden(flip).replay(34).headline == "Daphnie gets 68"
    charm = attempt("Daphnie", daphnie, "empathy", difficulty=85, modifier=8, flubs=True)
    assert charm.replay(7).headline == "Daphnie flubs"
    chop = attempt("Machop", machop, "agility", difficulty=120, wild_die=True)
    assert chop.replay(98, 31).totals["total"] == 170
    assert Contest(flip, chop).replay(34, 30).headline == "Machop wins by 3"
    assert Contest(flip, chop).replay(37, 30).headline == "It is a tie"
