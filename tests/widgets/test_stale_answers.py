"""An answer never passes for that of something else."""

import re

from rules_lib.widgets.odds import DicePanel
from rules_lib.widgets.poketopia import CapturePanel
from tests.driver import fill, finished, said, shows


def test_the_lab_s_headline_has_each_comparison():
    panel = finished(DicePanel(dice="1d4", others=[{"dice": "1d8"}, {"dice": "1d10"}], target=3))
    assert said(panel, "answer") == (
        "1d4 makes at least 3, 50% of the time, against 75% for 1d8 and 80% for 1d10."
    )


def test_after_a_refused_entry_the_answer_is_flagged_and_cannot_be_shared():
    for panel, name, bad, good in (
        (DicePanel(), "Your dice", "2d", "2d6"),
        (CapturePanel(), "HP left", "-4", "2"),
    ):
        fill(panel, name, bad)
        assert said(panel, "flag").startswith("Old answer")
        assert not shows(panel, re.compile("^Copy"))
        fill(panel, name, good)
        assert not said(panel, "flag") and shows(panel, "Copy link")
