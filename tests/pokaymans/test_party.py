"""The party, through battles, trips and badges. Figures are worked by hand from the text."""

from dataclasses import replace

import pytest

from rules_lib import RulesError
from rules_lib.engine.parties.members import Member
from rules_lib.pokaymans import Fighter, Party, Pokemon, Rulings, Trainer

NIA = Trainer(name="Nia", trainer_class="sporting", track=3, attack=2)
REX = Trainer(name="Rex", trainer_class="battler")
EEVEE, ZUBAT, ODDISH = (Pokemon(species=each) for each in ("Eevee", "Zubat", "Oddish"))


def named(party, name):
    return next(each for each in party.members if party.name(each) == name)


def teams(battle):
    return [(seat.name, [each.name for each in seat.team]) for seat in battle.board.seats]


def played(fight, answers):
    for answer in answers.split(","):
        fight = fight.choose(answer.strip())
    return fight


def catch(party):
    """Nia's 2 + 10 against a Zubat on 1 HP, which holds nothing to defend with."""
    battle = party.fight([ZUBAT], real_cards=True).overrule("hurt", "Zubat", amount=79)
    return played(battle, "start, 10c, 2c, 3c, 4c, Qc, Qh, Qd, Qs, throw 10c, discard Qc")


def test_pokemon_go_with_their_owner_or_else_the_trainer_before_them():
    party = Party([ZUBAT, NIA, EEVEE, REX, ODDISH])
    foes = [Pokemon(species="Abra"), replace(REX, name="Gary"), Pokemon(species="Onix")]
    assert teams(party.fight(foes)) == [
        ("Nia", ["Zubat", "Eevee"]), ("Rex", ["Oddish"]), ("Abra", ["Abra"]), ("Gary", ["Onix"]),
    ]  # fmt: skip
    party = party.changed(named(party, "Eevee"), owner=named(party, "Rex").id)
    for who, team in (("Rex", ["Eevee", "Oddish"]), ("Eevee", ["Eevee"])):
        assert teams(party.fight(foes, who=[named(party, who)]))[0] == ("Rex", team)


def test_a_trainer_brings_the_first_six_that_are_fit():
    party = Party([NIA, *(replace(EEVEE, name=name) for name in "ABCDEFGH")])
    party = party.hurt(named(party, "B"), 999)
    assert teams(party.fight([ZUBAT]))[0] == ("Nia", list("ACDEFG"))


def test_pokemon_with_no_trainer_battle_and_cannot_be_caught():
    party = Party([EEVEE, ODDISH])
    for seed in range(5):
        battle = party.fight([REX, ZUBAT], seed=seed).play_out()
        assert not any(event.kind == "throw" for entry in battle.log for event in entry.events)
        assert len(party.after(battle).members) == 2
    with pytest.raises(RulesError, match="needs a trainer"):
        party.trip(["Zubat"])


@pytest.mark.parametrize(
    ("members", "foes", "cause"),
    [
        ([NIA], [ZUBAT], "no Pokémon that is fit"),
        ([EEVEE], [ZUBAT, REX], "Rex has 0"),
        ([EEVEE], [REX, *[ZUBAT] * 7], "Rex has 7"),
        ([EEVEE], [ZUBAT] * 7, "at most 6"),
        ([EEVEE], [7], "not 7"),
    ],
)
def test_a_battle_that_cannot_be_says_why(members, foes, cause):
    with pytest.raises(RulesError, match=cause):
        Party(members).fight(foes)


def test_a_catch_joins_its_catcher_once_and_a_seventh_is_benched():
    party = Party([NIA, EEVEE])
    after = party.after(battle := catch(party))
    zubat = named(after, "Zubat")
    assert (zubat.sheet, zubat.owner, zubat.benched) == (ZUBAT, party.members[0].id, False)
    assert (after.meter(zubat).left, after.after(battle)) == (0, after)
    full = Party([NIA, *[EEVEE] * 6])
    assert named(full.after(catch(full)), "Zubat").benched


def test_wounds_statuses_and_affection_go_in_and_come_out():
    party = Party([NIA, Member("e", EEVEE, wounds=10, statuses=("burn",), marks={"affection": 2})])
    wall = Fighter(name="Wall", health=1, defense=30)
    battle = party.fight([wall], real_cards=True)
    eevee = battle.view().sides[0].fighters[0]
    assert (eevee.left, eevee.statuses) == (90, ("burn",))
    battle = played(battle, "start, 10c, 2c, 3c, 4c, Qc, Qh, Qd, Qs, throw 2c, discard Qc")
    after = party.after(battle.overrule("hurt", "Eevee", amount=5).overrule("end"))
    member = after.member("e")
    assert (member.wounds, member.statuses, after.affection("e")) == (15, ("burn",), 1)
    assert party.after(battle.overrule("hurt", "Wall", amount=99)).member("e").statuses == ()
    rested = after.rested()
    assert (rested.member("e").wounds, rested.affection("e")) == (0, 3)


def test_a_trip_keeps_its_catch_and_the_wounds_of_a_battle_that_is_cut_short():
    party = Party([NIA, EEVEE])
    bold = replace(ZUBAT, nature="Bold")
    trip = played(party.trip([bold], real_cards=True), "start, Kc, Kh, 2d, 3d, 4d, 2s, 3s")
    trip = played(trip, "track, play Kc, pick 1").overrule("hurt", "Zubat", amount=79)
    trip = played(trip, "10c, 2c, 3c, 4c, Qc, Qh, Qd, Qs, throw 10c, discard Qc")
    trip = played(trip, "track, play Kh").overrule("hurt", "Eevee", amount=7)
    after = party.after(trip.overrule("end"))
    assert [(m.sheet, m.wounds) for m in after.members] == [(NIA, 0), (EEVEE, 7), (bold, 80)]
    assert after.members[-1].owner == party.members[0].id


def test_one_that_the_game_master_removes_keeps_its_hp():
    party = Party([NIA, EEVEE])
    battle = party.fight([ZUBAT], seed=1).choose("start").overrule("remove", "Eevee")
    assert (battle.ending.winner, party.after(battle).members) == (None, party.members)


def test_the_game_master_skips_and_reorders_a_round():
    battle = Party([NIA, EEVEE]).fight([ZUBAT], real_cards=True)
    battle = played(battle, "start, 2c, 3c, 4c, 5c, 2c, 3c, 4c, 5c")
    assert battle.overrule("skip").pending.question == "Which card will Zubat play?"
    for name, side in (("Eevee", 1), ("Zubat", 0)):
        ahead = played(battle.overrule("next", name), "play 5c, play 5c")
        ahead = ahead.choose("heads") if ahead.pending.among else ahead
        assert ahead.pending.side == side  # the other must defend first


def test_care_heals_five_times_the_card_and_failing_annoys():
    party = Party([Member("e", EEVEE, wounds=50)])
    cared = party.cared_for("e", 7)
    assert (cared.member("e").wounds, cared.affection("e")) == (15, 5)
    assert cared.cared_for("e", 7).affection("e") == 5
    assert party.cared_for("e", 0).affection("e") == 2


def test_a_badge_is_for_everyone_and_two_bring_points():
    party = Party([replace(NIA, care=2, explore=2), Pokemon(species="Caterpie", nature="Timid")])
    nia, bug = party.members
    with pytest.raises(RulesError, match="cost 6 points"):
        party.trained(nia, "navigate")
    party = party.awarded_badge(draw=lambda rule: rule.replay("2d", "3c", "5h"))
    assert party.journal[-1].text == "Caterpie gains +2 Speed and +1 Special Attack."
    assert party.awarded_badge(seed=1) == party.awarded_badge(seed=1)
    party = party.awarded_badge().trained(nia, "navigate").evolved(bug)
    assert (party.member(nia).sheet.navigate, party.name(bug)) == (2, "Metapod")
    assert party.played_with(Rulings(level_points=5)).member(nia).sheet.points_left["badges"] == 4
