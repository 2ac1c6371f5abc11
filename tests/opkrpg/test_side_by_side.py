"""Several duels at once."""

import pytest

from rules_lib import RulesError
from rules_lib.opkrpg import Battle, Fighter
from tests.events import check_events
from tests.fights import play, seen

# One with no Health or Willpower passes out at the first knockback, whatever it rolls.
FRAIL = {"health": 0, "willpower": 0}


def duels(*frail, pairs=2, **options):
    sides = (
        [Fighter(name=name, **FRAIL if name in frail else {}) for name in names[:pairs]]
        for names in ("ABC", "XYZ")
    )
    return Battle(*sides, side_by_side=True, **options)


def waited(fight, rounds=1):
    while fight.pending and fight.board.round <= rounds:
        fight = fight.choose("start" if fight.pending.side is None else "wait")
    return fight


def test_each_pair_has_its_own_facedown_and_nobody_can_pick_a_target():
    fight = play(duels(real_dice=True), "start", *(6, 6, 6, 1, 1, 1), *(2, 2, 2, 3, 3, 3))
    assert [each.margin for each in fight.board.fighters] == [15, -3, -15, 3]
    assert [each.key for each in fight.pending.options] == ["normal", "overwhelm", "trip", "wait"]
    assert "duels Y" in seen(fight, "B").notes


def test_a_finished_duel_stays_finished_while_the_others_go_on():
    fight = waited(duels("X", seed=1), rounds=7)
    second = [each.title for each in fight.log].index("Round 2")
    later = [e for entry in fight.log[second:] for e in entry.events]
    assert {each.actor for each in later} - {None} == {"B", "Y"}
    assert ("won its duel" in seen(fight, "A").notes, seen(fight, "X").out) == (True, True)


@pytest.mark.parametrize(
    ("frail", "pairs", "winner", "words"),
    [
        ("XB", 2, 0, "won 1 of the 2 duels"),
        ("XBC", 3, 1, "won only 1 of the 3 duels"),
        ("XYC", 3, 0, "won 2 of the 3 duels"),
        ("ABXY", 2, None, "draw"),
    ],
)
def test_the_first_side_needs_half_of_the_duels(frail, pairs, winner, words):
    fight = waited(duels(*frail, pairs=pairs, seed=1))
    assert (fight.ending.winner, words in fight.ending.text) == (winner, True)
    beaten = [side for n, side in enumerate(fight.view().sides) if n != winner]
    assert all(each.out for side in beaten for each in side.fighters)


@pytest.mark.parametrize("seed", range(3))
def test_events_account_for_them(seed):
    fight = check_events(duels(pairs=3, seed=seed), seed)
    blows = {e.actor + e.target for n in fight.log for e in n.events if e.kind == "attack"}
    assert blows <= {"AX", "XA", "BY", "YB", "CZ", "ZC"}


def test_the_sides_must_pair_off():
    with pytest.raises(RulesError, match="as many fighters on each side"):
        Battle([Fighter(), Fighter()], Fighter(), side_by_side=True)
