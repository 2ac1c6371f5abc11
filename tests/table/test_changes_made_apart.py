"""What two devices do to one thing is combined, and counts once."""

import re
from dataclasses import replace

import pytest

from rules_lib.core_roll import Trainer
from rules_lib.engine.adventures.adventure import Adventure, FoeGroup, Scene
from rules_lib.opkrpg import Fighter
from rules_lib.play.scenes import answered, fighters, overruled
from rules_lib.play.stamping import stamped
from rules_lib.play.walks import met
from rules_lib.poketopia import Pokemon
from rules_lib.store.combining import combined
from rules_lib.widgets import core_roll, opkrpg, pokaymans, poketopia
from rules_lib.widgets.table.overruling import standings
from tests.backstage import campaigns_of
from tests.driver import controls, html, press
from tests.table.devices import device, foes, hand, hurt, keep, link, paste, take, ways_to_take
from tests.tables import WITH_FIGHTS, campaign, game_of, start_a_fight, undo

WHAT = "member/"


def change(panel, deed):
    campaigns_of(panel).change(deed)


def do(panel, deed):
    change(panel, lambda now: replace(now, party=deed(now.party)))


def tables(number=2, game=poketopia, sheet="Eevee"):
    """Each has a copy of one member."""
    first, *others = [device(game.TablePanel) for _ in range(number)]
    campaigns_of(first).start("Ours", [sheet])
    id = first.party.members[0].id
    for each in others:
        hand(first, each, WHAT + id)
    return id, first, *others


def xp(panel):
    return panel.party.members[0].sheet.xp


def edit(panel, **parts):
    (member,) = panel.party.members
    do(panel, lambda party: party.changed(member, sheet=replace(member.sheet, **parts)))


def choices(panel):
    return [each.label for each in controls(panel, "button", re.compile("^(Mine|Theirs) – "))]


def test_xp_given_on_two_devices_adds_up_once_and_can_be_undone():
    id, master, player = tables()
    for each in (master, player):
        do(each, lambda party: party.awarded(2))
    hurt(player, id)
    sent = link(player, WHAT + id)
    assert "Put the changes together?" in paste(master, sent)
    assert not choices(master)
    take(master)
    assert (xp(master), master.party.member(id).wounds) == (4, 1)
    assert "older copy" in paste(master, sent)
    press(master, "Keep mine"), undo(master)
    assert xp(master) == 2
    paste(master, sent), take(master), hand(master, player, WHAT + id)
    assert (xp(master), xp(player)) == (4, 4)


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"), [(1, 1, 5), (2, -1, 4), (-2, -2, 0), (1, 2, 5)]
)
def test_affection_won_or_lost_on_two_devices_adds_up_as_far_as_it_can(mine, theirs, expected):
    id, master, player = tables(game=pokaymans)
    base = campaign(master)
    assert (base.party.affection(id), base.party.rulings.most_affection) == (3, 5)
    do(master, lambda party: party.cheered(id, mine))
    do(player, lambda party: party.cheered(id, theirs))
    tabs = [replace(base, party=base.party.cheered(id, by)) for by in (mine, theirs)]
    assert combined(base, *tabs).value.party.affection(id) == expected
    asked = "a newer copy" if expected == player.party.affection(id) else "changes together?"
    assert asked in paste(master, link(player, WHAT + id))
    take(master)
    assert master.party.member(id).marks == {"affection": expected}


@pytest.mark.parametrize(
    ("game", "sheet", "what", "read", "expected"),
    [
        (opkrpg, Fighter(agility=30), "Agility", lambda s: s.agility, 32),
        (opkrpg, Fighter(), "Acrobatics", lambda s: s.acrobatics, 2),
        (opkrpg, Fighter(skills={"Cooking": 4}), "Cooking", lambda s: dict(s.skills)["Cooking"], 6),
        (opkrpg, Fighter(), "Cooking", lambda s: dict(s.skills)["Cooking"], 2),
        (core_roll, Trainer(stats={"Lore": 1}), "Lore", lambda s: s.stats["Lore"], 3),
        (core_roll, Trainer(stats={"Lore": 1}), "Daring", lambda s: s.stats["Daring"], 3),
    ],
)
def test_a_raise_granted_on_each_of_two_devices_counts_twice(game, sheet, what, read, expected):
    id, master, player = tables(game=game, sheet=sheet)
    for each in (master, player):
        do(each, lambda party: party.trained(id, what))
    hand(player, master, WHAT + id), hand(master, player, WHAT + id)
    assert [read(each.party.member(id).sheet) for each in (master, player)] == [expected] * 2


def test_an_award_that_goes_round_three_devices_counts_once():
    id, *three = tables(3)
    for each, award in zip(three, (1, 10, 100), strict=True):
        do(each, lambda party, award=award: party.awarded(award))
    for giver, taker in [(0, 1), (0, 2), (1, 2), (2, 0), (2, 1)]:
        hand(three[giver], three[taker], WHAT + id)
    assert list(map(xp, three)) == [111] * 3


def test_an_award_that_is_undone_after_it_was_sent_is_taken_back():
    id, master, player = tables()
    do(master, lambda party: party.awarded(50)), hand(master, player, WHAT + id), undo(master)
    do(player, lambda party: party.awarded(2)), hand(master, player, WHAT + id)
    assert xp(player) == 2


def test_a_wound_after_both_have_rested_is_kept():
    id, master, player = tables()
    hurt(master, id, 3), hand(master, player, WHAT + id)
    for each in (master, player):
        do(each, lambda party: party.rested())
    hurt(player, id, 2), hand(player, master, WHAT + id)
    assert master.party.member(id).wounds == 2


def test_only_a_true_clash_asks_and_each_part_has_its_own_answer():
    id, master, player = tables()
    edit(master, name="Fluff", nature="Bold", xp=2), edit(player, name="Bolt", nature="Calm", xp=3)
    paste(master, link(player, WHAT + id))
    assert set(choices(master)) == {"Mine – Bold", "Theirs – Calm", "Mine – Fluff", "Theirs – Bolt"}
    press(master, "Theirs – Bolt"), take(master)
    sheet = master.party.member(id).sheet
    assert (sheet.name, sheet.nature.name, sheet.xp) == ("Bolt", "Bold", 5)
    assert "newer copy" in hand(master, player, WHAT + id)
    assert player.party.member(id).sheet == sheet


def test_xp_that_both_sides_spent_buys_only_one_thing():
    id, master, player = tables()
    do(master, lambda party: party.awarded(10)), hand(master, player, WHAT + id)
    do(master, lambda party: party.evolved(id, "Jolteon"))
    do(player, lambda party: party.evolved(id, "Flareon").hurt(id, 1))
    paste(master, link(player, WHAT + id))
    press(master, "Theirs – Species: Flareon"), take(master)
    assert master.party.member(id) == player.party.member(id)


def test_two_tabs_that_both_gave_xp_hand_on_both_awards():
    id, master, player = tables()
    base, writer = campaign(master), campaigns_of(master).writer
    tabs = [stamped(base, replace(base, party=base.party.awarded(n)), writer, 2) for n in (1, 2)]
    change(master, lambda _: combined(base, *tabs).value)
    do(player, lambda party: party.awarded(10)), hand(master, player, WHAT + id)
    assert xp(player) == 13


def test_scenes_and_foes_that_were_changed_apart_all_stay():
    master, friend = device(playing=True), device()
    cave = Adventure(id="c", title="Cave", scenes=[Scene(id=id, title=id) for id in "ab"])
    keep(master, group := FoeGroup("g", "Ambush", foes(master))), keep(master, cave)
    hand(master, friend, "adventure/c", "notes"), hand(master, friend, "encounter/g")
    keep(master, cave.with_scene(Scene(id="a", title="a", text="Mine", notes="SECRET 1")))
    theirs = cave.with_scene(Scene(id="a", title="Mouth", notes="SECRET 2")).without_scene("b")
    keep(friend, theirs.with_scene(Scene(id="n", title="New")))
    paste(master, link(friend, "adventure/c", "notes"))
    assert "SECRET" not in html(master)
    press(master, "Theirs – their notes"), take(master)
    assert campaign(master).adventures[0].scenes == (
        Scene(id="a", title="Mouth", text="Mine", notes="SECRET 2"),
        Scene(id="n", title="New"),
    )
    keep(master, replace(group, name="Trap")), keep(friend, replace(group, foes=group.foes[:-1]))
    hand(friend, master, "encounter/g")
    assert campaign(master).encounters == (FoeGroup("g", "Trap", group.foes[:-1]),)


def end(panel):
    change(panel, lambda now: overruled(now, lambda fight: fight.overrule("end")))


def test_balls_thrown_by_a_guest_come_only_from_the_bag_that_began_the_fight():
    id, master, player = tables()
    foe = Pokemon(species="Snorlax")
    change(master, lambda now: met(now, [foe]))
    change(master, lambda now: replace(now, scene=replace(now.scene, computer=())))
    hand(master, player, "fight/")
    thrown = 0
    while (fight := campaign(player).fight) and thrown < 5:
        keys = [each.key for each in fight.pending.options if each.chosen is None]
        throw = next((key for key in keys if key.startswith("throw")), None)
        thrown += bool(throw)
        change(player, lambda now, key=throw or keys[-1]: answered(now, [key]))
    if campaign(player).fight:
        end(player)
    hand(player, master, "fight/")
    assert thrown
    assert [each.party.bag.get("Poké Ball", 0) for each in (master, player)] == [5 - thrown, 5]
    assert not any("Used up" in line.text for line in player.party.journal)
    assert "already have" in paste(master, link(player, WHAT + id))


def test_a_guests_own_wounds_outlast_a_fight_that_never_knew_of_them():
    master, player = device(playing=True), device()
    hand(master, player, what := WHAT + (id := master.party.members[0].id))
    hurt(player, id, 4), start_a_fight(master)
    change(master, lambda now: replace(now, scene=replace(now.scene, computer=())))
    hand(master, player, "fight/")
    change(player, lambda now: overruled(now, lambda f: f.overrule("hurt", "Puddle", amount=3)))
    end(player), hand(player, master, "fight/"), hand(player, master, what)
    assert [each.party.member(id).wounds for each in (master, player)] == [7, 7]


def test_a_foe_that_joined_late_does_not_join_the_guests_party():
    _, master, player = tables()
    zubat = Pokemon(species="Zubat")
    change(master, lambda now: met(now, [zubat]))
    change(
        master,
        lambda now: overruled(now, lambda f: f.overrule("add", "Late", side=1, newcomer=zubat)),
    )
    hand(master, player, "fight/")
    assert list(player.party.names.values()) == ["Eevee"]


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_member_sent_in_mid_fight_is_as_the_table_shows_and_is_not_hurt_twice(kind):
    master, player = device(kind, playing=True), device(kind)
    start_a_fight(master)
    id, fighter = next(
        (k, f) for k, f in fighters(campaign(master)).items() if master.party.meter(k)
    )
    status, what = (
        next(s for s in campaign(master).fight.STATUSES if s in master.party.STATUSES),
        WHAT + id,
    )
    change(master, lambda now: replace(now, scene=replace(now.scene, computer=())))
    for touch, more in [("hurt", {"amount": 1}), ("status", {"what": status})]:
        change(
            master,
            lambda now, t=touch, m=more: overruled(now, lambda f: f.overrule(t, fighter, **m)),
        )
    hand(master, player, what)
    assert (player.party.member(id).wounds, player.party.member(id).statuses) == (1, (status,))
    assert player.party.meter(id).left == standings(campaign(master).fight)[fighter].left
    hurt(player, id, 1), end(master), hand(player, master, what)
    assert master.party.member(id).wounds == 2
    assert not ways_to_take(master)
