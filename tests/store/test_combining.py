"""Two copies of a campaign that were changed apart become one, or clash."""

from dataclasses import replace

import pytest

from rules_lib import core_roll, mystery_dungeon, poketopia
from rules_lib.engine.adventures.adventure import Adventure, FoeGroup, Scene
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.members import Member
from rules_lib.play.walks import met
from rules_lib.store.campaign import Campaign
from rules_lib.store.combining import combined

EEVEE, ZUBAT = (poketopia.Pokemon(species=each, xp=10) for each in ("Eevee", "Zubat"))
CAVE = Adventure(id="cave", title="Cave", scenes=[Scene(id=id, title=id) for id in "abc"])
BASE = Campaign(
    "c",
    "Ours",
    poketopia.Party([Member("e", EEVEE), Member("z", ZUBAT, benched=True)], money=10).told("Hi."),
    encounters=[FoeGroup("g", "Bats", [ZUBAT])],
    adventures=[CAVE],
)


def apart(mine, theirs, base=BASE):
    return combined(base, *(replace(base, party=deed(base.party)) for deed in (mine, theirs)))


def paths(result):
    return ["/".join(each.path) for each in result.clashes]


def test_tallies_add_up_and_other_changes_all_stay():
    value, clashes = apart(
        lambda p: p.awarded(2, "e").hurt("e", 1).bought("Poké Ball", price=3).joined("Pidgey"),
        lambda p: p.awarded(2, "e").hurt("e", 2).stocked("Poké Ball", -5).paid(4).without("z"),
    )
    party = value.party
    assert not clashes
    assert (party.member("e").sheet.xp, party.member("e").wounds) == (14, 3)
    assert (party.bag, party.money) == ({"Poké Ball": 1, "Antidote": 1}, 3)
    assert list(party.names.values()) == ["Eevee", "Pidgey"]


def test_the_journal_has_theirs_and_then_mine_under_one_heading():
    day = Line("2027-01-02", "day")

    def noting(text):
        return lambda party: replace(party, journal=(*party.journal, day)).noted(text)

    journal = apart(noting("Mine"), noting("Theirs")).value.party.journal
    assert [each.text for each in journal] == ["Hi.", day.text, "Theirs", "Mine"]


@pytest.mark.parametrize(
    ("mine", "theirs", "path"),
    [
        (lambda p: p.evolved("e", "Jolteon"), lambda p: p.trained("e", "hp"), "/members/e/sheet"),
        (
            lambda p: p.awarded(90, "e").trained("e", "hp"),
            lambda p: p.awarded(80, "e").trained("e", "hp"),
            "/members/e/sheet",
        ),
        (lambda p: p.paid(6), lambda p: p.paid(7), ""),
        (lambda p: p.without("e"), lambda p: p.hurt("e", 1), "/members/e"),
        (
            lambda p: p.left_with("e", statuses=[*p.STATUSES][:1]),
            lambda p: p.left_with("e", statuses=[*p.STATUSES][1:2]),
            "/members/e/statuses",
        ),
    ],
    ids=["the same XP", "the same rank", "the same money", "one who left", "two statuses"],
)
def test_what_the_rules_forbid_is_a_clash(mine, theirs, path):
    assert paths(apart(mine, theirs)) == [f"party{path}"]


def test_resting_on_both_sides_heals_once():
    hurt = replace(BASE, party=BASE.party.hurt("e", 2))
    rested = apart(lambda p: p.rested(), lambda p: p.rested(), hurt)
    assert (rested.value.party.member("e").wounds, rested.clashes) == (0, ())


def test_clocks_and_an_explorers_items_are_counted():
    base = Campaign("c", "Ours", core_roll.Party().with_clock(core_roll.Clock(name="Run")))
    ticked = apart(lambda p: p.ticked("Run"), lambda p: p.ticked("Run"), base)
    assert ticked.value.party.clocks[0].filled == 2
    sheet = mystery_dungeon.Explorer.quick("Eevee")
    was = Member("e", replace(sheet, bag=mystery_dungeon.Bag(items=["Apple"])))
    more, none = (
        replace(was, sheet=replace(sheet, bag=mystery_dungeon.Bag(items=["Apple"] * n)))
        for n in (2, 0)
    )
    assert len(combined(was, more, more).value.sheet.bag.items) == 3
    assert len(combined(was, more, none).value.sheet.bag.items) == 1


def test_different_scenes_and_foes_combine_and_the_same_words_clash():
    def writing(id, text):
        return BASE.keeping(CAVE.with_scene(Scene(id=id, title=id, text=text)))

    mine = writing("a", "Mine").keeping(FoeGroup("g", "Bats", [ZUBAT, EEVEE]))
    theirs = BASE.keeping(replace(CAVE, scenes=[*CAVE.scenes[1::-1], Scene(id="d", title="d")]))
    value, clashes = combined(BASE, mine, theirs.keeping(FoeGroup("g", "Cave", [ZUBAT, ZUBAT])))
    assert not clashes
    assert [s.id + s.text for s in value.adventures[0].scenes] == ["b", "aMine", "d"]
    assert value.encounters == (FoeGroup("g", "Cave", [ZUBAT, ZUBAT, EEVEE]),)
    assert paths(combined(BASE, mine, writing("a", "Theirs"))) == ["adventures/cave/scenes/a/text"]


def test_a_fight_holds_its_members_and_one_step_is_not_taken_twice():
    fighting = met(BASE, [ZUBAT])
    noted, hurt = (replace(BASE, party=p) for p in (BASE.party.noted("!"), BASE.party.hurt("e", 1)))
    assert combined(BASE, noted, fighting).value.scene is fighting.scene
    assert paths(combined(BASE, hurt, fighting)) == ["scene"]
    assert paths(combined(BASE, fighting, met(BASE, [ZUBAT]))) == ["scene"]
    walking = replace(BASE, walk=Walk("cave", "a"))
    assert paths(combined(BASE, walking, walking)) == ["walk"]
